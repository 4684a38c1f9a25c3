"""The phrases that say who won, or who leads."""

from scopa_cli.transcript.jottings.entries import (
    FIGURE_MEASURES,
    PLAIN,
    RESULT,
    RUNNING,
    TOTAL,
    WINNER,
)
from scopa_cli.transcript.jottings.phrases.cursor import Cursor, phrase
from scopa_cli.transcript.jottings.phrases.scores import add_share
from scopa_cli.transcript.jottings.phrases.settings import LOWEST_TARGET
from scopa_cli.transcript.jottings.phrases.shares import (
    a_figure_each,
    figure,
    in_order,
    led_by,
    named_figures,
)
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, Token


def _measure_beside_a_winner(line: Cursor) -> str | None:
    """A winner's figures are the result, unless the line is one deal's."""
    return None if any(entry.is_label for entry in line.entries) else RESULT


def _add_winner(line: Cursor, name: Token) -> bool:
    """With the figures that follow."""
    side = name.called.side
    line.add(WINNER, name, side, None)
    measure = _measure_beside_a_winner(line)
    if line.heading.measure == WINNER:
        line.heading = line.heading._replace(measure=None)
    line.attempt(lambda line: _opponent(line, side))
    if run := line.attempt(_figures_after_winner):
        add_share(line, share := led_by(line, name, run), measure)
        line.heading = line.heading._replace(order=tuple(part.side for part in share))
        line.attempt(lambda line: _opponent(line, side))
    elif share := line.attempt(named_figures.read):
        add_share(line, share, measure)
    elif own := line.attempt(_winners_own_figure):
        line.add(measure or PLAIN, own, side, own.number)
    return True


def _opponent(line: Cursor, side: int) -> Token | None:
    """The `Bruno` of `Anna beat Bruno` or `vince Anna su Bruno`, but not of `Anna won, Bruno 7`."""
    is_linked = line.peek().sign in ("", ".")
    line.skip("over", "versus", "beats", "filler")
    name = line.take(NAME)
    has_own_figure = line.peek().means(FIGURE) and not line.peek(1).means(FIGURE, "to", "up to")
    is_opponent = name and name.called.side != side and is_linked and not has_own_figure
    return name if is_opponent else None


def _figures_after_winner(line: Cursor) -> list[Token]:
    line.skip("filler", "score", "final", "result", "game")
    return a_figure_each(line)


def _winners_own_figure(line: Cursor) -> Token | None:
    """`Anna wins with 12`. With `by`, or if it is too few to win with, it is a margin."""
    is_margin = line.peek(-1).means("by") or line.peek().means("by")
    line.skip("filler")
    token = figure(line)
    return token if token and token.number >= LOWEST_TARGET and not is_margin else None


@phrase("Anna wins 11-7")
def winner_first(line: Cursor) -> bool:
    name = line.take(NAME)
    if not name or line.peek().sign not in ("", "-", ":", "(", "="):
        return False
    verb = line.take_after_filler("wins", "winner", "beats")
    if not verb or line.attempt(lambda line: line.take_after_filler(*CATEGORIES)):
        return False
    return _add_winner(line, name)


@phrase("Anna (11) beat Bruno (7)")
def winner_with_figures(line: Cursor) -> bool:
    winner, own, verb = line.take(NAME), figure(line), line.take("beats")
    loser, other = line.take(NAME), figure(line)
    if not (winner and own and verb and loser and other) or winner.called == loser.called:
        return False
    line.add(WINNER, winner, winner.called.side, None)
    order = (winner.called.side, loser.called.side)
    add_share(line, in_order(line, order, [own, other]), _measure_beside_a_winner(line))
    return line.sides == 2


@phrase("Bruno lost to Anna 7-11")
def loser_first(line: Cursor) -> bool:
    """People put either figure first. `Bruno lost his glasses` is no result."""
    name = line.take(NAME)
    verb = line.take("loses") if name and line.sides == 2 and not line.peek().sign else None
    if not (name and verb):
        return False
    loser = name.called.side
    opponent = line.attempt(lambda line: _opponent(line, loser))
    run = line.attempt(_figures_after_winner)
    line.add(WINNER, opponent or verb, 1 - loser, None)
    if run:
        order = (loser, 1 - loser) if run[0].number < run[1].number else (1 - loser, loser)
        add_share(line, in_order(line, order, run), RESULT)
        line.heading = line.heading._replace(order=order)
        line.attempt(lambda line: _opponent(line, loser))
    return bool(opponent or run or line.is_done)


@phrase("winner: Anna")
def winner_last(line: Cursor) -> bool:
    is_headed = line.heading.measure in (WINNER, RESULT) and not line.peek(1).means(FIGURE)
    is_said = line.take("wins", "winner") or is_headed
    name = line.take_after_filler(NAME) if is_said else None
    is_one_of_two = line.peek().means(NAME, "versus", "v") and not line.peek().sign
    if not name or (is_one_of_two and is_headed):
        return False
    return _add_winner(line, name)


@phrase("result Anna 11-7")
def result_with_winner(line: Cursor) -> bool:
    name = line.take(NAME) if line.heading.measure == RESULT else None
    start = line.at
    is_led = a_figure_each(line) and not line.peek().means(NAME)
    line.at = start
    return bool(name and is_led) and _add_winner(line, name or line.peek())


@phrase("Anna 12 🏆")
def winner_marked(line: Cursor) -> bool:
    """After the best figure, or as a tick under its name."""
    last = line.entries[-1] if line.entries else None
    if line.heading.measure == WINNER and line.heading.side is not None:
        mark = line.take("tick", "cross", "wins", "winner")
        if mark and not mark.means("cross"):
            line.add(WINNER, mark, line.heading.side, None)
        return bool(mark)
    mark = line.take("wins", "winner")
    if not (mark and last) or last.side is None or line.heading.is_a_result:
        return False
    others = [entry.figure or 0 for entry in line.entries if entry.side not in (None, last.side)]
    if others and not (line.peek(-3).means(NAME) and max(others) <= (last.figure or 0)):
        return False
    if len(line.entries) == 1 and last.measure == PLAIN:
        line.entries[-1] = last._replace(measure=TOTAL)
    line.add(WINNER, mark, last.side, None)
    return last.measure in FIGURE_MEASURES or last.measure == RESULT


@phrase("Anna leads 9-6")
def leading(line: Cursor) -> bool:
    name = line.take(NAME)
    run = _figures_after_winner(line) if name and line.take_after_filler("leads") else []
    if name and run:
        add_share(line, led_by(line, name, run), RUNNING)
    return bool(run)
