"""Cuts a line or a cell into tokens, by the longest match among the names and the lexicon."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from types import MappingProxyType

from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.words.asides import PLAIN_ASIDE, with_asides
from scopa_cli.transcript.jottings.words.token import (
    ASIDE,
    CATEGORIES,
    FIGURE,
    NAME,
    ORDINAL,
    SMUDGE,
    UNKNOWN,
    Called,
    Token,
    merged,
)
from scopa_cli.transcript.notation.lexicon import family, jotted_meanings, number_words, words_of
from scopa_cli.transcript.notation.spelling import fold_name

NO_NAMES: Mapping[str, Called] = MappingProxyType({})

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_ATOM = re.compile(
    rf"(?P<aside>{PLAIN_ASIDE})"
    r"|(?P<ordinal>\d{1,3}(?:[°ºª^]|(?:st|nd|rd|th)\b|[ao](?= [^\W\d])))"
    rf"|(?P<figure>\d++)|(?P<word>{_LETTER}++)|\S",
    re.IGNORECASE,
)
_ODD_SPACE = re.compile(r"[^\S \t]")
_MOST_DIGITS = 9
# These are in the lexicon as replies and headings, but in a line they are punctuation.
_ONLY_SIGNS = ("-", "*")


def tokenize(text: str, names: Mapping[str, Called] = NO_NAMES) -> list[Token]:
    """`names` goes by folded spelling."""
    text = _ODD_SPACE.sub(" ", text)
    return with_asides(_with_partners_joined(list(_with_smudges(_tokens(text, names), text))))


def is_unknown(word: str) -> bool:
    """A quick way to tell that of one word, for a list with thousands of names."""
    return word.isalpha() and _folded(word) not in _lexicon()


@cache
def _lexicon() -> dict[str, frozenset[str]]:
    meanings: defaultdict[str, set[str]] = defaultdict(set)
    for meaning in jotted_meanings():
        short = words_of(f"short {meaning}") if meaning in CATEGORIES else ()
        for word in (*words_of(meaning), *short):
            meanings[_folded(word.replace("_", " "))].add(meaning)
    for word in number_words():
        meanings[word].add(FIGURE)
    for word in family("ordinal"):
        meanings[word].add(ORDINAL)
    return {word: frozenset(all) for word, all in meanings.items() if word not in _ONLY_SIGNS}


@cache
def _numbers() -> dict[str, int]:
    return number_words() | {word: int(number) for word, number in family("ordinal").items()}


def _folded(text: str) -> str:
    return fold_name(text).replace("’", "'")


def _tokens(text: str, names: Mapping[str, Called]) -> Iterator[Token]:
    atoms = list(islice(_ATOM.finditer(text), limits.LINE_WORDS + 1))
    if len(atoms) > limits.LINE_WORDS:
        # The rest may hold anything, so it must not pass for nothing.
        yield Token(text, 0, frozenset([SMUDGE]))
        return
    at = end = depth = 0
    while at < len(atoms):
        used, token = _longest_match(text, atoms[at : at + _reach(atoms[at][0], names)], names)
        if token:
            yield token._replace(joint=text[end : token.start], in_brackets=depth > 0)
            end = token.end
        else:
            depth = max(0, depth + (atoms[at][0] in "([") - (atoms[at][0] in ")]"))
        at += used


def _reach(atom: str, names: Mapping[str, Called]) -> int:
    """How many atoms a token that starts with this one may take, at most."""
    start = _folded(atom)
    longest = max((len(name) for name in names if name.startswith(start)), default=0)
    return max(longest - len(start) + 1, _reaches().get(start, 1))


@cache
def _reaches() -> dict[str, int]:
    reaches: dict[str, int] = {}
    for word in _lexicon():
        first, *others = (atom[0] for atom in _ATOM.finditer(word))
        reaches[first] = max(reaches.get(first, 1), 1 + len(others))
    return reaches


def _longest_match(
    text: str, atoms: Sequence[re.Match[str]], names: Mapping[str, Called]
) -> tuple[int, Token | None]:
    """How many atoms the next token takes. Punctuation takes one, and is no token."""
    start = atoms[0].start()
    for used in range(len(atoms), 0, -1):
        if token := _known(text[start : atoms[used - 1].end()], start, names):
            return used, token
    written, kind = atoms[0][0], atoms[0].lastgroup
    if kind is None:
        return 1, None
    if kind == "figure" and len(written) > _MOST_DIGITS:
        return 1, Token(written, start, frozenset([SMUDGE]))
    meaning = {"aside": ASIDE, "ordinal": ORDINAL, "figure": FIGURE, "word": UNKNOWN}[kind]
    digits = re.match(r"\d+", written) if meaning in (FIGURE, ORDINAL) else None
    return 1, Token(written, start, frozenset([meaning]), number=int(digits[0]) if digits else 0)


def _known(written: str, start: int, names: Mapping[str, Called]) -> Token | None:
    """A name wins over a keyword, except that the `a` of `3 a 2` is nobody's initial."""
    word = _folded(written)
    meanings, called = _lexicon().get(word, frozenset()), names.get(word)
    is_small_keyword = meanings and len(word) == 1 and written.islower()
    if called and not (is_small_keyword and written != called.name):
        # `R2` may still be round 2, though R is Renzo.
        return Token(written, start, meanings & {"short deal"} | {NAME}, called=called)
    return Token(written, start, meanings, number=_numbers().get(word, 0)) if meanings else None


def _with_smudges(tokens: Iterator[Token], text: str) -> Iterator[Token]:
    listed = list(tokens)
    for before, token, after in zip([None, *listed], listed, [*listed[1:], None], strict=False):
        if token.is_digits:
            is_queried = text[token.end : token.end + 1] == "?" or token.joint.endswith(("?", "~"))
            has_tail = after and not after.joint and after.means(UNKNOWN)
            follows_figure = before and before.means(FIGURE, "unit", "score")
            is_negative = re.search(
                r"[\s:(][-\N{MINUS SIGN}]$", f" {token.joint}" if not before else token.joint
            )
            if is_queried or has_tail or (is_negative and not follows_figure):
                token = token._replace(meanings=frozenset([SMUDGE]))
        yield token


def _with_partners_joined(tokens: list[Token]) -> list[Token]:
    """`Anna and Carla` is one name if they are one side, and so is `Anna's`."""
    joined: list[Token] = []
    for token in tokens:
        back = 2 if joined and joined[-1].means("and") else 1
        first = joined[-back] if len(joined) >= back else None
        if first and first.means(NAME) and (_is_partner(first, token) or _is_ending(token)):
            joined[-back:] = [merged([*joined[-back:], token], NAME)]
        else:
            joined.append(token)
    return joined


def _is_partner(first: Token, token: Token) -> bool:
    is_same_side = token.means(NAME) and token.called.side == first.called.side
    return is_same_side and token.sign in ("", "&", "+", "/", "-") and token.text != first.text


def _is_ending(token: Token) -> bool:
    return token.joint + token.text in words_of("name ending")
