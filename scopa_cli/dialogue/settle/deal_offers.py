"""The answers that are offered about a deal's points: only those that can still be true."""

from collections.abc import Iterable, Iterator
from itertools import product

from scopa_cli.dialogue.offers import pick, words
from scopa_cli.dialogue.questions import Choice, FigureSlots, Offer, Pick, Spread
from scopa_cli.engine.bounds import Bounds, spanning
from scopa_cli.engine.cards import WHOLE_PACK, set_of, union_of
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.scoring import scorers_of
from scopa_cli.engine.splits.best_cards import possible_best_cards
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, figures, named_figures, names_of
from scopa_cli.settle import possible
from scopa_cli.settle.case import Matter
from scopa_cli.settle.kept_deal import KeptDeal
from scopa_cli.settle.replies import TIE_KEY
from scopa_cli.settle.told_deal import ToldDeal

_MEANS = templates({"counts": "count", "piles": "a pile"})
_MOST_USUAL_SCOPE = 3


def deal_offer(told: ToldDeal, matter: Matter, voice: Voice) -> Offer:
    match matter.topic:
        case "pile":
            listed = union_of(pile.known for pile in told.deal.piles or () if pile)
            cards = pick(WHOLE_PACK & ~listed, voice.faces, Bounds(1))
            return _possible(told, matter, words(["nothing"], voice)), cards
        case "scope":
            scope = _scope(told, matter)
            return (voice.is_tapped and _usual_scope(scope)) or words(["none"], voice), scope
        case "points":
            return tuple(_outcomes(told, matter, voice)), None
        case "holder":
            return tuple(_holders(told, matter, voice)), None
    on_trust = [
        Choice(side, voice.say("the point goes to {side}", side=side))
        for side in told.seating.sides
    ]
    if matter.topic == "count":
        counts, side = possible.counts(told, matter), told.seating.sides[matter.side]
        choices = _possible(told, matter, [*on_trust, *words(["tie"], voice)])
        if counts and len(counts) == len(spanning(counts).figures()):
            return choices, FigureSlots((side,), (spanning(counts),))
        return (*(Choice(str(count), str(count)) for count in counts), *choices), None
    no_suit = Choice("none", voice.say("a suit is missing"))
    choices = _possible(told, matter, [*on_trust, *words(["tie"], voice), no_suit])
    return choices, _best_cards(told, matter.side, voice)


def _best_cards(told: ToldDeal, side: int, voice: Voice) -> Pick | None:
    best = possible_best_cards(told.splits, side)
    if best is None:
        return None
    spreads = tuple(Spread.of(set_of(cards), voice.faces, Bounds(1, 1)) for cards in best.suits)
    weights = {card: most for cards in best.suits for card, most in cards.items()}
    return Pick(spreads, weights=weights, least_weight=best.cards_needed)


def _possible(told: ToldDeal, matter: Matter, choices: Iterable[Choice]) -> tuple[Choice, ...]:
    return tuple(choice for choice in choices if possible.is_possible(told, matter, choice.text))


def _usual_scope(scope: FigureSlots) -> tuple[Choice, ...]:
    """For two sides, each pair of small figures as one tap."""
    if len(scope.bounds) != 2:
        return ()
    counts = [range(min(int(side.most), _MOST_USUAL_SCOPE) + 1) for side in scope.bounds]
    return tuple(Choice(figures(made), figures(made)) for made in product(*counts))


def _scope(told: ToldDeal, matter: Matter) -> FigureSlots:
    bounds, most = possible.scope_bounds(told), told.rules.most_scope
    if matter.asks_level:
        level = min(most // len(bounds), *(side.most for side in bounds))
        return FigureSlots(("",), (Bounds(0, level),))
    return FigureSlots(told.seating.sides, bounds, Bounds(0, most))


def _holders(told: ToldDeal, matter: Matter, voice: Voice) -> Iterator[Choice]:
    keys = [
        Choice(str(side + 1), name, is_key=True) for side, name in enumerate(told.seating.sides)
    ]
    yield from _possible(told, matter, keys)
    if isinstance(told, KeptDeal):
        for key, way in told.means_for(matter).items():
            yield Choice(str(key), voice.say(_MEANS[way]), is_key=True)
    yield from _possible(told, matter, [Choice(str(TIE_KEY), voice.say("a tie"), is_key=True)])
    if len(told.sides) > 2:
        yield from _outcomes(told, matter, voice)


def _outcomes(told: ToldDeal, matter: Matter, voice: Voice) -> Iterator[Choice]:
    """Each side's points as one answer, for a napola, or for a tie in which several score."""
    sides, category = told.seating.sides, categories_of(told.rules)[matter.category]
    for points in told.splits.by_category[matter.category]:
        if category.contest == "run":
            label = named_figures(sides, [point or None for point in points])
            yield Choice(figures(points), label or voice.say("nobody"))
        elif len(scorers := scorers_of(points)) > 1:
            yield Choice(figures(points), names_of(scorers, sides))
