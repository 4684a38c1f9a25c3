"""Puts the sides of each group in the club's order."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias, get_args

from scopa_cli.analysis.standings.results import NO_GROUP, Counted, Results
from scopa_cli.transcript.notation.competition import is_knockout

Criterion: TypeAlias = Literal["points", "head-to-head", "difference", "for", "against", "wins"]
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)


class Scheme(NamedTuple):
    """The match points for each outcome, and the criteria from first to last."""

    win: int = 2
    draw: int = 1
    loss: int = 0
    order: tuple[Criterion, ...] = ("points", "head-to-head", "difference", "for")

    def points(self, record: "Record") -> int:
        return self.win * record.won + self.draw * record.drawn + self.loss * record.lost


class Record(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


class Row(NamedTuple):
    """`merits` has the side's figure under each criterion, where more is better."""

    rank: int
    key: str
    side: str
    record: Record
    points: int
    merits: tuple[int, ...]


class Tie(NamedTuple):
    """Neighbours who are level on the first criterion. `step` is the place in the order of the
    one that parts them, if any does."""

    above: Row
    below: Row
    step: int | None


class Ranking(NamedTuple):
    group: str | None
    rows: list[Row]
    matches: Sequence[Counted]

    def ties(self) -> Iterator[Tie]:
        for above, below in pairwise(self.rows):
            pairs = enumerate(zip(above.merits, below.merits, strict=True))
            step = next((step for step, (one, other) in pairs if one != other), None)
            if step != 0:
                yield Tie(above, below, step)


_BY_RECORD: Mapping[Criterion, Callable[[Record], int]] = {
    "difference": lambda record: record.scored - record.conceded,
    "for": lambda record: record.scored,
    "against": lambda record: -record.conceded,
    "wins": lambda record: record.won,
}


def rankings(results: Results, scheme: Scheme) -> list[Ranking]:
    return [
        Ranking(
            results.groups[group] or None,
            _rows(results.counted[group], results.names, scheme),
            results.counted[group],
        )
        for group in sorted(results.counted, key=_place_of_group)
    ]


def _place_of_group(group: str) -> tuple[bool, str]:
    """By name, with 2 before 10. The finals and the matches of no group follow as they came."""
    if group == NO_GROUP or is_knockout(group):
        return True, ""
    return False, re.sub(r"\d+", lambda number: number[0].zfill(9), group)


def _rows(matches: Sequence[Counted], names: Mapping[str, str], scheme: Scheme) -> list[Row]:
    records = _records(matches)
    merits: dict[str, tuple[int, ...]] = dict.fromkeys(sorted(records), ())
    for criterion in scheme.order:
        if criterion == "head-to-head":
            among_level = _records(
                [m for m in matches if merits[m.first] == merits.get(m.second or "")]
            )
            figures = Counter({key: scheme.points(record) for key, record in among_level.items()})
        else:
            figure_of = _BY_RECORD.get(criterion, scheme.points)
            figures = Counter({key: figure_of(record) for key, record in records.items()})
        merits = {key: (*so_far, figures[key]) for key, so_far in merits.items()}
    ranks: dict[tuple[int, ...], int] = {}
    rows = []
    for place, key in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        rank, record = ranks.setdefault(merits[key], place), records[key]
        rows.append(Row(rank, key, names[key], record, scheme.points(record), merits[key]))
    return rows


def _records(matches: Sequence[Counted]) -> dict[str, Record]:
    sums: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def enter(key: str, outcome: str, scored: int, conceded: int) -> None:
        own = sums[key]
        own[outcome] += 1
        own["scored"] += scored
        own["conceded"] += conceded

    for match in matches:
        is_drawn = match.outcome == "drawn"
        enter(match.first, "drawn" if is_drawn else "won", match.scored, match.conceded)
        if match.second is not None:
            enter(match.second, "drawn" if is_drawn else "lost", match.conceded, match.scored)
    return {key: Record(**own) for key, own in sums.items()}
