"""Marks the texts to translate, and reads the .po files.

Beside a sentence, a catalogue may have its form for a pair, under the context `{side} is a pair`.
Languages differ in which sentences need one, so English has a catalogue too, of those alone.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    from polib import POEntry


Texts = TypeVar("Texts")


def templates(texts: Texts) -> Texts:
    """Marks every text in a collection, other than its keys, as one to translate."""
    return texts


class PairForm(NamedTuple):
    """A sentence as it is when the placeholder `subject` names more than one player."""

    subject: str
    text: str


@cache
def translations(language: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for entry in _entries(language) if language != "en" else ():
        if entry.msgid_plural:
            found[entry.msgid], found[entry.msgid_plural] = entry.msgstr_plural.values()
        elif not entry.msgctxt:
            found[entry.msgid] = entry.msgstr
    return found


@cache
def pair_forms(language: str) -> dict[str, PairForm]:
    return {
        entry.msgid: PairForm(entry.msgctxt.split()[0].strip("{}"), entry.msgstr)
        for entry in _entries(language)
        if entry.msgctxt
    }


@cache
def _entries(language: str) -> Iterable["POEntry"]:
    import polib

    return polib.pofile(str(Path(__file__).with_name("locales") / f"{language}.po"))


class Either(str):
    """A template as a terminal has it, with the form that it has on a page."""

    tapped: str


def either(typed: str, tapped: str = "") -> Either:
    """For a sentence that speaks of typing, or of another command. A page may leave it unsaid."""
    template = Either(typed)
    template.tapped = tapped
    return template
