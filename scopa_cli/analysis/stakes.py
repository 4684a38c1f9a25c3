"""What hung on a fault. Later plays would have differed, so none of this is a corrected score."""

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.ledger import advance, opening_match
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.categories import award_piles
from scopa_cli.engine.match import Standing
from scopa_cli.findings import Finding, Stakes


def stakes_of(finding: Finding, deal: DealReport, report: Report) -> Stakes | None:
    """Which points change hands if the cards wrongly taken end with any other side."""
    taken, game = finding.facts["takes"], report.game
    if not taken or deal.piles is None or finding.player is None:
        return None
    taker = game.seating.side_of[game.seating.players.index(finding.player)]
    as_played = award_piles(deal.piles, game.rules)
    otherwise = []
    for rival in (side for side in range(len(deal.piles)) if side != taker):
        piles = [pile & ~taken for pile in deal.piles]
        piles[rival] |= taken
        awards = award_piles(piles, game.rules).items()
        if changes := tuple((name, points) for name, points in awards if points != as_played[name]):
            otherwise.append((rival, changes))
    changed = {name for _, changes in otherwise for name, _ in changes}
    at_stake = [name for name in as_played if name in changed]
    safe = tuple(name for name in as_played if name not in changed)
    return Stakes((*at_stake, *["scope"] * finding.facts["scopa"]), safe, tuple(otherwise))


def standing_without(report: Report, number: int, budget: Budget) -> Standing:
    """The match as it would stand had that deal been thrown in."""
    match = opening_match(report.game)
    for deal in report.deals:
        if deal.number != number:
            match = advance(match, deal, report.game.rules, budget)
    return match.standing
