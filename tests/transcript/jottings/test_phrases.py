"""Each phrase reads its own example, and each line says what it seems to."""

import pytest

from scopa_cli.transcript.jottings.entries import (
    A_SCOPA,
    BESIDE,
    HAUL,
    PLAIN,
    POINTS,
    RESULT,
    RUNNING,
    START,
    SUM,
    TOTAL,
    WINNER,
    Implied,
)
from scopa_cli.transcript.jottings.phrases import categories, shares
from scopa_cli.transcript.jottings.phrases.statements import PHRASES, read_statement
from scopa_cli.transcript.jottings.remarks import as_title
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.jottings.words.token import ASIDE
from scopa_cli.transcript.tree.nodes import leaf
from tests.making import TWO

SIDES = Sides.seated(TWO)
# What these need to have been said above them.
HEADINGS = {"lone figure": {"side": 0}, "tick": {"side": 0, "measure": "cards"}}


def read(text, tokens=None, **heading):
    tokens = tokens or SIDES.tokenize(text)
    return read_statement(leaf(text, 0, 0), tokens, Implied(order=(0, 1), **heading), 2)


def by_measure(statement):
    """Each measure with its figures, in the order of the sides."""
    said = {}
    for entry in statement.entries:
        if entry.is_verbatim:
            said[entry.measure] = entry.node.value
        elif entry.side is None:
            said[entry.measure] = entry.figure
        elif entry.measure != HAUL:
            said.setdefault(entry.measure, [None, None])[entry.side] = entry.figure
    return said


@pytest.mark.parametrize(
    "phrase", [*PHRASES, *shares.SHARES, *categories.OUTCOMES], ids=lambda p: p.name
)
def test_a_phrase_reads_its_own_example(phrase):
    tokens = as_title(SIDES.tokenize(phrase.example))
    statement = read(phrase.example, tokens, **HEADINGS.get(phrase.name, {}))
    assert statement.is_understood
    assert phrase.name in statement.phrases


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(
            (text, {PLAIN: [1, 3]})
            for text in (
                *("1-3", "1 a 3", "1:3", "1 3", "one to three", "Bruno 3-1", "3-1 per Bruno"),
                *("Bruno - Anna 3-1", "3-1 (Bruno - Anna)", "Bruno 3 - 1 Anna", "1-3 Bruno"),
                *("3 Bruno 1 Anna", "A 1 B 3", "B3 A1", "Bruno got 3 points and Anna 1"),
            )
        ),
        ("2 a testa", {PLAIN: [2, 2]}),
        ("Anna +1 Bruno +3", {POINTS: [1, 3]}),
        ("1-3 (5-7)", {PLAIN: [1, 3], BESIDE: [5, 7]}),
        ("Anna 1 → 5, Bruno 3 → 7", {PLAIN: [1, 3], BESIDE: [5, 7]}),
        ("5-7 so far", {RUNNING: [5, 7]}),
        ("Bruno leads 7-5", {RUNNING: [5, 7]}),
        ("after hand 2: 5-7", {"deal": 2, RUNNING: [5, 7]}),
        ("tilanne ennen vikaa jakoa 9-8", {START: [9, 8]}),
        ("start of hand 6-4", {START: [6, 4]}),
        ("final hand 3-1", {"deal": None, PLAIN: [3, 1]}),
        ("final 11-7", {RESULT: [11, 7]}),
        ("Bruno beat Anna 11-7", {WINNER: [None, None], RESULT: [7, 11]}),
        ("seconda mano 3-1", {"deal": 2, PLAIN: [3, 1]}),
        ("R2 3-1", {"deal": 2, PLAIN: [3, 1]}),
        ("somma 5 7", {TOTAL: [5, 7]}),
        ("carte e denari a Bruno", {"cards": [0, 1], "coins": [0, 1]}),
        ("primiera Bruno 78-76", {"primiera": [76, 78]}),
        ("22-18 cards", {"cards": [22, 18]}),
        ("scope Bruno x2, Anna x1", {"scope": [1, 2]}),
        ("scope Anna, Bruno 2", {A_SCOPA: [1, None], "scope": [None, 2]}),
        ("scope Bruno - Anna 2-1", {"scope": [1, 2]}),
        ("scope Bruno 2-1", {"scope": [1, 2]}),
        ("2 scope per Bruno", {"scope": [None, 2]}),
        ("Anna carte denari 1 scopa", {"cards": [1, None], "coins": [1, None], "scope": [1, None]}),
        ("Anna cards 22 coins 6", {"cards": [22, None], "coins": [6, None]}),
        ("Anna 22 cards 6 coins", {"cards": [22, None], "coins": [6, None]}),
        ("Anna: primiera 78 scopa", {"primiera": [78, None], A_SCOPA: [1, None]}),
        ("Anna: cards, coins (2)", {"cards": [1, None], "coins": [1, None], SUM: [2, None]}),
        ("Anna: cards, 7", {"cards": [1, None], "settebello": [1, None]}),
        ("Anna: cards, coins Bruno", {"cards": [1, None], "coins": [0, 1]}),
        ("Anna: cards, coins tied", {"cards": [1, None], "coins": None}),
        ("Anna 3 + 2 scope", {POINTS: [5, None], "scope": [2, None]}),
        ("Anna no settebello", {"settebello": [0, None]}),
        ("si va ai 21", {"target": "21"}),
        ("first to 7", {"target": "7"}),
        ("16 pisteeseen", {"target": "16"}),
        ("Bruno jakaa", {"dealer": "Bruno"}),
    ],
)
def test_what_a_line_says(text, expected):
    statement = read(text)
    assert (by_measure(statement), statement.is_understood) == (expected, True)


