"""`scopa review`."""

from collections.abc import Iterator
from typing import Any

import click

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.cli.help import Command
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


@click.command(
    cls=Command,
    short_help="See whether an illegal play mattered, and what was better.",
    examples=["scopa example sum-over-match | scopa review -"],
)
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
    """It reviews the deals of a FILE (- for standard input) that have every play written down.
    Exits as scopa check does.
    """

    def view(report: Report, deals: list[DealReport], voice: Voice) -> Iterator[Block]:
        seat = _seat_of(player, report)
        reviews = reviews_of(report, deals, "every-play" if every_play else "illegal-plays", seat)
        return review_blocks(report, reviews, seat, every_play, voice)

    def values(report: Report, deals: list[DealReport], voice: Voice) -> dict[str, Any]:
        seat = _seat_of(player, report)
        return review_json(report, reviews_of(report, deals, "every-play"), seat, voice)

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
