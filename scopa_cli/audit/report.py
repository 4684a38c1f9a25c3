"""What an audit establishes. Every view reads these values, and none replays the game."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias, get_args

from scopa_cli.engine.cards import Card, CardSet
from scopa_cli.engine.categories import Award, Category
from scopa_cli.engine.counting import Tally, measures_counted
from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points
from scopa_cli.findings import Finding
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.source import Source

Verdict: TypeAlias = Literal["valid", "incomplete", "invalid", "unreadable"]
Status: TypeAlias = Literal["scored", "redeal", "incomplete", "impossible"]
EvidenceKind: TypeAlias = Literal["plays", "piles", "counts", "score", "totals"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


class Replay(NamedTuple):
    """The recorded plays, carried out. `seats` and `tables` have an entry a play.

    `piles` include the leftovers once the plays reach the deal's end. `whole` says that
    the plays account for the whole pack; `table_open`, that a `??` hides part of the table.
    """

    seats: tuple[int, ...]
    tables: tuple[CardSet, ...]
    scopa_plays: tuple[int, ...]
    piles: tuple[CardSet, ...]
    scope: Points
    leftovers: CardSet
    leftovers_to: int | None
    whole: bool
    table_open: bool
    illegal_plays: tuple[int, ...] = ()


class Deduction(NamedTuple):
    """What the `??` of a deal can be: on its opening table, and in plays by index."""

    readings: int
    tables: tuple[CardSet, ...]
    moves: Mapping[int, tuple[Move, ...]]
    search_complete: bool = True

    @property
    def is_unique(self) -> bool:
        return self.readings == 1 and self.search_complete


class Repair(NamedTuple):
    """One edit to a deal. `at` counts its plays from 0; `points` is the score it would give."""

    edit: Literal["replace", "insert", "delete", "swap", "table"]
    at: int = 0
    card: Card | None = None
    takes: CardSet = 0
    was: Card | None = None
    keeps_turn: bool = True
    points: Figures | None = None


class DealPoints(NamedTuple):
    """A deal's points. `points` is by category, with `total`.

    `adds` is what the deal adds to the true totals, and `as_scored` what the players' own
    figures add. `trusted` names what was not verified; `inferred` the sides whose scope
    are what their claimed total leaves over.
    """

    as_scored: Figures
    points: Mapping[str, Figures] | None = None
    adds: Points | None = None
    counted: Mapping[str, Figures] | None = None
    trusted: tuple[str, ...] = ()
    inferred: tuple[int, ...] = ()
    impossible: bool = False


class Context(NamedTuple):
    """All that a deal's audit needs from the deals before it."""

    number: int
    dealer_due: int | None
    written: Figures


class DealReport(NamedTuple):
    """`record` has its deduced cards filled in. `piles` is set when all of them are known.

    `more_repairs` also fit, but rank too low to be suggested one by one. `doubled` and
    `unplayed` are the symptoms behind the repairs: the cards that appear twice, and never.
    """

    context: Context
    record: Deal
    status: Status
    evidence: EvidenceKind | None
    dealer: int
    scored: DealPoints
    replay: Replay | None = None
    piles: tuple[CardSet, ...] | None = None
    tallies: tuple[Tally, ...] | None = None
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
        tallies = self.tallies or ()
        best = tuple(side.all_best for side in tallies if side.all_best is not None)
        return self.piles or (best if best and len(best) == len(tallies) else None)

    def award(self, category: Category, rules: Rules) -> Award | None:
        """The category as the piles or the counts decide it, if they do."""
        if self.piles:
            return category.award(self.piles)
        points = (self.scored.points or {}).get(category.name, (None,))
        if self.tallies is None or None in points:
            return None
        measures = measures_counted(category, self.tallies, rules)
        return Award(category, measures, tuple(point or 0 for point in points))

    def play_number(self, index: int) -> int:
        return (self.record.first_play or 1) + index


class SheetRow(NamedTuple):
    """The match after one deal: truly, and as the players had it."""

    standing: Standing
    written: Figures
    counted: bool


class Change(NamedTuple):
    """One setting, as `key=value`, and the rules that it gives."""

    setting: str
    rules: Rules


class Report(NamedTuple):
    """The audit of one game. An unreadable game has findings and nothing more.

    `if_thrown_in` has the match without each deal that should have been thrown in.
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
    cleared_by: tuple[Change, ...] = ()
    if_thrown_in: Mapping[int, Standing] = MappingProxyType({})

    @property
    def verdict(self) -> Verdict:
        if self.transcript is None:
            return "unreadable"
        if any(finding.is_error for finding in self.findings):
            return "invalid"
        unscored = any(deal.status in ("incomplete", "impossible") for deal in self.deals)
        return "incomplete" if unscored else "valid"

    @property
    def game(self) -> Transcript:
        """The transcript, for code that only meets readable games."""
        assert self.transcript is not None
        return self.transcript

    def findings_in(self, deal: DealReport) -> list[Finding]:
        return [finding for finding in self.findings if finding.deal == deal.number]
