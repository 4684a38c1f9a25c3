"""The splits where some cards may be in any pile: exact for two sides, and never wrong for more.

With more than two, each side is held against all the others put together. That may leave open a
point that is certain, or let through facts that cannot be.
"""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from scopa_cli.engine.bounds import spanning
from scopa_cli.engine.cards import PACK, union_of
from scopa_cli.engine.categories import Category, groups_of
from scopa_cli.engine.inference.outcomes import outcomes_left
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Awards, Points
from scopa_cli.engine.splits.facts import Fact
from scopa_cli.engine.splits.halves import (
    Way,
    giving,
    points_in,
    shares_in,
    totals_in_reach,
    ways_to_split,
)
from scopa_cli.engine.splits.limits import (
    CARDS_A_SCOPA,
    Limits,
    Numbers,
    figures_among,
    highest_beside,
    limits_of_point,
)
from scopa_cli.engine.splits.outcomes import Outcome, Outcomes
from scopa_cli.engine.splits.splits import Splits

# A side's points, and then those of all the others put together, when it beats them.
_BEATS_THE_REST = (1, 0)


def splits_of(sides: int, rules: Rules, facts: Iterable[Fact] = ()) -> Splits:
    return _splits_of(sides, rules.for_piles(), tuple(facts))


@lru_cache(maxsize=256)
def _splits_of(sides: int, rules: Rules, facts: tuple[Fact, ...]) -> Splits:
    return (_TwoSides if sides == 2 else _MoreSides)(sides, rules, facts)


class _AgainstTheRest(Splits):
    """Splits that are found by holding a side against all the others put together."""

    def by_only(self, facts: Iterable[Fact]) -> Splits:
        return _splits_of(self.sides, self.rules, tuple(facts))

    def totals(self, side: int) -> frozenset[int | None]:
        return totals_in_reach(*self.against_the_rest(side), self._of_primiera)

    def _ways_of(self, side: int) -> list[Way]:
        ways = ways_to_split(*self.against_the_rest(side), self._of_primiera)
        for name, outcomes in self._went:
            category = self._categories[name]
            met = points_in(ways, category)
            fitting = [points for points in met if self._can_be(category, side, points, outcomes)]
            ways = ways if fitting == met else giving(ways, category, fitting)
        return ways

    @abstractmethod
    def _can_be(
        self, category: Category, side: int, points: Points, outcomes: Collection[Points]
    ) -> bool:
        """Whether these points of a side against the rest go with any of these outcomes."""


