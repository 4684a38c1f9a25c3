"""Builds the tree from PyYAML's events, within the limits.

Scalars stay text. The loader would turn `No` into false and `11:9` into 669, drop a repeated key
and lose the positions.
"""

from collections.abc import Iterator
from typing import Any, Unpack

import yaml

from scopa_cli.findings import Facts, Unreadable, refusal
from scopa_cli.kinds import Kind
from scopa_cli.transcript import limits
from scopa_cli.transcript.notation.lexicon import keyword
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Branch, Map, Node, Scalar, Seq, place_of
from scopa_cli.transcript.yaml_format.stand_ins import parser_input, restore
from scopa_cli.transcript.yaml_format.syntax import diagnose

# Here only the loader's parser is used. It is libyaml's where PyYAML was built with that.
Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_OPENS = {yaml.MappingStartEvent: Map, yaml.SequenceStartEvent: Seq}
_MAP_END, _SEQ_END = yaml.MappingEndEvent, yaml.SequenceEndEvent


class _TabsAsBlanks(yaml.BaseLoader):
    """PyYAML's own parser, which is all that a browser has, taking tabs where libyaml does."""

    def peek(self, index: int = 0) -> str:
        at = self.pointer + index
        character: str = self.buffer[at]
        if character != "\t":
            return character
        indents = not self.buffer[self.buffer.rfind("\n", 0, at) + 1 : at].strip(" \t-")
        return character if indents and not self.flow_level else " "


def parse(source: Source) -> Node | None:
    """The document's root; None if it holds nothing but comments."""
    text, has_stand_ins = parser_input(source.text)
    try:
        parser = _TabsAsBlanks if Parser is yaml.BaseLoader and "\t" in text else Parser
        events = iter(parser(text).get_event, None)
        roots = _Builder(source).build(_restored(events) if has_stand_ins else events)
    except yaml.YAMLError as error:
        raise Unreadable(diagnose(error, source._replace(text=text))) from None
    except (ValueError, OverflowError):
        # Without libyaml, an escape beyond Unicode gets through as one of these.
        raise refusal("bad-yaml:character", source.place_at(0)) from None
    root = roots[0] if roots else None
    return None if isinstance(root, Scalar) and not root.value and not root.style else root


def _restored(events: Iterator[Any]) -> Iterator[Any]:
    for event in events:
        if type(event) is Scalar:
            event.value = restore(event.value, double_quoted=event.style == '"')
        yield event


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.anchors: dict[str, Node] = {}

    def build(self, events: Iterator[Any]) -> Branch:
        text = self.source.text
        may_merge, may_label = "<<" in text, "!" in text or "&" in text
        current: Branch = Seq()
        parents: list[Branch] = []
        room = limits.NODES
        for event in events:
            kind = type(event)
            if kind is Scalar:
                node = event
                current.append(node)
            elif kind is _MAP_END or kind is _SEQ_END:
                if may_merge and isinstance(current, Map):
                    self.merge(current)
                current = parents.pop()
                continue
            elif kind in _OPENS:
                node = _OPENS[kind]()
                node.opening = event
                current.append(node)
                parents.append(current)
                current = node
                if len(parents) > limits.NESTING:
                    raise self.refuse("too-large:nesting", node, limit=limits.NESTING)
            elif kind is yaml.AliasEvent:
                room = self.expand(event, [*parents, current], room)
                current.append(self.anchors[event.anchor])
                continue
            else:
                continue
            if may_label and (event.tag or event.anchor):
                self.label(node, event)
            room -= 1
            if room < 0:
                raise self.refuse("too-large:nodes", node, limit=limits.NODES)
        return current

    def label(self, node: Node, event: Any) -> None:
        if event.tag:
            raise self.refuse("bad-yaml:tag", node)
        self.anchors[event.anchor] = node

    def expand(self, alias: Any, inside: list[Branch], room: int) -> int:
        """Charge an alias as if it were written out. One inside its own anchor is too deep."""
        if alias.anchor not in self.anchors:
            raise self.refuse("bad-yaml:alias", alias, word=alias.anchor)
        target = self.anchors[alias.anchor]
        is_loop = any(branch is target for branch in inside)
        waiting = [(target, 0 if is_loop else limits.NESTING + 1 - len(inside))]
        while waiting:
            node, depth_left = waiting.pop()
            if isinstance(node, Scalar):
                room -= len(node.value) // 100
            elif depth_left == 0:
                raise self.refuse("too-large:nesting", alias, limit=limits.NESTING)
            else:
                waiting += [(child, depth_left - 1) for child in node]
            room -= 1
            if room < 0:
                raise self.refuse("too-large:nodes", alias, limit=limits.NODES)
        return room

    def merge(self, mapping: Map) -> None:
        """Apply `<<`: the mapping's own keys win, then those of the earliest merged one."""
        own: list[Node] = []
        merged: list[Node] = []
        for key, value in mapping.pairs():
            if isinstance(key, Scalar) and key.value == "<<" and not key.style:
                merged += value if isinstance(value, Seq) else [value]
            else:
                own += (key, value)
        mapping[:] = own
        taken = _keywords(mapping)
        for other in merged:
            if not isinstance(other, Map):
                raise self.refuse("bad-yaml:merge", other)
            for key, value in other.pairs():
                if not isinstance(key, Scalar) or keyword(key.value) not in taken:
                    mapping += (key, value)
            taken |= _keywords(other)

    def refuse(self, kind: Kind, node: Node, **facts: Unpack[Facts]) -> Unreadable:
        return refusal(kind, place_of(node, self.source), **facts)


def _keywords(mapping: Map) -> set[str]:
    return {keyword(key.value) for key in mapping[::2] if isinstance(key, Scalar)}
