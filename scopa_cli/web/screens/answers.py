"""The answers so far, which stand above the question. A tap on one asks it again."""

from scopa_cli.dialogue.questions import (
    BETWEEN_CARDS,
    BETWEEN_FIGURES,
    FigureSlots,
    Names,
    Pick,
    Question,
)
from scopa_cli.engine.cards import cards_in, set_of
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.transcript.tree.names import listed_sides
from scopa_cli.web.screens.buttons import button, move
from scopa_cli.web.screens.forms import card_html
from scopa_cli.web.talk import GivenAnswer


def answer_to(question: Question, text: str) -> GivenAnswer:
    """With the words or the cards that the player saw on giving it."""
    if choice := next((choice for choice in question.choices if choice.text == text), None):
        return GivenAnswer(text, choice.label, choice.cards)
    match question.form:
        case Pick(spreads):
            picked = text.split(BETWEEN_CARDS)
            cards = (
                card for spread in spreads for card, name in spread.cards.items() if name in picked
            )
            return GivenAnswer(text, text, set_of(cards))
        case FigureSlots(labels) if labels[1:]:
            named = zip(labels, text.split(BETWEEN_FIGURES), strict=False)
            return GivenAnswer(text, ", ".join(map(" ".join, named)))
        case Names():
            return GivenAnswer(text, " - ".join(map(" & ".join, listed_sides(text))) or text)
    return GivenAnswer(text, text)


def answered_line(prompt: str, answer: GivenAnswer, key: str, voice: Voice) -> Html:
    cards = joined(card_html(card, voice) for card in cards_in(answer.cards))
    given = tag("span", cards, class_="cards") if cards else tag("b", answer.label)
    return button(tag("small", prompt) + given, move(key=key), "line")
