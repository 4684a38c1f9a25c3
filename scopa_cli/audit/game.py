"""Audits one game."""

from scopa_cli.audit.deal import audit_deal
from scopa_cli.audit.ledger import Ledger, check_not_cumulative
from scopa_cli.audit.log import Log
from scopa_cli.audit.report import Context, Report
from scopa_cli.transcript.games import ReadGame
from scopa_cli.transcript.model import Transcript, locate


def audit(read: ReadGame) -> Report:
    game = read.transcript
    if game is None:
        return Report(read.source, read.number, read.about, read.findings)
    before, after = Log(game, game.node), Log(game, game.node)
    _check_setup(game, before)
    ledger = Ledger(game)
    deals = []
    dealer_due = None
    for number, deal in enumerate(game.deals, 1):
        report = audit_deal(game, deal, Context(number, dealer_due, ledger.written))
        ledger.enter(report)
        deals.append(report)
        dealer_due = game.seating.next_dealer(report.dealer, thrown_in=deal.redeal)
    check_not_cumulative(deals, after)
    ledger.check_result(after)
    in_deals = (finding for report in deals for finding in report.findings)
    return Report(
        read.source,
        read.number,
        read.about,
        [*read.findings, *before.findings, *in_deals, *after.findings],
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
        log.add("idle-setting", locate(game.node, "rules", key), key=key, other=other)
