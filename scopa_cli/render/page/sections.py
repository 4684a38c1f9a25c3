"""The written report under the page's card table, which is also what gets printed."""

from collections.abc import Iterator

from scopa_cli.analysis.timeline import moments
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import best_cards, primiera_total, primiera_value
from scopa_cli.render.findings.annotated import table_sentence
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Heading, Item, Paragraph
from scopa_cli.render.layout.html import as_html, escape, tag
from scopa_cli.render.scoring.breakdown import deal_heading, points_grid, working
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.views.replay import (
    closing_notices,
    deal_opening,
    notices_at,
    remarks,
    what_happened,
)


def deal_section(report: Report, deal: DealReport, voice: Voice) -> str:
    game = report.game
    points = [points_grid(deal, game, voice)] if deal.scored.points else []
    scoring = as_html([*points, *map(Item, working(deal, game, voice))])
    evidence = Paragraph(voice.say("Evidence: {basis}.", basis=basis(deal, voice)))
    parts = (
        as_html([deal_heading(report, deal, voice), *deal_opening(report, deal, voice)]),
        tag("ol", "\n".join(_plays(report, deal, voice)), class_="plays"),
        tag(
            "div",
            tag("div", scoring) + tag("div", "".join(_primiera(report, deal, voice))),
            class_="columns",
        ),
        as_html([*closing_notices(report, deal, voice), evidence]),
    )
    return tag("section", "\n".join(parts), class_="deal", data_deal=deal.number)


def _plays(report: Report, deal: DealReport, voice: Voice) -> Iterator[str]:
    table_open = bool(deal.replay and deal.replay.table_open)
    for moment in moments(report.game, deal):
        table = table_sentence(moment.table, voice, known=not table_open)
        line = "; ".join(
            [what_happened(report, deal, moment, voice), table, *remarks(report, moment, voice)]
        )
        notices = as_html(notices_at(report, deal, moment, voice))
        yield tag("li", escape(line) + notices, data_play=moment.number)


def _primiera(report: Report, deal: DealReport, voice: Voice) -> Iterator[str]:
    rules = report.game.rules
    if not deal.primiera_cards or not primiera_of(rules).has_totals:
        return
    yield as_html([Heading("Primiera", 3)])
    for side, pile in zip(report.game.seating.sides, deal.primiera_cards, strict=True):
        cards = []
        for suit, card in enumerate(best_cards(pile)):
            if card is None:
                face, worth = tag("span", escape(voice.suit(suit)), class_="card lacking"), "-"
            else:
                face = tag("span", escape(voice.card(card)), data_card=card)
                worth = str(primiera_value(card, rules))
            cards.append(tag("figure", face + tag("figcaption", worth)))
        total = primiera_total(pile, rules)
        laid_out = "".join(cards) + tag("strong", "" if total is None else f"= {total}")
        yield tag("h4", escape(side)) + tag("div", laid_out, class_="primiera")
