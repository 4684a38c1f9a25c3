"""An argument or a kept score, as far as it has been told."""

from collections.abc import Iterator

from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Panel
from scopa_cli.render.pack.rows import card_row, played_row
from scopa_cli.render.scenes.scoreboard import assumed_rules, scoreboard
from scopa_cli.render.scoring.breakdown import score_sheet
from scopa_cli.render.scoring.worths import primiera_worths
from scopa_cli.render.settling.keeping import deal_heading, points_told
from scopa_cli.render.views.questions import side_names
from scopa_cli.settle.capture import Capture
from scopa_cli.settle.case import Case
from scopa_cli.settle.opening import Opening
from scopa_cli.settle.primiera import Primiera
from scopa_cli.settle.scorebook import Scorebook


def settling_scene(case: Case, voice: Voice) -> Iterator[Block]:
    match case:
        case Capture() if case.position.move:
            yield Panel("felt", [played_row(case.position.move.card, voice)])
        case Capture() if case.table is not None:
            yield Panel("felt", [card_row(voice.say("On the table"), case.position.table, voice)])
        case Primiera() if case.told:
            sides = zip(side_names(case.names, len(case.piles), voice), case.piles, strict=True)
            yield Panel("felt", [card_row(side, pile, voice) for side, pile in sides])
        case Primiera():
            yield Panel("worths", list(primiera_worths(case.rules, voice)))
        case Scorebook():
            yield from _kept(case, voice)
        case Opening() if not case.knows_target:
            return
        case _:
            yield assumed_rules(case.rules, voice, of_match=case.is_of_match)


def _kept(book: Scorebook, voice: Voice) -> Iterator[Block]:
    yield from scoreboard(book.report, voice)
    if deal := book.deal_asked_about:
        yield Panel("this-deal", [deal_heading(book, deal, voice), *points_told(deal, voice)])
    if book.numbers:
        yield Panel("sheet", list(score_sheet(book.report, voice)))
    yield Panel("sheet", [assumed_rules(book.rules, voice)])
