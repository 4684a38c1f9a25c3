"""A teacher's file, once it is opened: its faults, or its lessons to start, print and send."""

from collections.abc import Sequence

from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Heading
from scopa_cli.render.layout.html import as_html
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.teaching.handout import handout_blocks, handout_title
from scopa_cli.render.teaching.lessons import fault_notice, lesson_title
from scopa_cli.teach.lessons.model import Lesson
from scopa_cli.transcript.documents import whole_text
from scopa_cli.web.jobs.checking import editor
from scopa_cli.web.jobs.reading import lessons_on, voice_as_written
from scopa_cli.web.links import Link
from scopa_cli.web.request import Request
from scopa_cli.web.screens.buttons import (
    button,
    go_with_written,
    labelled,
    link_button,
    row_of,
    save_page_button,
)
from scopa_cli.web.screens.screen import Screen, WhoAndWhen, handout, to_read, told
from scopa_cli.web.screens.titles import title_of_job


def lessons(request: Request) -> Screen:
    """A link is for the pupils, so it shows no warning and no box to mend the lesson in."""
    (taught, faults), voice = lessons_on(request), voice_as_written(request)
    title = title_of_job("lessons", voice)
    shown = told(fault_notice(f, voice) for f in faults if f.finding.is_error or not request.link)
    mending = Html() if request.link else editor(request._replace(job="lessons"))
    if not taught:
        return Screen(title, to_read(shown, mending))
    assert request.written is not None
    text, heading = whole_text(request.written.data), handout_title(taught, voice)
    page = handout(heading, tag("article", as_html(handout_blocks(taught, voice))), voice)
    prints = labelled("print", voice.say("Print the handout"), {"do": "printPage"})
    body = to_read(
        told([Heading(heading)]),
        _starts(taught, voice),
        row_of([prints, save_page_button(voice), link_button(voice)]),
        shown,
        mending,
    )
    return Screen(
        title,
        body,
        files={"page": page, "game": text, "told": text},
        occasion=WhoAndWhen(heading),
        link=Link("lesson", text).as_fragment(),
    )


def _starts(taught: Sequence[Lesson], voice: Voice) -> Html:
    labels = [lesson_title(each, voice) for each in taught] if taught[1:] else [voice.say("Start")]
    taps = (go_with_written("lesson", topic=each.name) for each in taught)
    buttons = (button(label, tap, "main") for label, tap in zip(labels, taps, strict=True))
    return row_of(buttons, "choices listed" if taught[1:] else "choices")
