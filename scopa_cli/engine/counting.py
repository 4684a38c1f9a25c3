"""Which counts a real deal can give."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from scopa_cli.engine.cards import (
    DENARI,
    OF_SUIT,
    SETTEBELLO,
    SUITS,
    Card,
    cards_in,
    value_of,
)
from scopa_cli.engine.primiera import primiera_value
from scopa_cli.engine.rules import Rules


class PrimieraClaim(NamedTuple):
    """What is said of one side's primiera. In `options`, None is having no card of that suit."""

    options: tuple[tuple[Card | None, ...], ...]
    total: int | None = None
    lacks_suit: bool = False


def suit_options(
    best: Sequence[Card | None] | None, coins: int | None, settebello: bool | None
) -> tuple[tuple[Card | None, ...], ...]:
    """What each suit's best card can be, given what else the side counted."""
    options = [[best[suit]] if best else [*cards_in(OF_SUIT[suit]), None] for suit in SUITS]
    options[DENARI] = [
        card
        for card in options[DENARI]
        if settebello in (None, card == SETTEBELLO)
        and (coins is None or (coins == 0) == (card is None))
    ]
    return tuple(map(tuple, options))


def primiere_can_coexist(claims: Sequence[PrimieraClaim], rules: Rules) -> bool:
    """Exact for two sides. More sides are held against each other in pairs."""
    return all(
        _pair_can_coexist(*pair, len(claims) == 2, rules) for pair in combinations(claims, 2)
    )


def _pair_can_coexist(one: PrimieraClaim, other: PrimieraClaim, alone: bool, rules: Rules) -> bool:
    def steps(claim: PrimieraClaim, card: Card | None, state: tuple[int, bool]) -> tuple[int, bool]:
        left, lacking = state
        worth = 0 if card is None or claim.total is None else primiera_value(card, rules)
        return left - worth, lacking or card is None

    def is_met(claim: PrimieraClaim, left: int, lacking: bool) -> bool:
        if claim.total is not None:
            return left == 0 and (not lacking or rules.missing_suit == "zero")
        return lacking or not claim.lacks_suit

    @cache
    def search(suit: int, first: tuple[int, bool], second: tuple[int, bool]) -> bool:
        if suit == len(SUITS):
            return is_met(one, *first) and is_met(other, *second)
        within_reach = (len(SUITS) - suit) * primiera_value(SETTEBELLO, rules)
        if not (0 <= first[0] <= within_reach and 0 <= second[0] <= within_reach):
            return False
        return any(
            search(suit + 1, steps(one, mine, first), steps(other, theirs, second))
            for mine, theirs in product(one.options[suit], other.options[suit])
            if _can_share_suit(mine, theirs, alone)
        )

    return search(0, (one.total or 0, False), (other.total or 0, False))


def _can_share_suit(mine: Card | None, theirs: Card | None, alone: bool) -> bool:
    if mine is not None and mine == theirs:
        return False
    # Between two sides, one of them has the suit's seven.
    return not alone or any(card is not None and value_of(card) == 7 for card in (mine, theirs))
