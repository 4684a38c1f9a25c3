"""The text of `scopa explain`."""

from collections.abc import Iterable, Iterator

from scopa_cli.engine.rules import PRESETS, Rules
from scopa_cli.kinds import CODES, Code
from scopa_cli.render.findings.annotated import notice
from scopa_cli.render.findings.messages import rule_behind
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Heading, Paragraph, Verbatim
from scopa_cli.render.teaching.lessons import contents, lesson_blocks, lesson_title
from scopa_cli.teach.course import Sample
from scopa_cli.teach.lessons.model import Lesson


def topic_blocks(topic: Lesson, voice: Voice) -> Iterator[Block]:
    yield Heading(lesson_title(topic, voice))
    yield from lesson_blocks(topic, voice)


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
