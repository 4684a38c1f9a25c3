"""The sides in a row of a list.

A list has too many sides to learn them all first. So a name is what stands between the figures and
the verbs of its line, less any words beside it that are not written as a name is.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, takewhile
from types import MappingProxyType
from typing import NamedTuple

from scopa_cli.transcript.jottings.phrases.endings import ENDING_WORDS
from scopa_cli.transcript.jottings.sides.names import Run, is_pronoun
from scopa_cli.transcript.jottings.sides.roster import inflections
from scopa_cli.transcript.jottings.words.token import ASIDE, FIGURE, SMUDGE, Token
from scopa_cli.transcript.notation.competition import side_key
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of, part_of

VERBS = ("beats", "wins", "winner", "loses", "versus", "v", *ENDING_WORDS)
_PREPOSITIONS = ("over", "up to", "by", "with", "unit", "score")
# What may part two sides, the clearest first.
_PARTINGS = tuple(
    map(re.compile, (r"\.?\s[-–—]\s", r"\.?(?:\s/\s|,|\s\s|\t)", r"\.?\s?[-–—]", "/"))
)
_PUNCTUATION = re.compile(r"(?:(?<=\w\w)\.|[,;:!?*\s])++$")


class Regulars(NamedTuple):
    """The sides that are surely named in a list's first rows, by key. `inflected` has them by
    their forms in Finnish, such as the `Jussin` of `Pekka voitti Jussin`."""

    keys: frozenset[str] = frozenset()
    inflected: Mapping[str, str] = MappingProxyType({})
    have_capitals: bool = False

    @classmethod
    def among(cls, names: Iterable[str]) -> "Regulars":
        """Those that come twice, or that have no word which could be a remark."""
        times = Counter(names)
        sure = [name for name in times if times[name] > 1 or _has_capitals(name)]
        forms = {side_key(form): name for name in sure for form in inflections(name)}
        have_capitals = all(not name[0].islower() for name in sure if not is_pronoun(name))
        return cls(frozenset(map(side_key, sure)), forms, bool(sure) and have_capitals)

    def include(self, name: str) -> bool:
        return side_key(name) in self.keys

    def could_include(self, name: str) -> bool:
        """Whether a newcomer would be written so."""
        has_capital = not name.islower() or is_pronoun(name)
        return self.include(name) or has_capital or not self.have_capitals


def _has_capitals(name: str) -> bool:
    return not any(word[0].islower() and not means(word, "and") for word in name.split())


def name_in_cell(cell: Scalar) -> Scalar:
    """Punctuation after a name is no part of it, but for the stop after an initial."""
    found = _PUNCTUATION.search(cell.value, 1)
    return part_of(cell, 0, found.start()) if found else cell


def names_in_result(line: Scalar, tokens: Sequence[Token], regulars: Regulars) -> list[Scalar]:
    """There are fewer than two if the line has no two sides that meet."""
    figures = _figures_among(tokens)
    runs = _runs_of_words(tokens, figures)
    pieces = _sides_among(line, runs, figures)
    followed = [any(token.start > run[-1].start for token in figures) for run in pieces]
    names = [_trimmed(line, *each, regulars) for each in zip(pieces, followed, strict=True)]
    has_case = names[1:] and any(
        token.means("verb with a case") and token.start < pieces[1][0].start for token in tokens
    )
    if has_case:
        # Unless its plain form is known, the name would be ranked apart from it.
        plain = regulars.inflected.get(side_key(names[1].value))
        names[1:] = [in_place_of(names[1], plain)] if plain else []
    return names


def _figures_among(tokens: Sequence[Token]) -> list[Token]:
    """Not the 2 of `Team 2` or `P2`. Words are figures only where digits are lacking."""
    pairs = list(zip([None, *tokens], tokens, strict=False))
    digits = [
        token
        for before, token in pairs
        if token.is_digits or token.means(SMUDGE)
        if not (before and (not token.joint or (before.means("side", "player") and not token.sign)))
    ]
    words = [t for t in tokens if t.means(FIGURE) and t.text.islower() and len(digits) < 2]
    return sorted(digits + words, key=lambda token: token.start)


def _runs_of_words(tokens: Sequence[Token], figures: list[Token]) -> list[Run]:
    def is_word(token: Token) -> bool:
        is_name = token is tokens[0] or (token.text[0].isupper() and token.may_be_name)
        return not (token in figures or token.means(ASIDE) or (token.means(*VERBS) and not is_name))

    runs = (_without_small_words(list(run)) for is_run, run in groupby(tokens, is_word) if is_run)
    return list(filter(None, runs))


def _without_small_words(run: list[Token]) -> Run:
    """`to Anna` and `Anna got` are Anna, but `la Nonna` is la Nonna."""
    while run and run[0].text.islower() and run[0].means(*_PREPOSITIONS, "and"):
        del run[0]
    while run and run[-1].text.islower() and run[-1].means(*_PREPOSITIONS, "filler", "and"):
        del run[-1]
    return run


def _sides_among(line: Scalar, runs: list[Run], figures: list[Token]) -> list[Run]:
    """The first run may hold both sides, and what follows them may be a remark."""
    if not runs:
        return []
    first, *others = runs
    both = _parted(list(takewhile(lambda token: token is first[0] or token.sign != ":", first)))
    if not others:
        return both
    second = _up_to_a_remark(others[0], first)
    is_after_score = (
        len(figures) > 1 and first[0].start < figures[0].start < figures[1].start < second[0].start
    )
    is_said_again = side_key(_name(line, second).value) in (
        side_key(_name(line, run).value) for run in both
    )
    if both[1:] and (is_said_again or (is_after_score and not _stands_opposite(second, first))):
        return both
    has_third = len(figures) == 3 and others[1:] and others[1][0].start < figures[2].start
    return [first, second, others[1]] if has_third else [_after_a_label(first, second), second]


def _stands_opposite(second: Run, first: Run) -> bool:
    """`Rossi-Neri 11-7 Gallo`, as against `Rossi - Neri 11-7 Wow`."""
    has_clear_parting = any(_PARTINGS[0].match(token.joint) for token in first[1:])
    is_alike = second[0].text.islower() == first[0].text.islower() and not second[0].sign
    return is_alike and (not has_clear_parting or len(_parted(second)) > 1)


def _signs_in(run: Run) -> set[str]:
    return {token.sign for token in run[1:]}


def _up_to_a_remark(run: Run, other: Run) -> Run:
    """Punctuation ends a name, unless the other side's has it too: `Rossi - Neri`."""
    own = _signs_in(other) | {"", ".", "&", "+", "/", "("}
    ends = (at for at, t in enumerate(run) if at and t.is_set_apart and t.sign not in own)
    return run[: next(ends, None)]


