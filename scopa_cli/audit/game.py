"""Audits one game."""

from scopa_cli.audit.deal import audit_deal
from scopa_cli.audit.ledger import Ledger, check_not_cumulative
from scopa_cli.audit.log import Log
from scopa_cli.audit.report import Context, Report
from scopa_cli.transcript.model import ReadGame, Transcript


def audit(read: ReadGame) -> Report:
    game = read.transcript
    if game is None:
        return Report(read.source, read.number, read.about, read.findings)
    before, after = Log(game), Log(game)
    _check_setup(game, before)
    ledger = Ledger(game)
    deals, in_deals = [], []
    dealer_due = None
    for number, deal in enumerate(game.deals, 1):
        report, findings = audit_deal(game, deal, Context(number, dealer_due, ledger.written))
        in_deals += ledger.enter(report, findings)
        deals.append(report)
        dealer_due = game.seating.next_dealer(report.dealer, thrown_in=deal.redeal)
    check_not_cumulative(deals, after)
    ledger.check_result(after)
    return Report(
        read.source,
        read.number,
        read.about,
        (*read.findings, *before.findings, *in_deals, *after.findings),
        game,
        tuple(deals),
        tuple(ledger.rows),
        ledger.standing,
        *ledger.as_scored(),
    )


def _check_setup(game: Transcript, log: Log) -> None:
    if not game.seating.partners_alternate:
        log.at("teams", "wrong-seating")
    for key, other in game.rules.idle_settings():
        log.add("idle-setting", ("rules", key), key=key, other=other)
