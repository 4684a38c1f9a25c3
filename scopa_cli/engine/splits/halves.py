"""Every way to split the pack between two piles, without listing any pile.

Denari matter to every category, so all 1,024 hands of them are kept. The other suits are merged.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from scopa_cli.engine.cards import PACK, union_of
from scopa_cli.engine.categories import Category, primiera_of
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.engine.splits.denari import (
    COINS,
    Hands,
    hands_by_points,
    hands_by_size,
    hands_with,
    is_of_denari,
)
from scopa_cli.engine.splits.limits import Limits, Numbers, figures_among, numbers_of
from scopa_cli.engine.splits.other_suits import (
    OTHER_SUITS,
    Leaders,
    Placed,
    SuitPart,
    by_ranks,
    by_totals,
    hands_by_part,
)


class Way(NamedTuple):
    """The first pile can have any of these `hands` of denari with any of these `sizes`, and then
    these are the `leaders` of the primiera."""

    hands: Hands
    sizes: Numbers
    leaders: Leaders


@lru_cache(maxsize=512)
def ways_to_split(first: Limits, second: Limits, rules: Rules) -> list[Way]:
    """Of the `rules`, only those of the primiera matter."""
    primiera, others = primiera_of(rules), _placed(first, second).among(OTHER_SUITS)
    allowed = _shares(first.sizes, second.sizes, len(PACK))
    found: dict[tuple[Numbers, Leaders], Hands] = defaultdict(int)
    for part, by_count in _denari(first, second, rules):
        if primiera.has_totals:
            by_leaders = by_totals(part, others, first.sums, second.sums, rules).by_leaders
        else:
            by_leaders = by_ranks(part, primiera.ranks, others)
        for leaders, beside in by_leaders.items():
            for count, hands in by_count:
                if sizes := beside << count & allowed:
                    found[sizes, leaders] |= hands
    return [Way(hands, sizes, leaders) for (sizes, leaders), hands in found.items()]


@lru_cache(maxsize=512)
def totals_in_reach(first: Limits, second: Limits, rules: Rules) -> frozenset[int | None]:
    """The primiera totals that the first pile can have."""
    others, found = _placed(first, second).among(OTHER_SUITS), set[int | None]()
    allowed = _shares(first.sizes, second.sizes, len(PACK))
    for part, by_count in _denari(first, second, rules):
        # The sizes in the other suits that bring some number of denari to one that is allowed.
        wanted = union_of(allowed >> count for count, _ in by_count)
        by_total = by_totals(part, others, first.sums, second.sums, rules).by_total
        found |= {total for total, beside in by_total.items() if beside & wanted}
    return frozenset(found)


def points_in(ways: Sequence[Way], category: Category) -> list[Points]:
    """How a category can go between the two piles."""
    if is_of_denari(category):
        hands = union_of([way.hands for way in ways])
        return [points for points, some in hands_by_points(category).items() if some & hands]
    if category.is_shared_out:
        sizes = union_of([way.sizes for way in ways])
        return [points for points, some in _sizes_by_points(category).items() if some & sizes]
    return category.outcomes_of_leaders({way.leaders for way in ways}, 2)


def giving(ways: Sequence[Way], category: Category, outcomes: Collection[Points]) -> list[Way]:
    """What is left of these ways if a category went in one of some others."""
    if is_of_denari(category):
        kept = union_of(hands_by_points(category)[points] for points in outcomes)
        return [Way(hands & kept, sizes, lead) for hands, sizes, lead in ways if hands & kept]
    if category.is_shared_out:
        kept = union_of(_sizes_by_points(category)[points] for points in outcomes)
        return [Way(hands, sizes & kept, lead) for hands, sizes, lead in ways if sizes & kept]
    return [way for way in ways if category.points_for(way.leaders, 2) in outcomes]


def shares_in(ways: Sequence[Way], category: Category) -> list[int]:
    """How many of a category's cards the first pile can have, in order."""
    if category.contest == "card":
        return sorted(points[0] for points in points_in(ways, category))
    if is_of_denari(category):
        hands = union_of([way.hands for way in ways])
        return sorted(count for count, some in hands_by_size().items() if some & hands)
    return figures_among(union_of([way.sizes for way in ways]))


def _placed(first: Limits, second: Limits) -> Placed:
    return Placed(first.holds | second.lacks, second.holds | first.lacks)


def _denari(
    first: Limits, second: Limits, rules: Rules
) -> Iterator[tuple[SuitPart, list[tuple[int, Hands]]]]:
    """The first pile's hands of denari, by what they give the primiera and then by their size."""
    placed, counts = _placed(first, second), _shares(first.coins, second.coins, COINS.bit_count())
    hands = 0 if placed.first & placed.second else hands_with(*placed.among(COINS))
    sized = [(n, hands & some) for n, some in hands_by_size().items() if counts >> n & 1]
    for part, giving_it in hands_by_part(rules).items():
        if giving_it & hands and (found := [(n, s & giving_it) for n, s in sized if s & giving_it]):
            yield part, found


@lru_cache(maxsize=256)
def _shares(first: Numbers, second: Numbers, whole: int) -> Numbers:
    """The first pile's shares of so many cards that leave the second one of its own."""
    return first & numbers_of(whole - share for share in figures_among(second) if share <= whole)


@lru_cache(maxsize=64)
def _sizes_by_points(cards: Category) -> dict[Points, Numbers]:
    found: dict[Points, Numbers] = defaultdict(int)
    for size in range(len(PACK) + 1):
        found[cards.points((size, len(PACK) - size))] |= 1 << size
    return dict(found)
