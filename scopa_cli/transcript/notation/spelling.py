"""When two spellings are the same, and when one is a near miss for another."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from operator import eq

# Al and Ed, or Ada and Ida, are too short for one letter to be a slip.
_SHORTEST_WITH_A_SLIP = 4


@lru_cache(maxsize=1024)
def fold_name(name: str) -> str:
    """A name in a form that is the same whatever its case, spacing or Unicode normal form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())


@lru_cache(maxsize=256)
def nearest(word: str, known: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    by_folded = {fold_name(candidate): candidate for candidate in known}
    close = get_close_matches(fold_name(word[:100]), by_folded, n=1)
    return by_folded[close[0]] if close else None


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of these words that fits."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


def is_one_slip_from(one: str, other: str) -> bool:
    """Whether two words differ by a letter added, dropped or changed, or by two exchanged."""
    if one == other or max(len(one), len(other)) < _SHORTEST_WITH_A_SLIP:
        return False
    same = sum(takewhile(bool, map(eq, one, other)))
    a, b = one[same:], other[same:]
    is_exchange = a[:2] == b[1::-1] and a[2:] == b[2:]
    is_of_a_letter = a[:1].isalpha() or b[:1].isalpha()
    return is_of_a_letter and (is_exchange or a[1:] in (b, b[1:]) or a == b[1:])
