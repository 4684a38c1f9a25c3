"""Keeping score with `scopa settle`. Bars part the lines typed."""

import subprocess
import sys

import pytest
from hypothesis import given, settings

from scopa_cli import check_path
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.record.edits import PointsTold, edited
from scopa_cli.record.game import Game, new_game
from tests import oracle
from tests.making import ROOT, Written, errors, seeds, setups
from tests.settle.test_settle import settle
from tests.settle.witness import true_answer

START = "4|Anna, Bruno|"
# The cards, the denari, the settebello, the primiera and the scope.
FOUR_ONE, ONE_THREE = "1|1|1|2|1-0", "1|2|2|2|"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.yaml"


def kept(scopa, lines, *options):
    words = settle(scopa, f"{START}|{lines}", *options).words
    return words[words.index("Ruling:") :]


@settings(max_examples=25)
@given(setups(), seeds)
def test_true_answers_give_the_oracles_totals_and_winner(setup, rng):
    seating, rules = setup[0], setup[1].changed({"target": 11}).without_idle()
    game, deals = Game(new_game(seating, rules, "italian")), []
    while not game.is_over:
        if len(deals) == game.next_deal:
            deals.append(Written(rng, seating, rules))
        told = game.kept(game.next_deal)
        matter = told.next_matter()
        is_counted = matter.topic == "holder" and rng.random() < 0.3
        ways = ["count them", "the pile"]
        text = rng.choice(ways) if is_counted else true_answer(matter, deals[-1], (), rng)
        told = topic_of(told, matter).answered(text)
        game = edited(game, PointsTold(game.next_deal, told, not told.next_matter()))
    coins = [[sum(card[-1] == "d" for card in pile) for pile in deal.piles] for deal in deals]
    scored = [(deal.points, denari) for deal, denari in zip(deals, coins, strict=True)]
    standing, sides = game.report.standing, range(len(seating.sides))
    assert standing.totals == tuple(sum(deal.points[s]["total"] for deal in deals) for s in sides)
    assert oracle.ending([0] * len(sides), scored, rules) == (
        "draw" if standing.is_drawn else standing.winner,
        len(deals),
    )


def test_the_sheet_is_shown_after_each_deal_and_the_match_ends_with_its_winner(scopa):
    run = settle(scopa, f"{START}|{FOUR_ONE}|{ONE_THREE}|{FOUR_ONE}|{FOUR_ONE}|")
    assert run.words.count("Score sheet") == 4 and "Deal 5" not in run.words
    assert "1 4-1 4 1 2 1-3 5 4 - nobody has reached 11: play on Deal 3" in run.words
    assert "Ruling: Anna wins 13-6." in run.words and run.status == 0
    assert (
        "deal 2: cards Anna; denari Bruno; settebello Bruno; primiera Bruno; scope 0-0" in run.words
    )


@pytest.mark.parametrize("word", ["stop", "done", "fine", "loppu"])
def test_it_can_be_stopped_before_the_end(scopa, word):
    assert "Ruling: Anna leads 4-1." in kept(scopa, f"{FOUR_ONE}|{word}|{FOUR_ONE}")


def test_it_says_why_play_goes_on(scopa):
    words = settle(scopa, f"{START}|start 7-10|{FOUR_ONE}").words
    assert "level at 11: another deal Deal 2" in words and "start: Anna 7, Bruno 10" in words
    words = settle(scopa, f"{START}|start 7-9|{FOUR_ONE}", "--rule", "lead=2").words
    assert "11 to 10 is no lead of 2: play on Deal 2" in words


@pytest.mark.parametrize(
    ("lines", "ruling"),
    [
        ("Anna|bruno|ce l'ha Anna|b|Bruno 2", "Bruno leads 4-2"),
        ("0|pari|1|tasan|una a testa", "Anna leads 2-1"),
        ("2) Bruno|2 Bruno|1 Anna|2|", "Bruno leads 3-1"),
        ("1|3 Bruno|1|1|", "Anna leads 4-0"),
        ("1|1 9|1|1|", "Anna leads 3-1"),
        ("0-1|1-0|0-1|0-1|0", "Bruno leads 3-1"),
        ("18-22|Anna 6|1|76-75|", "Anna leads 3-1"),
        ("3|20|conta|?|4|1|3|7 7 6 5|7 7 6 1|", "Anna leads 2-1"),
        ("2|4|7d 7c 7s 7b|0-1", "Bruno leads 3-2"),
        # The pile shows that the first answer was wrong, and stands in its place.
        ("1|pile|?|7d 7c 7s 7b|", "2-2, play on"),
        ("1|4|?|?|1|1|1|", "Anna leads 4-0"),
    ],
)
def test_a_point_is_given_by_key_or_name_or_is_counted(scopa, lines, ruling):
    assert f"Ruling: {ruling}." in kept(scopa, lines)


