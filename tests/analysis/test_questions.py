"""Questions that need no transcript."""

import pytest

from scopa_cli.analysis.examine import Brief
from scopa_cli.analysis.questions import (
    audit_piles,
    audit_text,
    temptations,
    with_last_pile,
)
from scopa_cli.engine.cards import names_in
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.findings import Unreadable
from scopa_cli.transcript.notation.arguments import read_piles
from tests import oracle
from tests.making import card, cards

SEVENS = cards("7d 7c 7s 7b")
REST = cards(oracle.PACK) ^ SEVENS


def refused(call, *arguments):
    with pytest.raises(Unreadable) as raised:
        call(*arguments)
    [finding] = raised.value.findings
    return finding.kind.removeprefix("bad-structure:"), finding.facts


@pytest.mark.parametrize(
    ("table", "played", "rules", "expected"),
    [
        ("7d 3c 4b", "7s", STANDARD, [("sum-over-match", "3c 4b"), ("missed-capture", "")]),
        ("7d 7c", "7s", STANDARD, [("wrong-sum", "7d 7c"), ("missed-capture", "")]),
        ("9d", "7s", STANDARD, []),
        ("1d 9c", "1s", Rules(ace_takes_all=True), [("ace-must-take-all", "")]),
        ("7d 9c", "7s", Rules(capture="fifteen"), [("wrong-sum:fifteen", "7d")]),
        ("3c 4b 9c", "7s", Rules(capture="fifteen"), [("wrong-sum:fifteen", "3c 4b")]),
        (
            "1d 9c",
            "1s",
            Rules(ace_takes_all=True, ace_takes_ace=False),
            [("ace-must-take-all", "1d"), ("ace-must-take-all", "")],
        ),
    ],
)
def test_the_plays_that_look_possible_and_are_not(table, played, rules, expected):
    found = list(temptations(cards(table), card(played), rules))
    assert [(f.kind, " ".join(names_in(f.facts["takes"]))) for f in found] == expected
    assert all((f.facts["table"], f.facts["card"]) == (cards(table), card(played)) for f in found)


def test_at_most_four_captures_tempt():
    found = temptations(cards("7d 1d 1c 1s 6d 6c"), card("7s"), STANDARD)
    assert [finding.code for finding in found] == [*["sum-over-match"] * 4, "missed-capture"]


def test_piles_and_the_rest():
    assert read_piles(["il resto", "7d 7c 7s 7b"], "italian") == [REST, SEVENS]
    assert read_piles(["Qc"], "french", Rules(courts="queen-8")) == [cards("8b")]
    assert refused(read_piles, ["rest", "7d", "rest"], "italian") == ("two-rests", {})


def split(*sizes):
    """Piles of these sizes, from the start of the pack."""
    pack = iter(oracle.PACK)
    return [cards([next(pack) for _ in range(size)]) for size in sizes]


@pytest.mark.parametrize(
    ("sizes", "scope", "expected"),
    [
        ([4], None, [4, 36]),
        ([39], None, [39, 1]),
        ([40], None, [40, 0]),
        ([20, 20], None, [20, 20]),
        ([20, 20], [0, 0], [20, 20]),
        ([20, 16], None, [20, 16, 4]),
        ([20, 17], [0, 0, 0], [20, 17, 3]),
        ([20, 17], None, "cards-missing"),
        ([20, 10], [0, 0], "cards-missing"),
        ([20, 10], [0], "pile-count"),
        ([20, 20], [0, 0, 0, 0], "pile-count"),
        ([8, 8, 8, 8], None, "pile-count"),
    ],
)
def test_who_gets_the_unlisted_cards(sizes, scope, expected):
    if isinstance(expected, list):
        assert with_last_pile(split(*sizes), scope) == split(*expected)
    else:
        unlisted = {"cards": split(*sizes, 40 - sum(sizes))[-1]} if "missing" in expected else {}
        assert refused(with_last_pile, split(*sizes), scope) == (expected, unlisted)


def test_piles_are_scored_as_a_game_of_one_deal():
    assert audit_piles([SEVENS, REST], None, STANDARD, "AB").standing.totals == (2, 2)
    assert audit_piles([SEVENS, REST], [0, 3], STANDARD, "AB", [9, 5]).standing.totals == (11, 10)
    four = audit_piles(split(10, 10, 10, 10), None, STANDARD, "ABCD")
    assert four.game.seating.sides == tuple("ABCD")


@pytest.mark.parametrize(
    ("scope", "rules", "names", "start", "expected"),
    [
        (None, STANDARD, ["Anna", "ANNA"], None, ("repeated-name", {"word": "anna"})),
        (None, STANDARD, "AB", [1], ("figures", {"key": "--start", "choices": ("A", "B")})),
        ([0, -1], STANDARD, "AB", None, ("minimum", {"key": "scope", "word": "-1", "limit": 0})),
        (
            None,
            Rules(hand_size=5),
            "AB",
            None,
            ("uneven", {"count": 2, "hand_size": 5, "table_size": 4}),
        ),
    ],
)
def test_what_is_refused_beside_piles(scope, rules, names, start, expected):
    assert refused(audit_piles, [SEVENS, REST], scope, rules, names, start) == expected


def test_a_text_is_audited_by_its_last_game():
    text = "players: A, B\nresult: A\n---\n- {players: C, D}\n- {players: [E, F], result: F}"
    report = audit_text(text, "two.yaml")
    assert (report.source.file, report.number, report.standing.winner) == ("two.yaml", 3, 1)
    assert audit_text(text).source.file == ""


def test_a_code_that_is_ignored_takes_its_followers_with_it():
    text = "players: A, B\ndeals: [{from: end, table: 3c 4b, plays: [9s x 9c, 7s]}]"

    def codes(*ignored):
        return [f.code for f in audit_text(text, "", Brief(ignore=frozenset(ignored))).findings]

    assert codes() == ["card-not-on-table", "missed-capture"]
    assert codes("missed-capture") == ["card-not-on-table"]
    assert codes("card-not-on-table") == []
