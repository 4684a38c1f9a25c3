"""Which rows of a score sheet are its table, and which way the deals run in it."""

from collections import Counter

from scopa_cli.transcript.jottings.entries import RESULT, TOTAL, WINNER, Entry
from scopa_cli.transcript.jottings.sheets.cell import Cell, Cells, written
from scopa_cli.transcript.jottings.sheets.labels import Label


def is_heading(row: Cells) -> bool:
    """Two labels of one kind, or a label for each part of a row: `deal, player, points`."""
    if any(cell.is_figure for cell in row):
        return False
    # In a title `Scopa` is the game, and in a row `no` is no number.
    words = (cell for cell in row if not (cell.is_all("the game") or cell.is_mark))
    labels = [cell.label for cell in words if cell.label.is_known]
    measures = sum(label.measure is not None for label in labels)
    has_stub = any(label.role in ("deal", "side") for label in labels)
    sides = {label.side for label in labels} - {None}
    return measures + has_stub > 1 or len(sides) > 1 or _names_deals(row)


def starts_table(row: Cells) -> bool:
    has_score = any(cell.is_side for cell in row) and any(cell.is_figure for cell in row)
    names_side = [cell.is_side and not cell.label.measure for cell in written(row)] == [True]
    return is_heading(row) or has_score or names_side or numbers_columns(row) or _names_deals(row)


def _names_deals(row: Cells) -> bool:
    return sum(bool(cell.label.deal) for cell in row if cell.label.is_known) > 1


def stands_alone(row: Cells) -> bool:
    """Whether a row says what it does whatever columns it is in: `Winner, Anna`, `Target, 16`."""
    first, *others = written(row)
    if len(others) == 1 and first.label.measure in (WINNER, RESULT) and others[0].is_side:
        return True
    if len(others) == 1 and first.label.role == "note":
        return row[1] is others[0]
    if is_heading(row) or (first.label.is_known and not first.label.of_game):
        return bool(first.is_side and first.label.measure == WINNER)
    if any(token.means("target", "played to") for token in first.tokens):
        return len(others) < 2
    is_value = first.deal_number or first.is_all("tie", "nobody")
    return not (is_value or any(cell.is_mark or cell.is_side for cell in (first, *others)))


def numbers_columns(row: Cells) -> bool:
    """Whether a row is `deal, 1, 2, 3`."""
    stub, *others = row
    if stub.is_figure or stub.label.heads_figures or stub.label.deal:
        return False
    cells = [cell for cell in written(others) if cell.deal_number or not cell.label.is_known]
    while cells and cells[-1].has_words and not cells[-1].deal_number and stub.label.role:
        # Whatever it heads, it is no deal.
        cells.pop()
    numbers = list(dict.fromkeys(cell.deal_number for cell in cells))
    is_enough = (
        len(numbers) > 1
        or stub.label.role == "deal"
        or any(c.label.measure == TOTAL for c in others)
    )
    is_run = bool(numbers) and numbers == list(range(1, len(numbers) + 1))
    return is_enough and is_run and not any(cell.is_side for cell in row)


def with_deals_downwards(table: list[Cells]) -> list[Cells]:
    """Deals that run across are turned, so that one way of reading serves both."""
    if table and numbers_columns(table[0]):
        table = [list(map(_as_deal_label, table[0])), *table[1:]]
    if not (any(map(_names_deals, table)) or _has_a_row_for_each_side(table)):
        return table
    return list(filter(written, map(list, zip(*table, strict=True))))


def _as_deal_label(cell: Cell) -> Cell:
    label = Label(deal=Entry("deal", cell.text, figure=cell.deal_number))
    return cell._replace(label=label) if cell.deal_number else cell


def _has_a_row_for_each_side(table: list[Cells]) -> bool:
    firsts = (written(row)[0] for row in table if written(row)[1:] and not is_heading(row))
    rows = Counter(cell.label.side for cell in firsts if cell.is_side)
    has_side_columns = any(sum(cell.is_side for cell in row) > 1 for row in table)
    return len(rows) > 1 and set(rows.values()) == {1} and not has_side_columns
