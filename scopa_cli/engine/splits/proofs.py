"""The few facts that already decide a point, or that cannot all be true."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from scopa_cli.engine.bounds import Bounds, spanning
from scopa_cli.engine.cards import DENARI, OF_SUIT, SUITS, cards_in, value_of
from scopa_cli.engine.primiera import BEST_FIRST, primiera_value, voids_lose
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.splits.facts import Best, Fact, Holds, LacksSuit, Tally, Went
from scopa_cli.engine.splits.splits import Splits

# A reason goes from the earlier of these to the later.
_TALLIES_IN_ORDER = ("settebello", "scope", "coins", "cards", "primiera")


class Clash(NamedTuple):
    """No split fits both the facts of `given` and the one that they `rule_out`."""

    given: Splits
    rule_out: Fact


@lru_cache(maxsize=32)
def proof_of(category: str, splits: Splits) -> Splits:
    """The splits by so few of the facts that none can be spared, and the category is still decided.

    The category's own figures are preferred to any others.
    """

    def decide(facts: Sequence[Fact]) -> bool:
        return len(splits.by_only(facts).outcomes_of(category)) == 1

    own_first = sorted(splits.facts, key=lambda f: (not _is_figure_of(category, f), _order(f)))
    return splits.by_only(sorted(_fewest(own_first, decide), key=_order))


def clash_in(splits: Splits) -> Clash:
    """Why there is no split, by so few of the facts that none can be spared."""
    facts = sorted(splits.all_facts, key=_order)
    *given, last = _fewest(facts, lambda some: not splits.by_only(some).is_possible)
    return Clash(splits.by_only(given), last)


def is_plainly_counted(category: str, splits: Splits) -> bool:
    """Whether the category's own figures decide it, so that it needs no proof."""
    own = (fact for fact in splits.facts if _is_figure_of(category, fact))
    return len(splits.by_only(own).outcomes_of(category)) == 1


def _is_figure_of(category: str, fact: Fact) -> bool:
    return isinstance(fact, Tally) and fact.category == category


@lru_cache(maxsize=128)
def sevens_behind(total: int, rules: Rules) -> Bounds | None:
    """How many sevens a primiera of this total has; None if no cards make it."""
    cards = cards_in(OF_SUIT[DENARI])
    sizes = [len(SUITS)] if voids_lose(rules) else range(len(SUITS) + 1)
    sevens = [
        [*map(value_of, best)].count(BEST_FIRST[0])
        for size in sizes
        for best in combinations_with_replacement(cards, size)
        if sum(primiera_value(card, rules) for card in best) == total
    ]
    return spanning(sevens) if sevens else None


def _order(fact: Fact) -> tuple[int, int]:
    kind = (Holds, Best, LacksSuit, Tally, Went).index(type(fact))
    return kind, _TALLIES_IN_ORDER.index(fact.category) if isinstance(fact, Tally) else 0


def _fewest(facts: list[Fact], suffice: Callable[[Sequence[Fact]], bool]) -> list[Fact]:
    """Some of the facts that suffice, of which none can be spared. The earlier ones are preferred.

    It halves them, so that most are dropped in bulk.
    """

    def needed(beside: list[Fact], some: list[Fact]) -> list[Fact]:
        if suffice(beside):
            return []
        if len(some) <= 1:
            return some
        earlier, later = some[: len(some) // 2], some[len(some) // 2 :]
        later = needed([*beside, *earlier], later)
        return [*needed([*beside, *later], earlier), *later]

    return needed([], facts)
