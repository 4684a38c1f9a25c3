"""A file's lines, edited without touching its comments, encoding or line ends."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.transcript.source import wide_encoding

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class FileLines(NamedTuple):
    """`legacy` says that the game being edited is in Windows-1252."""

    data: bytes
    legacy: bool = False

    def lines(self) -> list[str]:
        return _LINE.findall(self.data.decode(*self._codec))

    def spliced(self, start: int, end: int, new: Sequence[str]) -> bytes:
        """The bytes with `new` in place of the lines after number `start` up to number `end`."""
        lines = self.lines()
        endings = (line[len(line.rstrip("\r\n")) :] for line in reversed(lines[: start + 1]))
        ending = next(filter(None, endings), "\n")
        before = "".join(lines[:start])
        if before and not before.endswith(("\r", "\n")):
            before += ending
        return (before + "".join(line + ending for line in new) + "".join(lines[end:])).encode(
            *self._codec
        )

    def after_comments(self, line: int, column: int) -> int:
        """The last line of the comments, indented beyond `column`, that follow a line."""
        lines = self.lines()
        while line < len(lines) and re.match(rf"\s{{{column},}}#", lines[line]):
            line += 1
        return line

    @property
    def _codec(self) -> tuple[str, str]:
        """One that gives back the same bytes, with the byte-order mark kept as a character."""
        if wide := wide_encoding(self.data):
            return (
                f"{wide}-{'le' if self.data.startswith(codecs.BOM_LE) else 'be'}",
                "surrogatepass",
            )
        return "cp1252" if self.legacy else "utf-8", "surrogateescape"
