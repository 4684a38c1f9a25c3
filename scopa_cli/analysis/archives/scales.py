"""The primiera's values as a program may have them wrong: one changed, or two exchanged."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple, TypeAlias

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.audit.score.claims import agrees
from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import (
    BEST_FIRST,
    PrimieraScale,
    is_played_somewhere,
    scale_of,
    total_on,
)
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, add_up
from scopa_cli.transcript.model import Deal, Transcript

# One capture value, or those of the courts where they are worth the same.
Ranks: TypeAlias = tuple[int, ...]

WORTHS_TRIED = range(31)


class Revalued(NamedTuple):
    ranks: Ranks
    worth: int

    def made_to(self, scale: PrimieraScale) -> PrimieraScale:
        return {**scale, **dict.fromkeys(self.ranks, self.worth)}


class Exchanged(NamedTuple):
    higher: Ranks
    lower: Ranks

    def made_to(self, scale: PrimieraScale) -> PrimieraScale:
        lowered = Revalued(self.higher, scale[self.lower[0]]).made_to(scale)
        return Revalued(self.lower, scale[self.higher[0]]).made_to(lowered)


ScaleChange: TypeAlias = Revalued | Exchanged


@lru_cache(maxsize=16)
def scale_changes(rules: Rules) -> tuple[ScaleChange, ...]:
    """Each that gives other values than these rules do, and than any house rule does."""
    if (scale := scale_of(rules)) is None:
        return ()
    alone = [(rank,) for rank in BEST_FIRST]
    ranks = list(dict.fromkeys([*alone, *_by_worth(scale)]))
    changes: list[ScaleChange] = [Exchanged(*two) for two in combinations(ranks, 2)]
    changes += (Revalued(*each) for each in product(ranks, WORTHS_TRIED))
    return tuple(change for change in changes if not is_played_somewhere(change.made_to(scale)))


@lru_cache(maxsize=16)
def neighbours(rules: Rules) -> tuple[Exchanged, ...]:
    """The exchange of each value with the next lower."""
    scale = scale_of(rules)
    return tuple(Exchanged(*two) for two in pairwise(_by_worth(scale))) if scale else ()


def moves_the_point(change: ScaleChange, piles: Sequence[CardSet], rules: Rules) -> bool:
    primiera = primiera_of(rules)
    return primiera.points(_totals(change, piles, rules)) != primiera.award(piles).points


def as_if_meant(change: ScaleChange, report: Report) -> Transcript | None:
    """The game to judge if its writer counted so, or None if a written primiera belies that.

    The engine knows only real scales. So the primiera is judged here, and what it gives a side
    more or less than it should goes on to the totals as an adjustment.
    """
    game, deals = report.game, []
    if scale_of(game.rules) is None:
        return game
    for deal in report.deals:
        if (recounted := _recounted(change, deal, game.rules)) is None:
            return None
        deals.append(recounted)
    return game._replace(deals=tuple(deals))


def _recounted(change: ScaleChange, deal: DealReport, rules: Rules) -> Deal | None:
    record, primiera = deal.record, primiera_of(rules)
    if deal.piles is None or (totals := _totals(change, deal.piles, rules)) == deal.primiera:
        return record
    points, score = primiera.points(totals), record.score or {}
    if not agrees(score.get("primiera", points), points):
        return None
    if record.counts:
        if not agrees(tuple(side.primiera for side in record.counts), totals):
            return None
        uncounted = (side._replace(primiera=None, best=None) for side in record.counts)
        record = record._replace(counts=tuple(uncounted))
    right = primiera.points(deal.primiera or ())
    return record if points == right else _with_primiera_adjusted(record, points, right)


def _with_primiera_adjusted(record: Deal, points: Points, right: Points) -> Deal:
    excess = tuple(given - due for given, due in zip(points, right, strict=True))
    score = {name: figures for name, figures in (record.score or {}).items() if name != "primiera"}
    if "total" in score:
        by_side = zip(score["total"], excess, strict=True)
        score["total"] = tuple(None if total is None else total - more for total, more in by_side)
    adjust = add_up(record.adjust, excess) if record.adjust else excess
    return record._replace(score=score or None, adjust=adjust)


def _totals(change: ScaleChange, piles: Sequence[CardSet], rules: Rules) -> Figures:
    scale = change.made_to(scale_of(rules) or {})
    return tuple(total_on(scale, pile, rules) for pile in piles)


def _by_worth(scale: PrimieraScale) -> list[Ranks]:
    """The ranks that are worth the same, the highest first."""
    worths = sorted(set(scale.values()), reverse=True)
    return [tuple(rank for rank in BEST_FIRST if scale[rank] == worth) for worth in worths]
