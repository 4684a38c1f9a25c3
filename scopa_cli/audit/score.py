"""Judges the points that were written down for a deal, and works out the true ones."""

from collections.abc import Mapping, Sequence

from scopa_cli.audit.evidence import Evidence, no_evidence
from scopa_cli.audit.log import Log
from scopa_cli.audit.report import Reckoning
from scopa_cli.engine.outlook import any_outcome
from scopa_cli.engine.scoring import PILE_CATEGORIES, Figures, Points, add_up


def reckon(
    evidence: Evidence, score: Mapping[str, Figures], gained: Figures, log: Log
) -> Reckoning:
    """`gained` is how much each side's written running total grew in this deal."""
    if evidence.kind == "plays":
        computed = evidence.decided | {"scope": evidence.least_scope}
        total = add_up(*computed.values())
        points: dict[str, Figures] = {**computed, "total": total}
        if score.items() <= points.items():
            return Reckoning(total, points, total, computed)
    return _Reckoner(evidence, score, gained, log).reckon()


def agrees(claim: Figures, points: Sequence[int | None]) -> bool:
    return all(figure in (None, point) for figure, point in zip(claim, points, strict=True))


def known_sum(figures: Sequence[int | None]) -> int | None:
    return None if None in figures else sum(figure or 0 for figure in figures)


