"""Reads a workbook's worksheets, under a cap on memory and time."""

import io
import json
import subprocess
import sys
import zipfile
from typing import BinaryIO

from scopa_cli.findings import Unreadable, refusal
from scopa_cli.transcript import limits
from scopa_cli.transcript.workbooks import unpacking

_MEGABYTE = 1 << 20
# Where a workbook with a password says so: in the container of an .xlsx, or an .ods's manifest.
_ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16-le")


def worksheets_in(head: bytes, rest: BinaryIO) -> list[tuple[str, bytes]]:
    """Each worksheet's name, and its rows with tabs between the cells."""
    data = head + rest.read(limits.WORKBOOK_BYTES)
    if max(len(data), _unpacked_size(data)) > limits.WORKBOOK_BYTES:
        raise _too_large()
    caps = limits.WORKBOOK_ROWS, limits.WORKBOOK_CELLS, limits.WORKBOOK_MEMORY
    command = [sys.executable, "-P", unpacking.__file__, *map(str, caps)]
    try:
        run = subprocess.run(
            command, input=data, capture_output=True, timeout=limits.WORKBOOK_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if run.returncode == unpacking.HAS_PASSWORD or (run.returncode and _ENCRYPTED_PACKAGE in data):
        raise refusal("cannot-read:password")
    is_out_of_memory = b"memory allocation" in run.stderr or b"capacity overflow" in run.stderr
    if (
        run.returncode == unpacking.TOO_LARGE
        or is_out_of_memory
        or len(run.stdout) > limits.WORKBOOK_BYTES
    ):
        raise _too_large()
    if run.returncode:
        raise refusal("cannot-read:workbook")
    sheets = map(json.loads, run.stdout.splitlines())
    return [(name, text.encode(errors="replace")) for name, text in sheets]


def _unpacked_size(data: bytes) -> int:
    try:
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        # An .xls is not packed, and what is broken is found out by opening it.
        return 0


def _too_large() -> Unreadable:
    return refusal(
        "too-large:workbook", limit=limits.WORKBOOK_BYTES // _MEGABYTE, count=limits.WORKBOOK_ROWS
    )
