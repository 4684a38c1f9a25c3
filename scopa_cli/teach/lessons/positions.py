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
    # The reader of each sort of position that is here, by the first of its keys to be written.
    given = {
        first: read
        for keys, read in _READERS.items()
        if (first := next(filter(keys.__contains__, fields), None))
    }
    if len(given) > 1:
        one, other, *_ = given
        reader.refuse("bad-structure:two-positions", locate(node, other), key=other, other=one)
    elif not given and asked != "rounds" and len(reader.findings) == refused:
        reader.refuse("bad-structure:no-position", node)
    if len(reader.findings) > refused:
        return None
    if not given:
        return blank
    [(key, read)] = given.items()
    try:
        posed = read(reader, fields, blank)
    except Unreadable as error:
        reader.refuse_all(error, locate(node, key))
        return None
    if asked and posed and asked not in posed:
        reader.refuse("bad-structure:cannot-ask", fields["ask"], word=asked, choices=(*posed,))
    return posed.get(asked) if asked else next(iter(posed.values()), None)
