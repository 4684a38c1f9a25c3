"""Finds the sides of a score sheet: above its figures, beside them, or as winners of its points."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from scopa_cli.findings import Place, Unreadable, refusal
from scopa_cli.transcript.jottings.notes.players import find_players
from scopa_cli.transcript.jottings.sheets.cells import Row, as_line, figure_of, filled, is_blank
from scopa_cli.transcript.jottings.sheets.labels import Label, label_of
from scopa_cli.transcript.jottings.words.names import name_spans
from scopa_cli.transcript.jottings.words.sides import Sides
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, SMUDGE, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, leaf, part_of, place_of

ROWS_LOOKED_AT = 60
_LONGEST_LABEL = 300


class SheetPlayers(NamedTuple):
    """`numbering` is a heading that could be a side's, over a column that runs 1, 2, 3."""

    sides: Sides
    has_order: bool = True
    numbering: Scalar | None = None


def find_sides(source: Source, rows: list[Row]) -> SheetPlayers:
    """The rows are all of one length."""
    head = rows[:ROWS_LOOKED_AT]
    above, numbering = _names_above(source, head)
    beside = _names_beside(head)
    if len(above) > 2 and _spellings(above) == _spellings(beside):
        raise refusal("bad-structure:cross-table", place_of(above[0], source))
    is_headed = any(_label(row[0]).role == "side" for row in head) and len(beside) > 1
    if len(above) > 1 and not is_headed:
        return SheetPlayers(Sides.found(source, above), numbering=numbering)
    if len(beside) > 1:
        return SheetPlayers(Sides.found(source, beside))
    try:
        players = find_players(source, [as_line(row) for row in head if len(filled(row)) < 3])
        return SheetPlayers(players.sides, has_order=players.line is not None)
    except Unreadable:
        if len(winners := _names_of_winners(head)) < 2:
            raise refusal("bad-structure:no-heading", Place(source.line)) from None
    return SheetPlayers(Sides.found(source, winners), has_order=False)


@lru_cache(maxsize=512)
def _read(text: str) -> tuple[list[Token], Label]:
    tokens = tokenize(text[:_LONGEST_LABEL])
    return tokens, label_of(leaf(text, 0, 0), tokens)


def _label(cell: Scalar) -> Label:
    return _read(cell.value)[1]


def is_mark(cell: Scalar) -> bool:
    """A figure, even a smudged one, or a tick."""
    tokens, label = _read(cell.value)
    if figure_of(cell) is not None or label.is_known and label.deal:
        return figure_of(cell) is not None
    is_tick = all(token.means("tick", "cross") for token in tokens)
    return bool(tokens) and (is_tick or tokens[0].is_digits or tokens[0].means(SMUDGE))


def is_name(cell: Scalar) -> bool:
    tokens, label = _read(cell.value)
    if list(name_spans(tokens)) == [slice(0, len(tokens))]:
        return not (label.role == "deal" or label.deal)
    if label.is_known or not any(token.text[0].isalpha() for token in tokens):
        return False
    no_names = ("tie", "nobody", "rule talk", "heading", "filler", FIGURE, SMUDGE)
    return not all(token.means(*no_names) for token in tokens) and not tokens[0].means(SMUDGE)


def _names_in(cells: Iterable[Scalar]) -> list[Scalar]:
    """Each name once. `Anna scope` is Anna's if she has another column, or `Bruno scope` is one."""
    split = [(cell, *_without_label(cell)) for cell in cells]
    names = Counter(fold_name(name.value) for _, name, _ in split)
    labels = Counter(label for _, _, label in split)
    distinct: dict[str, Scalar] = {}
    for cell, name, label in split:
        own = name if names[fold_name(name.value)] > 1 or labels[label] > 1 else cell
        distinct.setdefault(fold_name(own.value), own)
    return list(distinct.values())


def _without_label(cell: Scalar) -> tuple[Scalar, str | None]:
    tokens, label = _read(cell.value)
    spans = list(name_spans(tokens))
    if not (label.measure and spans):
        return cell, None
    return part_of(
        cell, tokens[spans[0].start].start, tokens[spans[-1].stop - 1].end
    ), label.measure


def _spellings(names: list[Scalar]) -> set[str]:
    return {fold_name(name.value) for name in names}


