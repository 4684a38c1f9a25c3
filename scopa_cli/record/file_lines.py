"""A file's lines, edited without touching its comments, encoding or line ends."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.transcript.source import wide_encoding

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class FileLines(NamedTuple):
    """A file's bytes, seen as lines.

    `encoding` is that of the game being edited. In a file of several, others may differ.
    """

    data: bytes
    encoding: str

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
        """A codec and error handler that give back the same bytes, byte-order mark and all."""
        if wide := wide_encoding(self.data):
            return wide, "surrogatepass"
        return self.encoding, "surrogateescape"
