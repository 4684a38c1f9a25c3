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
    changed = {"scope"} if finding.facts["scopa"] else set()
    for rival in set(range(len(deal.piles))) - {taker}:
        piles = [pile & ~taken for pile in deal.piles]
        piles[rival] |= taken
        otherwise = award_piles(piles, game.rules)
        changed |= {
            category for category in as_played if otherwise[category] != as_played[category]
        }
    at_stake = tuple(category for category in (*as_played, "scope") if category in changed)
    return Stakes(at_stake, tuple(category for category in as_played if category not in changed))


def standing_without(report: Report, number: int, budget: Budget) -> Standing:
    """The match as it would stand had that deal been thrown in."""
    match = opening_match(report.game)
    for deal in report.deals:
        if deal.number != number:
            match = advance(match, deal, report.game.rules, budget)
    return match.standing
