"""Reviews one deal that was recorded in full."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.analysis.review.advice import Advice, advice_on
from scopa_cli.analysis.review.adviser import Adviser
from scopa_cli.analysis.review.options import EngineCache, Option, option_of
from scopa_cli.analysis.review.sight import Risks, Sight, risks_of
from scopa_cli.analysis.review.solver import DEAL_STEPS, OutOfSteps, Solver, SolverState
from scopa_cli.analysis.review.turning import TURN_STEPS, Turn, turn_of
from scopa_cli.analysis.timeline import hands_before, moments
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.captures import capture_fault
from scopa_cli.engine.cards import CardSet, set_of, union_of
from scopa_cli.engine.scoring import sole_leader
from scopa_cli.engine.seating import in_turn
from scopa_cli.transcript.model import Transcript

Lack: TypeAlias = Literal["redeal", "no-plays", "some-plays", "gaps", "impossible", "out-of-turn"]
# Whose values to work out, which is nearly all of the work. The third leaves out the advice too.
Wanted: TypeAlias = Literal["every-play", "illegal-plays", "only-illegal-plays", "no-plays"]


class WayToPlay(NamedTuple):
    """A way to play, with its risks.

    `value` is the deal's final margin for the player's side; None if it was not worked out.
    """

    option: Option
    risks: Risks
    value: int | None = None


class PlayReview(NamedTuple):
    seat: int
    sight: Sight
    played: WayToPlay
    choices: tuple[WayToPlay, ...]
    is_legal: bool
    advice: Advice | None = None

    @property
    def rightful(self) -> WayToPlay:
        """The best legal play of the same card."""
        same = (c for c in self.choices if c.option.card == self.played.option.card)
        return max(same, key=lambda choice: choice.value or 0)

    @property
    def gained(self) -> int | None:
        """What the play was worth beyond the rightful one."""
        value, rightful = self.played.value, self.rightful.value
        return None if value is None or rightful is None else value - rightful


class DealReview(NamedTuple):
    """A deal's reviewed plays, or else what it would need for a review.

    `worth` is the first side's margin under best play from the start, as the cards lay. `turn` is
    looked for only where the side that lost made no clear mistake.
    """

    deal: DealReport
    plays: tuple[PlayReview, ...] = ()
    lack: Lack | None = None
    worth: int | None = None
    turn: Turn | None = None


def review_deals(
    report: Report,
    deals: Sequence[DealReport],
    on_progress: Callable[[float], None],
    wanted: Wanted,
    seat: int | None = None,
) -> list[DealReview]:
    """Review these deals, telling `on_progress` what share of them is done."""
    reviews: list[DealReview] = []

    def on_steps(share: float) -> None:
        on_progress((len(reviews) + share) / len(deals))

    for deal in deals:
        reviews.append(review_deal(report.game, deal, on_steps, wanted=wanted, seat=seat))
        on_steps(0)
    return reviews


def review_deal(
    game: Transcript,
    deal: DealReport,
    on_steps: Callable[[float], None] = lambda share: None,
    steps: int = DEAL_STEPS,
    *,
    wanted: Wanted = "every-play",
    seat: int | None = None,
) -> DealReview:
    """Review one deal within so many `steps`, telling `on_steps` what share of them is spent.

    Where only the illegal plays' values are `wanted`, a `seat` keeps them to one player's.
    """
    if lack := lack_of(game, deal):
        return DealReview(deal, lack=lack)
    engine = EngineCache(game.rules)
    plays = list(seen_plays(game, deal, engine))
    if len(game.seating.players) == 2 and wanted != "only-illegal-plays":
        adviser = Adviser(engine)
        plays = [
            play._replace(
                advice=advice_on(
                    play.played.option, [c.option for c in play.choices], play.sight, adviser
                )
            )
            for play in plays
        ]
    if len(game.seating.sides) != 2 or wanted == "no-plays":
        return DealReview(deal, tuple(plays))
    solver, positions = solver_for(plays, game, deal, engine, steps, on_steps)
    chosen = [
        index
        for index, play in enumerate(plays)
        if wanted == "every-play" or (not play.is_legal and seat in (None, play.seat))
    ]
    with suppress(OutOfSteps):
        for index, valued in _valued(plays, chosen, wanted, solver, positions):
            plays[index] = valued
    turn = None
    if wanted != "only-illegal-plays" and _lost_without_a_mistake(plays, deal, game, seat):
        solver.allow(min(steps, TURN_STEPS))
        turn = turn_of(solver, positions, _scope_leads(plays, solver))
    if wanted != "every-play":
        return DealReview(deal, tuple(plays), turn=turn)
    values = [choice.value for choice in plays[0].choices if choice.value is not None]
    sign = -1 if game.seating.side_of[plays[0].seat] else 1
    return DealReview(deal, tuple(plays), worth=sign * max(values) if values else None, turn=turn)


def _lost_without_a_mistake(
    plays: Sequence[PlayReview], deal: DealReport, game: Transcript, seat: int | None
) -> bool:
    """Whether a side lost, that of `seat` if one is given, with no play that can be faulted."""
    side_of, winner = game.seating.side_of, sole_leader(deal.scored.adds or ())
    if winner is None or (seat is not None and side_of[seat] == winner):
        return False
    return not any(
        play.advice or not play.is_legal for play in plays if side_of[play.seat] != winner
    )


def _scope_leads(plays: Sequence[PlayReview], solver: Solver) -> list[int]:
    """The first side's lead in scope before each play, and at the end."""
    turns = zip(plays, solver.turns, strict=True)
    return [0, *accumulate(p.played.option.scope * (-1 if side else 1) for p, (side, _) in turns)]


