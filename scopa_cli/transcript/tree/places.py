"""Finds a part of a game in the tree that it was read from. Only a finding asks."""

from collections.abc import Mapping, Sequence

from scopa_cli.findings import Place
from scopa_cli.transcript.model import Part
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Branch, Map, Node, Scalar, Seq, place_of


class TreePlaces:
    """The place of any part of a game, given its tree.

    `sides` goes by folded name. `play_nodes` has, deal by deal, where each play's card is.
    """

    def __init__(
        self,
        source: Source,
        root: Map,
        sides: Mapping[str, int],
        play_nodes: Sequence[Sequence[Node]],
    ) -> None:
        self.source, self.root, self.sides, self.play_nodes = source, root, sides, play_nodes

    def __call__(self, part: Part) -> Place:
        return place_of(self._node(part), self.source)

    def deal(self, index: int) -> Node:
        _, deals = self.root.entry("deals") or (None, None)
        return deals[index] if isinstance(deals, Seq) else self.root

    def _node(self, part: Part) -> Node:
        match part:
            case "deals", int(deal), "plays", int(play) if nodes := self.play_nodes[deal]:
                # A deal that is tried with a play put in has one more than was written.
                return nodes[min(play, len(nodes) - 1)]
            case "deals", int(deal), str(key), int(side), *category:
                return self._claim(self.deal(deal), key, side, "".join(map(str, category)))
            case "result", "totals", int(side) if self.source.form != "yaml":
                # Here the figures may be on lines of their own, with no key above them.
                _, result = self.root.entry("result") or (None, self.root)
                return self._claim(result, "totals", side, "")
            case "result", key if self._is_told_by_winner(str(key)):
                return locate(self.root, "winner")
            case "deals", int(deal), *keys:
                return locate(self.deal(deal), *map(str, keys))
        return locate(self.root, *map(str, part))

    def _is_told_by_winner(self, key: str) -> bool:
        is_elsewhere = key == "totals" and self.root.entry("result")
        return self.root.entry("winner") is not None and not is_elsewhere

    def _claim(self, deal: Node, key: str, side: int, category: str) -> Node:
        _, claims = (isinstance(deal, Map) and deal.entry(key)) or (None, None)
        for name, value in claims.pairs() if isinstance(claims, Map) else ():
            if isinstance(name, Scalar) and self.sides.get(fold_name(name.value)) == side:
                return locate(value, category)
        return locate(deal, key, category) if claims is not None else locate(deal, category)


def locate(node: Node, *keys: str) -> Node:
    """The node to point at for a key: its value if that is a scalar, else the key itself."""
    entry = node.entry(keys[0]) if keys and isinstance(node, Map) else None
    if entry is None:
        return node
    key, value = entry
    if isinstance(value, Map) and keys[1:] and value.entry(keys[1]):
        return locate(value, *keys[1:])
    return key if isinstance(value, Branch) else value
