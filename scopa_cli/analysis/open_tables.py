"""What may lie on the table, play by play, in a deal that still has a `??`."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.plays.gaps import legal_fillings
from scopa_cli.audit.report import Replay
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.captures import table_after
from scopa_cli.engine.cards import ALONE, WHOLE_PACK, CardSet, union_of
from scopa_cli.transcript.model import Deal, Transcript

_NONE = Bounds(0, 0)


class OpenTable(NamedTuple):
    """The cards that are `surely` there, those that `perhaps` are, and how many `unnamed` others.

    `captured` says whether the play that left this table took anything; None if that is open.
    """

    surely: CardSet
    perhaps: CardSet = 0
    unnamed: Bounds = _NONE
    captured: bool | None = None


def open_tables(game: Transcript, deal: Deal, played: Replay) -> list[OpenTable]:
    """The opening table, and then the table after each play."""
    if not played.table_open:
        return list(map(OpenTable, (played.opening, *played.tables)))
    seats = None if played.seats_open else list(played.seats)
    fillings = legal_fillings(game, deal, seats, Budget(), played.illegal_plays) or ()
    readings = [_tables_of(filling.of(deal)) for filling in fillings]
    marked = [number for number, play in enumerate(deal.plays, 1) if play.move.marked]
    as_marked = [tables for tables in readings if not any(tables[n] for n in marked)]
    if readings:
        return list(_by_readings(deal, as_marked or readings))
    return list(_by_the_record_alone(deal, played))


def _tables_of(filled: Deal) -> list[CardSet]:
    tables = [filled.opening_table]
    for card, takes, *_ in (play.move for play in filled.plays):
        assert card is not None
        tables.append(table_after(tables[-1], card, takes))
    return tables


def _by_readings(deal: Deal, readings: Sequence[Sequence[CardSet]]) -> Iterator[OpenTable]:
    played = (0 if play.move.card is None else ALONE[play.move.card] for play in deal.plays)
    named_so_far = accumulate(played, int.__or__, initial=deal.opening_table)
    for number, named in enumerate(named_so_far):
        tables = {reading[number] for reading in readings}
        surely = WHOLE_PACK & ~union_of(WHOLE_PACK & ~table for table in tables)
        unnamed = [(table & ~surely & ~named).bit_count() for table in tables]
        # A play that takes nothing adds its card to the table, and any other removes some.
        captures = {reading[number] < reading[number - 1] for reading in readings if number}
        yield OpenTable(
            surely,
            union_of(tables) & named & ~surely,
            Bounds(min(unnamed), max(unnamed)),
            captures.pop() if len(captures) == 1 else None,
        )


def _by_the_record_alone(deal: Deal, played: Replay) -> Iterator[OpenTable]:
    """With no reading to go by, a card may be there until it is taken or the table is swept."""
    gaps = deal.table.gaps if deal.table else 0
    table = OpenTable(played.opening, 0, Bounds(0 if deal.table_is_unknown else gaps, gaps))
    yield table
    for play, surely in zip(deal.plays, played.tables, strict=True):
        move, shown = play.move, table.surely | table.perhaps
        strays = (move.takes & ~shown).bit_count()
        most = max(table.unnamed.most - strays, 0) + (1 if move.is_unnoted else 0)
        least = 0 if move.has_gap else max(table.unnamed.least - strays, 0)
        table = OpenTable(surely, shown & ~move.takes & ~surely, Bounds(least, most))
        if move.marked and not surely:
            table = OpenTable(0, captured=True)
        yield table