@pytest.mark.parametrize("typed", ["22", "5", "Carla", "22-19", "Anna 1"])
def test_an_unclear_or_impossible_answer_gets_the_choices_again(scopa, typed):
    words = settle(scopa, f"{START}|{typed}").words
    assert words.count("1) Anna 2) Bruno 3) count 4) a pile 0) a tie") == 2


def test_among_three_a_tie_scores_for_nobody_or_for_those_who_are_named(scopa):
    assert "Ruling: A leads 3-0-0." in settle(scopa, "4|A, B, C||0|1|1|1|").words
    words = settle(scopa, "4|A, B, C||0|0-1-1|1|1|1|", "--rule", "category_tie=each").words
    assert "For a tie, give each side's points" in words and "Ruling: A leads 3-1-1." in words


def test_one_count_among_three_leads_on_to_the_others(scopa):
    words = settle(scopa, "4|A, B, C||B 14|10|1|1|1|").words
    assert "cards 10-14-16: C scores" in words and "Ruling: A leads 3-1-0." in words


def test_all_ten_denari_are_asked_about_where_they_would_win(scopa):
    napoleone = ("--rule", "napoleone=true")
    assert "Bruno wins with all ten denari" in kept(scopa, "1|2|10|2|2||", *napoleone)
    assert "Anna leads 3-1" in kept(scopa, "1|2|9|1|1|", *napoleone)


@pytest.mark.parametrize(
    ("mend", "ruling"),
    [
        ("fix 1|1|2", "Bruno leads 5-4"),
        ("correggi 1|primiera|1", "Anna leads 6-3"),
        ("fix deal 1 scope|0-2", "Bruno leads 6-4"),
        ("fix|settebello|1", "Anna leads 6-3"),
        (f"fix 1|6|{ONE_THREE}", "Bruno leads 6-2"),
        ("fix 1|7", "Bruno leads 3-1"),
        ("delete 2", "Anna leads 4-1"),
        ("fix 1|1|2|undo", "Anna leads 5-4"),
        ("fix 1||fix 3|fix 0|fix 1|9|?", "Anna leads 5-4"),
        ("undo|0-2", "Bruno leads 6-5"),
        # The deal that was under way goes on after the correction.
        ("2|2|fix 1 cards|2|2|2|", "Bruno leads 9-4"),
        ("2|2|delete 1|2|2|", "Bruno leads 7-1"),
    ],
)
def test_any_deal_can_be_corrected(scopa, mend, ruling):
    assert f"Ruling: {ruling}." in kept(scopa, f"{FOUR_ONE}|{ONE_THREE}|{mend}")


def test_one_point_of_a_pile_can_be_corrected_and_the_others_stand(scopa):
    words = kept(scopa, "4|7d 7c 7s 7b|1-0|fix 1 cards|1")
    assert "cards Anna; denari Bruno; settebello Anna; primiera Anna; scope 1-0" in words


def test_a_correction_can_reopen_a_match_or_end_it_sooner(scopa):
    won = f"start 7-0|{FOUR_ONE}"
    assert "Ruling: Anna wins 14-2." in kept(scopa, f"{won}|fix 1 scope|0|{FOUR_ONE}|")
    words = kept(scopa, f"start 6-0|{FOUR_ONE}|{ONE_THREE}|fix 1 scope|2-0|")
    assert "Ruling: Anna wins 11-1." in words and "scope 0-0 (after the match)" in words


def test_what_is_not_finished_is_not_counted_and_nothing_is_guessed(scopa):
    words = kept(scopa, f"{FOUR_ONE}|2|2")
    assert "Anna leads 4-1" in words
    assert "deal 2 was not finished, and is not counted (cards Bruno; denari Bruno; sett" in words
    words = settle(scopa, f"{START}|{FOUR_ONE}|fix 1|6|2").words
    assert "Anna leads 4-1" in words and "deal 1 stands as it was" in words


