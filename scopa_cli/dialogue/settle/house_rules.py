"""The `rules` command: shows the rules in force, and changes one by its description."""

import re
from collections.abc import Sequence

from scopa_cli.analysis.rule_changes import settings_to_choose
from scopa_cli.audit.report import Change
from scopa_cli.dialogue.questions import Choice, Question, numbered
from scopa_cli.dialogue.steps import Dialogue, Refusal, ask
from scopa_cli.engine.rules import Rules, spell_setting
from scopa_cli.findings import Unreadable
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.settings import meaning_of
from scopa_cli.settle.case import Case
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
# Words are compared by their start, since most endings are only grammar.
_STEM = 4


def change_rules(case: Case, wish: str, voice: Voice) -> Dialogue[Case]:
    """The case under the rule that is chosen. `wish` is anything typed after the command."""
    settings = settings_to_choose(case.rules)
    in_force = (f"{key}={spell_setting(getattr(case.rules, key))}" for key in settings)
    question = _menu(
        voice.say("Which of these rules is different at your table? Enter keeps them all."),
        [*in_force],
        voice,
    )
    text = wish or (yield from ask(question))
    while plain_reply(text) not in _LEAVE:
        key = key_in(text)
        if key and key <= len(settings):
            return (yield from _choose([*settings.values()][key - 1], case, voice))
        if target := target_in(text, case.seating):
            return case.with_target(target)
        if "=" in text:
            try:
                return case.under(_with_setting(text, case))
            except Unreadable as error:
                yield Refusal(message(error.findings[0], voice))
        elif plain_reply(text) not in HELP_WORDS:
            if described := _described_by(text, [*settings.values()], voice):
                return (yield from _choose(described, case, voice, text))
            yield Refusal(voice.say("No rule is described so. Type a number from the list."))
        text = yield from ask(question)
    return case


def _choose(changes: Sequence[Change], case: Case, voice: Voice, text: str = "") -> Dialogue[Case]:
    """One of some settings. It is not asked for if `text` is its very description."""
    by_meaning = {plain_reply(meaning_of(change.setting, voice)): change for change in changes}
    question = _menu(
        voice.say("Which is your rule?"), [change.setting for change in changes], voice
    )
    if plain_reply(text) not in by_meaning:
        text = yield from ask(question)
    while plain_reply(text) not in _LEAVE:
        key = key_in(text)
        change = (
            changes[key - 1] if key and key <= len(changes) else by_meaning.get(plain_reply(text))
        )
        if change and not change.setting.startswith("target="):
            return case.under(change.rules)
        is_target = changes[0].setting.startswith("target=")
        target = (
            change.rules.target if change else target_in(text, case.seating, is_asked=is_target)
        )
        if target or change:
            return case.with_target(target) if target else case
        if plain_reply(text) not in HELP_WORDS:
            yield Refusal(voice.say("Type a number from the list."))
        text = yield from ask(question)
    return case


def _menu(prompt: str, settings: Sequence[str], voice: Voice) -> Question:
    choices = numbered(meaning_of(setting, voice) for setting in settings)
    return Question(prompt, (*choices, Choice("", voice.say("no change"))))


def _with_setting(text: str, case: Case) -> Rules:
    key, _, value = map(str.strip, text.partition("="))
    rules = read_overrides([(key, value)]).applied_to(case.rules).without_idle()
    check_deals_evenly(rules, len(case.seating.players))
    return rules


def _described_by(text: str, settings: Sequence[list[Change]], voice: Voice) -> list[Change]:
    """Every value of the settings whose descriptions share most words with the text."""

    def shared(change: Change) -> int:
        return len(_stems(text) & _stems(f"{change.setting} {meaning_of(change.setting, voice)}"))

    fits = [max(map(shared, changes)) for changes in settings]
    best = (changes for changes, fit in zip(settings, fits, strict=True) if fit == max(fits) > 0)
    return [change for changes in best for change in changes]


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in re.findall(r"[^\W\d_]{3,}|\d+", text.lower())}
