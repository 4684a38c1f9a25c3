"""Reads cards given outside a transcript: in arguments, at a prompt or through the API."""

from collections.abc import Sequence

from scopa_cli.engine.cards import Card, CardSet, cards_in, union_of
from scopa_cli.findings import refusal
from scopa_cli.transcript.notation.cards import collect, pack_shown_by, parse_cards, parse_move
from scopa_cli.transcript.notation.tokens import tokenize


def pack_of(texts: Sequence[str], stated: str | None) -> str:
    """The pack in which to read these texts, all of them together."""
    signs = union_of(token.signs for text in texts for token in tokenize(text, None))
    return pack_shown_by(signs, stated)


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
