"""The manual's examples are real, and it covers every code, setting, command and option."""

import doctest
import re

import click
import pytest

from scopa_cli import check_text
from scopa_cli.cli.main import COMMANDS
from scopa_cli.cli.main import scopa as program
from scopa_cli.engine.rules import PRESETS, Rules
from scopa_cli.kinds import CODES
from scopa_cli.teach.course import sample_of
from tests.cli.commands.test_commands import run_line
from tests.making import ROOT, check, codes, errors

PAGES = {
    path.name: path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}
SESSIONS = re.findall(r"(?s)```console\n\$ ([^\n]*)\n(.*?)```", "".join(PAGES.values()))


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


def typed_in(session):
    """What follows each prompt that is shown. A prompt ends with `>`, `?` or what Enter does."""
    prompt = r"(?:(?:.* )?>|.*Enter[\w ]*\.|(?:Wh|Was|How|That|Side).*\?(?= ))"
    answers = re.findall(rf"(?m)^{prompt}(?: (.*))?$", session)
    return "".join(f"{answer}\n" for answer in answers)


@pytest.mark.parametrize(("line", "shown"), SESSIONS, ids=[line for line, _ in SESSIONS])
def test_the_output_that_is_shown_is_real(scopa, line, shown):
    pattern = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", shown)))
    if line == "scopa settle":
        run = scopa("settle", stdin=typed_in(shown))
    else:
        run = run_line(scopa, line)
    assert re.fullmatch(pattern, re.sub(r"(?m) $", "", run.out), re.DOTALL)


def test_the_python_examples_are_real():
    result = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert result.attempted > 0 == result.failed


JOTTINGS = re.findall(r"(?s)```(text|csv)\n(.*?)```\n\n(.*?)\.\s", PAGES["forms.md"])


@pytest.mark.parametrize(("kind", "text", "outcome"), JOTTINGS, ids=[each[2] for each in JOTTINGS])
def test_a_note_or_sheet_that_is_shown_gives_what_is_said(kind, text, outcome):
    games = check_text(text, form="notes" if kind == "text" else "sheet")
    totals = (zip(game["sides"], game["totals"], strict=True) for game in games)
    assert "; ".join(", ".join(f"{side} {n}" for side, n in game) for game in totals) == outcome
    assert not any(map(codes, games))


def test_the_example_of_the_format_is_sound():
    [text] = re.findall(r"(?s)```yaml\n(.*?)```", PAGES["transcripts.md"])
    assert codes(check(text)) == ["incomplete-deal"]


def test_the_log_that_is_shown_is_sound():
    [text] = re.findall(r"(?s)```json\n(.*?)```", PAGES["api.md"])
    assert codes(check(text)) == ["incomplete-deal"]


def test_the_lesson_that_is_shown_is_the_example(scopa):
    [text] = re.findall(r"(?s)```yaml\n(.*?)```", PAGES["teaching.md"])
    assert scopa("example", "lesson").out.endswith(text)


@pytest.mark.parametrize("code", CODES)
def test_every_code_is_documented_and_really_emitted(code):
    assert re.search(rf"(?m)^\| [^|]*`{code}`", PAGES["findings.md"])
    assert code in [finding.code for finding in sample_of(code).report.findings]


def test_every_setting_and_preset_is_documented():
    assert all(f"`{name}`" in PAGES["rules.md"] for name in (*Rules._fields, *PRESETS))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented(name):
    options = [
        p.opts[0] for p in program.get_command(None, name).params if isinstance(p, click.Option)
    ]
    assert all(f"`{word}" in PAGES["commands.md"] for word in (f"scopa {name}", *options))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    assert all((folder / link).exists() for link in re.findall(r"\]\(([^)#]+)", PAGES[page]))


FOUR_POINTS = "counts: {Anna: {cards: 22, coins: 6, settebello: true, scope: 1}}"
ONE_THREE = "piles: {Anna: 7d 1c}"


@pytest.mark.parametrize(
    ("row", "start", "deal", "faults", "totals", "winner"),
    [
        ("`2s x Rs ??`", 0, "from: end, table: Rs 1c, plays: ['2s x Rs ??']", "wrong-sum", 0, None),
        ("from 8-6,", "8-6", FOUR_POINTS, "", "12-6", "Anna"),
        ("the same from 6-8", "6-8", FOUR_POINTS, "", "10-8", None),
        ("piles that give", 0, f"{ONE_THREE}, scope: 0-0, score: 2-2", "wrong-total", "1-3", None),
        ("the same without `scope`", 0, f"{ONE_THREE}, score: 2-2", "wrong-total", "2-3", None),
        ("counts that leave", 0, f"{FOUR_POINTS}, score: {{primiera: Anna}}", "", "5-0", None),
        ("a bare `3-2`", 0, "score: 3-2", "", "3-2", None),
        (
            "`{Anna: {cards: 1,",
            0,
            "score: {Anna: {cards: 1, total: 40}, Bruno: 1}",
            "wrong-total",
            "1-1",
            None,
        ),
        (
            "impossible plays",
            0,
            "from: end, table: 9s, plays: [5s x 5c], score: 3-1",
            "card-not-on-table",
            "3-1",
            None,
        ),
        ("nothing usable", "3-1", "note: lost", "", "3-1", None),
        ("any deal after the win", "11-3", "score: 3-1", "match-already-over", "11-3", "Anna"),
    ],
)
def test_the_examples_of_findings_are_real(row, start, deal, faults, totals, winner):
    assert f"\n| {row}" in PAGES["findings.md"]
    report = check(f"start: {start or '0-0'}\ndeals: [{{{deal}}}]")
    assert (errors(report), report["winner"]) == (faults.split(), winner)
    assert "-".join(map(str, report["totals"])) == (totals or "0-0")
