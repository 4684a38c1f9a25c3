"""What an audit establishes. Every view reads these values, and none replays the game."""

from bisect import bisect_left
from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias, get_args

from scopa_cli.engine.bounds import BoundsBySide, around_by_side, exactly
from scopa_cli.engine.cards import Card, CardSet
from scopa_cli.engine.categories import Award, Category
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.inference.open_scores import OpenScore
from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points
from scopa_cli.engine.splits.splits import Splits
from scopa_cli.findings import Finding
from scopa_cli.kinds import BEYOND_THE_RULES, Code
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.source import Source

Verdict: TypeAlias = Literal["valid", "incomplete", "invalid", "unreadable"]
Status: TypeAlias = Literal["scored", "redeal", "incomplete", "impossible"]
EvidenceKind: TypeAlias = Literal["plays", "piles", "counts", "score", "totals"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


class Replay(NamedTuple):
    """The recorded plays, carried out. `seats` has who made each.

    `opening` is the table before the first play, and `tables` has it after each.
    `piles` include the leftovers once the plays reach the deal's end. `whole` says that
    the plays account for the whole pack; `table_open`, that a `??` hides part of the table.
    """

    seats: tuple[int, ...]
    opening: CardSet
    tables: tuple[CardSet, ...]
    scopa_plays: tuple[int, ...]
    piles: tuple[CardSet, ...]
    scope: Points
    leftovers: CardSet
    leftovers_to: int | None
    whole: bool
    table_open: bool
    illegal_plays: tuple[int, ...] = ()
    seats_open: bool = False

    def table_before(self, index: int) -> CardSet:
        """The table that a play found, or that the one after the last recorded would find."""
        return self.tables[index - 1] if index else self.opening

    def seat_at(self, index: int) -> int | None:
        """Who made a play, unless the record leaves that open."""
        return None if self.seats_open else self.seats[index]


class Deduction(NamedTuple):
    """What the `??` of a deal can be: on its opening table, and in plays by index.

    `tables` has the first few fillings of the table, and `table_cards` the cards of them all.
    """

    readings: int
    tables: tuple[CardSet, ...]
    moves: Mapping[int, tuple[Move, ...]]
    search_complete: bool = True
    table_cards: CardSet = 0

    @property
    def is_unique(self) -> bool:
        return self.readings == 1 and self.search_complete


class Repair(NamedTuple):
    """One edit to a deal. `at` counts its plays from 0; `points` is the score it would give.

    `also` is the later play that took the miswritten card, and so copied the slip.
    """

    edit: Literal["replace", "insert", "delete", "swap", "table"]
    at: int = 0
    card: Card | None = None
    takes: CardSet = 0
    was: Card | None = None
    also: int | None = None
    keeps_turn: bool = True
    points: Figures | None = None


class DealPoints(NamedTuple):
    """A deal's points. `points` is by category, with `total`.

    `adds` is what the deal adds to the true totals. Where that is open, `readings` has what it
    may add, and with none it may add anything. `as_scored` is what the players' own figures add.
    `trusted` names what was not verified; `inferred` the sides whose scope are what their claimed
    total leaves over, and `assumed` those that have no more because nothing says so.
    `all_coins` has the side that is shown to have taken all ten denari, or None, for each reading.
    `splits` fit the evidence and the claims that count.
    """

    as_scored: Figures
    points: Mapping[str, Figures] | None = None
    adds: Points | None = None
    counted: Mapping[str, Figures] | None = None
    trusted: tuple[str, ...] = ()
    inferred: tuple[int, ...] = ()
    impossible: bool = False
    readings: tuple[OpenScore, ...] = ()
    assumed: tuple[int, ...] = ()
    disputed: bool = False
    all_coins: frozenset[int | None] = frozenset([None])
    splits: Splits | None = None

    @property
    def bounds(self) -> BoundsBySide | None:
        if self.adds:
            return exactly(self.adds)
        return around_by_side(reading.bounds() for reading in self.readings) or None

    @property
    def open_categories(self) -> tuple[str, ...]:
        return tuple(name for name, figures in (self.counted or {}).items() if None in figures)


class Due(NamedTuple):
    """Who is due to deal. It is not `known` if it only follows from a dealer who was assumed."""

    seat: int
    known: bool


class Context(NamedTuple):
    """All that a deal's audit needs from the deals before it."""

    number: int
    due: Due | None
    # How much each side's written running total grew in this deal.
    gained: Figures


class DealReport(NamedTuple):
    """The audit of one deal.

    `record` has its deduced cards filled in. `piles` is set when all of them are known, and
    `counts`, with all that follows from them, when they are the evidence.

    `more_repairs` also fit, but rank too low to be suggested one by one. `doubled` and `unplayed`
    are the symptoms behind the repairs: the cards that appear twice, and never.
    """

    context: Context
    record: Deal
    status: Status
    evidence: EvidenceKind | None
    dealer: int
    dealer_known: bool
    scored: DealPoints
    replay: Replay | None = None
    piles: tuple[CardSet, ...] | None = None
    counts: tuple[Counts, ...] | None = None
    primiera: Figures | None = None
    deduction: Deduction | None = None
    repairs: tuple[Repair, ...] = ()
    more_repairs: tuple[Repair, ...] = ()
    doubled: CardSet = 0
    unplayed: CardSet = 0

    @property
    def number(self) -> int:
        return self.context.number

    @property
    def primiera_cards(self) -> tuple[CardSet, ...] | None:
        """The piles, or failing those every side's best cards."""
        counts = self.counts or ()
        best = tuple(side.all_best for side in counts if side.all_best is not None)
        return self.piles or (best if best and len(best) == len(counts) else None)

    def award(self, category: Category, rules: Rules) -> Award | None:
        """The category as the piles or the counts decide it, if they do."""
        if self.piles:
            return category.award(self.piles)
        points = (self.scored.points or {}).get(category.name, (None,))
        if self.counts is None or None in points:
            return None
        measures = tuple(side.measure(category, rules) for side in self.counts)
        counted = (
            m is not None or t.cannot_compete(rules)
            for m, t in zip(measures, self.counts, strict=True)
        )
        if not (all(counted) if category.has_totals else any(measures)):
            return None
        return Award(category, measures, tuple(point or 0 for point in points))

    def play_number(self, index: int) -> int:
        return (self.record.first_play or 1) + index


class SheetRow(NamedTuple):
    """The match after one deal: truly, and as the players had it."""

    standing: Standing
    written: Figures
    counted: bool


class BothWays(NamedTuple):
    """The match if its bare scores are each deal's points, and if they are running totals."""

    as_points: Standing
    as_running: Standing


class Change(NamedTuple):
    """One setting, as `key=value`, and the rules that it gives."""

    setting: str
    rules: Rules


class Report(NamedTuple):
    """The audit of one game. An unreadable game has findings and nothing more.

    `if_thrown_in` has the match without each deal that should have been thrown in, and
    `both_ways` is set where the scores look like running totals. `steps_left` is
    what the audit left of the game's budget, and `cut_short` says that it ran out.
    `ignored` are the codes of the findings that were dropped on request.
    """

    source: Source
    number: int
    about: Mapping[str, str]
    findings: tuple[Finding, ...]
    transcript: Transcript | None = None
    deals: tuple[DealReport, ...] = ()
    sheet: tuple[SheetRow, ...] = ()
    standing: Standing = Standing(())
    scored_totals: Figures = ()
    scored_winner: int | None = None
    scored_as_drawn: bool = False
    cleared_by: tuple[Change, ...] = ()
    if_thrown_in: Mapping[int, Standing] = MappingProxyType({})
    both_ways: BothWays | None = None
    steps_left: int = 0
    cut_short: bool = False
    ignored: tuple[Code, ...] = ()

    @property
    def verdict(self) -> Verdict:
        if self.transcript is None:
            return "unreadable"
        if any(finding.is_error for finding in self.findings):
            return "invalid"
        unscored = any(deal.status in ("incomplete", "impossible") for deal in self.deals)
        return "incomplete" if unscored else "valid"

    @property
    def faults(self) -> list[Finding]:
        """The errors, and the warnings of something that the rules do not give."""
        return [finding for finding in self.findings if finding.code not in BEYOND_THE_RULES]

    @property
    def deals_scored(self) -> int:
        return sum(deal.status == "scored" for deal in self.deals)

    def is_judged_as_fully_as(self, other: "Report") -> bool:
        """Whether it scores as many deals, and leaves no winner open that the other names."""
        is_as_certain = self.standing.is_certain or not other.standing.is_certain
        return is_as_certain and self.deals_scored >= other.deals_scored

    @property
    def deals_played(self) -> int:
        """Those that were not thrown in."""
        return sum(deal.status != "redeal" for deal in self.deals)

    @property
    def as_scored(self) -> tuple[Figures, int | None, bool]:
        """The totals and the winner that the players' own figures give, and if they give a draw."""
        return self.scored_totals, self.scored_winner, self.scored_as_drawn

    @property
    def stands_as_scored(self) -> bool:
        return self.as_scored == (
            self.standing.totals,
            self.standing.winner,
            self.standing.is_drawn,
        )

    @property
    def game(self) -> Transcript:
        """The transcript, for code that only meets readable games."""
        assert self.transcript is not None
        return self.transcript

    def findings_in(self, deal: DealReport) -> list[Finding]:
        # Findings are in the order of the game, with the match's own before and after the deals'.
        def number(finding: Finding) -> int:
            return finding.deal or 0

        end = self._end_of_deals()
        first = bisect_left(self.findings, deal.number, hi=end, key=number)
        return list(
            self.findings[first : bisect_left(self.findings, deal.number + 1, hi=end, key=number)]
        )

    def _end_of_deals(self) -> int:
        end = len(self.findings)
        while end and self.findings[end - 1].deal is None:
            end -= 1
        return end
