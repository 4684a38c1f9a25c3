"""The main jobs in WebKit, served and exported."""

from tests.chromium import CLUB
from tests.making import FIXTURES, check, errors
from tests.web.browser.phone import POINTS, at_the_club
from tests.web.browser.playing import deals_of, play_deal
from tests.web.hosts import hosting


def test_arguments_and_a_lesson(phone):
    phone.tap("A capture")
    phone.pick("7d 3c 4b 9s")
    phone.tap("Done")
    phone.pick("7s 3c 4b")
    phone.tap("Done")
    assert phone.text("h1 + p") == "That play is not allowed."
    assert "had to take the 7" in phone.downloaded("Save as a page").read_text("utf-8")
    phone.home()
    phone.tap("The primiera")
    phone.pick("7d 7c 6s 1b 6d 5c 7s 7b")
    phone.tap("no")
    assert "Primiera 76-75: Side 1 scores" in phone.text()
    phone.home()
    phone.tap("Learn", "1. The cards", "Next", "1", "0", "Done")
    assert phone.text(".news .good") == "Right: 10."


def test_a_score_is_kept_saved_lost_and_brought_back(phone):
    phone.start("Keep score", "Anna", "Bruno")
    phone.tap(*(f"{point}: Anna" for point in POINTS), "scope: Bruno 1", "cards: Bruno")
    phone.driver.refresh()
    phone.wait()
    assert phone.text(".side > :last-child") == "4 1"
    file = phone.downloaded("More", "Download")
    assert file.name.startswith("scopa-Anna-Bruno-2")
    assert check(file.read_text("utf-8"))["totals"] == [4, 1]
    phone.home()
    backup = phone.downloaded("Save all games")
    phone.tap("Delete: Anna - Bruno", "Delete")
    assert phone.text(".game") == ""
    phone.open_file(backup)
    assert phone.until(lambda: phone.text("dialog p")) == "Games added: 1."
    phone.tap("Close", "Players' records")
    assert "Anna 100% of 1 100% of 1" in phone.text(".shares")
    phone.home()
    phone.press(phone.find("#under-way .game"))
    assert phone.find('.point-row [aria-pressed="true"]').get_attribute("aria-label") == (
        "cards: Bruno"
    )


def test_a_game_is_recorded_ruled_on_and_reviewed(phone):
    phone.start("Record a game", "Anna", "Bruno")
    phone.pick("7d 3c 9s 10b")
    phone.pick("7s 2c")
    assert phone.text(".felt figcaption") == "Deal 1, play 3"
    game = phone.downloaded("More", "Download").read_text("utf-8")
    assert "- Anna: 7s x 7d\n      - Bruno: 2c\n" in game and not errors(check(game))
    phone.home()
    phone.tap("Check a note")
    phone.open_file(FIXTURES / "sum-over-match.yaml")
    phone.tap("Review")
    assert "Bruno" in phone.text("article") and phone.text("header h1") == "Review"


def test_a_note_is_checked(phone):
    phone.tap("Check a note")
    phone.paste((FIXTURES / "phone-note.txt").read_text("utf-8"))
    assert "the score is Marco 11, Giulia 11" in phone.text()


def test_a_link_made_in_the_export_under_chromium_opens_at_its_play(browser, site, bare_phone):
    [(table, plays)] = deals_of("sum-over-match")
    with hosting(site) as url:
        with at_the_club(browser, url) as sender:
            sender.start("Record a game", "Anna", "<b>Bruno")
            play_deal(sender, table, plays[:5])
            link = sender.link(lambda: sender.choose("Send as a link"))
        bare_phone.visit(link.replace(CLUB, "127.0.0.1"))
        with bare_phone.in_replay():
            assert "play 5" in bare_phone.text("#story .caption").lower()
            assert "<b>Bruno" in bare_phone.text(".seat .name")
        bare_phone.photograph("link")
        assert bare_phone.run("return localStorage.length") == 0
        bare_phone.tap("More", "Add to my games", "Close")
        bare_phone.home()
        assert "Deal 1, play 6" in bare_phone.text("#under-way")
