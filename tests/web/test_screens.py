"""What holds for every screen, and the settings."""

import base64
import json
import re
from random import Random

import pytest
from bs4 import BeautifulSoup

from scopa_cli.engine.rules import CHOICES, PRESETS
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.settings import house_rules
from scopa_cli.web.replying import reply
from scopa_cli.web.request import BadRequest
from scopa_cli.web.screens.home import home_html
from scopa_cli.web.talk import stamp
from tests.making import check
from tests.web.tapping import Page

OF_A_TERMINAL = (
    r"\b[Tt]ype\b|Enter|the the|scopa (settle|check|explain)|--\w|\b\d+[dcsb]\b|\w=\w|\["
)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.yaml", b"players: [A, B\ndeals: {"),
        ("a.yaml", b"players: [A, B]\ndeals: [{score: {A:4}}, !!x 3]"),
        ("a.pdf", b"%PDF\0\1\2"),
        ("a.txt", "Äke vs Bo\n3-1".encode("cp1252")),
        ("a.csv", b"Ada,Ugo\n3,#REF!"),
        ("a.csv", b"Ada,Ugo,11-Jul\nEva,Ugo,11-3"),
    ],
)
def test_advice_on_a_file_speaks_neither_of_formats_nor_of_typing(name, data):
    page = Page("check", written={"name": name, "base64": base64.b64encode(data).decode()})
    assert page.text(".notice") and not re.search(r"YAML|UTF|\b[Tt]ype", page.text("article"))


@pytest.mark.parametrize("seed", range(18))
def test_random_taps_are_never_refused_and_meet_no_word_of_the_terminal(seed):
    rng = Random(seed)
    house = {key: rng.choice(values) for key, values in CHOICES.items() if rng.random() < 0.2}
    rules = rng.choice([*PRESETS.values()]).changed(house).without_idle()
    job = ["capture", "primiera", "winner", "score", "record", "drill"][seed % 6]
    page = Page(job, *house_rules(rules), seed=seed, topic="mixed")
    has_gone_back = False
    for _ in range(25):
        assert not re.search(OF_A_TERMINAL, page.text())
        # Among more sides, figures or cards that are each possible may be wrong together.
        refusal = page.text(".news > p.error")
        may_clash = "Player C" in page.text() or rules.lead > 1 or has_gone_back
        assert not refusal or (refusal.startswith("That cannot be") and may_clash)
        if (move := page.move_at_random(rng)) is None:
            break
        page.send(**move)
        has_gone_back |= "key" in move


@pytest.mark.parametrize("job", ["winner", "score", "record"])
def test_names_stay_text(job):
    name = '<img src=x onerror="1">'
    page = Page(job, "target=21").answer(f"{name} vs Bruno")
    assert name in page.text() and not page.html.select("img")


def test_a_name_given_twice_is_refused_and_asked_for_again():
    page = Page("score").answer("Anna vs anna")
    assert "Anna" in page.text(".news .error").title() and page.prompt.startswith("Who is playing?")
    assert page.answer("Anna vs Bruno").prompt == "Deal 1: Bruno deals"


@pytest.mark.parametrize("language", ["en", "it", "fi"])
def test_every_seating_starts_with_no_names_given(language):
    for seats in Page("score", language=language).html.select(".seats"):
        sides = [
            [f["placeholder"] for f in side.select("input")] for side in seats.select(".partners")
        ]
        page = Page("score", language=language).answer(" vs ".join(map(" & ".join, sides)))
        assert page.screen["kept"]["title"] == " - ".join(map(" & ".join, sides))
        for _ in range(4):
            page.answer(str(len(sides)))
        page.answer("none")
        assert check(page.transcript)["totals"] == [0] * (len(sides) - 1) + [4]


def test_the_first_screen_leads_to_every_job():
    home = BeautifulSoup(home_html(Voice().tapped()), "html.parser")
    visits = [json.loads(tile["data-tap"])["go"] for tile in home.select(".tiles button")]
    jobs = " ".join(visit.get("topic", visit["job"]) for visit in visits)
    assert jobs == "capture primiera winner score record check standings learn replay review"


def test_a_new_game_has_a_way_to_the_settings():
    page = Page("score")
    assert page.taps()["Change the rules"] == {"go": {"job": "settings"}}
    assert "Change the rules" not in Page("drill", topic="captures").taps()


