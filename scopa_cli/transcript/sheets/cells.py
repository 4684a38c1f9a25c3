"""The cells of a sheet, each with its place, and what kind of thing each holds."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from scopa_cli.findings import Place, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.notation.lexicon import meaning_among, means
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, leaf

Row: TypeAlias = list[Scalar]

DELIMITERS = "\t;,"
_DASHES = ("", "-", "–", "—")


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


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.value]


def is_empty(cell: Scalar) -> bool:
    return cell.value in _DASHES


def figure_of(cell: Scalar) -> int | None:
    """`3,0` and `3.0` are 3. `3.000` may be three thousand, and is no figure."""
    found = re.fullmatch(r"'?([0-9]{1,9})(?:[.,]00?)?", fold_name(cell.value))
    return int(found[1]) if found else None


def deal_number(cell: Scalar) -> int | None:
    """Of `2`, `2.` or `deal 2`."""
    found = re.fullmatch(r"([^\W\d]*+)\s*+([0-9]{1,9})(?:[.ª°ao)]|st|nd|rd|th)?", cell.value)
    return (
        int(found[2])
        if found and (not found[1] or means(found[1], "deal", "round"))
        else figure_of(cell)
    )


def label_of(cell: Scalar, *labels: str) -> str | None:
    return meaning_among(cell.value.rstrip(":."), labels)


def is_total(cell: Scalar) -> bool:
    return bool(label_of(cell, "total", "totals", "result"))


def is_name(cell: Scalar) -> bool:
    """Words, as against a figure, even a smudged one, or the label of a deal or a total."""
    text = cell.value
    is_words = text[:1].isalpha() or sum(map(str.isalpha, text[:50])) > 1
    return is_words and deal_number(cell) is None and not is_total(cell)


def title_of_rows(rows: Iterable[Row]) -> str:
    return ", ".join(cell.value for row in rows for cell in filled(row))
