"""The keys that are pressed, one at a time, with none lost between screens."""

import os
import re
import sys
from collections.abc import Generator

import click

# An arrow key is an escape sequence, and quick typing brings several keys in one read.
_KEY = re.compile(r"\x1b\[[0-9;]*.|\x1bO.|.", re.DOTALL)


def keys_pressed() -> Generator[str, None, None]:
    if sys.platform == "win32":
        yield from iter(click.getchar, "")
        return
    import termios
    import tty

    # Not standard input, which may be the game. The mode holds throughout, since changing it
    # back after each key would throw away what was typed meanwhile.
    terminal = os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR | os.O_NOCTTY)
    before = termios.tcgetattr(terminal)
    try:
        tty.setcbreak(terminal, termios.TCSANOW)
        while typed := os.read(terminal, 4096):
            yield from _KEY.findall(typed.decode("latin-1"))
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, before)
        os.close(terminal)
