"""Finds a deal's strongest complete evidence, and checks the weaker records against it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from scopa_cli.audit.log import Log
from scopa_cli.audit.report import EvidenceKind, Replay
from scopa_cli.audit.score import counts as counting
from scopa_cli.audit.score.piles import (
    are_whole,
    check_against_plays,
    check_parity,
    fill_piles,
    pile_sizes,
    repeated_in,
    with_captured,
)
from scopa_cli.engine.cards import PACK, Cards, CardSet
from scopa_cli.engine.categories import categories_of, primiera_of
from scopa_cli.engine.inference.counting import completed, outcomes_of_counts
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.inference.outcomes import outcomes_left
from scopa_cli.engine.scoring import Awards, Figures, Points
from scopa_cli.transcript.model import Deal, Transcript

Outcomes: TypeAlias = dict[str, list[Points]]


class Evidence(NamedTuple):
    """What is known of a deal before its score is looked at.

    `decided` has the categories that the evidence settles, and `outcomes` what is possible
    in each of the others. `scope` is what plays or counts state; `least_scope` what
    some of the plays show. Those plays also rule out outcomes for a claim, which leaves
    `claimable`, though they decide nothing. `open_scope` are the sides whose scope nobody knows.
    """

    kind: EvidenceKind | None
    decided: Awards
    outcomes: dict[str, list[Points]]
    scope: Figures
    least_scope: Points
    piles: tuple[CardSet, ...] | None = None
    counts: tuple[Counts, ...] | None = None
    primiera: Figures | None = None
    impossible: bool = False
    claimable: Mapping[str, list[Points]] = MappingProxyType({})
    open_scope: tuple[int, ...] = ()


def no_evidence(game: Transcript) -> Evidence:
    sides = len(game.seating.sides)
    outcomes = {name: c.outcomes(sides) for name, c in categories_of(game.rules).items()}
    return Evidence(None, {}, outcomes, (None,) * sides, (0,) * sides)


def weigh(game: Transcript, deal: Deal, played: Replay | None, log: Log) -> Evidence:
    nothing = (0,) * len(game.seating.sides)
    captured, scope = (played.piles, played.scope) if played else (nothing, nothing)
    if played and played.whole:
        if deal.piles:
            check_against_plays(deal.piles, captured, True, log)
        if deal.counts:
            counting.check_against(deal.counts, captured, scope, True, log)
        return _from_piles(game, "plays", captured, scope, scope)

    evidence = _from_the_count(game, deal, captured, scope, log)
    unknown = (side for side, counts in enumerate(deal.counts or ()) if counts.scope_unknown)
    claimable = (
        _within(evidence.outcomes, outcomes_left(captured, game.rules)) if any(captured) else {}
    )
    return evidence._replace(least_scope=scope, claimable=claimable, open_scope=tuple(unknown))


def _from_the_count(
    game: Transcript, deal: Deal, captured: tuple[CardSet, ...], scope: Points, log: Log
) -> Evidence:
    """The evidence of a deal's piles and counts, checked against what its few plays show."""
    if not deal.piles:
        return _from_counts(game, deal, captured, scope, log) if deal.counts else no_evidence(game)
    if not _check_piles_possible(deal.piles, log):
        return no_evidence(game)._replace(kind="piles", impossible=True)
    check_against_plays(deal.piles, captured, False, log)
    piles = fill_piles(deal.piles)
    if are_whole(piles):
        check_parity(piles, log)
        return _from_piles(
            game, "piles", piles, _check_counts(game, deal, piles, scope, log), scope
        )
    known = with_captured(piles, captured)
    evidence = _from_counts(game, deal, known, scope, log) if deal.counts else no_evidence(game)
    left = outcomes_left(piles, game.rules)
    if sizes := pile_sizes(deal.piles):
        left["cards"] = categories_of(game.rules)["cards"].outcomes_of_shares(sizes)
    decided, outcomes = _split(_within(evidence.outcomes, left))
    return evidence._replace(decided=evidence.decided | decided, outcomes=outcomes)


def _check_piles_possible(listed: Sequence[Cards | None], log: Log) -> bool:
    size = sum(pile.size for pile in listed if pile)
    if repeated := repeated_in(listed):
        log.at("piles", "duplicate-card:pile", cards=repeated)
    elif size > len(PACK):
        log.at("piles", "impossible-count:sum", category="cards", count=size, right=len(PACK))
    return not repeated and size <= len(PACK)


def _within(outcomes: Outcomes, left: Outcomes) -> Outcomes:
    return {name: [o for o in some if o in left[name]] or some for name, some in outcomes.items()}


def _split(allowed: Outcomes) -> tuple[Awards, Outcomes]:
    decided = {name: some[0] for name, some in allowed.items() if len(some) == 1}
    return decided, {name: some for name, some in allowed.items() if name not in decided}


def _from_piles(
    game: Transcript,
    kind: EvidenceKind,
    piles: tuple[CardSet, ...],
    scope: Figures,
    least_scope: Points,
) -> Evidence:
    awards = {name: category.award(piles) for name, category in categories_of(game.rules).items()}
    decided = {name: award.points for name, award in awards.items()}
    primiera = (
        awards["primiera"].measures if primiera_of(game.rules).has_totals else (None,) * len(piles)
    )
    return Evidence(kind, decided, {}, scope, least_scope, piles, primiera=primiera)


def _from_counts(
    game: Transcript, deal: Deal, captured: tuple[CardSet, ...], scope: Points, log: Log
) -> Evidence:
    counts = completed(deal.counts or (), game.rules)
    if not counting.check_possible(counts, log):
        return no_evidence(game)._replace(kind="counts", impossible=True)
    stated = _check_counts(game, deal, captured, scope, log)
    decided, outcomes = _split(outcomes_of_counts(counts, game.rules))
    primiera = tuple(side.primiera_total(game.rules) for side in counts)
    return Evidence("counts", decided, outcomes, stated, scope, None, counts, primiera)


def _check_counts(
    game: Transcript, deal: Deal, piles: tuple[CardSet, ...], scope: Points, log: Log
) -> Figures:
    """Hold the counts against the known cards, and return the scope that they state."""
    counts = deal.counts or (Counts(),) * len(piles)
    counting.check_against(counts, piles, scope, False, log)
    only_scope = [Counts(scope=side.scope) for side in counts]
    if any(side.scope for side in counts) and not counting.check_possible(only_scope, log):
        return (None,) * len(piles)
    return tuple(
        None if side.scope is None else max(side.scope, least)
        for side, least in zip(counts, scope, strict=True)
    )
