"""A document's text, and the one place where bytes become text."""

import logging
from functools import lru_cache
from string import ascii_uppercase
from typing import TYPE_CHECKING, Literal, NamedTuple

from scopa_cli.findings import Finding, Place, refusal

if TYPE_CHECKING:
    from bs4 import UnicodeDammit

UTF_8, LEGACY_ENCODING = "utf-8", "cp1252"

# What cannot be decoded gets a finding, so the library need not speak of it too.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


class Source(NamedTuple):
    """One document, and where it starts in its file.

    `read_as` is what figures without a label were taken to be, where that was not plain.
    """

    file: str
    text: str = ""
    line: int = 1
    encoding: str = UTF_8
    form: str = "yaml"
    read_as: Literal["score", "totals"] | None = None
    worksheet: str | None = None

    def cell_at(self, place: Place) -> str | None:
        """`B3`, in a worksheet, whose text has a tab between its cells."""
        if self.worksheet is None:
            return None
        column, letters = self.line_text(place.line).count("\t", 0, place.column - 1) + 1, ""
        while column:
            column, letter = divmod(column - 1, len(ascii_uppercase))
            letters = ascii_uppercase[letter] + letters
        return f"{letters}{place.line}"

    def location(self, place: Place) -> str:
        """`file:line:column` as editors read it, or `file:worksheet!cell`."""
        if cell := self.cell_at(place):
            return f"{self.file}:{self.worksheet}!{cell}"
        return f"{self.file}:{place.line}:{place.column}"

    def place_at(self, offset: int) -> Place:
        line = self.line + self.text.count("\n", 0, offset)
        return Place(line, offset - self.text.rfind("\n", 0, offset))

    def line_text(self, line: int) -> str:
        index = line - self.line
        lines = _lines_of(self.text)
        return lines[index] if 0 <= index < len(lines) else ""

    def warnings(self) -> list[Finding]:
        if self.encoding != LEGACY_ENCODING:
            return []
        offset = next(at for at, character in enumerate(self.text) if not character.isascii())
        return [Finding("legacy-encoding", self.place_at(offset), {})]


@lru_cache(maxsize=1)
def _lines_of(text: str) -> list[str]:
    return text.split("\n")


def decode(file: str, data: bytes, line: int) -> Source:
    """A document as text. What is binary, or in an encoding to be guessed, is Unreadable."""
    if b"\0" in data:
        raise refusal("cannot-read:binary", Place(line))
    decoded = _decoded(data)
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or UTF_8
    is_guess = decoded.contains_replacement_characters or encoding not in (UTF_8, LEGACY_ENCODING)
    if text and is_guess:
        raise refusal("cannot-read:encoding", Place(line))
    return Source(file, text, line, encoding)


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file that starts so is in one: its lines cannot be cut as bytes."""
    # The library looks at four bytes, and a file that is empty but for its mark has two.
    encoding = _decoded(start[:4].ljust(4)).detector.sniffed_encoding
    return None if encoding == UTF_8 else encoding


def _decoded(data: bytes) -> "UnicodeDammit":
    # Imported here, so that an argument settled by questions does not pay for it.
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=[UTF_8, LEGACY_ENCODING])
