"""What is pasted or opened, held against the command line."""

import io
import re

import openpyxl
import pytest
from bs4 import BeautifulSoup

from scopa_cli import check_path
from scopa_cli.transcript.forms import name_for_pasted
from scopa_cli.web.jobs import checking, standings
from tests.making import FIXTURES, fixture
from tests.web.tapping import Page, file_of, lines_for

GAMES = sorted(path for path in FIXTURES.iterdir() if path.suffix in (".yaml", ".txt", ".csv"))
NOTE = "Anna vs Bruno\n1) 6-1\n2) 5-2\n3) 2-2\n"


def pasted(text, *rules, job="check", **visit):
    return Page(job, *rules, written={"text": text}, **visit)


def words_of(html):
    return [" ".join(part.get_text(" ").split()) for part in html.select("article")]


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.name)
def test_each_finding_is_at_its_line_whether_opened_or_pasted(path):
    findings = [finding for game in check_path(path) for finding in game["findings"]]
    lines = {str(finding["line"]) for finding in findings if not finding["follows"]}
    opened, typed = Page("check", written=file_of(path)), pasted(path.read_text("utf-8"))
    assert words_of(opened.html) == words_of(typed.html)
    assert lines <= set(re.findall(r"Line (\d+)", opened.text(".notice > .lesser")))
    assert bool(lines) == bool(opened.html.select(".notice"))
    assert typed.html.select("textarea") and opened.html.select("input[type=file]")


@pytest.mark.parametrize("language", ["en", "it", "fi"])
@pytest.mark.parametrize("name", ["sum-over-match.yaml", "phone-note.txt", "french-notes.yaml"])
def test_the_ruling_is_that_of_the_command_line(scopa, name, language):
    run = scopa("check", FIXTURES / name, "--format", "html", "--lang", language)
    page = Page("ruling", written=file_of(FIXTURES / name), language=language)
    assert words_of(page.html) == words_of(BeautifulSoup(run.out, "html.parser"))


def test_the_replay_is_that_of_the_command_line(scopa):
    path = FIXTURES / "sum-over-match.yaml"
    page = Page("replay", written=file_of(path)).screen["files"]["page"]
    assert page == scopa("replay", path, "--html", "-").out.rpartition("<!-- Written by")[0]


def test_a_review_tells_its_progress_and_says_what_the_command_line_does(scopa):
    path = FIXTURES / "sum-over-match.yaml"
    *progress, last = lines_for(job="review", written=file_of(path))
    shares = [line["progress"] for line in progress]
    assert shares == sorted(set(shares)) and (shares[0], shares[-1]) == (0, 1)
    said = BeautifulSoup(last["screen"]["html"], "html.parser").select("article > p")
    assert said and all(p.text in scopa("review", path).words for p in said)


def test_what_is_wrong_is_marked_in_its_line():
    page = pasted("players: [Anna, Bruno]\ndeals:\n  - table: 7d 17c 3s 4b # <b>\n")
    [excerpt] = page.html.select(".error > .excerpt")
    assert (excerpt["data-line"], excerpt.mark.text) == ("3", "17c")
    assert excerpt.text == "  - table: 7d 17c 3s 4b # <b>"
    assert "Ruling" not in page.taps() and not page.html.select("b")


def test_one_game_among_several_has_its_own_views():
    text = fixture("clean-match") + "---\n" + fixture("wrong-sum")
    page = pasted(text)
    assert page.text(".column > p").startswith("2 games: 1 valid")
    assert pasted(text, job="ruling", number=2).text("article h1") != "Ruling: Friday final"
    assert pasted(text, job="ruling", number=1).text("article h1") == "Ruling: Friday final"
    assert page.taps()["Ruling"]["go"]["number"] == 2


def test_among_very_many_games_those_with_findings_are_shown(monkeypatch):
    monkeypatch.setattr(checking, "MOST_SHOWN", 2)
    page = pasted("---\n".join(map(fixture, ["clean-match", *["wrong-sum"] * 3])))
    assert len(page.html.select("article")) == 2 and "Friday final" not in page.text()
    assert page.text(".column > .warning") == "Games with findings that are not shown: 1."


