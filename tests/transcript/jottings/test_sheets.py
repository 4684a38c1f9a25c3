"""What is particular to score sheets: headings, labels, blanks and spare rows."""

import pytest

from tests.transcript.jottings.reading import said, sheet


@pytest.mark.parametrize(
    ("text", "deals", "totals"),
    [
        (",1,2|A,3,1|B,1,4", 2, [4, 5]),
        ("Hand,1|A,3|B,1", 1, [3, 1]),
        ("Hand,1,2|A,3,1|B,1,4|Notes,late,later", 2, [4, 5]),
        (",1,Total|A,3,3|B,1,1", 1, [3, 1]),
        ("A,1,2|B,3,2", 2, [3, 5]),
        ("Spiel,1,2,3,4|A,3,1,2,0|B,1,3,2,4", 4, [6, 10]),
        (",A,B|I,3,1|II,1,4|III,-,4", 3, [4, 9]),
        ("Hand,A,B|1,3,1|Hand,A,B|2,1,4|Hand,A,B|3,0,4", 3, [4, 9]),
        ("Hand,A,B|1,3,1|Hand,B,A|2,4,1", 2, [4, 5]),
        ("Running total,A,B|1,3,1|2,4,4", 2, [4, 4]),
        ("Hand,A,,B,|1,3,3,1,1|2,1,4,4,5", 2, [4, 5]),
        ("Hand,A,B,Total,Total|1,3,1,3,1|2,1,4,4,5|3,,,4,5|4,,,0,0", 2, [4, 5]),
        ("Hand,A,B|Carried over,2,1|3,3,1|4,1,4", 2, [6, 6]),
        ("Hand,A,B|1,3,1|Total,3,1|2,1,4|Total,4,5", 2, [4, 5]),
        ("Hand,A,Sum,B,Sum|1,3,3,1,1|2,1,4,4,5|Total,4,4,5,5", 2, [4, 5]),
        (
            "Category,Player,Points|Cards,A,1|,B,0|Coins,A,0|,B,1|7b,A,1|,B,0|Prime,A,1|,B,0",
            1,
            [3, 1],
        ),
        ("Hand,Player,Cards,Coins,7,Primiera|1,A,x,,x,x|1,B,,x,,", 1, [3, 1]),
        ("Hand,Cards,Coins,7b,Prime,Scope|1,A,A,B,A,0|2,B,,B,A,A", 2, [5, 3]),
        ("Hand,A,Scope,B,Scope|1,4,1,1,0|2,1,0,3,0", 2, [5, 4]),
        ("Hand,A,Scope,B,Scope|1,3,1,1,0|2,1,0,3,0|Final,5,,4,", 2, [5, 4]),
        ("Hand,A,Scope,B,Scope|1,3,1,1,0|2,1,0,3,0|Final,4,,4,", 2, [4, 4]),
        ("Hand,A,B,Dealer|1,3,1,Carla|2,1,4,Dario", 2, [4, 5]),
        ("Hand,A,B|1,3,|2,1,4|Notes,late start", 2, [4, 4]),
        ("A vs B|3-1|1-4", 2, [4, 5]),
    ],
)
def test_what_a_table_says(text, deals, totals):
    report = sheet(text)
    assert (report["sides"], said(report)) == (["A", "B"], [])
    assert (len(report["deals"]), report["totals"]) == (deals, totals)


def test_four_columns_are_four_sides():
    report = sheet("A,B,C,D|1,1,2,0|3,0,1,1")
    assert (report["sides"], report["totals"]) == (list("ABCD"), [4, 1, 3, 1])


def test_a_side_with_only_dashes_is_a_side_and_an_empty_column_is_none():
    assert sheet("A,B,C,Signed|3,1,-,|1,3,-,")["totals"] == [4, 4, 0]


def test_a_name_keeps_a_word_that_no_other_heading_has():
    assert sheet("Scopa Kings,Bar Sport|3,1")["sides"] == ["Scopa Kings", "Bar Sport"]
    assert sheet("Ugo points,Lia points|3,1")["sides"] == ["Ugo", "Lia"]


@pytest.mark.parametrize(
    ("text", "totals", "warnings"),
    [
        ("Ugo points,Lia points|2,1|5,2", [7, 3], []),
        ("Ugo score,Lia score|3,1|7,4|11,6", [11, 6], [("other-reading", 4)]),
    ],
)
def test_a_heading_says_points_unless_the_figures_cannot_be(text, totals, warnings):
    report = sheet(text)
    assert (report["totals"], said(report)) == (totals, warnings)


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("Hand,A,B,Total,Total|1,3,1,3,1|2,,,5,3|3,4,0,8,3", ("impossible-score", 3)),
        ("Hand,A,B,Dealer|1,3,1,A|2,1,4,A", ("wrong-dealer", 3)),
        ("Hand,A,B|1,3,1|2,,|3,1,4", ("bad-structure", 4)),
        ("Hand,A,B|2,3,1|3,1,4", ("bad-structure", 2)),
        ("Hand,Anna,Bruno,Dealer|1,3,1,Brunno", ("unknown-player", 2)),
    ],
)
def test_a_row_that_is_wrong_is_not_passed_over(text, finding):
    assert finding in said(sheet(text))
