"""Reads notes as they are typed on a phone, line by line, into the tree."""

import re
from collections.abc import Iterator
from typing import Any

from scopa_cli.engine.rules import PRESETS
from scopa_cli.findings import Finding, Place, Unreadable, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.cards import parse_move
from scopa_cli.transcript.notation.figures import figures_in, has_versus
from scopa_cli.transcript.notation.keywords import meaning_among, words_for
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.notation.tokens import tokenize
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import (
    Branch,
    Map,
    Node,
    Scalar,
    Seq,
    in_place_of,
    keyed,
    leaf,
    mapping_at,
    part_of,
    place_of,
)
from scopa_cli.transcript.yaml_format.parser import parse

_BULLET = re.compile(r"[0-9]{1,3}(?:[.)]\s*+(?![0-9]++$)|\s++(?=\S))|[-–—•*]\s*+")
_BY_SIDE = ("piles", "hands", "counts")
# A few strange lines are slips. More, if they are most of the file, show that it is not notes.
_MOST_SLIPS = 5


def notes_tree(source: Source) -> Map:
    lines = list(_lines(source))
    notes = _Notes(source, lines)
    for index, line in enumerate(lines):
        if index < notes.players_at:
            notes.add_heading(line)
        elif index > notes.players_at:
            notes.add(line)
    if len(notes.strange) > max(_MOST_SLIPS, len(lines) / 2):
        raise refusal("bad-structure:not-notes", place_of(notes.strange[0], source))
    if strange := notes.strange[: limits.UNREADABLE_PLACES]:
        raise Unreadable(
            *(
                Finding("bad-structure:not-a-note", place_of(line, source), {"word": line.value})
                for line in strange
            )
        )
    return notes.tree()


def _lines(source: Source) -> Iterator[Scalar]:
    for number, whole in enumerate(source.text.split("\n")):
        text = re.split(r"(?<!\S)#", whole, maxsplit=1)[0]
        if not re.fullmatch(r"\s*+(?:-{3,}|```\w*+)?\s*+", text):
            yield leaf(text, number, 0)


