"""A note, a cell and a row of a list are read by the same phrases, and the page reads as a file."""

import re
from random import Random

import pytest

from scopa_cli import check_text
from scopa_cli.transcript.forms import name_for_pasted
from scopa_cli.transcript.jottings.lists import results, rows
from scopa_cli.transcript.jottings.phrases import categories, shares, winners
from tests.making import ROOT
from tests.transcript.jottings.reading import games, notes, said, sheet

# Under a side's own heading, or beside a running total, a figure is no match's result.
NO_RESULTS = ("lone figure", "bare figures with totals")
SHARES = [phrase for phrase in shares.SHARES if phrase.name not in NO_RESULTS]
# What each example gives Anna and Bruno.
TOTALS = {"level": [2, 2], "tied at": [9, 9], "bare figures": [3, 1], "named figures": [3, 1]}
by_name = pytest.mark.parametrize("phrase", SHARES, ids=lambda phrase: phrase.name)


def in_order(report):
    totals = dict(zip(report["sides"], report["totals"], strict=True))
    return [totals["Anna"], totals["Bruno"]]


@by_name
def test_a_score_reads_alike_in_a_note_a_cell_and_a_row(phrase):
    text, expected = phrase.example, TOTALS.get(phrase.name, [1, 3])
    others = "Cy,Di,11-7|Cy,Eva,11-2"
    read = (
        notes(f"Anna vs Bruno|Hand 1: {text}"),
        sheet(f'Anna vs Bruno|Hand,Points|1,"{text}"'),
        games(f'Side,Side,Score|{others}|Anna,Bruno,"{text}"', "sheet")[-1],
    )
    assert [(in_order(report), said(report)) for report in read] == [(expected, [])] * 3


@pytest.mark.parametrize(
    "phrase",
    [phrase for phrase in SHARES if "Anna" in phrase.example and "Bruno" in phrase.example],
    ids=lambda phrase: phrase.name,
)
def test_a_score_with_both_names_is_a_line_of_a_list(phrase):
    *_, last = games(f"Cy 11 Di 7|Cy 11 Eva 2|{phrase.example}", "notes")
    assert (in_order(last), said(last)) == (TOTALS.get(phrase.name, [1, 3]), [])


@pytest.mark.parametrize("phrase", [winners.winner_first, winners.loser_first])
def test_a_winner_reads_alike_in_a_note_and_a_row(phrase):
    row = games(f"Side,Side,Score|Cy,Di,11-7|Anna,Bruno,{phrase.example}", "sheet")[-1]
    for report in (notes(f"Anna vs Bruno|{phrase.example}"), row):
        assert (in_order(report), report["winner"], said(report)) == ([11, 7], "Anna", [])


@pytest.mark.parametrize(
    "phrase",
    [p for p in categories.OUTCOMES if p is not categories.tick],
    ids=lambda phrase: phrase.name,
)
def test_a_point_reads_alike_in_a_note_and_a_cell(phrase):
    category, _, rest = phrase.example.partition(" ")
    in_a_note = notes(f"Anna vs Bruno|{phrase.example}")
    in_a_cell = sheet(f'Anna vs Bruno|Hand,{category}|1,"{rest}"')
    assert in_a_note["verdict"] != "unreadable"
    assert (in_a_cell["deals"], in_a_cell["totals"]) == (in_a_note["deals"], in_a_note["totals"])


@pytest.mark.parametrize(
    ("form", "row"),
    [
        ("notes", "{a} - {b} {m}-{n}"),
        ("notes", "{a} vs {b}: {m}-{n}"),
        ("notes", "{a} beat {b} {m}-{n}"),
        ("notes", "{a} {m} {b} {n}"),
        ("notes", "{a} {m}, {b} {n}"),
        ("notes", "{a} {m} - {n} {b}"),
        ("sheet", "{m},{a},{b},{m},{n}"),
    ],
)
def test_the_fast_path_gives_what_the_phrases_do(form, row, monkeypatch):
    rng, names = (
        Random(1),
        ("Ada", "Zia Pia", "Rossi & Neri", "Tosi/Cau", "Väinö", "Di Nardo", "Ida2"),
    )
    lines = ["Round,Side,Side,Points,Points" if form == "sheet" else "Games to 12"]
    for _ in range(40):
        (a, b), m, n = rng.sample(names, 2), rng.randint(12, 19), rng.randint(0, 19)
        lines.append(row.format(a=a, b=b, m=m, n=n))
    text = "|".join(lines)
    with monkeypatch.context() as patched:
        patched.setattr(results, "_is_plain", lambda row: False)
        patched.setattr(rows, "plain_line", lambda text: None)
        by_phrases = games(text, form)
    assert len(by_phrases) == 40
    assert games(text, form) == by_phrases


MANUAL = (ROOT / "docs" / "forms.md").read_text("utf-8")


@pytest.mark.parametrize(("kind", "text"), re.findall(r"(?ms)^```(text|csv)\n(.*?)^```", MANUAL))
def test_each_example_of_the_manual_is_pasted_as_it_is_saved(kind, text):
    def read(name):
        return [(r["sides"], r["totals"], said(r)) for r in check_text(text, name=name)]

    saved = read(f"game.{'txt' if kind == 'text' else kind}")
    assert read(name_for_pasted(text)) == saved
    assert all(totals for _, totals, _ in saved)


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        *((text, ".txt") for text in ("A: 3,2,5\nB: 1,3,0", "Ada 3, 2, 5\nUgo 1, 3, 0")),
        *((text, ".csv") for text in (",A,B\nHand 1,3,2", "Ada, 11, Ugo, 7", "A;B\n3;1")),
    ],
)
def test_what_pasted_text_is_taken_for(text, suffix):
    assert name_for_pasted(text).endswith(suffix)


def test_a_markdown_table_is_a_sheet():
    text = "To 16\n\n| Hand | Ada | Ugo |\n|:--|---|---|\n| 1 | 3 | 1 |\n| 2 | 1 |  |\n"
    [report] = check_text(text, name="game.txt")
    assert (report["totals"], report["rules"], said(report)) == ([4, 1], {"target": 16}, [])


@pytest.mark.parametrize("verb", ["", "plays ", "cala ", "pelasi "])
def test_a_play_may_have_a_verb(verb):
    report = notes(f"Anna vs Bruno|table 7d 3c 4b 9s|Anna {verb}7s x 7d|Bruno: {verb}3s x 4b")
    assert said(report)[0] == ("wrong-sum", 4)
