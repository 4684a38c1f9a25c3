"""Lines that start with a key of the transcript, and say what it would in its own words."""

import re
from functools import cache
from typing import Any, NamedTuple

from scopa_cli.engine.rules import PRESETS
from scopa_cli.findings import Unreadable
from scopa_cli.transcript.jottings.entries import BY_SIDE, Entry
from scopa_cli.transcript.jottings.notes.plays import has_cards
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.lexicon import meaning_among, means, words_for
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Node, Scalar, in_place_of, keyed, part_of, place_of
from scopa_cli.transcript.yaml_format.parser import parse

_CARD_KEYS = ("table", "plays", *BY_SIDE)
_FIRST_WORDS = [re.compile(rf"({words})(?:\s*+:|\s|$)") for words in (r"\w++[ -]\w++", r"\w++")]


class KeyLine(NamedTuple):
    whole: Scalar
    key: str
    value: Scalar

    @classmethod
    def of(cls, whole: Scalar) -> "KeyLine | None":
        for pattern in _FIRST_WORDS:
            found = pattern.match(whole.value)
            if found and (key := meaning_among(found[1], _keys())):
                value = part_of(whole, found.end())
                line = cls(whole, _in_this_line(key, found[1], value.value), value)
                # `Girone A, tavolo 3` is a title, and `Gruppo Alpini` a side.
                return line if key != "group" or line.has_colon else None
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
        if self.key not in _CARD_KEYS:
            return False
        is_by_side = self.key in BY_SIDE and re.match(r"[^\W\d][^:]*:\s*\S", text)
        return bool(self.is_bracketed or is_by_side or has_cards(text) or self.heads_plays)

    @property
    def heads_plays(self) -> bool:
        return self.key == "plays" and not self.value.value

    @property
    def sets_rules(self) -> bool:
        is_known = self.is_bracketed or self._starts_with(*PRESETS, *properties("rules"))
        return self.key == "rules" and is_known

    def is_verbatim(self, sides: Sides, beside_cards: bool) -> bool:
        """Whether the tree's reader is to have it, as against the phrases.

        `Table 4`, `Rules of the house` and `da finire` only start with a key.
        """
        key, text = self.key, self.value.value
        if self.shows_cards or (self.is_bracketed and key != "deal") or (key in ABOUT and text):
            return True
        match key:
            case "scopa":
                return self.has_colon or beside_cards
            case "scope":
                return means(text, "unknown")
            case "score":
                return beside_cards and self._starts_with(*properties("score"))
            case "redeal":
                return not text or means(text, "true", "false")
            case "rules":
                return self.sets_rules
            case "pack":
                return self._starts_with("italian", "french")
            case "from":
                return self._starts_with("end", "unknown", *properties("from"))
            case "adjust" if re.match(r"[-+\d]", text):
                return True
        is_by_side = key in (*BY_SIDE, "leftovers", "adjust")
        return is_by_side and bool(keyed(self.value, sides.full_names) or (text and self.has_colon))

    def _starts_with(self, *keys: str) -> bool:
        return keyed(self.value, words_for(keys)) is not None

    def entry(self, source: Source, sides: Sides) -> Entry:
        value = self.value_node(source) if self.value.value else in_place_of(self.whole, "true")
        if self.key in BY_SIDE and value is self.value:
            value = keyed(self.value, sides.full_names, most=1) or value
        return Entry("result" if self.key == "winner" else self.key, value, is_verbatim=True)

    def value_node(self, source: Source) -> Node:
        if not self.is_bracketed:
            return self.value
        try:
            return _moved(parse(Source("", self.value.value)) or self.value, self.value)
        except Unreadable as error:
            place = place_of(self.value, source)
            raise Unreadable(*(f._replace(place=place) for f in error.findings)) from None


def _in_this_line(key: str, word: str, value: str) -> str:
    """`hand` may be a deal or a player's cards, and `scopa` the format or a sweep."""
    if key == "deal" and means(word, "hands") and value[:1].isalpha() and ":" in value:
        return "hands" if has_cards(value) else key
    return "scope" if key == "scopa" and value != "1" else key


@cache
def _keys() -> set[str]:
    """In notes, a round is a deal."""
    return {"deal", "winner", "target", *properties("deal"), *properties("game")} - {"round"}


def _moved(node: Node, to: Scalar) -> Node:
    if isinstance(node, Scalar):
        start: Any = node.start_mark
        end: Any = node.end_mark
        return in_place_of(part_of(to, start.column, end.column), node.value)
    return type(node).at(to, [_moved(child, to) for child in node])
