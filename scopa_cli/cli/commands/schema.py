"""`scopa schema`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.transcript.schema import SCHEMA_NAMES, schema_bytes


@click.command(short_help="Print the JSON Schema of a transcript or a report.")
@click.argument("name", type=click.Choice(SCHEMA_NAMES), default="transcript")
def schema(name: str) -> None:
    """Print the JSON Schema of a transcript, or of a report.

    \b
    Example:
      scopa schema transcript > scopa.schema.json
    """
    Console().write_exactly(schema_bytes(name))
