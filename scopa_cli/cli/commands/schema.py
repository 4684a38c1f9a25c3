"""`scopa schema`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command, language_option
from scopa_cli.transcript.schema import SCHEMA_NAMES, schema_bytes


@click.command(
    cls=Command,
    short_help="Get the JSON Schema of a transcript or of any output.",
    examples=["scopa schema transcript > scopa.schema.json"],
)
@click.argument("name", type=click.Choice(SCHEMA_NAMES), default="transcript", metavar="[NAME]")
@language_option
def schema(name: str) -> None:
    """NAME is transcript, report (for check and score), captures, primiera, review, standings or
    stats.
    """
    Console().write_exactly(schema_bytes(name))
