"""Makes every column of figures either the deals' points or the running totals."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal, TypeAlias

from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import PILE_CATEGORIES, Points, add_up
from scopa_cli.transcript.jottings.building.deal import (
    COUNTED,
    Column,
    JottedDeal,
    figures_of,
    first_node,
)
from scopa_cli.transcript.jottings.building.scale import TOO_MANY_FOR_A_DEAL, Row, Way, scale_of
from scopa_cli.transcript.jottings.building.sorting import Match
from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    PACK_POINTS,
    PLAIN,
    POINTS,
    RUNNING,
    SCORE,
    SUM,
    TOTAL,
    VAGUE,
)

ReadAs: TypeAlias = Literal["score", "totals"]

# How far in all a row may be from the sum of those above, and still be that sum with a slip.
_A_SLIP = 2


def settle_columns(match: Match, rules: Rules, is_sheet: bool) -> ReadAs | None:
    """Leaves only POINTS and RUNNING. Says what bare figures were taken for, if not plain."""
    _put_points_first(match)
    _lift_opening_totals(match)
    _lift_unlabelled_sums(match)
    _lift_closing_totals(match, rules)
    read_as = _settle_bare_figures(match, rules, is_sheet)
    if is_sheet and [deal for deal in match.deals if deal.has(TOTAL)] == match.deals[-1:] != []:
        if not match.result and not match.deals[-1].is_detailed or len(match.deals) > 1:
            match.result = match.result or match.deals[-1].pop(TOTAL)
    for measure in VAGUE:
        _settle_by_nearness(match, measure)
    _add_last_running_total(match, rules)
    return read_as


def _own_measure(deal: JottedDeal) -> str | None:
    """The figures that are all that a deal has to show for its points."""
    if deal.is_detailed or deal.has(POINTS, PACK_POINTS):
        return None
    return next((measure for measure in (PLAIN, SCORE, SUM) if deal.has(measure)), None)


def _row(column: Column, sides: int) -> Row:
    return tuple(column[side].figure if side in column else None for side in range(sides))


def _put_points_first(match: Match) -> None:
    """`7-4 (4-3)` says what `4-3 (7-4)` does."""
    both = [deal for deal in match.deals if deal.has(PLAIN) and deal.has(BESIDE)]
    first, second = (
        sum(sum(figures_of(deal.column(measure), match.sides)) for deal in both)
        for measure in (PLAIN, BESIDE)
    )
    for deal in both if first > second else ():
        plain, beside = deal.pop(PLAIN), deal.pop(BESIDE)
        deal.put(PLAIN, beside)
        deal.put(BESIDE, plain)


def _lift_opening_totals(match: Match) -> None:
    """Totals before the first deal are the start, unless they sum up what follows."""
    if match.start or not match.deals or match.deals[0].label or match.deals[0].fields:
        return
    first, *others = match.deals
    opening = next(iter(first.slots), ("", None))[0]
    figures = figures_of(first.column(opening), match.sides)
    if opening in (PLAIN, SCORE) and first.is_detailed and sum(figures) >= TOO_MANY_FOR_A_DEAL:
        match.start = first.pop(opening)
    elif opening in (PLAIN, SCORE) and first.is_detailed:
        if sum(figures) > sum(_estimate(first, match.sides)) + _A_SLIP:
            match.jotted.refuse("bad-structure:start-or-score", first_node(first.column(opening)))
    elif others and _has_only_totals(first) and not _has_only_totals(others[0]):
        later = [figures_of(deal.column(_own_measure(deal) or ""), match.sides) for deal in others]
        if figures == add_up(*later) and len(others) > 1 and not match.result:
            match.result = first.pop(opening)
        else:
            match.start = first.pop(opening)
        others[0].remarks[:0] = match.deals.pop(0).remarks


def _has_only_totals(deal: JottedDeal) -> bool:
    return not deal.fields and {measure for measure, _ in deal.slots} in ({RUNNING}, {TOTAL})


def _lift_unlabelled_sums(match: Match) -> None:
    """A row that is the sum of those above is their total, where it cannot well be a deal."""
    kept: list[JottedDeal] = []
    total = figures_of(match.start, match.sides)
    highest, has_fallen, is_plain = total, False, True
    for deal in match.deals:
        measure = _own_measure(deal)
        row = figures_of(deal.column(measure or POINTS), match.sides)
        is_candidate = (
            measure and kept and not deal.has(BESIDE, RUNNING) and not kept[-1].has(TOTAL)
        )
        if is_candidate and is_plain and _is_total(match, deal, total, len(kept), has_fallen):
            kept[-1].put(TOTAL, deal.pop(measure or ""))
            kept[-1].remarks += deal.remarks
            continue
        kept.append(deal)
        is_plain &= measure == PLAIN or deal.has(POINTS)
        has_fallen |= any(new < old for new, old in zip(row, highest, strict=True))
        has_fallen |= deal.has(POINTS)
        total, highest = add_up(total, row), row
    match.deals[:] = kept


def _is_total(match: Match, deal: JottedDeal, total: Points, above: int, has_fallen: bool) -> bool:
    column = deal.column(_own_measure(deal) or "")
    row = figures_of(column, match.sides)
    off = sum(abs(written - due) for written, due in zip(row, total, strict=True))
    is_large = sum(row) >= TOO_MANY_FOR_A_DEAL
    if deal.has(SCORE):
        return off == 0 or (off <= _A_SLIP and is_large)
    if deal.label and not deal.label.is_implied or above < 2:
        return False
    if deal.is_ruled_off and (off <= _A_SLIP or (is_large and has_fallen)):
        return off == 0 or is_large or deal is match.deals[-1]
    if not has_fallen or off > _A_SLIP:
        return False
    if not (off == 0 and is_large) and (is_large or (off == 0 and sum(row) > _USUAL_DEAL)):
        match.jotted.refuse("bad-structure:unlabelled-total", first_node(column))
    return off == 0 and is_large


_USUAL_DEAL = 8


def _lift_closing_totals(match: Match, rules: Rules) -> None:
    """A second total after the last deal's own, or a lone row that wins, is the result."""
    if match.result or not match.deals:
        return
    last = match.deals[-1]
    measures = {measure for measure, _ in last.slots}
    if len(match.deals) > 1:
        before = match.deals[-2]
        is_result = measures == {TOTAL} and before.has(TOTAL) and not _has_only_totals(before)
    else:
        best = max(figures_of(last.column(PLAIN), match.sides))
        is_result = measures == {PLAIN} and not match.start and rules.ends_at(best)
    if is_result and not last.fields and not last.label:
        match.result = last.pop(measures.pop())
        match.deals.pop()
        (match.deals[-1].remarks if match.deals else match.jotted.title).extend(last.remarks)


