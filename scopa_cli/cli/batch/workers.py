"""Runs a task over batches in other processes, and gives the results in order.

Results come through temporary files. Python's pool reports a dead worker by itself, but hangs if
the worker dies halfway through a long message, as loky's and Pebble's do.
"""

import multiprocessing
import os
import pickle
import shutil
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, TypeVar

from scopa_cli.render.language.problem import Problem
from scopa_cli.resources import on_windows

Batch = TypeVar("Batch")
Result = TypeVar("Result")

# How many batches a worker may get ahead of a slow one, which bounds the results held.
LEAD_PER_WORKER = 4
# Python's pools refuse more there.
MOST_WORKERS_ON_WINDOWS = 61


def in_parallel(
    task: Callable[[Batch], Result], batches: Iterator[Batch], jobs: int
) -> Iterator[Result]:
    """The task's result for each batch, in order.

    A result comes back in a file, and only word of it through the pool's pipe. The pool notices a
    dead worker by itself, unless it is waiting for the rest of that worker's message, and a message
    of a few bytes arrives whole or not at all.
    """
    workers = min(jobs, MOST_WORKERS_ON_WINDOWS) if on_windows() else jobs
    waiting: deque[tuple[Future[None], Path]] = deque()
    with TemporaryDirectory(prefix="scopa-") as folder:
        pool = ProcessPoolExecutor(workers, initializer=_follow_parent, initargs=(folder,))
        try:
            for number, batch in enumerate(batches):
                file = Path(folder, str(number))
                with _ctrl_c_held_back():
                    waiting.append((pool.submit(_run_into, file, task, batch), file))
                if len(waiting) == LEAD_PER_WORKER * workers:
                    yield _result_of(*waiting.popleft())
            while waiting:
                yield _result_of(*waiting.popleft())
        except BrokenExecutor:
            raise Problem(
                "a worker process died, so the report is not complete. Try again, or use --jobs 1.",
                status=3,
            ) from None
        finally:
            with _ctrl_c_held_back():
                pool.shutdown(cancel_futures=True)


def _run_into(file: Path, task: Callable[[Batch], Result], batch: Batch) -> None:
    file.write_bytes(pickle.dumps(task(batch)))


def _result_of(run: Future[None], file: Path) -> Any:
    run.result()
    result = pickle.loads(file.read_bytes())
    file.unlink()
    return result


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Put Ctrl-C off. A worker inherits that, and so cannot be interrupted while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent(folder: str) -> None:
    """Ctrl-C is the parent's to handle. If the parent is killed, a worker clears up and ends."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            shutil.rmtree(folder, ignore_errors=True)
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()
