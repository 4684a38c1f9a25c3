"""The lines of some notes."""

import re
from typing import NamedTuple

from scopa_cli.findings import Place, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, leaf, part_of, start_of

# A play is three nodes of the tree, as it is in YAML.
MOST_LINES = limits.NODES // 3
# `#3` is a number, and `# 3` a comment.
_COMMENT = re.compile(r"(?<!\S)#(?!\d++\b(?![-–]))|^#")
_NOTHING = re.compile(r"\s*+(?:```\w*+)?\s*+")
_RULED = re.compile(r"[\s|+:]*+(?:[-–—_=─]{2,}+[\s|+:]*+)++")
_MARK = re.compile(r"[-–—•*·>]\s*+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|__?)([^\W\d_][^*_]{0,80}+)(?<! )\1(?![\w*])")
_PAD_CELL = r"(?:\**+\d++\**+|[-–—])"
_NUMBER = re.compile(
    r"\(?([0-9]{1,3})(?:([.):]\s++|\ufe0f?\u20e3\s*+|\)|\.(?![0-9])|:(?![0-9]))|\s++)(?=\S)"
)


class Bullet(NamedTuple):
    """The number that a line starts with. Without a mark after it, it may well be a score."""

    number: int
    is_marked: bool
    rest: Scalar


def lines_of(source: Source) -> list[Scalar]:
    """Less the comments, the blank lines, any code fence and the marks that make words bold."""
    lines: list[Scalar] = []
    for number, whole in enumerate(source.text.split("\n")):
        text = _COMMENT.split(whole, maxsplit=1)[0]
        if _NOTHING.fullmatch(text):
            continue
        if len(lines) == MOST_LINES:
            raise refusal("too-large:nodes", Place(source.line + number), limit=limits.NODES)
        lines.append(leaf(_EMPHASIS.sub(r"\2", text), number, 0))
    return lines


def is_ruled(text: str) -> bool:
    return bool(_RULED.fullmatch(text))


def with_noughts(line: Scalar, sides: int) -> Scalar:
    """In a pad's column, a dash is a nought and a star marks the dealer. Neither is a bullet.
    If words follow, the columns must stand well apart."""
    is_whole_line = len(line.value.split()) == sides
    gap = r"\s++" if is_whole_line else r"(?:\s{2,}+|\t)"
    found = re.match(rf"{_PAD_CELL}(?:{gap}{_PAD_CELL}){{{sides - 1}}}(?!\S)", line.value)
    if not found:
        return line
    figures = re.sub("[-–—]", "0", found[0]).replace("*", " ")
    return leaf(figures + line.value[found.end() :], *start_of(line))


def without_mark(line: Scalar) -> Scalar:
    mark = _MARK.match(line.value)
    return part_of(line, mark.end()) if mark else line


def bullet_of(line: Scalar) -> Bullet | None:
    found = _NUMBER.match(line.value)
    return Bullet(int(found[1]), bool(found[2]), part_of(line, found.end())) if found else None


def bare(line: Scalar) -> Scalar:
    """Without any mark or number in front."""
    line = without_mark(line)
    bullet = bullet_of(line)
    return bullet.rest if bullet else line


def trimmed(text: Scalar) -> Scalar | None:
    """A part of a line, without the punctuation that joined it to the rest."""
    start = len(text.value) - len(text.value.lstrip(" ,;:-–—|.)"))
    part = part_of(text, start, len(text.value.rstrip(" ,;:-–—|(")))
    return part if part.value else None
