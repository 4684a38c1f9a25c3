"""The categories that piles compete for, as data. Nothing else says who scores what."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, Literal, NamedTuple, TypeAlias

from scopa_cli.engine.bounds import Bounds, BoundsBySide, sum_of
from scopa_cli.engine.cards import (
    ALONE,
    DENARI,
    OF_SUIT,
    RE_BELLO,
    SETTEBELLO,
    VALUES,
    WHOLE_PACK,
    CardSet,
    card_of,
    holds,
)
from scopa_cli.engine.primiera import RANKS_COUNTED, count_ranks, primiera_total
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Awards, Points, leaders_of, point_for, scorers_of

ContestKind: TypeAlias = Literal["most", "card", "run", "totals", "ranks", "unplayed"]
# None is a side that cannot compete. A tuple counts the cards of each rank in turn.
Measure: TypeAlias = int | tuple[int, ...] | None

SHORTEST_NAPOLA = 3


class Category(NamedTuple):
    """One of the points that piles compete for.

    `contest` is how it is won: by most of `cards`, by holding that one card, by a run of them, by
    the best primiera total, or by counting the cards of each of `ranks` in turn.
    """

    name: str
    contest: ContestKind
    measure: Callable[[CardSet], Measure]
    cards: CardSet = WHOLE_PACK
    ranks: tuple[int, ...] = ()
    ties_score: bool = False

    @property
    def is_shared_out(self) -> bool:
        """Whether the sides' measures are shares of `cards`, and so add up to their number."""
        return self.contest in ("most", "card")

    @property
    def has_totals(self) -> bool:
        return self.contest == "totals"

    @property
    def can_be_tied(self) -> bool:
        return self.contest in ("most", "totals", "ranks")

    @property
    def is_countable(self) -> bool:
        """Whether it goes by one figure that each side can count in its own pile."""
        return self.contest == "most" or self.has_totals

    def points(self, measures: Sequence[Any]) -> Points:
        return _points(self, tuple(measures))

    def points_for(self, leaders: Sequence[int], sides: int) -> Points:
        """The points when these sides have the best measure."""
        if self.ties_score:
            return _a_point_each(tuple(leaders), sides)
        return point_for(leaders[0] if len(leaders) == 1 else None, sides)

    def award(self, piles: Sequence[CardSet]) -> "Award":
        measures = tuple(map(self.measure, piles))
        return Award(self, measures, self.points(measures))

    def outcomes(self, sides: int) -> list[Points]:
        """Every way in which some deal gives out the points."""
        if self.contest == "run":
            worths = range(SHORTEST_NAPOLA, self.cards.bit_count() + 1)
            runs = (point_for(side, sides, worth) for side in range(sides) for worth in worths)
            return [*runs, point_for(None, sides)]
        if self.is_shared_out:
            return self.outcomes_of_shares([Bounds(0)] * sides)
        nobody_competes = [()] if self.has_totals else []
        return self.outcomes_of_leaders([*groups_of(range(sides)), *nobody_competes], sides)

    def outcomes_of_shares(self, shares: Sequence[Bounds]) -> list[Points]:
        """The outcomes that are left when each side's share of `cards` is within these bounds."""
        groups = _possible_leaders(tuple(shares), self.cards.bit_count())
        return self.outcomes_of_leaders(groups, len(shares))

    def shares_under(self, outcome: Points, side: int) -> list[int]:
        """How many of `cards` a side can have if the points went so."""
        sides, whole = range(len(outcome)), self.cards.bit_count()
        if not any(outcome):
            # Two sides or more were level at the top.
            return list(range(whole // 2 + 1))

        def fits(share: int) -> bool:
            shares = [Bounds(share, share) if other == side else Bounds(0) for other in sides]
            return _can_lead(scorers_of(outcome), shares, whole)

        return list(filter(fits, range(whole + 1)))

    def outcomes_of_leaders(self, groups: Iterable[Sequence[int]], sides: int) -> list[Points]:
        return list(dict.fromkeys(self.points_for(leaders, sides) for leaders in groups))


class Award(NamedTuple):
    """What each side has in a category, and the points for it."""

    category: Category
    measures: tuple[Any, ...]
    points: Points

    @property
    def leaders(self) -> list[int]:
        return leaders_of(self.measures)

    @property
    def scorers(self) -> list[int]:
        return scorers_of(self.points)

    def rank_by_rank(self) -> Iterator[tuple[int, dict[int, int]]]:
        """Each rank that had to be counted, with the counts of the sides that were still level."""
        level = list(range(len(self.measures)))
        for index, rank in enumerate(self.category.ranks):
            counts = {side: self.measures[side][index] for side in level}
            yield rank, counts
            level = [side for side in level if counts[side] == max(counts.values())]
            if len(level) == 1:
                return


@lru_cache(maxsize=256)
def categories_of(rules: Rules) -> Mapping[str, Category]:
    """The categories in force by name, other than scope, in the order of counting."""
    found = [
        _by_count("cards", "most", WHOLE_PACK),
        _by_count("coins", "most", OF_SUIT[DENARI]),
        _by_count("settebello", "card", ALONE[SETTEBELLO]),
        _primiera(rules),
    ]
    if rules.napola:
        found.append(Category("napola", "run", napola_points, OF_SUIT[DENARI]))
    if rules.re_bello:
        found.append(_by_count("re_bello", "card", ALONE[RE_BELLO]))
    played = (category for category in found if category.contest != "unplayed")
    return {category.name: _with_tie_rule(category, rules) for category in played}


def primiera_of(rules: Rules) -> Category:
    return categories_of(rules).get("primiera") or _primiera(rules)


def category_named(name: str, rules: Rules) -> Category:
    """The category as it would be played, even if these rules leave it out."""
    return categories_of(rules._replace(napola=True, re_bello=True)).get(name) or primiera_of(rules)


def award_piles(piles: Sequence[CardSet], rules: Rules) -> Awards:
    """The points of every category but scope, which the piles do not show."""
    return {
        name: category.points([*map(category.measure, piles)])
        for name, category in categories_of(rules).items()
    }


@lru_cache(maxsize=64)
def most_points(rules: Rules, sides: int) -> int:
    """The most that a deal gives out, before any scopa."""
    return sum(max(map(sum, c.outcomes(sides))) for c in categories_of(rules).values())


def napola_points(pile: CardSet) -> int:
    run = next((v - 1 for v in VALUES if not holds(pile, card_of(v, DENARI))), len(VALUES))
    return run if run >= SHORTEST_NAPOLA else 0


def groups_of(sides: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Every group of one or more of these sides, the smallest first."""
    return (group for size in range(len(sides)) for group in combinations(sides, size + 1))


@lru_cache(maxsize=4096)
def _points(category: Category, measures: tuple[Any, ...]) -> Points:
    if category.contest == "run":
        return measures
    return category.points_for(leaders_of(measures), len(measures))


@lru_cache(maxsize=256)
def _a_point_each(leaders: tuple[int, ...], sides: int) -> Points:
    return tuple(int(side in leaders) for side in range(sides))


def _with_tie_rule(category: Category, rules: Rules) -> Category:
    return category._replace(ties_score=category.can_be_tied and rules.category_tie == "each")


def _by_count(name: str, contest: ContestKind, cards: CardSet) -> Category:
    return Category(name, contest, lambda pile: (pile & cards).bit_count(), cards)


def _primiera(rules: Rules) -> Category:
    if rules.primiera == "none":
        return Category("primiera", "unplayed", lambda pile: None)
    if ranks := RANKS_COUNTED.get(rules.primiera):
        return Category("primiera", "ranks", lambda pile: count_ranks(pile, ranks), ranks=ranks)
    return Category("primiera", "totals", lambda pile: primiera_total(pile, rules))


@lru_cache(maxsize=1024)
def _possible_leaders(shares: BoundsBySide, whole: int) -> list[tuple[int, ...]]:
    """Each group that can have the top share, with everyone else below it."""
    highest_least = max(share.least for share in shares)
    able = [side for side, share in enumerate(shares) if share.most >= highest_least]
    return [group for group in groups_of(able) if _can_lead(group, shares, whole)]


def _can_lead(group: Sequence[int], shares: Sequence[Bounds], whole: int) -> bool:
    # The higher the top share, the more room there is below it, so only the highest is tried.
    others = [share for side, share in enumerate(shares) if side not in group]
    top = (whole - sum_of(others).least) // len(group)
    top = int(min(top, *(shares[side].most for side in group)))
    below = [Bounds(share.least, min(share.most, top - 1)) for share in others]
    return (
        all(shares[side].holds(top) for side in group)
        and all(share.least < top for share in others)
        and sum_of(below).holds(whole - top * len(group))
    )
