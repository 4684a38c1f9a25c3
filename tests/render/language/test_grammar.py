"""Real output in each language, for one player, for a pair and for a side called me."""

import re

import pytest

from scopa_cli.render.language.voice import LANGUAGES, Voice
from tests.making import FIXTURES, card, cards, fixture

PAIRS = "players: [Anna, Bruno, Carla, Dario]\n"
PILE = "start: 10-8\ndeals: [{piles: {Anna: 7d 7c 7s 7b 1d 2d 3d 4d 5d 1c}, scope: 0-0}]"
# A verb in the singular beside the last name of a pair.
SINGULAR = {
    "en": r"& \w+ (?:wins|has|is|scores|leads)\b",
    "it": r"\b(?:vince|ha vinto|ha) \w+ [e&] [A-Z]|\b[e&] [A-Z]\w+ (?:ha|è|non può)\b",
    "fi": r"(?:ja|&) [A-Z]\w+ (?:voittaa|voitti|saa|sai|johtaa|on päässyt|ei voi)\b",
}


@pytest.mark.parametrize(
    ("players", "language", "said"),
    [
        ("players: [Anna, Bruno]\n", "en", "settebello: Anna has 7d, and scores"),
        (PAIRS, "en", "settebello: Anna & Carla have 7d, and score"),
        (PAIRS, "en", "valid: Anna & Carla win 13-9"),
        (PAIRS + "teams: {Nord: [Anna, Carla], Sud: [Bruno, Dario]}\n", "en", "Nord wins 13-9"),
        (PAIRS + "teams: {A/C: [Anna, Carla], B/D: [Bruno, Dario]}\n", "en", "A/C win 13-9"),
        ("players: [Anna, Bruno]\n", "it", "vince Anna, 13-9"),
        (PAIRS, "it", "vincono Anna e Carla, 13-9"),
        (PAIRS, "it", "settebello ad Anna e Carla"),
        ("players: [Anna, B, Carla, D, Ivo, F]\n", "it", "vincono Anna, Carla e Ivo, 13-9"),
        (PAIRS, "fi", "Anna ja Carla voittavat 13-9"),
        ("players: [Anna, Bruno]\n", "fi", "Anna voittaa 13-9"),
    ],
)
def test_the_verb_agrees_with_the_name(scopa, players, language, said):
    assert said in scopa("score", "-", "--lang", language, stdin=players + PILE).words


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_output_about_pairs_has_a_verb_in_the_singular(scopa, language):
    wrong = PAIRS + "deals: [{piles: {Anna: 7d 1c}, score: {primiera: Anna}}]\nresult: Anna"
    for game in (fixture("pairs-match"), fixture("scopone"), PAIRS + PILE, wrong):
        for view in (["score"], ["replay"], ["check"], ["check", "--format", "markdown"]):
            run = scopa(*view, "-", "--lang", language, stdin=game)
            assert run.status < 2 and re.findall(SINGULAR[language], run.words) == []


@pytest.mark.parametrize(
    ("name", "language", "said"),
    [
        ("me", "en", '"me" wins 13-9'),
        ("you", "en", '"you" wins'),
        ("Voi", "it", "vince «Voi»"),
        ("Noi", "it", "vince «Noi»"),
        ("Me", "fi", "”Me” voittaa"),
    ],
)
def test_a_pronoun_is_quoted_as_a_name(scopa, name, language, said):
    game = f"players: [{name}, Bruno]\n{PILE.replace('Anna', name)}"
    assert said in scopa("score", "-", "--lang", language, stdin=game).words


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["captures", "3 4 7", "7 x 3 4", "--lang", "it"], "con 7 è stata presa una somma"),
        (["check", FIXTURES / "clean-match.yaml", "--lang", "it"], ": punteggio verificato in"),
        (["check", FIXTURES / "phone-note.txt", "--lang", "fi"], "lopputulos muuttuu"),
        (["explain", "coins", "--lang", "fi"], "eniten denareita"),
        (["explain", "coins", "--lang", "fi", "--pack", "french"], "eniten ruutuja"),
        (["rules", "--lang", "fi"], "denarikuninkaasta saa pisteen"),
    ],
)
def test_each_point_has_its_own_words(scopa, arguments, said):
    assert said in scopa(*arguments).words


def test_a_player_called_me_is_quoted_too(scopa):
    game = fixture("sum-over-match").replace("Bruno", "me")
    assert '"me" took a sum' in scopa("check", "-", stdin=game).words


def test_the_working_in_json_agrees_with_a_pair_too(scopa):
    assert "Anna & Carla have 7d" in scopa("score", "-", "--format", "json", stdin=PAIRS + PILE).out


def test_a_finnish_range_does_not_read_as_a_score(scopa):
    game = "players: [A, B]\nstart: 9-5\ndeals: [{counts: {A: {primiera: 84, cards: 22}}}]"
    assert "A 12 tai 13, B 5 tai 6" in scopa("check", "-", "--lang", "fi", stdin=game).words


@pytest.mark.parametrize(
    ("language", "pack", "said"),
    [
        ("en", "italian", "the ace and the Cavallo of denari and the 2 of spade"),
        ("it", "italian", "l'asso e il Cavallo di denari e il 2 di spade"),
        ("it", "french", "l'asso e la donna di quadri e il 2 di picche"),
        ("fi", "french", "ruutu ässä ja rouva ja pata 2"),
    ],
)
def test_cards_are_spelt_out_suit_by_suit(language, pack, said):
    assert Voice(language).about(pack).plain().cards(cards("2s 9d 1d")) == said


def test_a_french_card_is_one_word_in_finnish():
    voice = Voice("fi").about("french")
    assert [voice.plain().card(card("8s")), voice.card_in_words(card("7d"))] == [
        "patajätkä",
        "ruutuseiska",
    ]


def test_cards_that_were_not_noted_are_counted():
    plain = Voice().plain()
    assert plain.cards(cards("2s"), 2) == "the 2 of spade and 2 cards that were not noted"
    assert [plain.cards(0, 1), plain.cards(0)] == ["a card that was not noted", "no cards"]
    assert [Voice().cards(cards("2s"), 2), plain.card(card("8b"))] == [
        "2s ?? ??",
        "the Fante of bastoni",
    ]
