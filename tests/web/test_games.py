"""Keeping score and recording: what is kept after each tap, and what can be taken back."""

import copy
import json
from random import Random

import pytest

from scopa_cli import check_path
from scopa_cli.transcript import fair_copies
from scopa_cli.web import talk as talking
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


def chosen(page):
    return [each["aria-label"] for each in page.html.select('[aria-pressed="true"]')]


def test_a_deal_is_one_screen_and_its_points_come_in_any_order():
    page = keeping().tap("scope: Anna 1", "primiera: Bruno", "cards: Bruno", "cards: Anna")
    assert chosen(page) == ["cards: Anna", "primiera: Bruno", "scope: Anna 1"]
    assert (page.prompt, totals(page)) == ("Deal 1: Bruno deals", ["0", "0"])
    page.tap("denari: Anna", "settebello: Anna")
    assert (page.prompt, totals(page), chosen(page)) == ("Deal 2: Anna deals", ["4", "1"], [])
    assert page.text(".hauls") == "Anna 4: cards, denari, settebello, scope 1 Bruno 1: primiera"
    assert page.screen["kept"]["summary"] == "Anna leads 4-1"


def test_a_deal_that_is_half_told_is_kept_but_is_in_no_download_or_ruling():
    page = keeping().answer(*FOUR_ONE, "2", "2")
    assert totals(page) == ["4", "1"] and check(page.transcript)["totals"] == [4, 3]
    files, begun = page.screen["files"], "Deal 2 was not finished, and is not counted"
    assert check(files["game"])["totals_at_most"] == [4, 1] and begun in files["game"]
    assert page.screen["kept"]["file"] == files["game"]
    ruling = Page("ruling", written={"name": "game.yaml", "text": files["told"]}).text()
    assert begun in ruling and "Anna 4, Bruno 1" in ruling


def test_a_point_can_be_counted_or_left_unknown():
    page = keeping().tap("cards: count", "count them").answer("17")
    assert chosen(page) == ["cards: Bruno"] and "cards: 17-?" in page.taps()
    page.tap("scope: none", "the rest is not known")
    assert page.prompt.startswith("Deal 2") and check(page.transcript)["totals"] == [0, 1]


def test_a_match_that_is_over_names_its_winner_and_can_still_be_corrected():
    page = keeping("target=4").answer(*FOUR_ONE)
    assert page.text(".verdict") == "Anna has won."
    assert [*page.taps(".ask")] == [
        "Ruling",
        "Practise this game",
        "Send as a link",
        "Download",
        "Rematch",
    ]
    page.tap("Deal 1", "cards: Bruno", "Back to the game")
    assert (totals(page), page.text(".verdict")) == (["3", "2"], "")


def test_undo_and_redo_go_tap_by_tap_to_the_start_and_back():
    page, seen = keeping(), []
    for text in (*FOUR_ONE, *FOUR_ONE, "2"):
        seen.append(page.transcript)
        page.answer(text)
    last = page.transcript
    assert [page.undo().transcript for _ in seen] == seen[::-1]
    assert "Undo" not in page.taps("header")
    assert page.tap(*["redo"] * len(seen)).transcript == last


def test_the_start_a_penalty_a_name_and_a_rule_can_all_be_changed():
    page = keeping().answer(*FOUR_ONE).tap("join a match").answer("5-2")
    page.tap("a penalty or a bonus", "Bruno -1", "Anna 9").answer("Ada")
    assert (totals(page), page.screen["kept"]["title"]) == (["9", "2"], "Ada - Bruno")
    page.tap("Change the rules", "The king of denari scores 1.", "Deal 1", "re bello: Bruno")
    assert totals(page) == ["9", "3"]


