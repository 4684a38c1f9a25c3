"""Each job by taps, served, exported and offline, within its budget and as the terminal rules."""

from bs4 import BeautifulSoup

from tests.making import FIXTURES, check, errors
from tests.web.browser.phone import card_name
from tests.web.browser.playing import deals_of, play, play_deal


def words(text):
    return "".join(text.split())


def test_arguments(any_phone, scopa):
    phone = any_phone
    phone.tap("A capture")
    phone.pick("7d 3c 4b 9s")
    phone.tap("Done")
    phone.pick("7s 3c 4b")
    phone.tap("Done")
    assert phone.taps <= 10 and phone.text("h1 + p") == "That play is not allowed."
    terminal = scopa("captures", "7d 3c 4b 9s", "7s x 3c 4b")
    assert terminal.status == 1 and "allowed: 7s x 7d" in terminal.out
    assert phone.cards_in(".row.good") == ["seven of denari"]
    assert "had to take the 7" in phone.downloaded(lambda: phone.tap("Save as a page"))

    phone.home()
    phone.taps = 0
    phone.tap("The primiera")
    phone.pick("7d 7c 6s 1b 6d 5c 7s 7b")
    phone.tap("no")
    assert phone.taps <= 11 and "Primiera 76-75: Side 1 scores" in phone.text()
    assert "primiera 76-75: Side 1 scores" in scopa("primiera", "7d 7c 6s 1b", "6d 5c 7s 7b").out

    phone.home()
    phone.tap("Who won?", "Start", "11", "10", "9", "go through a pile")
    phone.pick("7d 7c 1d 2d 3d 4d 5d 6s 1b")
    phone.tap("Done", "none")
    typed = "1\nPlayer A, Player B\n\n10-9\n1\n7d 7c 1d 2d 3d 4d 5d 6s 1b\n0\n"
    assert "Ruling: Player A wins 12-11." in scopa("settle", stdin=typed).out
    phone.tap("skip")
    assert phone.text("h1 + p") == "Ruling: Player A wins 12-11."
    assert "Primiera of Player B (78)" in phone.text() and len(phone.cards_in(".piles")) == 40


def test_best_cards_that_leave_no_room_for_the_pile_cannot_be_picked(any_phone):
    phone = any_phone
    phone.tap("Who won?", "Start", "11", "0", "0", "the players' counts", "none", "Player A", "36")

    def offered():
        return [name for name in phone.cards_in(".face:enabled") if name.endswith("spade")]

    # The pile lacks four cards, and a 5 of coppe as its best accounts for three of them.
    assert len(offered()) == 5
    phone.pick("5c")
    assert offered() == ["six of spade", "seven of spade"]
    phone.pick("7c")
    assert len(offered()) == 5
    phone.pick("7d 4s 7b")
    assert "That cannot be" not in phone.text() and "score for this deal" in phone.prompt


def test_keeping_score(any_phone):
    phone = any_phone
    phone.tap("Keep score", "Start")
    phone.give("Player A", "Player B", "Player A", "Player A", scope="Player A 2, Player B 1")
    assert phone.taps <= 7 and phone.totals == "5 2"
    phone.tap("cards: count", "count them", "20", "denari: Player A", "settebello: Player A")
    phone.tap("primiera: count", "count them")
    phone.pick("7d 7c 7s 10b 6d 6c 6s 7b")
    assert "Primiera 73-75: Player B scores." in phone.text(".news")
    phone.tap("scope: more")
    phone.press(phone.page.locator("summary"))
    phone.tap("4", "0")
    assert phone.text(".verdict") == "Player A has won."
    phone.open_line("Deal 1")
    phone.give("Player B")
    assert (phone.totals, phone.text(".verdict")) == ("10 4", "")
    report = check(phone.downloaded(lambda: phone.choose("Download")))
    assert report["totals"] == [10, 4] and not errors(report)


def test_recording(any_phone, scopa, tmp_path):
    phone, [(table, plays)] = any_phone, deals_of("sum-over-match")
    phone.tap("Record a game")
    phone.name("Anna", "Bruno")
    phone.tap("Start")
    play_deal(phone, table, plays[:6])
    phone.taps = 0
    phone.pick(plays[8][0])
    assert phone.taps == 1 and phone.text(".felt figcaption") == "Deal 1, play 8"
    phone.tap("Undo")
    play(phone, *plays[6])
    phone.choose("note an illegal play")
    phone.pick(" ".join(plays[7]))
    phone.tap("Done", "yes")
    for card, taken in plays[8:]:
        play(phone, card, taken)
    assert phone.text(".side > :last-child") == "0 4"

    (tmp_path / "game.yaml").write_text(phone.downloaded(lambda: phone.choose("Download")))
    ruled = scopa("check", tmp_path / "game.yaml", "--format", "html")
    phone.choose("Ruling")
    expected = BeautifulSoup(ruled.out, "html.parser").article.text
    assert ruled.status == 1 and words(phone.page.text_content("article")) == words(expected)

    phone.back()
    phone.choose("Replay")
    replay = phone.page.frame_locator("iframe")
    replay.locator("a.mark.error").tap()
    replay.locator("#story", has_text="had to take the 7 of denari").wait_for()
    assert replay.locator(f'#table [aria-label="{card_name("7c")}"]').is_visible()

    phone.back()
    phone.choose("Review")
    said = phone.page.locator("article > p").all_inner_texts()
    reviewed = scopa("review", tmp_path / "game.yaml").words
    assert said and all(paragraph in reviewed for paragraph in said)


def test_checking_and_standings(any_phone, scopa):
    phone = any_phone
    phone.tap("Check a note")
    phone.paste((FIXTURES / "phone-note.txt").read_text("utf-8"))
    assert phone.text(".notice > .lesser") == "Line 8 (deal 1) Line 9"
    assert "the score is Marco 11, Giulia 11" in phone.text()
    # These two need the compiled library, and tabs read as libyaml reads them.
    phone.paste("players:\t[Anna, Bruno]\nrules: {target: eleven}\ndeals: []")
    assert phone.text(".notice > .lesser") == "Line 2" and phone.text("mark") == "eleven"
    phone.open_file({"name": "a.txt", "mimeType": "", "buffer": "Äke vs Bo\n3-1".encode("utf-16")})
    assert "Äke 3, Bo 1" in phone.text()

    phone.home()
    phone.tap("Standings")
    phone.open_file(FIXTURES / "winter-cup.csv")
    wall = scopa("standings", FIXTURES / "winter-cup.csv", "--format", "html").out
    rows = [row.text for row in BeautifulSoup(wall, "html.parser").select(".table tr")]
    assert phone.page.locator("article tr").all_text_contents() == rows


def test_learning_and_settings(any_phone):
    phone = any_phone
    phone.tap("Learn", "1. The cards", "Next", "1", "0", "Done")
    assert phone.text(".news .good") == "Right: 10."
    phone.home()
    phone.tap("Learn", "Score a deal", "hint", "skip")
    assert phone.text(".news").startswith("Answer: ")

    phone.home()
    phone.tap("Settings", "French cards", "21")
    phone.press(phone.page.get_by_text("There is no re bello.").first)
    phone.tap("The king of diamonds scores 1.", "Italiano")
    phone.home()
    phone.tap("Segna i punti", "Comincia")
    for row in range(6):
        phone.press(phone.page.locator(".point-row > div > :first-child").nth(row))
    assert phone.text(".side > :last-child") == "5 0" and "si gioca a 21" in phone.text()
    assert "pack: french" in phone.downloaded(lambda: phone.tap("Altro", "Scarica"))
