"""Cuts a stream of any size into documents, holding only one in memory.

They are cut apart before they are decoded, so a broken game spoils only itself, joined files keep
their own encodings, and workers are handed bytes. A stream in UTF-16 or UTF-32 becomes UTF-8
first, since its lines cannot be found as bytes.
"""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO, TypeAlias

from scopa_cli.transcript import limits
from scopa_cli.transcript.source import wide_encoding

# Some lines and the number of the first. Their bytes are None if they are over the limit.
Piece: TypeAlias = tuple[int, bytes | None]

BLOCK_BYTES = 1 << 16
_YAML_CUTS = (b"\n---", b"\n" + codecs.BOM_UTF8 + b"---", b"\n...\n")
_LINE_CUTS = (b"\n",)
_OPEN_QUOTE = re.compile(rb'(?:(?:"(?:[^"]|"")*+"|(?!"))[^,;\t\n]*+[,;\t])*+"(?:[^"]|"")*+\Z')
_LONGEST_CUT = len(_YAML_CUTS[1])
# Two objects on two lines are never one YAML document, so this is safe without a file name.
_JSON_LINES = re.compile(rb"(?:\xef\xbb\xbf)?\s*+\{[^\n]*\}[ \t]*+\n\s*+\{")


def blocks_of(stream: BinaryIO, start: bytes = b"") -> Iterator[bytes]:
    """The stream after the `start` already read, with line ends of one byte and no wide
    characters."""
    first = start + stream.read(BLOCK_BYTES - len(start))
    blocks = chain([first], iter(partial(stream.read, BLOCK_BYTES), b"") if first else ())
    return _with_plain_line_ends(_narrowed(blocks))


def split_documents(blocks: Iterator[bytes], name: str) -> Iterator[Piece]:
    """Each document with its first line's number; None for one that is over the limit."""
    first = next(blocks, b"")
    by_line = name.lower().endswith(".jsonl") or _JSON_LINES.match(first)
    return _cut(chain([first], blocks), _LINE_CUTS if by_line else _YAML_CUTS)


def split_lines(blocks: Iterator[bytes]) -> Iterator[Piece]:
    return _cut(blocks, _LINE_CUTS)


def split_rows(blocks: Iterator[bytes]) -> Iterator[Piece]:
    """Each row of a sheet with its first line's number. A cell in quotes may span lines."""
    start, held = 0, b""
    for line, data in split_lines(blocks):
        start, held = start or line, held + (data or b"")
        is_too_large = data is None or len(held) > limits.DOCUMENT_BYTES
        if is_too_large or not (b'"' in held and _OPEN_QUOTE.match(held) and line - start < 20):
            yield start, None if is_too_large else held
            start, held = 0, b""
    if held:
        yield start, held


def _narrowed(blocks: Iterator[bytes]) -> Iterator[bytes]:
    first = next(blocks, b"")
    encoding = wide_encoding(first)
    if encoding is None:
        return chain([first], blocks)
    # Named without its byte order, a codec takes the mark off.
    codec = encoding.removesuffix("le").removesuffix("be")
    texts = codecs.iterdecode(chain([first], blocks), codec, "surrogatepass")
    # Half a character becomes NUL, which makes its own game unreadable and no other.
    return (re.sub("[\ud800-\udfff]", "\0", text).encode() for text in texts)


def _with_plain_line_ends(blocks: Iterable[bytes]) -> Iterator[bytes]:
    split_pair = False
    for block in blocks:
        whole = block.removeprefix(b"\n") if split_pair else block
        split_pair = block.endswith(b"\r")
        yield whole.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _cut(blocks: Iterable[bytes], cuts: tuple[bytes, ...]) -> Iterator[Piece]:
    held, line, refused = b"", 1, False
    for block in blocks:
        searched = max(0, len(held) - _LONGEST_CUT)
        held += block
        start = 0
        for end in sorted(chain(*(_line_starts(held, cut, searched) for cut in cuts))):
            document = held[start:end]
            if not refused:
                yield line, document if len(document) <= limits.DOCUMENT_BYTES else None
            line += document.count(b"\n")
            start, refused = end, False
        held = held[start:]
        if not refused and len(held) > limits.DOCUMENT_BYTES + _LONGEST_CUT:
            refused = True
            yield line, None
        if refused:
            line += held.count(b"\n", 0, -_LONGEST_CUT)
            held = held[-_LONGEST_CUT:]
    if not refused:
        yield line, held if len(held) <= limits.DOCUMENT_BYTES else None


def _line_starts(data: bytes, cut: bytes, at: int) -> Iterator[int]:
    while at := data.find(cut, at) + 1:
        yield at
