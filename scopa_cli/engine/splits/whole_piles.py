"""The one split that is left when all the piles are known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.primiera import primiera_total
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.engine.splits.facts import Fact, Tally, Went
from scopa_cli.engine.splits.limits import limits_of
from scopa_cli.engine.splits.open_piles import splits_of
from scopa_cli.engine.splits.splits import Splits


def split_into(piles: Sequence[CardSet], rules: Rules) -> Splits:
    return _WholePiles(len(piles), rules, (), tuple(piles))


@dataclass(frozen=True)
class _WholePiles(Splits):
    piles: tuple[CardSet, ...]

    is_whole: ClassVar[bool] = True

    @property
    def all_facts(self) -> tuple[Fact, ...]:
        sizes = (Tally(side, "cards", pile.bit_count()) for side, pile in enumerate(self.piles))
        return (*sizes, *self.facts)

    def outcomes_of(self, category: str) -> list[Points]:
        points = self._categories[category].award(self.piles).points
        return self._as_they_went(category, [points] if self._fit_the_facts else [])

    def shares(self, side: int, category: str) -> list[int]:
        return [(self.piles[side] & self._categories[category].cards).bit_count()]

    def totals(self, side: int) -> frozenset[int | None]:
        return frozenset([primiera_total(self.piles[side], self.rules)])

    def by_only(self, facts: Iterable[Fact]) -> Splits:
        return splits_of(self.sides, self.rules, facts)

    def _with(self, facts: tuple[Fact, ...]) -> Splits:
        return replace(self, facts=facts)

    @cached_property
    def _fit_the_facts(self) -> bool:
        told = (fact for fact in self.facts if not isinstance(fact, Went))
        return all(limits_of(f, self.rules).admit(self.piles[f.side], self.rules) for f in told)
