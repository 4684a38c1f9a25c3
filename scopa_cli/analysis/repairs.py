"""Suggests the slip of the pen behind an impossible deal."""

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.deal import audit_deal
from scopa_cli.audit.plays.edits import Edits, edited
from scopa_cli.audit.plays.order import keeps_turn
from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import DealReport, Repair
from scopa_cli.engine.cards import Cards, CardSet
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.cards import collect, tokens_of

MOST_SUGGESTED = 5


def with_repairs(game: Transcript, report: DealReport, budget: Budget) -> DealReport:
    """The report of an impossible deal, with the single edits that would mend it.

    Edits that keep players in turn come first, then the smallest, then the earliest.
    """
    deal, context = report.record, report.context
    if report.evidence != "plays" or deal.has_gaps:
        return report
    unplaced = unplaced_cards(deal).bit_count()
    if not budget.afford(15 * (len(deal.plays) + 4) * (unplaced + 8)):
        return report

    def rank(repair: Repair) -> tuple[bool, int, int]:
        return not repair.keeps_turn, _cards_changed(deal, repair), _position(deal, repair)

    def with_score(repair: Repair) -> Repair:
        mended, _ = audit_deal(game, edited(deal, repair), context, budget)
        return repair._replace(points=mended.scored.adds if mended.evidence == "plays" else None)

    candidates = (
        repair._replace(keeps_turn=keeps_turn(game, edited(deal, repair), context.due))
        for repair in _candidates(game, deal)
    )
    ranked = sorted(candidates, key=rank)
    best, others = ranked[:MOST_SUGGESTED], ranked[MOST_SUGGESTED:]
    return report._replace(
        repairs=tuple(map(with_score, best)),
        more_repairs=tuple(others),
        doubled=_doubled_cards(deal),
        unplayed=unplaced_cards(deal),
    )


def _doubled_cards(deal: Deal) -> CardSet:
    table = deal.table or Cards()
    return collect([*tokens_of(table), *(play.move.tokens()[0] for play in deal.plays)]).repeated


def _candidates(game: Transcript, deal: Deal) -> list[Repair]:
    edits = Edits(deal, game.rules)
    surplus = (deal.first_play or 1) - 1 + len(deal.plays) - game.rules.plays_per_deal
    if surplus > 0:
        return list(edits.deletions()) if surplus == 1 else []
    if surplus == -1 and (completing := list(edits.insertions())):
        return completing
    found = [*edits.swaps(), *edits.replacements(), *edits.table_changes()]
    # A record that is cut short does not show how many lines it ought to have.
    return [*found, *edits.deletions(), *edits.insertions()] if surplus or deal.mid_deal else found


def _cards_changed(deal: Deal, repair: Repair) -> int:
    if repair.edit == "swap":
        return 0
    if repair.edit == "table":
        return 1
    if repair.edit == "insert":
        return 1 + repair.takes.bit_count()
    move = deal.plays[repair.at].move
    if repair.edit == "delete":
        is_doubled = any(
            deal.plays[i].move == move for i in range(len(deal.plays)) if i != repair.at
        )
        return 0 if is_doubled else 1 + move.takes.bit_count()
    gone, new = move.takes & ~repair.takes, repair.takes & ~move.takes
    taken = max(gone.bit_count(), new.bit_count())
    return taken if repair.card == move.card else taken + 1


def _position(deal: Deal, repair: Repair) -> int:
    """Where the edit falls in the deal. A doubled line's second copy ranks before its first."""
    if repair.edit == "table":
        return -1
    following = deal.plays[repair.at + 1 : repair.at + 2]
    is_first_copy = repair.edit == "delete" and any(
        play.move == deal.plays[repair.at].move for play in following
    )
    return repair.at + 2 if is_first_copy else repair.at
