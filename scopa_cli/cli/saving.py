"""Writes a file so that it is always either the old one or the new one, whole."""

import os
import shutil
from pathlib import Path

from scopa_cli.cli.console import Problem


def save_atomically(path: Path, data: bytes) -> None:
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError(0, "it is not a file that may be written")
        try:
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        kept = "It is as it was before."
        raise Problem(f"cannot write {path}: {error.strerror}. {kept}", status=3) from None
