"""What facts leave possible for one pile, or for several piles put together.

A set of small numbers is kept as one number, in which bit n stands for n.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.cards import (
    ALONE,
    DENARI,
    OF_SUIT,
    PACK,
    SETTEBELLO,
    SUITS,
    Card,
    CardSet,
    cards_in,
    union_of,
)
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.primiera import (
    best_cards,
    best_of_suit,
    cards_above,
    primiera_value,
    voids_lose,
)
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import count_coins
from scopa_cli.engine.splits.facts import Best, Holds, LacksSuit, PileFact, Tally, Went

Numbers: TypeAlias = int

# A scopa is a capture, so it puts two cards or more into the pile.
CARDS_A_SCOPA = 2
# A missing suit adds this to a pile's sum, which is more than any total, so that sums stay sums.
_VOID = 100
_SUMS = range(_VOID * len(SUITS) + 1)
_SIZES = range(len(PACK) + 1)
_COINS = range(OF_SUIT[DENARI].bit_count() + 1)


def numbers_of(figures: Iterable[int]) -> Numbers:
    return sum(1 << figure for figure in figures)


def figures_among(numbers: Numbers) -> list[int]:
    return [figure for figure in range(numbers.bit_length()) if numbers >> figure & 1]


@lru_cache(maxsize=4096)
def sums_of(some: Numbers, others: Numbers) -> Numbers:
    """Each of some numbers, added to each of the others."""
    return union_of(others << figure for figure in figures_among(some))


class Limits(NamedTuple):
    """The cards that a pile `holds` and `lacks`, and the figures that it can have.

    `sums` are what the `worth` of its best cards can add up to.
    """

    holds: CardSet = 0
    lacks: CardSet = 0
    sizes: Numbers = numbers_of(_SIZES)
    coins: Numbers = numbers_of(_COINS)
    sums: Numbers = numbers_of(_SUMS)

    @property
    def has_any_primiera(self) -> bool:
        """Whether nothing but its cards limits its primiera."""
        return self.sums == Limits().sums

    def and_also(self, other: "Limits") -> "Limits":
        return Limits(
            self.holds | other.holds,
            self.lacks | other.lacks,
            self.sizes & other.sizes,
            self.coins & other.coins,
            self.sums & other.sums,
        )

    def admit(self, pile: CardSet, rules: Rules) -> bool:
        summed = sum(worth(card, rules) for card in best_cards(pile))
        figures = self.sizes >> pile.bit_count() & self.coins >> count_coins(pile)
        has_its_cards = not self.holds & ~pile and not self.lacks & pile
        return has_its_cards and bool(figures & self.sums >> summed & 1)


def worth(best: Card | None, rules: Rules) -> int:
    """What a suit adds to a pile's sum."""
    return _VOID if best is None else primiera_value(best, rules)


@lru_cache(maxsize=64)
def totals_by_sum(rules: Rules) -> list[int | None]:
    """The primiera that each sum stands for; None for a pile that cannot compete."""
    return [None if n >= _VOID and voids_lose(rules) else n % _VOID for n in _SUMS]


@lru_cache(maxsize=1024)
def limits_of(fact: PileFact, rules: Rules) -> Limits:
    match fact:
        case Holds(_, cards):
            return Limits(holds=cards)
        case Best(_, suit, card):
            return Limits(0 if card is None else ALONE[card], cards_above(card, suit, rules))
        case LacksSuit():
            return Limits(sums=numbers_of(_SUMS[_VOID:]))
    return _limits_of_tally(fact, rules)


def _limits_of_tally(tally: Tally, rules: Rules) -> Limits:
    figure = tally.figure
    match tally.category:
        case "cards":
            return Limits(sizes=numbers_of(n for n in _SIZES if n == figure))
        case "scope":
            return Limits(sizes=numbers_of(_SIZES[CARDS_A_SCOPA * figure :]))
        case "coins":
            return Limits(coins=numbers_of(n for n in _COINS if n == figure))
        case "settebello":
            return Limits(holds=ALONE[SETTEBELLO]) if figure else Limits(lacks=ALONE[SETTEBELLO])
    totals = totals_by_sum(rules)
    return Limits(sums=numbers_of(n for n in _SUMS[figure::_VOID] if totals[n] == figure))


@lru_cache(maxsize=1024)
def limits_of_point(went: Went, side: int, rules: Rules) -> Limits:
    """What the point for most cards, or for most denari, says of one side's pile."""
    category = categories_of(rules)[went.category]
    if category.contest != "most":
        return Limits()
    shares = numbers_of(
        {n for points in went.outcomes for n in category.shares_under(points, side)}
    )
    return Limits(sizes=shares) if went.category == "cards" else Limits(coins=shares)


def highest_beside(own: Limits, rival: Limits, rules: Rules) -> int:
    """The highest primiera that is left for a pile, once a rival has the cards for its own."""
    highest = _highest_by_rivals_sum(own.lacks, rival.lacks, rules)
    return max((best for summed, best in highest.items() if rival.sums >> summed & 1), default=0)


@lru_cache(maxsize=256)
def _highest_by_rivals_sum(lacks: CardSet, rival_lacks: CardSet, rules: Rules) -> dict[int, int]:
    highest = {0: 0}
    for suit in OF_SUIT:
        longer: dict[int, int] = {}
        for card in (*cards_in(suit & ~rival_lacks), None):
            left = best_of_suit(suit & ~lacks & ~(0 if card is None else ALONE[card]))
            theirs, mine = worth(card, rules), worth(left, rules) % _VOID
            for summed, best in highest.items():
                longer[summed + theirs] = max(longer.get(summed + theirs, 0), best + mine)
        highest = longer
    return highest


def put_together(piles: Sequence[Limits], rules: Rules) -> Limits:
    """The limits of one pile that is made of all these."""
    return reduce(lambda one, other: _joined(one, other, rules), piles)


@lru_cache(maxsize=1024)
def _joined(one: Limits, other: Limits, rules: Rules) -> Limits:
    return Limits(
        one.holds | other.holds,
        one.lacks & other.lacks,
        sums_of(one.sizes, other.sizes),
        sums_of(one.coins, other.coins),
        _as_good_as(one.sums, rules) & _as_good_as(other.sums, rules),
    )


@lru_cache(maxsize=256)
def _as_good_as(sums: Numbers, rules: Rules) -> Numbers:
    """The sums that a pile can have once it gets more cards, which never hurt its primiera."""
    ranking = [-1 if total is None else total for total in totals_by_sum(rules)]
    least = min((ranking[n] for n in figures_among(sums)), default=0)
    return numbers_of(n for n in _SUMS if ranking[n] >= least)
