"""The plays that a hand allows, and what a table is open to, in cases worked by hand."""

import pytest

from scopa_cli.analysis.review import options
from scopa_cli.analysis.review.options import EngineCache
from scopa_cli.analysis.review.sight import Sight, chance_of_holding, risks_of
from scopa_cli.engine.cards import cards_in, name_of, names_in, value_of
from scopa_cli.engine.rules import STANDARD, Rules
from tests import oracle
from tests.making import cards


def listed(table, hand, last_play=False, rules=STANDARD):
    found = EngineCache(rules).options(cards(table), cards(hand), last_play)
    return [" ".join([name_of(option.card), *names_in(option.takes)]) for option in found]


def values(some):
    return sorted({value_of(card) for card in cards_in(some)})


def test_an_option_has_what_is_banked_and_what_is_left():
    taking, laying = EngineCache(STANDARD).options(cards("3c 4b"), cards("7s 2d"), False)
    assert taking[1:] == (cards("3c 4b"), cards("3c 4b 7s"), 0, 1)
    assert laying[1:] == (0, 0, cards("2d 3c 4b"), 0)
    assert EngineCache(STANDARD).options(cards("3c 4b"), cards("7s"), True)[0].scope == 0


@pytest.mark.parametrize(
    ("table", "hand", "order"),
    [
        # More cards, a denaro, a seven, and a scopa each come before a plain pair.
        ("2c 3c 4c", "2s 5s", ["5s 2c 3c", "2s 2c"]),
        ("2c 9d", "2s 9s", ["9s 9d", "2s 2c"]),
        ("2d 7c 4c", "6d 7s", ["7s 7c", "6d 2d 4c"]),
        ("7d 1c", "7s 8s", ["8s 1c 7d", "7s 7d"]),
        ("10c", "2s 10s", ["10s 10c", "2s"]),
    ],
)
def test_the_most_promising_option_comes_first(table, hand, order):
    assert listed(table, hand) == order


def test_the_margin_is_the_first_piles_less_the_seconds():
    # Four sevens win the settebello and the primiera, and lose the cards and the denari.
    sevens = cards("7d 7c 7s 7b")
    assert EngineCache(STANDARD).margin(sevens, cards(oracle.PACK) ^ sevens) == 0
    assert EngineCache(STANDARD).margin(cards("7d"), cards(oracle.PACK) ^ cards("7d")) == -2


@pytest.mark.parametrize(
    ("table", "last_play", "rules", "expected"),
    [
        ("3c 4b", False, STANDARD, [7]),
        ("3c 4b", True, STANDARD, []),
        ("7c 4b", False, STANDARD, []),
        ("", False, STANDARD, []),
        ("7c 4b", False, Rules(capture="fifteen"), [4]),
        ("7c 4b", False, Rules(ace_takes_all=True), []),
        ("7c 4b", False, Rules(ace_takes_all=True, ace_scopa=True), [1]),
    ],
)
def test_the_cards_that_would_make_a_scopa(table, last_play, rules, expected):
    assert values(EngineCache(rules).sweepers(cards(table), last_play)) == expected


@pytest.mark.parametrize(
    ("table", "expected"), [("7d 2c", [7, 9]), ("7d 2c 9s", [7]), ("7c 2c", [])]
)
def test_the_cards_that_could_take_the_settebello(table, expected):
    assert values(EngineCache(STANDARD).settebello_takers(cards(table))) == expected


def test_too_many_captures_are_cut_short_and_that_is_remembered(monkeypatch):
    monkeypatch.setattr(options, "MOST_CAPTURES", 3)
    engine = EngineCache(STANDARD)
    assert (len(engine.options(cards("5c 5s"), cards("5d"), False)), engine.is_partial) == (
        2,
        False,
    )
    crowded = cards("1c 1s 1b 1d 4c")
    assert (len(engine.options(crowded, cards("5d"), False)), engine.is_partial) == (3, True)


def test_the_memory_is_emptied_when_it_is_full(monkeypatch):
    monkeypatch.setattr(options, "MOST_KEPT", 10)
    engine, sizes = EngineCache(STANDARD), []
    for name in oracle.PACK[:12]:
        engine.options(0, cards(name), False)
        sizes.append(engine.options.cache_info().currsize)
    # Each answer is kept twice, for the card and for the hand.
    assert sizes == [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2]


@pytest.mark.parametrize(
    ("number", "players", "size"),
    [(1, 2, 3), (2, 2, 2), (5, 2, 1), (6, 2, 3), (3, 4, 3), (4, 4, 2), (35, 2, 1), (36, 2, 0)],
)
def test_how_many_cards_the_next_player_holds(number, players, size):
    assert Sight(number, players, 0, 0, (0, 0), None).next_hand_size(STANDARD) == size


def test_the_chance_of_holding_a_card():
    # Of the six pairs among four cards, three hold a given one, and five hold one of two.
    assert [chance_of_holding(wanted, 4, 2) for wanted in (0, 1, 2, 3)] == pytest.approx(
        [0, 3 / 6, 5 / 6, 1]
    )


@pytest.mark.parametrize(("number", "sweep"), [(34, 1), (35, 0)])
def test_a_sweep_by_the_last_play_is_no_risk(number, sweep):
    engine, table, hand = EngineCache(STANDARD), cards("7d"), cards("2c")
    rest = cards(oracle.PACK) ^ table ^ hand ^ cards("9s")
    [option] = engine.options(table, hand, False)
    assert risks_of(option, Sight(number, 2, table, hand, (rest, 0), 0), engine) == (sweep, 1)


def test_an_ace_that_takes_a_lone_ace_makes_an_ordinary_scopa():
    engine = EngineCache(Rules(ace_takes_all=True))
    assert [option.scope for option in engine.options(cards("1c"), cards("1s"), False)] == [1]
    assert values(engine.sweepers(cards("1c"), False)) == [1]
