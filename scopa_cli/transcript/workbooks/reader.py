"""Reads a workbook's worksheets, under a cap on memory and time.

One stray cell makes the library allocate the whole rectangle above it, and abort if it cannot.
"""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from scopa_cli.findings import Unreadable, refusal
from scopa_cli.resources import in_a_browser
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.words.token import CATEGORIES, SMUDGE
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.workbooks import unpacking

_MEGABYTE = 1 << 20
_LONGEST_COVER = 20_000
_DATE_AFTER_NAMES = re.compile(r"[^\W\d]\t[^\t\n\d]++\t\d++[-:]")
# How the library says that it has run out of room, in an error or as its process ends.
_OUT_OF_ROOM = re.compile(rb"memory allocation|MemoryError|capacity overflow|limit exceeded")


def worksheets_in(data: bytes, file: str) -> list[tuple[str, bytes | None]]:
    """Each worksheet that may hold a game: its name, and its rows with tabs between the cells. One
    that is hidden has None."""
    if in_a_browser():
        # There is no other process there to unpack it in.
        raise refusal("cannot-read:in-browser")
    with TemporaryDirectory() as folder:
        # The library tells a password from a broken file only if it knows the format by its name.
        copy = Path(folder, f"workbook{Path(file).suffix.lower()[:5]}")
        copy.write_bytes(data)
        if max(len(data), _unpacked_size(copy)) > limits.WORKBOOK_BYTES:
            raise _too_large()
        sheets = map(json.loads, _unpacked(copy).splitlines())
    kept = ((name, text) for name, text in sheets if text is None or _may_be_game(text))
    return [(name, text and text.encode(errors="replace")) for name, text in kept]


def _unpacked(path: Path) -> bytes:
    caps = (
        limits.WORKBOOK_ROWS,
        limits.WORKBOOK_CELLS,
        limits.WORKBOOK_BYTES,
        limits.WORKBOOK_MEMORY,
    )
    command = [sys.executable, "-P", unpacking.__file__, str(path), *map(str, caps)]
    try:
        run = subprocess.run(
            command, capture_output=True, timeout=limits.WORKBOOK_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if run.returncode == unpacking.HAS_PASSWORD:
        raise refusal("cannot-read:password")
    if run.returncode == unpacking.TOO_LARGE or _OUT_OF_ROOM.search(run.stderr):
        raise _too_large()
    if run.returncode:
        raise refusal("cannot-read:workbook")
    return run.stdout


def _may_be_game(text: str) -> bool:
    """A cover or a list of members has no two figures. A date after two names may be a score."""
    if len(text) > _LONGEST_COVER or _DATE_AFTER_NAMES.search(text):
        return True
    tokens = (token for line in text.splitlines() for token in tokenize(line))
    return sum(token.is_digits or token.means(SMUDGE, *CATEGORIES[:-1]) for token in tokens) > 1


def _unpacked_size(path: Path) -> int:
    try:
        with zipfile.ZipFile(path) as packed:
            return sum(part.file_size for part in packed.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        # An .xls is not packed, and what is broken is found out by opening it.
        return 0


def _too_large() -> Unreadable:
    megabytes = limits.WORKBOOK_BYTES // _MEGABYTE
    return refusal("too-large:workbook", limit=megabytes, count=limits.WORKBOOK_ROWS)
