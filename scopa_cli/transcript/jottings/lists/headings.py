"""The rows of a list that are no results: its title, a round's heading, a remark."""

import re

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript.jottings.lists.columns import kind_of, meanings_in
from scopa_cli.transcript.jottings.lists.lines import result_in
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.notes.lines import is_ruled, lines_of
from scopa_cli.transcript.jottings.remarks import settings_in
from scopa_cli.transcript.jottings.sheets.cells import filled, rows_of
from scopa_cli.transcript.jottings.words.token import ASIDE, SMUDGE
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.source import decode
from scopa_cli.transcript.tree.nodes import Scalar

_MOST_WARNINGS = 20
_LONGEST_TITLE = 300
_SCORE = re.compile(rb"\d\s?(?:-|\xe2\x80\x93)\s?\d+\s*$")


def with_title(listing: Listing, text: str, line: int, *, is_kept: bool = True) -> Listing:
    """A target in it holds from there on."""
    settings, is_unread = settings_in(text)
    unread = [Finding("unread-text", Place(line), {"word": text})] * is_unread
    return listing._replace(
        title=", ".join(filter(None, (listing.title, text))) if is_kept else listing.title,
        settings=tuple((dict(listing.settings) | dict(settings)).items()),
        warnings=(*listing.warnings, *unread)[:_MOST_WARNINGS],
    )


def listing_after(listing: Listing, row: bytes, line: int, delimiter: str) -> Listing | None:
    """The listing for the rows below this one, unless this one is to be read as a result."""
    if delimiter and _is_full(row, delimiter.encode()) or (not delimiter and _SCORE.search(row)):
        return None
    try:
        source = decode("", row, line)
        cells = (
            [c for cells in rows_of(source, delimiter) for c in cells]
            if delimiter
            else lines_of(source)
        )
        return (
            _after_cells(listing, cells, line)
            if len(filled(cells)) > 1
            else _after_line(listing, filled(cells), line)
        )
    except Unreadable:
        return None


def _is_full(row: bytes, delimiter: bytes) -> bool:
    """A quick test that passes most results."""
    has_blank = delimiter * 2 in row or row.startswith(delimiter)
    return (
        not has_blank
        and row.count(delimiter) > 1
        and row.rstrip()[-1:].isdigit()
        and not row[:3].lower() in (b"tot", b"yht")
    )


def _after_cells(listing: Listing, cells: list[Scalar], line: int) -> Listing | None:
    """The headings again, or a row of sums."""
    texts = [cell.value for cell in filled(cells)]
    if texts == list(filter(None, listing.headings)):
        return listing
    is_sum = "total" in meanings_in(texts[0]) and all(kind_of(text) != "name" for text in texts[1:])
    return with_title(listing, ", ".join(texts), line, is_kept=False) if is_sum else None


def _after_line(listing: Listing, cells: list[Scalar], line: int) -> Listing | None:
    if not cells or is_ruled(cells[0].value):
        return listing
    text, result = cells[0].value, result_in(cells[0])
    if result and result.names and not result.figures and listing.names:
        return listing._replace(names=tuple(name.value for name in result.names))
    tokens = [token for token in tokenize(text[:_LONGEST_TITLE]) if not token.means(ASIDE)]
    figures = sum(token.is_digits or token.means(SMUDGE) for token in tokens)
    is_pairing = any(token.means("versus", "v", "beats") for token in tokens[1:-1])
    is_unfinished = is_pairing or (figures and " - " in text and settings_in(text)[1])
    if is_unfinished or (result and result.figures) or (figures > 1 and settings_in(text)[1]):
        return None
    return with_title(listing, text, line, is_kept=False)
