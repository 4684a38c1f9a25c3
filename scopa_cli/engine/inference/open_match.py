"""A match through deals that leave things open. A winner is named if every reading agrees."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from scopa_cli.engine.bounds import BoundsBySide, around_by_side, at_least, exactly, sum_by_side
from scopa_cli.engine.inference.open_scores import OpenScore, Score
from scopa_cli.engine.match import Standing, State, standing_after
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, add_up


class Match(NamedTuple):
    """The match so far, after so many `deals` that were not thrown in.

    `going_on` has the totals of each reading in which nobody has won yet. It is empty once the
    match is over, and None if there are too many to list.
    """

    standing: Standing
    going_on: frozenset[Points] | None
    deals: int = 0

    @classmethod
    def at(cls, standing: Standing) -> "Match":
        return cls(standing, frozenset([standing.totals] if standing.winner is None else []))

    @property
    def is_over(self) -> bool:
        return self.going_on == frozenset()

    def adjusted(self, by: Points) -> "Match":
        """With a penalty or a bonus, which wins nothing until the deal ends."""
        going_on = self.going_on and frozenset(add_up(totals, by) for totals in self.going_on)
        return self._now_at(sum_by_side(self.standing.bounds, exactly(by)), set(), going_on)

    def after_exact(
        self,
        gained: Points,
        by_category: Mapping[str, Figures],
        rules: Rules,
        afford: Callable[[int], bool],
    ) -> "Match":
        standing = self.standing
        if standing.is_exact and standing.is_certain:
            return self.at(standing_after(standing.totals, gained, by_category, rules))
        return self._after({(gained, tuple(by_category.items()))}, exactly(gained), rules, afford)

    def after_open(
        self, readings: Sequence[OpenScore], rules: Rules, afford: Callable[[int], bool]
    ) -> "Match":
        """With no readings, the deal may have given any score."""
        if not readings:
            return self._by_bounds(at_least(self.standing.totals), rules)
        scores: set[Score] | None = None
        if self.going_on is not None and rules.has_end:
            listed = [reading.scores(rules, afford) for reading in readings]
            scores = None if None in listed else set(chain(*filter(None, listed)))
        gain = around_by_side(reading.bounds() for reading in readings)
        return self._after(scores, gain, rules, afford)

    def _after(
        self,
        scores: set[Score] | None,
        gain: BoundsBySide,
        rules: Rules,
        afford: Callable[[int], bool],
    ) -> "Match":
        bounds = sum_by_side(self.standing.bounds, gain)
        if (
            scores is None
            or self.going_on is None
            or not afford(2 * len(scores) * len(self.going_on))
        ):
            return self._by_bounds(bounds, rules)
        ends = [
            standing_after(before, gained, dict(parts), rules)
            for before in self.going_on
            for gained, parts in scores
        ]
        winners = {s for s in range(len(bounds)) if any(end.may_have_won(s) for end in ends)}
        going_on = frozenset(end.totals for end in ends if end.winner is None)
        return self._now_at(bounds, winners, going_on)

    def _by_bounds(self, bounds: BoundsBySide, rules: Rules) -> "Match":
        """Judge each side at its best against the others at their worst, and the other way round.

        This is never wrong, though it may leave open what a list of the scores would settle.
        """
        winners, is_over = set(), False
        for side, own in enumerate(bounds):
            rivals = bounds[:side] + bounds[side + 1 :]
            best_lead = own.most - max(rival.least for rival in rivals)
            if rules.ends_at(own.most) and (best_lead > 0 or (best_lead == 0 and rules.counts_out)):
                winners.add(side)
            if rules.ends_at(own.least) and own.least > max(rival.most for rival in rivals):
                is_over = True
        return self._now_at(bounds, winners, frozenset() if is_over else None)

    def _now_at(
        self, bounds: BoundsBySide, winners: set[int], going_on: frozenset[Points] | None
    ) -> "Match":
        """`winners` may have won with this deal. Others may have done so with an earlier one."""
        contenders = self.standing.contenders | winners
        if len(contenders) == 1 and going_on == frozenset():
            return Match(Standing(bounds, "won", winner=min(contenders)), going_on)
        state: State = "unknown" if contenders else "open"
        return Match(Standing(bounds, state, contenders=contenders), going_on)
