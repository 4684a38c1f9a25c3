"""The questions that a real game raises."""

import json
import shutil
from random import Random

import pytest

from scopa_cli.analysis.questions import audit_text
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.rules import STANDARD
from scopa_cli.resources import EXAMPLE_LESSON
from scopa_cli.teach import games
from scopa_cli.teach.games import puzzles_from
from scopa_cli.teach.puzzles import is_right, right_answers
from tests import oracle
from tests.making import FIXTURES, SEATINGS, Written, fixture
from tests.teach.judging import assert_as_the_oracle

FAULTS = [None, "wrong-sum", "sum-over-match", "missed-capture"]
TWO = "players: [Anna, Bruno]\n"


def asked(text, seat=None, file="game.yaml"):
    puzzles = puzzles_from(audit_text(text, file), seat)
    return [(p.category or p.kind, p.origin.deal, p.origin.play) for p in puzzles]


@pytest.fixture
def _no_advice(monkeypatch):
    monkeypatch.setattr(games, "_advice", lambda *arguments: None)


def what_happened(deal, seating):
    """The illegal play and the close calls of a simulated deal, by the oracle."""
    plays = [
        (seating.side_of[play.seat], name_of(play.card), names_in(play.takes))
        for play in deal.plays
    ]
    for number, (play, (_, card, takes)) in enumerate(zip(deal.plays, plays, strict=True), 1):
        if not oracle.is_legal(names_in(play.table), card, takes, STANDARD):
            yield "capture", 1, number
        elif number == 36 and takes and takes == names_in(play.table):
            yield "scopa", 1, number
    piles, _ = oracle.play_out(names_in(deal.table), plays, len(seating.sides), STANDARD)
    coins = [sum(card[-1] == "d" for card in pile) for pile in piles]
    for name, counts in (("cards", [*map(len, piles)]), ("coins", coins)):
        if counts.count(max(counts)) > 1:
            yield name, 1, None
    totals = [oracle.primiera(pile, STANDARD) for pile in piles]
    if None in totals or sorted(totals)[-1] - sorted(totals)[-2] <= 3:
        yield "primiera", 1, None


@pytest.mark.usefixtures("_no_advice")
@pytest.mark.parametrize("seating", SEATINGS, ids=lambda seating: "-".join(seating.sides))
def test_just_the_illegal_plays_and_the_close_calls_are_asked_and_rightly_answered(seating):
    for seed in range(40):
        written = Written(Random(seed), seating, fault=FAULTS[seed % 4])
        assert asked(written.text()) == [*what_happened(written.deal, seating)], seed
        for puzzle in puzzles_from(audit_text(written.text())):
            assert_as_the_oracle(puzzle)


@pytest.mark.usefixtures("_no_advice")
@pytest.mark.parametrize("seed", range(12))
def test_each_wrongly_given_point_of_a_match_is_asked(scopa, seed):
    text = scopa("simulate", "--seed", seed, "--faults", 1).out
    [fault] = (f for f in audit_text(text).findings if f.is_error and not f.follows)
    kind = "capture" if fault.play else fault.facts["category"]
    assert (kind, fault.deal, fault.play) in asked(text)
    for puzzle in puzzles_from(audit_text(text)):
        assert_as_the_oracle(puzzle)


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("deals: [{counts: {Anna: {primiera: 75}, Bruno: {primiera: 78}}}]", ["primiera"]),
        ("deals: [{counts: {Anna: {primiera: 73}, Bruno: {primiera: 77}}}]", []),
        ("deals: [{counts: {Anna: {primiera: none}, Bruno: {primiera: 78}}}]", ["primiera"]),
        ("deals: [{counts: {Anna: {cards: 20, coins: 6}}}]", ["cards"]),
        ("deals: [{counts: {Anna: {cards: 21}}, score: {cards: Bruno}}]", ["cards"]),
        ("deals: [{score: 'cards Anna, coins nobody, settebello Anna, primiera Anna'}]", ["coins"]),
        ("deals: [{piles: {Anna: 7d 1c}, scope: 0-0, score: 2-2}]", ["primiera", "score"]),
        ("deals: [{table: Rd Rc Rs 2b, plays: [2c x 2b]}]", ["redeal"]),
        ("deals: [{from: unknown, table: 2c 3d, plays: [2s x 2c scopa]}]", ["scopa"]),
        ("deals: [{from: end, table: 2c, plays: [2s x 2c]}]", ["scopa"]),
        ("deals: [{from: unknown, table: 2c, plays: [2s x 2c]}]", []),
        (
            "deals: [{from: end, table: 2c 9d, plays: [Anna: 2s x 2c, 5b], leftovers: Bruno}]",
            ["leftovers"],
        ),
        ("deals: [{from: unknown, table: '2c ??', plays: [9s]}]", []),
        ("deals: [{table: 2c 3d 9s 9b, plays: [2s, '??', 8d]}]", ["capture"]),
        ("deals: [{table: '2c 3d 9s ??', plays: [2s, '5b x 2c ?? scopa']}]", []),
        ("start: 9-9\ndeals: [2-2]", ["winner"]),
        ("start: 8-8\ndeals: [2-2]", []),
        ("start: 9-9\ndeals: [3-1]\nwinner: Bruno", ["winner"]),
        ("result: {totals: 11-11}", ["winner"]),
        (
            "rules: {tie: count-out}\nstart: 9-9\n"
            "deals: [{score: 'cards Anna, coins Anna, settebello Bruno, primiera Bruno'}]",
            ["winner"],
        ),
        ("rules: {tie: count-out}\nstart: 9-9\ndeals: [2-2]", []),
        ("deals: [3-1, 4-0]", []),
    ],
)
def test_a_slight_record_is_asked_what_it_shows_and_no_more(text, questions):
    assert "impossible" not in [deal.status for deal in audit_text(TWO + text).deals]
    assert [kind for kind, *_ in asked(TWO + text)] == questions
    for puzzle in puzzles_from(audit_text(TWO + text)):
        if not any(own.lacks_suit for own in puzzle.counts):
            assert_as_the_oracle(puzzle)


