"""Finds the house rule that would make a finding right, by judging again under each."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from scopa_cli.analysis.rule_changes import implied_changes, single_changes
from scopa_cli.audit.budget import Budget, steps_to_audit
from scopa_cli.audit.deal import audit_deal
from scopa_cli.audit.game import audit
from scopa_cli.audit.report import Change, DealReport, Report
from scopa_cli.audit.score.claims import agrees
from scopa_cli.engine.captures import capture_fault
from scopa_cli.engine.cards import Card
from scopa_cli.engine.categories import categories_of, primiera_of
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Finding, without_codes
from scopa_cli.kinds import BEYOND_THE_RULES, CAPTURE_CODES, CATEGORY_CODES, Code
from scopa_cli.transcript.courts import has_courts, under_rules
from scopa_cli.transcript.model import ReadGame, Transcript

_MATCH_CODES = ("match-already-over", "wrong-match-total", "wrong-winner")
_TOTAL_CODES = ("wrong-total", "impossible-score")
_Identity: TypeAlias = tuple[Code, int | None, int | None, str | None]


def explain(report: Report, budget: Budget) -> Report:
    trials = _trials(report, budget)

    def explained(finding: Finding) -> Finding:
        if (
            finding.follows
            or finding.code in BEYOND_THE_RULES
            or not budget.afford(2 * len(trials))
        ):
            return finding
        return finding._replace(
            explained_by=tuple(t.change.setting for t in trials if t.explains(finding))
        )

    findings = tuple(map(explained, report.findings))
    # A setting can clear the game only if it explains the first error.
    candidates = next((finding.explained_by for finding in findings if finding.is_error), ())
    cleared_by = (t.change for t in trials if t.change.setting in candidates and t.clears_game())
    return report._replace(findings=findings, cleared_by=tuple(cleared_by))


def explaining(finding: Finding, report: Report, budget: Budget) -> list[Change]:
    """The changes that explain this one finding."""
    return [trial.change for trial in _trials(report, budget) if trial.explains(finding)]


def plainly_stands(finding: Finding, report: Report, new: Rules) -> bool:
    """Plays stand as played, so one capture or one point can be tried before its whole deal.

    That spares most trials their audit. A point is tried only while the cards stay where they were.
    """
    if finding.deal is None or finding.code in _MATCH_CODES:
        return _ending_stays_wrong(report, new)
    old, deal = report.game.rules, report.deals[finding.deal - 1]
    if deal.deduction or (old.court_letters != new.court_letters and has_courts(deal.record)):
        return False
    if finding.code in CAPTURE_CODES:
        return _stays_illegal(finding, new)
    has_same_piles = old.dealer_gets_leftovers == new.dealer_gets_leftovers
    return has_same_piles and _point_stays_wrong(finding, deal, new)


def _trials(report: Report, budget: Budget) -> list["_Trial"]:
    changes = (*single_changes(report.game.rules), *implied_changes(report))
    return [_Trial(report, change, budget) for change in changes]


class _Outcome(NamedTuple):
    """The findings under other rules, kept so that each old one can be looked up at once."""

    found: set[_Identity]
    faulty_plays: set[int | None]
    has_new_error: bool

    @classmethod
    def of(cls, before: Sequence[Finding], after: Sequence[Finding]) -> "_Outcome":
        known, errors = set(map(_identity, before)), [f for f in after if f.is_error]
        is_new = any(_identity(error) not in known for error in errors)
        return cls(set(map(_identity, after)), {error.play for error in errors} - {None}, is_new)

    def clears(self, finding: Finding) -> bool:
        """The play or the claim has no error now, and nothing else has gained one."""
        is_still_there = _identity(finding) in self.found or finding.play in self.faulty_plays
        return not is_still_there and not self.has_new_error


class _Trial:
    """The game under one changed setting. Each deal, and the whole, is judged at most once."""

    def __init__(self, report: Report, change: Change, budget: Budget) -> None:
        self.report, self.change, self.budget = report, change, budget
        self.deals: dict[int, tuple[DealReport, _Outcome] | None] = {}

    @cached_property
    def game(self) -> Transcript:
        return under_rules(self.report.game, self.change.rules)

    @cached_property
    def whole(self) -> tuple[bool, _Outcome] | None:
        """Whether the game has no error, and its findings; None if it is no longer all judged."""
        if not self.budget.afford(sum(steps_to_audit(self.game, deal) for deal in self.game.deals)):
            return None
        other = audit(ReadGame.built(self.game), self.budget)
        if other.deals_scored < self.report.deals_scored:
            return None
        other = other._replace(findings=without_codes(other.findings, self.report.ignored))
        outcome = _Outcome.of(self.report.findings, other.findings)
        is_judged = other.is_judged_as_fully_as(self.report)
        return other.verdict != "invalid", outcome._replace(
            has_new_error=outcome.has_new_error or not is_judged
        )

    def clears_game(self) -> bool:
        return bool(self.whole and self.whole[0])

    def explains(self, finding: Finding) -> bool:
        if plainly_stands(finding, self.report, self.change.rules):
            return False
        if finding.deal is None or finding.code in _MATCH_CODES:
            is_judged = self.report.standing.is_certain or finding.code != "wrong-winner"
            return is_judged and bool(self.whole and self.whole[1].clears(finding))
        deal = self.report.deals[finding.deal - 1]
        if deal.deduction and not deal.deduction.search_complete:
            # The budget for this deal's gaps is spent already.
            return False
        if deal.number not in self.deals:
            self.deals[deal.number] = self._again(deal)
        again = self.deals[deal.number]
        return bool(
            again
            and again[1].clears(finding)
            and _is_decided(finding, deal, again[0], self.change.rules)
        )

    def _again(self, deal: DealReport) -> tuple[DealReport, _Outcome] | None:
        record = self.game.deals[deal.number - 1]
        if not self.budget.afford(steps_to_audit(self.game, record)):
            return None
        again, findings = audit_deal(self.game, record, deal.context, self.budget)
        after = without_codes(findings, self.report.ignored)
        return again, _Outcome.of(self.report.findings_in(deal), after)


def _ending_stays_wrong(report: Report, new: Rules) -> bool:
    """Where every deal's total is written rightly, a rule of play keeps it or makes it wrong."""
    old = report.game.rules
    if old.for_one_deal() == new.for_one_deal() or old.counts_out or old.all_coins_win:
        return False
    return all(deal.status == "redeal" or _has_a_right_total(deal) for deal in report.deals)


