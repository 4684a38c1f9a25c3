"""Finds a deal's strongest complete evidence, and checks the weaker records against it."""

from collections.abc import Sequence
from typing import NamedTuple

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
from scopa_cli.engine.bounds import at_least, exactly
from scopa_cli.engine.cards import PACK, Cards, CardSet
from scopa_cli.engine.categories import categories_of, primiera_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.scoring import Awards, Figures, Points
from scopa_cli.engine.splits.facts import PileFact, cards_held, facts_counted, scope_facts
from scopa_cli.engine.splits.open_piles import splits_of
from scopa_cli.engine.splits.splits import Splits
from scopa_cli.engine.splits.whole_piles import split_into
from scopa_cli.transcript.model import Deal, Transcript


class Evidence(NamedTuple):
    """What is known of a deal before its score is looked at.

    `splits` are those of the pack that it allows. They all agree on the categories that are
    `decided`, and not on those that are `open`. `scope` is what plays or counts state, and
    `open_scope` are the sides whose scope nobody knows. Plays that stop short show `least_scope`
    and some `captured` cards, which can rule out a claim, though they decide nothing.
    """

    kind: EvidenceKind | None
    splits: Splits
    decided: Awards
    open: tuple[str, ...]
    scope: Figures
    least_scope: Points
    piles: tuple[CardSet, ...] | None = None
    counts: tuple[Counts, ...] | None = None
    primiera: Figures | None = None
    impossible: bool = False
    captured: tuple[CardSet, ...] = ()
    open_scope: tuple[int, ...] = ()


def no_evidence(game: Transcript) -> Evidence:
    sides, categories = len(game.seating.sides), tuple(categories_of(game.rules))
    any_split = splits_of(sides, game.rules)
    return Evidence(None, any_split, {}, categories, (None,) * sides, (0,) * sides)


def weigh(game: Transcript, deal: Deal, played: Replay | None, log: Log) -> Evidence:
    nothing = (0,) * len(game.seating.sides)
    captured, scope = (played.piles, played.scope) if played else (nothing, nothing)
    if played and played.whole:
        evidence = _from_piles(game, "plays", captured, scope, scope)
        if deal.piles:
            check_against_plays(deal.piles, captured, True, log)
        if deal.counts:
            counting.check_against(deal.counts, evidence.splits, captured, exactly(scope), log)
        return evidence

    evidence = _from_the_count(game, deal, captured, scope, log)
    unknown = (side for side, counts in enumerate(deal.counts or ()) if counts.scope_unknown)
    open_scope = (*evidence.open_scope, *unknown)
    return evidence._replace(least_scope=scope, captured=captured, open_scope=open_scope)


def _from_the_count(
    game: Transcript, deal: Deal, captured: tuple[CardSet, ...], scope: Points, log: Log
) -> Evidence:
    """The evidence of a deal's piles and counts, checked against what its few plays show."""
    if not deal.piles:
        if not deal.counts:
            return no_evidence(game)
        return _from_counts(game, deal.counts, [], captured, scope, log)
    if not _check_piles_possible(deal.piles, log):
        return no_evidence(game)._replace(kind="piles", impossible=True)
    check_against_plays(deal.piles, captured, False, log)
    piles = fill_piles(deal.piles)
    if are_whole(piles):
        check_parity(piles, log)
        evidence = _from_piles(game, "piles", piles, (None,) * len(piles), scope)
        return _with_scope_counted(evidence, deal.counts, log) if deal.counts else evidence
    listed: list[PileFact] = [*cards_held(piles), *pile_sizes(deal.piles)]
    if deal.counts:
        return _from_counts(game, deal.counts, listed, with_captured(piles, captured), scope, log)
    return _from_splits(game, splits_of(len(piles), game.rules, listed))


def _check_piles_possible(listed: Sequence[Cards | None], log: Log) -> bool:
    size = sum(pile.size for pile in listed if pile)
    if repeated := repeated_in(listed):
        log.at("piles", "duplicate-card:pile", cards=repeated)
    elif size > len(PACK):
        log.at("piles", "impossible-count:sum", category="cards", count=size, right=len(PACK))
    return not repeated and size <= len(PACK)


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
    splits = split_into(piles, game.rules)
    return Evidence(kind, splits, decided, (), scope, least_scope, piles, primiera=primiera)


def _with_scope_counted(evidence: Evidence, counts: Sequence[Counts], log: Log) -> Evidence:
    """Whole piles, with the scope that the counts beside them state."""
    shown, least = evidence.splits, evidence.least_scope
    counting.check_against(counts, shown, evidence.piles or (), at_least(least), log)
    made = scope_facts(side.scope for side in counts)
    only_scope = [Counts(scope=side.scope) for side in counts]
    if made and not counting.check_possible(only_scope, shown.given(made), log):
        return evidence._replace(open_scope=tuple(tally.side for tally in made))
    return evidence._replace(scope=_scope_stated(counts, least))


def _from_counts(
    game: Transcript,
    counts: Sequence[Counts],
    listed: Sequence[PileFact],
    known: Sequence[CardSet],
    scope: Points,
    log: Log,
) -> Evidence:
    """`listed` is what parts of piles say, and `known` has the cards of those and of the plays."""
    rules, sides = game.rules, len(counts)
    counted = splits_of(sides, rules, facts_counted(counts, rules))
    if not counting.check_possible(counts, counted, log):
        return no_evidence(game)._replace(kind="counts", impossible=True)
    if listed or any(known):
        shown = counted.by_only(cards_held(known)).narrowed_by(listed)
        counting.check_against(counts, shown, known, at_least(scope), log)
    splits, stated = counted.given(listed), _scope_stated(counts, scope)
    if not splits.is_possible:
        # Cards that were laid out are believed before a count that they contradict.
        splits, counts = counted.by_only(listed), [Counts()] * sides
    return _from_splits(game, splits)._replace(
        kind="counts",
        scope=stated,
        counts=tuple(splits.completed(side, own) for side, own in enumerate(counts)),
        primiera=tuple(own.primiera_total(rules) for own in counts),
    )


def _from_splits(game: Transcript, splits: Splits) -> Evidence:
    decided = {name: some[0] for name, some in splits.by_category.items() if len(some) == 1}
    still_open = tuple(name for name in splits.by_category if name not in decided)
    return no_evidence(game)._replace(splits=splits, decided=decided, open=still_open)


def _scope_stated(counts: Sequence[Counts], shown: Points) -> Figures:
    """The scope that were counted, but never fewer than the plays show."""
    return tuple(
        None if side.scope is None else max(side.scope, least)
        for side, least in zip(counts, shown, strict=True)
    )
