"""The ruling on one play that is told by itself."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from scopa_cli.analysis.other_tables import clearing_rules
from scopa_cli.audit.plays.faults import judge_play, mark_finding
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Finding
from scopa_cli.kinds import MARK_CODES
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.positions import Position


class JudgedPlay(NamedTuple):
    """`no_scopa` says why a sweep, or a play that was called a scopa, is none."""

    move: Move
    faults: list[Finding]
    is_scopa: bool
    no_scopa: Finding | None

    @property
    def is_legal(self) -> bool:
        """Whether the cards were allowed to move so, whatever the play was called."""
        return all(fault.code in MARK_CODES for fault in self.faults)

    @property
    def verdict(self) -> Literal["illegal", "no-scopa", "scopa", "legal"]:
        if not self.is_legal:
            return "illegal"
        if self.no_scopa:
            return "no-scopa"
        return "scopa" if self.is_scopa else "legal"


def judged_play(
    read: Callable[[Rules], Position], rules: Rules, *, last_play: bool
) -> JudgedPlay | None:
    """None for half a play."""
    table, move, is_whole, _ = read(rules)
    if move is None or not is_whole:
        return None
    faults, is_scopa = judge_play(table, move, rules, last_play=last_play)
    if faults:
        clearing = tuple(clearing_rules(read, rules, last_play=last_play))
        faults = [fault._replace(explained_by=clearing) for fault in faults]
    looks_like_one = move.marked or move.takes == table != 0
    no_scopa = mark_finding(table, move, rules, last_play=last_play)
    return JudgedPlay(move, faults, is_scopa, no_scopa if looks_like_one and not is_scopa else None)
