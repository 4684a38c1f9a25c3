"""What the figures that sides counted decide, and whether a real deal can give them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, Literal, NamedTuple, TypeAlias

from scopa_cli.engine.cards import OF_VALUE, PACK, SUITS, VALUES, CardSet
from scopa_cli.engine.categories import Category, categories_of, groups_of, primiera_of
from scopa_cli.engine.primiera import (
    BEST_FIRST,
    best_cards,
    plain_total,
    primiera_total,
    voids_lose,
)
from scopa_cli.engine.primiera_pairs import PrimieraClaim, can_coexist, total_pairs, totals_beside
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, leaders_of

Impossibility: TypeAlias = Literal["sum", "scope", "settebello", "pile", "primiera"]


class Tally(NamedTuple):
    """What one side counted. Its primiera is a total, its `best` cards, or `lacks_suit`.

    `unnamed` is how many of the best cards nobody noted.
    """

    cards: int | None = None
    coins: int | None = None
    settebello: int | None = None
    scope: int | None = None
    primiera: int | None = None
    best: CardSet | None = None
    unnamed: int = 0
    lacks_suit: bool = False

    @property
    def all_best(self) -> CardSet | None:
        return None if self.unnamed else self.best

    def primiera_total(self, rules: Rules) -> int | None:
        if self.all_best is not None:
            return primiera_total(self.all_best, rules)
        return self.primiera if primiera_of(rules).has_totals else None

    def cannot_compete(self, rules: Rules) -> bool:
        lacks_suit = self.lacks_suit if self.all_best is None else None in best_cards(self.all_best)
        return lacks_suit and voids_lose(rules)


class Excess(NamedTuple):
    """Something that no deal could give: `counted` where at most or just `right` can be."""

    what: Impossibility
    side: int = 0
    category: str = ""
    counted: int = 0
    right: int = 0


def counted_categories(rules: Rules) -> list[Category]:
    """Those of which a tally holds a side's share."""
    in_force = categories_of(rules).values()
    return [c for c in in_force if c.is_shared_out and c.name in Tally._fields]


def measures_counted(category: Category, tallies: Sequence[Tally], rules: Rules) -> Figures:
    if category.has_totals:
        return tuple(tally.primiera_total(rules) for tally in tallies)
    is_counted = category in counted_categories(rules)
    return tuple(getattr(tally, category.name) if is_counted else None for tally in tallies)


def complete_tallies(tallies: Sequence[Tally], rules: Rules) -> tuple[Tally, ...]:
    """Fill in the shares that follow from the other sides'."""
    filled = list(tallies)
    for category in counted_categories(rules):
        shares = measures_counted(category, tallies, rules)
        rest = category.cards.bit_count() - sum(filter(None, shares))
        if rest == 0 or (rest > 0 and shares.count(None) == 1):
            change: dict[str, Any] = {category.name: rest}
            for side in (side for side, share in enumerate(shares) if share is None):
                filled[side] = filled[side]._replace(**change)
    return tuple(filled)


def outcomes_of_tallies(tallies: Sequence[Tally], rules: Rules) -> dict[str, list[Points]]:
    """For each category, the outcomes that these tallies allow."""
    outcomes = {}
    for name, category in categories_of(rules).items():
        if category.is_shared_out:
            outcomes[name] = category.outcomes_of_shares(measures_counted(category, tallies, rules))
        elif category.has_totals:
            outcomes[name] = _primiera_outcomes(category, tallies, rules)
        else:
            outcomes[name] = category.outcomes(len(tallies))
    return outcomes


