"""What the page asks of the phone, which a script stands in for."""

import pytest

from tests.web.browser.phone import phone_at

STORAGE = "window.asked = 0; navigator.storage.persist = async () => ++window.asked"
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => { lock.released = true; } };
    locks.push(lock);
    return lock;
}"""
HOME_SCREEN = """navigator.standalone = true;
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    window.shared = [file.name, await file.text()];
    if (window.refusal) throw new DOMException("", window.refusal);
}"""


def test_lasting_storage_is_asked_for_once_there_is_a_game(browser, served):
    with phone_at(browser, served.url, script=STORAGE) as phone:
        phone.tap("Keep score")
        assert phone.page.evaluate("asked") == 0
        phone.tap("Start", "cards: Player A")
        assert phone.page.evaluate("asked") == 1
        phone.back()
        phone.reload()
        assert phone.page.evaluate("asked") == 1


def test_the_screen_stays_awake_while_a_game_is_open(browser, served):
    held = "locks.map((lock) => !lock.released)"
    with phone_at(browser, served.url, script=WAKE_LOCK) as phone:
        phone.tap("Keep score")
        assert phone.page.evaluate(held) == []
        phone.tap("Start", "cards: Player A")
        assert phone.page.evaluate(held) == [True]
        phone.page.evaluate(
            "locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))"
        )
        assert phone.page.evaluate(held) == [False, True]
        phone.back()
        assert phone.page.evaluate(held) == [False, False]


@pytest.mark.parametrize(
    ("refusal", "is_saved", "downloads"),
    [("", True, 0), ("AbortError", False, 0), ("NotAllowedError", True, 1)],
    ids=["shared", "cancelled", "not a kind that it shares"],
)
def test_from_a_home_screen_a_file_goes_by_the_share_sheet(
    browser, served, refusal, is_saved, downloads
):
    with phone_at(browser, served.url, script=f"{HOME_SCREEN}; refusal = '{refusal}'") as phone:
        downloaded = []
        phone.page.on("download", lambda file: downloaded.append(file))
        phone.start("Keep score", "Anna", "Bruno")
        phone.choose("Download")
        name, text = phone.page.wait_for_function("() => window.shared").json_value()
        assert name.startswith("scopa-Anna-Bruno-") and "players: [Anna, Bruno]" in text
        if downloads > len(downloaded):
            phone.page.wait_for_event("download")
        saves = phone.page.evaluate("Object.values(localStorage).join().includes('saves')")
        assert (saves, len(downloaded)) == (is_saved, downloads)


def test_a_browser_that_cannot_lay_the_page_out_is_told_what_it_needs(browser, served):
    with phone_at(browser, served.url, script="CSS.supports = () => false") as phone:
        assert phone.text("#alert p").endswith("these: iOS 15.4, Chrome 105, Firefox 121.")
