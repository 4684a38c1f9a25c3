"""Adds the reasons and the suggestions to a faulty game's report."""

from scopa_cli.analysis.house_rules import explain
from scopa_cli.analysis.miscounts import miscount_behind, usual_miscounts
from scopa_cli.analysis.repairs import with_repairs
from scopa_cli.analysis.stakes import stakes_of, standing_without
from scopa_cli.audit.budget import Budget
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Finding, Miscount
from scopa_cli.kinds import CAPTURE_CODES


def diagnose(report: Report, *, suggest: bool) -> Report:
    budget, deals = Budget(report.steps_left), report.deals
    played_on = (f.deal for f in report.findings if f.code == "redeal-required" and f.deal)
    report = report._replace(
        findings=tuple(_enriched(f, report) if budget.afford(40) else f for f in report.findings),
        if_thrown_in={
            number: standing_without(report, number, budget)
            for number in played_on
            if budget.afford(4 * len(deals))
        },
    )
    if suggest:
        deals = tuple(
            with_repairs(report.game, deal, budget) if deal.status == "impossible" else deal
            for deal in deals
        )
        report = explain(report._replace(deals=deals), budget)
    return report._replace(steps_left=budget.left, cut_short=report.cut_short or budget.ran_out)


def _enriched(finding: Finding, report: Report) -> Finding:
    if finding.deal is None:
        return finding
    deal = report.deals[finding.deal - 1]
    if finding.code in CAPTURE_CODES:
        return finding._replace(stakes=stakes_of(finding, deal, report))
    if finding.code == "wrong-primiera" or finding.kind == "wrong-count:primiera":
        return finding._replace(miscount=_primiera_miscount(finding, deal, report.game.rules))
    return finding


def _primiera_miscount(finding: Finding, deal: DealReport, rules: Rules) -> Miscount | None:
    """Only where totals were written, since almost any slip can give a wrong point."""
    piles, totals = deal.primiera_cards, tuple(side.primiera for side in deal.record.counts or ())
    if piles is None or not any(totals):
        return None
    leftovers = deal.replay.leftovers if deal.replay else 0
    return miscount_behind(
        usual_miscounts(piles, rules, leftovers), rules, finding.facts.get("claims"), totals
    )
