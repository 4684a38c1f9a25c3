"""What is known of a dispute so far, and the question that comes next."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.analysis.examine import Brief, report_on
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.categories import Category, categories_of
from scopa_cli.engine.inference.counting import measures_counted
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.engine.seating import Seating
from scopa_cli.transcript.model import Deal, ReadGame, Transcript
from scopa_cli.transcript.notation.arguments import Spelling

Basis: TypeAlias = Literal["pile", "counts", "capture"]
Topic: TypeAlias = Literal[
    "players",
    "start",
    "basis",
    "table",
    "play",
    "pile",
    "scope",
    "count",
    "primiera",
    "holder",
    "points",
    "go-on",
    "scored",
]

# After the scope, which nothing else bounds, each is worth a point. So the likeliest to decide
# is the one that is tied least often and takes the fewest answers.
_DECISIVE_FIRST = ("napola", "settebello", "re_bello", "cards", "primiera", "coins")


class Question(NamedTuple):
    """`asks_level` marks the follow-up to a reply which said only that the sides were level."""

    topic: Topic
    category: str = ""
    side: int = 0
    asks_level: bool = False

    @property
    def takes_name(self) -> bool:
        """Whether a side's name answers it."""
        return self.topic in ("count", "primiera", "holder")


@dataclass(frozen=True)
class Dispute:
    """Immutable, so that undoing an answer is going back to the one before.

    `start` is None until it is told. `table` is as it was typed, since its suits may be made up
    only once the play is known. `scored` is what the players gave themselves for the deal.
    """

    rules: Rules
    seating: Seating
    spelling: Spelling = Spelling()  # noqa: RUF009 - a named tuple is immutable
    asked: frozenset[Question] = frozenset()
    follow_up: Question | None = None
    start: Points | None = None
    basis: Basis = "counts"
    deal: Deal = Deal()  # noqa: RUF009
    table: str = ""
    goes_on: bool = False
    scored: Points | None = None

    @property
    def counts(self) -> tuple[Counts, ...]:
        return self.deal.counts or (Counts(scope_unknown=True),) * len(self.seating.sides)

    @cached_property
    def report(self) -> Report:
        """On the evidence alone. The audit would fill the gaps from the players' own score."""
        return self._report_on(self._with_deal(self._evidence))

    @cached_property
    def report_as_scored(self) -> Report:
        return self._report_on(self.transcript) if self.scored else self.report

    @property
    def transcript(self) -> Transcript:
        """All that was told, the players' own score included."""
        deal = self._evidence
        if self.scored:
            deal = deal._replace(score={**(deal.score or {}), "total": self.scored})
        return self._with_deal(deal)

    def next_question(self) -> Question | None:
        unasked = (question for question in self._questions() if question not in self.asked)
        return self.follow_up or next(unasked, None)

    @property
    def _evidence(self) -> Deal:
        return self.deal if self.basis == "capture" else self.deal._replace(counts=self.counts)

    def _with_deal(self, deal: Deal) -> Transcript:
        """Without the score before the deal, there is no match to win."""
        rules = self.rules if self.start or self.basis == "capture" else self.rules.without_end()
        start = self.start or (0,) * len(self.seating.sides)
        pack = "italian" if self.spelling.pack == "italian" else "french"
        return Transcript(
            self.seating, rules, start, (deal,), pack=pack, wrote_jqk=self.spelling.jqk
        )

    def _report_on(self, game: Transcript) -> Report:
        """Only a ruling on a capture names house rules, so no other searches for them."""
        return report_on(ReadGame.built(game), Brief(suggest=self.basis == "capture"))

    def _questions(self) -> Iterator[Question]:
        yield from (Question("players"), Question("start"), Question("basis"))
        if self.basis == "capture":
            yield Question("table")
            if self.table:
                yield Question("play")
            return
        is_settled = self.report.standing.winner is not None and not self.goes_on
        [deal] = self.report.deals
        for question in self._still_open(deal):
            if is_settled and question not in self.asked:
                if self.rules.all_coins_win:
                    # Whatever the totals, a count of ten denari may yet win the match.
                    yield from (q for q in self._still_open(deal) if q.category == "coins")
                yield Question("go-on")
                break
            yield question
        yield Question("scored")

    def _still_open(self, deal: DealReport) -> Iterator[Question]:
        if self.basis == "pile" and not deal.piles:
            yield from (Question("pile", side=side) for side in range(len(self.seating.sides)))
        yield Question("scope")
        categories = categories_of(self.rules)
        for name in _DECISIVE_FIRST:
            if name in deal.scored.open_categories:
                yield from self._questions_on(categories[name], deal)

    def _questions_on(self, category: Category, deal: DealReport) -> Iterator[Question]:
        sides = range(len(self.seating.sides))
        if category.contest == "most":
            shares = measures_counted(category, deal.counts or self.counts, self.rules)
            yield from (Question("count", category.name, s) for s in sides if shares[s] is None)
        elif category.has_totals:
            yield from (Question("primiera", category.name, side) for side in sides)
        else:
            yield Question("points" if category.contest == "run" else "holder", category.name)
