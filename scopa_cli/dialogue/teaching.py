"""The dialogues of `learn` and `quiz`: puzzles are asked, and the answers marked."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Literal, TypeAlias

from scopa_cli.dialogue.offers import pick_on_table, words
from scopa_cli.dialogue.questions import Choice, FigureSlots, Question
from scopa_cli.dialogue.steps import Dialogue, Ended, Pause, Refusal, scene, show
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.render.language.catalogues import either
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Heading, Paragraph
from scopa_cli.render.teaching.lessons import lesson_blocks, lesson_title
from scopa_cli.render.teaching.marking import marking_blocks, solution_blocks, spell_answer
from scopa_cli.render.teaching.questions import (
    clue_blocks,
    how_to_answer,
    question_blocks,
    question_heading,
    rules_taught,
    voice_for_puzzle,
)
from scopa_cli.teach.answers import UnclearAnswer, key_of, read_answer, side_named
from scopa_cli.teach.lessons.model import Lesson
from scopa_cli.teach.puzzles import ANSWER_FORMS, Answer, Puzzle, is_right
from scopa_cli.transcript.notation.replies import HELP_WORDS, HINT, QUIT, SKIP, UNDO, plain_reply

OnMark: TypeAlias = Callable[[Puzzle, bool], None]
# Wide enough for any right answer, and the same for all, so that it gives none away.
_ANY_FIGURE = Bounds(0, 99)
# Few enough for a key each, and enough for nearly any deal.
_ANY_POINTS = Bounds(0, 13)


def learn(course: Sequence[Lesson], chosen: str | None, voice: Voice) -> Dialogue[None]:
    """The whole course, or the one lesson that is `chosen`."""
    sitting = _Sitting(voice)

    def lessons() -> Dialogue[None]:
        for number, lesson in enumerate(course, 1):
            if chosen in (None, lesson.name):
                place = f"{number}/{len(course)} " if course[1:] else ""
                title = Heading(place + lesson_title(lesson, voice))
                sitting.rules = lesson.rules
                yield scene(
                    [title, rules_taught(lesson.rules, voice), *lesson_blocks(lesson, voice)]
                )
                yield Pause()
                yield from sitting.ask_each(lesson.questions, len(lesson.questions))

    yield from sitting.held(lessons())


def quiz(
    puzzles: Iterable[Puzzle],
    count: int | None,
    voice: Voice,
    on_mark: OnMark = lambda puzzle, is_right: None,
) -> Dialogue[None]:
    """`count` is how many puzzles there are, where that is known."""
    sitting = _Sitting(voice, on_mark)
    yield from sitting.held(sitting.ask_each(puzzles, count))


class _Sitting:
    """`rules` are those that the learner was last told of."""

    def __init__(self, voice: Voice, on_mark: OnMark = lambda puzzle, is_right: None) -> None:
        self.voice, self.on_mark = voice, on_mark
        self.marks: list[bool] = []
        self.rules: Rules | None = None

    def held(self, asking: Dialogue[None]) -> Dialogue[None]:
        """It ends with the score, also when the learner quits."""
        template = either('Type "hint" for a nudge, "skip" to see the answer, or "quit" to stop.')
        yield show([Paragraph(self.voice.say(template))])
        with suppress(Ended):
            yield from asking
        right, count = sum(self.marks), len(self.marks)
        score = self.voice.say("Right answers: {right} of {count}.", right=right, count=count)
        yield scene([Paragraph(score)])

    def ask_each(self, puzzles: Iterable[Puzzle], count: int | None) -> Dialogue[None]:
        for number, puzzle in enumerate(puzzles, 1):
            voice = voice_for_puzzle(puzzle, self.voice)
            # A page shows one question at a time, so house rules stand over each.
            says_rules = puzzle.rules != self.rules or (
                voice.is_tapped and puzzle.rules != STANDARD
            )
            self.rules = puzzle.rules
            top: list[Block] = [question_heading(number, count, voice)]
            top += [rules_taught(puzzle.rules, voice)] * says_rules
            yield scene([*top, *question_blocks(puzzle, voice, is_open=True)])
            try:
                answer = yield from _answer_to(puzzle, voice)
            except _Skipped:
                told = solution_blocks(puzzle, voice)
            else:
                told = marking_blocks(puzzle, answer, voice)
                self.marks.append(is_right(puzzle, answer))
                self.on_mark(puzzle, self.marks[-1])
            if voice.is_tapped:
                # What was there to tap has gone, and is now shown.
                yield scene([*top, *question_blocks(puzzle, voice)])
            yield show(told)
            yield Pause()


class _Skipped(Exception):
    pass


def _answer_to(puzzle: Puzzle, voice: Voice) -> Dialogue[Answer]:
    question = _question(puzzle, voice)._replace(commands=words(("hint", "skip", "quit"), voice))
    is_typed = not voice.is_tapped
    while True:
        text = yield question
        # A player may be called Skip.
        reply = "" if is_typed and side_named(puzzle, text) is not None else plain_reply(text)
        if reply in QUIT:
            raise Ended
        if reply in SKIP:
            raise _Skipped
        if reply in HINT + HELP_WORDS:
            yield show(clue_blocks(puzzle, voice))
        elif reply in UNDO:
            yield Refusal(voice.say("There is nothing that can be taken back."))
        else:
            try:
                return read_answer(puzzle, text, voice.pack or "italian", is_typed=is_typed)
            except UnclearAnswer:
                yield Refusal(voice.say("That answer is not clear."))


def _question(puzzle: Puzzle, voice: Voice) -> Question:
    def choice(text: str, answer: Answer) -> Choice:
        return Choice(text, spell_answer(puzzle, answer, voice))

    prompt, sides = how_to_answer(puzzle, voice), puzzle.sides
    match ANSWER_FORMS[puzzle.kind]:
        case "number":
            return Question(prompt, form=FigureSlots(("",), (_ANY_FIGURE,)))
        case "points":
            is_usual = max(puzzle.points() or ()) <= _ANY_POINTS.most
            bounds = _ANY_POINTS if is_usual else _ANY_FIGURE
            return Question(prompt, form=FigureSlots(sides, (bounds,) * len(sides)))
        case "cards":
            taken = pick_on_table(puzzle.table, voice.faces)
            return Question(prompt, words(["nothing"], voice), taken)
        case "truth":
            return Question(prompt, words(("yes", "no"), voice))
        case "side":
            names = (choice(key_of(side), side) for side in range(len(sides)))
            others = (choice(answer or "nobody", answer) for answer in _besides_a_side(puzzle))
            return Question(prompt, (*names, *others))
        case "option":
            numbers = range(1, len(puzzle.options) + 1)
            return Question(prompt, tuple(choice(str(number), number) for number in numbers))
        case _:
            plays = (choice(str(number), number) for number in range(1, len(puzzle.moves) + 1))
            return Question(prompt, (*plays, choice("all legal", None)))


def _besides_a_side(puzzle: Puzzle) -> list[Literal["tie", "play on"] | None]:
    """The other outcomes that these rules allow."""
    if puzzle.kind == "winner":
        return ["play on", "tie"] if puzzle.rules.has_draws else ["play on"]
    category = categories_of(puzzle.rules).get(puzzle.category)
    if category is None or not category.can_be_tied:
        return []
    return ["tie", None] if category.ties_score else [None]
