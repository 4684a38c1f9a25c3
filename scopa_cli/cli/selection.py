"""Picks the games and deals that `replay` and `score` are asked for."""

import os
from collections.abc import Iterator

from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.render.language.problem import Problem
from scopa_cli.transcript.documents import documents_under, find_files
from scopa_cli.transcript.model import Overrides


def chosen_games(path: str, number: int | None, overrides: Overrides) -> Iterator[Report]:
    if number and (os.path.isdir(path) or len(list(find_files([path]))) > 1):
        raise Problem("--game counts the games of one file, and this is a folder. Name the file.")
    games = 0
    for document in documents_under([path], overrides.form):
        games = document.first_game + document.games - 1
        if number is None:
            yield from examine(document, Brief(overrides))
        elif number <= games or (document.fault and document.fault.code != "too-large"):
            reports = list(examine(document, Brief(overrides)))
            yield reports[min(number, games) - document.first_game]
            return
    if number:
        raise Problem(
            "there is no game {number}: the last in {file} is game {last}.",
            number=number,
            file=path,
            last=games,
        )


def chosen_deals(report: Report, number: int | None) -> list[DealReport]:
    if number is None or report.transcript is None:
        return list(report.deals)
    if number > len(report.deals):
        raise Problem(
            "there is no deal {number}: the game's last is deal {last}.",
            number=number,
            last=len(report.deals),
        )
    return [report.deals[number - 1]]
