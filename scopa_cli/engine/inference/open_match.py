"""A match through deals that leave things open. An end is named if every reading agrees.

Scores are listed only while there are a few thousand at most. Beyond that, each side's bounds
decide who may have won, which is never wrong and rarely less exact.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from scopa_cli.engine.bounds import BoundsBySide, around_by_side, at_least, exactly, sum_by_side
from scopa_cli.engine.inference.open_scores import OpenScore, Score
from scopa_cli.engine.match import Standing, State, after_napoleone, standing_after
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, add_up


class Match(NamedTuple):
    """The match so far, after so many `deals` that were not thrown in.

    `going_on` has the totals of each reading in which the match goes on. It is empty once the
    match is over, and None if there are too many to list.
    """

    standing: Standing
    going_on: frozenset[Points] | None
    deals: int = 0

    @classmethod
    def at(cls, standing: Standing) -> "Match":
        return cls(standing, frozenset([] if standing.is_over else [standing.totals]))

    @property
    def is_over(self) -> bool:
        return self.going_on == frozenset()

    def adjusted(self, by: Points) -> "Match":
        """With a penalty or a bonus, which wins nothing until the deal ends."""
        going_on = self.going_on and frozenset(add_up(totals, by) for totals in self.going_on)
        return self._now_at(sum_by_side(self.standing.bounds, exactly(by)), [], going_on)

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

    def or_napoleone(
        self, before: "Match", all_coins: Collection[int | None], rules: Rules
    ) -> "Match":
        """`all_coins` has the side that took all ten denari, if any, in each reading of the deal
        that led here from `before`."""
        ends = {after_napoleone(self.standing, side, rules) for side in all_coins}
        if ends == {self.standing}:
            return self
        if len(ends) == 1 and before.standing.is_certain:
            return self.at(*ends)
        going_on = self.going_on if self.standing in ends else frozenset()
        return before._now_at(self.standing.bounds, ends, going_on)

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
        going_on = frozenset(end.totals for end in ends if not end.is_over)
        return self._now_at(bounds, ends, going_on)

    def _by_bounds(self, bounds: BoundsBySide, rules: Rules) -> "Match":
        """Judge each side at its best against the others at their worst, and the other way round.

        This is never wrong, though it may leave open what a list of the scores would settle.
        """
        winners, is_over = set(), False
        for side, own in enumerate(bounds):
            rivals = bounds[:side] + bounds[side + 1 :]
            best_lead = own.most - max(rival.least for rival in rivals)
            worst_lead = own.least - max(rival.most for rival in rivals)
            may_count_out = best_lead >= 0 and rules.counts_out
            if rules.ends_at(own.most) and (rules.is_enough_lead(best_lead) or may_count_out):
                winners.add(side)
            if rules.ends_at(own.least):
                is_over |= rules.is_enough_lead(worst_lead) or rules.always_ends_at_target
        highest_tie = sorted(side.most for side in bounds)[-2]
        may_be_level = all(side.least <= highest_tie for side in bounds)
        end = Standing(
            bounds,
            contenders=frozenset(winners),
            may_be_drawn=rules.has_draws and may_be_level and rules.ends_at(highest_tie),
        )
        return self._now_at(bounds, [end], frozenset() if is_over else None)

    def _now_at(
        self, bounds: BoundsBySide, ends: Collection[Standing], going_on: frozenset[Points] | None
    ) -> "Match":
        """`ends` are where this deal may have left the match. An earlier one may have ended it."""
        winners = self.standing.contenders.union(*(end.possible_winners for end in ends))
        may_be_drawn = any(end.may_be_drawn for end in (self.standing, *ends))
        is_over = going_on == frozenset()
        if is_over and len(winners) == 1 and not may_be_drawn:
            return Match(Standing(bounds, "won", winner=min(winners)), going_on)
        state: State = "unknown" if winners or may_be_drawn else "open"
        if is_over and not winners:
            state = "drawn"
        standing = Standing(bounds, state, contenders=winners, may_be_drawn=may_be_drawn)
        return Match(standing, going_on)
