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
from scopa_cli.settle.case import Case, Matter
from scopa_cli.transcript.model import Deal, Play, Transcript
from scopa_cli.transcript.notation.positions import (
    Position,
    check_not_on_table,
    read_position,
)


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
            return replace(self, rules=rules).checked()
        return replace(self, rules=rules, asked=frozenset(), table=None, play="", was_last=None)

    def _matters(self) -> Iterator[Matter]:
        yield Matter("table")
        if self.table is not None:
            yield Matter("play")
        if self.play and not self.position.is_whole:
            yield Matter("taken")
        if self.hangs_on_being_last:
            yield Matter("last")

    def _read(self, rules: Rules) -> Position:
        return read_position(self.table or "", self.play, self.pack, rules)

    def checked(self) -> "Capture":
        check_not_on_table(self.position)
        return replace(self, spelling=self.position.spelling)
