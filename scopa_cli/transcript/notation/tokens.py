"""Cuts what a person typed into cards, capture signs and scopa marks."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from scopa_cli.engine.cards import (
    BASTONI,
    COPPE,
    DENARI,
    PACK,
    SPADE,
    SUIT_LETTERS,
    VALUES,
    Card,
    card_of,
    name_of,
    suit_of,
    value_of,
)
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.findings import Finding, Place
from scopa_cli.kinds import Kind
from scopa_cli.transcript.notation.vocabulary import vocabulary

# What a spelling reveals: about the pack, that a card went unnoted, or is a jack or a queen.
WROTE_B, WROTE_H, LOOKS_FRENCH, WROTE_GAP, WROTE_COURT = 1, 2, 4, 8, 16

# `clubs` is French unless it stands beside coins, cups or swords. `c` belongs to every pack.
WROTE_CLUBS, WROTE_COINS, WROTE_QPF, WROTE_DSBH, WROTE_JQK = 32, 64, 128, 256, 512
# French cards under the initials of their Italian names: quadri, cuori, picche, fiori.
QUADRI = "quadri"

_CANONICAL = {name_of(card): card for card in PACK}
_SUIT_SIGNS = {"club": WROTE_CLUBS} | dict.fromkeys(("coin", "cup", "sword"), WROTE_COINS)
_OTHER_PACK: dict[str | None, Kind] = {
    "french": "bad-card:not-french",
    "italian": "bad-card:not-italian",
}


class CardToken(NamedTuple):
    """`kind` is card, takes, scopa or bad. A card that nobody noted is None."""

    kind: str
    card: Card | None = None
    signs: int = 0
    problem: Finding | None = None


def tokenize(text: str, pack: str | None) -> list[CardToken]:
    """The tokens of a text. With no pack, `c` is coppe and both `b` and `h` are accepted."""
    try:
        return list(map(_plain_tokens(pack).__getitem__, text.split()))
    except KeyError:
        return list(_loose_tokens(_each_with_suit(_suit_by_suit(_fold(text))), pack))


def other_court(token: CardToken) -> CardToken:
    """A jack as the 9 and a queen as the 8, or back again. Other cards stay as they are."""
    if token.card is None or not token.signs & WROTE_COURT:
        return token
    return token._replace(card=card_of(8 + 9 - value_of(token.card), suit_of(token.card)))


def as_meant(tokens: list[CardToken], rules: Rules) -> list[CardToken]:
    return tokens if rules.court_letters == STANDARD.court_letters else [*map(other_court, tokens)]


@cache
def _plain_tokens(pack: str | None) -> dict[str, CardToken]:
    """The canonical words, which spare most games the vocabulary."""
    values = {str(value): value for value in VALUES} | {"A": 1, "F": 8, "C": 9, "R": 10}
    tokens = {"x": CardToken("takes"), "scopa": CardToken("scopa")}
    for letter in "dcsbh":
        if found := _suit_of_letter(letter, pack):
            suit, signs = found
            for word, value in values.items():
                tokens[word + letter] = CardToken("card", card_of(value, suit), signs)
    return tokens


def _suit_of_letter(letter: str, pack: str | None) -> tuple[int, int] | None:
    """The suit and the signs; None for a letter that this pack lacks."""
    match letter:
        case "c":
            return BASTONI if pack == "french" else COPPE, 0
        case "q" | "p" | "f":
            return ("qcpf".index(letter), WROTE_QPF) if pack in (None, QUADRI) else None
        case _ if pack == QUADRI:
            return None
        case "b":
            return None if pack == "french" else (BASTONI, WROTE_B | WROTE_DSBH)
        case "h":
            return None if pack == "italian" else (COPPE, WROTE_H | LOOKS_FRENCH | WROTE_DSBH)
        case _:
            return SPADE if letter == "s" else DENARI, WROTE_DSBH


def _fold(text: str) -> str:
    folded = re.sub("[\ufe0e\ufe0f]", "", unicodedata.normalize("NFKC", text)).lower()
    return folded.rstrip().removesuffix(".")


def is_suit(word: str) -> bool:
    return _fold(word).strip() in vocabulary().suit_headings


def bare_value(word: str) -> str | None:
    """A value without a suit, as a letter or a number that a suit's letter may follow."""
    word = _fold(word)
    court = {"8": "j", "9": "q"}.get(vocabulary().courts.get(word, ""))
    value = "k" if word == "k" else court or vocabulary().values.get(word, word)
    return value if value in ("j", "q", "k", *map(str, VALUES)) else None


