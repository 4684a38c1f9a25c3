"""The phrases that give scores, and say who won."""

from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    DEAL_LABELS,
    HAUL,
    PLAIN,
    POINTS,
    RESULT,
    RUNNING,
    START,
    TOO_MANY_FOR_A_DEAL,
    TOTAL,
    WINNER,
    Entry,
)
from scopa_cli.transcript.jottings.phrases.reading import Reading, phrase
from scopa_cli.transcript.jottings.phrases.shares import (
    SHARES,
    UNITS,
    Share,
    a_figure_each,
    figure,
    figure_run,
    led_by,
    named_figures,
    second_figure,
)
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, Token

_COINS = 10


def add_share(line: Reading, share: Share, measure: str | None = None) -> None:
    for part in share:
        is_gain = part.figure.joint.endswith("+") and not part.figure.joint.startswith("+")
        own = measure or line.heading.measure or (POINTS if is_gain else PLAIN)
        line.entries.append(Entry(own, part.node, part.side, part.figure.number))
        if part.beside:
            line.add(BESIDE, part.beside, part.side, part.beside.number)


@phrase("Anna 3 Bruno 1")
def figures_shared(line: Reading) -> bool:
    """A label holds for one share, so that `score 3-1 (7-4)` is not two scores."""
    if line.heading.measure in (*CATEGORIES, "dealer", WINNER):
        return False
    share = line.first_of(SHARES) or []
    add_share(line, share, _counted_category(line, share))
    if len(share) == 1 and share[0].figure.means("nothing") and not line.heading.measure:
        line.add(HAUL, share[0].figure, share[0].side, 1)
    if len(share) == line.sides and not line.heading.order and share[0].node != share[1].node:
        line.heading = line.heading._replace(order=tuple(part.side for part in share))
    if len(share) == line.sides and line.heading.measure in (START, RESULT):
        line.heading = line.heading._replace(measure=None)
    return bool(share)


def _counted_category(line: Reading, share: Share) -> str | None:
    """The category of `22-18 cards` or `6-4 coins`, where the figures can only be counts."""
    category, total = line.peek().category, sum(part.figure.number for part in share)
    is_count = total == _COINS if category == "coins" else total >= TOO_MANY_FOR_A_DEAL
    is_closed = not line.peek(1).meanings or line.peek(1).sign == ","
    if (
        category in ("cards", "coins", "primiera")
        and is_count
        and is_closed
        and not line.peek().sign
    ):
        line.at += 1
        return category
    return None


@phrase("Anna leads 9-6")
def leading(line: Reading) -> bool:
    name = line.take(NAME)
    run = _figures_after_winner(line) if name and line.take_after_filler("leads") else []
    if name and run:
        add_share(line, led_by(line, name, run), RUNNING)
    return bool(run)


@phrase("Anna (9) vs Bruno (was 8)")
def start_beside_names(line: Reading) -> bool:
    order: list[int] = []
    while len(order) < line.sides and not line.heading.measure:
        line.skip("versus", "v", "and")
        name = line.take(NAME)
        line.skip("earlier", "start", "filler")
        token = figure(line)
        if not (name and token and token.in_brackets and not name.in_brackets):
            return False
        line.add(START, token, name.called.side, token.number)
        order.append(name.called.side)
    return len(set(order)) == line.sides and len(line.entries) == line.sides


@phrase("Anna: 2, 4, 1 = 7")
def row_of_deals(line: Reading) -> bool:
    """One side's figure in each deal. `Anna 3-1` is one deal, which she leads."""
    name = line.take(NAME)
    line.skip(*UNITS)
    run = figure_run(line, limits.DEALS + 1)
    side = name.called.side if name else line.heading.side
    if side is None or len(run) < 2 or (line.peek().means(NAME, *CATEGORIES) and len(run) == 2):
        return False
    parting = line.text.value[run[0].end : run[1].start].strip()
    is_labelled = line.entries or line.heading.measure in (START, RESULT, TOTAL, *CATEGORIES)
    if len(run) == line.sides and parting not in ("", ",", "+") and (is_labelled or len(run) == 2):
        return False
    measure = line.heading.measure or {"+": POINTS, "→": RUNNING}.get(run[1].sign, PLAIN)
    if measure in (START, RESULT, "dealer", WINNER):
        return False
    for number, token in enumerate(run, 1):
        line.entries.append(Entry("deal", line.node(token), figure=number, is_implied=True))
        line.add(measure, token, side, token.number)
    if total := line.attempt(second_figure):
        line.add(TOTAL, total, side, total.number)
    return True


def _add_winner(line: Reading, name: Token) -> bool:
    """With the figures that follow, which are the result unless the line is one deal's."""
    line.add(WINNER, name, name.called.side, None)
    is_deal = any(entry.measure in DEAL_LABELS for entry in line.entries)
    measure = None if is_deal else RESULT
    if line.heading.measure == WINNER:
        line.heading = line.heading._replace(measure=None)
    if not is_deal:
        line.relabel(PLAIN, RESULT)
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
    is_margin = line.peek(-1).text.lower().endswith("by") or line.peek().text.lower() in (
        "by",
        "di",
    )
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
    """After a side's figure, or as a tick under its name."""
    last = line.entries[-1] if line.entries else None
    if line.heading.measure == WINNER and line.heading.side is not None:
        mark = line.take("tick", "cross", "wins", "winner")
        if mark and not mark.means("cross"):
            line.add(WINNER, mark, line.heading.side, None)
        return bool(mark)
    mark = line.take("wins", "winner")
    if not (mark and last and last.side is not None and line.peek(-3).means(NAME)):
        return False
    if len(line.entries) == 1 and last.measure == PLAIN:
        line.entries[-1] = last._replace(measure=TOTAL)
    line.add(WINNER, mark, last.side, None)
    return True
