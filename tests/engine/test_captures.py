from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopa_cli.engine.captures import (
    capture_fault,
    count_captures,
    legal_captures,
    legal_takes,
    sweep_scores,
)
from scopa_cli.engine.cards import WHOLE_PACK, names_in
from scopa_cli.engine.rules import CHOICES, STANDARD, Rules
from tests import oracle
from tests.making import card, cards, settings

ACES = Rules(ace_takes_all=True)
positions = st.lists(st.sampled_from(oracle.PACK), min_size=1, max_size=9, unique=True)


@given(positions, settings)
def test_legal_captures_equal_brute_force(position, rules):
    for played in position:
        table = [other for other in position if other != played]
        legal = [frozenset(names_in(t)) for t in legal_captures(cards(table), card(played), rules)]
        assert set(legal) == oracle.captures(table, played, rules)
        assert len(legal) == len(set(legal)) == count_captures(cards(table), card(played), rules)
        assert legal == sorted(legal, key=len)


@given(positions, settings)
def test_a_play_has_a_fault_exactly_when_it_is_not_legal(position, rules):
    played, *table = position
    legal = oracle.captures(table, played, rules) or {frozenset()}
    assert {frozenset(names_in(t)) for t in legal_takes(cards(table), card(played), rules)} == legal
    for size in range(len(table) + 1):
        for takes in combinations(table, size):
            fault = capture_fault(cards(table), card(played), cards(takes), rules)
            assert (fault is None) == (frozenset(takes) in legal)


@pytest.mark.parametrize(
    ("table", "played", "takes", "rules", "fault"),
    [
        ("7d 3c", "7s", "7c", STANDARD, "card-not-on-table"),
        ("7d 7c", "7s", "7d 7c", STANDARD, "wrong-sum"),
        ("7d 3c 5b", "7s", "3c 5b", STANDARD, "wrong-sum"),
        ("7d 3c 4b", "7s", "3c 4b", STANDARD, "sum-over-match"),
        ("7d 3c 4b", "7s", "3c 4b", Rules(capture="fewest"), "sum-over-match"),
        ("1d 2c 4b 5s", "7s", "1d 2c 4b", Rules(capture="fewest"), "not-fewest"),
        ("3c 4b", "7s", "", STANDARD, "missed-capture"),
        ("7d", "7s", "7d", Rules(capture="fifteen"), "wrong-sum"),
        ("10d 4c", "1s", "", Rules(capture="fifteen"), "missed-capture"),
        ("3c 4b", "1s", "", ACES, "ace-must-take-all"),
        ("1c 4b", "1s", "1c 4b", ACES, "ace-must-take-all"),
        ("3c", "1s", "4b", ACES, "card-not-on-table"),
        ("", "1s", "", ACES, None),
    ],
)
def test_the_first_broken_rule_names_the_fault(table, played, takes, rules, fault):
    assert capture_fault(cards(table), card(played), cards(takes), rules) == fault


def test_the_longest_captures_are_found():
    table = cards("1d 1c 1s 1b 2d 2c 2s 3d")
    assert list(legal_captures(table, card("2b"), Rules(capture="fifteen"))) == [table]
    assert count_captures(table, card("2b"), Rules(capture="fifteen")) == 1


def test_a_full_table_is_counted_and_listed_alike():
    table, rules = WHOLE_PACK ^ cards("1d"), Rules(capture="fifteen")
    assert count_captures(table, card("1d"), rules) == len(
        set(legal_captures(table, card("1d"), rules))
    )


@pytest.mark.parametrize(
    ("played", "takes", "rules", "last", "scores"),
    [
        ("5s", "2c 3d", STANDARD, False, True),
        ("5s", "2c 3d", STANDARD, True, False),
        ("5s", "2c 3d", Rules(last_play_scopa=True), True, True),
        ("5s", "2c 3d", ACES, False, True),
        ("1s", "2c 3d", ACES, False, False),
        ("1s", "2c 3d", ACES._replace(ace_scopa=True), False, True),
        ("1s", "2c 3d", ACES._replace(ace_scopa=True), True, False),
        ("1s", "1c", ACES, False, True),
    ],
)
def test_which_sweeps_score(played, takes, rules, last, scores):
    assert sweep_scores(card(played), cards(takes), rules, last_play=last) is scores


@pytest.mark.parametrize("capture", CHOICES["capture"])
@pytest.mark.parametrize("aces", [STANDARD, ACES, ACES._replace(ace_takes_ace=False)])
def test_every_way_of_capturing_on_tables_of_low_cards(capture, aces):
    """Low cards give the most choices, which uniform tables seldom do."""
    rng, rules = Random(1), aces._replace(capture=capture)
    for _ in range(12):
        table = rng.sample(oracle.PACK[1:24], 6)
        for played in (name for name in oracle.PACK[::4] if name not in table):
            legal = legal_captures(cards(table), card(played), rules)
            expected = oracle.captures(table, played, rules)
            assert {frozenset(names_in(takes)) for takes in legal} == expected
            assert count_captures(cards(table), card(played), rules) == len(expected)
