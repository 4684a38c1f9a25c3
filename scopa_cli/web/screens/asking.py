"""A moment of a dialogue: the scene and the news above, and the question where a thumb is."""

import re
from collections.abc import Iterator, Sequence

from scopa_cli.dialogue.questions import Choice, FigureSlots, Question
from scopa_cli.engine.cards import cards_in
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.markup import Html, joined, prose, tag
from scopa_cli.web.holding import HeldDialogue
from scopa_cli.web.request import Bookmark
from scopa_cli.web.screens.buttons import button, go, icon_button, labelled, row_of
from scopa_cli.web.screens.forms import card_html, form_html
from scopa_cli.web.screens.screen import told

# The bar and Back do these, or they are of use only where one types.
_NOT_LISTED = ("undo", "help", "quit")
_LONGEST_IN_A_ROW = 24


def asking(moment: HeldDialogue, voice: Voice, beneath: str = "", kind: str = "") -> Html:
    """The body of a screen. `beneath` are buttons to go under the answers.

    One of the `kind` puzzle scrolls as a whole, since all of its scene must be read first.
    """
    news = told(moment.news)
    above = told(moment.scene) + (news and tag("div", news, class_="news"))
    if moment.now == Bookmark() and moment.question and kind != "puzzle":
        above += labelled("settings", voice.say("Change the rules"), go("settings"), "quiet")
    answers = _question(moment.question, voice) if moment.question else ""
    scene = tag("div", above, class_="scene", tabindex=0)
    return tag(
        "main", scene + tag("div", answers + beneath, class_="ask"), class_=f"talk {kind}".strip()
    )


def commands_of(question: Question | None) -> Iterator[Html]:
    for command in question.commands if question else ():
        if command.text not in _NOT_LISTED:
            yield button(tag("span", command.label), {"answer": command.text})


def menu_of(buttons: Sequence[str], voice: Voice) -> Html:
    """A button for the bar, with the menu that it opens."""
    label = voice.say("More")
    close = button(voice.say("Close"), {"do": "close"}, "quiet")
    menu = tag("dialog", row_of([*buttons, close], "menu"), aria_label=label)
    return icon_button("more", label, {"do": "menu"}, aria_haspopup="dialog") + menu


def _question(question: Question, voice: Voice) -> Html:
    prompt = (
        tag("h2", prose(question.prompt), id="prompt", tabindex=-1) if question.prompt else Html()
    )
    choices, form = question.choices, question.form
    # Choices that are figures themselves are the usual ones, and the form is for any other.
    usual = [choice for choice in choices if re.fullmatch(r"[\d-]+", choice.label)]
    if isinstance(form, FigureSlots) and usual:
        others = _buttons([choice for choice in choices if choice not in usual], voice)
        summary = tag("summary", voice.say("Something else"))
        folded = tag("details", summary + form_html(form, others, voice), class_="otherwise")
        return prompt + row_of([_buttons(usual, voice)], "usual") + folded
    if form:
        drawn = _buttons([choice for choice in choices if choice.cards], voice)
        worded = _buttons([choice for choice in choices if not choice.cards], voice)
        return prompt + row_of([drawn], "choices") + form_html(form, worded, voice)
    is_list = any(len(choice.label) > _LONGEST_IN_A_ROW for choice in choices)
    return prompt + row_of([_buttons(choices, voice)], "choices listed" if is_list else "choices")


def _buttons(choices: Sequence[Choice], voice: Voice) -> Html:
    return joined(_choice(choice, voice) for choice in choices)


def _choice(choice: Choice, voice: Voice) -> Html:
    cards = joined(card_html(card, voice) for card in cards_in(choice.cards))
    inner = cards and tag("span", cards, class_="cards", aria_hidden="true")
    kind = {"?": "quiet", "": "main"}.get(choice.text, "")
    return button(inner + tag("span", choice.label), {"answer": choice.text}, kind)
