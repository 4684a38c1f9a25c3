"""The text of `scopa check`."""

from collections.abc import Iterator
from functools import lru_cache

from scopa_cli.audit.report import Report
from scopa_cli.audit.verdict import has_a_match
from scopa_cli.engine.rules import Rules
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.scoring.evidence import evidence_sentences, reading_sentences
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.scoring.verdict import verdict_line

TONES = {"valid": "good", "incomplete": "warning", "invalid": "error", "unreadable": "error"}


def check_blocks(report: Report, voice: Voice) -> list[Block]:
    """For a game by itself: the verdict, then its reasons, then what it rests on."""
    verdict = [verdict_paragraph(report, voice), *_how_it_was_read(report, voice)]
    return [*verdict, *_details(report, voice), *_basis(report, voice)]


def needs_a_word(report: Report) -> bool:
    """Whether a game among many is listed without being asked for."""
    return bool(report.findings or report.source.read_as or report.ignored)


def listed_blocks(report: Report, voice: Voice) -> list[Block]:
    """For one game among many, which starts with its verdict and, if all is plain, ends there."""
    verdict = verdict_paragraph(report, voice)
    line = Item(f"{game_name(report, voice)}: {verdict.text}", "", verdict.tone)
    if _is_plain(report):
        return [line, *_how_it_was_read(report, voice), *house_rule_items(report.game.rules, voice)]
    return [
        line,
        *_how_it_was_read(report, voice),
        *_basis(report, voice),
        *_details(report, voice),
    ]


def _how_it_was_read(report: Report, voice: Voice) -> Iterator[Block]:
    if report.transcript:
        yield from map(Item, reading_sentences(report.source, report.transcript, voice))


def _is_plain(report: Report) -> bool:
    by_plays = (
        (d.evidence == "plays" or d.record.redeal) and not d.deduction for d in report.deals
    )
    return not report.findings and all(by_plays)


def _details(report: Report, voice: Voice) -> Iterator[Block]:
    if not _is_plain(report):
        # Imported here, so that a clean game does not pay for it.
        from scopa_cli.render.findings.listing import finding_blocks, remark_items

        yield from finding_blocks(report, voice)
        yield from remark_items(report, voice)


def _basis(report: Report, voice: Voice) -> Iterator[Block]:
    if report.transcript:
        rules = report.game.rules
        yield from house_rule_items(rules if has_a_match(report) else rules.for_one_deal(), voice)
        yield from map(Item, evidence_sentences(report, voice))


def verdict_paragraph(report: Report, voice: Voice) -> Paragraph:
    return Paragraph(verdict_line(report, voice), TONES[report.verdict])


def game_name(report: Report, voice: Voice) -> str:
    if report.number == 1:
        return report.source.file
    return voice.say("{file}, game {number}", file=report.source.file, number=report.number)


def title_of(report: Report, voice: Voice) -> str:
    if title := report.about.get("title"):
        return title
    if report.transcript is None:
        return game_name(report, voice)
    return " - ".join(report.game.seating.sides)


def voice_for(report: Report, voice: Voice) -> Voice:
    """The voice that answers in the cards that the game was written in."""
    game = report.transcript
    return _voice_at(voice, game.rules, game.pack, game.wrote_jqk) if game else voice


@lru_cache(maxsize=16)
def _voice_at(voice: Voice, rules: Rules, pack: str, jqk: bool) -> Voice:
    return voice.under(rules).about(pack, jqk)
