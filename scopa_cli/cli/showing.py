"""Prints a view of each chosen game, or else why that game cannot be read."""

import sys
from collections.abc import Callable, Iterable, Iterator

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.cli.console import Console
from scopa_cli.cli.selection import chosen_deals
from scopa_cli.render.findings.messages import doubt_lines
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.views.check import check_blocks, voice_for
from scopa_cli.render.views.summary import Summary

View = Callable[[Report, list[DealReport], Voice], Iterable[Block]]


def show_games(
    view: View, reports: Iterable[Report], deal: int | None, voice: Voice, style: str = "text"
) -> int:
    out, summary = Console(), Summary()
    for index, report in enumerate(reports):
        summary.add(report)
        if report.transcript is None:
            show_unreadable(report, voice)
        else:
            blocks = view(report, chosen_deals(report, deal), voice_for(report, voice))
            if index:
                out.write("\n")
            out.show(blocks, style)
    return summary.exit_status()


def show_games_json(
    view: Callable[[Report, list[DealReport], Voice], object],
    reports: Iterable[Report],
    deal: int | None,
    voice: Voice,
) -> int:
    summary, games = Summary(), []
    for report in reports:
        summary.add(report)
        games.append(view(report, chosen_deals(report, deal), voice_for(report, voice)))
    Console().show_json({"games": games, "summary": summary.as_json()})
    return summary.exit_status()


def telling_doubts(reports: Iterable[Report], voice: Voice) -> Iterator[Report]:
    """For a view that shows no findings: says on standard error what was doubtful to read."""
    for report in reports:
        Console(sys.stderr).write(doubt_lines(report, voice))
        yield report


def show_unreadable(report: Report, voice: Voice) -> None:
    sys.stdout.flush()
    Console(sys.stderr).show(check_blocks(report, voice))
