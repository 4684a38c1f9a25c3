"""The words that say how a match ended, other than by its figures. They may stand anywhere."""

from collections.abc import Sequence

from scopa_cli.transcript.jottings.entries import (
    DOUBLE_FORFEIT,
    DRAWN,
    FORFEIT,
    NOT_PLAYED,
    UNDER_WAY,
    VOID,
    Entry,
    Implied,
)
from scopa_cli.transcript.jottings.words.token import NAME, UNKNOWN, Token
from scopa_cli.transcript.tree.nodes import Scalar, part_of

_OF_ANY_MATCH = {"forfeit": FORFEIT, "short forfeit": FORFEIT, "gave up": FORFEIT}
# In the notes of one match, `draw` or `unfinished` is as likely to be said of a deal.
_OF_A_RESULT = {
    "double forfeit": DOUBLE_FORFEIT,
    "void": VOID,
    "under way": UNDER_WAY,
    "not played": NOT_PLAYED,
    "draws with": DRAWN,
    "tie": DRAWN,
    **_OF_ANY_MATCH,
}
ENDING_WORDS = tuple(_OF_A_RESULT)


def endings_apart(
    text: Scalar, tokens: Sequence[Token], heading: Implied
) -> tuple[list[Entry], list[Token]]:
    """The endings among some tokens, and the tokens that are left for the phrases."""
    words = _OF_A_RESULT if heading.is_a_result else _OF_ANY_MATCH
    entries: list[Entry] = []
    left: list[Token] = []
    for at, token in enumerate(tokens):
        word = next((word for word in words if token.means(word)), None)
        if word is None or _is_said_of_something_else(token, tokens[at + 1 : at + 3]):
            left.append(token)
            continue
        side = _who_gave_up(left, heading) if token.means("gave up") else None
        entries.append(Entry(words[word], part_of(text, token.start, token.end), side))
        if word == "tie":
            # `9 pari` needs it to say whose the 9 is.
            left.append(token)
    return entries, left


def _is_said_of_something_else(word: Token, ahead: Sequence[Token]) -> bool:
    """`w/o napola`, `tavolino 3`, `absent next week`."""
    if not (word.means("short forfeit", "gave up") and ahead) or ahead[0].sign:
        return False
    is_score = len(ahead) > 1 and ahead[0].is_digits and ahead[1].is_digits
    return not (is_score or ahead[0].means(NAME)) and (
        word.means("short forfeit") or ahead[0].means(UNKNOWN, "last", "other figures")
    )


def _who_gave_up(before: list[Token], heading: Implied) -> int | None:
    """Takes the name off the tokens before. After `Anna - Bruno` it could be either."""
    names = [token for token in before if token.means(NAME)]
    if before and before[-1].means(NAME) and len(names) != 2:
        return before.pop().called.side
    return None if names else heading.side