def _after_a_label(run: Run, other: Run) -> Run:
    """The `Pub` of `Pub - Anna 11 Bruno 7`."""
    is_pair = len(other) > 1 and any(token.sign or token.means("and") for token in other[1:])
    starts = [at for at, token in enumerate(run) if at and _PARTINGS[0].match(token.joint)]
    return run[starts[-1] :] if starts and not is_pair else run


def _parted(run: Run) -> list[Run]:
    """`Tosi/Marra - Bellini/Cau`, at the clearest parting that gives two."""
    for parting in _PARTINGS:
        cuts = [at for at, token in enumerate(run) if at and parting.match(token.joint)]
        if len(cuts) == 1:
            return [run[: cuts[0]], run[cuts[0] :]]
    return [run]


def _trimmed(line: Scalar, run: Run, is_followed: bool, regulars: Regulars) -> Scalar:
    """`wow Anna` is Anna if she is a regular. At a line's end, `Bruno lol` is Bruno in any case."""
    is_small = [token.text.islower() or token.in_brackets for token in run]
    lead = len(list(takewhile(bool, is_small[:-1])))
    tail = len(list(takewhile(bool, is_small[:0:-1])))
    parts = (run[start : len(run) - cut] for cut in range(tail + 1) for start in range(lead + 1))
    known = (part for part in parts if part and regulars.include(_name(line, part).value))
    return _name(line, next(known, run if is_followed or lead else run[: len(run) - tail]))


def _name(line: Scalar, run: Run) -> Scalar:
    """With the bracket that closes it, or the stop after an initial."""
    last = run[-1]
    closing = ")" if last.in_brackets else "." if len(last.text) == 1 else None
    return part_of(line, run[0].start, last.end + (line.value[last.end : last.end + 1] == closing))
