"""Keeping score and recording: what is kept after each tap, and what can be taken back."""

import copy
import json
from random import Random

import pytest

from scopa_cli.transcript import fair_copies
from scopa_cli.web import holding
from tests.making import FIXTURES, check, codes, errors
from tests.web.browser.playing import deals_of
from tests.web.tapping import Page, file_of, lines_for

NAMES = "Anna vs Bruno"
FOUR_ONE = ("1", "1", "1", "2", "1-0")


def keeping(*rules):
    return Page("score", *rules).answer(NAMES)


def recording(*entries, rules=()):
    return Page("record", *rules).answer(NAMES, *entries)


def totals(page):
    return page.text(".side > :last-child").split()


def test_a_kept_score_is_a_transcript_after_every_tap():
    page = keeping().answer(*FOUR_ONE)
    assert totals(page) == ["4", "1"] and check(page.transcript)["totals"] == [4, 1]
    assert page.screen["kept"]["summary"] == "Anna leads 4-1"
    page.answer("2", "2")
    assert page.text(".this-deal") == "Deal 2 cards: Bruno denari: Bruno"
    assert totals(page) == ["4", "1"]
    assert check(page.transcript)["totals"] == [4, 3] and not errors(check(page.transcript))


def test_no_request_has_more_answers_than_its_deal():
    page = keeping().answer(*FOUR_ONE, *FOUR_ONE, "2")
    assert page.screen["talk"]["now"]["answers"] == ["2"]


def test_a_match_that_is_over_names_its_winner_and_can_still_be_corrected():
    page = keeping("target=4").answer(*FOUR_ONE)
    assert page.text(".verdict") == "Anna has won."
    assert [*page.taps(".ask")] == ["Ruling", "Download", "New game"]
    page.answer(page.taps("header")["correct deal 1"]["answer"], "1")
    assert (page.prompt, totals(page)) == ("Who had most cards?", ["4", "1"])
    page.answer("2")
    assert (totals(page), page.text(".verdict"), page.taps(".ask").get("Ruling")) == (
        ["3", "2"],
        "",
        None,
    )


def test_undo_goes_back_into_the_deal_before_and_no_further():
    page = keeping().answer(*FOUR_ONE, *FOUR_ONE, "2").undo()
    assert (page.text(".this-deal"), totals(page)) == ("Deal 3", ["8", "2"])
    assert page.undo().prompt.startswith("How many scope") and totals(page) == ["4", "1"]
    for _ in range(4):
        page.undo()
    assert page.text(".this-deal") == "Deal 2" and "Undo" not in page.taps("header")


def test_the_names_can_be_taken_back():
    page = keeping().undo()
    assert page.prompt == "Who is playing?"
    assert page.answer("Ada vs Bea").screen["kept"]["title"] == "Ada - Bea"


def test_two_sides_have_the_usual_scope_in_one_tap_and_three_have_none():
    page = keeping().answer("1", "1", "1", "1")
    assert [*page.taps(".usual")] == [f"{one}-{other}" for one in range(4) for other in range(4)]
    page = Page("score").answer("A vs B vs C", "1", "1", "1", "1")
    assert [*page.taps(".ask")] == ["none", "I do not know"]


# As version 1.2.0 left it in a browser, in the middle of a deal. It must never be changed.
STORED = """scopa: 1
players: [Anna, Bruno]
rules: {target: 16}
deals:
  - score:
      Anna: {cards: 1, coins: 1, settebello: 1, primiera: 0, scope: 1}
      Bruno: {cards: 0, coins: 0, settebello: 0, primiera: 1, scope: 0}
  - counts:
      Anna: {scope: unknown}
      Bruno: {scope: unknown}
    score:
      Anna: {cards: 0, coins: 1}
      Bruno: {cards: 1, coins: 0}
    x-scopa-web: unfinished
"""


@pytest.mark.parametrize("talk", [None, {"stamp": "old", "now": {"base": "", "answers": ["9"]}}])
def test_a_stored_score_goes_on_from_its_transcript_when_the_questions_have_changed(talk):
    page = Page("score", transcript=STORED, talk=talk)
    assert (page.prompt, totals(page)) == ("Who had the settebello?", ["4", "1"])
    page.answer("2", "2", "0-2")
    assert totals(page) == ["5", "6"] and "target: 16" in page.transcript
    assert "unfinished" not in page.transcript and check(page.transcript)["totals"] == [5, 6]


