"""`scopa stats`."""

import sys

import click

from scopa_cli.analysis.stats import Stats
from scopa_cli.cli.batch.archive import Archive
from scopa_cli.cli.batch.tally import tally_of
from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import (
    form_option,
    format_option,
    jobs_option,
    judging,
    paths_argument,
    semicolons_option,
    speaking,
)
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.stats import (
    coverage_blocks,
    stats_blocks,
    stats_csv,
    stats_json,
)
from scopa_cli.transcript.model import Overrides


@click.command(
    cls=Command,
    short_help="See how each player has done over many games.",
    examples=["scopa simulate --games 50 --seed 1 | scopa stats -"],
)
@paths_argument
@format_option("text", "markdown", "csv", "json")
@form_option
@jobs_option
@speaking
@semicolons_option
@judging
def stats(
    paths: tuple[str, ...],
    style: str,
    semicolons: bool,
    jobs: int | None,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """Each figure is counted from every game that shows it, and the number of those is given.

    Exits 2 if something could not be read, and otherwise 0.
    """
    archive = Archive(paths, overrides.form)
    archive.tell_of_passed_over(voice)
    tally, status = tally_of(Stats, archive, overrides, jobs, voice)
    out, aside = Console(), Console(sys.stderr)
    if style == "json":
        out.show_json(stats_json(tally))
    elif style == "csv":
        out.write_exactly(stats_csv(tally, semicolons))
        aside.show(coverage_blocks(tally, voice))
    else:
        out.show(stats_blocks(tally, voice), style)
    return status
