"""`scopa score`."""

from collections.abc import Iterable
from functools import partial

import click

from scopa_cli.analysis.questions import audit_piles, with_last_pile
from scopa_cli.audit.report import Report
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import (
    FILE,
    deal_option,
    form_option,
    format_option,
    game_option,
    judging,
    speak_of,
    speaking,
)
from scopa_cli.cli.selection import chosen_games
from scopa_cli.cli.showing import show_games, show_games_json
from scopa_cli.engine.rules import STANDARD
from scopa_cli.render.json.breakdown import scored_game_json
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.questions import side_names
from scopa_cli.render.views.score import pile_blocks, score_blocks
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import read_piles, spelling_of, split_name
from scopa_cli.transcript.notation.figures import figures_in


@click.command(
    cls=Command,
    short_help="Count a deal or a match, and see where each point came from.",
    examples=[
        'scopa score --pile "Anna: 7d 7c 6s 6b 1d 1c Rd Rs" --scope 1-0 --start 9-8',
        "scopa example anna-scores-four | scopa score -",
    ],
)
@click.argument("file", type=FILE, required=False)
@click.option(
    "--pile",
    "piles",
    metavar="CARDS",
    multiple=True,
    help="One side's cards or rest, after its name if you like.",
)
@click.option("--start", metavar="N-N", help="The totals before the deal, with --pile.")
@click.option("--scope", metavar="N,N", help="Each side's scope, with --pile.")
@form_option
@game_option
@deal_option
@format_option("text", "markdown", "json")
@speaking
@judging
def score(
    file: str | None,
    piles: tuple[str, ...],
    start: str | None,
    scope: str | None,
    game: int | None,
    deal: int | None,
    style: str,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """Give a FILE (- for standard input), or the piles. The last side's pile may be left out. Exits
    as scopa check does.
    """
    if file is None and not piles:
        raise Problem(
            'score needs a FILE, or one side\'s cards, as in --pile "7d 7c 6s Rb". With neither, '
            "run scopa settle: it asks what you know, and can keep score."
        )
    if (file is not None and (piles or scope or start)) or (piles and (game or deal)):
        raise Problem("give a FILE, or else --pile for each side and perhaps --scope.")
    reports: Iterable[Report]
    if file is None:
        given, cards = zip(*map(split_name, piles), strict=True)
        spelling, counts = spelling_of(cards, voice.pack), _numbers("--scope", scope)
        voice = speak_of(voice, spelling)
        rules = overrides.applied_to(STANDARD)
        whole = with_last_pile(read_piles(cards, spelling.pack, rules), counts)
        names = side_names(given, len(whole), voice)
        reports = [audit_piles(whole, counts, rules, names, _numbers("--start", start))]
    else:
        reports = chosen_games(file, game, overrides)
    if style == "json":
        return show_games_json(scored_game_json, reports, deal, voice)
    view = partial(pile_blocks, in_match=bool(start)) if piles else score_blocks
    return show_games(view, reports, deal, voice, style)


def _numbers(option: str, text: str | None) -> list[int] | None:
    if not text:
        return None
    figures = figures_in(text, typed=True)
    if figures is None or min(figures) < 0:
        raise Problem(
            '{option} needs a number for each side, such as 1-0, and got "{word}".',
            option=option,
            word=text,
        )
    return figures
