"""The drills: every trap comes up, a wrong answer comes back, and each answer is the oracle's."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from scopa_cli.engine.rules import CHOICES, PRESETS, STANDARD
from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.render.teaching.drills import situation_title
from scopa_cli.render.teaching.marking import spell_answer
from scopa_cli.teach.answers import read_answer
from scopa_cli.teach.drills import Drill, situations_in
from scopa_cli.teach.learner import Learner
from scopa_cli.teach.puzzles import is_right, right_answers
from scopa_cli.teach.situations import DRILLS, SITUATIONS, puzzle_of
from tests import oracle
from tests.teach.judging import (
    assert_as_the_oracle,
    expected,
    measures_of,
    moves_of,
    piles_of,
    tables_of,
)

EVERY_TRAP = {
    *("equal card beside a sum", "forced capture", "last sweep", "leftovers", "three kings"),
    *("20-20", "5-5", "missing suit", "tied primiera", "most sevens losing", "level at the target"),
}


def drill(kind=None, seed=0, rules=STANDARD, learner=None):
    return Drill(situations_in(kind, rules), rules, seed, learner)


def traps_in(puzzle):
    """Told from the position, and not from what the drill meant it to be."""
    table, answer = tables_of(puzzle)[0], expected(puzzle)
    if puzzle.kind == "capture":
        [(card, _)] = moves_of(puzzle)
        if oracle.captures(table, card, PRESETS["standard"]._replace(capture="free")) > answer:
            yield "equal card beside a sum"
    if puzzle.kind == "legal" and not answer and not puzzle.moves[0].takes:
        yield "forced capture"
    if puzzle.kind == "scopa" and puzzle.last and not tables_of(puzzle)[-1]:
        yield "last sweep"
    if puzzle.kind == "leftovers":
        yield "leftovers"
    if puzzle.kind == "redeal" and answer:
        yield "three kings"
    if puzzle.kind == "winner" and len(set(puzzle.totals)) == 1 and puzzle.totals[0] >= 11:
        yield "level at the target"
    if puzzle.category in ("cards", "coins") and answer is None:
        yield "-".join(map(str, measures_of(puzzle)))
    if puzzle.category == "primiera":
        sevens = [sum(oracle.value(card) == 7 for card in pile) for pile in piles_of(puzzle)]
        if None in measures_of(puzzle):
            yield "missing suit"
        elif answer is None:
            yield "tied primiera"
        elif sevens[answer] < sevens[1 - answer]:
            yield "most sevens losing"


@pytest.mark.parametrize("is_right", [True, False])
@pytest.mark.parametrize("seed", range(8))
def test_any_thirty_mixed_questions_hold_every_trap(seed, is_right):
    mixed, traps = drill(seed=seed), []
    for puzzle in islice(mixed, 60):
        traps.append(set(traps_in(puzzle)))
        mixed.mark(puzzle, is_right)
    for first in range(31):
        assert set().union(*traps[first : first + 30]) == EVERY_TRAP, first


def test_three_rounds_of_ten_hold_every_trap_too():
    learner, traps = Learner(), set()
    for seed in (5, 6, 7):
        round_ = drill(seed=seed, learner=learner)
        traps.update(trap for puzzle in islice(round_, 10) for trap in traps_in(puzzle))
        learner = round_.learner
    assert traps == EVERY_TRAP


def test_the_drill_on_ties_has_every_tie_and_also_some_that_are_none():
    puzzles = [*islice(drill("ties", 3), 10)]
    traps = {trap for puzzle in puzzles for trap in traps_in(puzzle)}
    assert traps == {"20-20", "5-5", "tied primiera", "level at the target"}
    assert sum(isinstance(expected(puzzle), int) for puzzle in puzzles) >= 3


def test_no_question_of_yes_or_no_always_has_the_same_answer():
    puzzles = islice(drill(seed=1), 60)
    answers = {(p.kind, expected(p)) for p in puzzles if p.kind in ("legal", "scopa", "redeal")}
    assert len(answers) == 6


@pytest.mark.parametrize("seed", range(10))
def test_a_kind_that_was_answered_wrongly_comes_back_with_other_cards_until_it_is_right(seed):
    mixed = drill(seed=seed)
    puzzles = iter(mixed)
    missed = next(puzzle for puzzle in puzzles if puzzle.situation == "missing-suit")
    mixed.mark(missed, False)
    again = next(p for p in islice(puzzles, 10) if p.situation == "missing-suit")
    assert again.piles != missed.piles and mixed.learner.weak == {"missing-suit"}
    mixed.mark(again, True)
    assert "missing-suit" not in [puzzle.situation for puzzle in islice(puzzles, 15)]


def test_the_terminal_brings_a_wrong_kind_back(scopa):
    options = "quiz", "spot-the-error", "--seed", 1, "--count", 20
    # Each is unclear to the other kind of question, and wrong for three kings.
    wrong, skipped = (scopa(*options, stdin=text * 40).out for text in ("no\n", "skip\n"))
    assert wrong.count("Question 3 of 20") == 1
    assert wrong.count("kings on the table: 3") > skipped.count("kings on the table: 3")


@pytest.mark.parametrize("seed", range(24))
def test_every_answer_is_the_oracles_under_any_rules_and_is_accepted_as_it_is_shown(seed):
    rng = Random(seed)
    settings = CHOICES | {"deals": (None, 2), "hand_size": (3, 4, 9)}
    house = {key: rng.choice(values) for key, values in settings.items() if rng.random() < 0.3}
    rules = STANDARD.changed(house).without_idle() if seed > 3 else STANDARD
    voice = Voice(LANGUAGES[seed % 3]).under(rules)
    for name in situations_in(None, rules):
        puzzle = puzzle_of(name, rules, rng)
        assert_as_the_oracle(puzzle)
        shown = spell_answer(puzzle, right_answers(puzzle)[0], voice)
        assert is_right(puzzle, read_answer(puzzle, shown, "italian")), (name, shown)


@pytest.mark.parametrize("name", ["missing-suit", "sevens-lose"])
def test_piles_that_are_made_up_could_have_been_played(name):
    for seed in range(20):
        piles = piles_of(puzzle_of(name, STANDARD, Random(seed)))
        assert Counter(card for pile in piles for card in pile) == Counter(oracle.PACK)
        assert sum(map(oracle.value, piles[0])) % 2 == 0


@pytest.mark.parametrize(
    ("setting", "situation", "right", "wrong"),
    [
        ({}, "level-cards", ["nobody", "tie"], ["Anna"]),
        ({"category_tie": "each"}, "level-cards", ["tie"], ["nobody", "Anna"]),
        ({}, "level-totals", ["play on", "nobody", "tie"], ["Anna"]),
        ({"tie": "draw"}, "level-totals", ["draw", "nobody"], ["play on", "Anna"]),
    ],
)
def test_a_tie_is_marked_by_what_the_rules_make_of_it(setting, situation, right, wrong):
    puzzle = puzzle_of(situation, STANDARD.changed(setting), Random(1))
    marks = [is_right(puzzle, read_answer(puzzle, text, "italian")) for text in right + wrong]
    assert marks == [True] * len(right) + [False] * len(wrong)


def test_plays_that_are_all_legal_are_allowed_for_and_each_is_explained(scopa):
    sheet = scopa("quiz", "spot-the-error", "--worksheet", "--seed", 1).words
    assert "Are all these plays legal? If not, which one is illegal?" in sheet
    working = sheet.split("Answer: all legal")[1].split("Question")[0]
    assert [f"play {number}:" in working for number in range(1, 6)] == [True] * 5


def test_every_situation_has_a_title():
    assert all(situation_title(name, Voice("fi")) for name in SITUATIONS)


@pytest.mark.parametrize("rules", ["standard", "quindici", "scientifico", "asso-piglia-tutto"])
def test_a_quiz_can_be_passed_with_its_worksheet(scopa, rules):
    options = ["--seed", 3, "--count", 25, "--rules", rules, "--rule", "tie=count-out"]
    lines = scopa("quiz", "--worksheet", *options).out.splitlines()
    answers = [line[8:].split(" / ")[0] for line in lines if line.startswith("Answer: ")]
    assert "Right answers: 25 of 25." in scopa("quiz", *options, stdin="\n".join(answers)).out


@pytest.mark.parametrize("kind", DRILLS)
def test_an_endless_quiz_ends_with_its_input(scopa, kind):
    assert scopa("quiz", kind)[::2] == (0, "")


def drawn(situation, rules=STANDARD):
    return [puzzle_of(situation, rules, Random(seed)) for seed in range(15)]


def test_each_situation_is_what_it_is_called():
    assert {len(puzzle.moves) for puzzle in drawn("leftovers")} == {2, 3}
    assert all(max(map(len, expected(puzzle))) >= 3 for puzzle in drawn("long-sum"))
    assert {tuple(sorted(measures_of(puzzle))) for puzzle in drawn("close-cards")} == {(19, 21)}
    assert min(puzzle.totals for puzzle in drawn("level-totals")) == (11, 11)
    for puzzle in drawn("tied-score"):
        first, second = oracle.points(piles_of(puzzle), [0, 0], STANDARD)
        assert first["total"] + second["total"] < 4
    assert min(min(puzzle.totals) for puzzle in drawn("totals")) < 11


def test_kings_are_asked_about_only_where_the_table_has_room_for_three():
    sizes = (STANDARD._replace(table_size=size) for size in (2, 3))
    assert ["three-kings" in situations_in(None, rules) for rules in sizes] == [False, True]
