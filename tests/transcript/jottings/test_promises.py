"""All that matters is used or named, the report says how, and no doubt is settled in silence."""

import json

import pytest

from scopa_cli.transcript import limits
from tests.making import codes
from tests.transcript.jottings.reading import games, messages, notes, said, sheet

AB = "Anna vs Bruno|"


@pytest.mark.parametrize(
    ("read", "text", "rules", "totals"),
    [
        (notes, f"Playing to 21|{AB}4-1|1-4", {"target": 21}, [5, 5]),
        (notes, "Anna vs Bruno (to 16)|4-1|1-4", {"target": 16}, [5, 5]),
        (notes, f"title: Final, first to 16|{AB}4-1|1-4", {"target": 16}, [5, 5]),
        (notes, f"{AB}4-1|1-4|we said first to 16 actually", {"target": 16}, [5, 5]),
        (notes, f"Scopa con la napola|{AB}4-1|1-4", {"napola": True}, [5, 5]),
        (notes, f"no napola, aces take all|{AB}4-1|1-4", {"ace_takes_all": True}, [5, 5]),
        (notes, f"we were 9-8|{AB}1-3", {}, [10, 11]),
        (notes, "Anna (9) vs Bruno (8)|1-3", {}, [10, 11]),
        (notes, f"{AB}total 9-8|1-3", {}, [10, 11]),
        (notes, f"{AB}9-8|cards Anna, coins Bruno, 7b Bruno, primiera Bruno", {}, [10, 11]),
        (notes, f"{AB}after 3 hands 7-5|hand 4: 4-1", {}, [11, 6]),
        (notes, f"{AB}total 4-4|3-1|1-3", {}, [4, 4]),
        (sheet, "Hand,Anna (9),Bruno (8)|1,1,3", {}, [10, 11]),
        (sheet, "Game to 21,Anna,Bruno|1,4,1|2,1,4", {"target": 21}, [5, 5]),
        (sheet, "Hand,Anna,Bruno,Notes|1,4,1,to 16|2,1,4,", {"target": 16}, [5, 5]),
        (sheet, "Hand,Anna,Bruno|1,4,1|2,1,4|Target,16", {"target": 16}, [5, 5]),
    ],
)
def test_a_target_a_rule_or_an_earlier_score_holds_wherever_it_stands(read, text, rules, totals):
    report = read(text)
    assert (report["rules"], report["totals"], said(report)) == (rules, totals, [])


@pytest.mark.parametrize(
    ("read", "text", "line"),
    [
        (notes, f"Best of 3|{AB}3-1|1-3", 1),
        (notes, f"Scopa a 15|{AB}3-1|1-3", 1),
        (notes, f"{AB}3-1|1-3|11/7", 4),
        (notes, f"{AB}3-1|1-3|Anna: everything", 4),
        (notes, f"{AB}3-1|1-3|Bruno got three more somehow", 4),
        (notes, f"{AB}Hand 1: 3-1|Hand 2: 1-3|Hand 3: same again", 4),
        (notes, f"{AB}3-1|note 2 scope forgotten|1-3", 3),
        (sheet, "Hand,Anna,Bruno,Notes|1,3,1,|2,1,3,and 2 scope", 3),
        (sheet, "Anna,Bruno,Total|3,1,4|1,3,4", 1),
        (sheet, "Hand,Anna,Bruno,Lead|1,3,1,2|2,1,3,0", 1),
        (sheet, "Hand,Anna,Bruno,Scope Anna,Scope Bruno|1,4,1,1,0|2,0,3,0,0|Total,4,4,2,0", 4),
    ],
)
def test_a_figure_in_a_remark_is_named(read, text, line):
    report = read(text)
    assert (report["totals"], said(report)) == ([4, 4], [("unread-text", line)])


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (notes, f"Friday 13/6 at 20:30, table 4|{AB}3-1|then coffee|1-3 ouch"),
        (notes, f"# Best of 3|{AB}3-1|1-3  # 2 scope"),
        (notes, f"Round 2|{AB}Hand 1: 3-1|Hand 2: 1-3"),
        (notes, f"{AB}3-1|1-3|Anna deals next"),
        (notes, f"{AB}3-1|1-3|if Anna wins she pays"),
        (sheet, "Hand,Anna,Bruno,x-Beers,Notes|1,3,1,2,# 2 scope|2,1,3,1,late"),
        (sheet, "Hand,Anna,Bruno,Scope Anna,Scope Bruno|1,4,1,1,0|2,0,3,0,0|Total,4,4,1,0"),
    ],
)
def test_what_cannot_matter_is_kept_without_a_word(read, text):
    report = read(text)
    assert (report["totals"], said(report)) == ([4, 4], [])


