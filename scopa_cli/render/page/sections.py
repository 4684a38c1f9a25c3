"""The written report under the page's card table, which is also what gets printed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from scopa_cli.analysis.timeline import moments
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import best_cards, primiera_total, primiera_value
from scopa_cli.render.findings.annotated import notice, table_sentence
from scopa_cli.render.findings.listing import folded
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Heading, Item, Paragraph
from scopa_cli.render.layout.html import as_html, escape, tag
from scopa_cli.render.page.chart import value_chart
from scopa_cli.render.page.steps import findings_by_step
from scopa_cli.render.scoring.breakdown import deal_heading, points_across, working
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.views.replay import (
    advice_at,
    deal_preamble,
    remarks,
    what_happened,
)

if TYPE_CHECKING:
    from scopa_cli.analysis.review.deal import DealReview


def deal_section(
    report: Report, deal: DealReport, voice: Voice, review: "DealReview | None"
) -> str:
    game, findings = report.game, findings_by_step(report, deal)

    def notices(step: str) -> str:
        return tag(
            "div", as_html(notice(f, report, voice) for f in findings.get(step, ())), data_step=step
        )

    points = as_html([points_across(deal, game, voice)] if deal.scored.points else [])
    scoring = tag("div", points, class_="points") + as_html(map(Item, working(deal, game, voice)))
    evidence = Paragraph(voice.say("Evidence: {basis}.", basis=basis(deal, voice)))
    plays = (
        tag("li", escape(line) + notices(f"play-{number}"))
        for number, line in _plays(report, deal, voice, review)
    )
    parts = (
        as_html([deal_heading(report, deal, voice), *deal_preamble(report, deal, voice)]),
        notices("start"),
        value_chart(review, game, voice) if review else "",
        tag("ol", "\n".join(plays), class_="plays"),
        tag(
            "div",
            tag("div", scoring) + tag("div", "".join(_primiera(report, deal, voice))),
            class_="columns",
        ),
        notices("score"),
        as_html([*folded(report.findings_in(deal), voice), evidence]),
    )
    return tag("section", "\n".join(parts), class_="deal", data_deal=deal.number)


def _plays(
    report: Report, deal: DealReport, voice: Voice, review: "DealReview | None"
) -> Iterator[tuple[int, str]]:
    table_open = bool(deal.replay and deal.replay.table_open)
    for index, moment in enumerate(moments(report.game, deal)):
        table = table_sentence(moment.table, voice, known=not table_open)
        notes = *remarks(report, moment, voice), *advice_at(report, review, index, voice)
        yield moment.number, "; ".join([what_happened(report, deal, moment, voice), table, *notes])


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
