"""The date of a game, and the games that a file brings. The browser's tests merge them."""

import json

import pytest

from tests.making import FIXTURES, check
from tests.web.tapping import Page, file_of, lines_for
from tests.web.test_games import FOUR_ONE, NAMES

LABEL = {"id": "abc", "job": "record", "edited": 20, "saves": [0]}
GAME = "scopa: 1\nplayers: [Anna, Bruno]\ndeals:\n  - score: {Anna: 3, Bruno: 1}\n"


def labelled(game, **changes):
    return f"---\n# scopa-web 1: {json.dumps(LABEL | changes)}\n{game}"


def restored(text, **request):
    written = {"name": "a.yaml", "text": text} if isinstance(text, str) else text
    return lines_for(job="restore", written=written, **request)[-1]["screen"]


def test_a_game_has_the_date_of_its_start_and_a_rematch_its_own():
    page = Page("score", "target=4", today="2027-01-02").answer(NAMES)
    assert page.screen["kept"]["isUnderWay"]
    page.visit["today"] = "2027-01-03"
    kept = page.answer(*FOUR_ONE).screen["kept"]
    assert check(page.transcript)["totals"] == [4, 1] and 'date: "2027-01-02"' in page.transcript
    assert (kept["players"], kept["date"], kept["isUnderWay"]) == (
        "Anna Bruno",
        "2027-01-02",
        False,
    )
    rematch = Page(**page.taps()["Rematch"]["go"], today="2027-01-04")
    assert 'date: "2027-01-04"' in rematch.transcript and "Undo" not in rematch.taps()


def test_a_game_from_a_note_is_not_given_todays_date():
    page = Page("score", written={"text": "Anna vs Bruno\n3-1"}, today="2027-01-02")
    assert page.screen["kept"]["date"] == "" and "2027" not in page.transcript


def test_a_game_comes_back_with_its_label_and_its_own_rules_and_cards():
    [brought] = restored(labelled(GAME), table={"pack": "french", "rules": ["target=3"]})["games"]
    game = brought["game"]
    assert (brought["id"], game["transcript"], game["summary"]) == ("abc", GAME, "Anna leads 3-1")
    assert (game["job"], game["edited"], game["saves"]) == ("record", 20, [0])


def test_a_damaged_game_spoils_only_itself():
    text = labelled(GAME) + labelled("players: [<b>Eva\n", id="x") + labelled(GAME, id="y")
    outcome = restored(text)
    assert [each["id"] for each in outcome["games"]] == ["abc", "y"] and outcome["damaged"] == 1
    assert "notice error" in outcome["html"] and "<b>" not in outcome["html"]


def test_a_note_that_may_have_running_totals_is_not_kept_as_a_win():
    note = "Anna vs Bruno\n5-1\n7-3"
    outcome = restored({"name": "a.txt", "text": note})
    assert (outcome["games"], outcome["damaged"]) == ([], 1)
    assert "No winner can be named" in outcome["html"] and "running" in outcome["html"]
    [brought] = restored({"name": "a.txt", "text": note.replace("\n", "\nrunning\n", 1)})["games"]
    assert brought["game"]["summary"] == "Anna leads 7-3"


@pytest.mark.parametrize(
    "damage", [{"id": 1}, {"job": "os"}, {"edited": 1e99}, {"edited": 2**48}, {"saves": ["1"]}]
)
def test_a_damaged_label_costs_its_game_nothing_else(damage):
    for text in (labelled(GAME, **damage), labelled(GAME).replace("[0]", "[0")):
        [brought] = restored(text)["games"]
        assert (brought["game"]["transcript"], brought["game"]["edited"]) == (GAME, None)


def test_games_with_no_label_are_told_apart_by_their_text_and_their_turn():
    text = "---\n".join([GAME, GAME, GAME.replace("Anna", "Eva")])
    ids = [each["id"] for each in restored(text)["games"]]
    assert len(set(ids)) == 3 and [each["id"] for each in restored(GAME)["games"]] == ids[:1]
    [recorded] = restored(file_of(FIXTURES / "clean-match.yaml"))["games"]
    assert recorded["game"]["job"] == "record"


def test_a_deal_that_was_begun_comes_back_unless_the_game_was_edited_in_the_file():
    kept = Page("score").answer(NAMES, *FOUR_ONE, "2").screen["kept"]
    text = labelled(kept["file"], told=kept["transcript"])
    assert check(text)["totals"] == [4, 1]
    assert restored(text)["games"][0]["game"]["transcript"] == kept["transcript"]
    edited = labelled(kept["file"].replace("Bruno", "Bea"), told=kept["transcript"])
    assert restored(edited)["games"][0]["game"]["title"] == "Anna - Bea"


def test_the_records_of_the_games_that_are_kept():
    result = "---\nplayers: [%s]\nresult: {totals: 11-4}\n"
    games = [result % "Anna, <b>Bo", result % "<b>Bo, Anna", result % "Anna, <b>Bo", "---\n[\n"]
    page = Page("stats", written={"name": "games.yaml", "text": "".join(games)})
    assert page.text(".players td") == "Anna 3 2 1 <b>Bo 3 1 2" and not page.html.select("b")
    assert page.text("details td") == "<b>Bo 3 2-1 Anna 3 1-2"
    assert "Games counted: 3. Games left out: 1." in page.text()


def test_the_records_of_no_games():
    page = Page("stats", written={"name": "games.yaml", "text": ""})
    assert page.text() == "Games counted: 0. Games left out: 0."
