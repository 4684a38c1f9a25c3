"""Collects findings in the order of the game."""

from typing import Unpack

from scopa_cli.findings import Facts, Finding
from scopa_cli.kinds import IMPOSSIBLE_CODES, Code, Kind
from scopa_cli.transcript.model import Part, Transcript


class Log:
    """The findings of one deal, or of the match. It marks those that follow from others."""

    def __init__(self, game: Transcript, deal: int | None = None) -> None:
        self.game = game
        self.deal = deal
        self.findings: list[Finding] = []
        self.impossible: Code | None = None

    def copy(self) -> "Log":
        log = Log(self.game, self.deal)
        log.findings, log.impossible = self.findings[:], self.impossible
        return log

    def add(
        self,
        kind: Kind,
        part: Part = (),
        play: int | None = None,
        seat: int | None = None,
        **facts: Unpack[Facts],
    ) -> None:
        """Note a finding. `part` is where it points: within the deal, if the log is a deal's."""
        player = None if seat is None else self.game.seating.players[seat]
        within = () if self.deal is None else ("deals", self.deal - 1)
        place = self.game.place_of((*within, *part))
        finding = Finding(kind, place, facts, self.deal, play, player)
        if finding.is_error and self.impossible:
            finding = finding._replace(follows_from=self.impossible)
        elif kind == "out-of-turn" and self.has(kind):
            finding = finding._replace(follows_from=kind)
        elif finding.code in IMPOSSIBLE_CODES:
            self.impossible = finding.code
        self.findings.append(finding)

    def at(self, key: str, kind: Kind, seat: int | None = None, /, **facts: Unpack[Facts]) -> None:
        self.add(kind, (key,), None, seat, **facts)

    def at_claim(
        self, key: str, side: int, category: str, kind: Kind, /, **facts: Unpack[Facts]
    ) -> None:
        """Point at one side's figure under `key`, or as near to it as the record allows."""
        facts["side"] = side
        self.add(kind, (key, side, category), **facts)

    def has(self, code: Code) -> bool:
        return any(finding.code == code for finding in self.findings)
