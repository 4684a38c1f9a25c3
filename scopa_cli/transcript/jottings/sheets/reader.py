"""Reads the score sheet of one match into entries."""

from typing import Literal

from scopa_cli.findings import Place, refusal
from scopa_cli.transcript.jottings.entries import FORFEIT, RESULT, START, WINNER, Implied, Jotted
from scopa_cli.transcript.jottings.notes.chat import lacks_its_figures
from scopa_cli.transcript.jottings.notes.other_kinds import refuse_standings
from scopa_cli.transcript.jottings.notes.reader import read_notes
from scopa_cli.transcript.jottings.phrases.statements import read_statement
from scopa_cli.transcript.jottings.remarks import add_remark, as_title, is_remark
from scopa_cli.transcript.jottings.sheets.cell import Cell
from scopa_cli.transcript.jottings.sheets.grid import SheetBody
from scopa_cli.transcript.jottings.sheets.rows import (
    Row,
    as_line,
    filled,
    rows_of,
    squared,
    with_seven_named,
    without_margin,
)
from scopa_cli.transcript.jottings.sheets.table import (
    stands_alone,
    starts_table,
    with_deals_downwards,
)
from scopa_cli.transcript.jottings.sides.of_sheets import find_sides
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import start_of


def read_sheet(source: Source, delimiter: str) -> Jotted:
    rows = with_seven_named(squared(rows_of(source, delimiter), source))
    if all(len(filled(row)) == 1 for row in rows):
        return read_notes(source, [as_line(row) for row in rows])
    refuse_standings(source, map(as_line, rows))
    rows, margin = without_margin(rows)
    players = find_sides(source, rows)
    jotted = Jotted(source, players.sides)
    order = tuple(range(len(players.sides.names))) if players.has_order else ()
    cells = [[Cell.of(text, players.sides.called) for text in row] for row in rows]
    if players.numbering:
        deals = sum(start_of(row[0]) > start_of(players.numbering) for row in rows)
        jotted.warn("other-reading:side", players.numbering, count=sum(range(deals + 1)))
    top = next((at for at, row in enumerate(cells) if starts_table(row)), 0)
    for row in cells[:top]:
        _add_line(jotted, [cell.text for cell in row], order, "title")
    if table := with_deals_downwards([row for row in cells[top:] if not stands_alone(row)]):
        grid = SheetBody(jotted, order, len(table[0]))
        for row in table:
            grid.add(row)
    for row in filter(stands_alone, cells[top:]):
        _add_line(jotted, [cell.text for cell in row], order, "table")
    for texts in margin:
        _add_line(jotted, texts, order, "margin")
    faults = [fault for fault in jotted.faults if fault.kind != "bad-structure:cell"]
    if faults and len(jotted.faults) >= max(2, len(rows) - 1):
        raise refusal("bad-structure:not-a-sheet", Place(source.line))
    return jotted


def _add_line(
    jotted: Jotted, row: Row, order: tuple[int, ...], where: Literal["title", "table", "margin"]
) -> None:
    """A row that is no part of the table is read as a line of notes. It can tell only of the start
    and the end of the match."""
    line, sides, in_title = as_line(row), jotted.sides, where == "title"
    tokens = as_title(sides.tokenize(line.value))
    statement = read_statement(line, tokens, Implied(order=order), len(sides.names))
    measures = {entry.measure for entry in statement.entries if not entry.is_verbatim}
    # `Player 1, Anna` is a title too.
    is_title = in_title and (
        not filled(row)[1:] or any(t.means("player", "side") for t in tokens[:1])
    )
    is_kept = is_title or where == "margin" or line.value.startswith("#")
    is_sure = statement.is_understood and (START in measures or not statement.tells_of_another_day)
    if is_sure and measures and measures <= {START, RESULT, WINNER, FORFEIT}:
        jotted.rows.append(statement.entries)
    elif where == "table" and lacks_its_figures(statement):
        jotted.refuse("bad-structure:cell", filled(row)[0])
    elif is_kept or not statement.leaves_what_matters or is_remark(statement, in_title):
        add_remark(jotted, statement._replace(text=as_line(row, ", ")), in_title)
    else:
        jotted.refuse("bad-structure:row-label", filled(row)[0])
