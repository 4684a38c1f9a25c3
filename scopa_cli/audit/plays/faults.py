"""The facts that go with a faulty play, for a transcript and for a quick question alike."""

from collections.abc import Callable
from itertools import islice

from scopa_cli.engine.captures import (
    capture_fault,
    count_captures,
    last_play_can_score,
    legal_captures,
    sum_wanted,
    sweep_scores,
    takes_own_value,
)
from scopa_cli.engine.cards import CardSet, holds, total_of
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Facts, Finding, Place
from scopa_cli.kinds import CaptureCode, Kind
from scopa_cli.transcript.notation.cards import Move

MOST_LISTED = 100


def capture_finding(
    fault: CaptureCode,
    table: CardSet,
    move: Move,
    rules: Rules,
    scopa: bool = False,
    table_known: bool = True,
    afford: Callable[[int], bool] = lambda steps: True,
) -> Finding:
    facts = Facts(card=move.card, takes=move.takes, scopa=scopa, table=table)
    facts.update({"table_known": table_known, "legal": (), "legal_count": 0})
    kind: Kind = fault
    if move.repeated:
        kind, facts["cards"] = "card-not-on-table:twice", move.repeated
    elif fault == "card-not-on-table":
        facts["cards"] = move.takes & ~table
    if move.card is not None:
        facts["legal_count"] = MOST_LISTED
        if afford(20 + table.bit_count() ** 2):
            facts["legal"] = tuple(islice(legal_captures(table, move.card, rules), MOST_LISTED))
            facts["legal_count"] = count_captures(table, move.card, rules)
        facts["sum"], facts["right"] = total_of(move.takes), sum_wanted(move.card, rules)
    if kind == "wrong-sum" and move.has_gap:
        kind = "wrong-sum:gap"
    elif kind == "wrong-sum" and not takes_own_value(rules):
        kind = "wrong-sum:fifteen"
    return Finding(kind, Place(), facts)


def mark_finding(
    table: CardSet, move: Move, rules: Rules, *, last_play: bool, table_open: bool = False
) -> Finding:
    """Why a play that is marked as a scopa is none."""
    facts = Facts(table=table, table_known=not table_open, cards=table & ~move.takes)
    kind: Kind
    if not move.takes:
        kind = "false-scopa:no-capture"
    elif table & ~move.takes:
        kind = "false-scopa"
    elif last_play and not last_play_can_score(rules):
        kind = "last-play-scopa"
    else:
        kind = "false-scopa:ace"
    return Finding(kind, Place(), facts)


def judge_play(
    table: CardSet, move: Move, rules: Rules, *, seen: CardSet = 0, last_play: bool = False
) -> tuple[list[Finding], bool]:
    """The faults of one play taken by itself, and whether it is a scopa."""
    card, takes = move.card, move.takes
    assert card is not None
    swept = bool(takes) and takes == table
    scopa = swept and sweep_scores(card, takes, rules, last_play=last_play)
    faults = []
    if holds(seen | table, card):
        faults.append(Finding("duplicate-card", Place(), {"card": card, "table": table}))
    elif fault := capture_fault(table, card, takes, rules):
        faults.append(capture_finding(fault, table, move, rules, scopa))
    if move.marked and not scopa:
        faults.append(mark_finding(table, move, rules, last_play=last_play))
    return faults, scopa