class _TwoSides(_AgainstTheRest):
    """The first side's pile decides the other's, so everything is exact."""

    def outcomes_of(self, category: str) -> list[Points]:
        return sorted(points_in(self._ways, self._categories[category]), reverse=True)

    def shares(self, side: int, category: str) -> list[int]:
        contested = self._categories[category]
        first, whole = shares_in(self._ways, contested), contested.cards.bit_count()
        return [whole - share for share in reversed(first)] if side else first

    @cached_property
    def outcomes(self) -> Outcomes:
        found: list[tuple[Awards, list[Way]]] = [({}, self._ways)]
        for name, category in self._categories.items():
            if len(certain := self.by_category[name]) == 1:
                found = [(awards | {name: certain[0]}, ways) for awards, ways in found]
                continue
            found = [
                (awards | {name: points}, giving(ways, category, [points]))
                for awards, ways in found
                for points in points_in(ways, category)
            ]
        together = [
            Outcome(awards, (most // CARDS_A_SCOPA, (len(PACK) - least) // CARDS_A_SCOPA))
            for awards, ways in found
            for least, most in _runs(union_of(way.sizes for way in ways))
        ]
        return Outcomes(together, {})

    @cached_property
    def _ways(self) -> list[Way]:
        return self._ways_of(0)

    def _can_be(
        self, category: Category, side: int, points: Points, outcomes: Collection[Points]
    ) -> bool:
        return points in outcomes


class _MoreSides(_AgainstTheRest):
    def outcomes_of(self, category: str) -> list[Points]:
        if not all(self._ways):
            return []
        contested = self._categories[category]
        outcomes = self._as_they_went(category, self._by_measures(contested))
        for side, ways in enumerate(self._ways):
            met = points_in(ways, contested)
            # Unless it must beat the rest, a side's own points say nothing of a contest.
            if not contested.can_be_tied or met == [_BEATS_THE_REST]:
                outcomes = [
                    outcome
                    for outcome in outcomes
                    if any(self._can_be(contested, side, points, [outcome]) for points in met)
                ]
        return outcomes

    def shares(self, side: int, category: str) -> list[int]:
        return shares_in(self._ways[side], self._categories[category])

    def totals(self, side: int) -> frozenset[int | None]:
        """A rival's total may need a card that the rest has anyway, so each is held apart too."""
        totals, piles = super().totals(side), self._without_others_cards
        rivals = (p for other, p in enumerate(piles) if other != side and not p.has_any_primiera)
        most = min(
            (highest_beside(piles[side], p, self._of_primiera) for p in rivals), default=None
        )
        return totals if most is None else frozenset(t for t in totals if (t or 0) <= most)

    @cached_property
    def _ways(self) -> list[list[Way]]:
        return list(map(self._ways_of, range(self.sides)))

    @cached_property
    def _limits(self) -> list[Limits]:
        """Against the rest, who had most of something shows only in how much each can have."""
        limits = super()._limits
        for went in self._went:
            limits = [
                own.and_also(limits_of_point(went, side, self.rules))
                for side, own in enumerate(limits)
            ]
        return limits

    @cached_property
    def _without_others_cards(self) -> list[Limits]:
        held = union_of(pile.holds for pile in self._limits)
        return [pile._replace(lacks=pile.lacks | held & ~pile.holds) for pile in self._limits]

    def _can_be(
        self, category: Category, side: int, points: Points, outcomes: Collection[Points]
    ) -> bool:
        if not category.can_be_tied:
            return any(outcome[side] == points[0] for outcome in outcomes)
        # A side that beats the others put together beats each of them.
        return points != _BEATS_THE_REST or any(o[side] == sum(o) == 1 for o in outcomes)

    def _by_measures(self, category: Category) -> list[Points]:
        """The outcomes that are left by what each side can have in this one category."""
        sides = range(self.sides)
        if category.contest == "most":
            shares = [spanning(self.shares(side, category.name)) for side in sides]
            return category.outcomes_of_shares(shares)
        if category.has_totals:
            reach = tuple(map(self.totals, sides))
            groups = _possible_leaders(reach) if all(reach) else ()
            return category.outcomes_of_leaders(groups, self.sides)
        if category.contest == "ranks":
            return outcomes_left([own.holds for own in self._limits], self.rules)[category.name]
        return category.outcomes(self.sides)


def _runs(numbers: Numbers) -> Iterator[tuple[int, int]]:
    """The first and the last of each unbroken run."""
    firsts, lasts = numbers & ~(numbers << 1), numbers & ~(numbers >> 1)
    return zip(figures_among(firsts), figures_among(lasts), strict=True)


@lru_cache(maxsize=256)
def _possible_leaders(reach: Sequence[frozenset[int | None]]) -> list[tuple[int, ...]]:
    """Each group that can have the best total, given those that each side can have."""
    competing = [{total for total in totals if total is not None} for totals in reach]
    lowest = [-1 if None in totals else min(competing[side]) for side, totals in enumerate(reach)]

    def can_lead(group: tuple[int, ...]) -> bool:
        shared = set.intersection(*(competing[side] for side in group))
        others = (total for side, total in enumerate(lowest) if side not in group)
        return max(shared, default=-1) > max(others, default=-1)

    able = [side for side, totals in enumerate(competing) if max(totals, default=-1) >= max(lowest)]
    nobody = [()] if all(None in totals for totals in reach) else []
    return [*filter(can_lead, groups_of(able)), *nobody]
