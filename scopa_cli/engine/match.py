"""Who has won, judged at the end of a deal."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from scopa_cli.engine.bounds import BoundsBySide, exactly
from scopa_cli.engine.cards import DENARI, OF_SUIT, CardSet
from scopa_cli.engine.categories import most_points
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import CATEGORIES, Figures, Points, add_up, leaders_of

State = Literal[
    "open",
    "won",
    "level",
    "too-close",
    "drawn",
    "counted-out",
    "cannot-count",
    "napoleone",
    "forfeit",
    "unknown",
]


class Standing(NamedTuple):
    """Where a match stands. `bounds` are each side's total, exact unless the record is open.

    `counting` has the totals after each category, where a tie was counted out. `contenders` are
    the sides that may have won, where no winner can be named. `may_be_drawn` is true of a
    certain draw too.
    """

    bounds: BoundsBySide
    state: State = "open"
    winner: int | None = None
    counting: tuple[tuple[str, Points], ...] = ()
    contenders: frozenset[int] = frozenset()
    may_be_drawn: bool = False

    @property
    def totals(self) -> Points:
        """The points that each side certainly has."""
        return tuple([side.least for side in self.bounds])

    @property
    def leaders(self) -> list[int]:
        return leaders_of(self.totals)

    @property
    def is_drawn(self) -> bool:
        return self.state == "drawn"

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.is_drawn

    @property
    def possible_winners(self) -> frozenset[int]:
        return self.contenders if self.winner is None else frozenset([self.winner])

    @property
    def is_certain(self) -> bool:
        """Whether it is known who has won, or that nobody has."""
        return self.state not in ("cannot-count", "unknown")

    @property
    def is_exact(self) -> bool:
        return all(side.least == side.most for side in self.bounds)

    @property
    def has_limit(self) -> bool:
        """Whether there is a most that the sides can have: no deal may have given any score."""
        return all(side.has_limit for side in self.bounds)

    def may_have_won(self, side: int) -> bool:
        return side in self.possible_winners


def standing_at(totals: Points, rules: Rules) -> Standing:
    """The match at these totals, without counting out a tie."""
    bounds = exactly(totals)
    if not rules.ends_at(max(totals)):
        return Standing(bounds)
    second, best = sorted(totals)[-2:]
    if rules.is_enough_lead(best - second):
        return Standing(bounds, "won", totals.index(best))
    if best > second:
        return Standing(bounds, "too-close")
    return (
        Standing(bounds, "drawn", may_be_drawn=True)
        if rules.has_draws
        else Standing(bounds, "level")
    )


def holder_of_all_coins(piles: Sequence[CardSet]) -> int | None:
    coins = OF_SUIT[DENARI]
    return next((side for side, pile in enumerate(piles) if pile & coins == coins), None)


def after_napoleone(standing: Standing, all_coins: int | None, rules: Rules) -> Standing:
    """The match after a deal in which this side, if any, took all ten denari."""
    if all_coins is None or not rules.all_coins_win:
        return standing
    return Standing(standing.bounds, "napoleone", all_coins)


def can_end_at(totals: Points, rules: Rules) -> bool:
    """Whether one deal can lead to these totals from some at which the match went on."""
    second, best = sorted(totals)[-2:]
    before = best - most_points(rules, len(totals)) - rules.most_scope
    was_close = not rules.is_enough_lead(before - second) and not rules.always_ends_at_target
    return was_close or not rules.ends_at(before)


def standing_after(
    before: Points, gained: Points, by_category: Mapping[str, Figures], rules: Rules
) -> Standing:
    """The match after a deal. Its categories matter only for counting out a tie."""
    standing = standing_at(add_up(before, gained), rules)
    if standing.state == "level" and rules.counts_out:
        return _count_out(before, by_category, standing, rules)
    return standing


def _count_out(
    totals: Points, by_category: Mapping[str, Figures], level: Standing, rules: Rules
) -> Standing:
    counting = []
    leaders = level.leaders
    for category in filter(by_category.__contains__, CATEGORIES):
        points = [point for point in by_category[category] if point is not None]
        if len(points) < len(totals):
            return level._replace(state="cannot-count", contenders=frozenset(leaders))
        totals = add_up(totals, points)
        counting.append((category, totals))
        first = standing_at(tuple(totals[side] for side in leaders), rules).winner
        if first is not None:
            return Standing(level.bounds, "counted-out", leaders[first], tuple(counting))
    return level._replace(counting=tuple(counting))
