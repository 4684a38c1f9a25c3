"""A question, with all that a front end needs to offer its answers.

Every answer is text that could have been typed. What a question offers is never refused, but for
figures that are wrong only together. More may be typed than it offers.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import Card, CardSet, cards_in
from scopa_cli.engine.rules import Rules
from scopa_cli.render.scoring.settings import house_rules
from scopa_cli.transcript.notation.faces import Faces

BETWEEN_CARDS, BETWEEN_FIGURES = ", ", "-"
NO_CARDS = "none"


class Choice(NamedTuple):
    """One whole answer. A key, such as `2`, is a text that means nothing without its label.

    A page may draw the `cards` that it is about.
    """

    text: str
    label: str
    is_key: bool = False
    cards: CardSet = 0
    # What it gives each side, if it says who had a point.
    points: tuple[int | None, ...] | None = None


class Spread(NamedTuple):
    """Cards to pick among, each with the text that names it, and how many of them to pick."""

    cards: Mapping[Card, str]
    how_many: Bounds

    @classmethod
    def of(cls, cards: CardSet, faces: Faces, how_many: Bounds) -> "Spread":
        how_many = how_many._replace(most=min(how_many.most, cards.bit_count()))
        return cls({card: faces.card(card) for card in cards_in(cards)}, how_many)


class Pick(NamedTuple):
    """Some cards from each spread. They are those on the table, or else lie in the whole pack.

    If the cards have `weights`, those that are picked must come to the `least_weight`.
    """

    spreads: tuple[Spread, ...]
    is_on_table: bool = False
    weights: Mapping[Card, int] = MappingProxyType({})
    least_weight: int = 0
    # Those that are picked to begin with.
    picked: CardSet = 0

    def text_for(self, picked: Iterable[str]) -> str:
        return BETWEEN_CARDS.join(picked) or NO_CARDS


class FigureSlots(NamedTuple):
    """A figure for each label, within its bounds, and with their sum within `total`."""

    labels: tuple[str, ...]
    bounds: tuple[Bounds, ...]
    total: Bounds = Bounds(0)

    def text_for(self, figures: Iterable[int]) -> str:
        return BETWEEN_FIGURES.join(map(str, figures))


class Lineup(NamedTuple):
    sides: int
    players_a_side: int


class Names(NamedTuple):
    """The players' names, side by side, in one of these lineups."""

    lineups: tuple[Lineup, ...]

    def text_for(self, sides: Iterable[Sequence[str]]) -> str:
        """As a list, so that no part of a name is taken for a word between two."""
        return json.dumps([list(names) for names in sides])


class OneName(NamedTuple):
    """Any text, in place of this."""

    old: str


class HouseRules(NamedTuple):
    """Any rules in place of these, all at once."""

    old: Rules

    def text_for(self, rules: Rules) -> str:
        return json.dumps(house_rules(rules))


Form: TypeAlias = Pick | FigureSlots | Names | OneName | HouseRules
Offer: TypeAlias = tuple[tuple[Choice, ...], Form | None]


class Question(NamedTuple):
    """Any of the `choices` answers it, and so does the `form`, filled in.

    The `commands`, such as undo, may be given too, and do not answer it. But if it `takes_a_name`,
    a side's name is an answer, even where that is Q, U or Basta.
    """

    prompt: str
    choices: tuple[Choice, ...] = ()
    form: Form | None = None
    commands: tuple[Choice, ...] = ()
    takes_a_name: bool = False
    example: str = ""


def numbered(labels: Iterable[str], first: int = 1) -> tuple[Choice, ...]:
    return tuple(Choice(str(key), label, is_key=True) for key, label in enumerate(labels, first))
