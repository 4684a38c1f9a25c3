"""Deduces the cards that nobody noted, by searching for every legal reading."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations
from math import comb
from typing import NamedTuple

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.plays.hands import cards_at_hand
from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import Deduction
from scopa_cli.engine.captures import capture_fault, legal_takes, table_after
from scopa_cli.engine.cards import (
    ALONE,
    WHOLE_PACK,
    Card,
    Cards,
    CardSet,
    cards_in,
    set_of,
    union_of,
)
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.cards import Move

# One deal may not use up the game's budget, and is never left with none.
MOST_STEPS, FEWEST_STEPS = 50_000, 300
TABLES_KEPT = 101


class Filling(NamedTuple):
    """The cards added to the opening table, and the plays by index that had a gap."""

    table: CardSet
    moves: tuple[tuple[int, Move], ...]

    def of(self, deal: Deal) -> Deal:
        table, plays = deal.table or Cards(), list(deal.plays)
        for index, move in self.moves:
            plays[index] = plays[index]._replace(move=move)
        table = table._replace(known=table.known | self.table, gaps=0)
        return deal._replace(table=table, plays=tuple(plays), has_gaps=False)


class _OutOfBudget(Exception):
    pass


def legal_fillings(
    game: Transcript,
    deal: Deal,
    seats: list[int] | None,
    budget: Budget,
    standing: Collection[int] = (),
) -> list[Filling] | None:
    """Every filling that makes all the captures legal; None if the search did not finish.

    `seats` is None where it is open who played, and so whose hand a card came from. `standing`
    has the indexes of plays that are known to be illegal, and are let stand.
    """
    steps = min(MOST_STEPS, max(budget.left, FEWEST_STEPS))
    search = _Search(game, deal, seats, steps, standing)
    try:
        return None if deal.table_is_unknown else list(search.fillings())
    except _OutOfBudget:
        budget.ran_out = True
        return None
    finally:
        budget.afford(min(2 * (steps - search.steps_left), budget.left))


def deduction_from(fillings: Sequence[Filling] | None) -> Deduction:
    if fillings is None:
        return Deduction(0, (), {}, search_complete=False)
    tables = list(dict.fromkeys(filling.table for filling in fillings if filling.table))
    moves: dict[int, dict[Move, None]] = {}
    for index, move in chain.from_iterable(filling.moves for filling in fillings):
        moves.setdefault(index, {})[move] = None
    by_play = {index: tuple(options) for index, options in sorted(moves.items())}
    return Deduction(len(fillings), tuple(tables[:TABLES_KEPT]), by_play, True, union_of(tables))


class _Search:
    def __init__(
        self,
        game: Transcript,
        deal: Deal,
        seats: list[int] | None,
        steps: int,
        standing: Collection[int],
    ) -> None:
        self.rules, self.standing = game.rules, standing
        self.opening = deal.table or Cards()
        self.moves = [play.move for play in deal.plays]
        self.unplaced = unplaced_cards(deal)
        self.at_hand = cards_at_hand(game, deal, seats) if seats else [WHOLE_PACK] * len(self.moves)
        self.steps_left = steps
        self.chosen: dict[int, Move] = {}

    def fillings(self) -> Iterator[Filling]:
        if comb(self.unplaced.bit_count(), self.opening.gaps) > self.steps_left:
            raise _OutOfBudget
        for added in map(set_of, combinations(cards_in(self.unplaced), self.opening.gaps)):
            table = self.opening.known | added
            for _ in self.readings(0, table, table):
                yield Filling(added, tuple(self.chosen.items()))

    def readings(self, index: int, table: CardSet, seen: CardSet) -> Iterator[None]:
        """Yields once for each legal way to go on, with the choices in `self.chosen`."""
        self.spend()
        if index == len(self.moves):
            yield None
            return
        move = self.moves[index]
        for card, takes in self.options(index, table, seen):
            if move.has_gap:
                if move.marked and (not takes or takes != table):
                    continue
                self.chosen[index] = Move(card, takes, move.marked)
            after = table_after(table, card, takes)
            yield from self.readings(index + 1, after, seen | ALONE[card])

    def options(self, index: int, table: CardSet, seen: CardSet) -> Iterator[tuple[Card, CardSet]]:
        move = self.moves[index]
        cards = self.unplaced & self.at_hand[index] if move.card is None else ALONE[move.card]
        is_open = move.more or move.is_unnoted
        for card in cards_in(0 if move.repeated else cards & ~seen):
            if not is_open:
                fault = capture_fault(table, card, move.takes, self.rules)
                if not fault or (index in self.standing and fault != "card-not-on-table"):
                    yield card, move.takes
                continue
            for takes in legal_takes(table, card, self.rules):
                self.spend()
                if not move.takes & ~takes and (takes & ~move.takes).bit_count() >= move.more:
                    yield card, takes

    def spend(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise _OutOfBudget
