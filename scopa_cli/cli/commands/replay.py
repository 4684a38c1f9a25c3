"""`scopa replay`."""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import click

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.interactive.replay import step_through
from scopa_cli.cli.options import (
    FILE,
    deal_option,
    file_argument,
    form_option,
    game_option,
    judging,
    speaking,
)
from scopa_cli.cli.saving import check_replaceable, save_atomically
from scopa_cli.cli.selection import chosen_deals, chosen_games
from scopa_cli.cli.showing import show_games, show_unreadable
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.page import page_html
from scopa_cli.render.views.check import voice_for
from scopa_cli.render.views.replay import Reviews, replay_blocks, step_screens
from scopa_cli.seals import Seal
from scopa_cli.transcript.model import Overrides

_SEAL = Seal("<!-- Written by scopa replay ({}). -->", is_last=True)


@click.command(
    cls=Command,
    short_help="Go through a game again, play by play.",
    examples=[
        "scopa example clean-match | scopa replay - --html match.html",
        "scopa example sum-over-match | scopa replay -",
    ],
)
@file_argument
@form_option
@game_option
@deal_option
@click.option("--step", is_flag=True, help="Go forward and back by key, in a terminal.")
@click.option(
    "--html", type=FILE, metavar="OUT", help="Write a page to look at (- for standard output)."
)
@click.option("--review", is_flag=True, help="Add advice, and to the page a chart of the deal.")
@speaking
@judging
def replay(
    file: str,
    game: int | None,
    deal: int | None,
    step: bool,
    html: str | None,
    review: bool,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """Each fault in the FILE (- for standard input) is shown where it happens, and each point where
    it was settled. Exits as scopa check does.
    """
    if step and html:
        raise Problem("choose --step or --html.")
    if step and not sys.stdout.isatty():
        raise Problem("--step needs a terminal. Leave it out to print the whole replay.")
    reports = chosen_games(file, game, overrides)
    if not step and not html:
        return show_games(partial(_in_full, review), reports, deal, voice)
    report, *others = islice(reports, 2)
    if others:
        raise Problem("{file} holds several games. Choose one with --game.", file=file)
    if report.transcript is None:
        show_unreadable(report, voice)
        return 2
    deals, voice = chosen_deals(report, deal), voice_for(report, voice)
    reviews = _reviews(report, deals, with_chart=bool(html)) if review else {}
    if html:
        _write_page(page_html(report, deals, voice, reviews), html, voice)
    else:
        step_through(step_screens(report, deals, voice, reviews), voice)
    return 1 if report.verdict == "invalid" else 0


def _reviews(report: Report, deals: list[DealReport], *, with_chart: bool = False) -> Reviews:
    from scopa_cli.cli.reviewing import reviews_of

    reviews = reviews_of(report, deals, "every-play" if with_chart else "no-plays")
    return {review.deal.number: review for review in reviews}


def _in_full(
    review: bool, report: Report, deals: list[DealReport], voice: Voice
) -> Iterator[Block]:
    return replay_blocks(report, deals, voice, _reviews(report, deals) if review else {})


def _write_page(page: str, target: str, voice: Voice) -> None:
    data = _SEAL.on(page.encode())
    if target == "-":
        Console().write_exactly(data)
        return
    check_replaceable(Path(target), _SEAL.is_on)
    save_atomically(Path(target), data)
    Console().say(voice.say("Wrote {file}.", file=target))
