"""`scopa settle`."""

from pathlib import Path

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.interactive.arbiter import hear
from scopa_cli.cli.options import judging, rules_without_a_file, speaking
from scopa_cli.cli.saving import check_replaceable, save_atomically
from scopa_cli.engine.seating import fewest_players, seat_players
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.questions import side_names
from scopa_cli.render.views.settling import settlement
from scopa_cli.settle.dispute import Dispute
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.yaml_format.writer import as_yaml

_HEAD = b"# Written by scopa settle.\n"


@click.command(short_help="Settle an argument by answering a few questions.")
@click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="Keep it as a transcript."
)
@speaking
@judging
def settle(save: Path | None, voice: Voice, overrides: Overrides) -> int:
    """Settle an argument about a deal or a capture, by answering a few questions.

    It asks only what is still open, and stops when the outcome is certain. Exits 1 if the
    capture was illegal or the players' score wrong.

    \b
    Example:
      scopa settle --save friday.yaml
    """
    rules = rules_without_a_file(overrides, voice)
    if save:
        check_replaceable(save, lambda old: old.startswith(_HEAD))
    seating = seat_players(side_names((), fewest_players(rules), voice))
    dispute = hear(Dispute(rules, seating, Spelling(voice.pack or "italian")), voice)
    out = Console()
    out.write("\n")
    out.show(settlement(dispute, voice.about(*dispute.spelling)))
    if save:
        game = dispute.transcript(as_scored=True)
        if not dispute.spelling.has_suits:
            game = game._replace(
                about={"note": voice.say("Only values were given: the suits are made up.")}
            )
        save_atomically(save, _HEAD + as_yaml(game).encode())
        out.say(voice.say("Wrote {file}.", file=save))
    return int(dispute.report(as_scored=True).verdict == "invalid")
