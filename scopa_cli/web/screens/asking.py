"""A question where a thumb is, with its scene and the news above it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from scopa_cli.dialogue.questions import Choice, FigureSlots, HouseRules, Question
from scopa_cli.engine.cards import cards_in
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.layout.markup import Html, joined, prose, tag
from scopa_cli.web.holding import HeldDialogue
from scopa_cli.web.screens.buttons import button, icon_button, move, row_of
from scopa_cli.web.screens.forms import card_html, form_html
from scopa_cli.web.screens.rules import rule_groups
from scopa_cli.web.screens.screen import to_read, told

# The bar and Back do these, or they are of use only where one types.
_NOT_LISTED = ("undo", "help", "quit")
_LONGEST_IN_A_ROW = 24


def asking(scene: Html, question: Question | None, voice: Voice, key: str = "") -> Html:
    """The cards that are picked for a question with a `key` are picked again when it comes back."""
    if question and isinstance(form := question.form, HouseRules):
        keep = button(
            tag("span", voice.say("no change")), move(answer=form.text_for(form.old)), "main"
        )
        groups = rule_groups(form.old, lambda rules: move(answer=form.text_for(rules)), voice)
        return to_read(scene, row_of([keep], "choices"), groups)
    return talk_of(scene, question_html(question, voice), key=key)


def talk_of(scene: Html, answers: Html, kind: str = "", key: str = "") -> Html:
    parts = tag("div", scene, class_="scene", tabindex=0), tag("div", answers, class_="ask")
    return tag("main", *parts, class_=f"talk {kind}".strip(), data_key=key)


def scene_of(held: HeldDialogue[Any]) -> Html:
    return told(held.scene) + news_of(held.news)


def news_of(blocks: Iterable[Block]) -> Html:
    news = told(blocks)
    return news and tag("div", news, class_="news")


def commands_of(question: Question | None) -> Iterator[Html]:
    for command in question.commands if question else ():
        if command.text not in _NOT_LISTED:
            yield button(tag("span", command.label), move(answer=command.text))


def menu_of(buttons: Sequence[str], voice: Voice) -> Html:
    """A button for the bar, with the menu that it opens."""
    label = voice.say("More")
    close = button(voice.say("Close"), {"do": "close"}, "quiet")
    menu = tag("dialog", row_of([*buttons, close], "menu"), aria_label=label)
    return icon_button("more", label, {"do": "menu"}, aria_haspopup="dialog") + menu


def question_html(question: Question | None, voice: Voice) -> Html:
    if question is None:
        return Html()
    prompt = (
        tag("h2", prose(question.prompt), id="prompt", tabindex=-1) if question.prompt else Html()
    )
    choices, form = question.choices, question.form
    # Choices that are figures themselves are the usual ones, and the form is for any other.
    usual = [choice for choice in choices if choice.points or choice.label.isdecimal()]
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
    kind = {"?": "quiet", "": "main", "none": "empty", "nothing": "empty"}.get(choice.text, "")
    return button(inner + tag("span", choice.label), move(answer=choice.text), kind)
