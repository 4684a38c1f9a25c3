"""Reads cards and plays, from a file or from the command line."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from scopa_cli.engine.cards import Card, CardSet
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.memo import remembered
from scopa_cli.transcript import limits
from scopa_cli.transcript.notation.tokens import LOOKS_FRENCH, WROTE_B, Token, tokenize

_PLAY_SHAPE = re.compile("c(tc+)?s*")


class Cards(NamedTuple):
    """Some cards as they were listed: `gaps` counts each `??`."""

    known: CardSet = 0
    gaps: int = 0
    repeated: CardSet = 0
    size: int = 0


class Move(NamedTuple):
    """A play without its player. `card` is None for `??`; `more` says the capture has a `??`."""

    card: Card | None
    takes: CardSet = 0
    marked: bool = False
    more: int = 0
    repeated: CardSet = 0
    signs: int = 0

    @property
    def has_gap(self) -> bool:
        return self.card is None or self.more > 0


def collect(cards: Sequence[Card | None]) -> Cards:
    known = repeated = 0
    for card in cards:
        if card is not None:
            repeated |= known & 1 << card
            known |= 1 << card
    return Cards(known, cards.count(None), repeated, len(cards))


def parse_cards(text: str, pack: str | None) -> tuple[tuple[Card | None, ...], int]:
    """The cards in the order written, and the signs of a pack that they show."""
    tokens = _understood(text, pack)
    if any(token.kind != "card" for token in tokens):
        raise refusal("bad-card:not-a-list", word=text)
    return tuple([token.card for token in tokens]), _signs(tokens)


@cache
def move_parser(pack: str | None) -> Callable[[str], Move]:
    """`parse_move` with a memory, since most of an archive's plays are the same few thousand."""
    return remembered(partial(parse_move, pack=pack))


def parse_move(text: str, pack: str | None) -> Move:
    tokens = _understood(text, pack)
    shape = "".join([token.kind[0] for token in tokens])
    if not _PLAY_SHAPE.fullmatch(shape):
        raise refusal("bad-play", word=text)
    taken = collect([token.card for token in tokens[1:] if token.kind == "card"])
    marked = shape.endswith("s")
    return Move(tokens[0].card, taken.known, marked, taken.gaps, taken.repeated, _signs(tokens))


def pack_shown_by(signs: int, preferred: str | None) -> str:
    """The pack in which cards are written, where nothing states it."""
    if signs & WROTE_B:
        return "italian"
    return "french" if signs & LOOKS_FRENCH else preferred or "italian"


def _understood(text: str, pack: str | None) -> list[Token]:
    if len(text) > limits.CARDS_TEXT_LENGTH:
        raise refusal("too-large:text", limit=limits.CARDS_TEXT_LENGTH)
    tokens = tokenize(text, pack)
    if problems := [token.problem for token in tokens if token.problem]:
        raise Unreadable(*problems)
    return tokens


def _signs(tokens: list[Token]) -> int:
    signs = 0
    for token in tokens:
        signs |= token.signs
    return signs
