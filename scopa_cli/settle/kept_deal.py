"""One deal of a match whose score is being kept: who had each point, and the scope."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, winner_of
from scopa_cli.settle.case import Matter
from scopa_cli.settle.replies import with_reply
from scopa_cli.settle.told_deal import ToldDeal, who_had
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import key_in, plain_reply

# The ways to find out a point on the spot.
Means: TypeAlias = Literal["counts", "piles"]


@dataclass(frozen=True, kw_only=True)
class KeptDeal(ToldDeal):
    """`counting` has the points that are being counted, and not just given to a side."""

    number: int
    counting: frozenset[str] = frozenset()
    from_pile: bool = False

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

    def means_for(self, matter: Matter) -> dict[int, Means]:
        """The ways to count this point, by their keys, which follow those of the sides."""
        if matter.topic != "holder":
            return {}
        category = categories_of(self.rules)[matter.category]
        ways: list[Means] = ["counts", "piles"] if category.is_countable else ["piles"]
        return dict(enumerate(ways, len(self.sides) + 1))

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

    def answered(self, matter: Matter, text: str) -> Self:
        return self._having_asked(matter)._taking(matter, text)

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
        yield Matter("scope")

    def _taking(self, matter: Matter, text: str) -> Self:
        way = None if self.is_plain_answer(matter, text) else self._means_in(matter, text)
        if way == "counts":
            return replace(self, counting=self.counting | {matter.category})
        if way == "piles":
            asked = (m for m in self.asked if m != matter and m.topic != "pile")
            return replace(self, from_pile=True, asked=frozenset(asked))
        if not text and matter.topic in ("scope", "points"):
            text = "0"
        told = with_reply(self, matter, text)
        if told.deal.piles != self.deal.piles:
            # A pile is better evidence than anything said before it.
            asked = (m for m in self.asked if m.topic == "pile")
            told = replace(told.afresh(), deal=Deal(piles=told.deal.piles), asked=frozenset(asked))
        elif matter.topic == "holder" and told.deal.counts != self.deal.counts:
            told = replace(told, counting=told.counting | {matter.category})
        return told.checked()

    def _means_in(self, matter: Matter, text: str) -> Means | None:
        ways = self.means_for(matter)
        if ways and plain_reply(text) in words_of("count it", "counts"):
            return next(iter(ways.values()))
        if ways and plain_reply(text) in words_of("a pile", "piles"):
            return "piles"
        return ways.get(key_in(text) or 0)


def _has_count(counts: Counts) -> bool:
    """Whether a side counted anything. Who had the settebello and the scope are only told."""
    return counts._replace(settebello=None, scope=None, scope_unknown=False) != Counts()
