"""Lists of results, in notes and in sheets."""

import io

import pytest

from scopa_cli.transcript.documents import documents_in
from tests.transcript.jottings.reading import games, messages, said

TWO_RESULTS = ["Ann 11, Bob 7", "Cy 9, Di 12"]


def results(reports):
    pairs = (zip(report["sides"], report["totals"] or (), strict=True) for report in reports)
    return [", ".join(f"{side} {total}" for side, total in pair) for pair in pairs]


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("notes", "Results 4/3|Ann 11 Bob 7|Cy 9 Di 12"),
        ("notes", "Round 1|Table 1: Ann vs Bob 11-7|Round 2|Table 1: Cy vs Di: 9-12"),
        ("notes", "Ann-Bob 11-7|-----|Cy-Di 9 a 12 (close)"),
        ("notes", "1) Ann d. Bob 11-7|2) Cy lost to Di 12-9"),
        ("notes", "Ann beat Bob 11-7 easily|Cy - Di 9-12 close one"),
        ("notes", "Table 1 - Ann 11-7 Bob|Table 2 - Cy 9-12 Di"),
        ("notes", "Ann (11) - Bob (7)|Cy (9) - Di (12)"),
        ("notes", "klo 18.00 Ann 11 - 7 Bob|klo 18.30 Cy 9 - 12 Di"),
        ("notes", "Semifinal 1: Ann - Bob 11-7|Final: Cy vs Di 12-9 Di"),
        ("notes", "Ann v Bob|11-7||Cy v Di|9-12"),
        ("sheet", "Ann,11,Bob,7|Cy,9,Di,12"),
        ("sheet", "Ann,vs,Bob,11-7|Cy,vs,Di,9-12"),
        ("sheet", "Heim,Tore,Gast,Treffer|Ann,11,Bob,7|Cy,9,Di,12"),
        ("sheet", "1,Ann,Bob,11,7|2,Cy,Di,9,12"),
        ("sheet", "Home,Home score,Away score,Away|Ann,11,7,Bob|Cy,9,12,Di"),
        ("sheet", "Ora;Incontro;Risultato|20.30;Ann - Bob;11 - 7|21.15;Cy - Di;9 - 12"),
        ("sheet", "Team A,Team B,Result,Winner|Ann,Bob,11-7,A|Cy,Di,9-12,B"),
        ("sheet", "Player 1,Player 2,Score,Referee|Ann,Bob,11-7,Eva|Round 2|Cy,Di,9-12,Eva"),
        ("sheet", "Side,Side,Score|Ann,Bob,11-7|Side,Side,Score|Cy,Di,9-12"),
        ("sheet", "Side,Side,Score,x-Fee|Ann,Bob,11-7,2|Cy,Di,9-12,2"),
        ("sheet", "Game,Ann,Bob,Cy,Di|1,11,7,,|2,,,9,12"),
        ("sheet", "Ann beat Bob 11-7|Cy lost to Di 9-12"),
    ],
)
def test_each_row_is_a_match(form, text):
    reports = games(text, form)
    assert (results(reports), [said(report) for report in reports]) == (TWO_RESULTS, [[], []])


@pytest.mark.parametrize(
    ("form", "text", "expected"),
    [
        ("notes", "Ann vs Bob|11-7|9-12", ["Ann 11, Bob 7", "Ann 9, Bob 12"]),
        ("notes", "Ann vs Bob|Game 1: 11-7|Game 2: 12-9", ["Ann 11, Bob 7", "Ann 12, Bob 9"]),
        ("notes", "Ann 11 Bob 7|Bob 11 Ann 8", ["Ann 11, Bob 7", "Bob 11, Ann 8"]),
        ("notes", "to 21|Ann vs Bob|start 9-6|11-7|12-11", ["Ann 12, Bob 11"]),
        ("notes", "Ann 3 Bob 1|Ann 1 Bob 3", ["Ann 4, Bob 4"]),
        ("sheet", "Winner,Score,Loser|Ann,11-7,Bob|Cy,11-3,Ann", ["Ann 11, Bob 7", "Cy 11, Ann 3"]),
        ("sheet", "Coppia 1,,Punti,Coppia 2,,Punti|A,B,11,C,D,7", ["A & B 11, C & D 7"]),
        ("sheet", "Ann,Bob,11,Cy,Di,7", ["Ann & Bob 11, Cy & Di 7"]),
        ("sheet", "Ann,Bob,vs,Cy,Di,11-7", ["Ann & Bob 11, Cy & Di 7"]),
        (
            "notes",
            "Ann R. beat Bob S. 11-7|Cy beat Di (sub) 12-9",
            ["Ann R. 11, Bob S. 7", "Cy 12, Di (sub) 9"],
        ),
        ("sheet", "Home,Away,Away score,Home score|Ann,Bob,7,11", ["Ann 11, Bob 7"]),
        ("sheet", "Home,Away,Home score,Away score|Ann,Bob,7,11", ["Ann 7, Bob 11"]),
        ("sheet", "Giocatore,Avversario,Subiti,Fatti|Ann,Bob,7,11", ["Ann 11, Bob 7"]),
        ("sheet", "Scorer,P1,S1,S2,P2|Zoe,Ann,11,7,Bob", ["Ann 11, Bob 7"]),
        ("sheet", "Home,,Away,Score|Ann,v,Bob,11-7", ["Ann 11, Bob 7"]),
        (
            "sheet",
            "Pair,Pair,Score|Settebello,Ann,11-7|Primiera,Bob,11-2|Denari,Cy,4-11",
            ["Settebello 11, Ann 7", "Primiera 11, Bob 2", "Denari 4, Cy 11"],
        ),
        (
            "sheet",
            "Player,Opponent,Result,Score|Ann,Bob,W,11-7|Ann,Cy,L,11-9|Ann,Di,lost,4-11",
            ["Ann 11, Bob 7", "Ann 9, Cy 11", "Ann 4, Di 11"],
        ),
        ("sheet", "Home,Away,Score,Paid|Ann,Bob,11-7,S", ["Ann 11, Bob 7"]),
        ("sheet", "Ann,11,Bob,6,Cy,8", ["Ann 11, Bob 6, Cy 8"]),
    ],
)
def test_who_played_and_how_many_matches(form, text, expected):
    assert results(games(text, form)) == expected