def test_an_unknown_point_is_left_open_until_it_is_filled_in(scopa):
    assert "nobody has won yet (Anna 3 or 4, Bruno 0 or 1)" in kept(scopa, "?|1|1|1|")
    maybe = "start 7-0|?|1|1|1|"
    assert "no winner can be named (Anna 10 or 11, Bruno 0 or 1)" in kept(scopa, f"{maybe}|no|1")
    assert "Anna wins 11-0" in kept(scopa, f"{maybe}|fix 1 cards|1|")
    assert "Anna wins (Anna 14 or 15" in kept(scopa, f"{maybe}|yes|{FOUR_ONE}|")


def test_a_rule_that_is_told_late_is_asked_about_for_the_deals_before(scopa):
    run = settle(scopa, f"{START}|{FOUR_ONE}|rules napola=true|Anna 3|{ONE_THREE}|")
    assert "Back to deal 1" in run.words and "Ruling: Anna leads 8-4." in run.words


@pytest.mark.parametrize(
    ("lines", "ruling"),
    [
        ("0|1|1|1||rules category_tie=each|0", "Anna leads 4-1"),
        ("1|1|1|3|7 7 6 R|7 7 5 2||rules primiera=zero-courts|2", "Anna leads 3-1"),
        ("1|1|1|1||rules primiera=none", "Anna leads 3-0"),
        ("1|1|1|1||rules napoleone=true|10|", "Anna wins with all ten denari"),
        ("?|1|1|1||rules re_bello=true|2", "nobody has won yet (Anna 3 or 4, Bruno 1 or 2)"),
    ],
)
def test_a_new_rule_asks_again_only_for_what_it_changes(scopa, path, lines, ruling):
    assert f"Ruling: {ruling}" in kept(scopa, lines, "--save", path)
    assert errors(check_path(path)[0]) == []


def test_a_higher_target_goes_on_with_a_match_that_was_over(scopa):
    assert "Anna leads 12-4" in kept(scopa, f"start 7-0|{FOUR_ONE}|to 21|{ONE_THREE}")


def test_the_same_command_goes_on_with_the_match_and_never_overwrites_it(scopa, path):
    settle(scopa, f"4|Anna, Bruno|9|{FOUR_ONE}|2", "--save", path)
    run = settle(scopa, f"{ONE_THREE}|fix 1 cards|2|{FOUR_ONE}|{FOUR_ONE}|", "--save", path)
    assert "What is the argument" not in run.words and "1 4-1 4 1" in run.words
    [game] = check_path(path)
    assert (game["totals"], game["winner"], game["verdict"]) == ([12, 7], "Anna", "valid")
    finished = path.read_text()
    assert "give --save another name" in settle(scopa, "Anna, Bruno|0", "--save", path).words
    assert path.read_text() == finished


def test_a_match_that_was_edited_is_left_alone(scopa, path):
    settle(scopa, f"{START}|{FOUR_ONE}", "--save", path)
    path.write_text(text := path.read_text() + "# Bruno disagrees\n")
    assert (settle(scopa, ONE_THREE, "--save", path).status, path.read_text()) == (2, text)


def test_a_killed_process_loses_no_finished_deal(path):
    command = [sys.executable, "-m", "scopa_cli", "settle", "--save", str(path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as process:
        lines = f"{START}|{FOUR_ONE}|{ONE_THREE}|fix 1|6|2|".replace("|", "\n")
        process.stdin.write(lines)
        process.stdin.flush()
        next(line for line in process.stdout if "Back to deal 1" in line)
        process.kill()
    [game] = check_path(path)
    assert (game["totals"], errors(game)) == ([5, 4], [])


def test_a_pile_that_is_not_known_is_not_asked_for_again(scopa):
    words = settle(scopa, "4|Anna, Bruno, Carla||pile|?|7d 7c 7s 7b|quit").words
    assert [words.count(f"pile of {name}?") for name in ("Anna", "Bruno", "Carla")] == [1, 1, 1]


@pytest.mark.parametrize(("reply", "deals"), [(f"yes|{ONE_THREE}|quit", 2), ("no", 1)])
def test_a_match_that_may_be_over_goes_on_only_if_the_players_say_so(scopa, path, reply, deals):
    # At 7-0, Anna has three more points, and the primiera that nobody knows would make 11.
    words = settle(scopa, f"{START}|start 7-0|1|1|1|?||{reply}", "--save", path).words
    assert words.count("The match may be over. Play on?") == 1
    assert len(check_path(path)[0]["deals"]) == deals
