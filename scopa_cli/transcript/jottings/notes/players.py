"""Finds who played, in some notes."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from scopa_cli.findings import Place, refusal
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.legends import in_full, legend_in
from scopa_cli.transcript.jottings.notes.mentions import (
    Line,
    bare_figures,
    lines_of_names,
    names_above_scores,
    names_beside_scores,
)
from scopa_cli.transcript.jottings.notes.versus import versus_in
from scopa_cli.transcript.jottings.words.asides import is_slashed
from scopa_cli.transcript.jottings.words.names import Run
from scopa_cli.transcript.jottings.words.sides import Sides
from scopa_cli.transcript.jottings.words.token import NAME, Token
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, part_of, start_of

_LINES_LOOKED_AT = 100


class Players(NamedTuple):
    """`line` names them, if one does, in the stretch `span`. It writes their order too."""

    sides: Sides
    line: Scalar | None = None
    span: slice = slice(0, None)
    # `3/1` is a date in a title, but a score where other lines have the same.
    has_slashes: bool = False


def find_players(source: Source, lines: Sequence[Scalar]) -> Players:
    head = lines[:_LINES_LOOKED_AT]
    slashed = (line for line in head if "/" in line.value)
    has_slashes = sum(any(map(is_slashed, tokenize(line.value))) for line in slashed) > 1
    legend = [pair for line in head for pair in legend_in(line)]
    players = _declared(source, lines)
    if players is None:
        scores = [Line.of(line, has_slashes) for line in head if not _is_about(line)]
        players = _discovered(source, scores, legend)
    sides = players.sides
    for short, full in legend:
        sides = sides.also_called(short, full)
    return players._replace(sides=sides, has_slashes=has_slashes)


def _is_about(line: Scalar) -> bool:
    key = KeyLine.of(line)
    return bool(legend_in(line) or (key and key.key in ABOUT))


def _declared(source: Source, lines: Sequence[Scalar]) -> Players | None:
    """By a key, or else by the first line with `vs` between names."""
    keys = [key for key in map(KeyLine.of, lines) if key and key.value.value]
    given = {key.key: key for key in reversed(keys) if key.key in ("players", "teams")}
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


def _discovered(source: Source, lines: list[Line], legend: list[tuple[str, str]]) -> Players:
    """From a line of names above bare figures, or else from the names that have figures."""
    beside = names_beside_scores(lines) or names_above_scores(lines)
    bare = {at: width for at, line in enumerate(lines) if (width := bare_figures(line))}
    scored = [start_of(name)[0] for name in beside]
    first_score = next(
        (at for at, line in enumerate(lines) if start_of(line.text)[0] in scored), len(lines)
    )
    if bare and len(bare) * 2 >= sum(beside.values()):
        [(width, _)] = Counter(bare.values()).most_common(1)
        nearest_first = [*lines[min(bare) :: -1], *lines[min(bare) + 1 : max(bare)]]
        # The rows may be numbered, have a running total beside each figure, or hold several deals.
        for count in (width, width - 1, width / 2, 2):
            for line, names in lines_of_names(nearest_first):
                if len(names) == count:
                    return _named_in(source, line, names)
    for line, names in islice(lines_of_names(lines[: first_score + 1]), _LINES_LOOKED_AT):
        players = _named_in(source, line, names)
        called = [players.sides.tokenize(name.value) for name in beside]
        fits = all(map(_is_called_so, called))
        if fits and (beside or line.figures_after(names[-1]) == len(names)):
            return players
    if not beside:
        raise refusal("bad-structure:no-players", Place(source.line))
    return Players(Sides.found(source, in_full(beside, legend)))


def _is_called_so(tokens: list[Token]) -> bool:
    """`Vito` is the `Uncle Vito` of a line of names, but not the `Vito pays` of a remark."""
    if len(tokens) != 1 or not tokens[0].means(NAME):
        return False
    short, full = tokens[0].text, tokens[0].called.name
    return short.islower() or not full.startswith(f"{short} ") or not full.split()[-1].islower()


def _named_in(source: Source, line: Line, names: Sequence[Run]) -> Players:
    sides = Sides.found(source, [line.name(run) for run in names])
    return Players(sides, line.text, slice(names[0][0].start, names[-1][-1].end))
