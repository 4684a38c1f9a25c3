"""Primiera: the best card of each suit, on its own scale of values."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from scopa_cli.engine.cards import (
    OF_SUIT,
    OF_VALUE,
    Card,
    CardSet,
    cards_in,
    set_of,
    value_of,
)
from scopa_cli.engine.rules import Rules

# What a card is worth, by its capture value.
PrimieraScale: TypeAlias = Mapping[int, int]

BEST_FIRST = (7, 6, 1, 5, 4, 3, 2, 10, 9, 8)
# The rules that add up no totals, and the ranks that they count instead, in order.
RANKS_COUNTED = {
    "most-sevens": BEST_FIRST[:7],
    "sevens-sixes": BEST_FIRST[:2],
    "sevens": BEST_FIRST[:1],
}

_PIPS = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12}
_STANDARD = _PIPS | {10: 10, 9: 10, 8: 10}
_SCALES = {
    "standard": _STANDARD,
    "graded-courts": _PIPS | {10: 10, 9: 9, 8: 8},
    "zero-courts": _PIPS | {10: 0, 9: 0, 8: 0},
}


def scale_of(rules: Rules) -> PrimieraScale | None:
    """None where the rules add up no totals."""
    return _SCALES.get(rules.primiera)


def is_played_somewhere(scale: PrimieraScale) -> bool:
    return scale in _SCALES.values()


def primiera_value(card: Card, rules: Rules) -> int:
    return _SCALES.get(rules.primiera, _STANDARD)[value_of(card)]


def best_cards(pile: CardSet) -> list[Card | None]:
    """The best card of each suit; None for a suit that the pile lacks."""
    return [best_of_suit(pile & suit) for suit in OF_SUIT]


def only_the_best(pile: CardSet) -> CardSet:
    return set_of(card for card in best_cards(pile) if card is not None)


@lru_cache(maxsize=4096)
def best_of_suit(cards: CardSet) -> Card | None:
    """The best of some cards of one suit."""
    return cards_in(cards & OF_VALUE[_best_value(cards)])[0] if cards else None


def cards_above(best: Card | None, suit: int, rules: Rules) -> CardSet:
    """The cards that a side cannot hold if this is its best of the suit, or if it shows none."""
    if best is None and voids_lose(rules):
        return OF_SUIT[suit]
    least = 0 if best is None else primiera_value(best, rules)
    return set_of(card for card in cards_in(OF_SUIT[suit]) if primiera_value(card, rules) > least)


def primiera_total(pile: CardSet, rules: Rules) -> int | None:
    """A pile's primiera; None where it cannot compete, or the rules compare no totals."""
    if rules.primiera not in _SCALES:
        return None
    total, scale = 0, _SCALES[rules.primiera]
    for suit in OF_SUIT:
        if pile & suit:
            total += scale[_best_value(pile & suit)]
        elif rules.missing_suit == "loses":
            return None
    return total


def total_on(scale: PrimieraScale, pile: CardSet, rules: Rules) -> int | None:
    """A pile's primiera if the cards were worth this, in whatever order that puts them."""
    if primiera_total(pile, rules) is None:
        return None
    suits = filter(None, (_values_in(pile & suit) for suit in OF_SUIT))
    return sum([max(map(scale.__getitem__, values)) for values in suits])


def voids_lose(rules: Rules) -> bool:
    """Whether a side that lacks a suit is out of the primiera."""
    return rules.missing_suit == "loses" and rules.primiera in _SCALES


def plain_total(pile: CardSet, rules: Rules) -> int | None:
    """The total of whatever suits the pile has."""
    return primiera_total(pile, rules._replace(missing_suit="zero"))


def count_ranks(pile: CardSet, ranks: Sequence[int]) -> tuple[int, ...]:
    return tuple([(pile & OF_VALUE[rank]).bit_count() for rank in ranks])


@lru_cache(maxsize=4096)
def _values_in(cards: CardSet) -> tuple[int, ...]:
    return tuple(map(value_of, cards_in(cards)))


@lru_cache(maxsize=4096)
def _best_value(cards: CardSet) -> int:
    return next(value for value in BEST_FIRST if cards & OF_VALUE[value])
