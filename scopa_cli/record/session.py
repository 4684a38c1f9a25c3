"""A game being recorded. Its state is whatever the file says, so resuming is just going on."""

from itertools import islice
from typing import Literal, NamedTuple

from scopa_cli.audit.plays.faults import MOST_LISTED, judge_play
from scopa_cli.audit.plays.order import find_order
from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.captures import legal_takes
from scopa_cli.engine.cards import WHOLE_PACK, Card, CardSet, holds
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Finding, Place, refusal
from scopa_cli.record.splice import CannotSplice, Draft
from scopa_cli.transcript.model import Play, Transcript
from scopa_cli.transcript.notation.arguments import read_play, read_sets
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.replies import NOTHING
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.yaml_format.writer import as_yaml


class Entry(NamedTuple):
    """What a typed play can mean: one move, or a choice of captures."""

    seat: int
    moves: list[Move]


def new_game(seating: Seating, rules: Rules, pack: str) -> bytes:
    return as_yaml(Transcript(seating, rules, (0,) * len(seating.sides), (), pack=pack)).encode()


class Session:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.history: list[Draft] = []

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
        if self.report.standing.winner is not None:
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
        if deal is None or deal.replay is None or deal.record.table is None:
            return 0
        return deal.replay.tables[-1] if deal.replay.tables else deal.record.table.known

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
        return deal is None or not (
            deal.replay is None or deal.record.has_gaps or deal.record.mid_deal
        )

    def check_spliceable(self) -> None:
        """Raise CannotSplice now, before anyone has typed anything."""
        if self.report.source.form != "yaml":
            raise CannotSplice
        if self.open_deal:
            self.draft.with_play(0, Move(Card(0)))
        elif self.stage != "over":
            self.draft.with_deal(0, 1)

    def start_deal(self, text: str, pack: str) -> None:
        [table], rules = read_sets([text], pack), self.report.game.rules
        if table.bit_count() != rules.table_size:
            raise refusal("wrong-deal-size", count=table.bit_count(), right=rules.table_size)
        redeal = rules.calls_for_redeal(table)
        self._advance(self.draft.with_deal(self.next_dealer, table, redeal=redeal))

    def keep_thrown_in(self) -> bool:
        """Play on from the table that was just thrown in, if one was."""
        deal = self.report.deals[-1].record if self.report.deals else None
        if deal is None or not deal.redeal or deal.table is None or deal.plays:
            return False
        self._advance(self.draft.played_on())
        return True

    def read_entry(self, text: str, pack: str) -> Entry:
        """A card alone takes what it must. With `stays` after it, it takes nothing."""
        name, colon, text = text.rpartition(":")
        first, _, last = text.strip().rpartition(" ")
        stays = bool(first) and last.lower() in NOTHING
        card, takes, marked = read_play(first if stays else text, pack)
        options = legal_takes(self.table, card, self.report.game.rules)
        if takes or stays or holds(self._seen, card):
            options = iter([takes])
        moves = [Move(card, some, marked) for some in islice(options, MOST_LISTED)]
        return Entry(self._seat_of(name) if colon else self.seat_due, moves)

    def judge(self, seat: int, move: Move) -> tuple[list[Finding], bool]:
        """The play's faults, and whether it is a scopa."""
        game = self.report.game
        last = self.play_number == game.rules.plays_per_deal
        faults, scopa = judge_play(self.table, move, game.rules, seen=self._seen, last_play=last)
        if seat != self.seat_due:
            faults.append(Finding("out-of-turn", Place(), {"due": self.seat_due}))
        return [fault._replace(player=game.seating.players[seat]) for fault in faults], scopa

    def play(self, seat: int, move: Move) -> None:
        move = move._replace(marked=move.marked or self.judge(seat, move)[1])
        draft = self.draft if self.open_deal else self.draft.with_deal(self.next_dealer, 0)
        self._advance(draft.with_play(seat, move))

    def undo(self) -> bool:
        """Take back the last entry, even one from before the file was reopened."""
        if self.history:
            self.draft = self.history.pop()
            return True
        deals = self.report.game.deals
        if not deals or deals[-1].is_counted:
            return False
        try:
            earlier = Session(self.draft.without_last())
        except CannotSplice:
            return False
        if earlier.is_resumable:
            self.draft = earlier.draft
        return earlier.is_resumable

    @property
    def _seen(self) -> CardSet:
        deal = self.open_deal
        return WHOLE_PACK & ~unplaced_cards(deal.record) if deal else 0

    def _seat_of(self, name: str) -> int:
        players = self.report.game.seating.players
        for seat, player in enumerate(players):
            if fold_name(player) == fold_name(name):
                return seat
        raise refusal("unknown-player", word=name, choices=players)

    def _advance(self, draft: Draft) -> None:
        self.history.append(self.draft)
        self.draft = draft
