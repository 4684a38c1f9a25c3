"""Reads the score sheet of one match into the tree."""

from itertools import accumulate, pairwise
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.engine.categories import most_points
from scopa_cli.engine.match import standing_at
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import Points, add_up
from scopa_cli.findings import Place, Unreadable, refusal
from scopa_cli.kinds import Kind
from scopa_cli.transcript import limits
from scopa_cli.transcript.sheets.cells import (
    Row,
    deal_number,
    figure_of,
    filled,
    is_empty,
    is_name,
    is_total,
    label_of,
    title_of_rows,
)
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import (
    Map,
    Node,
    Scalar,
    Seq,
    in_place_of,
    mapping_at,
    place_of,
)

ReadAs: TypeAlias = Literal["score", "totals"]

_REMARKS = ("note", "dealer")


def match_tree(rows: list[Row], source: Source, rules: Rules) -> tuple[Map, ReadAs | None]:
    """The game, and what its figures were taken to be if that was not plain."""
    sheet = _Sheet(source)
    title, heading, lines = sheet.upright(rows)
    deals, total = sheet.read(heading, lines)
    figures = [points for points, _, _ in deals]
    key, is_plain = _what_figures_are(figures, total and total[0], rules)
    if key is None:
        raise sheet.refuse("bad-structure:two-ways", heading[sheet.sides[0]])
    nodes = (mapping_at(claim, remarks | {key: claim}) for _, claim, remarks in deals)
    names = [heading[column] for column in sheet.sides]
    game: dict[str, Node] = {"players": Seq.at(names[0], names), "deals": Seq.at(names[0], nodes)}
    if title:
        game["title"] = in_place_of(title[0][0], title_of_rows(title))
    if total:
        game["result"] = mapping_at(total[1], {"totals": total[1]})
    return mapping_at(names[0], game), None if is_plain else key


class _Line(NamedTuple):
    points: Points
    node: Map
    remarks: dict[str, Node]


class _Sheet:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.sides: list[int] = []

    def refuse(self, kind: Kind, cell: Scalar) -> Unreadable:
        return refusal(kind, place_of(cell, self.source), word=cell.value)

    def upright(self, rows: list[Row]) -> tuple[list[Row], Row, list[Row]]:
        """The title, the heading and the deals, with the sides in columns and no blank column."""
        by_side = [index for index, row in enumerate(rows) if _is_side_row(row)]
        if len(by_side) > 1 and not (
            by_side[0] and _names_columns(rows[by_side[0] - 1], rows[by_side[0]])
        ):
            top = by_side[0]
            top -= bool(
                top
                and any(deal_number(cell) for cell in rows[top - 1])
                and len(filled(rows[top - 1])) > 1
            )
            columns = self._columns(rows[top:])
            return rows[:top], columns[0], columns[1:]
        first = next((i for i, row in enumerate(rows) if i and _is_deal_row(row)), len(rows))
        top = next((i for i in reversed(range(first)) if sum(map(is_name, rows[i])) > 1), -1)
        if top < 0:
            raise refusal("bad-structure:no-heading", Place(self.source.line))
        columns = sorted(
            map(_as_remarks, self._columns(rows[top:])), key=lambda c: not label_of(c[0], "deal")
        )
        heading, *lines = map(list, zip(*columns, strict=True))
        return rows[:top], heading, lines

    def _columns(self, rows: list[Row]) -> list[Row]:
        width = max(map(len, rows))
        if width * len(rows) > limits.NODES:
            raise refusal("too-large:nodes", Place(self.source.line), limit=limits.NODES)
        whole = (row + [in_place_of(row[-1], "")] * (width - len(row)) for row in rows)
        return [list(column) for column in zip(*whole, strict=True) if filled(list(column))]

    def read(self, heading: Row, rows: list[Row]) -> tuple[list[_Line], _Line | None]:
        labelled = self._has_labels(heading, rows)
        self.sides = [
            c for c in range(labelled, len(heading)) if not label_of(heading[c], *_REMARKS)
        ]
        if strays := [c for c in self.sides if not is_name(heading[c])]:
            raise self.refuse("bad-structure:no-heading", heading[strays[0]])
        if not self.sides:
            raise self.refuse("bad-structure:no-heading", heading[0])
        deals: list[_Line] = []
        total, is_numbered = None, False
        for row in rows:
            if all(map(is_empty, row[labelled:])) and (not labelled or not is_name(row[0])):
                continue
            if total:
                raise self.refuse("bad-structure:after-total", filled(row)[0])
            if labelled and is_total(row[0]):
                total = self._line(heading, row)
                continue
            if labelled and row[0].value and deal_number(row[0]) != len(deals) + 1:
                raise self.refuse("bad-structure:deal-number", row[0])
            deals.append(self._line(heading, row))
            is_numbered = labelled and bool(row[0].value)
        if not total and len(deals) > 2 and not is_numbered and _looks_like_sum(deals):
            raise refusal("bad-structure:unlabelled-total", place_of(deals[-1].node, self.source))
        return deals, total

    def _has_labels(self, heading: Row, rows: list[Row]) -> bool:
        """Whether the first column numbers the deals, as against being a side's."""
        if not is_name(heading[0]) or label_of(heading[0], "deal", "round", "n", "nr", "nro"):
            return True
        if len([cell for cell in heading if not label_of(cell, *_REMARKS)]) < 3:
            return False
        if any(is_total(row[0]) for row in rows):
            return True
        runs = all(deal_number(row[0]) == number for number, row in enumerate(rows, 1))
        if runs and len(rows) == 1:
            raise self.refuse("bad-structure:number-or-side", heading[0])
        return runs and bool(rows)

    def _line(self, heading: Row, row: Row) -> _Line:
        cells = [row[column] for column in self.sides]
        for cell in cells:
            if figure_of(cell) is None and (not is_empty(cell) or all(map(is_empty, cells))):
                raise self.refuse("bad-structure:cell", cell)
        points = tuple(figure_of(cell) or 0 for cell in cells)
        names = (heading[column].value for column in self.sides)
        claims = {
            name: in_place_of(cell, str(n))
            for name, cell, n in zip(names, cells, points, strict=True)
        }
        remarks: dict[str, Node] = {}
        for key in _REMARKS:
            if said := [
                c for top, c in zip(heading, row, strict=True) if label_of(top, key) and c.value
            ]:
                remarks[key] = in_place_of(said[0], ", ".join(cell.value for cell in said))
        return _Line(points, mapping_at(cells[0], claims), remarks)


