"""A cell with its tokens, and what kind of thing it holds."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from scopa_cli.transcript.jottings.sheets.labels import Label, label_of
from scopa_cli.transcript.jottings.sheets.rows import figure_of, is_blank, is_broken
from scopa_cli.transcript.jottings.sides.names import name_spans
from scopa_cli.transcript.jottings.words.token import ASIDE, ORDINAL, SMUDGE, Called, Token
from scopa_cli.transcript.jottings.words.tokenizer import NO_NAMES, tokenize
from scopa_cli.transcript.tree.nodes import Scalar

_ROMAN = {"I": 1, "V": 5, "X": 10}
_NO_NAMES = (
    *("target", "played to", "up to", "rule talk"),
    *("tie", "nobody", "tick", "cross", "heading", "filler", ASIDE),
)


class Cell(NamedTuple):
    text: Scalar
    tokens: list[Token]
    label: Label

    @classmethod
    def of(cls, text: Scalar, names: Mapping[str, Called] = NO_NAMES) -> "Cell":
        tokens = tokenize(text.value, names) if text.value else []
        says_nothing = not tokens or (len(tokens) == 1 and tokens[0].is_digits)
        return cls(text, tokens, Label() if says_nothing else label_of(text, tokens))

    @property
    def is_blank(self) -> bool:
        return is_blank(self.text)

    @property
    def is_figure(self) -> bool:
        return figure_of(self.text.value) is not None

    @property
    def is_mark(self) -> bool:
        """A figure, even a smudged one or with words after it, or a tick."""
        if not self.tokens or (self.label.is_known and (self.label.deal or self.label.measure)):
            return False
        first = self.tokens[0]
        return (
            is_broken(self.text)
            or first.is_digits
            or first.means(SMUDGE)
            or self.is_all("tick", "cross")
        )

    @property
    def is_side(self) -> bool:
        return self.label.side is not None and self.label.is_known

    @property
    def may_be_name(self) -> bool:
        """Before the sides are known: words that are no label, and no tick or tie."""
        if list(name_spans(self.tokens)) == [slice(0, len(self.tokens))]:
            return self.label.role != "deal" and not (self.label.deal and self.tokens[1:])
        is_plain = self.label.is_known or self.is_mark or self.is_all(*_NO_NAMES)
        return self.has_words and not is_plain

    @property
    def has_words(self) -> bool:
        return any(token.text[0].isalpha() for token in self.tokens)

    @property
    def deal_number(self) -> int | None:
        """Of `2`, `2.`, `2a` or `II`, where the deals are numbered."""
        first = self.tokens[0] if self.tokens else None
        is_number = first and (first.text.isdecimal() or first.means(ORDINAL))
        if first and is_number and self.text.value[first.end :] in ("", ".", ")", "a", "o", ":"):
            return first.number
        return _ROMAN.get(self.text.value.rstrip("."))

    def is_all(self, *meanings: str) -> bool:
        return bool(self.tokens) and all(token.means(*meanings) for token in self.tokens)


Cells: TypeAlias = list[Cell]


def written(row: Cells) -> Cells:
    return [cell for cell in row if cell.text.value]
