"""The `scopa` program: finds the command, and turns every ending into its exit status."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from scopa_cli.cli.console import Console, Problem, prepare_streams
from scopa_cli.findings import Unreadable

COMMANDS = (
    *("settle", "check", "replay", "score", "captures", "primiera", "record", "convert"),
    *("explain", "learn", "quiz", "standings", "stats", "simulate", "rules", "example", "schema"),
)
USAGE, FAILURE, INTERRUPTED, CLOSED_PIPE = 2, 3, 130, 141


class LazyGroup(click.Group):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            import_module(f"scopa_cli.cli.commands.{cmd_name}"), cmd_name
        )
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Unreadable as error:
            from scopa_cli.render.findings.messages import message
            from scopa_cli.render.language.voice import Voice

            voice = ctx.meta.get("voice", Voice())
            raise Problem(*(message(finding, voice) for finding in error.findings)) from None


@click.group(
    cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 80}
)
@click.version_option(package_name="scopa-cli", prog_name="scopa", message="%(prog)s %(version)s")
def scopa() -> None:
    """A referee for the card game Scopa.

    \b
    Example:
      scopa example wrong-primiera | scopa check -
    """


def main(arguments: Sequence[str]) -> int:
    """Status 1 is only ever a verdict, so click is not left to choose the status."""
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
        return status
    except (KeyboardInterrupt, click.Abort):
        sys.stderr.write("\n" * sys.stderr.isatty())
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return CLOSED_PIPE
    except OSError as error:
        _abandon_output()
        return _complain(Problem(f"cannot write: {error.strerror or error}", status=FAILURE))
    except Exception as error:
        if os.environ.get("SCOPA_TRACEBACK"):
            raise
        advice = "Please report it. SCOPA_TRACEBACK=1 shows where it happened."
        return _complain(Problem(f"internal error: {error!r}. {advice}", status=FAILURE))


def run() -> None:
    prepare_streams()
    sys.exit(main(sys.argv[1:]))


def _dispatch(arguments: Sequence[str]) -> int:
    try:
        with scopa.make_context("scopa", list(arguments)) as context:
            return int(scopa.invoke(context) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return USAGE
    except Problem as problem:
        return _complain(problem)


def _complain(problem: Problem) -> int:
    for line in problem.args:
        Console(sys.stderr).say(f"scopa: {line}")
    return problem.status


def _abandon_output() -> None:
    """Python would try the failed write again on its way out, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
