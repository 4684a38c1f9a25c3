"""Refuses a match that could be read, but quite likely wrongly."""

from functools import partial
from itertools import combinations

from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.rules import Rules
from scopa_cli.transcript.jottings.building.deal import COUNTED, figures_of, first_node
from scopa_cli.transcript.jottings.building.sorting import JottedMatch
from scopa_cli.transcript.jottings.entries import PLAIN, POINTS, SCORE
from scopa_cli.transcript.jottings.finished import falls, is_finished
from scopa_cli.transcript.jottings.phrases.settings import ANOTHER_GAME
from scopa_cli.transcript.tree.nodes import Scalar, Seq

# With fewer deals than these, three players' points do this by chance.
_DEALS_FOR_A_SUM, _DEALS_FOR_A_DIFFERENCE = 2, 4
A_THIN_DEAL, POINTS_IN_A_PACK, _A_RICH_DEAL = 3, 4, 7
_LEAST_PRIMIERA = 10


def guard(match: JottedMatch, rules: Rules) -> None:
    """After one guard has refused, the others would only say the same in other words."""
    guards = (
        _refuse_another_game,
        _refuse_late_start,
        _refuse_lone_figures,
        _refuse_whole_matches,
        partial(_refuse_counts_too_small, rules=rules),
        _refuse_worked_out_side,
        _refuse_side_with_too_much,
        _refuse_side_that_counts,
        _refuse_tied_scope,
    )
    for refuse in guards:
        if not match.jotted.faults:
            refuse(match)


def _refuse_another_game(match: JottedMatch) -> None:
    for entry in match.fields:
        if entry.measure == ANOTHER_GAME:
            match.jotted.refuse("bad-structure:not-scopa", entry.node)


def _refuse_tied_scope(match: JottedMatch) -> None:
    """That does not say how many each side made."""
    for deal in match.deals:
        if tie := deal.slots.get(("scope", None)):
            names = match.jotted.sides.names
            match.jotted.refuse("bad-structure:figures", tie.node, key="scope", choices=names)


def _refuse_late_start(match: JottedMatch) -> None:
    """Figures that begin at deal 3 lack two deals, unless the score before them is given."""
    label = match.deals[0].label if match.deals else None
    if not label or (label.figure or 1) == 1 or match.start:
        return
    first = match.deals[0]
    is_numbered_on = match.is_sheet or (match.deals[1:] and match.deals[1].label)
    if is_numbered_on and not (first.has_cards or first.has_only_totals):
        match.jotted.refuse("bad-structure:deal-number", label.node)


def _refuse_lone_figures(match: JottedMatch) -> None:
    """`Anna 4` alone may be a deal, a total, or a row with a name misspelt. Where the sides are
    known only by their figures, any that is left out puts them in doubt."""
    are_declared = isinstance(match.jotted.sides.fields.get("players"), Scalar)
    for deal in match.deals:
        column = deal.column(PLAIN) | deal.column(POINTS)
        column |= deal.column(SCORE) if match.is_sheet else {}
        is_in_row = bool(deal.label and deal.label.is_implied)
        fewest = 2 if are_declared and not is_in_row else match.sides
        if not deal.is_detailed and 0 < len(column) < fewest:
            match.jotted.refuse("bad-structure:lone-figure", first_node(column))


def _refuse_whole_matches(match: JottedMatch) -> None:
    """`Anna: 11, 9, 11` over `Bruno: 7, 12, 4` is three matches, which need a row each."""
    columns = [deal.column(PLAIN) for deal in match.deals]
    rows = [figures_of(column, match.sides) for column in columns]
    if all(map(is_finished, rows)) and falls(rows):
        match.jotted.refuse("bad-structure:whole-matches", first_node(columns[0]))


def _refuse_counts_too_small(match: JottedMatch, rules: Rules) -> None:
    """`primiera 3-1` counts sevens, or deals, but is no primiera's total."""
    for deal in match.deals if primiera_of(rules).has_totals else ():
        column = deal.written(COUNTED["primiera"])
        if column and max(figures_of(column, match.sides)) < _LEAST_PRIMIERA:
            match.jotted.refuse("bad-structure:summary", first_node(column))


def _refuse_side_with_too_much(match: JottedMatch) -> None:
    """A pack has four points. A third column of minutes has that many in every deal, and leaves
    the others to score by a heap of scope."""
    deals, sides = match.deals, match.jotted.sides
    if not (sides.are_guessed and match.sides > 2 and deals):
        return
    rows = [deal.own_figures(match.sides) for deal in deals]
    may_be_totals = len(rows) >= _DEALS_FOR_A_DIFFERENCE and not falls(rows)
    is_result = len(rows) == 1 and is_finished(rows[0]) and not deals[0].label
    if may_be_totals or is_result or sum(map(sum, rows)) < _A_RICH_DEAL * len(rows):
        return
    column, name = max(
        zip(zip(*rows, strict=True), sides.nodes, strict=True), key=lambda c: sum(c[0])
    )
    if min(column) >= POINTS_IN_A_PACK:
        match.jotted.refuse("bad-structure:unlikely-side", name)


def _refuse_side_that_counts(match: JottedMatch) -> None:
    """In `Spiel 1 Anna 3 Bruno 1`, deal after deal, the first word only numbers the deals."""
    deals, sides = match.deals, match.jotted.sides
    if not (sides.are_guessed and match.sides > 2 and deals[1:]) or deals[0].is_numbered:
        return
    rows = [deal.own_figures(match.sides) for deal in deals]
    counts = all(row[0] == number for number, row in enumerate(rows, 1))
    if counts and all(sum(row[1:]) >= A_THIN_DEAL for row in rows):
        match.jotted.refuse("bad-structure:label-or-side", sides.nodes[0])


def _refuse_worked_out_side(match: JottedMatch) -> None:
    """A last column that is always the sum or the difference of two others is nobody's."""
    players = match.jotted.sides.fields.get("players")
    rows = [figures_of(deal.column(PLAIN), match.sides) for deal in match.deals]
    if not isinstance(players, Seq) or not all(deal.has(PLAIN) for deal in match.deals):
        return
    for a, b in combinations(range(match.sides - 1), 2):
        is_sum = len(rows) >= _DEALS_FOR_A_SUM and all(
            r[-1] == r[a] + r[b] >= A_THIN_DEAL for r in rows
        )
        is_gap = len(rows) >= _DEALS_FOR_A_DIFFERENCE and all(
            r[-1] == abs(r[a] - r[b]) for r in rows
        )
        if is_sum or is_gap:
            match.jotted.refuse("bad-structure:not-a-side", players[-1])
            return
