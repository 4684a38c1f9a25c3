"""Solves a deal between two sides who see every card: null-window alpha-beta, with a memory.

It knows no rule: it asks the engine, through an `EngineCache`.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from scopa_cli.analysis.review.options import EngineCache, Option
from scopa_cli.engine.cards import ALONE, WHOLE_PACK, CardSet
from scopa_cli.engine.deal import leftovers_go_to

# A step is a position visited, and a crowded one is several. The memory is emptied when it is
# full, and the search goes on.
DEAL_STEPS, MOST_REMEMBERED = 2_500_000, 600_000
REPORT_EVERY = 20_000
_UNKNOWN = -99, 99


class SolverState(NamedTuple):
    """The deal after so many plays are `made`. `pile` is the first side's."""

    made: int
    table: CardSet
    to_play: CardSet
    pile: CardSet
    last_capturer: int | None

    def after(self, option: Option, side: int) -> "SolverState":
        pile = self.pile if side else self.pile | option.banked
        last = side if option.takes else self.last_capturer
        return SolverState(
            self.made + 1, option.table, self.to_play ^ ALONE[option.card], pile, last
        )


class OutOfSteps(Exception):
    pass


class Solver:
    """The search of one deal.

    `turns` has, for each play, the side that makes it and the hand dealt for that round.
    `on_steps` is called now and then with the share of the steps that is spent.
    """

    def __init__(
        self,
        engine: EngineCache,
        turns: Sequence[tuple[int, CardSet]],
        dealer_side: int,
        steps: int = DEAL_STEPS,
        on_steps: Callable[[float], None] = lambda share: None,
    ) -> None:
        self.engine, self.turns, self.dealer_side = engine, turns, dealer_side
        self.steps, self.on_steps = steps, on_steps
        self.steps_left, self.next_report = steps, max(steps - REPORT_EVERY, 0)
        self.bounds: dict[int, tuple[int, int]] = {}

    def allow(self, steps: int) -> None:
        """A budget for one more question, with the memory kept and no progress told."""
        self.steps_left, self.next_report = steps, 0

    def value(self, position: SolverState, guess: int = 0) -> int:
        """What the first side gains on the second from here on, the piles' points included."""
        while not self._reaches(guess, *position):
            guess -= 1
        while self._reaches(guess + 1, *position):
            guess += 1
        return guess

    def _reaches(
        self,
        goal: int,
        index: int,
        table: CardSet,
        to_play: CardSet,
        pile: CardSet,
        last: int | None,
    ) -> bool:
        """Whether the first side can make sure of `goal`. The position is spread out, for speed."""
        if not to_play:
            return self._final_margin(table, pile, last) >= goal
        key = ((table << 40 | to_play) << 40 | pile) << 2 | (2 if last is None else last)
        least, most = self.bounds.get(key, _UNKNOWN)
        if not least < goal <= most:
            return goal <= least
        side, hand = self.turns[index]
        index += 1
        options = self.engine.options(table, hand & to_play, index == len(self.turns))
        self.steps_left -= 1 + len(options) // 8
        if self.steps_left < self.next_report or self.engine.is_partial:
            self._report_or_stop()
        # The first side looks for an option that reaches the goal, the other for one that stops it.
        wanted = side == 0
        for card, takes, banked, left, scope in options:
            rest, taker = to_play ^ ALONE[card], side if takes else last
            if side:
                reached = self._reaches(goal + scope, index, left, rest, pile, taker)
            else:
                reached = self._reaches(goal - scope, index, left, rest, pile | banked, taker)
            if reached == wanted:
                break
        if len(self.bounds) >= MOST_REMEMBERED:
            self.bounds.clear()
        self.bounds[key] = _pair(goal, most) if reached else _pair(least, goal - 1)
        return reached

    def _report_or_stop(self) -> None:
        if self.steps_left < 0 or self.engine.is_partial:
            raise OutOfSteps
        self.next_report = max(self.steps_left - REPORT_EVERY, 0)
        self.on_steps(1 - self.steps_left / self.steps)

    def _final_margin(self, table: CardSet, pile: CardSet, last: int | None) -> int:
        side = leftovers_go_to(self.dealer_side, last, self.engine.rules)
        other = WHOLE_PACK ^ pile ^ table
        return self.engine.margin(
            pile | table if side == 0 else pile, other | table if side == 1 else other
        )


@cache
def _pair(least: int, most: int) -> tuple[int, int]:
    """The same tuple for the same figures, so that a few dozen serve the whole memory."""
    return least, most
