import json
from collections import Counter

import pytest
from jsonschema import Draft202012Validator

from scopa_cli import check_text
from scopa_cli.engine.rules import STANDARD
from scopa_cli.transcript.schema import schema_bytes
from tests import oracle
from tests.analysis.archives.archives import (
    as_lines,
    changes_in,
    rare,
    rare_games,
    replayed,
    summary,
)
from tests.programs import BUGS, PLAYERS, WORTHS, Bug, outcome, program_with

# A program that offers too few captures plays legally, and only its score gives it away.
LEGAL_BUT_WRONG = ("only the shortest sums are offered", "only the first of two equals is offered")
# The rare games alone have too few deals in which these matter.
NEED_MORE_GAMES = ("the ace is worth 11", "the courts are worth 0")


def test_the_sound_program_passes(scopa):
    logs = replayed(rare_games())
    assert [*map(outcome, logs)] == [*map(outcome, rare_games())]
    assert scopa("check", "-", "--strict", stdin=as_lines(logs)).status == 0


@pytest.mark.parametrize("bug", BUGS)
def test_every_bug_is_caught_and_no_false_cause_is_named(scopa, bug):
    logs = replayed(rare_games(), bug)
    found, cause = summary(scopa, logs), BUGS[bug].cause
    assert [*map(outcome, logs)] != [*map(outcome, rare_games())]
    assert bool(found["codes"]) == (bug not in LEGAL_BUT_WRONG)
    expected = [[cause]] if cause else [[]]
    assert changes_in(found) in expected + [[]] * (bug in NEED_MORE_GAMES)


@pytest.mark.parametrize(
    ("occasion", "bug"),
    [
        ("equal-beside-sum", "a sum may be taken beside an equal card"),
        ("round-end-sweep", "no round's last sweep scores"),
        ("last-play-sweep", "the last play's sweep scores"),
        ("three-kings", "no table is thrown in"),
        ("four-kings", "three kings are thrown in, but not four"),
        ("leftovers", "the dealer gets the leftovers"),
        ("leftovers", "nobody gets the leftovers"),
        ("tied-cards", "tied cards go to the first player"),
        ("tied-coins", "tied denari go to the first player"),
        ("tied-primiera", "a tied primiera goes to the first player"),
        ("missing-suit", "a missing suit counts 0"),
        ("exactly-at-target", "a total must be over 11"),
        ("tie-at-target", "a tie at the target is counted out"),
    ],
)
def test_the_rule_changes_the_result_of_each_of_its_games(occasion, bug):
    games = rare(occasion)
    pairs = zip(replayed(games, bug), games, strict=True)
    assert [outcome(log) != outcome(game) for log, game in pairs] == [True] * 3


@pytest.mark.parametrize(
    ("higher", "lower"), [(7, 6), (6, 1), (1, 5), (5, 4), (4, 3), (3, 2), (2, "courts")]
)
def test_exchanging_neighbours_changes_the_primiera_of_each_of_their_games(
    monkeypatch, higher, lower
):
    lowers = [8, 9, 10] if lower == "courts" else [lower]
    worths = WORTHS | {higher: WORTHS[lowers[0]]} | dict.fromkeys(lowers, WORTHS[higher])
    monkeypatch.setitem(BUGS, "exchanged", Bug({"worths": worths}))
    games = rare(f"primiera-{higher}-over-{lower}")
    for game in games:
        [right], [wrong] = game["deals"], program_with("exchanged").replay(game)["deals"]
        points = [[deal["score"][name]["primiera"] for name in PLAYERS] for deal in (right, wrong)]
        assert sum(points[0]) == 1 and points[0] != points[1]
    assert len(games) == 3


def test_either_side_wins_when_both_are_past_the_target():
    results = [game["result"] for game in rare("both-past-target")]
    assert [result["winner"] for result in results] == ["Anna", "Bruno", "Anna"]
    assert all(min(result["totals"].values()) >= 11 for result in results)


