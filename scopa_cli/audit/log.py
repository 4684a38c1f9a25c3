"""Collects findings in the order of the game."""

from typing import Any

from scopa_cli.findings import IMPOSSIBLE_CODES, Finding
from scopa_cli.transcript.model import Transcript, locate
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, place_of


class Log:
    """The findings of one deal, or of the match. It marks those that follow from others."""

    def __init__(self, game: Transcript, node: Map, deal: int | None = None) -> None:
        self.game = game
        self.node = node
        self.deal = deal
        self.findings: list[Finding] = []
        self.impossible = False

    def add(
        self, kind: str, node: Node, play: int | None = None, seat: int | None = None, **args: Any
    ) -> None:
        player = None if seat is None else self.game.seating.players[seat]
        finding = Finding(kind, place_of(node, self.game.source), args, self.deal, play, player)
        if finding.is_error and (self.impossible or (kind == "out-of-turn" and self.has(kind))):
            finding = finding._replace(follows=True)
        self.findings.append(finding)
        self.impossible |= finding.code in IMPOSSIBLE_CODES

    def at(self, key: str, kind: str, **args: Any) -> None:
        self.add(kind, locate(self.node, key), **args)

    def at_claim(self, key: str, side: int, category: str, kind: str, /, **args: Any) -> None:
        """Point at one side's figure under `key`, or as near to it as the record allows."""
        node = locate(self.node, key)
        _, by_side = self.node.entry(key) or (None, None)
        for name, value in by_side.pairs() if isinstance(by_side, Map) else ():
            if isinstance(name, Scalar) and self._names_side(name.value, side):
                node = locate(value, category) if isinstance(value, Map) else value
        self.add(kind, node, side=side, **args)

    def has(self, code: str) -> bool:
        return any(finding.code == code for finding in self.findings)

    def _names_side(self, name: str, side: int) -> bool:
        seating = self.game.seating
        return fold_name(name) in map(fold_name, (seating.sides[side], *seating.members(side)))
