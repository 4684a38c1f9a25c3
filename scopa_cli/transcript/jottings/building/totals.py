"""Finds the rows that were sorted as deals, but are the start, a sum or the result."""

import re
from itertools import takewhile
from operator import sub
from typing import Literal

from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points, add_up
from scopa_cli.transcript.jottings.building.deal import (
    Column,
    JottedDeal,
    figures_of,
    first_node,
    row_of,
)
from scopa_cli.transcript.jottings.building.scale import A_SLIP, RunOfTotals, distance
from scopa_cli.transcript.jottings.building.sorting import JottedMatch
from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    PLAIN,
    POINTS,
    RUNNING,
    SCORE,
    TOO_MANY_FOR_A_DEAL,
    TOTAL,
)
from scopa_cli.transcript.jottings.finished import falls, is_finished
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.tree.nodes import place_of, start_of

# A deal that gives no more than this may equal the sum of earlier ones by chance.
_USUAL_DEAL = 8


def lift_opening_totals(match: JottedMatch) -> None:
    """Totals before the first deal are the start. A first row of noughts is the usual one."""
    first_row = match.deals[0].column(PLAIN).values() if match.deals[1:] else ()
    if first_row and all(entry.figure == 0 for entry in first_row) and match.deals[0].is_before_any:
        match.drop(match.deals[0])
    if match.start or not match.deals or match.deals[0].fields or not match.deals[0].slots:
        return
    first = match.deals[0]
    measure, _ = next(iter(first.slots))
    figures = figures_of(first.column(measure), match.sides)
    if not first.is_detailed:
        _lift_first_row(match, measure, figures)
    elif measure in (PLAIN, SCORE) and not first.label:
        if sum(figures) >= TOO_MANY_FOR_A_DEAL:
            match.start = first.pop(measure)
        elif sum(figures) > sum(first.estimate(match.sides)) + A_SLIP:
            match.jotted.refuse("bad-structure:start-or-score", first_node(first.column(measure)))


def refuse_start_that_sums_up(match: JottedMatch) -> None:
    """Below the deals, `we were 4-5` may as well be where they have got to."""
    if not (match.deals and match.start):
        return
    start, node = figures_of(match.start, match.sides), first_node(match.start)
    rows = [figures_of(d.column(PLAIN), match.sides) for d in match.deals if d.has(PLAIN)]
    sums_up = bool(rows[1:]) and start in (add_up(*rows), rows[-1])
    if sums_up and start_of(node) > start_of(match.deals[-1].node):
        match.jotted.refuse("bad-structure:start-or-total", node)


def _lift_first_row(match: JottedMatch, measure: str, figures: Points) -> None:
    """It is the result if it sums up the rows below it."""
    first, *others = match.deals
    later = [deal.own_figures(match.sides) for deal in others]
    is_opening = bool(others) and not first.label and not others[0].has_only_totals
    is_large = first.measures == {PLAIN} and sum(figures) >= TOO_MANY_FOR_A_DEAL
    is_total = is_opening and (first.has_only_totals or is_large)
    is_later_deal = first.has_only_totals and first.label and (first.label.figure or 1) > 1
    if is_total and later[1:] and figures == add_up(*later) and not match.result:
        match.result = first.pop(measure)
    elif is_later_deal or (is_total and (not is_large or _is_a_named_start(match, figures, later))):
        match.start = first.pop(measure)
    else:
        return
    match.drop(first)


def _is_a_named_start(match: JottedMatch, figures: Points, later: list[Points]) -> bool:
    """`Tom 10 Sue 10` above smaller figures. Without its names it could be a date."""
    if match.is_bare(match.deals[0]) or is_finished(figures):
        return False
    return falls([figures, later[0]]) and max(map(sum, later)) < TOO_MANY_FOR_A_DEAL


