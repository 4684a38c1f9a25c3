"""What the thirty cards that are not denari can give two piles.

They matter only to the primiera and to the number of cards. So they are taken a suit at a time, or
where sevens are counted a rank at a time, keeping only the first pile's sizes beside each result.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.cards import DENARI, OF_VALUE, SUITS, WHOLE_PACK, CardSet, as_denari
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import best_of_suit, count_ranks
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import leaders_of
from scopa_cli.engine.splits.denari import (
    COINS,
    Hands,
    hands_by,
    hands_by_both,
    hands_by_size,
    hands_with,
)
from scopa_cli.engine.splits.limits import (
    Numbers,
    figures_among,
    numbers_of,
    sums_of,
    totals_by_sum,
    worth,
)

OTHER_SUITS = WHOLE_PACK & ~COINS
_LEVEL = (0, 1)

# What one suit gives the primiera: each pile's worth, or the first pile's cards of each rank.
SuitPart: TypeAlias = tuple[int, ...]
# The piles that have the best primiera.
Leaders: TypeAlias = tuple[int, ...]


class Placed(NamedTuple):
    """The cards that must be in the first pile, and those that must be in the second."""

    first: CardSet
    second: CardSet

    def among(self, cards: CardSet) -> "Placed":
        return Placed(self.first & cards, self.second & cards)

    def shares_of(self, cards: CardSet) -> range:
        """How many of these cards the first pile can have."""
        return range((cards & self.first).bit_count(), (cards & ~self.second).bit_count() + 1)


class ByTotals(NamedTuple):
    """The first pile's sizes in the other suits, by who leads and by its own total."""

    by_leaders: dict[Leaders, Numbers]
    by_total: dict[int | None, Numbers]


@lru_cache(maxsize=16)
def hands_by_part(rules: Rules) -> dict[SuitPart, Hands]:
    """The hands of denari, by what they give the primiera. Any other suit gives the same."""
    primiera = primiera_of(rules)
    if primiera.has_totals:
        return {**hands_by_both(lambda hand: worth(best_of_suit(hand), rules))}
    return hands_by(lambda hand: count_ranks(hand, primiera.ranks))


@lru_cache(maxsize=1024)
def by_totals(
    denari: SuitPart, others: Placed, first: Numbers, second: Numbers, rules: Rules
) -> ByTotals:
    """What these denari can lead to, where `first` and `second` are the piles' possible sums."""
    found = ByTotals(defaultdict(int), defaultdict(int))
    own, rival = _fitting(first, denari[0], rules), _fitting(second, denari[1], rules)
    for summed, beside in _sums(others, rules).items():
        if summed in own:
            total, by_leaders, any_size = own[summed], found.by_leaders, 0
            for other in beside.keys() & rival.keys():
                by_leaders[_leaders(total, rival[other])] |= beside[other]
                any_size |= beside[other]
            found.by_total[total] |= any_size
    return found


@lru_cache(maxsize=2048)
def by_ranks(
    denari: SuitPart, ranks: tuple[int, ...], placed: Placed, cards: CardSet = OTHER_SUITS
) -> dict[Leaders, Numbers]:
    """Who can lead on these ranks, with how many of `cards` the first pile then has."""
    if not ranks:
        return {_LEVEL: numbers_of(placed.shares_of(cards))}
    of_rank = cards & OF_VALUE[ranks[0]]
    if_level = by_ranks(denari[1:], ranks[1:], placed, cards & ~of_rank)
    found: dict[Leaders, Numbers] = defaultdict(int)
    for share, (later, sizes) in product(placed.shares_of(of_rank), if_level.items()):
        leaders = _leaders(denari[0] + share, len(SUITS) - denari[0] - share)
        found[later if leaders == _LEVEL else leaders] |= sizes << share
    return found


@lru_cache(maxsize=64)
def _sums(placed: Placed, rules: Rules) -> dict[int, dict[int, Numbers]]:
    """By the first pile's sum in the other suits, and then the second's, the first's sizes."""
    sums = {0: {0: numbers_of([0])}}
    for suit in SUITS[DENARI + 1 :]:
        hands = hands_with(as_denari(placed.first, suit), as_denari(placed.second, suit))
        longer: dict[int, dict[int, Numbers]] = defaultdict(lambda: defaultdict(int))
        for (first, beside), (part, counts) in product(sums.items(), _parts(hands, rules)):
            into = longer[first + part[0]]
            for second, sizes in beside.items():
                into[second + part[1]] |= sums_of(counts, sizes)
        sums = longer
    return sums


@lru_cache(maxsize=512)
def _parts(hands: Hands, rules: Rules) -> list[tuple[SuitPart, Numbers]]:
    """What some hands of one suit can give the primiera, with their sizes."""
    return [
        (part, numbers_of(size for size, so_large in hands_by_size().items() if some & so_large))
        for part, giving_it in hands_by_part(rules).items()
        if (some := hands & giving_it)
    ]


@lru_cache(maxsize=1024)
def _fitting(sums: Numbers, denari: int, rules: Rules) -> dict[int, int | None]:
    """What the other suits can add up to beside these denari, with the total that each makes."""
    totals = totals_by_sum(rules)
    return {summed: totals[summed + denari] for summed in figures_among(sums >> denari)}


@lru_cache(maxsize=8192)
def _leaders(first: int | None, second: int | None) -> Leaders:
    return tuple(leaders_of((first, second)))
