"""What may have been counted wrongly: one side under two names, or one match written twice."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from scopa_cli.analysis.standings.results import Counted, Results

_SHORTEST_NAME = 3


def lookalikes(results: Results) -> list[tuple[str, str]]:
    """The pairs of names that differ by one letter.

    At each place in turn, a name is filed under what lies before and after the letter there, and
    before and after the gap. So Rosi, Rossi and Rosti all meet under ("ros", "i").
    """
    keys = sorted(key for key in results.names if len(key) >= _SHORTEST_NAME)
    pairs: set[tuple[str, str]] = set()
    at = 0
    while keys := [key for key in keys if len(key) >= at]:
        filed: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for key in keys:
            filed[key[:at], key[at:]].append(key)
            if key[at : at + 1].isalpha():
                filed[key[:at], key[at + 1 :]].append(key)
        pairs.update(pair for alike in filed.values() for pair in pairwise(alike))
        at += 1
    return [(results.names[one], results.names[other]) for one, other in sorted(pairs)]


class Repeat(NamedTuple):
    """Two matches with the same sides and result. In one round they are one match."""

    first: Counted
    again: Counted

    @property
    def is_same_match(self) -> bool:
        return self.first.round == self.again.round != ""


def repeats(results: Results) -> Iterator[Repeat]:
    # Side by side, since a key for every match at once would double the memory.
    by_side: defaultdict[str, list[Counted]] = defaultdict(list)
    for match in chain(*results.counted.values()):
        by_side[_sides_and_result(match)[0]].append(match)
    for matches in by_side.values():
        firsts: dict[object, Counted] = {}
        for match in matches:
            result = _sides_and_result(match)
            first = firsts.setdefault(result, match)
            in_its_round = firsts.setdefault((result, match.round), match)
            if first is not match:
                yield Repeat(first if in_its_round is match else in_its_round, match)


def _sides_and_result(match: Counted) -> tuple[str, str, int, int, str]:
    first, second = match.first, match.second or ""
    if match.outcome in ("drawn", "double-forfeit"):
        first, second = sorted((first, second))
    return first, second, match.scored, match.conceded, match.outcome
