"""Every match is counted, or named with the reason why not."""

import json
import re

import pytest
from hypothesis import given

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.standings.ranking import Scheme, rankings
from scopa_cli.analysis.standings.results import Results
from scopa_cli.engine.rules import STANDARD
from scopa_cli.transcript.notation.competition import side_key
from tests.analysis.standings.tables import records, standings, table
from tests.making import fixture, seeds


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
    standings = Results()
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
    [ranking] = rankings(standings, Scheme())
    assert [(row.rank, row.side, *row.record, row.merits[1]) for row in ranking.rows] == [
        (1, "Ada", 2, 0, 1, 11 + 11 + 10, 7 + 2 + 12, 2),
        (2, "Carlo", 2, 0, 1, 12 + 2 + 12, 4 + 11 + 10, 0),
        (3, "Beppe", 1, 0, 3, 7 + 4 + 10 + 12, 11 + 12 + 12 + 10, 0),
    ]
    assert [(m.where.file, m.sides, m.left_out) for m in standings.left_out] == [
        ("club.yaml", ("Ada", "Beppe", "Carlo"), "many-sides"),
        ("club.yaml", ("Ada", "Beppe"), "no-winner"),
        ("club.yaml", (), "unreadable"),
    ]
    [corrected], [inexact] = standings.corrected, standings.inexact
    assert (corrected.where.line, corrected.standing.winner) == (1, 0)
    assert corrected.scored == ((12, 10), 1, False)
    assert (inexact.sides, inexact.rules) == (("Ada", "Carlo"), STANDARD)


EVERY_KIND = [
    *GAMES,
    "players: Ada, bye\ngroup: b\nresult: 11-0",
    "players: Ada, Beppe\ngroup: B\nresult: {winner: Ada, forfeit: true}",
]


@pytest.mark.parametrize("cut", range(1, len(EVERY_KIND)))
def test_parts_that_are_tallied_apart_add_up_to_the_whole(cut):
    first = tally(*EVERY_KIND[:cut])
    first.merge(tally(*EVERY_KIND[cut:]))
    assert vars(first) == vars(tally(*EVERY_KIND))


@pytest.mark.parametrize(
    "name",
    ["Rossi/Neri", "neri & ROSSI", "Rossi ja Neri", "Rossi-Neri", "Rossi – Neri", "Rossi+Neri"],
)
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


@pytest.mark.parametrize(
    ("row", "counted", "words"),
    [
        ("Cy,11,BYE,3", {"Cy": (1, 0, 0, 11, 3)}, "Cy - BYE (-:2): counted as a win, 11-3"),
        ("riposa,0,Cy,2", {"Cy": (1, 0, 0, 2, 0)}, "counted as a win, 2-0"),
        ("Cy,11,(vapaa),", {"Cy": (1, 0, 0, 11, 0)}, "counted as a win, 11-0"),
        ("bye,,Cy,11", {"Cy": (1, 0, 0, 11, 0)}, "counted as a win, 11-0"),
        ("Cy,,Riposo,", {}, "Cy - Riposo (-:2): no match"),
        ("Cy,0,bye,0", {}, "no match"),
        (
            "Cy,0,Di,11,Cy,forfeit",
            {"Cy": (1, 0, 0, 0, 0), "Di": (0, 0, 1, 0, 0)},
            "Cy wins by forfeit",
        ),
        ("Cy,0,Di,1,forfeit", {"Di": (1, 0, 0, 0, 0), "Cy": (0, 0, 1, 0, 0)}, "Di wins by forfeit"),
        ("Cy,,Di,", {}, "Not played yet - Cy - Di (-:2)"),
        ("Cy - Ed,,Di - Flo,", {}, "Not played yet - Cy - Ed vs Di - Flo (-:2)"),
        ("Cy,0,Di,0", {}, "Not played yet - Cy - Di (-:2)"),
        ("Cy,9,Di,8", {}, "Cy - Di (-:2): it has no winner (9-8)"),
        ("Cy & Di,11,Di/Cy,8", {}, "both names are of one side"),
    ],
)
def test_what_a_row_counts_for(scopa, row, counted, words):
    rows = f"Ann,11,Bob,7; {row}"
    assert (
        records(table(scopa, rows)) == {"Ann": (1, 0, 0, 11, 7), "Bob": (0, 0, 1, 7, 11)} | counted
    )
    run = standings(scopa, rows)
    assert (run.status, words in run.words) == (0, True)


