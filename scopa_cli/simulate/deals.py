"""Shuffles, deals and plays one deal."""

from random import Random
from typing import NamedTuple

from scopa_cli.engine.cards import PACK, Card, CardSet, set_of
from scopa_cli.engine.categories import award_piles
from scopa_cli.engine.deal import DealState
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Awards
from scopa_cli.engine.seating import Seating
from scopa_cli.simulate.faults import illegal_play
from scopa_cli.simulate.player import choose_play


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
    state = DealState(rules, len(seating.sides), opening)
    hands: list[list[Card]] = [[] for _ in seating.players]
    scope = [0] * len(seating.sides)
    plays, faulty_play = [], None
    fault_from = rng.randrange(rules.plays_per_deal) if fault else 0
    for number in range(1, rules.plays_per_deal + 1):
        seat, table = seating.after(dealer, number), state.table
        hand, side = hands[seat], seating.side_of[seat]
        if not hand:
            hand += (stock.pop() for _ in range(rules.hand_size))
        chosen = None
        if (
            fault
            and number > fault_from
            and (chosen := illegal_play(fault, hand, table, rules, rng))
        ):
            fault, faulty_play = None, number
        card, takes = chosen or choose_play(hand, table, rules, rng)
        hand.remove(card)
        scopa = state.play(side, card, takes, number == rules.plays_per_deal)
        if scopa:
            scope[side] += 1
        plays.append(PlayedCard(seat, card, takes, table, scopa))
    state.give_leftovers(seating.side_of[dealer])
    points = award_piles(state.piles, rules) | {"scope": tuple(scope)}
    return PlayedDeal(dealer, opening, plays, state.piles, points, faulty_play)
