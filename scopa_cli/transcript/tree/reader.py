"""Takes plain values out of the tree, noting each place that it cannot understand."""

import re
from collections.abc import Iterator
from typing import Any, Unpack

from scopa_cli.findings import Facts, Finding, Unreadable
from scopa_cli.kinds import Kind
from scopa_cli.transcript import limits
from scopa_cli.transcript.model import Data, Extras
from scopa_cli.transcript.notation.cards import parse_cards, signs_of
from scopa_cli.transcript.notation.lexicon import keyword, meaning_among
from scopa_cli.transcript.notation.spelling import fold_name, nearest
from scopa_cli.transcript.notation.tokens import CardToken, is_suit
from scopa_cli.transcript.schema import (
    Spec,
    broken_keyword,
    definition_of,
    plainly_fits,
    properties,
)
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq, data_of, in_place_of, place_of

_NULLS = frozenset(["", "~", "null", "Null", "NULL"])

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:\.0+)?")


class Reader:
    """Each method returns None, or nothing, for what it has refused, and reading goes on."""

    # The key under which each kind of mapping stands, for a key that has strayed.
    homes: tuple[tuple[str, str], ...] = (
        ("game", ""),
        ("deal", "deals"),
        *((kind, kind) for kind in ("rules", "counts", "score", "result")),
    )

    def __init__(self, source: Source) -> None:
        self.source = source
        self.findings: list[Finding] = []
        self.pack: str | None = None
        self.signs = 0
        self.deal: int | None = None
        self.play: int | None = None
        self.extras: list[tuple[str, Data]] = []
        self.play_nodes: list[list[Node]] = []

    def take_extras(self, since: int) -> Extras:
        """The `x-` keys met since there were so many, for the play, deal or game that has them."""
        taken = tuple(self.extras[since:])
        del self.extras[since:]
        return taken

    def keep_extension(self, key: Scalar, value: Node) -> bool:
        if is_extension(key):
            self.extras.append((key.value, data_of(value)))
        return is_extension(key)

    def refuse(self, kind: Kind, node: Node, **facts: Unpack[Facts]) -> None:
        place = place_of(node, self.source)
        if isinstance(node, Scalar) and not node.style and place.width == len(node.value):
            offset = node.value.lower().find(word := facts.get("word") or node.value.lower())
            if offset >= 0:
                place = place._replace(column=place.column + offset, width=max(len(word), 1))
        if len(self.findings) == limits.UNREADABLE_PLACES:
            last = Finding("too-large:faults", place, {"limit": limits.UNREADABLE_PLACES})
            raise Unreadable(*self.findings, last)
        self.findings.append(Finding(kind, place, facts, self.deal, self.play))

    def refuse_all(self, error: Unreadable, node: Node) -> None:
        for finding in error.findings:
            self.refuse(finding.kind, node, **finding.facts)

    def is_absent(self, node: Node) -> bool:
        return isinstance(node, Scalar) and node.value in _NULLS and not (node.style and node.value)

    def entries(self, node: Node, name: str) -> Iterator[tuple[Scalar, Node]]:
        """The pairs of the mapping called `name`, less any that YAML has quietly misread."""
        if not isinstance(node, Map):
            if not self.lacks_space(node):
                self.refuse("bad-structure:not-object", node, key=name)
            return
        for key, value in node.pairs():
            if not isinstance(key, Scalar):
                self.refuse("bad-structure:not-string", key, key=name)
            elif isinstance(value, Scalar) and not value.value and self.misread_key(key, node):
                continue
            else:
                yield key, value

    def lacks_space(self, node: Node) -> bool:
        """Refuse a key without a space after its colon: `target:16` is one word to YAML."""
        if isinstance(node, Scalar) and not node.style and re.search(r"\w:\S", node.value):
            self.refuse("bad-structure:no-space", node, word=node.value)
            return True
        return False

    def misread_key(self, key: Scalar, mapping: Map) -> bool:
        """Refuse a key that is none: in `{takes: 3c, 4b}` the comma makes `4b` a key."""
        if self.lacks_space(key):
            return True
        if not mapping.is_flow or key is mapping[0]:
            return False
        try:
            parse_cards(key.value, None)
        except Unreadable:
            return False
        self.refuse("bad-structure:comma", key, word=key.value)
        return True

    def fields(self, node: Node, definition: str) -> dict[str, Node]:
        """The values of a mapping whose keys the schema lists, less the empty ones."""
        known = properties(definition)
        found: dict[str, Node] = {}
        empty = []
        refused = len(self.findings)
        for key, value in self.entries(node, definition):
            name = key.value if key.value in known else self.known_key(key, value, known)
            if name in found:
                self.refuse("bad-structure:repeated-key", key, word=key.value)
            elif name:
                found[name] = value
                if isinstance(value, Scalar) and value.value in _NULLS and self.is_absent(value):
                    empty.append(name)
        for name in empty:
            del found[name]
        # A required key that was misspelt has been reported already.
        for name in definition_of(definition).get("required", ()):
            if name not in found and len(self.findings) == refused:
                self.refuse("bad-structure:required", node, key=name)
        return found

    def known_key(self, key: Scalar, value: Node, known: dict[str, Spec]) -> str | None:
        if name := meaning_among(key.value, known):
            return name
        if key.value == "$schema" or self.keep_extension(key, value):
            return None
        word, near = key.value, nearest(keyword(key.value), tuple(known))
        homes = [home for kind, home in self.homes if meaning_among(word, properties(kind))]
        if homes and not (near and near.startswith(keyword(word))):
            kind: Kind = "bad-structure:misplaced-key" if homes[0] else "bad-structure:top-key"
            self.refuse(kind, key, word=word, other=homes[0])
        else:
            self.refuse("bad-structure:unknown-key", key, word=word, near=near, choices=(*known,))
        return None

    def items(self, node: Node, name: str, limit: int = limits.NODES) -> list[Node]:
        if not isinstance(node, Seq):
            self.refuse("bad-structure:not-array", node, key=name)
            return []
        if len(node) > limit:
            self.refuse("too-large:list", node[limit], key=name, limit=limit)
            return []
        return node

    def text(self, node: Node | None, name: str) -> str | None:
        if isinstance(node, Scalar):
            return str(node.value)
        if node is not None:
            self.refuse("bad-structure:not-string", node, key=name)
        return None

    def value(self, node: Node | None, name: str, spec: Spec) -> Any:
        """A number, a truth value or a keyword, as `spec` describes it."""
        if node is None:
            return None
        value: object = _coerce(node.value, spec) if isinstance(node, Scalar) else []
        if plainly_fits(value, spec):
            return value
        if not self.lacks_space(node):
            self.refuse_value(node, name, value, spec)
        return None

    def refuse_value(self, node: Node, name: str, value: Any, spec: Spec) -> None:
        word = node.value if isinstance(node, Scalar) else "[...]"
        match broken_keyword(value, spec):
            case "enum", allowed:
                choices = tuple(map(str, allowed))
                near = nearest(word, choices)
                self.refuse(
                    "bad-structure:enum", node, key=name, word=word, near=near, choices=choices
                )
            case "maximum", 1:
                self.refuse("bad-structure:count-as-point", node, key=name, word=word)
            case "minimum", limit:
                self.refuse("bad-structure:minimum", node, key=name, word=word, limit=limit)
            case "maximum", limit:
                self.refuse("bad-structure:maximum", node, key=name, word=word, limit=limit)
            case "type", "boolean":
                self.refuse("bad-structure:not-boolean", node, key=name, word=word)
            case _:
                self.refuse("bad-structure:not-integer", node, key=name, word=word)

    def cards(self, node: Node, name: str) -> list[CardToken]:
        """The cards of a string or of a list, in the order written."""
        cards: list[CardToken] = []
        if isinstance(node, Map) and all(
            isinstance(k, Scalar) and is_suit(k.value) for k in node[::2]
        ):
            node = Seq.at(node, (_suit_in_one(suit, values) for suit, values in node.pairs()))
        for item in node if isinstance(node, Seq) else [node]:
            if not isinstance(item, Scalar):
                self.refuse("bad-structure:not-cards", item, key=name)
                continue
            try:
                cards += parse_cards(item.value, self.pack)
            except Unreadable as error:
                self.refuse_all(error, item)
        self.signs |= signs_of(cards)
        return cards


def is_extension(key: Scalar) -> bool:
    return keyword(key.value).startswith("x_")


def _suit_in_one(suit: Any, values: Node) -> Node:
    listed: list[Any] = values if isinstance(values, Seq) else [values]
    if not all(isinstance(value, Scalar) for value in listed):
        return values
    return in_place_of(values, f"{suit.value}: {' '.join(value.value for value in listed)}")


def _coerce(text: str, spec: Spec) -> str | int | bool:
    word = fold_name(text)
    number = _WHOLE_NUMBER.fullmatch(word)
    if spec.get("type") == "boolean" or (spec.get("maximum") == 1 and not number):
        truth = meaning_among(word, ("true", "false"))
        return (
            word if truth is None else (bool if spec["type"] == "boolean" else int)(truth == "true")
        )
    if number:
        return int(number[1])
    return meaning_among(word, spec.get("enum", ())) or word.replace("_", "-").replace(" ", "-")
