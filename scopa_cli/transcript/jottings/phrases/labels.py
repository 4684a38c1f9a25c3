"""The phrases that say which deal follows, what its figures are, and in what order."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scopa_cli.transcript.jottings.entries import (
    DEAL_LABELS,
    PACK_POINTS,
    PLAIN,
    POINTS,
    RESULT,
    RUNNING,
    SCORE,
    START,
    TOTAL,
    Entry,
    Implied,
)
from scopa_cli.transcript.jottings.finished import is_finished
from scopa_cli.transcript.jottings.phrases.cursor import Cursor, phrase
from scopa_cli.transcript.jottings.phrases.settings import target
from scopa_cli.transcript.jottings.phrases.shares import UNITS, every_name
from scopa_cli.transcript.jottings.words.token import (
    ASIDE,
    CATEGORIES,
    FIGURE,
    KNOCKOUT_WORDS,
    NAME,
    ORDINAL,
    UNKNOWN,
    Token,
)
from scopa_cli.transcript.tree.nodes import Scalar

# Of several words in one label, the earliest here decides: `score before` is the start.
_MEASURES = {
    "start": START,
    "earlier": START,
    "result": RESULT,
    "final": RESULT,
    "running": RUNNING,
    "pack points": PACK_POINTS,
    "this deal": POINTS,
    "total": TOTAL,
    "totals": TOTAL,
    "score": SCORE,
    "unit": SCORE,
}
_DEAL_WORDS = (*DEAL_LABELS, "deal in a phrase")
# `score was 9-8` is the start, but not `final score was 11-7` or `last hand was 3-1`.
_NO_START = {"result", "final", "total", "totals", "last", "deal"}
_LABEL_WORDS = (*_MEASURES, *_DEAL_WORDS, "last", "after")


class _Numbered(NamedTuple):
    word: Token
    number: int


@phrase("then")
def next_deal(line: Cursor) -> bool:
    word = None if _is_afterthought(line) else line.take("last")
    if not word or line.peek().means(*_LABEL_WORDS):
        return False
    line.add("deal", word, None, None)
    return True


def _is_afterthought(line: Cursor) -> bool:
    """The `last` of `3-1 (at last)` heads nothing."""
    return line.at > 0 and line.peek().means("last") and not line.peek(1).meanings


@phrase("after hand 2")
def label(line: Cursor) -> bool:
    """Words that say which deal follows, or what its figures are, or both."""
    if _is_afterthought(line):
        return False
    first, follows_figure = line.peek(), line.peek(-1).is_digits
    words, number = _label_words(line)
    if follows_figure and not first.sign and number is None and words.isdisjoint(_MEASURES):
        # In `Anna 2 hands` the word is what is counted.
        return False
    names_deal = number is not None or not words.isdisjoint(_DEAL_WORDS)
    if names_deal and "final" in words and "game" not in words:
        words = words - {"final"} | {"last"}
    if "after" in words and (names_deal or not words.isdisjoint(UNITS)):
        words.add("running")
    measure = next((_MEASURES[word] for word in _MEASURES if word in words), None)
    is_next = "last" in words or {"game", "sequel"} <= words
    begins_deal = measure != START and (number is not None or (is_next and not measure))
    if begins_deal:
        kind = next((kind for kind in DEAL_LABELS if kind in words), "deal")
        line.entries.append(Entry(kind, line.node(first, line.peek(-1)), figure=number))
    if measure:
        _set_measure(line, measure)
    return bool(measure or begins_deal or names_deal)


def _label_words(line: Cursor) -> tuple[set[str], int | None]:
    """The meanings of a run of label words, and the deal's number if it is among them."""
    words: set[str] = set()
    number, in_brackets = None, line.peek().in_brackets
    while line.peek().in_brackets == in_brackets and not line.would_read(target):
        # In `Game 1, hand 2` it is the hand's number that counts.
        if (number is None or "deal" not in words) and (numbered := line.attempt(_deal_number)):
            number, words = numbered.number, words | numbered.word.meanings
        elif (number or words & _NO_START) and line.peek().means("earlier") and line.take("filler"):
            break
        elif word := line.take(*_LABEL_WORDS):
            words |= word.meanings
        elif not (words and line.peek(1).means(*_LABEL_WORDS, ORDINAL) and line.take("filler")):
            break
    return words, number


def _deal_number(line: Cursor) -> _Numbered | None:
    return line.attempt(_number_first) or _word_first(line)


