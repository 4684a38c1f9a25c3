"""The usual mistakes in counting primiera, tried against a wrong claim."""

from collections.abc import Iterator, Sequence

from scopa_cli.audit.score.claims import agrees
from scopa_cli.engine.cards import OF_SUIT, SUITS, CardSet, cards_in, value_of
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import best_cards, plain_total, primiera_total, primiera_value
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures
from scopa_cli.findings import Miscount


def usual_miscounts(
    piles: Sequence[CardSet], rules: Rules, leftovers: CardSet = 0
) -> Iterator[Miscount]:
    """Each miscount that changes some total, the most telling first."""
    if not primiera_of(rules).has_totals:
        return
    right = _totals(piles, rules)
    yield from (
        miscount
        for miscount in _every_miscount(piles, rules, leftovers)
        if miscount.totals != right
    )


def miscount_behind(
    miscounts: Iterator[Miscount],
    rules: Rules,
    points: Figures | None = None,
    totals: Figures | None = None,
) -> Miscount | None:
    """The first miscount that gives the claimed point and the claimed totals."""
    for miscount in miscounts:
        gives_point = points is None or agrees(points, primiera_of(rules).points(miscount.totals))
        if gives_point and (totals is None or agrees(totals, miscount.totals)):
            return miscount
    return None


def _every_miscount(
    piles: Sequence[CardSet], rules: Rules, leftovers: CardSet
) -> Iterator[Miscount]:
    best = [[card for card in best_cards(pile) if card is not None] for pile in piles]
    yield Miscount("missing-suit", tuple(plain_total(pile, rules) for pile in piles))
    yield Miscount("capture-values", tuple(sum(map(value_of, cards)) for cards in best))
    yield Miscount("highest-cards", tuple(_highest_by_capture_value(pile) for pile in piles))
    yield Miscount("suit-twice", tuple(_best_four(pile, rules) for pile in piles))
    yield Miscount("leftovers", _totals([pile & ~leftovers for pile in piles], rules))
    for side, cards in enumerate(best):
        for card in cards:
            totals = _totals([pile & ~(1 << card) for pile in piles], rules)
            # With no lesser card of the suit, there was nothing to count in its place.
            if best_cards(piles[side] & ~(1 << card)).count(None) == len(SUITS) - len(cards):
                yield Miscount("overlooked", totals, side, card)


def _totals(piles: Sequence[CardSet], rules: Rules) -> Figures:
    return tuple(primiera_total(pile, rules) for pile in piles)


def _highest_by_capture_value(pile: CardSet) -> int:
    return sum(max(map(value_of, cards_in(pile & suit)), default=0) for suit in OF_SUIT)


def _best_four(pile: CardSet, rules: Rules) -> int:
    return sum(sorted(primiera_value(card, rules) for card in cards_in(pile))[-len(SUITS) :])
