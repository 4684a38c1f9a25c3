"""Shows screens one at a time, going forward and back by key."""

from contextlib import suppress

import click

from scopa_cli.cli.console import Console
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Paragraph

# Arrow keys come as escape sequences, and on Windows after a prefix byte.
FORWARD = (" ", "\r", "\n", "n", "l", "\x1b[C", "\x1bOC", "\x1b[B", "\xe0M", "\x00M")
BACK = ("b", "p", "h", "\x7f", "\x08", "\x1b[D", "\x1bOD", "\x1b[A", "\xe0K", "\x00K")
FIRST = ("g", "\x1b[H", "\x1b[1~", "\xe0G")
LAST = ("G", "\x1b[F", "\x1b[4~", "\xe0O")
QUIT = ("q", "Q", "\x1b", "")


def step_through(screens: list[list[Block]], voice: Voice) -> None:
    out, index, last = Console(), 0, len(screens) - 1
    with suppress(EOFError):
        while True:
            template = (
                "{number}/{count}  right or space: next, left: back, g/G: first/last, q: quit"
            )
            click.clear()
            out.show(
                [*screens[index], Paragraph(voice.say(template, number=index + 1, count=last + 1))]
            )
            out.stream.flush()
            key = click.getchar()
            if key in QUIT:
                return
            index += (key in FORWARD) - (key in BACK)
            index = 0 if key in FIRST else last if key in LAST else min(max(index, 0), last)
