"""Audits one deal."""

from scopa_cli.audit.log import Log
from scopa_cli.audit.plays.edits import edited
from scopa_cli.audit.plays.gaps import deduce
from scopa_cli.audit.plays.hands import check_hand_sizes
from scopa_cli.audit.plays.order import (
    Order,
    check_dealer,
    find_line_slip,
    find_order,
    rightful_leader,
)
from scopa_cli.audit.plays.replay import replay
from scopa_cli.audit.report import (
    Context,
    DealPoints,
    DealReport,
    Deduction,
    EvidenceKind,
    Repair,
    Replay,
    Status,
)
from scopa_cli.audit.score.evidence import Evidence, no_evidence, weigh
from scopa_cli.audit.score.piles import fill_piles
from scopa_cli.audit.score.points import deal_points
from scopa_cli.engine.scoring import Figures, cards_left
from scopa_cli.findings import Finding
from scopa_cli.kinds import Kind
from scopa_cli.transcript.model import Deal, Transcript


def audit_deal(game: Transcript, deal: Deal, context: Context) -> tuple[DealReport, list[Finding]]:
    log = Log(game, context.number)
    slip = find_line_slip(game, deal, context.dealer_due)
    order = find_order(game, deal, context.dealer_due)
    if slip:
        # The first line may be the one that was dropped, so it cannot tell who dealt.
        leader = rightful_leader(game, edited(deal, slip), context.dealer_due)
        order = Order(game.seating.after(leader, -1), leader)
    if not check_dealer(deal, order, context.dealer_due, log):
        order = order._replace(wrong_leader=None)
    deduction = None
    if deal.has_gaps:
        deal, deduction = deduce(game, deal, order.turns(game, deal)[1])
    _check_cards_dealt(game, deal, log)

    played = None
    if deal.table is not None:
        # A dropped or doubled line makes nonsense of the rest, so it is the only finding.
        played = replay(game, deal, order, Log(game) if slip else log)
    if slip:
        _report_line_slip(slip, deal, log)
    if played and deal.leftovers is not None and not log.impossible:
        _check_leftovers(deal, played, log)

    status, evidence, scored = _score(game, deal, played, context, log)
    if status == "incomplete":
        _report_incomplete(game, deal, evidence, deduction, log)
    return DealReport(
        context,
        deal,
        status,
        evidence.kind or _weakest_evidence(deal),
        order.dealer,
        scored,
        played,
        evidence.piles,
        evidence.tallies,
        evidence.primiera,
        deduction,
    ), log.findings


def _score(
    game: Transcript, deal: Deal, played: Replay | None, context: Context, log: Log
) -> tuple[Status, Evidence, DealPoints]:
    if deal.redeal:
        return "redeal", no_evidence(game), DealPoints(as_scored=(0,) * len(game.seating.sides))
    gained = _gained(deal, context)
    if log.impossible:
        evidence = no_evidence(game)._replace(kind="plays", impossible=True)
    else:
        evidence = weigh(game, deal, played, log)
    if evidence.impossible:
        # The claims are not judged, but the match goes on from them if they are possible.
        trusted = deal_points(no_evidence(game), deal.score or {}, gained, Log(game))
        adds = trusted.adds if log.impossible else None
        scored = trusted._replace(points=None, adds=adds, trusted=("total",) * bool(adds))
        return "impossible", evidence, scored
    scored = deal_points(evidence, deal.score or {}, gained, log)
    return _status(deal, evidence, scored), evidence, scored


def _weakest_evidence(deal: Deal) -> EvidenceKind | None:
    if deal.score:
        return "score"
    return "totals" if deal.totals and not deal.redeal else None


def _status(deal: Deal, evidence: Evidence, scored: DealPoints) -> Status:
    if evidence.kind is None and scored.impossible:
        return "impossible"
    if evidence.kind is None and (deal.plays or deal.piles):
        return "incomplete"
    return "scored" if scored.points and None not in scored.points["total"] else "incomplete"


def _gained(deal: Deal, context: Context) -> Figures:
    if deal.totals is None:
        return (None,) * len(context.written)
    pairs = zip(deal.totals, context.written, strict=True)
    return tuple([None if now is None or was is None else now - was for now, was in pairs])


def _report_line_slip(slip: Repair, deal: Deal, log: Log) -> None:
    part = "plays", min(slip.at, len(deal.plays) - 1)
    kind: Kind = "missing-play" if slip.edit == "insert" else "extra-play"
    log.add(kind, part, slip.at + 1, count=len(deal.plays), right=log.game.rules.plays_per_deal)


def _check_cards_dealt(game: Transcript, deal: Deal, log: Log) -> None:
    rules, table = game.rules, deal.table
    if table and not deal.mid_deal:
        if table.size != rules.table_size:
            log.at("table", "wrong-deal-size", count=table.size, right=rules.table_size)
        elif not table.gaps and not table.repeated:
            called_for = rules.calls_for_redeal(table.known)
            if called_for and not deal.redeal:
                log.at("table", "redeal-required", table=table.known)
            elif deal.redeal and not called_for:
                log.at("redeal", "needless-redeal", table=table.known)
    if deal.hands:
        check_hand_sizes(game, deal, log)
    if table and table.repeated:
        log.at("table", "duplicate-card:table", cards=table.repeated)


def _check_leftovers(deal: Deal, played: Replay, log: Log) -> None:
    # Plays that start mid-deal and capture nothing do not show who captured last.
    if played.leftovers_to not in (None, deal.leftovers):
        by_dealer = log.game.rules.dealer_gets_leftovers
        kind: Kind = "wrong-leftovers:dealer" if by_dealer else "wrong-leftovers"
        log.at("leftovers", kind, side=deal.leftovers or 0, winner=played.leftovers_to)


def _report_incomplete(
    game: Transcript, deal: Deal, evidence: Evidence, deduction: Deduction | None, log: Log
) -> None:
    if evidence.kind == "counts":
        log.at("counts", "incomplete-deal:counts", categories=tuple(evidence.outcomes))
    elif deal.piles:
        log.at("piles", "incomplete-deal:piles", cards=cards_left(fill_piles(deal.piles)))
    elif deduction and not deduction.is_unique:
        kind: Kind = "incomplete-deal:gaps" if deduction.readings else "incomplete-deal:no-reading"
        kind = kind if deduction.search_complete else "incomplete-deal:budget"
        gaps = (("plays", index) for index, play in enumerate(deal.plays) if play.move.has_gap)
        log.add(kind, next(gaps, ()), count=deduction.readings)
    elif 0 < len(deal.plays) < game.rules.plays_per_deal:
        right = game.rules.plays_per_deal
        log.add(
            "incomplete-deal:plays",
            ("plays", len(deal.plays) - 1),
            count=len(deal.plays),
            right=right,
        )
    else:
        log.add("incomplete-deal")
