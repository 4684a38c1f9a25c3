"""`scopa example`."""

from pathlib import Path

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command, language_option
from scopa_cli.cli.options import one_of
from scopa_cli.render.layout.blocks import Grid
from scopa_cli.resources import EXAMPLE_LESSON, examples


@click.command(
    cls=Command,
    short_help="Get a made-up game to try the other commands on.",
    examples=["scopa example clean-match | scopa score -", "scopa example"],
)
@click.argument("name", required=False)
@language_option
def example(name: str | None) -> None:
    """Without a NAME, it lists the games, and a lesson."""
    paths = {**examples(), "lesson": EXAMPLE_LESSON}
    if name is None:
        # The first line of each is a comment that says what it shows.
        rows = [
            [key, path.read_text("utf-8").split("\n")[0].lstrip("# ").split(". ")[0]]
            for key, path in paths.items()
        ]
        Console().show([Grid(["Name", "Shows"], rows, labels=2)])
    else:
        name = one_of(Path(name).stem, paths, "scopa example")
        Console().write_exactly(paths[name].read_bytes())
