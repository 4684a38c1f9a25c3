"""What a cell says of the figures below it or beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.transcript.jottings.entries import (
    DEAL_LABELS,
    POINTS,
    START,
    TOTAL,
    WINNER,
    Entry,
    Implied,
)
from scopa_cli.transcript.jottings.phrases import labels, settings
from scopa_cli.transcript.jottings.phrases.cursor import Cursor
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, NAME, Token
from scopa_cli.transcript.tree.nodes import Scalar

# Headings over something other than points, each with the words that make it. The first wins.
ROLES = {
    "note": ("note",),
    "aside": (
        "date",
        "time",
        "table",
        "section",
        "event",
        "place",
        "id",
        "duration",
        "money",
        "drinks",
        "status",
        "arbiter",
    ),
    "difference": ("difference",),
    "deal": (*DEAL_LABELS, "deal in a phrase", "number"),
    "side": ("player", "players", "teams", "side", "partner"),
}
# A name under one of these is a value. Under any other heading it is a label.
NAMING = (*CATEGORIES, WINNER, "dealer")
_MEASURES = {"dealer": "dealer", "is dealing": "dealer", "winner": WINNER, "wins": WINNER}
_LABEL_WORDS = (
    *(ASIDE, "filler", "heading", "and", "versus", "v"),
    *CATEGORIES,
    *_MEASURES,
    *(word for words in ROLES.values() for word in words),
)


class Label(NamedTuple):
    """`of_game` is what it says of the whole game, such as its target."""

    deal: Entry | None = None
    side: int | None = None
    measure: str | None = None
    role: str | None = None
    of_game: tuple[Entry, ...] = ()
    has_unknown_words: bool = False

    @property
    def heads_figures(self) -> bool:
        return self.side is not None or self.measure is not None

    @property
    def is_known(self) -> bool:
        says_something = self.heads_figures or self.deal or self.role or self.of_game
        return bool(says_something) and not self.has_unknown_words

    def under(self, upper: "Label") -> "Label":
        """With what it leaves unsaid taken from a heading above it, or before it."""
        if self.role == "deal" and upper.side is not None:
            # Under a side's name, `Hand` is its points in the hand.
            return upper._replace(measure=upper.measure or POINTS)
        keeps_category = upper.measure in CATEGORIES and self.measure not in CATEGORIES
        return self._replace(
            deal=self.deal or upper.deal,
            side=upper.side if self.side is None else self.side,
            measure=upper.measure if keeps_category or not self.measure else self.measure,
            role=self.role if self.is_known else self.role or upper.role,
        )


def is_own(heading: str) -> bool:
    """As in a transcript, what starts with `x-` is the user's own."""
    return heading.lower().startswith("x-") and not heading[2:3].isdigit()


def label_of(cell: Scalar, tokens: Sequence[Token]) -> Label:
    if is_own(cell.value):
        return Label(role="aside")
    # Under `Anna (dealer)` are her points.
    tokens = [t for t in tokens if not (t.means("dealer") and t.sign == "(" and t.start > 1)]
    line = Cursor(cell, tokens, Implied(), sides=2)
    loose = _read_by_phrases(line)
    words = frozenset().union(*(token.meanings for token in tokens if not token.means(NAME)))
    sides = {token.called.side for token in loose if token.means(NAME)}
    side = sides.pop() if len(sides) == 1 else None
    categories = _categories_in(loose)
    own = (measure for word, measure in _MEASURES.items() if word in words)
    measure = next(iter(categories), None) or next(own, line.heading.measure)
    if measure is None and [token.means("and so") for token in loose] == [True]:
        measure = TOTAL
    deal = next((entry for entry in line.entries if entry.is_label), None)
    role = next((role for role, meanings in ROLES.items() if words.intersection(meanings)), None)
    if role in ("deal", "side") and (side is not None or deal or measure or line.entries):
        role = None
    unknown = [token for token in loose if not token.means(NAME, *_LABEL_WORDS)]
    of_game = [entry for entry in line.entries if entry.is_verbatim]
    if side is not None and len(unknown) == 1 and unknown[0].is_digits and unknown[0].in_brackets:
        of_game.append(Entry(START, line.node(unknown[0]), side, unknown.pop().number))
        measure = None if measure == START else measure
    # `Cards (21+)` explains itself, and the 7 of `7 coins` has been heard.
    unknown = [t for t in unknown if not (categories and (t.in_brackets or t.text == "7"))]
    return Label(deal, side, measure, role, tuple(of_game), bool(unknown) or len(categories) > 1)


def _read_by_phrases(line: Cursor) -> list[Token]:
    """Gives the tokens that are no part of a target, a house rule or a label."""
    loose = []
    while not line.is_done:
        if not line.first_of((settings.target, settings.house_rules, labels.label)):
            loose.append(line.peek())
            line.at += 1
    return loose


def _categories_in(tokens: Sequence[Token]) -> set[str]:
    """Over a column, `7 coins` or `Anna 7` is the card, and no count."""
    words = [token for token in tokens if not (token.means(NAME) or token.may_be_name)]
    if words and words[0].text == "7" and all(token.means("coins") for token in words[1:]):
        return {"settebello"} if tokens[1:] else set()
    outside = {token.category for token in tokens if token.category and not token.in_brackets}
    return outside or {token.category for token in tokens if token.category}
