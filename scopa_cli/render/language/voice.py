"""Speaks one language about one pack of cards.

A category is never a bare word inside a sentence, since other languages inflect it. It has a
sentence of its own, or a whole phrase from `Voice.point`, or it labels a line. Any template may
use `{denari}` and `{some_denari}`, which follow the pack.
"""

import os
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from scopa_cli.engine.bounds import Bounds, BoundsBySide
from scopa_cli.engine.cards import (
    ALONE,
    DENARI,
    SUIT_LETTERS,
    SUITS,
    Card,
    CardSet,
    cards_in,
    suit_of,
    value_of,
)
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import scorers_of
from scopa_cli.render.language.card_words import of_suit, spelt_out
from scopa_cli.render.language.catalogues import Either, templates
from scopa_cli.render.language.grammar import fitted
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.faces import CANONICAL, FRENCH, Faces

LANGUAGES = ("en", "it", "fi")
_FRENCH_SYMBOLS = FRENCH._replace(suits="♦♥♠♣")


ITALIAN_SUITS = ("denari", "coppe", "spade", "bastoni")
ITALIAN_COURTS = {"F": "Fante", "C": "Cavallo", "R": "Re"}
FRENCH_SUITS = templates(("diamonds", "hearts", "spades", "clubs"))
FRENCH_COURTS = templates({"J": "jack", "Q": "queen", "K": "king"})
PIPS = templates(("ace", "two", "three", "four", "five", "six", "seven"))
CATEGORY_NAMES = templates({"cards": "cards", "scope": "scope", "total": "total"})
POINT_NAMES = templates(
    {
        "cards": "the point for most cards",
        "coins": "the point for most {denari}",
        "settebello": "the point for the settebello",
        "primiera": "the point for the primiera",
        "napola": "the score for the napola",
        "re_bello": "the point for the re bello",
    }
)
_SOME_COINS = templates(("some denari", "some diamonds"))


