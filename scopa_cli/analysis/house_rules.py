"""Finds the house rule that would make a finding right, by judging again under each."""

from collections.abc import Iterator, Sequence
from functools import cache

from scopa_cli.audit.deal import audit_deal
from scopa_cli.audit.game import audit
from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.audit.report import Change, DealReport, Report
from scopa_cli.engine.captures import capture_fault
from scopa_cli.engine.cards import Card, CardSet
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.rules import CHOICES, Rules, spell_setting
from scopa_cli.findings import Finding
from scopa_cli.kinds import CAPTURE_CODES
from scopa_cli.transcript.model import ReadGame
from scopa_cli.transcript.notation.cards import Move

_MATCH_CODES = ("match-already-over", "wrong-match-total", "wrong-winner")
_TOTAL_CODES = ("wrong-total", "impossible-score")
_BEYOND_THE_RULES = ("incomplete-deal", "legacy-encoding", "idle-setting", "looks-cumulative")


def single_changes(rules: Rules) -> Iterator[Change]:
    """Each `key=value` that differs from these rules, and the rules that it gives."""
    for key, values in CHOICES.items():
        for value in values:
            if value != getattr(rules, key):
                yield Change(f"{key}={spell_setting(value)}", rules.changed({key: value}))


def explain(report: Report) -> Report:
    game = report.game
    changes = dict(single_changes(game.rules))

    @cache
    def deal_under(change: str, number: int) -> tuple[DealReport, list[Finding]]:
        context = report.deals[number - 1].context
        return audit_deal(game._replace(rules=changes[change]), game.deals[number - 1], context)

    @cache
    def game_under(change: str) -> Report:
        changed = game._replace(rules=changes[change])
        return audit(ReadGame(report.source, report.number, (), report.about, changed))

    def explains(change: str, finding: Finding) -> bool:
        if finding.deal is None or finding.code in _MATCH_CODES:
            other = game_under(change)
            is_judged = other.standing.is_certain and _scored(other) >= _scored(report)
            return is_judged and _is_cleared(finding, report.findings, other.findings)
        deal = report.deals[finding.deal - 1]
        if deal.deduction and not deal.deduction.search_complete:
            # The budget for this deal's gaps is spent already.
            return False
        if not deal.deduction and _stays_illegal(finding, changes[change]):
            return False
        again, findings = deal_under(change, finding.deal)
        if not _is_cleared(finding, report.findings_in(deal), findings):
            return False
        return _is_decided(finding, deal, again, changes[change])

    findings = [
        finding
        if finding.follows or finding.code in _BEYOND_THE_RULES
        else finding._replace(explained_by=tuple(c for c in changes if explains(c, finding)))
        for finding in report.findings
    ]
    # A setting can clear the game only if it explains the first error.
    candidates = next((finding.explained_by for finding in findings if finding.is_error), ())
    cleared_by = tuple(
        Change(change, changes[change])
        for change in candidates
        if game_under(change).verdict != "invalid"
    )
    return report._replace(findings=tuple(findings), cleared_by=cleared_by)


def explain_play(
    faults: list[Finding], table: CardSet, move: Move, rules: Rules, *, last_play: bool
) -> list[Finding]:
    """The same for one play taken by itself."""
    settings = tuple(
        change
        for change, changed in single_changes(rules)
        if not judge_play(table, move, changed, last_play=last_play)[0]
    )
    return [fault._replace(explained_by=settings) for fault in faults]


def _stays_illegal(finding: Finding, rules: Rules) -> bool:
    """Plays stand as played, so a capture can be tried alone before its whole deal is."""
    if finding.code not in CAPTURE_CODES:
        return False
    play = finding.facts
    card = play["card"]
    return card is None or bool(capture_fault(play["table"], Card(card), play["takes"], rules))


def _is_cleared(finding: Finding, before: Sequence[Finding], after: Sequence[Finding]) -> bool:
    """The play or the claim has no error now, and nothing else has gained one."""
    known = set(map(_identity, before))
    for other in after:
        same_play = finding.play is not None and other.play == finding.play and other.is_error
        if same_play or _identity(other) == _identity(finding):
            return False
        if other.is_error and _identity(other) not in known:
            return False
    return True


def _is_decided(finding: Finding, deal: DealReport, again: DealReport, rules: Rules) -> bool:
    """A setting that only leaves the claim undecided explains nothing."""
    if deal.status == "scored" and again.status != "scored":
        return False
    if finding.code in _TOTAL_CODES:
        return again.status == "scored"
    if finding.code in ("wrong-count", "impossible-count"):
        return primiera_of(rules).has_totals
    if category := finding.facts.get("category"):
        points = again.scored.points or {}
        return None not in points.get(category, (None,))
    return True


def _scored(report: Report) -> int:
    return sum(deal.status == "scored" for deal in report.deals)


def _identity(finding: Finding) -> tuple[object, ...]:
    return finding.code, finding.deal, finding.play, finding.facts.get("category")
