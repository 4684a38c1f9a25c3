"""Reads one deal."""

from scopa_cli.engine.cards import Cards
from scopa_cli.engine.rules import Rules
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.notation.cards import collect
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import words_for
from scopa_cli.transcript.notation.tokens import WROTE_GAP
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.tree.claims import (
    read_adjust,
    read_counts,
    read_piles,
    read_score,
    read_totals,
    with_scope,
)
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq, keyed, mapping_at
from scopa_cli.transcript.tree.places import locate
from scopa_cli.transcript.tree.plays import read_plays


def read_deal(reader: NameReader, node: Node, rules: Rules) -> Deal | None:
    refused, extras = len(reader.findings), len(reader.extras)
    reader.play_nodes.append([])
    if isinstance(node, Scalar) and figures_in(node.value):
        node = mapping_at(node, {"score": node})
    fields = reader.fields(node, "deal")
    if not isinstance(node, Map):
        return None
    keys_are_known = len(reader.findings) == refused
    reader.signs &= ~WROTE_GAP
    table = collect(reader.cards(fields["table"], "table")) if "table" in fields else None
    plays = read_plays(reader, fields["plays"]) if "plays" in fields else ()
    if table is None and rules.table_size == 0:
        table = Cards()
    if table is None and plays and keys_are_known:
        reader.refuse("bad-structure:no-table", locate(node, "plays"))
    redeal = bool(reader.value(fields.get("redeal"), "redeal", properties("deal")["redeal"]))
    for key in ("piles", "counts", "scope", "score") if redeal else ():
        if key in fields:
            reader.refuse("bad-structure:scored-redeal", locate(node, key), key=key)
    start = fields.get("from")
    if start is None and table == Cards(gaps=1, size=1):
        table = Cards(gaps=rules.table_size, size=rules.table_size)
    deal = Deal(
        dealer=reader.seat(fields.get("dealer")),
        table=table,
        plays=plays,
        has_gaps=bool(reader.signs & WROTE_GAP),
        redeal=redeal,
        mid_deal=start is not None,
        first_play=1 if start is None else _first_play(reader, start, len(plays), rules),
        hands=_hands(reader, fields["hands"], rules) if "hands" in fields else None,
        leftovers=reader.side(fields.get("leftovers")),
        piles=read_piles(reader, fields.get("piles")),
        counts=read_counts(reader, fields.get("counts")),
        score=read_score(reader, fields.get("score")),
        totals=read_totals(reader, fields.get("totals"), "totals"),
        note=reader.text(fields.get("note"), "note"),
        adjust=read_adjust(reader, fields.get("adjust")),
        extras=reader.take_extras(extras),
    )
    return with_scope(reader, deal, fields["scope"]) if "scope" in fields else deal


def _first_play(reader: NameReader, node: Node, recorded: int, rules: Rules) -> int | None:
    if isinstance(node, Scalar):
        node = keyed(node, words_for(properties("from"))) or node
    if not isinstance(node, Map):
        word = reader.value(node, "from", properties("deal")["from"]["anyOf"][0])
        return max(1, rules.plays_per_deal - recorded + 1) if word == "end" else None
    refused = len(reader.findings)
    fields = reader.fields(node, "from")
    if len(fields) != 1:
        if len(reader.findings) == refused:
            reader.refuse("bad-structure:from", node)
        return None
    [(unit, value)] = fields.items()
    step = rules.plays_per_round(len(reader.seating.players) or 1) if unit == "round" else 1
    number = reader.value(value, unit, properties("from")[unit])
    if number and (number - 1) * step >= rules.plays_per_deal:
        last = rules.plays_per_deal // step
        reader.refuse("bad-structure:maximum", value, key=unit, word=str(number), limit=last)
    return (number - 1) * step + 1 if number else None


def _hands(reader: NameReader, node: Node, rules: Rules) -> dict[int, list[Cards]]:
    hands = {}
    for seat, value in reader.by_seat(node, "hands"):
        parts = [
            reader.cards(part, "hands") for part in (value if isinstance(value, Seq) else [value])
        ]
        if not isinstance(value, Seq) or all(len(part) == 1 for part in parts):
            flat, size = [card for part in parts for card in part], rules.hand_size
            parts = [flat[start : start + size] for start in range(0, len(flat), size)]
        hands[seat] = [collect(part) for part in parts]
    return hands
