"""The working of a score as JSON values, added to a game's report."""

from typing import Any

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.cards import SETTEBELLO, CardSet, holds, name_of, names_in
from scopa_cli.engine.primiera import best_cards, primiera_total, primiera_value
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import count_coins
from scopa_cli.render.json.report import game_json
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.breakdown import working
from scopa_cli.render.scoring.outcome import standing_sentences
from scopa_cli.transcript.notation.faces import CANONICAL


def scored_game_json(report: Report, deals: list[DealReport], voice: Voice) -> dict[str, Any]:
    game = game_json(report, voice)
    for deal in deals:
        game["deals"][deal.number - 1]["breakdown"] = _breakdown(report, deal, voice)
    return game


def best_json(pile: CardSet, rules: Rules) -> list[dict[str, Any]]:
    best = (card for card in best_cards(pile) if card is not None)
    return [{"card": name_of(card), "value": primiera_value(card, rules)} for card in best]


def _breakdown(report: Report, deal: DealReport, voice: Voice) -> dict[str, Any]:
    game, played, standing = report.game, deal.replay, report.sheet[deal.number - 1].standing
    scope = (
        [
            {
                "play": deal.play_number(index),
                "player": None if played.seats_open else game.seating.players[played.seats[index]],
                "card": CANONICAL.card(deal.record.plays[index].move.card),
                "takes": names_in(deal.record.plays[index].move.takes),
            }
            for index in played.scopa_plays
        ]
        if played
        else []
    )
    return {
        "sides": [_pile(pile, game.rules) for pile in deal.piles] if deal.piles else None,
        "scope": scope,
        "claimed": {category: list(claim) for category, claim in (deal.record.score or {}).items()},
        "totals": list(standing.totals),
        "working": [
            *working(deal, game, voice),
            *standing_sentences(standing, game.seating.sides, game.rules, voice),
        ],
    }


def _pile(pile: CardSet, rules: Rules) -> dict[str, Any]:
    return {
        "pile": names_in(pile),
        "cards": pile.bit_count(),
        "coins": count_coins(pile),
        "settebello": holds(pile, SETTEBELLO),
        "best": best_json(pile, rules),
        "primiera": primiera_total(pile, rules),
    }
