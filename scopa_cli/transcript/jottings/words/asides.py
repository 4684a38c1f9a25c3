"""Dates, times, sums of money and the numbers of tables: figures that are not the game's."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeAlias

from scopa_cli.transcript.jottings.words.token import (
    AMOUNT,
    ASIDE,
    CATEGORIES,
    FIGURE,
    NAME,
    ORDINAL,
    SHORT_ASIDE,
    UNKNOWN,
    Token,
    merged,
)

# What can be told from its digits alone.
PLAIN_ASIDE = "|".join(
    (
        r"(?<![\d/.-])\d{4}[-/.]\d\d?[-/.]\d\d?(?:T\d\d:\d\d(?::\d\d)?)?(?!\d)",  # 2024-03-09
        r"(?<![\d/.-])\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d(?!\d)",  # 9.3.2024
        r"(?<![\d/.])\d\d?[/.]\d\d?[/.][2-9]\d(?![\d/])",  # 9/3/24
        r"(?<![\d:])\d\d?:\d\d:\d\d(?![\d:])(?:\s?[ap]m\b)?",  # 21:14:02
        r"(?<!\d)\d\d?(?:[:.]\d\d)?\s?[ap]m\b",  # 9.30pm
        r"(?<![\d.])\d\d?\.\d\d?\.(?!\d)",  # 22.6.
        r"(?<!\d)(?:19|20)\d\d(?:[-/]\d\d(?:\d\d)?)?(?!\d)",  # 2024, 2024/25
        r"[$€£]\s?\d++(?:[.,]\d\d?)?|(?<!\d)\d++(?:[.,]\d\d?)?\s?[$€£]",  # 2,50 €
    )
)
_LABELS = (*CATEGORIES, "score", "total", "result", "running", "start", "earlier", "final")
_LONGEST_ABBREVIATION = 3

# How many tokens from the first make an aside, given those that came before; 0 if none do.
_Finder: TypeAlias = Callable[[Sequence[Token], Sequence[Token]], int]


def with_asides(tokens: list[Token]) -> list[Token]:
    """The tokens, with each run of them that is an aside made one."""
    done: list[Token] = []
    at = 0
    while at < len(tokens):
        ahead = tokens[at : at + 4]
        found = ((finder(ahead, done), meanings) for finder, meanings in _FINDERS)
        count, meanings = next((each for each in found if each[0]), (0, ()))
        done.append(merged(ahead[:count], *meanings) if count else ahead[0])
        at += count or 1
    return done


def is_slashed(token: Token) -> bool:
    return token.means(SHORT_ASIDE) and "/" in token.text


def with_slashes_as_scores(tokens: Sequence[Token]) -> list[Token]:
    """With each `3/1` as two figures, and no date."""
    return [part for token in tokens for part in (_parted(token) if is_slashed(token) else [token])]


def things_counted(tokens: Sequence[Token]) -> list[Token]:
    """The tokens of `(2 cups of tea)`: brackets with a figure, and then words not of the game."""
    opening = [at for at, token in enumerate(tokens) if token.is_digits and "(" in token.sign]
    for at in opening[-1:]:
        words = list(takewhile(lambda token: token.in_brackets, tokens[at + 1 :]))
        is_one_phrase = not any(word.sign or word.means(FIGURE, NAME) for word in words)
        if is_one_phrase and any(word.means(UNKNOWN) and word.text.islower() for word in words):
            return [tokens[at], *words]
    return []


def _parted(token: Token) -> tuple[Token, Token]:
    first, second = token.text.split("/")
    figure = token._replace(meanings=frozenset([FIGURE]))
    return (
        figure._replace(text=first, number=int(first)),
        figure._replace(text=second, start=token.end - len(second), joint="/", number=int(second)),
    )


def _is_day(token: Token) -> bool:
    return (token.is_digits or token.means(ORDINAL)) and 1 <= token.number <= 31


def _day_and_month(ahead: Sequence[Token], before: Sequence[Token]) -> int:
    """`4th March`, `11-Jul`, `Oct 16`. In `Sal 3 Jan 4` and `Jan 3 Sal 4`, Jan is a player."""
    if len(ahead) < 2 or ahead[1].sign not in ("", "-", "."):
        return 0
    day, month = ahead[:2] if _is_day(ahead[0]) else (ahead[1], ahead[0])
    if not (_is_day(day) and month.means("month")):
        return 0
    others = [token for token in (*before[-2:], *ahead[2:]) if token.is_digits]
    is_dated = bool(before) and before[-1].means("weekday", ASIDE) and ahead[0] is day
    is_score = month.means("also a name") and others and not (ahead[1].sign or is_dated)
    return 0 if is_score else 2


def _numbered_thing(ahead: Sequence[Token], before: Sequence[Token]) -> int:
    """`Table 3`, `week 4`, `ore 21`, `Friday 13th`."""
    if len(ahead) < 2 or (len(ahead) > 2 and ahead[2].is_digits and ahead[2].joint in "-–/"):
        return 0
    first, second = ahead[:2]
    is_weekday = first.means("weekday") and len(first.text) > _LONGEST_ABBREVIATION
    if (
        is_weekday
        and _is_day(second)
        and not any(
            each.means(FIGURE, "month", "deals each", "points to win") for each in ahead[2:]
        )
    ):
        return 2
    is_a_date = ahead[2:] and ahead[2].means("month") and not ahead[2].means("also a name")
    if first.means("table", "section", "time") and second.is_digits and not is_a_date:
        return 3 if ahead[2:] and ahead[2].is_digits and ahead[2].joint in (".", ":") else 2
    return 0


def _amount(ahead: Sequence[Token], before: Sequence[Token]) -> int:
    """`5 euro`, `10 minutes`, `3 beers`. In `3 Minutes 9` the word is the next figure's label."""
    if len(ahead) < 2:
        return 0
    first, second = ahead[:2]
    is_a_label = ahead[2:] and ahead[2].is_digits and ahead[2].sign in ("", ":")
    is_a_unit = second.means("money", "drinks", "duration", "player", "players") and not is_a_label
    return 2 if first.is_digits and is_a_unit else 0


