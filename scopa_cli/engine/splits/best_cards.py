"""Which cards can still be a side's best of each suit."""

from typing import NamedTuple

from scopa_cli.engine.cards import DENARI, OF_SUIT, SUITS, Card, cards_in
from scopa_cli.engine.primiera import cards_above
from scopa_cli.engine.splits.facts import Best
from scopa_cli.engine.splits.splits import Splits


class BestCards(NamedTuple):
    """For each suit that the side has, its possible best cards, each with the most cards of that
    suit that the side then holds. Any one of each will do if those come to `cards_needed`."""

    suits: list[dict[Card, int]]
    cards_needed: int = 0


def possible_best_cards(splits: Splits, side: int) -> BestCards | None:
    """None where the suits hang together in more ways than that, as beside a rival's total."""
    own, rest = splits.against_the_rest(side)
    if not rest.has_any_primiera:
        return None
    must, may = own.holds | rest.lacks, ~own.lacks & ~rest.holds
    others = []
    for suit in SUITS[DENARI + 1 :]:
        above = {c: cards_above(c, suit, splits.rules) for c in cards_in(OF_SUIT[suit] & may)}
        fitting = ((card, better) for card, better in above.items() if not better & must)
        others.append({c: (OF_SUIT[suit] & may & ~better).bit_count() for c, better in fitting})
    if not all(others):
        return None
    # The denari count toward other points too, so each is tried, beside the roomiest other cards.
    roomiest = [
        Best(side, suit, max(cards, key=cards.__getitem__))
        for suit, cards in enumerate(others, DENARI + 1)
    ]

    def beside(denaro: Card | None) -> Splits:
        return splits.given([*roomiest, Best(side, DENARI, denaro)])

    tried = {card: beside(card) for card in cards_in(OF_SUIT[DENARI] & may)}
    denari = {c: max(some.shares(side, "coins")) for c, some in tried.items() if some.is_possible}
    if not denari and not beside(None).is_possible:
        return None
    suits, needed = [denari, *others] if denari else others, min(splits.shares(side, "cards"))
    spare = sum(max(cards.values()) for cards in suits) - needed
    return BestCards(
        [{c: n for c, n in cards.items() if max(cards.values()) - n <= spare} for cards in suits],
        needed,
    )
