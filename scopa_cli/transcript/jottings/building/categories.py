"""Turns what a deal says of the categories into each side's score and counts."""

from typing import TypeAlias

from scopa_cli.engine.categories import categories_of, category_named
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.transcript.jottings.building.deal import COUNTED, Column, JottedDeal, first_node
from scopa_cli.transcript.jottings.building.sorting import JottedMatch
from scopa_cli.transcript.jottings.entries import A_SCOPA, HAUL, POINTS, Entry
from scopa_cli.transcript.tree.nodes import Scalar

# Columns, by the key that the transcript has for each.
ColumnsByKey: TypeAlias = dict[str, Column]


def counts_of(deal: JottedDeal) -> ColumnsByKey:
    """Beside another side's count, a side's own figure of 0 or 1 is a count too."""
    counts: ColumnsByKey = {}
    for category, measure in COUNTED.items():
        if column := deal.written(measure):
            points = deal.written(category)
            if points.keys().isdisjoint(column) and all(map(_is_in_digits, points.values())):
                deal.pop(category)
                column |= {side: entry._replace(measure=measure) for side, entry in points.items()}
            counts[category] = column
    holders = {side: entry for side, entry in deal.written("settebello").items() if entry.figure}
    if counts and len(holders) == 1 and all(entry.figure == 1 for entry in holders.values()):
        # Who holds it is a fact about the piles, as the counts are.
        deal.pop("settebello")
        counts["settebello"] = holders
    return counts


def points_of(
    match: JottedMatch, deal: JottedDeal, rules: Rules, counts: ColumnsByKey
) -> ColumnsByKey:
    """Once every side's haul is listed, a point that is in none of them went to nobody."""
    is_closed = len(deal.column(HAUL)) == match.sides and deal.has("settebello") and not counts
    is_closed = is_closed and not deal.unread
    points: ColumnsByKey = {}
    for category in PILE_CATEGORIES:
        column, tie = deal.column(category), deal.slots.get((category, None))
        is_played = category in categories_of(rules)
        if deal.written(category):
            points[category] = _with_noughts(match, category, column, is_closed)
        elif tie or (is_played and category not in counts and (column or is_closed)):
            points[category] = _tied(match, category, tie or Entry(category, deal.node), rules)
    return points


def scope_of(match: JottedMatch, deal: JottedDeal, points: ColumnsByKey, rules: Rules) -> Column:
    """Nobody made one, if every other point is accounted for and no total says otherwise."""
    written = deal.column(A_SCOPA) | deal.column("scope")
    is_complete = points.keys() >= categories_of(rules).keys() and not deal.has_cards
    is_listed = len(deal.column(HAUL)) == match.sides
    is_partial = len(written) < match.sides and not deal.has_cards
    if is_partial and deal.unread:
        return {side: e._replace(figure=deal.scope_of(side)) for side, e in written.items()}
    if is_partial and written and deal.has(POINTS) and not (deal.is_detailed or match.is_sheet):
        # `3-2 (Anna had a scopa)` need not tell of them all.
        match.jotted.guess("bad-structure:guessed-scope", first_node(written))
    if not written and not (is_complete and (is_listed or not deal.has(POINTS))):
        return {}
    anywhere = first_node(written) if written else deal.node
    return {
        side: Entry(
            "scope", written[side].node if side in written else anywhere, side, deal.scope_of(side)
        )
        for side in range(match.sides)
    }


def _is_in_digits(entry: Entry) -> bool:
    return isinstance(entry.node, Scalar) and entry.node.value.isdecimal()


def _with_noughts(match: JottedMatch, category: str, column: Column, is_closed: bool) -> Column:
    """A point that one side has, the others have not."""
    given = [entry for entry in column.values() if entry.figure]
    for entry in given:
        if category != "napola" and (entry.figure or 0) > 1:
            match.jotted.refuse("bad-structure:summary", entry.node)
    sides = range(match.sides) if given or is_closed else column
    blank = Entry(category, (given or list(column.values()))[0].node)
    entries = {side: column.get(side, blank) for side in sides}
    return {side: entry._replace(figure=entry.figure or 0) for side, entry in entries.items()}


def _tied(match: JottedMatch, name: str, tie: Entry, rules: Rules) -> Column:
    """A tie does not say which of three sides share a point, where ties score."""
    category, sides = category_named(name, rules), match.jotted.sides.names
    if category.ties_score and len(sides) > 2:
        match.jotted.refuse("bad-structure:figures", tie.node, key=name, choices=sides)
    figures = category.points_for(range(len(sides)), len(sides))
    return {side: Entry(name, tie.node, side, figure) for side, figure in enumerate(figures)}
