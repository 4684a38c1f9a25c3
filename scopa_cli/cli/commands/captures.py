"""`scopa captures`."""

from collections.abc import Iterable
from typing import Any

import click

from scopa_cli.analysis.house_rules import explain_play
from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.cli.console import Console
from scopa_cli.cli.options import format_option, judging, rules_without_a_file, speak_of, speaking
from scopa_cli.engine.cards import CardSet, holds
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Finding, refusal
from scopa_cli.render.json.report import finding_json
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.scoring.settings import house_rule_items
from scopa_cli.render.views import questions
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import read_play, read_position, read_sets
from scopa_cli.transcript.notation.cards import Move


@click.command(short_help="Say what a card may take, or rule on a play.")
@click.argument("cards", metavar="TABLE")
@click.argument("play", metavar="[CARD|PLAY]", required=False)
@click.option("--last", is_flag=True, help="It is the deal's last play.")
@format_option("text", "json")
@speaking
@judging
def captures(
    cards: str, play: str | None, last: bool, style: str, voice: Voice, overrides: Overrides
) -> int:
    """Say what a CARD may take from a TABLE, and what it may not.

    Without a card, say what each value would take. Given a whole PLAY, rule on it, and exit 1
    if it is illegal. Put quotes around the table and around a play. Suits may be left out.

    \b
    Examples:
      scopa captures "7d 3c 4b" 7s
      scopa captures "3 4 9" "7 x 3 4"
    """
    rules = rules_without_a_file(overrides, voice)
    cards, played, spelling = read_position(cards, play or "", voice.pack, rules)
    voice, pack = speak_of(voice, spelling), spelling.pack
    [table] = read_sets([cards], pack, rules)

    def position(under: Rules) -> tuple[CardSet, Move]:
        return read_sets([cards], pack, under)[0], Move(*read_play(played, pack, under))

    faults: list[Finding] = []
    data: dict[str, Any]
    blocks: Iterable[Block]
    if play is None:
        data, blocks = (
            questions.values_json(table, rules),
            questions.values_blocks(table, rules, voice),
        )
    else:
        card, takes, marked = read_play(played, pack, rules)
        if holds(table, card):
            raise refusal("bad-card:repeated", cards=1 << card)
        data = questions.card_json(table, card, rules)
        blocks = questions.card_blocks(table, card, rules, voice, last)
        if takes or marked:
            move = Move(card, takes, marked)
            faults, scopa = judge_play(table, move, rules, last_play=last)
            faults = explain_play(faults, position, rules, last_play=last)
            findings = [finding_json(fault, voice) for fault in faults]
            data |= {"allowed": not faults, "scopa": scopa, "findings": findings}
            blocks = questions.play_blocks(move, faults, scopa, voice)
    if style == "json":
        shown = data if spelling.has_suits else questions.without_suits(data)
        Console().show_json(shown | {"rules": rules.house_rules()})
    else:
        Console().show([*house_rule_items(rules, voice), *blocks])
    return 1 if faults else 0
