"""Reads one position of a lesson, and chooses the question that it poses."""

from collections.abc import Callable, Mapping

from scopa_cli.findings import Unreadable
from scopa_cli.teach.lessons.at_the_count import read_count, read_match
from scopa_cli.teach.lessons.at_the_table import read_play
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Node
from scopa_cli.transcript.tree.places import locate

# Each reads some keys, and gives the questions that they can pose by name, the usual one first.
_READERS: dict[
    tuple[str, ...], Callable[[NameReader, Mapping[str, Node], Puzzle], dict[str, Puzzle]]
] = {
    ("table", "card", "play", "plays", "player", "hand", "last"): read_play,
    ("piles", "best", "primiera", "cards", "coins", "counts", "scope"): read_count,
    ("totals", "score"): read_match,
}


def read_puzzle(reader: NameReader, fields: Mapping[str, Node], node: Node) -> Puzzle | None:
    refused = len(reader.findings)
    asked = reader.value(fields.get("ask"), "ask", properties("position")["ask"])
    text = reader.text(fields.get("text"), "text") or ""
    blank = Puzzle(asked or "", reader.rules, reader.seating, text=text)
    given = [([key for key in fields if key in keys], read) for keys, read in _READERS.items()]
    given = [(keys, read) for keys, read in given if keys]
    if len(given) > 1:
        first, second = (keys[0] for keys, _ in given[:2])
        reader.refuse("bad-structure:two-positions", locate(node, second), key=second, other=first)
    elif not given and asked != "rounds" and len(reader.findings) == refused:
        reader.refuse("bad-structure:no-position", node)
    if len(reader.findings) > refused:
        return None
    try:
        posed = given[0][1](reader, fields, blank) if given else {"rounds": blank}
    except Unreadable as error:
        reader.refuse_all(error, locate(node, given[0][0][0]))
        return None
    if asked and posed and asked not in posed:
        reader.refuse("bad-structure:cannot-ask", fields["ask"], word=asked, choices=(*posed,))
    return posed.get(asked) if asked else next(iter(posed.values()), None)
