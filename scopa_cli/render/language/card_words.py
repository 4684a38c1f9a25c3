"""Cards spelt out, for people who know no shorthand."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from scopa_cli.engine.cards import ACE, OF_SUIT, SUITS, CardSet, cards_in, value_of
from scopa_cli.render.language.catalogues import templates

if TYPE_CHECKING:
    from scopa_cli.render.language.voice import Voice

_COURTS = templates(
    {
        "F": "the Fante",
        "C": "the Cavallo",
        "R": "the Re",
        "J": "the jack",
        "Q": "the queen",
        "K": "the king",
    }
)


def spelt_out(cards: CardSet, gaps: int, voice: "Voice") -> str:
    """Such as `the 2 and the 5 of coppe, the Re of spade and a card that was not noted`."""
    parts = []
    for suit in SUITS:
        if values := [
            value_in_words(value_of(card), voice) for card in cards_in(cards & OF_SUIT[suit])
        ]:
            parts.append(of_suit(values, suit, voice))
    if gaps == 1:
        parts.append(voice.say("a card that was not noted"))
    elif gaps:
        parts.append(voice.say("{count} cards that were not noted", count=gaps))
    return listed(parts, voice)


def of_suit(values: Sequence[str], suit: int, voice: "Voice") -> str:
    """Such as `the 2 and the 5 of coppe`."""
    [value, *others] = values
    if not others and voice.pack == "french" and not value[-1].isdigit():
        # In Finnish these make one word: `patajätkä`.
        return voice.say("{card} of {french_suit}", card=value, french_suit=voice.suit(suit))
    return voice.say("{values} of {suit}", values=listed(values, voice), suit=voice.suit(suit))


def value_in_words(value: int, voice: "Voice") -> str:
    if court := voice.court(value):
        return voice.say(_COURTS[court])
    return voice.say("the ace") if value == ACE else voice.say("the {value}", value=value)


def listed(parts: Sequence[str], voice: "Voice") -> str:
    *others, last = parts
    return voice.say("{some} and {last}", some=", ".join(others), last=last) if others else last
