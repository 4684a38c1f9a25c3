"""Asks puzzles and marks the answers, for `learn` and `quiz`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from scopa_cli.cli.console import Console
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.views.lessons import question_heading
from scopa_cli.render.views.puzzles import (
    clue_blocks,
    how_to_answer,
    marking_blocks,
    question_blocks,
    solution_blocks,
)
from scopa_cli.teach.answers import UnclearAnswer, read_answer
from scopa_cli.teach.puzzles import Puzzle, right_answers
from scopa_cli.transcript.notation.replies import HELP_WORDS, HINT, SKIP, plain_reply


@contextmanager
def sitting_for(voice: Voice) -> Iterator["Sitting"]:
    """A sitting that ends with the score, also when the learner quits or the input runs out."""
    out, sitting = Console(), Sitting(voice)
    out.say(voice.say('Type "hint" for a nudge, "skip" to see the answer, or "quit" to stop.'))
    with suppress(EOFError):
        yield sitting
    out.write("\n")
    template = "Right answers: {right} of {count}."
    out.say(voice.say(template, right=sitting.right, count=sitting.asked))


class Sitting:
    """A run of puzzles, and how many of them were shown, answered and answered rightly."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.out = Console()
        self.shown = self.asked = self.right = 0

    def show(self, *blocks: Block) -> None:
        self.out.write("\n")
        self.out.show(blocks)

    def ask(self, puzzle: Puzzle) -> None:
        self.shown += 1
        self.show(question_heading(self.shown, self.voice), *question_blocks(puzzle, self.voice))
        self.out.say(how_to_answer(puzzle, self.voice))
        while plain_reply(text := self.out.ask(">")) not in SKIP:
            if plain_reply(text) in (*HINT, *HELP_WORDS):
                self.out.show(clue_blocks(puzzle, self.voice))
            elif self._mark(puzzle, text):
                return
        self.out.show(solution_blocks(puzzle, self.voice))

    def _mark(self, puzzle: Puzzle, text: str) -> bool:
        """Mark an answer, and say whether it was clear enough to mark."""
        try:
            answer = read_answer(puzzle, text, self.voice.pack or "italian")
        except UnclearAnswer:
            self.out.say(
                f"{self.voice.say('That answer is not clear.')} {how_to_answer(puzzle, self.voice)}"
            )
            return False
        self.asked += 1
        if answer in right_answers(puzzle):
            self.right += 1
        self.out.show(marking_blocks(puzzle, answer, self.voice))
        return True
