"""Checks an archive batch by batch, and prints the reports as they come."""

import json
import sys
from contextlib import closing
from typing import NamedTuple

from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.audit.report import Report
from scopa_cli.cli.batch.archive import Archive
from scopa_cli.cli.console import Console, lay_out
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


class Checked(NamedTuple):
    """A batch's reports in words. `text` is for standard output, and `aside` for standard error."""

    text: str
    aside: str
    summary: Summary


class Check(NamedTuple):
    """How to check and to word each game, so that a worker hands back nothing but text.

    `style` is a value of --format, or quiet. `many` says that there is more than one game.
    """

    brief: Brief
    voice: Voice
    style: str
    colour: bool
    many: bool
    verbose: bool

    def batch(self, documents: list[Document]) -> Checked:
        texts, asides, summary = [], [], Summary()
        for document in documents:
            for report in examine(document, self.brief):
                summary.add(report)
                voice = voice_for(report, self.voice)
                texts.append(self._words(report, voice))
                asides.append(self._aside(report, voice))
                # Freeing each tree before the next is built is worth some 10% in the benchmark.
                del report
        return Checked(_BETWEEN_GAMES.get(self.style, "").join(texts), "".join(asides), summary)

    def _words(self, report: Report, voice: Voice) -> str:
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

    def _plain_text(self, report: Report, voice: Voice) -> str:
        if not self.many:
            return lay_out(check_blocks(report, voice), "text", self.colour)
        if not self.verbose and not needs_a_word(report):
            return ""
        text = lay_out(listed_blocks(report, voice), "text", self.colour)
        return f"{text}\n" if report.findings else text

    def _aside(self, report: Report, voice: Voice) -> str:
        if self.style == "concise" and not self.many:
            return lay_out([verdict_paragraph(report, voice)], "text", False)
        # A ruling names no file, so what cannot be read is told here, with its place and mend.
        is_told_aside = self.style in ("quiet", "markdown", "html") and not report.transcript
        return _concise(report, voice) if is_told_aside else ""


def print_reports(archive: Archive, check: Check, jobs: int | None, statistics: bool) -> Summary:
    """Print every report, and then what `statistics` or the number of games calls for."""
    out, aside, summary = Console(), Console(sys.stderr), Summary()
    lead, last_text = _opening(check), ""
    with closing(archive.map(check.batch, jobs, quiet=check.style == "quiet")) as batches:
        for checked in batches:
            out.write(lead + checked.text)
            aside.write(checked.aside)
            summary.merge(checked.summary)
            lead, last_text = _BETWEEN_GAMES.get(check.style, ""), checked.text or last_text
    if check.style == "json":
        out.write(f'\n], "summary": {json.dumps(summary.as_json())}}}\n')
    _print_ending(summary, check, statistics, last_text)
    return summary


def _opening(check: Check) -> str:
    if check.style == "html":
        from scopa_cli.render.layout.html import handout_start

        return handout_start(check.voice.say("Ruling"), check.voice.language)
    return '{"games": [\n' if check.style == "json" else ""


def _print_ending(summary: Summary, check: Check, statistics: bool, last_text: str) -> None:
    """It goes to standard error where a program or a browser reads the output."""
    ending = [summary.statistics(check.voice)] if statistics else []
    if check.many and check.style in ("text", "concise", "markdown"):
        ending.append(summary.line(check.voice))
    if not ending:
        return
    if check.style not in ("text", "markdown", "quiet"):
        Console(sys.stderr).show(ending)
        return
    if last_text and not last_text.endswith("\n\n"):
        Console().write("\n")
    Console().show(ending, check.style)


def _concise(report: Report, voice: Voice) -> str:
    from scopa_cli.render.findings.messages import concise_lines

    return concise_lines(report, voice)
