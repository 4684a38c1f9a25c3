"""Shows screens one at a time, going forward and back by key."""

from contextlib import closing, suppress
from itertools import chain

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.interactive.keys import keys_pressed
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Paragraph
from scopa_cli.render.views.replay import ShownStep

# Arrow keys come as escape sequences, and on Windows after a prefix byte.
FORWARD = (" ", "\r", "\n", "n", "l", "\x1b[C", "\x1bOC", "\x1b[B", "\xe0M", "\x00M")
BACK = ("b", "p", "h", "\x7f", "\x08", "\x1b[D", "\x1bOD", "\x1b[A", "\xe0K", "\x00K")
FIRST = ("g", "\x1b[H", "\x1b[1~", "\xe0G")
LAST = ("G", "\x1b[F", "\x1b[4~", "\xe0O")
QUIT = ("q", "Q", "\x1b", "\x04")


def step_through(screens: list[ShownStep], voice: Voice) -> None:
    out, index = Console(), 0
    template = "{number}/{count}  arrows: step, d: next deal, f: next finding, g/G: ends, q: quit"
    with closing(keys_pressed()) as keys, suppress(EOFError):
        while True:
            click.clear()
            out.show(
                [
                    *screens[index].blocks,
                    Paragraph(voice.say(template, number=index + 1, count=len(screens))),
                ]
            )
            out.stream.flush()
            if (key := next(keys, "q")) in QUIT:
                return
            index = _moved(index, key, screens)


def _moved(index: int, key: str, screens: list[ShownStep]) -> int:
    """The screen that a key leads to. A jump goes round from the last screen to the first."""
    last, onward = len(screens) - 1, chain(range(index + 1, len(screens)), range(index + 1))
    if key == "d":
        return next((at for at in onward if screens[at].deal != screens[index].deal), index)
    if key == "f":
        return next((at for at in onward if screens[at].has_finding), index)
    if key in FORWARD:
        return min(index + 1, last)
    if key in BACK:
        return max(index - 1, 0)
    if key in FIRST:
        return 0
    return last if key in LAST else index
