"""A game as one self-contained page. The page holds no rules: it shows what is computed here."""

from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.cards import PACK
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.html import as_html, blocks_style
from scopa_cli.render.layout.markup import Html, as_data, filled, in_lines
from scopa_cli.render.pack.drawing import definitions, drawn
from scopa_cli.render.pack.rows import picture_of
from scopa_cli.render.page.frames import page_data
from scopa_cli.render.page.links import contents_html, marks_html
from scopa_cli.render.page.sections import deal_section, match_section
from scopa_cli.render.page.steps import steps_of
from scopa_cli.render.ruling.decision import decision
from scopa_cli.render.ruling.document import in_sentences
from scopa_cli.render.views.check import title_of
from scopa_cli.render.views.replay import Reviews
from scopa_cli.render.views.score import opening

CONTROLS = templates(
    {
        "deal_label": "Deal",
        "first_label": "To the start",
        "back_label": "Back",
        "next_label": "Next",
        "last_label": "To the end",
        "slider_label": "Play",
        "lost_label": "The link points to a play that this game does not have.",
        "keys_label": "The arrow keys step through the plays. The address links to this one.",
    }
)
STYLES = ("page.css", "stage.css", "felt.css", "dark.css", "paper.css")
SCRIPTS = ("game.js", "motion.js", "table.js", "page.js")


def page_html(
    report: Report,
    deals: Sequence[DealReport],
    voice: Voice,
    reviews: Reviews = MappingProxyType({}),
) -> str:
    voice = voice.plain()
    stepped = [steps_of(report, deal, reviews.get(deal.number), voice) for deal in deals]
    title, *about = opening(report, voice)
    return filled(
        _asset("page.html"),
        **{name: voice.say(text) for name, text in CONTROLS.items()},
        language=voice.language,
        title=title_of(report, voice),
        header=as_html([title, decision(report, voice)]),
        marks=marks_html(stepped, bool(reviews), voice),
        about=as_html(in_sentences(about)),
        contents=contents_html(report, stepped, bool(reviews), voice),
        deals=in_lines(deal_section(report, deal, voice) for deal in stepped),
        sheet=match_section(report, voice),
        definitions=definitions(),
        pack=in_lines(drawn(picture_of(card, voice)) for card in (*PACK, None)),
        data=as_data(page_data(report, stepped, voice)),
        style=Html(page_style()),
        script=Html(page_script()),
    )


def page_style() -> str:
    return blocks_style() + "".join(map(_asset, STYLES))


def page_script() -> str:
    return "\n".join(['"use strict";', *map(_asset, SCRIPTS)])


def _asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text("utf-8")
