"""Values that are listed in phrases, such as `two sevens, a six and an ace`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scopa_cli.findings import Unreadable, refusal
from scopa_cli.transcript.notation.lexicon import family, number_words, words_of
from scopa_cli.transcript.notation.spelling import any_of
from scopa_cli.transcript.notation.tokens import bare_value

_AND = rf"\s*\b(?:{any_of(words_of('and'))})\s+"
_PLURALS = family("several")
_COUNTS = {
    word: n for word, n in (number_words() | {"2": 2, "3": 3, "4": 4}).items() if 2 <= n <= 4
}
_ARTICLES = words_of("one of")
# An Italian value has no plural, so `due sette` is two sevens, or else a 2 and a 7.
_COUNTS_OR_VALUES = words_of("count or value")


def spelt_out(text: str, *, may_have_ace: bool, count: int | None = None) -> str:
    """The list with one word a card: `7 7 six ace`.

    An `a` is an ace, unless there can be none or the list is in phrases, as `a 3 and a 4` is.
    `tre sette` is three sevens where the `count` of the cards is known to be three.
    """
    items = _items_of(text)
    if len(items) == 1 and _may_be_a_pair(items[0]) and _COUNTS[items[0][0]] == count:
        return " ".join([items[0][1]] * count)
    is_in_phrases = sum(map(_is_phrase, items)) > 1
    words = []
    for item in items:
        if len(items) > 1 and _may_be_a_pair(item):
            if not is_in_phrases and "," not in text:
                raise _doubt(*item)
            words += [item[1]] * _COUNTS[item[0]]
        else:
            words += _one_word_a_card(item, a_is_ace=may_have_ace and not is_in_phrases)
    return " ".join(words)


def check_not_a_count(text: str) -> None:
    """Best cards are listed from the top, so `tre sette sei` may well start with three sevens."""
    items = _items_of(text)
    for item in items:
        for first, second in pairwise(item if len(items) == 1 or len(item) > 2 else ()):
            if first in _COUNTS_OR_VALUES and bare_value(second) in ("7", "6"):
                raise _doubt(first, second)


def _items_of(text: str) -> list[list[str]]:
    return [item.split() for item in re.split(rf",\s*(?:{_AND})?|{_AND}", text.lower().strip())]


def _is_phrase(item: Sequence[str]) -> bool:
    starts = (*_ARTICLES, *words_of("card article"))
    return len(item) == 2 and (item[0] in starts or item[1] in _PLURALS or _may_be_a_pair(item))


def _may_be_a_pair(item: Sequence[str]) -> bool:
    return len(item) == 2 and item[0] in _COUNTS_OR_VALUES and bare_value(item[1]) is not None


def _one_word_a_card(item: Sequence[str], a_is_ace: bool) -> list[str]:
    words: list[str] = []
    for before, word in pairwise(["", *item]):
        if before in _COUNTS and word in _PLURALS:
            words[-1:] = [_PLURALS[word]] * _COUNTS[before]
        elif before in _ARTICLES and not (before == "a" and a_is_ace):
            words[-1] = word
        else:
            words.append(word)
    return words


def _doubt(first: str, second: str) -> Unreadable:
    return refusal("bad-card:count-or-value", word=f"{first} {second}")
