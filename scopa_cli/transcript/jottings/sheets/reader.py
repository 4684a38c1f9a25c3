"""Reads the score sheet of one match into entries."""

from collections import Counter

from scopa_cli.transcript.jottings.entries import RESULT, START, WINNER, Heading, Jotted
from scopa_cli.transcript.jottings.notes.reader import read_notes
from scopa_cli.transcript.jottings.phrases.statements import read_statement
from scopa_cli.transcript.jottings.remarks import add_remark, as_title, is_remark
from scopa_cli.transcript.jottings.sheets.cells import (
    Row,
    as_line,
    figure_of,
    filled,
    in_plain_digits,
    rows_of,
    squared,
)
from scopa_cli.transcript.jottings.sheets.grid import Cell, Grid, is_heading
from scopa_cli.transcript.jottings.sheets.labels import Label
from scopa_cli.transcript.jottings.sheets.players import find_sides, is_mark
from scopa_cli.transcript.jottings.entries import Entry
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, start_of


def read_sheet(source: Source, delimiter: str) -> Jotted:
    rows = squared([list(map(in_plain_digits, row)) for row in rows_of(source, delimiter)], source)
    if all(len(filled(row)) < 2 for row in rows):
        return read_notes(source, [as_line(row) for row in rows])
    players = find_sides(source, rows)
    jotted = Jotted(source, players.sides)
    order = tuple(range(len(players.sides.names))) if players.has_order else ()
    cells = [[Cell.of(text, jotted) for text in row] for row in rows]
    if players.numbering:
        _warn_of_numbering(jotted, players.numbering, rows)
    top = next((at for at, row in enumerate(cells) if _starts_table(row)), 0)
    table = [row for row in cells[top:] if not _is_line(jotted, row)]
    for row in cells[:top]:
        _add_line(jotted, row, order, in_title=True)
    grid = Grid(jotted, order)
    for row in _with_deals_downwards(table):
        grid.add(row)
    for row in cells[top:]:
        if _is_line(jotted, row):
            _add_line(jotted, row, order, in_title=False)
    return jotted


def _warn_of_numbering(jotted: Jotted, heading: Scalar, rows: list[Row]) -> None:
    line, _ = start_of(heading)
    deals = sum(start_of(row[0])[0] > line for row in rows)
    jotted.warn("other-reading:side", heading, count=sum(range(deals + 1)))


def _starts_table(row: list[Cell]) -> bool:
    has_figures = any(cell.is_side for cell in row) and any(cell.is_figure for cell in row)
    return is_heading(row) or has_figures or _numbers_columns(row)


def _is_line(jotted: Jotted, row: list[Cell]) -> bool:
    """Whether a row stands by itself, whatever columns it is in: `Winner, Anna`."""
    first, *others = (cell for cell in row if cell.text.value)
    if first.label.measure in (WINNER, RESULT) and len(others) == 1 and others[0].is_side:
        return True
    if first.label.is_known and not first.label.settings or is_heading(row):
        return first.label.role == "note" and len(others) == 1 and row[1] is others[0]
    if any(token.means("target", "played to") for token in first.tokens):
        return not any(cell.is_side for cell in others) and len(others) < 2
    is_value = (
        first.is_figure
        or first.deal_number
        or first.tokens[:1]
        and first.tokens[0].means("tie", "nobody")
    )
    return not (is_value or any(is_mark(cell.text) or cell.is_side for cell in (first, *others)))


def _add_line(jotted: Jotted, row: list[Cell], order: tuple[int, ...], in_title: bool) -> None:
    line = as_line([cell.text for cell in row])
    tokens = as_title(jotted.sides.tokenize(line.value[:2000]))
    statement = read_statement(line, tokens, Heading(order=order), len(jotted.sides.names))
    measures = {entry.measure for entry in statement.entries if not entry.is_verbatim}
    shown = statement._replace(text=_with_commas(line, row))
    if measures and measures <= {START, RESULT, WINNER} and statement.is_understood:
        jotted.rows.append(statement.entries)
    elif (
        not statement.leaves_what_matters
        or is_remark(statement, in_title)
        or len(filled([c.text for c in row])) == 1
        and in_title
    ):
        add_remark(jotted, shown, in_title)
    else:
        jotted.refuse("bad-structure:row-label", shown.text)


def _with_commas(line: Scalar, row: list[Cell]) -> Scalar:
    from scopa_cli.transcript.tree.nodes import leaf

    return leaf(", ".join(cell.text.value for cell in row if cell.text.value), *start_of(line))


def _numbers_columns(row: list[Cell]) -> bool:
    """Whether a row is `deal, 1, 2, 3`."""
    first, *others = row
    numbers = [cell.deal_number for cell in others if cell.text.value and not cell.label.measure]
    numbers = (
        [n for n in numbers if n is not None]
        if numbers[:1] == [None] and not first.is_figure
        else numbers
    )
    is_stub = not (first.is_side or first.is_figure or first.label.measure or first.label.deal)
    has_sides = any(cell.is_side for cell in row)
    distinct = list(dict.fromkeys(numbers))
    is_enough = len(distinct) > 1 or (bool(distinct) and first.label.role == "deal")
    return is_stub and not has_sides and is_enough and distinct == list(range(1, len(distinct) + 1))


def _with_deals_downwards(table: list[list[Cell]]) -> list[list[Cell]]:
    """Deals that run across are turned, so that one way of reading serves both."""
    if not table:
        return table
    if _numbers_columns(table[0]):
        table[0] = [
            cell._replace(label=Label(deal=Entry("deal", cell.text, figure=cell.deal_number)))
            if cell.deal_number
            else cell
            for cell in table[0]
        ]
    runs_across = any(
        sum(bool(cell.label.deal and cell.label.is_known) for cell in row) > 1 for row in table
    )
    if not (runs_across or _has_a_row_for_each_side(table)):
        return table
    columns = [list(column) for column in zip(*table, strict=True)]
    return [column for column in columns if any(cell.text.value for cell in column)]


def _has_a_row_for_each_side(table: list[list[Cell]]) -> bool:
    firsts = (next(cell for cell in row if cell.text.value) for row in table if not is_heading(row))
    rows = Counter(cell.label.side for cell in firsts if cell.is_side)
    has_columns = any(sum(cell.is_side for cell in row) > 1 for row in table)
    return len(rows) > 1 and set(rows.values()) == {1} and not has_columns
