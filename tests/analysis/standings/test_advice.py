"""The warnings and the hint under the tables."""

import pytest

from scopa_cli.analysis.standings.doubts import lookalikes
from tests.analysis.standings.tables import standings, table
from tests.analysis.standings.test_results import tally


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
    alike = lookalikes(tally(f"players: [{one}, {other}]\nresult: 11-0"))
    assert [set(pair) for pair in alike] == [{one, other}] * are_alike


@pytest.mark.parametrize(
    ("scores", "given", "hint", "count"),
    [
        ("2-1 0-2 2-0", "", "target=2", "3 of 3"),
        ("2-1 0-2 2-0 1-1 1-0", "", "target=2", "3 of 5"),
        ("7-3 8-5 2-7 7-6", "", "target=7", "4 of 4"),
        ("7-3 7-5 7-4 8-7 7-2", "", "target=7", "5 of 5"),
        ("7-3 7-5 7-4 8-7", "", "deals=4", "4 of 4"),
        ("9-8 7-10 11-7 8-7", "", "deals=4", "3 of 3"),
        ("9-8 10-9 11-7 9-9", "", "deals=4 tie=draw", "3 of 3"),
        ("9-8 9-9", "deals=4", "tie=draw", "1 of 1"),
        ("11-7 12-12", "", "tie=draw", "1 of 1"),
        ("11-7 12-11", "lead=2", "lead=1", "1 of 1"),
        ("11-7 13-9 4-12", "target=21", "target=11", "3 of 3"),
        ("16-7 17-9 4-17", "target=21", "target=16", "3 of 3"),
    ],
)
def test_the_hint_names_the_setting_under_which_most_would_count(scopa, scores, given, hint, count):
    rows = "; ".join(f"A{n},B{n},{score}" for n, score in enumerate(scores.split()))
    before, after = ([f"--rule={setting}" for setting in some.split()] for some in (given, hint))
    words = standings(scopa, rows, *before).words
    assert f"add {' '.join(after).replace('--rule=', '--rule ')}:" in words
    assert f"that counts {count}." in words
    played = [
        sum(row["played"] for row in table(scopa, rows, *options))
        for options in (before, after if given.partition("=")[0] in hint else before + after)
    ]
    assert played[1] - played[0] == 2 * int(count[0])


def test_sheets_of_three_deals_hint_at_three(scopa):
    games = "players: A, B\ndeals: [3-1, 2-2, 1-3]\n---\nplayers: A, C\ndeals: [3-1, 1-3, 4-0]"
    assert "add --rule deals=3 --rule tie=draw:" in scopa("standings", "-", stdin=games).words


@pytest.mark.parametrize("rows", ["A,11,B,7", "A,11,B,7; A,,C,", "A,11,B,7; A,1,C,1"])
def test_there_is_no_hint_where_no_setting_helps(scopa, rows):
    assert "--rule" not in standings(scopa, rows).words


@pytest.mark.parametrize(
    ("first", "second", "is_repeated"),
    [
        ("Ann & Cy,11,Bob,7", "bob,7,Cy-Ann,11", True),
        ("Ann,11,Bob,11", "Bob,11,Ann,11", True),
        ("Ann,11,Bob,7", "Bob,11,Ann,7", False),
        ("Ann,11,Bob,7", "Ann,11,Bob,8", False),
        ("Ann,11,Bob,7", "Ann,12,Bob,7", False),
        ("Ann,11,Bob,7", "Ann,11,Cy,7", False),
    ],
)
def test_a_match_in_two_files_is_counted_twice_with_a_warning(
    scopa, tmp_path, monkeypatch, first, second, is_repeated
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text(first)
    (tmp_path / "b.csv").write_text(second)
    run = scopa("standings", "a.csv", "b.csv", "--rule", "tie=draw", "--format", "csv")
    assert ("same result in a.csv:1 and in b.csv:1" in run.words) is is_repeated
    assert ("same result" in run.words, run.status) == (is_repeated, 0)
    assert not is_repeated or run.out.split("\n")[1].split(",")[2] == "2"
    assert (
        "same result in b.csv:1 and in b.csv:1"
        in scopa("standings", "b.csv", "b.csv", "--rule", "tie=draw").words
    )


@pytest.mark.parametrize(
    ("form", "text", "played"),
    [
        ("sheet", "Ann,11,Bob,7|Ann,11,Bob,7", 2),
        ("sheet", "round,pair,points,pair,points|1,Ann,11,Bob,7|1,Bob,7,Ann,11", 1),
        ("sheet", "round,pair,points,pair,points|1,Ann,11,Bob,7|2,Ann,11,Bob,7", 2),
        ("sheet", "round,game,pair,pair,score|1,1,Ann,Bob,11-7|1,2,Ann,Bob,11-7", 2),
        ("sheet", "date,round,pair,pair,score|3/4/25,1,Ann,Bob,11-7|9/4/25,1,Ann,Bob,11-7", 2),
        ("notes", "Round 1|Ann beat Bob 11-7|Ann beat Bob 11-7", 1),
        ("notes", "Round 1|Ann beat Bob 11-7|Round 2|Ann beat Bob 11-7", 2),
        ("notes", "Week 1|Round 1|Ann beat Bob 11-7|Week 2|Round 1|Ann beat Bob 11-7", 2),
        ("notes", "Friday 4 April|Ann beat Bob 11-7|Ann beat Bob 11-7", 2),
    ],
)
def test_a_result_written_twice_counts_once_only_in_one_round(scopa, form, text, played):
    run = scopa("standings", "-", "--as", form, "--format", "csv", stdin=text.replace("|", "\n"))
    assert run.out.split("\n")[1].split(",")[1:3] == ['"Ann"', str(played)]
    assert ("counted once" if played == 1 else "Both are counted") in run.words