def test_what_is_stored_today_goes_on_in_the_same_way():
    transcript = keeping("target=16").answer(*FOUR_ONE, "2", "1").transcript
    assert Page("score", transcript=transcript).html == Page("score", transcript=STORED).html


def test_an_answer_to_a_question_that_has_changed_is_not_taken():
    page = keeping().answer("1")
    page.visit["talk"]["stamp"] = "another version"
    assert page.answer("2").text(".this-deal") == "Deal 1 cards: Anna"


def test_a_recorded_match_is_what_the_terminal_writes(scopa, tmp_path):
    page, typed = recording(), []
    for table, plays in deals_of("clean-match"):
        entries = [table, *(f"{card} x {taken}" if taken else card for card, taken in plays)]
        page.answer(*[""] * bool(typed), *entries)
        typed += entries
    scopa("record", tmp_path / "game.yaml", stdin="\n".join(["Anna, Bruno", "", *typed]))
    assert page.transcript == (tmp_path / "game.yaml").read_text("utf-8")
    assert (totals(page), page.text(".verdict")) == (["13", "8"], "Anna has won.")
    assert [*page.taps(".ask")] == ["Ruling", "Replay", "Review", "Download", "New game"]
    assert page.screen["talk"]["now"]["answers"] == []


def test_the_table_and_the_last_play_are_in_view():
    page = recording("3c, 4b, 1d, 2s", "Rd")
    assert page.text(".last .good").startswith("Scopa! Anna played the Re of denari and took")
    page.answer("5c")
    assert (page.cards(".felt"), page.text(".felt figcaption")) == (
        ["five of coppe"],
        "Deal 1, play 3",
    )
    assert len(page.html.select(".face:not([disabled])")) == 34 and len(page.cards(".face")) == 40


def test_a_choice_of_captures_is_drawn():
    page = recording("3c, 4b, 1d, 6s", "7s")
    drawn = [[c["aria-label"] for c in b.select(".card")] for b in page.html.select(".ask button")]
    assert sorted(drawn) == [
        ["ace of denari", "six of spade"],
        ["three of coppe", "four of bastoni"],
    ]
    assert "7s" not in page.transcript and page.undo().prompt == "Which card does Anna play?"


@pytest.mark.parametrize(
    ("taken", "written", "code"),
    [("3c, 4b", "7s x 3c 4b", "sum-over-match"), ("nothing", "7s\n", "missed-capture")],
)
def test_an_illegal_play_is_challenged_and_then_stands(taken, written, code):
    page = recording("7d, 3c, 4b, 9s", "illegal", "7s", taken)
    assert page.prompt == "Keep it as played?" and "Allowed: the 7 of spade taking" in page.text()
    assert "7s" not in copy.deepcopy(page).answer("no").transcript
    assert written in page.answer("yes").transcript and page.text(".last .error")
    assert errors(check(page.transcript)) == [code]


def test_a_play_that_nobody_saw_is_kept_as_a_gap():
    page = recording("7d, 3c, 4b, 9s", "??", "3c, 4b, 9s", "2c")
    assert "?? x 7d" in page.transcript and len(page.cards(".felt")) == 4


def test_after_an_unseen_play_the_cards_that_may_be_left_are_offered():
    swept = ("3c, 4b, 1d, 2s", "Rd")
    assert recording(*swept, "5c", "6c", "??").cards(".ask") == ["five of coppe", "six of coppe"]
    assert [*recording(*swept, "5c", "??").taps(".ask")] == ["nothing"]


def test_an_earlier_play_can_be_corrected_and_the_correction_undone():
    page = recording("7d, 3c, 4b, 9s", "2c", "2b")
    before = page.transcript
    page.answer("fix")
    assert [tap["answer"] for tap in page.taps(".ask").values()] == ["2", "1"]
    page.answer("1", "2s")
    assert page.transcript == before.replace("2c", "2s")
    assert page.undo().transcript == before


def test_undo_takes_back_play_after_play_to_the_very_start():
    page, seen = recording(), []
    for entry in ("7d, 3c, 4b, 9s", "2c", "2b", "9d"):
        seen.append(page.transcript)
        page.answer(entry)
    assert [page.undo().transcript for _ in seen] == seen[::-1]
    assert "Undo" not in page.taps("header")


def test_a_table_of_kings_is_thrown_in_or_played_on():
    page = recording("Rd, Rc, Rs, 2b")
    assert page.text(".warning") == "That table calls for a new deal."
    assert page.answer("keep").prompt == "Which card does Anna play?"
    assert "redeal-required" in codes(check(page.transcript))


