"""Reads cards given outside a transcript: in arguments, at a prompt or through the API."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.engine.cards import SUIT_LETTERS, SUITS, Card, CardSet, cards_in, union_of
from scopa_cli.findings import refusal
from scopa_cli.transcript.notation.cards import collect, pack_shown_by, parse_cards, parse_move
from scopa_cli.transcript.notation.tokens import WROTE_JQK, bare_value, is_suit, tokenize


class Spelling(NamedTuple):
    """How some cards were typed: in which pack, with J, Q and K or not, and with suits or not."""

    pack: str = "italian"
    jqk: bool = False
    has_suits: bool = True


def spelling_of(texts: Sequence[str], stated: str | None) -> Spelling:
    """Only all the texts together show the pack."""
    signs = union_of(token.signs for text in texts for token in tokenize(text, None))
    return Spelling(pack_shown_by(signs, stated), bool(signs & WROTE_JQK))


def read_position(table: str, play: str, stated: str | None) -> tuple[str, str, Spelling]:
    """Suits do not affect a capture, so if there are only values, any suits stand in."""
    if any(token.problem for text in (table, play) for token in tokenize(text, None)):
        lying, played = _words(table), _words(play)
        if all(bare_value(word) or _is_sign(word) for word in (*lying, *played)):
            table, play = _with_suits(lying, played)
            return (
                table,
                play,
                spelling_of([table, play], None)._replace(pack="italian", has_suits=False),
            )
    return table, play, spelling_of([table, play], stated)


def split_name(text: str) -> tuple[str | None, str]:
    """The name and the cards of `Marco: 7d 3c`."""
    name, colon, cards = text.partition(":")
    return (name.strip(), cards) if colon and name.strip() and not is_suit(name) else (None, text)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;+]+", re.sub(r"(?<=\d)[xX×](?=\d)", " x ", text))


def _is_sign(word: str) -> bool:
    return all(token.kind in ("takes", "scopa") for token in tokenize(word, None))


def _with_suits(table: list[str], play: list[str]) -> tuple[str, str]:
    used: Counter[Card | None] = Counter()

    def new_card(word: str) -> str:
        if not (value := bare_value(word)):
            return word
        used[denaro := tokenize(f"{value}d", None)[0].card] += 1
        if used[denaro] > len(SUITS):
            raise refusal("bad-card:fifth", word=word)
        return value + SUIT_LETTERS[used[denaro] - 1]

    lying = list(map(new_card, table))
    free, played = lying[:], []
    for index, word in enumerate(play):
        there = [card for card in free if index and card[:-1] == bare_value(word)]
        played.append(free.pop(free.index(there[0])) if there else new_card(word))
    return " ".join(lying), " ".join(played)


def read_sets(texts: Sequence[str], pack: str) -> list[CardSet]:
    """Sets of cards that share no card and have no gap."""
    listed = [parse_cards(text, pack) for text in texts]
    together = collect([card for cards in listed for card in cards])
    if together.gaps:
        raise refusal("bad-card:gap")
    if together.repeated:
        raise refusal("bad-card:repeated", cards=together.repeated)
    return [collect(cards).known for cards in listed]


def read_card(text: str, pack: str) -> Card:
    cards = cards_in(read_sets([text], pack)[0])
    if len(cards) != 1:
        raise refusal("bad-play:one-card")
    return cards[0]


def read_play(text: str, pack: str) -> tuple[Card, CardSet, bool]:
    """The card, what it takes, and whether it is marked as a scopa."""
    move = parse_move(text, pack)
    if move.card is None or move.more:
        raise refusal("bad-card:gap")
    if move.repeated:
        raise refusal("bad-card:repeated", cards=move.repeated)
    return move.card, move.takes, move.marked
