"""Everything that the page's card table shows, a frame for each step. game.js has their types."""

from collections.abc import Iterator, Sequence
from typing import Any

from scopa_cli.analysis.open_tables import OpenTable
from scopa_cli.analysis.timeline import Moment, hands_after, hands_before
from scopa_cli.audit.report import Report
from scopa_cli.engine.bounds import Bounds, exactly
from scopa_cli.engine.cards import SETTEBELLO, Card, Cards, CardSet, cards_in, holds
from scopa_cli.engine.match import Standing
from scopa_cli.engine.scoring import count_coins
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import visible
from scopa_cli.render.page.links import marks_on
from scopa_cli.render.page.steps import ReplayStep, SteppedDeal
from scopa_cli.render.ruling.decision import decision
from scopa_cli.render.ruling.faults import captures_due
from scopa_cli.render.scoring.outcome import named_spans
from scopa_cli.render.views.moments import is_only_least
from scopa_cli.transcript.notation.cards import Move

Frame = dict[str, Any]
# A card, or None for one that nobody noted, and its part in the play.
Slot = tuple[Card | None, str]

LABELS = templates(
    {
        "played": "played",
        "unnoted": "not noted",
        "taken": "taken",
        "missing": "not there",
        "maybe": "perhaps",
        "due": "had to take",
        "dealer": "dealer",
        "settled": "settled",
        "empty": "The table is empty.",
    }
)


def page_data(report: Report, deals: Sequence[SteppedDeal], voice: Voice) -> dict[str, Any]:
    seating = report.game.seating
    return {
        "labels": {name: voice.say(text) for name, text in LABELS.items()},
        "players": [visible(name) for name in seating.players],
        "sides": [visible(name) for name in seating.sides],
        "deals": [
            {
                "number": stepped.deal.number,
                "title": voice.say("Deal {deal}", deal=stepped.deal.number),
                "dealer": stepped.deal.dealer if stepped.deal.dealer_known else None,
                "before": _score_at(report, stepped.deal.number - 1, voice),
                "after": _score_at(report, stepped.deal.number, voice),
                "frames": list(_Frames(report, stepped, voice).frames()),
            }
            for stepped in deals
        ],
    }


def _score_at(report: Report, deals: int, voice: Voice) -> str:
    """The match after so many deals, for the heading."""
    if report.both_ways:
        return decision(report, voice).text
    standing = report.sheet[deals - 1].standing if deals else Standing(exactly(report.game.start))
    score = named_spans(standing, report.game.seating.sides, voice)
    return visible(voice.say("The match so far: {score}", score=score))


class _Frames:
    def __init__(self, report: Report, stepped: SteppedDeal, voice: Voice) -> None:
        self.game, self.stepped, self.voice = report.game, stepped, voice
        self.deal, self.timeline = stepped.deal, stepped.timeline
        self.settled: list[tuple[str, int]] = []
        # Cards keep their order, so that the eye can follow them.
        self.in_order: list[Card] = []

    def frames(self) -> Iterator[Frame]:
        for step in self.stepped.steps:
            yield {"id": step.name, "marks": marks_on(step), "felt": self._felt(step)}

    def _felt(self, step: ReplayStep) -> Frame | None:
        if step.moment:
            return self._at_a_play(step, step.moment)
        return self._as_dealt() if step.name == "start" else None

    def _as_dealt(self) -> Frame:
        written, nothing = self.deal.record.table or Cards(), (0,) * len(self.game.seating.sides)
        table = OpenTable(written.known, 0, Bounds(written.gaps, written.gaps))
        return {
            "table": self._lying(self.timeline[0].open_before if self.timeline else table),
            "hands": self._padded(hands_before(self.game, self.timeline, 0), 0),
            "counts": self._counts(nothing, nothing),
            "seat": None,
            "taker": None,
        }

    def _at_a_play(self, step: ReplayStep, moment: Moment) -> Frame:
        self.settled += moment.settled
        move = moment.play.move if moment.play else Move(None, moment.before)
        before, after = moment.open_before, moment.open_after
        # A play that was not noted took whatever was there before it and cannot be after.
        taken = move.takes | before.surely & ~after.surely & ~after.perhaps
        unnamed = Bounds(
            min(before.unnamed.least, after.unnamed.least),
            min(before.unnamed.most, after.unnamed.most),
        )
        untouched = OpenTable(after.surely & before.surely, after.perhaps, unnamed)
        slots = self._lying(untouched, _only_capture_due(step))
        missing = (f.facts["cards"] for f in step.findings if f.kind == "card-not-on-table")
        absent = next(missing, 0 if is_only_least(self.deal) else taken & ~before.surely)
        slots += ((card, "missing" if holds(absent, card) else "taken") for card in cards_in(taken))
        slots += [(None, "taken")] * move.more
        if moment.play:
            slots.append((move.card, "unnoted" if move.is_unnoted else "played"))
        return {
            "table": slots,
            "hands": self._padded(hands_after(self.game, self.timeline, step.at), step.at),
            "counts": self._counts(moment.piles, moment.scope),
            "seat": moment.seat if moment.play else None,
            "taker": self._taker(moment) if taken or move.more else None,
        }

    def _lying(self, table: OpenTable, due: CardSet = 0) -> list[Slot]:
        shown = cards_in(table.surely | table.perhaps)
        self.in_order += (card for card in shown if card not in self.in_order)

        def role(card: Card) -> str:
            if holds(table.perhaps, card):
                return "maybe"
            return "due" if holds(due, card) else ""

        least, most = table.unnamed.least, int(table.unnamed.most)
        named: list[Slot] = [(card, role(card)) for card in self.in_order if card in shown]
        return [*named, *[(None, "")] * least, *[(None, "maybe")] * (most - least)]

    def _taker(self, moment: Moment) -> int | None:
        if moment.play is None:
            return self.deal.replay and self.deal.replay.leftovers_to
        return None if moment.seat is None else self.game.seating.side_of[moment.seat]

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


def _only_capture_due(step: ReplayStep) -> CardSet:
    """What a faulty play had to take, if it had no choice."""
    listed = (captures_due(finding) or () for finding in step.findings)
    return next((legal[0] for legal in listed if len(legal) == 1), 0)
