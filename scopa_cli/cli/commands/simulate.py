"""`scopa simulate`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command, language_option
from scopa_cli.cli.options import judging, pack_option, rules_without_a_file
from scopa_cli.engine.seating import PLAYER_COUNTS, seat_players
from scopa_cli.render.language.voice import Voice
from scopa_cli.simulate.games import NAMES, play_game, seeded, transcript_of
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.tree.settings import check_deals_evenly


@click.command(
    cls=Command,
    short_help="Make up whole matches, for trying things out.",
    examples=["scopa simulate --games 20 --seed 1 | scopa check -"],
)
@click.option(
    "--games", type=click.IntRange(1), default=1, metavar="N", help="How many; 1 unless given."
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
@pack_option
@judging
@language_option
def simulate(
    games: int,
    seed: int,
    players: str | None,
    faults: float,
    pack: str | None,
    overrides: Overrides,
) -> None:
    """The players are simple and sensible, and the matches are printed as transcripts."""
    rules = rules_without_a_file(overrides, Voice())
    is_scopone = overrides.preset in ("scopone", "scientifico")
    seating = seat_players(NAMES[: int(players or (4 if is_scopone else 2))])
    check_deals_evenly(rules, len(seating.players))
    out = Console()
    for number in range(1, games + 1):
        game = play_game(seating, rules, seeded(seed, number), faults)
        out.write_exactly(transcript_of(game, pack or "italian").encode())
