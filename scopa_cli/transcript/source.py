"""A document's text, and the one place where bytes become text."""

import codecs
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple

from scopa_cli.findings import Finding, Place, refusal

# In order of preference, since nearly any bytes can be read as the last.
_ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252"]


class Source(NamedTuple):
    """One document, and where it starts in its file.

    `read_as` is what a sheet's figures were taken to be, where that was not plain.
    """

    file: str
    text: str = ""
    line: int = 1
    legacy_encoding: bool = False
    form: str = "yaml"
    read_as: Literal["score", "totals"] | None = None

    def place_at(self, offset: int) -> Place:
        line = self.line + self.text.count("\n", 0, offset)
        return Place(line, offset - self.text.rfind("\n", 0, offset))

    def line_text(self, line: int) -> str:
        index = line - self.line
        lines = _lines_of(self.text)
        return lines[index] if 0 <= index < len(lines) else ""

    def warnings(self) -> list[Finding]:
        if not self.legacy_encoding:
            return []
        offset = next(at for at, character in enumerate(self.text) if not character.isascii())
        return [Finding("legacy-encoding", self.place_at(offset), {})]


@lru_cache(maxsize=1)
def _lines_of(text: str) -> list[str]:
    return text.split("\n")


def encoding_of(data: bytes) -> str | None:
    if data.isascii():
        # The library takes longer to import than a match takes to check.
        return "utf_8"
    from charset_normalizer import from_bytes

    fits = from_bytes(
        data,
        steps=1,
        chunk_size=8,
        threshold=inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )
    found = {name for fit in fits for name in fit.could_be_from_charset}
    return next((name for name in _ENCODINGS if name in found), None)


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, which a stream must leave before it can be cut into documents."""
    encoding = encoding_of(data[:4])
    return encoding if encoding in _ENCODINGS[:2] else None


def decode(file: str, data: bytes, line: int) -> Source:
    data = data.removeprefix(codecs.BOM_UTF8)
    if b"\0" in data:
        raise refusal("cannot-read:binary", Place(line))
    encoding = encoding_of(data)
    if encoding is None:
        raise refusal("cannot-read:encoding", Place(line))
    return Source(file, data.decode(encoding), line, legacy_encoding=encoding == "cp1252")
