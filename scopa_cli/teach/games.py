"""The questions that a real game raises: its mistakes, its close calls and its better plays."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from scopa_cli.analysis.review.advice import Advice, advice_on
from scopa_cli.analysis.review.adviser import Adviser
from scopa_cli.analysis.review.deal import lack_of, seen_plays
from scopa_cli.analysis.review.options import EngineCache, Option
from scopa_cli.analysis.review.sight import Sight
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.cards import holds
from scopa_cli.engine.categories import Category, categories_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.match import Standing
from scopa_cli.engine.primiera import best_cards
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Finding
from scopa_cli.kinds import CAPTURE_CODES, CATEGORY_CODES, MARK_CODES
from scopa_cli.teach.puzzles import Origin, Puzzle, only_scope
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.notation.cards import Move

CLOSE_PRIMIERA = 3
# These are wrong in a figure, and not in who has a point, so the whole deal is scored again.
_RESCORED = ("wrong-total", "wrong-scope", "wrong-napola")


def puzzles_from(report: Report, seat: int | None = None) -> Iterator[Puzzle]:
    """With a `seat`, only that player's plays, and the points that their side had a part in.

    Advice takes a search, so it comes last and is found only as it is asked for.
    """
    questioner = _Questioner(report, seat)
    for deal in report.deals:
        yield from questioner.on_the_plays(deal)
        yield from questioner.on_the_points(deal)
    yield from questioner.on_the_match()
    yield from questioner.on_better_plays()


class _Questioner:
    def __init__(self, report: Report, seat: int | None) -> None:
        self.report, self.game, self.seat = report, report.game, seat
        self.side = None if seat is None else self.game.seating.side_of[seat]

    def _puzzle(
        self, kind: str, deal: int | None, play: int | None = None, fault: Finding | None = None
    ) -> Puzzle:
        game, origin = self.game, Origin(self.report, deal, play, fault)
        spelling = Spelling(game.pack, game.wrote_jqk)
        return Puzzle(kind, game.rules, game.seating, spelling=spelling, origin=origin)

    def _faults_in(self, deal: DealReport) -> list[Finding]:
        """Less those that only follow from another, or whose details hang on a guess."""
        findings = self.report.findings_in(deal)
        return [f for f in findings if not f.follows and not f.facts.get("of_one_reading")]

    def on_the_plays(self, deal: DealReport) -> Iterator[Puzzle]:
        faults, record = self._faults_in(deal), deal.record
        unthrown = next((f for f in faults if f.code == "redeal-required"), None)
        if unthrown and record.table and not record.table.gaps:
            yield self._puzzle("redeal", deal.number, fault=unthrown)._replace(
                table=record.opening_table
            )
        if deal.replay is None or (record.table and record.table.gaps):
            return
        # From the first card that nobody noted, the table is no longer known.
        noted = takewhile(lambda play: not play.move.has_gap, record.plays)
        for index, _ in enumerate(noted):
            if self.seat in (None, deal.replay.seat_at(index)):
                yield from self._on_a_play(deal, index, faults)
        if misgiven := next((f for f in faults if f.code == "wrong-leftovers"), None):
            yield from self._on_the_leftovers(deal, misgiven)

    def _on_a_play(self, deal: DealReport, index: int, faults: list[Finding]) -> Iterator[Puzzle]:
        assert deal.replay is not None
        number, table = deal.play_number(index), deal.replay.table_before(index)
        move, own = deal.record.plays[index].move, [f for f in faults if f.play == number]
        if move.card is None or holds(table, move.card):
            return
        is_last = number == self.game.rules.plays_per_deal
        illegal = next((f for f in own if f.code in CAPTURE_CODES), None)
        miscalled = next((f for f in own if f.code in MARK_CODES), None)
        if illegal:
            puzzle = self._puzzle("capture", deal.number, number, illegal)
            move = Move(move.card)
        elif miscalled or (is_last and deal.status != "impossible" and 0 < move.takes == table):
            puzzle = self._puzzle("scopa", deal.number, number, miscalled)
            move = Move(move.card, move.takes)
        else:
            return
        yield puzzle._replace(
            table=table, moves=(move,), seat=deal.replay.seat_at(index), last=is_last
        )

    def _on_the_leftovers(self, deal: DealReport, fault: Finding) -> Iterator[Puzzle]:
        played, moves = deal.replay, [play.move for play in deal.record.plays]
        assert played is not None
        first = max((index for index, move in enumerate(moves) if move.takes), default=0)
        puzzle = self._puzzle("leftovers", deal.number, fault=fault)._replace(
            table=played.table_before(first),
            moves=tuple(Move(move.card, move.takes) for move in moves[first:]),
            seat=played.seats[first],
        )
        if not played.seats_open and puzzle.replay().leftovers_to == played.leftovers_to:
            yield puzzle

    def on_the_points(self, deal: DealReport) -> Iterator[Puzzle]:
        if deal.status in ("redeal", "impossible") or not deal.scored.points:
            return
        faults = self._faults_in(deal)
        for name, category in categories_of(self.game.rules).items():
            wrong = (
                f for f in faults if f.code == CATEGORY_CODES[name] and f.code not in _RESCORED
            )
            fault = next(wrong, None)
            sides = _wronged_by(fault) if fault else _close_in(category, deal, self.game.rules)
            if sides and self.side in (None, *sides):
                puzzle = self._puzzle("point", deal.number, fault=fault)._replace(category=name)
                yield from _with_evidence(puzzle, deal)
        if fault := next((f for f in faults if f.code in _RESCORED), None):
            yield from _with_evidence(self._puzzle("score", deal.number, fault=fault), deal)

    def on_the_match(self) -> Iterator[Puzzle]:
        report = self.report
        if report.both_ways:
            return
        fault = next((f for f in report.findings if f.code == "wrong-winner"), None)
        rows = zip(report.deals, report.sheet, strict=True)
        ends: list[tuple[DealReport | None, Standing]] = [
            (deal, row.standing) for deal, row in rows if row.counted and deal.status != "redeal"
        ] or [(None, report.standing)]
        for count, (deal, standing) in enumerate(ends, 1):
            own = fault if count == len(ends) else None
            is_level = len(standing.leaders) > 1 and standing.state != "open"
            if own or (is_level and self.side in (None, *standing.leaders)):
                puzzle = self._puzzle("winner", deal.number if deal else None, fault=own)
                yield from _with_totals(puzzle, standing, deal)

    def on_better_plays(self) -> Iterator[Puzzle]:
        """The last rounds come first, since their advice is exact and is found soonest."""
        game, rules = self.game, self.game.rules
        if len(game.seating.players) != 2:
            return
        engine = EngineCache(rules)
        plays = [
            (deal.number, play)
            for deal in self.report.deals
            if not lack_of(game, deal)
            for play in seen_plays(game, deal, engine)
            if self.seat in (None, play.seat)
        ]
        is_exact = Adviser(engine).is_exact
        for deal, play in sorted(plays, key=lambda entry: not is_exact(entry[1].sight)):
            options = tuple(choice.option for choice in play.choices)
            if advice := _advice(rules, play.sight, play.played.option, options):
                yield self._puzzle("best-play", deal, play.sight.number)._replace(
                    table=play.sight.table,
                    hand=play.sight.hand,
                    seat=play.seat,
                    review=play._replace(advice=advice),
                )


@lru_cache(maxsize=4096)
def _advice(
    rules: Rules, sight: Sight, played: Option, options: tuple[Option, ...]
) -> Advice | None:
    """Remembered, because a page goes through the earlier questions again at every tap."""
    return advice_on(played, options, sight, Adviser(EngineCache(rules)))


def _wronged_by(fault: Finding) -> list[int]:
    """The sides that were given a point, or should have been."""
    given = zip(fault.facts["claims"], fault.facts["points"] or fault.facts["claims"], strict=True)
    return [side for side, points in enumerate(given) if any(points)]


def _close_in(category: Category, deal: DealReport, rules: Rules) -> list[int]:
    """The sides for which a category was a close call."""
    everyone = range(len(deal.scored.as_scored))
    points = (deal.scored.points or {}).get(category.name, (None,))
    if not category.can_be_tied or None in points:
        return []
    award = deal.award(category, rules)
    if award is None or not category.has_totals:
        is_tied = sum(map(bool, points)) != 1
        return [] if not is_tied else award.leaders if award else [*everyone]
    totals = {side: total for side, total in enumerate(award.measures) if total is not None}
    near = [side for side in totals if max(totals.values()) - totals[side] <= CLOSE_PRIMIERA]
    lacks_a_suit = len(totals) < len(everyone) or any(
        None in best_cards(cards) for cards in deal.primiera_cards or ()
    )
    if lacks_a_suit:
        return [*everyone]
    return near if len(near) > 1 else []


def _with_evidence(puzzle: Puzzle, deal: DealReport) -> Iterator[Puzzle]:
    """The puzzle with the first thing to show that decides it as the whole record does."""
    points = deal.scored.points or {}
    scope = [count or 0 for count in points.get("scope", (0,) * len(puzzle.sides))]
    shown = []
    if deal.piles:
        shown.append(puzzle._replace(piles=deal.piles, counts=only_scope(tuple(scope))))
    if deal.record.counts:
        shown.append(puzzle._replace(counts=deal.record.counts))
    if splits := deal.scored.splits:
        certain = (splits.completed(side, Counts()) for side in range(len(puzzle.sides)))
        shown.append(puzzle._replace(counts=tuple(certain)))
    right = points.get(puzzle.category or "total")
    yield from [each for each in shown if right and each.points() == right][:1]


def _with_totals(puzzle: Puzzle, standing: Standing, deal: DealReport | None) -> Iterator[Puzzle]:
    """The puzzle, if the totals, with the deal where a tie is counted out, decide it."""
    puzzle = puzzle._replace(totals=standing.totals)
    if deal and standing.counting:
        counted = (deal.scored.counted or {}).items()
        points = {name: tuple(n or 0 for n in each) for name, each in counted if name != "total"}
        puzzle = puzzle._replace(last_deal=points)
    alone = puzzle.standing()
    if standing.is_exact and (alone.state, alone.winner) == (standing.state, standing.winner):
        yield puzzle
