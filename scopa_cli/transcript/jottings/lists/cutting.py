"""Tells from its first rows whether a file is a list of results, and cuts one into its games."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from scopa_cli.findings import Finding, Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.lists.headings import Sorter
from scopa_cli.transcript.jottings.lists.listing import Layout, Top
from scopa_cli.transcript.jottings.lists.of_notes import notes_listing
from scopa_cli.transcript.jottings.lists.of_sheets import sheet_listing
from scopa_cli.transcript.jottings.lists.tables import only_columns, tables_side_by_side
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.sheets.rows import ROWS_LOOKED_AT, rows_of
from scopa_cli.transcript.notation.competition import group_in
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.split import Piece, split_rows
from scopa_cli.transcript.tree.nodes import place_of

_MOST_BLANK_ROWS = limits.DEALS * 10


class Cut(NamedTuple):
    """A game's bytes, which are None if too many, and the warnings of the rows beside it."""

    line: int
    data: bytes | None
    layout: Layout
    warnings: tuple[Finding, ...] = ()


def cut_sheet(rows: Iterator[Piece], delimiters: str, name: str = "") -> Iterator[Cut]:
    """The whole sheet, or each of its tables or results, given a worksheet's name."""
    head = _head_of(rows)
    every = chain(head, rows)
    try:
        source = decode("", b"".join(data or b"\n" for _, data in head), 1)
        ways = {delimiter: rows_of(source, delimiter) for delimiter in delimiters}
    except Unreadable:
        # Reading the sheet itself then says why.
        yield Cut(1, _joined(every), Layout(delimiters[-1]))
        return
    delimiter = max(ways, key=lambda each: sum(len(row) > 1 for row in ways[each]))
    if tables := tables_side_by_side(source, ways[delimiter]):
        yield from _cut_tables(_joined(every), delimiter, tables)
    elif found := sheet_listing(source, ways[delimiter]):
        listing = found.listing._replace(group=group_in(name) or "")
        yield from _cut_list(found._replace(listing=listing), source, every, delimiter)
    elif ways[delimiter] or len(head) > _MOST_BLANK_ROWS:
        yield Cut(1, _joined(every), Layout(delimiter))


def _head_of(rows: Iterator[Piece]) -> list[Piece]:
    head: list[Piece] = []
    filled_rows = size = 0
    for line, data in rows:
        head.append((line, data))
        filled_rows, size = filled_rows + _has_text(data), size + len(data or b"")
        is_long = size > limits.DOCUMENT_BYTES or len(head) > _MOST_BLANK_ROWS
        if filled_rows == ROWS_LOOKED_AT or is_long:
            break
    return head


def _cut_tables(data: bytes | None, delimiter: str, tables: list[range]) -> Iterator[Cut]:
    """Each table as a sheet of its own, in which the others are blank."""
    try:
        rows = rows_of(decode("", data, 1), delimiter) if data else []
    except Unreadable:
        rows = []
    if not rows:
        yield Cut(1, data, Layout(delimiter))
    for columns in tables if rows else ():
        text = only_columns(rows, columns, delimiter).encode()
        yield from cut_sheet(split_rows(iter([text])), delimiter)


def cut_notes_list(head: bytes, lines: Iterable[Piece]) -> Iterator[Cut] | None:
    """Each result, if notes that start so are a list. If they are not, no line is taken."""
    try:
        first_lines = head.split(b"\n", ROWS_LOOKED_AT)[:ROWS_LOOKED_AT]
        source = decode("", b"\n".join(first_lines), 1)
        found = notes_listing(source, lines_of(source))
    except Unreadable:
        return None
    return found and _cut_list(found, source, lines, "")


def _cut_list(top: Top, source: Source, rows: Iterable[Piece], delimiter: str) -> Iterator[Cut]:
    """What is said of other rows goes with the result below them, or else with the last."""
    sorter = Sorter(top.listing, delimiter)
    sorter.warnings += top.warnings
    first_line = place_of(top.first, source).line
    for title in top.titles:
        sorter.add_title(title.value, place_of(title, source).line)
    held: Cut | None = None
    for line, data in rows:
        if line >= first_line and _has_text(data) and (not data or sorter.is_result(data, line)):
            if held:
                yield held
            held = Cut(line, data, Layout(delimiter, sorter.listing), sorter.take_warnings())
    if held:
        yield held._replace(warnings=held.warnings + sorter.take_warnings(is_last=True))


def _has_text(row: bytes | None) -> bool:
    return row is None or bool(row.strip(b' \t\n,;"\xef\xbb\xbf'))


def _joined(rows: Iterable[Piece]) -> bytes | None:
    whole = bytearray()
    for _, row in rows:
        if row is None or len(whole) + len(row) > limits.DOCUMENT_BYTES:
            return None
        whole += row
    return bytes(whole)
