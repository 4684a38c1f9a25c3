"""Runs a task over batches in other processes, and gives the results in order."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from scopa_cli.cli.console import Problem

Batch = TypeVar("Batch")
Result = TypeVar("Result")

# How many batches a worker may get ahead of a slow one, which bounds the results held.
LEAD_PER_WORKER = 4


def in_parallel(
    task: Callable[[Batch], Result], batches: Iterator[Batch], jobs: int
) -> Iterator[Result]:
    with _workers(task, jobs) as idle:
        busy: dict[Any, int] = {}
        finished: dict[int, Result] = {}
        sent = given = 0
        upcoming = next(batches, None)
        while upcoming is not None or given < sent:
            while upcoming is not None and idle and sent - given < LEAD_PER_WORKER * jobs:
                with _worker_must_live():
                    idle[-1].send(upcoming)
                busy[idle.pop()], sent = sent, sent + 1
                upcoming = next(batches, None)
            if given in finished:
                yield finished.pop(given)
                given += 1
                continue
            for pipe in wait(list(busy)):
                finished[busy.pop(pipe)] = _receive(pipe)
                idle.append(pipe)


@contextmanager
def _workers(task: Callable[[Any], Any], jobs: int) -> Iterator[list[Any]]:
    processes, pipes = [], []
    try:
        for _ in range(jobs):
            ours, theirs = multiprocessing.Pipe()
            pipes.append(ours)
            process = multiprocessing.Process(
                target=_serve, args=(task, theirs, pipes), daemon=True
            )
            process.start()
            processes.append(process)
            theirs.close()
        yield list(pipes)
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()


def _serve(task: Callable[[Any], Any], pipe: Any, parents_pipes: list[Any]) -> None:
    """Ctrl-C is the parent's to handle. With its pipes closed here, its death ends this too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for inherited in parents_pipes:
        inherited.close()
    with suppress(EOFError, OSError):
        while True:
            batch = pipe.recv()
            try:
                pipe.send(task(batch))
            except Exception as error:
                pipe.send(RuntimeError(repr(error)))


def _receive(pipe: Any) -> Any:
    with _worker_must_live():
        result = pipe.recv()
    if isinstance(result, RuntimeError):
        raise result
    return result


@contextmanager
def _worker_must_live() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        advice = "so the report is not complete. Try again, or use --jobs 1."
        raise Problem(f"a worker process died, {advice}", status=3) from None
