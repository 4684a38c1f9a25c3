"""Follows the running totals as the players wrote them, and finds the slips in their addition.

Say that Anna has 5, scores 3, and is written down as having 9. Her next total may go on from the 9,
if the slip was carried on, or from the 8, if it was noticed. Each way to take the totals is an
*account*. The one with the fewest errors is chosen, and then the one with the fewest scope that
nobody stated, so that one slip is one finding and invents no scopa.
"""

from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.audit.agreement import agreed_points
from scopa_cli.audit.budget import Budget, steps_to_audit
from scopa_cli.audit.deal import DealAudit
from scopa_cli.audit.log import Log
from scopa_cli.audit.report import DealReport
from scopa_cli.audit.written_totals import Totals, check_totals, exact_totals, possible_gains
from scopa_cli.engine.categories import most_points
from scopa_cli.engine.scoring import Figures
from scopa_cli.findings import Finding
from scopa_cli.transcript.model import Deal, Transcript

# Each slip adds one more total that a later one may go on from, and so more accounts.
BASES_KEPT, ACCOUNTS_KEPT = 4, 6
_STEPS_TO_ENTER_A_DEAL = 15


class Posting(NamedTuple):
    """A deal, and the totals that the players had after it. Accounts share earlier entries."""

    deal: DealReport
    findings: list[Finding]
    written: Figures
    previous: "Posting | None"


class Account(NamedTuple):
    """One way to take the totals so far.

    `bases` are the totals that the next deal may be added to: first the last ones written, and
    last those that the deals alone give.
    """

    bases: tuple[Totals, ...]
    errors: int = 0
    unstated_scope: int = 0
    last: Posting | None = None

    @property
    def cost(self) -> tuple[int, int]:
        return self.errors, self.unstated_scope

    def entries(self) -> list[Posting]:
        entries, entry = [], self.last
        while entry:
            entries.append(entry)
            entry = entry.previous
        return entries[::-1]


class _Way(NamedTuple):
    """What a deal gave each side, going by its totals. A figure that is None says nothing."""

    account: Account
    gained: Figures
    sets_a_total_aside: bool


def follow_totals(
    game: Transcript, deals: Sequence[DealAudit], budget: Budget
) -> tuple[tuple[Totals, ...], list[Posting]]:
    """The totals that a `result` may give, and an entry for each deal.

    Where several accounts are equally good, an entry has only the points on which they agree.
    """
    start = as_written = Account((exact_totals(game.start),))
    for deal in deals:
        report, findings = deal.report(_gained(deal.deal, as_written.bases[0]))
        as_written = _with_deal(as_written, report, findings, game)
    best = [as_written]
    if as_written.errors and any(deal.deal.totals for deal in deals):
        best = _best_accounts(start, deals, game, budget) or best
    by_deal = zip(*(account.entries() for account in best), strict=True)
    return best[0].bases, list(map(_agreed, by_deal))


def _best_accounts(
    start: Account, deals: Sequence[DealAudit], game: Transcript, budget: Budget
) -> list[Account] | None:
    """The accounts with the lowest cost; None if the budget does not reach."""
    accounts = [start]
    for deal in deals:
        ways = [way for account in accounts for way in _ways_to_read(deal.deal, account)]
        gains = dict.fromkeys(way.gained for way in ways)
        audits = len(gains) * (len(deal.as_written) + len(deal.filled))
        steps = audits * steps_to_audit(game, deal.deal) + _STEPS_TO_ENTER_A_DEAL * len(ways)
        if not budget.afford(steps):
            return None
        judged = {gained: deal.report(gained) for gained in gains}
        longer = []
        for way in ways:
            report, findings = judged[way.gained]
            # A total can be set aside as a slip only if something else says what the deal gave.
            if not way.sets_a_total_aside or None not in report.scored.as_scored:
                longer.append(_with_deal(way.account, report, findings, game))
        accounts = _cheapest(longer)
    return [account for account in accounts if account.cost == accounts[0].cost]


def _cheapest(accounts: list[Account]) -> list[Account]:
    """The best few, the cheapest first. Of those that go on from the same totals, one will do."""
    by_bases: dict[tuple[Totals, ...], Account] = {}
    for account in sorted(accounts, key=lambda account: account.cost):
        by_bases.setdefault(account.bases, account)
    return list(by_bases.values())[:ACCOUNTS_KEPT]


def _ways_to_read(deal: Deal, account: Account) -> list[_Way]:
    """The deal's totals less each base, then the same with one side's set aside, or all."""
    plain = dict.fromkeys(_gained(deal, base) for base in account.bases)
    doubting: list[Figures] = []
    for gained in plain:
        doubting += [(*gained[:side], None, *gained[side + 1 :]) for side in range(len(gained))]
        doubting.append((None,) * len(gained))
    every = dict.fromkeys([*plain, *doubting])
    return [_Way(account, gained, sets_a_total_aside=gained not in plain) for gained in every]


def _gained(deal: Deal, base: Totals) -> Figures:
    if deal.totals is None:
        return (None,) * len(base.sides)
    pairs = zip(deal.totals, _adjusted(base, deal).exact, strict=True)
    return tuple([None if now is None or was is None else now - was for now, was in pairs])


def _adjusted(base: Totals, deal: Deal) -> Totals:
    return base.plus(exact_totals(deal.adjust)) if deal.adjust else base


def _with_deal(
    account: Account, deal: DealReport, findings: list[Finding], game: Transcript
) -> Account:
    bases = [
        _adjusted(base, deal.record).plus(gain)
        for gain in possible_gains(deal.scored, game.rules)
        for base in account.bases
    ]
    unstated_scope = account.unstated_scope
    if written := deal.record.totals:
        log = Log(game, deal.number)
        if deal.status != "impossible":
            check_totals(bases, written, log)
        findings = [*findings, *log.findings]
        if not log.findings and not deal.scored.disputed:
            # A total that nothing contradicts settles what was open.
            bases = [base.filled_in(written) for base in bases]
        bases.insert(0, bases[0].overwritten(written))
        unstated_scope += _unstated_scope(deal, game)
    errors = account.errors + sum(finding.is_error for finding in findings)
    entry = Posting(deal, findings, bases[0].exact, account.last)
    return Account(_worth_keeping(bases), errors, unstated_scope, entry)


def _worth_keeping(bases: list[Totals]) -> tuple[Totals, ...]:
    """The latest few, and always the one that the deals alone give."""
    *latest, from_the_deals = dict.fromkeys(bases)
    return (*latest[: BASES_KEPT - 1], from_the_deals)


def _unstated_scope(deal: DealReport, game: Transcript) -> int:
    """The scope that the deal must have had for its totals to be right."""
    scored = deal.scored
    if scored.adds and scored.open_categories:
        return max(sum(scored.adds) - most_points(game.rules, len(scored.adds)), 0)
    return sum((scored.counted or {})["scope"][side] or 0 for side in scored.inferred)


def _agreed(entries: Sequence[Posting]) -> Posting:
    entry, *others = entries
    if all(other.deal.scored.adds == entry.deal.scored.adds for other in others):
        return entry
    scored = agreed_points([each.deal.scored for each in entries])
    status = "incomplete" if entry.deal.status == "scored" else entry.deal.status
    return entry._replace(deal=entry.deal._replace(scored=scored, status=status))
