"""The totals that the players' own figures lead to, and whether a written total fits them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from scopa_cli.audit.log import Log
from scopa_cli.audit.report import DealPoints
from scopa_cli.engine.bounds import Bounds, BoundsBySide, around, at_least, exactly, sum_of
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points
from scopa_cli.kinds import Kind
from scopa_cli.transcript.model import Part


class Totals(NamedTuple):
    """What each side may have, and what all of them may have `together`.

    The second does not follow from the first. If only the settebello is open, each of two sides
    gains 0 or 1, but together they gain exactly 1.
    """

    sides: BoundsBySide
    together: Bounds

    @classmethod
    def of(cls, sides: BoundsBySide) -> "Totals":
        return cls(sides, sum_of(sides))

    @property
    def exact(self) -> Figures:
        return tuple([side.exact for side in self.sides])

    def plus(self, other: "Totals") -> "Totals":
        sides = tuple(map(Bounds.plus, self.sides, other.sides))
        return Totals(sides, self.together.plus(other.together))

    def overwritten(self, written: Figures) -> "Totals":
        """These totals, with each figure that was written in place of that side's bounds."""
        if None not in written:
            return exact_totals(written)
        if all(figure is None for figure in written):
            return self
        pairs = zip(self.sides, written, strict=True)
        return Totals.of(tuple(old if new is None else Bounds(new, new) for old, new in pairs))

    def filled_in(self, written: Figures) -> "Totals":
        """The same, but only for the sides whose totals are open."""
        pairs = zip(written, self.exact, strict=True)
        return self.overwritten(tuple([new if old is None else None for new, old in pairs]))


@lru_cache(maxsize=1024)
def exact_totals(figures: Points) -> Totals:
    return Totals.of(exactly(figures))


def possible_gains(scored: DealPoints, rules: Rules) -> list[Totals]:
    """What the players may have added for a deal: first what they wrote, where they did."""
    if None not in scored.as_scored and (scored.adds or not scored.disputed):
        return [exact_totals(cast(Points, scored.as_scored))]
    anything = Totals.of(at_least([0] * len(scored.as_scored)))
    if scored.disputed:
        return [anything.overwritten(scored.as_scored), anything]
    return [(_gain_of_readings(scored, rules) or anything).overwritten(scored.as_scored)]


def _gain_of_readings(scored: DealPoints, rules: Rules) -> Totals | None:
    """As for a deal's own total, scope that nobody stated may be any number."""
    if not scored.readings or not scored.bounds:
        return None
    any_scope = Bounds(0, rules.most_scope)
    sides = tuple(
        bounds.plus(any_scope) if side in scored.assumed else bounds
        for side, bounds in enumerate(scored.bounds)
    )
    together = around([reading.together() for reading in scored.readings])
    return Totals(sides, together.plus(any_scope) if scored.assumed else together)


def check_totals(expected: Sequence[Totals], written: Figures, log: Log, part: Part = ()) -> None:
    """Report written totals that fit none of the `expected`, of which the first is the usual one.

    The finding points at the first wrong figure under `totals`, in `part` or else in the deal.
    """
    wrong = _wrong_sides(expected, written)
    if not wrong:
        return
    side, exact = wrong[0], expected[0].exact
    claims = tuple(total if s in wrong else None for s, total in enumerate(written))
    rights = tuple(total if s in wrong else None for s, total in enumerate(exact))
    kind: Kind = "wrong-match-total:several" if len(wrong) > 1 else "wrong-match-total"
    if any(exact[s] is None for s in wrong):
        kind = "wrong-match-total:open"
    part = *part, "totals", side
    log.add(
        kind, part, side=side, claim=claims[side], right=exact[side], claims=claims, points=rights
    )


def _wrong_sides(expected: Sequence[Totals], written: Figures) -> list[int]:
    """Those whose own figure is wrong, or all of them if only the sum of the figures is."""
    claimed = {side: total for side, total in enumerate(written) if total is not None}
    wrong = [
        side
        for side, total in claimed.items()
        if not any(totals.sides[side].holds(total) for totals in expected)
    ]
    if wrong or len(expected) > 1 or len(claimed) < len(written):
        return wrong
    return [] if expected[0].together.holds(sum(claimed.values())) else list(claimed)
