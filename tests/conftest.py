import io
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, settings

from scopa_cli.cli.main import main
from tests.chromium import chromium

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    # Most examples come from a seed, which has nothing to shrink.
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def words(self):
        """All that was printed, without the line breaks of wrapping."""
        return " ".join((self.out + self.err).split())


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    monkeypatch.setattr("scopa_cli.cli.saving.PAUSES_SECONDS", (0, 0))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("SCOPA_TRACEBACK", "1")
    for name in ("LANGUAGE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def scopa(capsys, monkeypatch):
    """Runs the program in this process."""

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run
