"""What a deal may have scored, when its record leaves something open."""

from collections.abc import Callable, Collection, Mapping
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.bounds import (
    Bounds,
    BoundsBySide,
    spanning,
    sum_by_side,
    sum_of,
)
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, add_up
from scopa_cli.engine.splits.outcomes import Outcomes, Room, has_room

# A deal's points by side and, where they are needed to count out a tie, by category.
Score: TypeAlias = tuple[Points, tuple[tuple[str, Figures], ...]]

# Two sides whose scope nobody knows have fewer scores than this, and four sides a hundred times
# as many. With so much open, the bounds say nearly all that a list would.
MOST_SCORES_LISTED = 3000
# Counting out a tie takes about this many times as long as judging a score.
_COST_OF_COUNTING_OUT = 3


class OpenScore(NamedTuple):
    """The outcomes that the categories may have had, and the scope that each side may have made.

    A side's figure under `fixed` is its total, taken on trust, whatever those add up to.
    """

    outcomes: Outcomes
    scope: BoundsBySide
    fixed: Figures

    def bounds(self) -> BoundsBySide:
        apart = (
            tuple(map(spanning, zip(*outcomes, strict=True)))
            for outcomes in self.outcomes.apart.values()
        )
        with_scope = tuple(map(self._with_scope, range(len(self.scope))))
        pairs = zip(sum_by_side(with_scope, *apart), self.fixed, strict=True)
        return tuple(added if fixed is None else Bounds(fixed, fixed) for added, fixed in pairs)

    def together(self) -> Bounds:
        """What all the sides have between them."""
        if any(total is not None for total in self.fixed):
            return sum_of(self.bounds())
        parts = (self.outcomes.sums(), *self.outcomes.apart.values())
        return sum_of([*self.scope, *(spanning([*map(sum, outcomes)]) for outcomes in parts)])

    def scores(self, rules: Rules, afford: Callable[[int], bool]) -> set[Score] | None:
        """Every score that this allows; None if there are too many to list."""
        cost = _COST_OF_COUNTING_OUT if rules.counts_out else 1

        def can_list(count: int) -> bool:
            return count * cost <= MOST_SCORES_LISTED and afford(count)

        def added(score: Score, name: str, outcome: Points) -> Score:
            total, parts = score
            return add_up(total, outcome), (*parts, (name, outcome)) if rules.counts_out else ()

        ranges = [side.figures() for side in self.scope]
        if not can_list(prod(map(len, ranges))):
            return None
        scope = [some for some in product(*ranges) if sum(some) <= rules.most_scope]
        fewest_scope = tuple(side.least for side in self.scope)
        rooms = self._before_scope(by_category=rules.counts_out)
        for name, outcomes in self.outcomes.apart.items():
            if not can_list(len(rooms) * len(outcomes)):
                return None
            rooms = {added(score, name, o): room for score, room in rooms.items() for o in outcomes}
        if not can_list(len(rooms) * len(scope)):
            return None
        found = {
            added(score, "scope", made)
            for score, room in rooms.items()
            for made in scope or [fewest_scope]
            if made == fewest_scope or has_room(room, made)
        }
        if all(total is None for total in self.fixed):
            return found
        # A total that is only trusted does not say which categories made it.
        names = (*self.outcomes.together[0].awards, *self.outcomes.apart)
        unknown = tuple((name, (None,) * len(self.fixed)) for name in names)
        return {(self._with_fixed(total), unknown) for total, _ in found}

    def _before_scope(self, *, by_category: bool) -> Mapping[Score, Collection[Room]]:
        """The scores of the categories that go together, with the room that each leaves."""
        if not by_category:
            return {(points, ()): rooms for points, rooms in self.outcomes.sums().items()}
        found: dict[Score, list[Room]] = {}
        for awards, room in self.outcomes.together:
            score = add_up([0] * len(room), *awards.values()), tuple(awards.items())
            found.setdefault(score, []).append(room)
        return found

    def _with_scope(self, side: int) -> Bounds:
        """What a side has from the categories that go together, and from its scope."""
        sums, (least, most) = self.outcomes.sums(), self.scope[side]
        if least == most:
            return spanning([points[side] + least for points in sums])
        best = max(
            points[side] + max(min(most, room[side]), least)
            for points, rooms in sums.items()
            for room in rooms
        )
        return Bounds(min(points[side] for points in sums) + least, best)

    def _with_fixed(self, totals: Points) -> Points:
        pairs = zip(totals, self.fixed, strict=True)
        return tuple(added if fixed is None else fixed for added, fixed in pairs)
