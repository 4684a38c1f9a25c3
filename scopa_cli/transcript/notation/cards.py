"""Reads cards and plays, from a file or from the command line."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from scopa_cli.engine.cards import ALONE, Card, Cards, CardSet, cards_in
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.notation.tokens import (
    LOOKS_FRENCH,
    QUADRI,
    WROTE_B,
    WROTE_CLUBS,
    WROTE_COINS,
    WROTE_COURT,
    WROTE_DSBH,
    WROTE_GAP,
    WROTE_QPF,
    CardToken,
    tokenize,
)

_PLAY_SHAPE = re.compile("c(tc+)?s*")


class Move(NamedTuple):
    """A play without its player. `card` is None for `??`; `more` counts the `??` taken.

    `is_court` and `courts` say which of the card and those taken were written as a jack or queen.
    """

    card: Card | None
    takes: CardSet = 0
    marked: bool = False
    more: int = 0
    repeated: CardSet = 0
    signs: int = 0
    is_court: bool = False
    courts: tuple[Card, ...] = ()

    def tokens(self) -> list[CardToken]:
        """The played card, and then those that it took."""
        taken = Cards(self.takes, self.more, self.repeated, courts=self.courts)
        return [
            CardToken("card", self.card, WROTE_COURT if self.is_court else 0),
            *tokens_of(taken),
        ]

    @property
    def is_unnoted(self) -> bool:
        """Whether it is a bare `??`: a whole play that nobody noted, which may have captured."""
        return self.card is None and not self.takes and not self.more

    @property
    def has_gap(self) -> bool:
        return self.card is None or self.more > 0


def collect(tokens: Sequence[CardToken]) -> Cards:
    known = repeated = gaps = 0
    courts: tuple[Card, ...] = ()
    for _, card, signs, _ in tokens:
        if card is None:
            gaps += 1
            continue
        repeated |= known & ALONE[card]
        known |= ALONE[card]
        if signs & WROTE_COURT:
            courts = tuple(sorted((*courts, card)))
    return Cards(known, gaps, repeated, len(tokens), courts)


def tokens_of(cards: Cards) -> list[CardToken]:
    """The cards again, lowest first, as `collect` takes them."""
    courts, tokens = list(cards.courts), []
    for card in sorted(cards_in(cards.known) + cards_in(cards.repeated)):
        tokens.append(CardToken("card", card, WROTE_COURT if card in courts else 0))
        if card in courts:
            courts.remove(card)
    return tokens + [CardToken("card", None, WROTE_GAP)] * cards.gaps


def move_of(played: CardToken, taken: Sequence[CardToken], marked: bool) -> Move:
    takes, more, repeated, _, courts = collect(taken)
    signs, is_court = signs_of([played, *taken]), bool(played.signs & WROTE_COURT)
    return Move(played.card, takes, marked, more, repeated, signs, is_court, courts)


def parse_cards(text: str, pack: str | None) -> list[CardToken]:
    """The cards in the order written."""
    tokens = _understood(text, pack)
    if any(token.kind != "card" for token in tokens):
        raise refusal("bad-card:not-a-list", word=text)
    return tokens


@cache
def move_parser(pack: str | None) -> Callable[[str], Move]:
    """`parse_move` with a memory, since most of an archive's plays are the same few thousand."""
    return lru_cache(maxsize=4096)(partial(parse_move, pack=pack))


def parse_move(text: str, pack: str | None) -> Move:
    tokens = _understood(text, pack)
    shape = "".join([token.kind[0] for token in tokens])
    if not _PLAY_SHAPE.fullmatch(shape):
        raise refusal("bad-play", word=text)
    taken = [token for token in tokens[1:] if token.kind == "card"]
    return move_of(tokens[0], taken, marked=shape.endswith("s"))


def pack_shown_by(signs: int, preferred: str | None) -> str:
    """The pack in which cards are written, where nothing states it."""
    if signs & WROTE_B:
        return "italian"
    if signs & WROTE_QPF and not signs & WROTE_DSBH:
        return QUADRI
    if signs & LOOKS_FRENCH or (signs & WROTE_CLUBS and not signs & WROTE_COINS):
        return "french"
    return preferred or "italian"


def _understood(text: str, pack: str | None) -> list[CardToken]:
    if len(text) > limits.CARDS_TEXT_LENGTH:
        raise refusal("too-large:text", limit=limits.CARDS_TEXT_LENGTH)
    tokens = tokenize(text, pack)
    if problems := [token.problem for token in tokens if token.problem]:
        raise Unreadable(*problems)
    return tokens


def signs_of(tokens: Iterable[CardToken]) -> int:
    signs = 0
    for token in tokens:
        signs |= token.signs
    return signs
