import pytest
from hypothesis import given

from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.transcript.notation.cards import Move
from tests import oracle
from tests.making import card, cards, seeds, settings


@given(seeds, settings)
def test_a_play_by_itself_is_faulted_just_when_the_oracle_forbids_it(rng, rules):
    played, *table = rng.sample(oracle.PACK, rng.randint(1, 6))
    for takes in (*oracle.captures(table, played, rules), [], table, table[:2]):
        faults, _ = judge_play(cards(table), Move(card(played), cards(takes)), rules)
        assert len(faults) == (not oracle.is_legal(table, played, takes, rules))


@pytest.mark.parametrize(
    ("table", "takes", "options", "expected", "scopa"),
    [
        ("3c 4b", "3c 4b", {}, [], True),
        ("3c 5b", "3c 5b", {}, ["wrong-sum"], True),
        ("7d 2c", "7d", {}, ["false-scopa"], False),
        ("2c", "", {}, ["false-scopa"], False),
        ("7d", "7d", {"last_play": True}, ["last-play-scopa"], False),
        ("7d", "7d", {"last_play": True, "rules": Rules(last_play_scopa=True)}, [], True),
        ("7d", "7d", {"seen": cards("7s")}, ["duplicate-card"], True),
        ("7s", "7s", {}, ["duplicate-card"], True),
    ],
)
def test_a_seven_marked_as_a_scopa(table, takes, options, expected, scopa):
    move = Move(card("7s"), cards(takes), marked=True)
    faults, is_scopa = judge_play(cards(table), move, **{"rules": STANDARD} | options)
    assert ([fault.code for fault in faults], is_scopa) == (expected, scopa)
