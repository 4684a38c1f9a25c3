"""Faults to put in on purpose. Each leaves the rest of the game sound."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from scopa_cli.engine.captures import capture_fault, faults_possible
from scopa_cli.engine.cards import Card, CardSet, cards_in, set_of
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Awards, point_for, winner_of

SCORE_FAULTS = ("wrong-primiera", "wrong-cards", "wrong-coins")


class Fault(NamedTuple):
    code: str
    deal: int
    play: int | None


def faults_under(rules: Rules) -> list[str]:
    return [*faults_possible(rules), *score_faults(rules)]


def score_faults(rules: Rules) -> list[str]:
    return [code for code in SCORE_FAULTS if code.removeprefix("wrong-") in categories_of(rules)]


def illegal_play(
    code: str, hand: list[Card], table: CardSet, rules: Rules, rng: Random
) -> tuple[Card, CardSet] | None:
    """A play from this hand with just that fault, if there is one."""
    sets = [set_of(some) for size in (0, 2, 3) for some in combinations(cards_in(table), size)]
    plays = [
        (c, takes) for c in hand for takes in sets if capture_fault(table, c, takes, rules) == code
    ]
    return rng.choice(plays) if plays else None


def misscored(code: str, points: Awards) -> Awards:
    """The points, with one category given to the wrong side."""
    category = code.removeprefix("wrong-")
    right, sides = winner_of(points[category]), len(points[category])
    return points | {category: point_for(0 if right is None else (right + 1) % sides, sides)}
