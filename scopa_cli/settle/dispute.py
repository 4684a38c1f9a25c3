"""An argument about who won: one deal, and the score before it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self, TypeAlias

from scopa_cli.analysis.examine import Brief, report_on
from scopa_cli.audit.report import Report
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.match import standing_at
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.settle.case import Impossible, Matter
from scopa_cli.settle.told_deal import ToldDeal, who_had
from scopa_cli.transcript.model import Deal, ReadGame, Transcript

Basis: TypeAlias = Literal["pile", "counts"]

# After the scope, which nothing else bounds, each is worth a point. So the likeliest to decide
# is the one that is tied least often and takes the fewest answers.
_DECISIVE_FIRST = ("napola", "settebello", "re_bello", "cards", "primiera", "coins")


@dataclass(frozen=True, kw_only=True)
class Dispute(ToldDeal):
    """`start` is None until it is told, and `deal_number` if it is not known.

    `scored` is what the players gave themselves for the deal.
    """

    deal_number: int | None = 1
    start: Points | None = None
    basis: Basis = "counts"
    goes_on: bool = False
    scored: Points | None = None

    @property
    def can_end_match(self) -> bool:
        """Without the score before it, or its place among so many deals, a deal wins nothing."""
        return self.start is not None and not (self.rules.deals and self.deal_number is None)

    @property
    def is_of_match(self) -> bool:
        return self.start is not None or Matter("start") not in self.asked

    @cached_property
    def report(self) -> Report:
        """On the evidence alone. The audit would fill the gaps from the players' own score."""
        return _report_on(self._match_with(self.evidence))

    @cached_property
    def report_as_scored(self) -> Report:
        return _report_on(self.transcript) if self.scored else self.report

    @property
    def transcript(self) -> Transcript:
        """All that was told, the players' own score included."""
        deal = self.evidence
        if self.scored:
            deal = deal._replace(score={**(deal.score or {}), "total": self.scored})
        return self._match_with(deal)

    @property
    def is_faulty(self) -> bool:
        return self.report_as_scored.verdict == "invalid"

    def under(self, rules: Rules) -> Self:
        dispute = super().under(rules)
        if dispute.start and standing_at(dispute.start, rules).is_over:
            return replace(dispute, start=None, asked=dispute.asked - {Matter("start")})
        return dispute

    def _match_with(self, deal: Deal) -> Transcript:
        """A transcript starts at this deal, so a match of so many deals has only those left."""
        rules = self.rules if self.can_end_match else self.rules.without_end()
        if rules.deals and self.deal_number:
            rules = rules.changed({"deals": max(rules.deals - self.deal_number + 1, 1)})
        return self.game(deal, start=self.start)._replace(rules=rules)

    def _matters(self) -> Iterator[Matter]:
        if self.rules.deals:
            yield Matter("deal")
        yield from (Matter("start"), Matter("basis"))
        for matter in self._still_open():
            if matter not in self.asked and self._is_settled:
                if self.rules.all_coins_win:
                    # Whatever the totals, a count of ten denari may yet win the match.
                    yield from (m for m in self._still_open() if m.category == "coins")
                yield Matter("go-on")
                break
            yield matter
        yield Matter("scored")

    @property
    def _is_settled(self) -> bool:
        return not self.goes_on and self.report.standing.winner is not None

    def _still_open(self) -> Iterator[Matter]:
        if self.basis == "pile":
            yield from self._piles_wanted()
        yield Matter("scope")
        categories = categories_of(self.rules)
        for category in (categories[name] for name in _DECISIVE_FIRST if name in categories):
            if not self.is_open(category.name):
                continue
            if category.is_countable:
                yield from self._counts_wanted(category)
            else:
                yield who_had(category)

    def starting_from(self, start: Points) -> "Dispute":
        dispute = replace(self, start=start)
        if standing_at(start, self.rules).is_over:
            raise Impossible(next(f for f in dispute.report.findings if f.is_error))
        return dispute


def _report_on(game: Transcript) -> Report:
    return report_on(ReadGame.built(game), Brief(suggest=False))
