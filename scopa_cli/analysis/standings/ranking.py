"""Puts the sides of each group in the club's order."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias, get_args

from scopa_cli.analysis.standings.doubts import Repeat
from scopa_cli.analysis.standings.results import NO_GROUP, Counted, HowDecided, Results, ranked_in
from scopa_cli.transcript.notation.competition import FINAL, is_knockout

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


class RankedSide(NamedTuple):
    """`merits` has the side's figure under each criterion, where more is better. `reach` is how
    far it went in a knockout, which comes before them all."""

    rank: int
    key: str
    side: str
    record: Record
    points: int
    merits: tuple[int, ...]
    reach: int = 0


class Tie(NamedTuple):
    """Neighbours who are level on the first criterion. `step` is the place in the order of the
    one that parts them, if any does."""

    above: RankedSide
    below: RankedSide
    step: int | None


class Ranking(NamedTuple):
    group: str | None
    rows: list[RankedSide]
    matches: Sequence[Counted]

    def ties(self) -> Iterator[Tie]:
        for above, below in pairwise(self.rows):
            pairs = enumerate(zip(above.merits, below.merits, strict=True))
            step = next((step for step, (one, other) in pairs if one != other), None)
            if step != 0 and above.reach == below.reach:
                yield Tie(above, below, step)


# What each outcome is for the first side, and for the second.
_RESULTS: Mapping[HowDecided, tuple[str, str]] = {
    "won": ("won", "lost"),
    "forfeit": ("won", "lost"),
    "drawn": ("drawn", "drawn"),
    "double-forfeit": ("lost", "lost"),
}
_BY_RECORD: Mapping[Criterion, Callable[[Record], int]] = {
    "difference": lambda record: record.scored - record.conceded,
    "for": lambda record: record.scored,
    "against": lambda record: -record.conceded,
    "wins": lambda record: record.won,
}


def rankings(results: Results, scheme: Scheme, repeated: Iterable[Repeat] = ()) -> list[Ranking]:
    written_twice = {id(repeat.again) for repeat in repeated if repeat.is_same_match}
    ranked = []
    for group in sorted(results.counted, key=_place_of_group):
        matches = [match for match in results.counted[group] if id(match) not in written_twice]
        rows = _rows(matches, results.names, scheme)
        ranked.append(Ranking(results.groups[group] or None, rows, matches))
    return ranked


def _place_of_group(group: str) -> tuple[bool, str]:
    """By name, with 2 before 10. The finals and the matches of no group follow as they came."""
    if group == NO_GROUP or is_knockout(group):
        return True, ""
    return False, re.sub(r"\d+", lambda number: number[0].zfill(9), group)


def _rows(matches: Sequence[Counted], names: Mapping[str, str], scheme: Scheme) -> list[RankedSide]:
    records, reach = _records(matches), _reach(matches)
    merits: dict[str, tuple[int, ...]] = {key: (reach[key],) for key in sorted(records)}
    for criterion in scheme.order:
        if criterion == "head-to-head":
            among_level = _records(matches, level_by=merits)
            figures = Counter({key: scheme.points(record) for key, record in among_level.items()})
        else:
            figure_of = _BY_RECORD.get(criterion, scheme.points)
            figures = Counter({key: figure_of(record) for key, record in records.items()})
        merits = {key: (*so_far, figures[key]) for key, so_far in merits.items()}
    ranks: dict[tuple[int, ...], int] = {}
    rows = []
    for place, key in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        rank, record = ranks.setdefault(merits[key], place), records[key]
        points = scheme.points(record)
        rows.append(RankedSide(rank, key, names[key], record, points, merits[key][1:], reach[key]))
    return rows


def _reach(matches: Sequence[Counted]) -> Counter[str]:
    """How far each side went in a knockout. Winning a round is further than losing it.

    A season with several finals is no knockout.
    """
    rounds = [match for match in matches if match.stage]
    finals = {frozenset((m.first, m.second)) for m in rounds if m.stage == FINAL}
    reach: Counter[str] = Counter()
    for match in rounds if len(finals) < 2 else ():
        has_winner = _RESULTS[match.outcome][0] == "won"
        for side, has_won in ((match.first, has_winner), (match.second, False)):
            for key in ranked_in(side):
                reach[key] = max(reach[key], 2 * match.stage + has_won)
    return reach


def _records(
    matches: Sequence[Counted], level_by: Mapping[str, object] | None = None
) -> dict[str, Record]:
    """With `level_by`, only of the matches against somebody who has the same there."""
    sums: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def enter(keys: list[str], others: list[str], result: str, scored: int, conceded: int) -> None:
        for key in keys:
            if level_by is None or level_by[key] in map(level_by.get, others):
                own = sums[key]
                own[result] += 1
                own["scored"] += scored
                own["conceded"] += conceded

    for match in matches:
        first, second = ranked_in(match.first), ranked_in(match.second)
        of_first, of_second = _RESULTS[match.outcome]
        enter(first, second, of_first, match.scored, match.conceded)
        enter(second, first, of_second, match.conceded, match.scored)
    return {key: Record(**own) for key, own in sums.items()}
