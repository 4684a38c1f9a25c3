"""Audits one deal, over every reading of what its record leaves open."""

from collections.abc import Sequence
from itertools import islice

from scopa_cli.audit.agreement import agreed_points, identity, shared_findings, soundest
from scopa_cli.audit.budget import Budget, steps_to_audit
from scopa_cli.audit.log import Log
from scopa_cli.audit.plays.edits import edited
from scopa_cli.audit.plays.gaps import deduction_from, legal_fillings
from scopa_cli.audit.plays.order import (
    Order,
    check_dealer,
    find_line_slip,
    find_order,
    rightful_leader,
)
from scopa_cli.audit.reading import Judged, Reading
from scopa_cli.audit.report import (
    Context,
    DealPoints,
    DealReport,
    Deduction,
    Due,
    EvidenceKind,
    Repair,
)
from scopa_cli.audit.score.evidence import Evidence
from scopa_cli.audit.score.piles import are_whole, fill_piles, pile_readings, repeated_in
from scopa_cli.engine.bounds import around_by_side, exactly
from scopa_cli.engine.scoring import Figures, cards_left
from scopa_cli.findings import Finding
from scopa_cli.kinds import CAPTURE_CODES, IMPOSSIBLE_CODES
from scopa_cli.transcript.model import Deal, Part, Transcript

# With more readings than this, only what is certain without listing them is found.
MOST_READINGS = 300


def audit_deal(
    game: Transcript, deal: Deal, context: Context, budget: Budget
) -> tuple[DealReport, list[Finding]]:
    return DealAudit(game, deal, context.number, context.due, budget).report(context.gained)


class DealAudit:
    """The audit of one deal: its plays judged once, its score under any running totals.

    `as_written` has the deal once for each player who may have led, and `filled` once more for each
    legal way to fill in its gaps.
    """

    def __init__(
        self, game: Transcript, deal: Deal, number: int, due: Due | None, budget: Budget
    ) -> None:
        self.game, self.deal, self.number, self.due, self.budget = game, deal, number, due, budget
        self.log = Log(game, number)
        slip = find_line_slip(game, deal, due, budget)
        self.order = self._order(slip)
        self.deduction: Deduction | None = None
        filled = self._fill_plays() if deal.has_gaps and deal.plays else []
        self.as_written = self._readings([self.deal], slip)
        self.filled = self._fill_piles(filled) if deal.piles else filled

    def report(self, gained: Figures) -> tuple[DealReport, list[Finding]]:
        log = Log(self.game, self.number)
        status, evidence, scored, log.findings = self._judged(gained, log)
        played = self.as_written[0].played
        if played and self.order.is_open:
            played = played._replace(seats_open=True)
        if self.deduction and self.deduction.search_complete and not self.deduction.readings:
            self._report_no_reading(log)
        if status == "incomplete":
            _report_incomplete(self.deal, evidence, scored, self.deduction, log)
        report = DealReport(
            Context(self.number, self.due, gained),
            self.deal,
            status,
            evidence.kind or _weakest_evidence(self.deal, scored),
            self.order.dealer,
            self.order.dealer_known,
            scored,
            played,
            evidence.piles,
            evidence.counts,
            evidence.primiera,
            self.deduction,
        )
        return report, log.findings

    def _order(self, slip: Repair | None) -> Order:
        order = find_order(self.game, self.deal, self.due)
        if slip:
            # The first line may be the one that was dropped, so it cannot tell who dealt.
            leader = rightful_leader(self.game, edited(self.deal, slip), self.due)
            order = Order(self.game.seating.after(leader, -1), leader)
        is_right_dealer = check_dealer(self.deal, order, self.due, self.log)
        return order if is_right_dealer else order._replace(wrong_leader=None)

    def _readings(self, deals: Sequence[Deal], slip: Repair | None = None) -> list[Reading]:
        orders = self.order.readings(self.game) if self.order.is_open else [self.order]
        return [
            Reading(self.game, deal, order, self.log.copy(), self.budget, slip)
            for deal in deals
            for order in orders
        ]

    def _can_list(self, deals: int) -> bool:
        count = deals * len(self.order.readings(self.game))
        return count <= MOST_READINGS and self.budget.afford(
            count * steps_to_audit(self.game, self.deal)
        )

    def _fill_plays(self) -> list[Reading]:
        seats = None if self.order.is_open else self.order.turns(self.game, self.deal)[1]
        fillings = legal_fillings(self.game, self.deal, seats, self.budget)
        readings: list[Reading] = []
        if fillings and len(fillings) > 1 and self._can_list(len(fillings)):
            # A scopa mark, or the rule on redeals, may leave only some of them legal.
            each = {filling: self._readings([filling.of(self.deal)]) for filling in fillings}
            certain = set.intersection(*(r.faults_of_play for own in each.values() for r in own))
            legal = (f for f, own in each.items() if any(r.faults_of_play == certain for r in own))
            fillings = list(legal) or fillings
            readings = [reading for filling in fillings for reading in each[filling]]
        self.deduction = deduction_from(fillings)
        if fillings and self.deduction.is_unique:
            self.deal = fillings[0].of(self.deal)
            return []
        return readings

    def _fill_piles(self, filled: list[Reading]) -> list[Reading]:
        piles, played = self.deal.piles or (), self.as_written[0].played
        if (played and played.whole) or repeated_in(piles) or are_whole(fill_piles(piles)):
            return filled
        ways = list(islice(pile_readings(piles), MOST_READINGS + 1))
        if filled or len(ways) < 2 or not self._can_list(len(ways)):
            return filled
        return self._readings([self.deal._replace(piles=way) for way in ways])

    def _judged(self, gained: Figures, log: Log) -> Judged:
        shown = [r.played.scope for r in self.filled if r.played and not self.order.is_open]
        scope = around_by_side(map(exactly, shown))
        plain = _in_any_order([reading.judged(gained, scope) for reading in self.as_written], log)
        if not self.filled or plain.status in ("impossible", "redeal"):
            return plain
        each = [reading.judged(gained) for reading in self.filled]
        known, has_error = (
            set(map(identity, plain.findings)),
            any(f.is_error for f in plain.findings),
        )
        more = (f for f in shared_findings(each, log) if identity(f) not in known)
        plain.findings.extend(f for f in more if not (has_error and f.code == "no-legal-reading"))
        plain.findings.sort(key=lambda finding: finding.place)
        if plain.status == "scored" or not all(own.evidence.piles for own in each):
            return plain
        # A claim counts toward the match where nothing decides it, but it names no point.
        scored = agreed_points([own.scored for own in soundest(each)])
        if plain.evidence.kind or not (self.deal.score or self.deal.totals):
            scored = scored._replace(points=agreed_points([own.scored for own in each]).points)
        return plain._replace(
            scored=scored._replace(trusted=plain.scored.trusted, splits=plain.scored.splits)
        )

    def _report_no_reading(self, log: Log) -> None:
        """Report that no reading is legal, unless a fault that is certain already says why."""
        if not any(
            f.code in (*CAPTURE_CODES, *IMPOSSIBLE_CODES, "false-scopa") for f in log.findings
        ):
            log.add("no-legal-reading", _first_gap(self.deal))


