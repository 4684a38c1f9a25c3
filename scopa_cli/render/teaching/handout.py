"""A handout: any lessons' text and examples, the questions, and the key on a page of its own."""

from collections.abc import Iterator, Sequence

from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Blanks, Block, Heading, NewPage, Panel
from scopa_cli.render.scoring.worths import primiera_reminder
from scopa_cli.render.teaching.lessons import lesson_blocks, lesson_title
from scopa_cli.render.teaching.marking import solution_blocks
from scopa_cli.render.teaching.questions import (
    needs_the_primiera,
    question_blocks,
    question_heading,
    rules_taught,
    voice_for_puzzle,
)
from scopa_cli.teach.lessons.model import Lesson
from scopa_cli.teach.puzzles import Puzzle


def handout_title(lessons: Sequence[Lesson], voice: Voice) -> str:
    is_one = len(lessons) == 1 and lessons[0].title
    return lesson_title(lessons[0], voice) if is_one else voice.say("Scopa worksheet")


def worksheet_blocks(puzzles: Sequence[Puzzle], voice: Voice) -> Iterator[Block]:
    yield Heading(handout_title((), voice), 1)
    yield rules_taught(puzzles[0].rules, voice)
    yield from _questions(puzzles, 1, voice)
    yield from _key(puzzles, voice)


def handout_blocks(lessons: Sequence[Lesson], voice: Voice) -> Iterator[Block]:
    yield Heading(handout_title(lessons, voice), 1)
    asked: list[Puzzle] = []
    for lesson in lessons:
        if lessons[1:]:
            yield Heading(lesson_title(lesson, voice))
        yield rules_taught(lesson.rules, voice)
        yield from lesson_blocks(lesson, voice)
        if lesson.questions and not lessons[1:]:
            yield Heading(voice.say("Questions"))
        yield from _questions(lesson.questions, len(asked) + 1, voice)
        asked += lesson.questions
    yield from _key(asked, voice)


def _questions(puzzles: Sequence[Puzzle], first: int, voice: Voice) -> Iterator[Block]:
    """A folder's games may differ in their rules, and a question then states its own."""
    usual = [puzzle for puzzle in puzzles if puzzle.rules == puzzles[0].rules]
    if counted := next(filter(needs_the_primiera, usual), None):
        reminder = primiera_reminder(counted.rules, voice_for_puzzle(counted, voice))
        yield Panel("reminder", list(reminder))
    for number, puzzle in enumerate(puzzles, first):
        own_rules = [rules_taught(puzzle.rules, voice)] * (puzzle.rules != puzzles[0].rules)
        lines = [voice.say("Working")] * needs_the_primiera(puzzle) + [voice.say("Your answer")]
        asked = question_blocks(puzzle, voice_for_puzzle(puzzle, voice))
        heading = question_heading(number, None, voice)
        yield Panel("question", [heading, *own_rules, *asked, Blanks(lines)])


def _key(puzzles: Sequence[Puzzle], voice: Voice) -> Iterator[Block]:
    if not puzzles:
        return
    key: list[Block] = [Heading(voice.say("Answer key"), 1)]
    for number, puzzle in enumerate(puzzles, 1):
        solved = solution_blocks(puzzle, voice_for_puzzle(puzzle, voice))
        key.append(Panel("question", [question_heading(number, None, voice), *solved]))
    yield NewPage()
    yield Panel("key", key)
