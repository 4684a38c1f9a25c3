import json
import re
import shlex

import pytest

from scopa_cli.cli.commands import check as check_command
from scopa_cli.cli.main import COMMANDS
from tests.making import FIXTURES, fixture

CUT_SHORT = "players: [A, B]\ndeals: [{}]"


def run_line(scopa, line):
    """Runs a line of the shell's as far as pipes and redirection go."""
    piped = ""
    for command in line.split(" > ")[0].split(" | "):
        program, *arguments = shlex.split(command)
        assert program == "scopa"
        run = scopa(*arguments, stdin=piped)
        piped = run.out
    return run


@pytest.mark.parametrize("command", [None, *COMMANDS])
def test_each_help_fits_and_has_examples_that_work(scopa, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = scopa(*filter(None, [command]), "-h")
    examples = re.findall(r"(?m)^  (scopa .*)", run.out)
    assert run.status == 0 and examples and max(map(len, run.out.splitlines())) <= 80
    # Those of web start a server or fetch a runtime, so its own tests run them.
    for example in examples if command != "web" else ():
        ran = run_line(scopa, example)
        assert ran.status in (0, 1) and ran.out and not ran.err


@pytest.mark.parametrize(
    ("options", "text", "status"),
    [
        ([], fixture("clean-match"), 0),
        ([], CUT_SHORT, 0),
        (["--strict"], CUT_SHORT, 1),
        (["--strict", "--ignore", "incomplete-deal"], CUT_SHORT, 0),
        ([], fixture("wrong-primiera"), 1),
        (["--ignore", "wrong-primiera,wrong-winner"], fixture("wrong-primiera"), 0),
        (["--ignore", "duplicate-card"], fixture("mistyped-card"), 0),
        (["--rule", "capture=free"], fixture("house-rule"), 0),
        (["--rules", "standard"], fixture("house-rule") + "rules: {capture: free}", 1),
        (
            ["--rules", "bga"],
            "players: [A, B]\nrules: {target: 21}\nstart: {A: 12}\ndeals: [{}]",
            0,
        ),
        ([], f"{fixture('wrong-sum')}---\noops", 2),
    ],
)
def test_the_exit_status_of_check(scopa, options, text, status):
    assert scopa("check", "-", *options, stdin=text).status == status


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("scopa", "Usage"),
        ("scopa chek", "No such command"),
        ("scopa check", "Missing argument"),
        ("scopa check - --ignore wrong-summ", 'Did you mean "wrong-sum"?'),
        ("scopa check - --ignore bad-yaml", "not a code that can be ignored"),
        ("scopa check - --rule captur=free", 'Did you mean "capture"?'),
        ("scopa check - --rule capture", "KEY=VALUE"),
        ("scopa check - --rule napola=yes --rule napola=no", "two different values"),
        ("scopa check - --rules scopon", 'Did you mean "scopone"?'),
        ("scopa check no-such-file.yaml", "no such file"),
        ("scopa score no-such-file.yaml --game 2", "no such file"),
        ("scopa example clean-match | scopa score - --game 2", "no game 2"),
        ("scopa example clean-match | scopa replay - --deal 4", "no deal 4"),
        ("scopa example clean-match | scopa replay - --step", "needs a terminal"),
        ("scopa simulate --games 2 | scopa replay - --html -", "--game"),
        ("scopa example zzz", "See scopa example"),
        ("scopa score", "run scopa settle"),
        ("scopa score x.yaml --scope 1-0", "give a FILE"),
        ("scopa score --pile '7d 7d'", "given twice"),
        ("scopa score --pile 7d --scope some", "a number for each side"),
        ("scopa score --pile 7d --scope 1,0,0", "one number of scope for each side"),
        ("scopa score --pile 7d --pile 7c --scope 1,0", "no pile has"),
        ("scopa captures '7d 3c' 7d", "given twice"),
        ("scopa captures '7d ??' 7s", "Name the card"),
        ("scopa primiera 7d 7c 7s Rd", "quotes"),
        ("scopa primiera 7 7 6 1 7 7 6", "quotes"),
        ("scopa primiera '7 7 6 1 5' '7 7'", "need their suits"),
        ("scopa primiera '7 7 6 1' rest", "need their suits"),
        ("scopa primiera '7 7 7 6' '7 7 6 5'", 'more than four of "7"'),
        ("scopa captures 3 4 7 7", "Put quotes around each"),
        ("scopa captures 3 4 7 took 3 and 4 with 7", "Put quotes around each"),
        ("scopa primiera '7d 7c 7s Rb' 7b 6d", "quotes"),
        ("scopa quiz --rule hand_size=5", "do not deal out"),
        ("scopa quiz primiera --rule primiera=none", "no primiera"),
    ],
)
def test_wrong_usage_is_status_two_with_its_mend(scopa, line, words):
    run = run_line(scopa, line)
    assert run.status == 2 and words in run.words


