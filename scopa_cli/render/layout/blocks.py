"""What a view is made of. Blocks hold plain text; each output format escapes it, in one place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

# Control characters, and those that reorder or break a line.
_UNSAFE = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


class Heading(NamedTuple):
    """`step` is the place in a replay that it is about, such as `deal-1-play-8`."""

    text: str
    level: int = 2
    step: str = ""


class Paragraph(NamedTuple):
    """Running text. `tone` is error, warning, good, lesser, another class of a page, or nothing."""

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


class Verbatim(NamedTuple):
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


class Blanks(NamedTuple):
    """A line to write on, for each label."""

    labels: Sequence[str]


class NewPage(NamedTuple):
    """What follows starts a page of its own on paper."""


class Picture(NamedTuple):
    """A card to draw, with its name in words. One without a value lies face down.

    `court` is the letter of a court card, and `caption` goes under it.
    """

    name: str
    pack: str = "italian"
    suit: int = 0
    value: int | None = None
    court: str = ""
    caption: str = ""


class CardRow(NamedTuple):
    """Cards under a label. Where they cannot be drawn, they are `written`."""

    label: str
    pictures: Sequence[Picture]
    written: str
    tone: str = ""

    def as_item(self) -> Item:
        return Item(self.written, f"- {self.label}: ")


class Panel(NamedTuple):
    """Blocks that belong together. On a page, its `kind` says how it is set off or placed."""

    kind: str
    blocks: Sequence["Block"]


TextBlock: TypeAlias = Heading | Paragraph | Item | Grid | Verbatim | Notice | Blanks | NewPage
Block: TypeAlias = TextBlock | CardRow | Panel


def as_running_text(blocks: Iterable[Block]) -> Iterator[TextBlock]:
    """The blocks for a format that has neither pictures nor panels."""
    for block in blocks:
        if isinstance(block, Panel):
            yield from as_running_text(block.blocks)
        else:
            yield block.as_item() if isinstance(block, CardRow) else block


def visible(text: str) -> str:
    """The text, with anything that could steer a terminal spelt out instead."""
    if text.isprintable():
        return text
    spaced = re.sub(r"\s+", lambda gap: " " if "\t" in gap[0] or "\n" in gap[0] else gap[0], text)
    return re.sub(_UNSAFE, lambda found: ascii(found[0])[1:-1], spaced)
