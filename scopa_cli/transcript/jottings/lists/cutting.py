"""Tells from its first rows whether a file is a list of results, and cuts one into its games."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeAlias

from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.lists.headings import (
    listing_after,
    with_group_of_row,
    without_pairing,
)
from scopa_cli.transcript.jottings.lists.listing import Layout, Listing
from scopa_cli.transcript.jottings.lists.of_notes import notes_listing
from scopa_cli.transcript.jottings.lists.of_sheets import sheet_listing
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.sheets.rows import DELIMITERS, ROWS_LOOKED_AT, rows_of
from scopa_cli.transcript.source import decode
from scopa_cli.transcript.split import Piece

Cut: TypeAlias = tuple[int, bytes | None, Layout]

_MOST_BLANK_ROWS = limits.DEALS * 10


def cut_sheet(rows: Iterator[Piece], delimiters: str = DELIMITERS) -> Iterator[Cut]:
    """The whole sheet, or each of its results, with its first line's number."""
    head: list[Piece] = []
    filled_rows = size = 0
    for line, data in rows:
        head.append((line, data))
        filled_rows, size = filled_rows + _has_text(data), size + len(data or b"")
        if (
            filled_rows == ROWS_LOOKED_AT
            or size > limits.DOCUMENT_BYTES
            or len(head) > _MOST_BLANK_ROWS
        ):
            break
    layout, first_result = _layout_of(b"".join(data or b"\n" for _, data in head), delimiters)
    every = chain(head, rows)
    if layout.listing:
        yield from cut_list(
            (row for row in every if row[0] >= first_result), layout.delimiter, layout.listing
        )
    elif filled_rows or len(head) > _MOST_BLANK_ROWS:
        yield 1, _joined(data for _, data in every), layout


def cut_notes_list(head: bytes, lines: Iterable[Piece]) -> Iterator[Cut] | None:
    """Each result, if notes that start so are a list. If they are not, no line is taken."""
    try:
        first_lines = head.split(b"\n", ROWS_LOOKED_AT)[:ROWS_LOOKED_AT]
        source = decode("", b"\n".join(first_lines), 1)
        found = notes_listing(source, lines_of(source))
    except Unreadable:
        return None
    return found and cut_list((line for line in lines if line[0] >= found[1]), "", found[0])


def cut_list(rows: Iterable[Piece], delimiter: str, listing: Listing) -> Iterator[Cut]:
    """A row that is no result but a heading or a remark goes with the results below it."""
    layout = Layout(delimiter, listing)
    held: Cut | None = None
    for line, data in rows:
        if not _has_text(data):
            continue
        if data and listing.group_column is not None:
            listing = with_group_of_row(listing, data, line, delimiter)
            layout = Layout(delimiter, listing)
        if data and (changed := listing_after(listing, data, line, delimiter)):
            listing, layout = changed, Layout(delimiter, changed)
            continue
        if held:
            yield held
        held = line, data, layout
        if listing.warnings or listing.pairing:
            listing = listing._replace(warnings=(), pairing=None)
            layout = Layout(delimiter, listing)
    if held:
        line, data, (_, last) = held
        last = last or listing
        yield (
            line,
            data,
            Layout(
                delimiter, last._replace(warnings=last.warnings + without_pairing(listing).warnings)
            ),
        )


def _has_text(row: bytes | None) -> bool:
    return row is None or bool(row.strip(b' \t\n,;"\xef\xbb\xbf'))


def _joined(rows: Iterable[bytes | None]) -> bytes | None:
    whole = bytearray()
    for row in rows:
        if row is None or len(whole) + len(row) > limits.DOCUMENT_BYTES:
            return None
        whole += row
    return bytes(whole)


def _layout_of(head: bytes, delimiters: str) -> tuple[Layout, int]:
    """The layout, and the line at which its results begin."""
    try:
        source = decode("", head, 1)
        ways = {delimiter: rows_of(source, delimiter) for delimiter in delimiters}
    except Unreadable:
        # Reading the sheet itself then says why.
        return Layout(delimiters[-1]), 0
    delimiter = max(ways, key=lambda each: sum(len(row) > 1 for row in ways[each]))
    listing, first_result = sheet_listing(source, ways[delimiter]) or (None, 0)
    return Layout(delimiter, listing), first_result
