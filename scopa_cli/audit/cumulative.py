"""Bare scores that look like running totals, and so can be read both ways."""

from collections.abc import Sequence
from itertools import pairwise

from scopa_cli.audit.log import Log
from scopa_cli.audit.report import BothWays, DealReport, Report, SheetRow
from scopa_cli.engine.match import Standing, standing_at
from scopa_cli.engine.scoring import Points
from scopa_cli.findings import Finding
from scopa_cli.transcript.model import ReadGame, Transcript

FEWEST_SCORES = 3
# A bare deal score this high is far likelier to be a running total.
SUSPICIOUS_POINTS = 9


def read_both_ways(
    read: ReadGame, deals: Sequence[DealReport], rows: Sequence[SheetRow], log: Log
) -> BothWays | None:
    """Warn of scores that look like running totals, and give the match under each reading.

    Where a note's reader has warned of both readings itself, they matter only to the winner.
    """
    game = log.game
    bare = {
        deal.number: tuple(figure or 0 for figure in score["total"])
        for deal in deals
        if deal.evidence == "score" and (score := deal.record.score) and score.keys() == {"total"}
    }
    scores = list(bare.values())
    looks_so = _look_cumulative(scores) and not _are_added_up(scores, game, rows)
    if looks_so:
        log.add("looks-cumulative", ("deals", max(bare) - 1, "score"))
    elif not (scores and read.source.read_as == "score"):
        return None
    running = [standing_at(totals, game.rules.after(n)) for n, totals in enumerate(scores, 1)]
    ends = (standing for standing in running if standing.is_over)
    both = BothWays(as_points=rows[-1].standing, as_running=next(ends, running[-1]))
    return both if looks_so or both.as_points.winner != both.as_running.winner else None


def without_doubtful_winner(report: Report) -> Report:
    """Where the two readings end differently, no part of the report names a winner or a draw."""
    both = report.both_ways
    if both is None or len({(way.winner, way.is_drawn) for way in both}) == 1:
        return report
    contenders = both.as_points.possible_winners | both.as_running.possible_winners
    may_be_drawn = any(way.may_be_drawn for way in both)

    def doubted(standing: Standing) -> Standing:
        return Standing(
            standing.bounds, "unknown", contenders=contenders, may_be_drawn=may_be_drawn
        )

    standing = doubted(report.standing)
    findings = (
        _naming_no_winner(finding)
        for finding in report.findings
        if finding.code != "wrong-winner" or not _may_be_right(finding, standing)
    )
    rows = (
        row._replace(standing=doubted(row.standing)) if row.standing.is_over else row
        for row in report.sheet
    )
    return report._replace(
        findings=tuple(findings),
        sheet=tuple(rows),
        standing=standing,
        scored_winner=report.game.winner,
        scored_as_drawn=report.game.drawn,
    )


def _may_be_right(wrong_winner: Finding, standing: Standing) -> bool:
    side = wrong_winner.facts.get("side")
    return standing.may_be_drawn if side is None else standing.may_have_won(side)


def _look_cumulative(scores: list[Points]) -> bool:
    if len(scores) < FEWEST_SCORES or max(map(sum, scores)) < SUSPICIOUS_POINTS:
        return False
    return all(
        before <= now for side in zip(*scores, strict=True) for before, now in pairwise(side)
    )


def _are_added_up(scores: list[Points], game: Transcript, rows: Sequence[SheetRow]) -> bool:
    """Whether a written total is the sum of the scores, which shows that they are points."""
    written = [*(deal.totals for deal in game.deals), game.totals]
    true = [row.standing.totals for row in (*rows, rows[-1])]
    return any(
        claim == totals and claim not in scores for claim, totals in zip(written, true, strict=True)
    )


def _naming_no_winner(finding: Finding) -> Finding:
    if finding.code == "wrong-winner" and "side" in finding.facts:
        return finding._replace(kind="wrong-winner:open")
    if finding.code == "match-already-over":
        return finding._replace(kind="match-already-over:cumulative")
    return finding
