"""Spells cards and plays."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.engine.cards import (
    SUIT_LETTERS,
    SUITS,
    VALUES,
    Card,
    CardSet,
    cards_in,
    suit_of,
    value_of,
)
from scopa_cli.transcript.notation.cards import Move


class Faces(NamedTuple):
    """How each value and each suit is written."""

    values: tuple[str, ...] = tuple(map(str, VALUES))
    suits: Sequence[str] = SUIT_LETTERS

    def with_courts(self, letters: str) -> "Faces":
        return self._replace(values=(*self.values[: len(VALUES) - len(letters)], *letters))

    def without_suits(self) -> "Faces":
        return self._replace(suits=[""] * len(SUITS))

    def card(self, card: Card | None) -> str:
        if card is None:
            return "??"
        return self.values[value_of(card) - 1] + self.suits[suit_of(card)]

    def cards(self, cards: CardSet) -> str:
        return " ".join(map(self.card, cards_in(cards)))

    def move(self, move: Move) -> str:
        return spell_play([self.card(token.card) for token in move.tokens()], move.marked)


CANONICAL = Faces()
FRENCH = Faces(("A", *CANONICAL.values[1:]), "dhsc").with_courts("JQK")


def spell_play(cards: Sequence[str], marked: bool) -> str:
    played, *taken = cards
    text = f"{played} x {' '.join(taken)}" if taken else played
    return f"{text} scopa" if marked else text
