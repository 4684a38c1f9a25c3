"""The steps of a deal on the page, each with the findings and the advice that belong to it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from scopa_cli.analysis.timeline import Moment, moments
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.findings import Finding
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.replay import DEALING_CODES, advice_at

if TYPE_CHECKING:
    from scopa_cli.analysis.review.deal import DealReview


class ReplayStep(NamedTuple):
    """`name` is start, play-N, leftovers or score. `at` is its place in the deal's timeline."""

    name: str
    findings: Sequence[Finding]
    at: int = 0
    moment: Moment | None = None
    advice: Sequence[str] = ()

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_error]


class SteppedDeal(NamedTuple):
    deal: DealReport
    steps: Sequence[ReplayStep]
    timeline: Sequence[Moment]
    review: "DealReview | None"


def steps_of(
    report: Report, deal: DealReport, review: "DealReview | None", voice: Voice
) -> SteppedDeal:
    timeline = list(moments(report.game, deal))
    has_start = bool(timeline or (deal.record.table and deal.record.table.size))
    findings = _findings_by_step(report, deal, has_start)
    steps = [ReplayStep("start", findings.get("start", ()))] if has_start else []
    for index, moment in enumerate(timeline):
        name = f"play-{moment.number}" if moment.play else "leftovers"
        advice = advice_at(report, review, index, voice)
        steps.append(ReplayStep(name, findings.get(name, ()), index, moment, advice))
    steps.append(ReplayStep("score", findings.get("score", ())))
    return SteppedDeal(deal, steps, timeline, review)


def _findings_by_step(
    report: Report, deal: DealReport, has_start: bool
) -> dict[str, list[Finding]]:
    """The match's own findings go with the score of its last deal."""
    findings = report.findings_in(deal)
    if deal.number == len(report.deals):
        findings += (finding for finding in report.findings if finding.deal is None)
    numbers = set(map(deal.play_number, range(len(deal.record.plays))))
    steps: dict[str, list[Finding]] = {}
    for finding in (finding for finding in findings if not finding.follows):
        if finding.play in numbers:
            step = f"play-{finding.play}"
        else:
            step = "start" if finding.code in DEALING_CODES and has_start else "score"
        steps.setdefault(step, []).append(finding)
    return steps
