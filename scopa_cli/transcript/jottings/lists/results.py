"""Reads one row of a list of results into the tree."""

import re
from itertools import chain, repeat

from scopa_cli.findings import Finding, Place, Unreadable, refusal
from scopa_cli.kinds import Kind
from scopa_cli.transcript.jottings.building.builder import Built
from scopa_cli.transcript.jottings.lists.columns import ABOUT_ROLES, kind_of
from scopa_cli.transcript.jottings.lists.headings import group_headed
from scopa_cli.transcript.jottings.lists.lines import Result, result_in
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.lists.outcome import Outcome
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.remarks import settings_in
from scopa_cli.transcript.jottings.sheets.rows import figure_of, is_blank, rows_of
from scopa_cli.transcript.notation.competition import (
    forfeit_in,
    is_bye,
    is_put_off,
    rest_of_cell,
    side_key,
)
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import (
    Node,
    Scalar,
    Seq,
    in_place_of,
    mapping_at,
    place_of,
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
        row.take_third_name_as_winner()
    else:
        row.add_line(rows[0][0])
    return row.built()


class _Row:
    def __init__(self, source: Source, listing: Listing, start: Scalar) -> None:
        self.source, self.listing, self.start = source, listing, start
        self.names: list[Scalar] = []
        self.figures: list[Scalar] = []
        self.winner: Scalar | None = None
        self.forfeit: Scalar | None = None
        self.may_be_forfeit = bool(forfeit_in(source.text))
        self.title, self.group = [listing.title], listing.group
        # A day stands in a column of days. Any other date may have been the score.
        self.days: list[Scalar] = []
        self.dates: list[Scalar] = []
        self.about: dict[str, Node] = {}
        self.settings = {key: in_place_of(start, value) for key, value in listing.settings}
        self.warnings = list(listing.warnings)

    def add_cell(self, cell: Scalar, role: str, heading: str) -> None:
        if self.may_be_forfeit and role != "event" and (said := forfeit_in(cell.value)):
            self.forfeit = cell
            cell, role = self._beside_forfeit(cell, role, said)
        if role == "forfeit":
            self.forfeit = None if means(cell.value, "cross", "false") else cell
        elif not cell.value or (role in ("", "score", "winner") and is_put_off(cell.value)):
            return
        elif role in ABOUT_ROLES and role not in self.about:
            self.about[role] = cell
            if role == "note":
                self._heed(cell)
        elif role == "label" or role in ABOUT_ROLES:
            self._add_label(cell.value, heading)
        elif role == "target":
            self.settings |= {"target": cell} | self._settings_in(cell)[0]
        elif role == "winner":
            self.winner = cell
        elif role == "day":
            self.days.append(cell)
        elif role.startswith("numbered"):
            self.names.append(in_place_of(cell, str(figure_of(cell.value) or cell.value)))
            self.winner = self.names[-1] if role == "numbered winner" else self.winner
        elif role == "partner" and self.names:
            self.names[-1] = in_place_of(self.names[-1], f"{self.names[-1].value} & {cell.value}")
        elif role == "name above":
            self.names.append(in_place_of(cell, heading))
            self._add_by_kind(cell, "score")
        else:
            self.winner = cell if role == "winning side" else self.winner
            self._add_by_kind(cell, role)

    def _add_label(self, words: str, heading: str = "") -> None:
        self.title.append(f"{heading} {words}".strip())
        if not words.isdecimal() and (group := group_headed(words, self.listing)):
            self.group = group

    def _beside_forfeit(self, cell: Scalar, role: str, said: re.Match[str]) -> tuple[Scalar, str]:
        """What else the cell holds. After both sides, `Duna forfeit` names no winner."""
        rest = in_place_of(cell, rest_of_cell(said))
        is_third_name = not role and len(self.names) > 1 and kind_of(rest.value) == "name"
        if is_third_name or (role == "winner" and means(said[0], "gave up")):
            return cell, "note"
        return cell if role in ("label", *ABOUT_ROLES) else rest, role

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

    def take_third_name_as_winner(self) -> None:
        """If it is one of the two sides again, or says that they drew."""
        if len(self.names) == _MOST_SIDES and len(self.figures) < _MOST_SIDES and not self.winner:
            *sides, last = (side_key(name.value) for name in self.names)
            if last in sides or means(last, "tie"):
                self.winner = self.names.pop()

    def add_line(self, line: Scalar) -> None:
        try:
            result = result_in(line) or Result([], [])
        except Unreadable as error:
            raise self._refusal(error.findings[0].kind, line) from None
        self.names = result.names or [in_place_of(line, name) for name in self.listing.names]
        self.figures += (in_place_of(node, str(figure)) for node, figure in result.figures)
        self.winner = self.winner or result.winner
        self.forfeit = line if result.is_forfeit else self.forfeit
        if result.label:
            self._add_label(result.label.value)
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
        self._complete()
        game = self.about | {"players": Seq.at(self.names[0], self.names)}
        if self.group:
            game.setdefault("group", in_place_of(self.start, self.group))
        outcome = Outcome(self.names, self.figures, self.winner, self.forfeit)
        outcome = outcome.with_winner_named(self.listing)
        if outcome.is_winner_first(self.listing):
            place, written = place_of(self.figures[-1], self.source), outcome.totals
            self.warnings.append(Finding("other-reading:winner-first", place, {"points": written}))
            outcome = outcome._replace(figures=self.figures[::-1])
        if result := outcome.fields():
            game["result"] = mapping_at((self.figures or self.names)[0], result)
        else:
            game["deals"] = Seq.at(self.start, [])
        dates = (date.value for date in (*self.days, *self.dates))
        if title := ", ".join(filter(None, (*self.title, *dates))):
            game["title"] = in_place_of(self.start, title)
        if self.settings:
            game["rules"] = mapping_at(self.start, self.settings)
        return Built(mapping_at(self.start, game), self.warnings)

    def _complete(self) -> None:
        """Leaves as many figures as names, or none for a match that has no score."""
        if len(self.names) == 1:
            self.add_line(self.names.pop())
        if not self.figures and self.dates and "score" not in self.listing.roles:
            raise self._refusal("bad-structure:became-a-date", self.dates[-1])
        if len(self.figures) == 1 and len(self.names) == 2:
            for at, name in enumerate(self.names):
                if is_bye(name.value):
                    self.figures.insert(at, in_place_of(name, "0"))
        has_all_figures = 2 <= len(self.names) == len(self.figures) <= _MOST_SIDES
        if not has_all_figures and (self.figures or len(self.names) != 2):
            raise refusal("bad-structure:result-row", place_of(self.start, self.source))

    def _finding(self, kind: Kind, node: Scalar) -> Finding:
        return Finding(kind, place_of(node, self.source), {"word": node.value})

    def _refusal(self, kind: Kind, node: Scalar) -> Unreadable:
        return Unreadable(self._finding(kind, node))
