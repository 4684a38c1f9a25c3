"""The figures of `scopa stats`, as tables, CSV and JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from scopa_cli.analysis.stats import Stats
from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph
from scopa_cli.render.layout.spreadsheet import as_csv

LEFT_OUT = templates(
    {
        "unreadable": "unreadable: {count}",
        "unscored": "with a deal that could not be scored: {count}",
        "on_trust": "with a score taken on trust: {count}",
    }
)
COLUMNS = templates(
    {
        "player": "Player",
        "matches": "Matches",
        "wins": "Wins",
        "deals": "Deals",
        "points_per_deal": "Points a deal",
        "scope": "Scope",
        "illegal_plays": "Illegal plays",
        "wrongly_claimed": "Wrongly claimed",
    }
)


def stats_json(stats: Stats) -> dict[str, Any]:
    categories = _categories(stats)
    return {
        "games": stats.games,
        "left_out": {reason: stats.left_out[reason] for reason in LEFT_OUT},
        "players": [_player(name, record, categories) for name, record in stats.ranked()],
        "ties": {c: _ratio(stats.tied[c], stats.contested[c]) for c in categories},
    }


def stats_csv(stats: Stats, semicolons: bool) -> bytes:
    # Last, so that no other column moves.
    draws = ["draws"] if stats.has_draws else []
    head = [*COLUMNS, *(f"{category}_share" for category in _categories(stats)), *draws]
    rows = (
        [*map(player.get, COLUMNS), *player["shares"].values(), *map(player.get, draws)]
        for player in stats_json(stats)["players"]
    )
    return as_csv([head, *rows], semicolons=semicolons)


def stats_blocks(stats: Stats, voice: Voice) -> Iterator[Block]:
    data = stats_json(stats)
    if data["players"]:
        yield Heading(voice.say("Players"))
        columns = [(key, voice.say(title)) for key, title in COLUMNS.items()]
        if stats.has_draws:
            columns.insert(list(COLUMNS).index("wins") + 1, ("draws", voice.say("Draws")))
        rows = [[_cell(player[key]) for key, _ in columns] for player in data["players"]]
        yield Grid([title for _, title in columns], rows)
        yield Heading(voice.say("Share of deals in which each category was won"))
        shares = [(player["player"], player["shares"]) for player in data["players"]]
        shares.append((voice.say("(tied)"), data["ties"]))
        rows = [[name, *map(_percent, share.values())] for name, share in shares]
        yield Grid([voice.say("Player"), *map(voice.category, data["ties"])], rows)
    yield from coverage_blocks(stats, voice)


def coverage_blocks(stats: Stats, voice: Voice) -> Iterator[Block]:
    template = "Games counted: {counted}. Games left out: {left_out}."
    yield Paragraph(voice.say(template, counted=stats.games, left_out=stats.left_out.total()))
    for reason, template in LEFT_OUT.items():
        if count := stats.left_out[reason]:
            yield Item(voice.say(template, count=count))
    if stats.left_out["unscored"] or stats.left_out["on_trust"]:
        yield Paragraph(voice.say("scopa standings counts score sheets and bare results too."))


def _categories(stats: Stats) -> list[str]:
    return [category for category in PILE_CATEGORIES if stats.contested[category]]


def _player(name: str, record: Counter[str], categories: list[str]) -> dict[str, Any]:
    return {column: record[column] for column in COLUMNS} | {
        "player": name,
        "draws": record["draws"],
        "points_per_deal": _ratio(record["total"], record["deals"]),
        "shares": {c: _ratio(record[c], record[f"{c}_contested"]) for c in categories},
    }


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _cell(value: str | float | None) -> str:
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