def _names_above(source: Source, rows: list[Row]) -> tuple[list[Scalar], Scalar | None]:
    """Of the last row with names over figures that comes before any figure of theirs."""
    found: tuple[list[Scalar], Scalar | None] = [], None
    for at, row in enumerate(rows):
        has_figures = any(figure_of(cell) is not None for cell in row)
        if found[0] and (has_figures or sum(map(is_mark, row)) > sum(map(is_name, row)) - 2):
            break
        columns = [] if has_figures else list(_columns_of_names(row, rows[at + 1 :]))
        numbering = None
        if len(columns) > 2 and _numbers_the_deals(
            source, row[columns[0]], [r[columns[0]] for r in rows[at + 1 :]]
        ):
            first = columns.pop(0)
            is_plain = not all(is_mark(r[first]) or is_blank(r[first]) for r in rows[at + 1 :])
            numbering = None if is_plain else row[first]
        if len(names := _names_in(row[column] for column in columns)) > 1:
            found = names, numbering
    return found


def _columns_of_names(heading: Row, below: list[Row]) -> Iterator[int]:
    """A merged heading is over the blank ones to its right, too."""
    starts = [column for column, cell in enumerate(heading) if cell.value]
    over_nothing, count = [], 0
    for column, end in zip(starts, [*starts[1:], len(heading)], strict=True):
        cells = [cell for row in below for cell in row[column:end] if not is_blank(cell)]
        marks, words = sum(map(is_mark, cells)), sum(map(is_name, cells))
        words -= sum(is_name(cell) and is_mark(cell) for cell in cells)
        words -= sum(cell.value == heading[column].value for cell in cells)
        if is_name(heading[column]) and marks > max(0, words - 1):
            count += 1
            yield column
        elif is_name(heading[column]) and not cells:
            over_nothing.append(column)
    yield from over_nothing if count == 1 or not below else ()


def _numbers_the_deals(source: Source, heading: Scalar, cells: list[Scalar]) -> bool:
    written = [cell for cell in cells if cell.value]
    if any(_label(cell).is_known and not is_mark(cell) for cell in written):
        return True
    runs = [figure_of(cell) for cell in written] == list(range(1, len(cells) + 1))
    if runs and len(cells) == 1:
        raise refusal("bad-structure:number-or-side", place_of(heading, source), word=heading.value)
    return runs


def _names_beside(rows: list[Row]) -> list[Scalar]:
    """In the column that has the most names with figures after them."""
    columns: list[list[Scalar]] = [[] for _ in rows[0]]
    is_side_column = [
        any(_label(row[at]).role == "side" for row in rows) for at in range(len(rows[0]))
    ]
    for row in rows:
        last_mark = max((at for at, cell in enumerate(row) if is_mark(cell) and at), default=0)
        names = [at for at in range(last_mark) if is_name(row[at])]
        names = [at for at in names if is_side_column[at]] or names
        is_first = len(names) == 1 or (names and all(is_mark(row[at]) for at in names[1:]))
        if (
            is_first
            and not _label(row[names[0]]).settings
            and not _is_numbering(row[names[0] + 1 :], rows, row)
        ):
            columns[names[0]].append(row[names[0]])
    at = max(range(len(columns)), key=lambda at: len(columns[at]))
    is_awarded = any(_label(row[at]).measure in (*CATEGORIES, "dealer") for row in rows[:1])
    return [] if is_awarded and not is_side_column[at] else _names_in(columns[at])


def _is_numbering(cells: Row, rows: list[Row], row: Row) -> bool:
    """`Spiel, 1, 2, 3` above two or more rows of names."""
    figures = [figure_of(cell) for cell in filled(cells) if not _label(cell).is_known]
    is_first = row is next(each for each in rows if any(map(is_mark, each[1:])))
    return (
        is_first
        and len(rows) > 2
        and len(figures) > 3
        and figures == list(range(1, len(figures) + 1))
    )


def _names_of_winners(rows: list[Row]) -> list[Scalar]:
    """The names that stand under a category or after one."""
    names, headed = [], set()
    for row in rows:
        points = [at for at, cell in enumerate(row) if _label(cell).measure in CATEGORIES[:-1]]
        after = range(points[0] + 1, len(row)) if len(points) == 1 else headed
        names += [row[at] for at in sorted(after) if is_name(row[at])]
        headed |= set(points) if len(points) > 1 else set()
    return _names_in(names)
