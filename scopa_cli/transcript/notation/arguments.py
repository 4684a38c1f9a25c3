"""Reads cards given outside a transcript: in arguments, at a prompt or through the API."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.engine.cards import Card, Cards, CardSet, cards_in, union_of
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import cards_left
from scopa_cli.findings import refusal
from scopa_cli.transcript.notation.cards import (
    collect,
    move_of,
    pack_shown_by,
    parse_cards,
    parse_move,
)
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.tokens import (
    WROTE_JQK,
    CardToken,
    as_meant,
    is_suit,
    tokenize,
)


class Spelling(NamedTuple):
    """How some cards were typed: in which pack, with J, Q and K or not, and with suits or not.

    Courts that were all typed `in_figures`, as 9 for the Cavallo, are answered so too.
    """

    pack: str = "italian"
    jqk: bool = False
    has_suits: bool = True
    in_figures: bool = False


def spelling_of(texts: Sequence[str], stated: str | None) -> Spelling:
    """How these texts spell their cards. Only all of them together show the pack."""
    signs = union_of(token.signs for text in texts for token in tokenize(text, None))
    return Spelling(pack_shown_by(signs, stated), bool(signs & WROTE_JQK))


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


def _count_cards(tokens: list[CardToken]) -> int:
    return sum(token.kind == "card" for token in tokens)


def read_sets(texts: Sequence[str], pack: str, rules: Rules = STANDARD) -> list[CardSet]:
    """Sets of cards that share no card and have no gap."""
    listed = [as_meant(parse_cards(text, pack), rules) for text in texts]
    together = collect([card for cards in listed for card in cards])
    if together.gaps:
        raise refusal("bad-card:gap")
    if together.repeated:
        raise refusal("bad-card:repeated", cards=together.repeated)
    return [collect(cards).known for cards in listed]


def read_piles(texts: Sequence[str], pack: str, rules: Rules = STANDARD) -> list[CardSet]:
    """The pile that each text spells. One may be `rest`, for all the other cards."""
    is_rest = [means(text, "rest") for text in texts]
    if sum(is_rest) > 1:
        raise refusal("bad-structure:two-rests")
    piles = read_sets(
        ["" if rest else text for text, rest in zip(texts, is_rest, strict=True)], pack, rules
    )
    return [cards_left(piles) if rest else pile for pile, rest in zip(piles, is_rest, strict=True)]


def read_cards(text: str, pack: str, rules: Rules) -> Cards:
    """One set of cards, which remembers those written as a jack or a queen."""
    read_sets([text], pack, rules)
    return collect(as_meant(parse_cards(text, pack), rules))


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
