"""The points written for a deal, side by side with the evidence, and what they can add up to."""

from collections.abc import Mapping, Sequence

from scopa_cli.audit.score.evidence import Evidence
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import PILE_CATEGORIES, Figures, Points, add_up


def agrees(claim: Figures, points: Sequence[int | None]) -> bool:
    return all(figure in (None, point) for figure, point in zip(claim, points, strict=True))


def known_sum(figures: Sequence[int | None]) -> int | None:
    return None if None in figures else sum(figure or 0 for figure in figures)


class Claims:
    """`gained` is how much each side's written running total grew in this deal.

    `outcomes` has what is left of each category: what the evidence allows, narrowed by
    the claim if that fits.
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
        start = tuple((self.totals[side] or 0) - self._claimed_points(side) for side in sides)
        most = sum(max(map(sum, outcomes)) for outcomes in self.outcomes.values())
        if sum(start) > most + self.most_scope + sum(filter(None, self.of("scope"))):
            # Six sides and a napola have many outcomes, which a wild claim need not go through.
            return False
        if self._has_room_to_spare(start, sides):
            return True
        remainders = {start}
        for category, outcomes in self.outcomes.items():
            claim = self.of(category)
            spent = {tuple(-o[s] if claim[s] is None else 0 for s in sides) for o in outcomes}
            remainders = {add_up(remainder, some) for remainder in remainders for some in spent}
            remainders = {remainder for remainder in remainders if min(remainder, default=0) >= 0}
        return any(self._can_be_scope(dict(zip(sides, r, strict=True))) for r in remainders)

    def _has_room_to_spare(self, start: Points, sides: list[int]) -> bool:
        """The usual case, found without listing every outcome: hand out each category greedily."""
        left = start
        for category, outcomes in sorted(self.outcomes.items(), key=lambda entry: len(entry[1])):
            claim = self.of(category)
            spent = (tuple(-o[s] if claim[s] is None else 0 for s in sides) for o in outcomes)
            left = max(
                (add_up(left, some) for some in spent), key=lambda r: (min([0, *r]), -sum(r))
            )
        return self._can_be_scope(dict(zip(sides, left, strict=True)))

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
