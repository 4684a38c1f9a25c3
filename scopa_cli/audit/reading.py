"""Judges one reading of a deal: its plays, then its evidence, then its score."""

from typing import NamedTuple

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.log import Log
from scopa_cli.audit.plays.hands import check_hand_sizes
from scopa_cli.audit.plays.order import Order
from scopa_cli.audit.plays.replay import replay
from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import DealPoints, Repair, Replay, Status
from scopa_cli.audit.score.evidence import Evidence, no_evidence, weigh
from scopa_cli.audit.score.napoleone import all_coins_shown
from scopa_cli.audit.score.points import deal_points
from scopa_cli.engine.bounds import BoundsBySide
from scopa_cli.engine.cards import Cards
from scopa_cli.engine.scoring import Figures
from scopa_cli.findings import Finding
from scopa_cli.kinds import Kind
from scopa_cli.transcript.model import Deal, Transcript


class Judged(NamedTuple):
    status: Status
    evidence: Evidence
    scored: DealPoints
    findings: list[Finding]


class Reading:
    """A deal with its order of play settled. A `??` that it still has is given every benefit."""

    def __init__(
        self,
        game: Transcript,
        deal: Deal,
        order: Order,
        log: Log,
        budget: Budget,
        slip: Repair | None = None,
    ) -> None:
        self.game, self.deal, self.log = game, deal, log
        _check_cards_dealt(game, deal, log)
        self.played = None
        if deal.table is not None:
            # A dropped or doubled line makes nonsense of the rest, so it is the only finding.
            self.played = replay(game, deal, order, Log(game) if slip else log, budget)
        if slip:
            _report_line_slip(slip, deal, log)
        self.faults_of_play = {(f.code, f.play) for f in log.findings if f.is_error}
        if self.played and deal.leftovers is not None and not log.impossible:
            _check_leftovers(deal.leftovers, self.played, log)

    def judged(self, gained: Figures, scope: BoundsBySide = ()) -> Judged:
        """Judge the score, given how much each side's written total `gained`.

        `scope` is what the plays show over all the ways to fill in their gaps.
        """
        game, deal, log = self.game, self.deal, self.log.copy()
        if deal.redeal:
            nothing = DealPoints(as_scored=(0,) * len(gained))
            return Judged("redeal", no_evidence(game), nothing, log.findings)
        if log.impossible:
            evidence = no_evidence(game)._replace(kind="plays", impossible=True)
        elif scope and self.played:
            certain = tuple(bounds.least for bounds in scope)
            evidence = weigh(game, deal, self.played._replace(scope=certain), log)
            varying = (side for side, bounds in enumerate(scope) if bounds.exact is None)
            evidence = evidence._replace(open_scope=(*evidence.open_scope, *varying))
        else:
            evidence = weigh(game, deal, self.played, log)
        if not evidence.impossible:
            scored = deal_points(evidence, deal.score or {}, gained, log)
            if game.rules.all_coins_win:
                side = all_coins_shown(deal, evidence, self.played, scored.counted or {})
                scored = scored._replace(all_coins=frozenset([side]))
            return Judged(_status(deal, evidence, scored), evidence, scored, log.findings)
        # The claims are not judged, but the match goes on from them if they are possible.
        written = deal_points(no_evidence(game), deal.score or {}, gained, Log(game))
        adds = written.adds if log.impossible else None
        trusted = ("total",) if adds else ()
        scored = DealPoints(written.as_scored, None, adds, written.counted, trusted, disputed=True)
        return Judged("impossible", evidence, scored, log.findings)


def _status(deal: Deal, evidence: Evidence, scored: DealPoints) -> Status:
    if evidence.kind is None and scored.impossible:
        return "impossible"
    if evidence.kind is None and (deal.plays or deal.piles):
        return "incomplete"
    return "scored" if scored.points and None not in scored.points["total"] else "incomplete"


def _report_line_slip(slip: Repair, deal: Deal, log: Log) -> None:
    part = "plays", min(slip.at, len(deal.plays) - 1)
    kind: Kind = "missing-play" if slip.edit == "insert" else "extra-play"
    log.add(kind, part, slip.at + 1, count=len(deal.plays), right=log.game.rules.plays_per_deal)


def _check_cards_dealt(game: Transcript, deal: Deal, log: Log) -> None:
    rules, table = game.rules, deal.table
    if table and not deal.mid_deal:
        if table.size != rules.table_size:
            is_fragment = 0 < len(deal.plays) < rules.plays_per_deal - 1
            kind: Kind = "wrong-deal-size:fragment" if is_fragment else "wrong-deal-size"
            log.at("table", kind, count=table.size, right=rules.table_size)
        elif not table.repeated:
            _check_redeal(deal, table, log)
    if deal.hands:
        check_hand_sizes(game, deal, log)
    if table and table.repeated:
        log.at("table", "duplicate-card:table", cards=table.repeated)


def _check_redeal(deal: Deal, table: Cards, log: Log) -> None:
    rules = log.game.rules
    if table.gaps:
        called_for = rules.redeal_outcomes(table.known, table.gaps, unplaced_cards(deal))
    else:
        called_for = {rules.calls_for_redeal(table.known)}
    if deal.redeal not in called_for:
        kind: Kind = "needless-redeal" if deal.redeal else "redeal-required"
        log.at(
            "redeal" if deal.redeal else "table",
            kind,
            table=table.known,
            table_known=not table.gaps,
        )


def _check_leftovers(given_to: int, played: Replay, log: Log) -> None:
    # Plays that start mid-deal and capture nothing do not show who captured last.
    if played.leftovers_to not in (None, given_to):
        by_dealer = log.game.rules.dealer_gets_leftovers
        kind: Kind = "wrong-leftovers:dealer" if by_dealer else "wrong-leftovers"
        log.at("leftovers", kind, side=given_to, winner=played.leftovers_to)
