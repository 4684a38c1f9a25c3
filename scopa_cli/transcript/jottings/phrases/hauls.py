"""The phrases that speak of categories: one side's haul, and one category shared."""

from typing import NamedTuple

from scopa_cli.transcript.jottings.entries import (
    A_SCOPA,
    HAUL,
    PLAIN,
    POINTS,
    RUNNING,
    SUM,
    TOO_MANY_FOR_A_DEAL,
    TOTAL,
    Entry,
)
from scopa_cli.transcript.jottings.phrases.reading import Reading, phrase
from scopa_cli.transcript.jottings.phrases.shares import (
    SHARES,
    UNITS,
    Share,
    bare_figures,
    figure,
    level,
    named_figures,
    names_then_figures,
    second_figure,
)
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, Token

# The figures, beyond a point's 0 or 1, that can belong to a category. They tell `coins 2 scope`
# from `cards 22 coins 6`, and a count from the sum at the end of a haul.
_COUNTS = {
    "cards": range(7, 100),
    "coins": range(2, 11),
    "primiera": range(13, 1000),
    "napola": range(2, 11),
    "scope": range(2, 19),
}
_WON_BY_COUNT = ("cards", "coins", "primiera")
_BETWEEN_ITEMS = ("filler", "and", "wins")


class _Item(NamedTuple):
    word: Token
    figure: Token | None

    @property
    def category(self) -> str:
        return self.word.category or ""

    @property
    def points(self) -> int:
        return self.figure.number if self.figure else 1


@phrase("Anna: 22 cards, settebello, 2 scope = 4")
def haul(line: Reading) -> bool:
    """The side is named before it, or after it, or in the heading."""
    name = line.take(NAME)
    points = line.attempt(_points_before_items) if name else None
    is_added = line.peek().sign == "+"
    items = _items(line, has_side=bool(name) or line.heading.side is not None)
    if not name and items and line.heading.side is None:
        name = line.take_after_filler(NAME)
    side = name.called.side if name else line.heading.side
    if side is None or not items:
        return False
    if points and is_added:
        line.add(POINTS, points, side, points.number + sum(item.points for item in items))
    elif points:
        line.add(POINTS if items[0].word.in_brackets else PLAIN, points, side, points.number)
    for item in items:
        if item.figure:
            line.add(item.category, item.figure, side, item.figure.number)
        else:
            line.add(A_SCOPA if item.category == "scope" else item.category, item.word, side, 1)
    if any(item.category != "scope" for item in items) or not (points or items[0].word.in_brackets):
        line.add(HAUL, name or items[0].word, side, len(items) if name else 0)
    _add_sums(line, side)
    return True


def _points_before_items(line: Reading) -> Token | None:
    """The `3` of `Anna 3 (cards, coins, scopa)` or `Anna 3 + 1 scopa`."""
    line.skip("filler")
    token = line.take(FIGURE)
    has_unit = line.take(*UNITS)
    return token if has_unit or line.peek().sign else None


def _items(line: Reading, has_side: bool) -> list[_Item]:
    items: list[_Item] = []
    while item := line.attempt(lambda line: _item(line, items, has_side)):
        items.append(item)
    return items


def _item(line: Reading, earlier: list[_Item], has_side: bool) -> _Item | None:
    """`cards`, `22 cards`, `cards 22`, `no scopas`, `scopa x2`."""
    while line.peek().means(*_BETWEEN_ITEMS) and not line.peek().means(*CATEGORIES, FIGURE):
        line.at += 1
    before = line.take("not", "nothing") or line.attempt(figure)
    # `78 di primiera`
    if (
        before
        and before.is_digits
        and before.number >= TOO_MANY_FOR_A_DEAL
        and not line.peek().sign
    ):
        line.take("by")
    word = line.take(*CATEGORIES) if not (before and line.peek().sign) else None
    if not word or (has_side and _is_somebody_elses(line)):
        return None
    item = _Item(word, before)
    return item if before else _Item(word, line.attempt(lambda line: _count(line, item, earlier)))


def _is_somebody_elses(line: Reading) -> bool:
    """In `Anna: cards, coins tied` and `Anna: cards, coins Bruno`, the coins are not hers."""
    following, after = line.peek(), line.peek(1)
    if not following.is_linked:
        return False
    has_own_haul = after.means(FIGURE, "nothing", *CATEGORIES) and after.sign != ","
    return following.means("tie", "nobody") or (following.means(NAME) and not has_own_haul)


