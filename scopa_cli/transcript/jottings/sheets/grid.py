"""Reads the table of a score sheet, in which the deals run downwards."""

from collections.abc import Iterator

from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    FIGURE_MEASURES,
    REMARK,
    RESULT,
    RUNNING,
    START,
    TOTAL,
    WINNER,
    Entry,
    Jotted,
)
from scopa_cli.transcript.jottings.sheets.cell import Cell, Cells
from scopa_cli.transcript.jottings.sheets.headings import Headings
from scopa_cli.transcript.jottings.sheets.labels import NAMING, Label
from scopa_cli.transcript.jottings.sheets.values import CLOSING, Values
from scopa_cli.transcript.jottings.words.token import CATEGORIES


class SheetBody:
    def __init__(self, jotted: Jotted, order: tuple[int, ...], width: int) -> None:
        self.jotted, self.values, self.headings = jotted, Values(jotted, order), Headings(width)
        self.is_under_headings = False
        # The labels that fill down, and the figures of the row above.
        self.carried = Label()
        self.above: set[tuple[str, int | None, int | None]] = set()

    def add(self, row: Cells) -> None:
        is_heading = self.headings.are_followed_by(row)
        if is_heading:
            self._add_heading(row)
        else:
            self._add_body(row)
        self.is_under_headings = is_heading

    def _add_heading(self, row: Cells) -> None:
        upper = self.headings.rows if self.is_under_headings else ()
        self.headings = Headings(len(row), (*upper[-2:], row))
        self.jotted.rows.append([entry for cell in row for entry in cell.label.of_game])
        for cell in row:
            if cell.label.is_known and cell.label.deal:
                self.carried = Label(deal=cell.label.deal)
            elif cell.label.has_unknown_words and cell is row[0]:
                self.values.keep_as_title(cell)

    def _add_body(self, row: Cells) -> None:
        label, others = Label(), []
        for at, cell in enumerate(row):
            if own := self._as_label(cell, at, label):
                label = own.under(label)._replace(role=own.role or label.role)
                self.jotted.rows.append(list(own.of_game))
            else:
                others.append(at)
        label = self._filled_down(label)
        faults = len(self.jotted.faults)
        entries = [e for at in others for e in self.values.of(row[at], at, label, self.headings)]
        if self.jotted.faults[faults:]:
            # What is left of the row would only be refused for the same reason.
            self.jotted.rows.append([*filter(None, [label.deal])])
        elif self._is_spare(entries, label):
            self.jotted.rows.append([entry for entry in entries if entry.measure == REMARK])
        else:
            self.jotted.rows.append([*filter(None, [label.deal]), *_with_repeats_sorted(entries)])

    def _as_label(self, cell: Cell, at: int, before: Label) -> Label | None:
        """`before` is what the row's labels have said so far."""
        column, own = self.headings.columns[at], cell.label
        if at == self.headings.of_deals and (number := cell.deal_number) is not None:
            return Label(deal=Entry("deal", cell.text, figure=number))
        if not own.is_known or cell.is_all("tick", "cross"):
            return None
        if own.measure in (*CLOSING, START) and own.side is None and column.role != "note":
            return own
        is_winner = cell.is_side and (before.measure in NAMING or column.measure in NAMING)
        is_in_stub = at < self.headings.first_of_figures or column.role in ("deal", "side")
        is_label = is_in_stub and column.role not in ("note", "aside")
        return own if is_label and (column.role == "side" or not is_winner) else None

    def _filled_down(self, label: Label) -> Label:
        """A deal's number holds for the rows of its sides or categories, and a side's name for
        the rows of its categories."""
        carried = self.carried
        if label.side is not None and not label.measure and label.deal in (None, carried.deal):
            is_shared = carried.measure in (*CATEGORIES, *CLOSING) and label.side != carried.side
            label = label._replace(measure=carried.measure if is_shared else None)
        if label.heads_figures and label.measure not in (*CLOSING, WINNER):
            label = label._replace(deal=label.deal or carried.deal)
        if label.side is None and not self.headings.has_sides:
            label = label._replace(side=carried.side)
        self.carried = label._replace(deal=label.deal or carried.deal)
        return label

    def _is_spare(self, entries: list[Entry], label: Label) -> bool:
        """A row that was made ready and not played, though formulas may have filled its totals."""
        blank = {entry.measure for entry in entries if entry.is_blank}
        said = {
            (entry.measure, entry.side, entry.figure)
            for entry in entries
            if not entry.is_blank and entry.measure not in (REMARK, "dealer")
        }
        repeated = {figure for figure in self.above if figure[0] in (RUNNING, TOTAL)}
        self.above = said or self.above
        is_worked_out = all(
            measure in FIGURE_MEASURES and measure not in blank and figure == 0
            for measure, _, figure in said - repeated
        )
        is_unplayed = not said or (bool(blank) and is_worked_out and label.side is None)
        return is_unplayed and label.measure not in CATEGORIES


def _with_repeats_sorted(entries: list[Entry]) -> Iterator[Entry]:
    """A side's second figure in a row is its running total, or under a total the result."""
    seen: dict[tuple[str, int | None], Entry] = {}
    for entry in entries:
        first = seen.setdefault((entry.measure, entry.side), entry)
        if first is entry or entry.measure not in (*FIGURE_MEASURES, START, RESULT):
            yield entry
        elif entry.measure in (*CLOSING, START):
            if entry.figure != first.figure:
                yield entry._replace(measure=RESULT if entry.measure == TOTAL else entry.measure)
        elif entry.figure is not None:
            yield entry._replace(measure=BESIDE)
