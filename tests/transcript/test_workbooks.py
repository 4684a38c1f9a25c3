"""Workbooks in each format, and those that are broken, locked or too large."""

import datetime
import io
import json
import sys
import zipfile

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

from scopa_cli import check_path, check_text
from scopa_cli.transcript import limits
from tests.making import codes

MATCH = [["Hand", "Anna", "Bruno"], [1, 3.0, 1], [2, 1, 4], ["Total", 4, 5]]
RESULTS = [["Side", "Side", "Score"], ["Anna", "Carla", "11-7"], ["Bruno", "Carla", "9-12"]]


def write_xlsx(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def write_xls(path, sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for y, row in enumerate(rows):
            for x, value in enumerate(row):
                sheet.write(y, x, value)
    book.save(str(path))


def write_ods(path, sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(cells := table.TableRow())
            for value in row or [None]:
                cells.addElement(ods_cell(value))
    book.save(str(path))


def ods_cell(value):
    if not isinstance(value, str):
        return table.TableCell(valuetype="float", value=value) if value else table.TableCell()
    if value.startswith("="):
        return table.TableCell(formula=f"of:{value}")
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell


@pytest.fixture(params=[write_xlsx, write_xls, write_ods], ids=["xlsx", "xls", "ods"])
def workbook(request, tmp_path):
    def written(sheets):
        path = tmp_path / f"club.{request.param.__name__.removeprefix('write_')}"
        request.param(path, sheets)
        return path

    return written


@pytest.fixture
def xlsx(tmp_path):
    write_xlsx(path := tmp_path / "club.xlsx", {"Final": MATCH})
    return path


def with_part_changed(path, name, change):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old:
        parts = {part: old.read(part) for part in old.namelist()}
    parts[name] = change(parts.get(name, b""))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for part, data in parts.items():
            new.writestr(part, data)
    return path


def refusal_of(path):
    [report] = check_path(path)
    [finding] = report["findings"]
    return finding["code"], finding["message"]


def test_each_worksheet_is_a_sheet_and_one_without_a_game_is_passed_over(workbook):
    sheets = {
        "Final": MATCH,
        "Empty": [],
        "Members": [["Scopa club, since 2019", "list 2"], ["Anna", "in"]],
        "Pöytä": RESULTS,
    }
    reports = check_path(workbook(sheets))
    assert [(r["game"], r["worksheet"], r["totals"], r["verdict"]) for r in reports] == [
        (1, "Final", [4, 5], "valid"),
        (2, "Pöytä", [11, 7], "valid"),
        (3, "Pöytä", [9, 12], "valid"),
    ]


def test_a_finding_names_the_worksheet_and_the_cell(scopa, workbook):
    rows = [[], *([None, *row] for row in [*MATCH[:-1], ["Total", 4, 6]])]
    path = workbook({"Round 2": rows})
    [finding] = check_path(path)[0]["findings"]
    assert (finding["code"], finding["cell"]) == ("wrong-match-total", "D5")
    assert f"{path.name}:Round 2!D5: wrong-match" in scopa("check", path, "--format", "concise").out


def test_convert_prints_a_workbook_as_a_transcript(scopa, workbook):
    converted = scopa("convert", workbook({"Final": MATCH, "List": RESULTS})).out
    assert [game["totals"] for game in check_text(converted)] == [[4, 5], [11, 7], [9, 12]]


def test_a_workbook_with_nothing_in_it_holds_no_game(workbook):
    assert "holds no game" in refusal_of(workbook({"Empty": []}))[1]


def test_a_workbook_may_come_on_standard_input(scopa, xlsx):
    run = scopa("check", "-", "--format", "jsonl", stdin=xlsx.read_bytes())
    assert json.loads(run.out.splitlines()[0])["totals"] == [4, 5]


def test_a_merged_heading_fills_to_the_right(tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["", "Anna", "", "Bruno"],
        ["Hand", *["Points", "Total"] * 2],
        [1, 3, 3, 1, 1],
        [2, 1, 4, 4, 5],
    ):
        book.active.append(row)
    book.active.merge_cells("B1:C1")
    book.active.merge_cells("D1:E1")
    book.save(path := tmp_path / "merged.xlsx")
    [report] = check_path(path)
    assert (report["sides"], report["totals"], codes(report)) == (["Anna", "Bruno"], [4, 5], [])


def test_a_formula_gives_its_stored_value(xlsx):
    def as_formula(part):
        assert part.count(b"<v>5</v>") == 1
        return part.replace(b"<v>5</v>", b"<f>SUM(C2:C3)</f><v>7</v>")

    [report] = check_path(with_part_changed(xlsx, "xl/worksheets/sheet1.xml", as_formula))
    assert "written as having 7" in report["findings"][0]["message"]


@pytest.mark.parametrize(
    "mangled",
    [datetime.date(2026, 11, 7), datetime.time(11, 9), datetime.timedelta(hours=24, minutes=9)],
)
def test_a_result_that_became_a_date_or_a_time_is_refused(tmp_path, mangled):
    write_xlsx(path := tmp_path / "list.xlsx", {"List": [*RESULTS, ["Anna", "Bruno", mangled]]})
    [finding] = check_path(path)[-1]["findings"]
    assert finding["cell"] == "C4"
    assert "turned a score into the date or time" in finding["message"]
    assert "Format the column as text" in finding["message"]


@pytest.mark.parametrize("kept", [4, 100, -40])
def test_a_workbook_that_is_cut_short_is_refused(workbook, kept):
    path = workbook({"Final": MATCH})
    path.write_bytes(path.read_bytes()[: kept if path.suffix != ".xls" else abs(kept) * 9])
    code, message = refusal_of(path)
    assert (code, "broken workbook" in message) == ("cannot-read", True)


def test_a_workbook_with_a_password_is_refused(tmp_path):
    write_ods(path := tmp_path / "locked.ods", {"Final": MATCH})
    locked = b'<manifest:file-entry manifest:full-path="content.xml"><manifest:encryption-data>'
    end = b"</manifest:encryption-data></manifest:file-entry></manifest:manifest>"
    with_part_changed(
        path, "META-INF/manifest.xml", lambda p: p.replace(b"</manifest:manifest>", locked + end)
    )
    assert "has a password" in refusal_of(path)[1]


@pytest.mark.parametrize("cell", ["A1000000", "XFD1048576", "XFD200"])
def test_a_lone_cell_far_away_is_refused(xlsx, cell):
    book = openpyxl.load_workbook(xlsx)
    book.active[cell] = 1
    book.save(xlsx)
    code, message = refusal_of(xlsx)
    assert (code, "stray cell" in message) == ("too-large", True)


def test_a_small_file_that_unpacks_to_too_much_is_refused(xlsx):
    with_part_changed(
        xlsx, "xl/sharedStrings.xml", lambda part: part + b" " * limits.WORKBOOK_BYTES
    )
    assert xlsx.stat().st_size < 100_000
    assert refusal_of(xlsx)[0] == "too-large"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to a cap on memory")
def test_a_workbook_that_takes_too_much_memory_is_refused(xlsx, monkeypatch):
    book = openpyxl.load_workbook(xlsx)
    book.active["CV150000"] = 1
    book.save(xlsx)
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 10**9)
    assert refusal_of(xlsx)[0] == "too-large"


def test_a_workbook_that_takes_too_long_is_refused(xlsx, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_SECONDS", 0)
    assert refusal_of(xlsx)[0] == "too-large"


def test_a_worksheet_may_be_a_group_or_the_standings(scopa, tmp_path):
    own_table = [["Pos", "Coppia", "Giocate", "Vinte", "Perse"], [1, "Anna", 1, 1, 0]]
    sheets = {
        "Girone B": [*RESULTS, ["Anna", "Bruno"]],
        "Girone A": RESULTS[:2],
        "Classifica": own_table,
    }
    write_xlsx(tmp_path / "cup.xlsx", sheets)
    run = scopa("standings", tmp_path / "cup.xlsx", "--format", "json")
    assert (run.status, [row["group"] for row in json.loads(run.out)["standings"]]) == (
        0,
        [*"AABBB"],
    )
    said = "".join(run.words.split())
    assert all(
        part in said for part in ("Classifica!A1:passedover", "GironeB!A4", "hasthesameresult")
    )


def test_a_cell_with_an_error_is_refused_at_its_place(workbook):
    [report] = check_path(workbook({"Game": [*MATCH[:2], [2, "#REF!", 4]]}))
    [finding] = report["findings"]
    assert (finding["line"], "has an error" in finding["message"]) == (3, True)


def test_a_formula_without_a_stored_value_is_refused_where_a_figure_is_due(tmp_path):
    rows = [["Hand", "Anna", "Bruno", "Note"], [1, 3, 1, "=A2"], [2, "=4+2", 4]]
    write_xlsx(tmp_path / "a.xlsx", {"Game": rows})
    write_ods(tmp_path / "a.ods", {"Game": rows})
    for name in ("a.xlsx", "a.ods"):
        [report] = check_path(tmp_path / name)
        [finding] = report["findings"]
        assert (finding["line"], "formula without its value" in finding["message"]) == (3, True)


def test_a_hidden_worksheet_is_named_and_a_hidden_row_counts(scopa, tmp_path):
    last_year = [RESULTS[0], *[["Bruno", "Anna", f"11-{n}"] for n in range(3)]]
    write_xlsx(path := tmp_path / "club.xlsx", {"Now": RESULTS, "2025": last_year})
    book = openpyxl.load_workbook(path)
    book["2025"].sheet_state = "hidden"
    book["Now"].row_dimensions[2].hidden = True
    book.save(path)
    run = scopa("standings", path, "--format", "json")
    played = {row["side"]: row["played"] for row in json.loads(run.out)["standings"]}
    assert (played, run.status) == ({"Anna": 1, "Bruno": 1, "Carla": 2}, 0)
    assert '"2025" is hidden' in run.words


@pytest.mark.parametrize("stray", ["x", 5])
@pytest.mark.parametrize(("rows", "totals"), [(MATCH, [[4, 5]]), (RESULTS, [[11, 7], [9, 12]])])
def test_a_stray_cell_in_the_last_column_changes_nothing(tmp_path, rows, totals, stray):
    write_xlsx(path := tmp_path / "club.xlsx", {"Game": rows})
    book = openpyxl.load_workbook(path)
    book["Game"]["XFD1"] = stray
    book.save(path)
    assert [report["totals"] for report in check_path(path)] == totals
