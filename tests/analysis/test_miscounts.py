"""The usual mistakes in counting a primiera, each worked by hand."""

import pytest

from scopa_cli.analysis.miscounts import miscount_behind, usual_miscounts
from scopa_cli.engine.cards import name_of
from scopa_cli.engine.rules import STANDARD, Rules
from tests.audit.score.test_evidence import deal
from tests.making import cards

# Rightly 21 + 21 + 18 + 10 = 70, against a pile without bastoni.
PILES = [cards("7d 6d 7c 6s 10s 10b"), cards("5d 1c 2c 7s")]


def miscounts(rules=STANDARD, leftovers=""):
    return usual_miscounts(PILES, rules, cards(leftovers))


def test_each_mistake_and_its_totals():
    found = [
        (m.name, m.totals, m.side, None if m.card is None else name_of(m.card))
        for m in miscounts(leftovers="7c 7d 10s")
    ]
    assert found == [
        ("missing-suit", (70, 15 + 16 + 21), None, None),
        ("capture-values", (7 + 7 + 6 + 10, 5 + 1 + 7), None, None),
        ("highest-cards", (7 + 7 + 10 + 10, 5 + 2 + 7), None, None),
        ("suit-twice", (21 + 21 + 18 + 18, 21 + 16 + 15 + 12), None, None),
        ("leftovers", (None, None), None, None),
        ("overlooked", (67, None), 0, "7d"),
        ("overlooked", (62, None), 0, "6s"),
    ]


def test_the_second_side_can_overlook_a_card_too():
    *_, last = miscounts(Rules(missing_suit="zero"))
    assert (last.name, last.totals, last.side, name_of(last.card)) == (
        "overlooked",
        (70, 48),
        1,
        "1c",
    )


def test_where_no_totals_are_added_none_is_miscounted():
    assert list(miscounts(Rules(primiera="sevens"))) == []


@pytest.mark.parametrize(
    ("points", "totals", "name"),
    [
        (None, None, "missing-suit"),
        (None, (34, None), "highest-cards"),
        ((0, 0), None, "leftovers"),
        ((1, 0), (78, 64), "suit-twice"),
        ((0, 1), (78, 64), None),
        (None, (71, None), None),
    ],
)
def test_the_first_mistake_that_gives_what_was_claimed(points, totals, name):
    found = miscount_behind(miscounts(leftovers="7c"), STANDARD, points, totals)
    assert (found and found.name) == name


@pytest.mark.parametrize(
    ("records", "slip"),
    [
        # 7 + 7 + 7 + 10 is more than 7 + 6 + 6 + 6, but nobody wrote those sums.
        (
            "counts: {Anna: {primiera: 7d 7c 7s Rb}, Bruno: {primiera: 6d 6c 6s 7b}}, "
            "score: {primiera: Anna}",
            None,
        ),
        ("counts: {Anna: {primiera: 73}, Bruno: {primiera: 75}}, score: {primiera: Anna}", None),
        ("piles: {Anna: 7d 7c 7s 7b}, counts: {Anna: {primiera: 6d 7c 7s 7b}}", None),
        ("piles: {Anna: 7d 7c 7s 7b}, counts: {Anna: {cards: 28, primiera: 84}}", None),
        ("piles: {Anna: 7d 7c 7s 7b}, counts: {Anna: {primiera: 28}}", "capture-values"),
        ("piles: {Anna: 7d 7c 7s 7b}, score: {cards: Anna}", None),
    ],
)
def test_a_slip_is_named_only_for_a_primiera_that_it_gives(records, slip):
    assert deal(records)["findings"][0].get("slip") == slip
