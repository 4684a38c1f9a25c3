"""Lays rows out as CSV, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable

from scopa_cli.render.layout.blocks import visible


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Every text is quoted, since a spreadsheet may split an unquoted cell at its semicolons."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet would run what starts like a formula, unless an apostrophe leads."""
    return re.sub(r"(^|;)(?=\s*+[-=+@])", r"\1'", visible(text))