def impossibilities(tallies: Sequence[Tally], rules: Rules) -> Iterator[Excess]:
    for category in counted_categories(rules):
        shares, whole = measures_counted(category, tallies, rules), category.cards.bit_count()
        total = sum(filter(None, shares))
        if total > whole or (total < whole and None not in shares):
            yield Excess("sum", category=category.name, counted=total, right=whole)
    if (scope := sum(tally.scope or 0 for tally in tallies)) > rules.most_scope:
        yield Excess("scope", counted=scope, right=rules.most_scope)
    for side, tally in enumerate(tallies):
        if tally.settebello and tally.coins == 0:
            yield Excess("settebello", side)
        if not _pile_can_hold(tally, rules):
            yield Excess("pile", side)
    if primiera_of(rules).has_totals:
        pairs = combinations(map(_primiera_claim, tallies), 2)
        if not all(can_coexist(*pair, len(tallies) == 2, rules) for pair in pairs):
            yield Excess("primiera")


def primiera_fits(tally: Tally, pile: CardSet, rest: CardSet, rules: Rules) -> bool:
    """Whether the pile, with some of the `rest`, can have the primiera that was counted."""
    if not primiera_of(rules).has_totals:
        return True
    if tally.lacks_suit:
        return None in best_cards(pile)
    if tally.best is not None:
        is_best = plain_total(pile | tally.best, rules) == plain_total(tally.best, rules)
        return not tally.best & ~(pile | rest) and (is_best or tally.unnamed > 0)
    if tally.primiera is None:
        return True
    # Where a missing suit loses, a total means all four: at worst a Fante of each.
    padding = OF_VALUE[BEST_FIRST[-1]] if voids_lose(rules) else 0
    least, most = primiera_total(pile | padding, rules), primiera_total(pile | rest, rules)
    return most is not None and (least or 0) <= tally.primiera <= most


def _primiera_outcomes(category: Category, tallies: Sequence[Tally], rules: Rules) -> list[Points]:
    # Categories are judged apart, so what was counted of the denari plays no part.
    claims = [PrimieraClaim(tally.all_best, tally.primiera, tally.lacks_suit) for tally in tallies]
    if len(claims) == 2:
        return _outcomes_for_two(claims[0], claims[1], rules)
    # A side that cannot compete has less than any total.
    reach = [
        {-1 if total is None else total for total in totals} for totals in _reach(claims, rules)
    ]
    groups = [
        group
        for group in groups_of(range(len(claims)))
        if (top := max(set.intersection(*(reach[side] for side in group)), default=-1)) >= 0
        and all(min(own, default=-1) < top for side, own in enumerate(reach) if side not in group)
    ]
    nobody = [()] if all(-1 in own for own in reach) else []
    return category.outcomes_of_leaders([*groups, *nobody], len(claims)) or category.outcomes(
        len(claims)
    )


@lru_cache(maxsize=256)
def _outcomes_for_two(one: PrimieraClaim, other: PrimieraClaim, rules: Rules) -> list[Points]:
    groups = sorted({tuple(leaders_of(pair)) for pair in total_pairs(one, other, True, rules)})
    return primiera_of(rules).outcomes_of_leaders(groups, 2)


def _reach(claims: Sequence[PrimieraClaim], rules: Rules) -> Iterator[frozenset[int | None]]:
    """The totals that each side can have beside each of the others."""
    for side, claim in enumerate(claims):
        others = {*claims[:side], *claims[side + 1 :]}
        yield frozenset.intersection(*(totals_beside(claim, other, rules) for other in others))


def _pile_can_hold(tally: Tally, rules: Rules) -> bool:
    if tally.cards is None:
        return True
    other_suits = len(PACK) - len(VALUES)
    four_suits = tally.primiera is not None and voids_lose(rules)
    named = max((tally.best or 0).bit_count() + tally.unnamed, len(SUITS) * four_suits)
    fewest = max(named, 2 * (tally.scope or 0), tally.settebello or 0)
    most = other_suits if tally.lacks_suit else len(PACK)
    if tally.coins is not None:
        fewest = max(fewest, tally.coins + (len(SUITS) - 1) * four_suits)
        most = min(most, tally.coins + other_suits)
    return fewest <= tally.cards <= most


def _primiera_claim(tally: Tally) -> PrimieraClaim:
    has_coins = None if tally.coins is None else tally.coins > 0
    return PrimieraClaim(
        tally.all_best, tally.primiera, tally.lacks_suit, has_coins, tally.settebello
    )
