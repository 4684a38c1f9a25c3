"""An argument about one capture: the table, the card, and what it took."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from scopa_cli.analysis.single_play import JudgedPlay, judged_play
from scopa_cli.engine.captures import last_play_can_score
from scopa_cli.engine.cards import Cards
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Unreadable
from scopa_cli.settle.case import Case, Matter, NotUnderstood
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.positions import (
    Position,
    check_not_on_table,
    read_position,
    says_empty,
    whole_play,
)
from scopa_cli.transcript.notation.replies import DONT_KNOW, NO, YES, plain_reply
from scopa_cli.transcript.notation.tokens import bare_value


@dataclass(frozen=True, kw_only=True)
class Capture(Case):
    """The cards are kept as typed, since their suits can be made up only once all are known.

    `was_last` says whether it was the deal's last play, if that is known.
    """

    pack: str | None = None
    table: str | None = None
    play: str = ""
    was_last: bool | None = None

    @cached_property
    def position(self) -> Position:
        return self._read(self.rules)

    @cached_property
    def judged(self) -> JudgedPlay | None:
        return judged_play(self._read, self.rules, last_play=bool(self.was_last))

    @property
    def hangs_on_being_last(self) -> bool:
        """Whether it is a scopa unless it was the deal's last play, which has not been told."""
        is_scopa = self.judged and self.judged.is_legal and self.judged.is_scopa
        return bool(is_scopa) and self.was_last is None and not last_play_can_score(self.rules)

    @property
    def is_faulty(self) -> bool:
        return bool(self.judged and self.judged.faults)

    @property
    def transcript(self) -> Transcript:
        table, move, is_whole, _ = self.position
        if self.table is None:
            return self.game(Deal())
        plays = (Play(None, move),) if move and is_whole else ()
        number = self.rules.plays_per_deal if self.was_last else None
        return self.game(Deal(table=Cards.of(table), plays=plays, mid_deal=True, first_play=number))

    def under(self, rules: Rules) -> Case:
        with suppress(Unreadable):
            return replace(self, rules=rules)._checked()
        return replace(self, rules=rules, asked=frozenset(), table=None, play="", was_last=None)

    def is_plain_answer(self, matter: Matter, text: str) -> bool:
        # Here Q is the queen, and does not quit.
        return bare_value(text) is not None

    def _matters(self) -> Iterator[Matter]:
        yield Matter("table")
        if self.table is not None:
            yield Matter("play")
        if self.play and not self.position.is_whole:
            yield Matter("taken")
        if self.hangs_on_being_last:
            yield Matter("last")

    def _taking(self, matter: Matter, text: str) -> Case:
        if plain_reply(text) in DONT_KNOW:
            return self
        if matter.topic == "last":
            if plain_reply(text) not in YES + NO:
                raise NotUnderstood
            return replace(self, was_last=plain_reply(text) in YES)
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
        return read_position(self.table or "", self.play, self.pack, rules)

    def _checked(self) -> "Capture":
        check_not_on_table(self.position)
        return replace(self, spelling=self.position.spelling)
