"""Reads a deal's plays, in each of the forms that they take."""

from typing import Any

from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.model import Play
from scopa_cli.transcript.notation.cards import move_of, move_parser
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq, is_word

# Twice as quick as calling a named tuple's class.
_new_tuple = tuple.__new__


def read_plays(reader: NameReader, node: Node) -> tuple[Play, ...]:
    if not isinstance(node, Seq):
        reader.refuse("bad-structure:no-dashes", node)
        return ()
    plays: list[Play] = []
    seats, parse, signs = reader.seats, move_parser(reader.pack), 0
    nodes = reader.play_nodes[-1]
    items: list[Any] = reader.items(node, "plays", limits.PLAYS)
    for number, item in enumerate(items, 1):
        # A good `Anna: 7s x 7d` is nearly every line of an archive, so that is tried first.
        try:
            name, text = item
            seat, move = seats[name.value], parse(text.value)
            if type(item) is Map and not (move.takes and text.start_mark.line < text.end_mark.line):
                plays.append(_new_tuple(Play, (seat, move, None, ())))
                nodes.append(text)
                signs |= move.signs
                continue
        except (TypeError, ValueError, AttributeError, KeyError, Unreadable):
            pass
        reader.play, extras = number, len(reader.extras)
        if play := _any_play(reader, item, in_block=not node.is_flow):
            plays.append(play._replace(extras=reader.take_extras(extras)))
    reader.play = None
    reader.signs |= signs
    return tuple(plays)


def _any_play(reader: NameReader, node: Node, in_block: bool) -> Play | None:
    if isinstance(node, Scalar):
        name, colon, text = node.value.rpartition(":")
        return _short_play(reader, reader.seat(node, name) if colon else None, node, text, in_block)
    if not isinstance(node, Map):
        reader.refuse("bad-play", node, word="[...]")
        return None
    keys = [key for key in node[::2] if isinstance(key, Scalar)]
    names = [key for key in keys if reader.is_player(key)]
    card, _ = node.entry("card") or (None, None)
    # A player may be called Card, and then has `card` beside `player`.
    is_long = card is not None and (card not in names or (node.entry("player") and len(keys) > 1))
    if is_long or (not names and (node.entry("player") or node.entry("takes") or not keys)):
        return _long_play(reader, node)
    return _named_play(reader, node, in_block)


def _named_play(reader: NameReader, node: Map, in_block: bool) -> Play | None:
    """`Anna: 7s x 7d`, perhaps with a note or an extension beside it."""
    refused = len(reader.findings)
    lines, note = [], None
    for key, value in reader.entries(node, "play"):
        if is_word(key, "note") and note is None and not reader.is_player(key):
            note = reader.text(value, "note")
        elif reader.is_player(key) or not reader.keep_extension(key, value):
            lines.append((key, value))
    for key, _ in lines[1:]:
        reader.refuse("bad-structure:no-dashes", key)
    if len(reader.findings) > refused:
        return None
    if not lines:
        reader.refuse("bad-structure:required", node, key="card")
        return None
    key, value = lines[0]
    if not key.value:
        reader.refuse("bad-yaml:question-mark", node)
        return None
    seat = reader.seat(key)
    if not isinstance(value, Scalar):
        reader.refuse("bad-play", value, word="[...]")
        return None
    play = _short_play(reader, seat, value, value.value, in_block)
    return play._replace(note=note) if play else None


def _short_play(
    reader: NameReader, seat: int | None, node: Scalar, text: str, in_block: bool
) -> Play | None:
    try:
        move = move_parser(reader.pack)(text)
    except Unreadable as error:
        if in_block and _is_folded(node):
            reader.refuse("bad-structure:no-dashes", node)
        else:
            reader.refuse_all(error, node)
        return None
    # A play that lost its dash joins the line above, where it can pass for a taken card.
    if move.takes and in_block and _is_folded(node):
        reader.refuse("bad-structure:no-dashes", node)
    reader.signs |= move.signs
    reader.play_nodes[-1].append(node)
    return Play(seat, move)


def _is_folded(node: Scalar) -> bool:
    start, end = node.start_mark, node.end_mark
    return start is not None and end is not None and start.line != end.line and not node.style


def _long_play(reader: NameReader, node: Map) -> Play | None:
    fields = reader.fields(node, "play")
    seat = reader.seat(fields.get("player"))
    taken = reader.cards(fields["takes"], "takes") if "takes" in fields else []
    marked = reader.value(fields.get("scopa"), "scopa", properties("play")["scopa"])
    note = reader.text(fields.get("note"), "note")
    if "card" not in fields:
        return None
    refused = len(reader.findings)
    played = reader.cards(fields["card"], "card")
    if len(played) == 1:
        reader.play_nodes[-1].append(fields["card"])
        return Play(seat, move_of(played[0], taken, bool(marked)), note)
    if len(reader.findings) == refused:
        reader.refuse("bad-play:one-card", fields["card"])
    return None
