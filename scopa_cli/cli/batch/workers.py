"""Runs a task over batches in other processes, and gives the results in order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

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
            waiting.append(pool.submit(task, batch))
            if len(waiting) == LEAD_PER_WORKER * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        advice = "so the report is not complete. Try again, or use --jobs 1."
        raise Problem(f"a worker process died, {advice}", status=3) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker ends when its parent does."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()
