"""A number of points that is known only to lie between two figures."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeAlias


class Bounds(NamedTuple):
    """From `least` to `most`, both included. `most` is infinite where nothing limits it."""

    least: int
    most: float = inf

    @property
    def exact(self) -> int | None:
        """The figure, if only one is possible."""
        return self.least if self.least == self.most else None

    @property
    def has_limit(self) -> bool:
        return self.most != inf

    def holds(self, figure: int) -> bool:
        return self.least <= figure <= self.most

    def plus(self, other: "Bounds") -> "Bounds":
        return Bounds(self.least + other.least, self.most + other.most)

    def figures(self) -> range:
        return range(self.least, int(self.most) + 1)


BoundsBySide: TypeAlias = tuple[Bounds, ...]


@lru_cache(maxsize=1024)
def exactly(figures: tuple[int, ...]) -> BoundsBySide:
    return tuple(Bounds(figure, figure) for figure in figures)


def at_least(figures: Iterable[int]) -> BoundsBySide:
    return tuple(map(Bounds, figures))


def sum_of(parts: Sequence[Bounds]) -> Bounds:
    return Bounds(sum([part.least for part in parts]), sum([part.most for part in parts]))


def spanning(figures: Sequence[int]) -> Bounds:
    """The narrowest bounds that hold every one of the figures."""
    return Bounds(min(figures), max(figures))


def around(alternatives: Sequence[Bounds]) -> Bounds:
    """The narrowest bounds that hold every one of the alternatives."""
    return Bounds(min(one.least for one in alternatives), max(one.most for one in alternatives))


def sum_by_side(*parts: BoundsBySide) -> BoundsBySide:
    return tuple(map(sum_of, zip(*parts, strict=True)))


def around_by_side(alternatives: Iterable[BoundsBySide]) -> BoundsBySide:
    return tuple(map(around, zip(*alternatives, strict=True)))