def test_an_internal_error_is_status_three_without_a_traceback(scopa, monkeypatch):
    monkeypatch.delenv("SCOPA_TRACEBACK")
    monkeypatch.setattr(check_command, "print_reports", None)
    run = scopa("check", "-", stdin=CUT_SHORT)
    assert run.status == 3 and run.err.startswith("scopa: internal error")


def test_one_bad_file_stops_no_other(scopa, tmp_path):
    run = scopa(
        "check", tmp_path / "gone.yaml", tmp_path, FIXTURES / "scopone.yaml", "--format", "json"
    )
    data = json.loads(run.out)
    assert [game["verdict"] for game in data["games"]] == ["unreadable", "unreadable", "valid"]
    assert (run.status, data["summary"]["unreadable"], data["summary"]["errors"]) == (2, 2, 2)


def test_folders_are_searched_in_sorted_order(scopa, tmp_path):
    names = ["a/z.yml", "a-b.JSON", "b.jsonl", "c.yaml"]
    for name in [*reversed(names), "notes.txt", ".hidden/d.yaml"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text('{"players": ["A", "B"], "deals": []}')
    lines = scopa("check", tmp_path, "--format", "jsonl").out.splitlines()
    assert [json.loads(line)["file"] for line in lines] == [str(tmp_path / name) for name in names]


def test_concise_quiet_and_statistics(scopa):
    game = fixture("house-rule")
    run = scopa("check", "-", "--format", "concise", stdin=game)
    assert [line.split(" ")[:2] for line in run.out.splitlines()] == [
        ["-:24:16:", "sum-over-match"],
        ["-:29:16:", "sum-over-match"],
    ]
    assert run.err.startswith("invalid: ")
    assert scopa("check", "-", "--quiet", stdin=game) == (1, "", "")
    assert scopa("check", "-", "--quiet", stdin="oops").err.startswith("-:1:1: bad-structure")
    assert " sum-over-match 2 " in scopa("check", "-", "--quiet", "--statistics", stdin=game).words


@pytest.mark.parametrize(
    ("line", "status", "expected"),
    [
        ("captures '7d 3c 4b' 7s", 0, {"card": "7s", "legal": [["7d"]]}),
        ("captures '7d 3c 4b' 7s --rule capture=free", 0, {"legal": [["7d"], ["3c", "4b"]]}),
        ("captures 'Kc 3h' Ks", 0, {"card": "10s", "legal": [["10b"]]}),
        ("captures '7d 3c 4b' '7s x 3c 4b'", 1, {"allowed": False}),
        ("captures '3c 4b' 'sette di spade prende 3c+4b'", 0, {"allowed": True, "scopa": True}),
        ("captures '3c 4b' '7s x 3c 4b scopa' --last", 1, {"allowed": False, "scopa": False}),
    ],
)
def test_captures(scopa, line, status, expected):
    run = run_line(scopa, f"scopa {line} --format json")
    assert run.status == status and json.loads(run.out).items() >= expected.items()


def test_a_setting_that_does_nothing_is_pointed_out(scopa):
    run = scopa("captures", "3c 4b", "1s", "--rule", "ace_scopa=true")
    assert run.status == 0 and "ace_scopa has no effect" in run.err


def test_what_each_value_takes(scopa):
    values = json.loads(scopa("captures", "3c 4b", "--format", "json").out)["values"]
    assert {v["value"]: v["legal"] for v in values if v["legal"]} == {
        3: [["3c"]],
        4: [["4b"]],
        7: [["3c", "4b"]],
    }


def test_primiera(scopa):
    sides = json.loads(scopa("primiera", "7d 7c 7s 6b", "6d 6c 6s", "--format", "json").out)[
        "sides"
    ]
    assert [(side["total"], side["point"]) for side in sides] == [(81, 1), (None, 0)]
    assert "K♣ = 10" in scopa("primiera", "7d Kc", "rest", "--pack", "french").out
    run = scopa("primiera", "7d 7c 6s", "7s 7b 6c 6b", "--rule", "primiera=most-sevens")
    assert "value 7 2-2: level" in run.words and "value 6 1-2: Side 2 scores" in run.words


def test_score_from_piles(scopa):
    run = scopa("score", "--pile", "7d 7c 7s 7b", "--scope", "1,2", "--format", "json")
    [deal] = json.loads(run.out)["games"][0]["deals"]
    assert [side["total"] for side in deal["points"]] == [3, 4]
    assert deal["breakdown"]["sides"][0]["best"][0] == {"card": "7d", "value": 21}
    assert "Side 3" in scopa("score", "--pile", "7d 7c", "--pile", "7s 7b").out


def test_a_game_and_a_deal_can_be_chosen(scopa):
    out = scopa(
        "replay", "-", "--game", 2, "--deal", 2, stdin=f"oops\n---\n{fixture('pairs-match')}"
    ).out
    assert re.findall(r"Deal \d", out) == ["Deal 2"]


def test_the_page_never_overwrites_its_transcript(scopa, tmp_path):
    (path := tmp_path / "game.yaml").write_text(CUT_SHORT)
    assert (scopa("replay", path, "--html", path).status, path.read_text()) == (2, CUT_SHORT)
    assert scopa("replay", path, "--html", tmp_path / "no" / "page.html").status == 3


@pytest.mark.parametrize("name", ["index.html", "a.HTM", "a.yaml", "a"])
def test_a_page_replaces_only_an_untouched_page_of_its_own(scopa, tmp_path, name):
    path = tmp_path / name
    ruling = scopa("check", "-", "--format", "html", stdin=CUT_SHORT).out
    own = scopa("replay", "-", "--html", "-", stdin=CUT_SHORT).out
    edited = own.replace("<body", "<body lang=it")
    others = [CUT_SHORT, "<!DOCTYPE html><title>Our club</title>", ruling, edited, own + "x"]
    for old in ["", own, *others]:
        path.write_bytes(old.encode())
        status = scopa("replay", "-", "--html", path, "--lang", "it", stdin=CUT_SHORT).status
        is_kept = path.read_bytes() == old.encode()
        assert (status, is_kept) == ((2, True) if old in others else (0, False))


def test_rest_says_that_the_other_cards_count_as_a_whole_pile(scopa):
    assert "the 4 that you listed count as whole" in scopa("primiera", "7d 7c 6s 6b", "rest").words


@pytest.mark.parametrize(
    ("side", "name", "total"),
    [
        *((f"{name}: 7b 6d 6c 6s", name, 75) for name in ("B", "D", "c", "Coppe", "Hearts")),
        ("B: 7 di bastoni, 6 di denari, 6 c, 6 s", "B", 75),
        ("B: bastoni: 7, denari: 6, coppe: 6, spade: 6", "B", 75),
        ("B: rest", "B", 75),
        ("b: 7, d: 6, c: 6, s: 6", "Side 2", 75),
        ("bastoni: 7 denari: 6 coppe: 6 spade: 6", "Side 2", 75),
    ],
)
def test_a_name_wins_over_a_suit(scopa, side, name, total):
    run = scopa("primiera", "A: 7d 7c 7s 5b", side)
    assert run.words.startswith(f"- primiera 78-{total}: A scores")
    assert f"78 {name} 6d = 18" in run.words


def test_a_name_wins_over_a_suit_in_a_pile_and_a_slip_is_still_pointed_at(scopa):
    run = scopa("score", "--pile", "B: 7d 7c 7s 7b", "--pile", "C: rest", "--start", "9-5")
    assert run.words.startswith("B wins 11-7")
    assert '"6z"' in scopa("primiera", "A: 7d 7c", "B: 7b 6z").err


@pytest.mark.parametrize("scope", ["2-1", "2,1", "2, 1", "2 1", "2:1", "2 a 1", "2,1,"])
def test_a_figure_for_each_side_in_an_option(scopa, scope):
    run = scopa("score", "--pile", "7d 7c 7s 7b", "--scope", scope, "--start", scope)
    assert run.words.startswith("Side 1 leads 6-4")


@pytest.mark.parametrize("scope", ["2,-1", "twice", "2.5"])
def test_an_option_that_is_no_figures_is_refused(scopa, scope):
    run = scopa("score", "--pile", "7d 7c 7s 7b", "--scope", scope)
    assert (run.status, "needs a number for each side" in run.words) == (2, True)
