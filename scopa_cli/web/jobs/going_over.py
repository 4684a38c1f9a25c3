"""Other views of one game: its ruling, its replay and its review."""

from scopa_cli.analysis.review.deal import review_deals
from scopa_cli.audit.report import Report
from scopa_cli.findings import Unreadable
from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import sentence
from scopa_cli.render.layout.blocks import Paragraph
from scopa_cli.render.layout.html import as_html
from scopa_cli.render.layout.markup import tag
from scopa_cli.render.page import page_html
from scopa_cli.render.ruling.document import ruling_blocks
from scopa_cli.render.settling.keeping import what_was_begun
from scopa_cli.render.views.review import review_blocks
from scopa_cli.web.jobs.reading import reports_on, voice_on
from scopa_cli.web.request import BadRequest, Request
from scopa_cli.web.screens.buttons import handing_over, icon_button, row_of
from scopa_cli.web.screens.screen import Screen, handout, to_read
from scopa_cli.web.screens.titles import title_of_job


def ruling(request: Request) -> Screen:
    report = _report(request)
    game, voice = Game(report.game), voice_on(report, request)
    begun = [Paragraph(sentence(what_was_begun(game, voice)), "warning")] if game.is_begun else []
    title, *said = ruling_blocks(game.report if begun else report, voice)
    return _to_hand_over(as_html([title, *said[:1], *begun, *said[1:]]), request)


def review(request: Request) -> Screen:
    request.on_progress(0)
    report = _report(request)
    reviews = review_deals(report, report.deals, request.on_progress, "illegal-plays")
    blocks = review_blocks(report, reviews, None, False, voice_on(report, request))
    return _to_hand_over(as_html(blocks), request)


def replay(request: Request) -> Screen:
    report, voice = _report(request), request.voice
    title = title_of_job("replay", voice)
    save = icon_button("download", voice.say("Save as a page"), {"download": "page"})
    frame = tag("main", tag("iframe", title=title), class_="framed")
    page = page_html(report, report.deals, voice_on(report, request))
    return Screen(title, frame, save, files={"page": page})


def _report(request: Request) -> Report:
    quietly = request._replace(on_progress=lambda share: None)
    report = next((each for each in reports_on(quietly) if each.number == request.number), None)
    if report is None:
        raise BadRequest
    if report.transcript is None:
        raise Unreadable(*report.findings)
    return report


def _to_hand_over(said: str, request: Request) -> Screen:
    voice, article = request.voice, tag("article", said)
    title = title_of_job(request.job, voice)
    body = to_read(article, row_of(handing_over(voice)))
    return Screen(title, body, files={"page": handout(title, article, voice)})
