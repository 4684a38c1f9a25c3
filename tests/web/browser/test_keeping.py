"""Nothing is lost: reloading, two tabs, a stopped server, and storage that fails."""

import json

import pytest

from tests.making import check
from tests.web.browser.phone import Phone, phone_at
from tests.web.hosts import serving
from tests.web.test_games import STORED

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(''); } })"


def start_score(phone, *names):
    phone.tap("Keep score")
    phone.name(*names)
    phone.tap("Start")


def stored(phone):
    games = phone.page.evaluate("Object.entries(localStorage)")
    return [json.loads(game)["transcript"] for key, game in games if key.startswith("scopa.game.")]


def test_a_game_is_kept_after_each_tap_and_resumed(phone):
    start_score(phone, "Anna", "Bruno")
    for taps, name in enumerate(["Anna", "Anna", "Anna"], 1):
        phone.tap(name)
        assert [check(game)["totals"] for game in stored(phone)] == [[taps, 0]]
    phone.reload()
    assert phone.prompt == "Who won the primiera?"
    phone.tap("Bruno", "0-0")
    phone.back()
    assert phone.text(".game").startswith("Anna - Bruno Anna leads 3-1 Keep score")
    assert [phone.downloaded(lambda: phone.tap("Download: Anna - Bruno"))] == stored(phone)
    phone.press(phone.page.locator(".game"))
    phone.tap("Undo")
    assert phone.prompt.startswith("How many scope")


def test_what_this_version_stores_opens_in_any_later_one(browser, served):
    game = {"job": "score", "transcript": STORED, "title": "Anna - Bruno", "summary": "4-1"}
    game |= {"updated": 1798600000000, "talk": {"stamp": "0", "now": {"answers": ["2"]}}}
    items = {"scopa.game.a1": json.dumps(game), "scopa.game.broken": "{"}
    items["scopa.preferences"] = '{"language": "en", "table": {"pack": "french", "rules": []}}'
    script = f"Object.assign(localStorage, {json.dumps(items)})"
    with phone_at(browser, served.url, script=script, locale="fi") as phone:
        phone.press(phone.page.locator(".game"))
        assert phone.prompt == "Who had the settebello?" and "4 Bruno 1" in phone.text(
            ".scoreboard"
        )


def test_a_game_is_deleted_only_when_that_is_confirmed(phone):
    start_score(phone, "Anna", "Bruno")
    phone.back()
    start_score(phone, "<b>Carla", "Dario")
    phone.back()
    assert phone.text(".game > b") == "<b>Carla - Dario Anna - Bruno"
    phone.tap("Delete: Anna - Bruno", "Keep it")
    assert len(stored(phone)) == 2
    phone.tap("Delete: <b>Carla - Dario", "Delete")
    assert phone.text(".game > b") == "Anna - Bruno" and len(stored(phone)) == 1
    phone.page.evaluate("history.forward()")
    phone.page.get_by_text("That game is not kept in this browser.").wait_for()


def test_two_tabs_keep_two_games_apart(phone):
    other = Phone(phone.context, phone.url)
    start_score(phone, "Anna", "Bruno")
    start_score(other, "Carla", "Dario")
    for _ in range(4):
        phone.tap("Anna")
        other.tap("Dario")
    phone.tap("1-0")
    other.tap("0-0")
    assert sorted(check(game)["totals"] for game in stored(phone)) == [[0, 4], [5, 0]]


@pytest.mark.parametrize("is_told", [True, False], ids=["awake", "asleep"])
def test_one_game_in_two_tabs_is_never_written_over(phone, is_told):
    start_score(phone, "Anna", "Bruno")
    if not is_told:
        deaf = "addEventListener('storage', event => event.stopImmediatePropagation())"
        phone.page.add_init_script(deaf)
        phone.reload()
    other = Phone(phone.context, phone.url)
    other.press(other.page.locator(".game"))
    other.tap("Anna")
    if not is_told:
        phone.tap("Bruno")
    phone.page.get_by_text("has gone on in another tab").wait_for()
    assert phone.text(".this-deal") == "Deal 1 cards: Anna"


def test_a_game_that_is_deleted_in_another_tab_can_be_played_on(phone):
    start_score(phone, "Anna", "Bruno")
    Phone(phone.context, phone.url).tap("Delete: Anna - Bruno", "Delete")
    phone.tap("Bruno")
    assert [check(game)["totals"] for game in stored(phone)] == [[0, 1]]


def test_a_stopped_server_is_told_and_the_game_goes_on_with_the_next(browser):
    with serving() as first, phone_at(browser, first.url) as phone:
        start_score(phone, "Anna", "Bruno")
        phone.tap("Anna")
        first.process.kill()
        first.process.wait()
        phone.tap("Bruno")
        assert phone.text("#alert p").startswith("The referee cannot be reached.")
        assert phone.text(".this-deal") == "Deal 1 cards: Anna"
        assert check(phone.downloaded(lambda: phone.tap("Download")))["totals"] == [1, 0]
        with serving(first.port):
            phone.tap("Try again")
        assert (phone.text(".this-deal p"), phone.text("#alert")) == (
            "cards: Anna denari: Bruno",
            "",
        )


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_storage_that_fails_is_told_and_the_game_can_be_downloaded(browser, served, script):
    with phone_at(browser, served.url, script=script) as phone:
        start_score(phone, "Anna", "Bruno")
        phone.tap("Anna", "Anna")
        assert "storage is full or blocked" in phone.text("#alert")
        assert check(phone.downloaded(lambda: phone.tap("Download")))["totals"] == [2, 0]
        phone.tap("Close", "Anna")
        assert phone.text("#alert") == ""
        phone.back()
        phone.press(phone.page.locator(".game"))
        assert phone.prompt == "Who won the primiera?"


def test_too_much_text_is_refused_and_stays_in_its_box(phone):
    phone.tap("Check a note")
    large = {"name": "a.txt", "mimeType": "", "buffer": b"3-1\n" * 400_000}
    phone.page.locator("textarea").fill("Anna vs Bruno")
    phone.page.locator("input[type=file]").set_input_files(large)
    phone.page.get_by_text("That is too large for this page.").wait_for()
    assert phone.page.input_value("textarea") == "Anna vs Bruno"
