"""Which primiera totals two sides can have at once, since they share one pack."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.cards import (
    DENARI,
    OF_SUIT,
    SETTEBELLO,
    SUITS,
    Card,
    CardSet,
    cards_in,
    value_of,
)
from scopa_cli.engine.primiera import best_cards, primiera_value, voids_lose
from scopa_cli.engine.rules import Rules

# A missing suit adds this to a side's sum, which is more than any total, so that sums stay sums.
_VOID = 100


class PrimieraClaim(NamedTuple):
    """What is said of one side's primiera, and of its denari."""

    best: CardSet | None = None
    total: int | None = None
    lacks_suit: bool = False
    has_coins: bool | None = None
    settebello: int | None = None


def total_pairs(
    one: PrimieraClaim, other: PrimieraClaim, alone: bool, rules: Rules
) -> Iterator[tuple[int | None, int | None]]:
    """Each pair of totals that fits both claims. `alone` says that there is no third side."""
    for mine, theirs in _fitting_sums(one, other, alone, rules):
        for summed in range(theirs.bit_length()):
            if theirs >> summed & 1:
                yield _total(mine, rules), _total(summed, rules)


def can_coexist(one: PrimieraClaim, other: PrimieraClaim, alone: bool, rules: Rules) -> bool:
    return any(_fitting_sums(one, other, alone, rules))


@lru_cache(maxsize=1024)
def totals_beside(one: PrimieraClaim, other: PrimieraClaim, rules: Rules) -> frozenset[int | None]:
    """The totals that one of three or more sides can have."""
    return frozenset(_total(mine, rules) for mine, _ in _fitting_sums(one, other, False, rules))


def _fitting_sums(
    one: PrimieraClaim, other: PrimieraClaim, alone: bool, rules: Rules
) -> Iterator[tuple[int, int]]:
    sums, allowed = (
        _sums(_options(one), _options(other), alone, rules),
        _sums_that_fit(other, rules),
    )
    fitting = _sums_that_fit(one, rules)
    return (
        (mine, theirs & allowed)
        for mine, theirs in sums.items()
        if fitting >> mine & 1 and theirs & allowed
    )


_Options: TypeAlias = tuple[tuple[Card | None, ...], ...]


@lru_cache(maxsize=256)
def _options(claim: PrimieraClaim) -> _Options:
    """What each suit's best card can be. None is having no card of that suit."""
    best = None if claim.best is None else best_cards(claim.best)
    options = [[best[suit]] if best else [*cards_in(OF_SUIT[suit]), None] for suit in SUITS]
    options[DENARI] = [
        card
        for card in options[DENARI]
        if claim.settebello in (None, card == SETTEBELLO)
        and claim.has_coins in (None, card is not None)
    ]
    return tuple(map(tuple, options))


@lru_cache(maxsize=256)
def _sums(one: _Options, other: _Options, alone: bool, rules: Rules) -> dict[int, int]:
    """For each sum of one side, a bit for each sum that the other can have beside it."""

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


def _sums_that_fit(claim: PrimieraClaim, rules: Rules) -> int:
    """A bit for each."""
    every = range(_VOID if claim.lacks_suit else 0, _VOID * len(SUITS) + 1)
    if claim.total is None:
        return (1 << every.stop) - (1 << every.start)
    return sum(1 << s for s in every[claim.total :: _VOID] if _total(s, rules) == claim.total)


def _total(summed: int, rules: Rules) -> int | None:
    return None if summed >= _VOID and voids_lose(rules) else summed % _VOID
