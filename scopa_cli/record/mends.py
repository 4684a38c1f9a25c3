"""Changes to a deal that is being recorded. Each gives the whole deal as it then stands."""

from collections.abc import Iterable
from typing import NamedTuple

from scopa_cli.audit.plays.edits import taking_instead
from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.engine.captures import table_after
from scopa_cli.engine.cards import Card, CardSet, cards_in, holds
from scopa_cli.engine.rules import Rules
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.cards import Cards, Move


class Mended(NamedTuple):
    """`origins` has each play's index before the change; None for one that is new."""

    deal: Deal
    origins: tuple[int | None, ...]


def tables_of(deal: Deal) -> list[CardSet]:
    """The table before each play, and after the last. A `??` must say what it took."""
    tables = [deal.table.known if deal.table else 0]
    for play in deal.plays:
        card, takes = play.move.card, play.move.takes
        tables.append(tables[-1] & ~takes if card is None else table_after(tables[-1], card, takes))
    return tables


def has_known_tables(deal: Deal) -> bool:
    moves = (play.move for play in deal.plays)
    is_vague = any(move.more or (move.card is None and not move.takes) for move in moves)
    return deal.table is not None and not deal.table.gaps and not is_vague


def first_appearance(deal: Deal, card: Card) -> int | None:
    """The index of the play of this card; None if it was on the opening table."""
    return next((i for i, play in enumerate(deal.plays) if play.move.card == card), None)


def unseen_play(table: CardSet, now: CardSet) -> Move | None:
    """The play that turns one table into the other, as far as they show it."""
    laid, taken = cards_in(now & ~table), table & ~now
    if len(laid) == 1 and not taken:
        return Move(laid[0])
    return Move(None, taken) if taken and not laid else None


def fixed(deal: Deal, index: int, move: Move, rules: Rules) -> Mended:
    old, plays = deal.plays[index].move, list(deal.plays)
    plays[index] = plays[index]._replace(move=move)
    if not old.takes and not move.takes and old.card is not None and move.card is not None:
        _carry_over(plays, index + 1, old.card, move.card)
    return _finished(deal, deal._replace(plays=tuple(plays)), range(len(plays)), rules)


def with_table(deal: Deal, table: CardSet, rules: Rules) -> Mended:
    old, plays = tables_of(deal)[0], list(deal.plays)
    gone, new = cards_in(old & ~table), cards_in(table & ~old)
    if len(gone) == len(new) == 1:
        _carry_over(plays, 0, gone[0], new[0])
    mended = deal._replace(table=Cards.of(table), plays=tuple(plays))
    return _finished(deal, mended, range(len(plays)), rules)


def spliced(deal: Deal, index: int, move: Move | None, leader: int, game: Transcript) -> Mended:
    """With the move put in at `index`, or with none, the play there taken out."""
    origins: list[int | None] = list(range(len(deal.plays)))
    plays = list(deal.plays)
    if move is None:
        del plays[index], origins[index]
    else:
        plays.insert(index, Play(None, move))
        origins.insert(index, None)
    for later in range(index, len(plays)):
        plays[later] = plays[later]._replace(seat=game.seating.after(leader, later))
    return _finished(deal, deal._replace(plays=tuple(plays)), origins, game.rules)


def _carry_over(plays: list[Play], start: int, was: Card, card: Card) -> None:
    """Mend the capture that copied a miswritten card."""
    for index in range(start, len(plays)):
        move = plays[index].move
        if holds(move.takes, was):
            plays[index] = plays[index]._replace(move=taking_instead(move, was, card))
            return


def _finished(old: Deal, new: Deal, origins: Iterable[int | None], rules: Rules) -> Mended:
    """A scopa mark comes and goes with its sweep."""
    was, now = _sweeps(old, rules), _sweeps(new, rules)
    origins, plays = tuple(origins), list(new.plays)
    for index, origin in enumerate(origins):
        if origin is None or was[origin] != now[index]:
            plays[index] = plays[index]._replace(move=plays[index].move._replace(marked=now[index]))
    return Mended(new._replace(plays=tuple(plays)), origins)


def _sweeps(deal: Deal, rules: Rules) -> list[bool]:
    moves = enumerate((play.move for play in deal.plays), 1)
    return [
        move.card is not None
        and judge_play(
            table, move._replace(marked=False), rules, last_play=number == rules.plays_per_deal
        )[1]
        for (number, move), table in zip(moves, tables_of(deal), strict=False)
    ]
