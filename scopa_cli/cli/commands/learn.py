"""`scopa learn`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.options import FILE, one_of, speaking
from scopa_cli.cli.teaching import bytes_at, check_input_is_free, lessons_in
from scopa_cli.dialogue import teaching
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.teaching.lessons import contents
from scopa_cli.teach.course import lessons
from scopa_cli.transcript.model import Overrides


@click.command(
    cls=Command,
    short_help="Learn to play and to score, in a short course.",
    examples=["scopa learn", "scopa learn primiera"],
)
@click.argument("lesson", required=False)
@click.option(
    "--from",
    "file",
    type=FILE,
    metavar="FILE",
    help="A lesson of your own; see scopa example lesson.",
)
@click.option("--list", "only_list", is_flag=True, help="List the lessons.")
@speaking
def learn(lesson: str | None, file: str | None, only_list: bool, voice: Voice) -> None:
    """It goes from the cards' values to scoring a whole deal. Name a LESSON for just that one."""
    if file is None:
        course, listing = [*lessons().values()], "scopa learn --list"
    else:
        if not only_list:
            check_input_is_free(file)
        course = [*lessons_in(bytes_at(file), file, Overrides(pack=voice.pack), voice)]
        listing = f"scopa learn --from {file} --list"
    if only_list:
        Console().show([contents(course, voice)])
        return
    chosen = lesson and one_of(lesson, (each.name for each in course), listing)
    converse(teaching.learn(course, chosen, voice))
