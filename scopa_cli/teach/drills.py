"""Chooses what a drill asks next: the traps in turn, and whatever was answered wrongly."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from random import Random

from scopa_cli.engine.rules import Rules
from scopa_cli.teach.learner import Learner
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.teach.situations import DRILLS, SITUATIONS, TRAPS, puzzle_of

# Whether each of five questions is the next trap in turn. Any 30 questions in a row hold five such
# runs whole, and so 15 traps: at least one of each.
_IS_A_TRAP = (True, True, True, False, False)


def situations_in(drill: str | None, rules: Rules) -> list[str]:
    """Those of one drill, or with None, of them all."""
    return [
        name
        for name, situation in SITUATIONS.items()
        if drill in (None, *situation.drills) and situation.can_arise(rules)
    ]


def drills_under(rules: Rules) -> list[str]:
    return [drill for drill in DRILLS if situations_in(drill, rules)]


class Drill:
    """Endless puzzles on these situations. Tell it each mark, before taking the next puzzle."""

    def __init__(
        self, situations: Sequence[str], rules: Rules, seed: int, learner: Learner | None = None
    ) -> None:
        self.situations, self.rules, self.seed = situations, rules, seed
        self.learner = learner or Learner()
        self._rng = Random(seed)

    def __iter__(self) -> Iterator[Puzzle]:
        numbers = count()
        while True:
            for is_a_trap in self._rng.sample(_IS_A_TRAP, len(_IS_A_TRAP)):
                situation = self._next_trap() if is_a_trap else self._next_other()
                met = (name for name in self.learner.met if name != situation)
                self.learner = self.learner._replace(met=(*met, situation))
                yield _puzzle(situation, self.rules, self.seed, next(numbers))

    def mark(self, puzzle: Puzzle, is_right: bool) -> None:
        weak, this = self.learner.weak, {puzzle.situation}
        self.learner = self.learner._replace(weak=weak - this if is_right else weak | this)

    def _next_trap(self) -> str:
        return self._longest_unmet([name for name in self.situations if name in TRAPS])

    def _next_other(self) -> str:
        """A weak one comes back, though not straight after itself."""
        due = self.learner.weak - set(self.learner.met[-1:])
        weak = [name for name in self.situations if name in due]
        return self._longest_unmet(weak or [name for name in self.situations if name not in TRAPS])

    def _longest_unmet(self, names: Sequence[str]) -> str:
        names, met = names or self.situations, self.learner.met
        new = [name for name in names if name not in met]
        return self._rng.choice(new) if new else min(names, key=met.index)


@lru_cache(maxsize=64)
def _puzzle(situation: str, rules: Rules, seed: int, number: int) -> Puzzle:
    """Each has a seed of its own, so that a page need not deal the earlier ones again."""
    return puzzle_of(situation, rules, Random(f"{seed} {number}"))
