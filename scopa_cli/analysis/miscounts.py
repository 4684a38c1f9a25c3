"""The usual mistakes in counting primiera, tried against a wrong claim."""

from collections.abc import Iterator, Sequence

from scopa_cli.audit.score.claims import agrees
from scopa_cli.engine.cards import OF_SUIT, SUITS, CardSet, cards_in, value_of
from scopa_cli.engine.primiera import best_cards, primiera_total, primiera_value
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, point_for_most
from scopa_cli.findings import Slip


def usual_slips(piles: Sequence[CardSet], rules: Rules, leftovers: CardSet = 0) -> Iterator[Slip]:
    """Each slip that changes some total, the most telling first."""
    if rules.primiera == "most-sevens":
        return
    right = _totals(piles, rules)
    yield from (slip for slip in _every_slip(piles, rules, leftovers) if slip.totals != right)


def slip_behind(
    slips: Iterator[Slip], points: Figures | None = None, totals: Figures | None = None
) -> Slip | None:
    """The first slip that gives the claimed point and the claimed totals."""
    for slip in slips:
        gives_point = points is None or agrees(points, point_for_most(slip.totals))
        if gives_point and (totals is None or agrees(totals, slip.totals)):
            return slip
    return None


def _every_slip(piles: Sequence[CardSet], rules: Rules, leftovers: CardSet) -> Iterator[Slip]:
    best = [[card for card in best_cards(pile) if card is not None] for pile in piles]
    yield Slip("missing-suit", _totals(piles, rules._replace(missing_suit="zero")))
    yield Slip("capture-values", tuple(sum(map(value_of, cards)) for cards in best))
    yield Slip("highest-cards", tuple(_highest_by_capture_value(pile) for pile in piles))
    yield Slip("suit-twice", tuple(_best_four(pile, rules) for pile in piles))
    yield Slip("leftovers", _totals([pile & ~leftovers for pile in piles], rules))
    for side, cards in enumerate(best):
        for card in cards:
            totals = _totals([pile & ~(1 << card) for pile in piles], rules)
            # With no lesser card of the suit, there was nothing to count in its place.
            if best_cards(piles[side] & ~(1 << card)).count(None) == len(SUITS) - len(cards):
                yield Slip("overlooked", totals, side, card)


def _totals(piles: Sequence[CardSet], rules: Rules) -> Figures:
    return tuple(primiera_total(pile, rules) for pile in piles)


def _highest_by_capture_value(pile: CardSet) -> int:
    return sum(max(map(value_of, cards_in(pile & suit)), default=0) for suit in OF_SUIT)


def _best_four(pile: CardSet, rules: Rules) -> int:
    return sum(sorted(primiera_value(card, rules) for card in cards_in(pile))[-len(SUITS) :])