def test_no_target_is_assumed_while_it_is_asked_for():
    page = Page("winner").answer("Anna vs Bruno")
    assert "goes to" not in page.text(".scene") and "goes to 16" in page.answer("16").text(".scene")


@pytest.mark.parametrize(("target", "keys"), [(16, 16), (42, 42), (43, 0)])
def test_each_figure_has_a_key_unless_there_are_too_many(target, keys):
    page = Page("winner", f"target={target}").answer("Anna vs Bruno")
    assert page.text(".numbers").split() == [*map(str, range(keys))]
    assert len(page.html.select(".keypad .digit")) == (0 if keys else 10)


def test_the_usual_figures_are_not_offered_again_among_the_others():
    page = Page("score").answer("Anna vs Bruno", "1", "1", "1", "1").tap("scope: more")
    assert [*page.taps(".otherwise")] == ["I do not know"]


def test_long_choices_are_listed_and_short_ones_stand_side_by_side():
    page = Page("winner").answer("Anna vs Bruno", "11", "0-0")
    long = Page("score").answer(f"{'Anna' * 7} vs Bruno").tap("cards: count")
    assert not page.html.select(".listed") and long.html.select(".ask .listed")


def test_the_settings_show_what_is_chosen():
    page = Page("settings", "capture=fifteen", pack="french", language="fi")
    pressed = [each.get("id") for each in page.html.select("section > div > [aria-pressed=true]")]
    assert pressed == ["fi", "french", "to-11"]
    page = Page("settings", "re_bello=true")
    assert page.text(".changed [aria-pressed=true]") == "The king of denari scores 1."


def chosen(page, label):
    return Page("settings", table=page.taps()[label]["set"]["table"])


def test_house_rules_are_chosen_by_their_descriptions():
    page = chosen(chosen(Page("settings"), "21"), "The king of denari scores 1.")
    page = chosen(page, next(name for name in page.taps() if name.endswith("French cards")))
    assert page.visit["table"] == {"pack": "french", "rules": ["target=21", "re_bello=true"]}
    assert (
        page.text(".changed summary")
        == "Rules of your own. Re bello The king of diamonds scores 1."
    )
    assert page.text(".narrow [aria-pressed=true]") == "English 21"


def test_a_preset_keeps_the_target_and_a_target_ends_a_number_of_deals():
    page = chosen(Page("settings", "target=31"), "Captures make 15.")
    assert page.visit["table"]["rules"] == ["target=31", "capture=fifteen"]
    assert page.text("select.chosen [selected]") == "31"
    page = chosen(page, "The number of deals in a match is 4.")
    assert page.text(".narrow [aria-pressed=true]") == "English"
    assert chosen(page, "16").visit["table"]["rules"] == ["target=16", "capture=fifteen"]


@pytest.mark.parametrize(
    "sent",
    [
        [],
        {},
        {"job": "os"},
        {"job": 3},
        {"job": "check"},
        {"job": "paste", "topic": "x"},
        {"job": "lesson", "topic": "x"},
        {"job": "drill", "topic": "x"},
        {"job": "score", "answer": 1},
        {"job": "score", "table": {"rules": ["capture=any"]}},
        {"job": "score", "talk": {"stamp": stamp(), "answers": [1]}},
        {"job": "score", "talk": {"stamp": stamp(), "answers": [""] * 1001}},
        {"job": "score", "talk": {"stamp": stamp(), "past": [[1, 2]]}},
        {"job": "winner", "talk": {"stamp": stamp(), "by_key": {"a": ["", "", -1]}}},
        {"job": "score", "spot": {"deal": "1"}},
        {"job": "check", "written": {"base64": "a"}},
        {"job": "ruling", "written": {"text": "Anna vs Bruno\n3-1"}, "number": 2},
    ],
    ids=lambda sent: str(sent)[:50],
)
def test_what_no_page_sends_is_refused(sent):
    with pytest.raises(BadRequest):
        reply(json.dumps(sent), print)


def test_half_an_emoji_does_no_harm():
    assert Page("score").answer("Anna\ud83d vs Bruno").screen["kept"]["title"] == "Anna? - Bruno"
