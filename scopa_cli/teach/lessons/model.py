"""A lesson, and what was wrong with its file."""

from typing import NamedTuple

from scopa_cli.audit.report import Report
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Finding
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.transcript.notation.arguments import Spelling


class Lesson(NamedTuple):
    """`name` is what it is chosen by. `charts` are drawn under the text."""

    name: str
    title: str
    text: str
    charts: tuple[str, ...]
    examples: tuple[Puzzle, ...]
    questions: tuple[Puzzle, ...]
    rules: Rules
    spelling: Spelling


class LessonFault(NamedTuple):
    """A report of one finding, at its place in the lesson. For an answer, the puzzle too."""

    report: Report
    puzzle: Puzzle | None = None

    @property
    def finding(self) -> Finding:
        return self.report.findings[0]


class LessonFile(NamedTuple):
    """It has no lessons if any fault is an error, so that nothing wrong is ever taught."""

    lessons: tuple[Lesson, ...]
    faults: tuple[LessonFault, ...]
