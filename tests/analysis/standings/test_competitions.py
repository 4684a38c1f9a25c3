"""Knockouts, partners who change, and matches that are not simply won. All are made up."""

import json

import pytest


@pytest.fixture
def table(scopa):
    def rows(text, *options, fields=("side",)):
        options = ("--as", "sheet", "--format", "json", *options)
        run = scopa("standings", "-", *options, stdin=text.replace("|", "\n"))
        cells = ([str(row[field]) for field in fields] for row in json.loads(run.out)["standings"])
        return ", ".join(map(" ".join, cells))

    return rows


HEAD = "fase,pair,points,pair,points|"
KNOCKOUT = "Quarti,C,11,E,2|Quarti,C2,11,F,3|Semifinale,A,11,C,10|Semifinale,B,11,C2,2"


@pytest.mark.parametrize(
    ("rows", "order"),
    [
        # By points alone, C would be ahead of B, with as many wins and the better difference.
        (f"{KNOCKOUT}|Finale,A,11,B,1", "A, B, C, C2, F, E"),
        (f"{KNOCKOUT}|Finalina,C,3,C2,11|Finale,A,1,B,11", "B, A, C2, C, F, E"),
        ("1,A,11,B,0|2,A,11,B,0|Final,A,10,B,11", "B, A"),
        ("1,A,11,B,0|2,A,11,B,0|Final round,A,10,B,11", "A, B"),
        ("1,A,11,B,0|2,A,11,C,0|Final,C,11,B,10|Final,A,10,D,11", "A, D, C, B"),
    ],
)
def test_the_side_that_went_further_comes_first(table, rows, order):
    assert table(HEAD + rows) == order


def test_a_knockout_says_how_it_was_ordered(scopa):
    run = scopa("standings", "-", "--as", "notes", stdin="Semi-final\nA 11 B 3\nFinal\nC 11 A 9")
    assert "went further in the knockout" in run.words


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Ada e Ugo,11,Eva e Pia,7|Ada-Eva,9,Pia/Ugo,11", "Ugo 2 22, Ada 1 20, Pia 1 18, Eva 0 16"),
        ("Anna-Liisa & Ugo,11,Eva & Pia,7", "Anna-Liisa 1 11, Ugo 1 11, Eva 0 7, Pia 0 7"),
        ("Anna-Liisa,11,Ugo,7|Ada-Eva,11,bye,0", "Ada 1 11, Eva 1 11, Anna-Liisa 1 11, Ugo 0 7"),
    ],
)
def test_each_partner_has_the_pairs_result(table, rows, expected):
    assert table(rows, "--by", "player", fields=("side", "won", "for")) == expected


def test_the_players_of_a_named_team_are_ranked_and_are_on_the_wall(scopa):
    game = "teams: {Noi: [Ada, Ugo], Loro: [Eva, Pia]}\nresult: 11-7"
    page = scopa("standings", "-", "--by", "player", "--format", "html", stdin=game).out
    assert ("Noi" in page, page.count("<strong>11-7"), page.count(">7-11")) == (False, 4, 4)


@pytest.mark.parametrize(
    ("row", "records", "words"),
    [
        ("B,11,A,0,annullata", "A 1 0 0, B 0 0 1", "the match is void"),
        ("B,6,A,4,in corso", "A 1 0 0, B 0 0 1", "still under way"),
        ("B,,A,,double forfeit", "A 1 0 1, B 0 0 2", "both sides have lost by forfeit"),
        ("B,9,A,9,draw", "A 1 1 0, B 0 1 1", "1 for a draw"),
        ("B,,A,,pareggio", "A 1 1 0, B 0 1 1", "1 for a draw"),
    ],
)
def test_a_row_that_says_how_it_ended(scopa, table, row, records, words):
    text = f"pair,points,pair,points,note|A,11,B,3,|{row}"
    assert table(text, fields=("side", "won", "drawn", "lost")) == records
    run = scopa("standings", "-", "--as", "sheet", stdin=text.replace("|", "\n"))
    assert (words in run.words, "--rule" in run.words, run.status) == (True, False, 0)


def test_a_status_has_no_winner_beside_it(scopa):
    run = scopa("check", "-", stdin="players: [A, B]\nresult: {status: void, winner: A}")
    assert (run.status, "neither won nor drawn" in run.words) == (2, True)
