"""What kind of thing a cell of a list holds. Most are seen many times, and need no close look."""

import re
from functools import lru_cache
from typing import Literal

from scopa_cli.transcript.jottings.phrases.endings import ENDING_WORDS
from scopa_cli.transcript.jottings.sheets.rows import figure_of
from scopa_cli.transcript.jottings.words.token import ASIDE, SHORT_ASIDE, SMUDGE
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import means, words_of

_LONGEST_CELL = 200
# Three digits are no day of a month.
_PLAIN_NAME = re.compile(r"[^\W\d][^\d]*+(?:\d{3,}+)?")
_SEVERAL_SCORES = re.compile(r"(?:\d\d?[-–]\d\d?[ ,;/]*+){2,9}")
# A spreadsheet shows `11:9` as `11:09`.
_AS_A_DATE_OR_TIME = re.compile(r"\d\d?:0\d|\d\d?:\d\d:\d\d|\d\d?-\d\d?-\d{4}|\d{4}-\d\d-\d\d")


@lru_cache(maxsize=1024)
def kind_of(text: str) -> Literal["figure", "figures", "date", "name", "versus", "other"]:
    if figure_of(text) is not None:
        return "figure"
    if _PLAIN_NAME.fullmatch(text):
        return "versus" if means(text, "versus") or text in words_of("v") else "name"
    if not _AS_A_DATE_OR_TIME.fullmatch(text) and (
        figures_in(text) or _SEVERAL_SCORES.fullmatch(text)
    ):
        return "figures"
    if meanings_in(text) - {SHORT_ASIDE} == {ASIDE}:
        return "date"
    is_words = text[:1].isalpha() or sum(map(str.isalpha, text[:50])) > 1
    return "name" if is_words and SMUDGE not in meanings_in(text.partition(" ")[0]) else "other"


@lru_cache(maxsize=1024)
def without_ending(text: str) -> str:
    """`11-0` from `11-0 (w/o)`. Such words may stand in any column."""
    for last in tokenize(text[:_LONGEST_CELL])[-1:]:
        if last.means(*ENDING_WORDS) and (last.in_brackets or not last.means("tie")):
            return text[: last.start].rstrip(" (-,:")
    return text


@lru_cache(maxsize=1024)
def meanings_in(text: str) -> frozenset[str]:
    tokens = tokenize(text[:_LONGEST_CELL])
    # `N` is a number by itself, but `Team N` is a team.
    heard = (t for t in tokens if len(t.text) > 1 or t.is_digits or len(tokens) == 1)
    return frozenset().union(*(token.meanings for token in heard))
