import json

import pytest

import scopa_cli
from scopa_cli import check_path, check_text, legal_captures, score_piles
from tests import oracle
from tests.making import FIXTURES


def test_what_is_public():
    assert sorted(scopa_cli.__all__) == [
        *("DealResult", "FindingResult", "GameResult", "PilesResult", "PointsResult"),
        *("check_path", "check_text", "legal_captures", "score_piles"),
    ]
    assert all(getattr(scopa_cli, name) for name in scopa_cli.__all__)


def test_results_are_the_json(scopa):
    lines = scopa("check", FIXTURES, "--format", "jsonl").out.splitlines()
    assert check_path(FIXTURES) == list(map(json.loads, lines))


def test_what_cannot_be_read_is_a_result_too(tmp_path):
    assert [r["verdict"] for r in check_path(tmp_path / "gone") + check_text("")] == [
        "unreadable"
    ] * 2


def test_legal_captures():
    assert legal_captures(["7d", "3c", "4b"], "7s") == [["7d"]]
    assert legal_captures(["7d", "3c", "4b"], "8s", rules="quindici") == [["7d"], ["3c", "4b"]]
    assert legal_captures([], "7s") == []


def test_score_piles():
    result = score_piles(
        [["7d", "10d", "7c"]], scope=[1, 0], rules={"re_bello": True, "target": None}
    )
    assert ([side["total"] for side in result["points"]], result["primiera"]) == (
        [3, 3],
        [None, 78],
    )


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: legal_captures(["7x"], "7s"), '"7x" is not a card'),
        (lambda: legal_captures(["7s"], "7s"), "given twice: 7s"),
        (lambda: check_text("", rules={"capture": "wild"}), 'capture cannot be "wild"'),
        (lambda: score_piles([oracle.PACK[:20], oracle.PACK[21:]]), "no pile has 6d"),
        (lambda: score_piles([["7d"]], scope=[-1, 0]), "at least 0"),
        (lambda: score_piles([]), "do not fit 2, 3, 4 or 6 sides"),
    ],
)
def test_bad_arguments_raise_value_error(call, words):
    with pytest.raises(ValueError, match=words):
        call()
