"""Whether a sheet is a list of results, and what its headings say if it is."""

import re
from contextlib import suppress
from itertools import pairwise

from scopa_cli.findings import Finding, Unreadable
from scopa_cli.transcript.jottings.entries import RESULT, TOTAL
from scopa_cli.transcript.jottings.finished import falls, is_finished
from scopa_cli.transcript.jottings.lists.columns import (
    OF_THE_MATCH,
    SIDE_WORDS,
    Column,
    columns_of,
    kind_of,
    meanings_in,
    roles_of,
)
from scopa_cli.transcript.jottings.lists.listing import Listing, Top
from scopa_cli.transcript.jottings.lists.of_notes import notes_listing
from scopa_cli.transcript.jottings.notes.other_kinds import is_standings
from scopa_cli.transcript.jottings.sheets.cell import Cell
from scopa_cli.transcript.jottings.sheets.rows import Row, as_line, figure_of, filled, is_blank
from scopa_cli.transcript.jottings.sides.of_results import Regulars
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.competition import is_bye, is_only_a_group
from scopa_cli.transcript.notation.figures import figures_in, has_versus
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import leaf, place_of

_MOST_COLUMNS = 200
_OF_A_DEAL = ("deal", "running", *(name for name in CATEGORIES if name != "scope"))
_OF_A_RESULT = ("player", "players", "teams", "side", "score", "result", "winner", "game", "round")
_HEADINGS = (*_OF_A_RESULT, "table", *ABOUT, *_OF_A_DEAL)
_OF_FIGURES = ("figure", "figures", "games")


def sheet_listing(source: Source, rows: list[Row]) -> Top | None:
    """Given the first rows."""
    if all(len(filled(row)) == 1 for row in rows):
        with suppress(Unreadable):
            return notes_listing(source, [as_line(row) for row in rows])
        return None
    if any(len(filled(row)) > _MOST_COLUMNS for row in rows) or is_standings(map(as_line, rows)):
        return None
    titles, headings, body = _parted(rows)
    columns = columns_of(headings, [row for row in body if filled(row)[1:]])
    if _is_of_one_match(titles, columns) or any(map(_heads_categories, rows)):
        return None
    roles = roles_of(columns)
    if not _holds_results(body, columns, roles):
        roles = _with_names_above(headings, body, columns, roles)
    if not roles:
        return None
    sides = (column for column, role in zip(columns, roles, strict=True) if role.endswith("side"))
    listing = Listing(
        headings=tuple(cell.value for cell in headings),
        roles=tuple(roles),
        regulars=Regulars.among(name for column in sides for name in column.written),
        is_winner_first=_is_winner_first(columns, roles),
        group_column=_group_column(columns, roles),
    )
    above = [as_line(row, ", ") for row in titles]
    above += [cell for cell in filled(headings)[:1] if is_only_a_group(cell.value)]
    unused = (cell for cell, role in zip(headings, roles, strict=False) if role == "unused")
    warnings = [
        Finding("unread-text:column", place_of(c, source), {"word": c.value}) for c in unused
    ]
    return Top(listing, above, body[0][0], warnings)


def _group_column(columns: list[Column], roles: list[str]) -> int | None:
    """The column of groups, if it leaves a group's later rows blank."""
    if "group" not in roles:
        return None
    column = columns[roles.index("group")]
    is_said_once = "" in column.cells and all(a != b for a, b in pairwise(column.written))
    return roles.index("group") if is_said_once else None


def _parted(rows: list[Row]) -> tuple[list[Row], Row, list[Row]]:
    """The title, the headings if there are any, and the rest."""
    likely = [at for at, row in enumerate(rows) if _is_like_result(row)]
    played = {cell.value for at in likely for cell in rows[at]}
    likely = likely or [at for at, row in enumerate(rows) if is_finished(_figures(row))]
    likely = likely or [at for at in range(1, len(rows)) if _figures(rows[at])] or [len(rows) - 1]
    first = likely[0]
    tops = [at for at in range(first) if _is_heading(rows[at], rows[first:], played)]
    # `Team 5, Team 6` below the headings is a match to come, and has nothing above the score.
    tops = [at for at in tops if _heads_score(rows[at], rows[first])] or tops
    if tops:
        top = tops[-1]
        return rows[:top], rows[top], rows[top + 1 :]
    start = next(at for at, row in enumerate(rows) if len(filled(row)) > 1)
    return rows[:start], [], rows[start:]


def _heads_score(row: Row, result: Row) -> bool:
    last = max((at for at, cell in enumerate(result) if _figures([cell])), default=0)
    return last < len(row) and not is_blank(row[last])