def test_all_the_faults_come_in_one_run_in_the_users_own_names():
    report = notes("Ugo vs Lia|3-1|then 5 or 6|2-2|Ugo 3 Lai 1|1-3|4-0-0|3-2")
    assert said(report) == [("bad-structure", line) for line in (3, 5, 7)]
    assert all("Ugo 3, Lia 1" in finding["message"] for finding in report["findings"])
    assert said(sheet("Ugo,Lia|3?,1|2,2|1,two and a bit")) == [
        ("bad-structure", 2),
        ("bad-structure", 4),
    ]


@pytest.mark.parametrize(
    ("read", "text", "line", "words"),
    [
        (notes, f"{AB}Hand 1: 3-1|Hand 1: 1-3", 3, "says again"),
        (notes, f"{AB}3-1 (1-0)|2-3 (0-1)|4-0 (0-0)", 2, "says again"),
        (notes, f"{AB}3-1|Anna wins|Bruno wins", 4, "says again"),
        (notes, "cards Anna|coins Bruno|scope 1-0", 3, "whose figure comes first"),
        (notes, "Anna: 3, 1, 4|Bruno: 1, 3", 1, "lacks a figure"),
        (notes, "Ann 3 Bob 1 Cy 1|Ann 1 Bob 3|Ann 2 Bob 1 Cy 2", 2, "lacks a figure"),
        (notes, "Anna 3-1|Bruno 2-1", 1, "not a score"),
        (notes, f"3-1|{AB}1-3", 1, "not a score"),
        (notes, f"{AB}3-1|1-3|2-2|6-7", 5, "a deal or the total"),
        (notes, f"{AB}7-5|cards Anna|coins Anna|7b Bruno|prime Anna", 2, "before the deal"),
        (notes, f"{AB}1) 3-1|2) 1-3|4) 2-2", 4, "next deal"),
        (notes, f"{AB}mano 3: 3-1|mano 4: 1-3", 2, "next deal"),
        (notes, f"{AB}3-1|Carla vs Dario|1-3", 3, "another game"),
        (notes, f"{AB}Game 1|4-1|11-5|Game 2|1-3", 5, "another game"),
        (notes, "Anna: 11, 9, 11|Bruno: 7, 12, 4", 1, "whole matches"),
        (notes, f"{AB}cards 21-19|primiera 3-1", 3, "more than this point"),
        (notes, f"{AB}3-1|Bruno -1 for misdeal|1-3", 3, "not a score"),
        (notes, f"{AB}3-1|Bruno got 5 somehow|1-3", 3, "not a score"),
        (notes, f"{AB}3-1|dad 3 mum 1", 3, "not a score"),
        (notes, f"{AB}3-1|1-3 (cancelled)", 3, "takes back"),
        (notes, f"{AB}3-1|1-3|no, the other way round", 4, "takes back"),
        (notes, f"{AB}3-1|1-4|10-12", 4, "13 points or more"),
        (notes, f"{AB}18:10|3-1|1-4", 2, "13 points or more"),
        (notes, f"scopa a perdere|{AB}3-1", 1, "another game"),
        (sheet, "Briscola|Anna,Bruno|3,1", 1, "another game"),
        (sheet, "Hand,Anna,Bruno,Tempo|1,3,1,5|2,1,3,8", 1, "too many points"),
        (sheet, "Hand,Anna,Bruno|1,3,1|2,#REF!,3", 3, "has an error"),
        (sheet, "Hand,Anna,Bruno|1,3,1|2,=B2+1,3", 3, "has an error"),
        (notes, f"{AB}scope tied", 2, "a figure for each side"),
        (sheet, "Anna,Bruno,Insieme|3,1,4|1,4,5", 1, "sum or the difference"),
        (sheet, "Anna,Bruno,Distanza|3,1,2|1,4,3|2,2,0|5,0,5", 1, "sum or the diff"),
        (
            sheet,
            "Hand,Player,Cards,Coins|1,Zoe,1,1|1,Bob,0,0|2,Bob,1,0|2,Zoey,0,1",
            5,
            'mean "Zoe"',
        ),
        (
            sheet,
            "Hand,Cards,Coins,7b,Prime|1,Enzo,Enzo,Ada,Ada|2,Ada,Enso,Ada,Ada",
            3,
            'mean "Enzo"',
        ),
        (sheet, ",Anna,Bruno|Pack points,3,1|Scope,1,0|This deal,5,1", 4, "says again"),
        (sheet, "Anna,Bruno,Scope|3,2,1|1,4,1", 1, "or whose"),
        (sheet, "Hand,Anna,Bruno|1,3,1|2,1,3|Bonus,1,0", 4, "does not say"),
        (sheet, "Hand,Anna,Scope,Bruno,Scope|1,3,1,1,0|2,1,0,3,2", 2, "may or may not"),
        (sheet, ",Anna,Bruno|Cards,1,0|Coins,0,1|Settebello,2,0", 4, "more than this point"),
        (sheet, "Hand,Anna,Bruno|1,3,1|2,11-Jul,3", 3, "into the date or time"),
        (sheet, "Hand,Anna,Bruno|1,3,1|2,3+1,3", 3, "not a figure"),
        (sheet, "Hand,Anna,Bruno|1,3,1|2,3-1,", 3, "not a figure"),
    ],
)
def test_a_guard_refuses_what_could_be_misread(read, text, line, words):
    report = read(text)
    assert said(report) == [("bad-structure", line)]
    assert words in messages(report)


