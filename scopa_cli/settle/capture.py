"""An argument about one capture: the table, the card, and what it took."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from scopa_cli.analysis.other_tables import overturning_rules
from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.engine.cards import Cards
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.findings import Finding, Unreadable
from scopa_cli.settle.case import Case, Matter, NotUnderstood
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.positions import (
    Position,
    check_not_on_table,
    read_position,
    says_empty,
    whole_play,
)
from scopa_cli.transcript.notation.replies import DONT_KNOW, plain_reply
from scopa_cli.transcript.notation.tokens import bare_value


@dataclass(frozen=True, kw_only=True)
class Capture(Case):
    """The cards are kept as typed, since their suits can be made up only once all are known.

    Unless it `asks_taken`, a card that is told alone took nothing.
    """

    pack: str | None = None
    table: str | None = None
    play: str = ""
    asks_taken: bool = True
    start: Points | None = None

    @cached_property
    def position(self) -> Position:
        return self._read(self.rules)

    @cached_property
    def judged(self) -> tuple[list[Finding], bool]:
        """The faults of the play, and whether it sweeps the table. Half a play has neither."""
        table, move, is_whole, _ = self.position
        if move is None or not is_whole:
            return [], False
        return judge_play(table, move, self.rules, last_play=False)

    @property
    def overturning(self) -> tuple[str, ...]:
        return overturning_rules(self._read, self.rules, last_play=False)

    @property
    def is_faulty(self) -> bool:
        return bool(self.judged[0])

    @property
    def transcript(self) -> Transcript:
        table, move, is_whole, _ = self.position
        if self.table is None:
            return self.game(Deal(), start=self.start)
        plays = (Play(None, move),) if move and is_whole else ()
        deal = Deal(table=Cards.of(table), plays=plays, mid_deal=True, first_play=None)
        return self.game(deal, start=self.start)

    def under(self, rules: Rules) -> Case:
        with suppress(Unreadable):
            return replace(self, rules=rules)._checked()
        return replace(self, rules=rules, asked=frozenset(), table=None, play="")

    def is_plain_answer(self, matter: Matter, text: str) -> bool:
        # Here Q is the queen, and does not quit.
        return bare_value(text) is not None

    def _matters(self) -> Iterator[Matter]:
        yield Matter("table")
        if self.table is not None:
            yield Matter("play")
        if self.play and not self.position.is_whole:
            yield Matter("taken")

    def _taking(self, matter: Matter, text: str) -> Case:
        if plain_reply(text) in DONT_KNOW:
            return self
        if matter.topic == "table":
            case = replace(self, table=text, pack=self.spelling.pack)._checked()
            is_told = bool(case.position.table) or says_empty(text)
        elif matter.topic == "play":
            case = replace(self, play=text)._checked()
            is_told = case.position.move is not None
        else:
            case = replace(self, play=whole_play(self.play, text))._checked()
            is_told = case.position.is_whole
        if not is_told:
            # It had only words that are passed over, such as `he played`.
            raise NotUnderstood
        return case

    def _read(self, rules: Rules) -> Position:
        position = read_position(self.table or "", self.play, self.pack, rules)
        return position if self.asks_taken else position._replace(is_whole=bool(position.move))

    def _checked(self) -> "Capture":
        check_not_on_table(self.position)
        return replace(self, spelling=self.position.spelling)
