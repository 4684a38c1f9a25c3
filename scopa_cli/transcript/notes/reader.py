"""Reads notes, line by line, into the tree."""

import re
from typing import cast

from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.findings import Finding, Place, Unreadable, refusal
from scopa_cli.kinds import Kind
from scopa_cli.transcript import limits
from scopa_cli.transcript.notation.figures import figures_in, has_versus
from scopa_cli.transcript.notes.deals import BY_SIDE, Deals, joined
from scopa_cli.transcript.notes.lines import Line, has_cards, is_play, lines_of
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import (
    Map,
    Node,
    Scalar,
    Seq,
    in_place_of,
    keyed,
    mapping_at,
    part_of,
    place_of,
)
from scopa_cli.transcript.tree.settings import as_settings

# A few strange lines are slips. More, if they are most of the file, show that it is not notes.
_MOST_SLIPS = 5
_PLAYS, _WINS = (
    ("plays", "gioca", "pelaa"),
    ("wins", "won", "vince", "ha vinto", "voittaa", "voitti"),
)


def notes_tree(source: Source) -> Map:
    lines = lines_of(source)
    notes = _Notes(source, lines)
    for line in lines[: notes.players_at]:
        if line.reads_as_keyword_line(notes.names):
            notes.add(line)
        else:
            notes.title.append(line.whole)
    for line in lines[notes.players_at + 1 :]:
        notes.add(line)
    if len(notes.faults) > max(_MOST_SLIPS, len(lines) / 2):
        raise refusal("bad-structure:not-notes", notes.faults[0].place)
    if notes.faults:
        raise Unreadable(*notes.faults[: limits.UNREADABLE_PLACES])
    return notes.tree()


