"""Who has won, judged at the end of a deal."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from scopa_cli.engine.categories import most_points
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import CATEGORIES, Figures, Points, add_up, leaders_of, sole_leader

State = Literal["open", "won", "level", "counted-out", "cannot-count", "unknown"]


class Standing(NamedTuple):
    """`counting` has the totals after each category, where a tie was counted out.

    Where a record leaves something open, `totals` is the least that each side has, `spare` how
    much more it may have (None: any amount), and `contenders` who may have won.
    """

    totals: Points
    state: State = "open"
    winner: int | None = None
    counting: tuple[tuple[str, Points], ...] = ()
    spare: Points | None = ()
    contenders: frozenset[int] = frozenset()

    @property
    def leaders(self) -> list[int]:
        return leaders_of(self.totals)

    @property
    def is_certain(self) -> bool:
        """Whether it is known who has won, or that nobody has."""
        return self.state not in ("cannot-count", "unknown")

    @property
    def is_exact(self) -> bool:
        return self.spare is not None and not any(self.spare)

    @property
    def at_most(self) -> Points | None:
        return (
            add_up(self.totals, self.spare)
            if self.spare
            else None
            if self.spare is None
            else self.totals
        )

    def may_have_won(self, side: int) -> bool:
        return side == self.winner or side in self.contenders


def standing_at(totals: Points, rules: Rules) -> Standing:
    """The match at these totals, without counting out a tie."""
    if not rules.ends_at(max(totals)):
        return Standing(totals)
    winner = sole_leader(totals)
    return Standing(totals, "level" if winner is None else "won", winner)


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
            return Standing(level.totals, "counted-out", leaders[first], tuple(counting))
    return level._replace(counting=tuple(counting))
