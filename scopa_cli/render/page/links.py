"""Links to the steps that matter: each error, piece of advice and scopa."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scopa_cli.audit.report import Report
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, capitalised
from scopa_cli.render.layout.blocks import Heading, Paragraph
from scopa_cli.render.layout.html import as_html
from scopa_cli.render.layout.markup import Html, in_lines, joined, prose, tag
from scopa_cli.render.page.steps import ReplayStep, SteppedDeal
from scopa_cli.render.ruling.faults import fault_told
from scopa_cli.render.views.review import why_no_advice

_MARKS = templates(
    {"error": "Error: {place}", "advice": "Advice: {place}", "scopa": "Scopa: {place}"}
)


class _Link(NamedTuple):
    deal: int
    step: ReplayStep

    @property
    def address(self) -> str:
        return f"#deal-{self.deal}-{self.step.name}"

    def place(self, voice: Voice) -> str:
        if self.step.moment:
            return voice.say(
                "deal {deal}, play {play}", deal=self.deal, play=self.step.moment.number
            )
        if self.step.name == "start":
            return voice.say("deal {deal}, the dealing", deal=self.deal)
        return voice.say("deal {deal}, the score", deal=self.deal)


def marks_on(step: ReplayStep) -> list[str]:
    has = {"error": step.errors, "advice": step.advice, "scopa": step.moment and step.moment.scopa}
    return [mark for mark in _MARKS if has[mark]]


def marks_html(deals: Sequence[SteppedDeal], is_reviewed: bool, voice: Voice) -> Html:
    """The short links beside the buttons."""
    parts = []
    for mark, template in _MARKS.items():
        links = _links(deals, mark)
        for link in links:
            label = voice.say(template, place=link.place(voice))
            parts.append(
                tag("a", label, href=link.address, class_=f"mark {mark}", data_deal=link.deal)
            )
        if mark == "advice" and is_reviewed and not links:
            parts.append(tag("span", voice.say("No advice"), class_="mark"))
    return joined(parts)


def contents_html(
    report: Report, deals: Sequence[SteppedDeal], is_reviewed: bool, voice: Voice
) -> Html:
    """The errors and the advice in full, under the card table."""
    errors = [
        (link, fault_told(finding, report, voice))
        for link in _links(deals, "error")
        for finding in link.step.errors
    ]
    advice = [(link, text) for link in _links(deals, "advice") for text in link.step.advice]
    parts = list(_listed(voice.say("What was wrong"), errors, voice)) if errors else []
    if is_reviewed:
        parts += _listed(voice.say("What was better"), advice, voice)
        reviews = [deal.review for deal in deals if deal.review]
        parts.append(as_html(map(Paragraph, why_no_advice(reviews, report.game, voice))))
    return in_lines(parts)


def _links(deals: Sequence[SteppedDeal], mark: str) -> list[_Link]:
    return [
        _Link(stepped.deal.number, step)
        for stepped in deals
        for step in stepped.steps
        if mark in marks_on(step)
    ]


def _listed(title: str, entries: Sequence[tuple[_Link, str]], voice: Voice) -> Iterator[Html]:
    yield as_html([Heading(title)])
    for link, text in entries:
        place = tag("a", capitalised(link.place(voice)), href=link.address)
        yield tag("p", place, " ", prose(text))
