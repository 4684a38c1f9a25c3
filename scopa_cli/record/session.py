"""A game being recorded. Its state is whatever the file says, so resuming is just going on."""

import re
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.audit.plays.faults import MOST_LISTED, judge_play
from scopa_cli.audit.plays.order import find_order, rightful_leader
from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.captures import legal_takes
from scopa_cli.engine.cards import WHOLE_PACK, Card, CardSet, holds
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import add_up
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Finding, Place, Unreadable, refusal
from scopa_cli.record.fair_copy import FairCopy
from scopa_cli.record.mends import Mended, has_known_tables, spliced
from scopa_cli.record.splice import LAST, CannotSplice, Draft
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.arguments import read_play, read_sets
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.replies import NONE, STAYS
from scopa_cli.transcript.notation.spelling import any_of, fold_name
from scopa_cli.transcript.tree.claims import read_adjust, read_score
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import text_node
from scopa_cli.transcript.yaml_format.writer import as_yaml

Copy: TypeAlias = Draft | FairCopy


class TypedPlay(NamedTuple):
    """What a typed play can mean: one move, or a choice of captures."""

    seat: int
    moves: list[Move]


def new_game(seating: Seating, rules: Rules, pack: str) -> bytes:
    return as_yaml(Transcript(seating, rules, (0,) * len(seating.sides), (), pack=pack)).encode()


