"""Tells a list of results from the record of one match."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scopa_cli.engine.rules import STANDARD
from scopa_cli.findings import Finding, Unreadable
from scopa_cli.transcript.jottings.lists.columns import (
    Column,
    columns_of,
    kind_of,
    meanings_in,
    roles_of,
)
from scopa_cli.transcript.jottings.lists.headings import with_title
from scopa_cli.transcript.jottings.lists.lines import Result, result_in
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.notes.players import find_players
from scopa_cli.transcript.jottings.sheets.cells import Row, as_line, figure_of, filled
from scopa_cli.transcript.jottings.sheets.players import ROWS_LOOKED_AT, is_name
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, place_of

_TWO_FIGURES = re.compile(r"\d\D+\d")
_HEADINGS = (
    "player",
    "players",
    "teams",
    "side",
    "score",
    "result",
    "winner",
    "round",
    "table",
    "date",
    "note",
    "event",
    "place",
    "id",
    "game",
)


def notes_listing(
    source: Source, lines: Sequence[Scalar] | None = None
) -> tuple[Listing, int] | None:
    """The listing, and the line at which the results begin."""
    lines = (lines_of(source) if lines is None else lines)[:ROWS_LOOKED_AT]
    if any(
        key and (key.shows_cards or key.key in ("deal", "start", "result", "score"))
        for key in map(KeyLine.of, lines)
    ):
        return None
    read = [(line, _result_or_none(line)) for line in lines]
    results = [(line, result) for line, result in read if result and result.figures]
    if len(results) < 2:
        return None
    first = lines.index(results[0][0])
    others = sum(
        bool(_TWO_FIGURES.search(line.value)) for line, r in read[first:] if not (r and r.figures)
    )
    if len(results) <= others or not _are_matches(
        [r for _, r in results], [r for _, r in read if r and not r.figures]
    ):
        return None
    listing = Listing()
    if not results[0][1].names:
        try:
            players = find_players(source, lines[: first + 1])
        except Unreadable:
            return None
        listing = Listing(names=players.sides.names)
    for line in lines[:first]:
        listing = with_title(listing, line.value, place_of(line, source).line)
    return listing, place_of(lines[first], source).line


def _result_or_none(line: Scalar) -> Result | None:
    try:
        return result_in(line) if len(line.value) < 1000 else None
    except Unreadable:
        return None


def _are_matches(results: list[Result], pairings: list[Result]) -> bool:
    """Finished matches between the same sides are told from running totals by a fall."""
    figures = [[figure for _, figure in result.figures] for result in results]
    finished = sum(map(_is_finished, figures))
    first = _words(results[0].names)
    newcomers = any(_words([name]).isdisjoint(first) for result in results for name in result.names)
    if first and newcomers:
        return finished * 2 > len(results) or all(r.has_verb for r in results)
    is_each_a_game = all(
        r.winner or (r.label and "game" in meanings_in(r.label.value)) for r in results
    )
    has_pairings = not first and sum(pairing.has_verb for pairing in pairings) > 1
    if first:
        order = [fold_name(name.value) for name in results[0].names]
        figures = [
            f if [fold_name(n.value) for n in r.names] == order else f[::-1]
            for f, r in zip(figures, results, strict=True)
        ]
    return finished == len(results) and (is_each_a_game or has_pairings or _falls(figures))


def _words(names: Sequence[Scalar]) -> set[str]:
    return {word for name in names for word in re.findall(r"\w\w+|^\w$", fold_name(name.value))}


def _is_finished(figures: Sequence[int]) -> bool:
    return len(figures) > 1 and STANDARD.ends_at(max(figures))


def _falls(rows: Sequence[Sequence[int]]) -> bool:
    return any(
        a > b for before, after in pairwise(rows) for a, b in zip(before, after, strict=False)
    )


def sheet_listing(source: Source, rows: list[Row]) -> tuple[Listing, int] | None:
    """The listing, and the line at which the results begin."""
    if all(len(filled(row)) < 2 for row in rows):
        return notes_listing(source, [as_line(row) for row in rows])
    first = next((at for at, row in enumerate(rows) if _is_like_result(row)), None)
    first = (
        next((at for at, row in enumerate(rows) if _is_finished(_figures(row))), 0)
        if first is None
        else first
    )
    top = next((at for at in reversed(range(first)) if _is_heading(rows[at], rows[first:])), None)
    if top is None:
        start = next(at for at, row in enumerate(rows) if len(filled(row)) > 1)
        titles, headings, body = rows[:start], [], rows[start:]
    else:
        titles, headings, body = rows[:top], rows[top], rows[top + 1 :]
    columns = columns_of(headings, body)
    if any(
        c.has("deal", "running", *CATEGORIES[:-1])
        and not c.has("money")
        and (c.kind != "figure" or c is columns[0])
        for c in columns
    ):
        return None
    roles = roles_of(columns)
    if (
        not headings
        and len(body) > 1
        and [figure_of(row[0]) for row in body] == list(range(1, len(body) + 1))
    ):
        roles[0] = "label"
    if not (
        _holds_results(body, roles) or _give_roles_to_names_above(headings, body, columns, roles)
    ):
        return None
    unused = (cell for cell, role in zip(headings, roles, strict=False) if role == "unused")
    listing = Listing(
        tuple(cell.value for cell in headings),
        tuple("label" if role == "unused" else role for role in roles),
        is_winner_first=_is_winner_first(body, columns, roles),
        warnings=tuple(
            Finding("unread-text:column", place_of(cell, source), {"word": cell.value})
            for cell in unused
        ),
    )
    for row in titles:
        listing = with_title(
            listing, ", ".join(cell.value for cell in filled(row)), place_of(row[0], source).line
        )
    return listing, place_of(body[0][0], source).line


def _figures(row: Row) -> list[int]:
    kinds = ((cell, kind_of(cell.value)) for cell in filled(row))
    return [
        f
        for cell, kind in kinds
        if kind.startswith("figure")
        for f in figures_in(cell.value) or [figure_of(cell) or 0]
    ]


def _sides_in(row: Row) -> int:
    names = [cell for cell in filled(row) if kind_of(cell.value) == "name" and is_name(cell)]
    result = _result_or_none(names[0]) if len(names) == 1 else None
    return (
        len(result.names)
        if result and (result.has_verb or " - " in names[0].value.replace("–", "-"))
        else len(names)
    )


def _is_like_result(row: Row) -> bool:
    has_date = kind_of(filled(row)[-1].value) == "date" if filled(row) else False
    return _sides_in(row) > 1 and (len(_figures(row)) > 1 or has_date)


def _is_heading(row: Row, results: list[Row]) -> bool:
    """A result that lacks its figures must not pass for the heading, and so be skipped."""
    cells = filled(row)
    if len(cells) < 2 or _figures(row):
        return False
    if any(
        meanings_in(cell.value).intersection((*_HEADINGS, *CATEGORIES, "deal")) for cell in cells
    ):
        return len(cells) * 2 >= len(filled(results[0]))
    names = {fold_name(cell.value) for result in results for cell in result}
    is_full = len(cells) >= len(filled(results[0])) - (not row[0].value)
    return is_full and all(
        kind_of(c.value) == "name" and fold_name(c.value) not in names for c in cells
    )


def _without_asides(row: Row, roles: list[str]) -> Row:
    kept = ("", "score", "side", "winning side", "losing side", "partner")
    return [cell for cell, role in zip(row, roles, strict=False) if role in kept]


def _holds_results(body: list[Row], roles: list[str]) -> bool:
    rows = [_without_asides(row, roles) for row in body]
    votes = [_is_like_result(row) for row in rows if _figures(row) or _is_like_result(row)]
    return sum(votes) * 2 > len(votes)


def _give_roles_to_names_above(
    headings: Row, body: list[Row], columns: list[Column], roles: list[str]
) -> bool:
    """Whether the sides head the columns, and each row is a whole match."""
    named = [
        at
        for at, cell in enumerate(headings)
        if not roles[at] and columns[at].kind == "figure" and is_name(cell)
    ]
    games = [
        row
        for row in body
        if len(filled(row)) > 1
        and not meanings_in(filled(row)[0].value).intersection(("total", "wins"))
    ]
    figures = [_figures([row[at] for at in named if at < len(row)]) for row in games]
    if len(named) < 2 or len(games) < 2 or not all(map(_is_finished, figures)):
        return False
    if not (_falls(figures) or any(column.has("game", "date") for column in columns)):
        return False
    roles[:] = ["name above" if at in named else role or "label" for at, role in enumerate(roles)]
    return True


def _is_winner_first(body: list[Row], columns: list[Column], roles: list[str]) -> bool:
    """Whether a score in one cell always has the higher figure first, though winners differ."""
    cells = [at for at, column in enumerate(columns) if column.kind == "figures"]
    if len(cells) != 1 or not {"winner", "winning side"}.intersection(roles):
        return False
    scores = [_figures([row[cells[0]]]) for row in body if cells[0] < len(row)]
    return len(scores) > 2 and all(score[0] >= score[1] for score in scores if len(score) == 2)
