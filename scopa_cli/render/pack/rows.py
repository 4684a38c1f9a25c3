"""Cards as blocks, for a view to show."""

from scopa_cli.engine.cards import OF_SUIT, Card, CardSet, cards_in, suit_of, value_of
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import CardRow, Picture


def picture_of(card: Card | None, voice: Voice, caption: str = "") -> Picture:
    if card is None:
        return Picture(voice.say("unknown card"))
    name, value, pack = voice.card_in_words(card), value_of(card), voice.pack or "italian"
    return Picture(name, pack, suit_of(card), value, voice.court(value), caption)


def card_row(label: str, cards: CardSet, voice: Voice, gaps: int = 0, tone: str = "") -> CardRow:
    """Cards suit by suit, and then so many that nobody noted."""
    in_order = [*sorted(cards_in(cards), key=suit_of), *[None] * gaps]
    pictures = [picture_of(card, voice) for card in in_order]
    return CardRow(label, pictures, voice.cards(cards, gaps), tone)


def suit_by_suit(cards: CardSet, voice: Voice) -> list[str]:
    return [voice.cards(cards & suit) for suit in OF_SUIT if cards & suit]


def played_row(card: Card | None, voice: Voice) -> CardRow:
    return CardRow(voice.say("Card played"), [picture_of(card, voice)], voice.card(card))
