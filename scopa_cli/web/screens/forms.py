"""Cards, figures and names to tap in. The scripts make the same text of them as `text_for`."""

import json
from functools import lru_cache
from string import ascii_uppercase

from scopa_cli.dialogue import questions
from scopa_cli.dialogue.questions import FigureSlots, Form, Lineup, Names, OneName, Pick
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import OF_SUIT, Card, cards_in
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.render.pack.drawing import drawn
from scopa_cli.render.pack.rows import picture_of
from scopa_cli.web.screens.buttons import row_of

# A wider range of figures is tapped in digit by digit.
_MOST_NUMBERS = 42
_LONGEST_NAME = 40
_PARTNERS = templates({2: "{count} pairs", 3: "{count} teams of three"})


def form_html(form: Form, choices: str, voice: Voice) -> Html:
    """`choices` are the buttons for the question's other answers."""
    match form:
        case Pick():
            return _pick(form, choices, voice)
        case FigureSlots():
            return _figures(form, voice) + row_of([choices], "choices")
        case Names():
            return _names(form, voice)
        case OneName(old):
            field = tag(
                "input", value=old, aria_label=old, maxlength=_LONGEST_NAME, required="required"
            )
            return _form("name", field + tag("button", voice.say("Done"), class_="main"))
    return Html()


@lru_cache(maxsize=256)
def card_html(card: Card | None, voice: Voice) -> Html:
    return drawn(picture_of(card, voice))


def _form(kind: str, inner: str, **settings: object) -> Html:
    return tag("form", inner, class_=kind, data_form=kind, data_settings=json.dumps(settings))


def _limits(bounds: Bounds) -> dict[str, float | None]:
    return {"least": bounds.least, "most": bounds.most if bounds.has_limit else None}


def _pick(pick: Pick, choices: str, voice: Voice) -> Html:
    offered = {
        card: {"value": text, "data_spread": index, "data_weight": pick.weights.get(card, 0)}
        for index, spread in enumerate(pick.spreads)
        for card, text in spread.cards.items()
    }

    def place(card: Card) -> str:
        """A card that is not offered leaves its place, so that the others never move."""
        state = offered.get(card) or {"disabled": "disabled", "aria_hidden": "true"}
        return tag("button", card_html(card, voice), type="button", class_="face", **state)

    if pick.is_on_table:
        cards = tag("div", joined(map(place, offered)), class_="on-table")
    else:
        suits = (tag("div", joined(map(place, cards_in(s))), class_="suit") for s in OF_SUIT)
        cards = tag("div", joined(suits), class_="whole-pack")
    is_exact = all(spread.how_many.exact is not None for spread in pick.spreads)
    done = tag("button", voice.say("Done"), class_="main done", hidden="hidden" if is_exact else "")
    return _form(
        "pick",
        cards + row_of([choices, done], "choices beside-cards"),
        spreads=[_limits(spread.how_many) for spread in pick.spreads],
        leastWeight=pick.least_weight,
        picked=[offered[card]["value"] for card in cards_in(pick.picked) if card in offered],
        between=questions.BETWEEN_CARDS,
    )


def _figures(figures: FigureSlots, voice: Voice) -> Html:
    least = min(bounds.least for bounds in figures.bounds)
    most = max(bounds.most for bounds in figures.bounds)
    slots = (
        tag("button", tag("span", label) + tag("b"), type="button", class_="slot")
        for label in figures.labels
    )
    if most - least < _MOST_NUMBERS:
        keys = row_of((_key(n, "number") for n in Bounds(least, most).figures()), "numbers")
    else:
        erase = tag("button", "⌫", type="button", class_="erase", aria_label=voice.say("Erase"))
        done = tag("button", voice.say("Done"), class_="main done")
        digits = [_key(digit, "digit") for digit in range(10)]
        keys = row_of([*digits[1:], erase, digits[0], done], "keypad")
    return _form(
        "figures",
        row_of(slots, "slots") + keys,
        bounds=[*map(_limits, figures.bounds)],
        total=_limits(figures.total),
        between=questions.BETWEEN_FIGURES,
    )


def _key(number: int, kind: str) -> Html:
    return tag("button", str(number), type="button", class_=kind, value=number)


def _names(names: Names, voice: Voice) -> Html:
    lineups = sorted(names.lineups, key=lambda each: (each.sides * each.players_a_side, each.sides))
    keys = (
        tag("button", _lineup_label(lineup, voice), type="button", class_="lineup")
        for lineup in lineups
    )
    return _form(
        "names",
        row_of(keys, "lineups")
        + joined(_seats(lineup, voice) for lineup in lineups)
        + tag("p", voice.say("Names may be left out."), class_="lesser")
        + tag("button", voice.say("Start"), class_="main done"),
    )


def _lineup_label(lineup: Lineup, voice: Voice) -> str:
    if lineup.players_a_side == 1:
        return voice.say("{count} players", count=lineup.sides)
    return voice.say(_PARTNERS[lineup.players_a_side], count=lineup.sides)


def _seats(lineup: Lineup, voice: Voice) -> Html:
    """Partners stand in one row, and are lettered as they sit.

    A number would run into the score, as in `Player 1 11`.
    """
    players = lineup.sides * lineup.players_a_side

    def field(seat: int) -> Html:
        name = voice.say("Player {letter}", letter=ascii_uppercase[seat])
        return tag(
            "input",
            placeholder=name,
            aria_label=name,
            data_seat=seat,
            maxlength=_LONGEST_NAME,
            autocomplete="off",
            autocapitalize="words",
        )

    def partners(side: int) -> Html:
        fields = map(field, range(side, players, lineup.sides))
        if lineup.players_a_side == 1:
            return row_of(fields, "partners")
        name = voice.say("Partners, side {number}", number=side + 1)
        inner = tag("span", "&", aria_hidden="true").join(fields)
        return tag("fieldset", tag("legend", name), inner, class_="partners")

    return row_of(map(partners, range(lineup.sides)), "seats")
