"""The rows of a list that are no results: its title, a round's heading, a remark."""

import re
from contextlib import suppress
from itertools import zip_longest

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript.jottings.lists.columns import kind_of, meanings_in
from scopa_cli.transcript.jottings.lists.lines import result_in
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.notes.lines import is_ruled, lines_of
from scopa_cli.transcript.jottings.remarks import settings_in
from scopa_cli.transcript.jottings.sheets.rows import Row, as_line, filled, rows_of
from scopa_cli.transcript.jottings.words.token import SMUDGE
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import (
    forfeit_in,
    group_in,
    is_knockout,
    is_only_a_group,
)
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.source import decode
from scopa_cli.transcript.tree.nodes import Scalar

_MOST_WARNINGS = 20
_NOT_FINALS = ("round", "score", "result", "heading")
_LONGEST_MARK = 3
_USUAL_RESULT = re.compile(rb"\D+ (?:-|vs?\.?|beat|def\.?|batte) \D+\d++ ?[-a] ?\d++\s*+")


def group_headed(text: str, listing: Listing) -> str | None:
    """The group that these words begin. The finals leave the last group; a final round does not."""
    is_finals = listing.group and is_knockout(text) and meanings_in(text).isdisjoint(_NOT_FINALS)
    return group_in(text) or (text.strip(" :-=*") if is_finals else None)


def with_remark(listing: Listing, text: str, line: int) -> Listing:
    """A target or a group in it holds from there on."""
    if is_only_a_group(text):
        return listing._replace(group=group_in(text) or "")
    settings, is_unread = settings_in(text)
    return _warned(listing, _unread(text, line) if is_unread else None)._replace(
        settings=tuple((dict(listing.settings) | dict(settings)).items()),
        group=group_headed(text, listing) or listing.group,
    )


def with_title(listing: Listing, text: str, line: int) -> Listing:
    parts = [listing.title] if is_only_a_group(text) else [listing.title, text]
    return with_remark(listing, text, line)._replace(title=", ".join(filter(None, parts)))


def with_group_of_row(listing: Listing, row: bytes, line: int, delimiter: str) -> Listing:
    with suppress(Unreadable, IndexError):
        cells = rows_of(decode("", row, line), delimiter)[0]
        text = cells[listing.group_column or 0].value
        is_remark = len(filled(cells)) == 1 and len(text) > _LONGEST_MARK
        if text and not is_remark and not means(text, "group"):
            return listing._replace(group=text)
    return listing


def without_pairing(listing: Listing) -> Listing:
    return _warned(listing, listing.pairing)._replace(pairing=None)


def _unread(text: str, line: int) -> Finding:
    return Finding("unread-text", Place(line), {"word": text})


def _warned(listing: Listing, warning: Finding | None) -> Listing:
    if warning is None:
        return listing
    return listing._replace(warnings=(*listing.warnings, warning)[:_MOST_WARNINGS])


def listing_after(listing: Listing, row: bytes, line: int, delimiter: str) -> Listing | None:
    """The listing for the rows below this one, unless this one is to be read as a result."""
    if _is_full(row, delimiter.encode(), listing) if delimiter else _USUAL_RESULT.fullmatch(row):
        return None
    try:
        source = decode("", row, line)
        rows = rows_of(source, delimiter) if delimiter else [lines_of(source)]
        cells = filled(rows[0]) if rows else []
        if not cells or is_ruled(cells[0].value) or _is_spare(rows[0], listing):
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
    is_filled = len(cells) > 2 and all(cells[:4]) and cells[0].lower() not in (b"total", b"totale")
    return is_filled and (not listing.headings or cells[1] != listing.headings[1].encode())


def _is_spare(row: Row, listing: Listing) -> bool:
    """A row that is ruled for a match to come, and has only its round, table, date or group."""
    cells = zip_longest(row, listing.roles[: len(row)])
    return all(
        len(cell.value) <= _LONGEST_MARK
        if role == "group"
        else role in ("label", "date", "day") and kind_of(cell.value) in ("figure", "date")
        for cell, role in cells
        if cell.value
    )


def _after_cells(listing: Listing, cells: Row, line: int) -> Listing | None:
    """The headings again, a group's heading, or a row of sums."""
    first, *others = (cell.value for cell in cells)
    headings = list(filter(None, listing.headings))
    if [first, *others] == headings:
        return listing
    if is_only_a_group(first) and others in (headings, headings[1:]):
        return with_remark(listing, first, line)
    is_sum = meanings_in(first).intersection(("total", "wins"))
    if is_sum and all(kind_of(text) != "name" for text in others):
        return with_remark(listing, as_line(cells, ", ").value, line)
    return None


def _after_line(listing: Listing, text: Scalar, line: int) -> Listing | None:
    result = result_in(text)
    if result and (result.figures or result.is_forfeit):
        return None
    if result and listing.names and result.is_pairing:
        names = tuple(name.value for name in result.names)
        return without_pairing(listing)._replace(names=names, pairing=_unread(text.value, line))
    if result and result.is_pairing and not result.has_outcome:
        return None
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
    if (is_pairing or forfeit_in(text.value)) and not sums_up:
        # It may be a match whose score was left out.
        return _warned(listing, _unread(text.value, line))
    return with_remark(listing, text.value, line)
