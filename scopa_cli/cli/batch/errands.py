"""Runs tasks on batches of documents, in this process or in several, and shows the progress."""

import gc
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from scopa_cli.cli.batch.progress import Progress
from scopa_cli.transcript.documents import Document

Result = TypeVar("Result")

# Below this many batches, about a quarter of a second of work, starting processes gains nothing.
WORTH_WORKERS = 4


class Errand(NamedTuple, Generic[Result]):
    task: Callable[[list[Document]], Result]
    documents: list[Document]

    def run(self) -> tuple[int, Result]:
        """How many bytes were gone through, and the result."""
        return size_of(self.documents), self.task(self.documents)


def run_all(
    errands: Iterator[Errand[Result]], size: int, jobs: int | None, *, quiet: bool = False
) -> Generator[Result, None, None]:
    """Each result, in order; close it to stop. `size` is that of all the documents, if known."""
    # Parsing makes many objects and no cycles, so frequent collection only costs time.
    gc.set_threshold(50_000)
    progress = Progress(size, wanted=not quiet)
    try:
        with closing(_results(errands, jobs)) as results:
            for done, result in results:
                if sys.stdout.isatty():
                    progress.clear()
                yield result
                progress.advance(done)
    finally:
        progress.clear()


def size_of(documents: list[Document]) -> int:
    return sum(len(document.data) for document in documents)


def _results(
    errands: Iterator[Errand[Result]], jobs: int | None
) -> Generator[tuple[int, Result], None, None]:
    if jobs is None:
        first = list(islice(errands, WORTH_WORKERS))
        jobs = _cores() if len(first) == WORTH_WORKERS else 1
        errands = chain(first, errands)
    if jobs == 1:
        yield from map(Errand.run, errands)
    else:
        from scopa_cli.cli.batch.workers import in_parallel

        yield from in_parallel(Errand.run, errands, jobs)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
