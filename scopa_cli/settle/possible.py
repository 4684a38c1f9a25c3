"""Which answers about a deal can still be given, found by trying them as any reply is tried."""

from collections.abc import Callable, Sequence

from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import ALONE, DENARI, Cards, CardSet, cards_in, set_of
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.inference.primiera_pairs import best_card_choices
from scopa_cli.engine.scoring import Points
from scopa_cli.findings import Unreadable
from scopa_cli.settle.case import Impossible, Matter, NotUnderstood
from scopa_cli.settle.told_deal import ToldDeal


def is_possible(told: ToldDeal, matter: Matter, text: str) -> bool:
    try:
        told.answered(matter, text)
    except (NotUnderstood, Impossible, Unreadable):
        return False
    return True


def outcomes_left(told: ToldDeal, category: str) -> list[Points]:
    """The ways in which a point that is still open may have gone."""
    readings = told.audited.scored.readings
    return list(dict.fromkeys(way for reading in readings for way in reading.categories[category]))


def count_bounds(told: ToldDeal, matter: Matter) -> Bounds | None:
    whole = categories_of(told.rules)[matter.category].cards.bit_count()
    return _span(
        range(whole + 1), lambda n: not told.counted({matter.side: {matter.category: n}}).fault
    )


def scope_bounds(told: ToldDeal) -> tuple[Bounds, ...]:
    """The scope that each side can have made, whatever the others did."""

    def most(side: int) -> int:
        counts = range(told.rules.most_scope, 0, -1)
        return next((n for n in counts if not told.counted({side: {"scope": n}}).fault), 0)

    return tuple(Bounds(0, most(side)) for side in told.sides)


def best_cards_by_suit(told: ToldDeal, side: int) -> list[CardSet]:
    """For each suit that the side has, the cards that can be its best, if they can be listed."""
    counts = told.audited.counts or told.counts
    suits = best_card_choices(counts[side], [*counts[:side], *counts[side + 1 :]])
    if suits is None or told.deal.piles:
        return []
    others = set_of(cards_in(cards)[0] for cards in suits[DENARI + 1 :] if cards)

    def fits(denaro: CardSet) -> bool:
        return not told.counted({side: {"best": Cards.of(others | denaro)}}).fault

    # Only the denari count toward other points, so only they can clash with another answer.
    suits[DENARI] = set_of(card for card in cards_in(suits[DENARI]) if fits(ALONE[card]))
    return [cards for cards in suits if cards] if suits[DENARI] or fits(0) else []


def _span(figures: Sequence[int], fits: Callable[[int], bool]) -> Bounds | None:
    least = next(filter(fits, figures), None)
    return None if least is None else Bounds(least, next(filter(fits, reversed(figures))))