def _short_date_or_time(ahead: Sequence[Token], before: Sequence[Token]) -> int:
    """`25/4`, `18.05`, `20:30`, unless a label or a third figure shows them to be a score."""
    if len(ahead) < 2 or not (ahead[0].is_digits and ahead[1].is_digits):
        return 0
    first, second = ahead[:2]
    ends = (ahead[0] if before and before[-1].is_digits else None, ahead[2] if ahead[2:] else None)
    if any(end and end.joint == second.joint for end in ends):
        return 0
    last = before[-1] if before else None
    if second.joint != "." and last and last.means(*_LABELS) and not last.means("the game"):
        return 0
    low, high = sorted((first.number, second.number))
    if second.joint == "/":
        return 2 if 1 <= low <= 12 and high <= 31 else 0
    if second.joint == ":" and first.number < 24 and len(second.text) == 2 and high < 60:
        leads_a_line = not before and ahead[2:] and not ahead[2].means(NAME)
        is_round = second.number >= 15 and second.number % 5 == 0
        return 2 if second.text[0] == "0" or second.number > 30 or is_round or leads_a_line else 0
    return 2 if second.joint == "." else 0


def _weekday(ahead: Sequence[Token], before: Sequence[Token]) -> int:
    """`Friday`, or `pe` before a date. By itself, `Dom` is more likely a player than a Sunday."""
    if not ahead[0].means("weekday"):
        return 0
    rest = ahead[1:]
    is_dated = rest and (rest[0].means(ASIDE) or _day_and_month(rest, ahead[:1]))
    return int(bool(is_dated) or len(ahead[0].text) > _LONGEST_ABBREVIATION)


_FINDERS: tuple[tuple[_Finder, tuple[str, ...]], ...] = (
    (_day_and_month, (ASIDE,)),
    (_numbered_thing, (ASIDE,)),
    (_amount, (ASIDE, AMOUNT)),
    (_short_date_or_time, (ASIDE, SHORT_ASIDE)),
    (_weekday, (ASIDE,)),
)
