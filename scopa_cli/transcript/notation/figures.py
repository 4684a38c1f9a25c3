"""Figures and players, as people run them together on one line."""

import re

from scopa_cli.findings import refusal
from scopa_cli.transcript.notation.lexicon import number_words, words_of
from scopa_cli.transcript.notation.spelling import any_of

_FIGURE = r"[+-]?\d{1,9}"
_BETWEEN = rf"\s*+[-–—:]\s*+|\s++(?:{any_of(words_of('to'))})\s++"
_LEVEL = rf"(\d{{1,9}})[\s-]++(?:{any_of(words_of('each', 'tie'))})"
_VERSUS = rf"(?<=\s)(?:(?i:{any_of(words_of('versus'))})|{any_of(words_of('v'))})(?=\s)"
# With a capital, Ed is a name.
_JOINER = rf"(?<=\s)(?!Ed\s)(?i:{any_of(words_of('and'))})(?=\s+\S)|&"
# These part two names only where nothing else does: `Rossi - Neri` may be one side's name.
_DASH = r"(?<=\s)(?:[-–—]|V\.?)(?=\s)"


def figures_in(text: str, *, typed: bool = False, sides: int = 2) -> list[int] | None:
    """The figures of `3-2`, `3:2`, `3 a 2` or `10 all`; None for anything else.

    Where they are `typed` in answer to a question or as an option, nothing else can be meant, so
    `3 2`, `3,2`, `nove a otto` and a lone `3` will do too. In a file those may be a play's number
    or a decimal.
    """
    text = _in_digits(text.strip(" ,")) if typed else text
    text = text.strip().removesuffix(".").replace("\N{MINUS SIGN}", "-")
    between, fewest_more = (rf"{_BETWEEN}|[\s,]++", 0) if typed else (_BETWEEN, 1)
    pattern = rf"{_FIGURE}(?:(?:{between}){_FIGURE}){{{fewest_more},9}}"
    if re.fullmatch(pattern, text, re.IGNORECASE):
        return list(map(int, re.findall(rf"(?:^|{between})({_FIGURE})", text, re.IGNORECASE)))
    level = re.fullmatch(_LEVEL, text, re.IGNORECASE)
    return [int(level[1])] * sides if level else None


def _in_digits(text: str) -> str:
    return " ".join(str(number_words().get(word.lower(), word)) for word in text.split())


def has_versus(text: str) -> bool:
    return bool(re.search(_VERSUS, text))


def partners_in(text: str) -> list[str]:
    parts = (part for piece in text.split(",") for part in re.split(_JOINER, piece))
    return [part.strip() for part in parts if part.strip()]


def players_in(text: str) -> tuple[list[str], int | None]:
    """The names in their order of play, and the number of sides if the text gives them."""
    parts = re.split(_VERSUS, text)
    if len(parts) == 1:
        parts = text.split(",") if "," in text else re.split(_DASH, text)
        sizes = {len(partners_in(part)) for part in parts}
        if sizes == {1}:
            return [name for part in parts for name in partners_in(part)], None
        if len(parts) == 1 or min(sizes) < 2:
            return partners_in(text), None
    sides = [partners_in(part) for part in parts]
    if len(set(map(len, sides))) > 1:
        raise refusal("bad-structure:unequal-sides")
    return [name for names in zip(*sides, strict=True) for name in names], len(sides)
