"""What a report comes to, sorted once for every view that words it."""

from typing import Literal, TypeAlias

from scopa_cli.audit.report import Report
from scopa_cli.findings import Finding

Effect: TypeAlias = Literal[
    "unreadable",
    "unplayed",
    # It is void, under way, or given up by both sides.
    "has-status",
    # The scores may be running totals.
    "two-ways",
    "no-score",
    # The score counts what was written for a deal that is impossible.
    "on-trust",
    # The score or the winner is not known in full.
    "open",
    "no-fault",
    "stands",
    # In the rest, the players' own figures lead elsewhere.
    "winner-changes",
    "result-changes",
    "winner-stands",
    "draw-stands",
    "no-winner-yet",
]


def effect_of(report: Report) -> Effect:
    """What the record, with its faults, means for the match."""
    standing = report.standing
    if report.transcript is None:
        return "unreadable"
    if report.game.status and not report.game.deals:
        return "has-status"
    if report.game.is_unplayed:
        return "unplayed"
    if report.both_ways:
        return "two-ways"
    if not has_a_match(report):
        return "no-score"
    if any(deal.status == "impossible" and deal.scored.adds for deal in report.deals):
        return "on-trust"
    if not standing.is_exact or not standing.is_certain:
        return "open"
    if report.verdict != "invalid":
        return "no-fault"
    return "stands" if _stands_as_written(report) else _change(report)


def gives_a_score(report: Report) -> bool:
    standing = report.standing
    return any(standing.totals) or (standing.has_limit and not standing.is_over)


def has_a_match(report: Report) -> bool:
    """Whether the record says anything of a match, so that it matters how one ends."""
    return gives_a_score(report) or report.standing.is_over


def causes_of(report: Report) -> list[Finding]:
    """The errors that no other accounts for. A wrong winner mostly comes of a wrong score."""
    errors = [finding for finding in report.findings if finding.is_error and not finding.follows]
    return [finding for finding in errors if finding.code != "wrong-winner"] or errors


def has_other_totals(report: Report) -> bool:
    """Whether a total that the players had is not the true one."""
    pairs = zip(report.scored_totals, report.standing.totals, strict=True)
    return any(theirs not in (None, true) for theirs, true in pairs)


def _stands_as_written(report: Report) -> bool:
    standing = report.standing
    if has_other_totals(report):
        return False
    is_told = None not in report.scored_totals or report.game.has_result
    ending = report.scored_winner, report.scored_as_drawn
    return not is_told or ending == (standing.winner, standing.is_drawn)


def _change(report: Report) -> Effect:
    standing = report.standing
    has_one_winner = (report.scored_winner is None) != (standing.winner is None)
    if report.scored_as_drawn != standing.is_drawn or has_one_winner:
        return "result-changes"
    if standing.is_drawn:
        return "draw-stands"
    if report.scored_winner != standing.winner:
        return "winner-changes"
    return "no-winner-yet" if standing.winner is None else "winner-stands"
