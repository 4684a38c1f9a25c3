"""`scopa check`."""

import click

from scopa_cli.analysis.examine import Brief
from scopa_cli.cli.batch.archive import Archive
from scopa_cli.cli.batch.checking import Check
from scopa_cli.cli.batch.reporting import print_reports
from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import (
    form_option,
    format_option,
    jobs_option,
    judging,
    one_of,
    paths_argument,
    speaking,
)
from scopa_cli.kinds import ERROR_CODES, UNREADABLE_CODES, WARNING_CODES
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.model import Overrides


@click.command(
    cls=Command,
    short_help="Check a game: were the plays legal, is the score right, who won?",
    examples=[
        "scopa example wrong-primiera | scopa check -",
        "scopa example sum-over-match | scopa check - --format html",
    ],
)
@paths_argument
@format_option("text", "concise", "markdown", "html", "json", "jsonl")
@click.option("--strict", is_flag=True, help="Exit 1 on a warning too.")
@click.option("--quiet", "-q", is_flag=True, help="Print only what could not be read.")
@click.option("--verbose", "-v", is_flag=True, help="Among many games, list every one in full.")
@click.option("--ignore", metavar="CODE", multiple=True, help="Leave a code out. May be repeated.")
@click.option("--no-suggest", is_flag=True, help="Search for no repairs or house rules.")
@click.option(
    "--statistics", is_flag=True, help="Count the findings, and say which rules were tested."
)
@form_option
@jobs_option
@speaking
@judging
def check(
    paths: tuple[str, ...],
    style: str,
    strict: bool,
    quiet: bool,
    verbose: bool,
    ignore: tuple[str, ...],
    no_suggest: bool,
    statistics: bool,
    jobs: int | None,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """It reads transcripts, notes, sheets and workbooks. A PATH is a file, a folder, or - for
    standard input. With --format html or markdown it writes a ruling to sign.

    Exits 0 if no game has an error, 1 if one has, and 2 if something could not be read.
    """
    brief = Brief(overrides, not (no_suggest or quiet), _ignorable(ignore))
    archive = Archive(paths, overrides.form)
    if quiet:
        style = "quiet"
    else:
        archive.tell_of_passed_over(voice)
    how = Check(brief, voice, style, Console().colour, archive.has_many_games, verbose, statistics)
    return print_reports(archive, how, jobs).exit_status(strict=strict)


def _ignorable(options: tuple[str, ...]) -> frozenset[str]:
    known = (*ERROR_CODES, *WARNING_CODES)
    codes = [code for option in options for code in option.split(",")]
    if unreadable := [code for code in codes if code in UNREADABLE_CODES]:
        raise Problem('"{word}" is not a code that can be ignored.', word=unreadable[0])
    return frozenset(one_of(code, known, "scopa explain") for code in codes)
