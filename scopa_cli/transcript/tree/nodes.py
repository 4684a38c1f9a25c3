"""The tree. Its leaves are the YAML parser's own events: text with a position, made for free."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any, Self, TypeAlias

import yaml

from scopa_cli.findings import Place
from scopa_cli.transcript.model import Data, Unquoted
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.spelling import any_of
from scopa_cli.transcript.source import Source

Scalar: TypeAlias = yaml.ScalarEvent


class Branch(list["Node"]):
    __slots__ = ("opening",)
    opening: Any

    @classmethod
    def at(cls, node: "Node", children: Iterable["Node"]) -> Self:
        """A branch that no parser made, which stands where `node` does."""
        branch = cls(children)
        branch.opening = node.opening if isinstance(node, Branch) else node
        return branch

    @property
    def is_flow(self) -> bool:
        return bool(getattr(self.opening, "flow_style", False))


class Seq(Branch):
    __slots__ = ()


class Map(Branch):
    """Keys and values in turn, so that a repeated key is still there to be reported."""

    __slots__ = ()

    def pairs(self) -> "zip[tuple[Node, Node]]":
        items = iter(self)
        return zip(items, items, strict=True)

    def entry(self, name: str) -> "tuple[Node, Node] | None":
        """The key and the value for a keyword."""
        for key, value in self.pairs():
            if isinstance(key, Scalar) and (key.value == name or means(key.value, name)):
                return key, value
        return None


Node: TypeAlias = Scalar | Branch


def text_node(text: str) -> Scalar:
    """A leaf for text that comes from no file."""
    mark = yaml.Mark("", 0, 0, 0, None, 0)
    return Scalar(None, None, (False, True), text, mark, mark, '"')


def data_of(node: Node) -> Data:
    if isinstance(node, Map):
        return {str(data_of(key)): data_of(value) for key, value in node.pairs()}
    if isinstance(node, Branch):
        return tuple(map(data_of, node))
    return str(node.value) if node.style else Unquoted(node.value)


def leaf(text: str, line: int, column: int) -> Scalar:
    """A leaf that no YAML parser made, without its outer spaces. Places count from 0."""
    value = text.strip()
    column += len(text) - len(text.lstrip())
    start = yaml.Mark("", 0, line, column, None, 0)
    end = yaml.Mark("", 0, line, column + len(value), None, 0)
    return Scalar(None, None, (True, False), value, start, end, None)


def part_of(node: Scalar, start: int, end: int | None = None) -> Scalar:
    mark: Any = node.start_mark
    after_quote = mark.column + 1 if node.style else mark.column
    return leaf(node.value[start:end], mark.line, after_quote + start)


def start_of(node: Node) -> tuple[int, int]:
    """The line and the column, as `leaf` takes them."""
    mark: Any = (node.opening if isinstance(node, Branch) else node).start_mark
    return mark.line, mark.column


def in_place_of(node: Node, text: str) -> Scalar:
    """Other text, which findings are to place where `node` is."""
    event: Any = node.opening if isinstance(node, Branch) else node
    return Scalar(None, None, (False, True), text, event.start_mark, event.end_mark, '"')


def mapping_at(node: Node, entries: Mapping[str, Node]) -> Map:
    return Map.at(
        node, (n for key, value in entries.items() for n in (in_place_of(value, key), value))
    )


def keyed(node: Scalar, keys: Iterable[str], most: int = 20) -> Map | None:
    """`Anna 9, Bruno: 8` as a mapping, if it starts with one of the keys."""
    text = node.value
    found = list(islice(_key_pattern(tuple(keys)).finditer(text), most))
    if not found or found[0].start():
        return None
    mapping = Map.at(node, ())
    for key, end in zip(found, [*(later.start() for later in found[1:]), len(text)], strict=True):
        end = key.end() + len(text[key.end() : end].rstrip(" ,;"))
        mapping += part_of(node, *key.span(1)), part_of(node, key.end(), end)
    return mapping


@lru_cache(maxsize=16)
def _key_pattern(keys: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)({any_of(keys)})(?![\w'’])\s*+[:=]?", re.IGNORECASE)


def is_word(node: Node, word: str) -> bool:
    return isinstance(node, Scalar) and means(node.value, word)


def place_of(node: Node, source: Source) -> Place:
    event: Any = node.opening if isinstance(node, Branch) else node
    start, end = event.start_mark, event.end_mark
    width = end.column - start.column if end.line == start.line else 1
    return Place(source.line + start.line, start.column + 1, max(width, 1))


def last_line(node: Node, source: Source) -> int:
    """The line on which the node's last scalar ends."""
    if isinstance(node, Branch):
        lines = (last_line(child, source) for child in node)
        return max(lines, default=place_of(node, source).line)
    end: Any = node.end_mark
    # A block scalar ends at the start of the line after it.
    return int(source.line + end.line - (node.style in ("|", ">") and end.column == 0))
