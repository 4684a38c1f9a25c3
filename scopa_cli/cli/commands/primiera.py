"""`scopa primiera`."""

from functools import partial

import click

from scopa_cli.analysis.other_tables import other_primiera
from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import format_option, judging, rules_without_a_file, speak_of, speaking
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views.questions import (
    other_primiera_items,
    primiera_blocks,
    primiera_json,
    side_names,
    without_suits,
)
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import spelling_of, split_name
from scopa_cli.transcript.notation.primiera_sides import read_primiera, side_with_rest, split_sides


@click.command(
    cls=Command,
    short_help="Count the primiera, and see who wins it.",
    examples=[
        'scopa primiera "7 7 6 1" "7 7 6 5"',
        'scopa primiera "Anna: 7d 7c 7s Rb" "Bruno: 7b 6d 6c 6s"',
    ],
)
@click.argument("sides", metavar="CARDS...", nargs=-1, required=True)
@format_option("text", "json")
@speaking
@judging
def primiera(sides: tuple[str, ...], style: str, voice: Voice, overrides: Overrides) -> None:
    """Give each side's CARDS in quotes: its whole pile, or rest, or just its best card of each
    suit. For those, the values alone will do.
    """
    given, cards = zip(*map(split_name, split_sides(sides)), strict=True)
    rules, read = rules_without_a_file(overrides, voice), partial(read_primiera, cards, voice.pack)
    speak_of(voice, spelling_of(cards, voice.pack))
    piles, spelling = read(rules)
    voice, names = speak_of(voice, spelling), side_names(given, len(piles), voice)
    if style == "json":
        data = primiera_json(piles, rules)
        shown = data if spelling.has_suits else without_suits(data)
        Console().show_json(shown | {"rules": rules.house_rules()})
        return
    rest = side_with_rest(cards)
    blocks = [
        *house_rule_items(rules.for_one_deal(), voice),
        *primiera_blocks(piles, names, rules, voice, rest),
    ]
    if len(piles) > 1:
        other = other_primiera(lambda under: read(under)[0], rules)
        blocks += other_primiera_items(other, names, voice)
    Console().show(blocks)
