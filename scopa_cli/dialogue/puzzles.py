"""The dialogues of `learn` and `quiz`: puzzles are asked, and the answers marked."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from scopa_cli.dialogue.offers import pick_on_table, words
from scopa_cli.dialogue.questions import Choice, FigureSlots, Question
from scopa_cli.dialogue.steps import (
    Dialogue,
    Ended,
    Pause,
    Refusal,
    ask,
    scene,
    show,
)
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.rules import Rules
from scopa_cli.render.language.catalogues import either
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Paragraph
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views.lessons import lesson_blocks, question_heading
from scopa_cli.render.views.puzzles import (
    clue_blocks,
    how_to_answer,
    marking_blocks,
    question_blocks,
    solution_blocks,
)
from scopa_cli.teach.answers import UnclearAnswer, read_answer
from scopa_cli.teach.course import Lesson
from scopa_cli.teach.puzzles import ANSWER_FORMS, Puzzle, right_answers
from scopa_cli.transcript.notation.replies import HELP_WORDS, HINT, SKIP, UNDO, plain_reply

# Wide enough for any right answer, and the same for all, so that it gives none away.
_ANY_FIGURE = Bounds(0, 99)


def learn(course: Sequence[Lesson], chosen: str | None, voice: Voice) -> Dialogue[None]:
    """The whole course, or the one lesson that is `chosen`."""
    marks: list[bool | None] = []

    def lessons() -> Dialogue[None]:
        for number, lesson in enumerate(course, 1):
            if chosen in (None, lesson.name):
                yield scene(lesson_blocks(lesson, voice, f"{number}/{len(course)} "))
                yield Pause()
                yield from _ask_each(lesson.questions, marks, voice)

    yield from _sitting(lessons(), marks, voice)


def quiz(puzzles: Iterator[Puzzle], rules: Rules, voice: Voice) -> Dialogue[None]:
    marks: list[bool | None] = []
    yield show(house_rule_items(rules, voice))
    yield from _sitting(_ask_each(puzzles, marks, voice), marks, voice)


def _sitting(asking: Dialogue[None], marks: list[bool | None], voice: Voice) -> Dialogue[None]:
    """It ends with the score, also when the learner quits. A mark of None is a skipped puzzle."""
    template = either('Type "hint" for a nudge, "skip" to see the answer, or "quit" to stop.')
    yield show([Paragraph(voice.say(template))])
    with suppress(Ended):
        yield from asking
    right, answered = marks.count(True), len(marks) - marks.count(None)
    score = voice.say("Right answers: {right} of {count}.", right=right, count=answered)
    yield scene([Paragraph(score)])


def _ask_each(puzzles: Iterable[Puzzle], marks: list[bool | None], voice: Voice) -> Dialogue[None]:
    for puzzle in puzzles:
        heading = question_heading(len(marks) + 1, voice)
        yield scene([heading, *question_blocks(puzzle, voice)])
        marks.append((yield from _mark(puzzle, voice)))
        yield Pause()


def _mark(puzzle: Puzzle, voice: Voice) -> Dialogue[bool | None]:
    """Whether the puzzle was answered rightly; None if it was skipped."""
    question = _question(puzzle, voice)._replace(commands=words(("hint", "skip", "quit"), voice))
    while True:
        text = yield from ask(question)
        reply = plain_reply(text)
        if reply in SKIP:
            yield show(solution_blocks(puzzle, voice))
            return None
        if reply in HINT + HELP_WORDS:
            yield show(clue_blocks(puzzle, voice))
        elif reply in UNDO:
            yield Refusal(voice.say("There is nothing that can be taken back."))
        else:
            try:
                answer = read_answer(puzzle, text, voice.pack or "italian")
            except UnclearAnswer:
                yield Refusal(voice.say("That answer is not clear."))
            else:
                yield show(marking_blocks(puzzle, answer, voice))
                return answer in right_answers(puzzle)


def _question(puzzle: Puzzle, voice: Voice) -> Question:
    prompt, sides = how_to_answer(puzzle, voice), puzzle.sides
    match ANSWER_FORMS[puzzle.kind]:
        case "number":
            return Question(prompt, form=FigureSlots(("",), (_ANY_FIGURE,)))
        case "points":
            return Question(prompt, form=FigureSlots(sides, (_ANY_FIGURE,) * len(sides)))
        case "cards":
            taken = pick_on_table(puzzle.table, voice.faces)
            return Question(prompt, words(["nothing"], voice), taken)
        case "truth":
            return Question(prompt, words(("yes", "no"), voice))
        case "side":
            names = (Choice(side, side) for side in sides)
            return Question(prompt, (*names, *words(["nobody"], voice)))
        case _:
            plays = (
                Choice(str(n), voice.say("Play {number}", number=n))
                for n, move in enumerate(puzzle.moves, 1)
            )
            return Question(prompt, (*plays, *words(["none"], voice)))
