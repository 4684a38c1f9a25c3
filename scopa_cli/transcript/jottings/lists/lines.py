"""A finished match on one line: `Sal beat Dottie 11-10`, `Game 4: Joan 11 - Harriet 7`.

A list has too many sides to learn their names first, so a name is whatever stands between the
figures and the verb.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.findings import refusal
from scopa_cli.transcript.jottings.lists.names import has_dash, is_pairing, name_of, sides_among
from scopa_cli.transcript.jottings.notes.lines import bullet_of, trimmed, without_mark
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, ORDINAL, SMUDGE, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import blanked, forfeit_in
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of, part_of

_Part: TypeAlias = Literal["name", "figure", "verb", "nothing"]

_OUTCOMES = ("beats", "wins", "winner", "loses", "draws with")
_VERBS = (*_OUTCOMES, "versus", "v")
_OF_ONE_MATCH = ("deal", "start", "earlier", "running", "total", "totals", "score", "after")


class Result(NamedTuple):
    """With only names, or only figures, it is half a result. `label` is what stands before
    them, and `remark` what follows."""

    names: list[Scalar]
    figures: list[tuple[Scalar, int]]
    winner: Scalar | None = None
    has_verb: bool = False
    label: Scalar | None = None
    remark: Scalar | None = None
    is_forfeit: bool = False
    # Whether a verb says that somebody won or lost.
    has_outcome: bool = False
    # Whether its names are two sides that meet. Only a line that is no plain result is asked.
    is_pairing: bool = False


def result_in(line: Scalar) -> Result | None:
    if not (said := forfeit_in(line.value)):
        return _played_result_in(line)
    result = _played_result_in(in_place_of(line, blanked(said)), is_forfeit=True)
    return result and result._replace(is_forfeit=True)


def _played_result_in(line: Scalar, *, is_forfeit: bool = False) -> Result | None:
    line = without_mark(line)
    bullet = bullet_of(line)
    line = bullet.rest if bullet and bullet.is_marked else line
    tokens = tokenize(line.value)
    start, end = _label_length(tokens), _remark_start(tokens)
    body = [token for token in tokens[start:end] if not token.means(ASIDE)]
    if not body or _is_of_one_match(body) or any(token.means(SMUDGE) for token in body):
        return None
    result = _result_of(line, body, is_forfeit)
    return result and result._replace(
        label=trimmed(part_of(line, 0, tokens[start].start)),
        remark=trimmed(part_of(line, tokens[end - 1].end)) if tokens[end:] else None,
    )


def _is_of_one_match(body: Sequence[Token]) -> bool:
    """`total Anna 11 Bruno 7`, `cards 22-18`."""
    heads_figures = (
        len(body) > 1 and body[1].is_digits and body[0].means(*CATEGORIES, "final", "result")
    )
    is_haul = len({token.category for token in body} - {None}) > 1
    return heads_figures or is_haul or body[0].means(*_OF_ONE_MATCH)


def _label_length(tokens: Sequence[Token]) -> int:
    """`Game 2`, `klo 18.00`, `1° turno`, or any words before a colon and a whole result."""
    at = 0
    while length := _numbering_length(tokens[at : at + 2]):
        at += length
    colon = next((n for n in range(at + 1, len(tokens)) if tokens[n].sign == ":"), None)
    if colon is None or tokens[colon].is_digits or tokens[at].means(*_OF_ONE_MATCH):
        return at
    is_whole = sum(token.is_digits for token in tokens[colon:]) > 1
    return colon if is_whole and not any(t.means(*_VERBS) for t in tokens[at:colon]) else at


def _numbering_length(pair: Sequence[Token]) -> int:
    if pair and pair[0].means(ASIDE):
        return 1
    if len(pair) < 2:
        return 0
    word, number = reversed(pair) if pair[0].means(ORDINAL) else pair
    is_word = word.means("game", "round", "number") or (
        word.means("short deal") and not number.joint
    )
    return 2 if is_word and (number.is_digits or number.means(ORDINAL)) else 0


def _remark_start(tokens: Sequence[Token]) -> int:
    """What follows the last figure, if it is set apart, or if both names have come already."""
    figures = [at for at, token in enumerate(tokens) if token.is_digits and not token.in_brackets]
    if len(figures) < 2:
        return len(tokens)
    start = _label_length(tokens) + 1
    before, after = tokens[start : figures[-2]], tokens[figures[-1] + 1 :]
    has_verb = any(token.means("beats", "loses", "versus", "v") for token in before[:-1])
    has_both_names = has_verb or (has_dash(before) and not has_dash(after[1:]))
    named = after[1:] if after and after[0].means("winner", "wins") else after
    is_winner = named and named[0].text in (token.text for token in tokens[: figures[-2]])
    if has_both_names and not is_winner:
        return figures[-1] + 1
    apart = (t.in_brackets or t.sign in (",", "-", ";", "!") for t in after)
    return next((at for at, is_apart in enumerate(apart, figures[-1] + 1) if is_apart), len(tokens))


def _part(before: Token | None, token: Token, after: Token | None) -> _Part:
    if token.is_digits:
        is_in_name = before and (not token.joint or before.means("side", "player"))
        return "name" if is_in_name else "figure"
    is_before_figure = bool(after and after.is_digits)
    if before and before.is_digits and token.means("unit", "score"):
        return "nothing"
    if is_before_figure and token.means("to", "filler") and token.text.islower():
        return "nothing"
    is_name = token.text[0].isupper() and token.may_be_name
    return "verb" if before and token.means(*_VERBS) and not is_name else "name"


def _result_of(line: Scalar, body: list[Token], is_forfeit: bool) -> Result | None:
    parts = map(_part, [None, *body], body, [*body[1:], None])
    runs = [
        (part, [token for _, token in run])
        for part, run in groupby(zip(parts, body, strict=True), key=lambda pair: pair[0])
    ]
    verbs, figures = (
        [t for part, run in runs if part == kind for t in run] for kind in ("verb", "figure")
    )
    named = sides_among(line, [run for part, run in runs if part == "name"])
    names = [name_of(line, run) for run in named]
    if any(verb.means("verb with a case") for verb in verbs) and not verbs[1:]:
        return None
    if verbs and verbs[0].means("draws with") and len(names) == len(figures) == 2:
        draw = in_place_of(part_of(line, verbs[0].start, verbs[0].end), "draw")
        return Result(names, _numbers(line, figures), draw, has_verb=True)
    has_outcome = any(verb.means(*_OUTCOMES) for verb in verbs)
    # In `Anna - Bruno: Bruno forfeit` the name that is repeated need not be the winner's.
    is_decided = (has_outcome and len(figures) in (0, 2)) if is_forfeit else len(figures) == 2
    winner = _winner(names, verbs) if is_decided else None
    names = names[:2] if winner else names
    if 1 in (len(names), len(figures)) or (names and figures and len(names) != len(figures)):
        return None
    numbers = _numbers(line, figures)
    is_score = figures and not any(
        figures[0].start < run[0].start < figures[1].start for run in named
    )
    if winner and is_score:
        numbers = _in_order_of_names(numbers, names, winner)
    are_paired = (is_forfeit or not figures) and is_pairing(line, named[: len(names)], bool(verbs))
    return Result(
        names, numbers, winner, bool(verbs), has_outcome=has_outcome, is_pairing=are_paired
    )


def _numbers(line: Scalar, figures: list[Token]) -> list[tuple[Scalar, int]]:
    return [(part_of(line, token.start, token.end), token.number) for token in figures]


def _winner(names: list[Scalar], verbs: list[Token]) -> Scalar | None:
    """By the verb, or as the name that is repeated in `Anna vs Bruno 11-7 Anna`."""
    decisive = [verb for verb in verbs if not verb.means("versus", "v", "draws with")]
    is_of_loser = bool(decisive) and decisive[0].means("loses")
    if len(names) == 3:
        folded = [fold_name(name.value) for name in names]
        again = folded.index(folded[2])
        return names[1 - again if is_of_loser else again] if again < 2 else None
    return names[is_of_loser] if decisive and len(names) == 2 else None


def _in_order_of_names(
    score: list[tuple[Scalar, int]], names: list[Scalar], winner: Scalar
) -> list[tuple[Scalar, int]]:
    """`Anna lost to Bruno` goes on with `7-11` or `11-7`, but `Anna beat Bruno` with `11-7`."""
    if winner is names[1]:
        return sorted(score, key=lambda figure: figure[1])
    if score[0][1] < score[1][1]:
        raise refusal("bad-structure:result-order")
    return score