def test_a_deal_is_counted_before_the_next_is_asked_for():
    table, plays = next(deals_of("clean-match"))
    page = recording(table, *(f"{card} x {taken}" if taken else card for card, taken in plays))
    assert "cards 11-29 Bruno" in page.text(".count") and [*page.taps(".ask")] == ["next deal"]
    assert page.screen["kept"]["summary"] == "Bruno leads 6-0"
    assert page.answer("").prompt == "Anna deals. Which cards lie on the table?"
    assert page.answer("7d, 3c, 4b, 9s").text(".felt figcaption") == "Deal 2, play 1 · 0-6"
    assert page.screen["kept"]["summary"] == "Deal 2, play 1 · 0-6"


def test_the_count_of_a_deal_tells_of_its_illegal_play():
    table, plays = next(deals_of("sum-over-match"))
    page = recording(table)
    for card, taken in plays:
        page.answer(f"{card} x {taken}" if taken else card)
        if page.prompt == "Keep it as played?":
            page.answer("yes")
    assert "had to take the 7 of denari" in page.text(".scene > p.error")


def test_a_game_keeps_its_own_pack_and_rules():
    transcript = (
        Page("record", "capture=free", pack="french").answer(NAMES, "7♦ 3♥ 4♣ Q♠").transcript
    )
    page = Page("record", transcript=transcript).answer("7♠")
    assert page.prompt == "What did it take?" and "seven of diamonds" in page.cards(".ask")


@pytest.mark.parametrize(
    ("job", "entries"), [("score", FOUR_ONE), ("record", ["7d 3c 4b 9s", "2c"])]
)
def test_a_downloaded_game_can_be_opened_and_gone_on_with(job, entries):
    page = Page(job).answer(NAMES, *entries)
    written = {"name": "game.yaml", "text": page.screen["files"]["game"]}
    go = Page("check", written=written).taps()["Go on with this game"]["go"]
    assert Page(written=written, **go).html.main == page.html.main


@pytest.mark.parametrize(
    "name", ["clean-match.yaml", "phone-note.txt", "pile-dispute.yaml", "score-sheet.yaml"]
)
def test_other_games_are_not_offered_to_go_on_with(name):
    assert "Go on with this game" not in Page("check", written=file_of(FIXTURES / name)).taps()


def test_neither_a_match_that_is_over_nor_a_files_second_game_is_gone_on_with():
    def offers(text):
        return Page("check", written={"text": text}).text().count("Go on with this game")

    assert offers(keeping("target=4").answer(*FOUR_ONE).transcript) == 0
    assert offers(f"{STORED}---\n{STORED}") == 1


def test_a_transcript_that_is_broken_is_told_and_not_replaced():
    [line] = lines_for(job="record", transcript="players: [Anna, Bruno]\ndeals: [{table: 7x}]")
    assert [*line] == ["problem"] and "7x" in line["problem"]


def test_the_process_remembers_only_the_latest_transcripts(monkeypatch):
    monkeypatch.setattr(fair_copies, "_remembered", {})
    monkeypatch.setattr(fair_copies, "_MOST_REMEMBERED", 2)
    games = [STORED.replace("16", target).encode() for target in ("11", "21", "31")]
    for data in games:
        fair_copies.read_back(data)
    assert [*fair_copies._remembered] == games[1:]


def test_the_stamp_changes_with_the_questions_and_not_with_their_bytecode(monkeypatch, tmp_path):
    monkeypatch.setattr(holding, "PACKAGE", tmp_path)
    (tmp_path / "dialogue" / "__pycache__").mkdir(parents=True)
    stamps = []
    for name in ("asking.py", "__pycache__/asking.pyc", "more.py"):
        (tmp_path / "dialogue" / name).write_text(name, "utf-8")
        stamps.append(holding.stamp.__wrapped__())
    assert stamps[0] == stamps[1] != stamps[2]


@pytest.mark.parametrize("seed", range(8))
def test_what_the_process_remembers_changes_no_screen(seed):
    rng, page = Random(seed), Page(["score", "record"][seed % 2])
    for _ in range(30):
        visit = json.loads(json.dumps(page.visit))
        if (move := page.move_at_random(rng, commands=0.15)) is None:
            break
        page.send(**move)
        fair_copies._remembered.clear()
        assert lines_for(**visit, **move)[-1]["screen"] == page.screen
