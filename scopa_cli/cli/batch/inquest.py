"""Sees to it that each suspect is tried on every game of an archive, even one from a pipe.

A game is best tried while it is parsed, so the first faulty games give suspects for all the later
ones. The batches are also kept in a temporary file, and at the end each is tried under whatever
suspect it missed. So the answer does not depend on when a suspect came up.
"""

import pickle
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import IO

from scopa_cli.analysis.archives.cause import Census, Hearing, LikelyCause, likely_cause
from scopa_cli.analysis.archives.suspects import Suspect
from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.cli.batch.errands import Errand, run_all, size_of
from scopa_cli.render.language.problem import Problem
from scopa_cli.transcript.documents import Document


class Inquest:
    """`census` and `hearing` grow as the checked batches come in."""

    def __init__(self, brief: Brief, census: Census, hearing: Hearing, kept: IO[bytes]) -> None:
        self.brief, self.census, self.hearing, self.kept = brief, census, hearing, kept
        self.batches = self.size = 0
        self.early_suspects: list[Suspect] | None = None

    def suspects_for(self, documents: list[Document]) -> Sequence[Suspect]:
        """Those to try on this batch as it is checked."""
        if self.early_suspects is None and self.census.may_have_a_cause:
            self.early_suspects = self.census.suspects(self.brief)
        suspects = self.hearing.still_standing(self.early_suspects or ())
        self._keep(documents, suspects)
        return suspects

    def conclude(self, jobs: int | None) -> LikelyCause | None:
        suspects = self.hearing.still_standing(self.census.suspects(self.brief))
        if suspects:
            with closing(run_all(self._missed(suspects), self.size, jobs)) as hearings:
                for hearing in hearings:
                    self.hearing.merge(hearing)
        return likely_cause(suspects, self.hearing, self.census)

    def _keep(self, documents: list[Document], tried: list[Suspect]) -> None:
        try:
            pickle.dump((documents, tried), self.kept)
        except OSError as error:
            raise Problem(
                "cannot copy the games to a temporary file: {detail}. Set TMPDIR to another "
                "folder, or add --no-suggest.",
                status=3,
                detail=error.strerror or error,
            ) from None
        self.batches += 1
        self.size += size_of(documents)

    def _missed(self, suspects: list[Suspect]) -> Iterator[Errand[Hearing]]:
        self.kept.seek(0)
        for _ in range(self.batches):
            documents, tried = pickle.load(self.kept)
            if missed := [s for s in self.hearing.still_standing(suspects) if s not in tried]:
                yield Errand(partial(_hear, missed, self.brief), documents)


def _hear(suspects: list[Suspect], brief: Brief, documents: list[Document]) -> Hearing:
    hearing = Hearing()
    for document in documents:
        for report in examine(document, brief._replace(suggest=False)):
            hearing.add(report, suspects, brief.ignore)
    return hearing