@pytest.mark.parametrize(
    ("form", "text", "targets"),
    [
        ("notes", "Games to 16|Ann - Bob 16-7|Final, to 21|Ann - Cy 21-9", [16, 21]),
        ("notes", "Ann - Bob 11-7|Ann - Cy 21-9 (to 21)", [None, 21]),
        ("sheet", "Side,Side,Score,Target|Ann,Bob,16-7,16|Ann,Cy,11-9,", [16, None]),
    ],
)
def test_a_target_holds_from_where_it_stands(form, text, targets):
    assert [report["rules"].get("target") for report in games(text, form)] == targets


@pytest.mark.parametrize(
    ("form", "text", "line", "words"),
    [
        *(
            ("sheet", f"Side,Side,Score|Ann,Bob,11-7|Cy,Di,{date}", 3, "Format the column as text")
            for date in ("11-Jul", "09-nov", "11:09:00", "11:09", "11/7", "2024-11-07", "7.11.2024")
        ),
        ("sheet", "Ann,Bob,11-7|Cy,Di,11-Jul", 2, "Format the column as text"),
        (
            "sheet",
            "Time,Side,Side,Score|19:00,Ann,Bob,11-7|19:00,Cy,Di,9-12|20:30,Cy,Bob,9",
            4,
            "two figures",
        ),
        ("notes", "Ann - Bob 11-7|Cy - Di 9-12|Ann - Di 11", 3, "two figures"),
        ("notes", "Ann - Bob 11-7|Cy - Di 9-12|Ann beat Di 7-11", 3, "lower figure"),
        ("notes", "Aki - Anu 11-7|Esa - Anu 9-12|Aki voitti Pekan 11-7", 3, "two figures"),
    ],
)
def test_a_bad_row_is_refused_and_the_others_are_read(form, text, line, words):
    *good, bad = games(text, form)
    assert ({report["verdict"] for report in good}, said(bad)) == (
        {"valid"},
        [("bad-structure", line)],
    )
    assert words in messages(bad)


@pytest.mark.parametrize(
    ("form", "text", "warned"),
    [
        ("sheet", "Side,Side,Score,Hands|Ann,Bob,11-7,5|Cy,Di,9-12,6", [[1], []]),
        ("sheet", "Side,Side,Score,Fee|Ann,Bob,11-7,paid|Cy,Di,9-12,paid|Total,,,8", [[], [4]]),
        ("sheet", "Side,Side,Score,Note|Ann,Bob,11-7,|Cy,Di,9-12,2 scope missed", [[], [3]]),
        ("notes", "Ann - Bob 11-7|Cy - Di 9-12|Ann left early", [[], [3]]),
        ("notes", "Best of 3|Ann - Bob 11-7|Cy - Di 9-12", [[1], []]),
    ],
)
def test_figures_beside_the_results_are_named_once(form, text, warned):
    reports = games(text, form)
    assert results(reports) == TWO_RESULTS
    assert [said(report) for report in reports] == [
        [("unread-text", n) for n in lines] for lines in warned
    ]


def test_a_score_that_is_always_written_winner_first_is_turned_with_a_warning():
    reports = games("P1,P2,Score,Winner|Ann,Bob,11-7,Ann|Cy,Di,12-9,Di|Ann,Di,11-2,Ann", "sheet")
    assert results(reports)[:2] == TWO_RESULTS
    assert [said(report) for report in reports] == [[], [("other-reading", 3)], []]
    assert "Cy 12, Di 9" in messages(reports[1])


def test_a_wrong_winner_among_scores_in_the_order_of_the_names_is_a_finding():
    reports = games("P1,P2,Score,Winner|Ann,Bob,11-7,Bob|Cy,Di,9-12,Di|Ann,Di,11-2,Ann", "sheet")
    assert said(reports[0]) == [("wrong-winner", 2)]


def test_running_totals_past_eleven_are_one_match():
    assert len(games("to 21|Ann 11 Bob 7|Ann 14 Bob 9|Ann 15 Bob 12", "notes")) == 1


def test_a_first_result_that_cannot_be_read_is_no_title():
    bad, *good = games("Ann 11-7|Ann - Bob 11-7|Cy - Di 9-12", "notes")
    assert (said(bad), results(good)) == ([("bad-structure", 1)], TWO_RESULTS)


def test_a_long_list_in_notes_is_read_as_it_comes():
    stream = io.BytesIO(b"Ann beat Bob 11-7\nCy beat Di 12-9\n" * 50_000)
    next(documents_in(stream, "season.txt"))
    assert stream.tell() < 200_000
