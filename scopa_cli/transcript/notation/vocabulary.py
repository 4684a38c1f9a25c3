"""The lexicon's words for cards, as one pattern."""

import re
from functools import cache, lru_cache

from scopa_cli.transcript.notation.lexicon import family, words_of
from scopa_cli.transcript.notation.spelling import any_of


class Vocabulary:
    def __init__(self) -> None:
        self.regional = family("regional")
        self.courts = family("court") | self.regional
        self.values = family("value") | self.courts
        self.french = family("french suit")
        self.suits = family("italian suit") | self.french
        self.named = family("named card")
        self.suit_headings = {*self.suits, *"dcsbhoqpf"}
        self.joiners = words_of("and")
        of, takes, sweeps, unknown, article = (
            any_of(words_of(f"card {part}"))
            for part in ("of", "takes", "sweeps", "unknown", "article")
        )
        self.near_miss = lru_cache(4096)(self._near_miss)
        signs = dict.fromkeys(words_of("card takes"), "x") | {"scopa": "scopa"}
        self.meanings = self.values | self.suits | self.named | signs
        value, suit = rf"[0-9]{{1,4}}|{any_of(self.values)}", any_of(self.suits)
        initial = any_of(word for word in self.values if len(word) == 1)
        worth = r"(?:\((?P<worth>[0-9]{1,2})\)\s*+)?"
        cards = (
            rf"(?P<named>{any_of(self.named)})",
            rf"(?P<value1>{value})\s*+{worth}(?:(?:{of})\s*+)?(?P<suit1>{suit})",
            rf"(?P<suit2>{suit})[\s-]*+(?P<value2>{value})",
            rf"(?P<value3>[0-9]{{1,4}}|{initial})(?:\s(?![qpf]))?(?P<suit3>[dcsbhoqpf])",
            r"(?P<suit4>[dcsbhoqpf])(?P<value4>[0-9]{1,4})",
            rf"(?P<unknown>{unknown})",
        )
        # As in `2 3 4 di denari`.
        self.one_suit = re.compile(
            rf"(?<![^\s,;(\[])(?P<values>(?:(?:{value})(?:[\s,]++(?:{any_of(self.joiners)}))?[\s,]++){{2,10}})"
            rf"(?P<suit>(?:{of})\s*+(?:{suit}))(?!\w)"
        )
        # A card ends where the word does, at a suit symbol, or at the capture sign `x`.
        ends = r"(?:(?<![\w?])|(?![^\Wx]|\?))"
        self.pattern = re.compile(
            rf"(?:(?:{article})\s*+)?(?:{'|'.join(cards)}){ends}|(?P<takes>{takes})"
            rf"|(?P<scopa>{sweeps})|(?P<joiner>(?:{any_of(self.joiners)})(?=\s))"
            r"|(?P<bad>[^\s,;+()\[\]]+)"
        )

    def _near_miss(self, words: str) -> str | None:
        if words == "?":
            return "??"
        guess = " ".join(map(self._respelt, words.split())) if len(words) <= 40 else words
        return None if any(found["bad"] for found in self.pattern.finditer(guess)) else guess

    def _respelt(self, word: str) -> str:
        """The known word that is close to this one, if no other meaning is as close."""
        from difflib import get_close_matches

        close = [] if word in self.meanings else get_close_matches(word, self.meanings, cutoff=0.75)
        return close[0] if len({self.meanings[each] for each in close}) == 1 else word


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()
