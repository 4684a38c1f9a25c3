"""Finds the documents in files, folders and standard input, and numbers their games."""

import glob
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.resources import on_windows
from scopa_cli.transcript import limits
from scopa_cli.transcript.forms import (
    SIGNATURE_BYTES,
    form_of,
    is_markdown_table,
    is_sheet,
    is_workbook,
)
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.split import Piece, blocks_of, split_documents, split_lines, split_rows
from scopa_cli.transcript.tree.nodes import Map, Node, Seq
from scopa_cli.transcript.yaml_format.parser import parse

if TYPE_CHECKING:
    from scopa_cli.transcript.jottings.lists.cutting import Cut
    from scopa_cli.transcript.jottings.lists.listing import Layout

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
JOTTED_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".xls")
STANDARD_INPUT = "-"
_STARTS_ONE_GAME = re.compile(rb"(?:\xef\xbb\xbf)?(?:---)?(?:\s++|#[^\n]*+)*+[A-Za-z{]")
_ONLY_COMMENTS = re.compile(rb"(?:\xef\xbb\xbf|---++|\s++|#[^\n]*+|```\w*+)*+")


class Document(NamedTuple):
    """A piece of a file that holds whole games, unparsed so as to be cheap to hand to a worker."""

    file: str
    data: bytes = b""
    line: int = 1
    first_game: int = 1
    games: int = 1
    fault: Finding | None = None
    form: str = "yaml"
    layout: "Layout | None" = None
    worksheet: str | None = None
    # A sheet or a note that nobody named, but that lay in a folder.
    may_be_no_game: bool = False
    # About what stands beside it in the file, and is no game.
    warnings: tuple[Finding, ...] = ()


def yaml_games(source: Source) -> list[Node]:
    root = parse(source)
    if root is None:
        return []
    if isinstance(root, Seq) and (not root or any(isinstance(item, Map) for item in root)):
        return list(root)
    return [root]


def whole_text(data: bytes) -> str:
    """A text file's text. Raises Unreadable."""
    return decode("", b"".join(blocks_of(io.BytesIO(data))), 1).text


def find_files(paths: Iterable[str], suffixes: tuple[str, ...] = SUFFIXES) -> Iterator[str]:
    """The paths, with each folder replaced by such files below it, in sorted order."""
    for path in chain.from_iterable(map(_matching, paths)):
        if path == STANDARD_INPUT or not os.path.isdir(path):
            yield path
        else:
            yield from _files_below(path, suffixes) or [path]


def jottings_in_folders(paths: Iterable[str]) -> set[str]:
    """The sheets, workbooks and notes that are below these paths, and not among them."""
    named = list(chain.from_iterable(map(_matching, paths)))
    below = (_files_below(path, JOTTED_SUFFIXES) for path in named if os.path.isdir(path))
    return {file for file in chain(*below) if file.lower().endswith(JOTTED_SUFFIXES)} - set(named)


def documents_under(paths: Iterable[str], form: str | None = None) -> Iterator[Document]:
    return (document for file in find_files(paths) for document in documents_at(file, form))


def documents_at(path: str, form: str | None = None) -> Iterator[Document]:
    """The documents of a file. One that holds no game gives a single one that says so."""
    if path == STANDARD_INPUT:
        yield from documents_in(sys.stdin.buffer if sys.stdin else io.BytesIO(), path, form)
        return
    try:
        with open(path, "rb") as stream:
            yield from documents_in(stream, path, form)
    except (OSError, ValueError) as error:
        yield Document(path, fault=_cannot_read(error))


def documents_in(stream: BinaryIO, file: str, form: str | None = None) -> Iterator[Document]:
    """The documents of a stream. `form` overrides what the file's name and start say."""
    number = 1
    try:
        for document in _unnumbered(stream, file, form):
            yield document._replace(first_game=number)
            number += document.games
    except (OSError, UnicodeError) as error:
        yield Document(file, first_game=number, fault=_cannot_read(error))
        return
    if number == 1:
        yield Document(file, fault=Finding("bad-structure:no-game", Place(), {}))


def _unnumbered(stream: BinaryIO, file: str, asked: str | None) -> Iterator[Document]:
    start = stream.read(SIGNATURE_BYTES)
    if is_workbook(start):
        yield from _worksheets(start, stream, file)
        return
    blocks = blocks_of(stream, start)
    head = next(blocks, b"")
    blocks = chain([head], blocks)
    if is_sheet(file, head, asked):
        from scopa_cli.transcript.jottings.lists.cutting import cut_sheet

        delimiters = "|" if is_markdown_table(head) else "\t;,"
        yield from _of_cuts(file, "sheet", cut_sheet(split_rows(blocks), delimiters))
    elif form_of(file, head, asked) == "notes":
        yield from _notes(head, blocks, file, asked)
    else:
        yield from _of_pieces(file, asked, split_documents(blocks, file))


