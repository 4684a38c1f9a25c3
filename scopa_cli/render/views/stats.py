"""The figures of `scopa stats`, as tables, CSV and JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from scopa_cli.analysis.stats import HeadToHead, PlayerRecord, Stats
from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice, figures
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph
from scopa_cli.render.layout.spreadsheet import as_csv

LEFT_OUT = templates(
    {
        "unreadable": "unreadable: {count}",
        "unscored": "with no winner, and no deal to count: {count}",
        "on_trust": "with scores that may be points or running totals: {count}",
        "not_played": "void, or with no opponent: {count}",
    }
)
COLUMNS = templates(
    {
        "player": "Player",
        "matches": "Matches",
        "wins": "Wins",
        "draws": "Draws",
        "losses": "Losses",
        "deals": "Deals",
        "points_per_deal": "Points a deal",
        "scope": "Scope",
        "illegal_plays": "Illegal plays",
        "wrongly_claimed": "Wrongly claimed",
    }
)
# What a game must show, for each figure but the categories.
_SHOWING = templates(
    {
        "wins": "the winner",
        "points": "a deal's points",
        "scope": "the scope",
        "illegal_plays": "the plays",
        "wrongly_claimed": "cards to check a claim by",
    }
)


def stats_json(stats: Stats) -> dict[str, Any]:
    categories = _categories(stats)
    return {
        "games": stats.games,
        "left_out": {reason: stats.left_out[reason] for reason in LEFT_OUT},
        "games_showing": {name: stats.games_showing[name] for name in (*_SHOWING, *categories)},
        "players": [_player(record, categories) for record in stats.ranked()],
        "ties": {name: _rounded(stats.tied[name] / stats.contested[name]) for name in categories},
        "head_to_head": [each._asdict() for each in stats.head_to_head()],
    }


def stats_csv(stats: Stats, semicolons: bool) -> bytes:
    categories = _categories(stats)
    # Last, so that no other column moves.
    last = ["draws"] * stats.has_draws + ["losses"]
    first = [key for key in COLUMNS if key not in ("draws", "losses")]
    head = [*first, *(f"{category}_share" for category in categories), *last]
    players = (_player(record, categories) for record in stats.ranked())
    rows = ([*map(p.get, first), *p["shares"].values(), *map(p.get, last)] for p in players)
    return as_csv([head, *rows], semicolons=semicolons)


def stats_blocks(stats: Stats, voice: Voice) -> Iterator[Block]:
    if stats.players:
        yield Heading(voice.say("Players"))
        yield players_grid(stats, COLUMNS, voice)
    if meetings := list(stats.head_to_head()):
        yield Heading(voice.say("Head to head"))
        named = ((f"{each.player} - {each.opponent}", each) for each in meetings)
        yield meetings_grid(voice.say("Players"), named, stats, voice)
    yield from share_blocks(stats, voice)
    yield from coverage_blocks(stats, voice)


def players_grid(stats: Stats, wanted: Iterable[str], voice: Voice) -> Grid:
    """Those of the `wanted` columns that some game shows."""
    unshown = {key for key in _SHOWING if not stats.games_showing[key]}
    if "points" in unshown:
        unshown |= {"deals", "points_per_deal"}
    if "wins" in unshown:
        unshown.add("losses")
    if not stats.has_draws:
        unshown.add("draws")
    keys = [key for key in wanted if key not in unshown]
    players = (_player(record, []) for record in stats.ranked())
    rows = [[_cell(player[key]) for key in keys] for player in players]
    return Grid([voice.say(COLUMNS[key]) for key in keys], rows)


def meetings_grid(
    heading: str, labelled: Iterable[tuple[str, HeadToHead]], stats: Stats, voice: Voice
) -> Grid:
    head = [heading, voice.say("Matches"), voice.say("Won-lost"), voice.say("Draws")]
    rows = (
        [label, str(each.matches), figures([each.wins, each.losses]), str(each.draws)]
        for label, each in labelled
    )
    width = len(head) if stats.has_draws else len(head) - 1
    return Grid(head[:width], [row[:width] for row in rows])


def share_blocks(stats: Stats, voice: Voice) -> Iterator[Block]:
    if not (categories := _categories(stats)):
        return
    rows = [
        [record.name, *(_share(record.sums[c], record.shown[c], voice) for c in categories)]
        for record in stats.ranked()
        if any(record.shown[category] for category in categories)
    ]
    ties = (_share(stats.tied[name], stats.contested[name], voice) for name in categories)
    yield Heading(voice.say("Share of deals in which each category was won"))
    head = [voice.say("Player"), *map(voice.category, categories)]
    yield Grid(head, [*rows, [voice.say("(tied)"), *ties]])


def coverage_blocks(stats: Stats, voice: Voice) -> Iterator[Block]:
    template = "Games counted: {counted}. Games left out: {left_out}."
    yield Paragraph(voice.say(template, counted=stats.games, left_out=stats.left_out.total()))
    for reason, template in LEFT_OUT.items():
        if count := stats.left_out[reason]:
            yield Item(voice.say(template, count=count))
    if stats.games:
        yield Paragraph(voice.say("Each figure is from the games that show it:"))
    names = {name: voice.say(text) for name, text in _SHOWING.items()}
    names |= {name: voice.category(name) for name in _categories(stats)}
    # Most figures are shown by the same games, and so share a line.
    for count in sorted({stats.games_showing[name] for name in names} - {0}, reverse=True):
        shown = ", ".join(text for key, text in names.items() if stats.games_showing[key] == count)
        yield Item(
            voice.say_count("{count} game: {shown}", "{count} games: {shown}", count, shown=shown)
        )


def _categories(stats: Stats) -> list[str]:
    return [category for category in PILE_CATEGORIES if stats.contested[category]]


def _player(record: PlayerRecord, categories: list[str]) -> dict[str, Any]:
    return {
        "player": record.name,
        "matches": record.matches,
        **{end: record.sums[end] for end in ("wins", "draws", "losses")},
        "deals": record.shown["points"],
        "points_per_deal": _rounded(record.mean_of("points")),
        **{name: record.sum_of(name) for name in ("scope", "illegal_plays", "wrongly_claimed")},
        "shares": {name: _rounded(record.mean_of(name)) for name in categories},
        "deals_showing": {name: record.shown[name] for name in ("scope", *categories)},
    }


def _rounded(ratio: float | None) -> float | None:
    return None if ratio is None else round(ratio, 4)


def _cell(value: str | float | None) -> str:
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)


def _share(won: int, deals: int, voice: Voice) -> str:
    if not deals:
        return "-"
    # On a phone the cell breaks, and should do so after the share.
    template = either("{share} of {deals}", "{share} of\N{NO-BREAK SPACE}{deals}")
    return voice.say(template, share=f"{won / deals:.0%}", deals=deals)