def _settle_bare_figures(match: Match, rules: Rules, is_sheet: bool) -> ReadAs | None:
    own = [(deal, measure) for deal in match.deals if (measure := _own_measure(deal))]
    opening = list(takewhile(lambda deal: _own_measure(deal) == PLAIN, match.deals))
    is_labelled = any(measure != PLAIN for _, measure in own) or any(
        deal.has(POINTS) and not deal.has("scope") for deal in match.deals
    )
    has_both = sum(deal.has(RUNNING, *VAGUE[1:]) for deal in opening) > max(1, len(opening) / 2)
    start = figures_of(match.start, match.sides)
    rows = [_row(deal.column(PLAIN), match.sides) for deal in opening]
    scale = scale_of(
        start,
        [] if is_labelled or has_both else rows,
        dict(_claims(match, opening)),
        rules,
        is_sheet,
    )
    if scale.is_undecided:
        match.jotted.refuse("bad-structure:two-ways", match.jotted.sides.fields["players"])
    elif scale.other:
        match.jotted.warn(
            "other-reading:points" if scale.is_running else "other-reading",
            first_node(opening[-1].column(PLAIN)),
            points=scale.other.totals[-1],
        )
    for deal, measure in own:
        deal.put(
            RUNNING if scale.is_running and not deal.has(RUNNING) else POINTS, deal.pop(measure)
        )
        if scale.is_running and deal.has(POINTS):
            _move(match, deal, POINTS, RUNNING)
    return "totals" if scale.is_running else "score" if scale.other else None