def test_keeping_score_and_recording_alternate():
    page = keeping().answer(*FOUR_ONE).tap("record its plays").answer("7d, 3c, 4b, 9s", "7s")
    assert page.text(".felt figcaption") == "Deal 2, play 2 · 4-1"
    assert "dealer: Anna" in page.transcript and "Bruno: 7s x 7d" in page.transcript
    page = recording().tap("just keep score", "cards: Anna").answer(*FOUR_ONE[1:])
    assert (totals(page), page.prompt) == (["4", "1"], "Deal 2: Anna deals")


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
    assert (chosen(page), totals(page)) == (["cards: Bruno", "denari: Anna"], ["4", "1"])
    page.answer("2", "2", "0-2")
    assert totals(page) == ["5", "6"] and "target: 16" in page.transcript
    assert "unfinished" not in page.transcript and check(page.transcript)["totals"] == [5, 6]


def test_what_is_stored_today_goes_on_in_the_same_way():
    transcript = keeping("target=16").answer(*FOUR_ONE, "2", "1").transcript
    assert Page("score", transcript=transcript).html == Page("score", transcript=STORED).html


def test_an_answer_to_a_question_that_has_changed_is_not_taken():
    page = keeping().answer("1")
    page.visit["talk"]["stamp"] = "another version"
    assert chosen(page.answer("2")) == ["cards: Anna"]


def test_a_recorded_match_is_what_the_terminal_writes(scopa, tmp_path):
    page, typed = recording(), []
    for table, plays in deals_of("clean-match"):
        entries = [table, *(f"{card} x {taken}" if taken else card for card, taken in plays)]
        page.tap(*["next deal"] * bool(typed)).answer(*entries)
        typed += entries
    scopa("record", tmp_path / "game.yaml", stdin="\n".join(["Anna, Bruno", "", *typed]))
    assert page.transcript == (tmp_path / "game.yaml").read_text("utf-8")
    assert (totals(page), page.text(".verdict")) == (["13", "8"], "Anna has won.")
    assert [*page.taps(".ask")] == [
        "Ruling",
        "Replay",
        "Review",
        "Practise this game",
        "Send as a link",
        "Download",
        "Rematch",
    ]


def test_the_table_and_the_last_play_are_in_view():
    page = recording("3c, 4b, 1d, 2s", "Rd")
    assert page.text(".last .good").startswith(
        "Scopa! Play 1: Anna played the Re of denari and took"
    )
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
    page = recording("7d, 3c, 4b, 9s").tap("note an illegal play").answer("7s", taken)
    assert page.prompt == "Keep it as played?" and "Allowed: the 7 of spade taking" in page.text()
    assert "7s" not in copy.deepcopy(page).answer("no").transcript
    assert written in page.answer("yes").transcript and page.text(".last .error")
    assert errors(check(page.transcript)) == [code]


def test_a_play_that_nobody_saw_is_kept_as_a_gap():
    page = recording("7d, 3c, 4b, 9s").tap("nobody saw it").answer("3c, 4b, 9s", "2c")
    assert "?? x 7d" in page.transcript and len(page.cards(".felt")) == 4


def test_after_an_unseen_play_the_cards_that_may_be_left_are_offered():
    swept = ("3c, 4b, 1d, 2s", "Rd")
    assert recording(*swept, "5c", "6c").tap("nobody saw").cards(".ask") == [
        "five of coppe",
        "six of coppe",
    ]
    assert [*recording(*swept, "5c").tap("nobody saw").taps(".ask")] == ["nothing"]


@pytest.mark.parametrize(
    ("taps", "answer", "plays"),
    [
        ([], "2s", "Anna: 2s, Bruno: 5b"),
        (["it took something else"], "3c", "Anna: 2c x 3c, Bruno: 5b"),
        (["another player"], "Bruno", "Bruno: 2c, Bruno: 5b"),
        (["a play was missed"], "1d", "Anna: 1d, Bruno: 2c, Anna: 5b"),
        (["take it out"], None, "Anna: 5b"),
    ],
)
def test_a_tap_on_a_play_changes_it_legal_or_not(taps, answer, plays):
    page = recording("7d, 3c, 6b, 9s", "2c", "5b stays", "yes")
    before = page.transcript
    page.tap("Play 1", *taps).answer(*filter(None, [answer]))
    assert ", ".join(page.transcript.split("      - ")[1:]).replace("\n", "") == plays
    assert page.undo().transcript == before


