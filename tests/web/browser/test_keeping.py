"""Nothing is lost: reloading, two tabs, a stopped server, and storage that fails."""

import json

import pytest

from tests.making import check
from tests.web.browser.phone import POINTS, Phone, phone_at
from tests.web.hosts import serving
from tests.web.test_corrections import STORED

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(''); } })"


def start_score(phone, *names):
    phone.start("Keep score", *names)


def stored(phone):
    games = phone.page.evaluate("Object.entries(localStorage)")
    return [json.loads(game)["transcript"] for key, game in games if key.startswith("scopa.game.")]


def test_a_game_is_kept_after_each_tap_and_resumed(phone):
    start_score(phone, "Anna", "Bruno")
    for taps, point in enumerate(POINTS[:3], 1):
        phone.tap(f"{point}: Anna")
        assert [check(game)["totals"] for game in stored(phone)] == [[taps, 0]]
    phone.reload()
    assert len(phone.chosen) == 3
    phone.tap("primiera: Bruno", "scope: none")
    phone.back()
    assert phone.text(".game").startswith("Anna - Bruno Anna leads 3-1 Keep score")
    assert [phone.downloaded(lambda: phone.tap("Download: Anna - Bruno"))] == stored(phone)
    phone.press(phone.page.locator(".game"))
    phone.tap("Undo")
    assert len(phone.chosen) == 4


def test_what_the_release_stored_opens_whole(browser, served):
    items = STORED["storage"] | {"scopa.game.broken": "{"}
    script = f"localStorage.length || Object.assign(localStorage, {json.dumps(items)})"
    with phone_at(browser, served.url, script=script) as phone:
        games = [json.loads(game) for key, game in STORED["storage"].items() if ".game." in key]
        for game in games:
            phone.open_line(game["title"])
            assert phone.text("#alert") == "" and phone.text(".scene")
            phone.back()
        kept = [
            json.loads(text)
            for text in phone.page.evaluate("Object.values(localStorage)")
            if text != "{"
        ]
        assert sorted(each["transcript"] for each in kept if "job" in each) == sorted(
            game["transcript"] for game in games
        )
        phone.open_line("Carla - Dario")
        assert (phone.totals, phone.chosen) == ("4 1", ["cards: Carla", "denari: Dario"])


def test_a_tab_that_is_still_loading_a_game_does_not_write_over_another_tabs_taps(phone):
    start_score(phone, "Anna", "Bruno")
    slow, held = Phone(phone.context, phone.url), []
    slow.page.route(
        "**/*",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
        times=1,
    )
    slow.page.locator(".game").tap()
    phone.give("Anna", "Bruno")
    slow.page.wait_for_timeout(100)
    held[0].continue_()
    slow.page.locator('[aria-label="denari: Bruno"][aria-pressed=true]').wait_for()
    assert [check(game)["totals"] for game in stored(phone)] == [[1, 1]]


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
    for point in POINTS:
        phone.tap(f"{point}: Anna")
        other.tap(f"{point}: Dario")
    phone.tap("scope: Anna 1")
    other.tap("scope: none")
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
    other.give("Anna")
    if not is_told:
        phone.give("Bruno")
    phone.page.get_by_text("has gone on in another tab").wait_for()
    assert phone.chosen == ["cards: Anna"]


def test_a_game_that_is_deleted_in_another_tab_can_be_played_on(phone):
    start_score(phone, "Anna", "Bruno")
    Phone(phone.context, phone.url).tap("Delete: Anna - Bruno", "Delete")
    phone.give("Bruno")
    assert [check(game)["totals"] for game in stored(phone)] == [[0, 1]]


def test_a_stopped_server_is_told_and_the_game_goes_on_with_the_next(browser):
    with serving() as first, phone_at(browser, first.url) as phone:
        start_score(phone, "Anna", "Bruno")
        phone.give("Anna")
        first.process.kill()
        first.process.wait()
        phone.tap("denari: Bruno")
        assert phone.text("#alert p").startswith("The referee cannot be reached.")
        assert phone.chosen == ["cards: Anna"]
        assert "cards: Anna" in phone.downloaded(lambda: phone.tap("Download"))
        with serving(first.port):
            phone.tap("Try again")
        assert (phone.chosen, phone.text("#alert")) == (["cards: Anna", "denari: Bruno"], "")


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_storage_that_fails_is_told_and_the_game_can_be_downloaded(browser, served, script):
    with phone_at(browser, served.url, script=script) as phone:
        start_score(phone, "Anna", "Bruno")
        phone.give("Anna", "Anna")
        assert "storage is full or blocked" in phone.text("#alert")
        assert "denari: Anna" in phone.downloaded(lambda: phone.tap("Download"))
        phone.tap("Close", "settebello: Anna")
        assert phone.text("#alert") == ""
        phone.back()
        phone.press(phone.page.locator(".game"))
        assert len(phone.chosen) == 3


def test_too_much_text_is_refused_and_stays_in_its_box(phone):
    phone.tap("Check a note")
    large = {"name": "a.txt", "mimeType": "", "buffer": b"3-1\n" * 400_000}
    phone.page.locator("textarea").fill("Anna vs Bruno")
    phone.page.locator("input[type=file]").set_input_files(large)
    phone.page.get_by_text("That is too large for this page.").wait_for()
    assert phone.page.input_value("textarea") == "Anna vs Bruno"
