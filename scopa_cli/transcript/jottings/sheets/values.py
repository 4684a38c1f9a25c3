"""Reads a cell of a table, under its row's labels and its column's headings."""

from collections import Counter

from scopa_cli.kinds import Kind
from scopa_cli.transcript.jottings.entries import (
    PACK_POINTS,
    PLAIN,
    REMARK,
    RESULT,
    RUNNING,
    SCORE,
    START,
    TOTAL,
    WINNER,
    Entry,
    Implied,
    Jotted,
)
from scopa_cli.transcript.jottings.phrases.statements import Statement, read_statement
from scopa_cli.transcript.jottings.remarks import add_remark, as_title, remark_entries
from scopa_cli.transcript.jottings.sheets.cell import Cell
from scopa_cli.transcript.jottings.sheets.headings import Headings
from scopa_cli.transcript.jottings.sheets.labels import NAMING, Label, is_own
from scopa_cli.transcript.jottings.sheets.rows import is_broken
from scopa_cli.transcript.jottings.words.asides import with_slashes_as_scores
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES
from scopa_cli.transcript.notation.spelling import nearest
from scopa_cli.transcript.tree.nodes import Scalar, start_of

CLOSING = (TOTAL, RESULT)


class Values:
    def __init__(self, jotted: Jotted, order: tuple[int, ...]) -> None:
        self.jotted, self.order, self.sides = jotted, order, len(jotted.sides.names)
        # What each column has held so far for each side, and the headings that have a finding.
        self.sums: Counter[tuple[int, int | None]] = Counter()
        self.named: set[tuple[int, int]] = set()

    def of(self, cell: Cell, at: int, row: Label, headings: Headings) -> list[Entry]:
        column = headings.columns[at]
        side = column.side if row.side is None else row.side
        heading = Implied(_measure_of(row.measure, column.measure), side, self.order)
        role = row.role if row.role in ("note", "aside", "difference") else column.role
        if cell.is_blank:
            says_nought = headings.has_own(at) and not role and row.measure not in (*CLOSING, START)
            return self._blanks(cell, heading) if says_nought else []
        # Beside the hand's number there may be the game's.
        is_aside = role == "aside" or (role == "deal" and at != headings.of_deals)
        over = headings.text_over(at) or cell.text
        if is_aside or role == "note" or _is_remark(cell, at, heading, headings):
            takes_back = any(token.means("taken back", "void") for token in cell.tokens)
            if takes_back and not is_own(over.value):
                self.jotted.refuse("bad-structure:taken-back", cell.text)
            return self._remark(cell, is_aside=is_aside or cell.is_all(ASIDE))
        if is_broken(cell.text) and role != "difference":
            self.jotted.refuse("bad-structure:cell-error", cell.text)
        elif role == "difference" or (cell.is_figure and side is None and heading.measure == TOTAL):
            self._name_once("unread-text:column", cell.text if row.role else over)
        elif at < headings.first_of_figures and not cell.is_mark and heading.measure not in NAMING:
            self.jotted.refuse_unread("bad-structure:row-label", cell.text)
        elif cell.is_figure and (column.has_unknown_words or role or not _is_placed(cell, heading)):
            self._name_once("bad-structure:whose-figures", over)
        elif row.measure in CLOSING and column.measure in (*CATEGORIES, PACK_POINTS):
            return self._column_sum(cell, at, self._figures(cell, heading), row.measure)
        else:
            entries = self._figures(cell, heading)
            self.sums.update({(at, entry.side): entry.figure or 0 for entry in entries})
            return entries
        return []

    def keep_as_title(self, cell: Cell) -> None:
        """The words in a table's corner."""
        statement = self._read(cell._replace(tokens=as_title(cell.tokens)), Implied())
        if statement.settings or statement.leaves_what_matters:
            add_remark(self.jotted, statement, in_title=True)

    def _read(self, cell: Cell, heading: Implied) -> Statement:
        return read_statement(cell.text, cell.tokens, heading, self.sides)

    def _blanks(self, cell: Cell, heading: Implied) -> list[Entry]:
        measure = heading.measure or PLAIN
        if heading.side is None:
            sides = range(self.sides) if measure in CATEGORIES else range(0)
            return [Entry(measure, cell.text, side) for side in sides]
        return [] if measure in (WINNER, "dealer") else [Entry(measure, cell.text, heading.side)]

    def _remark(self, cell: Cell, is_aside: bool) -> list[Entry]:
        statement = self._read(cell, Implied(order=self.order))
        used = statement.settings if is_aside else remark_entries(self.jotted, statement, False)
        return [*used, Entry(REMARK, cell.text)]

    def _name_once(self, kind: Kind, heading: Scalar) -> None:
        if start_of(heading) not in self.named:
            self.named.add(start_of(heading))
            (self.jotted.warn if kind.startswith("unread") else self.jotted.refuse_unread)(
                kind, heading
            )

    def _figures(self, cell: Cell, heading: Implied) -> list[Entry]:
        if heading.measure in CATEGORIES:
            cell = cell._replace(tokens=with_slashes_as_scores(cell.tokens))
        statement = self._read(cell, heading)
        standing = statement.standing(self.sides)
        is_misplaced = any(
            entry.is_label or heading.side not in (None, entry.side)
            for entry in statement.entries
            if not entry.is_verbatim
        )
        if not statement.entries or standing == "unread" or is_misplaced:
            return self._unread(cell, heading)
        if standing == "doubtful":
            self.jotted.warn("unread-text", statement.left_over)
        return statement.entries

    def _unread(self, cell: Cell, heading: Implied) -> list[Entry]:
        """A dealer may be one of a side's players, whom the sheet names nowhere else."""
        is_dealer = heading.measure == "dealer"
        if is_dealer and nearest(cell.text.value, self.jotted.sides.names):
            return [Entry("dealer", cell.text, is_verbatim=True)]
        if is_dealer or (heading.measure == WINNER and cell.is_all("tie", "nobody", "cross")):
            return [Entry(REMARK, cell.text)]
        is_date = cell.is_all(ASIDE) and not cell.text.value.replace(".", "").isdecimal()
        kind: Kind = "bad-structure:became-a-date" if is_date else "bad-structure:cell"
        self.jotted.refuse_unread(kind, cell.text)
        return []

    def _column_sum(self, cell: Cell, at: int, entries: list[Entry], measure: str) -> list[Entry]:
        """A transcript has no place for the sum of one category over the deals."""
        wrong = [entry for entry in entries if entry.figure != self.sums[at, entry.side]]
        if wrong and wrong[0].measure == PACK_POINTS:
            return [entry._replace(measure=measure) for entry in entries]
        if wrong:
            self.jotted.warn("unread-text:sum", cell.text, count=self.sums[at, wrong[0].side])
        return []


def _measure_of(row: str | None, column: str | None) -> str | None:
    if row in CLOSING and column in (*CATEGORIES, PACK_POINTS, WINNER):
        return column
    return column if row == SCORE and column in (*NAMING, RUNNING) else row or column


def _is_placed(cell: Cell, heading: Implied) -> bool:
    """Whether a lone figure is somebody's. Under scope, a lone 0 is everybody's."""
    return heading.side is not None or (heading.measure == "scope" and cell.text.value == "0")


def _is_remark(cell: Cell, at: int, heading: Implied, headings: Headings) -> bool:
    """Whether a cell is one, in a column whose heading does not say."""
    if headings.has_own(at):
        return False
    column = headings.columns[at]
    if headings.is_in_margin(at) and not (cell.is_figure or is_broken(cell.text)):
        return True
    if cell.is_all(ASIDE):
        is_in_stub = at < headings.first_of_figures and column.role != "deal"
        return is_in_stub or column.has_unknown_words
    if column.role == "side":
        return heading.side is not None and headings.are_several_of_sides
    if cell.is_figure or (cell.is_side and heading.measure in NAMING):
        return False
    return (
        at > 0 if column.has_unknown_words else at > headings.first_of_figures and not cell.is_mark
    )
