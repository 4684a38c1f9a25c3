"""The ways to share one measure among the sides."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from scopa_cli.findings import refusal
from scopa_cli.transcript.jottings.phrases.cursor import Cursor, phrase
from scopa_cli.transcript.jottings.words.token import CATEGORIES, FIGURE, NAME, Token
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.tree.nodes import Scalar

UNITS = ("unit", "score")
_BETWEEN_FIGURES = {"", "-", ":", "/", ",", "|", ";", "+", "→"}


class Portion(NamedTuple):
    """One side's figure, and the second one of `Anna 3 (7)`."""

    side: int
    figure: Token
    node: Scalar
    beside: Token | None = None


Share: TypeAlias = list[Portion]


def figure(line: Cursor) -> Token | None:
    """A figure with its unit, if any: `4 pt`, `x2`, `nothing`."""
    if line.peek().means("times") and line.peek(1).is_digits:
        line.at += 1
    token = line.take(FIGURE, "nothing")
    # In `3-1 score 7-4` the word is the next figures' label.
    is_label = line.peek(1).is_digits and not line.peek(1).sign
    if token and not line.peek().sign:
        line.take(*(("unit",) if is_label else (*UNITS, "times")))
    return token


def figure_run(line: Cursor, most: int) -> list[Token]:
    """Figures that are all parted in the same way: `3-2`, `3 a 2`, `2, 4, 1`, `3+2+5`."""
    first = line.attempt(figure)
    run = [first] if first else []
    partings: set[str] = set()
    while run and len(run) < most and (token := line.attempt(partial(_next_in_run, partings))):
        run.append(token)
    return run


def _next_in_run(partings: set[str], line: Cursor) -> Token | None:
    is_worded = line.peek(1).means(FIGURE) and line.take("to", "up to", "v", "versus")
    partings.add("-" if is_worded else line.peek().sign)
    # In `3 sette` the word is a card, and no second figure.
    if line.peek(-1).is_digits and not (line.peek().is_digits or line.peek().sign):
        return None
    return figure(line) if len(partings) == 1 and partings <= _BETWEEN_FIGURES else None


def a_figure_each(line: Cursor) -> list[Token]:
    """As many figures as there are sides. One more, parted in the same way, spoils it."""
    run = figure_run(line, line.sides)
    if len(run) < line.sides or run[1].sign == "→" or (run[1].sign == "+" and run[0].sign != "+"):
        return []
    following = line.peek()
    goes_on = following.means(FIGURE) and following.joint == run[-1].joint and following.sign
    return [] if goes_on else run


def is_one_score(line: Cursor, run: Sequence[Token]) -> bool:
    """`3-1` and `3 a 1` are, but `3 1` or `3, 1` after a name is a row of deals."""
    return line.text.value[run[0].end : run[1].start].strip() not in ("", ",", ";", "|", "+", "→")


def in_order(line: Cursor, sides: Sequence[int], run: Sequence[Token]) -> Share:
    whole = line.node(run[0], run[-1])
    return [Portion(side, token, whole) for side, token in zip(sides, run, strict=True)]


def every_name(line: Cursor) -> list[int]:
    """Each side once: `Anna - Bruno`, `Anna vs Bruno`."""
    sides: list[int] = []
    while len(sides) < line.sides:
        line.skip(*(("versus", "v", "and", "over") if sides else ()))
        name = line.take(NAME)
        if not name or name.called.side in sides:
            return []
        sides.append(name.called.side)
    return sides


def led_by(line: Cursor, leader: Token, run: Sequence[Token]) -> Share:
    """The named side has the first figure, and the others follow in their order."""
    if run[0].number < max(token.number for token in run):
        raise refusal("bad-structure:result-order")
    order = line.heading.order or (range(2) if line.sides == 2 else ())
    if not order:
        raise refusal("bad-structure:no-order")
    return in_order(line, sorted(order, key=lambda side: side != leader.called.side), run)


def won_by(line: Cursor, winner: Token, run: Sequence[Token]) -> Share:
    """After the figures, a name may also just say whose the best of them is."""
    order, best = line.heading.order, max(token.number for token in run)
    if order and run[order.index(winner.called.side)].number == best:
        return in_order(line, order, run)
    return led_by(line, winner, run)


@phrase("Bruno - Anna 3-1")
def names_then_figures(line: Cursor) -> Share:
    """If the winner is named again after them, the first figure may be the winner's."""
    sides = every_name(line)
    run = a_figure_each(line) if sides else []
    if not run:
        return []
    rest = line.tokens[line.at :]
    again = [token for token in rest if not token.means("wins", "winner", "filler")]
    is_of_these = len(again) == 1 and not any(means(t.text, "another day") for t in rest)
    if not (is_of_these and again[0].means(NAME)) or line.heading.measure in CATEGORIES:
        return in_order(line, sides, run)
    if not any(token.means("wins", "winner") for token in rest):
        line.at += len(rest)
    line.heading = line.heading._replace(order=tuple(sides))
    return won_by(line, again[0], run)


@phrase("3-1 (Bruno - Anna)")
def figures_then_names(line: Cursor) -> Share:
    run = a_figure_each(line)
    sides = every_name(line) if run else []
    return in_order(line, sides, run) if sides and not line.peek().means(FIGURE) else []


