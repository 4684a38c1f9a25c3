"""A match through deals that leave things open. A winner is named if every reading agrees."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from scopa_cli.engine.match import Standing, State, standing_after
from scopa_cli.engine.open_scores import Bounds, OpenScore, Score
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, add_up


class Match(NamedTuple):
    """`going_on` has the totals of each reading in which nobody has won; None if too many to
    list."""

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
        old = self.standing
        standing = Standing(add_up(old.totals, by), spare=old.spare, contenders=old.contenders)
        going_on = self.going_on and frozenset(add_up(totals, by) for totals in self.going_on)
        return self._with(standing, set(), going_on)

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
        return self._after(
            {(gained, tuple(by_category.items()))}, Bounds(gained, gained), rules, afford
        )

    def after_open(
        self, readings: Sequence[OpenScore], rules: Rules, afford: Callable[[int], bool]
    ) -> "Match":
        """With no readings, the deal may have given any score."""
        if not readings:
            return self._by_bounds(self.standing._replace(spare=None), rules)
        scores: set[Score] | None = None
        if self.going_on is not None and rules.has_end:
            listed = [reading.scores(rules, afford) for reading in readings]
            scores = None if None in listed else set(chain(*filter(None, listed)))
        return self._after(scores, Bounds.around([r.bounds() for r in readings]), rules, afford)

    def _after(
        self, scores: set[Score] | None, gain: Bounds, rules: Rules, afford: Callable[[int], bool]
    ) -> "Match":
        least, most = add_up(self.standing.totals, gain.least), self.standing.at_most
        spare = most and add_up(most, gain.most, [-total for total in least])
        standing = Standing(least, spare=spare, contenders=self.standing.contenders)
        if (
            scores is None
            or self.going_on is None
            or not afford(2 * len(scores) * len(self.going_on))
        ):
            return self._by_bounds(standing, rules)
        ends = [
            standing_after(before, gained, dict(parts), rules)
            for before in self.going_on
            for gained, parts in scores
        ]
        winners = {
            side for side in range(len(least)) if any(end.may_have_won(side) for end in ends)
        }
        going_on = frozenset(end.totals for end in ends if end.winner is None)
        return self._with(standing, winners, going_on)

    def _by_bounds(self, standing: Standing, rules: Rules) -> "Match":
        """Coarser, and still never wrong: it may leave open what a listing would have settled."""
        least = standing.totals
        most: Sequence[float] = standing.at_most or [inf] * len(least)
        winners = {
            side for side, top in enumerate(most) if top >= max(least) and rules.ends_at(top)
        }
        is_over = len(winners) == 1 and rules.ends_at(least[min(winners)])
        return self._with(standing, winners, frozenset() if is_over else None)

    def _with(
        self, standing: Standing, winners: set[int], going_on: frozenset[Points] | None
    ) -> "Match":
        contenders = standing.contenders | winners
        if len(contenders) == 1 and going_on == frozenset():
            return Match(standing._replace(state="won", winner=min(contenders)), going_on)
        state: State = "unknown" if contenders else "open"
        return Match(standing._replace(state=state, contenders=contenders), going_on)
