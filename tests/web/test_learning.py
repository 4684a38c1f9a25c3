"""The lessons, the drills, a teacher's file and the practice of a game, on the page."""

import re

import pytest

from scopa_cli.resources import EXAMPLE_LESSON
from scopa_cli.teach.course import lessons
from scopa_cli.web.links import read_link
from tests.making import FIXTURES
from tests.web.tapping import Page, file_of

LESSON = file_of(EXAMPLE_LESSON)
GAME = file_of(FIXTURES / "sum-over-match.yaml")
# `title: A tie`, with one question, `cards: 20-20`. People keep links.
KEPT_LINK = "v1/lesson/eNorySzJSbVScFQoyUzlKixNLS7JzM8rtuJSUNBVSE4sSim2UjAy0DUy4AIAHXYMSA/"


def test_a_lesson_waits_after_its_text_and_after_each_answer():
    page = Page("lesson", topic="values")
    assert page.text("h2").endswith("The cards") and [*page.taps(".ask")] == ["Next"]
    assert "Re of coppe" in page.answer("").text(".scene")
    assert page.answer("10").text(".news .good") == "Right: 10." and "Re of coppe" in page.text()
    assert page.answer("", "5").text(".news .error") == "Not quite. You answered: 5."
    assert page.answer("").text(".scene") == "Right answers: 1 of 2."
    assert page.taps()["Next lesson"]["go"]["topic"] == [*lessons()][1]


def test_the_last_lesson_leads_to_no_other():
    page = Page("lesson", topic=[*lessons()][-1])
    while "Done" not in page.taps():
        page.answer("skip" if "skip" in page.taps() else "")
    assert [*page.taps(".ask")] == ["Done"]


def test_a_drill_is_ten_questions_that_follow_from_its_seed():
    page, questions = Page("drill", topic="captures", seed=5), []
    while "skip" in page.taps():
        questions.append(tuple(page.cards("main")))
        assert page.text("h3") == f"Question {len(questions)} of 10"
        page.answer("skip", "")
    assert len(set(questions)) == 10 and page.text(".scene") == "Right answers: 0 of 0."
    assert tuple(Page("drill", topic="captures", seed=6).cards("main")) not in questions


def test_only_the_drills_that_the_rules_allow_are_listed():
    assert "The primiera" in Page("learn").taps()
    assert "The primiera" not in Page("learn", "primiera=none").taps()


def test_the_first_lesson_draws_the_suits_and_the_courts_and_teaches_no_letter():
    page = Page("lesson", topic="values")
    assert page.text(".captioned").split()[1::2][:4] == ["denari", "coppe", "spade", "bastoni"]
    assert page.cards(".named")[4:] == ["Fante of denari", "Cavallo of denari", "Re of denari"]
    assert not re.search(r"\([a-zA-Z]\)", page.text())
    french = Page("lesson", "courts=queen-8", topic="values", pack="french").text()
    assert "hearts" in french and "jack (8)" in french and "take out the eights" in french


def test_the_list_says_which_rules_the_lessons_and_the_drills_follow():
    page = Page("learn", "capture=fifteen")
    assert "lessons teach the standard rules" in page.text(".warning")
    assert "The drills follow your settings. House rules:" in page.text()
    assert "standard rules" in Page("lesson", "capture=fifteen", topic="captures").text()
    drill = Page("drill", "capture=fifteen", topic="ties").answer("skip", "")
    assert "This goes by house rules" in drill.text()


@pytest.mark.parametrize("rules", [[], ["tie=draw", "category_tie=each"], ["primiera=sevens"]])
def test_every_right_answer_has_a_button_and_no_prompt_names_another(rules):
    for seed in range(4):
        page = Page("drill", *rules, topic="mixed", seed=seed)
        while "skip" in page.taps():
            prompt, buttons, has_form = page.prompt, [*page.taps(".ask")], page.html.select("form")
            answer = page.answer("skip").text(".news .answer").removeprefix("Answer: ")[:-1]
            assert has_form or (answer in buttons and prompt == "Your answer"), answer
            page.answer("")


def test_a_capture_shows_its_table_once_before_the_answer_and_after_it():
    page = Page("lesson", topic="captures").answer("")
    assert page.cards("main").count("four of spade") == 1
    assert page.answer("nothing").cards("main").count("four of spade") == 1


