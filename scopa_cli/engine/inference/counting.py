"""What the figures that sides counted decide, and whether a real deal can give them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, Literal, NamedTuple, TypeAlias

from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import (
    ALONE,
    OF_VALUE,
    PACK,
    SETTEBELLO,
    SUITS,
    VALUES,
    CardSet,
)
from scopa_cli.engine.categories import Category, categories_of, groups_of, primiera_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.inference.outcomes import outcomes_left
from scopa_cli.engine.inference.primiera_pairs import can_coexist, total_pairs, totals_beside
from scopa_cli.engine.primiera import (
    BEST_FIRST,
    best_cards,
    plain_total,
    primiera_total,
    voids_lose,
)
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, leaders_of

Impossibility: TypeAlias = Literal["sum", "scope", "settebello", "pile", "primiera"]

_SEVENS = OF_VALUE[BEST_FIRST[0]]
# In place of a primiera total, for a side that cannot compete: less than any total.
_OUT = -1


class Excess(NamedTuple):
    """Something that no deal could give: `counted` where at most or just `right` can be."""

    what: Impossibility
    side: int = 0
    category: str = ""
    counted: int = 0
    right: int = 0


def counted_categories(rules: Rules) -> list[Category]:
    """Those of which `Counts` holds a side's share."""
    in_force = categories_of(rules).values()
    return [c for c in in_force if c.is_shared_out and c.name in Counts._fields]


def measures_counted(category: Category, counts: Sequence[Counts], rules: Rules) -> Figures:
    if category.has_totals:
        return tuple(side.primiera_total(rules) for side in counts)
    is_counted = category in counted_categories(rules)
    return tuple(getattr(side, category.name) if is_counted else None for side in counts)


def cards_shown(counts: Counts, rules: Rules) -> CardSet:
    """The cards that a side's counts show it to hold, and which so count in every category.

    They are its best cards, the sevens behind a primiera of 84, and the settebello if it says so.
    """
    shown = counts.best.known if counts.best else 0
    if counts.primiera is not None and counts.primiera == primiera_total(_SEVENS, rules):
        shown |= _SEVENS
    if counts.settebello:
        shown |= ALONE[SETTEBELLO]
    return shown


def completed(counts: Sequence[Counts], rules: Rules) -> tuple[Counts, ...]:
    """Fill in the shares that follow from the cards shown, or from the other sides' shares."""
    filled = list(counts)
    for category in counted_categories(rules):
        shares = measures_counted(category, filled, rules)
        rest = category.cards.bit_count() - sum(filter(None, shares))
        uncounted = [side for side, share in enumerate(shares) if share is None]
        showing_all = [s for s in uncounted if not category.cards & ~cards_shown(filled[s], rules)]
        takers = showing_all or uncounted
        if rest == 0 or (rest > 0 and len(takers) == 1):
            for side in uncounted:
                share: dict[str, Any] = {category.name: rest if side in takers else 0}
                filled[side] = filled[side]._replace(**share)
    return tuple(filled)


def outcomes_of_counts(counts: Sequence[Counts], rules: Rules) -> dict[str, list[Points]]:
    """For each category, the outcomes that these counts allow."""
    outcomes, shown = {}, [cards_shown(side, rules) for side in counts]
    for name, category in categories_of(rules).items():
        if category.is_shared_out:
            outcomes[name] = category.outcomes_of_shares(_shares(category, counts, rules))
        elif category.has_totals:
            outcomes[name] = _primiera_outcomes(category, counts, rules)
        elif category.contest == "run" and any(shown):
            outcomes[name] = outcomes_left(shown, rules)[name]
        else:
            outcomes[name] = category.outcomes(len(counts))
    return outcomes


def impossibilities(counts: Sequence[Counts], rules: Rules) -> Iterator[Excess]:
    for category in counted_categories(rules):
        shares, whole = measures_counted(category, counts, rules), category.cards.bit_count()
        total = sum(filter(None, shares))
        if total > whole or (total < whole and None not in shares):
            yield Excess("sum", category=category.name, counted=total, right=whole)
    if (scope := sum(side.scope or 0 for side in counts)) > rules.most_scope:
        yield Excess("scope", counted=scope, right=rules.most_scope)
    for side, own in enumerate(counts):
        if own.settebello and own.coins == 0:
            yield Excess("settebello", side)
        if not _pile_can_hold(own, rules):
            yield Excess("pile", side)
    if primiera_of(rules).has_totals:
        pairs = combinations(counts, 2)
        if not all(can_coexist(*pair, len(counts) == 2, rules) for pair in pairs):
            yield Excess("primiera")
    yield from _clashes_with_cards_shown(counts, rules)


