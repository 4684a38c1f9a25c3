"""The rules, named and in groups. Each button holds all the rules that it would give."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from scopa_cli.analysis.rule_changes import settings_to_choose
from scopa_cli.dialogue.house_rules import with_setting
from scopa_cli.engine.rules import CHOICES, PRESETS, STANDARD, Rules
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.render.scoring.settings import PRESET_MEANINGS, house_rules, meaning_of
from scopa_cli.web.screens.buttons import as_tap, group, option, row_of

TapFor: TypeAlias = Callable[[Rules], dict[str, object]]

_TARGETS = range(1, 152)
_GROUPS = templates(
    (
        (
            "The end of the match",
            {
                "deals": "Number of deals",
                "lead": "Lead needed",
                "tie": "Level at the end",
                "napoleone": "Napoleone",
            },
        ),
        (
            "Points",
            {
                "primiera": "The primiera",
                "missing_suit": "A missing suit",
                "category_tie": "A tied point",
                "last_play_scopa": "The last sweep",
                "napola": "Napola",
                "re_bello": "Re bello",
            },
        ),
        (
            "Captures",
            {
                "capture": "What a card takes",
                "courts": "Jack and queen",
                "ace_takes_all": "The ace",
                "ace_takes_ace": "Two aces",
                "ace_scopa": "An ace's sweep",
            },
        ),
        (
            "The dealing",
            {"redeal": "A new deal", "leftovers": "The leftovers"},
        ),
    )
)


def rule_groups(rules: Rules, tap_for: TapFor, voice: Voice) -> Html:
    def tap(new: Rules) -> dict[str, object]:
        return tap_for(new.without_idle())

    games = {voice.say(PRESET_MEANINGS[name]): rules.played_as(PRESETS[name]) for name in PRESETS}
    chosen = next((text for text, game in games.items() if game == rules), None)
    summary = tag("span", chosen or voice.say("Rules of your own."))
    is_standard = rules.played_as(STANDARD) == rules
    parts = [
        group(
            voice.say("The match goes to"), row_of(_targets(rules, tap, voice), "choices narrow")
        ),
        group(
            voice.say("The game"), _folded("game", summary, games, rules, tap, is_usual=is_standard)
        ),
    ]
    parts += (
        group(voice.say(title), joined(_rules(names, rules, tap, voice)))
        for title, names in _GROUPS
    )
    return joined(parts)


def _targets(rules: Rules, tap: TapFor, voice: Voice) -> Iterator[Html]:
    now = None if rules.deals else rules.target

    def to(target: object) -> dict[str, object]:
        return tap(rules.changed({"target": target, "deals": None}))

    for target in CHOICES["target"]:
        yield option(str(target), to(target), is_chosen=target == now, id=f"to-{target}")
    label = voice.say("Other")
    others = (
        tag(
            "option",
            str(target),
            data_tap=as_tap(to(target)),
            selected="selected" if target == now else "",
        )
        for target in _TARGETS
        if target not in CHOICES["target"]
    )
    kind = "" if now in (None, *CHOICES["target"]) else "chosen"
    yield tag("select", tag("option", label), *others, id="to-other", class_=kind, aria_label=label)


def _rules(names: dict[str, str], rules: Rules, tap: TapFor, voice: Voice) -> Iterator[Html]:
    for setting, others in settings_to_choose(rules).items():
        if (key := setting.partition("=")[0]) in names:
            options = {
                sentence(meaning_of(other, voice)): with_setting(other, rules) for other in others
            }
            summary = tag("b", voice.say(names[key])) + tag(
                "span", sentence(meaning_of(setting, voice))
            )
            yield _folded(
                key, summary, options, rules, tap, is_usual=setting not in house_rules(rules)
            )


def _folded(
    key: str, summary: Html, options: dict[str, Rules], now: Rules, tap: TapFor, *, is_usual: bool
) -> Html:
    """The rule in force, which opens on those that may take its place."""
    buttons = (option(text, tap(rules), is_chosen=rules == now) for text, rules in options.items())
    inner = tag("summary", summary, id=key) + row_of(buttons, "choices listed")
    return tag("details", inner, class_="rule" if is_usual else "rule changed")
