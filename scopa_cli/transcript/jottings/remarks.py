"""Titles and remarks: kept as they are, with what matters in them either used or named."""

from collections.abc import Sequence
from itertools import pairwise

from scopa_cli.transcript.jottings.entries import (
    FORFEIT,
    REMARK,
    START,
    UNREAD,
    Entry,
    Jotted,
)
from scopa_cli.transcript.jottings.phrases.settings import (
    ANOTHER_GAME,
    OPTIONAL_POINTS,
    USUAL_TARGETS,
)
from scopa_cli.transcript.jottings.phrases.statements import Statement, is_score, matters
from scopa_cli.transcript.jottings.words.token import (
    ASIDE,
    CATEGORIES,
    FIGURE,
    KNOCKOUT_WORDS,
    MISSPELT,
    NAME,
    PRONOUNS,
    SHORT_ASIDE,
    SMUDGE,
    UNKNOWN,
    Token,
)
from scopa_cli.transcript.tree.nodes import Scalar

_ALWAYS_PLAYED = ("cards", "coins", "settebello", "primiera")
_PLAIN_WORDS = (
    *(UNKNOWN, "rule talk", "heading", "deal in a phrase", "section", "stage", "time"),
    *("is playing", "by", *PRONOUNS, *KNOCKOUT_WORDS),
    *("leads", "difference", "loses", "money", "drinks", "duration"),
    *("under way", "another game", "sequel", "other figures", "many matches"),
    "in place of figures",
)
_FIFTEEN = 15


def as_title(tokens: Sequence[Token]) -> list[Token]:
    """In a title, `Scopa` or `Cards with Nan` is the game and `napola` a house rule, unless the
    line goes on to count something."""
    pastime = {
        a
        for a, b in pairwise(tokens)
        if a.means("cards") and b.means("with", "versus") and not b.sign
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
    if rule := next((name for name in OPTIONAL_POINTS if token.means(name)), None):
        return token._replace(meanings=frozenset([f"rule {rule}"]))
    is_the_game = token.means("the game", "cards")
    return token._replace(meanings=frozenset(["heading", "the game"])) if is_the_game else token


def is_remark(statement: Statement, in_title: bool) -> bool:
    """Whether a line is words that happen to hold a figure, or a score that could not be read."""
    tokens = [token for token in statement.tokens if not token.means(ASIDE)]
    words = [t for t in tokens if t.means(*_PLAIN_WORDS) and not t.means(MISSPELT)]
    figures = [token for token in tokens if _is_figure(token)]
    categories = [token for token in tokens if token.category]
    if not words:
        return not (figures or categories or any(token.means(MISSPELT) for token in tokens))
    if all(token.in_brackets for token in tokens):
        return True
    if len(categories) > len(words) or _gives_a_point_to_a_stranger(tokens):
        return False
    if any(map(_begins_a_score, tokens, tokens[1:])):
        return False
    loose = loose_figures(tokens)
    if in_title:
        return not loose or len(figures) == 1 or len(words) > len(figures)
    is_strangers_score = len(tokens) == len(words) + 1 and all(w.text.istitle() for w in words)
    return not loose or (len(figures) == 1 and not is_strangers_score and len(tokens) > 2)


def _is_figure(token: Token) -> bool:
    return token.is_digits or token.means(SMUDGE)


def _begins_a_score(first: Token, second: Token) -> bool:
    """`Anna 3` or `3-1`."""
    is_pair = _is_figure(first) and second.sign in ("", "-")
    is_named = first.means(NAME, MISSPELT) and second.sign in ("", ":", "-", "=", "+")
    return _is_figure(second) and (is_pair or is_named)


def _gives_a_point_to_a_stranger(tokens: Sequence[Token]) -> bool:
    """`carte boh`, where a side's name is due."""
    first, *others = tokens
    names = [token for token in others if not token.means("up to", "unit")]
    is_point = first.category and not first.means("the game")
    return bool(is_point) and len(names) <= 2 and all(token.may_be_name for token in names)


def loose_figures(tokens: Sequence[Token]) -> list[Token]:
    """Those that are not counting something else, as the 2 of `2 beers` is."""
    counting = {
        figure
        for figure, noun in pairwise(tokens)
        if noun.means(*_PLAIN_WORDS) and noun.text.islower() and not noun.sign
    }
    return [token for token in tokens if _is_figure(token) and token not in counting]


def remark_entries(jotted: Jotted, statement: Statement, in_title: bool) -> list[Entry]:
    """The target, house rules or start in a remark. Whatever else matters gets a warning."""
    if statement.text.value.startswith("#"):
        return []
    scores = list(filter(is_score, statement.entries))
    left = [token for token in statement.left if matters(token)]
    is_start = len(scores) == len(jotted.sides.names) and {e.measure for e in scores} == {START}
    is_used = in_title and is_start and not left
    may_be_score = not in_title and _is_shaped_as_score(statement.tokens)
    may_be_score |= not in_title and any(t.means("in place of figures") for t in statement.left)
    if left or statement.fault or (scores and not is_used) or may_be_score:
        jotted.warn("unread-text", statement.text)
        guess_no_target(jotted, statement)
    # Below the title, `briscola` is what they play next.
    used = [entry for entry in statement.settings if in_title or entry.measure != ANOTHER_GAME]
    used += (entry for entry in statement.entries if entry.measure == FORFEIT)
    return used + (scores if is_used else [])


def guess_no_target(jotted: Jotted, statement: Statement) -> None:
    """The 21 of `we said 21` may be the target, though no phrase says so."""
    after_to = [b for a, b in pairwise(statement.tokens) if a.means("up to")]
    uncounted = [*loose_figures(statement.tokens), *after_to]
    for token in statement.left:
        # `Scopa a 15` is also the name of a variant.
        is_fifteen = token.text.endswith(str(_FIFTEEN)) and (
            token in uncounted or token.means("rule talk")
        )
        if is_fifteen or token.number in USUAL_TARGETS[1:]:
            target = token.number or _FIFTEEN
            jotted.guess("bad-structure:guessed-target", statement.text, target, is_close=True)


def _is_shaped_as_score(tokens: Sequence[Token]) -> bool:
    """`Anna: everything`, `Bruno got three more`, `11/7`."""
    is_headed = len(tokens) > 1 and tokens[0].means(NAME) and tokens[1].sign in (":", "-")
    has_name = any(token.means(NAME) for token in tokens)
    has_number = any(token.means(FIGURE) and token.number > 1 for token in tokens)
    return is_headed or (has_name and has_number) or any(t.means(SHORT_ASIDE) for t in tokens)


def unread_entries(text: Scalar, tokens: Sequence[Token]) -> list[Entry]:
    """Words that were not read, and name a side or a category, may hide a point."""
    names_one = any(token.means(NAME, MISSPELT, *CATEGORIES) for token in tokens)
    return [Entry(UNREAD, text)] if names_one else []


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
