"""What a player could see at a play, and the risks that follow from that alone."""

from functools import cache
from math import comb
from typing import NamedTuple

from scopa_cli.analysis.review.options import EngineCache, Option
from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import cards_left


class Sight(NamedTuple):
    """All that a player knows when it is their turn.

    `number` counts the deal's plays from 1. `piles` are the player's side's and then all the
    others'. `capturer` is 0 if that side captured last, 1 if another did, and None if none has.
    """

    number: int
    players: int
    table: CardSet
    hand: CardSet
    piles: tuple[CardSet, CardSet]
    capturer: int | None

    @property
    def unseen(self) -> CardSet:
        return cards_left([self.table, self.hand, *self.piles])

    def next_hand_size(self, rules: Rules) -> int:
        if self.number == rules.plays_per_deal:
            return 0
        return rules.hand_size - self.number // self.players % rules.hand_size


class Risks(NamedTuple):
    """The chances that the next player can make a scopa, and can take the settebello."""

    sweep: float
    settebello: float


def risks_of(option: Option, sight: Sight, engine: EngineCache) -> Risks:
    rules, unseen = engine.rules, sight.unseen
    sweepers = engine.sweepers(option.table, sight.number + 1 == rules.plays_per_deal)
    dangers = sweepers, engine.settebello_takers(option.table)
    size = sight.next_hand_size(rules)
    return Risks(
        *(
            chance_of_holding((cards & unseen).bit_count(), unseen.bit_count(), size)
            for cards in dangers
        )
    )


@cache
def chance_of_holding(wanted: int, unseen: int, hand_size: int) -> float:
    """The chance that a hand drawn from the unseen cards has at least one of those wanted."""
    return 1 - comb(unseen - wanted, hand_size) / comb(unseen, hand_size) if wanted else 0.0
