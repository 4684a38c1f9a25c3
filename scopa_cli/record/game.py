"""A game under way. Its state is whatever its transcript says, so resuming is just going on."""

from dataclasses import dataclass
from functools import cached_property

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.game import audit
from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.audit.plays.order import find_order, rightful_leader
from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.cards import WHOLE_PACK, CardSet
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Finding, Place
from scopa_cli.record.mends import has_known_tables
from scopa_cli.settle.kept_deal import KeptDeal
from scopa_cli.transcript.model import Deal, Play, ReadGame, Transcript, nowhere
from scopa_cli.transcript.notation.cards import Move

# It marks a last deal whose points are half told. Browsers hold it, so it must not change.
BEGUN = (("x-scopa-web", "unfinished"),)
# Several deals that are left open can be filled in so many ways that listing them would keep the
# table waiting. Beyond these steps the audit goes by bounds, which never name a wrong winner.
_STEPS_WITHOUT_PLAYS = 10_000


def new_game(seating: Seating, rules: Rules, pack: str) -> Transcript:
    return Transcript(seating, rules, (0,) * len(seating.sides), (), pack=pack)


@dataclass(frozen=True)
class Game:
    """`telling` is the deal that is begun, with what a transcript does not keep of it: which
    questions were passed over, and which points are being counted."""

    transcript: Transcript
    telling: KeptDeal | None = None

    @property
    def is_begun(self) -> bool:
        deals = self.transcript.deals
        return bool(deals) and deals[-1].extras == BEGUN

    @property
    def finished(self) -> Transcript:
        """A deal whose points are half told is no part of a ruling or a file."""
        game = self.transcript
        return game._replace(deals=game.deals[:-1]) if self.is_begun else game

    @cached_property
    def report(self) -> Report:
        budget = Budget() if self.transcript.has_plays else Budget(_STEPS_WITHOUT_PLAYS)
        # Its places in a file would be wrong after the first edit.
        return audit(ReadGame.built(self.finished._replace(place_of=nowhere)), budget)

    @property
    def next_deal(self) -> int:
        """The index of the deal that is begun, or else of the one to come."""
        return len(self.transcript.deals) - self.is_begun

    def kept(self, index: int) -> KeptDeal:
        """The points of a deal that has no plays."""
        if index < self.next_deal:
            return KeptDeal.of(self.transcript, self.transcript.deals[index]).as_finished()
        deal = self.transcript.deals[index] if self.is_begun else Deal()
        return self.telling or KeptDeal.of(self.transcript, deal)

    def deals_in_doubt_since(self, before: "Game") -> list[int]:
        """The kept ones that new rules may have left open. Auditing each alone would be a wait."""
        is_new_napoleone = (
            self.transcript.rules.all_coins_win > before.transcript.rules.all_coins_win
        )
        pairs = zip(before.report.deals, self.report.deals, strict=True)
        return [
            now.number - 1
            for was, now in pairs
            if not self.has_cards(now.number - 1)
            if is_new_napoleone
            or now.scored.impossible
            or now.scored.disputed
            or now.scored.open_categories != was.scored.open_categories
        ]

    def has_cards(self, index: int) -> bool:
        """Whether the deal's table or plays are written, as against its points."""
        deals = self.transcript.deals[index : index + 1] if index >= 0 else ()
        return any(deal.table is not None or deal.plays or deal.redeal for deal in deals)

    def mendable(self, index: int) -> Deal | None:
        """The deal as it is written, if its plays can be followed from its start."""
        deal = self.transcript.deals[index] if 0 <= index < self.next_deal else Deal()
        return deal if has_known_tables(deal) and not (deal.mid_deal or deal.redeal) else None

    def table_before(self, deal: int, play: int) -> CardSet:
        played = self.report.deals[deal].replay
        return played.table_before(play) if played else 0

    def leader_of(self, index: int) -> int:
        deal = self.report.deals[index]
        return rightful_leader(self.finished, deal.record, deal.context.due)

    @property
    def next_dealer(self) -> int:
        seating, deals = self.transcript.seating, self.report.deals
        if not deals:
            return seating.first_dealer
        if deals[-1].record.dealer is None and not self.has_cards(len(deals) - 1):
            # The deal has gone round, though a kept score does not say so.
            known = [deal for deal in deals if deal.record.dealer is not None]
            last, dealer = (
                (known[-1].number, known[-1].dealer) if known else (1, seating.first_dealer)
            )
            return seating.after(dealer, len(deals) + 1 - last)
        return seating.next_dealer(deals[-1].dealer, thrown_in=deals[-1].record.redeal)

    @property
    def was_just_thrown_in(self) -> bool:
        deals = self.transcript.deals[-1:]
        return any(deal.redeal and deal.table is not None and not deal.plays for deal in deals)

    @property
    def open_deal(self) -> DealReport | None:
        """The last deal, if its cards are still being played."""
        if self.is_begun or not self.has_cards(self.next_deal - 1):
            return None
        deal = self.report.deals[-1]
        made = deal.play_number(len(deal.record.plays)) - 1
        is_over = made >= self.transcript.rules.plays_per_deal
        return None if is_over or deal.record.redeal or deal.record.is_counted else deal

    @property
    def is_over(self) -> bool:
        return self.report.standing.is_over and not self.open_deal

    @property
    def is_resumable(self) -> bool:
        """Plays can follow only from a table that is known, and a known point in the deal."""
        return self.open_deal is None or self.mendable(self.next_deal - 1) is not None

    @property
    def table(self) -> CardSet:
        deal = self.open_deal
        return self.table_before(deal.number - 1, len(deal.record.plays)) if deal else 0

    @property
    def seen(self) -> CardSet:
        deal = self.open_deal
        return WHOLE_PACK & ~unplaced_cards(deal.record) if deal else 0

    @property
    def play_number(self) -> int:
        deal = self.open_deal
        return deal.play_number(len(deal.record.plays)) if deal else 1

    @property
    def seat_due(self) -> int:
        game, deal = self.finished, self.open_deal
        if deal is None:
            return game.seating.after(self.next_dealer)
        ahead = deal.record._replace(plays=(*deal.record.plays, Play(None, Move(None))))
        return find_order(game, ahead, deal.context.due).turns(game, ahead)[1][-1]

    def judge(self, seat: int, move: Move) -> tuple[list[Finding], bool]:
        """The faults that this would have as the next play, and whether it is a scopa."""
        game = self.transcript
        if move.card is None:
            return [], False
        last = self.play_number == game.rules.plays_per_deal
        faults, scopa = judge_play(self.table, move, game.rules, seen=self.seen, last_play=last)
        if seat != self.seat_due:
            faults.append(Finding("out-of-turn", Place(), {"due": self.seat_due}))
        return [fault._replace(player=game.seating.players[seat]) for fault in faults], scopa
