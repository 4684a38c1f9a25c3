"""`scopa record` goes back to an earlier deal, and works out again what follows."""

from random import Random

import pytest
import yaml

from scopa_cli import check_path
from scopa_cli.engine.cards import name_of
from scopa_cli.engine.rules import STANDARD
from scopa_cli.simulate.games import play_game
from tests.making import TWO, errors
from tests.record.test_record import keystrokes

GAME = play_game(TWO, STANDARD, Random(5))
FIRST = GAME.deals[0]
LAST_CARD = name_of(FIRST.plays[-1].card)


@pytest.fixture
def path(scopa, tmp_path):
    """A file with one whole deal, and five plays of the next."""
    second = GAME.deals[1]._replace(plays=GAME.deals[1].plays[:5])
    record(scopa, tmp_path / "game.yaml", *keystrokes(GAME._replace(deals=(FIRST, second))))
    return tmp_path / "game.yaml"


def record(scopa, path, *lines):
    return scopa("record", path, stdin="".join(f"{line}\n" for line in lines))


def lengths(path):
    return [len(deal["plays"]) for deal in yaml.safe_load(path.read_bytes())["deals"]]


@pytest.mark.parametrize("typed", ["list 1", "list deal 1", "elenco 1", "lista 1"])
def test_an_earlier_deal_is_listed(scopa, path, typed):
    before, words = path.read_bytes(), record(scopa, path, typed).words
    assert "36 Bruno:" in words and "Mends now go to deal 1" in words
    assert path.read_bytes() == before


@pytest.mark.parametrize("typed", ["list 0", "list 3", "list first things"])
def test_a_deal_that_is_not_there_is_refused(scopa, path, typed):
    assert "The last deal is number 2" in record(scopa, path, typed).words


def test_a_mend_changes_that_deal_alone_and_the_sheet_follows(scopa, path):
    path.write_text(path.read_text().replace("plays:\n", "plays:  # the first\n", 1))
    before, totals = path.read_text(), check_path(path)[0]["totals"]
    run = record(scopa, path, "list 1", "delete 36")
    assert lengths(path) == [35, 5] and check_path(path)[0]["totals"] != totals
    assert "play 36 is taken out" in run.words and "Score sheet" in run.words
    run = record(scopa, path, "list 1", f"insert 36 {LAST_CARD}")
    assert path.read_text() == before
    assert f"1 {totals[0]}-{totals[1]} {totals[0]} {totals[1]}" in run.words


def test_a_mend_to_an_earlier_table_names_the_play_that_it_spoils(scopa, path):
    run = record(scopa, path, "list 1", "fix table 1d 1c 1s 1b")
    assert "legal before this mend" in run.words
    assert yaml.safe_load(path.read_bytes())["deals"][0]["table"] == "1d 1c 1s 1b"


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["list 1", "delete 36", "delete 35"], [34, 5]),
        (["list 1", "delete 36", "undo", "delete 1"], [35, 5]),
        (["list 1", "list", "delete 5"], [36, 4]),
        (["list 1", "list 2", "delete 5"], [36, 4]),
        (["list 1", "undo", "delete 4"], [36, 3]),
        (["list 1", f"{name_of(GAME.deals[1].plays[5].card)} stays", "yes", "delete 1"], [36, 5]),
    ],
)
def test_mends_go_to_the_earlier_deal_until_the_game_goes_on(scopa, path, lines, left):
    record(scopa, path, *lines)
    assert lengths(path) == left


def test_undo_names_the_deal_that_it_restores(scopa, path):
    before = path.read_bytes()
    assert "the last change to deal 1" in record(scopa, path, "list 1", "delete 9", "undo").words
    assert path.read_bytes() == before


def test_an_earlier_deals_score_can_be_called_and_a_bonus_can_end_the_match_there(scopa, path):
    totals = check_path(path)[0]["totals"]
    run = record(scopa, path, "list 1", f"score {totals[0]}-{totals[1]}", "adjust Anna 20")
    assert "That is written down, and it is right" in run.words
    [game] = check_path(path)
    assert (game["winner"], errors(game)) == ("Anna", ["match-already-over"])


def test_the_deal_being_played_takes_an_adjustment_but_no_score(scopa, path):
    run = record(scopa, path, "score 3-1", "adjust Anna 1")
    assert run.words.count("once a deal has been played") == 1
    assert yaml.safe_load(path.read_bytes())["deals"][1].keys() & {"score", "adjust"} == {"adjust"}


def test_a_fault_that_a_mend_causes_in_a_later_deal_is_told(scopa, path):
    to_win = 11 - check_path(path)[0]["totals"][0]
    record(scopa, path, "list 1", f"adjust Anna {to_win}", "delete 36")
    assert errors(check_path(path)[0]) == []
    run = record(scopa, path, "list 1", f"insert 36 {LAST_CARD}")
    assert "deal 2: error[match-already-over]" in run.words


def test_an_earlier_deal_without_plays_is_not_gone_back_to(scopa, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(
        "players: [A, B]\ndeals:\n- score: 3-1\n- table: 1d 2c 5s 9b\n  plays:\n  - 4b\n"
    )
    assert (
        "Deal 1 has no plays that can be listed" in record(scopa, path, "list 1", "fix 1 4c").words
    )
    assert yaml.safe_load(path.read_bytes())["deals"][1]["plays"] == ["4c"]
