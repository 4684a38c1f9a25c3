"""The 1,024 hands of denari that a pile can have. A set of hands has one bit for each."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any, TypeAlias, TypeVar

from scopa_cli.engine.cards import (
    DENARI,
    OF_SUIT,
    Card,
    CardSet,
    cards_in,
    holds,
    subsets_of,
    union_of,
)
from scopa_cli.engine.categories import Category, category_named
from scopa_cli.engine.rules import STANDARD
from scopa_cli.engine.scoring import Points

Hands: TypeAlias = int
_Key = TypeVar("_Key", bound=Hashable)

COINS = OF_SUIT[DENARI]
_HANDS = tuple(subsets_of(COINS))
ANY_HAND: Hands = (1 << len(_HANDS)) - 1


def hands_by(key: Callable[[CardSet], _Key]) -> dict[_Key, Hands]:
    found: dict[_Key, Hands] = defaultdict(int)
    for place, hand in enumerate(_HANDS):
        found[key(hand)] |= 1 << place
    return dict(found)


def hands_by_both(measure: Callable[[CardSet], Any]) -> dict[tuple[Any, Any], Hands]:
    """By the measure of the hand, and that of the denari that it leaves."""
    measures = {hand: measure(hand) for hand in _HANDS}
    return hands_by(lambda hand: (measures[hand], measures[COINS & ~hand]))


@cache
def hands_by_size() -> dict[int, Hands]:
    return hands_by(int.bit_count)


@lru_cache(maxsize=1024)
def hands_with(held: CardSet, lacked: CardSet) -> Hands:
    without_some = union_of(ANY_HAND ^ _holding(card) for card in cards_in(held & COINS))
    return ANY_HAND & ~without_some & ~union_of(map(_holding, cards_in(lacked & COINS)))


def is_of_denari(category: Category) -> bool:
    return not category.cards & ~COINS


@lru_cache(maxsize=64)
def hands_by_points(category: Category) -> dict[Points, Hands]:
    """For a category of denari: by its points between this pile and one with all the others."""
    found: dict[Points, Hands] = defaultdict(int)
    for measures, hands in _by_measures(category.name).items():
        found[category.points(measures)] |= hands
    return dict(found)


@cache
def _by_measures(category: str) -> dict[tuple[Any, Any], Hands]:
    return hands_by_both(category_named(category, STANDARD).measure)


@cache
def _holding(card: Card) -> Hands:
    return hands_by(lambda hand: holds(hand, card))[True]
