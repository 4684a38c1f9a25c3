"""`scopa quiz`."""

from itertools import islice
from random import Random

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.options import format_option, judging, rules_without_a_file, speaking
from scopa_cli.dialogue import puzzles
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.html import handout_start
from scopa_cli.render.views.lessons import worksheet_blocks
from scopa_cli.teach.drills import DRILLS, drill, drills_under
from scopa_cli.transcript.model import Overrides

WORKSHEET_LENGTH = 10


@click.command(
    cls=Command,
    short_help="Practise captures and scoring, or print a worksheet.",
    examples=["scopa quiz primiera --count 5", "scopa quiz --worksheet --seed 1 --format html"],
)
@click.argument("kind", type=click.Choice(DRILLS), metavar="[KIND]", required=False)
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same questions.")
@click.option("--count", type=click.IntRange(1), metavar="N", help="Stop after this many.")
@click.option("--worksheet", is_flag=True, help="Print the questions and an answer key.")
@format_option("text", "markdown", "html")
@speaking
@judging
def quiz(
    kind: str | None,
    seed: int | None,
    count: int | None,
    worksheet: bool,
    style: str,
    voice: Voice,
    overrides: Overrides,
) -> None:
    """The questions come from played deals, and most hold a usual trap. KIND is captures, primiera,
    score, ties or spot-the-error; without it, they take turns.
    """
    rules = rules_without_a_file(overrides, voice)
    kinds = [name for name in drills_under(rules) if kind in (None, name)]
    if not kinds:
        raise Problem(
            "these rules leave no {kind} to practise. See target and primiera in scopa rules.",
            kind=kind,
        )
    if style != "text" and not worksheet:
        raise Problem("--format is for --worksheet.")
    drills = drill(kinds, rules, Random(seed))
    if worksheet:
        sheet = list(islice(drills, count or WORKSHEET_LENGTH))
        if style == "html":
            Console().write(handout_start(voice.say("Scopa worksheet"), voice.language))
            voice = voice.plain()
        Console().show(worksheet_blocks(sheet, voice), style)
        return
    converse(puzzles.quiz(islice(drills, count), rules, voice))
