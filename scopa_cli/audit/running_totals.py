"""Follows the running totals as the players wrote them, and finds the slips in their addition.

A wrong total may or may not have been carried on. Of those readings the one with the fewest
errors is taken, and then the one with the fewest scope that nobody stated.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

from scopa_cli.audit.agreement import agreed_points
from scopa_cli.audit.budget import Budget, steps_to_audit
from scopa_cli.audit.deal import DealAudit
from scopa_cli.audit.log import Log
from scopa_cli.audit.report import DealReport
from scopa_cli.engine.categories import most_points
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, Points, add_up
from scopa_cli.findings import Finding
from scopa_cli.kinds import Kind
from scopa_cli.transcript.model import Deal, Part, Transcript

_NO_LIMIT = 10**15
# Each slip adds one more figure that a later total may go on from, and more ways to read it.
BASES_KEPT, READINGS_KEPT = 4, 6


class Span(NamedTuple):
    """The least and the most that each side has as scored, and last, all the sides together."""

    least: Points
    most: Points

    @classmethod
    def exactly(cls, totals: Sequence[int]) -> "Span":
        figures = (*totals, sum(totals))
        return cls(figures, figures)

    @property
    def exact(self) -> Figures:
        return tuple([a if a == b else None for a, b in zip(self.least, self.most, strict=True)])[
            :-1
        ]

    def holds(self, side: int, total: int) -> bool:
        return self.least[side] <= total <= self.most[side]

    def plus(self, other: "Span") -> "Span":
        return Span(add_up(self.least, other.least), add_up(self.most, other.most))

    def overwritten(self, written: Figures) -> "Span":
        if all(total is None for total in written):
            return self
        least, most = (
            [old if new is None else new for old, new in zip(bound, written, strict=False)]
            for bound in self
        )
        return Span((*least, sum(least)), (*most, sum(most)))


class Sheet(NamedTuple):
    """One reading of the totals so far. The first of `bases` goes on from the last one written."""

    bases: tuple[Span, ...]
    errors: int = 0
    unstated_scope: int = 0
    last: "SheetEntry | None" = None

    def entries(self) -> list["SheetEntry"]:
        entries, entry = [], self.last
        while entry:
            entries.append(entry)
            entry = entry.before
        return entries[::-1]


class SheetEntry(NamedTuple):
    """A deal, and the totals that the players had after it."""

    deal: DealReport
    findings: list[Finding]
    written: Figures
    before: "SheetEntry | None"


def follow_totals(
    game: Transcript, deals: Sequence[DealAudit], budget: Budget
) -> tuple[Sheet, list[SheetEntry]]:
    """The likeliest sheet, and its entries, with whatever the equally likely ones leave open."""
    sheet = start = Sheet((Span.exactly(game.start),))
    for deal in deals:
        sheet = _entered(sheet, *deal.report(_gained(deal.deal, sheet.bases[0])), game)
    has_slip = sheet.errors and any(deal.deal.totals for deal in deals)
    sheets = (_weigh_slips(start, deals, game, budget) if has_slip else None) or [sheet]
    if len(sheets) == 1:
        return sheets[0], sheets[0].entries()
    return sheets[0], [_agreed(own) for own in zip(*(s.entries() for s in sheets), strict=True)]


def check_totals(bases: Sequence[Span], totals: Figures, log: Log, part: Part) -> None:
    claimed = {side: total for side, total in enumerate(totals) if total is not None}
    wrong = [s for s, total in claimed.items() if not any(base.holds(s, total) for base in bases)]
    is_whole = len(bases) == 1 and len(claimed) == len(totals)
    if not wrong and is_whole and not bases[0].holds(-1, sum(claimed.values())):
        wrong = list(claimed)
    if not wrong:
        return
    side, exact = wrong[0], bases[0].exact
    claims = tuple(total if s in wrong else None for s, total in enumerate(totals))
    rights = tuple(total if s in wrong else None for s, total in enumerate(exact))
    kind: Kind = "wrong-match-total:several" if wrong[1:] else "wrong-match-total"
    if any(exact[s] is None for s in wrong):
        kind = "wrong-match-total:open"
    part = part or ("totals", side)
    log.add(
        kind, part, side=side, claim=claims[side], right=exact[side], claims=claims, points=rights
    )


def _weigh_slips(
    start: Sheet, deals: Sequence[DealAudit], game: Transcript, budget: Budget
) -> list[Sheet] | None:
    sheets = [start]
    for deal in deals:
        ways = [
            (sheet, *way) for sheet in sheets for way in _ways_to_read(deal.deal, sheet).items()
        ]
        gains = dict.fromkeys(gained for _, gained, _ in ways)
        readings = len(deal.as_written) + len(deal.filled)
        if not budget.afford(
            len(gains) * readings * steps_to_audit(game, deal.deal) + 15 * len(ways)
        ):
            return None
        reports = {gained: deal.report(gained) for gained in gains}
        after = [
            _entered(sheet, *reports[gained], game)
            for sheet, gained, is_set_aside in ways
            if not (is_set_aside and None in reports[gained][0].scored.as_scored)
        ]
        best: dict[tuple[Span, ...], Sheet] = {}
        for sheet in sorted(after, key=_cost):
            best.setdefault(sheet.bases, sheet)
        sheets = list(best.values())[:READINGS_KEPT]
    return [sheet for sheet in sheets if _cost(sheet) == _cost(sheets[0])]


def _cost(sheet: Sheet) -> tuple[int, int]:
    return sheet.errors, sheet.unstated_scope


def _ways_to_read(deal: Deal, sheet: Sheet) -> dict[Figures, bool]:
    """What the totals may say that the deal gave, and whether that sets some aside as a slip."""
    ways = dict.fromkeys((_gained(deal, base) for base in sheet.bases), False)
    for gained in list(ways):
        for side in range(len(gained)):
            ways.setdefault((*gained[:side], None, *gained[side + 1 :]), True)
        ways.setdefault((None,) * len(gained), True)
    return ways


def _gained(deal: Deal, base: Span) -> Figures:
    if deal.totals is None:
        return (None,) * (len(base.least) - 1)
    pairs = zip(deal.totals, _adjusted(base, deal).exact, strict=True)
    return tuple([None if now is None or was is None else now - was for now, was in pairs])


def _adjusted(base: Span, deal: Deal) -> Span:
    return base.plus(Span.exactly(deal.adjust)) if deal.adjust else base


def _entered(sheet: Sheet, deal: DealReport, findings: list[Finding], game: Transcript) -> Sheet:
    gains = _gains(deal, game.rules)
    bases = [_adjusted(base, deal.record).plus(gain) for gain in gains for base in sheet.bases]
    if totals := deal.record.totals:
        log = Log(game, deal.number)
        if deal.status != "impossible":
            check_totals(bases, totals, log, ())
        findings = [*findings, *log.findings]
        if not log.findings and not deal.scored.disputed:
            # A total that nothing contradicts settles what was open.
            bases = [base.overwritten(_only_where_open(totals, base)) for base in bases]
        bases.insert(0, bases[0].overwritten(totals))
    if len(bases) > 1:
        bases = list(dict.fromkeys(bases))
        del bases[BASES_KEPT - 1 : -1]
    errors = sum(finding.is_error for finding in findings) if findings else 0
    scope = _unstated_scope(deal, game) if deal.record.totals else 0
    entry = SheetEntry(deal, findings, bases[0].exact, sheet.last)
    return Sheet(tuple(bases), sheet.errors + errors, sheet.unstated_scope + scope, entry)


def _only_where_open(totals: Figures, base: Span) -> Figures:
    return tuple(t if known is None else None for t, known in zip(totals, base.exact, strict=True))


def _gains(deal: DealReport, rules: Rules) -> list[Span]:
    """What the players may have added for a deal: first what they wrote, where they did."""
    scored = deal.scored
    sides = len(scored.as_scored)
    if None not in scored.as_scored and (scored.adds or not scored.disputed):
        return [Span.exactly(cast(Points, scored.as_scored))]
    gain = Span((0,) * (sides + 1), (_NO_LIMIT,) * (sides + 1))
    if scored.readings and scored.bounds and not scored.disputed:
        # As for a deal's own total, scope that nobody stated may be any number.
        least, most = scored.bounds
        spare = [rules.most_scope if side in scored.assumed else 0 for side in range(sides)]
        lows, highs = zip(*(reading.together() for reading in scored.readings), strict=True)
        gain = Span((*least, min(lows)), (*add_up(most, spare), max(highs) + max(spare)))
    return [gain.overwritten(scored.as_scored), *([gain] if scored.disputed else [])]


def _unstated_scope(deal: DealReport, game: Transcript) -> int:
    scored = deal.scored
    if scored.adds and scored.open_categories:
        return max(sum(scored.adds) - most_points(game.rules, len(scored.adds)), 0)
    return sum((scored.counted or {})["scope"][side] or 0 for side in scored.inferred)


def _agreed(entries: Sequence[SheetEntry]) -> SheetEntry:
    entry = entries[0]
    if all(other.deal.scored.adds == entry.deal.scored.adds for other in entries):
        return entry
    scored = agreed_points([other.deal.scored for other in entries])
    status = "incomplete" if entry.deal.status == "scored" else entry.deal.status
    return entry._replace(deal=entry.deal._replace(scored=scored, status=status))
