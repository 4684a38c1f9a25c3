"""Keeps the match's true totals, and judges what the record says of its end.

A napoleone is judged after the totals. A deal's readings say only who has all ten denari, and not
with which score, so a winner may be left open but is never wrongly named.
"""

from collections.abc import Sequence
from math import inf
from typing import cast

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.log import Log
from scopa_cli.audit.report import DealReport, SheetRow
from scopa_cli.audit.running_totals import Posting
from scopa_cli.audit.score.claims import agrees
from scopa_cli.audit.written_totals import Totals, check_totals
from scopa_cli.engine.bounds import at_least, exactly
from scopa_cli.engine.inference.open_match import Match
from scopa_cli.engine.match import Standing, State, can_end_at, standing_at
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, leaders_of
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
        before, deals = match, deals + 1
        if scored.adds:
            match = match.after_exact(
                scored.adds, scored.counted or {}, rules.after(deals), budget.afford
            )
        else:
            match = match.after_open(scored.readings, rules.after(deals), budget.afford)
        match = match.or_napoleone(before, scored.all_coins, rules)
    return match._replace(deals=deals)


class Ledger:
    def __init__(self, game: Transcript, budget: Budget) -> None:
        self.game, self.budget = game, budget
        self.match = opening_match(game)
        self.written: Figures = game.start
        self.written_at_win: Figures | None = None
        self.rows: list[SheetRow] = []

    def enter(self, entry: Posting) -> list[Finding]:
        """Add a deal, and give back its findings, after any about its being played at all."""
        findings, counted = entry.findings, not self.match.is_over
        if not counted and self.written_at_win is None:
            self.written_at_win = self.written
            log, standing = Log(self.game, entry.deal.number), self.match.standing
            log.add(_already_over(standing), winner=standing.winner, points=standing.totals)
            findings = [*log.findings, *findings]
        self.match = advance(self.match, entry.deal, self.game.rules, self.budget)
        self.written = entry.written
        self.rows.append(SheetRow(self.match.standing, self.written, counted))
        return findings

    def check_result(self, expected: Sequence[Totals], log: Log) -> None:
        game = self.game
        if game.forfeit and not self.match.is_over:
            # Any figures are the table's award, so there is nothing to hold them against.
            awarded = game.totals and exactly(tuple(total or 0 for total in game.totals))
            self.match = Match.at(
                Standing(awarded or self.match.standing.bounds, "forfeit", game.winner)
            )
        elif game.status and not game.deals:
            self.match = Match.at(
                Standing(exactly(tuple(n or 0 for n in game.totals or game.start)))
            )
        elif game.is_bare_result:
            self.match = Match.at(_bare_result(game, log))
        elif game.totals and not (self.written_at_win and agrees(game.totals, self.written_at_win)):
            check_totals(expected, game.totals, log, ("result",))
        standing = self.match.standing
        if game.winner is not None and not standing.may_have_won(game.winner):
            kind, part = _wrong_winner(standing), ("result", "winner")
            log.add(kind, part, side=game.winner, winner=standing.winner, points=standing.totals)
        if game.drawn and not standing.may_be_drawn:
            kind = "wrong-winner:no-draw" if game.rules.has_draws else "wrong-winner:no-draws"
            log.add(kind, ("result", "drawn"))

    def as_scored(self) -> tuple[Figures, int | None, bool]:
        """The totals and the winner that the players' own figures give, and if they give a draw."""
        game, standing = self.game, self.match.standing
        written = (None,) * len(game.start) if game.is_bare_result else self.written
        pairs = zip(written, game.totals or written, strict=True)
        totals = tuple([old if new is None else new for old, new in pairs])
        if game.winner is not None or game.drawn or None in totals:
            return totals, game.winner, game.drawn
        if totals != standing.totals and standing.state != "napoleone":
            deals = inf if game.is_bare_result else self.match.deals
            standing = standing_at(cast(Points, totals), game.rules.after(deals))
        return totals, standing.winner, standing.is_drawn


def _already_over(standing: Standing) -> Kind:
    if not (standing.is_exact and standing.is_certain):
        return "match-already-over:open"
    if standing.state == "napoleone":
        return "match-already-over:napoleone"
    return "match-already-over:drawn" if standing.is_drawn else "match-already-over"


def _wrong_winner(standing: Standing) -> Kind:
    if standing.state == "napoleone":
        return "wrong-winner:napoleone"
    if not (standing.is_exact and standing.is_certain):
        return "wrong-winner:open"
    if standing.is_drawn:
        return "wrong-winner:drawn"
    return "wrong-winner:none" if standing.winner is None else "wrong-winner"


def _bare_result(game: Transcript, log: Log) -> Standing:
    """Where a result without deals leaves the match: as written, if the rules allow that."""
    rules, sides = game.rules.after(inf), len(game.start)
    written = game.totals or (None,) * sides
    totals = tuple(total or 0 for total in written)
    if (
        game.drawn
        and game.agreed
        and len(leaders_of(totals)) > 1
        and None not in (game.totals or ())
    ):
        return Standing((exactly if game.totals else at_least)(totals), "drawn", may_be_drawn=True)
    if None not in written:
        if not can_end_at(totals, game.rules):
            log.add("impossible-score:result", ("result", "totals"), claims=totals)
            anybody = frozenset(range(sides))
            return Standing(
                at_least(game.start), "unknown", contenders=anybody, may_be_drawn=rules.has_draws
            )
        standing = standing_at(totals, rules)
        if standing.state == "level" and rules.counts_out and game.winner in standing.leaders:
            return standing._replace(state="counted-out", winner=game.winner)
        return standing
    tops = (inf if total is None else total for total in written)
    able = frozenset(s for s, top in enumerate(tops) if top >= max(totals) and rules.ends_at(top))
    if game.winner in able:
        return Standing(at_least(totals), "won", game.winner)
    may_be_drawn = rules.has_draws and len(able) > 1
    if game.drawn and may_be_drawn:
        return Standing(at_least(totals), "drawn", may_be_drawn=True)
    state: State = "unknown" if able else "open"
    return Standing(at_least(totals), state, contenders=able, may_be_drawn=may_be_drawn)
