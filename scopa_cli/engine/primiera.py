"""Primiera: the best card of each suit, on its own scale of values."""

from collections.abc import Sequence

from scopa_cli.engine.cards import (
    OF_SUIT,
    OF_VALUE,
    SUITS,
    Card,
    CardSet,
    card_of,
    value_of,
)
from scopa_cli.engine.rules import Rules
from scopa_cli.memo import remembered

BEST_FIRST = (7, 6, 1, 5, 4, 3, 2, 10, 9, 8)
PIPS_BEST_FIRST = BEST_FIRST[:7]

_PIPS = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12}
_STANDARD = _PIPS | {10: 10, 9: 10, 8: 10}
_SCALES = {
    "standard": _STANDARD,
    "graded-courts": _PIPS | {10: 10, 9: 9, 8: 8},
    "zero-courts": _PIPS | {10: 0, 9: 0, 8: 0},
    "most-sevens": _STANDARD,
}


def primiera_value(card: Card, rules: Rules) -> int:
    return _SCALES[rules.primiera][value_of(card)]


def best_cards(pile: CardSet) -> list[Card | None]:
    """The best card of each suit; None for a suit that the pile lacks."""
    return [
        card_of(_best_value(cards), suit) if (cards := pile & OF_SUIT[suit]) else None
        for suit in SUITS
    ]


def primiera_total(pile: CardSet, rules: Rules) -> int | None:
    """None where the pile cannot compete, or the rules compare no totals."""
    if rules.primiera == "most-sevens":
        return None
    total, scale = 0, _SCALES[rules.primiera]
    for suit in OF_SUIT:
        if pile & suit:
            total += scale[_best_value(pile & suit)]
        elif rules.missing_suit == "loses":
            return None
    return total


def sevens_count(pile: CardSet) -> tuple[int, ...]:
    """How many sevens, sixes, aces... the pile has, as `most-sevens` compares them."""
    return tuple((pile & OF_VALUE[value]).bit_count() for value in PIPS_BEST_FIRST)


def primiera_strengths(
    piles: Sequence[CardSet], rules: Rules
) -> Sequence[int | tuple[int, ...] | None]:
    """What is compared to give the point."""
    if rules.primiera == "most-sevens":
        return [sevens_count(pile) for pile in piles]
    return [primiera_total(pile, rules) for pile in piles]


@remembered
def _best_value(cards: CardSet) -> int:
    return next(value for value in BEST_FIRST if cards & OF_VALUE[value])
