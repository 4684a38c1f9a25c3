"""Finds who played, in some notes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scopa_cli.engine.seating import PLAYER_COUNTS
from scopa_cli.findings import Place, refusal
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.lines import bullet_of, without_mark
from scopa_cli.transcript.jottings.notes.versus import versus_in
from scopa_cli.transcript.jottings.words.names import Run, name_spans, partings_of
from scopa_cli.transcript.jottings.words.sides import Sides
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, NAME, ORDINAL, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of, part_of

_LINES_LOOKED_AT = 200
_LEGEND = re.compile(r"([^\W\d][^=,;\d]{0,40}?)\s*+=\s*+([^\W\d][^=,;\d]{0,60}+)(?:[,;]\s*+|$)")
_LONGEST_INITIALS = 2
_ANY_JOINT = re.compile(r"[^():!?]*")
_PASSED_OVER = ("filler", "score", "unit", "total", "earlier", "start")


class Players(NamedTuple):
    """`line` names them, if one does, in the stretch `span`. It writes their order too."""

    sides: Sides
    line: Scalar | None = None
    span: slice = slice(0, None)


class _Line(NamedTuple):
    text: Scalar
    tokens: list[Token]

    def name(self, run: Run) -> Scalar:
        return part_of(self.text, run[0].start, run[-1].end)


def find_players(source: Source, lines: Sequence[Scalar]) -> Players:
    players = _declared(source, lines) or _discovered(source, lines)
    sides = players.sides
    for line in lines[:_LINES_LOOKED_AT]:
        for short, full in legend_in(line):
            sides = sides.also_called(short, full)
    return players._replace(sides=sides)


def legend_in(line: Scalar) -> list[tuple[str, str]]:
    """The pairs of `K = Kieran, M = Maud`."""
    pairs = list(_LEGEND.finditer(line.value[:500]))
    is_whole = "".join(pair[0] for pair in pairs) == line.value
    is_names = is_whole and not any(
        t.means(*CATEGORIES, "winner", "dealer") for t in tokenize(line.value)
    )
    return [(pair[1], pair[2].strip()) for pair in pairs] if is_names else []


def _declared(source: Source, lines: Sequence[Scalar]) -> Players | None:
    """By a key, or else by the first line with `vs` between names."""
    key_lines = [key for key in map(KeyLine.of, lines) if key and key.value.value]
    given = {key.key: key for key in reversed(key_lines) if key.key in ("players", "teams")}
    fields = {name: key.value_node(source) for name, key in given.items()}
    if "players" in given:
        return Players(Sides.declared(source, fields), given["players"].whole)
    for line in lines:
        key = KeyLine.of(line)
        if key and key.key == "teams" and "teams" in given:
            return Players(Sides.declared(source, fields), line)
        if not (key and key.key in ABOUT and key.has_colon) and (span := versus_in(line.value)):
            names = part_of(line, span.start, span.stop)
            return Players(Sides.declared(source, {"players": names, **fields}), line, span)
    return None


def _discovered(source: Source, texts: Sequence[Scalar]) -> Players:
    lines = [_tokenized(text) for text in texts[:_LINES_LOOKED_AT] if not _is_about(text)]
    beside = _names_beside_scores(lines) or _names_above_scores(lines)
    bare = [(at, width) for at, line in enumerate(lines) if (width := _bare_figures(line.tokens))]
    if len(bare) * 2 >= sum(beside.values()):
        widths = [width for width, _ in Counter(width for _, width in bare).most_common(1)]
        widths += [width - 1 for width in widths] + [
            width // 2 for width in widths if width % 2 == 0
        ]
        for width in widths:
            for line, names in _lines_of_names(lines[: bare[0][0] + 1][::-1], widest=bare[0][0]):
                if len(names) == width:
                    return _named_in(source, line, names)
    if len(beside) < 2:
        raise refusal("bad-structure:no-players", Place(source.line))
    for line, names in _lines_of_names(lines, widest=len(lines)):
        players = _named_in(source, line, names)
        called = [players.sides.tokenize(name.value) for name in beside]
        if all(len(tokens) == 1 and tokens[0].means(NAME) for tokens in called):
            return players
    return Players(Sides.found(source, _in_full(list(beside), texts)))


def _is_about(text: Scalar) -> bool:
    key = KeyLine.of(text)
    return bool(legend_in(text) or (key and key.key in ABOUT))


def _tokenized(text: Scalar) -> _Line:
    text = without_mark(text)
    bullet = bullet_of(text)
    tokens = tokenize(text.value[:2000])
    if bullet and bullet.is_marked:
        tokens = [
            token for token in tokens if token.start >= len(text.value) - len(bullet.rest.value)
        ]
    return _Line(text, [token for token in _without_deal_label(tokens) if not token.means(ASIDE)])


def _without_deal_label(tokens: list[Token]) -> list[Token]:
    first, second = (tokens + tokens[-1:] * 2)[:2] if tokens else (None, None)
    if not first or not second:
        return tokens
    is_short = (
        first.means("short deal")
        and not second.joint
        and len(tokens) > 3
        and not tokens[3].joint == ""
    )
    if (first.means("deal", "round", "game") or is_short) and second.is_digits:
        return tokens[2:]
    return tokens[1:] if first.means(ORDINAL) else tokens


def _is_score(token: Token, tokens: Sequence[Token]) -> bool:
    if token.text.lower() == "scopa":
        return any(other.category and other is not token for other in tokens) or any(
            other.is_digits and other.end + len(token.joint) == token.start for other in tokens
        )
    return token.is_digits or token.means(*CATEGORIES, "nothing")


def _names_beside_scores(lines: Sequence[_Line]) -> dict[Scalar, int]:
    """Each name, with how many figures and categories are its own."""
    weights: Counter[str] = Counter()
    written: dict[str, Scalar] = {}
    for line in lines:
        for run, weight in _weighed_names(line):
            key = fold_name(line.name(run).value)
            weights[key] += weight
            written.setdefault(key, line.name(run))
    for minor, count in list(weights.items()):
        # `Vito` is `Uncle Vito`, and `wow Anna` is nobody.
        fitting = [name for name in weights if _is_within(minor, name) or _is_within(name, minor)]
        if len(weights) > 2 and any(weights[name] >= 2 * count for name in fitting):
            del weights[minor]
    second = sorted(weights.values())[-2] if len(weights) > 1 else 0
    kept = {written[name]: weight for name, weight in weights.items() if weight * 2 > second}
    return kept if len(kept) > 1 else {}


def _is_within(short: str, long: str) -> bool:
    return (
        set(re.findall(r"\w+", short)) < set(re.findall(r"\w+", long)) or short == long[0] != long
    )


def _weighed_names(line: _Line) -> Iterator[tuple[Run, int]]:
    tokens = line.tokens
    spans = list(name_spans(tokens))
    first_score = next((at for at, token in enumerate(tokens) if _is_score(token, tokens)), None)
    if first_score is None:
        return
    names_lead = bool(spans) and spans[0].start < first_score
    for span, following in zip(spans, [*spans[1:], slice(None, None)], strict=False):
        after = [
            t
            for t in tokens[span.stop : following.start]
            if not t.means(*_PASSED_OVER) or t.is_digits
        ]
        before = [t for t in tokens[: span.start] if not t.means("filler")][-1:]
        if after and _is_score(after[0], tokens):
            yield (
                tokens[span],
                sum(_is_score(token, tokens) for token in after) if names_lead else 1,
            )
        elif before and _is_score(before[0], tokens) and not (names_lead and before[0].category):
            has_two = span.start > 1 and tokens[span.start - 2].is_digits
            is_named = before[0].category or (len(spans) > 1 and not names_lead)
            if is_named or (
                has_two and len(spans) == 1 + names_lead and not tokens[span.start].sign
            ):
                yield tokens[span], 1


def _names_above_scores(lines: Sequence[_Line]) -> dict[Scalar, int]:
    """Names that each have a line to themselves, above their hauls."""
    names: dict[str, Scalar] = {}
    for line, below in zip(lines, lines[1:], strict=False):
        is_alone = list(name_spans(line.tokens)) == [slice(0, len(line.tokens))]
        has_name = any(span.start == 0 for span in name_spans(below.tokens))
        if is_alone and not has_name and any(_is_score(t, below.tokens) for t in below.tokens):
            names.setdefault(fold_name(line.name(line.tokens).value), line.name(line.tokens))
    return dict.fromkeys(names.values(), len(lines)) if len(names) > 1 else {}


def _bare_figures(tokens: Sequence[Token]) -> int:
    """How many figures stand in a row with no name before them."""
    first = next((at for at, token in enumerate(tokens) if token.is_digits), len(tokens))
    if any(token.may_be_name for token in tokens[:first]):
        return 0
    row = [token for token in tokens[first:] if not token.means("to", "unit")]
    ends = (
        at
        for at, token in enumerate(row)
        if not token.is_digits or token.in_brackets != row[0].in_brackets
    )
    count = next(ends, len(row))
    return count if count > 1 else 0


def _lines_of_names(lines: Sequence[_Line], widest: int) -> Iterator[tuple[_Line, list[Run]]]:
    """Spaces alone part names only on a line that has nothing else."""
    for line in lines:
        if not any(token.is_digits for token in line.tokens[:0]):
            for span in name_spans(line.tokens, _ANY_JOINT):
                *clear, by_spaces = partings_of(line.tokens[span])
                others = (*line.tokens[: span.start], *line.tokens[span.stop :])
                is_alone = not any(
                    token.may_be_name or token.is_digits and not token.in_brackets
                    for token in others
                )
                for names in (*clear, by_spaces) if is_alone else clear:
                    spellings = {fold_name(line.name(run).value) for run in names}
                    if len(names) == len(spellings) and len(names) in PLAYER_COUNTS:
                        yield line, names


def _named_in(source: Source, line: _Line, names: Sequence[Run]) -> Players:
    sides = Sides.found(source, [line.name(run) for run in names])
    return Players(sides, line.text, slice(names[0][0].start, names[-1][-1].end))


def _in_full(names: list[Scalar], lines: Sequence[Scalar]) -> list[Scalar]:
    """With the names that a legend gives for initials."""
    pairs = [pair for line in lines[:_LINES_LOOKED_AT] for pair in legend_in(line)]
    full = {fold_name(short): long for short, long in (sorted(pair, key=len) for pair in pairs)}
    return [
        in_place_of(name, full.get(fold_name(name.value), name.value))
        if len(name.value) <= _LONGEST_INITIALS and name.value.isupper()
        else name
        for name in names
    ]
