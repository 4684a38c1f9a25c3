"""The types of the JSON report, which are also those of the Python API's results."""

from typing import Literal, NotRequired, TypedDict


class PointsResult(TypedDict):
    cards: int | None
    coins: int | None
    settebello: int | None
    primiera: int | None
    napola: NotRequired[int | None]
    re_bello: NotRequired[int | None]
    scope: int | None
    total: int | None


class RepairResult(TypedDict):
    edit: Literal["replace", "insert", "delete", "swap", "table"]
    play: NotRequired[int]
    card: NotRequired[str]
    takes: NotRequired[list[str]]
    was: NotRequired[str]
    also: NotRequired[int]


class GapResult(TypedDict):
    play: int | None
    readings: list[str]
    readings_truncated: NotRequired[bool]


class StakesResult(TypedDict):
    at_stake: list[str]
    safe: list[str]


class FindingResult(TypedDict):
    code: str
    severity: Literal["error", "warning"]
    message: str
    help: str
    line: int
    column: int
    cell: NotRequired[str]
    deal: int | None
    play: int | None
    player: str | None
    follows: bool
    explained_by: list[str]
    legal: NotRequired[list[list[str]]]
    legal_truncated: NotRequired[bool]
    slip: NotRequired[str]
    stakes: NotRequired[StakesResult]


class DealResult(TypedDict):
    status: Literal["scored", "redeal", "incomplete", "impossible"]
    evidence: Literal["plays", "piles", "counts", "score", "totals"] | None
    points: list[PointsResult] | None
    primiera: list[int | None] | None
    repairs: list[RepairResult]
    repairs_truncated: NotRequired[bool]
    trusted: list[str]
    open: NotRequired[list[str]]
    deduced: NotRequired[list[GapResult]]
    candidates: NotRequired[list[GapResult]]
    search_complete: NotRequired[bool]


class OutcomeResult(TypedDict):
    totals: list[int | None] | None
    winner: str | None


class GameResult(TypedDict):
    report: int
    file: str
    game: int
    id: str | None
    title: str | None
    verdict: Literal["valid", "incomplete", "invalid", "unreadable"]
    sides: list[str]
    rules: dict[str, str | int | bool | None]
    findings: list[FindingResult]
    deals: list[DealResult]
    totals: list[int] | None
    winner: str | None
    drawn: bool
    totals_at_most: list[int] | None
    cut_short: bool
    ignored: NotRequired[list[str]]
    read_as: NotRequired[Literal["score", "totals"]]
    worksheet: NotRequired[str]
    claimed: OutcomeResult
    as_scored: OutcomeResult
    cleared_by: list[str]


class PilesResult(TypedDict):
    points: list[PointsResult] | None
    primiera: list[int | None] | None
    findings: list[FindingResult]
