"""What an arbiter hands to both sides, to be signed."""

from collections.abc import Iterable, Iterator

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.audit.verdict import gives_a_score
from scopa_cli.findings import Finding
from scopa_cli.kinds import STANDING_CODES
from scopa_cli.render.findings.annotated import moment_of
from scopa_cli.render.findings.listing import MOST_SHOWN, deduction_sentences, folded
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, capitalised, sentence
from scopa_cli.render.layout.blocks import Blanks, Block, Heading, Item, Panel, Paragraph
from scopa_cli.render.ruling.count import count_blocks
from scopa_cli.render.ruling.decision import decision
from scopa_cli.render.ruling.faults import (
    asides,
    fault_rows,
    fault_told,
    if_agreed,
    likely_slip,
    rule_broken,
    why_it_cannot_be,
)
from scopa_cli.render.ruling.mattering import Mattering
from scopa_cli.render.ruling.trust import taken_on_trust
from scopa_cli.render.scoring.breakdown import score_sheet
from scopa_cli.render.views.check import title_of

_ABOUT = templates(
    {
        "event": "Event",
        "group": "Group",
        "round": "Round",
        "date": "Date",
        "place": "Place",
        "id": "Reference",
        "note": "Note",
    }
)


def ruling_blocks(report: Report, voice: Voice) -> Iterator[Block]:
    voice = voice.plain()
    if report.transcript is None:
        yield from _no_ruling(report, voice)
        return
    yield Heading(voice.say("Ruling: {title}", title=title_of(report, voice)), 1)
    yield decision(report, voice)
    yield Panel("particulars", [Item(line) for line in _particulars(report, voice)])
    yield from _faults(report, voice)
    yield from _doubts(report, voice)
    for deal in _deals_to_count(report):
        if count := list(count_blocks(deal, report.game, voice)):
            yield Heading(voice.say("The count of deal {deal}", deal=deal.number))
            yield from count
    trusted: list[Block] = [
        Heading(voice.say("Taken on the players' word")),
        *(Item(line) for line in taken_on_trust(report, voice)),
    ]
    panels = [Panel("trust", in_sentences(trusted))]
    if gives_a_score(report):
        panels.insert(0, Panel("sheet", in_sentences(score_sheet(report, voice))))
    yield Panel("beside", panels)
    arbiter = voice.say("Arbiter")
    if name := report.about.get("arbiter"):
        arbiter = voice.say("Arbiter ({name})", name=name)
    yield Blanks([arbiter, *report.game.seating.sides, voice.say("Date")])


def in_sentences(blocks: Iterable[Block]) -> list[Block]:
    return [b._replace(text=sentence(b.text)) if isinstance(b, Item) else b for b in blocks]


def _no_ruling(report: Report, voice: Voice) -> Iterator[Block]:
    title = report.about.get("title")
    yield Heading(voice.say("Ruling: {title}", title=title) if title else voice.say("Ruling"), 1)
    yield decision(report, voice)
    placed = (f for f in report.findings if f.is_error and f.code != "cannot-read")
    lines = dict.fromkeys(str(finding.place.line) for finding in placed)
    if not lines:
        return
    yield Paragraph(
        voice.say_count(
            "Look again at line {lines}.",
            "Look again at lines {lines}.",
            len(lines),
            lines=", ".join(lines),
        )
    )


def _faults(report: Report, voice: Voice) -> Iterator[Block]:
    """Each error. A rule is given once, and a likely slip after the first error of its deal."""
    errors = [finding for finding in report.findings if finding.is_error and not finding.follows]
    if not errors:
        return
    yield Heading(voice.say("What was wrong"))
    rules_given, deals_met, mattering = {""}, set(), Mattering(report)
    for finding in errors[:MOST_SHOWN]:
        rule = rule_broken(finding, report, voice)
        blocks: list[Block] = [
            Paragraph(_placed(finding, report, voice), "error"),
            *fault_rows(finding, report, voice),
            *why_it_cannot_be(finding, report, voice),
            *([] if rule in rules_given else [Paragraph(rule)]),
            *asides(finding, report, voice),
            *mattering.of(finding, voice),
        ]
        if finding.deal and finding.deal not in deals_met:
            deal = report.deals[finding.deal - 1]
            blocks += in_sentences(folded(report.findings_in(deal), voice))
            blocks += likely_slip(deal, voice)
        yield Panel("fault", blocks)
        rules_given.add(rule)
        deals_met.add(finding.deal)
    if more := len(errors[MOST_SHOWN:]):
        yield Paragraph(voice.say("Faults that are not shown: {count}.", count=more))
    if any(finding.code in STANDING_CODES for finding in errors):
        template = "An illegal play stands as it was played. Any penalty is for the arbiter."
        yield Paragraph(voice.say(template))
    yield from mattering.supposing(voice)
    yield from if_agreed((change.setting for change in report.cleared_by), voice)


def _doubts(report: Report, voice: Voice) -> Iterator[Block]:
    warnings = [f for f in report.findings if not f.is_error and not f.follows]
    doubts = [
        f"{_placed(finding, report, voice)} {rule_broken(finding, report, voice)}".strip()
        for finding in warnings[:MOST_SHOWN]
    ]
    doubts += map(sentence, deduction_sentences(report, voice))
    if doubts:
        yield Heading(voice.say("Also to be noted"))
        yield from map(Item, doubts)


def _placed(finding: Finding, report: Report, voice: Voice) -> str:
    told, moment = fault_told(finding, report, voice), moment_of(finding, voice)
    return f"{capitalised(moment)}. {told}" if moment else told


def _deals_to_count(report: Report) -> list[DealReport]:
    """Those with an error, or else the one that decided the match."""
    disputed = {finding.deal for finding in report.findings if finding.is_error}
    counted = [deal for deal, row in zip(report.deals, report.sheet, strict=True) if row.counted]
    return [deal for deal in report.deals if deal.number in disputed] or counted[-1:]


def _particulars(report: Report, voice: Voice) -> Iterator[str]:
    for key, name in _ABOUT.items():
        if key in report.about:
            yield f"{voice.say(name)}: {report.about[key]}"
    seating = report.game.seating
    for side, name in enumerate(seating.sides):
        if name != " & ".join(members := seating.members(side)):
            yield f"{name}: {', '.join(members)}"
    for deal in report.deals:
        notes = [deal.record.note] if deal.record.note else []
        notes += (
            voice.say("play {number}: {text}", number=deal.play_number(index), text=play.note)
            for index, play in enumerate(deal.record.plays)
            if play.note
        )
        for note in notes:
            yield voice.say("Note on deal {deal}: {text}", deal=deal.number, text=note)
