"""An argument about the primiera alone: each side's best cards."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from scopa_cli.analysis.other_tables import OtherPrimiera, other_primiera
from scopa_cli.analysis.questions import check_names_differ
from scopa_cli.engine.cards import WHOLE_PACK, Cards, CardSet, cards_in, set_of, union_of, value_of
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.primiera import only_the_best
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import PLAYER_COUNTS
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.settle.case import Case, Matter
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.notation.bare_values import in_made_up_suits
from scopa_cli.transcript.notation.primiera_sides import read_primiera

_FEWEST_SIDES = PLAYER_COUNTS[0]


@dataclass(frozen=True, kw_only=True)
class Primiera(Case):
    """`told` has each side's cards as typed, or None where they are not known."""

    pack: str | None = None
    told: tuple[str | None, ...] = ()
    names: tuple[str | None, ...] = ()

    @property
    def texts(self) -> list[str]:
        """Each side's cards as typed, with none for a side that is not known."""
        return [text or "" for text in self.told]

    @cached_property
    def piles(self) -> list[CardSet]:
        return self._read(self.rules)

    @property
    def is_whole(self) -> bool:
        """Whether every side is known, so that the point can be given."""
        return len(self.told) >= _FEWEST_SIDES and None not in self.told

    @property
    def under_another_rule(self) -> OtherPrimiera | None:
        return other_primiera(self._read, self.rules)

    @property
    def unlisted(self) -> CardSet:
        """The cards that no side has named."""
        if self.spelling.has_suits:
            return WHOLE_PACK & ~union_of(self.piles)
        values = [value_of(card) for pile in self.piles for card in cards_in(pile)]
        return WHOLE_PACK & ~set_of(in_made_up_suits(values))

    @property
    def most_sides(self) -> int:
        return max(filter(self.rules.deals_evenly, PLAYER_COUNTS))

    def deal_among(self, sides: int) -> Deal:
        """What was told, for a transcript. Made-up suits are not kept, but what they gave is."""
        category = primiera_of(self.rules)
        counts = [Counts(scope_unknown=True)] * sides
        for side, pile in enumerate(self.piles):
            if self.told[side] is not None and category.has_totals:
                counts[side] = self._counts_of(pile)
        points = category.award(self.piles).points + (0,) * (sides - len(self.piles))
        by_ranks = self.is_whole and category.contest == "ranks"
        return Deal(counts=tuple(counts), score={"primiera": points} if by_ranks else None)

    def under(self, rules: Rules) -> Case:
        case = replace(self, rules=rules)
        if primiera_of(rules).ranks == primiera_of(self.rules).ranks:
            with suppress(Unreadable):
                return case.checked()
        return replace(case, asked=frozenset(), follow_up=None, told=(), names=())

    def _matters(self) -> Iterator[Matter]:
        if primiera_of(self.rules).contest == "unplayed":
            return
        if len(self.told) < _FEWEST_SIDES:
            yield Matter("best", side=len(self.told))
        elif self.is_whole and len(self.told) < self.most_sides:
            yield Matter("further", side=len(self.told))

    def _read(self, rules: Rules) -> list[CardSet]:
        return read_primiera(self.texts, self.pack, rules)[0]

    def checked(self) -> "Primiera":
        if len(self.told) > self.most_sides:
            raise refusal(
                "bad-structure:too-many-sides", count=len(self.told), limit=self.most_sides
            )
        check_names_differ(name for name in self.names if name)
        _, spelling = read_primiera(self.texts, self.pack, self.rules)
        return replace(self, spelling=spelling)

    def _counts_of(self, pile: CardSet) -> Counts:
        if not self.spelling.has_suits or not pile:
            return Counts.by_primiera(pile, self.rules)._replace(scope_unknown=True)
        best = only_the_best(pile)
        return Counts(best=Cards.of(best), scope_unknown=True)
