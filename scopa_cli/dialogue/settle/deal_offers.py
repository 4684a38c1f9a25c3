"""The answers that are offered about a deal's points: only those that can still be true."""

from collections.abc import Iterable, Iterator
from itertools import product

from scopa_cli.dialogue.offers import pick, words
from scopa_cli.dialogue.questions import Choice, Figures, Offer, Pick, Spread
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import WHOLE_PACK, union_of
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.scoring import scorers_of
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
        bounds, side = possible.count_bounds(told, matter), told.seating.sides[matter.side]
        choices = _possible(told, matter, [*on_trust, *words(["tie"], voice)])
        return choices, bounds and Figures((side,), (bounds,))
    suits = possible.best_cards_by_suit(told, matter.side)
    best = Pick(tuple(Spread.of(cards, voice.faces, Bounds(1, 1)) for cards in suits))
    no_suit = Choice("none", voice.say("a suit is missing"))
    choices = _possible(told, matter, [*on_trust, *words(["tie"], voice), no_suit])
    return choices, best if suits else None


def _possible(told: ToldDeal, matter: Matter, choices: Iterable[Choice]) -> tuple[Choice, ...]:
    return tuple(choice for choice in choices if possible.is_possible(told, matter, choice.text))


def _usual_scope(scope: Figures) -> tuple[Choice, ...]:
    """For two sides, each pair of small figures as one tap."""
    if len(scope.bounds) != 2:
        return ()
    counts = [range(min(int(side.most), _MOST_USUAL_SCOPE) + 1) for side in scope.bounds]
    return tuple(Choice(figures(made), figures(made)) for made in product(*counts))


def _scope(told: ToldDeal, matter: Matter) -> Figures:
    bounds, most = possible.scope_bounds(told), told.rules.most_scope
    if matter.asks_level:
        level = min(most // len(bounds), *(side.most for side in bounds))
        return Figures(("",), (Bounds(0, level),))
    return Figures(told.seating.sides, bounds, Bounds(0, most))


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
    for points in possible.outcomes_left(told, matter.category):
        if category.contest == "run":
            label = named_figures(sides, [point or None for point in points])
            yield Choice(figures(points), label or voice.say("nobody"))
        elif len(scorers := scorers_of(points)) > 1:
            yield Choice(figures(points), names_of(scorers, sides))
