"""`scopa review`."""

from collections.abc import Iterator
from typing import Any

import click

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.cli.options import (
    deal_option,
    file_argument,
    form_option,
    format_option,
    game_option,
    judging,
    speaking,
)
from scopa_cli.cli.reviewing import reviews_of
from scopa_cli.cli.selection import chosen_games
from scopa_cli.cli.showing import show_games, show_games_json, telling_doubts
from scopa_cli.findings import Unreadable
from scopa_cli.render.json.review import review_json
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.views.review import review_blocks
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import text_node


@click.command(short_help="Say what an illegal play was worth, and what was better.")
@file_argument
@click.option("--player", metavar="NAME", help="Only this player's plays.")
@click.option("--all", "every_play", is_flag=True, help="Also list every play, with its choices.")
@form_option
@game_option
@deal_option
@format_option("text", "markdown", "json")
@speaking
@judging
def review(
    file: str,
    player: str | None,
    every_play: bool,
    game: int | None,
    deal: int | None,
    style: str,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """Review the deals of a FILE (- for standard input) that were recorded in full.

    It says what each illegal play was worth with all cards known, and where a player could have
    seen something better. Exits as scopa check does.

    \b
    Example:
      scopa example sum-over-match | scopa review -
    """

    def view(report: Report, deals: list[DealReport], voice: Voice) -> Iterator[Block]:
        seat = _seat_of(player, report)
        return review_blocks(report, reviews_of(report, deals), seat, every_play, voice)

    def values(report: Report, deals: list[DealReport], voice: Voice) -> dict[str, Any]:
        seat = _seat_of(player, report)
        return review_json(report, reviews_of(report, deals), seat, voice)

    reports = telling_doubts(chosen_games(file, game, overrides), voice)
    if style == "json":
        return show_games_json(values, reports, deal, voice)
    return show_games(view, reports, deal, voice, style)


def _seat_of(player: str | None, report: Report) -> int | None:
    if player is None or report.transcript is None:
        return None
    reader = NameReader.seated(report.game.seating)
    seat = reader.seat(text_node(player))
    if reader.findings:
        raise Unreadable(*reader.findings)
    return seat
