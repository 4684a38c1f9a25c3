"""The one replay: judges each play, then makes it as it was played."""

from itertools import count

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.log import Log
from scopa_cli.audit.plays.faults import capture_finding, mark_finding
from scopa_cli.audit.plays.hands import cards_at_hand
from scopa_cli.audit.plays.order import Order, find_order
from scopa_cli.audit.plays.uncertain_table import UncertainTable
from scopa_cli.audit.report import Replay
from scopa_cli.engine.captures import capture_fault, no_sum_fits
from scopa_cli.engine.cards import ALONE, WHOLE_PACK, Card, CardSet, holds
from scopa_cli.engine.deal import DealState
from scopa_cli.engine.rules import Rules
from scopa_cli.kinds import CaptureCode
from scopa_cli.transcript.model import Deal, Transcript
from scopa_cli.transcript.notation.cards import Move

# It is memory, more than time, that these cost.
STEPS_A_FOLLOWER = 60


def replay(game: Transcript, deal: Deal, order: Order, log: Log, budget: Budget) -> Replay:
    rules, side_of = game.rules, game.seating.side_of
    state = DealState(rules, len(game.seating.sides), deal.opening_table)
    uncertain = UncertainTable(deal) if deal.has_gaps else None
    due, seats = order.turns(game, deal)
    at_hand = cards_at_hand(game, deal, seats) if deal.hands else None
    first, last = deal.first_play or 1, rules.plays_per_deal
    must_check_players = at_hand is not None or seats != due
    tables, scopa_plays, illegal_plays = [], [], []
    fault: CaptureCode | None

    for number, seat, play in zip(count(first), seats, deal.plays):
        move = play.move
        card, takes = move.card, move.takes
        if uncertain:
            uncertain.before(state, move)
        table = state.table
        # What only follows from an earlier error is the first thing to go when the budget does.
        is_reported = not log.impossible or budget.afford(STEPS_A_FOLLOWER)
        if is_reported and number > last:
            log.add("extra-play:after-last", ("plays", number - first), number, right=last)
        elif is_reported and card is not None and state.seen & ALONE[card]:
            log.add(
                "duplicate-card", ("plays", number - first), number, seat, card=card, table=table
            )

        if uncertain and move.has_gap:
            fault, scopa = _certain_fault(table, move, rules), False
            uncertain.play(state, side_of[seat], move)
        elif card is not None:
            fault = capture_fault(table, card, takes, rules)
            scopa = state.play(side_of[seat], card, takes, number == last)
        is_sweep = scopa and fault != "card-not-on-table"
        if is_sweep and (move.marked or _sweep_is_certain(deal, number - first, uncertain)):
            scopa_plays.append(number - first)
        tables.append(state.table)

        if not is_reported:
            continue
        if fault or move.repeated:
            illegal_plays.append(number - first)
            found = capture_finding(
                fault or "card-not-on-table",
                table,
                move,
                rules,
                number - first in scopa_plays,
                not uncertain,
                budget.afford,
            )
            log.add(found.kind, ("plays", number - first), number, seat, **found.facts)
        if must_check_players:
            hand = at_hand[number - first] if at_hand else WHOLE_PACK
            _check_player(card, number - first, number, seat, due[number - first], hand, table, log)
        if move.marked and not scopa and (state.table or not move.has_gap):
            found = mark_finding(
                table, move, rules, last_play=number == last, table_open=bool(uncertain)
            )
            log.add(found.kind, ("plays", number - first), number, seat, **found.facts)

    finished = deal.first_play is not None and first + len(deal.plays) > last and uncertain is None
    leftovers = state.table if finished else 0
    leftovers_to = state.give_leftovers(side_of[order.dealer]) if leftovers else None
    scope = [0] * len(state.piles)
    for index in scopa_plays:
        scope[side_of[seats[index]]] += 1
    whole = finished and first == 1 and state.seen == WHOLE_PACK
    piles = tuple(state.piles)
    return Replay(
        tuple(seats),
        deal.opening_table,
        tuple(tables),
        tuple(scopa_plays),
        piles,
        tuple(scope),
        leftovers,
        leftovers_to,
        whole,
        bool(uncertain),
        tuple(illegal_plays),
    )


def replayed(game: Transcript, deal: Deal) -> Replay:
    """The replay of a deal by itself, such as one that is being mended, without its findings."""
    return replay(game, deal, find_order(game, deal, None), Log(game), Budget())


def _certain_fault(table: CardSet, move: Move, rules: Rules) -> CaptureCode | None:
    """What is wrong with a play whatever its `??` was."""
    if move.takes & ~table:
        return "card-not-on-table"
    return (
        "wrong-sum" if move.takes and no_sum_fits(move.card, move.takes, move.more, rules) else None
    )


def _check_player(
    card: Card | None,
    index: int,
    number: int,
    seat: int,
    due: int,
    hand: CardSet,
    table: CardSet,
    log: Log,
) -> None:
    part = "plays", index
    if seat != due:
        log.add("out-of-turn", part, number, seat, due=due, table=table)
    if card is not None and not holds(hand, card):
        log.add("card-not-in-hand", part, number, seat, card=card, cards=hand, table=table)


def _sweep_is_certain(deal: Deal, index: int, uncertain: UncertainTable | None) -> bool:
    """Whether a sweep that is not marked was surely a scopa.

    Unknown cards may lie there still, and an unnumbered last line may be the deal's last.
    """
    if uncertain and uncertain.perhaps_there:
        return False
    return deal.first_play is not None or index < len(deal.plays) - 1
