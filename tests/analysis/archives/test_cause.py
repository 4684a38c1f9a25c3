import json
from copy import deepcopy

import pytest
from jsonschema import Draft202012Validator

from scopa_cli.analysis.archives.cause import Census, Hearing, likely_cause
from scopa_cli.analysis.archives.scales import Revalued
from scopa_cli.analysis.archives.suspects import OtherSetting
from scopa_cli.engine.rules import STANDARD
from tests import oracle
from tests.analysis.archives.archives import (
    as_lines,
    changes_in,
    matches,
    rare,
    rare_games,
    replayed,
    summary,
)
from tests.programs import BUGS, PLAYERS, outcome, program_with

FREE = "a sum may be taken beside an equal card"
LAST_SWEEP = "the last play's sweep scores"
ACE_AND_FIVE = "the ace and the five are exchanged"
ZERO = "a missing suit counts 0"


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    """So that a small archive has batches before and after its suspects are known."""
    monkeypatch.setattr("scopa_cli.cli.batch.archive.BATCH_DOCUMENTS", 5)


def spoilt(game):
    """With a slip of the pen: a point too many in the first total."""
    game = deepcopy(game)
    next(deal for deal in game["deals"] if "score" in deal)["score"]["Anna"]["total"] += 1
    return game


def with_a_missing_suit_as_zero():
    """Three faulty games, and clean ones that rule out counting only the sevens."""
    return replayed(rare("missing-suit") + rare_games()[-21:], ZERO)


def test_the_counts_are_those_of_the_games_that_the_bug_changed(scopa):
    games = rare_games()
    logs = replayed(games, LAST_SWEEP)
    changed = sum(outcome(log) != outcome(game) for log, game in zip(logs, games, strict=True))
    slips = [spoilt(game) for game in rare("three-kings")[:2]]
    cause = summary(scopa, [*logs, *slips, {"players": "unreadable"}])["likely_cause"]
    assert cause | {"changes": []} == {
        "changes": [],
        "clears": changed,
        "faulty": changed + 2,
        "clean": len(games) - changed,
    }


@pytest.mark.parametrize("clean_comes_first", [True, False])
def test_one_clean_game_that_disagrees_rules_a_cause_out(scopa, clean_comes_first):
    faulty, by_the_book = with_a_missing_suit_as_zero(), rare("missing-suit")[:1]
    assert changes_in(summary(scopa, faulty)) == [BUGS[ZERO].cause]
    games = by_the_book + faulty if clean_comes_first else faulty + by_the_book
    assert changes_in(summary(scopa, games)) == []


def test_a_table_that_was_thrown_in_disagrees_with_never_doing_so(scopa):
    faulty = replayed(rare("three-kings"), "no table is thrown in")
    assert changes_in(summary(scopa, faulty)) == [{"setting": "redeal=never"}]
    assert changes_in(summary(scopa, faulty + rare("four-kings")[:1])) == []


@pytest.mark.parametrize(
    ("alike", "slips", "is_named"), [(2, 0, False), (3, 0, True), (3, 1, False), (6, 3, True)]
)
def test_a_cause_clears_three_games_more_than_it_leaves(scopa, alike, slips, is_named):
    faulty = (replayed(rare("last-play-sweep"), LAST_SWEEP) * 2)[:alike]
    games = [*map(spoilt, rare("leftovers")[:slips]), *faulty]
    assert changes_in(summary(scopa, games)) == [BUGS[LAST_SWEEP].cause] * is_named


def test_slips_that_come_first_do_not_hide_a_cause(scopa):
    games = [*map(spoilt, rare_games()[-25:]), *matches(45, FREE)]
    assert changes_in(summary(scopa, games)) == [BUGS[FREE].cause]


@pytest.mark.parametrize("seed", range(4))
def test_scattered_slips_have_no_cause(scopa, seed):
    games = scopa("simulate", "--games", 24, "--faults", 0.25 * (seed + 1), "--seed", seed).out
    found = json.loads(scopa("check", "-", "--format", "json", stdin=games).out)["summary"]
    assert found["invalid"] >= 3 and found["likely_cause"] is None


