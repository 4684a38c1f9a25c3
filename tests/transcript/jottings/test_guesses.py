"""A ruling never rests on a guess, and what was not read is open."""

import pytest

from tests.transcript.jottings.reading import games, messages, notes, said, sheet

AB = "Anna vs Bruno|"
FOUR_POINTS = "cards Anna|coins Anna|settebello Bruno|primiera Bruno"


@pytest.mark.parametrize(
    ("read", "text", "line", "words"),
    [
        (notes, f"{AB}4-1|3-5|4-1|total 8-2", 3, "is Anna 11, Bruno 7, and if not Anna 8, Bruno 2"),
        (notes, f"{AB}4-1|4-1|4-1|3-5", 5, '"3-5" does not agree with the rest'),
        (notes, f"{AB}4-1|1-3|Anna won the toss", 4, "Anna won the toss"),
        (notes, f"{AB}4-1|1-3|so that puts us on 6-4 already", 4, "part of the score"),
        (notes, f"{AB}5-1|1-2|6-3|1-3", 4, "is Anna 12, Bruno 6, and if not Anna 7, Bruno 6"),
        (notes, f"{AB}4-1|4-1|we said 21 tonight|4-1", 4, '"target 21" or "target 11"'),
        (notes, f"scopa a 15|{AB}4-1|4-1|4-1", 1, "makes the target 15"),
        (notes, f"{AB}Anna 4 Bruno 3 (Bruno had 2 scope)", 2, "more scope than are noted"),
        (notes, f"{AB}3-1|so that puts us on 5-1 and he is cross", 3, "makes Anna 3, Bruno 1"),
        (notes, f"{AB}4-1|1-3|yesterday Bruno won 11-4", 4, "may be no part of the score"),
        (notes, f"{AB}4-1|1-3|Bruno wins next time", 4, "may be no part of the score"),
        (notes, f"{AB}4-1|1-3|Bruno wins the hand", 4, "may be no part of the score"),
        (sheet, "Hand,Ada,Ugo,Olive|1,3,1,2|2,1,4,1|Total,4,5,1", 1, "if not Ada 4, Ugo 5"),
    ],
)
def test_a_guess_that_decides_is_asked_about(read, text, line, words):
    report = read(text)
    assert (said(report), words in messages(report)) == ([("bad-structure", line)], True)


@pytest.mark.parametrize(
    ("read", "text", "finding"),
    [
        (notes, f"{AB}1) 4-1|2) 4-1|3) 4-1|4) 3-5", ("match-already-over", 5)),
        (notes, f"{AB}4-1|1-3|Anna wins!", ("wrong-winner", 4)),
        (notes, f"{AB}3-1|total 4-1", ("wrong-match-total", 3)),
        (notes, f"{AB}3-1 (3-1)|1-3 (4-5)", ("wrong-match-total", 3)),
        (notes, f"{AB}Anna 4 Bruno 3|scope 0-2", ("wrong-total", 2)),
        (notes, "Ada: 1 2 = 3|Ugo: 2 1 = 3|Eva: 1 1 = 3", ("wrong-match-total", 3)),
        (
            sheet,
            "Ada vs Ugo vs Eva|Hand,Ada,Ugo,Eva|1,3,1,2|2,1,4,1|Total,4,5,1",
            ("wrong-match-total", 5),
        ),
    ],
)
def test_what_is_labelled_is_no_guess(read, text, finding):
    assert said(read(text))[0] == finding


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("4-1|1-3|so that puts us on 5-4 already", [5, 4]),
        ("4-1|4-1|we said 21 tonight", [8, 2]),
        ("target 11|4-1|4-1|4-1|we said 21 tonight", [12, 3]),
        ("4-1|4-1|4-1|tauko 15 min", [12, 3]),
        ("4-1|4-1|4-1|Anna won the bottle", [12, 3]),
    ],
)
def test_a_guess_that_changes_nothing_is_not(text, totals):
    report = notes(AB + text)
    assert (report["verdict"], report["totals"]) == ("valid", totals)


@pytest.mark.parametrize(("rows", "winner"), [("4-0|7-0", None), ("4-1|11-1", "Anna")])
def test_of_two_readings_a_winner_is_named_only_if_both_name_her(rows, winner):
    report = notes(AB + rows)
    assert (report["winner"], said(report)) == (winner, [("other-reading", 3)])


