"""A simple, sensible player: it takes what is worth most, and tries not to give a scopa away."""

from random import Random

from scopa_cli.engine.captures import legal_takes, table_after
from scopa_cli.engine.cards import (
    DENARI,
    KING,
    OF_SUIT,
    OF_VALUE,
    SETTEBELLO,
    Card,
    CardSet,
    holds,
    total_of,
)
from scopa_cli.engine.rules import Rules


def choose_play(
    hand: list[Card], table: CardSet, rules: Rules, rng: Random
) -> tuple[Card, CardSet]:
    plays = [(card, takes) for card in hand for takes in legal_takes(table, card, rules)]
    return max(plays, key=lambda play: _appeal(table, *play) + 2 * rng.random())


def _appeal(table: CardSet, card: Card, takes: CardSet) -> int:
    left = table_after(table, card, takes)
    gain = _worth(takes | 1 << card) if takes else -_worth(1 << card)
    if not left:
        return gain + 8
    can_be_swept = total_of(left) <= KING
    return gain - 3 if can_be_swept else gain


def _worth(cards: CardSet) -> int:
    useful = (cards & OF_SUIT[DENARI]).bit_count() + (cards & OF_VALUE[6]).bit_count()
    sevens = (cards & OF_VALUE[7]).bit_count()
    settebello = 8 if holds(cards, SETTEBELLO) else 0
    return cards.bit_count() + useful + 3 * sevens + settebello
