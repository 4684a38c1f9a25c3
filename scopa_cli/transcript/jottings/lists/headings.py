"""Sorts the rows of a list into results and the rest, none of which is passed over in silence."""

from contextlib import suppress
from itertools import pairwise

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.lists.columns import OF_THE_MATCH, kind_of, meanings_in
from scopa_cli.transcript.jottings.lists.labels import is_heading, read_label, under_label
from scopa_cli.transcript.jottings.lists.lines import plain_line
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.lists.of_notes import glimpse_of
from scopa_cli.transcript.jottings.notes.lines import is_ruled, lines_of
from scopa_cli.transcript.jottings.sheets.rows import Row, as_line, filled, rows_of
from scopa_cli.transcript.jottings.sides.of_results import VERBS
from scopa_cli.transcript.jottings.words.token import SMUDGE
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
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
        self.pairing: Finding | None = None
        self._filled = [at for at, role in enumerate(listing.roles) if role in OF_THE_MATCH][:4]

    def add_title(self, text: str, line: int) -> None:
        self.listing = under_label(self.listing, text)
        if not is_only_a_group(text):
            title = ", ".join(filter(None, (self.listing.title, text)))
            self.listing = self.listing._replace(title=title)
        statement = read_label(text)
        names_a_side = any(self.listing.regulars.include(token.text) for token in statement.tokens)
        has_verb = any(token.means(*VERBS) for token in statement.tokens)
        is_of_a_match = names_a_side and has_verb and not self.listing.names
        if is_of_a_match or (statement.leaves_what_matters and not is_heading(text)):
            self.warnings.append(Finding("unread-text", Place(line), {"word": text}))

    def is_result(self, row: bytes, line: int) -> bool:
        """Whether a row is to be read as one. If not, note is taken of what it says."""
        if len(self.warnings) >= limits.UNREADABLE_PLACES:
            return True
        if self.listing.group_column is None and self._is_plain(row):
            return True
        with suppress(Unreadable):
            source = decode("", row, line)
            rows = rows_of(source, self.delimiter) if self.delimiter else [lines_of(source)]
            return bool(rows and rows[0]) and self._is_result(source, rows[0])
        return True

    def take_warnings(self, *, is_last: bool = False) -> tuple[Finding, ...]:
        if is_last and self.pairing:
            self.warnings.append(self.pairing)
        taken, self.warnings, self.pairing = tuple(self.warnings), [], None
        return taken

    def _is_plain(self, row: bytes) -> bool:
        """Most results are, and so need not be read twice."""
        if not self.delimiter:
            return bool(plain_line(row.decode(errors="replace")))
        cells = row.strip().split(self.delimiter.encode())
        own = [cells[at].strip() for at in self._filled if at < len(cells)]
        return (
            len(own) > 2
            and all(own)
            and any(cell[:1].isdigit() for cell in own)
            and not self._sums_up(own[0])
        )

    def _sums_up(self, cell: bytes) -> bool:
        return means(cell.decode(errors="replace"), "total", "totals")

    def _is_result(self, source: Source, row: Row) -> bool:
        cells = filled(row)
        self._fill_group_down(row)
        if is_ruled(cells[0].value) or self._is_spare(row):
            return False
        if not cells[1:]:
            return self._is_line_a_result(source, cells[0])
        first, *others = (cell.value for cell in cells)
        headings = list(filter(None, self.listing.headings))
        if [first, *others] == headings:
            return False
        is_sum = not meanings_in(first).isdisjoint(("total", "wins"))
        has_a_side = any(
            c.value and r in OF_THE_MATCH for c, r in zip(row, self.listing.roles, strict=False)
        )
        if is_only_a_group(first) and others in (headings, headings[1:]):
            self._pass_over(first, source.line)
        elif not has_a_side or (is_sum and all(kind_of(text) != "name" for text in others)):
            self._pass_over(as_line(cells, ", ").value, source.line)
        else:
            return True
        return False

    def _fill_group_down(self, row: Row) -> None:
        at = self.listing.group_column
        text = row[at].value if at is not None and at < len(row) else ""
        is_remark = len(filled(row)) == 1 and len(text) > _LONGEST_MARK
        if text and not is_remark and not means(text, "group"):
            self.listing = self.listing._replace(group=text)

    def _is_spare(self, row: Row) -> bool:
        """Whether it is ruled for a match to come, and has only its round, table, date or group."""
        cells = [
            (c.value, role) for c, role in zip(row, self.listing.roles, strict=False) if c.value
        ]
        return len(cells) == len(filled(row)) and all(
            len(text) <= _LONGEST_MARK
            if role == "group"
            else role not in OF_THE_MATCH and kind_of(text) in ("figure", "date")
            for text, role in cells
        )

    def _is_line_a_result(self, source: Source, line: Scalar) -> bool:
        glimpse = glimpse_of(source, self.listing, line)
        if glimpse and self.listing.names and glimpse.is_pairing:
            self.warnings += filter(None, [self.pairing])
            self.listing = self.listing._replace(names=glimpse.names)
            self.pairing = _passed_over(line.value, source.line)
            return False
        if glimpse or (_is_half_a_result(line.value, self.listing) and not is_heading(line.value)):
            return True
        self._pass_over(line.value, source.line)
        return False

    def _pass_over(self, text: str, line: int) -> None:
        self.listing = under_label(self.listing, text)
        if not is_heading(text):
            self.warnings.append(_passed_over(text, line))


def _passed_over(text: str, line: int) -> Finding:
    return Finding("unread-text:list", Place(line), {"word": text})


def _is_half_a_result(text: str, listing: Listing) -> bool:
    """`Anna - Bruno 11` or `Anna 11-7`, which is refused, but not `Anna leads 2-1`."""
    tokens = tokenize(text)
    if listing.names and any(token.means("wins", "total", "leads", "final") for token in tokens):
        return False
    figures = [token for token in tokens if token.is_digits or token.means(SMUDGE)]
    has_score = any(a in figures and b in figures and b.sign == "-" for a, b in pairwise(tokens))
    has_verb = " - " in text or any(token.means(*VERBS) for token in tokens[1:-1])
    sides = sum(listing.regulars.include(token.text) for token in tokens)
    return has_score or bool(figures and sides and (has_verb or sides + len(figures) > 2))
