"""What a deal may have scored, when its record leaves something open."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, add_up

# A deal's points by side and, where they are needed to count out a tie, by category.
Score: TypeAlias = tuple[Points, tuple[tuple[str, Figures], ...]]


class Bounds(NamedTuple):
    least: Points
    most: Points

    @classmethod
    def around(cls, several: Sequence["Bounds"]) -> "Bounds":
        least, most = zip(*several, strict=True)
        return cls(
            tuple(map(min, zip(*least, strict=True))), tuple(map(max, zip(*most, strict=True)))
        )


class OpenScore(NamedTuple):
    """Each category's outcomes and each side's scope, but for the sides whose total is `fixed`."""

    categories: Mapping[str, Sequence[Points]]
    scope: Bounds
    fixed: Figures

    def bounds(self) -> Bounds:
        parts = (Bounds.around([Bounds(o, o) for o in some]) for some in self.categories.values())
        least, most = zip(self.scope, *parts, strict=True)
        return Bounds(self._with_fixed(add_up(*least)), self._with_fixed(add_up(*most)))

    def together(self) -> tuple[int, int]:
        """The least and the most that all the sides have between them."""
        if any(total is not None for total in self.fixed):
            return sum(self.bounds().least), sum(self.bounds().most)
        sums = [[sum(outcome) for outcome in some] for some in self.categories.values()]
        least, most = map(sum, self.scope)
        return least + sum(map(min, sums)), most + sum(map(max, sums))

    def scores(self, rules: Rules, afford: Callable[[int], bool]) -> set[Score] | None:
        """Every score that this allows; None if listing them cannot be afforded."""
        ranges = [range(least, most + 1) for least, most in zip(*self.scope, strict=True)]
        if not afford(prod(map(len, ranges))):
            return None
        scope = [some for some in product(*ranges) if sum(some) <= rules.most_scope]
        found: set[Score] = {((0,) * len(self.fixed), ())}
        for name, outcomes in {**self.categories, "scope": scope or [self.scope.least]}.items():
            if not afford(len(found) * len(outcomes)):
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
        return tuple(t if f is None else f for t, f in zip(totals, self.fixed, strict=True))
