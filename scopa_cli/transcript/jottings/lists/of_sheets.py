"""Whether a sheet is a list of results, and what its headings say if it is."""

import re
from contextlib import suppress
from itertools import pairwise

from scopa_cli.findings import Finding, Unreadable
from scopa_cli.transcript.jottings.entries import RESULT, TOO_MANY_FOR_A_DEAL, TOTAL
from scopa_cli.transcript.jottings.finished import falls, is_finished
from scopa_cli.transcript.jottings.lists.cells import kind_of, meanings_in
from scopa_cli.transcript.jottings.lists.columns import OF_THE_MATCH, SIDE_WORDS, Columns
from scopa_cli.transcript.jottings.lists.listing import Listing, Top
from scopa_cli.transcript.jottings.lists.of_notes import notes_listing
from scopa_cli.transcript.jottings.notes.other_kinds import refuse_standings
from scopa_cli.transcript.jottings.sheets.cell import Cell
from scopa_cli.transcript.jottings.sheets.rows import Row, as_line, figure_of, filled, is_blank
from scopa_cli.transcript.jottings.sides.of_results import Regulars
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.competition import is_bye, is_only_a_group
from scopa_cli.transcript.notation.figures import figures_in, has_versus
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, leaf, place_of

_MOST_COLUMNS = 200
# So many headings may stand over columns that the first result leaves blank.
_SPARE = 20
_OF_A_DEAL = ("deal", "running", *(name for name in CATEGORIES if name != "scope"))
_HEADINGS = (*SIDE_WORDS, "score", "result", "winner", "game", "table", *ABOUT, *_OF_A_DEAL)


def sheet_listing(source: Source, rows: list[Row]) -> Top | None:
    """Given the first rows."""
    with suppress(Unreadable):
        if all(len(filled(row)) == 1 for row in rows):
            return notes_listing(source, [as_line(row) for row in rows])
        refuse_standings(source, map(as_line, rows))
        if all(len(filled(row)) <= _MOST_COLUMNS for row in rows):
            return _top_of(source, *_parted(rows))
    return None


def _top_of(source: Source, titles: list[Row], headings: Row, body: list[Row]) -> Top | None:
    rows = [row for row in body if filled(row)[1:]]
    columns = Columns(headings, rows)
    if _is_of_one_match(titles[-1:], columns, body):
        return None
    if not (_holds_results(rows, columns) or _has_names_above(rows, columns)):
        return None
    listing = Listing(
        headings=tuple(cell.value for cell in headings),
        roles=tuple(column.role for column in columns),
        regulars=Regulars.among(name for column in columns.sides for name in column.written),
        is_winner_first=_is_winner_first(columns),
        are_scores_crossed=columns.are_scores_crossed,
        group_column=_group_column(columns),
    )
    above = [as_line(row, ", ") for row in titles]
    above += [cell for cell in filled(headings)[:1] if is_only_a_group(cell.value)]
    unused = (c for c, role in zip(headings, listing.roles, strict=False) if role == "unused")
    warnings = [
        Finding("unread-text:column", place_of(c, source), {"word": c.value}) for c in unused
    ]
    return Top(listing, above, body[0][0], warnings)


def _parted(rows: list[Row]) -> tuple[list[Row], Row, list[Row]]:
    """The title, the headings if there are any, and the rest."""
    results = list(filter(_is_like_result, rows))
    scored = results or [row for row in rows if is_finished(_figures(row))]
    first = (scored or list(filter(_figures, rows[1:])) or rows[-1:])[0]
    played = {cell.value for row in results for cell in row}
    tops = [
        at
        for at in range(rows.index(first))
        if _is_heading(rows[at][: len(first) + _SPARE], first, played)
    ]
    # `Team 5, Team 6` below the headings is a match to come, and has nothing above the score.
    last = max((at for at, cell in enumerate(first) if _figures([cell])), default=0)
    tops = [at for at in tops if not all(map(is_blank, rows[at][last : last + 1]))] or tops
    if tops:
        top = tops[-1] if _figures(first) else tops[0]
        return rows[:top], rows[top], rows[top + 1 :]
    start = next(at for at, row in enumerate(rows) if filled(row)[1:])
    return rows[:start], [], rows[start:]


def _is_heading(row: Row, result: Row, played: set[str]) -> bool:
    """A result that lacks its figures is none. `played` are the cells of the whole results."""
    texts, width = [cell.value for cell in filled(row)], len(filled(result))
    if len(texts) < 2 or _figures(row):
        return False
    if any(not meanings_in(text).isdisjoint(_HEADINGS) for text in set(texts) - played):
        return len(texts) * 2 >= width
    are_new = all(kind_of(text) == "name" and text not in played for text in texts)
    return are_new and len(texts) >= width - (not row[0].value)