@pytest.mark.parametrize("occasion", ["equal-beside-sum", "choice-of-equals", "choice-of-sums"])
def test_the_play_in_question_lists_what_it_may_take(occasion):
    taken = []
    for game in rare(occasion):
        table = game["deals"][0]["table"]
        for play in game["deals"][0]["plays"]:
            if allowed := play.get("x-allowed"):
                assert {*map(frozenset, allowed)} == oracle.captures(table, play["card"], STANDARD)
                taken.append((play["takes"] == allowed[0], play["takes"] == allowed[-1]))
            table = [c for c in table if c not in play["takes"]] + [play["card"]] * (
                not play["takes"]
            )
    assert [taken[0][1], taken[1][0], len(taken)] == [True, True, 3]


def test_the_sums_to_choose_from_are_of_different_lengths():
    plays = [play for game in rare("choice-of-sums") for play in game["deals"][0]["plays"]]
    choices = [play["x-allowed"] for play in plays if "x-allowed" in play]
    assert [len(allowed[0]) < len(allowed[-1]) for allowed in choices] == [True] * 3


def test_they_are_few_short_and_named():
    games = rare_games()
    assert set(Counter(game["title"] for game in games).values()) == {3}
    assert len({game["id"] for game in games}) == len(games) == 66
    assert max(len(game["deals"]) for game in games) <= 3
    assert all("hands" in deal for game in games for deal in game["deals"])
    assert all("made-up" in game["note"] for game in games)
    for game in games[::6]:
        Draft202012Validator(json.loads(schema_bytes("transcript"))).validate(game)


@pytest.mark.parametrize(
    ("options", "players", "absent"),
    [
        ("--players 3 --rule primiera=graded-courts --seed 1", 3, "primiera-2-over-courts"),
        ("--rules scientifico --rule tie=draw", 4, "three-kings"),
        ("--rules quindici --rule redeal=never --rule target=none", 2, "last-play-sweep"),
        ("--players 6 --rules chkobba --rule leftovers=dealer", 6, "missing-suit"),
    ],
)
def test_they_test_every_rule_that_the_options_leave(scopa, options, players, absent):
    games = rare_games(*options.split())
    found = summary(scopa, games, "--statistics")
    assert (found["valid"], found["codes"]) == (len(games), {})
    assert min(found["rules_tested"].values()) >= 3 and absent not in found["rules_tested"]
    assert {len(game["players"]) for game in games} == {players}
    assert all("rules" in game for game in games)


def test_yaml_has_the_same_games(scopa):
    def gist(text):
        return [(game["id"], game["verdict"], game["deals"]) for game in check_text(text)]

    french = scopa("simulate", "--rare", "--pack", "french").out
    assert gist(french) == gist(as_lines(rare_games()))
    assert "title: A tie for most diamonds" in french


def test_another_seed_gives_other_games():
    assert rare_games("--seed", "1")[0]["deals"] != rare_games()[0]["deals"]


def test_an_occasion_that_is_out_of_reach_is_named(scopa, monkeypatch):
    monkeypatch.setattr("scopa_cli.analysis.archives.rare_games._MOST_DEALS", 2)
    # A table of one card never adds up to more than 10, so none is ever played.
    settings = ["--rule=table_size=1", "--rule=hand_size=1", "--rule=redeal=kings-or-low"]
    run = scopa("simulate", "--rare", "--players", 3, *settings)
    assert run.out == "" and "no game was found for this: a tie for most cards" in run.words


@pytest.mark.parametrize("option", ["--games", "--faults"])
def test_rare_games_are_not_counted_or_spoilt_to_order(scopa, option):
    run = scopa("simulate", "--rare", option, 1)
    assert run.status == 2 and f"leave out {option}" in run.words


def test_whole_matches_are_the_same_as_json(scopa):
    options = ["--games", 6, "--faults", 0.5, "--players", 4, "--rule", "target=none"]
    texts = [scopa("simulate", *options, "--format", form).out for form in ("yaml", "jsonl")]
    in_yaml, in_json = ([(g["verdict"], g["deals"]) for g in check_text(text)] for text in texts)
    assert in_yaml == in_json
    notes = [json.loads(line)["note"] for line in texts[1].splitlines()]
    assert [verdict == "invalid" for verdict, _ in in_json] == ["on purpose" in n for n in notes]
