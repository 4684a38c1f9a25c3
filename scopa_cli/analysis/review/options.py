"""The plays that a hand allows and how a deal ends, asked of the engine once and remembered."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from scopa_cli.engine.captures import capture_fault, legal_takes, sweep_scores, table_after
from scopa_cli.engine.cards import (
    ALONE,
    DENARI,
    OF_SUIT,
    OF_VALUE,
    SETTEBELLO,
    VALUES,
    Card,
    CardSet,
    card_of,
    cards_in,
    holds,
    union_of,
)
from scopa_cli.engine.categories import award_piles
from scopa_cli.engine.rules import Rules

# A faulty record can leave a table on which one card has thousands of captures.
MOST_CAPTURES = 200
# The caches count lists, and a crowded table's are long, so the options are counted too.
MOST_KEPT = 400_000


class Option(NamedTuple):
    """One way to play a card. `banked` goes to the player's pile, and `table` is what is left.

    `scope` is the points that it makes at once: 1 for a scopa, and otherwise 0.
    """

    card: Card
    takes: CardSet
    banked: CardSet
    table: CardSet
    scope: int


def option_of(table: CardSet, card: Card, takes: CardSet, rules: Rules, last_play: bool) -> Option:
    left = table_after(table, card, takes)
    is_scopa = not left and sweep_scores(card, takes, rules, last_play=last_play)
    return Option(card, takes, takes and takes | ALONE[card], left, 1 if is_scopa else 0)


class EngineCache:
    """The engine's answers for one deal. Its memory is bounded.

    Once it has had to leave some captures out, it `is_partial`, and no value is exact.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.is_partial, self._kept = False, 0
        self.options = lru_cache(1 << 16)(self._options)
        self.margin = lru_cache(1 << 16)(self._margin)
        self.sweepers = lru_cache(1 << 14)(self._sweepers)
        self.settebello_takers = lru_cache(1 << 12)(self._settebello_takers)
        self._of_card = lru_cache(1 << 16)(self._options_of_card)

    def _options(self, table: CardSet, hand: CardSet, last_play: bool) -> list[Option]:
        """Every legal play from the hand, big captures first, as those cut a search short."""
        found = [o for card in cards_in(hand) for o in self._of_card(table, card, last_play)]
        self._make_room(len(found))
        return sorted(found, key=_promise)

    def _options_of_card(self, table: CardSet, card: Card, last_play: bool) -> list[Option]:
        takes = list(islice(legal_takes(table, card, self.rules), MOST_CAPTURES))
        if len(takes) == MOST_CAPTURES:
            self.is_partial = True
        self._make_room(len(takes))
        return [option_of(table, card, some, self.rules, last_play) for some in takes]

    def _make_room(self, options: int) -> None:
        self._kept += options
        if self._kept > MOST_KEPT:
            self._kept = options
            self.options.cache_clear()
            self._of_card.cache_clear()

    def _margin(self, first: CardSet, second: CardSet) -> int:
        """The first pile's points less the second's."""
        return sum(
            mine - theirs for mine, theirs in award_piles((first, second), self.rules).values()
        )

    def _sweepers(self, table: CardSet, last_play: bool) -> CardSet:
        """The cards that would make a scopa of this table. Suits play no part in that."""

        def sweeps(card: Card) -> bool:
            is_legal = capture_fault(table, card, table, self.rules) is None
            return is_legal and sweep_scores(card, table, self.rules, last_play=last_play)

        return union_of(OF_VALUE[v] for v in VALUES if table and sweeps(card_of(v, DENARI)))

    def _settebello_takers(self, table: CardSet) -> CardSet:
        def can_take(card: Card) -> bool:
            return any(
                holds(option.takes, SETTEBELLO) for option in self._of_card(table, card, False)
            )

        lies_there = holds(table, SETTEBELLO)
        return union_of(OF_VALUE[v] for v in VALUES if lies_there and can_take(card_of(v, DENARI)))


def _promise(option: Option) -> int:
    """A key that sorts the options which win the most, at a glance, to the front."""
    prizes = option.banked & OF_SUIT[DENARI], option.banked & OF_VALUE[7]
    return -(
        8 * option.scope
        + option.banked.bit_count()
        + prizes[0].bit_count()
        + 3 * prizes[1].bit_count()
    )
