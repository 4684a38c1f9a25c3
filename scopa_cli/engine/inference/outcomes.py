"""How the categories can still end when only some of the cards are placed."""

from collections.abc import Sequence

from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.categories import award_piles, categories_of
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points, cards_left


def outcomes_left(piles: Sequence[CardSet], rules: Rules) -> dict[str, list[Points]]:
    """For each category, the outcomes that these unfinished piles do not rule out.

    More cards never hurt a side, so it does best when it gets all the other cards,
    and worst when one rival does.
    """
    sides = range(len(piles))
    rest = cards_left(piles)
    if_rest_goes_to = [
        award_piles([*piles[:lucky], piles[lucky] | rest, *piles[lucky + 1 :]], rules)
        for lucky in sides
    ]
    left = {}
    for name, category in categories_of(rules).items():
        reach = [[awards[name][side] for awards in if_rest_goes_to] for side in sides]
        left[name] = [
            outcome
            for outcome in category.outcomes(len(piles))
            if all(min(reach[side]) <= outcome[side] <= max(reach[side]) for side in sides)
        ]
    return left


def settled_points(piles: Sequence[CardSet], rules: Rules) -> list[tuple[str, int]]:
    """Each category that a side can no longer lose, with that side."""
    return [
        (category, side)
        for category, outcomes in outcomes_left(piles, rules).items()
        for side in range(len(piles))
        if all(outcome[side] for outcome in outcomes)
    ]
