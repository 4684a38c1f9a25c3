"""`scopa check`."""

import json
import sys
from contextlib import closing
from typing import NamedTuple

import click

from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.audit.report import Report
from scopa_cli.cli.batch.archive import Archive
from scopa_cli.cli.console import Console, Problem, lay_out
from scopa_cli.cli.options import (
    MACHINE_FORMATS,
    form_option,
    format_option,
    jobs_option,
    judging,
    one_of,
    speaking,
)
from scopa_cli.kinds import ERROR_CODES, UNREADABLE_CODES, WARNING_CODES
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
from scopa_cli.transcript.model import Overrides

SEPARATORS = {"json": ",\n", "markdown": "\n"}


class Checked(NamedTuple):
    """`aside` goes to standard error."""

    text: str
    aside: str
    summary: Summary


class Checker(NamedTuple):
    """Checks a batch and words it, so that a worker hands back nothing but text."""

    brief: Brief
    voice: Voice
    style: str
    colour: bool
    many: bool
    verbose: bool

    def check(self, documents: list[Document]) -> Checked:
        texts, asides, summary = [], [], Summary()
        for document in documents:
            for report in examine(document, self.brief):
                summary.add(report)
                voice = voice_for(report, self.voice)
                texts.append(self.words(report, voice))
                asides.append(self.aside(report, voice))
                # Freeing each tree before the next is built is worth some 10% in the benchmark.
                del report
        return Checked(SEPARATORS.get(self.style, "").join(texts), "".join(asides), summary)

    def words(self, report: Report, voice: Voice) -> str:
        # Each format's words are imported only when it is asked for, to start quickly.
        if self.style in MACHINE_FORMATS:
            from scopa_cli.render.json.report import game_json

            return json.dumps(game_json(report, voice)) + "\n" * (self.style == "jsonl")
        if self.style in ("markdown", "html"):
            from scopa_cli.render.views.ruling import ruling_blocks

            return lay_out(ruling_blocks(report, voice), self.style, False)
        if self.style == "text" and (not self.many or self.verbose or needs_a_word(report)):
            blocks = (listed_blocks if self.many else check_blocks)(report, voice)
            return lay_out(blocks, self.style, self.colour) + "\n" * (
                self.many and bool(report.findings)
            )
        return _concise(report, voice) if self.style == "concise" else ""

    def aside(self, report: Report, voice: Voice) -> str:
        if self.style == "concise" and not self.many:
            return lay_out([verdict_paragraph(report, voice)], "text", False)
        return _concise(report, voice) if self.style == "quiet" and not report.transcript else ""


@click.command(short_help="Judge a game's plays, score and winner.")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@format_option("text", "concise", "markdown", "html", "json", "jsonl")
@click.option("--strict", is_flag=True, help="Exit 1 on a warning too.")
@click.option("--quiet", "-q", is_flag=True, help="Print only what could not be read.")
@click.option("--verbose", "-v", is_flag=True, help="Among many games, list the clean ones too.")
@click.option("--ignore", metavar="CODE", multiple=True, help="Leave a code out. May be repeated.")
@click.option("--no-suggest", is_flag=True, help="Search for no repairs or house rules.")
@click.option("--statistics", is_flag=True, help="Count the findings by code.")
@form_option
@jobs_option
@speaking
@judging
def check(
    paths: tuple[str, ...],
    style: str,
    strict: bool,
    quiet: bool,
    verbose: bool,
    ignore: tuple[str, ...],
    no_suggest: bool,
    statistics: bool,
    jobs: int | None,
    voice: Voice,
    overrides: Overrides,
) -> int:
    """Judge every play, score and winner in transcripts, notes or score sheets.

    A PATH is a file, a folder, or - for standard input. Exits 0 if no game has an error,
    1 if one has, and 2 if something could not be read.

    \b
    Example:
      scopa example wrong-primiera | scopa check -
    """
    brief = Brief(overrides, not (no_suggest or quiet), _ignorable(ignore))
    out, aside, summary = Console(), Console(sys.stderr), Summary()
    archive = Archive(paths, overrides.form)
    style = "quiet" if quiet else style
    checker = Checker(brief, voice, style, out.colour, archive.has_many_games, verbose)
    ends_blank = True
    separator = '{"games": [\n' if style == "json" else ""
    if style == "html":
        from scopa_cli.render.layout.html import document_start

        separator = document_start(voice.say("Ruling"), voice.language)
    with closing(archive.map(checker.check, jobs, quiet=quiet)) as results:
        for checked in results:
            out.write(separator + checked.text)
            aside.write(checked.aside)
            summary.merge(checked.summary)
            separator = SEPARATORS.get(style, "")
            ends_blank = checked.text.endswith("\n\n") if checked.text else ends_blank
    if style == "json":
        out.write(f'\n], "summary": {json.dumps(summary.as_json())}}}\n')
    ending = [summary.statistics(voice)] if statistics else []
    if archive.has_many_games and style in ("text", "concise", "markdown"):
        ending.append(summary.line(voice))
    if ending:
        out.write("\n" * (style in ("text", "markdown") and not ends_blank))
        if style in ("text", "markdown", "quiet"):
            out.show(ending, style)
        else:
            aside.show(ending)
    return summary.exit_status(strict=strict)


def _concise(report: Report, voice: Voice) -> str:
    from scopa_cli.render.findings.messages import concise_lines

    return concise_lines(report, voice)


def _ignorable(options: tuple[str, ...]) -> frozenset[str]:
    known = (*ERROR_CODES, *WARNING_CODES)
    codes = [code for option in options for code in option.split(",")]
    if unreadable := [code for code in codes if code in UNREADABLE_CODES]:
        raise Problem('"{word}" is not a code that can be ignored.', word=unreadable[0])
    return frozenset(one_of(code, known, "scopa explain") for code in codes)
