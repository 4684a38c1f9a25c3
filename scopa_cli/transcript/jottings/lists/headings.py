"""The rows of a list that are no results: its title, a round's heading, a remark."""

import re

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript.jottings.lists.columns import kind_of, meanings_in
from scopa_cli.transcript.jottings.lists.lines import result_in
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.notes.lines import is_ruled, lines_of
from scopa_cli.transcript.jottings.remarks import settings_in
from scopa_cli.transcript.jottings.sheets.rows import Row, as_line, filled, rows_of
from scopa_cli.transcript.jottings.words.token import SMUDGE
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.source import decode
from scopa_cli.transcript.tree.nodes import Scalar

_MOST_WARNINGS = 20
_USUAL_RESULT = re.compile(rb"\D+ (?:-|vs?\.?|beat|def\.?|batte) \D+\d++ ?[-a] ?\d++\s*+")


def with_remark(listing: Listing, text: str, line: int) -> Listing:
    """A target in it holds from there on."""
    settings, is_unread = settings_in(text)
    unread = [Finding("unread-text", Place(line), {"word": text})] * is_unread
    return listing._replace(
        settings=tuple((dict(listing.settings) | dict(settings)).items()),
        warnings=(*listing.warnings, *unread)[:_MOST_WARNINGS],
    )


def with_title(listing: Listing, text: str, line: int) -> Listing:
    title = ", ".join(filter(None, (listing.title, text)))
    return with_remark(listing, text, line)._replace(title=title)


def listing_after(listing: Listing, row: bytes, line: int, delimiter: str) -> Listing | None:
    """The listing for the rows below this one, unless this one is to be read as a result."""
    if _is_full(row, delimiter.encode(), listing) if delimiter else _USUAL_RESULT.fullmatch(row):
        return None
    try:
        source = decode("", row, line)
        rows = rows_of(source, delimiter) if delimiter else [lines_of(source)]
        cells = filled(rows[0]) if rows else []
        if not cells or is_ruled(cells[0].value):
            return listing
        return (
            _after_cells(listing, cells, line)
            if cells[1:]
            else _after_line(listing, cells[0], line)
        )
    except Unreadable:
        return None


def _is_full(row: bytes, delimiter: bytes, listing: Listing) -> bool:
    """Most results pass this, or match the pattern above, and so are not read twice."""
    cells = row.strip().split(delimiter)
    is_filled = len(cells) > 2 and all(cells[:3]) and cells[0].lower() not in (b"total", b"totale")
    return is_filled and (not listing.headings or cells[1] != listing.headings[1].encode())


def _after_cells(listing: Listing, cells: Row, line: int) -> Listing | None:
    """The headings again, or a row of sums."""
    if [cell.value for cell in cells] == list(filter(None, listing.headings)):
        return listing
    is_sum = meanings_in(cells[0].value).intersection(("total", "wins"))
    if is_sum and all(kind_of(cell.value) != "name" for cell in cells[1:]):
        return with_remark(listing, as_line(cells, ", ").value, line)
    return None


def _after_line(listing: Listing, text: Scalar, line: int) -> Listing | None:
    result = result_in(text)
    if result and result.figures:
        return None
    if result and listing.names:
        return listing._replace(names=tuple(name.value for name in result.names))
    tokens = tokenize(text.value)
    is_pairing = any(
        token.means("versus", "v", "beats", "verb with a case") for token in tokens[1:-1]
    )
    figures = sum(token.is_digits or token.means(SMUDGE) for token in tokens)
    is_half_a_result = (figures > 1 or (figures and " - " in text.value)) and settings_in(
        text.value
    )[1]
    sums_up = listing.names and any(
        token.means("wins", "total", "leads", "final") for token in tokens
    )
    if (is_half_a_result or (is_pairing and figures)) and not sums_up:
        return None
    if is_pairing and not sums_up:
        # It may be a match still to come, or one whose score was left out.
        unread = Finding("unread-text", Place(line), {"word": text.value})
        return listing._replace(warnings=(*listing.warnings, unread)[:_MOST_WARNINGS])
    return with_remark(listing, text.value, line)
