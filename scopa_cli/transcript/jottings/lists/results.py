"""Reads one row of a list of results into the tree."""

from itertools import chain, repeat

from scopa_cli.findings import Finding, Place, Unreadable, refusal
from scopa_cli.kinds import Kind
from scopa_cli.transcript.jottings.building.builder import Built
from scopa_cli.transcript.jottings.lists.columns import ABOUT_ROLES, kind_of
from scopa_cli.transcript.jottings.lists.lines import Result, result_in
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.remarks import settings_in
from scopa_cli.transcript.jottings.sheets.rows import figure_of, is_blank, rows_of
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import (
    Node,
    Scalar,
    Seq,
    in_place_of,
    mapping_at,
    place_of,
    start_of,
)

_MOST_SIDES = 3


def read_result(source: Source, delimiter: str, listing: Listing) -> Built:
    rows = rows_of(source, delimiter) if delimiter else [lines_of(source)]
    if len(rows) != 1 or not rows[0]:
        raise refusal("bad-structure:result-row", Place(source.line))
    row = _Row(source, listing, rows[0][0])
    if delimiter:
        roles, headings = chain(listing.roles, repeat("")), chain(listing.headings, repeat(""))
        for cell, role, heading in zip(rows[0], roles, headings, strict=False):
            if not is_blank(cell):
                row.add_cell(cell, role, heading)
    else:
        row.add_line(rows[0][0])
    return row.built()


class _Row:
    def __init__(self, source: Source, listing: Listing, start: Scalar) -> None:
        self.source, self.listing, self.start = source, listing, start
        self.names: list[Scalar] = []
        self.figures: list[Scalar] = []
        self.winner: Scalar | None = None
        self.title, self.dates = [listing.title], list[Scalar]()
        self.about: dict[str, Node] = {}
        self.settings = {key: in_place_of(start, value) for key, value in listing.settings}
        self.warnings = list(listing.warnings)

    def add_cell(self, cell: Scalar, role: str, heading: str) -> None:
        if role in ABOUT_ROLES and role not in self.about:
            self.about[role] = cell
            if role == "note":
                self._heed(cell)
        elif role == "label" or role in ABOUT_ROLES:
            self.title.append(f"{heading} {cell.value}".strip())
        elif role == "target":
            self.settings |= {"target": cell} | self._settings_in(cell)[0]
        elif role == "winner":
            self.winner = cell
        elif role == "partner" and self.names:
            self.names[-1] = in_place_of(self.names[-1], f"{self.names[-1].value} & {cell.value}")
        elif role == "name above":
            self.names.append(in_place_of(cell, heading))
            self._add_by_kind(cell, "score")
        else:
            self.winner = cell if role == "winning side" else self.winner
            self._add_by_kind(cell, role)

    def _add_by_kind(self, cell: Scalar, role: str) -> None:
        kind = kind_of(cell.value)
        if kind == "figure":
            self.figures.append(in_place_of(cell, str(figure_of(cell.value))))
        elif kind == "figures":
            self.figures += (in_place_of(cell, str(n)) for n in figures_in(cell.value) or ())
        elif kind == "date" and role == "score":
            raise self._refusal("bad-structure:became-a-date", cell)
        elif kind == "date":
            self.dates.append(cell)
        elif kind == "name":
            self.names.append(cell)
        elif kind != "versus":
            raise self._refusal("bad-structure:cell", cell)

    def add_line(self, line: Scalar) -> None:
        try:
            result = result_in(line) or Result([], [])
        except Unreadable as error:
            raise self._refusal(error.findings[0].kind, line) from None
        self.names = result.names or [in_place_of(line, name) for name in self.listing.names]
        self.figures += (in_place_of(node, str(figure)) for node, figure in result.figures)
        self.winner = self.winner or result.winner
        self.title += [result.label.value] if result.label else []
        if result.remark:
            self.about["note"] = in_place_of(result.remark, result.remark.value.strip(" ,;-()"))
            self._heed(result.remark)

    def _settings_in(self, text: Scalar) -> tuple[dict[str, Scalar], bool]:
        settings, is_unread = settings_in(text.value)
        return {key: in_place_of(text, value) for key, value in settings}, is_unread

    def _heed(self, remark: Scalar) -> None:
        settings, is_unread = self._settings_in(remark)
        self.settings |= settings
        if is_unread:
            self.warnings.append(self._finding("unread-text", remark))

    def built(self) -> Built:
        if len(self.names) == 1:
            self.add_line(self.names.pop())
        if not self.figures and self.dates and "score" not in self.listing.roles:
            raise self._refusal("bad-structure:became-a-date", self.dates[-1])
        if not 2 <= len(self.names) == len(self.figures) <= _MOST_SIDES:
            raise refusal("bad-structure:result-row", place_of(self.start, self.source))
        self.winner = self._side_meant_by(self.winner) if self.winner else None
        self._put_winner_first()
        result: dict[str, Node] = {"totals": Seq.at(self.figures[0], self.figures)}
        if self.winner:
            result["winner"] = self.winner
        game = self.about | {
            "players": Seq.at(self.names[0], self.names),
            "result": mapping_at(self.figures[0], result),
        }
        if title := ", ".join(filter(None, (*self.title, *(date.value for date in self.dates)))):
            game["title"] = in_place_of(self.start, title)
        if self.settings:
            game["rules"] = mapping_at(self.start, self.settings)
        return Built(mapping_at(self.start, game), self.warnings)

    def _side_meant_by(self, winner: Scalar) -> Scalar:
        """A winner may be given as `A` or `2`, or be the first name of a pair."""
        names = [fold_name(name.value) for name in self.names]
        if fold_name(winner.value) in names:
            return winner
        places = [start_of(name) for name in self.names]
        marks = [(letter, str(number)) for number, letter in enumerate("abc"[: len(names)], 1)]
        for name, place, mark in zip(self.names, places, marks, strict=True):
            if start_of(winner) == place or fold_name(winner.value) in mark:
                return in_place_of(winner, name.value)
        return winner

    def _put_winner_first(self) -> None:
        is_second = self.winner and fold_name(self.winner.value) == fold_name(self.names[1].value)
        written = tuple(int(figure.value) for figure in self.figures)
        if self.listing.is_winner_first and is_second and written[0] > written[1]:
            self.figures.reverse()
            place = place_of(self.figures[0], self.source)
            self.warnings.append(Finding("other-reading:winner-first", place, {"points": written}))

    def _finding(self, kind: Kind, node: Scalar) -> Finding:
        return Finding(kind, place_of(node, self.source), {"word": node.value})

    def _refusal(self, kind: Kind, node: Scalar) -> Unreadable:
        return Unreadable(self._finding(kind, node))