def test_a_bad_row_is_named_and_the_rest_are_counted(scopa):
    run = standings(scopa, "Ann,11,Bob,7; Ann,11,Cy,; Cy,11,Bob,2", "--format", "json")
    assert (run.status, json.loads(run.out)["left_out"]) == (2, 1)
    assert "-:2:1: bad-structure" in run.err
    assert records(json.loads(run.out)["standings"])["Bob"] == (0, 0, 2, 9, 22)


@given(seeds)
def test_every_row_is_counted_or_named(scopa, rng):
    kinds = ["11,{},7", "9,{},9", "2,{},1", ",{},", "1,{},0,forfeit", "11,{},", "12,{},12"]
    rows = [f"Side {n},{rng.choice(kinds).format(f'Side {n + 50}')}" for n in range(2, 14)]
    sheet = "; ".join(["side,points,side,points,note", *rows, *["Ann,11,Bob,7"] * 12])
    run = standings(scopa, sheet, "--format", "json")
    counted = records(json.loads(run.out)["standings"])
    for line in range(2, 14):
        assert f"Side {line}" in counted or re.search(rf"-:{line}\b", run.err)
    assert (len(counted) - 2) // 2 + json.loads(run.out)["left_out"] == len(rows)


def club_folder(folder):
    files = {
        "a.yaml": "players: Ann, Bob\nresult: 11-7",
        "b.csv": "deal,Ann,Cy\n1,5,2\n2,6,1",
        "c.txt": "Bob vs Cy\n6-1\n5-2",
        "members.csv": "name,phone,paid\nAnn,3331234567,yes\nBob,3479876543,no",
        "shopping.txt": "bread\nwine",
        "~$open.xlsx": "locked",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def test_a_folder_gives_its_sheets_and_notes_and_names_what_holds_no_game(scopa, tmp_path):
    for style in ("csv", "text"):
        own = scopa("standings", club_folder(tmp_path), "--format", style).out
        (tmp_path / f"table.{style.replace('text', 'txt')}").write_text(own, "utf-8")
    run = scopa("standings", tmp_path, "--format", "json")
    rows = json.loads(run.out)["standings"]
    assert (run.status, [(row["side"], row["won"]) for row in rows]) == (
        0,
        [("Ann", 2), ("Bob", 1), ("Cy", 0)],
    )
    passed_over = re.findall(r"(\w+\.\w+):\d+:\d+: passed over", run.err)
    assert passed_over == ["members.csv", "shopping.txt", "table.csv", "table.txt"]


def test_a_file_that_is_named_or_is_a_faulty_game_is_an_error(scopa, tmp_path):
    assert scopa("standings", club_folder(tmp_path), tmp_path / "shopping.txt").status == 2
    (tmp_path / "d.txt").write_text("Bob vs Cy\n6-1\n5-?")
    assert scopa("standings", tmp_path).status == 2


@pytest.mark.parametrize("command", ["check", "stats"])
def test_other_commands_say_how_many_they_passed_over(scopa, tmp_path, command):
    run = scopa(command, club_folder(tmp_path), tmp_path / "c.txt")
    assert (run.status, "passed over 3 sheets and notes" in run.err) == (0, True)
    assert scopa("check", "--quiet", tmp_path).err == ""


def test_scores_that_may_be_running_totals_count_only_as_far_as_both_readings_agree(scopa):
    game = "players: [Anna, Bruno]\ndeals: [3-1, 7-2, 11-3]"
    [first, _] = json.loads(scopa("standings", "-", "--format", "json", stdin=game).out)[
        "standings"
    ]
    assert (first["side"], first["won"], first["for"], first["against"]) == ("Anna", 1, 11, 3)
    for style in ("text", "html", "csv"):
        words = scopa("standings", "-", "--format", style, stdin=game).words
        assert "look like running totals" in words and "21-6" not in words
