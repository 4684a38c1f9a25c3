"""`settle --save` replaces only what is still exactly its own."""

import pytest

from scopa_cli import check_path
from scopa_cli.cli.commands import settle as command
from tests.settle.test_settle import settle

FIRST, SECOND = "A, B|0|1|7d 7c 7s 7b|0|", "A, B|0|1|7d 7c 7s 7b|1-0|"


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
    hear = command.hear

    def hear_and_edit(*arguments):
        saved.write_text("mine")
        return hear(*arguments)

    monkeypatch.setattr(command, "hear", hear_and_edit)
    assert "case-2.yaml" in settle(scopa, SECOND, "--save", saved).out.replace("\n", "")
    assert saved.read_text() == "mine"
    assert check_path(saved.with_name("case-2.yaml"))[0]["totals"] == [3, 2]
