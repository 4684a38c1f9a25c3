import re
import sys

import pytest

from scopa_cli.cli.batch import progress
from tests.cli.test_process import in_terminal
from tests.making import FIXTURES, fixture


@pytest.mark.skipif(sys.platform != "linux", reason="uses a pty")
@pytest.mark.parametrize(
    ("name", "keys", "screens"),
    [
        # The opening table, 36 plays, the breakdown and the score sheet.
        ("last-play-sweep", "\x1b[D \x1b[C\x1b[D?Gngq", [1, 1, 2, 3, 2, 2, 39, 39, 1]),
        ("sum-over-match", "ffq", [1, 9, 9]),
        ("three-kings", "dq", [1, 3]),
    ],
)
def test_keys_that_are_typed_all_at_once_are_each_obeyed(name, keys, screens):
    shown = in_terminal("replay", FIXTURES / f"{name}.yaml", "--step", keys=keys)
    assert list(map(int, re.findall(r"(\d+)/\d+  arrows", shown))) == screens
    assert ("other choices" in shown) == (name != "three-kings")


def test_progress_is_drawn_on_a_terminal_and_wiped(scopa, monkeypatch, tmp_path):
    (tmp_path / "game.yaml").write_text(fixture("clean-match"))
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    assert scopa("check", tmp_path).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert re.fullmatch(r"\r\[#{40}\] 100% .*\r +\r", scopa("check", tmp_path).err)
