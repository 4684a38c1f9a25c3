"""The words of lexicon.txt, by what they mean."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from pathlib import Path


@cache
def _lines() -> list[str]:
    lines = Path(__file__).with_name("lexicon.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def _rows() -> dict[str, list[str]]:
    words: defaultdict[str, list[str]] = defaultdict(list)
    for row in _lines():
        meaning, *languages = map(str.strip, row.removeprefix("*").split("|"))
        words[meaning] += (word for listed in languages if listed for word in listed.split(", "))
    return dict(words)


def jotted_meanings() -> set[str]:
    """Those that notes and sheets may have. To the rest, `King` and `Regina` stay names."""
    return {row[1:].partition("|")[0].strip() for row in _lines() if row.startswith("*")}


def words_of(*meanings: str) -> tuple[str, ...]:
    """The words for these meanings. A meaning that is named by one word is among them itself."""
    own = (meaning for meaning in meanings if " " not in meaning)
    return (*own, *(word for meaning in meanings for word in _rows().get(meaning, ())))


def family(name: str) -> dict[str, str]:
    """Each word of the rows such as `value 1` and `value 2`, with the rest of its row's name."""
    rows = (meaning for meaning in _rows() if meaning.startswith(f"{name} "))
    return {word: row.removeprefix(f"{name} ") for row in rows for word in _rows()[row]}


@cache
def number_words() -> dict[str, int]:
    return {word: int(row) for row in _rows() if row.isdigit() for word in _rows()[row]}


def keyword(text: str) -> str:
    """A key in a form that is the same however it is typed."""
    return unicodedata.normalize("NFKC", text).strip().lower().replace("-", "_").replace(" ", "_")


@cache
def _meanings() -> dict[str, list[str]]:
    meanings = defaultdict(list)
    for meaning, words in _rows().items():
        for word in words:
            meanings[keyword(word)].append(meaning)
    return dict(meanings)


@lru_cache(maxsize=256)
def _meanings_of(text: str) -> tuple[str, ...]:
    word = keyword(text)
    return word, *_meanings().get(word, ())


def meaning_among(text: str, known: Collection[str]) -> str | None:
    """Which of the `known` meanings this word has, in any language."""
    return next((meaning for meaning in _meanings_of(text) if meaning in known), None)


def means(text: str, *known: str) -> bool:
    return meaning_among(text, known) is not None


def words_for(keys: Iterable[str]) -> list[str]:
    """Every way to type these keys: with a space, a hyphen or an underscore between words."""
    words = [word.replace(" ", "_") for key in keys for word in words_of(key)]
    return [word.replace("_", gap) for word in words for gap in ("_ -" if "_" in word else "_")]
