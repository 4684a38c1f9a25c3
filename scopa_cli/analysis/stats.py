"""Each player's record over many games, from computed scores alone."""

from collections import Counter

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.scoring import PILE_CATEGORIES, winner_of
from scopa_cli.findings import Finding
from scopa_cli.kinds import MARK_CODES
from scopa_cli.transcript.notation.spelling import fold_name


class Stats:
    """Each player's counts. Parts of an archive can be tallied apart, and then merged."""

    def __init__(self) -> None:
        self.games = 0
        self.left_out: Counter[str] = Counter()
        self.names: dict[str, str] = {}
        self.players: dict[str, Counter[str]] = {}
        self.contested: Counter[str] = Counter()
        self.tied: Counter[str] = Counter()

    def add(self, report: Report) -> None:
        if reason := _reason_to_leave_out(report):
            self.left_out[reason] += 1
            return
        self.games += 1
        seating = report.game.seating
        deals = [
            deal
            for deal, row in zip(report.deals, report.sheet, strict=True)
            if row.counted and deal.status == "scored"
        ]
        for deal in deals:
            self._count_ties(deal)
        for name, side in zip(seating.players, seating.side_of, strict=True):
            record = self._record_of(name)
            record["matches"] += 1
            if report.standing.winner == side:
                record["wins"] += 1
            if report.standing.is_drawn:
                record["draws"] += 1
            faults = (f for f in report.findings if f.player == name and f.is_error and f.play)
            record["illegal_plays"] += len({(f.deal, f.play) for f in faults if _is_illegal(f)})
            for deal in deals:
                _count_deal(record, deal, side)

    def merge(self, other: "Stats") -> None:
        self.games += other.games
        self.left_out.update(other.left_out)
        self.contested.update(other.contested)
        self.tied.update(other.tied)
        for key, record in other.players.items():
            self._record_of(other.names[key]).update(record)

    def ranked(self) -> list[tuple[str, Counter[str]]]:
        """Each player's name and counts: most wins first, then most points a deal."""

        def order(key: str) -> tuple[int, float, str]:
            record = self.players[key]
            return -record["wins"], -record["total"] / (record["deals"] or 1), key

        return [(self.names[key], self.players[key]) for key in sorted(self.players, key=order)]

    @property
    def has_draws(self) -> bool:
        return any(record["draws"] for record in self.players.values())

    def _record_of(self, name: str) -> Counter[str]:
        self.names.setdefault(fold_name(name), name)
        return self.players.setdefault(fold_name(name), Counter())

    def _count_ties(self, deal: DealReport) -> None:
        for category, points in (deal.scored.points or {}).items():
            if category in PILE_CATEGORIES:
                self.contested[category] += 1
                if winner_of(points) is None:
                    self.tied[category] += 1


def _is_illegal(finding: Finding) -> bool:
    """Whether the play itself broke a rule. One that is wrongly marked as a scopa did not."""
    return not finding.follows and finding.code not in MARK_CODES


def _count_deal(record: Counter[str], deal: DealReport, side: int) -> None:
    points = {key: figures[side] or 0 for key, figures in (deal.scored.points or {}).items()}
    record["deals"] += 1
    for category, figure in points.items():
        # A napola counts as won once, whatever it is worth.
        record[category] += min(figure, 1) if category in PILE_CATEGORIES else figure
        record[f"{category}_contested"] += 1
    claims = {key: figures[side] for key, figures in (deal.record.score or {}).items()}
    excess = [
        max((claim or 0) - points.get(key, 0), 0) for key, claim in claims.items() if key != "total"
    ]
    record["wrongly_claimed"] += max(sum(excess), (claims.get("total") or 0) - points["total"])


def _reason_to_leave_out(report: Report) -> str | None:
    if report.transcript is None:
        return "unreadable"
    deals = [deal for deal in report.deals if deal.status != "redeal"]
    if not deals or any(deal.status != "scored" for deal in deals):
        return "unscored"
    return "on_trust" if any(deal.evidence in ("score", "totals") for deal in deals) else None
