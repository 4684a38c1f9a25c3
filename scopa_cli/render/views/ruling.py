"""The ruling that an arbiter hands to both sides, to be signed."""

from collections.abc import Iterator

from scopa_cli.audit.report import Report
from scopa_cli.render.findings.annotated import without_coincidences
from scopa_cli.render.findings.listing import finding_blocks, remark_items
from scopa_cli.render.language.voice import Voice, templates
from scopa_cli.render.layout.blocks import Blanks, Block, Heading, Item
from scopa_cli.render.scoring.breakdown import deal_heading, points_across, score_sheet
from scopa_cli.render.scoring.evidence import evidence_sentences, reading_sentences
from scopa_cli.render.scoring.settings import rules_in_force
from scopa_cli.render.views.check import game_name, title_of, verdict_paragraph
from scopa_cli.transcript.documents import STANDARD_INPUT

_ABOUT = templates(
    {
        "event": "Event",
        "group": "Group",
        "date": "Date",
        "place": "Place",
        "id": "Reference",
        "note": "Note",
    }
)


def ruling_blocks(report: Report, voice: Voice) -> Iterator[Block]:
    yield Heading(voice.say("Ruling: {title}", title=title_of(report, voice)), 1)
    yield verdict_paragraph(report, voice)
    yield from map(Item, _particulars(report, voice))
    if report.findings:
        yield Heading(voice.say("Findings"))
        certain = tuple(without_coincidences(finding, report) for finding in report.findings)
        yield from finding_blocks(report._replace(findings=certain), voice)
    if report.transcript is None:
        return
    yield from remark_items(report, voice)
    disputed = {finding.deal for finding in report.findings if finding.is_error}
    for deal in report.deals:
        if deal.scored.points and (deal.number in disputed or len(report.deals) == 1):
            yield deal_heading(report, deal, voice)
            yield points_across(deal, report.game, voice)
    yield from score_sheet(report, voice)
    yield Blanks([voice.say("Arbiter"), *report.game.seating.sides, voice.say("Date")])


def _particulars(report: Report, voice: Voice) -> Iterator[str]:
    for key, name in _ABOUT.items():
        if key in report.about:
            yield f"{voice.say(name)}: {report.about[key]}"
    if report.transcript is None:
        return
    seating = report.game.seating
    for side, name in enumerate(seating.sides):
        if name != " & ".join(members := seating.members(side)):
            yield f"{name}: {', '.join(members)}"
    rules = rules_in_force(report.game.rules, voice)
    yield rules[0].upper() + rules[1:]
    evidence = [
        *reading_sentences(report.source, report.game, voice),
        *evidence_sentences(report, voice),
    ]
    if report.source.file != STANDARD_INPUT:
        evidence.insert(0, game_name(report, voice))
    if evidence:
        yield voice.say("Evidence: {basis}.", basis="; ".join(evidence))
    for deal in report.deals:
        notes = [
            (0, deal.record.note),
            *((deal.play_number(i), p.note) for i, p in enumerate(deal.record.plays)),
        ]
        for number, note in notes:
            if note:
                text = (
                    voice.say("play {number}: {text}", number=number, text=note) if number else note
                )
                yield voice.say("Note on deal {deal}: {text}", deal=deal.number, text=text)
