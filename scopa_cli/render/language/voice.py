"""Speaks one language about one pack of cards."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from scopa_cli.engine.bounds import Bounds, BoundsBySide
from scopa_cli.engine.cards import DENARI, SUIT_LETTERS, SUITS, Card, CardSet, suit_of, value_of
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.faces import CANONICAL, FRENCH, Faces

LANGUAGES = ("en", "it", "fi")
_FRENCH_SYMBOLS = FRENCH._replace(suits="♦♥♠♣")

Texts = TypeVar("Texts")


def templates(texts: Texts) -> Texts:
    """Marks every text in a collection, other than its keys, as one to translate."""
    return texts


ITALIAN_SUITS = ("denari", "coppe", "spade", "bastoni")
ITALIAN_COURTS = ("Fante", "Cavallo", "Re")
FRENCH_SUITS = templates(("diamonds", "hearts", "spades", "clubs"))
FRENCH_COURTS = templates({"J": "jack", "Q": "queen", "K": "king"})
PIPS = templates(("ace", "two", "three", "four", "five", "six", "seven"))
CATEGORY_NAMES = templates({"cards": "cards", "scope": "scope", "total": "total"})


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
        """A template, translated and filled in. Any may use {denari}, that suit's name here."""
        text = _catalogue(self.language).get(template, template)
        if self.language == "it":
            text = _with_euphony(text, values)
        return text.format(denari=self.suit(DENARI), **values) if "{" in text else text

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
        return self.faces.card(card)

    def cards(self, cards: CardSet) -> str:
        return self.faces.cards(cards) or self.say("no cards")

    def typed(self, cards: CardSet) -> str:
        """Cards as they can be typed on any keyboard, with letters for the suits."""
        return self.faces._replace(
            suits=FRENCH.suits if self.pack == "french" else SUIT_LETTERS
        ).cards(cards)

    def move(self, move: Move) -> str:
        return self.faces.move(move)

    def suit(self, suit: int) -> str:
        return self.say(FRENCH_SUITS[suit]) if self.pack == "french" else ITALIAN_SUITS[suit]

    def value(self, value: int) -> str:
        french = [FRENCH_COURTS[letter] for letter in self.french_courts]
        courts = (
            french if self.pack == "french" or self.courts == self.french_courts else ITALIAN_COURTS
        )
        return self.say((*PIPS, *courts)[value - 1])

    def card_in_words(self, card: Card) -> str:
        value, suit = self.value(value_of(card)), self.suit(suit_of(card))
        return self.say("{value} of {suit}", value=value, suit=suit)

    def player(self, seat: int | None, players: Sequence[str]) -> str:
        return self.say("someone") if seat is None else players[seat]

    def decimal(self, number: float) -> str:
        return f"{number:.1f}".replace(".", "." if self.language == "en" else ",")

    def span(self, bounds: Bounds) -> str:
        """Such as `9`, `9 to 11` or `9 or more`."""
        if bounds.exact is not None:
            return str(bounds.exact)
        if not bounds.has_limit:
            return self.say("{least} or more", least=bounds.least)
        return self.say("{least} to {most}", least=bounds.least, most=bounds.most)

    def spans(self, by_side: BoundsBySide) -> list[str]:
        return list(map(self.span, by_side))

    def category(self, category: str) -> str:
        if category == "coins":
            return self.suit(DENARI) if self.pack == "french" else self.say("denari")
        return self.say(CATEGORY_NAMES.get(category, category.replace("_", " ")))

    def categories(self, categories: Iterable[str]) -> str:
        return ", ".join(map(self.category, categories))


def _with_euphony(template: str, values: Mapping[str, object]) -> str:
    """The template with `ad` for `a` where Italian needs it: `a Bruno`, but `ad Anna`."""

    def joined(found: re.Match[str]) -> str:
        return "ad" if str(values.get(found[1], "")).startswith(("A", "a")) else "a"

    return re.sub(r"\ba(?= \{(side|sides|winner|due|player)\})", joined, template)


@cache
def _faces(pack: str | None, courts: str, has_suits: bool) -> Faces:
    faces = (_FRENCH_SYMBOLS if pack == "french" else CANONICAL).with_courts(courts)
    return faces if has_suits else faces.without_suits()


def figure(number: int | None) -> str:
    return "?" if number is None else str(number)


def figures(numbers: Iterable[int | None]) -> str:
    return "-".join(map(figure, numbers))


def names_of(sides: Iterable[int], names: Sequence[str]) -> str:
    return ", ".join(names[side] for side in sides)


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


@cache
def _catalogue(language: str) -> dict[str, str]:
    if language == "en":
        return {}
    import polib

    catalogue = {}
    for entry in polib.pofile(str(Path(__file__).with_name("locales") / f"{language}.po")):
        if entry.msgid_plural:
            catalogue[entry.msgid], catalogue[entry.msgid_plural] = entry.msgstr_plural.values()
        else:
            catalogue[entry.msgid] = entry.msgstr
    return catalogue


def signed(numbers: Iterable[int]) -> str:
    return ", ".join(f"{number:+}" if number else "0" for number in numbers)
