"""Makes every column of figures either the deals' points or the running totals."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal, TypeAlias

from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.kinds import Kind
from scopa_cli.transcript.jottings.building import totals
from scopa_cli.transcript.jottings.building.deal import JottedDeal, figures_of, first_node, row_of
from scopa_cli.transcript.jottings.building.scale import Scale, WrittenIn, scale_of
from scopa_cli.transcript.jottings.building.scope import settle_scope
from scopa_cli.transcript.jottings.building.sorting import JottedMatch
from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    PACK_POINTS,
    PLAIN,
    POINTS,
    RUNNING,
    SCORE,
    TOO_MANY_FOR_A_DEAL,
    TOTAL,
    VAGUE,
)

ReadAs: TypeAlias = Literal["score", "totals"]


def settle_columns(match: JottedMatch, rules: Rules) -> ReadAs | None:
    """Says what figures without a label were taken to be, where that was not plain."""
    _put_points_first(match)
    for deal in match.deals:
        # In `Anna 3 (1 scopa), Bruno 1`, what is clear of one figure is so of the other.
        if deal.has(POINTS) and deal.column(POINTS).keys().isdisjoint(deal.column(PLAIN)):
            deal.put(POINTS, deal.pop(PLAIN))
    settle_scope(match, rules)
    totals.refuse_start_that_sums_up(match)
    totals.lift_opening_totals(match)
    totals.lift_unlabelled_sums(match)
    totals.lift_result(match, rules)
    scale = _settle_own_figures(match, rules)
    with_total = [deal for deal in match.deals if deal.has(TOTAL)]
    is_total_row = with_total == match.deals[-1:] and (
        match.deals[1:] or not any(d.is_detailed for d in with_total)
    )
    if match.is_sheet and with_total and is_total_row and not with_total[0].has_only_totals:
        match.result = match.result or with_total[0].pop(TOTAL)
    for measure in VAGUE:
        _settle_by_nearness(match, measure)
    totals.add_last_running_total(match, rules)
    return "totals" if scale.is_running else "score" if scale.other else None


def _put_points_first(match: JottedMatch) -> None:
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


def _settle_own_figures(match: JottedMatch, rules: Rules) -> Scale:
    """The figures of the deals that have nothing else to show for their points."""
    scale = Scale(is_running=True) if _is_just_the_score(match) else _scale(match, rules)
    if not (scale.is_running or match.jotted.faults):
        _refuse_unlikely_deals(match)
    for deal in match.deals:
        if measure := deal.own_measure:
            _move(match, deal, measure, RUNNING if scale.is_running else POINTS)
    return scale


def _is_just_the_score(match: JottedMatch) -> bool:
    """`Anna 9, Bruno 5` by itself is the score so far."""
    if len(match.deals) != 1 or match.start or match.deals[0].label or match.jotted.bare_lines:
        return False
    column = match.deals[0].column(PLAIN)
    is_whole = len(column) == match.sides
    return is_whole and sum(figures_of(column, match.sides)) >= TOO_MANY_FOR_A_DEAL


def _scale(match: JottedMatch, rules: Rules) -> Scale:
    """Whether the figures are running totals. A doubt about that is warned of, or refused."""
    measures = {deal.own_measure for deal in match.deals} - {None}
    own = SCORE if match.is_sheet and measures == {SCORE} else PLAIN
    opening = list(takewhile(lambda deal: deal.own_measure == own, match.deals))
    is_labelled = measures - {own} or any(deal.measures == {POINTS} for deal in match.deals)
    claims = dict(_claims(match, opening, own))
    has_totals_beside = len(claims) > max(2, len(opening) / 2)
    if is_labelled or has_totals_beside:
        return Scale(is_running=False)
    rows = [row_of(deal.column(own), match.sides) for deal in opening]
    setting: WrittenIn = "sheet" if match.is_sheet else "notes"
    setting = "headed points" if own == SCORE or match.jotted.is_headed_points else setting
    scale = scale_of(figures_of(match.start, match.sides), rows, claims, rules, setting)
    if scale.is_undecided:
        match.jotted.refuse("bad-structure:two-ways", match.jotted.sides.fields["players"])
    elif scale.other:
        kind: Kind = "other-reading:points" if scale.is_running else "other-reading"
        match.jotted.warn(kind, first_node(opening[-1].column(own)), points=scale.other.totals[-1])
    return scale


def _refuse_unlikely_deals(match: JottedMatch) -> None:
    """Without a label, so many points are likelier to be a date, a time or a total."""
    for deal in match.deals:
        is_own = deal.own_measure == PLAIN and not deal.is_numbered
        # Under `Anna: 22 cards`, the 18 of `Bruno: 18` may be his cards.
        is_beside_counts = deal.is_detailed and len(deal.column(PLAIN)) < match.sides
        column = deal.column(PLAIN) if is_own or is_beside_counts else {}
        if sum(figures_of(column, match.sides)) >= TOO_MANY_FOR_A_DEAL:
            match.jotted.refuse("bad-structure:unlikely-deal", first_node(column))
            return


def _claims(match: JottedMatch, deals: list[JottedDeal], own: str) -> Iterator[tuple[int, Points]]:
    """The totals that are written after so many of these deals."""
    for count, deal in enumerate(deals, 1):
        for measure in (RUNNING, *VAGUE):
            if measure != own and len(deal.written(measure)) == match.sides:
                yield count, figures_of(deal.column(measure), match.sides)
    if len(match.result) == match.sides and len(deals) == len(match.deals):
        yield len(deals), figures_of(match.result, match.sides)


def _settle_by_nearness(match: JottedMatch, measure: str) -> None:
    """A column beside the categories or the points is whichever it is nearer to.

    Either way it is checked against them, so the choice hides no mistake.
    """
    deals = [deal for deal in match.deals if deal.has(measure)]
    gaps = list(_gaps(match, measure))
    from_points, from_totals = (sum(gap[way] for gap in gaps) for way in (0, 1))
    is_running = from_totals < from_points or (from_totals == from_points and measure == TOTAL)
    if measure == BESIDE and sum(gap[1] > 0 for gap in gaps) * 2 > len(gaps):
        match.jotted.refuse("bad-structure:second-figure", first_node(deals[0].column(measure)))
    for deal in deals:
        if deal.has_cards:
            is_points = measure != TOTAL
        else:
            is_points = not is_running and (deal.is_detailed or deal.has(PACK_POINTS))
        _move(match, deal, measure, POINTS if is_points and not deal.has(POINTS) else RUNNING)


def _gaps(match: JottedMatch, measure: str) -> Iterator[tuple[float, float]]:
    """How far each figure is from its deal's points, and from the running total."""
    running: list[float] = list(figures_of(match.start, match.sides))
    for deal in match.deals:
        points = deal.estimate(match.sides)
        running = [old + new for old, new in zip(running, points, strict=True)]
        for side, entry in deal.written(measure).items():
            yield abs((entry.figure or 0) - points[side]), abs((entry.figure or 0) - running[side])
        # After a slip, people go on from what they wrote.
        for side, entry in (deal.written(BESIDE) | deal.written(RUNNING)).items():
            running[side] = entry.figure or 0


def _move(match: JottedMatch, deal: JottedDeal, measure: str, to: str) -> None:
    """Where the totals are written twice after the last deal, the second are the result."""
    column, old = deal.pop(measure), deal.written(to)
    clashes = [e for s, e in column.items() if s in old and e.figure not in (None, old[s].figure)]
    if not clashes:
        deal.put(to, column | old)
    elif to == RUNNING and deal is match.deals[-1] and not match.result:
        is_later = measure == TOTAL
        match.result = column if is_later else old
        deal.put(to, old if is_later else column)
    else:
        match.jotted.refuse("bad-structure:second-figure", clashes[0].node)
