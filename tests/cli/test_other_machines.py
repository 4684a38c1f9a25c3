"""Windows, by simulation: the platform's name is changed, and its errors are raised by hand."""

import errno
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.making import FIXTURES

TAKING_FILES = "check convert record replay review score standings stats".split()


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


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sta", "plain,standings plain,stats"),
        *((f"{command} fi", "file,fi") for command in TAKING_FILES),
        ("check one.yaml fi", "file,fi"),
        ("replay one.yaml --html fi", "file,fi"),
        ("settle --save fi", "file,fi"),
    ],
)
def test_the_shell_can_complete(scopa, monkeypatch, typed, offered):
    monkeypatch.setenv("_SCOPA_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"scopa {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert scopa().out.split() == offered.split()


@pytest.mark.parametrize(
    ("platform", "jobs", "started"), [("win32", 62, 61), ("win32", 60, 60), ("linux", 62, 62)]
)
def test_no_more_workers_are_started_than_windows_allows(
    scopa, monkeypatch, platform, jobs, started
):
    sizes = []

    def pool(size, **_):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr("scopa_cli.resources.platform", platform)
    monkeypatch.setattr("scopa_cli.cli.batch.workers.ProcessPoolExecutor", pool)
    assert scopa("check", FIXTURES / "clean-match.yaml", "--jobs", jobs).status == 0
    assert sizes == [started]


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