def primiera_fits(counts: Counts, pile: CardSet, rest: CardSet, rules: Rules) -> bool:
    """Whether the pile, with some of the `rest`, can have the primiera that was counted."""
    if not primiera_of(rules).has_totals:
        return True
    if counts.lacks_suit:
        return None in best_cards(pile)
    if counts.best:
        named = counts.best.known
        is_best = plain_total(pile | named, rules) == plain_total(named, rules)
        return not named & ~(pile | rest) and (is_best or counts.best.gaps > 0)
    if counts.primiera is None:
        return True
    # Where a missing suit loses, a total means all four: at worst a Fante of each.
    padding = OF_VALUE[BEST_FIRST[-1]] if voids_lose(rules) else 0
    least, most = primiera_total(pile | padding, rules), primiera_total(pile | rest, rules)
    return most is not None and (least or 0) <= counts.primiera <= most


def _shares(category: Category, counts: Sequence[Counts], rules: Rules) -> list[Bounds]:
    """How many of the category's cards each side has: as counted, or at least those shown."""
    counted = measures_counted(category, counts, rules)
    shown = [(cards_shown(side, rules) & category.cards).bit_count() for side in counts]
    return [
        Bounds(least) if share is None else Bounds(share, share)
        for share, least in zip(counted, shown, strict=True)
    ]


def _clashes_with_cards_shown(counts: Sequence[Counts], rules: Rules) -> Iterator[Excess]:
    shown = [cards_shown(side, rules) for side in counts]
    is_listed_twice = any(side.best and side.best.repeated for side in counts)
    if is_listed_twice or any(one & other for one, other in combinations(shown, 2)):
        yield Excess("primiera")
    for category in counted_categories(rules):
        shares, whole = _shares(category, counts, rules), category.cards.bit_count()
        for side, share in enumerate(shares):
            if share.most < (shown[side] & category.cards).bit_count():
                yield Excess("pile", side)
        if (total := sum(share.least for share in shares)) > whole:
            yield Excess("sum", category=category.name, counted=total, right=whole)


def _primiera_outcomes(category: Category, counts: Sequence[Counts], rules: Rules) -> list[Points]:
    # Categories are judged apart, so what was counted of the denari plays no part.
    counts = [side._replace(coins=None) for side in counts]
    if len(counts) == 2:
        return _outcomes_for_two(counts[0], counts[1], rules)
    reach = list(_totals_in_reach(counts, rules))

    def can_lead(group: tuple[int, ...]) -> bool:
        top = max(set.intersection(*(reach[side] for side in group)), default=_OUT)
        others = (totals for side, totals in enumerate(reach) if side not in group)
        return top != _OUT and all(min(totals, default=_OUT) < top for totals in others)

    groups = list(filter(can_lead, groups_of(range(len(counts)))))
    if all(_OUT in totals for totals in reach):
        groups.append(())
    return category.outcomes_of_leaders(groups, len(counts)) or category.outcomes(len(counts))


@lru_cache(maxsize=256)
def _outcomes_for_two(one: Counts, other: Counts, rules: Rules) -> list[Points]:
    groups = sorted({tuple(leaders_of(pair)) for pair in total_pairs(one, other, True, rules)})
    return primiera_of(rules).outcomes_of_leaders(groups, 2)


def _totals_in_reach(counts: Sequence[Counts], rules: Rules) -> Iterator[set[int]]:
    """The primiera totals that each side can have beside each of the others."""
    for side, own in enumerate(counts):
        others = {*counts[:side], *counts[side + 1 :]}
        totals = frozenset.intersection(*(totals_beside(own, other, rules) for other in others))
        yield {_OUT if total is None else total for total in totals}


def _pile_can_hold(counts: Counts, rules: Rules) -> bool:
    """Whether a pile of the size counted has room for all else that the side counted."""
    if counts.cards is None:
        return True
    outside_a_suit = len(PACK) - len(VALUES)
    has_every_suit = counts.primiera is not None and voids_lose(rules)
    named = counts.best.known.bit_count() + counts.best.gaps if counts.best else 0
    fewest = [named, 2 * (counts.scope or 0), counts.settebello or 0, counts.coins or 0]
    if has_every_suit:
        fewest += [len(SUITS), (counts.coins or 0) + len(SUITS) - 1]
    most = outside_a_suit if counts.lacks_suit else len(PACK)
    if counts.coins is not None:
        most = min(most, counts.coins + outside_a_suit)
    return max(fewest) <= counts.cards <= most
