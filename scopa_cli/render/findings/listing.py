"""All of a game's findings in order, with those that only follow folded away."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from scopa_cli.audit.report import Report
from scopa_cli.findings import Finding
from scopa_cli.render.findings.annotated import notice
from scopa_cli.render.findings.messages import help_for
from scopa_cli.render.findings.suggestions import cleared_sentences, gap_sentences, repair_notice
from scopa_cli.render.language.catalogues import either
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Item
from scopa_cli.render.scoring.categories import inferred_scope_sentences

MOST_SHOWN = 1000


def finding_blocks(report: Report, voice: Voice) -> Iterator[Block]:
    """A notice for each finding. A rule, or a house rule that clears the game, is given once."""
    said: set[str] = set()
    clearing = {change.setting for change in report.cleared_by}
    for number, group in groupby(report.findings[:MOST_SHOWN], lambda f: f.deal):
        findings = list(group)
        if number and report.deals and (repair := repair_notice(report.deals[number - 1], voice)):
            yield repair
        for finding in (finding for finding in findings if not finding.follows):
            is_cleared = clearing & set(finding.explained_by)
            shown = notice(
                finding._replace(explained_by=()) if is_cleared else finding, report, voice
            )
            notes = [note for note in shown.notes if note not in said]
            yield shown._replace(
                notes=notes, pointer="" if shown.pointer in said else shown.pointer
            )
            said |= {
                shown.pointer,
                help_for(finding, voice, report.game.rules) if report.transcript else "",
            }
        yield from folded(findings, voice)
    if report.findings[MOST_SHOWN:]:
        template = either(
            "{count} more findings are not shown; --format concise lists them all",
            "Faults that are not shown: {count}.",
        )
        yield Item(voice.say(template, count=len(report.findings) - MOST_SHOWN))


def folded(findings: Sequence[Finding], voice: Voice) -> Iterator[Block]:
    if count := sum(finding.follows for finding in findings):
        yield Item(
            voice.say_count(
                "deal {deal}: {count} more error follows from that, and is not shown",
                "deal {deal}: {count} more errors follow from that, and are not shown",
                count,
                deal=findings[0].deal,
            )
        )


def remark_items(report: Report, voice: Voice) -> Iterator[Block]:
    """What was deduced or assumed, and the house rule that would clear the game."""
    yield from map(Item, deduction_sentences(report, voice))
    if report.cleared_by:
        yield from map(Item, cleared_sentences(report, voice))


def deduction_sentences(report: Report, voice: Voice) -> Iterator[str]:
    for deal in report.deals:
        yield from gap_sentences(deal, voice)
        for sentence in inferred_scope_sentences(deal, report.game, voice):
            yield voice.say("deal {deal}: {basis}", deal=deal.number, basis=sentence)
    if report.cut_short:
        yield voice.say(
            "the searches ran out of their budget, so more may be certain, and more "
            "suggestions may exist"
        )
