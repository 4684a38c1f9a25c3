"""Finds the sides of a score sheet: above its figures, beside them, or under its categories."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple, NoReturn, TypeAlias

from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.findings import Place, Unreadable, refusal
from scopa_cli.transcript.jottings.entries import RESULT, SCORE, START, TOTAL
from scopa_cli.transcript.jottings.sheets.cell import Cell, Cells, written
from scopa_cli.transcript.jottings.sheets.labels import NAMING
from scopa_cli.transcript.jottings.sheets.rows import ROWS_LOOKED_AT, Row, as_line, filled
from scopa_cli.transcript.jottings.sheets.table import numbers_columns
from scopa_cli.transcript.jottings.sides.choosing import A_POINT, Use, sides_among
from scopa_cli.transcript.jottings.sides.names import name_spans
from scopa_cli.transcript.jottings.sides.of_notes import find_players
from scopa_cli.transcript.jottings.sides.of_results import name_in_cell
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, part_of, place_of

_Test: TypeAlias = Callable[[Cell], bool]


class SheetPlayers(NamedTuple):
    """`numbering` is a heading that could be a side's, over a column that runs 1, 2, 3."""

    sides: Sides
    has_order: bool = True
    numbering: Scalar | None = None


def find_sides(source: Source, rows: list[Row]) -> SheetPlayers:
    """The rows are all of one length. A keyword is a name where the sheet has too few others."""
    head = [list(map(Cell.of, row)) for row in rows[:ROWS_LOOKED_AT]]
    titled = _named_in(
        source, [as_line(row) for row in rows[:ROWS_LOOKED_AT] if not filled(row)[1:]]
    )
    columns = ([cell.text for cell in written(list(column))] for column in zip(*head, strict=True))
    found = _beside_figures(source, head, lambda cell: cell.may_be_name)
    if found and titled:
        return _closed(found, titled.sides)
    return (
        found
        or titled
        or next(filter(None, (_named_in(source, lines) for lines in columns)), None)
        or _winners_of_points(source, head)
        or _above_their_own_tables(source, head)
        or _beside_figures(source, head, _is_worded)
        or _refuse(source)
    )


def _closed(found: SheetPlayers, titled: Sides) -> SheetPlayers:
    """Where a title names the sides that head the figures, no other heading is one."""
    named = [name for name in found.sides.nodes if fold_name(name.value) in titled.called]
    if len(named) < len(titled.names):
        return found
    return found._replace(sides=Sides.found(Source(""), named))


def _is_worded(cell: Cell) -> bool:
    label = cell.label
    is_of_figures = label.deal or label.measure not in (None, SCORE) or label.role == "note"
    is_stub = label.role in ("deal", "side") and not cell.is_mark
    return cell.has_words and not (label.is_known and (is_of_figures or is_stub))


def _refuse(source: Source) -> NoReturn:
    raise refusal("bad-structure:no-heading", Place(source.line))


def _beside_figures(source: Source, rows: list[Cells], is_name: _Test) -> SheetPlayers | None:
    above, numbering = _names_above(source, rows, is_name)
    beside = _names_beside(rows, is_name)
    if len(beside) > 2 and _spellings(beside) <= _spellings([cell.text for cell in rows[0]]):
        raise refusal("bad-structure:cross-table", place_of(written(rows[0])[0].text, source))
    is_headed = any(row[0].label.role == "side" for row in rows)
    has_side_column = len(beside) > 1 and is_headed and sum(is_name(row[0]) for row in rows) > 1
    if len(above) > 1 and not has_side_column:
        return SheetPlayers(Sides.guessed(source, above), numbering=numbering)
    return SheetPlayers(Sides.guessed(source, beside)) if len(beside) > 1 else None


def _spellings(names: list[Scalar]) -> set[str]:
    return {fold_name(name.value) for name in names}


def _names_in(cells: Iterable[Cell]) -> list[Scalar]:
    """`Anna scope` is Anna's if she has another column, or `Bruno scope` is one; otherwise it is a
    name, as `Scopa Kings` is."""
    parted = [(cell, _bare_name(cell)) for cell in cells]
    names = Counter(fold_name(name.value) for _, name in parted)
    measures = Counter(cell.label.measure for cell, _ in parted)
    uses = []
    for cell, name in parted:
        measure = cell.label.measure
        is_label = (
            measure not in CATEGORIES or names[fold_name(name.value)] > 1 or measures[measure] > 1
        )
        uses.append(Use(name, f"under {measure}") if is_label else Use(cell.text, "under None"))
    return sides_among(uses)


def _bare_name(cell: Cell) -> Scalar:
    """Less any label, and less the brackets of `Anna (9)`."""
    tokens = cell.tokens
    if any(token.in_brackets and token.is_digits for token in tokens):
        tokens = [token for token in tokens if not token.in_brackets]
    elif not cell.label.measure:
        return name_in_cell(cell.text)
    spans = list(name_spans(tokens))
    if not spans:
        return cell.text
    return part_of(cell.text, tokens[spans[0].start].start, tokens[spans[-1].stop - 1].end)


