"""Cuts a line of a list into its label, its result and its remark.

Round 2: Sal beat Dottie 11-10 (close)
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.transcript.jottings.notes.lines import bullet_of, trimmed, without_mark
from scopa_cli.transcript.jottings.sides.of_results import VERBS, Regulars, names_in_result
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, FIGURE, ORDINAL, Token
from scopa_cli.transcript.jottings.words.tokenizer import is_keyword, tokenize
from scopa_cli.transcript.notation.competition import knockout_in
from scopa_cli.transcript.tree.nodes import Scalar, part_of, start_of

_OF_ONE_MATCH = ("deal", "start", "earlier", "running", "total", "totals", "score", "after")
_NAME = r"[^\W\d_]{2,}+(?:(?: & |[ /])[^\W\d_]{2,}+){0,3}+"
_PLAIN_LINES = (
    re.compile(rf"(?P<a>{_NAME}) - (?P<b>{_NAME}):? ++(?P<m>\d\d?)-(?P<n>\d\d?)\s*+"),
    re.compile(rf"(?P<a>{_NAME}) (?P<m>\d\d?)(?:,| -)? (?P<b>{_NAME}) (?P<n>\d\d?)\s*+"),
    re.compile(rf"(?P<a>{_NAME}) (?P<m>\d\d?) ?- ?(?P<n>\d\d?) (?P<b>{_NAME})\s*+"),
)


class CutLine(NamedTuple):
    names: list[Scalar]
    result: Scalar
    label: Scalar | None = None
    remark: Scalar | None = None


def plain_line(text: str) -> re.Match[str] | None:
    """Two names `a` and `b` with their figures `m` and `n`, and nothing else. Most lines are so,
    and they need not go through the phrases."""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _PLAIN_LINES)), None)
    words = re.findall(r"\w+", f"{found['a']} {found['b']}") if found else ()
    return found if all(word[0].isupper() and not is_keyword(word) for word in words) else None


def cut_line(line: Scalar, regulars: Regulars) -> CutLine:
    line = without_mark(line)
    bullet = bullet_of(line)
    line = bullet.rest if bullet and bullet.is_marked else line
    tokens = tokenize(line.value)
    start, end = _label_length(line, tokens), len(tokens)
    if start == end or _is_of_one_match(tokens[start:], regulars):
        return CutLine([], line)
    end = _remark_start(tokens, start)
    names = names_in_result(line, tokens[start:end], regulars)
    # Words before the first name, such as `and then`, belong to the label.
    first = start_of(names[0])[1] - start_of(line)[1] if names else 0
    while tokens[start].start < first and not tokens[start].means(FIGURE, *VERBS):
        start += 1
    cut = tokens[end].start - len(tokens[end].joint.lstrip(") ")) if tokens[end:] else None
    return CutLine(
        names,
        part_of(line, tokens[start].start, cut),
        trimmed(part_of(line, 0, tokens[start].start)),
        None if cut is None else part_of(line, cut),
    )


def _is_of_one_match(body: Sequence[Token], regulars: Regulars) -> bool:
    """`total Anna 11 Bruno 7` or `cards 22-18`, but not a side that is called Settebello."""
    first, *others = body
    if regulars.include(first.text):
        return False
    is_label = first.means(*CATEGORIES, "final", "result") and others[1:]
    heads_figures = is_label and others[0].is_digits and others[1].is_digits
    is_haul = len({token.category for token in body if token.text.islower()} - {None}) > 1
    heads_names = first.category and (first.text.islower() or (others and others[0].sign == ":"))
    return bool(heads_figures or heads_names) or is_haul or first.means(*_OF_ONE_MATCH)


def _label_length(line: Scalar, tokens: Sequence[Token]) -> int:
    """`Game 2`, `klo 18.00`, `1° turno`, `Final`, or any words before a colon and a result."""
    stage = knockout_in(line.value)
    at = sum(token.start < stage.end() for token in tokens) if stage and not stage.start() else 0
    at += bool(at and tokens[at + 1 :] and tokens[at].is_digits and tokens[at + 1].is_set_apart)
    while length := _numbering_length(tokens[at : at + 2]):
        at += length
    colon = next((n for n in range(at + 1, len(tokens)) if tokens[n].sign == ":"), None)
    if colon is None or tokens[colon].is_digits or tokens[at].means(*_OF_ONE_MATCH, *CATEGORIES):
        return at
    has_sides = any(t.means(*VERBS) for t in tokens[at:colon]) or _has_dash(tokens[at + 1 : colon])
    is_whole = sum(token.is_digits for token in tokens[colon:]) > 1 and not tokens[colon].means(
        *VERBS
    )
    return colon if not has_sides or (is_whole and _names_both(tokens[colon:])) else at


def _has_dash(tokens: Sequence[Token]) -> bool:
    return any(token.sign == "-" and not token.is_digits for token in tokens)


def _names_both(tokens: Sequence[Token]) -> bool:
    return sum(token.may_be_name for token in tokens) > 1


def _numbering_length(pair: Sequence[Token]) -> int:
    if pair and pair[0].means(ASIDE):
        return 1
    if len(pair) < 2:
        return 0
    word, number = reversed(pair) if pair[0].means(ORDINAL) else pair
    is_short = word.means("short deal") and not number.joint
    is_word = is_short or word.means("game", "round", "number", "stage")
    return 2 if is_word and (number.is_digits or number.means(ORDINAL)) else 0


def _remark_start(tokens: Sequence[Token], start: int) -> int:
    """After the score, a bracket begins a remark, and so do words that are set apart from it."""
    figures = [at for at in range(start, len(tokens)) if tokens[at].is_digits]
    if len(figures) < 2 or not any(token.may_be_name for token in tokens[start : figures[0]]):
        return len(tokens)
    for at in range(figures[1] + 1, len(tokens)):
        token, following = tokens[at], tokens[at + 1 : at + 3]
        is_third_side = (
            token.may_be_name and following[:1] and following[0].is_digits and not following[1:]
        )
        is_apart = (
            token.is_set_apart and token.sign != ")" and not (token.is_digits or is_third_side)
        )
        if is_apart or (token.in_brackets and not tokens[figures[1]].in_brackets):
            names_winner = len(following) == 1 and any(
                t.means("wins", "winner") for t in tokens[at:]
            )
            return len(tokens) if names_winner else at
    return len(tokens)
