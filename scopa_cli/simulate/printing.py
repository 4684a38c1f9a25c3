"""Prints a made-up game as YAML or as JSON, and says in it that it is made up."""

import json
from typing import Any

from scopa_cli.engine.cards import Cards, name_of, names_in
from scopa_cli.simulate.faults import Fault
from scopa_cli.transcript.model import FORMAT_VERSION, Deal, Play, Transcript
from scopa_cli.transcript.yaml_format.writer import as_yaml


def as_document(game: Transcript, fault: Fault | None = None) -> str:
    comments = "".join(f"# {remark}\n" for remark in _remarks(fault))
    return f"---\n{comments}{as_yaml(game)}"


def as_json_line(game: Transcript, fault: Fault | None = None) -> str:
    """For a program to read: every set of cards is a list, and every play an object.

    It has only what a made-up game can hold.
    """
    sides = game.seating.sides
    settings = game.rules.house_rules().items()
    result = {
        "winner": None if game.winner is None else sides[game.winner],
        "totals": game.totals and dict(zip(sides, game.totals, strict=True)),
        "drawn": game.drawn,
    }
    fields = {
        "scopa": FORMAT_VERSION,
        **game.about,
        "note": " ".join(_remarks(fault)),
        "players": game.seating.players,
        "rules": {key: "none" if value is None else value for key, value in settings},
        "start": any(game.start) and dict(zip(sides, game.start, strict=True)),
        "deals": [_deal(deal, game) for deal in game.deals],
        "result": _given(result),
    }
    return json.dumps(_given(fields)) + "\n"


def _remarks(fault: Fault | None) -> list[str]:
    remarks = ["A made-up game, played by scopa simulate."]
    if fault:
        play = f", play {fault.play}" if fault.play else ""
        remarks.append(f"Put in on purpose: {fault.code} in deal {fault.deal}{play}.")
    return remarks


def _deal(deal: Deal, game: Transcript) -> dict[str, Any]:
    players, score = game.seating.players, deal.score or {}
    hands = (deal.hands or {}).items()
    fields = {
        "redeal": deal.redeal,
        "hands": {players[seat]: list(map(_names, own)) for seat, own in hands},
        "plays": [_play(play, players) for play in deal.plays],
        "score": {
            name: {category: points[side] for category, points in score.items()}
            for side, name in enumerate(game.seating.sides)
            if score
        },
    }
    dealt = {"dealer": players[deal.dealer or 0], "table": names_in(deal.opening_table)}
    return dealt | _given(fields)


def _play(play: Play, players: tuple[str, ...]) -> dict[str, Any]:
    move = play.move
    assert play.seat is not None and move.card is not None
    made = {"player": players[play.seat], "card": name_of(move.card), "takes": names_in(move.takes)}
    return made | _given({"scopa": move.marked, **dict(play.extras)})


def _names(cards: Cards) -> list[str]:
    return names_in(cards.known)


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}
