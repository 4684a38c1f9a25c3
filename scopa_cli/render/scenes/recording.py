"""A game as it is recorded: the table and the last play, or the count of a deal."""

from collections.abc import Iterator

from scopa_cli.audit.report import DealReport
from scopa_cli.record.session import Session
from scopa_cli.render.language.voice import Voice, capitalised, sentence
from scopa_cli.render.layout.blocks import Block, Heading, Panel, Paragraph
from scopa_cli.render.pack.rows import card_row
from scopa_cli.render.ruling.count import count_blocks
from scopa_cli.render.ruling.faults import fault_told, play_told
from scopa_cli.render.scenes.scoreboard import how_it_stands, scoreboard
from scopa_cli.render.scoring.breakdown import score_sheet
from scopa_cli.render.views.recording import position


def recording_scene(session: Session, voice: Voice, *, with_count: bool = False) -> Iterator[Block]:
    if session.open_deal:
        yield from _in_play(session.open_deal, session, voice)
        return
    yield from scoreboard(session.report, voice)
    if with_count:
        yield from _count(session, voice)
    elif session.was_just_thrown_in:
        yield from position(session, voice)


def how_far(session: Session, voice: Voice) -> str:
    """In mid-deal, the play that is due and the score before that deal."""
    report, deal = session.report, session.open_deal
    if deal is None:
        return how_it_stands(report, voice)
    moment = voice.say("deal {deal}, play {play}", deal=deal.number, play=session.play_number)
    if deal.number > 1:
        moment += f" · {'-'.join(voice.spans(report.sheet[-2].standing.bounds))}"
    return capitalised(moment)


def _in_play(deal: DealReport, session: Session, voice: Voice) -> Iterator[Block]:
    game = session.report.game
    yield Panel("felt", [card_row(how_far(session, voice), session.table, voice)])
    if deal.record.plays and deal.replay:
        last = len(deal.record.plays) - 1
        player = voice.player(deal.replay.seat_at(last), game.seating.players)
        told = sentence(play_told(deal.record.plays[last].move, player, voice))
        if last in deal.replay.scopa_plays:
            yield Panel("last", [Paragraph(f"Scopa! {told}", "good")])
        else:
            tone = "error" if last in deal.replay.illegal_plays else ""
            yield Panel("last", [Paragraph(told, tone)])


def _count(session: Session, voice: Voice) -> Iterator[Block]:
    report = session.report
    deal = report.deals[-1]
    yield Heading(voice.say("The count of deal {deal}", deal=deal.number))
    for finding in report.findings_in(deal):
        if finding.is_error and not finding.follows:
            yield Paragraph(fault_told(finding, report, voice), "error")
    yield from count_blocks(deal, report.game, voice)
    yield from score_sheet(report, voice)
