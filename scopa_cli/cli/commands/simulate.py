"""`scopa simulate`."""

import sys
from collections.abc import Iterator

import click
from click.core import ParameterSource

from scopa_cli.analysis.archives.rare_games import rare_games
from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import format_option, judging, rules_without_a_file, speaking
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import PLAYER_COUNTS, Seating, seat_players
from scopa_cli.render.archives.coverage import in_words, key_of
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice, capitalised
from scopa_cli.simulate.games import NAMES, play_game, seeded, written_down
from scopa_cli.simulate.printing import as_document, as_json_line
from scopa_cli.transcript.model import Overrides, Transcript
from scopa_cli.transcript.tree.settings import check_deals_evenly


@click.command(
    cls=Command,
    short_help="Make up whole matches, for trying things out.",
    examples=[
        "scopa simulate --games 20 --seed 1 | scopa check -",
        "scopa simulate --rare | scopa check - --statistics",
    ],
)
@click.option(
    "--games", type=click.IntRange(1), default=1, metavar="N", help="How many; 1 unless given."
)
@click.option(
    "--rare", is_flag=True, help="Write short games that test the rules which seldom come up."
)
@click.option(
    "--seed", type=int, default=0, metavar="S", help="The same seed gives the same games."
)
@click.option(
    "--players",
    type=click.Choice(list(map(str, PLAYER_COUNTS))),
    help="2 unless given, or 4 for Scopone.",
)
@click.option(
    "--faults",
    type=click.FloatRange(0, 1),
    default=0,
    metavar="RATE",
    help="The share of games, 0 to 1, that get one fault.",
)
@format_option("yaml", "jsonl")
@speaking
@judging
def simulate(
    games: int,
    rare: bool,
    seed: int,
    players: str | None,
    faults: float,
    style: str,
    voice: Voice,
    overrides: Overrides,
) -> None:
    """The players are simple and sensible, and the matches are printed as transcripts."""
    rules = rules_without_a_file(overrides, voice)
    is_scopone = overrides.preset in ("scopone", "scientifico")
    seating = seat_players(NAMES[: int(players or (4 if is_scopone else 2))])
    check_deals_evenly(rules, len(seating.players))
    out, pack = Console(), voice.pack or "italian"
    printed = as_json_line if style == "jsonl" else as_document
    if rare:
        _refuse_with_rare("games", "faults")
        for game in _rare_games(seating, rules, seed, voice.about(pack)):
            out.write_exactly(printed(game._replace(pack=pack)).encode())
        return
    for number in range(1, games + 1):
        played = play_game(seating, rules, seeded(seed, number), faults)
        out.write_exactly(printed(written_down(played, pack), played.fault).encode())


def _refuse_with_rare(*options: str) -> None:
    for option in options:
        if click.get_current_context().get_parameter_source(option) != ParameterSource.DEFAULT:
            raise Problem("--rare chooses its own games, so leave out --{word}.", word=option)


def _rare_games(seating: Seating, rules: Rules, seed: int, voice: Voice) -> Iterator[Transcript]:
    for occasion, games in rare_games(seating, rules, seed).items():
        title = in_words(occasion, voice)
        if not games:
            warning = voice.say("scopa: no game was found for this: {rule}", rule=title)
            Console(sys.stderr).say(warning, "warning")
        for number, game in enumerate(games, 1):
            about = {"title": capitalised(title), "id": f"{key_of(occasion)}-{number}"}
            yield game._replace(about=about)
