"""The splits of the pack that fit some facts, and what can be asked of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from scopa_cli.engine.categories import Category, categories_of
from scopa_cli.engine.inference.counts import SHARES_COUNTED, Counts
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.engine.splits.facts import Fact, Went
from scopa_cli.engine.splits.limits import (
    CARDS_A_SCOPA,
    Limits,
    limits_of,
    put_together,
)
from scopa_cli.engine.splits.outcomes import Outcomes


@dataclass(frozen=True)
class Splits(ABC):
    """Made by `splits_of` or `split_into`. Nothing is worked out until it is asked for."""

    sides: int
    rules: Rules
    facts: tuple[Fact, ...]

    is_whole: ClassVar[bool] = False

    def given(self, facts: Iterable[Fact]) -> "Splits":
        """Those that fit some more facts too."""
        new = tuple(fact for fact in facts if fact not in self.facts)
        return self._with((*self.facts, *new)) if new else self

    def narrowed_by(self, facts: Iterable[Fact]) -> "Splits":
        """The same, unless none would be left."""
        narrower = self.given(facts)
        return narrower if narrower is self or narrower.is_possible else self

    @abstractmethod
    def by_only(self, facts: Iterable[Fact]) -> "Splits":
        """Those that fit other facts instead."""

    @property
    def all_facts(self) -> tuple[Fact, ...]:
        """The facts to reason from."""
        return self.facts

    @property
    def is_possible(self) -> bool:
        return all(self.by_category.values())

    @abstractmethod
    def outcomes_of(self, category: str) -> list[Points]:
        """How one category can have gone."""

    @cached_property
    def by_category(self) -> dict[str, list[Points]]:
        return {name: self.outcomes_of(name) for name in self._categories}

    @cached_property
    def outcomes(self) -> Outcomes:
        """How the categories can have gone together."""
        room = tuple(map(self.most_scope, range(self.sides)))
        return Outcomes.independent(self.by_category, room)

    @abstractmethod
    def shares(self, side: int, category: str) -> list[int]:
        """How many of the cards, of the denari or of a single card the side can have, in order."""

    @abstractmethod
    def totals(self, side: int) -> frozenset[int | None]:
        """The primiera totals that the side's pile can have, whoever is said to have the point."""

    def most_scope(self, side: int) -> int:
        return max(self.shares(side, "cards"), default=0) // CARDS_A_SCOPA

    def completed(self, side: int, counts: Counts) -> Counts:
        """A side's counts, with each share that can have only one size."""
        shares = {name: self.shares(side, name) for name in SHARES_COUNTED}
        certain: dict[str, Any] = {name: some[0] for name, some in shares.items() if len(some) == 1}
        return counts._replace(**certain)

    def against_the_rest(self, side: int) -> tuple[Limits, Limits]:
        others = [*self._limits[:side], *self._limits[side + 1 :]]
        return self._limits[side], put_together(others, self._of_primiera)

    def _with(self, facts: tuple[Fact, ...]) -> "Splits":
        return self.by_only(facts)

    @cached_property
    def _categories(self) -> Mapping[str, Category]:
        return categories_of(self.rules)

    @cached_property
    def _of_primiera(self) -> Rules:
        return self.rules.for_primiera()

    @cached_property
    def _limits(self) -> list[Limits]:
        limits = [Limits()] * self.sides
        for fact in self.facts:
            if not isinstance(fact, Went):
                limits[fact.side] = limits[fact.side].and_also(limits_of(fact, self._of_primiera))
        return limits

    @cached_property
    def _went(self) -> list[Went]:
        return [fact for fact in self.facts if isinstance(fact, Went)]

    def _as_they_went(self, category: str, outcomes: Iterable[Points]) -> list[Points]:
        told = [went.outcomes for went in self._went if went.category == category]
        return [outcome for outcome in outcomes if all(outcome in some for some in told)]
