"""Runs a task over batches in other processes, and gives the results in order."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing import connection
from threading import Thread
from typing import Any, TypeVar, cast

from scopa_cli.cli.console import Problem

Batch = TypeVar("Batch")
Result = TypeVar("Result")

# How many batches a worker may get ahead of a slow one, which bounds the results held.
LEAD_PER_WORKER = 4


def in_parallel(
    task: Callable[[Batch], Result], batches: Iterator[Batch], jobs: int
) -> Iterator[Result]:
    pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    waiting: deque[Future[Result]] = deque()
    try:
        for batch in batches:
            with _ctrl_c_held_back():
                waiting.append(pool.submit(task, batch))
            if len(waiting) == LEAD_PER_WORKER * jobs:
                yield _result_of(waiting.popleft(), pool)
        while waiting:
            yield _result_of(waiting.popleft(), pool)
    except BrokenExecutor:
        raise Problem(
            "a worker process died, so the report is not complete. Try again, or use --jobs 1.",
            status=3,
        ) from None
    finally:
        with _ctrl_c_held_back():
            pool.shutdown(cancel_futures=True)


def _result_of(future: Future[Result], pool: ProcessPoolExecutor) -> Result:
    """A worker that dies halfway through an answer leaves the pool waiting for the rest.

    The pool gives up only when nobody can write to it, and has no public way to bring that about.
    """
    while not wait([future], timeout=1).done:
        workers = list(pool._processes.values())
        if connection.wait([worker.sentinel for worker in workers], timeout=0):
            for worker in workers:
                worker.kill()
            cast(Any, pool._result_queue)._writer.close()
    return future.result()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, and so cannot be interrupted while it is still starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker ends when its parent does."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()
