"""Standard input and output, whatever is at the other end."""

import codecs
import io
import json
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from scopa_cli.render.layout.blocks import Block, Paragraph
from scopa_cli.render.layout.terminal import as_text
from scopa_cli.resources import on_windows

_PLAIN_SUITS = {"♦": "d", "♥": "h", "♠": "s", "♣": "c"}


class Console:
    def __init__(self, stream: TextIO | None = None) -> None:
        self.stream = stream or sys.stdout
        wants_colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        # The classic Windows console sets none of these, and would show the escapes as they are.
        can_colour = not on_windows() or any(
            map(os.environ.get, ("WT_SESSION", "TERM", "TERM_PROGRAM"))
        )
        self.colour = wants_colour and can_colour and self.stream.isatty()

    def write(self, text: str) -> None:
        self.stream.write(text)

    def write_exactly(self, data: bytes) -> None:
        """Write a file's bytes, which must not change with the console's encoding or line ends."""
        self.stream.flush()
        self.stream.buffer.write(data)

    def show(self, blocks: Iterable[Block], style: str = "text") -> None:
        self.write(lay_out(blocks, style, self.colour))

    def say(self, text: str, tone: str = "") -> None:
        self.show([Paragraph(text, tone)])

    def show_json(self, value: object) -> None:
        self.write(json.dumps(value) + "\n")

    def read_line(self, prompt: str) -> str:
        """One line of input; EOFError at its end. Piped answers are echoed."""
        self.write(as_text([Paragraph(prompt)]).rstrip("\n") + " ")
        self.stream.flush()
        line = sys.stdin.readline()
        if not line or not sys.stdin.isatty():
            self.say(line.strip())
        if not line:
            raise EOFError
        return line.removeprefix("\ufeff").strip()


def internal_error(error: Exception) -> str:
    advice = "Please report it. SCOPA_TRACEBACK=1 shows where it happened."
    return f"scopa: internal error: {error!r}. {advice}"


def lay_out(blocks: Iterable[Block], style: str, colour: bool) -> str:
    if style == "html":
        from scopa_cli.render.layout.html import as_ascii, as_html
        from scopa_cli.render.layout.markup import tag

        return as_ascii(tag("article", as_html(blocks))) + "\n"
    if style != "markdown":
        return as_text(blocks, colour)
    from scopa_cli.render.layout.markdown import as_markdown

    return as_markdown(blocks)


def prepare_streams() -> None:
    """Let a console that lacks a character show a suit by its letter and the rest escaped."""
    codecs.register_error("scopa-near", _near_enough)
    for name, errors in (("stdin", "replace"), ("stdout", "scopa-near"), ("stderr", "scopa-near")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115 - lives as long as we do
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Pipes and files are UTF-8, and so is a locale of plain ASCII, which nobody chose.
            is_free = not stream.isatty() or codecs.lookup(stream.encoding).name == "ascii"
            is_utf8 = is_free and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if is_utf8 else None, errors=errors)


def _near_enough(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    return _PLAIN_SUITS.get(character) or ascii(character)[1:-1], error.start + 1
