"""Reads what a game says of its end."""

import re
from itertools import islice
from typing import NamedTuple

from scopa_cli.engine.scoring import Figures
from scopa_cli.transcript.model import MatchStatus
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.claims import read_totals
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq, is_word, part_of


class Result(NamedTuple):
    winner: int | None = None
    totals: Figures | None = None
    drawn: bool = False
    forfeit: bool = False
    status: MatchStatus | None = None
    agreed: bool = False


def read_ending(reader: NameReader, result: Node | None, winner: Node | None) -> Result:
    """From the game's `result`, and from a `winner` that stands beside it or in its place."""
    told = _read_result(reader, result)
    named = (_from_winner if isinstance(winner, Seq) else _read_result)(reader, winner)
    if winner is None or result is None:
        return told if winner is None else named
    is_other_ending = (told.winner is not None or told.drawn) and (told.winner, told.drawn) != (
        named.winner,
        named.drawn,
    )
    if is_other_ending or (told.totals and named.totals not in (None, told.totals)):
        reader.refuse("bad-structure:contradiction", winner, key="winner")
    return told._replace(winner=named.winner, totals=told.totals or named.totals, drawn=named.drawn)


def _read_result(reader: NameReader, node: Node | None) -> Result:
    """Also from `Giulia`, `draw`, `7-11` and `Giulia 11-7`."""
    if node is None:
        return Result()
    if isinstance(node, Map):
        return _from_keys(reader, node)
    if not isinstance(node, Scalar):
        return Result(totals=read_totals(reader, node, "result"))
    if reader.side_called(node.value) is not None or not re.search("[0-9]", node.value):
        return _from_winner(reader, node)
    for space in islice(re.finditer(r":?\s+(?=[0-9])", node.value[:1000]), 10):
        winner = reader.side_called(node.value[: space.start()])
        if winner is not None and (figures := figures_in(node.value[space.end() :])):
            totals = read_totals(reader, part_of(node, space.end()), "result") or ()
            if figures[0] < max(figures):
                reader.refuse("bad-structure:result-order", node)
            return Result(winner, (*totals[1 : winner + 1], *totals[:1], *totals[winner + 1 :]))
    return Result(totals=read_totals(reader, node, "result"))


def _from_keys(reader: NameReader, node: Map) -> Result:
    fields = reader.fields(node, "result")
    drawn, forfeit, agreed = (
        bool(reader.value(fields.get(key), key, properties("result")[key]))
        for key in ("drawn", "forfeit", "agreed")
    )
    named = _from_winner(reader, fields.get("winner"))
    if drawn and named.winner is not None:
        reader.refuse("bad-structure:drawn-and-won", fields["drawn"])
    if forfeit and (named.drawn or "winner" not in fields):
        reader.refuse("bad-structure:forfeit", fields["forfeit"])
    totals = read_totals(reader, fields.get("totals"), "totals")
    status = reader.value(fields.get("status"), "status", properties("result")["status"])
    if status and (drawn or "winner" in fields):
        reader.refuse("bad-structure:status-and-winner", fields["status"])
    return Result(named.winner, totals, drawn or named.drawn, forfeit, status, agreed)


def _from_winner(reader: NameReader, node: Node | None) -> Result:
    """A side's name, a list of its players, or a word for a draw."""
    if isinstance(node, Seq):
        sides = {reader.side_called(n.value) if isinstance(n, Scalar) else None for n in node}
        if len(sides) == 1 and None not in sides:
            return Result(sides.pop())
    is_name = isinstance(node, Scalar) and reader.side_called(node.value) is not None
    if node is not None and not is_name and is_word(node, "tie"):
        return Result(drawn=True)
    return Result(reader.side(node))