def test_a_point_is_asked_only_of_the_players_whose_side_had_a_part_in_it():
    text = "players: [A, B, C]\ndeals: [{counts: {A: {cards: 16}, B: {cards: 8}, C: {cards: 16}}}]"
    assert [len(asked(text, seat)) for seat in range(3)] == [1, 0, 1]


@pytest.mark.parametrize("seed", [3, 6])
def test_each_play_that_the_review_advises_on_is_asked_with_that_advice(scopa, seed):
    text = scopa("simulate", "--seed", seed, "--rule", "deals=2").out
    [game] = json.loads(scopa("review", "-", "--format", "json", stdin=text).out)["games"]
    advised = {
        (deal["deal"], play["play"]): play
        for deal in game["deals"]
        for play in deal["plays"]
        if play["advice"]
    }
    puzzles = [p for p in puzzles_from(audit_text(text)) if p.kind == "best-play"]
    assert advised and sorted(puzzle.origin[1:3] for puzzle in puzzles) == sorted(advised)
    for puzzle in puzzles:
        play = advised[puzzle.origin[1:3]]
        options = [(name_of(each.card), names_in(each.takes)) for each in puzzle.options]
        advice = play["advice"]
        assert options[right_answers(puzzle)[0] - 1] == (advice["card"], advice["takes"])
        assert not is_right(puzzle, options.index((play["card"], play["takes"])) + 1)


def test_in_the_last_round_every_play_of_the_best_value_is_right_and_no_other(scopa):
    text = fixture("sum-over-match")
    [game] = json.loads(scopa("review", "-", "--format", "json", stdin=text).out)["games"]
    values = {
        (o["card"], *o["takes"]): o["value"] for o in game["deals"][0]["plays"][30]["options"]
    }
    *_, puzzle = puzzles_from(audit_text(text))
    worths = [values[name_of(each.card), *names_in(each.takes)] for each in puzzle.options]
    marks = [is_right(puzzle, number) for number in range(1, len(worths) + 1)]
    assert marks == [worth == max(worths) for worth in worths] == [True, False, True]


def test_advice_is_asked_from_what_the_player_could_see(scopa):
    sheet = scopa("quiz", "--from", FIXTURES / "sum-over-match.yaml", "--worksheet").out
    question = sheet.split("can see only this")[1].split("Your answer")[0].replace(",", " ").split()
    # Bruno holds these at play 31.
    assert {"Cd", "6s", "Rb", "Cc", "Rs"} <= set(question)
    assert set(question).isdisjoint(["5d", "5b", "Rc"])


def test_the_first_question_waits_for_no_advice(monkeypatch):
    monkeypatch.setattr(games, "_advice", None)
    assert next(puzzles_from(audit_text(fixture("sum-over-match")))).kind == "capture"


def test_each_answer_says_where_it_was_and_what_happened(scopa):
    path = FIXTURES / "sum-over-match.yaml"
    run = scopa("quiz", "--from", path, "--player", "bruno", stdin="2c 5c\nskip\n")
    assert "Not quite. You answered: 2c 5c. Answer: 7d" in run.words
    assert (
        "This was deal 1, play 8 of" in run.words and "Bruno played 7c and took 2c 5c" in run.words
    )
    assert "Which play is best?" not in run.words
    anna = scopa("quiz", "--from", path, "--player", "Anna", stdin="skip\nRb\n").words
    assert "What does it take?" not in anna and "Right: Rb x Rs." in anna


def test_a_play_that_the_record_gives_to_nobody_is_asked_of_someone(scopa):
    game = TWO + "deals: [{from: unknown, table: 2c 3d, plays: [2s]}]"
    sheet = scopa("quiz", "--from", "-", "--worksheet", stdin=game).words
    assert "Someone plays 2s." in sheet and "Anna p" not in sheet and "Bruno p" not in sheet


def test_a_player_who_is_not_there_is_named(scopa):
    run = scopa("quiz", "--from", FIXTURES / "pile-dispute.yaml", "--player", "Ugo")
    assert run.status == 2 and '"Ugo" is not at this table' in run.err


def test_a_game_with_nothing_to_ask_says_so(scopa):
    run = scopa("quiz", "--from", "-", "--worksheet", stdin=TWO + "deals: [3-1]")
    assert (run.status, run.out[:24]) == (0, "There is nothing to ask.")


def test_a_folder_is_asked_game_by_game_with_its_notes_and_each_games_own_rules(scopa, tmp_path):
    (tmp_path / "a.txt").write_text("Ada vs Ugo\nprimiera 76-78, point to Ada\n")
    (tmp_path / "b.yaml").write_text(TWO + "rules: {target: 21}\nresult: {totals: 21-21}")
    (tmp_path / "c.txt").write_text("Buy milk and some bread for the evening.")
    shutil.copy(EXAMPLE_LESSON, tmp_path)
    run = scopa("quiz", "--from", tmp_path, stdin="Ugo\nplay on\n")
    assert (run.status, run.err.count("passed over")) == (0, 2)
    assert "Right answers: 2 of 2." in run.out and run.out.count("This goes by") == 2
    assert "went to Ada, but should go to Ugo" in run.words
    (tmp_path / "d.yaml").write_text(TWO + "deals: [{table: 3x}]")
    run = scopa("quiz", "--from", tmp_path, "--worksheet", "--player", "Ada")
    assert (run.status, run.out.count("Answer:")) == (2, 1) and "not a card" in run.err
