"""Who is at the table in a lesson that lists no players: whoever its positions name."""

from collections.abc import Iterator, Sequence

from scopa_cli.engine.seating import PLAYER_COUNTS
from scopa_cli.teach.puzzles import USUAL_SEATING
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq
from scopa_cli.transcript.tree.reader import is_extension

_BY_NAME = ("piles", "best", "primiera", "cards", "coins", "counts", "scope", "totals", "play")


def usual_names(positions: Sequence[Node]) -> list[str]:
    """For the positions that name nobody: the first that are given, made up to a table."""
    named = [*map(names_in, positions)]
    whole_table = next((names for names in named if len(names) in PLAYER_COUNTS), None)
    singly = [name for names in named for name in names]
    return whole_table or _distinct([*singly, *USUAL_SEATING.players])[:2]


def names_for(position: Node, usual: Sequence[str]) -> list[str]:
    own = names_in(position)
    if set(map(fold_name, own)) <= set(map(fold_name, usual)):
        return list(usual)
    return own if len(own) > 1 else [*own, usual[0]]


def names_in(position: Node) -> list[str]:
    return _distinct([node.value.strip() for node in _name_nodes(position)])


def _name_nodes(position: Node) -> Iterator[Scalar]:
    if not isinstance(position, Map):
        return
    for key, value in position.pairs():
        if not isinstance(key, Scalar):
            continue
        if means(key.value, "player") and isinstance(value, Scalar):
            yield value
        elif means(key.value, "plays") and isinstance(value, Seq):
            yield from (name for play in value for name in _name_nodes(play))
            names = (name for play in value for name in _keys_of(play))
            yield from (name for name in names if not means(name.value, *properties("play")))
        elif means(key.value, *_BY_NAME):
            yield from _keys_of(value)


def _keys_of(node: Node) -> list[Scalar]:
    pairs = node.pairs() if isinstance(node, Map) else ()
    # In `{Anna: 7d, 3c}` the comma makes a key of the card, which then has no value.
    keys = (key for key, value in pairs if not isinstance(value, Scalar) or value.value)
    return [key for key in keys if isinstance(key, Scalar) and not is_extension(key)]


def _distinct(names: Sequence[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in filter(None, names):
        first.setdefault(fold_name(name), name)
    return list(first.values())