def _suit_by_suit(text: str) -> str:
    """Spell a pile that is listed by suit card by card: `d: 7 2, c: R` becomes `7d 2d Rc`."""
    first, *parts = re.split(r"([^\s,;:]++)\s*+:", text) if ":" in text else [text]
    if first.strip() or not all(map(is_suit, parts[::2])):
        return text
    return " ".join(
        value if value == "??" else (f"{value} {suit}" if len(suit) > 1 else value + suit)
        for suit, values in zip(parts[::2], parts[1::2], strict=True)
        for value in re.findall(r"[^\s,;+]+", values)
        if value not in ("-", *vocabulary().joiners)
    )


def _each_with_suit(text: str) -> str:
    """Spell out values that share a suit: `2 3 di denari` becomes `2 di denari 3 di denari`."""

    def spelt(found: re.Match[str]) -> str:
        values = re.findall(r"[^\s,]+", found["values"])
        return " ".join(f"{v} {found['suit']}" for v in values if v not in vocabulary().joiners)

    return vocabulary().one_suit.sub(spelt, text)


def _loose_tokens(text: str, pack: str | None) -> Iterator[CardToken]:
    strange: list[re.Match[str]] = []
    for found in [*vocabulary().pattern.finditer(text), None]:
        if found and found["bad"]:
            strange.append(found)
            continue
        if strange:
            # Strange words in a row are usually one misspelt card, such as "sette di denarri".
            words = text[strange[0].start() : strange[-1].end()]
            yield _bad("bad-card", words, pack, vocabulary().near_miss(words))
            strange = []
        if found and not found["joiner"]:
            yield _token(found, pack)


def _token(found: re.Match[str], pack: str | None) -> CardToken:
    words = vocabulary()
    parts = {name.rstrip("1234"): word for name, word in found.groupdict().items() if word}
    if "named" in parts:
        return CardToken("card", _CANONICAL[words.named[parts["named"]]])
    if "unknown" in parts:
        return CardToken("card", None, WROTE_GAP)
    if "value" not in parts:
        return CardToken(next(iter(parts)))
    value, name = int(words.values.get(parts["value"], parts["value"])), parts["suit"]
    if name in words.suits:
        suit = SUIT_LETTERS.index(words.suits[name])
        signs = _SUIT_SIGNS.get(name.removesuffix("s"), LOOKS_FRENCH if name in words.french else 0)
    elif by_letter := _suit_of_letter(name, pack):
        suit, signs = by_letter
    else:
        return _bad(
            _OTHER_PACK.get(None if name in "qpf" else pack, "bad-card:quadri"), found[0], pack
        )
    if parts["value"] in words.regional and not signs & (LOOKS_FRENCH | WROTE_CLUBS):
        return _bad("bad-card:donna", found[0], pack)
    if value not in VALUES or int(parts.get("worth", value)) != value:
        return _bad("bad-card:spanish" if value in (11, 12, 13) else "bad-card", found[0], pack)
    if parts["value"] in words.courts:
        signs |= WROTE_COURT
    if parts["value"] in ("j", "q", "k"):
        signs |= WROTE_JQK
    return CardToken("card", card_of(value, suit), signs)


def _bad(kind: Kind, word: str, pack: str | None, near: str | None = None) -> CardToken:
    return CardToken(
        "bad", problem=Finding(kind, Place(), {"word": word, "near": near, "pack": pack})
    )
