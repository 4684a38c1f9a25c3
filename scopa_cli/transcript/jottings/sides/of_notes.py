"""Finds who played, in some notes."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from math import inf
from typing import NamedTuple

from scopa_cli.findings import Place, refusal
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.sides.choosing import A_FIGURE, ANY_WAY, Use, sides_among
from scopa_cli.transcript.jottings.sides.legends import in_full, is_a_seat, legend_in
from scopa_cli.transcript.jottings.sides.lines import Line, NameRow, name_rows, uses_in
from scopa_cli.transcript.jottings.sides.names import without_dealer
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.jottings.sides.versus import versus_in
from scopa_cli.transcript.jottings.words.asides import is_slashed
from scopa_cli.transcript.jottings.words.token import NAME
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.model import ABOUT
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of, part_of, start_of

_LINES_LOOKED_AT = _MOST_ROWS = 100
_OF_A_GAME = ("the game", "deal", "round", "game", "score", "unit", "total", "final", "wins")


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
    players = _declared(source, lines) or _seated(source, head)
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
    whole = "\n".join(line.value for line in lines[:_LINES_LOOKED_AT])
    for line in lines:
        key = KeyLine.of(line)
        if key and key.key == "teams" and "teams" in given:
            return Players(Sides.declared(source, fields), line)
        if not (key and key.key in ABOUT and key.has_colon) and (
            span := versus_in(line.value, whole)
        ):
            names = without_dealer(part_of(line, span.start, span.stop))
            return Players(Sides.declared(source, {"players": names, **fields}), line, span)
    return None


def _seated(source: Source, lines: Sequence[Scalar]) -> Players | None:
    """By a line for each, such as `Player 1: Hana`."""
    seats = [(line, name) for line in lines for seat, name in legend_in(line) if is_a_seat(seat)]
    names = [in_place_of(line, name) for line, name in seats]
    return Players(Sides.found(source, names), seats[0][0]) if len(names) in (2, 3) else None


def _discovered(source: Source, lines: list[Line], legend: list[tuple[str, str]]) -> Players:
    """From a line of names that the scores bear out, or else from the names that have scores."""
    uses = list(uses_in(lines))
    scored = sides_among(uses)
    own = [use for use in uses if use.key in {fold_name(name.value) for name in scored}]
    first_score = start_of(scored[0])[0] if scored else inf
    above = (line for line in lines if start_of(line.text)[0] <= first_score)
    rows = islice((row for line in above for row in name_rows(line)), _MOST_ROWS)
    row = _above_bare_figures(lines, own if scored[1:] else [])
    if row := row or next((row for row in rows if _borne_out(source, row, uses, scored)), None):
        span = slice(row.runs[0][0].start, row.runs[-1][-1].end)
        return Players(Sides.found(source, row.names), row.line.text, span)
    if len(scored) < 2 or _may_be_any_list(lines, own):
        raise refusal("bad-structure:no-players", Place(source.line))
    return Players(Sides.guessed(source, in_full(scored, legend)))


def _above_bare_figures(lines: list[Line], uses: list[Use]) -> NameRow | None:
    """Where the scores are mostly bare figures, the nearest row that has a name for each."""
    # `3-1 Anna` is not bare if she comes again, but `3-1 ouch` is.
    times = Counter(use.key for use in uses)
    named = {start_of(use.name)[0] for use in uses if times[use.key] > 1}
    unnamed = (at for at, line in enumerate(lines) if start_of(line.text)[0] not in named)
    bare = [at for at in unnamed if lines[at].bare_figures()]
    if not bare or len(bare) * 2 < sum(use.scores for use in uses):
        return None
    [(width, _)] = Counter(lines[at].bare_figures() for at in bare).most_common(1)
    nearest_first = [*lines[bare[0] :: -1], *lines[bare[0] + 1 : bare[-1]]]
    rows = list(islice((row for line in nearest_first for row in name_rows(line)), _MOST_ROWS))
    # The figures may be numbered, have a running total beside each, or be of several deals.
    counts = (width, width - 1, width / 2, 2)
    fitting = [row for count in counts for row in rows if len(row.runs) == count]
    return max(fitting, key=lambda row: (row.is_written_as_names, row.is_alone), default=None)


def _borne_out(source: Source, row: NameRow, uses: list[Use], scored: list[Scalar]) -> bool:
    """Whether a row of names has figures after it, or its names have the scores below it."""
    sides, count = Sides.found(source, row.names), len(row.runs)
    called = [_side_called(sides, name) for name in scored]
    names_them_all = None not in called and len(set(called)) == len(called)
    if row.line.bare_figures(after=row.runs[-1][-1]) == count:
        return names_them_all or len(scored) < 2
    all_score = {_side_called(sides, use.name) for use in uses} >= set(range(count))
    if all_score and row.is_alone and len(scored) <= count:
        return True
    # One that has no score must be in a line such as `Anna / Bruno / Carla`.
    is_regular = bool(scored) and row.is_alone and len({run[0].joint for run in row.runs[1:]}) == 1
    return names_them_all and row.is_written_as_names and (len(scored) == count or is_regular)


def _side_called(sides: Sides, name: Scalar) -> int | None:
    tokens = sides.tokenize(name.value)
    return tokens[0].called.side if len(tokens) == 1 and tokens[0].means(NAME) else None


def _may_be_any_list(lines: list[Line], uses: list[Use]) -> bool:
    """Words that each have one figure, among others and with no word of a game, may be shopping."""
    is_one_each = len(uses) == len({use.key for use in uses})
    if not is_one_each or any(use.way not in (A_FIGURE, ANY_WAY) for use in uses):
        return False
    tokens = (token for line in lines for token in tokenize(line.text.value))
    has_others = len(uses) > 2 or len(lines) > len(uses) + 1
    return has_others and not any(token.means(*_OF_A_GAME, "winner") for token in tokens)
