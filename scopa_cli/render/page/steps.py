"""Which step of the page each finding belongs to."""

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.findings import Finding
from scopa_cli.render.views.replay import DEALING_CODES


def findings_by_step(report: Report, deal: DealReport) -> dict[str, list[Finding]]:
    """The match's own findings go with the score of its last deal."""
    findings = report.findings_in(deal)
    if deal.number == len(report.deals):
        findings += (finding for finding in report.findings if finding.deal is None)
    numbers = set(map(deal.play_number, range(len(deal.record.plays))))
    has_start = bool(deal.record.plays or (deal.record.table and deal.record.table.size))
    steps: dict[str, list[Finding]] = {}
    for finding in (finding for finding in findings if not finding.follows):
        step = "start" if finding.code in DEALING_CODES and has_start else "score"
        steps.setdefault(f"play-{finding.play}" if finding.play in numbers else step, []).append(
            finding
        )
    return steps
