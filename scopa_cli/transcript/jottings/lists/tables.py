"""Tables that stand side by side in one sheet, parted by an empty column or by a second `Deal`."""

import csv
import io
from itertools import pairwise

from scopa_cli.transcript.jottings.lists.of_sheets import sheet_listing
from scopa_cli.transcript.jottings.sheets.cell import Cell
from scopa_cli.transcript.jottings.sheets.rows import Row, figure_of, filled
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import start_of

_MOST_TABLES = 20


def tables_side_by_side(source: Source, rows: list[Row]) -> list[range]:
    """The columns of each table, given the first rows. There are none unless there are several."""
    end = max(map(len, rows), default=0)
    parts = [range(*each) for each in pairwise([*_first_columns(rows), end])]
    if not 1 < len(parts) <= _MOST_TABLES:
        return []
    # What is no table belongs to the one on its left.
    starts = [part.start for part in parts if _is_a_table(source, _rows_in(rows, part))]
    return [range(*each) for each in pairwise([0, *starts[1:], end])] if starts[1:] else []


def _first_columns(rows: list[Row]) -> list[int]:
    """Those that follow an empty one, or have the first column's `Deal` over them again."""
    wide = [row for row in rows if filled(row)[1:]]
    used = {at for row in wide for at, cell in enumerate(row) if cell.value}
    headings = [cell.value for cell in wide[0]] if wide and means(wide[0][0].value, "deal") else []
    again = {at for at, heading in enumerate(headings) if heading == headings[0]}
    return sorted(at for at in used if at - 1 not in used or at in again)


def _rows_in(rows: list[Row], columns: range) -> list[Row]:
    return list(filter(filled, (row[columns.start : columns.stop] for row in rows)))


def _is_a_table(source: Source, rows: list[Row]) -> bool:
    """Whether it has results of its own, or two names of its own above its figures."""
    if not any(
        figure_of(cell.value) is not None or "-" in cell.value for row in rows for cell in row
    ):
        return False
    for row in rows:
        cells = list(map(Cell.of, filled(row)))
        if any(cell.is_figure for cell in cells):
            break
        if sum(cell.may_be_name and not cell.label.measure for cell in cells) > 1:
            return True
    return any(filled(row)[1:] for row in rows) and sheet_listing(source, rows) is not None


def only_columns(rows: list[Row], columns: range, delimiter: str) -> str:
    """The sheet with its other columns blank, and every cell where it was. A title that has a row
    to itself above the tables is of them all."""
    text, line, is_above = io.StringIO(), 0, True
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    for row in rows:
        is_above = is_above and not filled(row)[1:]
        cells = [
            cell.value.replace("\n", " ") for cell in row[: None if is_above else columns.stop]
        ]
        before = 0 if is_above else columns.start
        text.write("\n" * (start_of(row[0])[0] - line))
        writer.writerow([" " * len(cell) for cell in cells[:before]] + cells[before:])
        line = start_of(row[0])[0] + 1
    return text.getvalue()
