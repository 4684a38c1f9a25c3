"""Everything that the page's card table shows, a frame for each step."""

from collections.abc import Iterator, Sequence
from typing import Any

from scopa_cli.analysis.timeline import Moment, hands_after, hands_before, moments
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.cards import (
    PACK,
    SETTEBELLO,
    Card,
    CardSet,
    cards_in,
    holds,
    suit_of,
    union_of,
    value_of,
)
from scopa_cli.engine.scoring import count_coins
from scopa_cli.render.language.voice import Voice, named_figures, templates
from scopa_cli.render.layout.blocks import visible
from scopa_cli.render.scoring.breakdown import deal_heading
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.views.replay import remarks, what_happened
from scopa_cli.transcript.notation.faces import CANONICAL

Frame = dict[str, Any]

LABELS = templates(
    {
        "played": "played",
        "taken": "taken",
        "allowed": "allowed",
        "dealer": "dealer",
        "settled": "settled",
        "illegal": "finding",
        "unknown": "unknown card",
        "empty": "The table is empty.",
    }
)


def page_data(report: Report, deals: Sequence[DealReport], voice: Voice) -> dict[str, Any]:
    seating = report.game.seating
    return {
        "pack": voice.pack,
        "cards": [_face(card, voice) for card in PACK],
        "labels": {name: voice.say(text) for name, text in LABELS.items()},
        "players": [visible(name) for name in seating.players],
        "sides": [visible(name) for name in seating.sides],
        "deals": [
            {
                "number": deal.number,
                "title": visible(deal_heading(report, deal, voice).text),
                "dealer": deal.dealer,
                "frames": list(_frames(report, deal, voice)),
            }
            for deal in deals
        ],
    }


def _face(card: Card, voice: Voice) -> dict[str, Any]:
    value = value_of(card)
    letter = (voice.faces if voice.pack == "french" else CANONICAL.with_courts("FCR")).values[
        value - 1
    ]
    return {
        "value": value,
        "suit": suit_of(card),
        "letter": None if letter.isdigit() else letter,
        "name": voice.card_in_words(card),
    }


def _frames(report: Report, deal: DealReport, voice: Voice) -> Iterator[Frame]:
    game, opening = report.game, deal.record.table
    timeline, nothing = list(moments(game, deal)), (0,) * len(game.seating.sides)
    table: list[Card | None] = [*cards_in(opening.known), *[None] * opening.gaps] if opening else []
    settled: list[tuple[str, int]] = []
    if table or timeline:
        yield {
            "id": "start",
            "caption": voice.say("The cards are dealt."),
            "table": table,
            "hands": hands_before(game, timeline, 0),
            "counts": _counts(nothing, nothing, settled, voice),
        }
    for index, moment in enumerate(timeline):
        settled += moment.settled
        # Cards keep their places, so that the eye can follow them.
        table = [card for card in table if card is not None and holds(moment.before, card)]
        table += [card for card in cards_in(moment.before) if card not in table]
        yield {
            **_action(report, deal, moment),
            "caption": visible(what_happened(report, deal, moment, voice)),
            "remarks": [visible(remark) for remark in remarks(report, moment, voice)],
            "table": table,
            "hands": hands_after(game, timeline, index),
            "counts": _counts(moment.piles, moment.scope, settled, voice),
        }
    yield _last_frame(report, deal, voice)


def _action(report: Report, deal: DealReport, moment: Moment) -> Frame:
    if moment.play is None:
        return {"id": "leftovers", "taken": cards_in(moment.before)}
    findings = [f for f in report.findings_in(deal) if f.play == moment.number and not f.follows]
    return {
        "id": f"play-{moment.number}",
        "number": moment.number,
        "seat": moment.seat,
        "played": [moment.play.move.card],
        "taken": cards_in(moment.play.move.takes),
        "scopa": moment.scopa,
        "faulty": bool(findings),
        "allowed": cards_in(
            union_of(takes for f in findings for takes in f.facts.get("legal", ()))
        ),
    }


def _last_frame(report: Report, deal: DealReport, voice: Voice) -> Frame:
    totals = (deal.scored.points or {}).get("total", (None,))
    caption = voice.say("Evidence: {basis}.", basis=basis(deal, voice))
    if None not in totals:
        scores = named_figures(report.game.seating.sides, totals)
        caption = voice.say("The deal scores: {figures}.", figures=scores)
    piles = [sorted(cards_in(pile), key=suit_of) for pile in deal.primiera_cards or ()]
    return {"id": "score", "caption": visible(caption), "piles": piles}


def _counts(
    piles: Sequence[CardSet], scope: Sequence[int], settled: list[tuple[str, int]], voice: Voice
) -> list[list[dict[str, Any]]]:
    """Each side's running counts, with the points that it can no longer lose."""
    by_side = []
    for side, pile in enumerate(piles):
        counts: dict[str, int | None] = {
            "cards": pile.bit_count(),
            "coins": count_coins(pile),
            "scope": scope[side],
        }
        won = [category for category, winner in settled if winner == side]
        counts |= {
            c: None for c in (*["settebello"] * holds(pile, SETTEBELLO), *won) if c not in counts
        }
        by_side.append(
            [
                {"name": voice.category(c), "count": n, "settled": c in won}
                for c, n in counts.items()
            ]
        )
    return by_side
