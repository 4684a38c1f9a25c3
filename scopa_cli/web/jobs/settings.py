"""The language, the pack and the rules. Each button holds the whole table that it would give."""

import json
from collections.abc import Iterator

from scopa_cli.analysis.rule_changes import settings_to_choose
from scopa_cli.engine.cards import SETTEBELLO
from scopa_cli.engine.rules import CHOICES, PRESETS, STANDARD, Rules
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.render.scoring.settings import PRESET_MEANINGS, house_rules, meaning_of
from scopa_cli.transcript.tree.settings import read_overrides
from scopa_cli.web.request import Request, TableSetup
from scopa_cli.web.screens.buttons import button, row_of
from scopa_cli.web.screens.forms import card_html
from scopa_cli.web.screens.screen import Screen, to_read
from scopa_cli.web.screens.titles import title_of_job

# Each in itself, for someone who cannot read the one that is showing.
_LANGUAGES = {"en": "English", "it": "Italiano", "fi": "Suomi"}
_PACKS = templates({"italian": "Italian cards", "french": "French cards"})
_TARGETS = range(1, 152)


def settings(request: Request) -> Screen:
    voice, table = request.voice, request.table
    languages = (
        _option(name, {"language": code}, code == voice.language, id=code, lang=code)
        for code, name in _LANGUAGES.items()
    )
    body = to_read(
        _group(voice.say("Language"), row_of(languages, "choices narrow")),
        _group(voice.say("Pack"), row_of(_packs(table, voice), "choices")),
        _group(voice.say("The match goes to"), row_of(_targets(table, voice), "choices narrow")),
        _group(voice.say("House rules"), joined(_house_rules(table, voice))),
        tag("p", voice.say("A game that has started keeps its cards and rules.")),
    )
    return Screen(title_of_job("settings", voice), body)


def _group(title: str, inner: str) -> Html:
    return tag("section", tag("h2", title) + inner, aria_label=title)


def _option(inner: str, wanted: dict[str, object], is_chosen: bool, **attributes: object) -> Html:
    return button(inner, {"set": wanted}, "", aria_pressed=str(is_chosen).lower(), **attributes)


def _under(rules: Rules, table: TableSetup) -> dict[str, object]:
    return {"table": table._replace(rules=rules.without_idle()).as_json()}


def _packs(table: TableSetup, voice: Voice) -> Iterator[Html]:
    for pack, name in _PACKS.items():
        card = card_html(SETTEBELLO, voice._replace(pack=pack))
        inner = tag("span", card, aria_hidden="true") + voice.say(name)
        wanted: dict[str, object] = {"table": table._replace(pack=pack).as_json()}
        yield _option(inner, wanted, pack == table.pack, id=pack)


def _targets(table: TableSetup, voice: Voice) -> Iterator[Html]:
    now = None if table.rules.deals else table.rules.target

    def to(target: object) -> dict[str, object]:
        return _under(table.rules.changed({"target": target, "deals": None}), table)

    for target in CHOICES["target"]:
        yield _option(str(target), to(target), target == now, id=f"to-{target}")
    label = voice.say("Other")
    others = (
        tag(
            "option",
            str(target),
            data_tap=json.dumps({"set": to(target)}),
            selected="selected" if target == now else "",
        )
        for target in _TARGETS
        if target not in CHOICES["target"]
    )
    kind = "" if now in (None, *CHOICES["target"]) else "chosen"
    options = tag("option", label) + joined(others)
    yield tag("select", options, id="to-other", class_=kind, aria_label=label)


def _house_rules(table: TableSetup, voice: Voice) -> Iterator[Html]:
    rules = table.rules
    games = {voice.say(PRESET_MEANINGS[name]): rules.played_as(PRESETS[name]) for name in PRESETS}
    chosen = next((text for text, game in games.items() if game == rules), None)
    is_standard = rules.played_as(STANDARD) == rules
    yield _folded("game", chosen or voice.say("Rules of your own."), games, table, is_standard)
    for setting, others in settings_to_choose(rules).items():
        key = setting.partition("=")[0]
        if key != "target":
            options = {sentence(meaning_of(other, voice)): _with(other, rules) for other in others}
            summary = sentence(meaning_of(setting, voice))
            yield _folded(key, summary, options, table, setting not in house_rules(rules))


def _with(setting: str, rules: Rules) -> Rules:
    key, _, value = setting.partition("=")
    return read_overrides([(key, value)]).applied_to(rules)


def _folded(
    key: str, summary: str, options: dict[str, Rules], table: TableSetup, usual: bool
) -> Html:
    """The rule in force, which opens on those that may take its place."""
    buttons = (
        _option(text, _under(rules, table), rules == table.rules) for text, rules in options.items()
    )
    inner = tag("summary", summary, id=key) + row_of(buttons, "choices listed")
    return tag("details", inner, class_="rule" if usual else "rule changed")
