"""Everything that the page's card table shows, a frame for each step."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from scopa_cli.analysis.timeline import hands_after, hands_before, moments
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.cards import (
    PACK,
    SETTEBELLO,
    Card,
    Cards,
    CardSet,
    cards_in,
    holds,
    suit_of,
    value_of,
)
from scopa_cli.engine.categories import primiera_of
from scopa_cli.engine.primiera import best_cards, primiera_total
from scopa_cli.engine.scoring import count_coins
from scopa_cli.kinds import CAPTURE_CODES
from scopa_cli.render.findings.annotated import CAPTURES_SHOWN
from scopa_cli.render.findings.messages import headline
from scopa_cli.render.language.voice import Voice, named_figures, templates
from scopa_cli.render.layout.blocks import visible
from scopa_cli.render.page.steps import findings_by_step
from scopa_cli.render.scoring.breakdown import deal_heading
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.views.replay import (
    Reviews,
    advice_at,
    choice_sentences,
    is_only_least,
    remarks,
    what_happened,
    why_thrown_in,
)
from scopa_cli.transcript.notation.cards import Move

if TYPE_CHECKING:
    from scopa_cli.analysis.review.deal import DealReview

Frame = dict[str, Any]
LABELS = templates(
    {
        "played": "played",
        "taken": "taken",
        "missing": "not there",
        "maybe": "perhaps",
        "allowed": "allowed",
        "stays": "it stays on the table",
        "dealer": "dealer",
        "settled": "settled",
        "error": "error",
        "score": "score",
        "unknown": "unknown card",
        "empty": "The table is empty.",
    }
)


def page_data(
    report: Report, deals: Sequence[DealReport], voice: Voice, reviews: Reviews
) -> dict[str, Any]:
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
                "dealer": deal.dealer if deal.dealer_known else None,
                "frames": list(_Frames(report, deal, voice, reviews.get(deal.number)).frames()),
            }
            for deal in deals
        ],
    }


def _face(card: Card, voice: Voice) -> dict[str, Any]:
    value = value_of(card)
    letter = voice._replace(courts=voice.courts or "FCR").faces.values[value - 1]
    return {
        "value": value,
        "suit": suit_of(card),
        "letter": None if letter.isdigit() else letter,
        "name": voice.card_in_words(card),
    }


class _Frames:
    def __init__(
        self, report: Report, deal: DealReport, voice: Voice, review: "DealReview | None"
    ) -> None:
        self.report, self.game, self.deal, self.voice, self.review = (
            report,
            report.game,
            deal,
            voice,
            review,
        )
        self.timeline = list(moments(self.game, deal))
        self.settled: list[tuple[str, int]] = []
        self.findings = findings_by_step(report, deal)

    def frames(self) -> Iterator[Frame]:
        opening = self.deal.record.table or Cards()
        lying, unknown = cards_in(opening.known), opening.gaps
        if opening.size or self.timeline:
            yield self._first([*lying, *[None] * unknown])
        for index, moment in enumerate(self.timeline):
            move = moment.play.move if moment.play else Move(None, moment.before)
            # Cards keep their places, so that the eye can follow them.
            lying += [card for card in cards_in(moment.before) if card not in lying]
            strays = [card for card in cards_in(move.takes) if card not in lying]
            unknown = max(unknown - len(strays), 0)
            yield self._action(index, move, lying, strays, max(unknown, move.more))
            lying = [card for card in lying if not holds(move.takes, card)]
            if moment.play and not move.takes and move.card is None:
                unknown = max(unknown, 1)
            elif moment.play and not move.takes and not move.more and move.card not in lying:
                lying.append(Card(move.card or 0))
        yield self._last()

    def _first(self, table: list[Card | None]) -> Frame:
        record, nothing = self.deal.record, (0,) * len(self.game.seating.sides)
        caption = self.voice.say("The cards are dealt.")
        if record.redeal:
            caption = why_thrown_in(self.report, self.deal, self.voice)
        elif record.first_play != 1:
            caption = self.voice.say(
                "The record starts in the middle of the deal. Earlier captures are not known."
            )
        return self._step("start") | {
            "caption": caption,
            "table": table,
            "hands": self._padded(hands_before(self.game, self.timeline, 0), 0),
            "counts": self._counts(nothing, nothing),
        }

    def _action(
        self, index: int, move: Move, lying: list[Card], strays: list[Card], unknown: int
    ) -> Frame:
        report, deal, voice, moment = self.report, self.deal, self.voice, self.timeline[index]
        self.settled += moment.settled
        name = f"play-{moment.number}" if moment.play else "leftovers"
        faults = [f.facts for f in self.findings.get(name, ()) if f.code in CAPTURE_CODES]
        listed = [facts for facts in faults if facts["table_known"] and facts["card"] is not None]
        notes = (
            *remarks(report, moment, voice),
            *advice_at(report, self.review, index, voice),
            *choice_sentences(report, deal, self.timeline, index, voice),
        )
        return self._step(name) | {
            "number": moment.number,
            "seat": moment.seat if moment.play else None,
            "caption": visible(what_happened(report, deal, moment, voice)),
            "remarks": list(map(visible, notes)),
            "table": [*lying, *strays, *[None] * unknown],
            "played": [move.card] if moment.play else [],
            "taken": cards_in(move.takes),
            "missing": strays if faults or not is_only_least(deal) else [],
            "maybe": [card for card in lying if not holds(moment.before, card)],
            "scopa": moment.scopa,
            "allowed": [
                cards_in(takes)
                for facts in listed
                for takes in facts["legal"][:CAPTURES_SHOWN] or [0]
            ],
            "hands": self._padded(hands_after(self.game, self.timeline, index), index),
            "counts": self._counts(moment.piles, moment.scope),
        }

    def _last(self) -> Frame:
        deal, voice, rules = self.deal, self.voice, self.game.rules
        totals = (deal.scored.points or {}).get("total", (None,))
        caption = voice.say("Evidence: {basis}.", basis=basis(deal, voice))
        if deal.record.redeal:
            caption = why_thrown_in(self.report, deal, voice)
        elif None not in totals:
            caption = voice.say(
                "The deal scores: {figures}.",
                figures=named_figures(self.game.seating.sides, totals),
            )
        primiera = [
            {
                "cards": [card for card in best_cards(pile) if card is not None],
                "sum": ""
                if (total := primiera_total(pile, rules)) is None
                else f"primiera {total}",
            }
            for pile in (deal.primiera_cards or () if primiera_of(rules).has_totals else ())
        ]
        return self._step("score") | {"caption": visible(caption), "primiera": primiera}

    def _step(self, name: str) -> Frame:
        errors = (f for f in self.findings.get(name, ()) if f.is_error)
        return {
            "id": name,
            "errors": [visible(headline(f, self.voice, self.game.seating)) for f in errors],
        }

    def _padded(self, hands: list[list[Card | None]], index: int) -> list[list[Card | None]]:
        """Where the record stops in this round, the cards that it never plays are unknown."""
        plays, players = [moment for moment in self.timeline if moment.play], len(hands)
        if (
            plays
            and plays[-1].seat is not None
            and plays[-1].round == self.timeline[index].round is not None
        ):
            unplayed = -plays[-1].number % self.game.rules.plays_per_round(players)
            for step in range(1, unplayed + 1):
                hands[self.game.seating.after(plays[-1].seat, step)].append(None)
        return hands

    def _counts(self, piles: Sequence[CardSet], scope: Sequence[int]) -> list[list[Frame]]:
        """Each side's running counts, with the points that it can no longer lose."""
        by_side, more = [], "+" if is_only_least(self.deal) else ""
        for side, pile in enumerate(piles):
            figures = {"cards": pile.bit_count(), "coins": count_coins(pile), "scope": scope[side]}
            counts = {name: f"{count}{more}" for name, count in figures.items()}
            won = [category for category, winner in self.settled if winner == side]
            held = ["settebello"] if holds(pile, SETTEBELLO) else []
            counts |= {name: "" for name in (*held, *won) if name not in counts}
            by_side.append(
                [
                    {"name": self.voice.category(c), "count": n, "settled": c in won}
                    for c, n in counts.items()
                ]
            )
        return by_side
