"""A question about a position, and its right answers."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple, TypeAlias

from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.audit.plays.replay import replayed
from scopa_cli.audit.report import Replay
from scopa_cli.engine.captures import legal_takes
from scopa_cli.engine.cards import Card, Cards, CardSet, value_of
from scopa_cli.engine.categories import Award, award_piles, category_named
from scopa_cli.engine.match import Standing, standing_after, standing_at
from scopa_cli.engine.primiera import primiera_total, primiera_value
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import Points, add_up, winner_of
from scopa_cli.engine.seating import seat_players
from scopa_cli.findings import Finding
from scopa_cli.simulate.games import NAMES
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.cards import Move

Answer: TypeAlias = int | bool | Points | None

# What sort of answer each kind of puzzle takes.
ANSWER_FORMS = {
    "value": "number",
    "primiera-value": "number",
    "primiera-total": "number",
    "rounds": "number",
    "captures": "cards",
    "legal": "truth",
    "scopa": "truth",
    "leftovers": "side",
    "majority": "side",
    "holder": "side",
    "primiera": "side",
    "ties": "side",
    "score": "points",
    "spot-the-error": "play",
}


class Puzzle(NamedTuple):
    """A question of some `kind` about a position.

    A kind uses only the fields that it needs. `figures` are counts, scope or totals.
    """

    kind: str
    rules: Rules = STANDARD
    table: CardSet = 0
    moves: tuple[Move, ...] = ()
    hand: CardSet = 0
    last: bool = False
    piles: tuple[CardSet, ...] = ()
    figures: Points = ()
    category: str = ""
    last_deal: Mapping[str, Points] | None = None

    @property
    def card(self) -> Card:
        card = self.moves[0].card
        assert card is not None
        return card

    @property
    def sides(self) -> tuple[str, ...]:
        return NAMES[: len(self.piles or self.figures) or 2]

    def replay(self) -> Replay:
        """The moves, taken as the last of a two-handed deal that the second side dealt."""
        deal = Deal(
            dealer=1,
            table=Cards.of(self.table),
            plays=tuple(Play(None, move) for move in self.moves),
            mid_deal=True,
            first_play=self.rules.plays_per_deal - len(self.moves) + 1,
        )
        return replayed(Transcript(seat_players(NAMES[:2]), self.rules, (0, 0), (deal,)), deal)

    def judged(self) -> list[tuple[list[Finding], bool]]:
        """Each move's faults, and whether it is a scopa."""
        played = self.replay()
        return [
            judge_play(played.table_before(index), move, self.rules, last_play=self.last)
            for index, move in enumerate(self.moves)
        ]

    def award(self) -> Award:
        """The category that is asked about, from the piles or else from the counts."""
        category = category_named(self.category or "primiera", self.rules)
        if self.piles:
            return category.award(self.piles)
        return Award(category, self.figures, category.points(self.figures))

    def standing(self) -> Standing:
        if self.last_deal is None:
            return standing_at(self.figures, self.rules.after(inf))
        gained = add_up(*self.last_deal.values())
        before = add_up(self.figures, [-points for points in gained])
        return standing_after(before, gained, self.last_deal, self.rules.after(inf))


def right_answers(puzzle: Puzzle) -> list[Answer]:
    """The answers that are right, of which only a choice of captures has more than one."""
    rules = puzzle.rules
    match puzzle.kind:
        case "value":
            return [value_of(puzzle.card)]
        case "primiera-value":
            return [primiera_value(puzzle.card, rules)]
        case "primiera-total":
            return [primiera_total(puzzle.piles[0], rules)]
        case "rounds":
            return [rules.rounds(puzzle.figures[0])]
        case "captures":
            return list(legal_takes(puzzle.table, puzzle.card, rules))
        case "legal":
            return [not puzzle.judged()[0][0]]
        case "scopa":
            return [puzzle.judged()[0][1]]
        case "leftovers":
            return [puzzle.replay().leftovers_to]
        case "majority" | "holder" | "primiera":
            return [winner_of(puzzle.award().points)]
        case "ties":
            return [puzzle.standing().winner]
        case "score":
            return [add_up(puzzle.figures, *award_piles(puzzle.piles, rules).values())]
        case _:
            faulty = (n for n, (faults, _) in enumerate(puzzle.judged(), 1) if faults)
            return [next(faulty, None)]
