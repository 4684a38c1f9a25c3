"""Arguments by taps, against the oracle and by cases worked by hand."""

import json
from random import Random

import pytest

from scopa_cli.engine.rules import STANDARD
from tests import oracle
from tests.web.tapping import Page

TABLE = "7d, 3c, 4b, 9s"


def test_an_illegal_capture_is_told_in_words_and_in_cards():
    page = Page("capture").answer(TABLE, "7s", "3c, 4b")
    assert page.text("article > p.error") == "That play is not allowed."
    assert (
        "The 7 of spade took the 3 of coppe and the 4 of bastoni, but had to take the 7 of denari, "
        "the settebello." in page.text()
    )
    assert page.cards(".row.error") == ["three of coppe", "four of bastoni"]
    assert page.cards(".row.good") == ["seven of denari"]
    assert "If you agreed that a card may take a sum even beside its equal" in page.text(".lesser")
    assert "That play is not allowed." in page.screen["files"]["page"]


@pytest.mark.parametrize(
    ("rules", "table", "taken", "ruled", "also"),
    [
        (
            ["capture=free"],
            TABLE,
            "3c, 4b",
            "That play is allowed.",
            "Assumed: house rules: a card may",
        ),
        ([], TABLE, "nothing", "That play is not allowed.", "The 7 of spade took nothing, but"),
        ([], "2c, 9d", "nothing", "That play is allowed.", "The 7 of spade took nothing."),
        ([], "3c, 4b", "3c, 4b|?", "That play is allowed.", "a scopa, unless it was the deal's"),
        ([], "3c, 4b", "3c, 4b|no", "That play is allowed, and it is a scopa.", ""),
        ([], "3c, 4b", "3c, 4b|yes", "That play is legal, but no scopa.", "very last play"),
        (["last_play_scopa=true"], "7c", "7c", "That play is allowed, and it is a scopa.", ""),
        ([], TABLE, "3c, 9s", "That play is not allowed.", "What was taken makes 12, not 7."),
    ],
)
def test_a_capture_is_ruled_by_the_tables_rules(rules, table, taken, ruled, also):
    page = Page("capture", *rules).answer(table, "7s", *taken.split("|"))
    assert page.text("h1 + p") == ruled and also in page.text()


def test_what_a_card_may_well_have_taken_is_one_tap_whether_allowed_or_not():
    page = Page("capture").answer(TABLE, "7s")
    assert page.cards(".answers > :last-child") == ["seven of spade"]
    assert [move["answer"] for move in page.moves(".ask > .choices")] == ["7d", "3c 4b"]


@pytest.mark.parametrize("seed", range(25))
def test_every_capture_that_is_offered_is_ruled_as_the_oracle_does(seed):
    played, *table = Random(seed).sample(oracle.PACK, 6)
    asked = Page("capture").answer(", ".join(table), played)
    legal = [*map(set, oracle.captures(table, played, STANDARD))] or [set()]
    for tap in asked.moves(".ask"):
        if tap["answer"] != "?":
            text = tap["answer"].replace("F", "8").replace("C", "9").replace("R", "10")
            ruled = Page(**asked.visit).answer(tap["answer"]).text("h1 + p")
            assert ("not" not in ruled) == (set(text.split()) - {"nothing"} in legal)


def test_the_primiera_shows_what_cards_are_worth_and_then_each_sides_sum():
    page = Page("primiera")
    assert page.text(".worths .cards").split()[1::2][:3] == ["21", "18", "16"]
    page.answer("7d, 7c, 6s, 1b")
    assert "seven of denari" in page.cards(".answers")
    page.answer("6d, 5c, 7s, 7b", "no")
    assert page.text("h1 + p") == "Ruling: the primiera goes to Side 1."
    assert page.text("figcaption") == "Primiera of Side 1 (76) Primiera of Side 2 (75)"


def test_a_third_side_can_win_the_primiera():
    page = Page("primiera").answer(
        "7d, 2c, 2s, 2b", "6d, 3c, 3s, 3b", "yes", "1d, 7c, 7s, 7b", "no"
    )
    assert page.text("h1 + p") == "Ruling: the primiera goes to Side 3."


def test_a_primiera_by_sevens_draws_the_sevens():
    page = Page("primiera", "primiera=sevens").answer("7d", "7c, 7s, 7b", "no")
    assert page.text("h1 + p").endswith("Side 2.") and len(page.cards("article")) == 4


def test_who_won_asks_for_the_target_unless_the_table_has_set_one():
    assert [*Page("winner").answer("Marco vs Giulia").taps(".usual")] == ["11", "16", "21"]
    page = Page("winner", "target=21").answer("Marco vs Giulia", "19-18", "2", "0-1", "1", "22")
    page.answer("Giulia", "Giulia", "?")
    assert page.text("h1 + p") == "Ruling: 21-21, play on."


def test_the_french_pack_is_drawn_and_read():
    page = Page("capture", pack="french")
    king = page.html.select_one('.face:has([aria-label="king of hearts"])')["value"]
    page.answer(king, "K♠", king, "no")
    assert "The king of spades took the king of hearts." in page.text()


def test_answers_to_other_questions_start_an_argument_afresh():
    page = Page("capture").answer(TABLE)
    page.visit["talk"]["stamp"] = "another version"
    assert page.answer("7s").prompt == "Which cards lay on the table?"


def test_the_answers_stand_above_the_question_and_one_can_change_and_leave_the_rest():
    page = Page("winner").answer("Ada vs Ugo", "11", "9-8", "2", "0-0", "1")
    asked = page.prompt
    assert "Ada 9, Ugo 8" in page.text(".answers")
    assert page.tap("What was the score before").prompt.startswith("What was the score before")
    assert page.answer("5-8").prompt == asked and "Ada 5, Ugo 8" in page.text(".answers")


def test_a_rule_that_a_ruling_names_is_one_tap_and_keeps_the_cards():
    page = Page("capture").answer(TABLE, "7s", "3c, 4b").tap("We play so: a card may take a sum")
    assert page.text("h1 + p") == "That play is allowed."


def test_a_change_of_rule_keeps_the_answers_and_the_target_can_change_again():
    page = Page("winner").answer("Ada vs Ugo", "11", "9-8").tap("assumed", "16")
    assert "goes to 16" in page.text(".answers") and "Ada 9, Ugo 8" in page.text(".answers")
    assert "goes to 21" in page.tap("What does the match go to", "21").text(".answers")


def test_an_answer_that_no_longer_fits_is_asked_for_again_with_the_reason():
    page = Page("winner").answer("Ada vs Ugo", "16", "12-8").tap("What does the match go to", "11")
    assert page.prompt.startswith("What was the score before") and page.text(".news .error")


def test_three_best_cards_win_where_a_missing_suit_counts_nothing():
    page = Page("winner", "missing_suit=zero").answer("Ada vs Ugo", "11", "0-0", "2", "0-0", "1")
    page.answer("15")
    limits = json.loads(page.html.select_one("form")["data-settings"])["spreads"]
    assert [each["least"] for each in limits] == [0] * 4 and "a suit is missing" not in page.text()
