"""The ways in which a deal's categories can have gone, all of them at once.

So a total or a winner never rests on two outcomes that exclude each other.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.scoring import Awards, Points, add_up

# The most scope that each side's pile has cards for.
Room: TypeAlias = Points


class Outcome(NamedTuple):
    awards: Awards
    room: Room


@dataclass(frozen=True, eq=False)
class Outcomes:
    """Any one outcome of the categories that go `together`, and any of each that is `apart`.

    Between two sides every category is in the first. More sides have too many outcomes for that.
    """

    together: Sequence[Outcome]
    apart: Mapping[str, Sequence[Points]]

    @classmethod
    def independent(cls, categories: Mapping[str, Sequence[Points]], room: Room) -> "Outcomes":
        return cls([Outcome({}, room)], categories)

    def sums(self, less: Iterable[tuple[str, int]] = ()) -> Mapping[Points, set[Room]]:
        """What the categories that go together can add up to, `less` some sides' points in some."""
        return _sums(self, frozenset(less))


def has_room(rooms: Iterable[Room], scope: Sequence[int]) -> bool:
    return any(all(map(int.__ge__, room, scope)) for room in rooms)


@lru_cache(maxsize=128)
def _sums(outcomes: Outcomes, less: frozenset[tuple[str, int]]) -> dict[Points, set[Room]]:
    found = defaultdict(set)
    for awards, room in outcomes.together:
        points = list(add_up([0] * len(room), *awards.values()))
        for category, side in less:
            points[side] -= awards[category][side] if category in awards else 0
        found[tuple(points)].add(room)
    return found
