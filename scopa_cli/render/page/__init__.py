"""A game as one self-contained page. The page holds no rules: it shows what is computed here."""

import json
from collections.abc import Sequence
from pathlib import Path
from string import Template

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.render.language.voice import Voice, templates
from scopa_cli.render.layout.html import as_html, escape
from scopa_cli.render.page.frames import page_data
from scopa_cli.render.page.sections import deal_section
from scopa_cli.render.views.check import title_of, verdict_paragraph
from scopa_cli.render.views.score import closing, opening

CONTROLS = templates(
    {
        "deal_label": "Deal",
        "first_label": "To the start",
        "back_label": "Back",
        "next_label": "Next",
        "last_label": "To the end",
        "slider_label": "Play",
        "keys_label": "The arrow keys step through the plays. The address links to this one.",
    }
)


def page_html(report: Report, deals: Sequence[DealReport], voice: Voice) -> str:
    # With no `<` in it, nothing in the data can end its script element.
    data = json.dumps(page_data(report, deals, voice), separators=(",", ":")).replace(
        "<", "\\u003c"
    )
    return Template(_asset("page.html")).substitute(
        {name: escape(voice.say(text)) for name, text in CONTROLS.items()},
        language=voice.language,
        title=escape(title_of(report, voice)),
        header=as_html([*opening(report, voice), verdict_paragraph(report, voice)]),
        deals="\n".join(deal_section(report, deal, voice) for deal in deals),
        sheet=as_html(closing(report, voice)),
        data=data,
        style=_asset("page.css"),
        script=_asset("cards.js") + _asset("page.js"),
    )


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")