@pytest.mark.parametrize(
    ("text", "least"),
    [
        (f"{FOUR_POINTS}|Bruno cleared the table", [2, 2]),
        (f"{FOUR_POINTS}|scope Anna 1|Bruno cleared the table", [3, 2]),
        ("Anna: cards, coins|Bruno: settebello, primmiera", [2, 1]),
        ("Anna: cards, coins|Bruno: settebello|somebody had the primiera", [2, 1]),
    ],
)
def test_an_unread_line_leaves_its_deal_open(text, least):
    report = notes(f"{AB}start 9-8|{text}")
    assert [total - start for total, start in zip(report["totals"], (9, 8), strict=True)] == least
    assert (report["winner"], report["totals_at_most"][1] > report["totals"][1]) == (None, True)
    assert [code for code, _ in said(report)].count("unread-text") == 1


@pytest.mark.parametrize("more", ["what a night", "scope 0-0|Bruno left early", "# Bruno left"])
def test_a_deal_stays_closed_if_nothing_can_be_hidden(more):
    report = notes(f"{AB}start 9-8|{FOUR_POINTS}|{more}")
    assert (report["winner"], report["totals_at_most"], said(report)) == ("Anna", [11, 10], [])


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("primiera 76-78, point to Anna", "wrong-primiera"),
        ("Primiera: Anna 76, Bruno 78 - point to Anna", "wrong-primiera"),
        ("primiera 78-76, punto a Bruno", "wrong-primiera"),
        ("primiera 76-78|piste Annalle", "wrong-primiera"),
        ("cards 20-20 Bruno", "wrong-cards"),
        ("cards 19-21 (Anna)", "wrong-cards"),
        ("cards 22-18, no point", "wrong-cards"),
        ("Anna 19 cards, Bruno 21 cards, point to Anna", "wrong-cards"),
        ("coins 5 each, point to Anna", "wrong-coins"),
        ("primiera 76-78, point to Bruno", None),
        ("primiera 78-76 Bruno", None),
        ("cards 20-20 tied", None),
        ("cards 20-20, Anna 2 scope", None),
    ],
)
def test_the_point_is_a_claim_against_its_counts(lines, code):
    report = notes(AB + lines)
    errors = [(f["code"], f["line"]) for f in report["findings"] if f["severity"] == "error"]
    assert errors == ([(code, 2 + lines.count("|"))] if code else [])
    assert len(report["deals"]) == 1


def test_a_third_column_over_a_series_is_a_guess_too():
    reports = games("Game,Ada,Ugo,Length|1,11,7,45|2,9,12,38", "sheet")
    assert all('whether "Length" is a side' in messages(report) for report in reports)
    assert len(reports) == 2


@pytest.mark.parametrize(
    ("read", "text", "totals"),
    [
        (notes, f"{AB}Stavamo 5-3|3-1|Quindi 8-4", [8, 4]),
        (notes, f"{AB}2-2|3-1|so 5-3", [5, 3]),
        (notes, f"{AB}we were 9-7|3-1|12-8", [12, 8]),
        (notes, f"{AB}3-1|quindi 2-2", [5, 3]),
        (notes, f"{AB}3-1|quindi 3-1", [6, 2]),
        (sheet, ";Anna;Bruno|Stavamo;5;3|Mano;3;1|Quindi;8;4", [8, 4]),
        (sheet, "Nome;Stavamo;Mano;Quindi|Anna;5;3;8|Bruno;3;1;4", [8, 4]),
        (
            notes,
            f"{AB}cards: point to Anna|ori punto a Anna|settebello Anna|primiera Bruno",
            [3, 1],
        ),
    ],
)
def test_a_line_that_concludes_is_the_total_only_if_it_sums_up(read, text, totals):
    report = read(text)
    assert (report["totals"], said(report)) == (totals, [])


def test_the_sum_of_the_start_and_one_deal_is_not_taken_for_another_deal():
    assert said(notes(f"{AB}we were 5-3|3-1|8-4")) == [("bad-structure", 4)]
    assert said(notes(f"{AB}we were 2-2|3-1|5-3")) == [("other-reading", 4)]
