"""The `scopa` program: finds the command, and turns every ending into its exit status.

Only the command that is asked for is imported. Here and elsewhere, an import inside a function
puts off what is slow and often not needed, or exists on only some systems.
"""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from scopa_cli.cli.console import Console, internal_error
from scopa_cli.cli.help import Command, language_option, voice_of
from scopa_cli.findings import Unreadable
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice, language_of_locale
from scopa_cli.resources import on_windows

PURPOSES = templates(
    {
        ("web", "settle", "captures", "primiera", "score"): "Settle an argument",
        ("check", "replay", "review"): "Go over a game",
        ("record", "convert", "example"): "Write a game down",
        ("standings", "stats"): "Run a club",
        ("learn", "quiz", "explain", "rules"): "Learn and teach",
        ("simulate", "schema"): "For programs",
    }
)
COMMANDS = tuple(name for names in PURPOSES for name in names)
USAGE, FAILURE, INTERRUPTED, CLOSED_PIPE = 2, 3, 130, 141
_COMPLETE = "_SCOPA_COMPLETE"


class LazyGroup(Command, click.Group):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        voice = voice_of(ctx)
        for names, purpose in PURPOSES.items():
            with formatter.section(voice.say(purpose)):
                formatter.write_dl(
                    [(f"{name:<9}", voice.say(_command(name).short_help or "")) for name in names]
                )

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command, and word its refusal here, where its voice is still known."""
        try:
            return super().invoke(ctx)
        except Unreadable as error:
            from scopa_cli.render.findings.messages import message

            return _complain([message(finding, voice_of(ctx)) for finding in error.findings], USAGE)
        except Problem as problem:
            return _complain([problem.words(voice_of(ctx))], problem.status)


@click.group(
    cls=LazyGroup,
    short_help="A referee for the card game Scopa: it settles arguments and keeps score.",
    examples=["scopa settle"],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 80},
)
@click.version_option(
    package_name="scopa-cli",
    prog_name="scopa",
    message="%(prog)s %(version)s",
    help="Show the version.",
)
@language_option
def scopa() -> None:
    """Start with scopa web, to tap, or scopa settle, to type. Neither needs a file."""


def main(arguments: Sequence[str]) -> int:
    """Run a command, and give its exit status.

    Status 1 is only ever a verdict, so click is not left to choose the status.
    """
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
        sys.stderr.flush()
        return status
    except (KeyboardInterrupt, click.Abort):
        return _last_words("" if sys.stderr.isatty() else None, INTERRUPTED)
    except OSError as error:
        # On Windows, writing to a pipe that has closed is an invalid argument.
        if error.errno == errno.EPIPE or (on_windows() and error.errno == errno.EINVAL):
            return _last_words(None, CLOSED_PIPE)
        voice = Voice(language_of_locale())
        return _last_words(
            f"scopa: {voice.say('cannot write: {detail}', detail=error.strerror or error)}", FAILURE
        )
    except Exception as error:
        if os.environ.get("SCOPA_TRACEBACK"):
            raise
        return _last_words(internal_error(error), FAILURE)


def _dispatch(arguments: Sequence[str]) -> int:
    if instruction := os.environ.get(_COMPLETE):
        from click.shell_completion import shell_complete

        return USAGE if shell_complete(scopa, {}, "scopa", _COMPLETE, instruction) else 0
    if not arguments:
        # Versions of click differ on this.
        click.echo(
            click.Context(scopa, info_name="scopa", **scopa.context_settings).get_help(), err=True
        )
        return USAGE
    try:
        with scopa.make_context("scopa", list(arguments)) as context:
            return int(scopa.invoke(context) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return USAGE


def _command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"scopa_cli.cli.commands.{name}"), name)
    return command


def _complain(lines: Sequence[str], status: int) -> int:
    for line in lines:
        Console(sys.stderr).say(f"scopa: {line}")
    return status


def _last_words(text: str | None, status: int) -> int:
    """Say a last line, and give back the status.

    Either stream may be broken, and Python would try its failed write again on the way out.
    """
    with suppress(OSError):
        if text is not None:
            Console(sys.stderr).say(text)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
