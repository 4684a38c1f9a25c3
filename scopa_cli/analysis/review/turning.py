"""Where a lost deal turned, in hindsight."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from scopa_cli.analysis.review.solver import OutOfSteps, Solver, SolverState

# Every review pays for this unasked, so it is a small part of what a deal may take.
TURN_STEPS = 300_000


class Turn(NamedTuple):
    """From just after this `play`, the `loser` would have lost even with best play.

    `before` and `after` are that side's final margin under best play from there. Play 0 is the
    dealing. With no `before`, the deal may have turned earlier than the search could go.
    """

    loser: int
    play: int
    before: int | None
    after: int


def turn_of(solver: Solver, positions: Sequence[SolverState], scope: Sequence[int]) -> Turn | None:
    """None for a level deal. `scope` is the first side's lead in scope at each position.

    It works back from the end, where the searches are short, and stops as soon as it can.
    """
    to_come = solver.value(positions[-1])
    if not (margin := scope[-1] + to_come):
        return None
    loser, sign = (1, -1) if margin > 0 else (0, 1)
    turn = Turn(loser, len(positions) - 1, None, sign * margin)
    with suppress(OutOfSteps):
        for made in reversed(range(turn.play)):
            to_come = solver.value(positions[made], to_come)
            if (margin := sign * (scope[made] + to_come)) >= 0:
                return turn._replace(before=margin)
            turn = Turn(loser, made, None, margin)
    return turn
