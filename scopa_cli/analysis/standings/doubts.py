"""What may have been counted wrongly: one side under two names, or one match in two files."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise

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
    # Side by side, since a key for every match at once would double the memory.
    by_side: defaultdict[str, list[Counted]] = defaultdict(list)
    for match in chain(*results.counted.values()):
        by_side[_sides_and_result(match)[0]].append(match)
    for matches in by_side.values():
        firsts: dict[object, Counted] = {}
        for match in matches:
            first = firsts.setdefault(_sides_and_result(match), match)
            is_elsewhere = first.where.sheet != match.where.sheet
            if first is not match and (is_elsewhere or first.where == match.where):
                yield first, match


def _sides_and_result(match: Counted) -> tuple[str, str, int, int, str]:
    first, second = match.first, match.second or ""
    if match.outcome == "drawn":
        first, second = sorted((first, second))
    return first, second, match.scored, match.conceded, match.outcome
