"""`scopa record`."""

from contextlib import ExitStack, suppress
from pathlib import Path

import click

from scopa_cli.cli.help import Command
from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.interactive.recorded_file import open_recording
from scopa_cli.cli.options import judging, speaking
from scopa_cli.dialogue.game import sitting
from scopa_cli.dialogue.steps import Ended
from scopa_cli.record.game import Game
from scopa_cli.record.splice import SplicedFile
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.model import Overrides


@click.command(
    cls=Command,
    short_help="Write a game down while it is played, one card at a time.",
    examples=["scopa record tonight.yaml"],
)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@speaking
@judging
def record(file: Path, voice: Voice, overrides: Overrides) -> int:
    """The FILE is saved after every play. Run it again on the same file to go on."""
    with ExitStack() as locks, suppress(Ended):
        opened = open_recording(file, voice, overrides, locks)
        if opened is None:
            return 2
        draft, recorded = opened
        recorded.save(draft.data)
        with recorded.patiently() as save:
            converse(sitting.record(Game(draft.report.game), SplicedFile(draft).write, voice), save)
    return 0
