"""The lines of some notes, and what each looks like by itself."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from scopa_cli.engine.rules import PRESETS
from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.findings import Place, Unreadable, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.cards import parse_move
from scopa_cli.transcript.notation.lexicon import meaning_among, words_for
from scopa_cli.transcript.notation.tokens import tokenize
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import (
    Node,
    Scalar,
    in_place_of,
    keyed,
    leaf,
    part_of,
    place_of,
)
from scopa_cli.transcript.yaml_format.parser import parse

# A play is three nodes of the tree, as it is in YAML.
MOST_LINES = limits.NODES // 3
_BULLET = re.compile(r"[0-9]{1,3}(?:[.):]\s*+(?![0-9]++$)|\s++(?=\S))|[-–—•*]\s*+")
_FIRST_WORDS = [re.compile(rf"({words})(?:\s*+:|\s|$)") for words in (r"\w++[ -]\w++", r"\w++")]


class Line(NamedTuple):
    """`key` is the keyword that it starts with, if any, and `value` what follows that."""

    whole: Scalar
    key: str | None
    value: Scalar

    @classmethod
    def of(cls, whole: Scalar) -> "Line":
        for pattern in _FIRST_WORDS:
            found = pattern.match(whole.value)
            if found and (key := meaning_among(found[1], _keys())):
                value = part_of(whole, found.end())
                return cls(whole, "scope" if key == "scopa" and value.value != "1" else key, value)
        return cls(whole, None, whole)

    @property
    def text(self) -> str:
        return str(self.whole.value)

    def without_bullet(self) -> "Line | None":
        bullet = _BULLET.match(self.text)
        return bullet and Line.of(part_of(self.whole, bullet.end()))

    def reads_as_keyword_line(self, names: Sequence[str]) -> bool:
        """As against a title, such as `Table 4` or `Rules of the house`."""
        if self.key is None:
            return False
        text, known = self.value.value, [*properties("rules"), "italian", "french"]
        return bool(
            self.key in ABOUT
            or ":" in self.text.removesuffix(text)
            or text.startswith(("{", "["))
            or (text[:1].isdigit() and self.key not in ("table", "deal"))
            or keyed(self.value, [*names, *PRESETS, *words_for(known)])
            or has_cards(text)
        )

    def value_node(self, source: Source) -> Node:
        """A value in brackets is YAML. It has no aliases, which could outgrow the limits."""
        text = self.value.value
        if self.key in ABOUT or not text.startswith(("{", "[")) or "*" in text:
            return self.value
        try:
            return _moved(parse(Source("", text)) or self.value, self.value)
        except Unreadable as error:
            place = place_of(self.value, source)
            raise Unreadable(*(f._replace(place=place) for f in error.findings)) from None


def lines_of(source: Source) -> list[Line]:
    """Less the comments, the blank lines and any code fence."""
    lines: list[Line] = []
    for number, whole in enumerate(source.text.split("\n")):
        text = re.split(r"(?<!\S)#", whole, maxsplit=1)[0]
        if re.fullmatch(r"\s*+(?:-{3,}|```\w*+)?\s*+", text):
            continue
        if len(lines) == MOST_LINES:
            raise refusal("too-large:nodes", Place(source.line + number), limit=limits.NODES)
        lines.append(Line.of(leaf(text, number, 0)))
    return lines


def is_play(text: str) -> bool:
    try:
        parse_move(text, None)
    except Unreadable:
        return False
    return True


def has_cards(text: str) -> bool:
    tokens = tokenize(text[: limits.CARDS_TEXT_LENGTH], None)
    return text == "?" or any(token.kind == "card" for token in tokens)


@cache
def _keys() -> set[str]:
    return {"deal", "winner", "target", *properties("deal"), *properties("game"), *PILE_CATEGORIES}


def _moved(node: Node, to: Scalar) -> Node:
    if isinstance(node, Scalar):
        start: Any = node.start_mark
        end: Any = node.end_mark
        return in_place_of(part_of(to, start.column, end.column), node.value)
    return type(node).at(to, [_moved(child, to) for child in node])
