"""Lessons, explanations and worksheets."""

from collections.abc import Iterable, Iterator, Sequence

from scopa_cli.engine.cards import VALUES
from scopa_cli.engine.rules import PRESETS, Rules
from scopa_cli.kinds import CODES, Code
from scopa_cli.render.findings.annotated import notice
from scopa_cli.render.findings.messages import rule_behind
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Blanks, Block, Grid, Heading, Panel, Paragraph, Verbatim
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.scoring.worths import primiera_reminder
from scopa_cli.render.views.puzzles import question_blocks, solution_blocks
from scopa_cli.teach.course import Lesson, Sample
from scopa_cli.teach.puzzles import Puzzle


def lesson_blocks(lesson: Lesson, voice: Voice, position: str = "") -> Iterator[Block]:
    yield Heading(position + voice.say(lesson.title))

    courts = map(voice.value, VALUES[-3:])
    yield Paragraph(voice.say(lesson.text, suits=voice.suit_letters(), courts=", ".join(courts)))
    yield Heading(voice.say("Example"), 3)
    yield from question_blocks(lesson.example, voice)
    yield from solution_blocks(lesson.example, voice)


def contents(lessons: Iterable[Lesson], voice: Voice) -> Block:
    rows = [[lesson.name, voice.say(lesson.title)] for lesson in lessons]
    return Grid([voice.say("Name"), voice.say("Subject")], rows, labels=2)


def index_blocks(topics: Iterable[Lesson], voice: Voice) -> Iterator[Block]:
    yield Heading(voice.say("Rules"))
    yield contents(topics, voice)
    yield Heading(voice.say("Presets"))
    yield Paragraph(", ".join(PRESETS))
    yield Heading(voice.say("Settings"))
    yield Paragraph(", ".join(Rules._fields))
    yield Heading(voice.say("Finding codes"))
    yield Paragraph(", ".join(CODES))


def code_blocks(code: Code, sample: Sample, voice: Voice) -> Iterator[Block]:
    rule = rule_behind(code, voice)
    yield Heading(code)
    yield Paragraph(rule)
    yield Heading(voice.say("Example"), 3)
    if sample.text:
        yield Verbatim(sample.text.splitlines())
    finding = next(finding for finding in sample.report.findings if finding.code == code)
    shown = notice(finding, sample.report, voice)
    yield shown._replace(notes=[note for note in shown.notes if note != rule], pointer="")


def question_heading(number: int, voice: Voice) -> Heading:
    return Heading(voice.say("Question {number}", number=number), 3)


def worksheet_blocks(puzzles: Sequence[Puzzle], voice: Voice) -> Iterator[Block]:
    yield Heading(voice.say("Scopa worksheet"), 1)
    yield from house_rule_items(puzzles[0].rules, voice)
    if any(puzzle.piles for puzzle in puzzles):
        yield from primiera_reminder(puzzles[0].rules, voice)
    key: list[Block] = [Heading(voice.say("Answer key"), 1)]
    for number, puzzle in enumerate(puzzles, 1):
        heading = question_heading(number, voice)
        lines = Blanks(
            [*([voice.say("Working")] if puzzle.piles else []), voice.say("Your answer")]
        )
        yield Panel("question", [heading, *question_blocks(puzzle, voice), lines])
        key.append(Panel("question", [heading, *solution_blocks(puzzle, voice)]))
    yield Panel("key", key)
