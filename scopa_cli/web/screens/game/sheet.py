"""The totals, and the score sheet. A tap on a deal opens it."""

from collections.abc import Iterator

from scopa_cli.audit.report import DealReport
from scopa_cli.dialogue.game.spot import Spot
from scopa_cli.render.language.voice import named_figures, sentence
from scopa_cli.render.layout.blocks import Paragraph
from scopa_cli.render.layout.markup import Html, in_lines, joined, prose, tag
from scopa_cli.render.scenes.scoreboard import faults_in, hauls_in, verdict
from scopa_cli.render.scoring.settings import rules_assumed
from scopa_cli.render.settling.keeping import what_was_begun
from scopa_cli.web.screens.buttons import button, row_of
from scopa_cli.web.screens.game.board import Board, edit, view
from scopa_cli.web.screens.screen import told


def scoreboard(board: Board) -> Html:
    """To be read from across a table. A tap on a name changes it."""
    report, voice = board.game.report, board.voice
    totals = zip(report.game.seating.sides, voice.spans(report.standing.bounds), strict=True)
    sides = (
        button(tag("span", name) + tag("span", total), edit(Spot("name", side=side)), "side")
        for side, (name, total) in enumerate(totals)
    )
    return row_of(sides, "scoreboard") + told(verdict(board.game, voice))


def sheet(board: Board) -> Html:
    """The latest deal first, so that a wrong tap in it is in view."""
    game, voice = board.game, board.voice
    seating, rules, start, *_ = game.transcript
    lines = [*_after_the_end(board), *(_line(deal, board) for deal in reversed(game.report.deals))]
    if any(start):
        said = f"{voice.say('start')}: {named_figures(seating.sides, start)}"
        lines.append(button(tag("span", prose(said)), edit(Spot("start")), "line"))
    lines.append(
        button(
            tag("span", sentence(rules_assumed(rules, voice))), edit(Spot("rules")), "line lesser"
        )
    )
    note = game.transcript.about.get("note", "")
    return tag("div", *lines, class_="sheet") + (
        note and tag("pre", in_lines(note.split("\n")), class_="note")
    )


def _after_the_end(board: Board) -> Iterator[Html]:
    """A wrong result, and a deal that was begun though a correction has since ended the match."""
    game, voice = board.game, board.voice
    if faults := [*faults_in(None, game.report, voice)]:
        yield told(faults) + row_of(board.edits(["result"]), "choices lesser")
    if game.is_begun and game.is_over:
        said = told([Paragraph(sentence(what_was_begun(game, voice)), "warning")])
        yield said + row_of(board.edits(["deal"], game.next_deal), "choices lesser")


def _line(deal: DealReport, board: Board) -> Html:
    report, voice = board.game.report, board.voice
    row, title = report.sheet[deal.number - 1], voice.say("Deal {deal}", deal=deal.number)
    is_open = deal is board.game.open_deal
    totals = "-".join(voice.spans(row.standing.bounds)) if row.counted and not is_open else ""
    hauls = joined(tag("span", prose(haul)) for haul in hauls_in(deal, board.game, voice))
    has_fault = any(finding.is_error for finding in report.findings_in(deal))
    inner = tag("b", title) + tag("span", hauls, class_="hauls") + tag("b", totals, class_="totals")
    return button(inner, view(deal.number - 1), "line error" if has_fault else "line")