def _in_any_order(readings: list[Judged], log: Log) -> Judged:
    if len(readings) == 1:
        return readings[0]
    best = soundest(readings)
    scored = agreed_points([reading.scored for reading in best])
    status = best[0].status if scored.adds or best[0].status != "scored" else "incomplete"
    return Judged(status, best[0].evidence, scored, shared_findings(readings, log))


def _weakest_evidence(deal: Deal, scored: DealPoints) -> EvidenceKind | None:
    if deal.score:
        return "score"
    if deal.totals and not deal.redeal:
        return "totals"
    return None if not scored.points else "piles" if deal.piles else "plays"


def _first_gap(deal: Deal) -> Part:
    gaps = (("plays", index) for index, play in enumerate(deal.plays) if play.move.has_gap)
    return next(gaps, ("table",))


def _report_incomplete(
    deal: Deal, evidence: Evidence, scored: DealPoints, deduction: Deduction | None, log: Log
) -> None:
    plays = log.game.rules.plays_per_deal
    if evidence.kind == "counts":
        undecided = dict.fromkeys(
            [*evidence.open, *(() if scored.adds else scored.open_categories)]
        )
        log.at("counts", "incomplete-deal:counts", categories=tuple(undecided))
    elif evidence.kind == "piles":
        log.at("piles", "incomplete-deal:scope")
    elif deal.piles:
        log.at("piles", "incomplete-deal:piles", cards=cards_left(fill_piles(deal.piles)))
    elif deduction and not deduction.search_complete:
        log.add("incomplete-deal:budget", _first_gap(deal))
    elif deduction and deduction.readings > 1:
        log.add("incomplete-deal:gaps", _first_gap(deal), count=deduction.readings)
    elif 0 < len(deal.plays) < plays:
        log.add(
            "incomplete-deal:plays",
            ("plays", len(deal.plays) - 1),
            count=len(deal.plays),
            right=plays,
        )
    elif deal.score and deal.score.keys() != {"total"} and scored.open_categories:
        log.at(
            "score",
            "incomplete-deal:score",
            categories=scored.open_categories,
            key=scored.open_categories[0],
        )
    else:
        log.add("incomplete-deal")
