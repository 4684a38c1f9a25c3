"""Keys as somebody writes them who has seen one example, and what a mistake in a key gets."""

import pytest
import yaml
from jsonschema import Draft202012Validator

from scopa_cli import check_text
from scopa_cli.transcript.schema import definitions, properties
from tests.making import check, codes

KEYS = [(kind, key) for kind in ("game", "deal") for key in properties(kind)]
MISSHAPEN = ["[[1, 2], [3, 4]]", "{Anna: {a: [1]}, Bruno: {b: [2]}}", "[{Anna: 1}, {Bruno: 2}]"]


@pytest.mark.parametrize(
    ("ending", "claimed", "expected"),
    [
        ("winner: Bruno", {"totals": None, "winner": "Bruno"}, []),
        ("winner: Anna", {"totals": None, "winner": "Anna"}, ["wrong-winner"]),
        ("vincitore: Bruno\nresult: 10-12", {"totals": [10, 12], "winner": "Bruno"}, []),
        ("winner: Bruno\nresult: Bruno 12-10", {"totals": [10, 12], "winner": "Bruno"}, []),
        ("winner: Bruno\nresult: Anna", {"totals": None, "winner": None}, ["bad-structure"]),
        ("winner: Bruno\nresult: draw", {"totals": None, "winner": None}, ["bad-structure"]),
    ],
)
def test_a_winner_at_the_top(ending, claimed, expected):
    report = check(f"start: 9-9\ndeals: [1-3]\n{ending}")
    assert (report["claimed"], codes(report)) == (claimed, expected)
    assert all(finding["line"] == 4 for finding in report["findings"])


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("winner: [Gino, Anna]", []),
        ("result: {winner: [Bruno, Rita]}", ["wrong-winner"]),
        ("winner: [Anna, Bruno]", ["bad-structure"]),
        ("winner: [Nobody]", ["bad-structure"]),
    ],
)
def test_a_winning_team_is_listed_as_under_teams(ending, expected):
    [report] = check_text(f"teams: [[Anna, Gino], [Bruno, Rita]]\ndeals: [6-1, 6-2]\n{ending}")
    assert codes(report) == expected


def test_a_winner_alone_is_a_result():
    assert check("winner: Bruno")["winner"] == "Bruno"


@pytest.mark.parametrize(
    "seating",
    [
        "teams: [[Anna, Gino], [Bruno, Rita]]",
        "teams:\n  - [Anna, Gino]\n  - [Bruno, Rita]",
        "teams: [Anna & Gino, Bruno and Rita]",
        "players: [Anna, Bruno, Gino, Rita]\nteams: [[Anna, Gino], [Bruno, Rita]]",
    ],
)
def test_teams_in_a_list(scopa, seating):
    game = f"{seating}\narbiter: Rossi\ndeals: [{{score: {{Rita: 3, Gino: 1}}}}]"
    converted = scopa("convert", "-", stdin=game).out
    assert "arbiter: Rossi" in converted
    for text in (game, converted):
        [report] = check_text(text)
        assert (report["sides"], report["totals"]) == (["Anna & Gino", "Bruno & Rita"], [1, 3])


@pytest.mark.parametrize("value", MISSHAPEN)
@pytest.mark.parametrize(("kind", "key"), [pair for pair in KEYS if pair[1] != "plays"])
def test_a_mistake_in_one_key_gives_one_error_with_an_example(kind, key, value):
    keys = {"players": "[Anna, Bruno]", "deals": "[3-1]"}
    keys |= {key: value} if kind == "game" else {"deals": f"[{{{key}: {value}}}]"}
    [report] = check_text("".join(f"{name}: {text}\n" for name, text in keys.items()))
    guesses = [f for f in report["findings"] if "Did you mean" in f["message"]]
    [finding] = [f for f in report["findings"] if f not in guesses]
    assert f": {key}: " in finding["help"]


def test_mistakes_in_two_keys_and_two_near_misses_are_each_told():
    report = check("start: {Anna: x, Bruno: y}\ndeals: [{counts: {Ana: {}, Brunno: {}}, scope: x}]")
    assert [f["line"] for f in report["findings"]] == [2, 3, 3, 3]


@pytest.mark.parametrize(("kind", "key"), KEYS)
def test_each_example_is_read_and_fits_the_schema(kind, key):
    [example] = properties(kind)[key]["examples"]
    game = {"players": ["Anna", "Bruno"], "deals": []}
    if kind == "deal":
        game["deals"] = [{"table": "7d 3c 4b Rs", key: example}]
    else:
        game = {"deals": [], key: example} if key == "teams" else game | {key: example}
    Draft202012Validator({"$ref": "#/$defs/game", "$defs": definitions()}).validate(game)
    assert check_text(yaml.safe_dump(game))[0]["verdict"] != "unreadable"
