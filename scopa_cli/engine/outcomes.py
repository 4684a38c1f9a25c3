"""How the categories can still end when only some of the cards are placed."""

from collections.abc import Sequence

from scopa_cli.engine.cards import VALUES, CardSet
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import (
    SHORTEST_NAPOLA,
    Points,
    award_piles,
    cards_left,
    pile_categories,
    point_for,
)


def any_outcome(category: str, sides: int) -> list[Points]:
    """Every way in which some deal gives out a category's points."""
    worths = range(SHORTEST_NAPOLA, len(VALUES) + 1) if category == "napola" else [1]
    outcomes = [point_for(side, sides, worth) for side in range(sides) for worth in worths]
    if category not in ("settebello", "re_bello"):
        outcomes.append(point_for(None, sides))
    return outcomes


def outcomes_left(piles: Sequence[CardSet], rules: Rules) -> dict[str, list[Points]]:
    """For each category, the outcomes that these unfinished piles do not rule out.

    More cards never hurt a side, so it does best when it gets all the other cards,
    and worst when one rival does.
    """
    sides = range(len(piles))
    rest = cards_left(piles)
    if_rest_goes_to = [
        award_piles([pile | rest * (side == lucky) for side, pile in enumerate(piles)], rules)
        for lucky in sides
    ]
    left = {}
    for category in pile_categories(rules):
        reach = [[awards[category][side] for awards in if_rest_goes_to] for side in sides]
        left[category] = [
            outcome
            for outcome in any_outcome(category, len(piles))
            if all(min(reach[side]) <= outcome[side] <= max(reach[side]) for side in sides)
        ]
    return left


def settled_points(piles: Sequence[CardSet], rules: Rules) -> dict[str, int]:
    """Each category that a side can no longer lose, with that side."""
    return {
        category: side
        for category, outcomes in outcomes_left(piles, rules).items()
        for side in range(len(piles))
        if all(outcome[side] for outcome in outcomes)
    }


def outcomes_of_shares(shares: Sequence[int | None], whole: int) -> list[Points]:
    """Who can have most of `whole` cards, when some sides' shares were not counted."""
    counted = [share for share in shares if share is not None]
    rest, uncounted = whole - sum(counted), len(shares) - len(counted)
    top = max(counted, default=0)
    least_top_of_rest = -(-rest // uncounted) if uncounted else 0
    winners: list[int | None] = []
    if least_top_of_rest < top and counted.count(top) == 1:
        winners.append(shares.index(top))
    if rest > top:
        winners += [side for side, share in enumerate(shares) if share is None]
    level_with_top = least_top_of_rest <= top and (counted.count(top) > 1 or rest >= top)
    level_above_top = uncounted > 1 and rest // 2 >= max(top + 1, least_top_of_rest)
    if level_with_top or level_above_top:
        winners.append(None)
    return [point_for(side, len(shares)) for side in winners]
