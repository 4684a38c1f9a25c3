"""The phrases that give scores."""

from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.entries import (
    BESIDE,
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
from scopa_cli.transcript.jottings.phrases.cursor import Cursor, phrase
from scopa_cli.transcript.jottings.phrases.shares import (
    SHARES,
    UNITS,
    Share,
    figure,
    figure_run,
    figures_with_totals,
    is_one_score,
    second_figure,
)
from scopa_cli.transcript.jottings.words.token import CATEGORIES, NAME

_COINS = 10


def add_share(line: Cursor, share: Share, measure: str | None = None) -> None:
    for part in share:
        is_gain = part.figure.joint.endswith("+") and not part.figure.joint.startswith("+")
        own = measure or line.heading.measure or (POINTS if is_gain else PLAIN)
        line.entries.append(Entry(own, part.node, part.side, part.figure.number))
        if part.beside:
            line.add(BESIDE, part.beside, part.side, part.beside.number)


@phrase("Anna 3 Bruno 1")
def figures_shared(line: Cursor) -> bool:
    """A label holds for one share, so that `score 3-1 (7-4)` is not two scores."""
    if line.heading.measure in (*CATEGORIES, "dealer", WINNER):
        return False
    is_their_sum = _sums_up_the_line(line)
    share = line.first_of(SHARES) or []
    add_share(line, share, TOTAL if is_their_sum else _counted_category(line, share))
    if len(share) == 1 and share[0].figure.means("nothing") and not line.heading.measure:
        line.add(HAUL, share[0].figure, share[0].side, 1)
    if len(share) == line.sides and not line.heading.order and share[0].node != share[1].node:
        line.heading = line.heading._replace(order=tuple(part.side for part in share))
    if len(share) == line.sides and line.heading.measure in (START, RESULT):
        line.heading = line.heading._replace(measure=None)
    return bool(share)


def _sums_up_the_line(line: Cursor) -> bool:
    """The next figures do in `3-1, 2-2 = 5-3`, but not in `3-1 → 5-3 → 6-7`."""
    signs = [token.sign for token in line.tokens if token.sign in ("=", "→")]
    scores = sum(entry.measure == PLAIN for entry in line.entries) / line.sides
    return signs == [line.peek().sign] and scores >= 2


def _counted_category(line: Cursor, share: Share) -> str | None:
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


@phrase("Anna (9) vs Bruno (was 8)")
def start_beside_names(line: Cursor) -> bool:
    order: list[int] = []
    while len(order) < line.sides and not (line.heading.measure or line.heading.is_a_result):
        line.skip("versus", "v", "and")
        name = line.take(NAME)
        line.skip("earlier", "start", "filler")
        token = figure(line)
        if not (name and token and token.in_brackets and not name.in_brackets):
            return False
        line.add(START, token, name.called.side, token.number)
        order.append(name.called.side)
    return len(set(order)) == line.sides and len(line.entries) == line.sides


@phrase("Anna: 2 (2), 4 (6)")
def row_of_deals_with_totals(line: Cursor) -> bool:
    name = line.take(NAME)
    pairs = figures_with_totals(line)
    if not name or len(pairs) < 2:
        return False
    for number, (own, total) in enumerate(pairs, 1):
        line.entries.append(Entry("deal", line.node(own), figure=number, is_implied=True))
        line.add(PLAIN, own, name.called.side, own.number)
        line.add(BESIDE, total, name.called.side, total.number)
    return True


@phrase("Anna: 2, 4, 1 = 7")
def row_of_deals(line: Cursor) -> bool:
    """One side's figure in each deal. `Anna 3-1` is one deal, which she leads."""
    name = line.take(NAME)
    line.skip(*UNITS)
    side = name.called.side if name else line.heading.side
    run = [] if side is None else figure_run(line, limits.DEALS)
    if side is None or len(run) < 2 or (line.peek().means(NAME, *CATEGORIES) and len(run) == 2):
        return False
    is_labelled = line.entries or line.heading.measure in (START, RESULT, TOTAL, *CATEGORIES)
    if len(run) == line.sides and is_one_score(line, run) and (is_labelled or len(run) == 2):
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
