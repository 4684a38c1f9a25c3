"""`scopa learn`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.options import one_of, speaking
from scopa_cli.dialogue import puzzles
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.lessons import contents
from scopa_cli.teach.course import lessons


@click.command(short_help="Take a short course in scoring.")
@click.argument("lesson", required=False)
@click.option("--list", "only_list", is_flag=True, help="List the lessons.")
@speaking
def learn(lesson: str | None, only_list: bool, voice: Voice) -> None:
    """Take a short course, from card values to scoring a whole deal, or just one LESSON.

    \b
    Examples:
      scopa learn
      scopa learn primiera
    """
    course = lessons()
    if only_list:
        Console().show([contents(course.values(), voice)])
        return
    chosen = lesson and one_of(lesson, course, "scopa learn --list")
    converse(puzzles.learn(list(course.values()), chosen, voice))
