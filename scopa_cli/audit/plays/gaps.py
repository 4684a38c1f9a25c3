"""Deduces the cards that nobody noted, by searching for every legal reading."""

from collections.abc import Iterator
from itertools import combinations

from scopa_cli.audit.plays.hands import cards_at_hand
from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import Deduction
from scopa_cli.engine.captures import capture_fault, legal_takes, table_after
from scopa_cli.engine.cards import Card, CardSet, cards_in, set_of
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.cards import Cards, Move

# Steps, not seconds, so that a verdict is the same on every machine.
BUDGET = 50_000


class _OutOfBudget(Exception):
    pass


def deduce(game: Transcript, deal: Deal, seats: list[int]) -> tuple[Deal, Deduction]:
    """The deal, filled in if just one reading is legal, and what the search found."""
    search = _Search(game, deal, seats)
    found = search.run()
    if not found.is_unique:
        return deal, found
    table = deal.table or Cards()
    if found.tables:
        table = table._replace(known=table.known | found.tables[0], gaps=0)
    plays = tuple(
        play._replace(move=found.moves[index][0]) if index in found.moves else play
        for index, play in enumerate(deal.plays)
    )
    return deal._replace(table=table, plays=plays, has_gaps=False), found


class _Search:
    def __init__(self, game: Transcript, deal: Deal, seats: list[int]) -> None:
        self.rules = game.rules
        self.opening = deal.table or Cards()
        self.moves = [play.move for play in deal.plays]
        self.unplaced = unplaced_cards(deal)
        self.at_hand = cards_at_hand(game, deal, seats)
        self.steps_left = BUDGET
        self.chosen: dict[int, Move] = {}

    def run(self) -> Deduction:
        readings, complete = 0, True
        tables: dict[CardSet, None] = {}
        moves: dict[int, dict[Move, None]] = {}
        try:
            for added in map(set_of, combinations(cards_in(self.unplaced), self.opening.gaps)):
                table = self.opening.known | added
                for _ in self.readings(0, table, table):
                    readings += 1
                    tables[added] = None
                    for index, move in self.chosen.items():
                        moves.setdefault(index, {})[move] = None
        except _OutOfBudget:
            complete = False
        by_play = {index: tuple(options) for index, options in sorted(moves.items())}
        return Deduction(readings, tuple(filter(None, tables)), by_play, complete)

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
            yield from self.readings(index + 1, table_after(table, card, takes), seen | 1 << card)

    def options(self, index: int, table: CardSet, seen: CardSet) -> Iterator[tuple[Card, CardSet]]:
        move = self.moves[index]
        cards = self.unplaced & self.at_hand[index] if move.card is None else 1 << move.card
        # A bare `??` is a whole play that nobody noted, so it may have captured.
        is_open = move.more or (move.card is None and not move.takes)
        for card in cards_in(0 if move.repeated else cards & ~seen):
            if not is_open:
                if not capture_fault(table, card, move.takes, self.rules):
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
