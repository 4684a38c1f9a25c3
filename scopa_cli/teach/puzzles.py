"""A question about a position, and its right answers."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from math import inf
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from scopa_cli.audit.game import audit
from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.audit.plays.replay import replayed
from scopa_cli.audit.report import DealReport, Replay, Report
from scopa_cli.engine.captures import capture_fault, legal_takes
from scopa_cli.engine.cards import Card, Cards, CardSet, value_of
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.match import Standing, standing_after, standing_at
from scopa_cli.engine.primiera import primiera_total, primiera_value
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import Points, add_up, scorers_of
from scopa_cli.engine.seating import Seating, seat_players
from scopa_cli.findings import Finding
from scopa_cli.simulate.games import NAMES
from scopa_cli.transcript.model import Deal, Play, ReadGame, Transcript
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.notation.cards import Move

if TYPE_CHECKING:
    from scopa_cli.analysis.review.deal import PlayReview
    from scopa_cli.analysis.review.options import Option

# A number is also a side, a set of cards, or one of the plays that are listed. None is nobody.
Answer: TypeAlias = int | bool | Points | Literal["tie", "play on"] | None

# What sort of answer each kind of puzzle takes.
ANSWER_FORMS = {
    "value": "number",
    "primiera-value": "number",
    "primiera-total": "number",
    "rounds": "number",
    "redeal": "truth",
    "capture": "cards",
    "legal": "truth",
    "scopa": "truth",
    "illegal-play": "play",
    "best-play": "option",
    "leftovers": "side",
    "point": "side",
    "score": "points",
    "winner": "side",
}
USUAL_SEATING = seat_players(NAMES[:2])
# A faulty record can leave a table on which one card has thousands of captures.
_MOST_CAPTURES_TOLD = 6


class Origin(NamedTuple):
    """Where in a real game a position was, and what went wrong there, if anything did."""

    report: Report
    deal: int | None
    play: int | None = None
    fault: Finding | None = None


class Puzzle(NamedTuple):
    """A question of some `kind` about a position. A kind uses only the fields that it needs.

    `seat` makes the first of the `moves`, if it is known who did, and the turn passes in order.
    `piles` are whole, but for the one of a primiera total, and the scope are among the `counts`.
    `text` is a teacher's own, and `situation` is what a drill meant it to be.
    """

    kind: str
    rules: Rules = STANDARD
    seating: Seating = USUAL_SEATING
    table: CardSet = 0
    moves: tuple[Move, ...] = ()
    seat: int | None = 0
    hand: CardSet = 0
    last: bool = False
    piles: tuple[CardSet, ...] = ()
    counts: tuple[Counts, ...] = ()
    category: str = ""
    totals: Points = ()
    last_deal: Mapping[str, Points] | None = None
    review: "PlayReview | None" = None
    spelling: Spelling = Spelling()
    text: str = ""
    situation: str = ""
    origin: Origin | None = None

    @property
    def card(self) -> Card:
        card = self.moves[0].card
        assert card is not None
        return card

    @property
    def sides(self) -> tuple[str, ...]:
        return self.seating.sides

    @property
    def options(self) -> list["Option"]:
        """The legal plays to choose among, in an order that gives nothing away."""
        return sorted(choice.option for choice in self.review.choices) if self.review else []

    def player_of(self, index: int) -> str:
        return self.seating.players[self.seating.after(self.seat or 0, index)]

    def replay(self) -> Replay:
        """The moves, taken as the last of a deal."""
        deal = Deal(
            dealer=self.seating.after(self.seat or 0, len(self.moves) - 1),
            table=Cards.of(self.table),
            plays=tuple(Play(None, move) for move in self.moves),
            mid_deal=True,
            first_play=self.rules.plays_per_deal - len(self.moves) + 1,
        )
        return replayed(Transcript(self.seating, self.rules, (0,) * len(self.sides), (deal,)), deal)

    def judged(self) -> list[tuple[list[Finding], bool]]:
        """Each move's faults, and whether it is a scopa."""
        played = self.replay()
        return [
            judge_play(played.table_before(index), move, self.rules, last_play=self.last)
            for index, move in enumerate(self.moves)
        ]

    def audited(self) -> Report:
        """The piles or the counts, as a game of one deal."""
        return _audited(self.seating, self.rules, self.piles, self.counts)

    @property
    def deal(self) -> DealReport:
        return self.audited().deals[0]

    def points(self) -> Points | None:
        """What the category, or else the whole deal, gives each side; None if that is open."""
        figures = (self.deal.scored.points or {}).get(self.category or "total", (None,))
        return None if None in figures else tuple(figure or 0 for figure in figures)

    def totals_before(self) -> Points:
        gained = add_up(*self.last_deal.values()) if self.last_deal else (0,) * len(self.totals)
        return add_up(self.totals, [-points for points in gained])

    def standing(self) -> Standing:
        rules = self.rules.after(inf)
        if self.last_deal is None:
            return standing_at(self.totals, rules)
        gained = add_up(*self.last_deal.values())
        return standing_after(self.totals_before(), gained, self.last_deal, rules)