def _claims(match: Match, deals: list[JottedDeal]) -> Iterator[tuple[int, Points]]:
    for count, deal in enumerate(deals, 1):
        for measure in (RUNNING, *VAGUE[1:]):
            if len(deal.written(measure)) == match.sides:
                yield count, figures_of(deal.column(measure), match.sides)
    if len(match.result) == match.sides and len(deals) == len(match.deals):
        yield len(deals), figures_of(match.result, match.sides)


def _estimate(deal: JottedDeal, sides: int) -> list[float]:
    """About what each side made. It serves only to tell a deal's points from running totals."""
    if deal.has(POINTS):
        return list(figures_of(deal.column(POINTS), sides))
    given = [figures_of(deal.column(measure), sides) for measure in (*PILE_CATEGORIES, PACK_POINTS)]
    is_open = deal.has_cards or deal.has(*COUNTED.values())
    still_open = max(0, len(COUNTED) + 1 - sum(map(sum, given))) if is_open else 0
    return [
        sum(g[side] for g in given) + deal.scope_of(side) + still_open / sides
        for side in range(sides)
    ]


def _settle_by_nearness(match: Match, measure: str) -> None:
    """Either way the column is checked, so the choice hides no mistake."""
    from_points = from_totals = 0.0
    totals: list[float] = list(figures_of(match.start, match.sides))
    misses = cells = 0
    for deal in match.deals:
        points = _estimate(deal, match.sides)
        totals = [old + new for old, new in zip(totals, points, strict=True)]
        for side, entry in deal.written(measure).items():
            from_points += abs((entry.figure or 0) - points[side])
            from_totals += abs((entry.figure or 0) - totals[side])
            cells, misses = cells + 1, misses + (entry.figure != totals[side])
            if measure == BESIDE:
                totals[side] = entry.figure or 0
        for side, entry in deal.written(RUNNING).items():
            totals[side] = entry.figure or 0
    deals = [deal for deal in match.deals if deal.has(measure)]
    if measure == BESIDE and misses * 2 > cells:
        match.jotted.refuse("bad-structure:second-figure", first_node(deals[0].column(measure)))
    is_running = from_totals < from_points or (from_totals == from_points and measure == TOTAL)
    for deal in deals:
        can_be_points = deal.is_detailed or deal.has(PACK_POINTS)
        is_points = can_be_points and not deal.has(POINTS) and not is_running
        is_points |= measure != TOTAL and deal.has_cards and not deal.has(POINTS)
        is_points &= not (measure == TOTAL and deal.has_cards)
        _move(match, deal, measure, POINTS if is_points else RUNNING)


def _move(match: Match, deal: JottedDeal, measure: str, to: str) -> None:
    """Where the totals are written twice after the last deal, the second are the result."""
    column, old = deal.pop(measure), deal.written(to)
    clashing = [
        e for side, e in column.items() if side in old and e.figure not in (None, old[side].figure)
    ]
    if not clashing:
        deal.put(to, column | old)
    elif to == RUNNING and deal is match.deals[-1] and not match.result:
        match.result = column
    else:
        match.jotted.refuse("bad-structure:second-figure", clashing[0].node)


def _add_last_running_total(match: Match, rules: Rules) -> None:
    """After running totals that stop short, `final 11-7` is one more of them."""
    if len(match.result) < match.sides or not all(map(_has_only_totals, match.deals)):
        return
    if not match.deals or any(entry.measure == TOTAL for entry in match.result.values()):
        return
    rows = [_row(deal.column(RUNNING), match.sides) for deal in match.deals]
    way = Way.as_running(
        figures_of(match.start, match.sides), [*rows, _row(match.result, match.sides)]
    )
    if way.is_possible(rules) and way.winner(rules) is not None:
        match.deals.append(JottedDeal(first_node(match.result)))
        match.deals[-1].put(RUNNING, match.result)