@pytest.mark.parametrize(
    "bugs",
    [
        (LAST_SWEEP, ACE_AND_FIVE),
        (ACE_AND_FIVE, "a tied primiera goes to the first player"),
        ("the six is worth 17", ZERO),
        ("a total must be over 11", "the dealer gets the leftovers"),
    ],
)
def test_two_bugs_give_one_of_them_or_nothing(scopa, bugs):
    found = summary(scopa, replayed(rare_games(), *bugs))
    assert found["invalid"] and changes_in(found) in ([], *([BUGS[bug].cause] for bug in bugs))


def test_the_target_is_the_one_that_fits_best_and_not_the_usual_one(scopa):
    games = scopa("simulate", "--games", 20, "--rule", "target=15").out
    run = scopa("check", "-", "--format", "json", "--rule", "target=11", stdin=games)
    assert changes_in(json.loads(run.out)["summary"]) == [{"setting": "target=15"}]


def only_totals(deal, piles, before):
    return deal | {"score": {name: score["total"] for name, score in deal["score"].items()}}


def running_totals(deal, piles, before):
    totals = {name: before[name] + score["total"] for name, score in deal["score"].items()}
    return deal | {"score": None, "totals": totals}


def only_piles(deal, piles, before):
    return {"piles": dict(zip(PLAYERS, piles, strict=True)), "score": deal["score"]}


def with_its_sums(deal, piles, before):
    sums = ({"primiera": program_with(ACE_AND_FIVE).primiera(pile) or "none"} for pile in piles)
    return deal | {"counts": dict(zip(PLAYERS, sums, strict=True))}


@pytest.mark.parametrize("written", [only_totals, running_totals, only_piles, with_its_sums])
def test_wrong_values_are_found_however_the_score_is_logged(scopa, written):
    games = []
    for log in replayed(rare_games(), ACE_AND_FIVE):
        [deal, *more] = log["deals"]
        if not more:
            plays = [(n % 2, play["card"], play["takes"]) for n, play in enumerate(deal["plays"])]
            piles, _ = oracle.play_out(deal["table"], plays, 2, STANDARD)
            games.append(log | {"deals": [written(deal, piles, log["start"])]})
    found = summary(scopa, games)
    assert changes_in(found) == [BUGS[ACE_AND_FIVE].cause]
    assert found["likely_cause"]["clears"] == found["invalid"]


def test_a_wrong_value_accounts_for_the_wrong_winner_that_it_makes(scopa):
    found = summary(scopa, matches(60, "the ace is worth 11"))
    assert changes_in(found) == [{"revalued": [1], "worth": 11}]
    assert found["codes"]["wrong-winner"] and found["likely_cause"]["clears"] == found["invalid"]


def test_a_code_that_is_ignored_is_no_fault(scopa):
    games = [*map(spoilt, with_a_missing_suit_as_zero())]
    assert changes_in(summary(scopa, games)) == []
    assert changes_in(summary(scopa, games, "--ignore", "wrong-total")) == [BUGS[ZERO].cause]


@pytest.mark.parametrize(
    ("settings", "values", "named"), [(1, 1, 1), (2, 0, 2), (0, 3, 3), (0, 4, 0)]
)
def test_changes_that_do_as_well_are_all_named_unless_they_are_many(settings, values, named):
    tied = [Revalued((7,), worth) for worth in range(values)]
    tied += [OtherSetting("target", target) for target in range(settings)]
    hearing, census, lesser = Hearing(), Census(), OtherSetting("lead", 2)
    hearing.cleared.update(dict.fromkeys(tied, 9) | {lesser: 8})
    census.faulty = 10
    cause = likely_cause([lesser, *tied], hearing, census)
    assert (cause and cause.changes) == (tuple(tied[-named:]) if named else None)


@pytest.mark.parametrize("bug", [ZERO, ACE_AND_FIVE, "the six is worth 17"])
def test_the_summary_fits_the_schema(scopa, bug):
    schema = json.loads(scopa("schema", "report").out)
    found = summary(scopa, replayed(rare_games(), bug), "--statistics")
    Draft202012Validator(schema).validate({"games": [], "summary": found})
    [change] = found["likely_cause"]["changes"]
    assert change.keys() <= schema["$defs"]["change"]["properties"].keys()


def test_a_temporary_folder_that_fails_is_named_with_its_mend(scopa, monkeypatch, tmp_path):
    monkeypatch.setattr("scopa_cli.cli.batch.reporting._BYTES_IN_MEMORY", 1)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    text = as_lines(rare("leftovers"))
    run = scopa("check", "-", "--jobs", 1, stdin=text)
    assert run.status == 3 and "Set TMPDIR to another folder, or add --no-suggest" in run.words
    assert scopa("check", "-", "--jobs", 1, "--no-suggest", stdin=text).status == 0


