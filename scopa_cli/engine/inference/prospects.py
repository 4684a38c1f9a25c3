"""How likely each of two sides is to hold its lead, given the cards that are still out.

These are estimates for advice, and never enter a verdict.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import copysign, erf, sqrt
from typing import TypeAlias

from scopa_cli.engine.cards import (
    ALONE,
    DENARI,
    OF_SUIT,
    SUITS,
    WHOLE_PACK,
    CardSet,
    card_of,
    cards_in,
    holds,
)
from scopa_cli.engine.categories import Category, categories_of, napola_points
from scopa_cli.engine.primiera import BEST_FIRST, count_ranks, primiera_value
from scopa_cli.engine.rules import Rules

# The first side's expected points in a category, less the second's.
Prospect: TypeAlias = Callable[[CardSet, CardSet], float]

# Cards change hands several at a time, so a count swings more than a coin tossed for each would.
_SWING_OF_CARDS, _SWING_OF_A_SUIT = 2.6, 1.2
# What a lead in one rank is worth beside a lead in the rank before it.
_NEXT_RANK = 0.35


def prospects_of(rules: Rules) -> dict[str, Prospect]:
    return {name: _prospect(category, rules) for name, category in categories_of(rules).items()}


def _prospect(category: Category, rules: Rules) -> Prospect:
    match category.contest:
        case "totals":
            return _by_totals(rules)
        case "ranks":
            return partial(_by_ranks, category.ranks[:3])
        case "run":
            return lambda mine, theirs: _run(mine, theirs) - _run(theirs, mine)
    cards, size = category.cards, category.cards.bit_count()
    swing = _SWING_OF_CARDS if cards == WHOLE_PACK else _SWING_OF_A_SUIT
    shares = range(size + 1)
    edges = [[_edge(a - b, swing * (size - a - b)) for b in shares] for a in shares]
    return lambda mine, theirs: edges[(mine & cards).bit_count()][(theirs & cards).bit_count()]


def _edge(lead: float, variance: float) -> float:
    """The chance of ending ahead, less that of ending behind."""
    if variance > 0:
        return erf(lead / sqrt(2 * variance))
    return copysign(1, lead) if lead else 0


def _by_totals(rules: Rules) -> Prospect:
    @lru_cache(maxsize=1 << 15)
    def suit_lead(mine: CardSet, theirs: CardSet, suit: int) -> tuple[float, float]:
        own, spread = _best_of_suit(mine, theirs, suit, rules)
        other, other_spread = _best_of_suit(theirs, mine, suit, rules)
        # One side's gain is the other's loss.
        return own - other, (spread + other_spread) ** 2

    def prospect(mine: CardSet, theirs: CardSet) -> float:
        lead = variance = 0.0
        for suit, cards in enumerate(OF_SUIT):
            more, swing = suit_lead(mine & cards, theirs & cards, suit)
            lead, variance = lead + more, variance + swing
        return _edge(lead, variance)

    return prospect


def _best_of_suit(mine: CardSet, theirs: CardSet, suit: int, rules: Rules) -> tuple[float, float]:
    """The mean and the deviation of a side's best card, if each card still out is a toss-up."""
    mean = square = 0.0
    chance = 1.0
    for card in (card_of(value, suit) for value in BEST_FIRST):
        share = chance * (1 if holds(mine, card) else 0 if holds(theirs, card) else 0.5)
        worth = primiera_value(card, rules)
        mean, square, chance = mean + share * worth, square + share * worth**2, chance - share
    return mean, sqrt(max(square - mean**2, 0))


def _by_ranks(ranks: Sequence[int], mine: CardSet, theirs: CardSet) -> float:
    lead = variance = 0.0
    for order, (a, b) in enumerate(
        zip(count_ranks(mine, ranks), count_ranks(theirs, ranks), strict=True)
    ):
        weight = _NEXT_RANK**order
        lead, variance = lead + weight * (a - b), variance + weight**2 * (len(SUITS) - a - b)
    return _edge(lead, variance)


def _run(mine: CardSet, theirs: CardSet) -> float:
    return _run_of_denari(mine & OF_SUIT[DENARI], theirs & OF_SUIT[DENARI])


@lru_cache(maxsize=1 << 12)
def _run_of_denari(mine: CardSet, theirs: CardSet) -> float:
    expected, chance, run = 0.0, 1.0, 0
    for card in cards_in(OF_SUIT[DENARI]):
        chance *= 1 if holds(mine, card) else 0 if holds(theirs, card) else 0.5
        expected += chance * (napola_points(run | ALONE[card]) - napola_points(run))
        run |= ALONE[card]
    return expected
