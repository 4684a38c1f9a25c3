"""The points written for a deal, side by side with the evidence, and what they can add up to."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from scopa_cli.audit.score.evidence import Evidence
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import PILE_CATEGORIES, Figures, Points, add_up, agreed_figures
from scopa_cli.engine.splits.facts import Went, cards_held, scope_facts
from scopa_cli.engine.splits.outcomes import Room, has_room
from scopa_cli.engine.splits.splits import Splits


def agrees(claim: Figures, points: Sequence[int | None]) -> bool:
    return all(figure in (None, point) for figure, point in zip(claim, points, strict=True))


def known_sum(figures: Sequence[int | None]) -> int | None:
    return None if None in figures else sum(figure or 0 for figure in figures)


class Claims:
    """What the players wrote for a deal, beside the evidence.

    `gained` is how much each side's written running total grew in this deal.

    `claimable` are the splits of the pack that the evidence and the few plays leave.
    """

    def __init__(
        self, evidence: Evidence, score: Mapping[str, Figures], gained: Figures, rules: Rules
    ) -> None:
        self.evidence, self.score = evidence, score
        self.sides = range(len(gained))
        self.unclaimed: Figures = (None,) * len(gained)
        self.most_scope = rules.most_scope
        self.claimable = evidence.splits.narrowed_by(cards_held(evidence.captured))
        # A running total stands in for a deal's total, unless there is nothing left to learn.
        self.totals = tuple(
            gained[side] if total is None and not self._is_determined(side) else total
            for side, total in enumerate(self.of("total"))
        )

    def of(self, category: str) -> Figures:
        return self.score.get(category, self.unclaimed)

    def fitting(self, category: str) -> list[Points]:
        """The outcomes that a category can have had, and that agree with its claim."""
        outcomes = self.claimable.by_category[category]
        return [outcome for outcome in outcomes if agrees(self.of(category), outcome)]

    @cached_property
    def together(self) -> Splits:
        """The splits that give every claim that any split gives."""
        claimed = (name for name in self.evidence.open if name in self.score)
        went = (Went(name, tuple(some)) for name in claimed if (some := self.fitting(name)))
        return self.claimable.given([*went, *scope_facts(map(self._scope_claimed, self.sides))])

    @cached_property
    def counted(self) -> Splits:
        """The splits that count for the match: as computed, else as claimed."""
        if not any(self.evidence.captured):
            return self.together
        claimed = (name for name in self.evidence.open if name in self.score)
        went = (Went(name, tuple(self.together.by_category[name])) for name in claimed)
        scope = scope_facts(map(self._scope_claimed, self.sides))
        return self.evidence.splits.given([*went, *scope])

    def agreed(self, category: str) -> Figures:
        """Each side's figure, where the evidence and the claims leave it only one."""
        outcomes = self.counted.by_category[category]
        if len(outcomes) > 1 and category not in self.score:
            return self.unclaimed
        return agreed_figures(outcomes)

    def without_room(self) -> list[int]:
        """The sides that claim more scope than their piles can have cards for."""
        claims = enumerate(map(self._scope_claimed, self.sides))
        return [side for side, n in claims if n and n > self.claimable.most_scope(side)]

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
        unclaimed = (c for c in self.counted.by_category if self.of(c)[side] is None)
        return known_sum([self._claimed_points(side), *(self.agreed(c)[side] for c in unclaimed)])

    def can_add_up(self, sides: list[int]) -> bool:
        """Whether some outcome gives these sides their claimed totals."""
        outcomes = self.together.outcomes
        claimed = ((c, s) for c in self.score for s in sides if self.of(c)[s] is not None)
        sums = outcomes.sums(less=claimed)
        # Six sides and a napola have many outcomes, so the big ones go first and hopeless ones
        # stop.
        steps = [self._spendings(name, some, sides) for name, some in outcomes.apart.items()]
        steps.sort(key=lambda step: sum(step[0]))
        spare = self.most_scope + sum(filter(None, self.of("scope"))) + max(map(sum, sums))
        reach = list(accumulate((-sum(step[0]) for step in reversed(steps)), initial=spare))
        tried = set()

        def fits(left: Points, done: int) -> bool:
            if (left, done) in tried or min(left, default=0) < 0 or sum(left) > reach[-1 - done]:
                return False
            tried.add((left, done))
            if done < len(steps):
                return any(fits(add_up(left, spent), done + 1) for spent in steps[done])
            by_side = list(zip(sides, left, strict=True))
            return any(
                self._can_be_scope({side: n - points[side] for side, n in by_side}, rooms)
                for points, rooms in sums.items()
            )

        return fits(tuple((self.totals[s] or 0) - self._claimed_points(s) for s in sides), 0)

    def _spendings(
        self, category: str, outcomes: Sequence[Points], sides: list[int]
    ) -> list[Points]:
        """What each outcome takes off these sides' totals, where unclaimed; the most first."""
        claim = self.of(category)
        return sorted(
            {tuple(-o[s] if claim[s] is None else 0 for s in sides) for o in outcomes}, key=sum
        )

    def _can_be_scope(self, remainders: dict[int, int], rooms: Collection[Room]) -> bool:
        total, unstated = 0, []
        for side in self.sides:
            stated, least = self.stated_scope(side), self.evidence.least_scope[side]
            scope = remainders.get(side, least if stated is None else stated)
            if (stated is None and scope < least) or stated not in (None, scope):
                return False
            settled = self.settled_scope(side)
            total += scope if settled is None else settled
            unstated.append(scope if settled is None and scope > least else 0)
        return total <= self.most_scope and has_room(rooms, unstated)

    def _scope_claimed(self, side: int) -> int | None:
        """The scope that only the score states."""
        return self.of("scope")[side] if self.evidence.scope[side] is None else None

    def _claimed_points(self, side: int) -> int:
        return sum(self.of(category)[side] or 0 for category in PILE_CATEGORIES)

    def _is_determined(self, side: int) -> bool:
        parts = (self.of(category)[side] for category in self.evidence.open)
        return self.stated_scope(side) is not None and None not in parts
