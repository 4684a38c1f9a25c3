"""The points of a deal, from the piles."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

from scopa_cli.engine.cards import (
    DENARI,
    OF_SUIT,
    RE_BELLO,
    SETTEBELLO,
    VALUES,
    WHOLE_PACK,
    CardSet,
    card_of,
    holds,
    total_of,
    union_of,
)
from scopa_cli.engine.primiera import primiera_strengths
from scopa_cli.engine.rules import Rules

# One number a side. In `Figures`, None is a number that nobody knows.
Points: TypeAlias = tuple[int, ...]
Figures: TypeAlias = tuple[int | None, ...]
Awards: TypeAlias = dict[str, Points]

PILE_CATEGORIES = ("cards", "coins", "settebello", "primiera", "napola", "re_bello")
# In the order in which a tie is counted out.
CATEGORIES = (*PILE_CATEGORIES, "scope")
SHORTEST_NAPOLA = 3


def pile_categories(rules: Rules) -> tuple[str, ...]:
    """The categories, other than scope, that these rules score."""
    return PILE_CATEGORIES[:4] + ("napola",) * rules.napola + ("re_bello",) * rules.re_bello


def sole_leader(strengths: Sequence[Any]) -> int | None:
    """The one side that is ahead of every other. A strength of None does not compete."""
    competing = [strength for strength in strengths if strength is not None]
    if not competing:
        return None
    best = max(competing)
    return strengths.index(best) if competing.count(best) == 1 else None


@cache
def point_for(side: int | None, sides: int, worth: int = 1) -> Points:
    return tuple(worth if other == side else 0 for other in range(sides))


def point_for_most(strengths: Sequence[Any]) -> Points:
    return point_for(sole_leader(strengths), len(strengths))


def winner_of(points: Sequence[int | None]) -> int | None:
    """The side that a category's points went to."""
    return next((side for side, point in enumerate(points) if point), None)


def count_coins(pile: CardSet) -> int:
    return (pile & OF_SUIT[DENARI]).bit_count()


def napola_points(pile: CardSet) -> int:
    run = next((v - 1 for v in VALUES if not holds(pile, card_of(v, DENARI))), len(VALUES))
    return run if run >= SHORTEST_NAPOLA else 0


def award_piles(piles: Sequence[CardSet], rules: Rules) -> Awards:
    """Every category but scope, which the piles do not show."""
    awards = {
        "cards": point_for_most([pile.bit_count() for pile in piles]),
        "coins": point_for_most([count_coins(pile) for pile in piles]),
        "settebello": tuple([pile >> SETTEBELLO & 1 for pile in piles]),
        "primiera": point_for_most(primiera_strengths(piles, rules)),
    }
    if rules.napola:
        awards["napola"] = tuple(map(napola_points, piles))
    if rules.re_bello:
        awards["re_bello"] = tuple(pile >> RE_BELLO & 1 for pile in piles)
    return awards


def add_up(*parts: Sequence[int]) -> Points:
    return tuple(map(sum, zip(*parts, strict=True)))


def cards_left(piles: Sequence[CardSet]) -> CardSet:
    """The cards that are in none of these piles."""
    return WHOLE_PACK & ~union_of(piles)


def is_odd_pile(pile: CardSet, rules: Rules) -> bool:
    """A capture banks twice the played value, and the pack totals 220: legal piles are even."""
    if rules.capture == "fifteen" or rules.ace_takes_all:
        return False
    return total_of(pile) % 2 == 1
