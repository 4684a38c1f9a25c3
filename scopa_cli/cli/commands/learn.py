"""`scopa learn`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.options import one_of, speaking
from scopa_cli.dialogue import puzzles
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.lessons import contents
from scopa_cli.teach.course import lessons


@click.command(
    cls=Command,
    short_help="Learn to play and to score, in a short course.",
    examples=["scopa learn", "scopa learn primiera"],
)
@click.argument("lesson", required=False)
@click.option("--list", "only_list", is_flag=True, help="List the lessons.")
@speaking
def learn(lesson: str | None, only_list: bool, voice: Voice) -> None:
    """It goes from the cards' values to scoring a whole deal. Name a LESSON for just that one."""
    course = lessons()
    if only_list:
        Console().show([contents(course.values(), voice)])
        return
    chosen = lesson and one_of(lesson, course, "scopa learn --list")
    converse(puzzles.learn(list(course.values()), chosen, voice))
