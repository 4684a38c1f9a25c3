"""The phrases that share out one category: by its counts, by who had it, or by both."""

from scopa_cli.transcript.jottings.entries import (
    A_SCOPA,
    Entry,
)
from scopa_cli.transcript.jottings.phrases.cursor import Cursor, phrase
from scopa_cli.transcript.jottings.phrases.shares import (
    SHARES,
    UNITS,
    Portion,
    Share,
    bare_figures,
    figure,
    level,
    named_figures,
    names_then_figures,
)
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, Token

_WON_BY_COUNT = ("cards", "coins", "primiera")


@phrase("cards 22-18")
def category_shared(line: Cursor) -> bool:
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
def award(line: Cursor) -> bool:
    category = line.heading.measure or ""
    line.take("wins", "winner", "unit")
    name = line.take_after_filler(NAME) if category != "scope" else None
    after = line.peek()
    # `cards Anna ✗` and `cards Anna lost` say the opposite.
    is_denied = after.means("loses") or (after.means("cross") and not after.text.isalpha())
    if name is None or (is_denied and after.is_linked):
        return False
    for side in range(line.sides):
        line.add(category, name, side, int(side == name.called.side))
    return True


@phrase("coins 6-4")
def counted(line: Cursor) -> bool:
    line.skip("filler")
    share = line.first_of(SHARES)
    return bool(share) and _add_counts(line, line.heading.measure or "", share or [])


def _add_counts(line: Cursor, category: str, share: Share) -> bool:
    line.entries += (Entry(category, part.node, part.side, part.figure.number) for part in share)
    return not any(part.beside for part in share)


@phrase("primiera 76-78, point to Anna")
def counted_and_awarded(line: Cursor) -> bool:
    """The point is a claim against the counts. In `cards 23-17 Bruno` the name may only say
    whose the 23 is, and so claims nothing."""
    line.skip("filler", "tie")
    has_order = line.heading.order or line.peek().number == line.peek(1).number
    share = line.first_of((names_then_figures, named_figures, level)) or []
    share = share or (bare_figures.read(line) if has_order else [])
    figures = [part.figure.number for part in share]
    if line.heading.measure not in _WON_BY_COUNT or len(share) < line.sides or max(figures) < 2:
        return False
    _add_counts(line, line.heading.measure or "", share)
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


def _no_point(line: Cursor) -> bool:
    """`tied`, `no point` or `point to nobody`, after the counts."""
    line.take_after_filler(*UNITS)
    word = line.take_after_filler("tie", "nobody")
    word = word or (line.take_after_filler("not", "nothing") and line.take(*UNITS))
    if word:
        line.add(line.heading.measure or "", word, None, None)
    return bool(word)


@phrase("scope Anna, Bruno 2, Anna")
def scope_by_name(line: Cursor) -> bool:
    """Each time that a side is named without a figure is one more."""
    start = line.at
    while line.heading.measure == "scope" and line.attempt(
        lambda line: _one_sides_scope(line, start)
    ):
        pass
    # `scope Anna - Bruno 1-0` is a share.
    return line.at > start and not (line.peek().means(NAME) and line.peek(1).means(FIGURE))


def _one_sides_scope(line: Cursor, start: int) -> bool:
    is_against = line.at > start and line.peek().means("over")
    name = None if is_against else line.take_after_filler(NAME)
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
def tied(line: Cursor) -> bool:
    word = line.take_after_filler("tie")
    if word and not line.attempt(counted.read):
        line.add(line.heading.measure or "", word, None, None)
    return bool(word)


@phrase("scope none")
def nobody(line: Cursor) -> bool:
    word = line.take_after_filler("nobody", "nothing")
    if not word and line.heading.measure == "scope" and line.peek().text == "0":
        word = line.take(FIGURE)
    if word is None:
        return False
    for side in range(line.sides) if line.heading.side is None else [line.heading.side]:
        line.add(line.heading.measure or "", word, side, 0)
    return True


@phrase("yes")
def tick(line: Cursor) -> bool:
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
def point_awarded(line: Cursor) -> bool:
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


@phrase("Anna 22 cards, Bruno 18")
def counted_by_name(line: Cursor) -> bool:
    """The category is said once, and holds for the others' figures too."""
    name, word = line.take(NAME), line.take_after_filler(*CATEGORIES)
    token = line.take_after_filler(FIGURE, "not") if line.peek().sign != "," else None
    word = word or (line.take(*CATEGORIES) if not line.peek().sign else None)
    line.skip("and", "versus", "v", "up to")
    others = named_figures.read(line) if name and token and word else []
    if not (name and token and word) or len(others) != line.sides - 1:
        return False
    share = [Portion(name.called.side, token, line.node(token)), *others]
    if len({part.side for part in share}) < line.sides or line.peek().means(*CATEGORIES):
        return False
    return _add_counts(line, word.category or "", share) and not line.peek(-1).means(*UNITS)


@phrase("5 coins each")
def counted_level(line: Cursor) -> bool:
    token, word = line.take(FIGURE), line.take(*CATEGORIES)
    if not (token and word and line.take("each")):
        return False
    for side in range(line.sides):
        line.add(word.category or "", token, side, token.number)
    return True


@phrase("no scopas")
def no_scope(line: Cursor) -> bool:
    word = line.take("not", "nothing") and line.take("scope")
    if not word:
        return False
    for side in range(line.sides):
        line.add("scope", word, side, 0)
    return True


OUTCOMES = (tick, scope_by_name, counted_and_awarded, counted, tied, nobody, award)