def _figures(row: Row) -> list[int]:
    texts = (c.value for c in filled(row) if kind_of(c.value) in ("figure", "figures"))
    return [int(n) for text in texts for n in re.findall(r"\d{1,9}", str(figure_of(text) or text))]


def _is_like_result(row: Row) -> bool:
    """A date at its end may have been the score."""
    names = [c.value for c in filled(row) if kind_of(c.value) == "name" and not _is_label(c)]
    has_score = len(_figures(row)) > 1 or (names and kind_of(filled(row)[-1].value) == "date")
    has_bye = _figures(row) and any(map(is_bye, names))
    is_paired = any(has_versus(name) or re.search(r"\s[-–]\s", name) for name in names)
    return bool(has_score or has_bye) and (len(names) > 1 or is_paired)


def _is_label(cell: Scalar) -> bool:
    """`Hand 2` or `Total` beside a name does not make two."""
    label = Cell.of(cell).label
    is_numbered = label.deal and any(map(str.isdigit, cell.value))
    return label.is_known and bool(is_numbered or label.measure in (TOTAL, RESULT, *CATEGORIES))


def _is_of_one_match(upper: list[Row], columns: Columns, body: list[Row]) -> bool:
    """Whether the rows are deals. A list may count the deals, but not in its first column, and
    may have two pairs that are named for categories, but not three in a row."""
    above = sum(not meanings_in(c.value).isdisjoint(_OF_A_DEAL) for row in upper for c in row)
    own = (column for column in columns if column.kind != "figure" or column is columns[0])
    lines = body if columns.sides[1:] else [*body, [row[0] for row in body]]
    has_categories = any(
        len({c.value for c in line if means(c.value, *CATEGORIES)}) > 2 for line in lines
    )
    return above > 1 or has_categories or any(column.has(*_OF_A_DEAL) for column in own)


def _holds_results(rows: list[Row], columns: Columns) -> bool:
    """Whether the headings say so, or most rows have two sides and a score."""
    sides, scores = columns.sides, columns.that_are("score")
    if sides[1:] and all(column.has(*SIDE_WORDS, "winner", "loses") for column in sides):
        has_score = sum(column.figures or 2 for column in scores) > 1
        return has_score if scores else bool(columns.that_are("winner", "winning side"))
    own = (
        [c for c, of in zip(row, columns, strict=False) if of.role in OF_THE_MATCH] for row in rows
    )
    votes = [_is_like_result(row) for row in own if _figures(row) or _is_like_result(row)]
    return sum(votes) * 2 > len(votes)


def _has_names_above(rows: list[Row], columns: Columns) -> bool:
    """Whether the sides head the columns, and each row is a whole match. If so, the columns are
    given those roles."""
    scores = columns.that_are("score", of="figure")
    named = [
        at
        for at, c in enumerate(columns)
        if c in scores and Cell.of(leaf(c.heading, 0, 0)).may_be_name
    ]
    sums = ("total", "totals", "wins")
    games = (row for row in rows if meanings_in(filled(row)[0].value).isdisjoint(sums))
    figures = [_figures([row[at] for at in named if at < len(row)]) for row in games]
    is_series = falls(figures) or any(column.has("game", "date") for column in columns)
    if len(named) < 2 or len(figures) < 2 or not (is_series and all(map(is_finished, figures))):
        return False
    winners = {row.index(max(row)) for row in figures}
    if len(winners) == 1 and all(
        len(row) > 2 and sum(row) - max(row) < TOO_MANY_FOR_A_DEAL for row in figures
    ):
        # These are the deals of one match, and a column of something else.
        return False
    for column in columns.that_are("side", "winning side", "score"):
        other = "winner" if column.role == "winning side" else "label"
        column.role = "name above" if columns.index(column) in named else other
    return True


def _group_column(columns: Columns) -> int | None:
    """The column of groups, if it leaves a group's later rows blank."""
    for column in columns.that_are("group")[:1]:
        if "" in column.cells and all(a != b for a, b in pairwise(column.written)):
            return columns.index(column)
    return None


def _is_winner_first(columns: Columns) -> bool:
    """Whether a score in one cell always has the higher figure first, though winners differ."""
    in_one_cell = columns.that_are("score", of="figures")
    if len(in_one_cell) != 1 or not columns.that_are("winner", "winning side"):
        return False
    scores = list(filter(None, map(figures_in, in_one_cell[0].written)))
    return len(scores) > 2 and all(score[0] >= score[1] for score in scores)
