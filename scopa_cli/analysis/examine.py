"""The whole way from a document to its reports, which every command takes."""

from collections.abc import Iterator
from typing import NamedTuple

from scopa_cli.analysis.guesses import unless_guessed
from scopa_cli.audit.cumulative import without_doubtful_winner
from scopa_cli.audit.game import audit
from scopa_cli.audit.report import Report
from scopa_cli.findings import without_codes
from scopa_cli.kinds import NO_GAME_KINDS
from scopa_cli.transcript.documents import Document
from scopa_cli.transcript.games import read_document
from scopa_cli.transcript.model import Overrides, ReadGame


class Brief(NamedTuple):
    """How to judge: under what rules, with suggestions or not, and passing over which codes."""

    overrides: Overrides = Overrides()
    suggest: bool = True
    ignore: frozenset[str] = frozenset()


def examine(document: Document, brief: Brief) -> Iterator[Report]:
    return (report_on(read, brief) for read in read_document(document, brief.overrides))


def report_on(read: ReadGame, brief: Brief) -> Report:
    report = audit(read)
    if brief.ignore:
        report = _without(report, brief.ignore)
    report = without_doubtful_winner(unless_guessed(read, report))
    if report.findings and report.transcript:
        # Imported here, so that a clean game does not pay for it.
        from scopa_cli.analysis.diagnose import diagnose

        report = diagnose(report, suggest=brief.suggest)
    return report


def is_passed_over(document: Document, report: Report) -> bool:
    """For a tally: a folder may hold anything, and a club's workbook its own standings."""
    kinds = {finding.kind for finding in report.findings if finding.is_error}
    if document.worksheet is not None and kinds == {"bad-structure:standings"}:
        return True
    return document.may_be_no_game and bool(kinds) and kinds <= NO_GAME_KINDS


def _without(report: Report, codes: frozenset[str]) -> Report:
    kept = without_codes(report.findings, codes)
    both_ways = None if "looks-cumulative" in codes else report.both_ways
    dropped = dict.fromkeys(f.code for f in report.findings if f.code in codes)
    return report._replace(findings=kept, both_ways=both_ways, ignored=tuple(dropped))