class Voice(NamedTuple):
    """A language and a pack of cards to speak in.

    A value, so that it can go to another process and there is no global language.
    """

    language: str = "en"
    pack: str | None = None
    # The letters for the 8, 9 and 10. With none, they are numbers.
    courts: str = ""
    has_suits: bool = True
    french_courts: str = STANDARD.court_letters
    # For people who have never seen the program: cards are spelt out, and no setting is named.
    is_plain: bool = False
    # For a page that is answered by taps: nothing speaks of typing, or of a command.
    is_tapped: bool = False

    def plain(self) -> "Voice":
        return self._replace(is_plain=True)

    def tapped(self) -> "Voice":
        return self._replace(is_plain=True, is_tapped=True)

    def under(self, rules: Rules) -> "Voice":
        """The voice at a table with these rules. It comes before `about`."""
        return self._replace(french_courts=rules.court_letters)

    def about(
        self, pack: str, jqk: bool = False, has_suits: bool = True, in_figures: bool = False
    ) -> "Voice":
        """The voice for cards that were written so, unless another pack was asked for."""
        pack = self.pack or ("italian" if pack == "italian" else "french")
        courts = self.french_courts if jqk or pack == "french" else self.courts
        return self._replace(pack=pack, courts="" if in_figures else courts, has_suits=has_suits)

    def say(self, template: str, /, **values: object) -> str:
        """A template, translated and filled in.

        Any may use {denari}, that suit's name here, and {some_denari}, as it is after "most".
        """
        if self.is_tapped and isinstance(template, Either) and not (template := template.tapped):
            return ""
        text, spoken = fitted(template, values, self.language)
        if "{" not in text:
            return text
        some = self.say(_SOME_COINS[self.pack == "french"])
        return text.format(denari=self.suit(DENARI), some_denari=some, **spoken)

    def say_count(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        # English, Italian and Finnish all use the singular for one alone.
        return self.say(singular if count == 1 else plural, count=count, **values)

    @property
    def faces(self) -> Faces:
        return _faces(
            self.pack, self.french_courts if self.pack == "french" else self.courts, self.has_suits
        )

    def suit_letters(self, pack: str | None = None) -> str:
        """Such as `denari (d), coppe (c)`, for the pack that is being typed."""
        pack = pack or self.pack or "italian"
        letters = {"italian": SUIT_LETTERS, "french": FRENCH.suits}.get(pack, "qcpf")
        voice = Voice(self.language).about(pack)
        return ", ".join(f"{voice.suit(suit)} ({letters[suit]})" for suit in SUITS)

    def card(self, card: Card | None) -> str:
        return self.cards(0, gaps=1) if card is None else self.cards(ALONE[card])

    def cards(self, cards: CardSet, gaps: int = 0) -> str:
        """Some cards, and so many more that nobody noted."""
        if not cards and not gaps:
            return self.say("no cards")
        if self.is_plain:
            return spelt_out(cards, gaps, self)
        return " ".join(map(self.faces.card, [*cards_in(cards), *[None] * gaps]))

    def court(self, value: int) -> str:
        """The letter of the court card of this value, or nothing for a card with pips."""
        is_french = self.pack == "french" or self.courts == self.french_courts
        letters = self.french_courts if is_french else "FCR"
        return letters[value - len(PIPS) - 1] if value > len(PIPS) else ""

    def typed(self, cards: CardSet) -> str:
        """Cards as they can be typed on any keyboard, with letters for the suits."""
        return self.faces._replace(
            suits=FRENCH.suits if self.pack == "french" else SUIT_LETTERS
        ).cards(cards)

    def move(self, move: Move) -> str:
        if not self.is_plain:
            return self.faces.move(move)
        if not move.takes and not move.more:
            return self.card(move.card)
        taken = self.cards(move.takes, move.more)
        return self.say("{card} taking {cards}", card=self.card(move.card), cards=taken)

    def suit(self, suit: int) -> str:
        return self.say(FRENCH_SUITS[suit]) if self.pack == "french" else ITALIAN_SUITS[suit]

    def value(self, value: int) -> str:
        court = self.court(value)
        return ITALIAN_COURTS.get(court) or self.say(FRENCH_COURTS.get(court) or PIPS[value - 1])

    def card_in_words(self, card: Card) -> str:
        return of_suit([self.value(value_of(card))], suit_of(card), self)

    def player(self, seat: int | None, players: Sequence[str]) -> str:
        return self.say("someone") if seat is None else players[seat]

    def decimal(self, number: float) -> str:
        return f"{number:.1f}".replace(".", "." if self.language == "en" else ",")

    def span(self, bounds: Bounds) -> str:
        """Such as `9`, `9 or 10`, `9 to 11` or `9 or more`."""
        if bounds.exact is not None:
            return str(bounds.exact)
        if not bounds.has_limit:
            return self.say("{least} or more", least=bounds.least)
        if bounds.most == bounds.least + 1:
            return self.say("{least} or {most}", least=bounds.least, most=bounds.most)
        return self.say("{least} to {most}", least=bounds.least, most=bounds.most)

    def spans(self, by_side: BoundsBySide) -> list[str]:
        return list(map(self.span, by_side))

    def category(self, category: str) -> str:
        if category == "coins":
            return self.suit(DENARI) if self.pack == "french" else self.say("denari")
        return self.say(CATEGORY_NAMES.get(category, category.replace("_", " ")))

    def point(self, category: str) -> str:
        return self.say(POINT_NAMES[category])

    def categories(self, categories: Iterable[str]) -> str:
        return ", ".join(map(self.category, categories))


@cache
def _faces(pack: str | None, courts: str, has_suits: bool) -> Faces:
    faces = (_FRENCH_SYMBOLS if pack == "french" else CANONICAL).with_courts(courts)
    return faces if has_suits else faces.without_suits()


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """A line that was worded for a list, as a sentence of its own."""
    return capitalised(text) + ("" if text.endswith((".", "!", "?")) else ".")


def figure(number: int | None) -> str:
    return "?" if number is None else str(number)


def figures(numbers: Iterable[int | None]) -> str:
    return "-".join(map(figure, numbers))


def names_of(sides: Iterable[int], names: Sequence[str]) -> str:
    return ", ".join(names[side] for side in sides)


def scorers_named(points: Sequence[int | None], names: Sequence[str], voice: Voice) -> str:
    return names_of(scorers_of(points), names) or voice.say("nobody")


def named_figures(names: Sequence[str], numbers: Sequence[int | None]) -> str:
    pairs = zip(names, numbers, strict=True)
    return ", ".join(f"{name} {number}" for name, number in pairs if number is not None)


def language_of_locale() -> str:
    """The language that the environment asks for.

    As gettext chooses: LANGUAGE lists preferences, unless the locale is plain C.
    """
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), "")
    if not name and os.name == "nt":
        import locale

        name = {"Italian": "it", "Finnish": "fi"}.get((locale.getlocale()[0] or "")[:7], "")
    preferred = [] if name in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    codes = (choice[:3].rstrip("_.@-") for choice in (*preferred, name))
    return next((code for code in codes if code in LANGUAGES), "en")


def signed(numbers: Iterable[int]) -> str:
    return ", ".join(f"{number:+}" if number else "0" for number in numbers)
