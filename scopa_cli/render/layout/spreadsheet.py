"""Lays rows out as CSV, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable

from scopa_cli.render.layout.blocks import visible


class _WithDecimalComma(float):
    """A number that is written 3,5. As a number, the csv module leaves it without quotes."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")


def as_csv(rows: Iterable[Iterable[object]], *, semicolons: bool = False) -> bytes:
    """The rows as the bytes of a CSV file.

    Every text is quoted, since a spreadsheet may split an unquoted cell where we do not.

    With `semicolons` it is as Excel reads it in Italy or Finland: with decimal commas, and with the
    mark that tells it the file is UTF-8.
    """
    delimiter, other_delimiter = (";", ",") if semicolons else (",", ";")

    def written(cell: object) -> object:
        if isinstance(cell, str):
            return _inert(cell, other_delimiter)
        return _WithDecimalComma(cell) if semicolons and isinstance(cell, float) else cell

    text = io.StringIO()
    writer = csv.writer(
        text, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writerows(map(written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig" if semicolons else "utf-8")


def _inert(text: str, other_delimiter: str) -> str:
    """Text with an apostrophe before whatever a spreadsheet would run as a formula.

    That is at its start, and after the delimiter at which one set to another language would split
    it.
    """
    return re.sub(rf"(^|{other_delimiter})(?=\s*+[-=+@])", r"\1'", visible(text))