@phrase("Bruno 3 - 1 Anna")
def figures_between_names(line: Cursor) -> Share:
    first = line.take(NAME)
    run = a_figure_each(line) if first and line.sides == 2 else []
    second = line.take(NAME) if run else None
    if not (first and second) or first.called.side == second.called.side:
        return []
    is_next_pair = line.peek().means(FIGURE) and not line.peek().sign
    return [] if is_next_pair else in_order(line, (first.called.side, second.called.side), run)


@phrase("Bruno 3-1")
def leader_first(line: Cursor) -> Share:
    leader = line.take(NAME)
    line.skip("filler")
    run = a_figure_each(line) if leader else []
    return led_by(line, leader, run) if leader and run and is_one_score(line, run) else []


@phrase("3-1 to Bruno")
def leader_last(line: Cursor) -> Share:
    run = a_figure_each(line)
    is_apart = line.peek().sign not in ("", "(", ",", "-")
    leader = line.take_after_filler(NAME) if run and not is_apart else None
    following = line.peek()
    goes_on = following.meanings and not following.sign and not following.means("wins")
    return won_by(line, leader, run) if leader and not goes_on else []


@phrase("2 each")
def level(line: Cursor) -> Share:
    token = figure(line)
    word = line.take("each", "tie") if token and line.peek().sign in ("", "-") else None
    if not (token and word):
        return []
    return [Portion(side, token, line.node(token, word)) for side in range(line.sides)]


@phrase("tied at 9")
def tied_at(line: Cursor) -> Share:
    word = line.take("tie")
    line.skip("filler")
    token = figure(line)
    # `level on 11 so we played on` tells of an earlier score.
    goes_on = line.peek().meanings and not line.peek().sign
    if not (word and token) or goes_on or line.peek().means(FIGURE):
        return []
    return [Portion(side, token, line.node(word, token)) for side in range(line.sides)]


@phrase("3-1")
def bare_figures(line: Cursor) -> Share:
    run = a_figure_each(line)
    if not run:
        return []
    is_level = len({token.number for token in run}) == 1
    if not (line.heading.order or is_level):
        raise refusal("bad-structure:no-order")
    return in_order(line, line.heading.order or range(line.sides), run)


def figures_with_totals(line: Cursor) -> list[tuple[Token, Token]]:
    """`3 (7), 1 (4)`."""
    pairs: list[tuple[Token, Token]] = []
    while line.peek().is_digits and line.peek(1).is_digits and line.peek(1).sign == "(":
        pairs.append((line.peek(), line.peek(1)))
        line.at += 2
    return pairs


@phrase("3 (7)  1 (4)")
def bare_figures_with_totals(line: Cursor) -> Share:
    pairs, order = figures_with_totals(line), line.heading.order
    if not order or len(pairs) != line.sides or line.peek().is_digits:
        return []
    return [
        Portion(side, own, line.node(own), total)
        for side, (own, total) in zip(order, pairs, strict=True)
    ]


@phrase("3 to Bruno, 1 to Anna")
def figures_before_names(line: Cursor) -> Share:
    share: Share = []
    while len(share) < line.sides:
        line.skip("and")
        token = figure(line)
        name = line.take_after_filler(NAME) if token and not line.peek().sign else None
        if not (token and name) or any(part.side == name.called.side for part in share):
            return []
        share.append(Portion(name.called.side, token, line.node(token)))
    return [] if line.peek().means(FIGURE) and not line.peek().sign else share


@phrase("Anna 3, Bruno 1")
def named_figures(line: Cursor) -> Share:
    """Some of the sides may be left out."""
    share: Share = []
    while part := line.attempt(lambda line: _named_figure(line, share)):
        share.append(part)
    return share


def _named_figure(line: Cursor, share: Share) -> Portion | None:
    line.skip(*(("and", "versus", "v", "to") if share else ()))
    name = line.take(NAME)
    if not name or any(part.side == name.called.side for part in share):
        return None
    while line.peek().means("filler", *UNITS) and not line.peek().means(
        "up to", "times", "by", FIGURE
    ):
        line.at += 1
    token = figure(line)
    if not token or _begins_a_haul(line):
        return None
    return Portion(name.called.side, token, line.node(token), line.attempt(second_figure))


def _begins_a_haul(line: Cursor) -> bool:
    """The `2` of `Bruno 2 scope` is not Bruno's score, nor yet the `3` of `Bruno 3 + 1 scopa`."""
    following = line.peek()
    if following.sign == "+":
        return not following.means(NAME)
    is_counted = following.means(*CATEGORIES) and not following.sign
    return is_counted and line.heading.measure not in CATEGORIES


def second_figure(line: Cursor) -> Token | None:
    """The `7` of `3 (7)`, `3 = 7`, `3 → 7` or `3, total 7`."""
    is_marked = line.take("running", "total") or line.peek().sign in ("(", "=", "/", "→")
    token = figure(line) if is_marked else None
    following = line.peek()
    is_more = following.means(FIGURE, *CATEGORIES) and following.is_linked
    return None if is_more else token


@phrase("3")
def lone_figure(line: Cursor) -> Share:
    """Under a side's name."""
    side, token = line.heading.side, figure(line)
    goes_on = line.peek().means(FIGURE) and line.peek().sign not in ("(", "=", "→")
    if side is None or not token or goes_on:
        return []
    return [Portion(side, token, line.node(token), line.attempt(second_figure))]


SHARES = (
    names_then_figures,
    figures_between_names,
    leader_first,
    named_figures,
    level,
    tied_at,
    figures_then_names,
    leader_last,
    figures_before_names,
    bare_figures_with_totals,
    lone_figure,
    bare_figures,
)
