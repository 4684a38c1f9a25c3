"""Many faulty games in a few lines: for each code, one finding in full and two more in short."""

from collections.abc import Iterator, Mapping, Sequence

from scopa_cli.audit.report import Report
from scopa_cli.render.findings.annotated import location, notice
from scopa_cli.render.findings.messages import message, seating_of
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Heading, Item, Paragraph
from scopa_cli.render.views.check import voice_for
from scopa_cli.render.views.summary import Summary

# The rarer codes have no finding in full.
CODES_IN_FULL = 5


def digest_blocks(
    summary: Summary, examples: Mapping[str, Sequence[Report]], games: int, voice: Voice
) -> Iterator[Block]:
    """`examples` are the first games with each code, of the `games` that need a word."""
    for place, (code, _) in enumerate(summary.by_count()):
        yield Heading(
            voice.say_count(
                "{code}: in {count} game",
                "{code}: in {count} games",
                summary.games_with[code],
                code=code,
            )
        )
        for number, report in enumerate(examples[code]):
            is_in_full = number == 0 and place < CODES_IN_FULL
            yield _first_with(code, report, is_in_full, voice_for(report, voice))
    template = "Games with a finding or a remark: {count}. --verbose lists them all in full."
    yield Paragraph(voice.say(template, count=games))


def _first_with(code: str, report: Report, is_in_full: bool, voice: Voice) -> Block:
    finding = next(f for f in report.findings if f.code == code and not f.follows)
    if is_in_full:
        return notice(finding, report, voice)
    where = location(finding, report, voice)
    return Item(f"{where}: {message(finding, voice, seating_of(report))}")