def _looks_like_sum(deals: list[_Line]) -> bool:
    """Running totals, which never fall, may be such a sum by chance, and so may a small score."""
    *earlier, last = (deal.points for deal in deals)
    return (
        add_up(*earlier) == last
        and sum(last) > 2 * most_points(STANDARD, len(last))
        and _falls(earlier)
    )


def _falls(figures: list[Points]) -> bool:
    return any(a > b for side in zip(*figures, strict=True) for a, b in pairwise(side))


def _as_remarks(column: Row) -> Row:
    """A column of words alone holds notes, whatever its heading."""
    heading, *cells = column
    is_words = filled(cells) and all(map(is_name, filled(cells)))
    if is_words and is_name(heading) and not label_of(heading, "deal", "round", *_REMARKS):
        return [in_place_of(heading, "note"), *cells]
    return column


def _is_side_row(row: Row) -> bool:
    name, *rest = filled(row)
    is_side = is_name(name) and not label_of(name, "deal", "round") and not any(map(is_name, rest))
    return is_side and any(figure_of(cell) is not None for cell in rest)


def _names_columns(above: Row, row: Row) -> bool:
    """With a name over each figure, the words before the figures are labels, and not sides."""
    over = [top for top, cell in zip(above, row, strict=False) if figure_of(cell) is not None]
    return len(over) > 1 and all(map(is_name, over))


def _is_deal_row(row: Row) -> bool:
    return len(filled(row)) > 1 and sum(map(is_name, row)) * 2 < len(filled(row))


def _what_figures_are(
    figures: list[Points], total: Points | None, rules: Rules
) -> tuple[ReadAs | None, bool]:
    """Each deal's score or running totals, and whether that is plain; None if nothing tells."""
    if _falls(figures) or len(figures) < 2 or total == add_up(*figures):
        return "score", True
    if total == figures[-1] or rules.ends_at(max(figures[-1])):
        return "totals", False
    winners = {_winner(way, rules) for way in (figures, list(accumulate(figures, add_up)))}
    return "score" if len(winners) == 1 else None, False


def _winner(running: list[Points], rules: Rules) -> int | None:
    winners = (standing_at(totals, rules.after(n)).winner for n, totals in enumerate(running, 1))
    return next((winner for winner in winners if winner is not None), None)
