"""The single things that can be known about a deal's piles."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.cards import OF_SUIT, SUITS, Card, Cards, CardSet
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.inference.counts import SHARES_COUNTED, Counts
from scopa_cli.engine.primiera import best_cards, only_the_best
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points


class Tally(NamedTuple):
    """A side's figure: its cards, denari or scope, 1 or 0 for the settebello, or its primiera."""

    side: int
    category: str
    figure: int


class Best(NamedTuple):
    """A side's best card of a suit, or None if it has no card of that suit."""

    side: int
    suit: int
    card: Card | None


class Holds(NamedTuple):
    """Some of the cards in a side's pile."""

    side: int
    cards: CardSet


class LacksSuit(NamedTuple):
    """A side has no card of some suit, and it is not said which."""

    side: int


class Went(NamedTuple):
    """A category's points went in one of these ways."""

    category: str
    outcomes: tuple[Points, ...]


PileFact: TypeAlias = Tally | Best | Holds | LacksSuit
Fact: TypeAlias = PileFact | Went


def facts_counted(counts: Sequence[Counts], rules: Rules) -> Iterator[PileFact]:
    for side, own in enumerate(counts):
        for category in SHARES_COUNTED:
            if (figure := getattr(own, category)) is not None:
                yield Tally(side, category, int(figure))
        yield from primiera_facts(side, own, rules)
    yield from scope_facts(own.scope for own in counts)


def primiera_facts(side: int, counts: Counts, rules: Rules) -> Iterator[PileFact]:
    """Where the rules add up no totals, only the cards that are listed say anything."""
    has_totals = primiera_of(rules).has_totals
    if counts.best:
        yield from _listed(side, counts.best, is_every_suit=has_totals and not counts.best.gaps)
    if counts.primiera is not None and has_totals:
        yield Tally(side, "primiera", counts.primiera)
    if counts.lacks_suit and has_totals:
        yield LacksSuit(side)


def scope_facts(scope: Iterable[int | None]) -> list[Tally]:
    return [Tally(side, "scope", count) for side, count in enumerate(scope) if count]


def cards_held(piles: Iterable[CardSet]) -> list[Holds]:
    """Suit by suit, so that a reason need name only the suit that matters."""
    by_suit = ((side, pile & suit) for side, pile in enumerate(piles) for suit in OF_SUIT)
    return [Holds(side, cards) for side, cards in by_suit if cards]


def _listed(side: int, listed: Cards, *, is_every_suit: bool) -> Iterator[PileFact]:
    """A side's best cards, among which it may have listed lesser ones too."""
    suits = sum(bool(listed.known & suit) for suit in OF_SUIT)
    # Unless the `??` just fill the other suits, any of them may be a better card.
    if listed.gaps and not suits + listed.gaps == listed.size == len(SUITS):
        yield Holds(side, listed.known)
        return
    for suit, card in enumerate(best_cards(listed.known)):
        if card is not None or is_every_suit:
            yield Best(side, suit, card)
    if lesser := listed.known & ~only_the_best(listed.known):
        yield Holds(side, lesser)