class Session:
    """Listing, mending and calling the score are of the deal in view.

    That is the last deal, unless `view` has gone back to an earlier one since the last entry.
    """

    def __init__(self, draft: Copy) -> None:
        self.viewed_index = LAST
        self.draft = draft
        # Only the bytes are kept. Hundreds of audits would make each garbage collection a wait.
        self.history: list[bytes] = []
        self.undone: list[bytes] = []

    @property
    def report(self) -> Report:
        return self.draft.report

    @property
    def open_deal(self) -> DealReport | None:
        """The last deal, if it is still being played."""
        if not self.report.deals:
            return None
        deal = self.report.deals[-1]
        record = deal.record
        made = deal.play_number(len(record.plays)) - 1
        if record.redeal or record.is_counted or made >= self.report.game.rules.plays_per_deal:
            return None
        return deal

    @property
    def stage(self) -> Literal["table", "play", "over"]:
        if self.open_deal:
            return "play"
        if self.report.standing.is_over:
            return "over"
        return "table" if self.report.game.rules.table_size else "play"

    @property
    def next_dealer(self) -> int:
        seating, deals = self.report.game.seating, self.report.deals
        if not deals:
            return seating.first_dealer
        return seating.next_dealer(deals[-1].dealer, thrown_in=deals[-1].record.redeal)

    @property
    def table(self) -> CardSet:
        deal = self.open_deal
        return deal.replay.table_before(len(deal.record.plays)) if deal and deal.replay else 0

    def view(self, number: int) -> None:
        self.viewed_index = LAST if number == len(self.report.deals) else number - 1

    @property
    def views_earlier_deal(self) -> bool:
        return self.viewed_index != LAST

    @property
    def deal_in_view(self) -> DealReport | None:
        return self.report.deals[self.viewed_index] if self.report.deals else None

    def table_before(self, index: int) -> CardSet:
        """The table that this play of the deal in view found."""
        played = self.report.deals[self.viewed_index].replay
        return played.table_before(index) if played else 0

    @property
    def mendable(self) -> Deal | None:
        """The deal in view as it is written, if its plays can be followed from its start."""
        deal = self.report.game.deals[self.viewed_index] if self.report.deals else None
        return (
            deal if deal and has_known_tables(deal) and not (deal.mid_deal or deal.redeal) else None
        )

    @property
    def play_number(self) -> int:
        deal = self.open_deal
        return deal.play_number(len(deal.record.plays)) if deal else 1

    @property
    def seat_due(self) -> int:
        game, deal = self.report.game, self.open_deal
        if deal is None:
            return game.seating.after(self.next_dealer)
        ahead = deal.record._replace(plays=(*deal.record.plays, Play(None, Move(None))))
        return find_order(game, ahead, deal.context.due).turns(game, ahead)[1][-1]

    @property
    def is_resumable(self) -> bool:
        """Plays can follow only from a table that is known, and a known point in the deal."""
        deal = self.open_deal
        return deal is None or (has_known_tables(deal.record) and not deal.record.mid_deal)

    def check_spliceable(self) -> None:
        """Raise CannotSplice now, before anyone has typed anything."""
        if self.report.source.form != "yaml":
            raise CannotSplice
        if self.open_deal:
            self.draft.with_play(0, Move(Card(0)))
        elif self.stage != "over":
            self.draft.with_deal(0, 1)

    def start_deal(self, text: str, pack: str) -> None:
        table = self.read_opening(text, pack)
        redeal = self.report.game.rules.calls_for_redeal(table)
        self.advance(self.draft.with_deal(self.next_dealer, table, redeal=redeal))

    def read_opening(self, text: str, pack: str) -> CardSet:
        rules = self.report.game.rules
        [table] = read_sets([text], pack, rules)
        if table.bit_count() != rules.table_size:
            raise refusal("wrong-deal-size", count=table.bit_count(), right=rules.table_size)
        return table

    @property
    def was_just_thrown_in(self) -> bool:
        deal = self.report.deals[-1].record if self.report.deals else None
        return deal is not None and deal.redeal and deal.table is not None and not deal.plays

    def keep_thrown_in(self) -> None:
        """Play on from the table that was just thrown in."""
        self.advance(self.draft.played_on())

    def read_entry(self, text: str, pack: str) -> TypedPlay:
        name, colon, text = text.rpartition(":")
        moves = self.read_moves(text, pack, self.table, self.seen)
        return TypedPlay(self._seat_of(name) if colon else self.seat_due, moves)

    def read_moves(self, text: str, pack: str, table: CardSet, seen: CardSet = 0) -> list[Move]:
        """The moves that a typed play can mean.

        A card alone takes what it must. With `stays` after it, it takes nothing.
        """
        rules = self.report.game.rules
        played = re.sub(rf"(?i)\s(?:{any_of(STAYS + NONE)})$", "", text.strip())
        card, takes, marked = read_play(played, pack, rules)
        is_stated = takes or played != text.strip() or holds(seen, card)
        options = [takes] if is_stated else islice(legal_takes(table, card, rules), MOST_LISTED)
        return [Move(card, some, marked) for some in options]

    def judge(self, seat: int, move: Move) -> tuple[list[Finding], bool]:
        """The play's faults, and whether it is a scopa."""
        game = self.report.game
        last = self.play_number == game.rules.plays_per_deal
        if move.card is None:
            return [], False
        faults, scopa = judge_play(self.table, move, game.rules, seen=self.seen, last_play=last)
        if seat != self.seat_due:
            faults.append(Finding("out-of-turn", Place(), {"due": self.seat_due}))
        return [fault._replace(player=game.seating.players[seat]) for fault in faults], scopa

    def play(self, seat: int, move: Move) -> None:
        move = move._replace(marked=move.marked or self.judge(seat, move)[1])
        draft = self.draft if self.open_deal else self.draft.with_deal(self.next_dealer, 0)
        self.advance(draft.with_play(seat, move))

    def splice(self, deal: Deal, index: int, move: Move | None) -> Mended:
        game = self.report.game
        leader = rightful_leader(game, deal, self.report.deals[self.viewed_index].context.due)
        return spliced(game, deal, index, move, leader)

    def mend(self, mended: Mended) -> None:
        self.advance(self.draft.with_mend(mended, self.viewed_index), self.viewed_index)

    def claim(self, key: str, text: str) -> None:
        """Add to the `score` or `adjust` of the deal in view."""
        game, index = self.report.game, self.viewed_index
        reader, deal = NameReader.seated(game.seating, game.rules), game.deals[index]
        if key == "score":
            deal = deal._replace(
                score={**(deal.score or {}), **(read_score(reader, text_node(text)) or {})}
            )
        elif more := read_adjust(reader, text_node(text)):
            adjust = add_up(more, deal.adjust or [0] * len(more))
            deal = deal._replace(adjust=adjust if any(adjust) else None)
        if reader.findings:
            raise Unreadable(*reader.findings)
        if deal != game.deals[index]:
            self.advance(self.draft.with_claims(deal, index), index)

    def undo(self) -> bool:
        """Take back the last entry, even one from before the file was reopened."""
        earlier = self._draft_of(self.history.pop()) if self.history else self._before_reopening()
        if earlier:
            self.undone.append(self.draft.data)
            self._return_to(earlier)
        return bool(earlier)

    def redo(self) -> bool:
        if not self.undone:
            return False
        self.history.append(self.draft.data)
        self._return_to(self._draft_of(self.undone.pop()))
        return True

    def _draft_of(self, data: bytes) -> Copy:
        return self.draft.of(data, self.report.source.file)

    def _return_to(self, draft: Copy) -> None:
        """An earlier deal stays in view only while the changes are to it."""
        if draft.report.game.deals[-1:] != self.report.game.deals[-1:]:
            self.viewed_index = LAST
        self.draft = draft

    def _before_reopening(self) -> Copy | None:
        deals = self.report.game.deals
        if not deals or deals[-1].is_counted:
            return None
        try:
            earlier = Session(self.draft.without_last())
        except CannotSplice:
            return None
        return earlier.draft if earlier.is_resumable else None

    @property
    def seen(self) -> CardSet:
        deal = self.open_deal
        return WHOLE_PACK & ~unplaced_cards(deal.record) if deal else 0

    def _seat_of(self, name: str) -> int:
        players = self.report.game.seating.players
        for seat, player in enumerate(players):
            if fold_name(player) == fold_name(name):
                return seat
        raise refusal("unknown-player", word=name, choices=players)

    def advance(self, draft: Copy, viewed_index: int = LAST) -> None:
        self.history.append(self.draft.data)
        self.draft, self.undone, self.viewed_index = draft, [], viewed_index
