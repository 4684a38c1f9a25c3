"""The words in a line of notes that stand as names do: beside scores, above them, or in a row."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from scopa_cli.engine.seating import PLAYER_COUNTS
from scopa_cli.transcript.jottings.notes.lines import bullet_of, without_mark
from scopa_cli.transcript.jottings.phrases.labels import label_length
from scopa_cli.transcript.jottings.sides.choosing import (
    A_FIGURE,
    A_HAUL,
    A_POINT,
    A_ROW,
    ANY_WAY,
    IN_ONE_LINE,
    Use,
)
from scopa_cli.transcript.jottings.sides.names import Run, is_pronoun, name_spans, partings_of
from scopa_cli.transcript.jottings.words.asides import things_counted, with_slashes_as_scores
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, FIGURE, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Scalar, part_of

_WITHIN_A_ROW = re.compile(r"[^():!?]*")
_BETWEEN_SIDES = ("beats", "loses", "versus", "times")
_BEFORE_A_FIGURE = ("filler", "score", "unit", "total", "earlier", "start", "leads", "wins")


class Line(NamedTuple):
    """The tokens are without the asides, a target, and any bullet or deal's number."""

    text: Scalar
    tokens: list[Token]

    @classmethod
    def of(cls, text: Scalar, has_slashes: bool) -> "Line":
        text = without_mark(text)
        tokens, bullet = tokenize(text.value), bullet_of(text)
        tokens = with_slashes_as_scores(tokens) if has_slashes else tokens
        targets = {first for first, word in pairwise(tokens) if word.means("points to win")}
        apart = {*targets, *things_counted(tokens)}
        tokens = [token for token in tokens if not token.means(ASIDE) and token not in apart]
        if bullet and bullet.is_marked:
            tokens = tokens[1:]
        return cls(text, tokens[0 if _starts_with_a_name(tokens) else label_length(text, tokens) :])

    def name(self, run: Run) -> Scalar:
        return part_of(self.text, run[0].start, run[-1].end)

    def is_score(self, token: Token) -> bool:
        """`Scopa` by itself is the game."""
        if not token.means("the game"):
            return token.is_digits or token.means(*CATEGORIES, "nothing") or token in self.in_words
        at = self.tokens.index(token)
        is_counted = at > 0 and self.tokens[at - 1].is_digits
        return is_counted or any(other.category and other != token for other in self.tokens)

    @property
    def in_words(self) -> list[Token]:
        """The figures of `Clive four, Dee one`. One alone is more likely talk."""
        words = [token for token in self.tokens if token.means(FIGURE) and token.text.islower()]
        return words if len(words) > 1 else []

    @property
    def is_one_name(self) -> bool:
        return list(name_spans(self.tokens)) == [slice(0, len(self.tokens))]

    def bare_figures(self, after: Token | None = None) -> int:
        """How many figures stand in a row with no name before them, if two or more do."""
        rest = self.tokens[self.tokens.index(after) + 1 :] if after else self.tokens
        labels = list(takewhile(lambda token: not (token.is_digits or token.may_be_name), rest))
        count = _figures_in_a_row(rest[len(labels) :])
        return count if count > 1 else 0


def _starts_with_a_name(tokens: Sequence[Token]) -> bool:
    """`Primo 3 Ugo 1` and `R3 P1` do, though they could be labels. `R3 P 1 R 4` does not."""
    if len(tokens) < 2 or not (tokens[0].may_be_name and tokens[1].is_digits):
        return False
    is_short = tokens[0].means("short deal") or len(tokens[0].text) == 1
    is_short_label = is_short and not tokens[1].joint
    return not (is_short_label and any(token.joint for token in tokens[3:4]))


def _figures_in_a_row(tokens: Sequence[Token]) -> int:
    """In `1-3, 2-2` the row is two long."""
    row = [token for token in tokens if not token.means("to", "unit")]
    figures = list(takewhile(lambda token: token.is_digits, row))
    if figures[2:] and figures[1].sign == "-":
        figures[1:] = takewhile(lambda token: token.sign not in (",", ";"), figures[1:])
    return sum(token.in_brackets == row[0].in_brackets for token in figures)


class NameRow(NamedTuple):
    """Two or more words in a row, which may be the sides."""

    line: Line
    runs: list[Run]

    @property
    def names(self) -> list[Scalar]:
        return [self.line.name(run) for run in self.runs]

    @property
    def is_alone(self) -> bool:
        """Whether its line has no more than the names, and a word between each two."""
        return sum(map(len, self.runs)) + len(self.runs) > len(self.line.tokens)

    @property
    def is_written_as_names(self) -> bool:
        """All with capitals, or all without and set apart: not `Anna pays`, nor `good luck`."""
        words = [t.text for run in self.runs for t in run if not t.means("and", "filler")]
        capitals = {not word[0].islower() for word in words if not is_pronoun(word)}
        is_set_apart = all(run[0].joint != " " for run in self.runs[1:])
        return False not in capitals or (capitals == {False} and is_set_apart)


