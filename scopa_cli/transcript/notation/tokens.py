"""Cuts what a person typed into cards, capture signs and scopa marks."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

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
)
from scopa_cli.findings import Finding, Place
from scopa_cli.kinds import Kind
from scopa_cli.transcript.notation.spelling import nearest

# What a spelling reveals: about the pack, that a card went unnoted, or is a jack or a queen.
WROTE_B, WROTE_H, LOOKS_FRENCH, WROTE_GAP, WROTE_COURT = 1, 2, 4, 8, 16

_CANONICAL = {name_of(card): card for card in PACK}


class Token(NamedTuple):
    """`kind` is card, takes, scopa or bad. A card that nobody noted is None."""

    kind: str
    card: Card | None = None
    signs: int = 0
    problem: Finding | None = None


def tokenize(text: str, pack: str | None) -> list[Token]:
    """With no pack, `c` is coppe and both `b` and `h` are accepted."""
    try:
        return list(map(_plain_tokens(pack).__getitem__, text.split()))
    except KeyError:
        return list(_loose_tokens(_fold(text), pack))


@cache
def _plain_tokens(pack: str | None) -> dict[str, Token]:
    """The canonical words, which spare most games the vocabulary."""
    values = {str(value): value for value in VALUES} | {"A": 1, "F": 8, "C": 9, "R": 10}
    tokens = {"x": Token("takes"), "scopa": Token("scopa")}
    for letter in "dcsbh":
        if found := _suit_of_letter(letter, pack):
            suit, signs = found
            for word, value in values.items():
                tokens[word + letter] = Token("card", card_of(value, suit), signs)
    return tokens


def _suit_of_letter(letter: str, pack: str | None) -> tuple[int, int] | None:
    """The suit and the signs; None for a letter that this pack lacks."""
    match letter:
        case "b":
            return None if pack == "french" else (BASTONI, WROTE_B)
        case "h":
            return None if pack == "italian" else (COPPE, WROTE_H | LOOKS_FRENCH)
        case "c":
            return BASTONI if pack == "french" else COPPE, 0
        case _:
            return SPADE if letter == "s" else DENARI, 0


def _fold(text: str) -> str:
    return re.sub("[\ufe0e\ufe0f]", "", unicodedata.normalize("NFKC", text)).lower()


class _Vocabulary:
    def __init__(self, data: dict[str, Any]) -> None:
        def meanings(table: str) -> dict[str, str]:
            return {word: meaning for meaning, words in data[table].items() for word in words}

        self.regional = meanings("regional_values")
        self.courts = meanings("jacks_and_queens") | self.regional
        self.values = meanings("values") | self.courts
        self.french = meanings("french_suits")
        self.suits = meanings("italian_suits") | self.french
        self.named = meanings("named_cards")
        self.words = [*self.values, *self.suits, *self.named, *data["of"], *data["takes"], "scopa"]
        value, suit = rf"[0-9]{{1,4}}|{_any_of(self.values)}", _any_of(self.suits)
        initial = _any_of(word for word in self.values if len(word) == 1)
        cards = (
            rf"(?P<named>{_any_of(self.named)})",
            rf"(?P<value1>{value})\s*+(?:(?:{_any_of(data['of'])})\s*+)?(?P<suit1>{suit})",
            rf"(?P<suit2>{suit})[\s-]*+(?P<value2>{value})",
            rf"(?P<value3>[0-9]{{1,4}}|{initial})\s?(?P<suit3>[dcsbho])",
            r"(?P<suit4>[dcsbho])(?P<value4>[0-9]{1,4})",
            rf"(?P<unknown>{_any_of(data['unknown'])})",
        )
        # A card ends where the word does, at a suit symbol, or at the capture sign `x`.
        ends = r"(?:(?<![\w?])|(?![^\Wx]|\?))"
        self.pattern = re.compile(
            rf"(?:{'|'.join(cards)}){ends}|(?P<takes>{_any_of(data['takes'])})"
            rf"|(?P<scopa>{_any_of(data['scopa'])})|(?P<bad>[^\s,;+]+)"
        )


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def _vocabulary() -> _Vocabulary:
    return _Vocabulary(json.loads(Path(__file__).with_name("vocabulary.json").read_bytes()))


def _loose_tokens(text: str, pack: str | None) -> Iterator[Token]:
    strange: list[re.Match[str]] = []
    for found in [*_vocabulary().pattern.finditer(text), None]:
        if found and found["bad"]:
            strange.append(found)
            continue
        if strange:
            # Strange words in a row are usually one misspelt card, such as "sette di denarri".
            words = text[strange[0].start() : strange[-1].end()]
            yield _bad("bad-card", words, near=_near_miss(words))
            strange = []
        if found:
            yield _token(found, pack)


def _token(found: re.Match[str], pack: str | None) -> Token:
    vocabulary = _vocabulary()
    parts = {name.rstrip("1234"): word for name, word in found.groupdict().items() if word}
    if "named" in parts:
        return Token("card", _CANONICAL[vocabulary.named[parts["named"]]])
    if "unknown" in parts:
        return Token("card", None, WROTE_GAP)
    if "value" not in parts:
        return Token(next(iter(parts)))
    value = int(vocabulary.values.get(parts["value"], parts["value"]))
    if parts["suit"] in vocabulary.suits:
        suit = SUIT_LETTERS.index(vocabulary.suits[parts["suit"]])
        signs = LOOKS_FRENCH if parts["suit"] in vocabulary.french else 0
    elif by_letter := _suit_of_letter(parts["suit"], pack):
        suit, signs = by_letter
    else:
        return _bad("bad-card:not-french" if pack == "french" else "bad-card:not-italian", found[0])
    if parts["value"] in vocabulary.regional and not signs & LOOKS_FRENCH:
        return _bad("bad-card:donna", found[0])
    if value not in VALUES:
        return _bad("bad-card:spanish" if value in (11, 12) else "bad-card", found[0])
    court = WROTE_COURT if parts["value"] in vocabulary.courts else 0
    return Token("card", card_of(value, suit), signs | court)


def _bad(kind: Kind, word: str, near: str | None = None) -> Token:
    return Token("bad", problem=Finding(kind, Place(), {"word": word, "near": near}))


def _near_miss(words: str) -> str | None:
    vocabulary = _vocabulary()
    if len(words) > 40:
        return None
    known = (*vocabulary.words, *_CANONICAL)
    guess = " ".join(
        word if word.isdigit() else nearest(word, known) or word for word in words.split()
    )
    understood = not any(found["bad"] for found in vocabulary.pattern.finditer(guess))
    return guess if understood else None
