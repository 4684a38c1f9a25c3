"""Who has won, judged at the end of a deal."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import CATEGORIES, Figures, Points, add_up, sole_leader

State = Literal["open", "won", "level", "counted-out", "cannot-count", "unknown"]


class Standing(NamedTuple):
    """`counting` has the totals after each category, where a tie was counted out."""

    totals: Points
    state: State = "open"
    winner: int | None = None
    counting: tuple[tuple[str, Points], ...] = ()

    @property
    def leaders(self) -> list[int]:
        return [side for side, total in enumerate(self.totals) if total == max(self.totals)]

    @property
    def is_certain(self) -> bool:
        return self.state not in ("cannot-count", "unknown")


def standing_at(totals: Points, rules: Rules) -> Standing:
    """The match at these totals, without counting out a tie."""
    if rules.target is None or max(totals) < rules.target:
        return Standing(totals)
    winner = sole_leader(totals)
    return Standing(totals, "level" if winner is None else "won", winner)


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
            return level._replace(state="cannot-count")
        totals = add_up(totals, points)
        counting.append((category, totals))
        first = standing_at(tuple(totals[side] for side in leaders), rules).winner
        if first is not None:
            return Standing(level.totals, "counted-out", leaders[first], tuple(counting))
    return level._replace(counting=tuple(counting))
