"""Reads a lesson's position during the play: a card, a table, a play or several."""

from collections.abc import Mapping

from scopa_cli.engine.captures import capture_fault, legal_takes
from scopa_cli.engine.cards import ALONE, CardSet
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.seating import in_turn
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.transcript.notation.cards import Move, collect, move_of, signs_of
from scopa_cli.transcript.notation.positions import check_not_on_table, read_position
from scopa_cli.transcript.notation.tokens import as_meant, tokenize
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Seq
from scopa_cli.transcript.tree.plays import read_plays


def read_play(reader: NameReader, fields: Mapping[str, Node], blank: Puzzle) -> dict[str, Puzzle]:
    is_last = reader.value(fields.get("last"), "last", properties("position")["last"])
    blank = blank._replace(last=bool(is_last), seat=reader.seat(fields.get("player")) or 0)
    played = [key for key in ("card", "play", "plays") if key in fields]
    if len(played) > 1:
        raise refusal("bad-structure:two-positions", key=played[1], other=played[0])
    if "table" not in fields and played != ["card"]:
        raise refusal("bad-structure:required", key="table")
    if "table" not in fields:
        return _of_a_card(reader, fields["card"], blank)
    try:
        # It is read alone first, so that a fault in it is not put at the play.
        table = read_position(_text(reader, fields["table"]), "", reader.pack, reader.rules).table
    except Unreadable as error:
        reader.refuse_all(error, fields["table"])
        return {}
    if played == ["plays"]:
        return _of_plays(reader, fields, blank._replace(table=table))
    if played:
        return _of_a_play(reader, fields, fields[played[0]], blank)
    is_opening = table.bit_count() == reader.rules.table_size and fields.keys().isdisjoint(
        ["hand", "last", "player"]
    )
    if not is_opening:
        raise refusal("bad-structure:required", key="play")
    return {"redeal": blank._replace(kind="redeal", table=table)}


def _text(reader: NameReader, node: Node) -> str:
    """Cards in a string or in a list, which count toward the pack that the lesson is written in."""
    parts = node if isinstance(node, Seq) else [node]
    text = " ".join(reader.text(part, "cards") or "" for part in parts)
    reader.signs |= signs_of(tokenize(text, reader.pack))
    return text


def _cards(reader: NameReader, node: Node, name: str) -> CardSet:
    cards = collect(as_meant(reader.cards(node, name), reader.rules))
    if cards.gaps:
        reader.refuse("bad-card:gap", node)
    elif cards.repeated:
        reader.refuse("bad-card:repeated", node, cards=cards.repeated)
    return cards.known


def _of_a_card(reader: NameReader, node: Node, blank: Puzzle) -> dict[str, Puzzle]:
    move = read_position("", _text(reader, node), reader.pack, reader.rules).move
    if move is None or move.takes:
        raise refusal("bad-play:one-card")
    kinds = ["value", "primiera-value"] if primiera_of(reader.rules).has_totals else ["value"]
    return {kind: blank._replace(kind=kind, moves=(move,)) for kind in kinds}


def _of_a_play(
    reader: NameReader, fields: Mapping[str, Node], node: Node, blank: Puzzle
) -> dict[str, Puzzle]:
    rules, lying = reader.rules, _text(reader, fields["table"])
    if isinstance(node, Map) and len(node) == 2:
        blank, node = blank._replace(seat=reader.seat(node[0]) or 0), node[1]
    try:
        position = read_position(lying, _text(reader, node), reader.pack, rules)
        check_not_on_table(position)
    except Unreadable as error:
        reader.refuse_all(error, node)
        return {}
    table, move = position.table, position.move
    if move is None or move.card is None:
        raise refusal("bad-structure:required", key="play")
    hand = _cards(reader, fields["hand"], "hand") & ~ALONE[move.card] if "hand" in fields else 0
    if hand & table:
        reader.refuse("bad-card:repeated", fields["hand"], cards=hand & table)
    elif hand and blank.last:
        reader.refuse("bad-structure:two-positions", fields["hand"], key="hand", other="last")
    puzzle = blank._replace(table=table, hand=hand, moves=(Move(move.card, move.takes),))
    takes = move.takes if position.is_whole else next(legal_takes(table, move.card, rules))
    posed = {
        "capture": puzzle._replace(kind="capture"),
        "legal": puzzle._replace(kind="legal"),
        "scopa": puzzle._replace(kind="scopa", moves=(Move(move.card, takes),)),
    }
    is_legal = capture_fault(table, move.card, takes, rules) is None
    if position.is_whole:
        is_about_a_scopa = move.marked or 0 < takes == table
        usual = "scopa" if is_legal and is_about_a_scopa else "legal"
        del posed["capture"]
    elif puzzle.last and 0 < takes == table:
        usual = "scopa"
    else:
        usual = "legal" if hand else "capture"
    return {usual: posed[usual], **posed}


def _of_plays(reader: NameReader, fields: Mapping[str, Node], blank: Puzzle) -> dict[str, Puzzle]:
    refused = len(reader.findings)
    reader.play_nodes.append([])
    plays = read_plays(reader, fields["plays"])
    if len(reader.findings) > refused:
        return {}
    if not plays:
        raise refusal("bad-structure:required", key="play")
    if "hand" in fields:
        raise refusal("bad-structure:two-positions", key="hand", other="plays")
    meant = (as_meant(play.move.tokens(), reader.rules) for play in plays)
    moves = tuple(move_of(card, taken, marked=False) for card, *taken in meant)
    seen = blank.table
    for move, node in zip(moves, reader.play_nodes[-1], strict=True):
        card = 0 if move.card is None else ALONE[move.card]
        if move.has_gap:
            reader.refuse("bad-card:gap", node)
        elif twice := seen & card or move.repeated:
            reader.refuse("bad-card:repeated", node, cards=twice)
        seen |= card
    seating, named = reader.seating, [play.seat for play in plays]
    leaders = (seating.after(seat, -n) for n, seat in enumerate(named) if seat is not None)
    leader = next(leaders, blank.seat or 0)
    if not in_turn(named, leader, len(seating.players)):
        reader.refuse("bad-structure:plays-in-turn", fields["plays"], choices=seating.players)
    puzzle = blank._replace(moves=moves, seat=leader, last=False)
    kinds = ("leftovers", "illegal-play") if blank.last else ("illegal-play", "leftovers")
    return {kind: puzzle._replace(kind=kind) for kind in kinds}
