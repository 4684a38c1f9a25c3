"""Sorts the rows of a list into results and the rest, none of which is passed over in silence."""

import re
from contextlib import suppress

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.lists.cells import kind_of, meanings_in
from scopa_cli.transcript.jottings.lists.columns import OF_THE_MATCH
from scopa_cli.transcript.jottings.lists.labels import is_heading, read_label, under_label
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.lists.of_notes import glimpse_of
from scopa_cli.transcript.jottings.lists.rows import plain_line
from scopa_cli.transcript.jottings.notes.lines import is_ruled, lines_of
from scopa_cli.transcript.jottings.sheets.rows import Row, as_line, filled, rows_of
from scopa_cli.transcript.jottings.sides.of_results import VERBS
from scopa_cli.transcript.jottings.words.token import FIGURE
from scopa_cli.transcript.notation.competition import is_only_a_group
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.tree.nodes import Scalar

_LONGEST_MARK = 3


class Sorter:
    """`listing` is that of the next result, and `warnings` are about the rows since the last."""

    def __init__(self, listing: Listing, delimiter: str) -> None:
        self.listing, self.delimiter = listing, delimiter
        self.warnings: list[Finding] = []
        # The warning for a line that names two sides, unless figures follow it.
        self.pairing: list[Finding] = []
        self.columns = [at for at, role in enumerate(listing.roles) if role in OF_THE_MATCH]

    def add_title(self, text: str, line: int) -> None:
        listing = under_label(self.listing, text)
        title = [listing.title, "" if is_only_a_group(text) else text]
        self.listing = listing._replace(title=", ".join(filter(None, title)))
        names_sides = listing.regulars.count_in(text) > 0 and len(listing.regulars.keys) > 2
        if names_sides or (read_label(text).leaves_what_matters and not is_heading(text)):
            self.warnings.append(Finding("unread-text", Place(line), {"word": text}))

    def is_result(self, data: bytes, line: int) -> bool:
        """Whether a row is to be read as one. If not, note is taken of what it says."""
        if self._is_plain(data) or len(self.warnings) >= limits.UNREADABLE_PLACES:
            return True
        with suppress(Unreadable):
            source = decode("", data, line)
            rows = rows_of(source, self.delimiter) if self.delimiter else [lines_of(source)]
            return bool(rows and rows[0]) and self._is_result(source, rows[0])
        return True

    def take_warnings(self, *, is_last: bool = False) -> tuple[Finding, ...]:
        taken = (*self.warnings, *(self.pairing if is_last else ()))
        self.warnings, self.pairing = [], []
        return taken

    def _is_plain(self, data: bytes) -> bool:
        """Most results are, and so need not be read twice."""
        text = data.decode(errors="replace")
        if not self.listing.roles:
            return bool(plain_line(text))
        cells = text.split(self.delimiter)
        own = [cells[at].strip() for at in self.columns[:4] if at < len(cells)]
        is_full = len(own) > 2 and all(own) and any(cell[0].isdigit() for cell in own)
        return is_full and self.listing.group_column is None and not means(own[0], "total")

    def _is_result(self, source: Source, row: Row) -> bool:
        first, *others = (cell.value for cell in filled(row))
        headings = list(filter(None, self.listing.headings))
        self._fill_group_down(row)
        if is_ruled(first) or [first, *others] == headings or self._is_spare(row):
            return False
        if not others:
            return self._is_line_a_result(source, filled(row)[0])
        if is_only_a_group(first) and others in (headings, headings[1:]):
            self._pass_over(first, source.line)
            return False
        is_sum = means(first.split()[0], "total", "wins") and "name" not in map(kind_of, others)
        if is_sum or not any(row[at].value for at in self.columns if at < len(row)):
            self._pass_over(as_line(row, ", ").value, source.line)
            return False
        return True

    def _fill_group_down(self, row: Row) -> None:
        at = self.listing.group_column
        text = row[at].value if at is not None and at < len(row) else ""
        is_remark = len(filled(row)) == 1 and len(text) > _LONGEST_MARK
        if text and not is_remark and not means(text, "group"):
            self.listing = self.listing._replace(group=text)

    def _is_spare(self, row: Row) -> bool:
        """Whether it is ruled for a match to come, and has only its round, table, date or group."""
        return bool(self.columns) and all(
            at not in self.columns
            and (len(cell.value) <= _LONGEST_MARK or kind_of(cell.value) == "date")
            for at, cell in enumerate(row)
            if cell.value
        )

    def _is_line_a_result(self, source: Source, line: Scalar) -> bool:
        glimpse = glimpse_of(source, self.listing, line)
        if glimpse and self.listing.names and glimpse.is_pairing:
            self.listing = self.listing._replace(names=glimpse.names)
            self.warnings += self.pairing
            self.pairing = [_passed_over(line.value, source.line)]
            return False
        if glimpse or self._is_half_a_result(line.value):
            return True
        self._pass_over(line.value, source.line)
        return False

    def _is_half_a_result(self, text: str) -> bool:
        """`Anna - Bruno 11`, `Anna 11-7` or `Anna thumped Bruno`, which is then refused. In one
        pair's series, `Anna leads 2-1` only sums it up."""
        words, regulars = meanings_in(text), self.listing.regulars
        if is_heading(text) or (
            self.listing.names and not words.isdisjoint(("wins", "total", "leads", "final"))
        ):
            return False
        sides = regulars.count_in(text)
        has_score = bool(re.search(r"\d ?[-–] ?\d", text)) and FIGURE in words
        has_verb = " - " in text or not words.isdisjoint(VERBS)
        starts_with_one = sides > 1 and any(
            text.casefold().startswith(key) for key in regulars.keys
        )
        # Where names have no capitals, any two words with figures may be newcomers.
        has_score |= not regulars.have_capitals and len(re.findall(r"[^\W\d] \d", text)) == 2
        return has_score or starts_with_one or (sides > 0 and has_verb and FIGURE in words)

    def _pass_over(self, text: str, line: int) -> None:
        self.listing = under_label(self.listing, text)
        if not is_heading(text):
            self.warnings.append(_passed_over(text, line))


def _passed_over(text: str, line: int) -> Finding:
    return Finding("unread-text:list", Place(line), {"word": text})
