"""Learn, a teacher's lesson, the practice of a game and the replay, on a small phone."""

import pytest

from scopa_cli.resources import EXAMPLE_LESSON
from tests.making import FIXTURES
from tests.web.browser.phone import SMALL, at_the_club, phone_at
from tests.web.hosts import hosting


@pytest.fixture
def small(browser, served):
    with phone_at(browser, served.url, viewport=SMALL) as phone:
        yield phone


@pytest.fixture
def url(site):
    with hosting(site) as address:
        yield address


def is_in_view(part):
    """Wholly, with nothing over it."""
    return part.evaluate(
        """(part) => {
            const { left, right, top, bottom } = part.getBoundingClientRect();
            const at = (y) => document.elementFromPoint((left + right) / 2, y);
            return [top + 2, bottom - 2].every((y) => part.contains(at(y)));
        }"""
    )


def is_at_the_end(phone):
    return "Right answers" in phone.text()


@pytest.mark.parametrize("choice", ["13. A whole deal", "Score a deal", "The primiera"])
def test_after_every_answer_next_and_the_marking_are_in_view(small, choice):
    small.tap("Learn", choice)
    while not is_at_the_end(small):
        if small.button("skip").count():
            small.tap("skip")
            assert is_in_view(small.page.locator(".news .answer"))
        assert is_in_view(small.button("Next"))
        small.tap("Next")
    assert is_in_view(small.button("Done"))


def test_back_goes_to_the_last_question_and_then_to_the_text(small):
    small.tap("Learn", "5. The scopa", "Next", "yes", "Next")
    assert "Question 2 of 2" in small.text()
    with small.leaving():
        small.tap("Back")
    assert "Question 1 of 2" in small.text() and "Right: yes." in small.text()
    small.back()
    assert "Question 1 of 2" in small.text() and small.button("yes").count()
    small.back()
    assert "A capture that empties the table" in small.text()


def test_the_first_lesson_shows_the_suits_without_scrolling(small):
    small.tap("Learn", "1. The cards")
    cards = small.page.locator(".named .captioned")
    assert cards.count() == 7 and all(map(is_in_view, cards.all()[:4]))
    assert small.page.evaluate("document.querySelector('.scene').scrollWidth") <= SMALL["width"]


def test_a_capture_has_its_table_once_and_can_be_answered_without_scrolling(small):
    small.tap("Learn", "3. Capturing", "Next")
    assert len(small.cards_in("main")) == 5 and is_in_view(small.button("nothing"))
    small.pick("1c 4s")
    small.tap("Done")
    assert small.text(".good") == "Right: the ace of coppe and the 4 of spade."


def test_finished_lessons_and_weak_kinds_outlast_a_reload(small):
    small.tap("Learn", "10. A missing suit", "Next", "Bruno", "Next", "Done", "Ties")
    while "Anna 20, Bruno 20" not in small.text():
        small.tap("skip", "Next")
    question = small.text(".scene")
    small.tap("Anna")
    small.back()
    assert small.text(".scene") == question
    small.home()
    small.reload()
    small.tap("Learn")
    assert small.text("button:has(.finished)") == "10. A missing suit ✓"
    assert "Last answered wrongly: level on cards." in small.text()
    small.tap("Practise these", "nobody")
    small.home()
    small.tap("Learn")
    assert "answered wrongly" not in small.text()


def test_a_teacher_opens_a_lesson_prints_it_and_sends_it(browser, url):
    with at_the_club(browser, url, viewport=SMALL) as teacher:
        teacher.tap("Learn", "Open a lesson")
        teacher.open_file(EXAMPLE_LESSON)
        teacher.tap("Print the handout")
        key = teacher.page.frame_locator("#printed").locator(".new-page")
        key.wait_for(state="attached")
        assert key.evaluate("(part) => getComputedStyle(part).breakBefore") == "page"
        link = teacher.link(lambda: teacher.tap("Send as a link"))
    with phone_at(browser, link, viewport=SMALL) as pupil:
        pupil.tap("Start", "Next", "nobody", "Next", "no", "Next", "Marta")
        assert pupil.text(".error") == "Not quite. You answered: Marta."
        pupil.reload()
        pupil.tap("Next")
        assert pupil.text(".scene") == "Right answers: 2 of 3."


def test_a_game_is_practised_and_its_review_leads_to_the_replay(any_phone):
    phone = any_phone
    phone.page.set_viewport_size(SMALL)
    phone.tap("Review")
    phone.open_file(FIXTURES / "sum-over-match.yaml")
    assert "replay" not in phone.text("article")
    phone.press(phone.page.get_by_role("button", name="See it in the replay").last)
    replay = phone.page.frame_locator("iframe")
    replay.locator("#story .advice").get_by_text("It was better to play the Re").wait_for()
    assert replay.locator("a.mark.advice").inner_text() == "Advice: deal 1, play 31"
    phone.back()
    phone.tap("Practise this game")
    phone.pick("7d")
    phone.tap("Done")
    assert "deal 1, play 8" in phone.text(".origin")


def test_the_replay_keeps_its_place_on_a_reload(small):
    small.tap("Replay")
    small.open_file(FIXTURES / "clean-match.yaml")
    replay = small.page.frame_locator("iframe")
    replay.get_by_text("No advice").wait_for()
    replay.locator("#deal").select_option("Deal 2")
    replay.locator("#next").tap()
    small.page.wait_for_function("() => history.state.place === 'deal-2-play-1'")
    small.reload()
    replay.locator("#story").get_by_text("Play 1:").wait_for()
    assert replay.locator("#so-far").inner_text() == "The match so far: Anna 0, Bruno 6"


def test_a_finished_game_has_all_its_buttons_in_view(small):
    small.tap("Check a note")
    small.open_file(FIXTURES / "clean-match.yaml")
    small.tap("Correct it, or go on")
    assert all(map(is_in_view, small.page.locator(".ask button").all()))
    small.tap("Practise this game")
    assert small.text("h1") == "Practise this game"
