"""Lays blocks out as HTML."""

import html
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from scopa_cli.render.layout.blocks import (
    Blanks,
    Block,
    Grid,
    Heading,
    Item,
    Listing,
    Notice,
    Paragraph,
    visible,
)


def escape(text: str) -> str:
    return html.escape(visible(text))


def tag(name: str, inner: str, /, **attributes: object) -> str:
    """An element around `inner`, which is HTML already. `_` in an attribute's name is `-`."""
    pairs = ((key.rstrip("_").replace("_", "-"), value) for key, value in attributes.items())
    written = "".join(f' {key}="{escape(str(value))}"' for key, value in pairs if value != "")
    return f"<{name}{written}>{inner}</{name}>"


def as_html(blocks: Iterable[Block]) -> str:
    parts = []
    for is_item, group in groupby(blocks, lambda block: isinstance(block, Item)):
        inner = "\n".join(map(_element, group))
        parts.append(tag("ul", inner) if is_item else inner)
    return "\n".join(parts)


def as_ascii(page: str) -> str:
    """So that the page is the same whatever encoding the output has."""
    return page.encode("ascii", "xmlcharrefreplace").decode()


def document_start(title: str, language: str, style: str | None = None) -> str:
    """The start of a page to print. In the usual style, each `article` has a sheet of its own."""
    style = style or Path(__file__).with_name("print.css").read_text("utf-8")
    return (
        f'<!DOCTYPE html>\n<html lang="{language}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{tag('title', escape(title))}\n{tag('style', style)}\n"
    )


def _element(block: Block) -> str:
    match block:
        case Heading(text, level):
            return tag(f"h{level}", escape(text))
        case Paragraph(text, tone):
            return tag("p", escape(text), class_=tone)
        case Item(text, _, tone):
            return tag("li", escape(text), class_=tone)
        case Listing(lines):
            return tag("pre", "\n".join(map(escape, lines)))
        case Blanks(labels):
            return tag("div", "".join(tag("p", escape(label)) for label in labels), class_="blanks")
        case Grid():
            return tag("div", tag("table", "".join(_rows(block))), class_="scroll", tabindex=0)
        case Notice(tone, label, headline):
            where = ", ".join(filter(None, (block.moment, label)))
            title = tag("p", f"{tag('strong', escape(headline))} {tag('code', escape(where))}")
            return tag("div", title + as_html(map(Item, block.notes)), class_=f"notice {tone}")


def _rows(grid: Grid) -> Iterator[str]:
    for index, row in enumerate((grid.head, *grid.rows)):
        name = "td" if index else "th"
        labels = (tag(name, escape(cell)) for cell in row[: grid.labels])
        figures = (tag(name, escape(cell), class_="figure") for cell in row[grid.labels :])
        yield tag("tr", "".join([*labels, *figures]))