def lack_of(game: Transcript, deal: DealReport) -> Lack | None:
    record, played = deal.record, deal.replay
    if record.redeal:
        return "redeal"
    if not record.plays or played is None:
        return "no-plays"
    if deal.status == "impossible":
        return "impossible"
    if record.has_gaps:
        return "gaps"
    if not played.whole or len(record.plays) != game.rules.plays_per_deal:
        return "some-plays"
    is_in_turn = in_turn(played.seats, played.seats[0], len(game.seating.players))
    return None if is_in_turn and not played.seats_open else "out-of-turn"


def seen_plays(game: Transcript, deal: DealReport, engine: EngineCache) -> Iterator[PlayReview]:
    """Each play with its choices and their risks, which need no search."""
    rules, seating, timeline = game.rules, game.seating, list(moments(game, deal))
    piles: Sequence[CardSet] = [0] * len(seating.sides)
    capturer = None
    for index, moment in enumerate(timeline[: rules.plays_per_deal]):
        assert moment.play and moment.play.move.card is not None and moment.seat is not None
        side, is_last = seating.side_of[moment.seat], moment.number == rules.plays_per_deal
        held = hands_before(game, timeline, index)[moment.seat]
        hand = set_of(card for card in held if card is not None)
        others = union_of(piles) ^ piles[side]
        taker = None if capturer is None else int(capturer != side)
        sight = Sight(
            moment.number, len(seating.players), moment.before, hand, (piles[side], others), taker
        )
        option = option_of(
            moment.before, moment.play.move.card, moment.play.move.takes, rules, is_last
        )
        played, *choices = (
            WayToPlay(each, risks_of(each, sight, engine))
            for each in (option, *engine.options(moment.before, hand, is_last))
        )
        is_legal = capture_fault(moment.before, option.card, option.takes, rules) is None
        yield PlayReview(moment.seat, sight, played, tuple(choices), is_legal)
        piles, capturer = moment.piles, side if option.takes else capturer


def solver_for(
    plays: Sequence[PlayReview],
    game: Transcript,
    deal: DealReport,
    engine: EngineCache,
    steps: int,
    on_steps: Callable[[float], None] = lambda share: None,
) -> tuple[Solver, list[SolverState]]:
    """A solver for the deal, and the position before each play."""
    side_of, players = game.seating.side_of, len(game.seating.players)
    size = game.rules.plays_per_round(players)
    # Each hand is whole at its first play of the round.
    dealt = (plays[index - index % size + index % players] for index in range(len(plays)))
    turns = [(side_of[play.seat], play.sight.hand) for play in dealt]
    positions = [SolverState(0, plays[0].sight.table, union_of(hand for _, hand in turns), 0, None)]
    for play in plays:
        positions.append(positions[-1].after(play.played.option, side_of[play.seat]))
    return Solver(engine, turns, side_of[deal.dealer], steps, on_steps), positions


def _valued(
    plays: Sequence[PlayReview],
    chosen: Sequence[int],
    wanted: Wanted,
    solver: Solver,
    positions: Sequence[SolverState],
) -> Iterator[tuple[int, PlayReview]]:
    """The chosen plays with values, the last first, so that a search uses what later ones found."""
    signs = [-1 if side else 1 for side, _ in solver.turns]
    scope, guess = _scope_leads(plays, solver), 0
    for index in reversed(chosen):
        play, side, sign, valued = plays[index], solver.turns[index][0], signs[index], []
        for choice in (*play.choices, play.played):
            # An illegal play is held only against the legal plays of the same card.
            if wanted != "every-play" and choice.option.card != play.played.option.card:
                valued.append(choice)
                continue
            guess = solver.value(positions[index].after(choice.option, side), guess)
            valued.append(
                choice._replace(value=sign * (scope[index] + guess) + choice.option.scope)
            )
        yield index, play._replace(played=valued[-1], choices=tuple(valued[:-1]))
