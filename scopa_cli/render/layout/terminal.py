"""Lays blocks out for a terminal of 80 columns."""

from collections.abc import Iterable, Iterator

from scopa_cli.render.layout.blocks import (
    Blanks,
    Block,
    Excerpt,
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

WIDTH = 80
_COLOURS = {"error": "1;31", "warning": "1;33", "good": "1;32", "note": "1;36", "bold": "1"}


def as_text(blocks: Iterable[Block], colour: bool = False) -> str:
    lines: list[str] = []
    previous = None
    for block in as_running_text(blocks):
        is_listed = isinstance(block, Item) and isinstance(previous, Item | Heading)
        if previous is not None and not is_listed:
            lines.append("")
        lines += _Painter(colour).lines(block)
        previous = block
    return "".join(f"{line}\n" for line in lines)


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(wcswidth(text), 0)


def wrap(text: str, width: int = WIDTH, lead: str = "") -> list[str]:
    """Text cut into lines, of which those after the first are indented as far as the lead."""
    room = max(width - width_of(lead), 1)
    lines: list[str] = []
    for word in (piece for whole in visible(text).split(" ") for piece in _pieces(whole, room)):
        if lines and width_of(lines[-1]) + 1 + width_of(word) <= room:
            lines[-1] += f" {word}"
        elif word or not lines:
            lines.append(word)
    indent = " " * width_of(lead)
    return [((indent if n else lead) + line).rstrip() for n, line in enumerate(lines)]


def _pieces(word: str, room: int) -> Iterator[str]:
    step = room if word.isascii() else max(room // 2, 1)
    if width_of(word) <= room:
        yield word
    else:
        yield from (word[start : start + step] for start in range(0, len(word), step))


class _Painter:
    def __init__(self, colour: bool) -> None:
        self.colour = colour

    def paint(self, text: str, tone: str) -> str:
        is_painted = self.colour and tone in _COLOURS
        return f"\x1b[{_COLOURS[tone]}m{text}\x1b[0m" if is_painted else text

    def lines(self, block: TextBlock) -> list[str]:
        match block:
            case Heading(text, level):
                lines = wrap(text)
                rule = ["=-"[level - 1] * max(map(width_of, lines))] if level < 3 else []
                return [self.paint(line, "bold") for line in lines] + rule
            case Paragraph(text, tone):
                return [self.paint(line, tone) for line in wrap(text)]
            case Item(text, lead, tone):
                return [self.paint(line, tone) for line in wrap(text, lead=visible(lead))]
            case Verbatim(lines):
                return [part for line in lines for part in wrap(line.strip(), lead=_indent(line))]
            case Blanks(labels):
                return [line for label in labels for line in ("", *wrap(f"{label}: {'_' * 50}"))]
            case NewPage():
                return ["\f"]
            case Grid():
                return _grid(block)
            case Notice():
                return list(self.notice(block))

    def notice(self, notice: Notice) -> Iterator[str]:
        first, *rest = wrap(f"{notice.label}: {notice.headline}", WIDTH - 2)
        yield self.paint(notice.label, notice.tone) + self.paint(first[len(notice.label) :], "bold")
        yield from (self.paint(f"  {line}", "bold") for line in rest)
        gutter = " " * max(len(str(notice.excerpt.line)) if notice.excerpt else 0, 2)
        if notice.location:
            yield from wrap(notice.location, lead=f"{gutter}--> ")
        if notice.excerpt:
            text, start, width = window(notice.excerpt, WIDTH - len(gutter) - 3)
            yield f"{notice.excerpt.line:>{len(gutter)}} | {text}"
            yield f"{gutter} | {' ' * start}{self.paint('^' * width, notice.tone)}"
        for note in filter(None, (*notice.notes, notice.pointer)):
            yield from wrap(note, lead=f"{gutter} = ")


def _indent(line: str) -> str:
    return " " * (2 + len(line) - len(line.lstrip()))


def window(excerpt: Excerpt, room: int) -> tuple[str, int, int]:
    """As much of a source line as fits, and the start and the width of its marked part."""
    start, text = excerpt.column - 1, excerpt.text
    end = start + excerpt.width
    before, marked, after = (
        visible(part.replace("\t", " "))
        for part in (text[max(start - room, 0) : start], text[start:end][:room], text[end:][:room])
    )
    if width_of(before + marked) > room - 3:
        before = "..." + before[-12:]
    line = before + marked + after.rstrip()
    if width_of(line) > room:
        while width_of(line) > room - 3:
            line = line[:-1]
        line += "..."
    return line, width_of(before), max(min(width_of(marked), room - width_of(before)), 1)


def _grid(grid: Grid) -> list[str]:
    from tabulate import tabulate

    rows = [[visible(cell) for cell in row] for row in (grid.head, *grid.rows)]
    widths = [max(1, *map(width_of, column)) for column in zip(*rows, strict=True)]
    while sum(widths) + 2 * (len(widths) - 1) > WIDTH:
        widths[widths.index(max(widths))] -= 1
    cells = [
        ["\n".join(wrap(cell, width)) for cell, width in zip(row, widths, strict=True)]
        for row in rows
    ]
    aligned = ["left" if column < grid.labels else "right" for column in range(len(widths))]
    # The head goes in as a row, since tabulate would pad a header beyond the width allowed.
    lines = tabulate(cells, tablefmt="plain", colalign=aligned, disable_numparse=True).splitlines()
    head_height = max(cell.count("\n") for cell in cells[0]) + 1
    lines.insert(head_height, "  ".join("-" * width for width in _used_widths(cells)))
    return [line.rstrip() for line in lines]


def _used_widths(cells: list[list[str]]) -> Iterator[int]:
    for column in zip(*cells, strict=True):
        yield max(width_of(line) for cell in column for line in cell.split("\n"))
