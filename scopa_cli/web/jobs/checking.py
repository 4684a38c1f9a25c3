"""Checking what is written, and the standings from a list of results."""

from collections.abc import Iterator
from itertools import islice

from scopa_cli.analysis.standings.results import Results
from scopa_cli.audit.report import Report
from scopa_cli.kinds import DOUBT_CODES
from scopa_cli.record.fair_copy import FairCopy
from scopa_cli.record.session import Session
from scopa_cli.render.findings.annotated import notice
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Heading, Paragraph
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.ruling.decision import decision
from scopa_cli.render.standings.remarks import remark_blocks
from scopa_cli.render.standings.tables import Standings, table_blocks
from scopa_cli.render.standings.wall import wall_page
from scopa_cli.render.views.check import check_blocks, title_of
from scopa_cli.render.views.summary import Summary
from scopa_cli.web.jobs.reading import reports_on, voice_on
from scopa_cli.web.request import BadRequest, Request
from scopa_cli.web.screens.buttons import go_over, handing_over, icon, labelled, row_of
from scopa_cli.web.screens.screen import Screen, to_read, told
from scopa_cli.web.screens.titles import title_of_job

_MOST_SHOWN = 100
# For each job: what to paste, an example of it, and its button.
_PASTING = templates(
    {
        "check": (
            "Paste a note, a score sheet or a transcript.",
            "Anna vs Bruno, to 11\n3-1\n2-2\n4-0",
            "Check it",
        ),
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
    parts = list(_among_many(reports, request)) if len(reports) != 1 else []
    if len(reports) > _MOST_SHOWN:
        reports = [report for report in reports if report.findings]
    parts += (_game(report, request) for report in reports[:_MOST_SHOWN])
    if more := len(reports[_MOST_SHOWN:]):
        template = "Games with findings that are not shown: {count}."
        parts.append(told([Paragraph(voice.say(template, count=more), "warning")]))
    return Screen(title_of_job("check", voice), to_read(*parts, _to_mend(request)))


def standings(request: Request) -> Screen:
    results, voice = Results(), request.voice
    doubts: list[Block] = []
    for report in reports_on(request, suggest=False):
        results.add(report)
        doubts += islice(_doubts(report, voice), max(_MOST_SHOWN - len(doubts), 0))
    tables = Standings.of(results, None)
    blocks = [*table_blocks(tables, voice), *remark_blocks(tables, voice)]
    article = tag("article", told(blocks), class_="standings")
    buttons = row_of(handing_over(voice) if tables.rankings else [])
    body = to_read(told(doubts), article, buttons, _to_mend(request))
    return Screen(title_of_job("standings", voice), body, files={"page": wall_page(tables, voice)})


def _doubts(report: Report, voice: Voice) -> Iterator[Block]:
    """What could not be read, or may have been misread."""
    for finding in report.findings:
        if report.transcript is None or finding.code in DOUBT_CODES:
            yield notice(finding, report, voice)


def _among_many(reports: list[Report], request: Request) -> Iterator[Html]:
    summary, voice = Summary(), request.voice
    for report in reports:
        summary.add(report)
    yield told([summary.line(voice)])
    yield row_of([labelled("standings", title_of_job("standings", voice), go_over("standings"))])


def _game(report: Report, request: Request) -> Html:
    voice = voice_on(report, request)
    _, *reasons = check_blocks(report, voice)
    title = [Heading(title_of(report, voice))] if report.transcript else []
    said = tag("article", told([*title, decision(report, voice), *reasons]), class_="checked")
    return said + row_of(_views(report, request) if report.transcript else [])


def _views(report: Report, request: Request) -> Iterator[Html]:
    voice, deals = request.voice, report.game.deals
    jobs = ["ruling", "replay", "review"] if any(deal.plays for deal in deals) else ["ruling"]
    yield from (
        labelled(job, title_of_job(job, voice), go_over(job, report.number)) for job in jobs
    )
    if job := _job_to_go_on(report):
        yield labelled(job, voice.say("Go on with this game"), go_over(job))


def _job_to_go_on(report: Report) -> str | None:
    """For an unfinished game such as the page itself downloads."""
    game = report.game
    if report.source.form != "yaml" or report.number > 1 or report.standing.is_over:
        return None
    if game.has_result or not game.deals:
        return None
    if all(deal.table is not None for deal in game.deals):
        return "record" if Session(FairCopy(b"", report)).is_resumable else None
    has_cards = any(deal.table or deal.plays or deal.hands or deal.totals for deal in game.deals)
    return None if has_cards or report.verdict == "invalid" else "score"


def _to_mend(request: Request) -> Html:
    """Pasted text can be mended on the spot. The script fills it in."""
    is_pasted = request.written and request.written.is_pasted
    return _editor(request.job, request.voice) if is_pasted else Html()


def _editor(job: str, voice: Voice) -> Html:
    prompt, example, action = map(voice.say, _PASTING[job])
    lines = Html("&#10;").join(example.splitlines())
    field = tag("textarea", rows=8, spellcheck="false", placeholder=lines, required="required")
    opener = icon("open") + tag("span", voice.say("Open a file")) + tag("input", type="file")
    buttons = [tag("label", opener, class_="button"), tag("button", action, class_="main")]
    inner = tag("label", tag("span", prompt) + field) + row_of(buttons)
    return tag("form", inner, class_="written", data_form="written", data_job=job)
