"""A recording that has no file whose layout and comments must be kept."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.audit.game import audit
from scopa_cli.audit.report import Report
from scopa_cli.engine.cards import Cards, CardSet
from scopa_cli.record.mends import Mended
from scopa_cli.record.splice import LAST
from scopa_cli.transcript.fair_copies import read_back, written_out
from scopa_cli.transcript.model import Deal, Play, ReadGame
from scopa_cli.transcript.notation.cards import Move


class FairCopy(NamedTuple):
    """It has the edits of a `Draft`, but each writes the whole game out afresh."""

    data: bytes
    report: Report

    @classmethod
    def of(cls, data: bytes, file: str = "") -> "FairCopy":
        return cls(data, audit(ReadGame.built(read_back(data))))

    def with_deal(self, dealer: int, table: CardSet, *, redeal: bool = False) -> "FairCopy":
        return self._with_deals([*self._deals, Deal(dealer, Cards.of(table), redeal=redeal)])

    def played_on(self) -> "FairCopy":
        return self._with_deal_at(self._deals[LAST]._replace(redeal=False), LAST)

    def with_play(self, seat: int, move: Move) -> "FairCopy":
        return self._with_plays([*self._deals[LAST].plays, Play(seat, move)])

    def without_last(self) -> "FairCopy":
        plays = self._deals[LAST].plays
        return self._with_plays(plays[:-1]) if plays else self._with_deals(self._deals[:-1])

    def with_mend(self, mended: Mended, index: int) -> "FairCopy":
        return self._with_deal_at(mended.deal, index)

    def with_claims(self, deal: Deal, index: int) -> "FairCopy":
        return self._with_deal_at(deal, index)

    def _with_deal_at(self, deal: Deal, index: int) -> "FairCopy":
        deals = list(self._deals)
        deals[index] = deal._replace(has_gaps=any(play.move.has_gap for play in deal.plays))
        return self._with_deals(deals)

    @property
    def _deals(self) -> tuple[Deal, ...]:
        return self.report.game.deals

    def _with_plays(self, plays: Sequence[Play]) -> "FairCopy":
        return self._with_deal_at(self._deals[LAST]._replace(plays=tuple(plays)), LAST)

    def _with_deals(self, deals: Sequence[Deal]) -> "FairCopy":
        return self.of(written_out(self.report.game._replace(deals=tuple(deals))))
