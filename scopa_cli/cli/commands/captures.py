"""`scopa captures`."""

from collections.abc import Iterable
from functools import partial

import click

from scopa_cli.analysis.single_play import judged_play
from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import format_option, judging, rules_without_a_file, speak_of, speaking
from scopa_cli.render.json.report import finding_json
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views import questions
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import spelling_of
from scopa_cli.transcript.notation.positions import (
    check_not_on_table,
    read_position,
    split_position,
    tells_a_play,
)


@click.command(
    cls=Command,
    short_help="Find out what a card may take, or whether a capture was allowed.",
    examples=['scopa captures "3 4 9" "7 takes 3 and 4"', 'scopa captures "7d 3c 4b" 7s'],
)
@click.argument("words", metavar="TABLE [CARD|PLAY]", nargs=-1, required=True)
@click.option("--last", is_flag=True, help="It is the deal's last play.")
@format_option("text", "json")
@speaking
@judging
def captures(
    words: tuple[str, ...], last: bool, style: str, voice: Voice, overrides: Overrides
) -> int:
    """Give the TABLE, and then a CARD or a whole PLAY. Without either, it says what each value
    would take. Suits may be left out, and so may the quotes if a whole play is given. Exits 1 if
    the play is illegal.
    """
    rules = rules_without_a_file(overrides, voice)
    if len(words) > 2 or tells_a_play(words[0]):
        words = split_position(words, voice.pack, rules)
    read = partial(read_position, words[0], "".join(words[1:]), voice.pack)
    # A refusal names the cards as they were typed.
    speak_of(voice, spelling_of(words, voice.pack))
    table, move, _, spelling = position = read(rules)
    voice = speak_of(voice, spelling)
    check_not_on_table(position)
    blocks: Iterable[Block]
    if move is None or move.card is None:
        data = questions.values_json(table, rules)
        blocks = questions.values_blocks(table, rules, voice)
    else:
        data = questions.card_json(table, move.card, rules)
        blocks = questions.card_blocks(table, move.card, rules, voice, last)
    if play := judged_play(read, rules, last_play=last):
        findings = [finding_json(fault, voice) for fault in play.faults]
        data |= {"allowed": not play.faults, "scopa": play.is_scopa, "findings": findings}
        blocks = questions.play_blocks(play, voice)
    if style == "json":
        shown = data if spelling.has_suits else questions.without_suits(data)
        Console().show_json(shown | {"rules": rules.house_rules()})
    else:
        Console().show([*house_rule_items(rules.for_one_deal(), voice), *blocks])
    return 1 if play and play.faults else 0