def _has_a_right_total(deal: DealReport) -> bool:
    is_replayed = deal.evidence == "plays" and deal.status == "scored" and not deal.deduction
    written = (deal.record.score or {}).get("total")
    return is_replayed and not deal.scored.disputed and written == deal.scored.adds


def _stays_illegal(finding: Finding, rules: Rules) -> bool:
    play = finding.facts
    card = play["card"]
    return card is None or bool(capture_fault(play["table"], Card(card), play["takes"], rules))


def _point_stays_wrong(finding: Finding, deal: DealReport, rules: Rules) -> bool:
    name = finding.facts.get("category", "")
    category = categories_of(rules).get(name)
    if deal.piles is None or category is None or finding.code != CATEGORY_CODES[name]:
        return False
    return not agrees(finding.facts["claims"], category.award(deal.piles).points)


def _is_decided(finding: Finding, deal: DealReport, again: DealReport, rules: Rules) -> bool:
    """Whether the other rules confirm the claim.

    A setting that only leaves the claim undecided explains nothing.
    """
    if deal.status == "scored" and again.status != "scored":
        return False
    if finding.code in _TOTAL_CODES:
        return again.status == "scored"
    if finding.code in ("wrong-count", "impossible-count"):
        return primiera_of(rules).has_totals
    category = finding.facts.get("category", "")
    if category in (*categories_of(rules), "scope"):
        points = again.scored.points or {}
        return None not in points.get(category, (None,))
    return True


def _identity(finding: Finding) -> _Identity:
    return finding.code, finding.deal, finding.play, finding.facts.get("category")
