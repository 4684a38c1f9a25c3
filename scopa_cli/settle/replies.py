"""Reads a reply about a deal's points, and takes it into the deal."""

from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from scopa_cli.engine.cards import OF_VALUE, SUITS, Cards
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.primiera import BEST_FIRST
from scopa_cli.engine.scoring import Figures, Points, point_for
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.settle.case import Matter, NotUnderstood
from scopa_cli.settle.told_deal import ToldDeal
from scopa_cli.transcript.jottings.answers import (
    count_in,
    figures_answered,
    says_none,
    says_tie,
    side_by_initials,
)
from scopa_cli.transcript.notation.arguments import read_cards, spelling_of
from scopa_cli.transcript.notation.bare_values import one_of_each_suit
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.primiera_sides import (
    best_values,
    says_only_what_is_missing,
    without_missing_suits,
)
from scopa_cli.transcript.notation.replies import (
    DONT_KNOW,
    NO,
    NOBODY,
    NONE,
    TIE,
    key_in,
    plain_reply,
)
from scopa_cli.transcript.tree.claims import read_totals
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import text_node

Told = TypeVar("Told", bound=ToldDeal)
# Among a point's choices, the sides are 1, 2 and so on.
TIE_KEY = 0


def with_reply(told: Told, matter: Matter, text: str) -> Told:
    """Raises NotUnderstood, or Unreadable for a card. Whether it can be so is not judged here."""
    reply = plain_reply(text)
    if (side := told.side_named(matter, text)) is not None:
        return _won_by(told, matter.category, side)
    if reply in DONT_KNOW:
        return told
    match matter.topic:
        case "pile":
            return _with_pile(told, matter.side, "" if reply in (*NONE, "0") else text)
        case "scope" | "points" if reply in TIE:
            return replace(told, follow_up=matter._replace(asks_level=True))
        case "scope":
            made = figure_for_each(text, matter, told.seating)
            counts = ({"scope": count, "scope_unknown": False} for count in made)
            return told.counted(dict(enumerate(counts)))
        case "points":
            return told.claimed(matter.category, figure_for_each(text, matter, told.seating))
        case "count" | "primiera" if reply in NONE:
            none = {"lacks_suit": True} if matter.topic == "primiera" else {matter.category: 0}
            return told.counted({matter.side: none})
        case "primiera" if says_only_what_is_missing(text):
            return told.counted({matter.side: {"lacks_suit": True}})
        case "holder":
            return _with_holder(told, matter, text)
        case _ if reply in NOBODY or says_tie(text, told.seating, matter.category):
            if len(told.sides) > 2:
                # It would not say which of the sides were level, nor that they were the best.
                raise NotUnderstood
            return _tied(told, matter.category)
    return _with_count(told, matter, text)


def figure_for_each(text: str, matter: Matter, seating: Seating) -> Points:
    """From `9-8` or `Anna 9, Bruno 8`; from `0`; or from one figure, if the sides are level."""
    sides, typed = len(seating.sides), figures_in(text, typed=True)
    is_none = plain_reply(text) in NONE + NO or says_none(text, seating, _category_of(matter))
    if typed == [0] or is_none:
        return (0,) * sides
    if typed and len(typed) == 1 and matter.asks_level:
        text = "-".join(map(str, typed * sides))
    figures = _figures_given(text, matter, seating)
    # A side that is not mentioned made no scopa or napola. Of any other figure it says nothing.
    if None in figures and matter.topic not in ("scope", "points"):
        raise NotUnderstood
    return tuple(figure or 0 for figure in figures)


def _figures_given(text: str, matter: Matter, seating: Seating) -> Figures:
    """Each side's figure, or None for a side that is not mentioned."""
    typed = figures_in(text, typed=True, sides=len(seating.sides))
    reader = NameReader.seated(seating)
    figures = read_totals(reader, text_node("-".join(map(str, typed)) if typed else text), "")
    if reader.findings or set(figures or ()) == {None}:
        figures = None if typed else figures_answered(text, seating, _category_of(matter))
    if not figures or set(figures) == {None}:
        raise NotUnderstood
    return figures


def _category_of(matter: Matter) -> str:
    return "scope" if matter.topic == "scope" else matter.category


