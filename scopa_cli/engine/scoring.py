"""Points by side, and their arithmetic."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

from scopa_cli.engine.cards import (
    DENARI,
    OF_SUIT,
    WHOLE_PACK,
    CardSet,
    total_of,
    union_of,
)
from scopa_cli.engine.rules import Rules

# One number a side. In `Figures`, None is a number that nobody knows.
Points: TypeAlias = tuple[int, ...]
Figures: TypeAlias = tuple[int | None, ...]
Awards: TypeAlias = dict[str, Points]

PILE_CATEGORIES = ("cards", "coins", "settebello", "primiera", "napola", "re_bello")
# In the order in which a tie is counted out.
CATEGORIES = (*PILE_CATEGORIES, "scope")


def leaders_of(measures: Sequence[Any]) -> list[int]:
    """The sides with the best measure. A measure of None does not compete."""
    best = max([measure for measure in measures if measure is not None], default=None)
    return [] if best is None else [side for side, own in enumerate(measures) if own == best]


def sole_leader(measures: Sequence[Any]) -> int | None:
    """The one side that is ahead of every other."""
    leaders = leaders_of(measures)
    return leaders[0] if len(leaders) == 1 else None


@cache
def point_for(side: int | None, sides: int, worth: int = 1) -> Points:
    return tuple(worth if other == side else 0 for other in range(sides))


def scorers_of(points: Sequence[int | None]) -> list[int]:
    """The sides that a category's points went to."""
    return [side for side, point in enumerate(points) if point]


def winner_of(points: Sequence[int | None]) -> int | None:
    """The side that won a category outright; None for a tie."""
    scorers = scorers_of(points)
    return scorers[0] if len(scorers) == 1 else None


def count_coins(pile: CardSet) -> int:
    return (pile & OF_SUIT[DENARI]).bit_count()


def add_up(*parts: Sequence[int]) -> Points:
    return tuple(map(sum, zip(*parts, strict=True)))


def agreed_figures(versions: Sequence[Figures]) -> Figures:
    """Each side's figure, where it is the same in every version."""
    return tuple(side[0] if len(set(side)) == 1 else None for side in zip(*versions, strict=True))


def cards_left(piles: Sequence[CardSet]) -> CardSet:
    """The cards that are in none of these piles."""
    return WHOLE_PACK & ~union_of(piles)


def is_odd_pile(pile: CardSet, rules: Rules) -> bool:
    """Whether a pile's values add up to a number that legal play cannot give.

    A capture banks twice the played value, and the pack totals 220: legal piles are even.
    """
    if rules.capture == "fifteen" or rules.ace_takes_all:
        return False
    return total_of(pile) % 2 == 1
