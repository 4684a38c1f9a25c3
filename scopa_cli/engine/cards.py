"""The pack. A card is a number from 0 to 39, and a set of cards has one bit for each."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, NewType, TypeAlias

Card = NewType("Card", int)
CardSet: TypeAlias = int

SUIT_LETTERS = "dcsb"
SUITS = DENARI, COPPE, SPADE, BASTONI = range(4)
VALUES = range(1, 11)
ACE, KING = 1, 10

PACK = tuple(map(Card, range(40)))
WHOLE_PACK: CardSet = (1 << len(PACK)) - 1


class Cards(NamedTuple):
    """Some cards as somebody listed them, which a set cannot hold.

    `gaps` counts each `??`, `repeated` has the cards listed twice, and `size` counts every entry.
    `courts` are those written as a jack or a queen, on whose values tables differ.
    """

    known: CardSet = 0
    gaps: int = 0
    repeated: CardSet = 0
    size: int = 0
    courts: tuple[Card, ...] = ()

    @classmethod
    def of(cls, cards: CardSet) -> "Cards":
        return cls(cards, size=cards.bit_count())


def card_of(value: int, suit: int) -> Card:
    return Card((value - 1) * 4 + suit)


def value_of(card: Card) -> int:
    return card // 4 + 1


def suit_of(card: Card) -> int:
    return card % 4


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= 1 << card
    return found


def union_of(sets: Iterable[CardSet]) -> CardSet:
    found = 0
    for cards in sets:
        found |= cards
    return found


def cards_in(cards: CardSet) -> list[Card]:
    """The cards of a set, lowest value first."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(PACK[lowest.bit_length() - 1])
        cards ^= lowest
    return found


def subsets_of(cards: CardSet) -> Iterator[CardSet]:
    some = cards
    while some:
        yield some
        some = (some - 1) & cards
    yield 0


def as_denari(cards: CardSet, suit: int) -> CardSet:
    """The denari that have the values of this suit's cards."""
    return (cards & OF_SUIT[suit]) >> suit


def holds(cards: CardSet, card: Card) -> bool:
    return bool(cards >> card & 1)


@lru_cache(maxsize=4096)
def total_of(cards: CardSet) -> int:
    """The sum of the capture values."""
    total = 0
    while cards:
        highest = cards.bit_length() - 1
        total += highest // 4 + 1
        cards ^= 1 << highest
    return total


def name_of(card: Card) -> str:
    """The canonical spelling, such as `7d`."""
    return f"{value_of(card)}{SUIT_LETTERS[suit_of(card)]}"


def names_in(cards: CardSet) -> list[str]:
    return [name_of(card) for card in cards_in(cards)]


ALONE = [1 << card for card in PACK]
OF_VALUE = {value: set_of(card_of(value, suit) for suit in SUITS) for value in VALUES}
OF_SUIT = [set_of(card_of(value, suit) for value in VALUES) for suit in SUITS]
SETTEBELLO = card_of(7, DENARI)
RE_BELLO = card_of(KING, DENARI)