class _Notes:
    def __init__(self, source: Source, lines: list[Line]) -> None:
        self.source, self.deals = source, Deals()
        self.title: list[Scalar] = []
        self.faults: list[Finding] = []
        self.doubtful = 0
        self.players_at, key, players = self._find_players(lines)
        self.game = Map.at(lines[0].whole, [in_place_of(players, key), players])
        self.settings = Map.at(self.game, ())
        self.names = self._names(lines)

    def add(self, line: Line) -> None:
        bare = line.without_bullet()
        if not (self._add_entry(line) or (bare and self._add_entry(bare))):
            self._add_doubtful(bare or line)

    def tree(self) -> Map:
        entries: dict[str, Node] = {"deals": Seq.at(self.game, self.deals.nodes())}
        if self.title:
            entries["note" if self.game.entry("title") else "title"] = joined(self.title, ", ")
        if self.settings:
            entries["rules"] = Map.at(self.settings[0], self.settings)
        return Map.at(self.game, [*self.game, *mapping_at(self.game, entries)])

    def _add_entry(self, line: Line) -> bool:
        """A player's name wins over a keyword."""
        if figures_in(line.text):
            self.deals.put("score", line.whole, line.whole)
        elif named := keyed(line.whole, self.names, most=1):
            self._add_named(line, cast(Scalar, named[0]), cast(Scalar, named[1]))
        elif line.key:
            self._add_keyword(line.key, line)
        elif is_play(line.text):
            self._add_play(line, line.whole)
        else:
            return False
        return True

    def _add_doubtful(self, line: Line) -> None:
        """What has a card in it is a play, so that the tree's reader says what is wrong with it."""
        self.doubtful += 1
        if self.doubtful > limits.UNREADABLE_PLACES:
            raise refusal("bad-structure:not-notes", Place(self.source.line))
        name, _, rest = line.text.partition(" ")
        if name.isalpha() and is_play(rest):
            self._add_play(
                line,
                Map.at(
                    line.whole, [part_of(line.whole, 0, len(name)), part_of(line.whole, len(name))]
                ),
            )
        elif has_cards(line.text):
            self._add_play(line, line.whole)
        else:
            self._refuse("bad-structure:not-a-note", line)

    def _add_named(self, line: Line, name: Scalar, rest: Scalar) -> None:
        after_verb = keyed(rest, (*_PLAYS, *_WINS), most=1)
        verb, value = cast(list[Scalar], after_verb or [rest, rest])
        if verb.value.lower() in _WINS:
            self.game += mapping_at(
                line.whole,
                {"result": in_place_of(line.whole, f"{name.value} {value.value}".strip())},
            )
        elif rest.value[:1].isdigit() and self._gives_figures_by_name(line):
            self.deals.put("score", line.whole, line.whole)
        elif figures_in(rest.value):
            self._refuse("bad-structure:named-figures", line)
        else:
            self._add_play(line, Map.at(line.whole, [name, value]))

    def _gives_figures_by_name(self, line: Line) -> bool:
        values = cast(list[Scalar], keyed(line.whole, self.names) or [])[1::2]
        return len(values) > 1 and all(value.value.isdigit() for value in values)

    def _add_play(self, line: Line, play: Node) -> None:
        self.deals.put("plays", line.whole, Seq.at(line.whole, [play]))

    def _add_keyword(self, key: str, line: Line) -> None:
        value, is_bare = line.value_node(self.source), not line.value.value
        if key == "deal":
            self._add_heading(line)
        elif key in PILE_CATEGORIES:
            self._refuse("bad-structure:bare-category", line)
        elif key == "redeal" and is_bare:
            self.deals.put(key, line.whole, in_place_of(line.whole, "true"))
        elif is_bare:
            if key != "plays":
                self._refuse("bad-structure:not-a-note", line)
        elif key == "note" and self.deals.begun:
            self.deals.annotate(line.value)
        elif key in BY_SIDE and value is line.value:
            self.deals.put(key, line.whole, keyed(line.value, self.names, most=1) or value)
        elif key in properties("deal") and key != "note":
            self.deals.put(key, line.whole, value)
        elif key == "rules":
            self.settings += as_settings(value)
        elif key == "target":
            self.settings += in_place_of(line.whole, key), value
        else:
            self.game += in_place_of(line.whole, "result" if key == "winner" else key), value

    def _add_heading(self, line: Line) -> None:
        """`deal 2`, and perhaps the deal's first entry after it."""
        heading = re.match(
            r"([0-9]{1,9})(?:\s*+[.)]|\s*+:\s|:?$|\s++(?![-–—:]|a\s))", line.value.value
        )
        if not self.deals.begin(line.whole, int(heading[1]) if heading else None):
            self._refuse("bad-structure:deal-number", line)
        rest = Line.of(part_of(line.value, heading.end() if heading else 0))
        if rest.key == "deal" or (rest.text and not self._add_entry(rest)):
            self._refuse("bad-structure:not-a-note", line)

    def _refuse(self, kind: Kind, line: Line) -> None:
        self.faults.append(Finding(kind, place_of(line.whole, self.source), {"word": line.text}))

    def _find_players(self, lines: list[Line]) -> tuple[int, str, Node]:
        for index, line in enumerate(lines):
            if line.key == "players":
                return index, line.key, line.value_node(self.source)
        for index, line in enumerate(lines):
            if line.key == "teams":
                return index, line.key, line.value_node(self.source)
            if has_versus(line.text) and not (line.key and ":" in line.text):
                if start := line.text.rfind(":") + 1:
                    self.title.append(part_of(line.whole, 0, start - 1))
                return index, "players", part_of(line.whole, start)
        raise refusal("bad-structure:no-players", Place(self.source.line))

    def _names(self, lines: list[Line]) -> list[str]:
        """Every name that a side goes by. Only the tree's reader knows how they are seated."""
        reader = NameReader(self.source)
        if self.game.entry("players"):
            teams = (line.value_node(self.source) for line in lines if line.key == "teams")
            reader.read_seating(self.game[1], next(teams, None))
        else:
            reader.read_teams_alone(self.game[1])
        if reader.findings:
            raise Unreadable(*reader.findings)
        members = map(reader.seating.members, range(len(reader.seating.sides)))
        return [
            *reader.sides,
            *(f" {word} ".join(side) for side in members for word in ("e", "and", "ja")),
        ]