class _Notes:
    def __init__(self, source: Source, lines: list[Scalar]) -> None:
        self.source = source
        self.title: list[Scalar] = []
        self.strange: list[Scalar] = []
        self.deals: list[tuple[Scalar, dict[str, Node]]] = []
        self.settings: list[Node] = []
        self.players_at, key, players = self._find_players(lines)
        self.game = Map.at(lines[0], [in_place_of(players, key), players])
        self.names = self._names(lines)

    def add_heading(self, line: Scalar) -> None:
        """A line above the players is part of the title, unless it reads as a keyword line."""
        name, value = _keyword_line(line)
        text = value.value
        fits = (
            name in ABOUT
            or ":" in line.value[: len(line.value) - len(text)]
            or text.startswith(("{", "["))
            or figures_in(text)
            or keyed(
                value,
                [*self.names, *PRESETS, *words_for([*properties("rules"), "italian", "french"])],
            )
            or (text[:1].isdigit() and name not in ("table", "deal"))
            or _has_cards(text)
        )
        if name and fits:
            self.add(line)
        else:
            self.title.append(line)

    def add(self, line: Scalar) -> None:
        if not self._add_entry(line):
            bullet = _BULLET.match(line.value)
            if not (
                bullet and self._add_entry(part_of(line, bullet.end()), is_last_try=True)
            ) and not self._add_entry(line, is_last_try=True):
                self.strange.append(line)

    def tree(self) -> Map:
        game = self.game
        if self.title:
            title = in_place_of(self.title[0], ", ".join(line.value for line in self.title))
            game += mapping_at(title, {"note" if game.entry("title") else "title": title})
        if self.settings:
            game += mapping_at(game, {"rules": Map.at(self.settings[0], self.settings)})
        deals = Seq.at(game, (mapping_at(start, fields) for start, fields in self.deals))
        game += mapping_at(game, {"deals": deals})
        return game

    def _add_entry(self, line: Scalar, is_last_try: bool = False) -> bool:
        """At the last try, what has a card in it is a play, for the tree's reader to refuse."""
        named = keyed(line, self.names, most=1)
        name, value = _keyword_line(line)
        if figures_in(line.value) or (named and self._is_named_figures(line)):
            self._put("score", line, line)
        elif named:
            self._put("plays", line, Seq.at(line, [named]))
        elif name:
            self._add_keyword(name, line, value)
        elif _is_play(line.value) or (is_last_try and _has_cards(line.value)):
            self._put("plays", line, Seq.at(line, [line]))
        else:
            return False
        return True

    def _is_named_figures(self, line: Scalar) -> bool:
        values = (keyed(line, self.names) or [])[1::2]
        return len(values) > 1 and all(isinstance(v, Scalar) and v.value.isdigit() for v in values)

    def _add_keyword(self, name: str, line: Scalar, text: Scalar) -> None:
        value = text if name in ABOUT else self._value(text)
        if name == "deal":
            self.deals.append((line, {}))
            heading = re.match(r"[0-9]++(?:\s*+[:.)]|\s++|$)|", text.value)
            rest = part_of(
                text,
                0
                if (figures_in(text.value) and not re.match(r"\d+:? ", text.value)) or not heading
                else heading.end(),
            )
            if rest.value:
                self.add(rest)
        elif name in _BY_SIDE and value is text:
            self._put(name, line, keyed(text, self.names, most=1) or text)
        elif name == "redeal" and not text.value:
            self._put(name, line, in_place_of(line, "true"))
        elif not text.value and name != "plays":
            self.strange.append(line)
        elif name in properties("deal") and (name != "note" or self.deals):
            if text.value:
                self._put(name, line, value)
        elif name in properties("rules"):
            self.settings += in_place_of(line, name), value
        else:
            self.game += in_place_of(line, "result" if name == "winner" else name), value

    def _put(self, name: str, line: Scalar, value: Node) -> None:
        if not self.deals or self._begins_deal(name, value):
            self.deals.append((line, {}))
        fields = self.deals[-1][1]
        old = fields.setdefault(name, value)
        if old is value:
            return
        if isinstance(old, Branch) and isinstance(value, Branch):
            old += value
        elif name == "note" and isinstance(old, Scalar) and isinstance(value, Scalar):
            fields[name] = in_place_of(
                old, f"{old.value[: limits.CARDS_TEXT_LENGTH * 10]}; {value.value}"
            )
        else:
            self.strange.append(line)

    def _begins_deal(self, name: str, value: Node) -> bool:
        fields = self.deals[-1][1]
        if name in ("dealer", "table", "plays", "piles") and fields.keys() & {"score", "totals"}:
            return True
        if name in ("dealer", "table") and "plays" in fields:
            return True
        old = fields.get(name)
        if isinstance(old, Map) and isinstance(value, Map) and name in _BY_SIDE:
            return bool(self._sides_in(old) & self._sides_in(value))
        return old is not None and name not in ("plays", "note")

    def _sides_in(self, mapping: Map) -> set[str]:
        return {fold_name(key.value) for key in mapping[::2] if isinstance(key, Scalar)}

    def _value(self, text: Scalar) -> Node:
        """A value in brackets is YAML. It has no aliases, which could outgrow the limits."""
        if not text.value.startswith(("{", "[")) or "*" in text.value:
            return text
        place = place_of(text, self.source)
        try:
            return _moved(parse(Source("", text.value)) or text, text)
        except Unreadable as error:
            raise Unreadable(*(f._replace(place=place) for f in error.findings)) from None

    def _find_players(self, lines: list[Scalar]) -> tuple[int, str, Node]:
        keywords = list(map(_keyword_line, lines))
        for index, (name, value) in enumerate(keywords):
            if name == "players":
                return index, name, self._value(value)
        for index, (line, (name, value)) in enumerate(zip(lines, keywords, strict=True)):
            if name == "teams":
                return index, name, self._value(value)
            if has_versus(line.value) and not (name and ":" in line.value):
                if start := line.value.rfind(":") + 1:
                    self.title.append(part_of(line, 0, start - 1))
                return index, "players", part_of(line, start)
        raise refusal("bad-structure:no-players", Place(self.source.line))

    def _names(self, lines: list[Scalar]) -> list[str]:
        """Every name that a side goes by. Only the tree's reader knows how they are seated."""
        reader = NameReader(self.source)
        teams = [self._value(v) for name, v in map(_keyword_line, lines) if name == "teams"]
        if self.game.entry("players"):
            reader.read_seating(self.game[1], teams[0] if teams else None)
        else:
            reader.read_teams_alone(self.game[1])
        if reader.findings:
            raise Unreadable(*reader.findings)
        seating = reader.seating
        pairs = (
            f" {word} ".join(seating.members(side))
            for side in range(len(seating.sides))
            for word in ("e", "and", "ja")
        )
        return [*reader.sides, *pairs]


def _keyword_line(line: Scalar) -> tuple[str | None, Scalar]:
    known = ("deal", "winner", "target", *properties("deal"), *properties("game"))
    for pattern in (r"\w++[ -]\w++", r"\w++"):
        found = re.match(rf"({pattern})(?:\s*+:|\s|$)", line.value)
        if found and (name := meaning_among(found[1], known)):
            value = part_of(line, found.end())
            is_count = name == "scopa" and value.value != "1"
            return "scope" if is_count else name, value
    return None, line


def _is_play(text: str) -> bool:
    try:
        parse_move(text, None)
    except Unreadable:
        return False
    return True


def _has_cards(text: str) -> bool:
    tokens = tokenize(text[: limits.CARDS_TEXT_LENGTH], None)
    return text == "?" or any(token.kind == "card" for token in tokens)


def _moved(node: Node, to: Scalar) -> Node:
    if isinstance(node, Scalar):
        start: Any = node.start_mark
        end: Any = node.end_mark
        return in_place_of(part_of(to, start.column, end.column), node.value)
    return type(node).at(to, [_moved(child, to) for child in node])
