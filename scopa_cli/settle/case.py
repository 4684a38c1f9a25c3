"""An argument as far as it has been told, and the matter to ask about next."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Finding
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.arguments import Spelling


class Matter(NamedTuple):
    """One thing to ask. Its `topic` is one of those in `dialogue/topics/`.

    `asks_level` follows a reply which said only that the sides were level.
    """

    topic: str
    category: str = ""
    side: int = 0
    asks_level: bool = False


class Impossible(Exception):
    """The reply contradicts the rules, or an earlier one."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


@dataclass(frozen=True, kw_only=True)
class Case(ABC):
    """Immutable, so that undoing an answer is going back to the case before."""

    rules: Rules
    seating: Seating
    spelling: Spelling = Spelling()  # noqa: RUF009 - a named tuple is immutable
    asked: frozenset[Matter] = frozenset()
    follow_up: Matter | None = None

    def next_matter(self) -> Matter | None:
        unasked = (matter for matter in self._matters() if matter not in self.asked)
        return self.follow_up or next(unasked, None)

    def having_asked(self, matter: Matter) -> Self:
        return replace(self, asked=self.asked | {matter}, follow_up=None)

    @abstractmethod
    def under(self, rules: Rules) -> "Case":
        """The case by other rules. An answer that they do not allow is asked for again."""

    def with_target(self, target: int) -> "Case":
        return self.under(self.rules.changed({"target": target, "deals": None}))

    @property
    def transcript(self) -> Transcript | None:
        """All that was told, if there is anything to keep."""
        return None

    @property
    def is_of_match(self) -> bool:
        """Whether it matters how a match ends."""
        return False

    @property
    def is_faulty(self) -> bool:
        """Whether the ruling goes against the players: their capture, or their score."""
        return False

    @abstractmethod
    def _matters(self) -> Iterator[Matter]:
        """All that there is to ask, in order, whether or not it has been asked."""

    def game(self, *deals: Deal, start: Points | None = None) -> Transcript:
        pack = "italian" if self.spelling.pack == "italian" else "french"
        start = start or (0,) * len(self.seating.sides)
        return Transcript(
            self.seating, self.rules, start, deals, pack=pack, wrote_jqk=self.spelling.jqk
        )
