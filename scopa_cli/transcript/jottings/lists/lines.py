"""A finished match on one line: `Sal beat Dottie 11-10`, `Game 4: Joan 11 - Harriet 7`."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from scopa_cli.findings import refusal
from scopa_cli.transcript.jottings.notes.lines import bullet_of, without_mark
from scopa_cli.transcript.jottings.words.names import PARTINGS, Run
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, ORDINAL, SMUDGE, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Scalar, part_of

_VERBS = ("beats", "wins", "loses", "versus", "v")
_OF_ONE_MATCH = ("deal", "start", "earlier", "running", "total", "totals", "score", "after")
_LONGEST_LINE = 1000


class Result(NamedTuple):
    """`names` may be empty. `label` is what stands before them, and `remark` what follows."""

    names: list[Scalar]
    figures: list[tuple[Scalar, int]]
    winner: Scalar | None = None
    label: Scalar | None = None
    remark: Scalar | None = None
    has_verb: bool = False


class _Piece(NamedTuple):
    kind: str
    tokens: list[Token]


def result_in(line: Scalar) -> Result | None:
    """With only names, or only figures, it is half a result."""
    line = without_mark(line)
    bullet = bullet_of(line)
    line = bullet.rest if bullet and bullet.is_marked else line
    tokens = tokenize(line.value[:_LONGEST_LINE])
    start, end = _label_length(tokens), _remark_start(tokens)
    body = [token for token in tokens[start:end] if not token.means(ASIDE)]
    if not body or _is_of_one_match(body) or any(token.means(SMUDGE) for token in body):
        return None
    result = _paired(line, _pieces(body))
    return result and result._replace(
        label=part_of(line, 0, tokens[start - 1].end) if start else None,
        remark=part_of(line, tokens[end - 1].end).value.strip(" .!")
        and part_of(line, tokens[end - 1].end)
        or None,
    )


def _is_of_one_match(body: Sequence[Token]) -> bool:
    first = body[0]
    is_alone = len(body) < 2 or not body[1].may_be_name or body[1].sign
    return first.means(*_OF_ONE_MATCH) or (
        first.means(*CATEGORIES, "final", "result")
        and bool(is_alone)
        and not body[1:2] == []
        and body[1].is_digits
    )


def _label_length(tokens: Sequence[Token]) -> int:
    """`Game 2:`, `klo 18.00`, `1° turno`, `Semifinal:`."""
    at = 0
    while at < len(tokens):
        pair = tokens[at : at + 2]
        words = [token for token in pair if token.means("game", "round", "short deal", "number")]
        numbers = [token for token in pair if token.is_digits or token.means(ORDINAL)]
        is_numbered = words and numbers and (not words[0].means("short deal") or not pair[1].joint)
        if pair[0].means(ASIDE):
            at += 1
        elif is_numbered and len(pair) == 2 and words[0] is not numbers[0]:
            at += 2
        else:
            break
    colon = next((n for n, token in enumerate(tokens) if n > at and token.sign == ":"), None)
    is_label = (
        colon
        and not tokens[colon].is_digits
        and not any(t.is_digits or t.means(*_VERBS) for t in tokens[at:colon])
    )
    return colon if colon and is_label and not tokens[at].means(*_OF_ONE_MATCH) else at


def _remark_start(tokens: Sequence[Token]) -> int:
    """Brackets after the figures, or words after a result that has all its names."""
    figures = [at for at, token in enumerate(tokens) if token.is_digits and not token.in_brackets]
    after = range(figures[-1] + 1, len(tokens)) if len(figures) > 1 else ()
    return next(
        (at for at in after if tokens[at].in_brackets or tokens[at].sign in (",", "-", ";", "!")),
        len(tokens),
    )


def _pieces(body: list[Token]) -> list[_Piece]:
    kinds = []
    for before, token, after in zip([None, *body], body, [*body[1:], None], strict=False):
        is_in_name = before and (not token.joint or before.means("side", "player"))
        follows_figure = bool(kinds) and kinds[-1] == "figure"
        if token.is_digits and not is_in_name:
            kinds.append("figure")
        elif follows_figure and (
            token.means("unit", "score")
            or (token.means("to", "up to") and after and after.is_digits)
        ):
            kinds.append("nothing")
        elif token.means("filler") and token.text.islower() and after and after.is_digits:
            kinds.append("nothing")
        elif token.means(*_VERBS) and before and not (token.text.istitle() and token.may_be_name):
            kinds.append("verb")
        else:
            kinds.append("name")
    runs = groupby(zip(kinds, body, strict=True), key=lambda pair: pair[0])
    return [_Piece(kind, [token for _, token in run]) for kind, run in runs if kind != "nothing"]


def _paired(line: Scalar, pieces: list[_Piece]) -> Result | None:
    runs: list[Run] = [piece.tokens for piece in pieces if piece.kind == "name"]
    verbs = [token for piece in pieces if piece.kind == "verb" for token in piece.tokens]
    figures = [token for piece in pieces if piece.kind == "figure" for token in piece.tokens]
    if len(runs) == 1:
        runs = _parted(runs[0])
    names = [_name(line, run) for run in runs]
    winner = None
    if (
        len(names) == 3
        and len(figures) == 2
        and fold_name(names[2].value) in map(fold_name, (n.value for n in names[:2]))
    ):
        winner = names.pop()
    elif verb := next((verb for verb in verbs if not verb.means("versus", "v")), None):
        winner = names[verb.means("loses")] if len(names) == 2 else None
    if len(names) == 1 or (names and figures and len(names) != len(figures)) or len(figures) == 1:
        return None
    numbers = [(part_of(line, token.start, token.end), token.number) for token in figures]
    is_one_score = (
        pieces[-1].kind == "figure"
        and len(pieces[-1].tokens) == 2
        or figures[1:]
        and figures[0].end + 3 >= figures[1].start
    )
    if winner and numbers and is_one_score:
        is_second = fold_name(winner.value) == fold_name(names[1].value)
        if not is_second and numbers[0][1] < numbers[1][1] and winner is names[0]:
            raise refusal("bad-structure:result-order")
        numbers = sorted(numbers, key=lambda n: n[1]) if is_second else numbers
    return Result(names, numbers, winner, has_verb=bool(verbs))


def _parted(run: Run) -> list[Run]:
    """`Tosi/Marra - Bellini/Cau`, at the clearest parting that gives two."""
    for parting in (
        re.compile(r"\s[-–—]\s"),
        *PARTINGS[:1],
        re.compile(r"\s?[-–—]\s?"),
        PARTINGS[1],
    ):
        cuts = [at for at, token in enumerate(run) if at and parting.match(token.joint.lstrip("."))]
        if len(cuts) == 1:
            return [run[: cuts[0]], run[cuts[0] :]]
    return [run]


def _name(line: Scalar, run: Run) -> Scalar:
    end = run[-1].end
    is_closed = line.value[end : end + 1] == (
        ")" if run[-1].in_brackets else "." * (len(run[-1].text) == 1)
    )
    return part_of(line, run[0].start, end + is_closed)