def _names_above(
    source: Source, rows: list[Cells], is_name: _Test
) -> tuple[list[Scalar], Scalar | None]:
    """Those of the last row that has names over figures, before the figures begin."""
    found: tuple[list[Scalar], Scalar | None] = [], None
    marked = [at for at, row in enumerate(rows) if any(cell.is_mark for cell in row)]
    for at, row in enumerate(rows[: marked[-1]] if marked else rows):
        below, has_figures = rows[at + 1 :], any(cell.is_figure for cell in row)
        if found[0] and (has_figures or any(cell.is_mark for cell in row)):
            break
        columns = [] if has_figures else _columns_of_names(row, below, is_name)
        numbering = None
        is_first = columns[2:] and not any(written(each[: columns[0]]) for each in below)
        cells = [each[columns[0]] for each in below] if is_first else []
        if cells and _numbers_the_deals(source, row[columns[0]], cells):
            heading = row[columns.pop(0)]
            is_plain = heading.label.is_known or not all(cell.is_figure for cell in cells)
            numbering = None if is_plain else heading.text
        if len(names := _names_in(row[column] for column in columns)) > 1:
            found = names, numbering
    return found


def _columns_of_names(heading: Cells, below: list[Cells], is_name: _Test) -> list[int]:
    """A merged heading is over the blank ones to its right, too."""
    starts = [at for at, cell in enumerate(heading) if cell.text.value]
    over_figures, over_nothing = [], []
    for at, end in zip(starts, [*starts[1:], len(heading)], strict=True):
        name = heading[at]
        cells = [cell for row in below for cell in row[at:end] if not cell.is_blank]
        others = [cell for cell in cells if cell.text.value != name.text.value]
        words = sum(cell.may_be_name and not cell.is_mark for cell in others)
        marks = sum(cell.is_mark and not figures_in(cell.text.value) for cell in cells)
        # `X` or `No` is a side's name, and no tick, over nothing but figures.
        if name.is_mark and name.has_words and name.text.value[0].isupper():
            is_side = bool(cells) and all(cell.is_figure for cell in cells)
        else:
            is_side = is_name(name) and not name.is_mark
        has_dashes = not cells and any(written(row[at:end]) for row in below)
        if is_side and (has_dashes or marks >= max(1, words)):
            over_figures.append(at)
        elif is_side and not cells and name.may_be_name:
            over_nothing.append(at)
    if len(over_figures) == 1 or not below:
        # A side that never scored has nothing under it.
        return sorted(over_figures + over_nothing)
    return over_figures


def _numbers_the_deals(source: Source, heading: Cell, cells: Cells) -> bool:
    if any(cell.label.deal or cell.label.measure in (TOTAL, RESULT, START) for cell in cells):
        return True
    runs = all(cell.deal_number == number for number, cell in enumerate(cells, 1))
    if runs and len(cells) == 1:
        place = place_of(heading.text, source)
        raise refusal("bad-structure:number-or-side", place, word=heading.text.value)
    return runs


def _names_beside(rows: list[Cells], is_name: _Test) -> list[Scalar]:
    """Those of the column that has the most names with figures after them."""
    above = [row for row in rows if not any(cell.is_mark for cell in row)]
    headings = [
        {r[at].label.role or r[at].label.measure for r in above} for at in range(len(rows[0]))
    ]
    columns: list[Cells] = [[] for _ in headings]
    for row in rows:
        last_mark = max((at for at, cell in enumerate(row) if cell.is_mark), default=0)
        names = [at for at in range(last_mark) if is_name(row[at]) and not row[at].label.of_game]
        names = [at for at in names if not (at and row[at].is_mark)]
        names = [at for at in names if "side" in headings[at]][:1] or names
        if len(names) == 1 and not _numbers_other_rows(row, rows):
            columns[names[0]].append(row[names[0]])
    at = max(range(len(columns)), key=lambda at: len(columns[at]))
    names_winners = at and headings[at].intersection(NAMING) and "side" not in headings[at]
    return [] if names_winners else _names_in(columns[at])


def _numbers_other_rows(row: Cells, rows: list[Cells]) -> bool:
    """Whether the top row numbers the deals, as `Spiel, 1, 2, 3, 4` does over two or more."""
    is_long = sum(cell.is_figure for cell in row) > 3
    return row is rows[0] and len(rows) > 2 and is_long and numbers_columns(row)


def _named_in(source: Source, lines: list[Scalar]) -> SheetPlayers | None:
    """`Anna vs Bruno` in the title, or `Anna-Bruno` over `3-1`."""
    try:
        players = find_players(source, lines) if lines else None
    except Unreadable:
        return None
    return SheetPlayers(players.sides) if players and players.line else None


def _above_their_own_tables(source: Source, rows: list[Cells]) -> SheetPlayers | None:
    alone = (written(row) for row, below in pairwise(rows) if written(below)[1:])
    names = _names_in(cells[0] for cells in alone if len(cells) == 1 and cells[0].may_be_name)
    return SheetPlayers(Sides.found(source, names)) if names[1:] else None


def _winners_of_points(source: Source, rows: list[Cells]) -> SheetPlayers | None:
    """The names that stand under a category or after one."""
    cells: Cells = []
    headed: set[int] = set()
    for row in rows:
        points = [at for at, cell in enumerate(row) if cell.label.measure in PILE_CATEGORIES]
        after = range(points[0] + 1, len(row)) if len(points) == 1 else sorted(headed)
        cells += [row[at] for at in after if row[at].may_be_name]
        headed |= set(points) if len(points) > 1 else set()
    names = sides_among([Use(cell.text, A_POINT) for cell in cells])
    return SheetPlayers(Sides.found(source, names), has_order=False) if names[1:] else None