@pytest.mark.parametrize(
    ("form", "text", "words"),
    [
        (
            "notes",
            "Last night, at home, Ann took 4 points to my 1. Then I won the next one 3-2, just.",
            "sentences",
        ),
        ("notes", "[1/3/24, 21:14] Rob: Rob vs Tess|[1/3/24, 21:15] Tess: 7-6", "a chat"),
        ("notes", "Ann IIII|Bob lll", "tally marks"),
        (
            "notes",
            "10:00:01 INFO on port 8080|10:00:02 INFO user 17 in|10:00:03 WARN retry 3 of 5",
            "settle",
        ),
        (
            "notes",
            "Ann plays 7 of coins and takes 7 of cups|Bob plays 3 of swords|Ann plays 5 of cups",
            "settle",
        ),
        ("sheet", ",Ann,Bob,Cy|Ann,,11-7,11-3|Bob,7-11,,11-9|Cy,3-11,9-11,", "against everybody"),
        ("sheet", "id,name,email,age|1,Ann,ann@example.org,33|2,Bob,bob@example.org,41", "settle"),
    ],
)
def test_what_is_something_else_gets_one_message_that_points_to_settle(form, text, words):
    [report] = games(text, form)
    [finding] = report["findings"]
    assert words in finding["message"]
    assert "scopa settle" in finding["message"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("3-1|1-3", "to 11, from 0-0, 2 deals, each deal's points"),
        ("to 21|start 2-3|running|5-4", "to 21, from 2-3, 1 deal, running totals"),
        ("Anna wins 11-7", "to 11, a final score"),
        ("rules deals 4|3-1", "a match of 4 deals, from 0-0, 1 deal, each deal's points"),
    ],
)
def test_the_line_under_the_verdict_says_how_the_file_was_read(scopa, text, line):
    run = scopa("check", "-", "--as", "notes", stdin=(AB + text).replace("|", "\n"))
    _, reading, *_ = run.out.split("\n\n")
    assert " ".join(reading.split()).startswith(f"- read as: Anna - Bruno, {line}")


