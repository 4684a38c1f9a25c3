"""Which words are names, before the sides are known."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from scopa_cli.transcript.jottings.words.token import CATEGORIES, PRONOUNS, Token
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.spelling import any_of
from scopa_cli.transcript.tree.nodes import Scalar, leaf, start_of

# The tokens of one name, such as `Zio Mimmo` or `Iris & Len`.
Run: TypeAlias = Sequence[Token]

_OF_ITS_FIGURES = ("score", "unit", "total", "running", *CATEGORIES)
_WITHIN_A_NAME = re.compile(r" ?|[-'’/]|\. ?| ?[&+] ?")
_DEALER = re.compile(rf"(?<=\w) ?\((?:{any_of(words_of('dealer', 'is dealing'))})\)", re.I)
# What may part names that stand in a row, the clearest first.
_PARTINGS = tuple(
    map(
        re.compile,
        (r"\.?\s[-–—|]\s", r"\.?(?:\s[-–—/|]\s|\s*[|,;\t]|\s\s)", r"\.?\s?[-–—]", r"\s?[-–—/]"),
    )
)


def is_pronoun(word: str) -> bool:
    """These stand among names without a capital."""
    return word.lower() in words_of(*PRONOUNS, "other pronoun")


def without_dealer(names: Scalar) -> Scalar:
    """`Anna (dealer)` is Anna."""
    text = _DEALER.sub("", names.value)
    return names if text == names.value else leaf(text, *start_of(names))


def name_spans(
    tokens: Sequence[Token], joints: re.Pattern[str] = _WITHIN_A_NAME
) -> Iterator[slice]:
    """Each longest run of tokens that could be one name."""
    at = 0
    while at < len(tokens):
        end = at
        while (size := _name_part(tokens, end, is_first=end == at)) and (
            end == at or joints.fullmatch(tokens[end].joint)
        ):
            end += size
        if end > at:
            yield slice(at, end)
        at = max(end, at + 1)


def _name_part(tokens: Sequence[Token], at: int, is_first: bool) -> int:
    """How many tokens go on with a name: `Ada`, `and Len`, `De Luca`, `Team 2`, `P1`."""
    if at >= len(tokens):
        return 0
    token, following = tokens[at], tokens[at + 1 : at + 3]
    if following and token.means("side", "player", "table") and following[0].joint in ("", " "):
        is_numbered = following[0].is_digits and (not following[1:] or _is_apart(following[1]))
        if is_numbered or (following[0].may_be_name and following[0].text.isupper()):
            return 2
    if following and token.means("short player") and not following[0].joint:
        is_numbered = following[0].is_digits and (not following[1:] or following[1].is_digits)
        return 2 if is_numbered else int(token.may_be_name)
    if token.may_be_name:
        return 1
    is_link = token.means("and") and not is_first
    is_article = token.means("filler") and token.text.istitle()
    goes_on = following and following[0].may_be_name and not following[0].sign.strip("'’")
    return 2 if goes_on and (is_link or (is_article and following[0].text[0].isupper())) else 0


def _is_apart(token: Token) -> bool:
    return (
        token.sign == ":"
        or (not token.sign and token.means("versus", "v", "side", "player", *_OF_ITS_FIGURES))
        or (token.is_digits and not token.sign)
    )


def partings_of(row: Run, *, by_signs_only: bool = False) -> Iterator[list[Run]]:
    """The ways to part a row of names, the likeliest first. The last is at every space."""
    for parting in _PARTINGS:
        yield _parted(row, [bool(parting.match(token.joint)) for token in row])
    if by_signs_only:
        return
    yield _parted(row, [token.sign in ("&", "+") for token in row])
    links = [0 < at < len(row) - 1 and token.means("and") for at, token in enumerate(row)]
    names = [token for token, is_link in zip(row, links, strict=True) if not is_link]
    after_link = [link for at, link in enumerate([False, *links[:-1]]) if not links[at]]
    yield _parted(
        names, [link or token.sign == "," for token, link in zip(names, after_link, strict=True)]
    )
    yield _parted(row, [token.joint.isspace() for token in row])


def _parted(tokens: Run, starts: Sequence[bool]) -> list[Run]:
    cuts = [0, *(at for at, is_start in enumerate(starts) if is_start and at), len(tokens)]
    return [tokens[start:end] for start, end in pairwise(cuts)]