class _Reckoner:
    """Narrows each category to the outcomes that the evidence and the claims leave."""

    def __init__(
        self, evidence: Evidence, score: Mapping[str, Figures], gained: Figures, log: Log
    ) -> None:
        self.evidence, self.score, self.log = evidence, score, log
        self.sides = range(len(gained))
        self.unclaimed: Figures = (None,) * len(gained)
        self.outcomes = {category: [points] for category, points in evidence.decided.items()}
        self.outcomes |= evidence.outcomes
        self.most_scope = log.game.rules.most_scope
        # A running total stands in for a deal's total, unless there is nothing left to learn.
        self.claimed_totals = [
            gained[side] if total is None and not self.is_determined(side) else total
            for side, total in enumerate(self.claim("total"))
        ]

    def claim(self, category: str) -> Figures:
        return self.score.get(category, self.unclaimed)

    def stated_scope(self, side: int) -> int | None:
        claim = self.claim("scope")[side]
        return self.evidence.scope[side] if claim is None else claim

    def is_determined(self, side: int) -> bool:
        parts = (self.claim(category)[side] for category in self.evidence.outcomes)
        return self.stated_scope(side) is not None and None not in parts

    def reckon(self) -> Reckoning:
        possible = all([*map(self.judge_category, PILE_CATEGORIES)]) and self.judge_scope()
        if not (possible and self.judge_totals()):
            return Reckoning(tuple(self.claimed_totals), self.points(), impossible=True)
        counted = {category: self.agreed(category) for category in self.outcomes}
        inferred = self.inferred_scope(counted)
        counted["scope"] = tuple(self.true_scope(side, counted, inferred) for side in self.sides)
        totals = tuple(self.true_total(side, counted) for side in self.sides)
        known = tuple(total for total in totals if total is not None)
        return Reckoning(
            as_scored=tuple(self.scored_total(side, counted) for side in self.sides),
            points=self.points(counted, totals),
            adds=known if len(known) == len(totals) else None,
            counted=counted,
            trusted=self.trusted(),
            inferred=tuple(side for side, scope in inferred.items() if scope),
        )

    def judge_category(self, category: str) -> bool:
        """Say whether the claim, right or wrong, is one that some deal could give."""
        if category not in self.score:
            return True
        claim, nobody = self.score[category], (0,) * len(self.sides)
        outcomes = self.outcomes.get(category, [nobody])
        if fitting := [outcome for outcome in outcomes if agrees(claim, outcome)]:
            if category in self.outcomes:
                self.outcomes[category] = fitting
            return True
        conceivable = any(agrees(claim, some) for some in any_outcome(category, len(self.sides)))
        if category in self.evidence.outcomes and not conceivable:
            self.log.at("score", "impossible-score", category=category, claims=claim)
            return False
        self.wrong_point(category, outcomes[0] if len(outcomes) == 1 else None)
        return True

    def wrong_point(self, category: str, right: Points | None) -> None:
        claim = self.score[category]
        claiming = [side for side in self.sides if claim[side] is not None]
        wrong = [side for side in claiming if right is None or claim[side] != right[side]]
        side = max(wrong, key=lambda side: claim[side] or 0)
        kind = f"wrong-{category.replace('_', '-')}"
        self.log.at_claim(
            "score", side, category, kind, category=category, claims=claim, points=right
        )

    def judge_scope(self) -> bool:
        right = [self.settled_scope(side) or self.evidence.least_scope[side] for side in self.sides]
        if sum(right) > self.most_scope:
            self.log.at("score", "impossible-score:scope", count=sum(right), right=self.most_scope)
            return False
        if not agrees(self.claim("scope"), right):
            self.wrong_point("scope", tuple(right))
        return True

    def settled_scope(self, side: int) -> int | None:
        """From the plays or the counts, else from the score."""
        known, claim = self.evidence.scope[side], self.claim("scope")[side]
        if known is None and claim is not None:
            return max(claim, self.evidence.least_scope[side])
        return known

    def judge_totals(self) -> bool:
        """A total is wrong if no outcome gives it, each part being as claimed where it is."""
        claiming = [side for side in self.sides if self.claimed_totals[side] is not None]
        if self.can_add_up(claiming):
            return True
        wrong = [side for side in claiming if not self.can_add_up([side])]
        side = (wrong or claiming)[0]
        key = "totals" if self.claim("total")[side] is None else "score"
        is_bare = self.evidence.kind is None and self.score.keys() <= {"total"}
        if is_bare and not self.is_possible_alone(claiming):
            self.log.at(key, "impossible-score:totals", claims=tuple(self.claimed_totals))
            return False
        parts = {category: self.agreed(category) for category in self.outcomes}
        right = self.sum_as_claimed(side, parts) if wrong else None
        kind = "wrong-total" if key == "score" else "wrong-match-total:gain"
        if right is not None:
            right += self.stated_scope(side) or self.evidence.least_scope[side]
        elif key == "score":
            kind = "wrong-total:no-outcome"
        self.log.at_claim(key, side, "total", kind, claim=self.claimed_totals[side], right=right)
        return True

    def is_possible_alone(self, sides: list[int]) -> bool:
        """Whether the totals could be right if the remembered plays were left aside."""
        totals = tuple(self.claimed_totals)
        return _Reckoner(no_evidence(self.log.game), {}, totals, self.log).can_add_up(sides)

    def can_add_up(self, sides: list[int]) -> bool:
        """Whether some outcome gives these sides their claimed totals."""
        start = [(self.claimed_totals[side] or 0) - self.claimed_points(side) for side in sides]
        most = self.most_scope + sum(max(map(sum, some)) for some in self.outcomes.values())
        remainders = {tuple(start)} if sum(start) <= most + self.claimed_scope else set()
        for category, outcomes in self.outcomes.items():
            claim = self.claim(category)
            gains = {tuple(0 if claim[s] is not None else -o[s] for s in sides) for o in outcomes}
            reached = (add_up(remainder, gain) for remainder in remainders for gain in gains)
            remainders = {remainder for remainder in reached if min(remainder, default=0) >= 0}
        return any(self.can_be_scope(dict(zip(sides, r, strict=True))) for r in remainders)

    def can_be_scope(self, remainders: dict[int, int]) -> bool:
        total = 0
        for side in self.sides:
            stated, least = self.stated_scope(side), self.evidence.least_scope[side]
            scope = remainders.get(side, least if stated is None else stated)
            if scope < least if stated is None else scope != stated:
                return False
            settled = self.settled_scope(side)
            total += scope if settled is None else settled
        return total <= self.most_scope

    @property
    def claimed_scope(self) -> int:
        return sum(claim or 0 for claim in self.claim("scope"))

    def claimed_points(self, side: int) -> int:
        return sum(self.claim(category)[side] or 0 for category in PILE_CATEGORIES)

    def agreed(self, category: str) -> Figures:
        """Each side's figure, where the evidence or a claim leaves it only one."""
        if category not in self.evidence.decided and category not in self.score:
            return self.unclaimed
        by_side = zip(*self.outcomes[category], strict=True)
        return tuple(figures[0] if len(set(figures)) == 1 else None for figures in by_side)

    def sum_as_claimed(self, side: int, counted: Mapping[str, Figures]) -> int | None:
        """The side's points but scope: as claimed where claimed, and as computed where not."""
        unclaimed = (c for c in self.outcomes if self.claim(c)[side] is None)
        return known_sum([self.claimed_points(side), *(counted[c][side] for c in unclaimed)])

    def inferred_scope(self, counted: Mapping[str, Figures]) -> dict[int, int]:
        """What a claimed total leaves over, for each side whose scope nobody stated."""
        inferred = {}
        for side, total in enumerate(self.claimed_totals):
            parts = self.sum_as_claimed(side, counted)
            if self.stated_scope(side) is None and total is not None and parts is not None:
                inferred[side] = total - parts
        inferred = {side: n for side, n in inferred.items() if n >= self.evidence.least_scope[side]}
        settled = sum(self.settled_scope(side) or 0 for side in self.sides)
        return inferred if settled + sum(inferred.values()) <= self.most_scope else {}

    def true_scope(
        self, side: int, counted: Mapping[str, Figures], inferred: dict[int, int]
    ) -> int | None:
        if (settled := self.settled_scope(side)) is not None:
            return settled
        if self.claimed_totals[side] is not None and self.sum_as_claimed(side, counted) is None:
            return None
        return inferred.get(side, self.evidence.least_scope[side])

    def true_total(self, side: int, counted: Mapping[str, Figures]) -> int | None:
        total = known_sum([figures[side] for figures in counted.values()])
        if total is not None or (total := self.claimed_totals[side]) is None:
            return total
        for category in self.score.keys() - {"total"}:
            claim = self.score[category][side]
            right = counted[category][side] if category in counted else 0
            if claim is not None and right is not None:
                total += right - claim
        return max(total, 0)

    def scored_total(self, side: int, counted: Mapping[str, Figures]) -> int | None:
        if self.claimed_totals[side] is not None:
            return self.claimed_totals[side]
        claim = self.claim("scope")[side]
        scope = counted["scope"][side] if claim is None else claim
        return known_sum([self.sum_as_claimed(side, counted), scope])

    def points(
        self, counted: Mapping[str, Figures] | None = None, totals: Figures | None = None
    ) -> dict[str, Figures] | None:
        """What is reported: the computed figures, or the written ones if they are the evidence."""
        evidence = self.evidence
        if evidence.kind is None:
            is_stated = self.score or any(total is not None for total in self.claimed_totals)
            return {**counted, "total": totals} if counted and totals and is_stated else None
        if not evidence.decided and evidence.scope == self.unclaimed:
            return None
        points: dict[str, Figures] = {
            category: evidence.decided.get(category, self.unclaimed)
            for category in PILE_CATEGORIES
            if category in self.outcomes
        }
        points["scope"] = counted["scope"] if counted else evidence.scope
        points["total"] = totals if totals and not evidence.outcomes else self.unclaimed
        return points

    def trusted(self) -> tuple[str, ...]:
        if self.evidence.kind == "plays":
            return ()
        undecided = self.evidence.outcomes
        trusted = [category for category in undecided if category in self.score]
        if self.evidence.kind or "scope" in self.score:
            trusted.append("scope")
        if undecided.keys() - self.score.keys() and any(t is not None for t in self.claimed_totals):
            trusted.append("total")
        return tuple(trusted)
