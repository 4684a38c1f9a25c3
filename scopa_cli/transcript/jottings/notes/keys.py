"""Lines that say what a transcript would, in its own words: cards, plays and keys with a value."""

import re
from functools import cache
from typing import Any, NamedTuple, cast

from scopa_cli.engine.rules import PRESETS
from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.building.boundaries import BY_SIDE
from scopa_cli.transcript.jottings.entries import Entry
from scopa_cli.transcript.jottings.words.sides import Sides
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.cards import parse_move
from scopa_cli.transcript.notation.lexicon import meaning_among, means, words_for, words_of
from scopa_cli.transcript.notation.tokens import tokenize
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import (
    Map,
    Node,
    Scalar,
    Seq,
    in_place_of,
    keyed,
    part_of,
    place_of,
)
from scopa_cli.transcript.yaml_format.parser import parse

CARD_KEYS = ("table", "piles", "hands", "counts", "plays")
_FIRST_WORDS = [re.compile(rf"({words})(?:\s*+:|\s|$)") for words in (r"\w++[ -]\w++", r"\w++")]


class KeyLine(NamedTuple):
    """A line that starts with a key of the transcript."""

    whole: Scalar
    key: str
    value: Scalar

    @classmethod
    def of(cls, whole: Scalar) -> "KeyLine | None":
        for pattern in _FIRST_WORDS:
            found = pattern.match(whole.value)
            if found and (key := meaning_among(found[1], _keys())):
                value = part_of(whole, found.end())
                is_hand = key == "deal" and means(found[1], "hands") and ":" in value.value
                return cls(
                    whole, "hands" if is_hand and not value.value[0].isdigit() else key, value
                )
        return None

    @property
    def has_colon(self) -> bool:
        return ":" in self.whole.value.removesuffix(self.value.value)

    @property
    def is_bracketed(self) -> bool:
        """A value in brackets is YAML. It has no aliases, which could outgrow the limits."""
        text = self.value.value
        return self.key not in ABOUT and text.startswith(("{", "[")) and "*" not in text

    @property
    def shows_cards(self) -> bool:
        text = self.value.value
        if self.key == "plays":
            return not text or self.is_bracketed or has_cards(text)
        has_side = self.key in BY_SIDE and ":" in text
        return self.key in CARD_KEYS and (self.is_bracketed or has_side or has_cards(text))

    def is_verbatim(self, sides: Sides, with_cards: bool) -> bool:
        """Whether the tree's reader is to have it, as against the phrases.

        `Table 4`, `Rules of the house` and `da finire` only start with a key.
        """
        key, text = self.key, self.value.value
        if key == "deal":
            return False
        if self.is_bracketed or self.shows_cards or (key in ABOUT and text):
            return True
        if key in ("score", "scope", "scopa"):
            by_category = key == "score" and keyed(self.value, words_for(properties("score")))
            is_version = key == "scopa" and text == "1" and self.has_colon
            return is_version or means(text, "unknown") or (with_cards and bool(by_category))
        if key in (*BY_SIDE, "leftovers", "adjust"):
            return bool(
                self.has_colon or keyed(self.value, sides.called) or re.match(r"[-+\d]", text)
            )
        if key == "redeal":
            return not text or means(text, "true", "false")
        known = {
            "rules": (*PRESETS, *properties("rules")),
            "pack": ("italian", "french"),
            "from": ("end", "unknown", *properties("from")),
        }
        return key in known and bool(keyed(self.value, words_for(known[key])))

    def entry(self, source: Source, sides: Sides) -> Entry | None:
        """None for a bare `plays`, which only heads them."""
        key, value = (
            "scope" if self.key == "scopa" and self.value.value != "1" else self.key,
            self.value_node(source),
        )
        if not self.value.value:
            return (
                Entry(key, in_place_of(self.whole, "true"), is_verbatim=True)
                if key == "redeal"
                else None
            )
        if key in BY_SIDE and value is self.value:
            value = keyed(self.value, _full_names(sides), most=1) or value
        return Entry("result" if key == "winner" else key, value, is_verbatim=True)

    def value_node(self, source: Source) -> Node:
        if not self.is_bracketed:
            return self.value
        try:
            return _moved(parse(Source("", self.value.value)) or self.value, self.value)
        except Unreadable as error:
            place = place_of(self.value, source)
            raise Unreadable(*(f._replace(place=place) for f in error.findings)) from None


def play_in(line: Scalar, sides: Sides, *, is_sure: bool) -> Entry | None:
    """The line as a play. Unless it must be `is_sure`, one card will do, so that the tree's
    reader can say what is wrong with the rest."""
    name, move = cast(list[Scalar], keyed(line, _full_names(sides), most=1) or [None, line])
    if name:
        move = cast(Scalar, (keyed(move, words_of("is playing"), most=1) or [move])[-1])
    elif (first := line.value.partition(" ")[0].rstrip(":")).isalpha() and not is_play(line.value):
        rest = part_of(line, line.value.find(" ") + 1)
        name, move = (part_of(line, 0, len(first)), rest) if is_play(rest.value) else (name, line)
        if name and is_sure:
            return None
    looks_like_one = has_cards(move.value) or (name and re.fullmatch(r"\w*\d\w+|\w+\d", move.value))
    if not (is_play(move.value) or (looks_like_one and not is_sure)):
        return None
    play = Map.at(line, [name, move]) if name else line
    return Entry("plays", Seq.at(line, [play]), is_verbatim=True)


def is_play(text: str) -> bool:
    try:
        parse_move(text, None)
    except Unreadable:
        return False
    return True


def has_cards(text: str) -> bool:
    tokens = tokenize(text[: limits.CARDS_TEXT_LENGTH], None)
    return text == "?" or any(token.kind == "card" for token in tokens)


def _full_names(sides: Sides) -> list[str]:
    names = {called.name for called in sides.called.values()}
    joined = (name.replace(" & ", f" {word} ") for name in names for word in words_of("and"))
    return sorted({*names, *joined})


@cache
def _keys() -> set[str]:
    return {"deal", "winner", "target", *properties("deal"), *properties("game")}


def _moved(node: Node, to: Scalar) -> Node:
    if isinstance(node, Scalar):
        start: Any = node.start_mark
        end: Any = node.end_mark
        return in_place_of(part_of(to, start.column, end.column), node.value)
    return type(node).at(to, [_moved(child, to) for child in node])
