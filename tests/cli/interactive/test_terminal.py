import re
import sys

import click

from scopa_cli.cli.batch import progress
from tests.making import fixture


def test_stepping_forward_and_back(scopa, monkeypatch):
    keys = iter(["\x1b[D", " ", "\x1b[C", "\x1b[D", "?", "G", "n", "g", "q"])
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(click, "getchar", lambda: next(keys))
    run = scopa("replay", "-", "--step", stdin=fixture("last-play-sweep"))
    # The opening table, 36 plays, the breakdown and the score sheet.
    assert re.findall(r"(\d+)/39", run.out) == ["1", "1", "2", "3", "2", "2", "39", "39", "1"]


def test_progress_is_drawn_on_a_terminal_and_wiped(scopa, monkeypatch, tmp_path):
    (tmp_path / "game.yaml").write_text(fixture("clean-match"))
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    assert scopa("check", tmp_path).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert re.fullmatch(r"\r\[#{40}\] 100% .*\r +\r", scopa("check", tmp_path).err)
