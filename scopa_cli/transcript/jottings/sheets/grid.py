"""Reads the table of a score sheet, in which the deals run downwards."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    DEAL_LABELS,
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
    Heading,
    Jotted,
)
from scopa_cli.transcript.jottings.phrases.statements import read_statement
from scopa_cli.transcript.jottings.remarks import remark_entries
from scopa_cli.transcript.jottings.sheets.cells import Row, figure_of, is_blank
from scopa_cli.transcript.jottings.sheets.labels import Label, label_of
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, NAME, ORDINAL, Token
from scopa_cli.transcript.notation.spelling import nearest
from scopa_cli.transcript.tree.nodes import Scalar

_CLOSING = (TOTAL, RESULT)
_ROMAN = {"I": 1, "V": 5, "X": 10}
_OF_PEOPLE = (*CATEGORIES, WINNER, "dealer")
_LONGEST_CELL = 2000


class Cell(NamedTuple):
    text: Scalar
    tokens: list[Token]
    label: Label

    @classmethod
    def of(cls, text: Scalar, jotted: Jotted) -> "Cell":
        tokens = jotted.sides.tokenize(text.value[:_LONGEST_CELL]) if text.value else []
        return cls(text, tokens, label_of(text, tokens) if tokens else Label())

    @property
    def is_figure(self) -> bool:
        return figure_of(self.text) is not None

    @property
    def is_side(self) -> bool:
        return self.label.side is not None and self.label.is_known

    @property
    def deal_number(self) -> int | None:
        """Of `2`, `2.`, `2a`, `II`, where the column numbers the deals."""
        first = self.tokens[0] if self.tokens else None
        is_number = first and (first.text.isdecimal() or first.means(ORDINAL))
        if first and is_number and self.text.value[first.end :] in ("", ".", ")", "a", "o", ":"):
            return first.number
        return _ROMAN.get(self.text.value.rstrip("."))


def is_heading(row: list[Cell]) -> bool:
    """Two labels of one kind, or a label for each part of a row: `deal, player, points`."""
    labels = [
        cell.label for cell in row if cell.label.is_known and cell.text.value.lower() != "scopa"
    ]
    if any(cell.is_figure for cell in row):
        return False
    roles = {label.role for label in labels} & {"deal", "side"}
    measures = [label.measure for label in labels if label.measure]
    sides = {label.side for label in labels} - {None}
    deals = [label.deal for label in labels if label.deal]
    return len(measures) > 1 or len(sides) > 1 or len(deals) > 1 or bool(roles and measures)


class Grid:
    def __init__(self, jotted: Jotted, order: tuple[int, ...]) -> None:
        self.jotted, self.order, self.sides = jotted, order, len(jotted.sides.names)
        self.headings: list[list[Cell]] = []
        self.columns: list[Label] = []
        self.is_under_headings = False
        # The labels that fill down, and the column that the measure's came from.
        self.carried, self.measure_column = Label(), 0
        self.sums: defaultdict[tuple[int, int | None], int] = defaultdict(int)
        self.named_columns: set[int] = set()

    def add(self, row: list[Cell]) -> None:
        self.columns = self.columns or [Label()] * len(row)
        if is_heading(row) and not self._names_winners(row):
            self._add_heading(row)
        else:
            self.is_under_headings = False
            self._add_body(row)

    def _names_winners(self, row: list[Cell]) -> bool:
        """Whether the names in a row are who had each point, as against headings."""
        labels = [cell.label for cell in row if cell.label.measure]
        if labels:
            return len(labels) == 1 and labels[0].measure in _OF_PEOPLE and labels[0].side is None
        own = [bool(cell.text.value) for cell in self.headings[-1]] if self.headings else []
        named = [at for at, cell in enumerate(row) if cell.is_side]
        return bool(own) and all(
            own[at] and self.columns[at].measure in _OF_PEOPLE and self.columns[at].side is None
            for at in named
        )

    def _add_heading(self, row: list[Cell]) -> None:
        self.headings = [*self.headings, row] if self.is_under_headings else [row]
        self.is_under_headings = True
        for cell in row:
            self.jotted.rows.append(list(cell.label.settings))
            if cell.label.deal and cell.label.is_known:
                self.carried = Label(deal=cell.label.deal)
        self.columns = [Label()] * len(row)
        for heading in self.headings:
            labels = _filled_right(heading, is_lowest=heading is row)
            self.columns = [
                label.under(upper) for label, upper in zip(labels, self.columns, strict=True)
            ]
        self._give_columns_to_sides()

    def _give_columns_to_sides(self) -> None:
        """A heading that comes once for each side is theirs in turn: `Anna, Total, Bruno, Total`."""
        order = list(dict.fromkeys(c.side for c in self.columns if c.side is not None))
        unowned = defaultdict(list)
        for at, column in enumerate(self.columns):
            if column.side is None and column.measure:
                unowned[column.measure].append(at)
        for places in unowned.values():
            for at, side in zip(places, order, strict=True) if len(places) == len(order) else ():
                self.columns[at] = self.columns[at]._replace(side=side)

    def _add_body(self, row: list[Cell]) -> None:
        label, values = self._labels_of(row)
        has_values = any(not is_blank(row[at].text) and not self.columns[at].role for at in values)
        label = self._filled_down(label, has_values)
        entries = [entry for at in values for entry in self._entries(row[at], at, label)]
        if has_values or (label.measure in CATEGORIES and label.deal is not False):
            self.jotted.rows.append([*filter(None, [label.deal]), *_once_each(entries, label)])
        else:
            self.jotted.rows.append([entry for entry in entries if entry.measure == REMARK])

    def _labels_of(self, row: list[Cell]) -> tuple[Label, list[int]]:
        """What the row's labels say together, and the columns of its other cells."""
        label, values = Label(), []
        for at, (cell, column) in enumerate(zip(row, self.columns, strict=True)):
            own = cell.label
            is_stub = column.side is None and not column.measure
            numbers_deals = column.role == "deal" or (
                at == self._first_free_column() and not label.deal
            )
            if is_stub and numbers_deals and (number := cell.deal_number) is not None:
                own = Label(deal=Entry("deal", cell.text, figure=number))
            is_label = (
                own.is_known
                and own.says_something
                and not own.role
                and (
                    (
                        is_stub
                        and column.role not in ("note", "aside")
                        and not (
                            cell.is_side and label.measure in _OF_PEOPLE and column.role != "side"
                        )
                    )
                    or (own.measure in (*_CLOSING, START) and own.side is None)
                )
            )
            if is_label:
                self.measure_column = at if own.measure else self.measure_column
                label = own.under(label)
                self.jotted.rows.append(list(own.settings))
            else:
                values.append(at)
        return label, values

    def _first_free_column(self) -> int | None:
        """Left of every heading, a column without one may number the deals."""
        headed = [
            at
            for at, c in enumerate(self.columns)
            if c.side is not None or c.measure or c.role == "side"
        ]
        has_own = any(column.role == "deal" for column in self.columns)
        return headed[0] - 1 if headed and not has_own else None

    def _filled_down(self, label: Label, has_values: bool) -> Label:
        carried = self.carried
        is_closing = label.measure in (*_CLOSING, WINNER) and label.deal is None
        if (label.side is not None or label.measure) and not is_closing and not label.deal:
            label = label._replace(deal=carried.deal)
        if label.side is None and all(column.side is None for column in self.columns):
            label = label._replace(side=carried.side)
        if (
            label.side is not None
            and not label.measure
            and has_values
            and carried.measure in (*CATEGORIES, *_CLOSING)
        ):
            label = label._replace(
                measure=carried.measure
                if label.deal == carried.deal or carried.measure in _CLOSING and not label.deal
                else None
            )
        self.carried = label._replace(deal=None if is_closing else label.deal or carried.deal)
        return label

    def _entries(self, cell: Cell, at: int, row: Label) -> list[Entry]:
        column = self.columns[at]
        side = column.side if row.side is None else row.side
        measure = _measure_of(row.measure, column.measure)
        if is_blank(cell.text):
            is_headed = column.side is not None or column.measure
            return list(self._blanks(cell, measure, side)) if is_headed and not column.role else []
        is_unheaded = column.side is None and not column.measure
        is_words = not any(token.is_digits or token.means(NAME) for token in cell.tokens[:1])
        if column.role in ("note", "date", "aside") or (
            is_unheaded and is_words and at > self._last_stub()
        ):
            return self._remark(cell, column.role)
        if is_unheaded and all(token.means(ASIDE) for token in cell.tokens):
            return self._remark(cell, "date")
        if column.role == "difference" or (side is None and measure == TOTAL and cell.is_figure):
            self._name_column(cell, at, is_refused=False)
            return []
        if column.role == "deal" or (is_unheaded and is_words and measure not in _OF_PEOPLE):
            self.jotted.refuse("bad-structure:row-label", cell.text)
            return []
        if cell.is_figure and (
            column.unknown
            or column.role
            or (side is None and (measure != "scope" or cell.text.value != "0"))
        ):
            self._name_column(cell, at, is_refused=True)
            return []
        return self._figures(cell, at, Heading(measure, side, self.order), row)

    def _last_stub(self) -> int:
        """Words under a heading of their own, or right of the figures, are remarks."""
        headed = [at for at, c in enumerate(self.columns) if c.side is not None or c.measure]
        return (headed[0] - 1) if headed else len(self.columns)

    def _blanks(self, cell: Cell, measure: str | None, side: int | None) -> Iterator[Entry]:
        if measure not in (WINNER, "dealer", RESULT, TOTAL) and (
            side is not None or measure in CATEGORIES
        ):
            for each in range(self.sides) if side is None else [side]:
                yield Entry(measure or PLAIN, cell.text, each)

    def _remark(self, cell: Cell, role: str | None) -> list[Entry]:
        statement = read_statement(cell.text, cell.tokens, Heading(order=self.order), self.sides)
        if role in ("date", "aside"):
            return [*statement.settings, Entry(REMARK, cell.text)]
        return [*remark_entries(self.jotted, statement, in_title=False), Entry(REMARK, cell.text)]

    def _name_column(self, cell: Cell, at: int, is_refused: bool) -> None:
        """Once for a whole column, at its heading if it has one."""
        if at in self.named_columns:
            return
        self.named_columns.add(at)
        above = (row[at].text for row in reversed(self.headings) if row[at].text.value)
        heading = next(above, cell.text)
        if is_refused:
            self.jotted.refuse("bad-structure:whose-figures", heading)
        else:
            self.jotted.warn("unread-text:column", heading)

    def _figures(self, cell: Cell, at: int, heading: Heading, row: Label) -> list[Entry]:
        statement = read_statement(cell.text, cell.tokens, heading, self.sides)
        entries, standing = statement.entries, statement.standing(self.sides)
        strays = (
            entry.measure in DEAL_LABELS or heading.side not in (None, entry.side)
            for entry in entries
            if not entry.is_verbatim
        )
        if not entries or standing == "unread" or any(strays):
            return self._unread(cell, heading)
        if standing == "doubtful":
            self.jotted.warn("unread-text", statement.left_over)
        if row.measure in _CLOSING and self.columns[at].measure in (*CATEGORIES, PACK_POINTS):
            return self._column_sum(cell, at, entries, row.measure)
        for entry in entries:
            self.sums[at, entry.side] += entry.figure or 0
        return entries

    def _unread(self, cell: Cell, heading: Heading) -> list[Entry]:
        if heading.measure == "dealer" and nearest(cell.text.value, self.jotted.sides.names):
            return [Entry("dealer", cell.text, is_verbatim=True)]
        if heading.measure == "dealer" or (
            heading.measure == WINNER and cell.tokens[:1] and cell.tokens[0].means("tie", "nobody")
        ):
            return [Entry(REMARK, cell.text)]
        is_date = bool(cell.tokens) and all(token.means(ASIDE) for token in cell.tokens)
        self.jotted.refuse(
            "bad-structure:became-a-date" if is_date else "bad-structure:cell", cell.text
        )
        return []

    def _column_sum(self, cell: Cell, at: int, entries: list[Entry], measure: str) -> list[Entry]:
        """A transcript has no place for the sum of one category over the deals."""
        if all(entry.figure == self.sums[at, entry.side] for entry in entries):
            return []
        if self.columns[at].measure == PACK_POINTS:
            return [entry._replace(measure=measure) for entry in entries]
        self.jotted.warn("unread-text:sum", cell.text, count=self.sums[at, entries[0].side])
        return []


