"""Shuffles, deals and plays one deal."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.cards import PACK, Card, CardSet, set_of
from scopa_cli.engine.categories import award_piles
from scopa_cli.engine.deal import DealState
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Awards
from scopa_cli.engine.seating import Seating
from scopa_cli.simulate.faults import illegal_play
from scopa_cli.simulate.player import choose_play

# From a play's number, its player's seat and the table, to the card and what it takes.
Chooser: TypeAlias = Callable[[int, int, CardSet], tuple[Card, CardSet]]


class PlayedCard(NamedTuple):
    seat: int
    card: Card
    takes: CardSet
    table: CardSet
    scopa: bool


class PlayedDeal(NamedTuple):
    """A made-up deal, with all that happened in it.

    A deal without plays was thrown in. `faulty_play` numbers the illegal play, if any.
    """

    dealer: int
    table: CardSet
    plays: list[PlayedCard]
    piles: list[CardSet]
    points: Awards
    faulty_play: int | None = None


def play_deal(
    seating: Seating, rules: Rules, dealer: int, rng: Random, fault: str | None = None
) -> PlayedDeal:
    """Deal and play one deal. With `fault`, one play commits it, if the chance comes."""
    stock = rng.sample(PACK, len(PACK))
    opening = set_of(stock.pop() for _ in range(rules.table_size))
    if rules.calls_for_redeal(opening):
        return PlayedDeal(dealer, opening, [], [], {})
    hands: list[list[Card]] = [[] for _ in seating.players]
    fault_from = rng.randrange(rules.plays_per_deal) if fault else 0
    faulty_play = None

    def choose(number: int, seat: int, table: CardSet) -> tuple[Card, CardSet]:
        nonlocal faulty_play
        hand, chosen = hands[seat], None
        if not hand:
            hand += (stock.pop() for _ in range(rules.hand_size))
        if fault and not faulty_play and number > fault_from:
            chosen = illegal_play(fault, hand, table, rules, rng)
            faulty_play = number if chosen else None
        card, takes = chosen or choose_play(hand, table, rules, rng)
        hand.remove(card)
        return card, takes

    deal = play_out(seating, rules, dealer, opening, choose)
    return deal._replace(faulty_play=faulty_play)


def play_out(
    seating: Seating, rules: Rules, dealer: int, opening: CardSet, choose: Chooser
) -> PlayedDeal:
    state = DealState(rules, len(seating.sides), opening)
    scope, plays = [0] * len(seating.sides), []
    for number in range(1, rules.plays_per_deal + 1):
        seat, table = seating.after(dealer, number), state.table
        side = seating.side_of[seat]
        card, takes = choose(number, seat, table)
        scopa = state.play(side, card, takes, number == rules.plays_per_deal)
        scope[side] += scopa
        plays.append(PlayedCard(seat, card, takes, table, scopa))
    state.give_leftovers(seating.side_of[dealer])
    points = award_piles(state.piles, rules) | {"scope": tuple(scope)}
    return PlayedDeal(dealer, opening, plays, state.piles, points)