def _notes(
    head: bytes, blocks: Iterator[bytes], file: str, asked: str | None
) -> Iterator[Document]:
    from scopa_cli.transcript.jottings.lists.cutting import cut_notes_list
    from scopa_cli.transcript.jottings.notes.games import with_ruled_lines_rejoined

    if (cuts := cut_notes_list(head, split_lines(blocks))) is not None:
        return _of_cuts(file, "notes", cuts)
    return _of_pieces(file, asked, with_ruled_lines_rejoined(split_documents(blocks, file)))


def _worksheets(start: bytes, stream: BinaryIO, file: str) -> Iterator[Document]:
    from scopa_cli.transcript.jottings.lists.cutting import cut_sheet
    from scopa_cli.transcript.workbooks.reader import worksheets_in

    try:
        worksheets = worksheets_in(start + stream.read(limits.WORKBOOK_BYTES), file)
    except Unreadable as error:
        yield Document(file, fault=error.findings[0])
        return
    hidden = tuple(
        Finding("unread-text:hidden", Place(), {"word": name})
        for name, rows in worksheets
        if not rows
    )
    for name, rows in worksheets:
        if rows is None:
            continue
        cuts = cut_sheet(split_rows(blocks_of(io.BytesIO(rows))), "\t", name)
        for sheet in _of_cuts(file, "sheet", cuts):
            yield sheet._replace(worksheet=name, warnings=hidden + sheet.warnings)
            hidden = ()
    if hidden:
        yield Document(file, fault=Finding("bad-structure:no-game", Place(), {}), warnings=hidden)


def _of_cuts(file: str, form: str, cuts: Iterable["Cut"]) -> Iterator[Document]:
    for line, data, layout, warnings in cuts:
        document = Document(file, data or b"", line, form=form, layout=layout, warnings=warnings)
        yield _too_large(file, line) if data is None else document


def _of_pieces(file: str, asked: str | None, pieces: Iterable[Piece]) -> Iterator[Document]:
    for line, data in pieces:
        if data is None:
            yield _too_large(file, line)
        elif games := _count_games(data, form := form_of(file, data, asked)):
            yield Document(file, data, line, games=games, form=form)


def _too_large(file: str, line: int) -> Document:
    return Document(
        file, line=line, fault=Finding("too-large", Place(line), {"limit": limits.DOCUMENT_BYTES})
    )


def _count_games(data: bytes, form: str) -> int:
    if form == "notes":
        return 0 if _ONLY_COMMENTS.fullmatch(data) else 1
    if _STARTS_ONE_GAME.match(data):
        return 1
    try:
        return len(yaml_games(decode("", data, 1))) if data.strip() else 0
    except Unreadable:
        return 1


def _matching(path: str) -> list[str]:
    """The shells of Windows leave a pattern such as `*.yaml` to the program."""
    if not on_windows() or os.path.exists(path):
        return [path]
    return sorted(glob.glob(path, recursive=True)) or [path]


def _files_below(folder: str, suffixes: tuple[str, ...]) -> list[str]:
    """The files with these endings under a folder, in sorted order.

    Hidden entries are passed over, and so is the `~$` file beside a workbook that is open. A
    folder that cannot be listed stays, to be reported.
    """
    found: list[str] = []
    walk = os.walk(folder, onerror=lambda error: found.append(error.filename))
    for parent, folders, names in walk:
        folders[:] = [name for name in folders if not name.startswith(".")]
        wanted = (
            n for n in names if n.lower().endswith(suffixes) and not n.startswith((".", "~$"))
        )
        found.extend(os.path.join(parent, name) for name in wanted)
    return sorted(found, key=lambda path: path.split(os.sep))


def _cannot_read(error: Exception) -> Finding:
    if isinstance(error, UnicodeError):
        return Finding("cannot-read:encoding", Place(), {})
    if isinstance(error, FileNotFoundError):
        return Finding("cannot-read:missing", Place(), {})
    if isinstance(error, IsADirectoryError):
        return Finding("bad-structure:empty-folder", Place(), {})
    return Finding("cannot-read", Place(), {"detail": getattr(error, "strerror", None) or ""})
