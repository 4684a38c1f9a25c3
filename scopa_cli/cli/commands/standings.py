"""`scopa standings`."""

import sys
from functools import partial

import click

from scopa_cli.analysis.standings.ranking import CRITERIA, Criterion, Scheme
from scopa_cli.analysis.standings.results import Results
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
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.standings.remarks import remark_blocks
from scopa_cli.render.standings.tables import (
    Standings,
    standings_csv,
    standings_json,
    table_blocks,
)
from scopa_cli.render.standings.wall import wall_page
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import meaning_among


@click.command(
    cls=Command,
    short_help="Make the table of an evening or a season.",
    examples=[
        "scopa example evening-results | scopa standings - --as sheet",
        "scopa example winter-cup | scopa standings - --as sheet --points 3-1-0",
    ],
)
@paths_argument
@format_option("text", "markdown", "html", "csv", "json")
@click.option(
    "--points",
    metavar="W-D-L",
    help="Match points for a win, a draw and a loss. By default, 2-1-0.",
)
@click.option(
    "--order",
    metavar="LIST",
    help=f"What ranks the sides, first to last, from: {', '.join(CRITERIA)}. "
    "By default, the first four.",
)
@click.option(
    "--by",
    type=click.Choice(["side", "player"]),
    default="side",
    help="Who is ranked. With player, each partner has the pair's result.",
)
@form_option
@jobs_option
@speaking
@semicolons_option
@judging
def standings(
    paths: tuple[str, ...],
    style: str,
    points: str | None,
    order: str | None,
    by: str,
    semicolons: bool,
    jobs: int | None,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """It reads lists of results, sheets, notes and transcripts. True results count, and each group
    has its own table. It says how each tie was broken, and names every match that it corrected or
    left out.

    Exits 2 if something could not be read, and otherwise 0.
    """
    scheme = _scheme(points, order)
    archive = Archive(paths, overrides.form, with_jottings=True)
    empty = partial(Results, by_player=by == "player")
    results, status = tally_of(empty, archive, overrides, jobs, voice)
    tables = Standings.of(results, scheme)
    out, aside = Console(), Console(sys.stderr)
    if style == "json":
        out.show_json(standings_json(tables))
    elif style == "csv":
        out.write_exactly(standings_csv(tables, semicolons))
    elif style == "html":
        out.write(wall_page(tables, voice))
    else:
        out.show([*table_blocks(tables, voice), *remark_blocks(tables, voice)], style)
        return status
    aside.show(remark_blocks(tables, voice))
    return status


def _scheme(points: str | None, order: str | None) -> Scheme | None:
    if points is None and order is None:
        return None
    scheme = Scheme() if points is None else Scheme(*_match_points(points))
    return scheme if order is None else scheme._replace(order=_criteria(order))


def _match_points(text: str) -> tuple[int, int, int]:
    match figures_in(text, typed=True):
        case [win, draw, loss] if win >= draw >= loss >= 0 and win > loss:
            return win, draw, loss
    raise Problem(
        "--points needs three whole numbers, for a win, a draw and a loss, from highest to lowest, "
        'such as 3-1-0 or 2-1-0, and got "{word}".',
        word=text,
    )


def _criteria(text: str) -> tuple[Criterion, ...]:
    rows = {f"criterion {name}": name for name in CRITERIA}
    criteria = []
    for word in text.split(","):
        if (row := meaning_among(word, rows)) is None:
            raise Problem(
                '--order cannot have "{word}". List any of these, with commas: {choices}.',
                word=word.strip(),
                choices=", ".join(CRITERIA),
            )
        criteria.append(rows[row])
    return tuple(criteria)
