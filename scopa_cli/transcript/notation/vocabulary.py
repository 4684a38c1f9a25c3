"""The words for cards in vocabulary.json, as one pattern."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from scopa_cli.transcript.notation.spelling import any_of


class Vocabulary:
    def __init__(self, data: dict[str, Any]) -> None:
        def meanings(table: str) -> dict[str, str]:
            return {word: meaning for meaning, words in data[table].items() for word in words}

        self.regional = meanings("regional_values")
        self.courts = meanings("jacks_and_queens") | self.regional
        self.values = meanings("values") | self.courts
        self.french = meanings("french_suits")
        self.suits = meanings("italian_suits") | self.french
        self.named = meanings("named_cards")
        self.suit_headings = {*self.suits, *"dcsbhoqpf"}
        self.joiners = data["and"]
        self.near_miss = lru_cache(4096)(self._near_miss)
        signs = dict.fromkeys(data["takes"], "x") | {"scopa": "scopa"}
        self.meanings = self.values | self.suits | self.named | signs
        value, suit = rf"[0-9]{{1,4}}|{any_of(self.values)}", any_of(self.suits)
        initial = any_of(word for word in self.values if len(word) == 1)
        worth = r"(?:\((?P<worth>[0-9]{1,2})\)\s*+)?"
        cards = (
            rf"(?P<named>{any_of(self.named)})",
            rf"(?P<value1>{value})\s*+{worth}(?:(?:{any_of(data['of'])})\s*+)?(?P<suit1>{suit})",
            rf"(?P<suit2>{suit})[\s-]*+(?P<value2>{value})",
            rf"(?P<value3>[0-9]{{1,4}}|{initial})(?:\s(?![qpf]))?(?P<suit3>[dcsbhoqpf])",
            r"(?P<suit4>[dcsbhoqpf])(?P<value4>[0-9]{1,4})",
            rf"(?P<unknown>{any_of(data['unknown'])})",
        )
        # A card ends where the word does, at a suit symbol, or at the capture sign `x`.
        ends = r"(?:(?<![\w?])|(?![^\Wx]|\?))"
        self.pattern = re.compile(
            rf"(?:{'|'.join(cards)}){ends}|(?P<takes>{any_of(data['takes'])})"
            rf"|(?P<scopa>{any_of(data['scopa'])})|(?P<joiner>(?:{any_of(self.joiners)})(?=\s))"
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
    return Vocabulary(json.loads(Path(__file__).with_name("vocabulary.json").read_bytes()))
