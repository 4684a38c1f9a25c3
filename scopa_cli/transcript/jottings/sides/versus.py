"""Finds the names in a line such as `Final: Anna vs Bruno (to 21)`."""

from collections.abc import Sequence

from scopa_cli.engine.rules import PRESETS
from scopa_cli.transcript.jottings.words.token import ASIDE, FIGURE, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.figures import has_versus

_NO_PART_OF_A_NAME = (ASIDE, "played to", "target", *(f"preset {name}" for name in PRESETS))
_WITHIN_NAMES = ("&", "+", "/", ".")


def versus_in(text: str) -> slice | None:
    """The stretch that names the sides. `Anna 3 vs Bruno 1` is a score, and has none."""
    tokens = tokenize(text) if has_versus(text) else []
    at = [n for n, t in enumerate(tokens) if t.means("versus", "v") and t.joint[-1:].isspace()]
    if not at or at[0] == 0 or at[-1] == len(tokens) - 1:
        return None
    left, right = tokens[: at[0]], tokens[at[-1] + 1 :]
    if _is_score(left, right):
        return None
    # What parts two partners on one side may do so on the other.
    shared = ({token.sign for token in left[1:]} & {token.sign for token in right[1:]}) - {":"}
    starts = (n for n in reversed(range(1, len(left))) if _begins_names(left, n, shared))
    ends = (n for n in range(1, len(right)) if _ends_names(right, n, shared))
    first, last = left[next(starts, 0)], right[next(ends, len(right)) - 1]
    closing = ")" if last.in_brackets and not first.in_brackets else "." * (len(last.text) == 1)
    return slice(first.start, last.end + (text[last.end :][:1] == closing))


def _is_score(left: Sequence[Token], right: Sequence[Token]) -> bool:
    """Not so `Under 21 vs Anna`, `Team 1 vs Team 2` or `Class 5 vs Class 6`."""
    has_figures = left[-1].is_digits and not _is_numbered(left, len(left) - 1)
    has_figures &= any(token.is_digits and token.joint for token in right)
    return has_figures and (len(left) < 2 or left[-2].text != right[0].text)


def _is_numbered(tokens: Sequence[Token], at: int) -> bool:
    """`Team 2`, `P1`."""
    return at > 0 and (not tokens[at].joint or tokens[at - 1].means("side", "player"))


def _is_cut(token: Token, shared: set[str]) -> bool:
    return token.is_set_apart and token.sign not in {*shared, *_WITHIN_NAMES}


def _begins_names(left: Sequence[Token], at: int, shared: set[str]) -> bool:
    before = left[at - 1]
    is_the_game = before.means("the game") and (before.text.islower() or bool(left[at].sign))
    ends_label = before.is_digits and at > 1 and left[at - 2].means("game", "round", "up to")
    is_cut = _is_cut(left[at], shared) and "(" not in left[at].sign
    return before.means(*_NO_PART_OF_A_NAME) or is_the_game or ends_label or is_cut


def _ends_names(right: Sequence[Token], at: int, shared: set[str]) -> bool:
    token, following = right[at], right[at + 1 : at + 2]
    if token.means(*_NO_PART_OF_A_NAME) or _is_cut(token, shared):
        return True
    if not following:
        return False
    if token.is_digits:
        is_score = following[0].means(FIGURE, "to", "unit", "score", "points to win")
        return is_score and not _is_numbered(right, at)
    is_small_word = token.means("filler", "up to") and token.text.islower()
    return is_small_word and (following[0].means(FIGURE, ASIDE) or following[0].text.islower())
