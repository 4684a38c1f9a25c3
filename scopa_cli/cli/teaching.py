"""Opens what `learn --from` and `quiz --from` are given: a lesson, or games."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from scopa_cli.analysis.examine import Brief, examine, is_passed_over
from scopa_cli.audit.report import Report
from scopa_cli.cli.batch.archive import Archive
from scopa_cli.cli.console import Console
from scopa_cli.cli.showing import show_unreadable, telling_doubts
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.kinds import UNREADABLE_CODES
from scopa_cli.render.findings.messages import passed_over_line
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.teaching.lessons import fault_notice
from scopa_cli.teach.games import puzzles_from
from scopa_cli.teach.lessons.model import Lesson
from scopa_cli.teach.lessons.reader import is_lesson, read_lessons
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.transcript.documents import STANDARD_INPUT, Document, documents_at, documents_in
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.spelling import fold_name, nearest


def check_input_is_free(path: str) -> None:
    if path == STANDARD_INPUT:
        raise Problem(
            "the answers come from standard input, so save this as a file, and name that."
        )


def bytes_at(path: str) -> bytes:
    if path == STANDARD_INPUT:
        return sys.stdin.buffer.read()
    if os.path.isdir(path):
        raise Problem("{file} is a folder. Name the file of the lesson.", file=path)
    try:
        return Path(path).read_bytes()
    except (OSError, ValueError):
        # The reader of games knows how to say why.
        fault = next(documents_at(path)).fault
        raise Unreadable(fault) if fault else refusal("cannot-read", detail="") from None


def lessons_in(data: bytes, path: str, overrides: Overrides, voice: Voice) -> Sequence[Lesson]:
    """Its faults go to standard error, and any error ends the command."""
    lessons, faults = read_lessons(data, path, overrides)
    Console(sys.stderr).show(fault_notice(fault, voice) for fault in faults)
    if not lessons:
        is_readable = all(fault.finding.code not in UNREADABLE_CODES for fault in faults)
        raise Problem("mend the lesson, and try again.", status=1 if is_readable else 2)
    return lessons


class Games:
    """The games of a file or a folder, which are read only as their questions are asked for."""

    def __init__(self, documents: Iterable[Document], overrides: Overrides, voice: Voice) -> None:
        self.documents, self.brief, self.voice = documents, Brief(overrides, suggest=False), voice
        self.players: dict[str, str] = {}
        self.has_unreadable = False

    def puzzles(self, player: str | None) -> Iterator[Puzzle]:
        for report in telling_doubts(self._readable(), self.voice):
            names = report.game.seating.players
            self.players |= {fold_name(name): name for name in names}
            seats = {fold_name(name): seat for seat, name in enumerate(names)}
            if player is None:
                yield from puzzles_from(report)
            elif fold_name(player) in seats:
                yield from puzzles_from(report, seats[fold_name(player)])
        if player is not None and self.players and fold_name(player) not in self.players:
            choices = tuple(self.players.values())
            raise refusal(
                "unknown-player", word=player, near=nearest(player, choices), choices=choices
            )

    def _readable(self) -> Iterator[Report]:
        for document in self.documents:
            for report in examine(document, self.brief):
                is_a_lesson = any(f.kind == "bad-structure:a-lesson" for f in report.findings)
                if report.transcript:
                    yield report
                elif is_a_lesson or is_passed_over(document, report):
                    Console(sys.stderr).write(passed_over_line(report, self.voice))
                else:
                    show_unreadable(report, self.voice)
                    self.has_unreadable = True


def opened(path: str, overrides: Overrides, voice: Voice) -> Sequence[Lesson] | Games:
    if os.path.isdir(path):
        return Games(
            Archive([path], overrides.form, with_jottings=True).documents, overrides, voice
        )
    data = bytes_at(path)
    if overrides.form in (None, "yaml") and is_lesson(data):
        return lessons_in(data, path, overrides, voice)
    return Games(documents_in(io.BytesIO(data), path, overrides.form), overrides, voice)