def test_a_side_that_is_called_skip_is_not_the_button_that_skips():
    written = {"text": "questions: [{cards: {Skip: 21, Hint: 19}}]"}
    page = Page("lesson", topic="1", written=written).answer("")
    assert page.tap("Skip").text(".good") == "Right: Skip."
    assert not Page("lesson", topic="1", written=written).answer("").tap("skip").text(".good")


def test_a_finished_lesson_is_remembered_and_ticked():
    page = Page("lesson", topic="missing-suit", learnt={"finished": ["values"]})
    assert page.answer("", "#2").screen["learnt"] is None
    learnt = page.answer("").screen["learnt"]
    assert learnt == {"finished": ["missing-suit", "values"]}
    ticked = [name for name in Page("learn", learnt=learnt).taps() if "✓" in name]
    assert ticked == ["1. The cards ✓", "10. A missing suit ✓"]


def test_a_weak_kind_is_remembered_named_and_practised_until_it_is_right():
    page = Page("drill", topic="weak", learnt={"weak": ["level-cards", "of a later version"]})
    assert "Anna 20, Bruno 20" in page.text()
    assert "level-cards" in page.tap("Anna").screen["learnt"]["weak"]
    assert (
        "Last answered wrongly: level on cards."
        in Page("learn", learnt=page.screen["learnt"]).text()
    )
    assert "level-cards" not in page.tap("Next", "nobody").screen["learnt"]["weak"]
    assert "Practise these" not in Page("drill", topic="weak", learnt=page.screen["learnt"]).taps()


@pytest.mark.parametrize("job", ["lessons", "check"])
def test_a_teachers_file_opens_with_its_handout_and_its_link(job):
    page = Page(job, written=LESSON)
    assert page.text("h2") == "Close finishes"
    assert page.taps()["Start"] == {"go": {"job": "lesson", "topic": "1"}, "withWritten": True}
    assert page.screen["files"]["page"].count("Answer: ") == 4
    assert read_link(page.screen["link"]).text == EXAMPLE_LESSON.read_text("utf-8")


def test_a_link_opens_its_lesson():
    page = Page("link", link=KEPT_LINK)
    assert page.text("h2") == "A tie" and not page.html.select("textarea")
    written = {"name": "game.yaml", "text": page.screen["files"]["told"]}
    assert Page("lesson", topic="1", written=written).answer("", "nobody").text(".good")


def test_a_lesson_with_a_wrong_answer_shows_its_line_and_cannot_be_started():
    page = Page("lessons", written={"text": "questions:\n  - cards: 20-20\n    answer: <b>Anna"})
    assert "Line 3" in page.text() and "Answer: nobody" in page.text()
    assert "Start" not in page.taps() and page.html.select("textarea") and not page.html.select("b")


def test_a_finished_game_offers_its_practice():
    page = Page("score").answer("Anna vs Bruno", *"1111", "0")
    assert "Practise this game" not in page.taps()
    page.answer(*"1111", "0", *"1111", "0")
    assert page.taps(".ask")["Practise this game"]["go"]["job"] == "practise"
    assert "nothing to ask" in Page("practise", written={"text": page.transcript}).text()
    assert "Practise this game" in Page("check", written=GAME).taps()


def test_a_game_is_practised_to_its_end():
    page = Page("practise", written=GAME).answer("7d")
    assert 'deal 1, play 8 of "A sum over a match"' in page.text(".origin")
    page.answer("", "skip", "")
    assert len(page.html.select(".ask .choices:not(.lesser) button")) == 3
    assert page.tap("the 6 of spade", "Next").text(".scene") == "Right answers: 2 of 2."


def test_a_replay_comes_at_once_and_then_again_with_its_advice():
    page = Page("replay", written=GAME)
    assert "Advice: deal 1, play 31" not in page.screen["files"]["page"]
    page.send(**page.screen["goesOn"])
    assert "Advice: deal 1, play 31" in page.screen["files"]["page"] and not page.screen["goesOn"]
    assert not Page("replay", written=file_of(FIXTURES / "pairs-match.yaml")).screen["goesOn"]


def test_each_play_of_a_review_links_to_the_replay():
    page = Page("review", written=GAME)
    places = re.findall(
        r"deal-1-play-\d+", "".join(b["data-tap"] for b in page.html.select(".to-play"))
    )
    assert places == ["deal-1-play-8", "deal-1-play-31"]
    assert "See it in the replay" not in page.screen["files"]["page"]
