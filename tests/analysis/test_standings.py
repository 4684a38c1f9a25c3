"""The order of the standings, worked out by the rules of the order."""

import json

import pytest

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.standings import Standings, side_key
from scopa_cli.engine.rules import STANDARD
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


def tally(*games):
    standings = Standings()
    for game in games:
        standings.add(audit_text(game, "club.yaml"))
    return standings


GAMES = [
    "players: Ada, Beppe\nresult: 11-7",
    "players: BEPPE, Carlo\nresult: 4-12",
    "players: Ada, Carlo\nstart: 10-2\ndeals: [{counts: {Ada: {settebello: true, scope: 0}}}]",
    "players: Carlo, Beppe\nstart: 9-9\ndeals: [3-1]\nresult: Beppe",
    "players: Ada, Beppe\nstart: 9-9\ndeals: [{table: Rd Rc Rs 2b, score: 1-3}]",
    "players: Ada, Beppe, Carlo\nresult: 11-7-3",
    "players: Ada, Beppe\ndeals: [3-1]",
    "\nplayers: [Ada]",
]


def test_an_evening_worked_by_hand():
    standings = tally(*GAMES)
    assert [tuple(row) for row in standings.rows()] == [
        (1, "Ada", 2, 1, 11 + 11 + 10, 7 + 2 + 12, 1),
        (2, "Carlo", 2, 1, 12 + 2 + 12, 4 + 11 + 10, 0),
        (3, "Beppe", 1, 3, 7 + 4 + 10 + 12, 11 + 12 + 12 + 10, 0),
    ]
    assert [(m.file, m.sides, m.left_out) for m in standings.left_out] == [
        ("club.yaml", ("Ada", "Beppe", "Carlo"), "many-sides"),
        ("club.yaml", ("Ada", "Beppe"), "no-winner"),
        ("club.yaml", (), "unreadable"),
    ]
    [corrected], [inexact] = standings.corrected, standings.inexact
    assert (corrected.line, corrected.scored, corrected.standing.winner) == (1, ((12, 10), 1), 0)
    assert (inexact.sides, inexact.rules) == (("Ada", "Carlo"), STANDARD)


@pytest.mark.parametrize("cut", range(1, len(GAMES)))
def test_parts_that_are_tallied_apart_add_up_to_the_whole(cut):
    first = tally(*GAMES[:cut])
    first.merge(tally(*GAMES[cut:]))
    assert vars(first) == vars(tally(*GAMES))


def test_every_win_against_the_same_side_counts(scopa):
    run = standings(scopa, "A,11,B,0; A,11,B,0; B,11,A,10; B,11,C,0", "--format", "json")
    assert [(r["side"], r["won"], r["lost"]) for r in json.loads(run.out)["standings"]] == [
        ("A", 2, 1),
        ("B", 2, 2),
        ("C", 0, 1),
    ]
    assert (
        "sides that are level (2-1)"
        in standings(scopa, "A,11,B,0; A,11,B,0; B,11,A,10; B,11,C,0").words
    )


@pytest.mark.parametrize(
    ("one", "other", "are_alike"),
    [
        ("Rossi", "Rosi", True),
        ("Rossi", "Bossi", True),
        ("Ada", "Adam", True),
        ("Rossi", "Russo", False),
        ("Rossi", "Roi", False),
        ("Lupo 1", "Lupa 1", True),
        ("Al", "Ali", False),
        ("Team 1", "Team 2", False),
    ],
)
def test_names_that_differ_by_one_letter(one, other, are_alike):
    alike = tally(f"players: [{one}, {other}]\nresult: 11-0").lookalikes()
    assert [set(pair) for pair in alike] == [{one, other}] * are_alike


@pytest.mark.parametrize("name", ["Rossi/Neri", "neri & ROSSI", "Rossi ja Neri"])
def test_a_pair_however_it_is_joined(name):
    assert side_key(name) == "neri & rossi"


def test_csv_for_excel_in_italian_or_finnish(scopa):
    game = 'players: ["Väinö,=1", B]\nresult: 11-3'
    assert scopa("standings", "-", "--format", "csv", "--semicolons", stdin=game).out == (
        '\ufeff"rank";"side";"played";"won";"lost";"for";"against"\n'
        '1;"Väinö,\'=1";1;1;0;11;3\n2;"B";1;0;1;3;11\n'
    )
    assert scopa("standings", "-", "--semicolons", stdin=game).status == 2


def test_a_match_is_mentioned_with_its_own_rules_and_reason():
    [mention] = tally("players: A, B\nrules: {target: 16}\ndeals: [3-1, 5-4, 8-6]").left_out
    assert (mention.rules.target, mention.left_out) == (16, "unclear")
