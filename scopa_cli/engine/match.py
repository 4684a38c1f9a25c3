"""Who has won, judged at the end of a deal."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from scopa_cli.engine.bounds import BoundsBySide, exactly
from scopa_cli.engine.categories import most_points
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import CATEGORIES, Figures, Points, add_up, leaders_of, sole_leader

State = Literal["open", "won", "level", "counted-out", "cannot-count", "unknown"]


class Standing(NamedTuple):
    """Where a match stands. `bounds` are each side's total, exact unless the record is open.

    `counting` has the totals after each category, where a tie was counted out. `contenders` are
    the sides that may have won, where no winner can be named.
    """

    bounds: BoundsBySide
    state: State = "open"
    winner: int | None = None
    counting: tuple[tuple[str, Points], ...] = ()
    contenders: frozenset[int] = frozenset()

    @property
    def totals(self) -> Points:
        """The points that each side certainly has."""
        return tuple([side.least for side in self.bounds])

    @property
    def leaders(self) -> list[int]:
        return leaders_of(self.totals)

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
        return side == self.winner or side in self.contenders


def standing_at(totals: Points, rules: Rules) -> Standing:
    """The match at these totals, without counting out a tie."""
    if not rules.ends_at(max(totals)):
        return Standing(exactly(totals))
    winner = sole_leader(totals)
    return Standing(exactly(totals), "level" if winner is None else "won", winner)


def can_end_at(totals: Points, rules: Rules) -> bool:
    """Whether one deal can lead to these totals from some at which the match went on."""
    second, best = sorted(totals)[-2:]
    before = best - most_points(rules, len(totals)) - rules.most_scope
    return before <= second or not rules.ends_at(before)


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