def name_rows(line: Line) -> Iterator[NameRow]:
    """Each way to find names in a row. Spaces alone part them only on a line that has no other
    unknown word or figure."""
    for span in name_spans(line.tokens, _WITHIN_A_ROW):
        *by_signs, by_spaces = partings_of(line.tokens[span])
        others = (*line.tokens[: span.start], *line.tokens[span.stop :])
        if any(token.means(*_BETWEEN_SIDES) and token.text.islower() for token in others):
            # In `Ann & Bob beat Cy & Di`, Cy and Di are not the two sides.
            continue
        is_alone = not any(t.may_be_name or t.is_digits for t in others if not t.in_brackets)
        for runs in (*by_signs, by_spaces) if is_alone else by_signs:
            spellings = {fold_name(line.name(run).value) for run in runs}
            if len(runs) == len(spellings) and len(runs) in PLAYER_COUNTS and _are_alike(runs):
                yield NameRow(line, runs)


def _are_alike(runs: list[Run]) -> bool:
    """What parts two partners is in every name, so `Greg - Puglia` beside `Fiona` is none."""
    are_parted = {any(t.is_set_apart and t.sign not in ".&+/" for t in run[1:]) for run in runs}
    return len(are_parted) == 1


def uses_in(lines: Sequence[Line]) -> Iterator[Use]:
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        if not line.is_one_name:
            yield from _beside_scores(line)
        elif any(token.means(ASIDE) for token in tokenize(line.text.value)):
            # `sauna klo 19`
            continue
        elif below and not list(name_spans(below.tokens[:1])) and not below.bare_figures():
            # A name that has a line to itself heads the scores below it.
            scores = list(filter(below.is_score, below.tokens))
            if scores and not list(name_spans(below.tokens)):
                yield Use(line.name(line.tokens), f"above a {_way_of(scores)}")


def _beside_scores(line: Line) -> list[Use]:
    """Where a line starts with a name, its scores follow it. Otherwise they may come first."""
    spans = list(name_spans(line.tokens))
    first = next(filter(line.is_score, line.tokens), None)
    if first is None or not spans:
        return []
    names_lead = line.tokens[spans[0].start].start < first.start
    uses = []
    for span, following in pairwise([*spans, slice(len(line.tokens), None)]):
        name = line.name(line.tokens[span])
        if scores := _scores_between(line, span.stop, following.start):
            way = A_POINT if first.category and not names_lead else _way_of(scores)
            uses.append(Use(name, way, len(scores) if names_lead else 1))
        elif _follows_its_score(line, span, len(spans), names_lead):
            uses.append(Use(name, A_POINT))
    if uses[1:] and (names_lead or any(token.is_digits for token in line.tokens)):
        return [use._replace(way=IN_ONE_LINE) for use in uses]
    return [use for use in uses if use.way != A_FIGURE or not _counts_a_noun(line.tokens, spans)]


def _scores_between(line: Line, start: int, end: int) -> list[Token]:
    """Those that follow a name, if the first does so at once."""
    after = [token for token in line.tokens[start:end] if not token.means(*_BEFORE_A_FIGURE)]
    is_own = after and line.is_score(after[0]) and after[0].sign != ","
    return list(filter(line.is_score, after)) if is_own else []


def _follows_its_score(line: Line, span: slice, names: int, names_lead: bool) -> bool:
    """`cards Anna`, `3 Anna 1 Bruno`, `3-1 Anna`, and the Bruno of `Anna 3-1 Bruno`."""
    before = [token for token in line.tokens[: span.start] if not token.means("filler")][-2:]
    if not (before and line.is_score(before[-1])):
        return False
    if not names_lead and (before[-1].category or names > 1):
        return True
    follows_pair = all(token.is_digits for token in before) and not line.tokens[span.start].sign
    return follows_pair and names == 1 + names_lead


def _counts_a_noun(tokens: Sequence[Token], spans: list[slice]) -> bool:
    """As the figure of `portare 3 sedie` does."""
    return any(
        tokens[span.start - 1].is_digits and not tokens[span.start].sign for span in spans[1:2]
    )


def _way_of(scores: Sequence[Token]) -> str:
    first, *others = scores
    if first.means("nothing") or (first.text == "0" and not others):
        return ANY_WAY
    if first.category or (others and others[0].category and not others[0].sign):
        return A_HAUL
    return A_ROW if _figures_in_a_row(scores) > 1 else A_FIGURE
