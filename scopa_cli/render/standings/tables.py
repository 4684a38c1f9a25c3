"""Each group's table, as blocks, CSV and JSON."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from scopa_cli.analysis.standings.doubts import Repeat, repeats
from scopa_cli.analysis.standings.ranking import (
    Criterion,
    RankedSide,
    Ranking,
    Scheme,
    Tie,
    rankings,
)
from scopa_cli.analysis.standings.results import Results
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, figures, signed
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph
from scopa_cli.render.layout.spreadsheet import as_csv
from scopa_cli.transcript.notation.competition import is_knockout

_COLUMNS = templates(
    {
        "rank": "Rank",
        "side": "Side",
        "played": "Played",
        "won": "Won",
        "drawn": "Drawn",
        "lost": "Lost",
        "for": "For",
        "against": "Against",
        "points": "Points",
    }
)
_BEYOND_A_PLAIN_LEAGUE = ("drawn", "points", "group")
_PLAIN_COLUMNS = [column for column in _COLUMNS if column not in _BEYOND_A_PLAIN_LEAGUE]
CRITERION_NAMES: dict[Criterion, str] = templates(
    {
        "points": "match points",
        "head-to-head": "match points among the sides that are level",
        "difference": "difference in points",
        "for": "points scored",
        "against": "points conceded",
        "wins": "wins",
    }
)
_PARTED_BY = templates(
    {
        "points": "{above} before {below}: more match points ({figures})",
        "head-to-head": (
            "{above} before {below}: more match points among the sides that are level ({figures})"
        ),
        "wins among the level": (
            "{above} before {below}: more wins among the sides that are level ({figures})"
        ),
        "difference": "{above} before {below}: a better difference in points ({figures})",
        "for": "{above} before {below}: more points scored ({figures})",
        "for, after difference": (
            "{above} before {below}: the same difference, but more points ({figures})"
        ),
        "against": "{above} before {below}: fewer points conceded ({figures})",
        "wins": "{above} before {below}: more wins ({figures})",
        "nothing": "{above} and {below} share a rank: nothing parts them ({figures})",
    }
)


class Standings(NamedTuple):
    """In a league that `is_plain`, match points are only the wins again, and are not shown."""

    results: Results
    rankings: list[Ranking]
    scheme: Scheme
    is_plain: bool
    repeats: list[Repeat]

    @classmethod
    def of(cls, results: Results, asked: Scheme | None = None) -> "Standings":
        repeated = list(repeats(results))
        ranked = rankings(results, asked or Scheme(), repeated)
        has_draws = any(row.record.drawn for ranking in ranked for row in ranking.rows)
        is_plain = not (asked or has_draws or any(ranking.group for ranking in ranked))
        return cls(results, ranked, asked or Scheme(), is_plain, repeated)


def standings_json(standings: Standings) -> dict[str, Any]:
    rows = []
    for ranking in standings.rankings:
        order = standings.scheme.order
        parted = {tie.below.key: order[tie.step] for tie in ranking.ties() if tie.step}
        rows += [_cells(row, ranking) | {"tie_break": parted.get(row.key)} for row in ranking.rows]
    return {"standings": rows, "left_out": len(standings.results.left_out)}


def standings_csv(standings: Standings, semicolons: bool) -> bytes:
    head = [*_PLAIN_COLUMNS, *(() if standings.is_plain else _BEYOND_A_PLAIN_LEAGUE)]
    cells = (_cells(row, ranking) for ranking in standings.rankings for row in ranking.rows)
    return as_csv([head, *([row[key] for key in head] for row in cells)], semicolons=semicolons)


def table_blocks(standings: Standings, voice: Voice) -> Iterator[Block]:
    for ranking in standings.rankings:
        yield from group_heading(ranking, standings, voice)
        yield table_of(ranking, standings, voice)
        yield from tie_blocks(ranking, standings, voice)
    yield from closing_blocks(standings, voice)


def group_heading(ranking: Ranking, standings: Standings, voice: Voice) -> Iterator[Block]:
    if name := ranking.group:
        yield Heading(name if is_knockout(name) else voice.say("Group {name}", name=name))
    elif len(standings.rankings) > 1:
        yield Heading(voice.say("Matches in no group"))


def table_of(ranking: Ranking, standings: Standings, voice: Voice) -> Grid:
    columns = _PLAIN_COLUMNS if standings.is_plain else list(_COLUMNS)
    cells = (_cells(row, ranking) for row in ranking.rows)
    rows = [[str(row[column]) for column in columns] for row in cells]
    return Grid([voice.say(_COLUMNS[column]) for column in columns], rows, labels=2)


def tie_blocks(ranking: Ranking, standings: Standings, voice: Voice) -> Iterator[Block]:
    first = voice.say(CRITERION_NAMES[standings.scheme.order[0]])
    title = voice.say("Level on {criterion}", criterion=first)
    lines = [_tie_sentence(tie, standings, voice) for tie in ranking.ties()]
    yield from section(voice.say("Level on wins") if standings.is_plain else title, lines)


def closing_blocks(standings: Standings, voice: Voice) -> Iterator[Block]:
    """How the tables were made, or that there are none."""
    scheme = standings.scheme
    if any(row.reach for ranking in standings.rankings for row in ranking.rows):
        yield Paragraph(voice.say("The side that went further in the knockout comes first."))
    if not standings.rankings:
        yield Paragraph(voice.say("No match has a winner yet."))
    elif not standings.is_plain:
        yield Paragraph(
            voice.say(
                "Match points: {win} for a win, {draw} for a draw, {loss} for a loss. The order "
                "is by: {criteria}.",
                win=scheme.win,
                draw=scheme.draw,
                loss=scheme.loss,
                criteria="; ".join(
                    voice.say(CRITERION_NAMES[criterion]) for criterion in scheme.order
                ),
            )
        )


def section(title: str, lines: Sequence[str]) -> Iterator[Block]:
    if lines:
        yield Heading(title, 3)
        yield from map(Item, lines)


def _cells(row: RankedSide, ranking: Ranking) -> dict[str, Any]:
    record = row.record
    return {
        "rank": row.rank,
        "side": row.side,
        "played": record.played,
        "won": record.won,
        "lost": record.lost,
        "for": record.scored,
        "against": record.conceded,
        "drawn": record.drawn,
        "points": row.points,
        "group": ranking.group,
    }


def _tie_sentence(tie: Tie, standings: Standings, voice: Voice) -> str:
    """Sides that nothing parts are shown with their figures under the last criterion."""
    order = standings.scheme.order
    step = len(order) - 1 if tie.step is None else tie.step
    pair = [tie.above.merits[step], tie.below.merits[step]]
    reason: str = order[step]
    if reason == "head-to-head" and standings.is_plain:
        reason, pair = "wins among the level", [points // standings.scheme.win for points in pair]
    elif reason == "for" and order[step - 1] == "difference":
        reason = "for, after difference"
    return voice.say(
        _PARTED_BY["nothing" if tie.step is None else reason],
        above=tie.above.side,
        below=tie.below.side,
        figures=signed(pair) if reason == "difference" else figures(map(abs, pair)),
    )
