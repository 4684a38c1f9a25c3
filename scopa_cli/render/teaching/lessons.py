"""A lesson's text, charts and worked examples, and the faults of its file."""

from collections.abc import Iterable, Iterator

from scopa_cli.engine.cards import DENARI, KING, SUITS, card_of
from scopa_cli.engine.rules import Rules
from scopa_cli.render.findings.annotated import notice
from scopa_cli.render.findings.messages import clash_sentences, seating_of
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, CardRow, Grid, Heading, Notice, Panel
from scopa_cli.render.pack.rows import picture_of
from scopa_cli.render.scoring.worths import primiera_worths
from scopa_cli.render.teaching.marking import answer_line, solution_blocks
from scopa_cli.render.teaching.questions import (
    paragraphs,
    question_blocks,
    question_sentence,
    voice_for_puzzle,
)
from scopa_cli.render.teaching.working import working
from scopa_cli.render.views.check import voice_for
from scopa_cli.teach.course import is_built_in
from scopa_cli.teach.lessons.model import Lesson, LessonFault

_COURT_VALUES = range(KING - 2, KING + 1)
# A suit is plainest on a card with a few pips.
_SHOWING_A_SUIT = 3


def lesson_title(lesson: Lesson, voice: Voice) -> str:
    if is_built_in(lesson):
        return voice.say(lesson.title)
    return " ".join(lesson.title.split()) or voice.say("Lesson {number}", number=lesson.name)


def lesson_blocks(lesson: Lesson, voice: Voice) -> Iterator[Block]:
    """All that comes between its title and its questions."""
    voice = voice.under(lesson.rules).about(*lesson.spelling)
    yield from paragraphs(voice.say(lesson.text) if is_built_in(lesson) else lesson.text)
    for chart in lesson.charts:
        yield from _chart(chart, lesson.rules, voice)
    for number, example in enumerate(lesson.examples, 1):
        template = "Example {number}"
        title = voice.say(template, number=number) if lesson.examples[1:] else voice.say("Example")
        worked = [*question_blocks(example, voice), *solution_blocks(example, voice)]
        yield Panel("example", [Heading(title, 3), *worked])


def _chart(name: str, rules: Rules, voice: Voice) -> Iterator[Block]:
    if name == "suits":
        suits = [picture_of(card_of(_SHOWING_A_SUIT, s), voice, voice.suit(s)) for s in SUITS]
        yield Panel("named", [CardRow(voice.say("The suits"), suits, voice.suit_letters())])
    elif name == "courts":
        names = {value: f"{voice.value(value)} ({value})" for value in _COURT_VALUES}
        courts = [picture_of(card_of(value, DENARI), voice, names[value]) for value in names]
        typed = ", ".join(f"{voice.value(v)} ({voice.court(v)}) = {v}" for v in _COURT_VALUES)
        yield Panel("named", [CardRow(voice.say("The court cards"), courts, typed)])
    else:
        yield from primiera_worths(rules, voice)


def contents(lessons: Iterable[Lesson], voice: Voice) -> Block:
    rows = [[lesson.name, lesson_title(lesson, voice)] for lesson in lessons]
    return Grid([voice.say("Name"), voice.say("Subject")], rows, labels=2)


def fault_notice(fault: LessonFault, voice: Voice) -> Notice:
    """As a transcript's finding is shown, and for an answer, with the question and its working."""
    report, puzzle = fault
    voice = voice_for(report, voice)
    shown = notice(fault.finding, report, voice)
    notes = [*clash_sentences(fault.finding, seating_of(report), voice), *shown.notes]
    if puzzle:
        voice = voice_for_puzzle(puzzle, voice)
        answer = answer_line(puzzle, voice).text
        notes[:0] = question_sentence(puzzle, voice), answer, *working(puzzle, voice)
    return shown._replace(notes=notes, pointer="")
