"""`scopa quiz`."""

from itertools import islice
from random import Random

import click

from scopa_cli.cli.console import Console, Problem
from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.options import format_option, judging, rules_without_a_file, speaking
from scopa_cli.dialogue import puzzles
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.lessons import worksheet_blocks
from scopa_cli.teach.drills import DRILLS, drill, drills_under
from scopa_cli.transcript.model import Overrides

WORKSHEET_LENGTH = 10


@click.command(short_help="Practise on endless questions.")
@click.argument("kind", type=click.Choice(DRILLS), metavar="[KIND]", required=False)
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same questions.")
@click.option("--count", type=click.IntRange(1), metavar="N", help="Stop after this many.")
@click.option("--worksheet", is_flag=True, help="Print the questions and an answer key.")
@format_option("text", "markdown")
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
    """Practise on questions from played deals, weighted toward the usual traps.

    KIND is captures, primiera, score, ties or spot-the-error; without it, they take turns.

    \b
    Examples:
      scopa quiz primiera --count 5
      scopa quiz --worksheet --seed 1 --format markdown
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
        Console().show(worksheet_blocks(sheet, voice), style)
        return
    converse(puzzles.quiz(islice(drills, count), rules, voice))