def _is_of_one_match(titles: list[Row], columns: list[Column]) -> bool:
    """Whether the rows are deals. A list may count the deals, but not in its first column."""
    upper = sum(not meanings_in(c.value).isdisjoint(_OF_A_DEAL) for row in titles[-1:] for c in row)
    own = (c for c in columns if c.kind != "figure" or c is columns[0])
    return upper > 1 or any(column.has(*_OF_A_DEAL) for column in own)


def _heads_categories(row: Row) -> bool:
    """Two could be pairs that are named for them."""
    return sum(means(cell.value, *CATEGORIES) for cell in row) > 2


def _figures(row: Row) -> list[int]:
    cells = (cell.value for cell in filled(row) if kind_of(cell.value) in _OF_FIGURES)
    return [int(n) for text in cells for n in re.findall(r"\d{1,9}", str(figure_of(text) or text))]


def _is_like_result(row: Row) -> bool:
    """A date at its end may have been the score."""
    names = [c.value for c in filled(row) if kind_of(c.value) == "name" and not _is_label(c.value)]
    has_score = len(_figures(row)) > 1 or (names and kind_of(filled(row)[-1].value) == "date")
    has_bye = _figures(row) and any(map(is_bye, names))
    return bool(has_score or has_bye) and (len(names) > 1 or any(map(_is_pairing, names)))


def _is_pairing(text: str) -> bool:
    return has_versus(text) or any(f" {dash} " in text for dash in "-–")


def _is_label(text: str) -> bool:
    """`Hand 2` or `Total` beside a name does not make two."""
    label = Cell.of(leaf(text, 0, 0)).label
    is_numbered = label.deal and any(map(str.isdigit, text))
    return label.is_known and bool(is_numbered or label.measure in (TOTAL, RESULT, *CATEGORIES))


def _is_heading(row: Row, results: list[Row], played: set[str]) -> bool:
    """A result that lacks its figures must not pass for the heading, and so be skipped.

    `played` are the cells of the whole results below.
    """
    cells, width = filled(row), len(filled(results[0]))
    if len(cells) < 2 or _figures(row):
        return False
    if any(meanings_in(c.value).intersection(_HEADINGS) for c in cells if c.value not in played):
        return len(cells) * 2 >= width
    names = {fold_name(cell.value) for result in results for cell in result}
    are_new = all(kind_of(c.value) == "name" and fold_name(c.value) not in names for c in cells)
    return are_new and len(cells) >= width - (not row[0].value)


def _holds_results(body: list[Row], columns: list[Column], roles: list[str]) -> bool:
    """Whether the headings say so, or most rows have two sides and a score."""
    by_role = list(zip(columns, roles, strict=True))
    sides = [column for column, role in by_role if role.endswith("side")]
    if len(sides) > 1 and all(column.has(*SIDE_WORDS, "winner", "loses") for column in sides):
        scores = [column for column, role in by_role if role == "score"]
        has_score = sum(c.figures or 2 * (c.kind in ("date", None)) for c in scores) > 1
        return has_score or (not scores and not {"winner", "winning side"}.isdisjoint(roles))
    rows = (
        [c for c, role in zip(row, roles, strict=False) if role in OF_THE_MATCH] for row in body
    )
    votes = [_is_like_result(row) for row in rows if _figures(row) or _is_like_result(row)]
    return sum(votes) * 2 > len(votes)


def _with_names_above(
    headings: Row, body: list[Row], columns: list[Column], roles: list[str]
) -> list[str]:
    """The roles, if the sides head the columns and each row is a whole match."""
    named = [
        at
        for at, cell in enumerate(headings)
        if roles[at] == "score" and columns[at].kind == "figure" and Cell.of(cell).may_be_name
    ]
    games = (row for row in body if meanings_in(filled(row)[0].value).isdisjoint(("total", "wins")))
    figures = [
        _figures([row[at] for at in named if at < len(row)]) for row in games if filled(row)[1:]
    ]
    is_series = falls(figures) or any(column.has("game", "date") for column in columns)
    if len(named) < 2 or len(figures) < 2 or not (is_series and all(map(is_finished, figures))):
        return []
    return [
        "name above" if at in named else "label" if role in ("side", "score") else role
        for at, role in enumerate(roles)
    ]


def _is_winner_first(columns: list[Column], roles: list[str]) -> bool:
    """Whether a score in one cell always has the higher figure first, though winners differ."""
    in_one_cell = [column for column in columns if column.kind == "figures"]
    if len(in_one_cell) != 1 or not {"winner", "winning side"}.intersection(roles):
        return False
    scores = list(filter(None, map(figures_in, in_one_cell[0].written)))
    return len(scores) > 2 and all(score[0] >= score[1] for score in scores)
