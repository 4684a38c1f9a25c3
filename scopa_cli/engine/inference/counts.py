"""What one side counted in its pile."""

from typing import NamedTuple

from scopa_cli.engine.cards import Cards, CardSet
from scopa_cli.engine.categories import Category, primiera_of
from scopa_cli.engine.primiera import best_cards, primiera_total, voids_lose
from scopa_cli.engine.rules import Rules

# The categories of which a side counts its own share.
SHARES_COUNTED = ("cards", "coins", "settebello")


class Counts(NamedTuple):
    """What one side counted in its pile. None is a figure that was not counted.

    The primiera is given in one of three ways: as a total, as the `best` cards, or by saying that
    the side `lacks_suit`. Scope that are not given are usually none, unless `scope_unknown`.
    """

    cards: int | None = None
    coins: int | None = None
    settebello: bool | None = None
    scope: int | None = None
    primiera: int | None = None
    best: Cards | None = None
    lacks_suit: bool = False
    scope_unknown: bool = False

    @classmethod
    def by_primiera(cls, best: CardSet, rules: Rules) -> "Counts":
        """What best cards say without their suits: the total, or that a missing suit loses."""
        return cls(
            primiera=primiera_total(best, rules),
            lacks_suit=None in best_cards(best) and voids_lose(rules),
        )

    @property
    def all_best(self) -> CardSet | None:
        """The best cards, if they are given and none of them is a `??`."""
        return self.best.known if self.best and not self.best.gaps else None

    def primiera_total(self, rules: Rules) -> int | None:
        if self.all_best is not None:
            return primiera_total(self.all_best, rules)
        return self.primiera if primiera_of(rules).has_totals else None

    def measure(self, category: Category, rules: Rules) -> int | None:
        """What the side has in a category, if it counted that."""
        if category.has_totals:
            return self.primiera_total(rules)
        return getattr(self, category.name) if category.name in SHARES_COUNTED else None

    def cannot_compete(self, rules: Rules) -> bool:
        lacks_suit = self.lacks_suit if self.all_best is None else None in best_cards(self.all_best)
        return lacks_suit and voids_lose(rules)
