"""Other views of one game: its ruling, its replay and its review."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from scopa_cli.analysis.review.deal import lack_of, review_deals
from scopa_cli.audit.report import Report
from scopa_cli.kinds import DOUBT_CODES
from scopa_cli.record.game import Game
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.blocks import Block, Heading, Paragraph
from scopa_cli.render.layout.html import as_html
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.page import page_html
from scopa_cli.render.ruling.document import ruling_blocks
from scopa_cli.render.settling.keeping import what_was_begun
from scopa_cli.render.views.review import review_blocks
from scopa_cli.transcript.yaml_format.writer import as_yaml
from scopa_cli.web.jobs.reading import bare_transcript, report_asked_for, voice_on
from scopa_cli.web.links import Link
from scopa_cli.web.request import ADVICE, Request
from scopa_cli.web.screens.asking import menu_of
from scopa_cli.web.screens.buttons import (
    button,
    go_over,
    go_with_written,
    handing_over,
    icon,
    keep_button,
    labelled,
    link_button,
    practise_button,
    row_of,
    save_page_button,
)
from scopa_cli.web.screens.screen import Screen, WhoAndWhen, handout, to_read
from scopa_cli.web.screens.titles import title_of_job


def ruling(request: Request) -> Screen:
    report = report_asked_for(request)
    game, voice = Game(report.game), voice_on(report, request)
    begun = [Paragraph(sentence(what_was_begun(game, voice)), "warning")] if game.is_begun else []
    title, *said = ruling_blocks(game.report if begun else report, voice)
    article = tag("article", as_html([title, *said[:1], *begun, *said[1:]]))
    body = to_read(
        row_of(_if_linked(report, "replay", request)),
        article,
        row_of([link_button(voice), *handing_over(voice)]),
    )
    screen = _to_hand_over(title_of_job("ruling", voice), body, article, report, voice)
    return screen._replace(link=_link_to("ruling", report, voice))


def review(request: Request) -> Screen:
    request.on_progress(0)
    report = report_asked_for(request)
    voice = voice_on(report, request)
    reviews = review_deals(report, report.deals, request.on_progress, "illegal-plays")
    blocks = [*review_blocks(report, reviews, None, False, voice)]
    linked = tag("article", *_with_links_to_plays(blocks, request))
    body = to_read(linked, row_of([practise_button(voice, request.number), *handing_over(voice)]))
    article = tag("article", as_html(blocks))
    return _to_hand_over(title_of_job("review", voice), body, article, report, voice)


def _with_links_to_plays(blocks: Sequence[Block], request: Request) -> Iterator[Html]:
    """A heading that is about a play is followed by the way to that play."""
    for step, group in groupby(blocks, lambda block: isinstance(block, Heading) and block.step):
        yield as_html(group)
        if step:
            tap = go_with_written("replay", number=request.number, place=step)
            # The style sheet shows the label, so that it is no part of the text that is shared.
            label = request.voice.say("See it in the replay")
            yield button(icon("replay"), tap, "to-play", aria_label=label)


def replay(request: Request, place: str = "") -> Screen:
    """Advice takes a search, so the replay is shown at once, and then again with it."""
    report = report_asked_for(request)
    voice = voice_on(report, request)
    title = title_of_job("replay", voice)
    offers = [*_if_linked(report, "ruling", request), link_button(voice), save_page_button(voice)]
    can_be_reviewed = not all(lack_of(report.game, deal) for deal in report.deals)
    must_wait = can_be_reviewed and len(report.game.seating.players) == 2
    is_later = must_wait and request.topic != ADVICE
    reviews = []
    if can_be_reviewed and not is_later:
        reviews = review_deals(report, report.deals, request.on_progress, "no-plays")
    return Screen(
        title,
        tag("main", tag("iframe", title=title, data_place=place), class_="framed"),
        menu_of(offers, voice),
        files={"page": page_html(report, report.deals, voice, {r.deal.number: r for r in reviews})},
        occasion=WhoAndWhen.of(report.game),
        link=_link_to("deal-1", report, voice),
        goes_on={"topic": ADVICE} if is_later else None,
    )


def _to_hand_over(title: str, body: Html, article: Html, report: Report, voice: Voice) -> Screen:
    files = {"page": handout(title, article, voice)}
    return Screen(title, body, files=files, occasion=WhoAndWhen.of(report.game))


def _if_linked(report: Report, other_view: str, request: Request) -> Iterator[Html]:
    """A link has no screen behind it from which these could be reached."""
    if not request.link:
        return
    yield keep_button(request.voice)
    if other_view == "ruling" or report.game.has_plays:
        yield labelled(other_view, title_of_job(other_view, request.voice), go_over(other_view))


def _link_to(view: str, report: Report, voice: Voice) -> str:
    """Empty if the transcript alone would be ruled on otherwise, or it is too large.

    What was doubted in reading a note or a sheet goes along, in the game's own note.
    """
    if (game := bare_transcript(report)) is None:
        return ""
    doubts = (finding for finding in report.findings if finding.code in DOUBT_CODES)
    if said := [sentence(message(doubt, voice, game.seating)) for doubt in doubts]:
        note = " ".join([game.about.get("note", ""), *said]).strip()
        game = game._replace(about={**game.about, "note": note})
    return Link(view, as_yaml(game)).as_fragment()
