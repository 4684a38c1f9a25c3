"""Prints what `check` finds in an archive: its likely cause, its games and its tally."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, islice
from tempfile import SpooledTemporaryFile

from scopa_cli.analysis.archives.cause import LikelyCause, put_down_to
from scopa_cli.analysis.archives.exhibits import GAMES_A_CODE, Exhibit, reports_on
from scopa_cli.analysis.archives.suspects import Suspect
from scopa_cli.audit.report import Report
from scopa_cli.cli.batch.archive import Archive
from scopa_cli.cli.batch.checking import Check, Gathered
from scopa_cli.cli.batch.errands import Errand, run_all
from scopa_cli.cli.batch.inquest import Inquest
from scopa_cli.cli.console import Console, lay_out
from scopa_cli.render.archives.cause import cause_blocks, cause_json
from scopa_cli.render.archives.coverage import coverage_blocks, coverage_json
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.views.check import voice_for
from scopa_cli.render.views.summary import Summary
from scopa_cli.transcript.documents import Document

# A listing that is longer gives way to a few games for each code.
MOST_LINES = 120
# What is held back beyond this goes to a temporary file.
_BYTES_IN_MEMORY = 1 << 20


def print_reports(archive: Archive, check: Check, jobs: int | None) -> Summary:
    printer = _Printer(archive, check, jobs)
    if check.many and check.style == "text":
        printer.print_cause_and_games()
    else:
        printer.print_as_they_come()
    printer.print_ending()
    return printer.gathered.summary


class _Printer:
    def __init__(self, archive: Archive, check: Check, jobs: int | None) -> None:
        self.archive, self.check, self.jobs = archive, check, jobs
        self.out, self.aside = Console(), Console(sys.stderr)
        self.gathered = Gathered()
        self.cause: LikelyCause | None = None
        self.last_text = ""

    def print_as_they_come(self) -> None:
        self._check_all(self.out.write)
        if self.check.style == "json":
            self.out.write(f'\n], "summary": {json.dumps(self._summary_json())}}}\n')

    def print_cause_and_games(self) -> None:
        """The cause is known last, so the games wait for it."""
        # A file's name may hold any code point, and is mended only for the console that shows it.
        with SpooledTemporaryFile(
            _BYTES_IN_MEMORY, "w+", encoding="utf-8", errors="surrogatepass", newline=""
        ) as held:
            self._check_all(held.write)
            if self.cause:
                self.out.show(cause_blocks(self.cause, self.check.voice))
                self.out.write("\n")
            held.seek(0)
            for line in held:
                self.out.write(line)
        if self.check.is_selective:
            self.last_text = self._selected_games()
            self.out.write(self.last_text)

    def print_ending(self) -> None:
        """It goes to standard error where a program or a browser reads the output."""
        if not (ending := list(self._ending())):
            return
        if self.check.style not in ("text", "markdown", "quiet"):
            self.aside.show(ending)
            return
        if self.last_text and not self.last_text.endswith("\n\n"):
            self.out.write("\n")
        self.out.show(ending, self.check.style)

    def _check_all(self, write: Callable[[str], object]) -> None:
        if not self.check.seeks_a_cause:
            self._check_batches(write, lambda documents: ())
            return
        with SpooledTemporaryFile(_BYTES_IN_MEMORY) as kept:
            inquest = Inquest(self.check.brief, self.gathered.census, self.gathered.hearing, kept)
            self._check_batches(write, inquest.suspects_for)
            self.cause = inquest.conclude(self.jobs)

    def _check_batches(
        self,
        write: Callable[[str], object],
        suspects_for: Callable[[list[Document]], Sequence[Suspect]],
    ) -> None:
        check, lead = self.check, _opening(self.check)
        errands = (
            Errand(partial(check.batch, suspects_for(documents)), documents)
            for documents in self.archive.batches()
        )
        batches = run_all(errands, self.archive.size, self.jobs, quiet=check.style == "quiet")
        with closing(batches):
            for checked in batches:
                write(lead + checked.text)
                self.aside.write(checked.aside)
                self.gathered.merge(checked.gathered)
                lead, self.last_text = check.between_games, checked.text or self.last_text

    def _selected_games(self) -> str:
        """Every game that needs a word, unless that is long: then a few for each code."""
        check, shortlist = self.check, self.gathered.shortlist
        if shortlist.has_them_all:
            listed = self._reports_on(shortlist.first)
            text = "".join(check.words(each, voice_for(each, check.voice)) for each in listed)
            if shortlist.count <= GAMES_A_CODE or text.count("\n") <= MOST_LINES:
                return text
        # Imported here, so that clean games do not pay for it.
        from scopa_cli.render.archives.digest import digest_blocks

        reports = iter(self._reports_on([*chain(*shortlist.by_code.values())]))
        examples = {code: [*islice(reports, len(some))] for code, some in shortlist.by_code.items()}
        digest = digest_blocks(self.gathered.summary, examples, shortlist.count, check.voice)
        return lay_out(digest, "text", check.colour)

    def _reports_on(self, exhibits: list[Exhibit]) -> list[Report]:
        brief = self.check.brief
        return [put_down_to(self.cause, each, brief.ignore) for each in reports_on(exhibits, brief)]

    def _summary_json(self) -> dict[str, object]:
        fields = self.gathered.summary.as_json()
        fields["likely_cause"] = self.cause and cause_json(self.cause, self.check.voice)
        if self.check.statistics:
            fields["rules_tested"] = coverage_json(self.gathered.coverage)
        return fields

    def _ending(self) -> Iterator[Block]:
        check, summary = self.check, self.gathered.summary
        if self.cause and check.style == "concise":
            yield from cause_blocks(self.cause, check.voice)
        if check.statistics:
            yield summary.statistics(check.voice)
            yield from coverage_blocks(self.gathered.coverage, check.voice)
        if check.many and check.style in ("text", "concise", "markdown"):
            yield summary.line(check.voice)


def _opening(check: Check) -> str:
    if check.style == "html":
        from scopa_cli.render.layout.html import handout_start

        return handout_start(check.voice.say("Ruling"), check.voice.language)
    return '{"games": [\n' if check.style == "json" else ""
