"""The first screen's games: their order, their files, and all of them on another phone."""

import json
from pathlib import Path

import pytest

from tests.web.browser.phone import Phone, phone_at
from tests.web.browser.test_keeping import FULL, stored
from tests.web.test_corrections import STORED

OF_THE_RELEASE = (
    f"localStorage.length || Object.assign(localStorage, {json.dumps(STORED['storage'])})"
)


@pytest.fixture
def other(browser, served):
    with phone_at(browser, served.url) as opened:
        yield opened


def saved(phone):
    return phone.downloaded(lambda: phone.tap("Save all games"))


def restore(phone, text):
    """What the page says came of it."""
    file = {"name": "games.yaml", "mimeType": "", "buffer": text.encode()}
    phone.page.locator("#restore").set_input_files(file)
    phone.page.wait_for_selector("dialog[open]")
    said = phone.text("dialog > p")
    phone.tap("Close")
    return said


def play(phone, *taps):
    """In the game that is under way."""
    phone.press(phone.page.locator("#under-way .game"))
    phone.tap(*taps)
    phone.back()


def begin(phone, *names):
    phone.start("Keep score", *names)
    phone.back()


def test_every_game_goes_to_another_phone_once(browser, served, other, scopa):
    with phone_at(browser, served.url, script=OF_THE_RELEASE) as phone:
        # Two of one evening that are alike to the letter, and one with a deal half told.
        for _ in range(3):
            begin(phone, "Äke", "Bo: #1")
        play(phone, "cards: Äke")
        text, listed = saved(phone), phone.text(".game")
        assert restore(other, text) == "Games added: 8."
        assert sorted(stored(other)) == sorted(stored(phone))
        assert sorted(other.text(".game").split()) == sorted(listed.split())
        assert restore(other, text) == restore(phone, text) == "Games that were here already: 8."
        assert len(stored(other)) == len(stored(phone)) == 8
    assert scopa("check", "-", stdin=text).status == 0
    assert "Anna - Bruno 1 1-0" in scopa("stats", "-", stdin=text).words


def test_a_file_brings_a_game_up_to_date_but_never_back_and_loses_no_tap(phone, other):
    begin(phone, "Anna", "Bruno")
    first = saved(phone)
    restore(other, first)
    play(phone, "cards: Anna")
    second = saved(phone)
    assert restore(phone, first) == "Games that were here already: 1."
    assert restore(other, second) == "Games brought up to date: 1."
    assert restore(other, first) == "Games that were here already: 1."
    assert stored(other) == stored(phone)

    play(phone, "denari: Anna")
    play(other, "denari: Bruno")
    third, own = saved(phone), stored(other)
    assert "now kept both ways: 1." in restore(other, third)
    assert restore(other, third) == "Games that were here already: 1."
    assert sorted(stored(other)) == sorted(own + stored(phone))


def test_a_game_that_came_in_a_file_of_its_own_is_not_added_again(phone, other):
    begin(phone, "Anna", "Bruno")
    single = phone.downloaded(lambda: phone.tap("Download: Anna - Bruno"))
    assert restore(other, single) == "Games added: 1."
    assert restore(other, saved(phone)) == "Games that were here already: 1."
    play(other, "cards: Anna")
    assert restore(other, single) == "Games that were here already: 1."


def test_a_damaged_game_is_named_and_the_others_come(phone, other):
    for name in ("Anna", "Carla", "Eva"):
        begin(phone, name, "Ugo")
    text = saved(phone).replace("[Carla, Ugo]", "[Carla, Ugo")
    assert restore(other, text) == "Games added: 2. Games that could not be read: 1."
    assert other.text(".game > b") == "Eva - Ugo Anna - Ugo"


def test_the_file_can_be_opened_as_any_note_is(phone, other):
    begin(phone, "Anna", "Bruno")
    begin(phone, "Eva", "Ugo")
    other.tap("Check a note")
    other.open_file({"name": "a.yaml.txt", "mimeType": "", "buffer": saved(phone).encode()})
    other.tap("Add to my games")
    assert other.text("dialog > p") == "Games added: 2." and len(stored(other)) == 2


def test_games_that_there_is_no_room_for_are_told_of(browser, served, phone):
    begin(phone, "Anna", "Bruno")
    with phone_at(browser, served.url, script=FULL) as full:
        assert restore(full, saved(phone)).startswith("Games that there is no room for")


def test_a_game_and_its_files_have_the_players_and_the_local_date(browser, served):
    with phone_at(browser, served.url, timezone_id="Pacific/Auckland") as phone:
        phone.page.clock.set_fixed_time("2027-03-04T12:30:00Z")
        phone.start("Keep score", "Äke/..", "Bo")
        phone.give("Bo", "Bo", "Bo", "Bo", scope="none")
        phone.page.clock.set_fixed_time("2027-03-09T12:30:00Z")
        phone.tap("cards: Bo")
        file = phone.download(lambda: phone.choose("Download"))
        assert file.suggested_filename == "scopa-Äke-Bo-2027-03-05.yaml"
        assert 'date: "2027-03-05"' in Path(file.path()).read_text("utf-8")
        phone.choose("Ruling")
        page = phone.download(lambda: phone.tap("Save as a page"))
        assert page.suggested_filename == "scopa-Äke-Bo-2027-03-05.html"
        phone.home()
        assert phone.text(".game small") == "Keep score · 5 Mar 2027"


def test_the_game_under_way_comes_first_and_many_unsaved_games_are_mentioned(phone):
    for name in ("Ada", "Bea", "Ciro", "Dina"):
        begin(phone, name, "Ugo")
    restore(phone, "players: [Anna, Bo]\nresult: {totals: 11-3}")
    assert phone.text("main button:visible >> nth=0").startswith("Dina - Ugo")
    assert phone.text("#games b") == "Anna - Bo Ciro - Ugo Bea - Ugo Ada - Ugo"
    assert phone.text("#unsaved") == ""
    begin(phone, "Eva", "Ugo")
    assert phone.text("#unsaved").startswith("Games that are in no saved file: 5.")
    saved(phone)
    phone.page.wait_for_selector("#unsaved:empty", state="attached")


def test_the_records_follow_the_games_that_are_kept(phone):
    restore(phone, "---\nplayers: [Anna, Bo]\nresult: {totals: 11-3}\n" * 2)
    phone.tap("Players' records")
    assert phone.text("details[open] td") == "Bo 2 2-0"
    Phone(phone.context, phone.url).tap("Delete: Anna - Bo", "Delete")
    phone.reload()
    assert phone.text("details[open] td") == "Bo 1 1-0"
