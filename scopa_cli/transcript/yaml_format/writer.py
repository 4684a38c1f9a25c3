"""Writes the lines of a transcript."""

import re
from collections.abc import Iterable, Mapping

from scopa_cli.engine.cards import Card, CardSet, cards_in, name_of, suit_of, value_of
from scopa_cli.engine.rules import Rules, spell_setting
from scopa_cli.engine.seating import Seating, seat_players
from scopa_cli.transcript.model import FORMAT_VERSION
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.tree.nodes import Branch, Map, Node, Scalar, keyword

FRENCH_VALUES = {1: "A", 8: "J", 9: "Q", 10: "K"}
FRENCH_LETTERS = "dhsc"
# Words that other YAML readers would take for something other than text.
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def spell_card(card: Card | None, pack: str = "italian", suits: str = FRENCH_LETTERS) -> str:
    if card is None:
        return "??"
    if pack != "french":
        return name_of(card)
    return f"{FRENCH_VALUES.get(value_of(card), value_of(card))}{suits[suit_of(card)]}"


def spell_cards(cards: CardSet, pack: str = "italian", suits: str = FRENCH_LETTERS) -> str:
    return " ".join(spell_card(card, pack, suits) for card in cards_in(cards))


def spell_move(move: Move, pack: str = "italian", suits: str = FRENCH_LETTERS) -> str:
    taken = [*sorted(cards_in(move.takes) + cards_in(move.repeated)), *[None] * move.more]
    words = [spell_card(card, pack, suits) for card in (move.card, *taken)]
    return " ".join([words[0], *["x"] * bool(taken), *words[1:], *["scopa"] * move.marked])


def quote(text: str) -> str:
    """Text as a YAML scalar that every reader takes for the same text."""
    if re.fullmatch(r"[^\W\d_](?:[\w .&'-]*\w)?", text) and text.lower() not in _RESERVED:
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped) + '"'


def flow_mapping(values: Mapping[str, object]) -> str:
    return "{" + ", ".join(f"{quote(key)}: {value}" for key, value in values.items()) + "}"


def rules_line(rules: Rules) -> str:
    settings = {key: spell_setting(value) for key, value in rules.house_rules().items()}
    return f"rules: {flow_mapping(settings)}"


def flow_list(names: Iterable[str]) -> str:
    return f"[{', '.join(map(quote, names))}]"


def header_lines(seating: Seating, rules: Rules, pack: str = "italian") -> list[str]:
    lines = [f"scopa: {FORMAT_VERSION}", f"players: {flow_list(seating.players)}"]
    if seating != seat_players(seating.players):
        teams = {name: flow_list(seating.members(side)) for side, name in enumerate(seating.sides)}
        lines.append(
            f"teams: {'none' if seating.sides == seating.players else flow_mapping(teams)}"
        )
    if pack == "french":
        lines.append("pack: french")
    if rules.house_rules():
        lines.append(rules_line(rules))
    return lines


def deal_lines(dealer: str, table: CardSet, pack: str = "italian", dash: str = "  - ") -> list[str]:
    lines = [f"{dash}dealer: {quote(dealer)}"]
    if table:
        lines.append(f"{' ' * len(dash)}table: {spell_cards(table, pack)}")
    return lines


def play_line(player: str, move: Move, pack: str = "italian", dash: str = "      - ") -> str:
    return f"{dash}{quote(player)}: {spell_move(move, pack)}"


def block_lines(mapping: Map) -> list[str]:
    """A game written out again with a line for each play. Comments are not in the tree."""
    lines = []
    for key, value in mapping.pairs():
        name = keyword(key.value) if isinstance(key, Scalar) else ""
        if name not in ("deals", "plays") or not isinstance(value, Branch):
            lines.append(f"{_flow(key)}: {_flow(value)}")
            continue
        lines.append(f"{name}:")
        for item in value:
            first, *rest = block_lines(item) if isinstance(item, Map) and item else [_flow(item)]
            lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    return lines


def _flow(node: Node) -> str:
    if isinstance(node, Map):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(value)}" for key, value in node.pairs()) + "}"
    if isinstance(node, Branch):
        return "[" + ", ".join(map(_flow, node)) + "]"
    if not node.style and re.fullmatch(r"[\w ]+", node.value):
        return str(node.value)
    return quote(node.value) if node.style or node.value not in ("", "~") else "null"
