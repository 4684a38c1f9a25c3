"""Which primiera totals two sides can have at once, since they share one pack.

No pile is listed. The suits are taken one at a time, keeping only the pairs of sums that can be
reached so far. A set of sums is a number, in which bit n stands for the sum n.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from scopa_cli.engine.cards import (
    DENARI,
    OF_SUIT,
    SETTEBELLO,
    SUITS,
    Card,
    CardSet,
    cards_in,
    set_of,
    value_of,
)
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.primiera import best_cards, primiera_value, voids_lose
from scopa_cli.engine.rules import Rules

# A missing suit adds this to a side's sum, which is more than any total, so that sums stay sums.
_VOID = 100


def total_pairs(
    one: Counts, other: Counts, alone: bool, rules: Rules
) -> Iterator[tuple[int | None, int | None]]:
    """Each pair of totals that fits both counts. `alone` says that there is no third side."""
    for mine, theirs in _fitting_sums(one, other, alone, rules):
        for summed in range(theirs.bit_length()):
            if theirs >> summed & 1:
                yield _total(mine, rules), _total(summed, rules)


def can_coexist(one: Counts, other: Counts, alone: bool, rules: Rules) -> bool:
    return any(_fitting_sums(one, other, alone, rules))


def best_card_choices(one: Counts, others: Sequence[Counts]) -> list[CardSet] | None:
    """For each suit, the cards that can be this side's best, whatever is best in the other suits.

    None where the suits hang together, as they do beside a total.
    """
    alone = len(others) == 1
    if any(other.primiera is not None or (alone and other.lacks_suit) for other in others):
        return None

    def fits(card: Card, suit: int) -> bool:
        beside = (_options(other)[suit] for other in others)
        return all(any(_can_share(card, theirs, alone) for theirs in some) for some in beside)

    return [
        set_of(card for card in _options(one)[suit] if card is not None and fits(card, suit))
        for suit in SUITS
    ]


@lru_cache(maxsize=1024)
def totals_beside(one: Counts, other: Counts, rules: Rules) -> frozenset[int | None]:
    """The totals that one of three or more sides can have."""
    return frozenset(_total(mine, rules) for mine, _ in _fitting_sums(one, other, False, rules))


def _fitting_sums(
    one: Counts, other: Counts, alone: bool, rules: Rules
) -> Iterator[tuple[int, int]]:
    """Each sum that the one side can have, with the set of those that the other can beside it."""
    fit_one, fit_other = _sums_that_fit(one, rules), _sums_that_fit(other, rules)
    # Only the scale matters to the sums, so they are kept when any other rule changes.
    scale = Rules(primiera=rules.primiera)
    for mine, theirs in _sums(_options(one), _options(other), alone, scale).items():
        if fit_one >> mine & 1 and theirs & fit_other:
            yield mine, theirs & fit_other


_Options: TypeAlias = tuple[tuple[Card | None, ...], ...]


@lru_cache(maxsize=256)
def _options(counts: Counts) -> _Options:
    """What each suit's best card can be. None is having no card of that suit."""
    best = None if counts.all_best is None else best_cards(counts.all_best)
    options = [[best[suit]] if best else [*cards_in(OF_SUIT[suit]), None] for suit in SUITS]
    options[DENARI] = [card for card in options[DENARI] if _can_be_best_denaro(card, counts)]
    return tuple(map(tuple, options))


def _can_be_best_denaro(card: Card | None, counts: Counts) -> bool:
    if counts.settebello is not None and counts.settebello != (card == SETTEBELLO):
        return False
    return counts.coins is None or (counts.coins == 0) == (card is None)


@lru_cache(maxsize=256)
def _sums(one: _Options, other: _Options, alone: bool, rules: Rules) -> dict[int, int]:
    """For each sum of one side, the set of sums that the other can have beside it."""

    def worth(card: Card | None) -> int:
        return _VOID if card is None else primiera_value(card, rules)

    sums = {0: 1}
    for suit in SUITS:
        shared = (pair for pair in product(one[suit], other[suit]) if _can_share(*pair, alone))
        steps = {(worth(mine), worth(theirs)) for mine, theirs in shared}
        longer: dict[int, int] = {}
        for (so_far, beside), (mine, theirs) in product(sums.items(), steps):
            longer[so_far + mine] = longer.get(so_far + mine, 0) | beside << theirs
        sums = longer
    return sums


def _can_share(mine: Card | None, theirs: Card | None, alone: bool) -> bool:
    if mine is not None and mine == theirs:
        return False
    # Between two sides, one of them has the suit's seven.
    return not alone or any(card is not None and value_of(card) == 7 for card in (mine, theirs))


def _sums_that_fit(counts: Counts, rules: Rules) -> int:
    """The set of sums that agree with the side's total, and with its lacking a suit."""
    every = range(_VOID if counts.lacks_suit else 0, _VOID * len(SUITS) + 1)
    if counts.primiera is None:
        return (1 << every.stop) - (1 << every.start)
    candidates = every[counts.primiera :: _VOID]
    return sum(1 << summed for summed in candidates if _total(summed, rules) == counts.primiera)


def _total(summed: int, rules: Rules) -> int | None:
    return None if summed >= _VOID and voids_lose(rules) else summed % _VOID
