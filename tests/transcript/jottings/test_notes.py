"""What is particular to notes: who the sides are, what heads a line, and where a deal begins."""

import pytest
import yaml

from tests.transcript.jottings.reading import messages, notes, said

AB = "Anna vs Bruno|"


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("Friday night: Anna vs Bruno, kitchen table|3-1", "Anna, Bruno"),
        ("14/3 Anna vs Bruno at the lake|3-1", "Anna, Bruno"),
        ("Game 2 Anna vs Bruno to 21|3-1", "Anna, Bruno"),
        ("Anna vs Bruno 3-1", "Anna, Bruno"),
        ("Scopa Club vs Under 21|3-1", "Scopa Club, Under 21"),
        ("Class 5 vs Class 6|3-1", "Class 5, Class 6"),
        ("Team 1 vs Team 2|3-1", "Team 1, Team 2"),
        ("Rossi - Neri vs Gallo - Riva|3-1", "Rossi - Neri, Gallo - Riva"),
        ("Anna B. vs Anna C.|3-1", "Anna B., Anna C."),
        ("Anna 3 vs Bruno 1", "Anna, Bruno"),
        ("Zio Pino   De Luca|3   1", "Zio Pino, De Luca"),
        ("Scopa with Ada|Ada 3 Me 1", "Ada, Me"),
        ("Ale-Fra|3-1", "Ale, Fra"),
        ("Hand Anna Bruno|1 3 1", "Anna, Bruno"),
        ("K = Kieran|M = Maud|K 3 M 1", "Kieran, Maud"),
        (
            "players: A, B, Carla, D|teams: {Noi: [A, Carla], Loro: [B, D]}|Carla 3 Loro 1",
            "Noi, Loro",
        ),
    ],
)
def test_who_the_sides_are(text, sides):
    report = notes(text)
    assert (", ".join(report["sides"]), report["totals"], said(report)) == (sides, [3, 1], [])


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Uncle Vito 3 Ada 1|Uncle Vito 1 Ada 3|Vito 2 Ada 2", {"Uncle Vito": 6, "Ada": 6}),
        ("Vito 3 Ada 1|Vito 1 Ada 3|V 2 Ada 2", {"Vito": 6, "Ada": 6}),
        ("Anna: 3 1|Anna Maria: 1 2|Ugo: 0 2", {"Anna": 4, "Anna Maria": 3, "Ugo": 2}),
        (
            "Ada 1 Ugo 1 Eva 2 Pia 0|Ada 0 Ugo 3 Eva 0 Pia 1",
            {"Ada": 1, "Ugo": 4, "Eva": 2, "Pia": 1},
        ),
        ("Kitchen|Ada|cards|coins|Ugo|settebello|primiera|2 scope", {"Ada": 2, "Ugo": 4}),
        ("Kitchen|Ada 3|Ugo 1|Garden|Ada 1|Ugo 4", {"Ada": 4, "Ugo": 5}),
    ],
)
def test_which_words_are_one_side(text, totals):
    report = notes(text)
    assert (dict(zip(report["sides"], report["totals"], strict=True)), said(report)) == (totals, [])


def test_a_first_score_of_one_two_is_no_heading():
    assert notes("1-2|Ada 3 Ugo 1")["verdict"] == "unreadable"


def test_a_word_with_one_figure_among_many_is_no_side():
    report = notes("Room 5|Ada: 3 1 4|Ugo: 1 3 0")
    assert (report["sides"], said(report)) == (["Ada", "Ugo"], [("unread-text", 1)])


@pytest.mark.parametrize(
    ("text", "deals", "totals"),
    [
        ("3-1|Bruno / Anna|3-1", 2, [4, 4]),
        ("3 -|- 4", 2, [3, 4]),
        ("3-1; 1-3; 4-0", 3, [8, 4]),
        ("3-1|8-0|Anna 11 🏆", 2, [11, 1]),
        ("R1 A 3 B 1|R2 A 1 B 3", 2, [4, 4]),
        ("0-0|3-1|1-3", 2, [4, 4]),
        ("3-1|1-3|score 4-4|4-0", 3, [8, 4]),
        ("3-1|1-3|Totals|Anna 4|Bruno 4|Anna 4|Bruno 0", 3, [8, 4]),
        ("Cards|Anna 1|Bruno 0|coins Anna|7b Bruno|primiera Anna", 1, [3, 1]),
        ("Anna|cards, coins|Bruno|7b, primiera|total|Anna 2|Bruno 2", 1, [2, 2]),
        ("Anna cards|Bruno coins|Anna settebello|Anna primiera", 1, [3, 1]),
        ("scopa Anna|scopa Anna|cards Anna, coins Anna, 7b Bruno, prime Bruno", 1, [4, 2]),
        ("Anna: cards, coins|Bruno: 7b, prime|Anna: scopa|Bruno: cards, coins, 7b", 2, [3, 5]),
        ("Anna: 7b, scopa|Bruno: cards, 3 scope", 1, [2, 4]),
        ("Anna: 7b, scope 2|Bruno: cards, coins", 1, [3, 2]),
        ("Hand 1: 3-1|before hand 2: 3-1|Hand 2: 1-3", 2, [4, 4]),
        ("3-1|1-3|start 2-0", 2, [6, 4]),
        ("Hand 1|3-1|Anna wins|Hand 2|1-3|Bruno wins", 2, [4, 4]),
        ("3-1|1-3|adjust Anna -1", 2, [3, 4]),
        (
            "score {cards: Anna, coins: Anna, settebello: Anna, primiera: Bruno, scope: 0-0}|1-3",
            2,
            [4, 4],
        ),
        ("dealer Anna|3-1|dealer Bruno|1-3|dealer Anna", 2, [4, 4]),
    ],
)
def test_where_a_deal_begins_and_what_heads_a_line(text, deals, totals):
    report = notes(AB + text)
    assert (len(report["deals"]), report["totals"], said(report)) == (deals, totals, [])


def test_the_score_before_a_later_deal_is_a_claim():
    assert said(notes(f"{AB}3-1|we were 4-1|1-3")) == [("wrong-match-total", 3)]


def test_two_sides_that_claim_one_point_are_in_one_deal():
    report = notes(f"{AB}Anna: cards, coins|Bruno: cards, 7b, primiera")
    assert (len(report["deals"]), said(report)[0][0]) == (1, "impossible-score")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rules: quindic", 'Did you mean "quindici"'),
        ("target: soon", "target"),
        ("dealer: Brunno", 'mean "Bruno"'),
    ],
)
def test_a_key_with_a_colon_is_held_to_its_values(line, words):
    report = notes(f"{AB}{line}|3-1")
    assert (report["verdict"], words in messages(report)) == ("unreadable", True)


def test_no_word_of_a_title_or_a_remark_is_lost(scopa):
    text = "Friday\nplace Bar Sport\nplace upstairs\nAnna vs Bruno\n3-1 ouch\nnote late\n1-3\nbye"
    game = yaml.safe_load(scopa("convert", "-", "--as", "notes", stdin=text).out)
    assert (game["title"], game["place"]) == ("Friday, place upstairs", "Bar Sport")
    assert [deal["note"] for deal in game["deals"]] == ["ouch; late", "bye"]
