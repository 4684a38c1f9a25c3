from string import Formatter

import polib
import pytest

from scopa_cli.render.language.catalogues import pair_forms, translations
from scopa_cli.render.language.voice import LANGUAGES, language_of_locale
from tests.catalogue import CATALOGUES, templates
from tests.making import fixture

SAY_THE_CARD_BY_NAME = ("settebello a {side}", "re bello a {side}")


def placeholders(template):
    names = (name for _, name, _, _ in Formatter().parse(template) if name is not None)
    # Any sentence may name the suit, in either form.
    return set(names) - {"denari", "some_denari"}


def test_there_is_a_catalogue_for_each_language():
    assert {path.stem for path in CATALOGUES} == set(LANGUAGES)


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_is_complete_with_matching_placeholders(path):
    entries = polib.pofile(str(path))
    translated = {entry.msgid: entry.msgid_plural for entry in entries if not entry.msgctxt}
    assert translated == ({} if path.stem == "en" else templates())
    for entry in entries:
        assert entry.translated(), entry.msgid
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            left_out = {"card"} if text in SAY_THE_CARD_BY_NAME else set()
            assert placeholders(text) == placeholders(entry.msgid) - left_out, entry.msgid


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_form_for_a_pair_belongs_to_a_sentence_and_differs_from_it(language):
    known = {*templates(), *templates().values()}
    assert pair_forms(language)
    for template, form in pair_forms(language).items():
        assert template in known and form.subject in placeholders(template)
        assert form.text != translations(language).get(template, template)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "it_IT.UTF-8"}, "it"),
        ({"LANG": "it_IT", "LC_ALL": "fi_FI"}, "fi"),
        ({"LANG": "fil_PH"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "de:fi"}, "fi"),
        ({"LANG": "C", "LANGUAGE": "fi"}, "en"),
    ],
)
def test_the_language_comes_from_the_locale(monkeypatch, variables, language):
    for name in ("LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert language_of_locale() == language


def test_machine_formats_are_english_unless_asked(scopa, monkeypatch):
    game = fixture("missed-capture")
    english = scopa("check", "-", "--format", "jsonl", stdin=game).out
    monkeypatch.setenv("LC_ALL", "fi_FI.UTF-8")
    assert "virhe[missed-capture]" in scopa("check", "-", stdin=game).out
    assert scopa("check", "-", "--format", "jsonl", stdin=game).out == english
    italian = scopa("check", "-", "--format", "jsonl", "--lang", "it", stdin=game).out
    assert '"code": "missed-capture", "severity": "error"' in italian and "presa" in italian


def test_italian_says_ad_anna(scopa):
    run = scopa("check", "-", "--lang", "it", stdin=fixture("wrong-primiera"))
    assert "spetta a Bruno, ma è stato dato ad Anna" in run.words


@pytest.mark.parametrize(
    ("lesson", "answers"),
    [
        ("must-capture", "saan\nen saa"),
        ("must-capture", "si'\nfalso"),
        ("majorities", "vince Bruno\npatta\ntasapeli"),
        ("primiera-values", "10 punti\n65 pistettä"),
        ("scoring", "1 a 3"),
        ("winning", "Bruno voittaa\nuusi jako"),
    ],
)
def test_ordinary_answers_are_understood(scopa, lesson, answers):
    count = answers.count("\n") + 1
    assert f"{count} of {count}." in scopa("learn", lesson, stdin=answers).out
