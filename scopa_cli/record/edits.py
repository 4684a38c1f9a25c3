"""Every change to a game, as a value with one function from a transcript to the next.

None changes more than it was asked to. What it makes illegal, the audit then shows. A `deal` or a
`play` here is an index.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from scopa_cli.engine.cards import Cards, CardSet
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points
from scopa_cli.engine.seating import Seating
from scopa_cli.record import mends
from scopa_cli.record.game import BEGUN, Game
from scopa_cli.settle.kept_deal import KeptDeal
from scopa_cli.transcript.courts import under_rules
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.cards import Move


class Edit(Protocol):
    def applied_to(self, game: Transcript) -> Transcript: ...


def edited(game: Game, edit: Edit) -> Game:
    """What is being told of the next deal outlasts an edit of anything else."""
    transcript = edit.applied_to(game.transcript)
    if isinstance(edit, PointsTold) and edit.deal == game.next_deal:
        return Game(transcript, None if edit.is_finished else edit.told)
    telling, after = game.telling, Game(transcript)
    if telling is None or after.is_begun != game.is_begun or after.open_deal:
        return after
    return Game(transcript, telling.at(transcript))


def last_entry_undone(game: Game) -> Game | None:
    """Without its last play or table, for an undo that reaches back before the game was opened."""
    deal, deals = game.next_deal - 1, game.transcript.deals
    if game.is_begun or not game.has_cards(deal) or deals[deal].is_counted:
        return None
    shorter = deals[deal]._replace(plays=deals[deal].plays[:-1])
    earlier = Game(_with_deal(game.transcript, deal, shorter if deals[deal].plays else None))
    return earlier if earlier.is_resumable else None


def _with_deal(game: Transcript, index: int, deal: Deal | None) -> Transcript:
    """In place of the one at the index, or after the last. None takes it out."""
    if deal and deal.table is not None:
        has_gaps = bool(deal.table.gaps) or any(play.move.has_gap for play in deal.plays)
        deal = deal._replace(has_gaps=has_gaps)
    new = () if deal is None else (deal,)
    return game._replace(deals=(*game.deals[:index], *new, *game.deals[index + 1 :]))


class NewTable(NamedTuple):
    """It takes the place of a table that was thrown in, which its `note` then recalls."""

    deal: int
    dealer: int
    table: CardSet
    note: str | None = None

    def applied_to(self, game: Transcript) -> Transcript:
        redeal = game.rules.calls_for_redeal(self.table)
        deal = Deal(self.dealer, Cards.of(self.table), redeal=redeal, note=self.note)
        return _with_deal(game, self.deal, deal)


class PlayedOn(NamedTuple):
    """From a table that was thrown in."""

    deal: int

    def applied_to(self, game: Transcript) -> Transcript:
        return _with_deal(game, self.deal, game.deals[self.deal]._replace(redeal=False))


class NextPlay(NamedTuple):
    """It has a `dealer` if it is the first of a deal that has no cards on the table."""

    play: Play
    dealer: int | None = None

    def applied_to(self, game: Transcript) -> Transcript:
        if self.dealer is not None:
            game = NewTable(len(game.deals), self.dealer, 0).applied_to(game)
        last = game.deals[-1]
        return _with_deal(game, len(game.deals) - 1, last._replace(plays=(*last.plays, self.play)))


class OtherTable(NamedTuple):
    deal: int
    table: CardSet

    def applied_to(self, game: Transcript) -> Transcript:
        return _with_deal(
            game, self.deal, mends.with_table(game, game.deals[self.deal], self.table)
        )


class OtherMove(NamedTuple):
    deal: int
    play: int
    move: Move

    def applied_to(self, game: Transcript) -> Transcript:
        deal = mends.fixed(game, game.deals[self.deal], self.play, self.move)
        return _with_deal(game, self.deal, deal)


class OtherPlayer(NamedTuple):
    deal: int
    play: int
    seat: int

    def applied_to(self, game: Transcript) -> Transcript:
        plays = list(game.deals[self.deal].plays)
        plays[self.play] = plays[self.play]._replace(seat=self.seat)
        return _with_deal(game, self.deal, game.deals[self.deal]._replace(plays=tuple(plays)))


class PlayInOrOut(NamedTuple):
    """The `move` is put in, or with none the play is taken out. Later ones go in turn again."""

    deal: int
    play: int
    move: Move | None
    leader: int

    def applied_to(self, game: Transcript) -> Transcript:
        deal = mends.spliced(game, game.deals[self.deal], self.play, self.move, self.leader)
        return _with_deal(game, self.deal, deal)


class PointsTold(NamedTuple):
    """All that is now known of a deal's points, its counts and its piles."""

    deal: int
    told: KeptDeal
    is_finished: bool = True

    def applied_to(self, game: Transcript) -> Transcript:
        if self.is_finished:
            old = game.deals[self.deal] if game.deals[self.deal :] else Deal()
            old = old._replace(extras=()) if old.extras == BEGUN else old
            return _with_deal(game, self.deal, _with_evidence(old, self.told.as_written))
        is_untold = self.told.deal == Deal()
        begun = None if is_untold else self.told.evidence._replace(extras=BEGUN)
        return _with_deal(game, self.deal, begun)


def _with_evidence(deal: Deal, evidence: Deal) -> Deal:
    called = {name: points for name, points in (deal.score or {}).items() if name == "total"}
    score = {**(evidence.score or {}), **called} or None
    return deal._replace(piles=evidence.piles, counts=evidence.counts, score=score)


class ScoreCalled(NamedTuple):
    deal: int
    score: Mapping[str, Figures] | None

    def applied_to(self, game: Transcript) -> Transcript:
        return _with_deal(game, self.deal, game.deals[self.deal]._replace(score=self.score))


class TotalsWritten(NamedTuple):
    deal: int
    totals: Figures | None

    def applied_to(self, game: Transcript) -> Transcript:
        return _with_deal(game, self.deal, game.deals[self.deal]._replace(totals=self.totals))


class Adjusted(NamedTuple):
    """The deal's penalties and bonuses, in all."""

    deal: int
    points: Points

    def applied_to(self, game: Transcript) -> Transcript:
        adjust = self.points if any(self.points) else None
        return _with_deal(game, self.deal, game.deals[self.deal]._replace(adjust=adjust))


class DealTakenOut(NamedTuple):
    deal: int

    def applied_to(self, game: Transcript) -> Transcript:
        return _with_deal(game, self.deal, None)


class OtherStart(NamedTuple):
    start: Points

    def applied_to(self, game: Transcript) -> Transcript:
        return game._replace(start=self.start)


class OtherNames(NamedTuple):
    seating: Seating

    def applied_to(self, game: Transcript) -> Transcript:
        return game._replace(seating=self.seating)


class ResultTakenOut(NamedTuple):
    """That which was written, so that only the deals say who won."""

    def applied_to(self, game: Transcript) -> Transcript:
        return game._replace(
            winner=None, totals=None, drawn=False, agreed=False, forfeit=False, status=None
        )


class OtherRules(NamedTuple):
    """A kept point is forgotten if the rules do not play it, or would have made it otherwise."""

    rules: Rules

    def applied_to(self, game: Transcript) -> Transcript:
        new = under_rules(game, self.rules)._replace(rules=self.rules)
        for index, deal in enumerate(game.deals):
            told = KeptDeal.of(game, deal)
            if (refitted := told.refitted(self.rules).deal) != told.deal:
                new = _with_deal(new, index, _with_evidence(new.deals[index], refitted))
        return new
