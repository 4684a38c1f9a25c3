"""Finds the names on both sides of a pivot, as in `Final: Anna vs Bruno (to 21)`."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise

from scopa_cli.transcript.jottings.sides.names import Run
from scopa_cli.transcript.jottings.words.token import (
    ASIDE,
    FIGURE,
    KNOCKOUT_WORDS,
    PRESET_WORDS,
    Token,
)
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.figures import has_versus
from scopa_cli.transcript.notation.lexicon import means

_NO_PART_OF_A_NAME = (ASIDE, "played to", "target", "sequel")
_OF_A_TITLE = (
    *("the game", "game", "round", "score", "unit", "heading"),
    *("final", "last", *KNOCKOUT_WORDS),
)
_WITHIN_NAMES = ("&", "+", "/", ".")


def versus_in(text: str, page: str = "") -> slice | None:
    """The stretch that names the sides. `Anna 3 vs Bruno 1` and `Anna won vs Bruno` have none."""
    tokens = tokenize(text) if has_versus(text) else []
    at = [n for n, t in enumerate(tokens) if t.means("versus", "v") and t.joint[-1:].isspace()]
    if not at or at[0] == 0 or at[-1] == len(tokens) - 1:
        return None
    left, right = tokens[: at[0]], tokens[at[-1] + 1 :]
    if _is_score(left, right) or (left[-1].text.islower() and left[-1].means("wins", "loses")):
        return None
    first, second = names_around(left, right, *PRESET_WORDS)
    if len(first) == 1 and first[0].means("the game", "game", "cards"):
        # `Scopa vs Uncle Ray` leaves out who wrote it.
        return None
    if not _comes_again(second, text, page):
        second = _before_remark(second, first)
    # `Scopa Club vs Under 21`
    is_a_team = first[0].means("the game") and len(first) == len(second)
    if not (is_a_team or _comes_again(first, text, page)):
        first = _after_title(first)
    return span_of([*first, *second], text)


def _comes_again(name: Run, text: str, page: str) -> bool:
    """Then all of it is the name, as `Scopa Kings` may be."""
    return page.count(text[name[0].start : name[-1].end]) > 1


def _after_title(name: Run) -> Run:
    """`Partita Anna`, `Scopa night Anna` and `it was Anna` are Anna."""
    titles = [at for at, token in enumerate(name[:-1]) if _is_of_a_title(token)]
    if not titles or any(token.means("and") or token.sign for token in name[1 : titles[-1] + 2]):
        return name
    rest = name[titles[-1] + 1 :]
    return list(dropwhile(lambda token: token.text.islower(), rest)) or rest


def _before_remark(name: Run, other: Run) -> Run:
    """`Bruno after dinner`, `Bruno in Rome` and `Bruno Game 2` are Bruno. But `Leo da Vinci` is
    whole, and so is `Marco jr` against `Marco` or `Marco sr`."""
    for at, (before, token) in enumerate(pairwise(name), 1):
        is_small = token.text.islower() and not (token.means("and") or token.sign)
        is_particle = any(t.text.istitle() for t in name[at + 1 :]) and not means(
            token.text, "where"
        )
        is_remark = is_small and not (is_particle or other[-1].text.islower())
        is_apart = before.text[0].isupper() and before.text != other[0].text
        if is_apart and (is_remark or (token.means(*_OF_A_TITLE) and not token.sign)):
            return name[:at]
    return name


def _is_of_a_title(token: Token) -> bool:
    is_talk = token.text.islower() and token.means("filler") and not means(token.text, "article")
    return is_talk or (token.means(*_OF_A_TITLE) and not token.may_be_name)


def names_around(left: Run, right: Run, *no_names: str) -> tuple[Run, Run]:
    """The two names, less the label before them and the remark after them."""
    # What parts two partners on one side may do so on the other.
    shared = {token.sign for token in left[1:]} & {token.sign for token in right[1:]}
    within, outside = {*shared, *_WITHIN_NAMES} - {":"}, (*no_names, *_NO_PART_OF_A_NAME)
    starts = (n for n in reversed(range(1, len(left))) if _begins_name(left, n, within, outside))
    ends = (n for n in range(1, len(right)) if _ends_name(right, n, within, outside))
    return left[next(starts, 0) :], right[: next(ends, None)]


def span_of(run: Run, text: str) -> slice:
    """With the bracket that closes it, or the stop after an initial."""
    first, last = run[0], run[-1]
    closing = ")" if last.in_brackets and not first.in_brackets else "." * (len(last.text) == 1)
    return slice(first.start, last.end + (text[last.end :][:1] == closing))


def is_numbered(tokens: Run, at: int) -> bool:
    """Whether a figure is part of a name: `Team 2`, `P1`."""
    follows_word = at > 0 and tokens[at - 1].means("side", "player") and not tokens[at].sign
    return follows_word or (at > 0 and not tokens[at].joint)


def _is_score(left: Run, right: Run) -> bool:
    """Not so `Under 21 vs Anna`, `Team 1 vs Team 2` or `Class 5 vs Class 6`."""
    has_figures = left[-1].is_digits and not is_numbered(left, len(left) - 1)
    has_figures &= any(token.is_digits and token.joint for token in right)
    return has_figures and (len(left) < 2 or left[-2].text != right[0].text)


def _begins_name(left: Run, at: int, within: set[str], outside: Sequence[str]) -> bool:
    before, token = left[at - 1], left[at]
    is_the_game = before.means("the game") and (before.text.islower() or bool(token.sign))
    # `1. Anna`, `Game 2 Anna`, `3-1 Anna`
    is_labelled = left[at - 2].means("game", "round", "up to", FIGURE) if at > 1 else token.sign
    ends_label = before.is_digits and bool(is_labelled) and token.joint[-1:].isspace()
    is_cut = token.is_set_apart and token.sign not in within and "(" not in token.sign
    return before.means(*outside) or is_the_game or ends_label or is_cut


def _ends_name(right: Run, at: int, within: set[str], outside: Sequence[str]) -> bool:
    token = right[at]
    if token.means(*outside) or (token.is_set_apart and token.sign not in within):
        return True
    if token.text.islower() and token.means("final", "result", "wins"):
        return True
    if at + 1 == len(right):
        return False
    following = right[at + 1]
    if token.is_digits:
        is_score = following.means(FIGURE, "to", "unit", "score", "points to win")
        return is_score and not is_numbered(right, at)
    is_small_word = token.means("filler", "up to") and token.text.islower()
    return is_small_word and (following.means(FIGURE, ASIDE) or following.text.islower())
