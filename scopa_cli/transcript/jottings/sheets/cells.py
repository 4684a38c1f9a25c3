"""The cells of a sheet, each with its place."""

import csv
import re
from collections.abc import Iterator
from typing import TypeAlias

from scopa_cli.findings import Place, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, leaf, start_of

Row: TypeAlias = list[Scalar]

DELIMITERS = "\t;,"
_DASHES = ("", "-", "–", "—", "/")
_FIGURE = re.compile(r"'?(\d{1,9})(?:[.,]00?)?")


def rows_of(source: Source, delimiter: str) -> list[Row]:
    """The rows that are not blank."""
    lines = source.text.split("\n")
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows, line, size = [], 0, 0
    try:
        for texts in reader:
            if (size := size + len(texts)) > limits.NODES:
                raise refusal("too-large:nodes", Place(source.line + line), limit=limits.NODES)
            if "".join(texts).strip() and not (line == 0 and re.fullmatch("sep=.", lines[0])):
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
        column += written[column - 1 : column] == '"'


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.value]


def is_blank(cell: Scalar) -> bool:
    return cell.value in _DASHES


def figure_of(cell: Scalar) -> int | None:
    """`3,0` and `3.0` are 3. `3.000` may be three thousand, and is no figure."""
    found = _FIGURE.fullmatch(cell.value)
    return int(found[1]) if found else None


def in_plain_digits(cell: Scalar) -> Scalar:
    figure = figure_of(cell)
    return cell if figure is None else leaf(str(figure), *start_of(cell))


def as_line(row: Row) -> Scalar:
    """The cells as one line of notes, each where it stood."""
    text = ""
    for cell in filled(row):
        text = f"{text} ".lstrip(" " * (not text)).ljust(start_of(cell)[1]) + cell.value
    return leaf(text.replace("\n", " "), start_of(row[0])[0], 0)


def squared(rows: list[Row], source: Source) -> list[Row]:
    """The rows, all of one length."""
    width = max(map(len, rows), default=0)
    if width * len(rows) > limits.NODES:
        raise refusal("too-large:nodes", Place(source.line), limit=limits.NODES)
    return [row + [leaf("", *start_of(row[-1]))] * (width - len(row)) for row in rows]


def transposed(rows: list[Row]) -> list[Row]:
    return [list(column) for column in zip(*rows, strict=True)]
