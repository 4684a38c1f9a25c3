"""One deal of a match whose score is being kept: who had each point, and the scope."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from scopa_cli.engine.cards import Cards
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, winner_of
from scopa_cli.settle.case import Matter
from scopa_cli.settle.told_deal import ToldDeal, who_had
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.arguments import Spelling

# The ways to find out a point on the spot.
Means: TypeAlias = Literal["counts", "piles"]


@dataclass(frozen=True, kw_only=True)
class KeptDeal(ToldDeal):
    """`counting` has the points that are being counted, and not just given to a side."""

    counting: frozenset[str] = frozenset()
    from_pile: bool = False

    @classmethod
    def of(cls, game: Transcript, deal: Deal) -> Self:
        """What a deal says of its points. A total that was called is no evidence of them."""
        claims = {name: points for name, points in (deal.score or {}).items() if name != "total"}
        return cls(
            rules=game.rules,
            seating=game.seating,
            spelling=Spelling(game.pack),
            deal=Deal(piles=deal.piles, counts=deal.counts, score=claims or None),
        )

    @property
    def as_written(self) -> Deal:
        """A plain score where nothing was counted, so that no audit looks for more counts."""
        is_counted = self.deal.piles or any(map(_has_count, self.counts))
        points = self._points_known
        is_whole = len(points) > len(categories_of(self.rules))
        return Deal(score=points) if is_whole and not is_counted else self.evidence

    def as_finished(self) -> Self:
        """With nothing left to ask, as for a deal that is already on the sheet."""
        return replace(self, asked=frozenset(self._matters()))

    def reopened(self, category: str) -> Self:
        """With one point to be told again.

        Where other evidence would still decide it, that gives way, and its points stand as claims.
        """
        told = self.without(category)
        if category == "scope" or told.is_open(category):
            return told
        told = replace(told, deal=Deal(score=self._points_known)).without(category)
        # The other points may decide it too, as a napola of 7 does the settebello.
        return told if told.is_open(category) else self.afresh()

    def to_be_counted(self, matter: Matter, means: Means) -> Self:
        if means == "counts":
            return replace(self, counting=self.counting | {matter.category})
        asked = (m for m in self.asked if m != matter and m.topic != "pile")
        return replace(self, from_pile=True, asked=frozenset(asked))

    def with_pile(self, side: int, cards: Cards) -> Self:
        """A pile is better evidence than anything said before it."""
        piles = super().with_pile(side, cards).deal.piles
        asked = frozenset(matter for matter in self.asked if matter.topic == "pile")
        return replace(self.afresh(), deal=Deal(piles=piles), asked=asked)

    def at(self, game: Transcript) -> Self:
        """With the names and the rules that the game now has."""
        told = replace(self, seating=game.seating)
        return told if game.rules == self.rules else told.under(game.rules)

    def under(self, rules: Rules) -> Self:
        told = super().under(rules)
        return replace(told, counting=told.counting & {matter.category for matter in told.asked})

    @property
    def _points_known(self) -> dict[str, Figures]:
        names = (*categories_of(self.rules), "scope")
        return {name: self.points_of(name) for name in names if not self.is_open(name)}

    def _matters(self) -> Iterator[Matter]:
        if self.from_pile:
            yield from self._piles_wanted()
        for name, category in categories_of(self.rules).items():
            if self.is_open(name):
                yield who_had(category)
                if name in self.counting:
                    yield from self._counts_wanted(category)
            elif name == "coins" and self.rules.all_coins_win and not self.audited.piles:
                # Having most denari does not say whether it was all ten.
                winner = winner_of(self.points_of(name))
                yield from (m for m in self._counts_wanted(category) if m.side == winner)
        if self.is_open("scope"):
            yield Matter("scope")


def _has_count(counts: Counts) -> bool:
    """Whether a side counted anything. Who had the settebello and the scope are only told."""
    return counts._replace(settebello=None, scope=None, scope_unknown=False) != Counts()
