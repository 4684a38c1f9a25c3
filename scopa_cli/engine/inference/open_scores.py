"""What a deal may have scored, when its record leaves something open."""

from collections.abc import Callable, Mapping, Sequence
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

# A deal's points by side and, where they are needed to count out a tie, by category.
Score: TypeAlias = tuple[Points, tuple[tuple[str, Figures], ...]]

# Two sides whose scope nobody knows have fewer scores than this, and four sides a hundred times
# as many. With so much open, the bounds say nearly all that a list would.
MOST_SCORES_LISTED = 3000
# Counting out a tie takes about this many times as long as judging a score.
_COST_OF_COUNTING_OUT = 3


class OpenScore(NamedTuple):
    """The outcomes that each category may have had, and the scope that each side may have made.

    A side's figure under `fixed` is its total, taken on trust, whatever those add up to.
    """

    categories: Mapping[str, Sequence[Points]]
    scope: BoundsBySide
    fixed: Figures

    def bounds(self) -> BoundsBySide:
        parts = (
            tuple(map(spanning, zip(*outcomes, strict=True)))
            for outcomes in self.categories.values()
        )
        pairs = zip(sum_by_side(self.scope, *parts), self.fixed, strict=True)
        return tuple(added if fixed is None else Bounds(fixed, fixed) for added, fixed in pairs)

    def together(self) -> Bounds:
        """What all the sides have between them."""
        if any(total is not None for total in self.fixed):
            return sum_of(self.bounds())
        given_out = (spanning([*map(sum, outcomes)]) for outcomes in self.categories.values())
        return sum_of([*self.scope, *given_out])

    def scores(self, rules: Rules, afford: Callable[[int], bool]) -> set[Score] | None:
        """Every score that this allows; None if there are too many to list."""
        cost = _COST_OF_COUNTING_OUT if rules.counts_out else 1

        def can_list(count: int) -> bool:
            return count * cost <= MOST_SCORES_LISTED and afford(count)

        ranges = [side.figures() for side in self.scope]
        if not can_list(prod(map(len, ranges))):
            return None
        scope = [some for some in product(*ranges) if sum(some) <= rules.most_scope]
        fewest_scope = tuple(side.least for side in self.scope)
        found: set[Score] = {((0,) * len(self.fixed), ())}
        for name, outcomes in {**self.categories, "scope": scope or [fewest_scope]}.items():
            if not can_list(len(found) * len(outcomes)):
                return None
            found = {
                (add_up(total, outcome), (*parts, (name, outcome)) if rules.counts_out else ())
                for total, parts in found
                for outcome in outcomes
            }
        if all(total is None for total in self.fixed):
            return found
        # A total that is only trusted does not say which categories made it.
        unknown = tuple((name, (None,) * len(self.fixed)) for name in self.categories)
        return {(self._with_fixed(total), unknown) for total, _ in found}

    def _with_fixed(self, totals: Points) -> Points:
        pairs = zip(totals, self.fixed, strict=True)
        return tuple(added if fixed is None else fixed for added, fixed in pairs)