@pytest.mark.parametrize(
    "text", ["Anna a 10", "Anna needs 2 to win", "11 to 7", "Anna 11 points", "3 to win"]
)
def test_a_figure_is_not_taken_for_the_target(text):
    assert not read(text).settings


@pytest.mark.parametrize(
    ("text", "standing"),
    [
        ("3-1", "whole"),
        ("3-1 ouch", "with a remark"),
        ("Anna 3, hooray", "with a remark"),
        ("3-1 (cancelled)", "doubtful"),
        ("3-1 sweep", "doubtful"),
        ("Anna: primiera (3 sette)", "doubtful"),
        ("Anna: cards, setebelo", "doubtful"),
        ("total at teatime 3-1", "doubtful"),
        ("teatime 3-1", "unread"),
        ("Anna 2 beers", "unread"),
        ("3-1 4", "unread"),
        ("Anna 3? Bruno 1", "unread"),
        ("Anna 3 Bruno 1O", "unread"),
        ("Anna 3 Bruno -1", "unread"),
        ("Anna 3 Bruno", "unread"),
        ("Bruno 1-3", "unread"),
    ],
)
def test_how_far_a_line_with_words_left_over_is_trusted(text, standing):
    assert read(text).standing(2) == standing


@pytest.mark.parametrize(
    "text",
    [
        *("14/3", "3.2.2024", "2024-03-09", "9/3/24", "22.6.", "12 Aug", "March 9", "4th March"),
        *(
            "11-Jul",
            "9.30pm",
            "20:30",
            "21:07",
            "klo 18.05",
            "ore 21",
            "2023",
            "Table 4",
            "week 12",
        ),
        *("$2", "2,50 €", "5 euro", "Friday 13th", "3 players"),
    ],
)
def test_a_date_or_a_table_is_no_figure_of_the_game(text):
    assert [token.means(ASIDE) for token in SIDES.tokenize(text)] == [True]


@pytest.mark.parametrize("text", ["3:1", "11:10", "3 / 1", "cards 22/8", "score 21:15", "2/1/4"])
def test_a_score_is_no_date(text):
    assert not any(token.means(ASIDE) for token in SIDES.tokenize(text))
