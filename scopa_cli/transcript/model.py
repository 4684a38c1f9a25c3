"""A game as it was written down, typed but not yet judged."""

from collections.abc import Mapping
from typing import NamedTuple

from scopa_cli.engine.rules import PRESETS, Rules, Setting
from scopa_cli.engine.scoring import Figures, Points
from scopa_cli.engine.seating import Seating
from scopa_cli.transcript.notation.cards import Cards, Move
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Branch, Map, Node

FORMAT_VERSION = 1


class Play(NamedTuple):
    """`seat` is None where the record names nobody."""

    seat: int | None
    move: Move
    node: Node
    note: str | None = None


class Counts(NamedTuple):
    """What one side counted. Its primiera is a total, its best cards, or `lacks_suit`."""

    cards: int | None = None
    coins: int | None = None
    settebello: bool | None = None
    scope: int | None = None
    primiera: int | None = None
    best: Cards | None = None
    lacks_suit: bool = False


class Deal(NamedTuple):
    """`first_play` is the true number of the first recorded play, or None if it is unknown.

    Piles are by side, with None for the side that has the rest. `score` is by category.
    """

    node: Map
    dealer: int | None = None
    table: Cards | None = None
    plays: tuple[Play, ...] = ()
    has_gaps: bool = False
    redeal: bool = False
    mid_deal: bool = False
    first_play: int | None = 1
    hands: Mapping[int, list[Cards]] | None = None
    leftovers: int | None = None
    piles: tuple[Cards | None, ...] | None = None
    counts: tuple[Counts, ...] | None = None
    score: Mapping[str, Figures] | None = None
    totals: Figures | None = None
    note: str | None = None

    @property
    def is_counted(self) -> bool:
        """Whether anything is written down that comes only after the play."""
        return bool(self.piles or self.counts or self.score or self.totals)


class Transcript(NamedTuple):
    """`pack` is the one that the cards are written in."""

    source: Source
    node: Map
    seating: Seating
    pack: str
    rules: Rules
    start: Points
    deals: tuple[Deal, ...]
    winner: int | None = None
    totals: Figures | None = None


class Overrides(NamedTuple):
    """What the person who runs the audit asks for, over what the file says."""

    preset: str | None = None
    settings: tuple[tuple[str, Setting], ...] = ()
    pack: str | None = None

    def applied_to(self, rules: Rules) -> Rules:
        if self.preset:
            # A preset is a way to play, and says nothing of how long the match is.
            rules = PRESETS[self.preset]._replace(target=rules.target)
        return rules.changed(dict(self.settings)) if self.settings else rules


def locate(mapping: Map, *path: str) -> Node:
    """The node to point at for a key: its value if that is a scalar, else the key itself."""
    entry = mapping.entry(path[0])
    if entry is None:
        return mapping
    key, value = entry
    if isinstance(value, Map) and path[1:] and value.entry(path[1]):
        return locate(value, *path[1:])
    return key if isinstance(value, Branch) else value
