"""Figures and players, as people run them together on one line."""

import re

from scopa_cli.findings import refusal

_FIGURE = r"[+-]?\d{1,9}"
_BETWEEN = r"\s*+[-–—:]\s*+|\s++(?:a|to)\s++"
_VERSUS = re.compile(r"(?<=\s)(?:vs\.?|versus|contro|vastaan)(?=\s)", re.IGNORECASE)
# With a capital, Ed is a name.
_JOINER = re.compile(r"(?<=\s)(?!Ed\s)(?i:e|ed|and|ja)(?=\s+\S)|&")


def figures_in(text: str, *, typed: bool = False) -> list[int] | None:
    """The figures of `3-2`, `3:2` or `3 a 2`; None for anything else.

    Where they are `typed` in answer to a question or as an option, nothing else can be meant, so
    `3 2`, `3,2` and a lone `3` will do too. In a file those may be a play's number or a decimal.
    """
    text = text.strip(" ,") if typed else text
    text = text.strip().removesuffix(".").replace("\N{MINUS SIGN}", "-")
    between, fewest_more = (rf"{_BETWEEN}|[\s,]++", 0) if typed else (_BETWEEN, 1)
    pattern = rf"{_FIGURE}(?:(?:{between}){_FIGURE}){{{fewest_more},9}}"
    if not re.fullmatch(pattern, text, re.IGNORECASE):
        return None
    return list(map(int, re.findall(rf"(?:^|{between})({_FIGURE})", text, re.IGNORECASE)))


def has_versus(text: str) -> bool:
    return bool(_VERSUS.search(text))


def partners_in(text: str) -> list[str]:
    parts = (part for piece in text.split(",") for part in _JOINER.split(piece))
    return [part.strip() for part in parts if part.strip()]


def players_in(text: str) -> tuple[list[str], int | None]:
    """The names in their order of play, and the number of sides if the text gives them."""
    parts = _VERSUS.split(text)
    if len(parts) == 1:
        parts = text.split(",")
        if len(parts) == 1 or not all(len(partners_in(part)) > 1 for part in parts):
            return partners_in(text), None
    sides = [partners_in(part) for part in parts]
    if len(set(map(len, sides))) > 1:
        raise refusal("bad-structure:unequal-sides")
    return [name for names in zip(*sides, strict=True) for name in names], len(sides)
