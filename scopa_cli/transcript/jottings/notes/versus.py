"""Finds the names in a line such as `Final: Anna vs Bruno (to 21)`."""

from collections.abc import Sequence

from scopa_cli.engine.rules import PRESETS
from scopa_cli.transcript.jottings.words.token import ASIDE, FIGURE, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.figures import has_versus

_NO_PART_OF_A_NAME = (ASIDE, "played to", "target", *(f"preset {name}" for name in PRESETS))
_LONGEST_LINE = 2000


def versus_in(text: str) -> slice | None:
    """The stretch that names the sides. `Anna 3 vs Bruno 1` is a score, and has none."""
    tokens = tokenize(text[:_LONGEST_LINE]) if has_versus(text) else []
    at = [
        n
        for n, token in enumerate(tokens)
        if token.means("versus", "v") and token.joint[-1:].isspace()
    ]
    if not at or at[0] == 0 or at[-1] == len(tokens) - 1:
        return None
    left, right = tokens[: at[0]], tokens[at[-1] + 1 :]
    if left[-1].is_digits and not _is_numbered(left, len(left) - 1):
        return None
    # What parts two partners on one side may do so on the other.
    shared = {token.sign for token in left[1:]} & {token.sign for token in right[1:]} - {":"}
    starts = (n for n in reversed(range(1, len(left))) if _begins_names(left, n, shared))
    ends = (n for n in range(1, len(right)) if _ends_names(right, n, shared))
    first, last = left[next(starts, 0)], right[next(ends, len(right)) - 1]
    closes = (last.in_brackets and not first.in_brackets) or (
        text[last.end :][:1] == "." and len(last.text) == 1
    )
    return slice(first.start, last.end + closes)


def _is_numbered(tokens: Sequence[Token], at: int) -> bool:
    """`Team 2`, `P1`."""
    return at > 0 and (not tokens[at].joint or tokens[at - 1].means("side", "player"))


def _is_cut(token: Token, shared: set[str]) -> bool:
    return token.is_set_apart and token.sign not in {*shared, "&", "+", "/", "."}


def _begins_names(left: Sequence[Token], at: int, shared: set[str]) -> bool:
    before = left[at - 1]
    is_label = before.means(*_NO_PART_OF_A_NAME) or before.text.lower() == "scopa"
    is_figure = before.is_digits and not _is_numbered(left, at - 1)
    return is_label or is_figure or (_is_cut(left[at], shared) and "(" not in left[at].sign)


def _ends_names(right: Sequence[Token], at: int, shared: set[str]) -> bool:
    token, following = right[at], right[at + 1 : at + 2]
    if token.means(*_NO_PART_OF_A_NAME) or _is_cut(token, shared):
        return True
    if token.is_digits:
        return not _is_numbered(right, at)
    is_small_word = token.means("filler", "up to") and token.text.islower()
    return bool(is_small_word and following) and (
        following[0].means(FIGURE, ASIDE) or following[0].text.islower()
    )
