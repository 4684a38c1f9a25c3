"""The phrases that say who won, or who leads."""

from scopa_cli.transcript.jottings.entries import (
    DEAL_LABELS,
    PLAIN,
    RESULT,
    RUNNING,
    TOTAL,
    WINNER,
)
from scopa_cli.transcript.jottings.phrases.reading import Reading, phrase
from scopa_cli.transcript.jottings.phrases.scores import add_share
from scopa_cli.transcript.jottings.phrases.shares import (
    a_figure_each,
    figure,
    led_by,
    named_figures,
)
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, Token


def _add_winner(line: Reading, name: Token) -> bool:
    """With the figures that follow, which are the result unless the line is one deal's."""
    line.add(WINNER, name, name.called.side, None)
    is_deal = any(entry.measure in DEAL_LABELS for entry in line.entries)
    measure = None if is_deal else RESULT
    if line.heading.measure == WINNER:
        line.heading = line.heading._replace(measure=None)
    if run := line.attempt(_figures_after_winner):
        add_share(line, led_by(line, name, run), measure)
    elif share := line.attempt(named_figures.read):
        add_share(line, share, measure)
    elif own := line.attempt(_winners_own_figure):
        line.add(measure or PLAIN, own, name.called.side, own.number)
    return True


def _figures_after_winner(line: Reading) -> list[Token]:
    line.skip("filler", "score", "final", "result", "game")
    return a_figure_each(line)


def _winners_own_figure(line: Reading) -> Token | None:
    """`Anna wins with 12`. With `by`, it is a margin."""
    is_margin = line.peek(-1).means("by") or line.peek().means("by")
    line.skip("filler")
    return None if is_margin else figure(line)


@phrase("Anna wins 11-7")
def winner_first(line: Reading) -> bool:
    name = line.take(NAME)
    if not name or line.peek().sign not in ("", "-", ":", "(", "="):
        return False
    verb = line.take_after_filler("wins", "winner", "beats")
    if not verb or line.attempt(lambda line: line.take_after_filler(*CATEGORIES)):
        return False
    if verb.means("beats"):
        line.take(NAME)
    return _add_winner(line, name)


@phrase("winner: Anna")
def winner_last(line: Reading) -> bool:
    is_headed = line.heading.measure in (WINNER, RESULT) and not line.peek(1).means(FIGURE)
    is_said = line.take("wins", "winner") or is_headed
    name = line.take_after_filler(NAME) if is_said else None
    is_one_of_two = line.peek().means(NAME, "versus", "v") and not line.peek().sign
    return bool(name) and not is_one_of_two and _add_winner(line, name or line.peek())


@phrase("result Anna 11-7")
def result_with_winner(line: Reading) -> bool:
    name = line.take(NAME) if line.heading.measure == RESULT else None
    start = line.at
    is_led = a_figure_each(line) and not line.peek().means(NAME)
    line.at = start
    return bool(name and is_led) and _add_winner(line, name or line.peek())


@phrase("Anna 12 🏆")
def winner_marked(line: Reading) -> bool:
    """After the best figure, or as a tick under its name."""
    last = line.entries[-1] if line.entries else None
    if line.heading.measure == WINNER and line.heading.side is not None:
        mark = line.take("tick", "cross", "wins", "winner")
        if mark and not mark.means("cross"):
            line.add(WINNER, mark, line.heading.side, None)
        return bool(mark)
    mark = line.take("wins", "winner")
    if not (mark and last and last.side is not None and line.peek(-3).means(NAME)):
        return False
    if any(
        (entry.figure or 0) > (last.figure or 0) for entry in line.entries if entry.side is not None
    ):
        return False
    if len(line.entries) == 1 and last.measure == PLAIN:
        line.entries[-1] = last._replace(measure=TOTAL)
    line.add(WINNER, mark, last.side, None)
    return True


@phrase("Anna leads 9-6")
def leading(line: Reading) -> bool:
    name = line.take(NAME)
    run = _figures_after_winner(line) if name and line.take_after_filler("leads") else []
    if name and run:
        add_share(line, led_by(line, name, run), RUNNING)
    return bool(run)
