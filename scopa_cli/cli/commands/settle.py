"""`scopa settle`."""

from pathlib import Path

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.interactive.case_file import open_case_file
from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.options import judging, rules_without_a_file, speaking
from scopa_cli.dialogue import hearing
from scopa_cli.dialogue.game.sitting import keep_score
from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import Voice
from scopa_cli.settle.case import Case
from scopa_cli.transcript.model import Overrides


@click.command(
    cls=Command,
    short_help="Settle an argument, or keep score, by answering a few questions.",
    examples=["scopa settle", "scopa settle --save friday.yaml"],
)
@click.option(
    "--save",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Keep it as a transcript. A match whose score is kept there goes on.",
)
@speaking
@judging
def settle(save: Path | None, voice: Voice, overrides: Overrides) -> int:
    """It rules on who won, on a capture or on the primiera. It asks only what is still open, and
    stops when the outcome is certain. Exits 1 if the capture was illegal or the players' score
    wrong.
    """
    rules = rules_without_a_file(overrides, voice)
    case = hearing.opening(rules, voice, knows_target="target" in dict(overrides.settings))
    if save is None:
        return _status(converse(hearing.settle(case, voice)))
    file, kept = open_case_file(save, voice)
    dialogue = (
        keep_score(Game(kept), voice, is_resumed=True) if kept else hearing.settle(case, voice)
    )
    with file.patiently() as keep:
        ended = converse(dialogue, keep)
    if file.wanted is not None:
        Console().say(voice.say("Wrote {file}.", file=file.path))
    return _status(ended)


def _status(ended: Case | Game | None) -> int:
    return int(isinstance(ended, Case) and ended.is_faulty)
