"""What is known of a dispute so far, and the question that comes next."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.analysis.examine import Brief, report_on
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.counting import measures_counted
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.engine.seating import Seating
from scopa_cli.transcript.model import Counts, Deal, ReadGame, Transcript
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
    topic: Topic
    category: str = ""
    side: int = 0


class Dispute(NamedTuple):
    """Immutable, so that undoing an answer is going back to the one before.

    `start` is None until it is told. `scored` is what the players gave themselves for the deal.
    """

    rules: Rules
    seating: Seating
    spelling: Spelling = Spelling()
    asked: frozenset[Question] = frozenset()
    start: Points | None = None
    basis: Basis = "counts"
    deal: Deal = Deal()
    table: str = ""
    goes_on: bool = False
    scored: Points | None = None

    @property
    def counts(self) -> tuple[Counts, ...]:
        return self.deal.counts or (Counts(scope_unknown=True),) * len(self.seating.sides)

    def transcript(self, *, as_scored: bool = False) -> Transcript:
        """Without the score before the deal, there is no match to win."""
        deal = self.deal if self.basis == "capture" else self.deal._replace(counts=self.counts)
        if as_scored and self.scored:
            deal = deal._replace(score={**(deal.score or {}), "total": self.scored})
        rules = self.rules if self.start or self.basis == "capture" else self.rules.without_end()
        start = self.start or (0,) * len(self.seating.sides)
        pack = "italian" if self.spelling.pack == "italian" else "french"
        return Transcript(
            self.seating, rules, start, (deal,), pack=pack, wrote_jqk=self.spelling.jqk
        )

    def report(self, *, as_scored: bool = False) -> Report:
        """The players' own score is kept apart, or the audit would fill the gaps from it."""
        return report_on(ReadGame.built(self.transcript(as_scored=as_scored)), Brief())

    def next_question(self) -> Question | None:
        return next(
            (question for question in self._questions() if question not in self.asked), None
        )

    def _questions(self) -> Iterator[Question]:
        yield from (Question("players"), Question("start"), Question("basis"))
        if self.basis == "capture":
            yield Question("table")
            if self.table:
                yield Question("play")
            return
        report = self.report()
        for question in self._still_open(report.deals[0]):
            if (
                question not in self.asked
                and report.standing.winner is not None
                and not self.goes_on
            ):
                yield Question("go-on")
                break
            yield question
        yield Question("scored")

    def _still_open(self, deal: DealReport) -> Iterator[Question]:
        sides = range(len(self.seating.sides))
        if self.basis == "pile" and not deal.piles:
            yield from (Question("pile", side=side) for side in sides)
        yield Question("scope")
        categories = categories_of(self.rules)
        for name in filter(categories.__contains__, _DECISIVE_FIRST):
            category = categories[name]
            if None not in (deal.scored.counted or {}).get(name, (None,)):
                continue
            if category.contest == "most":
                shares = measures_counted(category, deal.tallies or (), self.rules)
                yield from (
                    Question("count", name, s) for s in sides if not shares or shares[s] is None
                )
            elif category.has_totals:
                yield from (Question("primiera", name, side) for side in sides)
            else:
                yield Question("points" if category.contest == "run" else "holder", name)