def only_scope(scope: Points) -> tuple[Counts, ...]:
    return tuple(Counts(scope=count) for count in scope)


def is_right(puzzle: Puzzle, answer: Answer) -> bool:
    if puzzle.kind == "capture" and isinstance(answer, int):
        return capture_fault(puzzle.table, puzzle.card, answer, puzzle.rules) is None
    return answer in right_answers(puzzle)


def right_answers(puzzle: Puzzle) -> list[Answer]:
    """Several are a choice of plays, or else ways to say one thing, with the plainest first."""
    rules = puzzle.rules
    match puzzle.kind:
        case "value":
            return [value_of(puzzle.card)]
        case "primiera-value":
            return [primiera_value(puzzle.card, rules)]
        case "primiera-total":
            return [primiera_total(puzzle.piles[0], rules)]
        case "rounds":
            return [rules.rounds(len(puzzle.seating.players))]
        case "redeal":
            return [rules.calls_for_redeal(puzzle.table)]
        case "capture":
            return [*islice(legal_takes(puzzle.table, puzzle.card, rules), _MOST_CAPTURES_TOLD)]
        case "legal":
            return [not puzzle.judged()[0][0]]
        case "scopa":
            return [puzzle.judged()[0][1]]
        case "illegal-play":
            return [n for n, (faults, _) in enumerate(puzzle.judged(), 1) if faults] or [None]
        case "best-play":
            advice = puzzle.review.advice if puzzle.review else None
            assert advice is not None
            return [puzzle.options.index(each) + 1 for each in (advice.option, *advice.as_good)]
        case "leftovers":
            return [puzzle.replay().leftovers_to]
        case "point":
            return _who_scores(puzzle)
        case "score":
            return [puzzle.points()]
        case _:
            return _who_has_won(puzzle.standing())


def _who_scores(puzzle: Puzzle) -> list[Answer]:
    scorers = scorers_of(puzzle.points() or ())
    if scorers:
        return [scorers[0]] if len(scorers) == 1 else ["tie"]
    award = puzzle.deal.award(categories_of(puzzle.rules)[puzzle.category], puzzle.rules)
    nobody_competes = award is not None and not award.leaders
    return [None] if nobody_competes else [None, "tie"]


def _who_has_won(standing: Standing) -> list[Answer]:
    if standing.winner is not None:
        return [standing.winner]
    if standing.is_drawn:
        return ["tie", None]
    return ["play on", None, "tie"] if standing.state == "level" else ["play on", None]


@lru_cache(maxsize=64)
def _audited(
    seating: Seating, rules: Rules, piles: tuple[CardSet, ...], counts: tuple[Counts, ...]
) -> Report:
    deal = Deal(piles=tuple(map(Cards.of, piles)) or None, counts=counts or None)
    return audit(ReadGame.built(Transcript(seating, rules, (0,) * len(seating.sides), (deal,))))
