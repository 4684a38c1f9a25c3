"""The rows of a sheet, with the place of each cell."""

import csv
import re
from collections.abc import Iterator
from typing import TypeAlias

from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.findings import Place, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.notation.lexicon import meaning_among
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, leaf, start_of

Row: TypeAlias = list[Scalar]

# A sheet's first rows tell who plays, and whether it is a list.
ROWS_LOOKED_AT = 60
_MOST_EMPTY = 2
# What the line under a Markdown table's headings is made of.
_RULE = " :-"
_DASHES = ("", "-", "–", "—", "/")
_BROKEN = re.compile(r"#[A-ZÄÖ][^\s!?]*+[!?]$|#[A-Z]/[A-Z]$|#{3,}$|Err:\d|=[A-Z$(]")
_FIGURE = re.compile(r"'?(\d{1,9})(?:[.,]00?)?")


def rows_of(source: Source, delimiter: str) -> list[Row]:
    """The rows that are not blank."""
    lines = source.text.split("\n")
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows, line, size = [], 0, 0
    try:
        for texts in reader:
            while texts and not texts[-1]:
                texts.pop()
            if (size := size + len(texts)) > limits.NODES:
                raise refusal("too-large:nodes", Place(source.line + line), limit=limits.NODES)
            if "".join(texts).strip(_RULE if delimiter == "|" else None) and not (
                line == 0 and re.fullmatch("sep=.", lines[0])
            ):
                rows.append(list(_placed(texts, lines[line], line)))
            line = reader.line_num
    except csv.Error:
        place = Place(source.line + line)
        raise refusal("too-large:text", place, limit=csv.field_size_limit()) from None
    return rows


def _placed(texts: list[str], written: str, line: int) -> Iterator[Scalar]:
    column = 0
    for text in texts:
        column = max(column, written.find(text, column, column + len(text) + 9))
        yield leaf(text, line, column)
        column += len(text) + 1


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.value]


def is_blank(cell: Scalar) -> bool:
    return cell.value in _DASHES


def is_broken(cell: Scalar) -> bool:
    """Whether it shows an error such as `#REF!`, or a formula in place of its value."""
    return bool(_BROKEN.match(cell.value))


def figure_of(text: str) -> int | None:
    """`3,0` and `3.0` are 3. `3.000` may be three thousand, and is no figure."""
    found = _FIGURE.fullmatch(text)
    return int(found[1]) if found else None


def as_line(row: Row, gap: str = " ") -> Scalar:
    """The cells as one line of notes. With the one space, each stays about where it stood."""
    cells = filled(row)
    return leaf(gap.join(cell.value for cell in cells).replace("\n", " "), *start_of(cells[0]))


def squared(rows: list[Row], source: Source) -> list[Row]:
    """The rows, all of one length, and with their figures in plain digits. Of many empty columns
    side by side only a few are kept, as those of a merged heading may be."""
    used = {
        at + step
        for row in rows
        for at, cell in enumerate(row)
        if cell.value
        for step in range(_MOST_EMPTY + 1)
    }
    rows = [[cell for at, cell in enumerate(row) if at in used] for row in rows]
    width = max(map(len, rows), default=0)
    if width * len(rows) > limits.NODES:
        raise refusal("too-large:nodes", Place(source.line), limit=limits.NODES)
    if sum(len(cell.value.split()) for row in rows for cell in row) > limits.JOTTED_WORDS:
        raise refusal("too-large:words", Place(source.line), limit=limits.JOTTED_WORDS)
    return [
        [*map(_plain, row), *[leaf("", *start_of(row[-1]))] * (width - len(row))] for row in rows
    ]


def without_margin(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The table, and the few notes that stand beyond an empty column to its right."""
    used = [any(cell.value for cell in column) for column in zip(*rows, strict=True)]
    edge = max((at for at in range(1, len(used) - 1) if not used[at] and used[at + 1]), default=0)
    margin = list(filter(filled, (row[edge:] for row in rows)))
    has_figures = any(figure_of(cell.value) is not None for row in margin for cell in row)
    is_margin = len(margin) == 1 or (len(margin) * 2 < len(rows) and not has_figures)
    if not (is_margin and rows[1:] and sum(used[:edge]) > 1):
        return rows, []
    return list(filter(filled, (row[:edge] for row in rows))), margin


def with_seven_named(rows: list[Row]) -> list[Row]:
    """A `7` among the headings `cards` and `primiera` is the settebello, and no figure."""
    for line in (*rows, *zip(*rows, strict=True)):
        sevens = [cell for cell in line if cell.value == "7"]
        points = {meaning_among(cell.value, PILE_CATEGORIES) for cell in line if sevens}
        if len(sevens) == 1 and {"cards", "primiera"} <= points and "settebello" not in points:
            sevens[0].value = "7b"
    return rows


def _plain(cell: Scalar) -> Scalar:
    figure = figure_of(cell.value)
    return cell if figure is None else leaf(str(figure), *start_of(cell))
