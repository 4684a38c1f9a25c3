"""`scopa settle`."""

from pathlib import Path

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.interactive.settle import hear
from scopa_cli.cli.options import judging, rules_without_a_file, speaking
from scopa_cli.cli.saving import check_replaceable, is_replaceable, save_atomically, unused_name
from scopa_cli.engine.seating import fewest_players, seat_players
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.questions import side_names
from scopa_cli.render.views.settling import case_to_keep, settlement
from scopa_cli.settle.case_file import is_untouched, sealed
from scopa_cli.settle.dispute import Dispute
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import Spelling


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
        check_replaceable(save, is_untouched)
    seating = seat_players(side_names((), fewest_players(rules), voice))
    dispute = hear(Dispute(rules, seating, Spelling(voice.pack or "italian")), voice)
    out = Console()
    out.write("\n")
    out.show(settlement(dispute, voice.about(*dispute.spelling)))
    if save:
        # The file may have been written to while the questions were answered.
        file = save if is_replaceable(save, is_untouched) else unused_name(save)
        save_atomically(file, sealed(case_to_keep(dispute, voice)))
        out.say(voice.say("Wrote {file}.", file=file))
    return 1 if dispute.report_as_scored.verdict == "invalid" else 0
