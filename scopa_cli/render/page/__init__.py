"""A game as one self-contained page. The page holds no rules: it shows what is computed here."""

import json
from collections.abc import Sequence
from pathlib import Path
from string import Template
from types import MappingProxyType

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.render.language.voice import Voice, templates
from scopa_cli.render.layout.html import as_html, escape
from scopa_cli.render.page.frames import page_data
from scopa_cli.render.page.sections import deal_section
from scopa_cli.render.views.check import title_of, verdict_paragraph
from scopa_cli.render.views.replay import Reviews
from scopa_cli.render.views.score import closing, opening

CONTROLS = templates(
    {
        "deal_label": "Deal",
        "first_label": "To the start",
        "back_label": "Back",
        "next_label": "Next",
        "last_label": "To the end",
        "slider_label": "Play",
        "error_label": "error",
        "lost_label": "The link points to a play that this game does not have.",
        "keys_label": "The arrow keys step through the plays. The address links to this one.",
    }
)


def page_html(
    report: Report,
    deals: Sequence[DealReport],
    voice: Voice,
    reviews: Reviews = MappingProxyType({}),
) -> str:
    # With no `<` in it, nothing in the data can end its script element.
    data = json.dumps(page_data(report, deals, voice, reviews), separators=(",", ":")).replace(
        "<", "\\u003c"
    )
    title, *about = opening(report, voice)
    return Template(_asset("page.html")).substitute(
        {name: escape(voice.say(text)) for name, text in CONTROLS.items()},
        language=voice.language,
        title=escape(title_of(report, voice)),
        header=as_html([title, verdict_paragraph(report, voice)]),
        about=as_html(about),
        deals="\n".join(
            deal_section(report, deal, voice, reviews.get(deal.number)) for deal in deals
        ),
        sheet=as_html(closing(report, voice)),
        data=data,
        style=_asset("page.css") + _asset("phone.css") + _asset("paper.css"),
        script=_asset("cards.js") + _asset("table.js") + _asset("page.js"),
    )


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")
