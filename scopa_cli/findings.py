"""What the referee finds, as plain values. Their words are in `render`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

CAPTURE_CODES = (
    "card-not-on-table",
    "ace-must-take-all",
    "wrong-sum",
    "sum-over-match",
    "not-fewest",
    "missed-capture",
)
ERROR_CODES = (
    *CAPTURE_CODES,
    "duplicate-card",
    "missing-play",
    "extra-play",
    "card-not-in-hand",
    "out-of-turn",
    "false-scopa",
    "last-play-scopa",
    "redeal-required",
    "wrong-dealer",
    "wrong-deal-size",
    "wrong-leftovers",
    "wrong-seating",
    "wrong-pile",
    "wrong-count",
    "impossible-count",
    "impossible-score",
    "wrong-cards",
    "wrong-coins",
    "wrong-settebello",
    "wrong-primiera",
    "wrong-scope",
    "wrong-napola",
    "wrong-re-bello",
    "wrong-total",
    "match-already-over",
    "wrong-match-total",
    "wrong-winner",
)
WARNING_CODES = (
    "needless-redeal",
    "incomplete-deal",
    "odd-pile",
    "looks-cumulative",
    "idle-setting",
    "legacy-encoding",
)
UNREADABLE_CODES = (
    "cannot-read",
    "bad-yaml",
    "too-large",
    "bad-card",
    "bad-play",
    "unknown-player",
    "bad-structure",
)
CODES = (*ERROR_CODES, *WARNING_CODES, *UNREADABLE_CODES)

# After one of these, the record no longer describes a real pack of cards.
IMPOSSIBLE_CODES = ("card-not-on-table", "duplicate-card", "missing-play", "extra-play")


class Place(NamedTuple):
    """A stretch of one line of a file. Lines and columns count from 1."""

    line: int = 1
    column: int = 1
    width: int = 1


class Miscount(NamedTuple):
    """A usual mistake in counting primiera, and the totals that it gives."""

    name: str
    totals: tuple[int | None, ...]
    side: int | None = None
    card: int | None = None


class Stakes(NamedTuple):
    """The points that depend on where some wrongly taken cards ended, and those that do not."""

    at_stake: tuple[str, ...]
    safe: tuple[str, ...]


class Finding(NamedTuple):
    """`kind` is a code, with `:case` after it where the code has several wordings."""

    kind: str
    place: Place
    args: Mapping[str, Any]
    deal: int | None = None
    play: int | None = None
    player: str | None = None
    follows: bool = False
    explained_by: tuple[str, ...] = ()
    miscount: Miscount | None = None
    stakes: Stakes | None = None

    @property
    def code(self) -> str:
        return self.kind.partition(":")[0]

    @property
    def is_error(self) -> bool:
        return self.code not in WARNING_CODES

    @property
    def severity(self) -> str:
        return "error" if self.is_error else "warning"


class Unreadable(Exception):
    """Input that cannot be understood, with a finding for each place."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


def refusal(kind: str, place: Place | None = None, **args: Any) -> Unreadable:
    return Unreadable(Finding(kind, place or Place(), args))