@pytest.mark.parametrize(
    ("read", "text", "totals", "other"),
    [
        # A label decides, and so does a total.
        (notes, f"{AB}points|2-1|5-2", [7, 3], None),
        (notes, f"{AB}running|2-1|5-2", [5, 2], None),
        (notes, f"{AB}Anna +2 Bruno +1|Anna +5 Bruno +2", [7, 3], None),
        (notes, f"{AB}2-1|5-2|total 7-3", [7, 3], None),
        (notes, f"{AB}2-1|5-2|total 5-2", [5, 2], None),
        # A fall, a deal of no points, one of 13, and one after the end each rule a reading out.
        (notes, f"{AB}2-2|5-1", [7, 3], None),
        (notes, f"{AB}2-2|2-2", [4, 4], None),
        (notes, f"{AB}3-2|7-6", [7, 6], None),
        (notes, f"{AB}5-0|7-2|9-3", [9, 3], None),
        (notes, f"{AB}4-1|7-3|9-7|Anna wins 12-8", [12, 8], None),
        (sheet, "Anna,Bruno|2,2|6,|6,6|7,9", [7, 9], None),
        # Both are left.
        (notes, f"{AB}3-2|7-5", [10, 7], "Anna 7, Bruno 5"),
        (notes, f"{AB}4-1|11-1", [15, 2], "Anna 11, Bruno 1"),
        (sheet, "Anna,Bruno|3,2|7,5", [10, 7], "Anna 7, Bruno 5"),
        (sheet, "Anna,Bruno|4,1|11,1", [11, 1], "Anna 15, Bruno 2"),
        (notes, f"{AB}3-1|1-3|4-4", [8, 8], "Anna 4, Bruno 4"),
        (sheet, "Spiel,Anna,Bruno|1,3,1|2,1,3", [4, 4], "as a side it would have 3"),
    ],
)
def test_points_or_running_totals(read, text, totals, other):
    report = read(text)
    doubts = [f["message"] for f in report["findings"] if f["code"] != "looks-cumulative"]
    assert (report["totals"], len(doubts)) == (totals, bool(other))
    assert all(other in doubt for doubt in doubts)


@pytest.mark.parametrize(
    "command", ["check", "score", "replay", "review", "stats", "standings", "convert"]
)
def test_every_command_shows_both_warnings(scopa, command):
    run = scopa(command, "-", "--as", "notes", stdin="Best of 3\nAnna vs Bruno\n2-1\n5-2")
    assert run.status == 0
    assert '"Best of 3" is kept as a remark' in run.words
    assert "as running totals they would give Anna 5, Bruno 2" in run.words


@pytest.mark.parametrize(
    ("read", "text", "code", "line", "column"),
    [
        (notes, "Ugo: 3 1 2 = 6|Lia: 1 4 2 = 8", "wrong-match-total", 2, 14),
        (notes, f"{AB}3-1|1-3|4-1|------|9-5", "wrong-match-total", 6, 1),
        (notes, f"{AB}3-1 (3-1)|1-3 (4-5)|4-1 (8-6)", "wrong-match-total", 3, 6),
        (notes, "Ugo: carte, ori, 2 scope = 5|Lia: 7bello, primiera = 2", "wrong-total", 1, 28),
        (notes, f"{AB}3-1|1-3|Anna wins", "wrong-winner", 4, 1),
        (sheet, "Player,Hand 1,Hand 2,Total|Ugo,3,1,4|Lia,1,3,5", "wrong-match-total", 3, 9),
        (sheet, "Hand,Ugo,Lia|1,2,1|2,5,2|Total,7,4", "wrong-match-total", 4, 9),
        (sheet, "Hand,Ugo,Lia,Winner|1,8,1,|2,3,2,Lia", "wrong-winner", 3, 7),
    ],
)
def test_a_wrong_sum_is_a_finding_at_its_own_figure(read, text, code, line, column):
    errors = [f for f in read(text)["findings"] if f["severity"] == "error"]
    assert [(f["code"], f["line"], f["column"]) for f in errors] == [(code, line, column)]


@pytest.mark.parametrize(
    "name", ["Primo", "Nona", "Eli", "Patti", "Fra", "Dom", "May", "Otto", "Vince", "Al"]
)
def test_a_name_that_is_also_a_keyword_is_a_side(name):
    for report in (notes(f"{name} 3 Ugo 1|{name} 1 Ugo 4"), sheet(f"{name},Ugo|3,1|1,4")):
        assert (report["sides"], report["totals"], said(report)) == ([name, "Ugo"], [4, 5], [])