def _number_first(line: Cursor) -> _Numbered | None:
    """`2. jako`, `seconda mano`, `2nd`, `after 3 hands`."""
    is_opening, follows_after = line.at == 0, line.peek(-1).means("after")
    number = line.take(ORDINAL, FIGURE)
    word = (
        line.take(*_DEAL_WORDS) if not line.peek().is_set_apart or line.peek().sign == "." else None
    )
    if number is None:
        return None
    if number.means(ORDINAL):
        # `3rd time this week` is no deal.
        stands_alone = is_opening and (line.peek().sign or not line.peek().means(UNKNOWN, "time"))
        return _Numbered(word or number, number.number) if word or stands_alone else None
    is_plural = word and not word.means(*DEAL_LABELS)
    is_label = word and number.is_digits and (follows_after or (is_opening and not is_plural))
    return _Numbered(word, number.number) if word and is_label else None


def _word_first(line: Cursor) -> _Numbered | None:
    """`hand 2`, `R2`, `after 2:`. In `hand 6-4` the 6 is a score."""
    word = line.take(*DEAL_LABELS) or (line.take("short deal") if _is_short_label(line) else None)
    word = word or (line.take("after") if line.peek(2).sign == ":" else None)
    line.take("number")
    number = line.take(FIGURE, ORDINAL)
    following = line.peek()
    is_score = following.means(FIGURE) and following.joint in ("-", "–", ":", "/")
    is_score |= following.means("to", "each") and not following.sign and line.peek(1).is_digits
    if not (word and number) or is_score or number.sign == ":":
        return None
    return _Numbered(word, number.number)


def _is_short_label(line: Cursor) -> bool:
    """`R1 P 3 R 2` has a label, but `R1 P3` has not."""
    word, number = line.peek(), line.peek(1)
    if not word.means(NAME):
        return not line.at or not number.joint
    later = line.tokens[line.at + 2 :]
    return not number.joint and any(t.means(NAME) and t.called == word.called for t in later)


def _set_measure(line: Cursor, measure: str) -> None:
    """A label with no figure after it speaks of those before it: `9-8 so far`."""
    is_last = not any(token.means(FIGURE, *CATEGORIES) for token in line.tokens[line.at :])
    if not (is_last and line.relabel(PLAIN, measure)):
        line.heading = line.heading._replace(measure=measure)


def label_length(text: Scalar, tokens: Sequence[Token]) -> int:
    """How many tokens number a line or date it, before any name is known: `Friday, game 2`."""
    line = Cursor(text, tokens, Implied(), sides=2)
    while line.take(ASIDE) or any(
        map(line.attempt, (_deal_number, _stage, _code, _any_label, _date))
    ):
        pass
    return line.at


def _any_label(line: Cursor) -> bool:
    """The `Night 2:` of `Night 2: Anna 11, Bruno 7`."""
    word, number, name = line.peek(), line.peek(1), line.peek(2)
    rest = line.tokens[line.at + 3 :]
    figures = sum(token.is_digits and not token.in_brackets for token in rest)
    is_label = word.means(UNKNOWN) and number.is_digits and name.sign == ":" and name.may_be_name
    line.at += 2
    return is_label and figures == 2 and not any(token.sign == ":" for token in rest)


def _date(line: Cursor) -> bool:
    """`May 3` before a finished match of two is its date, and no third player's score."""
    date, rest = (line.peek(), line.peek(1)), line.tokens[line.at + 2 :]
    figures = [token.number for token in rest if token.is_digits and not token.in_brackets]
    is_a_date = any(t.means("month") for t in date) and any(t.is_digits for t in date)
    line.at += 2
    return (
        is_a_date
        and len(figures) == 2
        and is_finished(figures)
        and sum(t.may_be_name for t in rest) > 1
    )


def _code(line: Cursor) -> bool:
    """The `T1` of `T1 Anna - Bruno`. In `A1 Anna - B2 Bruno` each side has its own."""
    is_code = [
        len(letter.text) == 1 and letter.text.isupper() and number.is_digits and not number.joint
        for letter, number in pairwise(line.tokens[line.at :])
    ]
    # `T1 11-7 Anna - Bruno` has its two sides after the score, but `T1 11-7 Bruno` has not.
    has_score_first = line.peek(2).is_digits and line.peek(3).is_digits and line.peek(4).sign == ""
    after_score = line.tokens[line.at + 5 :] if has_score_first else ()
    name = line.peek(2)
    has_sides = (name.may_be_name and name.sign != "-") or any(
        token.means("versus", "v") or token.joint == " - " for token in after_score
    )
    if not (is_code[:1] == [True] and sum(is_code) == 1 and has_sides):
        return False
    line.at += 2
    return True


def _stage(line: Cursor) -> bool:
    """`Semi-final 1:`"""
    is_stage = line.take(*KNOCKOUT_WORDS)
    if is_stage and line.peek(1).is_set_apart:
        line.take(FIGURE)
    return bool(is_stage) and not line.peek().means(FIGURE)


@phrase("Bruno / Anna")
def line_of_names(line: Cursor) -> bool:
    """This gives the order of the figures that follow."""
    order = every_name(line)
    line.heading = line.heading._replace(order=tuple(order))
    return bool(order)