def test_a_tap_on_the_table_changes_it_and_has_its_cards_picked():
    page = recording("7d, 3c, 4b, 9s", "9d").tap("change the opening table")
    assert json.loads(page.html.form["data-settings"])["picked"] == ["3c", "4b", "7d", "Cs"]
    assert "9d x 9b" in page.answer("7d, 3c, 4b, 9b").transcript


def test_undo_takes_back_play_after_play_to_the_very_start():
    page, seen = recording(), []
    for entry in ("7d, 3c, 4b, 9s", "2c", "2b", "9d"):
        seen.append(page.transcript)
        page.answer(entry)
    assert [page.undo().transcript for _ in seen] == seen[::-1]
    assert "Undo" not in page.taps("header")


def test_a_table_of_kings_is_thrown_in_or_played_on():
    page = recording("Rd, Rc, Rs, 2b")
    assert page.text(".warning") == "That table has three kings or more, and calls for a new deal."
    assert page.answer("keep").prompt == "Which card does Anna play?"
    assert "redeal-required" in codes(check(page.transcript))


def test_a_deal_is_counted_before_the_next_is_asked_for():
    table, plays = next(deals_of("clean-match"))
    page = recording(table, *(f"{card} x {taken}" if taken else card for card, taken in plays))
    assert "cards 11-29 Bruno" in page.text(".count") and [*page.taps(".ask")] == ["next deal"]
    assert page.screen["kept"]["summary"] == "Bruno leads 6-0"
    assert page.tap("next deal").prompt == "Anna deals. Which cards lie on the table?"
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
    go = Page("check", written=written).taps()["Correct it, or go on"]["go"]
    assert Page(written=written, **go).transcript == page.transcript


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.*")), ids=lambda path: path.name)
def test_whatever_is_read_opens_as_a_sheet_that_says_the_same(path):
    *_, report = check_path(path)
    page = Page("score", written=file_of(path), number=report["game"])
    if report["verdict"] == "unreadable":
        assert page.prompt.startswith("Who is playing?")
        return
    opened = check(page.transcript)
    assert [opened[key] for key in ("totals", "winner")] == [report["totals"], report["winner"]]
    for index in range(len(report["deals"])):
        assert f"Deal {index + 1}" in page.send(view=index).text()


def test_a_notes_wrong_figure_and_its_wrong_result_can_be_put_right():
    page = Page("score", written={"text": "Ada vs Ugo\n3-1 (3-1)\n1-4 (4-6)\nAda wins"})
    assert errors(check(page.transcript)) == ["wrong-match-total", "wrong-winner"]
    page.tap("take out the result", "Deal 2", "totals written").answer("4-5")
    assert not errors(check(page.transcript))
    assert totals(page.tap("called: Ada 1").answer("1-3")) == ["4", "4"]


def test_a_note_that_was_refused_stands_beside_its_empty_sheet():
    written = {"text": "Ada <b>won</b> lots\nUgo not"}
    go = Page("check", written=written).taps()["Enter it on an empty sheet"]["go"]
    page = Page(written=written, **go).answer(NAMES, "1")
    assert page.html.select_one(".note").text == written["text"]


def test_quit_is_no_answer_to_who_plays():
    assert Page("record").answer("quit").screen["kept"] is None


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
    monkeypatch.setattr(talking, "PACKAGE", tmp_path)
    (tmp_path / "dialogue" / "__pycache__").mkdir(parents=True)
    stamps = []
    for name in ("asking.py", "__pycache__/asking.pyc", "more.py"):
        (tmp_path / "dialogue" / name).write_text(name, "utf-8")
        stamps.append(talking.stamp.__wrapped__())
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


def test_among_the_plays_a_scopa_and_a_foul_are_marked():
    # The Re sweeps 1, 2, 3 and 4. Later a 5 is laid down beside a 5, which it had to take.
    page = recording("1d, 2c, 3s, 4b", "10d", "5c", "5s stays", "yes")
    assert page.text(".one-play.good small") == "1 Anna"
    assert page.text(".one-play.error small") == "3 Anna"
