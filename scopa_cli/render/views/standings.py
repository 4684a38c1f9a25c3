"""The table of `scopa standings`, and the words under it."""

from collections.abc import Iterator, Sequence
from typing import Any

from scopa_cli.analysis.standings import Mention, Reason, Row, Standings, TieBreak, tie_breaks
from scopa_cli.render.language.voice import Voice, figures, signed, templates
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph
from scopa_cli.render.layout.spreadsheet import as_csv
from scopa_cli.render.scoring.outcome import outcome, standing_in_short

_COLUMNS = templates(
    {
        "rank": "Rank",
        "side": "Side",
        "played": "Played",
        "won": "Won",
        "lost": "Lost",
        "for": "For",
        "against": "Against",
    }
)
_TIE_BREAKS: dict[TieBreak, str] = templates(
    {
        "head-to-head": (
            "{above} before {below}: more wins among the sides that are level ({figures})"
        ),
        "difference": "{above} before {below}: a better difference in points ({figures})",
        "points": "{above} before {below}: the same difference, but more points ({figures})",
        "shared": "{above} and {below} share a rank: nothing parts them ({figures})",
    }
)
_REASONS: dict[Reason, str] = templates(
    {
        "unreadable": "it cannot be read",
        "many-sides": "it has more than two sides",
        "unclear": "its scores look like running totals, so no winner can be named",
        "no-winner": "it has no winner",
    }
)


def standings_json(standings: Standings) -> dict[str, Any]:
    rows = [dict(zip(_COLUMNS, _cells(row), strict=True)) for row in standings.rows()]
    return {"standings": rows, "left_out": len(standings.left_out)}


def standings_csv(standings: Standings, semicolons: bool) -> bytes:
    return as_csv([_COLUMNS, *map(_cells, standings.rows())], semicolons=semicolons)


def standings_blocks(standings: Standings, voice: Voice) -> Iterator[Block]:
    rows = standings.rows()
    if not rows:
        yield Paragraph(voice.say("No match has a winner yet."))
    else:
        yield Grid(
            [*map(voice.say, _COLUMNS.values())],
            [[*map(str, _cells(row))] for row in rows],
            labels=2,
        )
    yield from _section(
        voice.say("Level on wins"), [_tie_break(*tie, voice) for tie in tie_breaks(rows)]
    )
    yield from remark_blocks(standings, voice)


def remark_blocks(standings: Standings, voice: Voice) -> Iterator[Block]:
    corrected = [
        voice.say(
            "{match}: written as {scored}, but truly {correct}",
            match=_name(match),
            scored=outcome(*match.scored, match.sides, match.rules, voice),
            correct=standing_in_short(match.standing, match.sides, match.rules, voice),
        )
        for match in standings.corrected
    ]
    yield from _section(voice.say("Corrected by the audit"), corrected)
    inexact = [
        f"{_name(m)}: {standing_in_short(m.standing, m.sides, m.rules, voice)}"
        for m in standings.inexact
    ]
    yield from _section(voice.say("Counted with only the points that are certain"), inexact)
    left_out = [
        f"{_name(m)}: {voice.say(_REASONS[m.left_out])}" for m in standings.left_out if m.left_out
    ]
    yield from _section(voice.say("Left out"), left_out)
    for one, other in standings.lookalikes():
        template = '"{one}" and "{other}" differ by one letter, and are counted as two sides.'
        yield Paragraph(voice.say(template, one=one, other=other), "warning")


def _section(title: str, lines: Sequence[str]) -> Iterator[Block]:
    if lines:
        yield Heading(title, 3)
        yield from map(Item, lines)


def _cells(row: Row) -> tuple[int | str, ...]:
    return row.rank, row.side, row.won + row.lost, row.won, row.lost, row.scored, row.conceded


def _tie_break(above: Row, below: Row, step: TieBreak, voice: Voice) -> str:
    index = {"head-to-head": 1, "difference": 2}.get(step, 3)
    pair = above.order[index], below.order[index]
    shown = signed(pair) if step == "difference" else figures(pair)
    return voice.say(_TIE_BREAKS[step], above=above.side, below=below.side, figures=shown)


def _name(match: Mention) -> str:
    place = f"{match.file}:{match.line}"
    return f"{' - '.join(match.sides)} ({place})" if match.sides else place
