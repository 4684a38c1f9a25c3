"""Tells from its first rows whether a sheet is one match or a list of results, and cuts it up."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple, TypeAlias

from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.sheets.cells import (
    DELIMITERS,
    Row,
    figure_of,
    filled,
    is_name,
    label_of,
    rows_of,
    title_of_rows,
)
from scopa_cli.transcript.source import decode
from scopa_cli.transcript.tree.nodes import Scalar, place_of

ROWS_LOOKED_AT = 60
# The columns that describe a game, and are neither a side nor its points.
DESCRIPTIONS = ("round", "table", "date", "note", "event", "place", "id", "winner")
SIDE_HEADINGS = (
    "player",
    "players",
    "teams",
    "side",
    "team",
    "coppia",
    "squadra",
    "joukkue",
    "pari",
)
_HEADINGS = ("score", "result", *SIDE_HEADINGS, *DESCRIPTIONS)

_Piece: TypeAlias = tuple[int, bytes | None]


class Layout(NamedTuple):
    """`headings` and `title` are those of a list of results, each row of which goes alone."""

    delimiter: str
    lists_results: bool = False
    headings: tuple[str, ...] = ()
    title: str = ""


def cut_sheet(rows: Iterator[_Piece]) -> Iterator[tuple[int, bytes | None, Layout]]:
    """The whole sheet, or each of its results, with its first line's number."""
    head: list[_Piece] = []
    filled_rows = size = 0
    for line, data in rows:
        head.append((line, data))
        filled_rows, size = filled_rows + _has_text(data), size + len(data or b"")
        if (
            filled_rows == ROWS_LOOKED_AT
            or size > limits.DOCUMENT_BYTES
            or len(head) > limits.DEALS * 10
        ):
            break
    layout, first_result = _layout_of(b"".join(data or b"\n" for _, data in head))
    every = chain(head, rows)
    if layout.lists_results:
        yield from (
            (line, data, layout) for line, data in every if line > first_result and _has_text(data)
        )
    elif filled_rows or len(head) > limits.DEALS * 10:
        yield 1, _joined(data for _, data in every), layout


def _has_text(row: bytes | None) -> bool:
    return row is None or bool(row.strip(b' \t\n,;"\xef\xbb\xbf'))


def _joined(rows: Iterable[bytes | None]) -> bytes | None:
    whole = bytearray()
    for row in rows:
        if row is None or len(whole) + len(row) > limits.DOCUMENT_BYTES:
            return None
        whole += row
    return bytes(whole)


def _layout_of(head: bytes) -> tuple[Layout, int]:
    """The layout, and how many lines come before the first result."""
    try:
        source = decode("", head, 1)
        ways = {delimiter: rows_of(source, delimiter) for delimiter in DELIMITERS}
    except Unreadable:
        # Reading the sheet itself then says why.
        return Layout(","), 0
    delimiter = max(ways, key=lambda each: sum(len(row) > 1 for row in ways[each]))
    rows = ways[delimiter]
    first = next((index for index, row in enumerate(rows) if _is_like_result(row)), len(rows))
    heading = next((i for i in reversed(range(first)) if _is_heading(rows[i], rows[first:])), None)
    if heading is None:
        first = next((i for i, row in enumerate(rows) if len(filled(row)) > 1), first)
        title, headings = rows[:first], []
    else:
        first, title, headings = heading + 1, rows[:heading], rows[heading]
    others = {
        index
        for index, cell in enumerate(headings)
        if label_of(cell, *DESCRIPTIONS, "dealer", "deal")
    }
    bare = ([c for i, c in enumerate(row) if i not in others] for row in rows[first:])
    votes = [_is_like_result(row) for row in bare if any(map(_figures_in, row))]
    if sum(votes) * 2 <= len(votes):
        return Layout(delimiter), 0
    layout = Layout(delimiter, True, tuple(cell.value for cell in headings), title_of_rows(title))
    return layout, place_of(rows[first][0], source).line - 1


def _figures_in(cell: Scalar) -> int:
    return 1 if figure_of(cell) is not None else len(figures_in(cell.value) or ())


def _is_like_result(row: Row) -> bool:
    names = [cell for cell in row if is_name(cell) and not label_of(cell, "deal", "round")]
    return len(names) > 1 and sum(map(_figures_in, row)) > 1


def _is_heading(row: Row, results: list[Row]) -> bool:
    """A result that lacks its figures must not pass for the heading, and so be skipped."""
    cells = filled(row)
    if len(cells) < 2 or not results:
        return False
    if any(means(cell.value.split()[0], *_HEADINGS) for cell in cells):
        return not any(map(_figures_in, cells))
    names = {fold_name(cell.value) for result in results for cell in result}
    is_full = len(cells) >= len(filled(results[0]))
    return is_full and all(is_name(c) and fold_name(c.value) not in names for c in cells)
