"""The tree. Its leaves are the YAML parser's own events: text with a position, made for free."""

import unicodedata
from collections.abc import Iterable
from typing import Any, Self, TypeAlias

import yaml

from scopa_cli.findings import Place
from scopa_cli.transcript.model import Data, Unquoted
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
            if isinstance(key, Scalar) and keyword(key.value) == name:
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


def keyword(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower().replace("-", "_").replace(" ", "_")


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
