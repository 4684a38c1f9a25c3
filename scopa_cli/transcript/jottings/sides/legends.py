"""Lines that explain the names: `K = Kieran, M = Maud`."""

import re
from collections.abc import Iterable

from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of

_PAIR = re.compile(
    r"([^\W\d][^=,;\d]{0,40}?(?:(?<! )\d)?)\s*+=\s*+([^\W\d][^=,;\d]{0,60}+)(?:[,;]\s*+|$)"
)
_LONGEST_LEGEND = 500
_LONGEST_INITIALS = 2


def legend_in(line: Scalar) -> list[tuple[str, str]]:
    """`Player 1: Hana` is one too."""
    short, colon, name = line.value[:_LONGEST_LEGEND].partition(":")
    if colon and is_a_seat(short) and name.strip()[:1].isalpha() and not re.search(r"\d", name):
        return [] if any(token.category for token in tokenize(name)) else [(short, name.strip())]
    pairs = list(_PAIR.finditer(line.value[:_LONGEST_LEGEND]))
    if "".join(pair[0] for pair in pairs) != line.value:
        return []
    is_score = any(
        token.category or token.means("winner", "dealer") for token in tokenize(line.value)
    )
    return [] if is_score else [(pair[1], pair[2].strip()) for pair in pairs]


def is_a_seat(text: str) -> bool:
    """`Player 1`, `Team B`."""
    kind, _, mark = text.strip().partition(" ")
    return len(mark) == 1 and means(kind, "player", "side")


def in_full(names: Iterable[Scalar], legend: Iterable[tuple[str, str]]) -> list[Scalar]:
    """With initials replaced by the names that they stand for."""
    full = {fold_name(short): long for short, long in (sorted(pair, key=len) for pair in legend)}
    return [
        in_place_of(name, full.get(fold_name(name.value), name.value))
        if len(name.value) <= _LONGEST_INITIALS and name.value.isupper()
        else name
        for name in names
    ]
