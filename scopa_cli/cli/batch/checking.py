"""Checks one batch of an archive: its reports in words, and what they add to the summaries."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.analysis.archives.cause import Census, Hearing
from scopa_cli.analysis.archives.exhibits import Exhibit, Shortlist
from scopa_cli.analysis.archives.occasions import Coverage
from scopa_cli.analysis.archives.suspects import Suspect
from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.audit.report import Report
from scopa_cli.cli.console import lay_out
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.check import (
    check_blocks,
    listed_blocks,
    needs_a_word,
    verdict_paragraph,
    voice_for,
)
from scopa_cli.render.views.summary import Summary
from scopa_cli.transcript.documents import Document

_BETWEEN_GAMES = {"json": ",\n", "markdown": "\n"}


class Gathered:
    """What is kept of the games once they are worded. None of it grows with their number."""

    def __init__(self) -> None:
        self.summary, self.shortlist, self.coverage = Summary(), Shortlist(), Coverage()
        self.census, self.hearing = Census(), Hearing()

    def merge(self, later: "Gathered") -> None:
        self.summary.merge(later.summary)
        self.shortlist.merge(later.shortlist)
        self.coverage.merge(later.coverage)
        self.census.merge(later.census)
        self.hearing.merge(later.hearing)


class Checked(NamedTuple):
    """A batch's reports in words. `text` is for standard output, and `aside` for standard error."""

    text: str
    aside: str
    gathered: Gathered


class Check(NamedTuple):
    """How to check and to word each game, so that a worker hands back no report.

    `style` is a value of --format, or quiet. `many` says that there is more than one game.
    """

    brief: Brief
    voice: Voice
    style: str
    colour: bool
    many: bool
    verbose: bool
    statistics: bool

    @property
    def seeks_a_cause(self) -> bool:
        return self.many and self.brief.suggest and self.style in ("text", "concise", "json")

    @property
    def is_selective(self) -> bool:
        """Whether the games to show are chosen, and worded, only once all are checked."""
        return self.many and self.style == "text" and not self.verbose

    @property
    def between_games(self) -> str:
        return _BETWEEN_GAMES.get(self.style, "")

    def batch(self, suspects: Sequence[Suspect], documents: list[Document]) -> Checked:
        texts, asides, gathered = [], [], Gathered()
        brief = self.brief._replace(suggest=False) if self.is_selective else self.brief
        for document in documents:
            for report in examine(document, brief):
                self._gather(report, document, suspects, gathered)
                if not self.is_selective:
                    voice = voice_for(report, self.voice)
                    texts.append(self.words(report, voice))
                    asides.append(self._aside(report, voice))
                # Freeing each tree before the next is built is worth some 10% in the benchmark.
                del report
        return Checked(self.between_games.join(texts), "".join(asides), gathered)

    def words(self, report: Report, voice: Voice) -> str:
        # Each format's words are imported only when it is asked for, to start quickly.
        match self.style:
            case "json" | "jsonl":
                from scopa_cli.render.json.report import game_json

                text = json.dumps(game_json(report, voice))
                return f"{text}\n" if self.style == "jsonl" else text
            case "markdown" | "html":
                from scopa_cli.render.ruling.document import ruling_blocks

                return lay_out(ruling_blocks(report, voice), self.style, False)
            case "concise":
                return _concise(report, voice)
            case "text":
                return self._plain_text(report, voice)
        return ""

    def _gather(
        self, report: Report, document: Document, suspects: Sequence[Suspect], gathered: Gathered
    ) -> None:
        gathered.summary.add(report)
        if self.statistics:
            gathered.coverage.add(report)
        if self.is_selective and needs_a_word(report):
            gathered.shortlist.add(Exhibit(document, report.number), report)
        if self.seeks_a_cause:
            gathered.census.add(Exhibit(document, report.number), report)
        if suspects:
            gathered.hearing.add(report, suspects, self.brief.ignore)

    def _plain_text(self, report: Report, voice: Voice) -> str:
        if not self.many:
            return lay_out(check_blocks(report, voice), "text", self.colour)
        text = lay_out(listed_blocks(report, voice), "text", self.colour)
        return f"{text}\n" if report.findings else text

    def _aside(self, report: Report, voice: Voice) -> str:
        if self.style == "concise" and not self.many:
            return lay_out([verdict_paragraph(report, voice)], "text", False)
        # A ruling names no file, so what cannot be read is told here, with its place and mend.
        is_told_aside = self.style in ("quiet", "markdown", "html") and not report.transcript
        return _concise(report, voice) if is_told_aside else ""


def _concise(report: Report, voice: Voice) -> str:
    from scopa_cli.render.findings.messages import concise_lines

    return concise_lines(report, voice)
