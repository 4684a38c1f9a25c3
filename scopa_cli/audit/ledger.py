"""Keeps the match's totals, true and as written, and judges what was written."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from scopa_cli.audit.log import Log
from scopa_cli.audit.report import DealReport, SheetRow
from scopa_cli.audit.score.claims import agrees
from scopa_cli.engine.match import Standing, standing_after, standing_at
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, add_up
from scopa_cli.findings import Finding
from scopa_cli.kinds import Kind
from scopa_cli.transcript.model import Part, Transcript

# A bare deal score this high is far likelier to be a running total.
SUSPICIOUS_POINTS = 9


def advance(standing: Standing, deal: DealReport, rules: Rules) -> Standing:
    """The true standing after a deal. Once one deal is unknown, so is the winner."""
    adds = deal.scored.adds
    if standing.winner is not None or deal.status == "redeal":
        return standing
    if adds is None:
        return Standing(standing.totals, "unknown")
    if standing.state == "unknown":
        return Standing(add_up(standing.totals, adds), "unknown")
    return standing_after(standing.totals, adds, deal.scored.counted or {}, rules)


class Ledger:
    """`written` goes on from each total as written; `summed` only ever adds up the deals.

    A total that matches either is right, so one slip gives one finding, whether the
    players carried it forward or not.
    """

    def __init__(self, game: Transcript) -> None:
        self.game = game
        self.standing = standing_at(game.start, game.rules)
        self.written: Figures = game.start
        self.summed: Figures = game.start
        self.written_at_win: Figures | None = None
        self.rows: list[SheetRow] = []

    def enter(self, deal: DealReport, findings: Sequence[Finding]) -> list[Finding]:
        """Add a deal, and give back its findings with those about the match around them."""
        before, after = Log(self.game, deal.number), Log(self.game, deal.number)
        counted = self.standing.winner is None
        if not counted and self.written_at_win is None:
            self.written_at_win = self.written
            winner, totals = self.standing.winner, self.standing.totals
            before.add("match-already-over", winner=winner, points=totals)
        self.standing = advance(self.standing, deal, self.game.rules)
        self.written = _plus(self.written, deal.scored.as_scored)
        self.summed = _plus(self.summed, deal.scored.as_scored)
        if written := deal.record.totals:
            if deal.status != "impossible":
                self._check_totals(written, after)
            self.written = _overwritten(self.written, written)
        self.rows.append(SheetRow(self.standing, self.written, counted))
        return [*before.findings, *findings, *after.findings]

    def check_result(self, log: Log) -> None:
        game, standing = self.game, self.standing
        if game.totals and not (self.written_at_win and agrees(game.totals, self.written_at_win)):
            self._check_totals(game.totals, log, ("result", "totals"))
        if game.winner not in (None, standing.winner) and standing.is_certain:
            kind: Kind = "wrong-winner" if standing.winner is not None else "wrong-winner:none"
            log.add(
                kind,
                ("result", "winner"),
                side=game.winner,
                winner=standing.winner,
                points=standing.totals,
            )

    def as_scored(self) -> tuple[Figures, int | None]:
        """The totals and the winner that the players' own figures give."""
        totals = _overwritten(self.written, self.game.totals or self.written)
        known = tuple(total for total in totals if total is not None)
        if self.game.winner is not None or len(known) < len(totals):
            return totals, self.game.winner
        if known == self.standing.totals:
            return totals, self.standing.winner
        return totals, standing_at(known, self.game.rules).winner

    def _check_totals(self, totals: Figures, log: Log, part: Part = ()) -> None:
        if self.standing.state == "unknown":
            return
        for side, claim in enumerate(totals):
            right = self.written[side]
            if claim is not None and right is not None and claim not in (right, self.summed[side]):
                part = part or ("totals", side)
                log.add("wrong-match-total", part, side=side, claim=claim, right=right)
                return


def check_not_cumulative(deals: list[DealReport], log: Log) -> None:
    bare = [
        deal
        for deal in deals
        if deal.evidence == "score" and deal.record.score and deal.record.score.keys() == {"total"}
    ]
    scores = [[figure or 0 for figure in (deal.record.score or {})["total"]] for deal in bare]
    if len(scores) < 3 or max(map(sum, scores)) < SUSPICIOUS_POINTS:
        return
    if all(a <= b for side in zip(*scores, strict=True) for a, b in pairwise(side)):
        log.add("looks-cumulative", ("deals", bare[-1].number - 1, "score"))


@lru_cache(maxsize=1024)
def _plus(totals: Figures, gained: Figures) -> Figures:
    pairs = zip(totals, gained, strict=True)
    return tuple([None if total is None or gain is None else total + gain for total, gain in pairs])


def _overwritten(totals: Figures, written: Figures) -> Figures:
    return tuple([old if new is None else new for old, new in zip(totals, written, strict=True)])
