"""Lays blocks out as Markdown, for pasting into a message."""

import re
from collections.abc import Iterable

from scopa_cli.render.layout.blocks import (
    Blanks,
    Block,
    Grid,
    Heading,
    Item,
    NewPage,
    Notice,
    Paragraph,
    TextBlock,
    Verbatim,
    as_running_text,
    visible,
)
from scopa_cli.render.layout.terminal import WIDTH, window

_SPECIAL = r"[\\`*\[\]<>|~#$!]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[-+=]"


def as_markdown(blocks: Iterable[Block]) -> str:
    lines: list[str] = []
    previous = None
    for block in as_running_text(blocks):
        if previous is not None and not (isinstance(block, Item) and isinstance(previous, Item)):
            lines.append("")
        lines += _lines(block)
        previous = block
    return "".join(f"{line}\n" for line in lines)


def escape(text: str) -> str:
    escaped = re.sub(_SPECIAL, r"\\\g<0>", visible(text).strip())
    # `24. joulukuuta` would start a numbered list.
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", escaped)


def _lines(block: TextBlock) -> list[str]:
    match block:
        case Heading(text, level):
            return [f"{'#' * level} {escape(text)}"]
        case Paragraph(text, "lesser"):
            return [f"*{escape(text)}*"]
        case Paragraph(text, tone):
            return [f"**{escape(text)}**" if tone else escape(text)]
        case Item(text, lead):
            return [f"- {escape(lead.strip(' -') + ' ' + text)}"]
        case Verbatim(lines):
            return [f"    {visible(line)}" for line in lines]
        case Blanks(labels):
            return "\n\n".join(escape(f"{label}: {'_' * 30}") for label in labels).split("\n")
        case NewPage():
            # Markdown has no pages, but what prints it obeys this.
            return ['<div style="break-before: page"></div>']
        case Grid():
            return _grid(block)
        case Notice():
            return _notice(block)


def _notice(notice: Notice) -> list[str]:
    lines = [f"**{escape(notice.headline)}** ({escape(notice.label)})"]
    if notice.excerpt:
        lines += ["", f"    {window(notice.excerpt, WIDTH)[0].strip()}"]
    notes = [note for note in (notice.location, *notice.notes) if note]
    if notes:
        lines += ["", *(f"- {escape(note)}" for note in notes)]
    return lines


def _grid(grid: Grid) -> list[str]:
    from tabulate import tabulate

    head, *rows = ([escape(cell) for cell in row] for row in (grid.head, *grid.rows))
    aligned = ["left" if column < grid.labels else "right" for column in range(len(head))]
    return tabulate(rows, head, "pipe", colalign=aligned, disable_numparse=True).splitlines()
