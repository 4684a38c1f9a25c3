"""`scopa rules`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import speaking
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.settings import catalogue_of_rules


@click.command(
    cls=Command,
    short_help="See the other ways to play, and the house rules that you can set.",
    examples=["scopa rules"],
)
@speaking
def rules(voice: Voice) -> None:
    """It lists the presets for --rules and the settings for --rule."""
    Console().show(catalogue_of_rules(voice))
