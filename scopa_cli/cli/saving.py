"""Writes a file so that it is always either the old one or the new one, whole."""

import errno
import hashlib
import os
import shutil
import stat
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from scopa_cli.render.language.problem import Problem

# A virus scanner or a backup may hold a file for a moment.
PAUSES_SECONDS = (0.05, 0.2, 0.5, 1.0)


def contents_of(path: Path) -> bytes | None:
    """What a file that is about to be written holds now; None if there is none."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Problem("{file} is not an ordinary file. Give another name.", file=path)
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except (OSError, ValueError) as error:
        raise Problem(
            "cannot read {file}: {detail}.", file=path, detail=getattr(error, "strerror", error)
        ) from None


def is_replaceable(path: Path, is_ours: Callable[[bytes], bool]) -> bool:
    """Whether there is no such file, or it is blank, or `is_ours` accepts what it holds."""
    old = contents_of(path) or b""
    return not old.strip() or is_ours(old)


def check_replaceable(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    if not is_replaceable(path, is_ours):
        raise Problem(
            "{file} holds something else, and is left alone. Give another name.", file=path
        )


def unused_name(path: Path) -> Path:
    """For `game.yaml`, the first of `game-2.yaml`, `game-3.yaml` and so on that is free."""
    names = (path.with_name(f"{path.stem}-{number}.yaml") for number in count(2))
    return next(name for name in names if not name.exists())


def save_atomically(path: Path, data: bytes) -> None:
    for pause in (*PAUSES_SECONDS, None):
        try:
            _replace(path.resolve(), data)
            return
        except OSError as error:
            if pause is None or isinstance(error, FileNotFoundError | NotADirectoryError):
                raise Problem(
                    "cannot write {file}: {detail}. It is as it was before.",
                    3,
                    file=path,
                    detail=error.strerror,
                ) from None
            time.sleep(pause)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Refuses a second recorder on one file. The lock goes when its process does."""
    from filelock import FileLock, Timeout

    name = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()
    lock = FileLock(Path(tempfile.gettempdir(), f"scopa-{name[:32]}.lock"), mode=0o666)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise Problem("{file} is being recorded already. Quit there first.", file=path) from None
    try:
        yield
    finally:
        lock.release()


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it may not be written")
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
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
