"""A capture and a primiera as people tell them: in values, in words, and without quotes."""

import json
import shlex

import pytest


def ask(scopa, line):
    run = scopa(*shlex.split(line), "--format", "json")
    return run.status, json.loads(run.out)


@pytest.mark.parametrize(
    "line",
    [
        '"3 4 7" "7 takes 3 and 4"',
        "3 4 7 7 takes 3 and 4",
        '"3 4 7" 7 took 3+4',
        '"3 4 7 7 x 3 4"',
        "3 4 7 3+4=7",
        "3 4 7 7 = 3 + 4",
        '"a 3, a 4 and a 7" "he played a 7 and took the 3 and the 4"',
        '"on the table: three, four, seven" "I took 3 and 4 with a seven."',
        '"3c 4b 7d" "7 takes 3 and 4"',
        '"3 4 7" "settebello x 3 4"',
        '"3, 4 e 7" "il 7 prende il 3 e il 4"',
        "3 4 7 il sette prende tre e quattro",
        '"c\'erano un 3, un 4 e un 7" "ho preso 3 e 4 con il 7"',
        '"3-4-7" "con il 7 ha preso 3 e 4"',
        '"3, 4 ja 7" "seiskalla otin kolmosen ja nelosen"',
        "3 4 7 7 ottaa 3 ja 4",
        '"pöydässä oli 3 4 7" "7:llä 3 ja 4"',
    ],
)
def test_one_capture_however_it_is_told(scopa, line):
    status, data = ask(scopa, f"captures {line}")
    [finding] = data["findings"]
    assert (status, data["table"], data["card"]) == (1, ["3", "4", "7"], "7")
    assert (finding["code"], finding["explained_by"]) == ("sum-over-match", ["capture=free"])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('"7 10 8 1" "8+1=9"', "legal: 9 x 1 8"),
        ("7 10 8 1 8+1=9", "legal: 9 x 1 8"),
        ('"asso, fante e re" "cavallo prende asso e fante"', "legal: C x 1 F"),
        ('"J 2" "K takes J and 2"', "legal, and a scopa: K x 2 J"),
        ('"a 3" "4 x a 3"', "legal, and a scopa: 4 x 1 3"),
        ('"a 3 4" "8 takes all scopa"', "legal, and a scopa: 8 x 1 3 4"),
        ('"A king, a 6 and a 4" 10', "table: 4 6 R"),
        ('"a 3 and 4" 10', "table: 1 3 4"),
        ('"two three and five" 10', "table: 2 3 5"),
        ('"due tre e cinque" 10', "may be two different cards"),
        ('"due tre e un cinque" 10', "table: 3 3 5"),
        ('"due denari, 4 e 5" 10', "table: 2 4 5"),
        ('"quattro assi, 5" 10', "table: 1 1 1 1 5"),
        ('"A 3" 10', "table: 1 3"),
        ('"due cinque sette" 10', "table: 2 5 7"),
        ('"two threes and a six" "6 takes two threes"', "illegal: 6 x 3 3"),
        ('"3 3 6" "6 takes 3 and 3"', "illegal: 6 x 3 3"),
        ('"3 4" "6 takes 3 and 3"', "card-not-on-table"),
        ('"3 4 7" "7 stays"', "missed-capture"),
        ('"3 4 7" "7 non prende niente"', "missed-capture"),
        ('"3 4 7" "7 ei ota mitään"', "missed-capture"),
        ('"3 4" "9 takes nothing"', "legal: 9"),
        ('"3 4 7" 7', "allowed: 7 x 7"),
        ('"3 4 7" "7 takes banana"', '"banana" is not a card'),
        ('"3 4 7" "7 8 takes 3"', "is not a play"),
        ('"3 4 ??" 7', "Name the card"),
        ('"7 7 7 7" 7', 'more than four of "7"'),
        ('"7 7 7" "7 takes 7 7 7 7"', 'more than four of "7"'),
    ],
)
def test_what_a_capture_is_taken_for(scopa, line, said):
    assert said in scopa("captures", *shlex.split(line)).words


@pytest.mark.parametrize(
    "line",
    [
        '"7 7 6 1" "7 7 6 5"',
        "7 7 6 1 7 7 6 5",
        "7 7 6 1 vs 7 7 6 5",
        "7,7,6,A 7-7-6-5",
        "Anna: 7 7 6 1 Bruno: 7 7 6 5",
        "7d 7c 6s 1b 7s 7b 6d 5c",
        '"7d 7c 6s 1b 2b" "7 7 6 5"',
        '"settebello, sette, sei e asso" "sette sette sei cinque"',
        '"7 7 6 1 contro 7 7 6 5"',
        '"two sevens, a six and an ace" "2 sevens 6 5"',
        '"due sette, un sei e un asso" "due sette, sei, cinque"',
        '"kaksi seiskaa, kutonen ja ässä" "kaksi seiskaa kutonen vitonen"',
        "seiska seiska kutonen ässä vastaan 7 7 6 5",
    ],
)
def test_one_primiera_however_it_is_told(scopa, line):
    status, data = ask(scopa, f"primiera {line}")
    assert (status, [(s["total"], s["point"]) for s in data["sides"]]) == (0, [(76, 1), (75, 0)])


def test_suits_that_were_made_up_are_never_shown(scopa):
    _, data = ask(scopa, 'primiera "1 7 6 7" "7 7 5"')
    assert [best["card"] for best in data["sides"][0]["best"]] == ["7", "7", "6", "1"]
    words = scopa("primiera", "1 7 6 7", "7 7 5").words
    assert "Side 2: fewer than four cards means a missing suit, which cannot win" in words
    assert "denari" not in words and "bastoni" not in words
    assert "which counts 0" in scopa("primiera", "7 7 5", "--rules", "bga").words


@pytest.mark.parametrize(
    "side", ["due sette sei asso", "tre sette", "sette e due sei asso", "tre sette e re"]
)
def test_a_word_that_may_be_a_count_or_a_card_is_not_guessed_at(scopa, side):
    assert "may be two different cards" in scopa("primiera", side).words


def test_number_words_that_are_listed_best_first_are_cards(scopa):
    assert "= 64" in scopa("primiera", "sette sei tre due").words


def test_two_cards_of_one_suit_are_not_added_as_values(scopa):
    assert scopa("primiera", "7d 6d 5 4", "7 7 7 6").status == 2


def test_where_sevens_are_counted_any_number_of_values_will_do(scopa):
    _, data = ask(scopa, 'primiera "7 7 6 5 5" "7 7 6 6 6" --rule primiera=most-sevens')
    assert [side["point"] for side in data["sides"]] == [0, 1]


@pytest.mark.parametrize(
    ("sides", "rule", "said"),
    [
        (["7 7 6 9", "7 7 6 8"], "napola=false", "go to Side 1 under a house rule: courts count 8"),
        (["7 7 6 1", "7 7 6 1"], "napola=false", "go to Side 1, Side 2 under a house rule: a tied"),
        (["7 7 7", "7 2 2 2"], "napola=false", "go to Side 1 under a house rule: a missing suit"),
        (["7 7 7", "7 6 5 2"], "napola=false", "go to Side 1 under a house rule: most sevens"),
    ],
)
def test_a_house_rule_that_would_give_the_primiera_otherwise(scopa, sides, rule, said):
    words = scopa("primiera", *sides, "--rule", rule).words
    assert said in words and words.count("house rule") == 1


def test_the_sevens_alone_say_nothing_of_a_primiera_by_totals(scopa):
    assert "would" not in scopa("primiera", "7 7 7", "7", "--rule", "primiera=sevens").words
