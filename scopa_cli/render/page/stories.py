"""What the page says at each step.

The scripts only copy these words and lay out the cards. Without them, the written report shows.
"""

from collections.abc import Iterator

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.findings import Finding
from scopa_cli.render.findings.annotated import without_coincidences
from scopa_cli.render.findings.listing import folded
from scopa_cli.render.findings.suggestions import gap_sentences
from scopa_cli.render.language.voice import Voice, named_figures, sentence
from scopa_cli.render.layout.blocks import Block, Item, Panel, Paragraph
from scopa_cli.render.page.steps import ReplayStep, SteppedDeal
from scopa_cli.render.ruling.decision import decision, result_of
from scopa_cli.render.ruling.document import in_sentences
from scopa_cli.render.ruling.faults import (
    asides,
    due_rows,
    fault_told,
    if_agreed,
    likely_slip,
    move_of,
    rule_broken,
    what_was_wrong,
    why_it_cannot_be,
)
from scopa_cli.render.scoring.breakdown import deal_heading
from scopa_cli.render.scoring.categories import inferred_scope_sentences
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.scoring.outcome import named_spans
from scopa_cli.render.views.moments import remarks, what_happened, why_thrown_in


def story(report: Report, stepped: SteppedDeal, step: ReplayStep, voice: Voice) -> Iterator[Block]:
    """First all that happened and was wrong, and only then the reasons, which can be long."""
    deal = stepped.deal
    if step.name == "start":
        yield from _at_the_start(report, deal, voice)
    elif step.name == "score":
        yield from _at_the_score(report, deal, voice)
    findings = list(step.findings)
    if step.moment and findings and move_of(findings[0], report):
        told = fault_told(findings.pop(0), report, voice)
        template = "Play {number}. {fault}"
        yield Paragraph(voice.say(template, number=step.moment.number, fault=told), "caption error")
    elif step.moment:
        yield _caption(what_happened(report, deal, step.moment, voice))
    yield from (Paragraph(what_was_wrong(f, report, voice), f.severity) for f in findings)
    if step is next((some for some in stepped.steps if some.errors), None):
        yield from likely_slip(deal, voice)
    yield from (Paragraph(advice, "advice") for advice in step.advice)
    if reasons := [block for f in step.findings for block in _reasons(f, report, voice)]:
        yield Panel("reasons", [b for n, b in enumerate(reasons) if b not in reasons[:n]])
    if step.moment:
        yield from (Item(sentence(remark)) for remark in remarks(report, step.moment, voice))


def small_print(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    """What goes under a deal's count."""
    yield from in_sentences(folded(report.findings_in(deal), voice))
    yield from (Item(sentence(s)) for s in inferred_scope_sentences(deal, report.game, voice))
    yield Paragraph(voice.say("Evidence: {basis}.", basis=basis(deal, voice)), "lesser")


def _caption(text: str) -> Block:
    return Paragraph(sentence(text), "caption")


def _at_the_start(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    yield _caption(deal_heading(report, deal, voice).text)
    if deal.record.redeal:
        yield Paragraph(sentence(why_thrown_in(report, deal, voice)))
    elif deal.record.first_play != 1:
        template = "The record starts in the middle of the deal. Earlier captures are not known."
        yield Paragraph(voice.say(template))
    yield from (Item(sentence(deduced)) for deduced in gap_sentences(deal, voice))


def _at_the_score(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    game, row = report.game, report.sheet[deal.number - 1]
    totals = (deal.scored.points or {}).get("total", (None,))
    if deal.record.redeal:
        yield _caption(why_thrown_in(report, deal, voice))
    elif None in totals:
        yield _caption(
            voice.say("deal {deal}: {basis}", deal=deal.number, basis=basis(deal, voice))
        )
    else:
        scored = named_figures(game.seating.sides, totals)
        yield _caption(voice.say("deal {deal} scores {figures}", deal=deal.number, figures=scored))
    standing = report.standing if deal.number == len(report.deals) else row.standing
    if report.both_ways:
        yield Paragraph(decision(report, voice).text, "standing")
    else:
        said = voice.say(
            "{result}: the match stands at {score}",
            result=result_of(standing, game.seating.sides, game.rules, voice),
            score=named_spans(standing, game.seating.sides, voice),
        )
        yield Paragraph(sentence(said), "standing")
    if deal.record.note:
        yield Paragraph(deal.record.note)


def _reasons(finding: Finding, report: Report, voice: Voice) -> Iterator[Block]:
    # A single capture is marked on the table itself.
    if len(due := list(due_rows(finding, voice))) > 1:
        yield from due
    yield from why_it_cannot_be(finding, report, voice)
    if rule := rule_broken(finding, report, voice):
        yield Paragraph(rule)
    yield from asides(finding, report, voice)
    yield from if_agreed(without_coincidences(finding, report).explained_by, voice)
