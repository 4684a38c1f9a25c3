"""Streams any number of files through a task, in this process or in several."""

import gc
import os
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from scopa_cli.cli.batch.progress import Progress
from scopa_cli.cli.console import Console
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.documents import (
    JOTTED_SUFFIXES,
    SUFFIXES,
    Document,
    documents_at,
    find_files,
    jottings_in_folders,
)

Result = TypeVar("Result")

BATCH_BYTES, BATCH_DOCUMENTS = 1 << 18, 200
# Below this many batches, about a quarter of a second of work, starting processes gains nothing.
WORTH_WORKERS = 4


class Archive:
    """Its folders are searched for transcripts, and `with_jottings` for sheets and notes too."""

    def __init__(
        self, paths: Sequence[str], form: str | None = None, *, with_jottings: bool = False
    ) -> None:
        jottings = jottings_in_folders(paths)
        self.passed_over = 0 if with_jottings else len(jottings)
        files = list(find_files(paths, SUFFIXES + JOTTED_SUFFIXES if with_jottings else SUFFIXES))
        self.size = sum(map(_size_of, files))
        documents = (
            document._replace(may_be_no_game=True) if file in jottings else document
            for file in files
            for document in documents_at(file, form)
        )
        first = list(islice(documents, 2))
        self.has_many_games = sum(document.games for document in first) > 1
        self.documents = chain(first, documents)

    def tell_of_passed_over(self, voice: Voice) -> None:
        if self.passed_over:
            Console(sys.stderr).say(
                voice.say_count(
                    "scopa: passed over {count} sheet or note in the folder. Name it to have it "
                    "read.",
                    "scopa: passed over {count} sheets and notes in the folder. Name them to have "
                    "them read.",
                    self.passed_over,
                )
            )

    def map(
        self, task: Callable[[list[Document]], Result], jobs: int | None, *, quiet: bool = False
    ) -> Generator[Result, None, None]:
        """The task's result for each batch of documents, in order. Close it to stop."""
        # Parsing makes many objects and no cycles, so frequent collection only costs time.
        gc.set_threshold(50_000)
        progress = Progress(self.size, wanted=not quiet)
        results = _results(partial(_sized, task), self._batches(), jobs)
        try:
            with closing(results):
                for size, result in results:
                    if sys.stdout.isatty():
                        progress.clear()
                    yield result
                    progress.advance(size)
        finally:
            progress.clear()

    def _batches(self) -> Iterator[list[Document]]:
        batch, size = [], 0
        for document in self.documents:
            batch.append(document)
            size += len(document.data)
            if size >= BATCH_BYTES or len(batch) == BATCH_DOCUMENTS:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch


def _results(
    task: Callable[[list[Document]], Any], batches: Iterator[list[Document]], jobs: int | None
) -> Generator[Any, None, None]:
    if jobs is None:
        first = list(islice(batches, WORTH_WORKERS))
        jobs = _cores() if len(first) == WORTH_WORKERS else 1
        batches = chain(first, batches)
    if jobs == 1:
        yield from map(task, batches)
    else:
        from scopa_cli.cli.batch.workers import in_parallel

        yield from in_parallel(task, batches, jobs)


def _sized(task: Callable[[list[Document]], Result], batch: list[Document]) -> tuple[int, Result]:
    return sum(len(document.data) for document in batch), task(batch)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _size_of(file: str) -> int:
    try:
        return os.path.getsize(file)
    except (OSError, ValueError):
        return 0
