"""The reports on what was pasted or opened."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

from scopa_cli.analysis.examine import Brief, examine, is_passed_over, report_on
from scopa_cli.audit.report import Report
from scopa_cli.engine.rules import STANDARD
from scopa_cli.findings import Unreadable
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.check import voice_for
from scopa_cli.transcript.documents import Document, documents_in
from scopa_cli.transcript.model import Overrides, ReadGame, Transcript, nowhere
from scopa_cli.web.request import BadRequest, Request, TableSetup

if TYPE_CHECKING:
    from scopa_cli.teach.lessons.model import LessonFile


def reports_on(request: Request, *, suggest: bool = True) -> Iterator[Report]:
    if request.written is None:
        raise BadRequest
    name, data = request.written
    documents = list(documents_in(io.BytesIO(data), name))
    for done, document in enumerate(documents):
        if len(documents) > 1:
            request.on_progress(done / len(documents))
        reports = examine(document, Brief(_overrides(document, request.table), suggest))
        yield from (report for report in reports if not is_passed_over(document, report))


def report_asked_for(request: Request) -> Report:
    """That of the one game, among those written, that a screen is about."""
    quietly = request._replace(on_progress=lambda share: None)
    report = next((each for each in reports_on(quietly) if each.number == request.number), None)
    if report is None:
        raise BadRequest
    if report.transcript is None:
        raise Unreadable(*report.findings)
    return report


def lessons_on(request: Request) -> "LessonFile":
    # Imported here, so that the other screens do not pay for it.
    from scopa_cli.teach.lessons.reader import read_lessons

    if request.written is None:
        raise BadRequest
    name, data = request.written
    return read_lessons(data, name, Overrides(pack=_pack_asked_for(request.table)))


def bare_transcript(report: Report) -> Transcript | None:
    """The game apart from its file, unless it is unreadable or would then be ruled on otherwise.

    A transcript cannot say that a note's figures may be running totals.
    """
    if report.transcript is None:
        return None
    game = report.transcript._replace(place_of=nowhere)
    if report.source.form == "yaml":
        return game
    bare = report_on(ReadGame.built(game), Brief(suggest=False))
    return game if (bare.verdict, bare.standing) == (report.verdict, report.standing) else None


def voice_on(report: Report, request: Request) -> Voice:
    return voice_for(report, voice_as_written(request))


def voice_as_written(request: Request) -> Voice:
    """A game or a lesson is told in its own cards, unless the table has chosen the French pack."""
    return request.voice._replace(pack=_pack_asked_for(request.table))


def _overrides(document: Document, table: TableSetup) -> Overrides:
    """The table's rules fill in what a note or a sheet leaves unsaid. A transcript says all."""
    usual = STANDARD if document.form == "yaml" else table.rules
    return Overrides(pack=_pack_asked_for(table), usual=usual)


def _pack_asked_for(table: TableSetup) -> str | None:
    return None if table.pack == TableSetup().pack else table.pack
