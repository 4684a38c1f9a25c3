"""Streams any number of files as batches of documents."""

import os
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, islice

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

BATCH_BYTES, BATCH_DOCUMENTS = 1 << 18, 200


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

    def batches(self) -> Iterator[list[Document]]:
        batch, size = [], 0
        for document in self.documents:
            batch.append(document)
            size += len(document.data)
            if size >= BATCH_BYTES or len(batch) == BATCH_DOCUMENTS:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch


def _size_of(file: str) -> int:
    try:
        return os.path.getsize(file)
    except (OSError, ValueError):
        return 0