class TestText:
    def test_it_opens_with_the_cause_and_stays_short(self, scopa):
        games = matches(45, FREE)
        run, faulty = scopa("check", "-", stdin=as_lines(games)), summary(scopa, games)["invalid"]
        assert run.words.startswith(
            "Likely cause: a card may take a sum even beside its equal (capture=free). "
            f"- that one change clears {faulty} of the {faulty} faulty games"
        )
        assert f"--rule capture=free sum-over-match: in {faulty} games" in run.words
        assert (run.words.count("took a sum"), run.out.count("error[")) == (3, 1)
        assert f"a finding or a remark: {faulty}. --verbose" in run.words
        assert run.out.endswith(f"0 incomplete, {faulty} invalid, 0 unreadable\n")
        assert run.status == 1 and run.out.count("\n") < 40

    def test_changes_that_the_games_do_not_tell_apart_are_all_named(self, scopa):
        # From 12 to 14 in the fifth deal: to 13, to 14, or five deals.
        deals = [{"score": score} for score in ("3-1", "3-1", "3-1", "3-1", "2-2")]
        games = [{"players": PLAYERS, "deals": deals, "result": {"winner": "Anna"}}] * 3
        words = scopa("check", "-", stdin=as_lines(games)).words
        assert words.startswith("Likely cause: one of these") and "--rule" not in words
        assert all(f"({setting})" in words for setting in ("target=13", "target=14", "deals=5"))

    def test_verbose_lists_every_game_after_the_cause(self, scopa):
        run = scopa("check", "-", "--verbose", stdin=as_lines(matches(45, FREE)))
        assert run.out.startswith("Likely cause") and run.out.count("\n-, game ") == 44

    @pytest.mark.parametrize(("games", "in_full"), [(3, 3), (8, 8), (20, 1), (21, 1)])
    def test_a_listing_that_is_short_is_whole(self, scopa, games, in_full):
        run = scopa("check", "-", stdin=as_lines([*map(spoilt, rare_games()[-games:])]))
        assert run.out.count("error[wrong-total]") == in_full
        assert ("--verbose" in run.out) == (in_full < games)

    def test_three_games_are_whole_however_long(self, scopa):
        games = matches(45, FREE)
        longest = sorted(games, key=lambda game: len(game["deals"]))[-3:]
        run = scopa("check", "-", stdin=as_lines(longest))
        assert run.out.count("\n") > 120 and "--verbose" not in run.out

    def test_a_game_that_the_cause_clears_gets_no_other_guess(self, scopa):
        text = as_lines(replayed(rare_games(), ACE_AND_FIVE))
        run = scopa("check", "-", stdin=text)
        assert "two primiera values are exchanged (ace and five)" in run.words
        assert "house rule" not in run.words and "--rule" not in run.words
        assert "house rule" in scopa("check", "-", "--verbose", stdin=text).words

    def test_a_list_of_games_reads_as_its_lines_do(self, scopa):
        games = replayed(rare_games(), LAST_SWEEP)
        listed = "[\n" + ",\n".join(map(json.dumps, games)) + "]\n"
        one, other = (scopa("check", "-", stdin=text).out for text in (listed, as_lines(games)))
        assert one.startswith("Likely cause") and one.split("\n\n")[:2] == other.split("\n\n")[:2]

    @pytest.mark.parametrize(
        ("options", "in_out", "in_err"),
        [
            ("--format concise", False, True),
            ("--format markdown", False, False),
            ("--format jsonl", False, False),
            ("--no-suggest", False, False),
            ("--quiet", False, False),
        ],
    )
    def test_where_else_it_is_said(self, scopa, options, in_out, in_err):
        text = as_lines(with_a_missing_suit_as_zero())
        run = scopa("check", "-", *options.split(), stdin=text)
        assert ("Likely cause" in run.out, "Likely cause" in run.err) == (in_out, in_err)

    def test_any_number_of_jobs_gives_the_same(self, scopa):
        text = as_lines(replayed(rare_games(), ACE_AND_FIVE))
        one, two = (scopa("check", "-", "--statistics", "-j", n, stdin=text) for n in (1, 2))
        assert one == two and one.out.startswith("Likely cause")
