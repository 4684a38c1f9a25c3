"""The headings over a table's columns, which may take several rows."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from scopa_cli.transcript.jottings.entries import POINTS, RUNNING
from scopa_cli.transcript.jottings.sheets.cell import Cells
from scopa_cli.transcript.jottings.sheets.labels import NAMING, Label
from scopa_cli.transcript.jottings.sheets.table import is_heading
from scopa_cli.transcript.tree.nodes import Scalar


class Headings:
    """`columns` is what they say together of each column."""

    def __init__(self, width: int, rows: tuple[Cells, ...] = ()) -> None:
        self.rows, self.columns = rows, [Label()] * width
        for row in rows:
            labels = _filled_right(row, is_lowest=row is rows[-1])
            self.columns = [
                own.under(upper) for own, upper in zip(labels, self.columns, strict=True)
            ]
        self._spread_the_corner()
        self._give_columns_to_sides()
        self.has_sides = any(column.side is not None for column in self.columns)
        # A team's name, say, and then its players'.
        self.are_several_of_sides = sum(column.role == "side" for column in self.columns) > 1
        headed = [at for at, column in enumerate(self.columns) if column.heads_figures]
        self.first_of_figures = headed[0] if headed else width
        self.last_of_figures = headed[-1] if headed else width
        self.of_deals = self._column_of_deals()

    def text_over(self, at: int) -> Scalar | None:
        return next((row[at].text for row in reversed(self.rows) if row[at].text.value), None)

    def has_own(self, at: int) -> bool:
        """Whether a column has a heading that is written, and is over figures."""
        return self.columns[at].heads_figures and self.text_over(at) is not None

    def is_in_margin(self, at: int) -> bool:
        return at > self.last_of_figures and self.text_over(at) is None

    def _column_of_deals(self) -> int | None:
        """Where no column is headed so, the one before the sides or their figures may be it."""
        roles = [column.role for column in self.columns]
        if "deal" in roles:
            return len(roles) - 1 - roles[::-1].index("deal")
        first = min(self.first_of_figures, roles.index("side") if "side" in roles else len(roles))
        return first - 1 if self.rows and first and not roles[first - 1] else None

    def are_followed_by(self, row: Cells) -> bool:
        """Whether a row is one of headings. Its names may instead be who had each point."""
        return is_heading(row) and not (_names_winners_of_one_point(row) or self._are_over(row))

    def _are_over(self, row: Cells) -> bool:
        """Whether each name in a row has a point of its own above it, and no merged one."""
        if not self.rows or any(cell.label.measure for cell in row):
            return False
        columns = [(self.rows[-1][at], self.columns[at]) for at, c in enumerate(row) if c.is_side]
        return all(
            cell.text.value and column.measure in NAMING and column.side is None
            for cell, column in columns
        )

    def _spread_the_corner(self) -> None:
        """`Running total` over the labels speaks of every side's column."""
        corner, *others = self.columns
        is_corner = corner.side is None and corner.measure in (RUNNING, POINTS)
        if is_corner and not any(column.measure for column in others):
            sides = (c if c.side is None else c._replace(measure=corner.measure) for c in others)
            self.columns = [Label(), *sides]

    def _give_columns_to_sides(self) -> None:
        """A heading that comes once for each side is theirs in turn: `Anna, Sum, Bruno, Sum`."""
        order = list(dict.fromkeys(c.side for c in self.columns if c.side is not None))
        unowned = defaultdict(list)
        for at, column in enumerate(self.columns):
            if column.side is None and column.measure:
                unowned[column.measure].append(at)
        for places in (places for places in unowned.values() if len(places) == len(order)):
            for at, side in zip(places, order, strict=True):
                self.columns[at] = self.columns[at]._replace(side=side)


def _names_winners_of_one_point(row: Cells) -> bool:
    """`Cards, Anna, Bruno, Anna`."""
    measures = [cell.label.measure for cell in row if cell.label.measure]
    stub = list(takewhile(lambda cell: not cell.is_side, row))
    is_in_stub = len(stub) < len(row) and any(cell.label.measure for cell in stub)
    has_role = any(cell.label.role for cell in row)
    return len(measures) == 1 and measures[0] in NAMING and is_in_stub and not has_role


def _filled_right(row: Cells, is_lowest: bool) -> Iterator[Label]:
    """A merged heading is over the blank ones to its right. Right above the figures, only a
    side's name can be merged, over its points and its total."""
    merged = Label()
    for cell in row:
        if not cell.text.value:
            yield merged
            merged = Label() if is_lowest else merged
        elif cell.label.is_known:
            own = cell.label._replace(deal=None)
            yield own
            merged = Label() if own.role or (is_lowest and own.measure) else own
        else:
            yield Label(role=cell.label.role, has_unknown_words=is_lowest)
            merged = Label()
