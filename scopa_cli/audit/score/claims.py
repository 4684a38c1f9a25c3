"""The points written for a deal, side by side with the evidence, and what they can add up to."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from scopa_cli.audit.score.evidence import Evidence
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import PILE_CATEGORIES, Figures, Points, add_up


def agrees(claim: Figures, points: Sequence[int | None]) -> bool:
    return all(figure in (None, point) for figure, point in zip(claim, points, strict=True))


def known_sum(figures: Sequence[int | None]) -> int | None:
    return None if None in figures else sum(figure or 0 for figure in figures)


class Claims:
    """What the players wrote for a deal, beside the evidence.

    `gained` is how much each side's written running total grew in this deal.

    `outcomes` has what is left of each category: what the evidence allows, narrowed by the claim if
    that fits.
    """

    def __init__(
        self, evidence: Evidence, score: Mapping[str, Figures], gained: Figures, rules: Rules
    ) -> None:
        self.evidence, self.score = evidence, score
        self.sides = range(len(gained))
        self.unclaimed: Figures = (None,) * len(gained)
        self.most_scope = rules.most_scope
        allowed = (
            {c: [points] for c, points in evidence.decided.items()}
            | evidence.outcomes
            | dict(evidence.claimable)
        )
        self.outcomes = {
            category: [some for some in outcomes if agrees(self.of(category), some)] or outcomes
            for category, outcomes in allowed.items()
        }
        # A running total stands in for a deal's total, unless there is nothing left to learn.
        self.totals = tuple(
            gained[side] if total is None and not self._is_determined(side) else total
            for side, total in enumerate(self.of("total"))
        )

    def of(self, category: str) -> Figures:
        return self.score.get(category, self.unclaimed)

    def agreed(self, category: str) -> Figures:
        """Each side's figure, where the evidence or a claim leaves it only one."""
        if category not in self.evidence.decided and category not in self.score:
            return self.unclaimed
        by_side = zip(*self.outcomes[category], strict=True)
        return tuple(figures[0] if len(set(figures)) == 1 else None for figures in by_side)

    def open_outcomes(self) -> dict[str, list[Points]]:
        """What each category may be worth to the match: as computed, else as claimed."""
        unclaimed = {c: some for c, some in self.evidence.outcomes.items() if c not in self.score}
        return self.outcomes | unclaimed

    def stated_scope(self, side: int) -> int | None:
        """The scope that the side's total should include: as claimed, else as known."""
        claim = self.of("scope")[side]
        return self.evidence.scope[side] if claim is None else claim

    def settled_scope(self, side: int) -> int | None:
        """The scope that count: from the plays or the counts, else from the score."""
        known, claim = self.evidence.scope[side], self.of("scope")[side]
        if known is None and claim is not None:
            return max(claim, self.evidence.least_scope[side])
        return known

    def sum_as_claimed(self, side: int) -> int | None:
        """The side's points but scope: as claimed where claimed, and as computed where not."""
        unclaimed = (c for c in self.outcomes if self.of(c)[side] is None)
        return known_sum([self._claimed_points(side), *(self.agreed(c)[side] for c in unclaimed)])

    def can_add_up(self, sides: list[int]) -> bool:
        """Whether some outcome gives these sides their claimed totals."""
        # Six sides and a napola have many outcomes, so the big ones go first and hopeless ones
        # stop.
        steps = [self._spendings(category, sides) for category in self.outcomes]
        steps.sort(key=lambda step: sum(step[0]))
        room = self.most_scope + sum(filter(None, self.of("scope")))
        reach = list(accumulate((-sum(step[0]) for step in reversed(steps)), initial=room))
        tried = set()

        def fits(left: Points, done: int) -> bool:
            if (left, done) in tried or min(left, default=0) < 0 or sum(left) > reach[-1 - done]:
                return False
            tried.add((left, done))
            if done == len(steps):
                return self._can_be_scope(dict(zip(sides, left, strict=True)))
            return any(fits(add_up(left, spent), done + 1) for spent in steps[done])

        return fits(tuple((self.totals[s] or 0) - self._claimed_points(s) for s in sides), 0)

    def _spendings(self, category: str, sides: list[int]) -> list[Points]:
        """What each outcome takes off these sides' totals, where unclaimed; the most first."""
        claim = self.of(category)
        outcomes = self.outcomes[category]
        return sorted(
            {tuple(-o[s] if claim[s] is None else 0 for s in sides) for o in outcomes}, key=sum
        )

    def _can_be_scope(self, remainders: dict[int, int]) -> bool:
        total = 0
        for side in self.sides:
            stated, least = self.stated_scope(side), self.evidence.least_scope[side]
            scope = remainders.get(side, least if stated is None else stated)
            if (stated is None and scope < least) or stated not in (None, scope):
                return False
            settled = self.settled_scope(side)
            total += scope if settled is None else settled
        return total <= self.most_scope

    def _claimed_points(self, side: int) -> int:
        return sum(self.of(category)[side] or 0 for category in PILE_CATEGORIES)

    def _is_determined(self, side: int) -> bool:
        parts = (self.of(category)[side] for category in self.evidence.outcomes)
        return self.stated_scope(side) is not None and None not in parts
