"""Finds a deal's strongest complete evidence, and checks the weaker records against it."""

from typing import NamedTuple

from scopa_cli.audit.log import Log
from scopa_cli.audit.report import EvidenceKind, Replay
from scopa_cli.audit.score import counts as counting
from scopa_cli.audit.score.piles import (
    are_whole,
    check_against_plays,
    check_parity,
    fill_piles,
    repeated_in,
)
from scopa_cli.engine.cards import CardSet, union_of
from scopa_cli.engine.categories import award_piles, categories_of
from scopa_cli.engine.counting import Tally, complete_tallies, outcomes_of_tallies
from scopa_cli.engine.outcomes import outcomes_left
from scopa_cli.engine.primiera import primiera_total
from scopa_cli.engine.scoring import Awards, Figures, Points
from scopa_cli.transcript.model import Counts, Deal, Transcript


class Evidence(NamedTuple):
    """What is known of a deal before its score is looked at.

    `decided` has the categories that the evidence settles, and `outcomes` what is possible
    in each of the others. `scope` is what plays or counts state; `least_scope` what
    some of the plays show.
    """

    kind: EvidenceKind | None
    decided: Awards
    outcomes: dict[str, list[Points]]
    scope: Figures
    least_scope: Points
    piles: tuple[CardSet, ...] | None = None
    tallies: tuple[Tally, ...] | None = None
    primiera: Figures | None = None
    impossible: bool = False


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

    if deal.piles:
        if repeated := repeated_in(deal.piles):
            log.at("piles", "duplicate-card:pile", cards=repeated)
            return no_evidence(game)._replace(kind="piles", impossible=True)
        check_against_plays(deal.piles, captured, False, log)
        piles = fill_piles(deal.piles)
        if are_whole(piles):
            check_parity(piles, log)
            stated = _check_counts(game, deal, piles, scope, log)
            return _from_piles(game, "piles", piles, stated, scope)
        taken = union_of(captured)
        captured = tuple(sure | pile & ~taken for sure, pile in zip(captured, piles, strict=True))

    evidence = _from_counts(game, deal, captured, scope, log) if deal.counts else no_evidence(game)
    outcomes = evidence.outcomes
    if any(captured):
        left = outcomes_left(captured, game.rules)
        outcomes = {
            category: [outcome for outcome in allowed if outcome in left[category]] or allowed
            for category, allowed in outcomes.items()
        }
    return evidence._replace(outcomes=outcomes, least_scope=scope)


def _from_piles(
    game: Transcript,
    kind: EvidenceKind,
    piles: tuple[CardSet, ...],
    scope: Figures,
    least_scope: Points,
) -> Evidence:
    primiera = tuple([primiera_total(pile, game.rules) for pile in piles])
    decided = award_piles(piles, game.rules)
    return Evidence(kind, decided, {}, scope, least_scope, piles, primiera=primiera)


def _from_counts(
    game: Transcript, deal: Deal, captured: tuple[CardSet, ...], scope: Points, log: Log
) -> Evidence:
    tallies = complete_tallies([side.tally() for side in deal.counts or ()], game.rules)
    possible = counting.check_possible(tallies, log)
    if possible and any(side.best and side.best.repeated for side in deal.counts or ()):
        log.at("counts", "impossible-count:primiera")
        possible = False
    if not possible:
        return no_evidence(game)._replace(kind="counts", impossible=True)
    stated = _check_counts(game, deal, captured, scope, log)
    allowed = outcomes_of_tallies(tallies, game.rules)
    decided = {category: some[0] for category, some in allowed.items() if len(some) == 1}
    outcomes = {category: some for category, some in allowed.items() if len(some) != 1}
    primiera = tuple(tally.primiera_total(game.rules) for tally in tallies)
    return Evidence("counts", decided, outcomes, stated, scope, None, tallies, primiera)


def _check_counts(
    game: Transcript, deal: Deal, piles: tuple[CardSet, ...], scope: Points, log: Log
) -> Figures:
    """Hold the counts against the known cards, and return the scope that they state."""
    counts = deal.counts or (Counts(),) * len(piles)
    counting.check_against(counts, piles, scope, False, log)
    only_scope = [Tally(scope=side.scope) for side in counts]
    if any(side.scope for side in counts) and not counting.check_possible(only_scope, log):
        return (None,) * len(piles)
    return tuple(
        None if side.scope is None else max(side.scope, least)
        for side, least in zip(counts, scope, strict=True)
    )
