"""`scopa schema`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command, language_option
from scopa_cli.transcript.schema import SCHEMA_NAMES, standing_alone


@click.command(
    cls=Command,
    short_help="Get the JSON Schema of a transcript, a lesson or any output.",
    examples=["scopa schema transcript > scopa.schema.json"],
)
@click.argument("name", type=click.Choice(SCHEMA_NAMES), default="transcript", metavar="[NAME]")
@language_option
def schema(name: str) -> None:
    """NAME is transcript, lesson, report (for check and score), captures, primiera, review,
    standings or stats.
    """
    Console().write_exactly(standing_alone(name))
