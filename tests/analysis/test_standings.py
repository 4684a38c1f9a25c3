"""The order of the standings, worked out by the rules of the order."""

import json

import pytest

from tests.making import fixture


def standings(scopa, rows, *options):
    return scopa("standings", "-", "--as", "sheet", *options, stdin="\n".join(rows.split("; ")))


@pytest.mark.parametrize(
    ("rows", "order", "words"),
    [
        (
            "A,11,B,10; B,11,C,0; B,11,D,0; A,11,C,10; D,11,A,0; C,11,D,9",
            "1A 2B 3C 4D",
            "A before B: more wins among",
        ),
        ("A,11,B,9; B,11,C,2; C,11,A,7", "1B 2A 3C", "better difference in points (+7, -2)"),
        ("A,11,B,5; C,13,D,7", "1C 2A 3D 4B", "more points (13-11)"),
        ("A,11,B,5; C,11,D,5", "1A 1C 3B 3D", "share a rank"),
    ],
)
def test_each_way_to_break_a_tie(scopa, rows, order, words):
    table = json.loads(standings(scopa, rows, "--format", "json").out)["standings"]
    assert [f"{row['rank']}{row['side']}" for row in table] == order.split()
    assert words in standings(scopa, rows).words


def test_a_pair_is_one_side_in_either_order_and_lookalikes_are_named(scopa):
    run = standings(
        scopa,
        "Rossi & Neri,11,Lupi,3; NERI e rossi,11,Lupo,5; Team 1,11,Team 2,0",
        "--format",
        "csv",
    )
    assert '1,"Rossi & Neri",2,2,0,22,8' in run.out
    assert run.words.count("differ by one letter") == 1


def test_true_results_count_and_the_rest_is_listed(scopa):
    games = [
        fixture("wrong-primiera"),
        fixture("three-players"),
        "players: A, B\ndeals: [3-1]",
        "oops",
    ]
    run = scopa("standings", "-", stdin="\n---\n".join(games))
    assert run.status == 2
    assert "written as Anna 11-10, but truly Bruno wins 11-10" in run.words
    assert all(
        reason in run.words for reason in ("more than two sides", "no winner", "cannot be read")
    )


def test_a_name_cannot_become_a_formula(scopa):
    run = scopa(
        "standings", "-", "--format", "csv", stdin='players: ["a;=1+1", "@b"]\nresult: 11-3'
    )
    assert '"a;\'=1+1"' in run.out
    assert '"\'@b"' in run.out
