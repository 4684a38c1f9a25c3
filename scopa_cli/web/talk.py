"""Where a visit has got to. The page keeps it, and sends it back with each tap."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import takewhile
from operator import eq
from types import MappingProxyType
from typing import Any, NamedTuple

from scopa_cli.dialogue.game.spot import Spot
from scopa_cli.record.history import History
from scopa_cli.resources import PACKAGE

_ASKING = ("dialogue", "record", "settle", "teach", "web/jobs")
# A browser has little room, and every game keeps these.
_MOST_UNDOS = 40


class GivenAnswer(NamedTuple):
    """As it was given, and as it is shown: in words, or as these cards."""

    text: str
    label: str = ""
    cards: int = 0


class Difference(NamedTuple):
    """A text, as so much of another's `head` and `tail` with a `middle` of its own."""

    head: int
    tail: int
    middle: str


class Talk(NamedTuple):
    """It fits only the questions that have this `stamp`.

    `answers` are those of a lesson, or of the edit of a game at `spot`. `view` is the deal that
    is open. An argument or a list has its answers `by_key`, and `asking` is the key in view.
    """

    stamp: str = ""
    answers: tuple[str, ...] = ()
    spot: Spot | None = None
    view: int | None = None
    past: tuple[Difference, ...] = ()
    undone: tuple[Difference, ...] = ()
    by_key: Mapping[str, GivenAnswer] = MappingProxyType({})
    asking: str = ""

    def as_json(self) -> dict[str, Any]:
        spot = self.spot and self.spot._asdict()
        return self._asdict() | {"stamp": stamp(), "spot": spot, "by_key": dict(self.by_key)}

    def history_of(self, transcript: str) -> History[str]:
        past, undone = (tuple(_texts(transcript, some))[::-1] for some in (self.past, self.undone))
        return History(transcript, past, undone)

    def with_history(self, history: History[str]) -> "Talk":
        lists = (some[::-1][:_MOST_UNDOS] for some in (history.past, history.undone))
        past, undone = (tuple(_differences(history.now, some)) for some in lists)
        return self._replace(past=past, undone=undone)


def _texts(text: str, differences: Sequence[Difference]) -> Iterator[str]:
    for head, tail, middle in differences:
        yield (text := text[:head] + middle + text[len(text) - tail :])


def _differences(text: str, others: Sequence[str]) -> Iterator[Difference]:
    for other in others:
        lines, new = text.splitlines(True), other.splitlines(True)
        head = sum(takewhile(bool, map(eq, lines, new)))
        tail = sum(takewhile(bool, map(eq, lines[head:][::-1], new[head:][::-1])))
        end = len(new) - tail
        yield Difference(len("".join(new[:head])), len("".join(new[end:])), "".join(new[head:end]))
        text = other


@cache
def stamp() -> str:
    """It changes with any file that decides what is asked."""
    digest = hashlib.sha256()
    for path in sorted(path for name in _ASKING for path in (PACKAGE / name).rglob("*.*")):
        if "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
