"""`settle --save` replaces only what is still exactly its own."""

import pytest

from scopa_cli import check_path
from scopa_cli.cli.commands import settle as command
from tests.making import errors
from tests.settle.test_settle import settle

FIRST, SECOND = "1|A, B||0|1|7d 7c 7s 7b|0|", "1|A, B||0|1|7d 7c 7s 7b|1-0|"


@pytest.fixture
def saved(scopa, tmp_path):
    settle(scopa, FIRST, "--save", tmp_path / "case.yaml")
    return tmp_path / "case.yaml"


def test_an_untouched_case_is_replaced(scopa, saved):
    assert check_path(saved)[0]["totals"] == [2, 2]
    assert settle(scopa, SECOND, "--save", saved).status == 0
    assert check_path(saved)[0]["totals"] == [3, 2]


@pytest.mark.parametrize(
    "edited",
    [
        lambda text: text + "# Bruno disagrees\n",
        lambda text: text.replace("scope: 0", "scope: 2", 1),
        lambda text: text.replace("\n", " Ask Carla.\n", 1),
        lambda text: "# Written by scopa settle.\n" + text.partition("\n")[2],
        lambda text: "players: [A, B]\ndeals: []",
    ],
)
def test_a_file_that_was_edited_is_left_alone(scopa, saved, edited):
    saved.write_text(text := edited(saved.read_text()))
    run = settle(scopa, SECOND, "--save", saved)
    assert (run.status, run.out, saved.read_text()) == (2, "", text)


def test_a_case_that_record_went_on_with_is_left_alone(scopa, saved):
    scopa("record", saved, stdin="1d 2c 5s 9b\n4b\n")
    assert settle(scopa, SECOND, "--save", saved).status == 2
    assert len(check_path(saved)[0]["deals"]) == 2


def test_an_edit_made_during_the_questions_loses_neither_case(scopa, saved, monkeypatch):
    converse = command.converse

    def edit_and_converse(*arguments):
        saved.write_text("mine")
        return converse(*arguments)

    monkeypatch.setattr(command, "converse", edit_and_converse)
    assert "case-2.yaml" in settle(scopa, SECOND, "--save", saved).out.replace("\n", "")
    assert saved.read_text() == "mine"
    assert check_path(saved.with_name("case-2.yaml"))[0]["totals"] == [3, 2]


def test_a_case_is_not_replaced_by_one_in_which_nothing_was_told(scopa, saved):
    before = saved.read_text()
    assert "Wrote" not in scopa("settle", "--save", saved).out
    assert saved.read_text() == before


def test_a_case_that_cannot_be_written_is_told_once(scopa, tmp_path):
    run = settle(scopa, FIRST, "--save", tmp_path / "no-such-folder" / "case.yaml")
    assert (run.status, run.words.count("cannot write"), "Ruling" in run.out) == (3, 1, True)


@pytest.mark.parametrize(
    ("lines", "options", "sides", "totals"),
    [
        ("3|7 7 6 1|7 7 6 5|", [], ["Side 1", "Side 2"], [1, 0]),
        # Ada's cards show that she has the settebello, and Eva's that Ada has six denari or more.
        ("3|Ada: 7d 7c 7s|Eva: 7b 2d 2c 2s|", [], ["Ada", "Eva"], [2, 1]),
        ("3|7 6 5 4|7 6 5 3|7 7 6 2|", [], ["Side 1", "Side 2", "Side 3"], [0, 0, 1]),
        ("3|7|7 7 7|", ["--rule", "primiera=sevens"], ["Side 1", "Side 2"], [0, 1]),
    ],
)
def test_a_primiera_is_saved_so_that_it_is_ruled_on_alike(
    scopa, tmp_path, lines, options, sides, totals
):
    settle(scopa, lines, *options, "--save", tmp_path / "case.yaml")
    [game] = check_path(tmp_path / "case.yaml")
    assert (game["sides"], game["totals"], errors(game)) == (sides, totals, [])


def test_a_later_deal_of_so_many_is_saved_as_the_deals_that_are_left(scopa, tmp_path):
    path = tmp_path / "case.yaml"
    settle(scopa, "1|A, B|4|5-6|1|7d 7c 7s 7b|2-0|", "--rule", "deals=4", "--save", path)
    [game] = check_path(path)
    assert (game["totals"], game["winner"]) == ([9, 8], "A")
    assert "is of 4 deals, and this record starts with the last 1" in path.read_text()
