"""`scopa rules`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.options import speaking
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.settings import catalogue_of_rules


@click.command(short_help="List the presets and the house rules.")
@speaking
def rules(voice: Voice) -> None:
    """List the presets for --rules and the settings for --rule.

    \b
    Example:
      scopa rules
    """
    Console().show(catalogue_of_rules(voice))
