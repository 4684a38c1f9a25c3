"""`scopa standings`."""

import sys

import click

from scopa_cli.analysis.standings import Standings
from scopa_cli.cli.batch.tally import tally_of
from scopa_cli.cli.console import Console
from scopa_cli.cli.options import (
    MACHINE_FORMATS,
    form_option,
    format_option,
    jobs_option,
    judging,
    paths_argument,
    semicolons_option,
    speaking,
)
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.standings import (
    remark_blocks,
    standings_blocks,
    standings_csv,
    standings_json,
)
from scopa_cli.transcript.model import Overrides


@click.command(short_help="Make the table of an evening or a season.")
@paths_argument
@format_option("text", "markdown", "csv", "json")
@form_option
@jobs_option
@speaking
@semicolons_option
@judging
def standings(
    paths: tuple[str, ...],
    style: str,
    semicolons: bool,
    jobs: int | None,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """Rank the sides of many matches, from any evidence, score sheets and bare results too.

    True results count. It says how each tie was broken, and what it corrected or left out.
    Exits 2 if something could not be read, and otherwise 0.

    \b
    Example:
      scopa example evening-results | scopa standings - --as sheet
    """
    tally, status = tally_of(Standings, paths, overrides, jobs, voice)
    out = Console()
    if style == "json":
        out.show_json(standings_json(tally))
    elif style == "csv":
        out.write_exactly(standings_csv(tally, semicolons))
    else:
        out.show(standings_blocks(tally, voice), style)
    if style in MACHINE_FORMATS:
        Console(sys.stderr).show(remark_blocks(tally, voice))
    return status
