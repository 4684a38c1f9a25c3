"""Adds up an archive's games, for the commands that give no verdict."""

import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Protocol, Self, TypeVar

from scopa_cli.analysis.examine import Brief, examine, is_passed_over
from scopa_cli.audit.report import Report
from scopa_cli.cli.batch.archive import Archive
from scopa_cli.cli.batch.errands import Errand, run_all
from scopa_cli.cli.console import Console
from scopa_cli.render.findings.messages import concise_lines, doubt_lines, passed_over_line
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.documents import Document
from scopa_cli.transcript.model import Overrides


class Tallying(Protocol):
    def add(self, report: Report) -> None: ...

    def merge(self, other: Self) -> None: ...


Kept = TypeVar("Kept", bound=Tallying)


def tally_of(
    kind: Callable[[], Kept], archive: Archive, overrides: Overrides, jobs: int | None, voice: Voice
) -> tuple[Kept, int]:
    """The tally and the exit status. Refusals and doubts go to standard error."""
    tally, aside, status = kind(), Console(sys.stderr), 0
    task = partial(_tally_batch, kind, Brief(overrides, suggest=False), voice)
    errands = (Errand(task, documents) for documents in archive.batches())
    with closing(run_all(errands, archive.size, jobs)) as results:
        for part, said, has_refusals in results:
            tally.merge(part)
            aside.write(said)
            status = 2 if has_refusals else status
    return tally, status


def _tally_batch(
    kind: Callable[[], Kept], brief: Brief, voice: Voice, documents: list[Document]
) -> tuple[Kept, str, bool]:
    tally, said, has_refusals = kind(), "", False
    for document in documents:
        for report in examine(document, brief):
            if is_passed_over(document, report):
                said += passed_over_line(report, voice)
                continue
            tally.add(report)
            is_refused = report.transcript is None
            said += concise_lines(report, voice) if is_refused else doubt_lines(report, voice)
            has_refusals |= is_refused
    return tally, said, has_refusals
