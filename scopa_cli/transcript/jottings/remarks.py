"""Titles and remarks: kept as they are, with what matters in them either used or named."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import cast

from scopa_cli.transcript.jottings.entries import REMARK, START, Entry, Heading, Jotted
from scopa_cli.transcript.jottings.phrases.settings import OPTIONAL_POINTS
from scopa_cli.transcript.jottings.phrases.statements import (
    Statement,
    is_score,
    matters,
    read_statement,
)
from scopa_cli.transcript.jottings.words.token import (
    ASIDE,
    CATEGORIES,
    FIGURE,
    NAME,
    SHORT_ASIDE,
    SMUDGE,
    UNKNOWN,
    Token,
)
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.tree.nodes import Scalar, leaf

_ALWAYS_PLAYED = ("cards", "coins", "settebello", "primiera")
_PLAIN_WORDS = (
    UNKNOWN,
    "rule talk",
    "heading",
    "deal in a phrase",
    "section",
    "leads",
    "difference",
    "loses",
    "money",
)


def as_title(tokens: Sequence[Token]) -> list[Token]:
    """In a title, `Scopa` or `Cards with Nan` is the game and `napola` a house rule, unless the
    line goes on to count something."""
    pastime = {
        a for a, b in pairwise(tokens) if a.means("cards") and b.means("with") and not b.sign
    }
    has_points = any(token.means(*_ALWAYS_PLAYED) and token not in pastime for token in tokens)
    if has_points or _is_somebodys_scopa(tokens) or any(map(_is_counted, tokens, tokens[1:])):
        return list(tokens)
    return [_in_a_title(token) for token in tokens]


def _is_somebodys_scopa(tokens: Sequence[Token]) -> bool:
    """`scopa Anna`, but not `Scopa with Anna`."""
    words = [token for token in tokens if token.means("with") or not token.means("filler")]
    return len(words) == 2 and all(any(t.means(each) for t in words) for each in (NAME, "scope"))


def _is_counted(before: Token, token: Token) -> bool:
    """`2 scope`, `Anna 2`, `Anna: scopa`."""
    if before.means(NAME):
        return token.is_digits or (token.means(*CATEGORIES) and token.sign == ":")
    return before.is_digits and token.means("scope") and not token.sign


def _in_a_title(token: Token) -> Token:
    if token.category in OPTIONAL_POINTS:
        return token._replace(meanings=frozenset([f"rule {token.category}"]))
    is_the_game = token.text.lower() == "scopa" or token.means("cards")
    return token._replace(meanings=frozenset(["heading"])) if is_the_game else token


def is_remark(statement: Statement, in_title: bool) -> bool:
    """Words that happen to hold a figure, as against a score that could not be read."""
    tokens = [token for token in statement.tokens if not token.means(ASIDE)]
    figures = sum(token.is_digits or token.means(SMUDGE) for token in tokens)
    categories = sum(token.means(*CATEGORIES) for token in tokens)
    words = sum(token.means(*_PLAIN_WORDS) for token in tokens)
    if not (figures or categories) or (words and all(token.in_brackets for token in tokens)):
        return True
    if in_title and not any(token.means(NAME) for token in tokens):
        return figures <= max(1, words - 1) and categories <= words and len(tokens) > figures
    return figures <= 1 and words >= max(1, categories) and len(tokens) > 1 + figures


def remark_entries(jotted: Jotted, statement: Statement, in_title: bool) -> list[Entry]:
    """The target, house rules or start in a remark. Whatever else matters gets a warning."""
    if _is_comment(statement.text.value):
        return []
    scores = list(filter(is_score, statement.entries))
    left = [token for token in statement.leading + statement.trailing if matters(token)]
    is_start = len(scores) == len(jotted.sides.names) and {e.measure for e in scores} == {START}
    is_used = in_title and is_start and not left
    may_be_score = not in_title and _is_shaped_as_score(statement.tokens)
    if left or statement.fault or (scores and not is_used) or may_be_score:
        jotted.warn("unread-text", statement.text)
    return statement.settings + (scores if is_used else [])


def _is_comment(text: str) -> bool:
    """In a cell, as in a line of notes."""
    return text.startswith("#")


def _is_shaped_as_score(tokens: Sequence[Token]) -> bool:
    """`Anna: everything`, `Bruno got three more`, `11/7`."""
    is_headed = len(tokens) > 1 and tokens[0].means(NAME) and tokens[1].sign in (":", "-")
    has_name = any(token.means(NAME) for token in tokens)
    has_number = any(token.means(FIGURE) and token.number > 1 for token in tokens)
    return is_headed or (has_name and has_number) or any(t.means(SHORT_ASIDE) for t in tokens)


def add_remark(
    jotted: Jotted, statement: Statement, in_title: bool, key: str | None = None
) -> None:
    """`key` is the game's key that it is the value of, if it was written as one."""
    entries = [] if key in ("id", "date") else remark_entries(jotted, statement, in_title)
    if key:
        entries.append(Entry(key, statement.text, is_verbatim=True))
    elif in_title:
        jotted.title.append(statement.text)
    else:
        entries.append(Entry(REMARK, statement.text))
    jotted.rows.append(entries)


@lru_cache(maxsize=256)
def settings_in(text: str) -> tuple[tuple[tuple[str, str], ...], bool]:
    """The settings in a remark on a list of results, and whether anything else in it matters."""
    line = leaf("" if _is_comment(text) else text, 0, 0)
    statement = read_statement(line, as_title(tokenize(line.value)), Heading(), sides=2)
    settings = ((e.measure, cast(Scalar, e.node).value) for e in statement.settings)
    return tuple(settings), statement.leaves_what_matters
