"""Cards that are given by their values alone, where the suits make no difference."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from scopa_cli.engine.cards import SUITS, Card, CardSet, card_of, set_of, value_of
from scopa_cli.engine.primiera import BEST_FIRST
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.transcript.notation.arguments import Spelling, read_card
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.tokens import CardToken, as_meant, bare_value, tokenize
from scopa_cli.transcript.notation.value_phrases import spelt_out


def lacks_suits(texts: Iterable[str]) -> bool:
    """Whether these texts cannot be read as cards, and so may be values."""
    return any(token.problem for text in texts for token in tokenize(text, None))


def spelling_of_values(texts: Iterable[str]) -> Spelling:
    words = [word for text in texts for word in _words(text) if bare_value(word)]
    courts = [word for word in words if bare_value(word) in ("8", "9", "10", "j", "q", "k")]
    return Spelling(
        jqk=any(bare_value(word) in ("j", "q", "k") for word in courts),
        has_suits=False,
        in_figures=all(map(str.isdigit, courts)),
    )


def values_in(text: str, rules: Rules, *, may_have_ace: bool = True) -> list[int]:
    """The values of `3, 4 and the king`. A card that has its suit is taken for its value."""
    words = _words(spelt_out(text, may_have_ace=may_have_ace))
    if all(map(bare_value, words)):
        return [_value_of(word, rules) for word in words]
    tokens = tokenize(" ".join(words), None)
    if any(token.kind in ("takes", "scopa") for token in tokens):
        raise refusal("bad-card:not-a-list", word=text.strip())
    return [value for token in tokens for value in _values_of(token, rules)]


def check_four_at_most(values: Iterable[int]) -> None:
    for value, count in Counter(values).items():
        if count > len(SUITS):
            raise refusal("bad-card:fifth", word=str(value))


def in_made_up_suits(values: Sequence[int]) -> list[Card]:
    """The values as cards, each in a suit that its value has not had.

    Denari come last, so that a ruling does not call a bare 7 the settebello.
    """
    suits = SUITS[::-1]
    return [card_of(value, suits[values[:at].count(value)]) for at, value in enumerate(values)]


def one_of_each_suit(values: Sequence[int]) -> CardSet:
    """The values as cards, with the best four in four different suits."""
    ranked = enumerate(sorted(values, key=BEST_FIRST.index))
    return set_of(card_of(value, place % len(SUITS)) for place, value in ranked)


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\s,;+]+", re.sub(r"(?<=\d)-(?=\d)", " ", text))
    return [word for word in words if word.lower() not in words_of("and", "card article")]


def _value_of(word: str, rules: Rules) -> int:
    return value_of(read_card(f"{bare_value(word)}d", "italian", rules))


def _values_of(token: CardToken, rules: Rules) -> list[int]:
    """A run of values is one token, which as a card has a problem."""
    if token.problem:
        words = token.problem.facts["word"].split()
        if not all(map(bare_value, words)):
            raise Unreadable(token.problem)
        return [_value_of(word, rules) for word in words]
    [meant] = as_meant([token], rules)
    if meant.card is None:
        raise refusal("bad-card:gap")
    return [value_of(meant.card)]
