"""Windows, by simulation: the platform's name is changed, and its errors are raised by hand."""

import errno
import os
import sys

import pytest

from tests.making import FIXTURES


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr("scopa_cli.resources.platform", "win32")


def test_a_pattern_is_expanded_only_on_windows(scopa, monkeypatch):
    pattern = FIXTURES / "wrong-*.yaml"
    assert scopa("check", pattern).status == 2
    monkeypatch.setattr("scopa_cli.resources.platform", "win32")
    assert "2 games" in scopa("check", pattern).out
    assert "no such file" in scopa("check", FIXTURES / "none-*.yaml").out


@pytest.mark.parametrize(("terminal", "has_colour"), [({}, False), ({"WT_SESSION": "1"}, True)])
def test_the_classic_console_gets_no_escapes(scopa, windows, monkeypatch, terminal, has_colour):
    monkeypatch.setattr(os, "environ", terminal)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert ("\x1b" in scopa("check", FIXTURES / "wrong-sum.yaml").out) == has_colour


def test_a_closed_pipe_is_an_invalid_argument_there(scopa, windows, monkeypatch):
    def closed(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys.stdout, "write", closed)
    assert scopa("rules")[::2] == (141, "")


def test_the_shell_can_complete(scopa, monkeypatch):
    for name, value in {
        "_SCOPA_COMPLETE": "bash_complete",
        "COMP_WORDS": "scopa sta",
        "COMP_CWORD": "1",
    }.items():
        monkeypatch.setenv(name, value)
    assert scopa().out.split() == ["plain,standings", "plain,stats"]


def test_bare_scopa_says_where_to_start(scopa):
    run = scopa()
    assert (run.status, run.out) == (2, "")
    assert (
        run.err.index("scopa settle")
        < run.err.index("Settle an argument:")
        < run.err.index("Run a club:")
    )


def test_a_command_refuses_in_the_users_language(scopa):
    assert (
        "smazzata 9" in scopa("score", FIXTURES / "wrong-sum.yaml", "--deal", 9, "--lang", "it").err
    )