def lift_unlabelled_sums(match: JottedMatch) -> None:
    """A row that is the sum of those above is their total, where it cannot well be a deal."""
    total = last = figures_of(match.start, match.sides)
    above: list[JottedDeal] = []
    doubted: list[Column] = []
    are_points, has_start = False, any(total)
    for deal in takewhile(lambda deal: deal.own_measure or deal.has(POINTS), list(match.deals)):
        measure = deal.own_measure or POINTS
        column = deal.column(measure)
        row = figures_of(column, match.sides)
        likeness = _repetition(deal, row, last, total, above) or _likeness(
            deal, row, total, above, are_points, has_start
        )
        is_last = deal is match.deals[-1]
        is_concluded = row == total and len(above) + has_start > 1 and _starts_with_so(match, deal)
        if likeness == "sum" or is_concluded:
            above[-1].put(TOTAL, deal.pop(measure))
            match.drop(deal)
            continue
        if likeness == "near" or (likeness == "equal" and is_last and sum(row) > _USUAL_DEAL):
            match.jotted.refuse("bad-structure:unlabelled-total", first_node(column))
        elif likeness == "equal":
            doubted.append(column)
        are_points |= measure != PLAIN or any(new < old for new, old in zip(row, last, strict=True))
        total, last = add_up(total, row), row
        above.append(deal)
    # A total below says which it was.
    for column in () if match.result or (above and above[-1].has(TOTAL)) else doubted:
        without = tuple(map(sub, total, figures_of(column, match.sides)))
        node = first_node(column)
        match.jotted.warn("other-reading:sum", node, points=without)
        match.jotted.guess("bad-structure:guessed-line", node, is_close=True)


def _starts_with_so(match: JottedMatch, deal: JottedDeal) -> bool:
    source = match.jotted.source
    word = re.search(r"\w+", source.line_text(place_of(deal.node, source).line))
    return bool(word and means(word[0], "and so")) and deal.measures == {PLAIN}


def _repetition(
    deal: JottedDeal, row: Points, last: Points, total: Points, above: list[JottedDeal]
) -> Literal["sum", "near"] | None:
    """The last running totals may be written again, and so may the points of a listed deal."""
    if not above or deal.label or deal.is_detailed:
        return None
    if above[-1].is_detailed:
        return "sum" if row == total else "near" if row == last else None
    return "sum" if row == last and sum(row) >= TOO_MANY_FOR_A_DEAL else None


def _likeness(
    deal: JottedDeal,
    row: Points,
    total: Points,
    above: list[JottedDeal],
    are_points: bool,
    has_start: bool,
) -> Literal["sum", "near", "equal", "deal"]:
    """`near` is too large for a deal but not quite the sum, and `equal` could be either.

    `are_points` is whether the rows above cannot be running totals. A start is one of
    the two things that a sum needs.
    """
    if not (deal.own_measure and above) or deal.has(BESIDE, RUNNING) or above[-1].has(TOTAL):
        return "deal"
    off, is_large = distance(row, total), sum(row) >= TOO_MANY_FOR_A_DEAL
    if deal.own_measure == SCORE:
        is_sum = above[-1].has(PLAIN) and (off == 0 or (off <= A_SLIP and is_large))
    elif len(above) + has_start < 2 or deal.is_numbered:
        is_sum = False
    elif deal.is_ruled_off and not all(each.is_ruled_off for each in above[1:]):
        is_sum = off <= A_SLIP or (is_large and are_points)
    elif not are_points or off > A_SLIP:
        is_sum = False
    elif off:
        return "near" if is_large else "deal"
    else:
        return "sum" if is_large or all(each.is_numbered for each in above) else "equal"
    return "sum" if is_sum else "deal"


def lift_result(match: JottedMatch, rules: Rules) -> None:
    """A second total after the last deal's own, or a lone row that wins, is the result."""
    if match.result or not match.deals or match.deals[-1].fields or match.deals[-1].label:
        return
    *before, last = match.deals
    if before and last.measures == {TOTAL}:
        is_result = before[-1].has(TOTAL) and not before[-1].has_only_totals
    else:
        wins = rules.ends_at(max(figures_of(last.column(PLAIN), match.sides)))
        is_result = wins and last.measures == {PLAIN} and not (before or match.start)
    if is_result:
        match.result = last.pop(last.measures.pop())
        match.drop(last)


def add_last_running_total(match: JottedMatch, rules: Rules) -> None:
    """After running totals that stop short, `final 11-7` is one more of them."""
    is_final = len(match.result) == match.sides and all(
        e.measure != TOTAL for e in match.result.values()
    )
    if not (is_final and match.deals and all(deal.has_only_totals for deal in match.deals)):
        return
    columns = [*(deal.column(RUNNING) for deal in match.deals), match.result]
    rows = [row_of(column, match.sides) for column in columns]
    way = RunOfTotals.as_running(figures_of(match.start, match.sides), rows)
    if way.is_possible(rules) and way.winner(rules) is not None:
        match.deals.append(JottedDeal(first_node(match.result)))
        match.deals[-1].put(RUNNING, match.result)
