"""The `rules` command: shows the rules in force, and changes one by its description."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scopa_cli.analysis.rule_changes import settings_to_choose
from scopa_cli.dialogue.questions import Choice, HouseRules, Question
from scopa_cli.dialogue.steps import Dialogue, Refusal, ask
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Unreadable
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.catalogues import either
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.settings import meaning_of
from scopa_cli.transcript.jottings.answers import target_in
from scopa_cli.transcript.notation.replies import (
    DONT_KNOW,
    HELP_WORDS,
    NO,
    NONE,
    UNDO,
    key_in,
    plain_reply,
)
from scopa_cli.transcript.tree.settings import check_deals_evenly, read_overrides

_LEAVE = DONT_KNOW + UNDO + NO + NONE
# These take any number, so in their menus the number is the key, and 0 is none.
_NUMERIC = ("target", "deals", "lead")
# Words are compared by their start, since most endings are only grammar.
_STEM = 4


class _Menu(NamedTuple):
    """`meant` has the settings that each key leads to. A setting is spelt `key=value`."""

    question: Question
    meant: Mapping[int, Sequence[str]]
    numeric_key: str | None = None


class Chosen(NamedTuple):
    """It `is_of_target` if a target was chosen, even the one that stood."""

    rules: Rules
    is_of_target: bool = False


def choose_rules(rules: Rules, seating: Seating, voice: Voice) -> Dialogue[Chosen]:
    """Narrows the rules down to one setting, unless a form gives them all at once."""
    choices = settings_to_choose(rules)
    template = either(
        "Which of these rules is different at your table? Enter keeps them all.",
        "Which of these rules is different at your table?",
    )
    question = _question(voice.say(template), enumerate(choices, 1), voice)
    menu = _Menu(question._replace(form=HouseRules(rules)), dict(enumerate(choices.values(), 1)))
    text = yield from ask(menu.question)
    while plain_reply(text) not in _LEAVE:
        if text.startswith("["):
            return Chosen(rules_in_form(text, seating))
        if target := target_in(text, seating):
            return Chosen(with_setting(f"target={target}", rules), is_of_target=True)
        meant = _settings_meant(text, menu, choices.values(), voice)
        if len(meant) == 1:
            try:
                return Chosen(_under(meant, rules, seating), meant[0].startswith("target"))
            except Unreadable as error:
                yield Refusal(message(error.findings[0], voice))
        elif meant:
            menu = _menu_of(meant, voice)
        elif plain_reply(text) not in HELP_WORDS:
            yield Refusal(voice.say("No rule is described so. Type a number from the list."))
        text = yield from ask(menu.question)
    return Chosen(rules)


def _menu_of(settings: Sequence[str], voice: Voice) -> _Menu:
    keys, _, values = zip(*(setting.partition("=") for setting in settings), strict=True)
    is_numeric = len(set(keys)) == 1 and keys[0] in _NUMERIC
    numbers = [key_in(value) or 0 for value in values] if is_numeric else range(1, len(keys) + 1)
    listed = dict(zip(numbers, settings, strict=True))
    return _Menu(
        _question(voice.say("Which is your rule?"), listed.items(), voice),
        {number: [setting] for number, setting in listed.items()},
        keys[0] if is_numeric else None,
    )


def _question(prompt: str, listed: Iterable[tuple[int, str]], voice: Voice) -> Question:
    keys = (Choice(str(key), meaning_of(setting, voice), is_key=True) for key, setting in listed)
    return Question(prompt, (*keys, Choice("", voice.say("no change"))))


def _settings_meant(
    text: str, menu: _Menu, choices: Iterable[Sequence[str]], voice: Voice
) -> Sequence[str]:
    """One setting if the text leaves no doubt, and otherwise those to choose among."""
    key = key_in(text)
    if key and menu.numeric_key:
        return [f"{menu.numeric_key}={key}"]
    if key is not None:
        return menu.meant.get(key, ())
    return [text] if "=" in text else _described_by(text, [*choices], voice)


def _described_by(text: str, choices: Sequence[Sequence[str]], voice: Voice) -> list[str]:
    """The setting with this very description, or all values of those that share most words."""
    meanings = {setting: meaning_of(setting, voice) for values in choices for setting in values}
    if exact := [s for s, meaning in meanings.items() if plain_reply(meaning) == plain_reply(text)]:
        return exact

    def words_shared(values: Sequence[str]) -> int:
        return max(len(_stems(text) & _stems(f"{s} {meanings[s]}")) for s in values)

    most = max(map(words_shared, choices))
    return [setting for values in choices if words_shared(values) == most > 0 for setting in values]


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in re.findall(r"[^\W\d_]{3,}|\d+", text.lower())}


def rules_in_form(text: str, seating: Seating | None = None) -> Rules:
    """From the text of `HouseRules`. Raises Unreadable."""
    settings = re.findall(r'"([^"]*)"', text)
    return _under(settings, STANDARD, seating)


def with_setting(setting: str, rules: Rules) -> Rules:
    return _under([setting], rules, None)


def _under(settings: Sequence[str], rules: Rules, seating: Seating | None) -> Rules:
    pairs = [(key.strip(), value.strip()) for key, _, value in (s.partition("=") for s in settings)]
    overrides = read_overrides(pairs)
    if len(pairs) == 1 and dict(overrides.settings).get("target"):
        rules = rules.changed({"deals": None})
    rules = overrides.applied_to(rules).without_idle()
    if seating:
        check_deals_evenly(rules, len(seating.players))
    return rules
