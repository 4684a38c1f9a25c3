"""Whether figures without a label are each deal's points, or running totals."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.engine.match import Standing, standing_at
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points, add_up
from scopa_cli.transcript.jottings.entries import TOO_MANY_FOR_A_DEAL

# How far in all some figures may be from what is due, and still be that with a slip.
A_SLIP = 2

# A figure for each side. None is a blank.
FigureRow: TypeAlias = tuple[int | None, ...]

WrittenIn: TypeAlias = Literal["notes", "sheet", "headed points"]


class RunOfTotals(NamedTuple):
    """One way to read the rows: the start, and then the totals after each deal."""

    totals: list[Points]

    @classmethod
    def as_points(cls, start: Points, rows: Sequence[FigureRow]) -> "RunOfTotals":
        points = (tuple(figure or 0 for figure in row) for row in rows)
        return cls(list(accumulate(points, add_up, initial=start)))

    @classmethod
    def as_running(cls, start: Points, rows: Sequence[FigureRow]) -> "RunOfTotals":
        """A blank leaves the total as it was."""
        totals = [start]
        for row in rows:
            pairs = zip(totals[-1], row, strict=True)
            totals.append(tuple(old if new is None else new for old, new in pairs))
        return cls(totals)

    @property
    def falls(self) -> bool:
        return any(a > b for side in zip(*self.totals, strict=True) for a, b in pairwise(side))

    def standings(self, rules: Rules) -> list[Standing]:
        """The match after each deal."""
        after = enumerate(self.totals[1:], 1)
        return [standing_at(totals, rules.after(deals)) for deals, totals in after]

    def winner(self, rules: Rules) -> int | None:
        return next((end.winner for end in self.standings(rules) if end.is_over), None)

    def is_possible(self, rules: Rules) -> bool:
        gains = (sum(after) - sum(before) for before, after in pairwise(self.totals))
        return (
            not self.falls
            and all(0 < gain < TOO_MANY_FOR_A_DEAL for gain in gains)
            and not any(standing.is_over for standing in self.standings(rules)[:-1])
        )


class Scale(NamedTuple):
    """`other` is the way that was not taken, where it is possible too and gives other totals."""

    is_running: bool
    other: RunOfTotals | None = None
    is_undecided: bool = False


def scale_of(
    start: Points,
    rows: Sequence[FigureRow],
    claims: dict[int, Points],
    rules: Rules,
    setting: WrittenIn,
) -> Scale:
    """`claims` are the totals that are written after so many rows."""
    points, running = RunOfTotals.as_points(start, rows), RunOfTotals.as_running(start, rows)
    if running.falls or points == running:
        return Scale(is_running=False)
    # How far the written totals are from each reading's.
    offs = [
        [distance(claim, way.totals[count]) for way in (points, running)]
        for count, claim in claims.items()
    ]
    if exact := next((off for off in offs if min(off) == 0 < max(off)), None):
        return Scale(is_running=exact[1] == 0)
    if setting == "headed points":
        is_running = running.is_possible(rules) and not points.is_possible(rules)
        return Scale(is_running, other=points if is_running else None)
    is_sheet = setting == "sheet"
    if not (running.is_possible(rules) and points.is_possible(rules)):
        return Scale(is_running=running.is_possible(rules))
    near = next((off for off in offs if min(off) <= A_SLIP < max(off)), None)
    is_running = near[1] < near[0] if near else rules.ends_at(max(running.totals[-1]))
    if is_sheet and is_running:
        return Scale(is_running=True, other=points)
    differ = is_sheet and not near and points.winner(rules) != running.winner(rules)
    return Scale(is_running=False, other=running, is_undecided=differ)


def distance(one: Points, other: Points) -> int:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))
