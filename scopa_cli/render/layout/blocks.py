"""What a view is made of. Blocks hold plain text; each output format escapes it, in one place."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

# Control characters, and those that reorder or break a line.
_UNSAFE = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    """Running text. `tone` is error, warning, good or nothing."""

    text: str
    tone: str = ""


class Item(NamedTuple):
    """One line of a list. `lead` stays to the left of the text as that wraps."""

    text: str
    lead: str = "- "
    tone: str = ""


class Grid(NamedTuple):
    """Rows under a head. The first `labels` columns hold text, and the others figures."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 1


class Listing(NamedTuple):
    lines: Sequence[str]


class Excerpt(NamedTuple):
    line: int
    text: str
    column: int
    width: int


class Notice(NamedTuple):
    """A finding, or a suggestion, with its working. Only a terminal shows the `pointer`."""

    tone: str
    label: str
    headline: str
    location: str = ""
    excerpt: Excerpt | None = None
    notes: Sequence[str] = ()
    pointer: str = ""
    # Where in the game it is, for a page, which has no use for the place in a file.
    moment: str = ""


class Blanks(NamedTuple):
    """A line to write on, for each label."""

    labels: Sequence[str]


Block: TypeAlias = Heading | Paragraph | Item | Grid | Listing | Notice | Blanks


def visible(text: str) -> str:
    """The text, with anything that could steer a terminal spelt out instead."""
    if text.isprintable():
        return text
    spaced = re.sub(r"\s+", lambda gap: " " if "\t" in gap[0] or "\n" in gap[0] else gap[0], text)
    return re.sub(_UNSAFE, lambda found: ascii(found[0])[1:-1], spaced)
