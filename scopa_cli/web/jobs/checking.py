"""Pasting or opening what is written, and checking it."""

from collections.abc import Iterator

from scopa_cli.audit.report import Report
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Heading, Paragraph
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.ruling.decision import decision
from scopa_cli.render.views.check import check_blocks, title_of
from scopa_cli.render.views.summary import Summary
from scopa_cli.web.jobs.reading import reports_on, voice_on
from scopa_cli.web.request import BadRequest, Request
from scopa_cli.web.screens.buttons import (
    file_opener,
    go_over,
    keep_button,
    labelled,
    practise_button,
    row_of,
)
from scopa_cli.web.screens.screen import Screen, to_read, told
from scopa_cli.web.screens.titles import title_of_job

MOST_SHOWN = 100
# For each job: what to paste, an example of it, and its button.
_PASTING = templates(
    {
        "check": (
            "Paste a note, a score sheet or a transcript.",
            "Anna vs Bruno, to 11\n3-1\n2-2\n4-0",
            "Check it",
        ),
        "replay": ("Open a game that has its plays, or paste it.", "", "Replay"),
        "review": ("Open a game that has its plays, or paste it.", "", "Review"),
        "lessons": ("Open a lesson, or paste it.", "", "Open it"),
        "standings": (
            "Paste the results, one match to a line.",
            "Anna 11 Bruno 7\nCarla 11 Dario 9\nAnna 8 Carla 12",
            "Make the standings",
        ),
    }
)


def paste(request: Request) -> Screen:
    if request.topic not in _PASTING:
        raise BadRequest
    voice = request.voice
    return Screen(title_of_job(request.topic, voice), to_read(_editor(request.topic, voice)))


def check(request: Request) -> Screen:
    reports, voice = list(reports_on(request)), request.voice
    if not any(report.transcript for report in reports) and (lesson := _if_a_lesson(request)):
        return lesson
    parts = list(_among_many(reports, request)) if len(reports) != 1 else []
    if len(reports) > MOST_SHOWN:
        reports = [report for report in reports if report.findings]
    parts += (_game(report, request) for report in reports[:MOST_SHOWN])
    if more := len(reports[MOST_SHOWN:]):
        template = "Games with findings that are not shown: {count}."
        parts.append(told([Paragraph(voice.say(template, count=more), "warning")]))
    return Screen(title_of_job("check", voice), to_read(*parts, editor(request)))


def _if_a_lesson(request: Request) -> Screen | None:
    """A pupil who is sent a file opens it wherever files are opened."""
    # Imported here, so that a game does not pay for it.
    from scopa_cli.teach.lessons.reader import is_lesson
    from scopa_cli.web.jobs.handing_out import lessons

    return lessons(request) if request.written and is_lesson(request.written.data) else None


def _among_many(reports: list[Report], request: Request) -> Iterator[Html]:
    summary, voice = Summary(), request.voice
    for report in reports:
        summary.add(report)
    yield told([summary.line(voice)])
    standings = labelled("standings", title_of_job("standings", voice), go_over("standings"))
    yield row_of([standings, keep_button(voice)])


def _game(report: Report, request: Request) -> Html:
    voice = voice_on(report, request)
    _, *reasons = check_blocks(report, voice)
    title = [Heading(title_of(report, voice))] if report.transcript else []
    said = tag("article", told([*title, decision(report, voice), *reasons]), class_="checked")
    return said + row_of(_views(report, request))


def _views(report: Report, request: Request) -> Iterator[Html]:
    """Whatever was read opens as a score sheet, and what was not offers an empty one."""
    voice, sheet = request.voice, go_over("score", report.number)
    if report.transcript is None:
        yield labelled("score", voice.say("Enter it on an empty sheet"), sheet)
        return
    jobs = ["ruling", "replay", "review"] if report.game.has_plays else ["ruling"]
    yield from (
        labelled(job, title_of_job(job, voice), go_over(job, report.number)) for job in jobs
    )
    yield practise_button(voice, report.number)
    yield labelled("score", voice.say("Correct it, or go on"), sheet)


def editor(request: Request) -> Html:
    """Pasted text can be mended on the spot, and the script fills it in. Or another is opened."""
    return _editor(request.job, request.voice)


def _editor(job: str, voice: Voice) -> Html:
    prompt, example, action = (text and voice.say(text) for text in _PASTING[job])
    lines = Html("&#10;").join(example.splitlines())
    field = tag("textarea", rows=8, spellcheck="false", placeholder=lines, required="required")
    buttons = [file_opener(voice.say("Open a file")), tag("button", action, class_="main")]
    inner = tag("label", tag("span", prompt) + field) + row_of(buttons)
    return tag("form", inner, class_="written", data_form="written", data_job=job)
