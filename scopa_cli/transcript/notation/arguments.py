"""Reads cards given outside a transcript: in arguments, at a prompt or through the API."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.engine.cards import SUIT_LETTERS, SUITS, Card, CardSet, cards_in, union_of, value_of
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.findings import refusal
from scopa_cli.transcript.notation.cards import (
    collect,
    move_of,
    pack_shown_by,
    parse_cards,
    parse_move,
)
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.tokens import (
    WROTE_JQK,
    Token,
    as_meant,
    bare_value,
    is_suit,
    tokenize,
)


class Spelling(NamedTuple):
    """How some cards were typed: in which pack, with J, Q and K or not, and with suits or not."""

    pack: str = "italian"
    jqk: bool = False
    has_suits: bool = True


def spelling_of(texts: Sequence[str], stated: str | None) -> Spelling:
    """How these texts spell their cards. Only all of them together show the pack."""
    signs = union_of(token.signs for text in texts for token in tokenize(text, None))
    return Spelling(pack_shown_by(signs, stated), bool(signs & WROTE_JQK))


def read_position(
    table: str, play: str, stated: str | None, rules: Rules
) -> tuple[str, str, Spelling]:
    """A table and a play as texts that have suits, and how they were spelt.

    Suits do not affect a capture, so if there are only values, any suits stand in.
    """
    play = _as_capture(play)
    if any(token.problem for text in (table, play) for token in tokenize(text, None)):
        lying, played = _words(table), _words(play)
        if all(bare_value(word) or _is_sign(word) for word in (*lying, *played)):
            table, play = _with_suits(lying, played, rules)
            return (
                table,
                play,
                spelling_of([table, play], None)._replace(pack="italian", has_suits=False),
            )
    return table, play, spelling_of([table, play], stated)


def _as_capture(play: str) -> str:
    """A sum as the play that it stands for: both `3+2=5` and `5=3+2` are `5 x 3+2`."""
    if play.count("=") != 1:
        return play
    card, taken = sorted(play.split("="), key=lambda part: part.count("+"))
    return f"{card} x {taken}"


def split_name(text: str) -> tuple[str | None, str]:
    """The name and the cards of `Marco: 7d 3c`.

    A name wins over a suit: `B: 7b 6d` is a side, and only in `B: 7 6` is B the bastoni.
    """
    name, colon, cards = text.partition(":")
    if not colon or not name.strip() or (is_suit(name) and _heads_a_suit(text, cards)):
        return None, text
    return name.strip(), cards


def _heads_a_suit(text: str, after_colon: str) -> bool:
    """Whether what follows the colon cannot stand alone, and reads better under a suit."""
    with_heading, without = tokenize(text, None), tokenize(after_colon, None)
    if not any(token.problem for token in without):
        return not without
    return _count_cards(with_heading) > _count_cards(without)


def _count_cards(tokens: list[Token]) -> int:
    return sum(token.kind == "card" for token in tokens)


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\s,;+]+", re.sub(r"(?<=\d)[xX×](?=\d)", " x ", text))
    return [word for word in words if word.lower() not in words_of("and", "card article")]


def _is_sign(word: str) -> bool:
    return all(token.kind in ("takes", "scopa") for token in tokenize(word, None))


def _with_suits(table: list[str], play: list[str], rules: Rules) -> tuple[str, str]:
    dealt: Counter[int] = Counter()
    taken: Counter[int] = Counter()

    def suited(word: str, is_taken: bool = False) -> str:
        if not (face := bare_value(word)):
            return word
        value = value_of(read_card(f"{face}d", "italian", rules))
        used = taken if is_taken and taken[value] < lying[value] else dealt
        used[value] += 1
        if used[value] > len(SUITS):
            raise refusal("bad-card:fifth", word=word)
        return face + SUIT_LETTERS[used[value] - 1]

    cards = " ".join(map(suited, table))
    lying = dealt.copy()
    return cards, " ".join(suited(word, index > 0) for index, word in enumerate(play))


def read_sets(texts: Sequence[str], pack: str, rules: Rules = STANDARD) -> list[CardSet]:
    """Sets of cards that share no card and have no gap."""
    listed = [as_meant(parse_cards(text, pack), rules) for text in texts]
    together = collect([card for cards in listed for card in cards])
    if together.gaps:
        raise refusal("bad-card:gap")
    if together.repeated:
        raise refusal("bad-card:repeated", cards=together.repeated)
    return [collect(cards).known for cards in listed]


def read_card(text: str, pack: str, rules: Rules = STANDARD) -> Card:
    cards = cards_in(read_sets([text], pack, rules)[0])
    if len(cards) != 1:
        raise refusal("bad-play:one-card")
    return cards[0]


def read_play(text: str, pack: str, rules: Rules = STANDARD) -> tuple[Card, CardSet, bool]:
    """The card, what it takes, and whether it is marked as a scopa."""
    move = parse_move(text, pack)
    played, *taken = as_meant(move.tokens(), rules)
    move = move_of(played, taken, move.marked)
    if move.card is None or move.more:
        raise refusal("bad-card:gap")
    if move.repeated:
        raise refusal("bad-card:repeated", cards=move.repeated)
    return move.card, move.takes, move.marked