def _filled_right(row: list[Cell], is_lowest: bool) -> Iterator[Label]:
    """A merged heading is over the blank ones to its right. Two columns of one side's figures
    are its points and its total."""
    last = Label()
    for cell in row:
        if cell.text.value:
            last = cell.label._replace(deal=None)
            last = Label(unknown=last.unknown) if last.unknown and not last.role else last
            yield (
                last if is_lowest or not (last.role or last.unknown) else last._replace(unknown=())
            )
            last = Label() if last.role or last.unknown else last
        elif is_lowest:
            yield (
                last._replace(measure=BESIDE)
                if last.side is not None and not last.measure
                else Label()
            )
            last = Label()
        else:
            yield last


def _measure_of(row: str | None, column: str | None) -> str | None:
    if row in _CLOSING and column in (*CATEGORIES, PACK_POINTS, WINNER):
        return column
    if column in (*_OF_PEOPLE, RUNNING, BESIDE) and row in (None, SCORE):
        return column
    return row or column


def _once_each(entries: list[Entry], row: Label) -> Iterator[Entry]:
    """A total or a start may stand under both a side's points and its running total."""
    seen: Counter[tuple[str, int | None, int | None]] = Counter()
    for entry in entries:
        is_blank_extra = (
            entry.figure is None and entry.side is not None and entry.measure in (BESIDE, START)
        )
        if row.measure in (*_CLOSING, START) and entry.measure == row.measure:
            if seen[entry.measure, entry.side, entry.figure]:
                continue
            is_second = any(key[:2] == (TOTAL, entry.side) for key in seen)
            seen[entry.measure, entry.side, entry.figure] += 1
            entry = entry._replace(measure=RESULT) if is_second else entry
        if not is_blank_extra:
            yield entry
