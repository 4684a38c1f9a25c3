"""The phrase for one side's haul: what it had in a deal, and what that came to."""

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
)
from scopa_cli.transcript.jottings.phrases.cursor import Cursor, phrase
from scopa_cli.transcript.jottings.phrases.shares import (
    UNITS,
    figure,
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
def haul(line: Cursor) -> bool:
    """The side is named before it, or after it, or in the heading."""
    name = line.take(NAME)
    points = line.attempt(_points_before_items) if name else None
    is_added = line.peek().sign == "+"
    items = _items(line, has_side=bool(name) or line.heading.side is not None)
    if not name and items and line.heading.side is None:
        name = line.take_after_filler(NAME)
    side = name.called.side if name else line.heading.side
    # In `scope 3 (Anna 2, Bruno 1)` the 3 are not hers.
    is_shared_out = name and name.sign == "(" and line.peek().is_digits
    if side is None or not items or is_shared_out:
        return False
    if points and points.sign == "+" and points.number == len(items) == items[0].points == 1:
        # `Anna +1 (cards)` is that point, and not all that she made.
        points = None
    if points and is_added:
        line.add(POINTS, points, side, points.number + sum(item.points for item in items))
    elif points:
        line.add(POINTS if items[0].word.in_brackets else PLAIN, points, side, points.number)
    for item in items:
        if item.figure:
            line.add(item.category, item.figure, side, item.figure.number)
        else:
            line.add(A_SCOPA if item.category == "scope" else item.category, item.word, side, 1)
    has_points = any(item.category != "scope" for item in items)
    # `Anna no settebello` does not say what she did have.
    is_denial = has_points and all(item.figure and item.figure.means("not") for item in items)
    if not is_denial and (has_points or not (points or items[0].word.in_brackets)):
        line.add(HAUL, name or items[0].word, side, len(items) if name else 0)
    _add_sums(line, side)
    return True


def _points_before_items(line: Cursor) -> Token | None:
    """The `3` of `Anna 3 (cards, coins, scopa)` or `Anna 3 + 1 scopa`."""
    line.skip("filler")
    token = line.take(FIGURE)
    has_unit = line.take(*UNITS)
    return token if has_unit or line.peek().sign else None


def _items(line: Cursor, has_side: bool) -> list[_Item]:
    items: list[_Item] = []
    while item := line.attempt(lambda line: _item(line, items, has_side)):
        items.append(item)
    return items


def _item(line: Cursor, earlier: list[_Item], has_side: bool) -> _Item | None:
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


def _is_somebody_elses(line: Cursor) -> bool:
    """In `Anna: cards, coins tied` and `Anna: cards, coins Bruno`, the coins are not hers."""
    following, after = line.peek(), line.peek(1)
    if not following.is_linked:
        return False
    has_own_haul = after.means(FIGURE, "nothing", *CATEGORIES) and after.sign != ","
    return following.means("tie", "nobody") or (following.means(NAME) and not has_own_haul)


def _count(line: Cursor, item: _Item, earlier: list[_Item]) -> Token | None:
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


def _tick_after_item(line: Cursor) -> Token | None:
    """`settebello ✓`, `primiera no`. The `no` of `cards no scopas` is the next item's."""
    mark, after = line.peek(), line.peek(1)
    is_word = not mark.text.isalpha() or len(mark.text) > 1
    is_next_items = mark.means("not") and after.means(*CATEGORIES) and not after.sign
    if not (mark.means("tick", "cross") and mark.is_linked and is_word) or is_next_items:
        return None
    line.at += 1
    return mark._replace(number=int(mark.means("tick")))


def _counts_next_category(line: Cursor) -> bool:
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


def _add_sums(line: Cursor, side: int) -> None:
    """`= 4`, `4 pts`, `→ 11`, or a sum and then a running total."""
    is_running = line.peek().means("running")
    is_doubtful = line.peek().sign == "(" and line.peek(-1).means("scope")
    token = line.attempt(_closing_figure) if not is_doubtful else None
    if token:
        line.add(RUNNING if is_running else SUM, token, side, token.number)
        if second := line.attempt(second_figure):
            line.add(TOTAL, second, side, second.number)


def _closing_figure(line: Cursor) -> Token | None:
    line.take("running", "total", *UNITS)
    token = figure(line)
    following = line.peek()
    is_more = following.means(FIGURE, "each", *CATEGORIES) and following.is_linked
    return None if is_more else token
