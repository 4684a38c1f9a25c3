"""Asks puzzles and marks the answers, for `learn` and `quiz`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from scopa_cli.cli.console import Console
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.views.lessons import question_heading
from scopa_cli.render.views.puzzles import hint, marking_blocks, question_blocks
from scopa_cli.teach.answers import UnclearAnswer, read_answer
from scopa_cli.teach.puzzles import Answer, Puzzle, right_answers


class Tutor:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.out = Console()
        self.asked = self.right = 0

    @contextmanager
    def sitting(self) -> Iterator[None]:
        """Ends with the score, also when the learner quits or the input runs out."""
        self.out.say(self.voice.say("Type quit to stop."))
        with suppress(EOFError):
            yield
        self.out.write("\n")
        self.out.say(
            self.voice.say("Right answers: {right} of {count}.", right=self.right, count=self.asked)
        )

    def show(self, *blocks: Block) -> None:
        self.out.write("\n")
        self.out.show(blocks)

    def ask(self, puzzle: Puzzle) -> None:
        self.show(
            question_heading(self.asked + 1, self.voice), *question_blocks(puzzle, self.voice)
        )
        self.out.say(hint(puzzle, self.voice))
        answer = self._answer(puzzle)
        self.asked += 1
        self.right += answer in right_answers(puzzle)
        self.out.show(marking_blocks(puzzle, answer, self.voice))

    def _answer(self, puzzle: Puzzle) -> Answer:
        while True:
            try:
                return read_answer(puzzle, self.out.ask(">"), self.voice.pack or "italian")
            except UnclearAnswer:
                self.out.say(
                    f"{self.voice.say('That answer is not clear.')} {hint(puzzle, self.voice)}"
                )
