"""Each side's total, to be read from across a table, and the rules in force."""

from collections.abc import Iterator

from scopa_cli.audit.report import Report
from scopa_cli.engine.rules import Rules
from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.blocks import Block, Panel, Paragraph
from scopa_cli.render.ruling.decision import result_of
from scopa_cli.render.scoring.outcome import standing_in_short
from scopa_cli.render.scoring.settings import rules_assumed


def scoreboard(report: Report, voice: Voice) -> Iterator[Block]:
    """With the result, once the match is over."""
    standing, sides = report.standing, report.game.seating.sides
    totals = zip(sides, voice.spans(standing.bounds), strict=True)
    yield Panel(
        "scoreboard",
        [Panel("side", [Paragraph(side), Paragraph(total)]) for side, total in totals],
    )
    if standing.is_over:
        result = sentence(result_of(standing, sides, report.game.rules, voice))
        yield Panel("verdict", [Paragraph(result, "good")])


def how_it_stands(report: Report, voice: Voice) -> str:
    game = report.game
    return standing_in_short(report.standing, game.seating.sides, game.rules, voice)


def assumed_rules(rules: Rules, voice: Voice, *, of_match: bool = True) -> Block:
    return Paragraph(sentence(rules_assumed(rules, voice, of_match=of_match)), "lesser")
