"""What may have been counted wrongly: one side under two names, or one match in two files."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, groupby, pairwise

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


def repeats(results: Results) -> Iterator[tuple[Counted, Counted]]:
    """Each match that has the sides and the result of one in another file, after that one.

    Within a file it is taken for a return match, unless the file itself was given twice.
    """
    matches = sorted(chain(*results.counted.values()), key=_sides_and_result)
    for _, same in groupby(matches, _sides_and_result):
        first, *others = same
        for other in others:
            if other.where[:2] != first.where[:2] or other.where == first.where:
                yield first, other


def _sides_and_result(match: Counted) -> tuple[str, str, int, int, str]:
    first, second = match.first, match.second or ""
    if match.outcome == "drawn":
        first, second = sorted((first, second))
    return first, second, match.scored, match.conceded, match.outcome
