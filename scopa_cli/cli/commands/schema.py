"""`scopa schema`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.transcript.schema import SCHEMA_NAMES, schema_bytes


@click.command(short_help="Print the JSON Schema of a transcript or of any output.")
@click.argument("name", type=click.Choice(SCHEMA_NAMES), default="transcript", metavar="[NAME]")
def schema(name: str) -> None:
    """Print the JSON Schema of a transcript, or of what --format json prints.

    NAME is transcript, report (for check and score), captures, primiera, review, standings or
    stats.

    \b
    Example:
      scopa schema transcript > scopa.schema.json
    """
    Console().write_exactly(schema_bytes(name))
