"""`scopa primiera`."""

import click

from scopa_cli.analysis.questions import read_piles
from scopa_cli.cli.console import Console
from scopa_cli.cli.options import format_option, judging, rules_without_a_file, speak_of, speaking
from scopa_cli.findings import refusal
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views.questions import primiera_blocks, primiera_json, side_names
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import spelling_of, split_name
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.tokens import tokenize


@click.command(short_help="Count a primiera, and say who wins it.")
@click.argument("sides", metavar="CARDS...", nargs=-1, required=True)
@format_option("text", "json")
@speaking
@judging
def primiera(sides: tuple[str, ...], style: str, voice: Voice, overrides: Overrides) -> None:
    """Count each side's primiera, and say who wins it.

    Give each side's CARDS in quotes: its whole pile, just its best cards, or rest.

    \b
    Example:
      scopa primiera "Anna: 7d 7c 7s Rb" "Bruno: 7b 6d 6c 6s"
    """
    given, cards = zip(*map(split_name, sides), strict=True)
    spelling, rules = spelling_of(cards, voice.pack), rules_without_a_file(overrides, voice)
    voice = speak_of(voice, spelling)
    if sum(len(tokenize(text, None)) == 1 and not means(text, "rest") for text in cards) > 1:
        raise refusal("bad-structure:quotes")
    piles = read_piles(cards, spelling.pack, rules)
    if style == "json":
        Console().show_json(primiera_json(piles, rules) | {"rules": rules.house_rules()})
    else:
        rest = next((side for side, text in enumerate(cards) if means(text, "rest")), None)
        blocks = primiera_blocks(piles, side_names(given, len(piles), voice), rules, voice, rest)
        Console().show([*house_rule_items(rules, voice), *blocks])