def test_the_tables_rules_are_for_what_a_note_leaves_unsaid():
    assert "Anna has won" in pasted(NOTE).text()
    assert "Nobody has won yet" in pasted(NOTE, "target=21").text()
    for usual in ("target=21", "deals=6"):
        stated = pasted("Anna vs Bruno, to 11\n6-1\n5-2", usual, "napola=true")
        assert "Anna has won" in stated.text() and "from the ace scores 3 to 10" in stated.text()
    assert "to 21" in pasted(f"{NOTE}rules quindici", "target=21").text()
    assert "Anna has won" in pasted(fixture("clean-match"), "target=21").text()


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("Anna,Bruno\n3,1\n2,2", "csv"),
        ("# A made-up example\nFriday\nAnna;Bruno\n\n3;1", "csv"),
        ("deal; Anna; Bruno\n1; 3; 1\n2; 2; 2", "csv"),
        ("Anna, Bruno, 11, 7", "csv"),
        ("Anna, Bruno\nAnna 3, Bruno 1", "txt"),
        ("Anna vs Bruno\npile Anna 7d,7c", "txt"),
        ("", "txt"),
    ],
)
def test_pasted_text_is_a_sheet_only_if_most_of_it_is_in_cells(text, ending):
    assert name_for_pasted(text) == f"pasted.{ending}"


@pytest.mark.parametrize("name", ["evening-results.csv", "winter-cup.csv"])
def test_the_standings_are_those_of_the_command_line(scopa, name):
    page = Page("standings", written=file_of(FIXTURES / name))
    wall = scopa("standings", FIXTURES / name, "--format", "html").out
    rows = BeautifulSoup(wall, "html.parser").select(".table tr")
    assert rows and [row.text for row in page.html.select("tr")] == [row.text for row in rows]
    assert "Who beat whom" in page.screen["files"]["page"]


def test_a_result_that_cannot_be_read_is_shown_above_the_standings():
    page = pasted("Anna,Bruno,11,7\nCarla,Dario,11,9\nAnna,Carla,x,11\n", job="standings")
    assert page.text(".notice > .lesser") == "Line 3" and len(page.html.select("tr")) == 5


def test_a_line_that_was_not_read_is_shown_there_too_up_to_a_limit(monkeypatch):
    text = "---\n".join(["Anna vs Bruno\n6-1\nroom 12 upstairs\n5-2\n"] * 3)
    assert pasted(text, job="standings").text(".notice > .lesser") == "Line 3 Line 8 Line 13"
    monkeypatch.setattr(standings, "MOST_SHOWN", 2)
    assert pasted(text, job="standings").text(".notice > .lesser") == "Line 3 Line 8"
    assert not pasted(fixture("wrong-sum"), job="standings").html.select(".notice")


def test_a_match_that_is_left_out_has_its_line_and_a_mend_that_can_be_tapped():
    text = "Anna 11 Bruno 7\nAnna 12 Carla 12"
    said = pasted(text, job="standings").html.article.text
    assert "Anna - Carla (line 2): it has no winner" in said and "--" not in said
    assert "Perhaps these are your rules: leaders who end the match level have drawn" in said
    assert "Left out" not in pasted(text, "tie=draw", job="standings").text()


@pytest.mark.parametrize("language", ["en", "it", "fi"])
@pytest.mark.parametrize("job", ["check", "standings"])
def test_the_example_in_the_box_can_be_read(job, language):
    example = Page("paste", topic=job, language=language).html.textarea["placeholder"]
    page = pasted(example, job=job)
    assert page.html.select("td" if job == "standings" else ".checked")
    assert not page.html.select(".error")


def workbook(tmp_path):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Anna", "Bruno"], [6, 1], [5, 2]):
        book.active.append(row)
    book.save(data)
    (tmp_path / "club.xlsx").write_bytes(data.getvalue())
    return tmp_path / "club.xlsx"


def test_a_workbook_is_read_where_it_can_be(tmp_path, monkeypatch):
    written = file_of(workbook(tmp_path))
    assert "Anna has won" in Page("check", written=written).text()
    monkeypatch.setattr("scopa_cli.resources.platform", "emscripten")
    assert "copy its cells and paste them here" in Page("check", written=written).text()


def test_the_name_of_a_file_is_never_opened():
    written = {"name": str(FIXTURES / "clean-match.yaml"), "base64": ""}
    assert "No ruling can be given" in Page("check", written=written).text()


LEAGUE = {"text": "Ada 11 Ugo 7\nUgo 9 Eva 9\nEva 11 Ada 2\nUgo 11 Ada 10"}


def ranked(page):
    return page.text("td:nth-child(2)").split()


def test_a_list_has_rules_points_and_an_order_of_its_own():
    page = Page("standings", written=LEAGUE)
    assert "Left out" in page.text()
    page.tap("Those are our rules", "3-1-0")
    assert "Left out" not in page.text()
    # Eva and Ugo have a win and a draw each, and her difference is 9 to his -3.
    assert (ranked(page), page.text("td:last-child")) == (["Eva", "Ugo", "Ada"], "4 4 3")
    page.tap(*["Sooner: points scored"] * 3)
    assert ranked(page) == ["Ugo", "Ada", "Eva"]
    assert page.visit["table"]["rules"] == ()
