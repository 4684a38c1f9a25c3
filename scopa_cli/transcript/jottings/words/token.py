"""One word or figure, with all that it may mean."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scopa_cli.engine.rules import PRESETS
from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.transcript.notation.competition import FINAL

CATEGORIES = (*PILE_CATEGORIES, "scope")
PRESET_WORDS = tuple(f"preset {name}" for name in PRESETS)
KNOCKOUT_WORDS = tuple(f"knockout round {number}" for number in range(1, FINAL + 1))
PRONOUNS = ("same person", "same people", "same others")

# What a token means when it is no word of the lexicon.
FIGURE, ORDINAL, NAME, UNKNOWN = "a figure", "an ordinal", "a name", "an unknown word"
# A figure that cannot be trusted: `3?`, `1O`, `-2`.
SMUDGE = "a smudge"
# A word that is one letter away from a side's name.
MISSPELT = "a name misspelt"
# A date, a time, a table's number or a sum of money. A short one, `11/7`, could be a score.
ASIDE, SHORT_ASIDE = "an aside", "a short aside"
# An aside that can be added up, such as `5 euro`.
AMOUNT = "an amount"

_MAY_BE_NAMES = frozenset((UNKNOWN, MISSPELT, "weekday", "month", "also a name", *PRONOUNS))
# Dots that lead the eye to a figure.
_LEADERS = re.compile(r"\.{2,}|…|_{2,}")
_DASHES = str.maketrans("–—\N{MINUS SIGN}", "---")


class Called(NamedTuple):
    """Whom a name calls: a side, and the player or side as the game spells them."""

    side: int
    name: str


class Token(NamedTuple):
    """`joint` is the spaces and punctuation between this token and the one before."""

    text: str
    start: int
    meanings: frozenset[str]
    joint: str = ""
    in_brackets: bool = False
    number: int = 0
    called: Called = Called(0, "")

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def sign(self) -> str:
        """The joint's punctuation, with every dash written `-` and every arrow `→`."""
        return _sign_of(self.joint)

    @property
    def is_linked(self) -> bool:
        """Whether it goes on from the token before, as a score's figures or a label's do."""
        return self.sign in ("", "-", ":", "/", "→")

    @property
    def is_set_apart(self) -> bool:
        """Whether punctuation parts it from the token before, as against joining two words."""
        return bool(self.sign) and not re.fullmatch(r"[-'’./+&_]", self.joint)

    @property
    def category(self) -> str | None:
        return next((name for name in CATEGORIES if name in self.meanings), None)

    @property
    def is_digits(self) -> bool:
        return FIGURE in self.meanings and self.text.isdecimal()

    @property
    def may_be_name(self) -> bool:
        if self.meanings <= _MAY_BE_NAMES:
            return True
        if len(self.text) == 1:
            return self.text.isupper()
        is_capitalised = self.text.istitle() or (
            self.text.isupper() and not self.means("filler", "tie")
        )
        return is_capitalised and self.means("also a name")

    def means(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)


@lru_cache(maxsize=256)
def _sign_of(joint: str) -> str:
    return re.sub(
        "[-=]+>|[⇒➡➔]\ufe0f?", "→", "".join(_LEADERS.sub("", joint).split()).translate(_DASHES)
    )


def merged(tokens: Sequence[Token], *meanings: str) -> Token:
    """Several tokens as one."""
    first, *others = tokens
    text = first.text + "".join(token.joint + token.text for token in others)
    return first._replace(text=text, meanings=frozenset(meanings))
