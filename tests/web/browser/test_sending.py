"""Sending a link, and what the phone that opens it does."""

import pytest

from tests.chromium import CLUB
from tests.making import FIXTURES
from tests.web.browser.phone import at_the_club, phone_at
from tests.web.browser.test_keeping import stored
from tests.web.hosts import hosting
from tests.web.test_links import STORED


@pytest.fixture(scope="module")
def url(site):
    with hosting(site) as address:
        yield address


def test_a_replay_is_sent_at_the_play_in_view_and_no_host_sees_it(browser, url):
    with at_the_club(browser, url) as sender:
        sender.tap("Replay")
        sender.open_file(FIXTURES / "sum-over-match.yaml")
        sender.page.frame_locator("iframe").locator("a.mark.error").tap()
        link = sender.link(lambda: sender.choose("Send as a link"))
    assert link.startswith(f"{sender.url}#v1/deal-1-play-8/") and len(link) <= 1000
    with phone_at(browser, link) as phone:
        story = phone.page.frame_locator("iframe").locator("#story")
        story.get_by_text("had to take the 7 of denari").wait_for()
        assert not [each for each in phone.requests if link[-20:] in each]
        phone.reload()
        story.get_by_text("had to take the 7 of denari").wait_for()
        phone.choose("Ruling")
        assert "Bruno made an illegal capture" in phone.text() and stored(phone) == []
        phone.home()
        assert phone.page.url == sender.url and CLUB in sender.url


def test_a_link_is_kept_only_when_that_is_asked_for_and_only_once(phone):
    phone.start("Keep score", "Eva", "Ugo")
    with phone.leaving():
        phone.page.goto(f"{phone.url}#{STORED['a kept score']}")
    assert "Anna 4, Bruno 1" in phone.text("h1 + p") and len(stored(phone)) == 1
    phone.tap("Add to my games", "Close", "Add to my games")
    assert phone.text("dialog > p") == "Games that were here already: 1."
    phone.back()
    phone.press(phone.page.locator("#under-way .game"))
    assert (phone.totals, phone.chosen) == ("4 1", ["cards: Bruno"])


def test_a_link_that_is_cut_short_is_refused_and_leads_to_the_first_screen(browser, served):
    with phone_at(browser, f"{served.url}#{STORED['a capture'][:-9]}") as phone:
        assert phone.text("main .error").startswith("This link is cut short or damaged.")
        with phone.leaving():
            phone.tap("First screen")
        assert phone.page.url == served.url and phone.button("A capture").is_visible()


def test_on_this_computer_the_file_is_offered(phone):
    phone.start("Keep score", "Anna", "Bruno")
    phone.choose("Send as a link")
    assert phone.text("dialog[open] p").endswith("only on this computer. Send the file.")
    offer = phone.page.locator("dialog[open] .main")
    assert [phone.downloaded(lambda: phone.press(offer))] == stored(phone)


def test_a_game_that_is_too_long_for_a_link_is_offered_as_a_file(browser, url, scopa):
    series = scopa("simulate", "--seed", 1, "--rule", "target=61").out
    with at_the_club(browser, url) as phone:
        phone.tap("Check a note")
        phone.paste(series)
        phone.tap("Ruling", "Send as a link")
        assert phone.text("dialog p") == "This does not fit in a link. Send the file."
        assert "Ruling" in phone.downloaded(lambda: phone.tap("Download"))