@pytest.mark.parametrize(("rules", "totals"), [("", [1, 2]), ("rules category_tie each|", [2, 3])])
def test_a_point_that_is_in_no_haul_was_tied(rules, totals):
    report = notes(f"{AB}{rules}Anna: cards|Bruno: settebello and primiera")
    assert (report["totals"], said(report)) == (totals, [])


def test_a_bad_card_and_a_strange_line_come_in_one_run():
    report = notes(f"{AB}table 1d 2d 3d 4z|Anna 5c|4-0-0")
    assert said(report) == [("bad-card", 2), ("bad-structure", 4)]


def test_without_a_table_only_a_whole_play_is_one():
    assert "not a score" in messages(notes(f"{AB}3-1|poi 5 o 6"))
    assert "without the table" in messages(notes(f"{AB}Anna 7s x 7d"))


def test_a_space_that_does_not_break_is_a_space():
    report = notes("Ugo 3 Zia\N{NO-BREAK SPACE}Pia 1|Ugo 1 Zia Pia\N{NO-BREAK SPACE}4")
    assert (report["totals"], said(report)) == ([4, 5], [])


@pytest.mark.parametrize(
    ("read", "head", "line"),
    [(notes, AB, "so then we had tea|"), (sheet, "A,B,note|", "3,1,so then tea|")],
)
def test_a_game_of_too_many_words_is_refused(read, head, line, monkeypatch):
    monkeypatch.setattr(limits, "JOTTED_WORDS", 100)
    assert "too-large" not in codes(read(head + line * 15))
    assert codes(read(head + line * 21)) == ["too-large"]


def test_a_ruled_line_parts_games_only_where_another_begins():
    reports = games(f"Friday|---|{AB}3-1|1-3|---|total 4-4|---|Eve 3 Flo 1|Eve 1 Flo 4", "notes")
    assert [(report["title"], report["totals"]) for report in reports] == [
        ("Friday", [4, 4]),
        (None, [4, 5]),
    ]


def test_a_sheet_that_was_saved_as_text_is_a_sheet(scopa, tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("Hand\tAnna\tBruno\n1\t4\t\n2\t1\t3\n")
    assert json.loads(scopa("check", path, "--format", "jsonl").out.splitlines()[0])["totals"] == [
        5,
        3,
    ]


@pytest.mark.parametrize("line", ["?", "?-?", "Ada ? Ugo ?", "same again", '"', "non ricordo"])
def test_a_deal_without_its_figures_does_not_count_as_none(line):
    assert said(notes(f"Ada vs Ugo|3-1|{line}|1-4")) == [("bad-structure", 3)]


@pytest.mark.parametrize("row", ["?,?", "ditto,", "n/a,n/a"])
def test_nor_does_such_a_row(row):
    assert said(sheet(f"Ada,Ugo|3,1|{row}|1,4")) == [("bad-structure", 3)]


def test_a_numbered_deal_without_its_figures_is_left_open():
    report = notes("Ada vs Ugo|Hand 1: 3-1|Hand 2: ?|Hand 3: 1-4")
    assert (report["verdict"], report["totals_at_most"]) == ("incomplete", None)
    assert said(notes("Ada vs Ugo|Hand 1: 3-1|Hand 2: ?")) == [("unread-text", 3)]
    assert said(notes("Ada vs Ugo|3-1|forgot this one|1-4")) == [("unread-text", 3)]


@pytest.mark.parametrize(
    "line",
    [
        *("Ada 1 game Ugo 0", "Ada 2 hands Ugo 1", "2-1 in games", "2-1 (partite vinte)"),
        *("Ada 2 Ugo 1 this year", "overall 5-3", "3-1 twice", "2-2 oops"),
    ],
)
def test_figures_that_count_something_else_are_no_deal_and_no_false_total(line):
    assert said(notes(f"Ada vs Ugo|3-1|1-4|{line}")) == [("bad-structure", 4)]


@pytest.mark.parametrize("line", ["overall 4-5", "total 4-5, best night this year"])
def test_a_true_total_may_have_those_words(line):
    report = notes(f"Ada vs Ugo|3-1|1-4|{line}")
    assert (report["verdict"], report["totals"]) == ("valid", [4, 5])
