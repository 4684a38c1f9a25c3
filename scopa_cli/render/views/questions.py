"""The answers to `scopa captures` and `scopa primiera`."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any

from scopa_cli.analysis.other_tables import OtherPrimiera
from scopa_cli.analysis.questions import temptations
from scopa_cli.analysis.rule_changes import is_standard
from scopa_cli.analysis.single_play import JudgedPlay
from scopa_cli.audit.plays.faults import MOST_LISTED
from scopa_cli.engine.captures import count_captures, legal_captures, sweep_scores
from scopa_cli.engine.cards import (
    DENARI,
    PACK,
    VALUES,
    Card,
    CardSet,
    card_of,
    name_of,
    names_in,
)
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import primiera_total
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Finding
from scopa_cli.render.findings.annotated import (
    CAPTURES_SHOWN,
    allowed,
    label,
    play_notes,
    table_sentence,
)
from scopa_cli.render.findings.messages import NO_SEATING, headline, help_for
from scopa_cli.render.json.breakdown import best_json
from scopa_cli.render.json.report import legal_json
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, names_of
from scopa_cli.render.layout.blocks import Block, Grid, Item, Notice, Paragraph
from scopa_cli.render.scoring.breakdown import primiera_grid
from scopa_cli.render.scoring.categories import primiera_sentences, primiera_sums
from scopa_cli.render.scoring.settings import described
from scopa_cli.transcript.notation.cards import Move

_PLAY_VERDICTS = templates(
    {
        "illegal": "illegal: {play}",
        "no-scopa": "legal, but no scopa: {play}",
        "scopa": "legal, and a scopa: {play}",
        "legal": "legal: {play}",
    }
)


def side_names(given: Sequence[str | None], count: int, voice: Voice) -> list[str]:
    """A name for each side, and a number for any that was given none."""
    names = chain(given, repeat(None))
    return [
        name or voice.say("Side {number}", number=n + 1)
        for n, name in zip(range(count), names, strict=False)
    ]


def captures_of(table: CardSet, card: Card, rules: Rules) -> tuple[list[CardSet], int]:
    """The first legal captures, and how many there are in all."""
    listed = list(islice(legal_captures(table, card, rules), MOST_LISTED))
    return listed, count_captures(table, card, rules)


def card_json(table: CardSet, card: Card, rules: Rules) -> dict[str, Any]:
    legal = legal_json(*captures_of(table, card, rules))
    return {"card": name_of(card), **legal, "table": names_in(table)}


def values_json(table: CardSet, rules: Rules) -> dict[str, Any]:
    by_value = {value: captures_of(table, card_of(value, DENARI), rules) for value in VALUES}
    values = [{"value": value, **legal_json(*captures)} for value, captures in by_value.items()]
    return {"table": names_in(table), "values": values}


def without_suits(data: Any) -> Any:
    """JSON values less the suits, which only stood in for those that nobody gave."""
    if isinstance(data, dict):
        return {key: without_suits(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(without_suits, data))
    return re.sub(r"^(\d+)[dcsb]$", r"\1", data) if isinstance(data, str) else data


def capture_sentences(
    table: CardSet, card: Card, rules: Rules, voice: Voice, last: bool = False
) -> Iterator[str]:
    said = set()
    legal, count = captures_of(table, card, rules)
    yield allowed(card, legal, count, voice)
    if table in legal and sweep_scores(card, table, rules, last_play=last):
        yield voice.say("{play} empties the table: a scopa", play=voice.move(Move(card, table)))
    for fault in temptations(table, card, rules):
        if takes := fault.facts["takes"]:
            rule = "" if (reason := help_for(fault, voice)) in said else reason
            yield voice.say(
                "not allowed: {play}. {rule}", play=voice.move(Move(card, takes)), rule=rule
            )
            said.add(reason)


def card_blocks(
    table: CardSet, card: Card, rules: Rules, voice: Voice, last: bool
) -> Iterator[Block]:
    yield from map(Item, dict.fromkeys(capture_sentences(table, card, rules, voice, last)))
    yield Item(table_sentence(table, voice))


def values_blocks(table: CardSet, rules: Rules, voice: Voice) -> Iterator[Block]:
    rows = []
    for value in VALUES:
        legal, count = captures_of(table, card_of(value, DENARI), rules)
        options = "; ".join(map(voice.cards, legal[:CAPTURES_SHOWN])) or "-"
        if count > CAPTURES_SHOWN:
            options = voice.say(
                "{plays}; and {count} more", plays=options, count=count - CAPTURES_SHOWN
            )
        rows.append([str(value), voice.value(value), options])
    yield Item(table_sentence(table, voice))
    yield Grid([voice.say("Value"), "", voice.say("Takes")], rows, labels=3)


def bare_notice(finding: Finding, voice: Voice, seating: Seating = NO_SEATING) -> Notice:
    notes = list(play_notes(finding, voice))
    return Notice(
        finding.severity, label(finding, voice), headline(finding, voice, seating), notes=notes
    )


def play_blocks(play: JudgedPlay, voice: Voice) -> Iterator[Block]:
    """The ruling on a play."""
    template = _PLAY_VERDICTS[play.verdict]
    move = play.move._replace(marked=False) if play.is_legal else play.move
    yield Paragraph(voice.say(template, play=voice.move(move)), "error" if play.faults else "good")
    yield from (bare_notice(fault, voice) for fault in play.faults)
    if play.no_scopa and not play.faults:
        yield Item(help_for(play.no_scopa, voice))


def primiera_json(piles: Sequence[CardSet], rules: Rules) -> dict[str, Any]:
    points = primiera_of(rules).award(piles).points if len(piles) > 1 else (None,)
    sides = [
        {"total": primiera_total(pile, rules), "point": point, "best": best_json(pile, rules)}
        for pile, point in zip(piles, points, strict=True)
    ]
    return {"sides": sides}


def primiera_blocks(
    piles: Sequence[CardSet], sides: Sequence[str], rules: Rules, voice: Voice, rest: int | None
) -> Iterator[Block]:
    """The primiera and its working. `rest` is the side that was given all the other cards."""
    yield from map(Item, primiera_sentences(piles, sides, rules, voice))
    if not voice.has_suits:
        yield from map(Item, primiera_sums(piles, sides, rules, voice))
    elif primiera_of(rules).has_totals:
        yield primiera_grid(piles, sides, rules, voice)
    if rest is not None:
        template = (
            "rest gives {side} every other card, so the {count} that you listed count as whole "
            "piles. If they are only the best cards, list those of {side} too"
        )
        yield Item(voice.say(template, side=sides[rest], count=len(PACK) - piles[rest].bit_count()))


def other_primiera_items(
    other: OtherPrimiera | None, sides: Sequence[str], voice: Voice
) -> Iterator[Block]:
    if other is None:
        return
    if is_standard(other.setting):
        template = "the point would go to {sides} under the standard rule: {rule}"
    else:
        template = "the point would go to {sides} under a house rule: {rule}"
    rule = described(other.setting, voice)
    yield Item(voice.say(template, sides=names_of(other.scorers, sides), rule=rule))
