"""What a cell says of the figures below it or beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.transcript.jottings.entries import DEAL_LABELS, WINNER, Entry, Heading
from scopa_cli.transcript.jottings.phrases import labels
from scopa_cli.transcript.jottings.phrases.reading import Reading
from scopa_cli.transcript.jottings.words.token import ASIDE, CATEGORIES, NAME, Token
from scopa_cli.transcript.tree.nodes import Scalar

# Headings over something other than points, each with the words that make it. The first wins.
ROLES = {
    "note": ("note",),
    "date": ("date",),
    "aside": ("time", "table", "section", "event", "place", "id"),
    "difference": ("difference",),
    "deal": (*DEAL_LABELS, "deal in a phrase", "number"),
    "side": ("player", "players", "teams", "side"),
}
_MEASURES = {"dealer": "dealer", "is dealing": "dealer", "winner": WINNER, "wins": WINNER}
_PASSED_OVER = (ASIDE, "filler", "heading", "and", "versus", "v")


class Label(NamedTuple):
    """`unknown` are the words that make it no label, or else a name."""

    deal: Entry | None = None
    side: int | None = None
    measure: str | None = None
    role: str | None = None
    settings: tuple[Entry, ...] = ()
    unknown: tuple[Token, ...] = ()

    @property
    def says_something(self) -> bool:
        return bool(self.deal or self.side is not None or self.measure or self.role)

    @property
    def is_known(self) -> bool:
        return not self.unknown and (self.says_something or bool(self.settings))

    def under(self, upper: "Label") -> "Label":
        """With what it leaves unsaid taken from a heading above it."""
        keeps_category = upper.measure in CATEGORIES and self.measure not in CATEGORIES
        return self._replace(
            deal=self.deal or upper.deal,
            side=upper.side if self.side is None else self.side,
            measure=upper.measure if keeps_category or not self.measure else self.measure,
            role=self.role if self.says_something else upper.role,
        )


def label_of(cell: Scalar, tokens: Sequence[Token]) -> Label:
    line = Reading(cell, tokens, Heading(), sides=2)
    words: set[str] = set()
    sides, categories, unknown = [], [], []
    while not line.is_done:
        token, start = line.peek(), line.at
        if token.text == "7" and line.peek(1).means("coins"):
            # Over a column, `7 coins` is the card and no count.
            categories.append("settebello")
            line.at += 2
        elif token.means(NAME) and not line.first_of([labels.label]):
            sides.append(token.called.side)
            line.at += 1
        elif line.at > start or line.first_of((labels.target, labels.house_rules, labels.label)):
            words.update(*(each.meanings for each in tokens[start : line.at]))
        else:
            categories += filter(None, [token.category])
            words |= token.meanings
            unknown += [] if _is_label_word(token) else [token]
            line.at += 1
    deals = [entry for entry in line.entries if entry.measure in DEAL_LABELS]
    own = (measure for word, measure in _MEASURES.items() if word in words)
    measure = next(iter(categories), None) or next(own, line.heading.measure)
    role = next((role for role, meanings in ROLES.items() if words.intersection(meanings)), None)
    is_plain = len(set(sides)) == 1 or deals or (measure and role in ("deal", "side"))
    return Label(
        deals[0] if deals else None,
        sides[0] if len(set(sides)) == 1 else None,
        measure,
        None if is_plain and role in ("deal", "side") else role,
        tuple(entry for entry in line.entries if entry.is_verbatim),
        tuple(unknown) if len(set(categories)) < 2 else tuple(tokens),
    )


def _is_label_word(token: Token) -> bool:
    roles = (meaning for meanings in ROLES.values() for meaning in meanings)
    return token.means(*CATEGORIES, *_MEASURES, *_PASSED_OVER, *roles)
