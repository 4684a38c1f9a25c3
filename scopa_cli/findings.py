"""What the referee finds, as plain values. Their words are in `render`."""

from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple, TypedDict, Unpack, cast

from scopa_cli.kinds import WARNING_CODES, Code, Kind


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
    """The points that depend on where some wrongly taken cards ended, and those that do not.

    `otherwise` has each side for which it matters, with the points that would then be different.
    """

    at_stake: tuple[str, ...]
    safe: tuple[str, ...]
    otherwise: tuple[tuple[int, tuple[tuple[str, tuple[int, ...]], ...]], ...]


class Facts(TypedDict, total=False):
    """What a finding may say. Cards, sides and seats are the engine's numbers."""

    card: int | None
    cards: int
    takes: int
    table: int
    table_known: bool
    legal: tuple[int, ...]
    legal_count: int
    scopa: bool
    side: int
    winner: int | None
    dealer: int
    due: int
    category: str
    categories: tuple[str, ...]
    claim: int | None
    claims: tuple[int | None, ...]
    points: tuple[int | None, ...] | None
    right: int | None
    count: int
    sum: int
    limit: int
    hand_size: int
    table_size: int
    key: str
    other: str
    word: str
    near: str | None
    choices: tuple[str, ...]
    # The sides, for an example of a score in their own names.
    example: tuple[str, ...]
    # The sides and their totals as a file was read, and with one guess undone.
    taken: tuple[tuple[str, ...], tuple[int, ...]]
    undone: tuple[tuple[str, ...], tuple[int, ...]]
    # How the key that is at fault may be written.
    sample: str
    detail: str
    pack: str | None
    # The engine's `Splits` by facts that leave none, from which to say why.
    splits: Any
    # The fault is there in every reading, but these facts are those of one.
    of_one_reading: bool


class Finding(NamedTuple):
    """One thing that is wrong or doubtful, and where.

    `kind` is a code, with `:case` after it where the code has several wordings.
    """

    kind: Kind
    place: Place
    facts: Facts
    deal: int | None = None
    play: int | None = None
    player: str | None = None
    follows_from: Code | None = None
    explained_by: tuple[str, ...] = ()
    miscount: Miscount | None = None
    stakes: Stakes | None = None

    @property
    def code(self) -> Code:
        return cast(Code, self.kind.partition(":")[0])

    @property
    def follows(self) -> bool:
        return self.follows_from is not None

    @property
    def is_error(self) -> bool:
        return self.code not in WARNING_CODES

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "error" if self.is_error else "warning"


def without_codes(findings: Iterable[Finding], codes: Collection[str]) -> tuple[Finding, ...]:
    """Those that only followed from one that is dropped go with it."""
    return tuple(f for f in findings if f.code not in codes and f.follows_from not in codes)


class Unreadable(Exception):
    """Input that cannot be understood, with a finding for each place."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


def refusal(kind: Kind, place: Place | None = None, /, **facts: Unpack[Facts]) -> Unreadable:
    return Unreadable(Finding(kind, place or Place(), facts))
