"""Reads each side's cards for a primiera: with their suits, or the best of each suit by value."""

import re
from collections.abc import Sequence

from scopa_cli.engine.cards import SUITS, CardSet, cards_in, suit_of, value_of
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import refusal
from scopa_cli.transcript.notation.arguments import Spelling, read_piles, spelling_of
from scopa_cli.transcript.notation.bare_values import (
    check_four_at_most,
    lacks_suits,
    one_of_each_suit,
    spelling_of_values,
    values_in,
)
from scopa_cli.transcript.notation.lexicon import family, means, words_of
from scopa_cli.transcript.notation.spelling import any_of
from scopa_cli.transcript.notation.tokens import bare_value, is_suit, tokenize
from scopa_cli.transcript.notation.value_phrases import check_not_a_count, spelt_out

_BETWEEN_SIDES = rf"(?i)\s+(?:{any_of(words_of('versus', 'v'))}|/)\s+"
_A_SUIT = any_of([*family("italian suit"), *family("french suit"), *words_of("lacked suit")])
_MISSING_SUIT = (
    rf"(?i:[\s,]*(?:\b(?:{any_of(words_of('and'))})\s+)?"
    rf"\b(?:{any_of(words_of('lacking a'))})\s+(?:{_A_SUIT})(?!\w))"
)


def read_primiera(
    texts: Sequence[str], stated: str | None, rules: Rules
) -> tuple[list[CardSet], Spelling]:
    """Each side's cards. Made-up suits hold within a side, so two sides may share such a card."""
    texts = list(map(without_missing_suits, texts))
    by_value = [best_values(text, rules) for text in texts]
    suited = [text if values is None else "" for text, values in zip(texts, by_value, strict=True)]
    spelling = spelling_of(suited, stated)
    piles = read_piles(suited, spelling.pack, rules)
    if not any(by_value):
        return piles, spelling
    if side_with_rest(texts) is not None:
        raise refusal("bad-structure:needs-suits")
    listed = [value_of(card) for pile in piles for card in cards_in(pile)]
    check_four_at_most([*listed, *(value for values in by_value for value in values or ())])
    sides = zip(piles, by_value, strict=True)
    return [pile or one_of_each_suit(values or ()) for pile, values in sides], spelling_of_values(
        texts
    )


def without_missing_suits(text: str) -> str:
    """`three sevens and no clubs` as just the cards, if there is one for each other suit."""
    cards, missing = re.subn(_MISSING_SUIT, "", text)
    if not missing:
        return text
    cards = spelt_out(cards.strip(" ,"), may_have_ace=True, count=len(SUITS) - missing)
    listed = cards.split() if lacks_suits([cards]) else tokenize(cards, None)
    return cards if len(listed) == len(SUITS) - missing else text


def says_only_what_is_missing(text: str) -> bool:
    return bool(re.fullmatch(f"(?:{_MISSING_SUIT})+", text))


def side_with_rest(texts: Sequence[str]) -> int | None:
    """The side that was given all the cards that the others do not list."""
    return next((side for side, text in enumerate(texts) if means(text, "rest")), None)


def best_values(text: str, rules: Rules) -> list[int] | None:
    """The values of a side that is given without suits; None for any other text."""
    # Two cards with suits might be of one suit, and then only one of them would count.
    has_suits = sum(token.kind == "card" for token in tokenize(text, None)) > 1
    is_all_bare = all(map(bare_value, re.findall(r"[^\s,]+", text)))
    if not lacks_suits([text]) or means(text, "rest") or (has_suits and not is_all_bare):
        return None
    check_not_a_count(text)
    values = values_in(text, rules)
    if len(values) > len(SUITS) and primiera_of(rules).has_totals:
        raise refusal("bad-structure:needs-suits")
    return values


def split_sides(arguments: Sequence[str]) -> list[str]:
    """A text for each side, also where the quotes were left out and can go back only one way."""
    is_unquoted = sum(map(_is_one_card, arguments)) > 1
    if not is_unquoted and not re.search(_BETWEEN_SIDES, " ".join(arguments)):
        return list(arguments)
    line = " ".join(arguments)
    names = (word for word in arguments[1:] if word.endswith(":") and not is_suit(word[:-1]))
    starts = "".join(rf"|\s(?={re.escape(name)})" for name in names)
    if len(sides := re.split(_BETWEEN_SIDES + starts, line)) > 1:
        return sides
    fours = [arguments[at : at + len(SUITS)] for at in range(0, len(arguments), len(SUITS))]
    if not all(map(_is_one_of_each_suit, fours)):
        raise refusal("bad-structure:quotes")
    return list(map(" ".join, fours))


def _is_one_card(text: str) -> bool:
    is_value = bare_value(text.strip(",")) is not None
    return is_value or [token.kind for token in tokenize(text, None)] == ["card"]


def _is_one_of_each_suit(words: Sequence[str]) -> bool:
    if len(words) < len(SUITS) or not all(map(_is_one_card, words)):
        return False
    pack = spelling_of(words, None).pack
    cards = [token.card for word in words for token in tokenize(word, pack)]
    suits = [suit_of(card) for card in cards if card is not None]
    return len(set(suits)) == len(suits)