def _count(line: Reading, item: _Item, earlier: list[_Item]) -> Token | None:
    if mark := _tick_after_item(line):
        return mark
    if line.peek().sign not in ("", ":", "-", "(", "=", "→") or line.peek(1).means(*UNITS):
        return None
    if _counts_next_category(line):
        return None
    is_sum = line.peek().sign in ("=", "→")
    token = figure(line)
    lists_points = any(not each.figure and each.category != "settebello" for each in earlier)
    if not token or (is_sum and (lists_points or token.number <= 12)):
        return None
    if item.category == "scope":
        is_doubtful = token.in_brackets != item.word.in_brackets and 0 < len(earlier) < token.number
        return None if is_doubtful else token
    is_count = token.number in _COUNTS.get(item.category, ())
    if item.category == "coins" and lists_points and token.number <= 5:
        return None
    return token if is_count or token.number <= 1 else None


def _tick_after_item(line: Reading) -> Token | None:
    """`settebello ✓`, `primiera no`. The `no` of `cards no scopas` is the next item's."""
    mark, after = line.peek(), line.peek(1)
    is_word = not mark.text.isalpha() or len(mark.text) > 1
    is_next_items = mark.means("not") and after.means(*CATEGORIES) and not after.sign
    if not (mark.means("tick", "cross") and mark.is_linked and is_word) or is_next_items:
        return None
    line.at += 1
    return mark._replace(number=int(mark.means("tick")))


def _counts_next_category(line: Reading) -> bool:
    """The figure of `coins 1 scopa` does, but not that of `coins 1 scope 2`."""
    ahead = 0
    while line.peek(ahead).means(FIGURE) and not (ahead and line.peek(ahead).sign not in ":"):
        number, word = line.peek(ahead).number, line.peek(ahead + 1)
        if word.sign or not word.category:
            return False
        if number > 1 and number not in _COUNTS.get(word.category, ()):
            return False
        ahead += 2
    return ahead > 0


def _add_sums(line: Reading, side: int) -> None:
    """`= 4`, `4 pts`, `→ 11`, or a sum and then a running total."""
    is_running = line.peek().means("running")
    is_doubtful = line.peek().sign == "(" and line.peek(-1).means("scope")
    token = line.attempt(_closing_figure) if not is_doubtful else None
    if token:
        line.add(RUNNING if is_running else SUM, token, side, token.number)
        if second := line.attempt(second_figure):
            line.add(TOTAL, second, side, second.number)


def _closing_figure(line: Reading) -> Token | None:
    line.take("running", "total", *UNITS)
    token = figure(line)
    following = line.peek()
    is_more = following.means(FIGURE, "each", *CATEGORIES) and following.is_linked
    return None if is_more else token


@phrase("cards 22-18")
def category_shared(line: Reading) -> bool:
    """The category may be in the heading. `cards and coins Anna` gives her both."""
    outer, words = line.heading, list[Token]()
    if line.peek(1).means("filler") and line.take("winner"):
        line.skip("filler")
    while word := line.take_after_filler(*CATEGORIES) if words else line.take(*CATEGORIES):
        words.append(word)
    categories = list(dict.fromkeys(word.category or "" for word in words)) or [outer.measure or ""]
    if categories[0] not in CATEGORIES or (
        words and outer.side is not None and len(categories) > 1
    ):
        return False
    start = line.at
    for category in categories:
        line.at = start
        line.heading = outer._replace(measure=category, side=None if words else outer.side)
        if not line.first_of(OUTCOMES):
            return False
    line.heading = outer
    return True


@phrase("settebello Anna")
def award(line: Reading) -> bool:
    category = line.heading.measure or ""
    line.take("wins", "winner")
    name = line.take_after_filler(NAME) if category != "scope" else None
    if name is None:
        return False
    for side in range(line.sides):
        line.add(category, name, side, int(side == name.called.side))
    return True


@phrase("coins 6-4")
def counted(line: Reading) -> bool:
    line.skip("filler")
    share = line.first_of(SHARES)
    return bool(share) and _add_counts(line, share or [])


def _add_counts(line: Reading, share: Share) -> bool:
    category = line.heading.measure or ""
    line.entries += (Entry(category, part.node, part.side, part.figure.number) for part in share)
    return not any(part.beside for part in share)


