"""One deal's evidence, as far as it has been told."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Self

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.deal import audit_deal
from scopa_cli.audit.report import Context, DealReport
from scopa_cli.engine.cards import Cards, CardSet
from scopa_cli.engine.categories import Category, categories_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, point_for
from scopa_cli.engine.seating import Seating
from scopa_cli.engine.splits.facts import Went
from scopa_cli.engine.splits.open_piles import splits_of
from scopa_cli.engine.splits.splits import Splits
from scopa_cli.findings import Finding
from scopa_cli.kinds import CATEGORY_CODES
from scopa_cli.settle.case import Case, Impossible, Matter
from scopa_cli.transcript.courts import under_rules
from scopa_cli.transcript.model import Deal, Transcript

# What a side's `Counts` has when a point has not been counted.
_UNCOUNTED: dict[str, dict[str, Any]] = {
    "cards": {"cards": None},
    "coins": {"coins": None},
    "settebello": {"settebello": None},
    "primiera": {"primiera": None, "best": None, "lacks_suit": False},
    "scope": {"scope": None, "scope_unknown": True},
}


@dataclass(frozen=True, kw_only=True)
class ToldDeal(Case):
    """`best_by_value` has the best cards, in made-up suits, of sides that gave only values."""

    deal: Deal = Deal()  # noqa: RUF009 - a named tuple is immutable
    best_by_value: Mapping[int, CardSet] = field(default_factory=dict)

    @property
    def sides(self) -> range:
        return range(len(self.seating.sides))

    @property
    def counts(self) -> tuple[Counts, ...]:
        return self.deal.counts or (Counts(scope_unknown=True),) * len(self.sides)

    @property
    def evidence(self) -> Deal:
        """The deal as a transcript has it, where scope that nobody told are not taken for none."""
        return self.deal._replace(counts=self.counts)

    @property
    def audited(self) -> DealReport:
        return self._audit[0]

    @property
    def splits(self) -> Splits:
        """Those of the pack that fit all that has been told."""
        return self.audited.scored.splits or splits_of(len(self.sides), self.rules)

    @property
    def fault(self) -> Finding | None:
        return next((finding for finding in self._audit[1] if finding.is_error), None)

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self._audit[1] if not finding.is_error]

    def points_of(self, category: str) -> Figures:
        return (self.audited.scored.counted or {}).get(category, (None,) * len(self.sides))

    def is_open(self, category: str) -> bool:
        return None in self.points_of(category)

    def checked(self, before: "ToldDeal") -> Self:
        """An answer is not blamed for a fault that was there before it."""
        fault = self.fault
        if fault is None or before.fault:
            return self
        name = fault.facts.get("category", "")
        if fault.code == CATEGORY_CODES.get(name) and "splits" not in fault.facts:
            # The reason for a point that the counts decide has not been shown yet.
            claimed = Went(name, (tuple(point or 0 for point in fault.facts["claims"]),))
            if name in categories_of(self.rules) and not self.splits.is_whole:
                fault = fault._replace(facts=fault.facts | {"splits": self.splits.given([claimed])})
        raise Impossible(fault)

    def counted(self, by_side: Mapping[int, Mapping[str, Any]]) -> Self:
        """With these fields of each side's `Counts` set."""
        counts = (own._replace(**by_side.get(side, {})) for side, own in enumerate(self.counts))
        return replace(self, deal=self.deal._replace(counts=tuple(counts)))

    def claimed(self, category: str, points: Figures) -> Self:
        """With a point given on the players' word."""
        score = {**(self.deal.score or {}), category: points}
        return replace(self, deal=self.deal._replace(score=score))

    def won_by(self, category: str, side: int) -> Self:
        if category == "settebello":
            return self.counted({side: {"settebello": True}})
        return self.claimed(category, point_for(side, len(self.sides)))

    def tied(self, category: str) -> Self:
        points = categories_of(self.rules)[category].points_for(self.sides, len(self.sides))
        return self.claimed(category, points)

    def with_pile(self, side: int, cards: Cards) -> Self:
        piles = list(self.deal.piles or [None] * len(self.sides))
        piles[side] = cards
        return replace(self, deal=self.deal._replace(piles=tuple(piles)))

    def without(self, category: str) -> Self:
        """With what was told of one point forgotten, so that it is asked again."""
        score = {name: some for name, some in (self.deal.score or {}).items() if name != category}
        uncounted = dict.fromkeys(self.sides, _UNCOUNTED.get(category, {}))
        deal = self.counted(uncounted).deal if self.deal.counts else self.deal
        return replace(
            self,
            deal=deal._replace(score=score or None),
            asked=frozenset(m for m in self.asked if category not in (m.category, m.topic)),
            best_by_value={} if category == "primiera" else self.best_by_value,
            follow_up=None,
        )

    def under(self, rules: Rules) -> Self:
        told = self.refitted(rules)
        return told.afresh() if told.fault else told

    def refitted(self, rules: Rules) -> Self:
        """By other rules, and without what they do not play or would have made otherwise."""
        [deal] = under_rules(self.game(self.deal), rules).deals
        told = replace(self, rules=rules, deal=deal)
        for name in categories_of(self.rules):
            if name not in categories_of(rules) or self._depends_on_rules(name, rules):
                told = told.without(name)
        return told

    def afresh(self) -> Self:
        """With all the evidence forgotten."""
        asked = (m for m in self.asked if not m.category and m.topic not in ("pile", "scope"))
        return replace(self, deal=Deal(), asked=frozenset(asked), best_by_value={}, follow_up=None)

    def _depends_on_rules(self, category: str, rules: Rules) -> bool:
        """Whether a point was kept as the old rules made it: a tie's points, or a total."""
        changed = {key for key, new in rules._asdict().items() if new != getattr(self.rules, key)}
        claim = (self.deal.score or {}).get(category)
        if claim and "category_tie" in changed and sum(filter(None, claim)) != 1:
            return categories_of(self.rules)[category].contest != "run"
        is_summed = any(own.primiera or own.lacks_suit for own in self.counts)
        return category == "primiera" and is_summed and bool(changed & {"primiera", "missing_suit"})

    def _piles_wanted(self) -> Iterator[Matter]:
        if not self.audited.piles:
            listed = self.deal.piles or [None] * len(self.sides)
            yield from (Matter("pile", side=side) for side in self.sides if listed[side] is None)

    def _counts_wanted(self, category: Category) -> Iterator[Matter]:
        """Each side's figure that is not told, and does not follow from what is."""
        for side, own in enumerate(self.counts):
            if category.contest == "most" and len(self.splits.shares(side, category.name)) > 1:
                yield Matter("count", category.name, side)
            is_untold = own.primiera is None and not own.best and not own.lacks_suit
            if category.has_totals and is_untold and len(self.splits.totals(side)) > 1:
                yield Matter("primiera", category.name, side)

    @cached_property
    def _audit(self) -> tuple[DealReport, list[Finding]]:
        claims = tuple((self.deal.score or {}).items())
        unclaimed = self.evidence._replace(score=None)
        return _audit_alone(self.seating, self.rules.without_end(), unclaimed, claims)


@lru_cache(maxsize=512)
def _audit_alone(
    seating: Seating, rules: Rules, deal: Deal, claims: tuple[tuple[str, Figures], ...]
) -> tuple[DealReport, list[Finding]]:
    """A deal without its match, which is far quicker. The claims come apart, to be hashable."""
    deal, sides = deal._replace(score=dict(claims) or None), len(seating.sides)
    game = Transcript(seating, rules, (0,) * sides, (deal,))
    return audit_deal(game, deal, Context(1, None, (None,) * sides), Budget())


def who_had(category: Category) -> Matter:
    """The matter of who scored a point, without any counting."""
    return Matter("points" if category.contest == "run" else "holder", category.name)
