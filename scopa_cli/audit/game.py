"""Audits one game."""

from collections.abc import Iterator

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.cumulative import read_both_ways
from scopa_cli.audit.deal import DealAudit
from scopa_cli.audit.ledger import Ledger
from scopa_cli.audit.log import Log
from scopa_cli.audit.report import Due, Report
from scopa_cli.audit.running_totals import follow_totals
from scopa_cli.transcript.model import ReadGame, Transcript


def audit(read: ReadGame, budget: Budget | None = None) -> Report:
    game = read.transcript
    if game is None:
        return Report(read.source, read.number, read.about, read.findings)
    before, after = Log(game), Log(game)
    _check_setup(game, before)
    budget = budget or Budget()
    expected_result, entries = follow_totals(game, list(_deal_audits(game, budget)), budget)
    ledger = Ledger(game, budget)
    in_deals = [finding for entry in entries for finding in ledger.enter(entry)]
    deals = [entry.deal for entry in entries]
    both_ways = read_both_ways(read, deals, ledger.rows, after)
    ledger.check_result(expected_result, after)
    return Report(
        read.source,
        read.number,
        read.about,
        (*read.findings, *before.findings, *in_deals, *after.findings),
        game,
        tuple(deals),
        tuple(ledger.rows),
        ledger.match.standing,
        *ledger.as_scored(),
        both_ways=both_ways,
        steps_left=budget.left,
        cut_short=budget.ran_out,
    )


def _deal_audits(game: Transcript, budget: Budget) -> Iterator[DealAudit]:
    due = None
    for number, deal in enumerate(game.deals, 1):
        audited = DealAudit(game, deal, number, due, budget)
        yield audited
        order = audited.order
        due = Due(game.seating.next_dealer(order.dealer, thrown_in=deal.redeal), order.dealer_known)


def _check_setup(game: Transcript, log: Log) -> None:
    if not game.seating.partners_alternate and game.has_plays:
        log.at("teams", "wrong-seating")
    for key, other in game.rules.idle_settings():
        log.add("idle-setting", ("rules", key), key=key, other=other)
