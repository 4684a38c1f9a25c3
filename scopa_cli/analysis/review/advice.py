"""A better play, where one could be seen, and the plainest true reason for it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.analysis.review.adviser import Adviser
from scopa_cli.analysis.review.options import Option
from scopa_cli.analysis.review.sight import Sight, risks_of
from scopa_cli.engine.cards import (
    ALONE,
    DENARI,
    OF_SUIT,
    OF_VALUE,
    SETTEBELLO,
    WHOLE_PACK,
    CardSet,
    holds,
    value_of,
)
from scopa_cli.engine.primiera import BEST_FIRST

Reason: TypeAlias = Literal[
    "scopa-missed",
    "scopa-left-open",
    "settebello-missed",
    "settebello-left-open",
    "primiera-card",
    "denari",
    "cards",
    "last-capture",
    "twin",
    "later-in-the-round",
]

WORTH_SAYING = 0.5
# Beyond this, which takes missed captures, there are too many lines to look at.
FULLEST_TABLE = 13
# A difference in risk, or in a category, that is too small to give as the reason.
_SLIGHT = 0.15


class Advice(NamedTuple):
    """A better play than the one made, and how many points it can be expected to `gain`.

    `categories` are those in which it does better, the most first. `cards` are those that the
    reason speaks of. The other plays that are `as_good` fall short of it by too little to say.
    """

    option: Option
    gain: float
    is_exact: bool
    reason: Reason
    categories: tuple[str, ...]
    cards: CardSet = 0
    as_good: tuple[Option, ...] = ()


def advice_on(
    played: Option, options: Sequence[Option], sight: Sight, adviser: Adviser
) -> Advice | None:
    if len(options) < 2 or played not in options or sight.table.bit_count() > FULLEST_TABLE:
        return None
    worths = adviser.weigh(sight, options)
    better, gain = options[worths.index(max(worths))], max(worths) - worths[options.index(played)]
    if gain < WORTH_SAYING:
        return None
    old, new = adviser.itemise(sight, played), adviser.itemise(sight, better)
    gains = {name: new[name] - old[name] for name in new}
    ranked = sorted(gains, key=gains.__getitem__, reverse=True)
    categories = tuple(name for name in ranked if gains[name] >= _SLIGHT) or (ranked[0],)
    reasons = (
        found for name in categories for found in _reasons(name, played, better, sight, adviser)
    )
    reason, cards = next(reasons, ("later-in-the-round", 0))
    as_good = tuple(
        option
        for option, worth in zip(options, worths, strict=True)
        if option != better and max(worths) - worth < WORTH_SAYING
    )
    return Advice(better, gain, adviser.is_exact(sight), reason, categories, cards, as_good)


def _reasons(
    category: str, played: Option, better: Option, sight: Sight, adviser: Adviser
) -> Iterator[tuple[Reason, CardSet]]:
    """The facts in plain view that go with doing better in this category."""
    engine, rules = adviser.engine, adviser.rules
    was, would_be = risks_of(played, sight, engine), risks_of(better, sight, engine)
    more = better.banked & ~played.banked

    def takes_more_of(cards: CardSet) -> bool:
        return (better.banked & cards).bit_count() > (played.banked & cards).bit_count()

    if category == "scope" and better.scope and not played.scope:
        yield "scopa-missed", 0
    if category == "scope" and was.sweep - would_be.sweep >= _SLIGHT:
        yield "scopa-left-open", played.table
    if category == "settebello" and holds(more, SETTEBELLO):
        yield "settebello-missed", 0
    if category == "settebello" and was.settebello - would_be.settebello >= _SLIGHT:
        yield "settebello-left-open", 0
    for best in (OF_VALUE[value] for value in BEST_FIRST[:2]):
        if category == "primiera" and takes_more_of(best):
            yield "primiera-card", more & best
    if category == "coins" and takes_more_of(OF_SUIT[DENARI]):
        yield "denari", more & OF_SUIT[DENARI]
    if category == "cards" and takes_more_of(WHOLE_PACK):
        yield "cards", better.banked
    kept = sight.hand ^ ALONE[better.card]
    twins = kept & OF_VALUE[value_of(better.card)]
    lays_another = not (better.takes or played.takes) and value_of(played.card) != value_of(
        better.card
    )
    if lays_another and any(
        holds(o.takes, better.card) for o in engine.options(better.table, twins, False)
    ):
        yield "twin", twins
    if (
        sight.number + 3 >= rules.plays_per_deal
        and category != "scope"
        and kept
        and not better.takes
    ):
        captures_last = any(o.takes for o in engine.options(better.table, kept, False))
        if captures_last and played.takes and not rules.dealer_gets_leftovers:
            yield "last-capture", kept
