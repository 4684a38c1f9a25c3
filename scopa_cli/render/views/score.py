"""The text of `scopa score`."""

from collections.abc import Iterator, Sequence

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.findings import Finding
from scopa_cli.render.findings.annotated import label
from scopa_cli.render.findings.messages import message
from scopa_cli.render.findings.suggestions import gap_sentences, repair_notice
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Heading, Item, Paragraph
from scopa_cli.render.scoring.breakdown import (
    breakdown,
    deal_heading,
    score_sheet,
)
from scopa_cli.render.scoring.evidence import basis_sentences, reading_sentences
from scopa_cli.render.scoring.outcome import standing_in_short
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views.check import title_of, verdict_paragraph


def opening(report: Report, voice: Voice) -> Iterator[Block]:
    yield Heading(title_of(report, voice), 1)
    about = (report.about.get(key) for key in ("event", "group", "place", "date", "note"))
    yield from (Item(text) for text in about if text)
    yield from map(Item, reading_sentences(report.source, report.game, voice))
    yield from house_rule_items(report.game.rules, voice)


def has_own_story(deal: DealReport) -> bool:
    """Whether a deal has more than figures, and so is more than a row of the score sheet."""
    record = deal.record
    is_bare = (record.score or {}).keys() <= {"total"} and (record.score or record.totals)
    return not is_bare or bool(record.table or record.piles or record.counts or record.note)


def closing(report: Report, voice: Voice, shown: Sequence[DealReport] = ()) -> Iterator[Block]:
    """The score sheet and the verdict, with the findings of `shown` deals that are only figures."""
    yield from score_sheet(report, voice)
    if bare := [deal for deal in shown if not has_own_story(deal)]:
        yield from map(Item, basis_sentences(bare, voice))
    for deal in bare:
        for item in finding_items(report, report.findings_in(deal), voice):
            yield item._replace(
                text=voice.say("deal {deal}: {basis}", deal=deal.number, basis=item.text)
            )
    yield from finding_items(report, [f for f in report.findings if f.deal is None], voice)
    yield verdict_paragraph(report, voice)


def score_blocks(report: Report, deals: Sequence[DealReport], voice: Voice) -> Iterator[Block]:
    yield from opening(report, voice)
    for deal in filter(has_own_story, deals):
        yield deal_heading(report, deal, voice)
        yield from deal_score(report, deal, voice)
    yield from closing(report, voice, deals)


def pile_blocks(
    report: Report, deals: Sequence[DealReport], voice: Voice, in_match: bool
) -> Iterator[Block]:
    if in_match:
        yield Paragraph(
            standing_in_short(report.standing, report.game.seating.sides, report.game.rules, voice),
            "good",
        )
    yield from house_rule_items(report.game.rules, voice)
    yield from deal_score(report, deals[0], voice)


def deal_score(report: Report, deal: DealReport, voice: Voice) -> Iterator[Block]:
    if repair := repair_notice(deal, voice):
        yield repair
    yield from map(Item, gap_sentences(deal, voice))
    yield from breakdown(report, deal, voice)
    yield from finding_items(report, report.findings_in(deal), voice)


def finding_items(report: Report, findings: Sequence[Finding], voice: Voice) -> Iterator[Item]:
    for finding in findings:
        if finding.follows:
            continue
        text = message(finding, voice, report.game.seating)
        if finding.play:
            text = voice.say("play {number}: {text}", number=finding.play, text=text)
        yield Item(f"{label(finding, voice)}: {text}", tone=finding.severity)
