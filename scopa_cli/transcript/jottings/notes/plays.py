"""The lines of some notes that are plays."""

import re
from typing import cast

from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.entries import Entry
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.notation.cards import parse_move
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.tokens import tokenize
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq, keyed, part_of

_MISSPELT_CARD = re.compile(r"\d+[^\W\d]\b")


def play_in(line: Scalar, sides: Sides) -> Entry | None:
    name, move = _name_and_move(line, sides)
    return _entry(line, name, move) if is_play(move.value) else None


def faulty_play_in(line: Scalar, sides: Sides) -> Entry | None:
    """What has a card in it is a play, so that the tree's reader says what is wrong with it."""
    name, move = _name_and_move(line, sides)
    first, _, rest = line.value.partition(" ")
    if name is None and first.rstrip(":").isalpha() and is_play(rest):
        name, move = part_of(line, 0, len(first.rstrip(":"))), part_of(line, len(first))
    is_near = has_cards(move.value) or (name and _MISSPELT_CARD.match(move.value))
    return _entry(line, name, move) if is_near else None


def is_play(text: str) -> bool:
    try:
        parse_move(text, None)
    except Unreadable:
        return False
    return True


def has_cards(text: str) -> bool:
    tokens = tokenize(text[: limits.CARDS_TEXT_LENGTH], None)
    return text == "?" or any(token.kind == "card" for token in tokens)


def _name_and_move(line: Scalar, sides: Sides) -> tuple[Scalar | None, Scalar]:
    named = cast(list[Scalar] | None, keyed(line, sides.full_names, most=1))
    if not named:
        return None, line
    name, move = named
    after_verb = cast(list[Scalar] | None, keyed(move, words_of("is playing"), most=1))
    return name, after_verb[1] if after_verb else move


def _entry(line: Scalar, name: Scalar | None, move: Scalar) -> Entry:
    play: Node = Map.at(line, [name, move]) if name else line
    return Entry("plays", Seq.at(line, [play]), is_verbatim=True)
