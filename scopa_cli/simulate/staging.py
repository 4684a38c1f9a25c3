"""Plays deals to order. Nobody has seen the hands, so each player may have held any unseen card."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from scopa_cli.engine.captures import legal_takes
from scopa_cli.engine.cards import (
    ALONE,
    OF_SUIT,
    PACK,
    SUITS,
    WHOLE_PACK,
    Card,
    Cards,
    CardSet,
    card_of,
    cards_in,
    set_of,
    union_of,
)
from scopa_cli.engine.primiera import BEST_FIRST, best_of_suit, cards_above
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.seating import Seating
from scopa_cli.simulate.deals import PlayedDeal, play_out

# Under some rules every table is thrown in, and the last then stands.
_MOST_TABLES = 10


class Stage(NamedTuple):
    seating: Seating
    rules: Rules
    rng: Random

    def deal(self, dealer: int, opening: CardSet | None = None) -> PlayedDeal:
        """Any cards, and any of their captures. An `opening` is played even if it should not be."""
        opening = self._fair_table() if opening is None else opening
        stock = self._shuffled(WHOLE_PACK & ~opening)

        def choose(number: int, seat: int, table: CardSet) -> tuple[Card, CardSet]:
            card = stock.pop()
            return card, self.rng.choice([*legal_takes(table, card, self.rules)])

        return play_out(self.seating, self.rules, dealer, opening, choose)

    def deal_for(self, piles: Sequence[CardSet], dealer: int) -> PlayedDeal:
        """A deal that aims at the best cards of these piles, and mostly gives them."""
        opening = self._fair_table()
        stock, spoken_for = self._shuffled(WHOLE_PACK & ~opening), _down_to_the_best(piles)

        def choose(number: int, seat: int, table: CardSet) -> tuple[Card, CardSet]:
            pile = piles[self.seating.side_of[seat]]
            plays = [(c, takes) for c in stock for takes in legal_takes(table, c, self.rules)]
            card, takes = max(plays, key=partial(_progress, pile, spoken_for))
            stock.remove(card)
            return card, takes

        return play_out(self.seating, self.rules, dealer, opening, choose)

    def again(self, deal: PlayedDeal, index: int, takes: CardSet) -> PlayedDeal:
        """The same cards, with another capture at one play, and the later ones where they fit."""

        def choose(number: int, seat: int, table: CardSet) -> tuple[Card, CardSet]:
            play = deal.plays[number - 1]
            if number - 1 == index:
                return play.card, takes
            legal = [*legal_takes(table, play.card, self.rules)]
            return play.card, play.takes if play.takes in legal else legal[0]

        return play_out(self.seating, self.rules, deal.dealer, deal.table, choose)

    def hands_of(self, deal: PlayedDeal) -> dict[int, list[Cards]]:
        """What each seat must have been dealt, round by round."""
        hands, size = {}, self.rules.hand_size
        for seat in range(len(self.seating.players)):
            cards = [play.card for play in deal.plays if play.seat == seat]
            rounds = (cards[first : first + size] for first in range(0, len(cards), size))
            hands[seat] = [Cards.of(set_of(hand)) for hand in rounds]
        return hands

    def _fair_table(self) -> CardSet:
        for _ in range(_MOST_TABLES):
            table = set_of(self.rng.sample(PACK, self.rules.table_size))
            if not self.rules.calls_for_redeal(table):
                break
        return table

    def _shuffled(self, cards: CardSet) -> list[Card]:
        return self.rng.sample(cards_in(cards), cards.bit_count())


def lopsided_piles(sides: int, rank: int | None, rng: Random) -> list[CardSet]:
    """A split of the pack in which some side's best of a suit has this rank, or it has none."""
    piles, places = [0] * sides, range(len(BEST_FIRST))
    wanted = len(BEST_FIRST) if rank is None else BEST_FIRST.index(rank)
    for number, suit in enumerate(rng.sample(SUITS, len(SUITS))):
        # Where in the suit each side's cards start. One has the seven.
        starts = [0, *rng.sample(places[1:], sides - 1)]
        if number == 0 and wanted not in starts:
            starts[-1] = wanted
        rng.shuffle(starts)
        for place in places:
            started = [side for side, start in enumerate(starts) if start <= place]
            owner = starts.index(place) if place in starts else rng.choice(started)
            piles[owner] |= ALONE[card_of(BEST_FIRST[place], suit)]
    return piles


def _down_to_the_best(piles: Sequence[CardSet]) -> CardSet:
    """The cards that must go where they are, for every pile to keep its best of each suit."""
    bests = ((best_of_suit(pile & OF_SUIT[suit]), suit) for pile in piles for suit in SUITS)
    return union_of(
        cards_above(best, suit, STANDARD) | (0 if best is None else ALONE[best])
        for best, suit in bests
    )


def _progress(pile: CardSet, spoken_for: CardSet, play: tuple[Card, CardSet]) -> tuple[bool, int]:
    """Above all a play takes nothing of another side's. Then it moves cards that are spoken for."""
    card, takes = play
    moved = (takes | ALONE[card]) & spoken_for
    if not takes:
        return True, moved.bit_count()
    return not moved & ~pile, 2 * moved.bit_count()
