"""Lays blocks out as HTML."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from scopa_cli.render.layout.blocks import (
    Blanks,
    Block,
    CardRow,
    Excerpt,
    Grid,
    Heading,
    Item,
    NewPage,
    Notice,
    Panel,
    Paragraph,
    Picture,
    Verbatim,
)
from scopa_cli.render.layout.markup import Html, in_lines, joined, prose, tag
from scopa_cli.render.pack import drawing
from scopa_cli.render.pack.drawing import definitions, drawn


def as_html(blocks: Iterable[Block]) -> Html:
    parts = []
    for kind, group in groupby(blocks, type):
        inner = in_lines(map(_element, group))
        if kind is Item:
            inner = tag("ul", inner)
        elif kind is CardRow:
            inner = tag("div", inner, class_="rows")
        parts.append(inner)
    return in_lines(parts)


def as_ascii(page: Html) -> str:
    """So that the page is the same whatever encoding the output has."""
    return page.encode("ascii", "xmlcharrefreplace").decode()


def document_start(title: str, language: str, style: str) -> Html:
    """`style` is the package's own style sheet."""
    return Html(
        '<!DOCTYPE html>\n<html lang="{}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        "<title>{}</title>\n<style>{}</style>\n"
    ).format(language, title, Html(style))


def handout_start(title: str, language: str) -> str:
    """The start of a page to print, with the pack. Each `article` has a sheet of its own."""
    return as_ascii(document_start(title, language, handout_style()) + definitions() + Html("\n"))


def handout_style() -> str:
    return blocks_style() + print_style()


def print_style() -> str:
    return Path(__file__).with_name("print.css").read_text("utf-8")


def blocks_style() -> str:
    return drawing.style() + Path(__file__).with_name("blocks.css").read_text("utf-8")


def _element(block: Block) -> Html:
    match block:
        case Heading(text, level):
            return tag(f"h{level}", text)
        case Paragraph(text, tone):
            return tag("p", prose(text), class_=tone)
        case Item(text, _, tone):
            return tag("li", prose(text), class_=tone)
        case Verbatim(lines):
            return tag("pre", in_lines(lines))
        case Blanks(labels):
            return tag("div", joined(tag("p", label) for label in labels), class_="blanks")
        case NewPage():
            return tag("div", class_="new-page")
        case Grid():
            return tag("div", tag("table", joined(_rows(block))), class_="scroll", tabindex=0)
        case Notice():
            return _notice(block)
        case CardRow(label, pictures, written, tone):
            cards = joined(map(_card, pictures)) or tag("span", written)
            inner = tag("figcaption", prose(label)) + tag("div", cards, class_="cards")
            return tag("figure", inner, class_=f"row {tone}".strip())
        case Panel(kind, blocks):
            return tag("div", as_html(blocks), class_=kind)


def _notice(notice: Notice) -> Html:
    place = as_html([Paragraph(notice.location, "lesser")] if notice.location else [])
    headline = _element(Paragraph(notice.headline, notice.tone))
    excerpt = _excerpt(notice.excerpt) if notice.excerpt else Html()
    notes = as_html(map(Item, notice.notes))
    return tag("div", place + headline + excerpt + notes, class_=f"notice {notice.tone}")


def _excerpt(excerpt: Excerpt) -> Html:
    text, start = excerpt.text, excerpt.column - 1
    end = start + excerpt.width
    marked = (text[:start], tag("mark", text[start:end]), text[end:])
    return tag("pre", *marked, class_="excerpt", data_line=excerpt.line)


def _card(picture: Picture) -> Html:
    if picture.caption:
        return tag("span", drawn(picture) + picture.caption, class_="captioned")
    return drawn(picture)


def _rows(grid: Grid) -> Iterator[Html]:
    for index, row in enumerate((grid.head, *grid.rows)):
        cell = partial(tag, "td") if index else _heading_cell
        labels = (cell(prose(text)) for text in row[: grid.labels])
        figures = (cell(text, class_="figure") for text in row[grid.labels :])
        yield tag("tr", joined([*labels, *figures]))


def _heading_cell(text: str, **attributes: object) -> Html:
    """With an element inside, which a style sheet can stand on end."""
    return tag("th", tag("span", text), **attributes)
