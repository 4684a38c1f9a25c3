"""The language, the pack and the rules."""

from collections.abc import Iterator

from scopa_cli.engine.cards import SETTEBELLO
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.web.request import Request, TableSetup
from scopa_cli.web.screens.buttons import group, option, row_of
from scopa_cli.web.screens.forms import card_html
from scopa_cli.web.screens.rules import rule_groups
from scopa_cli.web.screens.screen import Screen, to_read
from scopa_cli.web.screens.titles import title_of_job

# Each in itself, for someone who cannot read the one that is showing.
_LANGUAGES = {"en": "English", "it": "Italiano", "fi": "Suomi"}
_PACKS = templates({"italian": "Italian cards", "french": "French cards"})


def settings(request: Request) -> Screen:
    voice, table = request.voice, request.table
    languages = (
        option(
            name, {"set": {"language": code}}, is_chosen=code == voice.language, id=code, lang=code
        )
        for code, name in _LANGUAGES.items()
    )
    body = to_read(
        group(voice.say("Language"), row_of(languages, "choices narrow")),
        group(voice.say("Pack"), row_of(_packs(table, voice), "choices")),
        rule_groups(table.rules, lambda rules: _set(table._replace(rules=rules)), voice),
        tag("p", voice.say("A game that has started keeps its cards and rules.")),
    )
    return Screen(title_of_job("settings", voice), body)


def _set(table: TableSetup) -> dict[str, object]:
    return {"set": {"table": table.as_json()}}


def _packs(table: TableSetup, voice: Voice) -> Iterator[Html]:
    for pack, name in _PACKS.items():
        card = card_html(SETTEBELLO, voice._replace(pack=pack))
        inner = tag("span", card, aria_hidden="true") + voice.say(name)
        yield option(inner, _set(table._replace(pack=pack)), is_chosen=pack == table.pack, id=pack)