def _with_holder(told: Told, matter: Matter, text: str) -> Told:
    """Who had a point: by key or initial, as a tie, or as each side's points or count."""
    name, key = matter.category, _key_chosen(told, matter, text)
    category = categories_of(told.rules)[name]
    if key == TIE_KEY or plain_reply(text) in NOBODY + NONE or says_tie(text, told.seating, name):
        if len(told.sides) > 2 and category.ties_score:
            # Only those who were level score, and it does not say who they are.
            raise NotUnderstood
        return _tied(told, name)
    side = key - 1 if key is not None else side_by_initials(text, told.seating)
    if side is not None and side in told.sides:
        return _won_by(told, name, side)
    figures = _figures_given(text, matter, told.seating)
    if set(figures) <= {0, 1}:
        return told.claimed(name, figures)
    # `Anna 1` may be her point, and as well her only denaro.
    if set(figures) <= {0, 1, None} or not category.is_countable:
        raise NotUnderstood
    return _with_counts(told, name, figures)


def _key_chosen(told: ToldDeal, matter: Matter, text: str) -> int | None:
    """Of `2`, or of `2) Bruno` as the list has it, which is no count."""
    key, _, label = text.partition(" ")
    side = told.side_named(matter, label)
    return key_in(key) if side is not None and key_in(key) == side + 1 else key_in(text)


def _with_count(told: Told, matter: Matter, text: str) -> Told:
    """This side's figure, other sides' too, or for the primiera its best cards."""
    name, typed = matter.category, figures_in(text, typed=True)
    if matter.topic == "primiera":
        text = without_missing_suits(text)
    if typed and len(typed) == 1 and typed[0] >= 0:
        return told.counted({matter.side: {name: typed[0]}})
    if not typed and (count := count_in(text, told.seating, name)) is not None:
        return told.counted({matter.side: {name: count}})
    values = None
    with suppress(Unreadable):
        values = best_values(text, told.rules) if matter.topic == "primiera" else None
    if values:
        return _with_best_values(told, matter.side, values)
    try:
        figures = _figures_given(text, matter, told.seating)
    except NotUnderstood:
        if typed or matter.topic == "count":
            raise
        told, cards = _cards(told, text)
        return told.counted({matter.side: {"best": cards}})
    if figures[matter.side] is None:
        told = replace(told, asked=told.asked - {matter})
    return _with_counts(told, name, figures)


def _with_counts(told: Told, category: str, figures: Figures) -> Told:
    return told.counted({s: {category: n} for s, n in enumerate(figures) if n is not None})


def _with_best_values(told: Told, side: int, values: list[int]) -> Told:
    best = one_of_each_suit(values)
    counts = Counts.by_primiera(best, told.rules)
    told = replace(told, best_by_value={**told.best_by_value, side: best})
    _check_sevens(told)
    return told.counted({side: {"primiera": counts.primiera, "lacks_suit": counts.lacks_suit}})


def _check_sevens(told: ToldDeal) -> None:
    """Values are kept only as their total, which no longer says how many sevens there were."""
    sevens = OF_VALUE[BEST_FIRST[0]]
    told_of = sum((best & sevens).bit_count() for best in told.best_by_value.values())
    is_everyone = len(told.best_by_value) == len(told.sides)
    if told_of > len(SUITS) or (is_everyone and told_of < len(SUITS)):
        raise refusal("bad-card:sevens", count=told_of)


def _won_by(told: Told, category: str, side: int) -> Told:
    if category == "settebello":
        return told.counted({side: {"settebello": True}})
    return told.claimed(category, point_for(side, len(told.sides)))


def _tied(told: Told, category: str) -> Told:
    points = categories_of(told.rules)[category].points_for(told.sides, len(told.sides))
    return told.claimed(category, points)


def _cards(told: Told, text: str) -> tuple[Told, Cards]:
    spelling = spelling_of([text], told.spelling.pack)
    return replace(told, spelling=spelling), read_cards(text, spelling.pack, told.rules)


def _with_pile(told: Told, side: int, text: str) -> Told:
    told, cards = _cards(told, text)
    piles = list(told.deal.piles or [None] * len(told.sides))
    piles[side] = cards
    return replace(told, deal=told.deal._replace(piles=tuple(piles)))
