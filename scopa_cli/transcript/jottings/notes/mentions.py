"""The words in some notes that are used as names: beside scores, above them, or in a row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from scopa_cli.engine.seating import PLAYER_COUNTS
from scopa_cli.transcript.jottings.notes.lines import bullet_of, without_mark
from scopa_cli.transcript.jottings.words.asides import with_slashes_as_scores
from scopa_cli.transcript.jottings.words.names import Run, name_spans, partings_of
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, ORDINAL, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Scalar, part_of

_MOST_CANDIDATES = 20
_WITHIN_A_ROW = re.compile(r"[^():!?]*")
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
        tokens = [token for token in tokens if not token.means(ASIDE) and token not in targets]
        if bullet and bullet.is_marked:
            tokens = tokens[1:]
        return cls(text, tokens[_label_length(tokens) :])

    def name(self, run: Run) -> Scalar:
        return part_of(self.text, run[0].start, run[-1].end)

    def is_score(self, token: Token) -> bool:
        """`Scopa` by itself is the game."""
        if token.text.lower() != "scopa":
            return token.is_digits or token.means(*CATEGORIES, "nothing")
        at = self.tokens.index(token)
        is_counted = at > 0 and self.tokens[at - 1].is_digits
        return is_counted or any(other.category and other != token for other in self.tokens)

    def figures_after(self, run: Run) -> int:
        rest = self.tokens[self.tokens.index(run[-1]) + 1 :]
        return _figures_in_a_row(rest)


def _label_length(tokens: Sequence[Token]) -> int:
    if len(tokens) > 1 and tokens[1].is_digits:
        is_short = not tokens[1].joint and len(tokens) > 3 and bool(tokens[3].joint)
        if tokens[0].means("deal", "round", "game") or (is_short and tokens[0].means("short deal")):
            return 2
    is_name = len(tokens) > 1 and tokens[0].may_be_name and tokens[1].is_digits
    return int(bool(tokens) and tokens[0].means(ORDINAL) and not is_name)


def _figures_in_a_row(tokens: Sequence[Token]) -> int:
    row = [token for token in tokens if not token.means("to", "unit")]
    figures = takewhile(lambda token: token.is_digits, row)
    return sum(token.in_brackets == row[0].in_brackets for token in figures)


def bare_figures(line: Line) -> int:
    """How many figures stand in a row with no name before them, if two or more do."""
    labels = list(takewhile(lambda token: not (token.is_digits or token.may_be_name), line.tokens))
    count = _figures_in_a_row(line.tokens[len(labels) :])
    return count if count > 1 else 0


def lines_of_names(lines: Sequence[Line]) -> Iterator[tuple[Line, list[Run]]]:
    """Each way to find two or more names in a row. Spaces alone part them only on a line that
    has no other unknown word or figure."""
    for line in lines:
        for span in name_spans(line.tokens, _WITHIN_A_ROW):
            *by_signs, by_spaces = partings_of(line.tokens[span])
            others = (*line.tokens[: span.start], *line.tokens[span.stop :])
            is_alone = not any(t.may_be_name or t.is_digits for t in others if not t.in_brackets)
            for names in (*by_signs, by_spaces) if is_alone else by_signs:
                spellings = {fold_name(line.name(run).value) for run in names}
                if len(names) == len(spellings) and len(names) in PLAYER_COUNTS:
                    yield line, names


def names_beside_scores(lines: Sequence[Line]) -> dict[Scalar, int]:
    """Each name, with how many figures and categories are its own. A word that has few beside
    the others is no name, as in `Room 5`."""
    weights: Counter[str] = Counter()
    mentions: Counter[str] = Counter()
    written: dict[str, Scalar] = {}
    for line in lines:
        for run, weight in _weighed_names(line):
            key = fold_name(line.name(run).value)
            weights[key] += weight
            mentions[key] += 1
            written.setdefault(key, line.name(run))
    heaviest = dict(weights.most_common(_MOST_CANDIDATES))
    weights = Counter({name: heaviest[name] for name in written if name in heaviest})
    for name in list(weights):
        if len(weights) > 2 and any(
            _is_variant(name, other, written, mentions) for other in weights
        ):
            del weights[name]
    if len(weights) < 2:
        return {}
    # Each is held against the second side, since the first may have had nearly everything.
    weight, times = (sorted(each[name] for name in weights)[-2] for each in (weights, mentions))
    return {
        written[name]: weights[name]
        for name in weights
        if weights[name] * 2 > weight or mentions[name] * 2 > max(2, times)
    }


def _is_variant(name: str, other: str, written: dict[str, Scalar], mentions: Counter[str]) -> bool:
    """`wow Anna` is Anna, and `Vito` or `V` is Uncle Vito. Anna Maria, as often, is not Anna."""
    own, others = (set(re.findall(r"\w+", written[each].value)) for each in (name, other))
    if own > others:
        is_padded = (
            all(word.islower() for word in own - others) and not written[other].value.islower()
        )
        return is_padded or mentions[other] >= 2 * mentions[name]
    is_part = own < others and not all(word.islower() for word in others - own)
    is_initial = len(name) == 1 and name == other[0] != other
    return (is_part and mentions[other] >= 2 * mentions[name]) or is_initial


def _weighed_names(line: Line) -> Iterator[tuple[Run, int]]:
    """Where a line starts with a name, its scores follow it. Otherwise they may come first."""
    tokens, spans = line.tokens, list(name_spans(line.tokens))
    first_score = next((at for at, token in enumerate(tokens) if line.is_score(token)), None)
    if first_score is None or not spans:
        return
    names_lead = spans[0].start < first_score
    for span, following in pairwise([*spans, slice(len(tokens), None)]):
        after = [t for t in tokens[span.stop : following.start] if not t.means(*_BEFORE_A_FIGURE)]
        before = [token for token in tokens[: span.start] if not token.means("filler")][-2:]
        if after and line.is_score(after[0]) and after[0].sign != ",":
            yield tokens[span], sum(map(line.is_score, after)) if names_lead else 1
        elif before and line.is_score(before[-1]):
            follows_pair = (
                before[0].is_digits and before[-1].is_digits and not tokens[span.start].sign
            )
            is_own = before[-1].category or len(spans) > 1
            if (is_own and not names_lead) or (follows_pair and len(spans) == 1 + names_lead):
                yield tokens[span], 1


def names_above_scores(lines: Sequence[Line]) -> dict[Scalar, int]:
    """Names that each have a line to themselves, above their hauls."""
    names: dict[str, Scalar] = {}
    for line, below in pairwise(lines):
        is_alone = list(name_spans(line.tokens)) == [slice(0, len(line.tokens))]
        has_name = any(span.start == 0 for span in name_spans(below.tokens))
        if is_alone and not has_name and any(map(below.is_score, below.tokens)):
            names.setdefault(fold_name(line.name(line.tokens).value), line.name(line.tokens))
    return dict.fromkeys(names.values(), len(lines)) if len(names) > 1 else {}
