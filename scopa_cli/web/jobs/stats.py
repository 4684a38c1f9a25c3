"""The record between friends: `scopa stats`, on the games that the browser keeps."""

from collections.abc import Iterator

from scopa_cli.analysis.stats import Stats
from scopa_cli.render.layout.blocks import Block, Heading
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.views.stats import (
    coverage_blocks,
    meetings_grid,
    players_grid,
    share_blocks,
)
from scopa_cli.web.jobs.reading import reports_on
from scopa_cli.web.request import Request
from scopa_cli.web.screens.screen import Screen, to_read, told
from scopa_cli.web.screens.titles import title_of_job

# As many as a phone has room for.
_COLUMNS = ("player", "matches", "wins", "draws", "losses", "points_per_deal", "scope")


def stats(request: Request) -> Screen:
    tally, voice = Stats(), request.voice
    has_games = request.written is not None and request.written.data
    for report in reports_on(request, suggest=False) if has_games else ():
        tally.add(report)
    players: list[Block] = [Heading(voice.say("Players")), players_grid(tally, _COLUMNS, voice)]
    article = tag(
        "article",
        tag("section", told(players if tally.players else []), class_="players"),
        *_head_to_head(tally, request),
        tag("section", told(share_blocks(tally, voice)), class_="shares"),
        told(coverage_blocks(tally, voice)),
        class_="stats",
    )
    return Screen(title_of_job("stats", voice), to_read(article))


def _head_to_head(tally: Stats, request: Request) -> Iterator[Html]:
    """Each player unfolds to their opponents, and the first is unfolded."""
    voice = request.voice
    players = [(each.name, met) for each in tally.ranked() if (met := tally.against_each(each))]
    yield told([Heading(voice.say("Head to head"))] if players else [])
    for place, (name, met) in enumerate(players):
        grid = meetings_grid(voice.say("Opponent"), [(m.opponent, m) for m in met], tally, voice)
        yield tag("details", tag("summary", name), told([grid]), open="" if place else "open")
