"""Keeps the match's true totals, and judges what the record says of its end."""

from collections.abc import Sequence
from math import inf
from typing import cast

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.log import Log
from scopa_cli.audit.report import DealReport, SheetRow
from scopa_cli.audit.running_totals import Entry
from scopa_cli.audit.score.claims import agrees
from scopa_cli.audit.written_totals import Totals, check_totals
from scopa_cli.engine.bounds import at_least
from scopa_cli.engine.inference.open_match import Match
from scopa_cli.engine.match import Standing, can_end_at, standing_at
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points
from scopa_cli.findings import Finding
from scopa_cli.kinds import Kind
from scopa_cli.transcript.model import Transcript


def opening_match(game: Transcript) -> Match:
    return Match.at(standing_at(game.start, game.rules))


def advance(match: Match, deal: DealReport, rules: Rules, budget: Budget) -> Match:
    """The true match after a deal."""
    scored, deals = deal.scored, match.deals
    if match.is_over:
        return match
    if deal.record.adjust:
        match = match.adjusted(deal.record.adjust)
    if deal.status != "redeal":
        deals += 1
        if scored.adds:
            match = match.after_exact(
                scored.adds, scored.counted or {}, rules.after(deals), budget.afford
            )
        else:
            match = match.after_open(scored.readings, rules.after(deals), budget.afford)
    return match._replace(deals=deals)


class Ledger:
    def __init__(self, game: Transcript, budget: Budget) -> None:
        self.game, self.budget = game, budget
        self.match = opening_match(game)
        self.written: Figures = game.start
        self.written_at_win: Figures | None = None
        self.rows: list[SheetRow] = []

    def enter(self, entry: Entry) -> list[Finding]:
        """Add a deal, and give back its findings, after any about its being played at all."""
        findings, counted = entry.findings, not self.match.is_over
        if not counted and self.written_at_win is None:
            self.written_at_win = self.written
            log, standing = Log(self.game, entry.deal.number), self.match.standing
            kind: Kind = "match-already-over" if standing.is_exact else "match-already-over:open"
            log.add(kind, winner=standing.winner, points=standing.totals)
            findings = [*log.findings, *findings]
        self.match = advance(self.match, entry.deal, self.game.rules, self.budget)
        self.written = entry.written
        self.rows.append(SheetRow(self.match.standing, self.written, counted))
        return findings

    def check_result(self, expected: Sequence[Totals], log: Log) -> None:
        game = self.game
        if game.is_bare_result:
            self.match = Match.at(_bare_result(game, log))
        elif game.totals and not (self.written_at_win and agrees(game.totals, self.written_at_win)):
            check_totals(expected, game.totals, log, ("result",))
        standing = self.match.standing
        if game.winner is not None and not standing.may_have_won(game.winner):
            kind: Kind = "wrong-winner" if standing.winner is not None else "wrong-winner:none"
            kind = kind if standing.is_exact and standing.is_certain else "wrong-winner:open"
            part = "result", "winner"
            log.add(kind, part, side=game.winner, winner=standing.winner, points=standing.totals)

    def as_scored(self) -> tuple[Figures, int | None]:
        """The totals and the winner that the players' own figures give."""
        game, standing = self.game, self.match.standing
        written = (None,) * len(game.start) if game.is_bare_result else self.written
        pairs = zip(written, game.totals or written, strict=True)
        totals = tuple([old if new is None else new for old, new in pairs])
        if game.winner is not None or None in totals:
            return totals, game.winner
        if totals == standing.totals:
            return totals, standing.winner
        deals = inf if game.is_bare_result else self.match.deals
        return totals, standing_at(cast(Points, totals), game.rules.after(deals)).winner


def _bare_result(game: Transcript, log: Log) -> Standing:
    """Where a result without deals leaves the match: as written, if the rules allow that."""
    rules, sides = game.rules.after(inf), len(game.start)
    written = game.totals or (None,) * sides
    totals = tuple(total or 0 for total in written)
    if None not in written:
        if not can_end_at(totals, game.rules):
            log.add("impossible-score:result", ("result", "totals"), claims=totals)
            return Standing(at_least(game.start), "unknown", contenders=frozenset(range(sides)))
        standing = standing_at(totals, rules)
        if standing.state == "level" and rules.counts_out and game.winner in standing.leaders:
            return standing._replace(state="counted-out", winner=game.winner)
        return standing
    tops = (inf if total is None else total for total in written)
    able = frozenset(s for s, top in enumerate(tops) if top >= max(totals) and rules.ends_at(top))
    if game.winner in able:
        return Standing(at_least(totals), "won", game.winner)
    return Standing(at_least(totals), "unknown" if able else "open", contenders=able)
