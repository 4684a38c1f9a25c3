"""Fits names into a sentence."""

import re
from collections.abc import Mapping
from functools import lru_cache

from scopa_cli.render.language.catalogues import pair_forms, translations
from scopa_cli.transcript.notation.figures import partners_in
from scopa_cli.transcript.notation.lexicon import means

# The placeholders that stand for a player, a side or several sides.
_NAMES = ("side", "sides", "winner", "player", "dealer", "due")
_AND = {"it": "e", "fi": "ja"}
_QUOTED = {"en": '"{}"', "it": "«{}»", "fi": "”{}”"}


def fitted(
    template: str, values: Mapping[str, object], language: str
) -> tuple[str, Mapping[str, object]]:
    """The translation that agrees with the names among the values, and those names as spoken."""
    names = {key: str(values[key]) for key in _NAMES if key in values}
    text = translations(language).get(template, template)
    pairs = [key for key, name in names.items() if _is_pair(name)]
    if pairs and (form := pair_forms(language).get(template)) and form.subject in pairs:
        text = form.text
    spoken = {**values, **{key: _spoken(name, language) for key, name in names.items()}}
    return (_with_euphony(text, spoken) if language == "it" else text), spoken


@lru_cache(maxsize=256)
def _is_pair(name: str) -> bool:
    """It goes by the name, since a pair that is called Nord is one thing: `Nord wins`."""
    return len(partners_in(re.sub("[/+]", "&", name))) > 1


@lru_cache(maxsize=256)
def _spoken(name: str, language: str) -> str:
    """A side called `me` or `Noi` is quoted, so that it reads as a name and not as a pronoun."""
    if means(name, "same person", "same people", "same others", "other pronoun"):
        return _QUOTED[language].format(name)
    others, _, last = name.rpartition(" & ")
    if language == "en" or not others:
        return name
    return f"{others.replace(' & ', ', ')} {_AND[language]} {last}"


def _with_euphony(template: str, values: Mapping[str, object]) -> str:
    """The template with `ad` for `a` where Italian needs it: `a Bruno`, but `ad Anna`."""

    def joined(found: re.Match[str]) -> str:
        return "ad" if str(values.get(found[1], "")).startswith(("A", "a")) else "a"

    return re.sub(rf"\ba(?= \{{({'|'.join(_NAMES)})\}})", joined, template)
