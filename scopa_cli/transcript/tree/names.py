"""Reads the players and the teams, and then knows them by name."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest

from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.seating import PLAYER_COUNTS, Seating, seat_players, seat_teams
from scopa_cli.findings import Unreadable
from scopa_cli.transcript import limits
from scopa_cli.transcript.notation.figures import figures_in, partners_in, players_in
from scopa_cli.transcript.notation.spelling import fold_name, nearest
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import (
    Map,
    Node,
    Scalar,
    Seq,
    in_place_of,
    is_word,
    keyed,
    text_node,
)
from scopa_cli.transcript.tree.reader import Reader
from scopa_cli.transcript.tree.settings import check_deals_evenly


class NameReader(Reader):
    """A reader that knows who is at the table. Without players, it checks no name."""

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.seating, self.rules = Seating((), (), ()), STANDARD
        # Keyed by the exact spelling too, which saves folding most names.
        self.seats: dict[str, int] = {}
        self.sides: dict[str, int] = {}

    @classmethod
    def seated(cls, seating: Seating, rules: Rules = STANDARD) -> "NameReader":
        """A reader for what is typed at a prompt, where the players are already known."""
        reader = NameReader(Source(""))
        reader.seating, reader.rules, reader.seats = seating, rules, _lookup(seating.players)
        reader._name_sides()
        return reader

    def is_absent(self, node: Node) -> bool:
        """Whether a value is empty, which `null` is not if a player is called that."""
        is_name = isinstance(node, Scalar) and fold_name(node.value) in self.sides
        return not is_name and super().is_absent(node)

    def read_seating(self, players: Node, teams: Node | None) -> None:
        sides = None
        if isinstance(players, Scalar):
            try:
                listed, sides = players_in(players.value)
            except Unreadable as error:
                self.refuse_all(error, players)
                return
            players = Seq.at(players, [in_place_of(players, name) for name in listed])
        names = self._players(players)
        if not names:
            return
        self.seats = _lookup(names)
        self.seating = seat_players(names, sides)
        if teams is not None and is_word(teams, "none"):
            self.seating = seat_players(names, sides=len(names))
        elif teams is not None:
            self.seating = self._teams(_named(teams)) or seat_players(names, sides=len(names))
        self._name_sides()

    def _name_sides(self) -> None:
        by_player = {name: self.seating.side_of[seat] for name, seat in self.seats.items()}
        self.sides = _lookup(self.seating.sides) | by_player

    def read_teams_alone(self, teams: Node) -> None:
        """Seat teams that come without `players`: alternately, in the order written."""
        if isinstance(teams, Scalar) and not is_word(teams, "none"):
            self.read_seating(teams, None)
            return
        teams = _named(teams)
        if not isinstance(teams, Map):
            self.refuse("bad-structure:required", teams, key="players")
            return
        listed = [members for _, members in teams.pairs() if isinstance(members, Seq)]
        seated = (name for names in zip_longest(*listed) for name in names if name is not None)
        self.read_seating(Seq.at(teams, seated), teams)

    def seat(self, node: Node | None, name: str | None = None) -> int | None:
        return self._find(node, name, self.seats)

    def side(self, node: Node | None) -> int | None:
        return self._find(node, None, self.sides)

    def by_seat(self, node: Node, name: str) -> Iterator[tuple[int, Node]]:
        return self._by_name(node, name, self.seats)

    def by_side(self, node: Node, name: str) -> Iterator[tuple[int, Node]]:
        return self._by_name(node, name, self.sides)

    def figures_by_side(self, node: Node, name: str) -> Iterable[tuple[int, Node]]:
        """Each side with its figure, from a mapping, `3-2`, `[3, 2]` or `Anna 3, Bruno 2`."""
        figures: list[Node] | None = node if isinstance(node, Seq) else None
        if isinstance(node, Scalar):
            if numbers := figures_in(node.value, sides=len(self.seating.sides)):
                figures = [in_place_of(node, str(number)) for number in numbers]
            elif self.sides:
                node = keyed(node, self.sides) or node
        if isinstance(node, Map):
            return self.by_side(node, name)
        if figures is not None and len(figures) == len(self.seating.sides):
            return enumerate(figures)
        if self.sides and not self.lacks_space(node):
            self.refuse("bad-structure:figures", node, key=name, choices=self.seating.sides)
        return ()

    def side_called(self, name: str) -> int | None:
        """The side that has this name, or this player, or these players together."""
        if fold_name(name) in self.sides:
            return self.sides[fold_name(name)]
        sides = {self.sides.get(fold_name(partner)) for partner in partners_in(name)}
        return sides.pop() if len(sides) == 1 else None

    def is_player(self, node: Node) -> bool:
        return isinstance(node, Scalar) and fold_name(node.value) in self.seats

    def _by_name(self, node: Node, name: str, known: dict[str, int]) -> Iterator[tuple[int, Node]]:
        seen = set()
        for key, value in self.entries(node, name):
            index = known.get(key.value)
            if index is None and (
                fold_name(key.value) in known or not self.keep_extension(key, value)
            ):
                index = self._find(key, None, known)
            if index in seen:
                self.refuse("bad-structure:repeated-side", key, word=key.value, key=name)
            elif index is not None:
                seen.add(index)
                if not Reader.is_absent(self, value):
                    yield index, value

    def _find(self, node: Node | None, name: str | None, known: dict[str, int]) -> int | None:
        name = self.text(node, "name") if name is None else name
        if node is None or name is None or not known:
            return None
        index = known.get(name, known.get(fold_name(name)))
        if index is None and known is self.sides:
            index = self.side_called(name)
        if index is None:
            choices = self.seating.players + (self.seating.sides if known is self.sides else ())
            choices = tuple(dict.fromkeys(choices))
            near = nearest(name, choices)
            self.refuse("unknown-player", node, word=name, near=near, choices=choices)
        return index

    def _players(self, node: Node) -> list[str]:
        refused = len(self.findings)
        names: dict[str, str] = {}
        for item in self.items(node, "players"):
            self._add_name(item, names)
        if len(self.findings) == refused and len(names) not in PLAYER_COUNTS:
            self.refuse("bad-structure:player-count", node, count=len(names))
        return list(names.values()) if len(self.findings) == refused else []

    def _add_name(self, node: Node, names: dict[str, str]) -> str:
        name = self.text(node, "name")
        if name is None:
            return ""
        if len(name) > limits.NAME_LENGTH:
            self.refuse("too-large:text", node, limit=limits.NAME_LENGTH)
        elif not name.strip():
            self.refuse("bad-structure:empty-name", node)
        elif fold_name(name) in names:
            self.refuse("bad-structure:repeated-name", node, word=name)
        names[fold_name(name)] = name.strip()
        return name.strip()

    def _teams(self, node: Node) -> Seating | None:
        refused = len(self.findings)
        names: dict[str, str] = {}
        teams = []
        for key, members in self.entries(node, "teams"):
            lists_players = isinstance(members, Seq) and any(map(self.is_player, members))
            if not lists_players and self.keep_extension(key, members):
                continue
            name = self._add_name(key, names)
            found = map(self.seat, self.items(members, name))
            seats = [seat for seat in found if seat is not None]
            if self.is_player(key) and self.seat(key) not in seats:
                self.refuse("bad-structure:repeated-name", key, word=name)
            teams.append((name, seats))
        seated = sorted(seat for _, seats in teams for seat in seats)
        all_seated = seated == list(range(len(self.seating.players)))
        if len(self.findings) > refused:
            return None
        if len(teams) < 2 or not all_seated or not all(seats for _, seats in teams):
            self.refuse("bad-structure:teams", node)
            return None
        return seat_teams(self.seating.players, teams)


def seating_from(text: str, rules: Rules) -> Seating:
    """The players as typed at a prompt, where spaces alone may part them too. A form gives a list
    of each side's names instead, which are taken as they are."""
    reader, at = NameReader(Source("")), text_node(text)
    if sides := listed_sides(text):
        teams = (Seq.at(at, [in_place_of(at, name) for name in side]) for side in sides)
        if len(sides[0]) > 1:
            reader.read_teams_alone(Seq.at(at, teams))
        else:
            reader.read_seating(Seq.at(at, (team[0] for team in teams)), in_place_of(at, "none"))
    else:
        is_spaced = len(players_in(text)[0]) == 1
        reader.read_seating(text_node(", ".join(text.split())) if is_spaced else at, None)
    if reader.findings:
        raise Unreadable(reader.findings[0])
    check_deals_evenly(rules, len(reader.seating.players))
    return reader.seating


def listed_sides(text: str) -> list[list[str]]:
    with suppress(ValueError, TypeError, RecursionError):
        sides = json.loads(text) if text.startswith("[[") else []
        return [[str(name) for name in side] for side in sides if side]
    return []


def _named(teams: Node) -> Node:
    """Teams in a list, as in `[[Anna, Gino], [Bruno, Rita]]`, under their usual names."""
    if not isinstance(teams, Seq):
        return teams
    named = Map.at(teams, ())
    for team in teams:
        if isinstance(team, Scalar):
            team = Seq.at(team, [in_place_of(team, name) for name in partners_in(team.value)])
        names = (name.value.strip() for name in team if isinstance(name, Scalar))
        named += in_place_of(team, " & ".join(names)), team
    return named


def _lookup(names: list[str] | tuple[str, ...]) -> dict[str, int]:
    exact = {name: index for index, name in enumerate(names)}
    return exact | {fold_name(name): index for name, index in exact.items()}
