"""When two spellings are the same, and when one is a near miss for another."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=128)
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