@phrase("primiera 76-78, point to Anna")
def counted_and_awarded(line: Reading) -> bool:
    """The point is a claim against the counts. In `cards 23-17 Bruno` the name may only say
    whose the 23 is, and so claims nothing."""
    line.skip("filler", "tie")
    has_order = line.heading.order or line.peek().number == line.peek(1).number
    share = line.first_of((names_then_figures, named_figures, level)) or []
    share = share or (bare_figures.read(line) if has_order else [])
    figures = [part.figure.number for part in share]
    if line.heading.measure not in _WON_BY_COUNT or len(share) < line.sides or max(figures) < 2:
        return False
    _add_counts(line, share)
    if line.attempt(_no_point):
        return True
    is_said = line.take_after_filler(*UNITS, "wins", "winner")
    is_by_name = share[0].node is not share[1].node
    if not (is_said or is_by_name or figures[0] <= max(figures[1:])):
        return False
    is_awarded = line.attempt(award.read)
    is_said = line.take(*UNITS, "wins") or is_said
    # In `cards 20-20, Anna 2 scope` she begins a haul.
    goes_on = line.peek().means(FIGURE, *CATEGORIES) and line.peek().sign in ("", ":")
    return is_awarded and bool(is_said or not goes_on)


def _no_point(line: Reading) -> bool:
    """`tied`, `no point` or `point to nobody`, after the counts."""
    line.take_after_filler(*UNITS)
    word = line.take_after_filler("tie", "nobody")
    word = word or (line.take_after_filler("not", "nothing") and line.take(*UNITS))
    if word:
        line.add(line.heading.measure or "", word, None, None)
    return bool(word)


@phrase("scope Anna, Bruno 2, Anna")
def scope_by_name(line: Reading) -> bool:
    """Each time that a side is named without a figure is one more."""
    start = line.at
    while line.heading.measure == "scope" and line.attempt(
        lambda line: _one_sides_scope(line, start)
    ):
        pass
    # `scope Anna - Bruno 1-0` is a share.
    return line.at > start and not (line.peek().means(NAME) and line.peek(1).means(FIGURE))


def _one_sides_scope(line: Reading, start: int) -> bool:
    name = line.take_after_filler(NAME)
    if not name or (
        line.at > start + 1 and line.peek().means(*CATEGORIES) and line.peek().sign != ","
    ):
        return False
    count = line.attempt(figure) if line.peek().sign != "," else None
    if count and line.peek().means(FIGURE) and line.peek().is_linked:
        return False
    line.add(
        "scope" if count else A_SCOPA, count or name, name.called.side, count.number if count else 1
    )
    return True


@phrase("coins tied")
def tied(line: Reading) -> bool:
    word = line.take_after_filler("tie")
    if word and not line.attempt(counted.read):
        line.add(line.heading.measure or "", word, None, None)
    return bool(word)


@phrase("scope none")
def nobody(line: Reading) -> bool:
    word = line.take_after_filler("nobody", "nothing")
    if not word and line.heading.measure == "scope" and line.peek().text == "0":
        word = line.take(FIGURE)
    if word is None:
        return False
    for side in range(line.sides) if line.heading.side is None else [line.heading.side]:
        line.add(line.heading.measure or "", word, side, 0)
    return True


@phrase("yes")
def tick(line: Reading) -> bool:
    """Under a side's name, scope get one tick each. Under no name, each side has its mark."""
    marks, heading = line.tokens[line.at :], line.heading
    sides = heading.order if heading.side is None else [heading.side] * len(marks)
    if not marks or len(marks) != len(sides) or not all(m.means("tick", "cross") for m in marks):
        return False
    for side in dict.fromkeys(sides):
        own = [mark for mark, whose in zip(marks, sides, strict=True) if whose == side]
        line.add(heading.measure or "", own[0], side, sum(mark.means("tick") for mark in own))
    line.at += len(marks)
    return True


@phrase("Anna 19 cards, Bruno 21 cards, point to Anna")
def point_awarded(line: Reading) -> bool:
    """For what was counted last, in this line or the one above."""
    category = last_counted(line.entries) or line.heading.counted
    name = line.take_after_filler(NAME) if line.take("unit") else None
    if not (category and name) or line.peek().means(FIGURE):
        return False
    for side in range(line.sides):
        point = int(side == name.called.side)
        line.entries.append(Entry(category, line.node(name), side, point, is_implied=True))
    return True


def last_counted(entries: list[Entry]) -> str | None:
    last = entries[-2:]
    counts = (e.measure for e in last if e.measure in _WON_BY_COUNT and (e.figure or 0) > 1)
    return next(counts, None)


@phrase("5 coins each")
def counted_level(line: Reading) -> bool:
    token, word = line.take(FIGURE), line.take(*CATEGORIES)
    if not (token and word and line.take("each")):
        return False
    for side in range(line.sides):
        line.add(word.category or "", token, side, token.number)
    return True


@phrase("no scopas")
def no_scope(line: Reading) -> bool:
    word = line.take("not", "nothing") and line.take("scope")
    if not word:
        return False
    for side in range(line.sides):
        line.add("scope", word, side, 0)
    return True


OUTCOMES = (tick, scope_by_name, counted_and_awarded, counted, tied, nobody, award)
