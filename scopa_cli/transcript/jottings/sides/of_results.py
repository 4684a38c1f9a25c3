"""The sides in a row of a list.

A list has too many sides to learn them all first. So a name is what stands between the figures and
the verbs of its line, less any words beside it that are not written as a name is.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby, takewhile
from typing import NamedTuple

from scopa_cli.transcript.jottings.phrases.endings import ENDING_WORDS
from scopa_cli.transcript.jottings.sides.names import Run, is_pronoun, partings_of, without_dealer
from scopa_cli.transcript.jottings.sides.roster import inflections
from scopa_cli.transcript.jottings.sides.versus import is_numbered, names_around, span_of
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, FIGURE, SMUDGE, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import is_bye, side_key
from scopa_cli.transcript.notation.lexicon import means, words_of
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of, part_of

VERBS = ("beats", "wins", "winner", "loses", "versus", "v", *ENDING_WORDS)
_PREPOSITIONS = ("over", "up to", "by", "with", "unit", "score", "and")
_AFTER_A_NAME = (*_PREPOSITIONS, "filler", "final", "result")
_SET_OFF = re.compile(r"([^,(]*+)([,(])(.*)")
_PUNCTUATION = re.compile(r"(?:(?<=\w\w)\.|[,;:!?*\s]){1,9}$")


class Regulars(NamedTuple):
    """The sides that are surely named in a list's first rows, by key. `inflected` has them by
    their forms in Finnish, such as the `Jussin` of `Pekka voitti Jussin`."""

    keys: frozenset[str] = frozenset()
    inflected: Mapping[str, str] | None = None
    have_capitals: bool = False

    @classmethod
    def among(cls, names: Iterable[str]) -> "Regulars":
        """Those that come twice, or that have no word which could be a remark."""
        times = Counter(names)
        sure = [name for name in times if times[name] > 1 or _has_capitals(name)]
        sure = [name for name in sure if not _tells_of_a_deal(name)]
        forms = {side_key(form): name for name in sure for form in inflections(name)}
        capitals = {not name[0].islower() for name in sure if not is_pronoun(name)}
        return cls(frozenset(map(side_key, sure)), forms, capitals == {True})

    def include(self, name: str) -> bool:
        return side_key(name) in self.keys

    def could_include(self, name: str) -> bool:
        """Whether it is one of them, or is written as a newcomer would be."""
        if self.include(name) or is_pronoun(name) or is_bye(name):
            return True
        return not ((self.have_capitals and name.islower()) or _tells_of_a_deal(name))

    def count_in(self, text: str) -> int:
        words = set(re.findall(r"\w+", side_key(text)))
        return sum(words.issuperset(re.findall(r"\w+", key)) for key in self.keys)


def _tells_of_a_deal(name: str) -> bool:
    """`carte Anna` and `second hand Anna` are no names."""
    return any(t.text.islower() and t.means("deal", *CATEGORIES) for t in tokenize(name))


def _has_capitals(name: str) -> bool:
    return not any(word[0].islower() and not means(word, "and") for word in name.split())


def name_in_cell(cell: Scalar) -> Scalar:
    """Punctuation after a name is no part of it, but for the stop after an initial. Nor are the
    stars that make it bold."""
    cell = without_dealer(cell)
    found = _PUNCTUATION.search(cell.value, 1)
    if not found:
        return cell
    stars = len(cell.value) - len(cell.value.lstrip("*"))
    return part_of(cell, stars if stars < found.start() else 0, found.start())


def names_in_result(line: Scalar, tokens: Run, regulars: Regulars) -> list[Scalar]:
    """There are fewer than two if the line has no two sides that meet."""
    figures = _figures_among(tokens)
    runs = _sides_among(_runs_of_words(tokens, figures), figures, line, regulars)
    last_figure = figures[-1].start if figures else 0
    names = [_trimmed(line, run, regulars, ends_line=run[0].start > last_figure) for run in runs]
    if names[1:] and any(t.means("verb with a case") and t.end < runs[1][0].start for t in tokens):
        # Unless its plain form is known, the name would be ranked apart from it.
        plain = (regulars.inflected or {}).get(side_key(names[1].value))
        names[1:] = [in_place_of(names[1], plain)] if plain else []
    return [name for name in names if not _has_a_remark(name.value, names, regulars)]


def _has_a_remark(name: str, names: list[Scalar], regulars: Regulars) -> bool:
    """`Bruno, Anna refereed` is no newcomer, as `Bruno (jr)` or `Rossi, Mario` may be."""
    parts = _SET_OFF.match(name)
    if not parts:
        return False
    if name.count("(") != name.count(")"):
        return True
    head, sign, rest = parts.groups()
    is_a_tag = sign == "(" and " " not in rest
    is_the_style = all(sign in other.value for other in names)
    return regulars.include(head.strip()) and not (is_a_tag or is_the_style)


def _figures_among(tokens: Run) -> list[Token]:
    """Words are figures only where digits are lacking."""
    digits = (t for at, t in enumerate(tokens) if t.is_digits and not is_numbered(tokens, at))
    figures = [*digits, *(token for token in tokens if token.means(SMUDGE))]
    if len(figures) < 2:
        figures += (token for token in tokens if token.means(FIGURE) and token.text.islower())
    return sorted(figures, key=lambda token: token.start)


def _runs_of_words(tokens: Run, figures: list[Token]) -> list[Run]:
    """`to Anna` and `Anna got` are Anna, but `la Nonna` is la Nonna."""

    def is_word(token: Token) -> bool:
        # A pair may be called Champs, but `Ha vinto Ada` starts with a verb.
        stands_alone = token is tokens[0] and not any(
            t.may_be_name and not t.sign for t in tokens[1:2]
        )
        is_name = stands_alone or (token.text[0].isupper() and token.may_be_name)
        parts_names = (token.means(*VERBS) and not is_name) or token.text in words_of("times")
        return not (token in figures or token.means(ASIDE) or parts_names)

    runs = [list(run) for is_run, run in groupby(tokens, is_word) if is_run]
    runs = [_without_marks(run) for run in runs]
    for run in runs:
        for end, small_words in ((0, _PREPOSITIONS), (-1, _AFTER_A_NAME)):
            while run and run[end].text.islower() and run[end].means(*small_words):
                del run[end]
    return list(filter(None, runs))


def _without_marks(run: list[Token]) -> list[Token]:
    """`Then Carla`, `Bruno Rematch` and `Anna (W)` have a word too many, but `Next - Carla` has
    two sides."""
    if run[1:] and run[0].means("sequel") and run[1].sign in ("", ","):
        run = run[1:]
    if run[1:] and run[-1].means("sequel") and run[-1].sign in ("", ",", "("):
        run = run[:-1]
    return [token for token in run if not _is_a_mark(token)]


def _is_a_mark(token: Token) -> bool:
    is_a_sign = token.means("tick", "cross") and not token.text.isalpha()
    return is_a_sign or (token.sign == "(" and means(token.text, "won or lost"))


def _sides_among(
    runs: list[Run], figures: list[Token], line: Scalar, regulars: Regulars
) -> list[Run]:
    """The first run may hold both sides. The next is then a remark, or the winner again."""
    both = _both_in(runs[0]) if runs else []
    if len(runs) < 2:
        return both
    first, second = names_around(runs[0], runs[1])
    if runs[1][-1].in_brackets and any(token.start > runs[1][-1].start for token in figures):
        # `Di (sub) 12-9`
        second = runs[1]
    if len(figures) == 3 and runs[2:] and runs[2][0].start < figures[2].start:
        return [first, second, runs[2]]
    name = _name(line, second).value
    if side_key(name) in [side_key(_name(line, run).value) for run in both]:
        return both
    is_after_score = (
        figures[1:] and first[0].start < figures[0].start < figures[1].start < second[0].start
    )
    if is_after_score and second != runs[1] and _are_two_regulars(line, runs[1], regulars):
        # `Bar 11-7 Anna - Bruno` has a name too many.
        return both
    # `Rossi-Neri 11-7 Gallo` has its second side there, but `Rossi - Neri 11-7 Wow` has not.
    is_alike = name.islower() == first[0].text.islower() and not second[0].sign
    is_opposite = regulars.include(name) or (is_alike and first == runs[0])
    is_a_remark = name.islower() and not (is_alike or is_pronoun(name) or is_bye(name))
    if is_after_score and not is_opposite and (both or is_a_remark):
        return both
    return [first, second]


def _are_two_regulars(line: Scalar, run: Run, regulars: Regulars) -> bool:
    both = _both_in(run)
    return bool(both) and all(regulars.include(_name(line, name).value) for name in both)


def _both_in(run: Run) -> list[Run]:
    """`Tosi/Marra - Bellini/Cau`, at the clearest parting that gives two. A colon or a semicolon
    ends a label, or begins the outcome. So does a side that is named again."""
    for part in _cut_at_colons(run):
        for at in (at for at, token in enumerate(part) if at and token.sign):
            both = _two_in(part[:at])
            if _words_of(part[at:]) in map(_words_of, both):
                return both
        if both := _two_in(part):
            return both
    return []


def _two_in(run: Run) -> list[Run]:
    return next((way for way in partings_of(run, by_signs_only=True) if len(way) == 2), [])


def _words_of(run: Run) -> list[str]:
    return [token.text.casefold() for token in run]


def _cut_at_colons(run: Run) -> Iterable[Run]:
    cuts = [at for at, token in enumerate(run) if at and token.sign in (":", ";")]
    return (run[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True))


def _trimmed(line: Scalar, run: Run, regulars: Regulars, ends_line: bool) -> Scalar:
    """`wow Anna` is Anna if she is a regular. At a line's end, `Bruno lol` is Bruno in any case."""
    is_small = [token.text.islower() for token in run]
    lead, tail = (sum(takewhile(bool, words)) for words in (is_small[:-1], is_small[:0:-1]))
    parts = (run[start : len(run) - cut] for cut in range(tail + 1) for start in range(lead + 1))
    known = (part for part in parts if part and regulars.include(_name(line, part).value))
    return _name(line, next(known, run[: len(run) - tail] if ends_line and not lead else run))


def _name(line: Scalar, run: Run) -> Scalar:
    span = span_of(run, line.value)
    return part_of(line, span.start, span.stop)
