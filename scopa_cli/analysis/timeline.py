"""A deal moment by moment, derived from its audit for the views that replay it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from scopa_cli.analysis.open_tables import OpenTable, open_tables
from scopa_cli.audit.report import DealReport
from scopa_cli.engine.captures import legal_takes
from scopa_cli.engine.cards import ALONE, Card, CardSet
from scopa_cli.engine.inference.outcomes import settled_points
from scopa_cli.transcript.model import Play, Transcript
from scopa_cli.transcript.notation.cards import Move


class Moment(NamedTuple):
    """The deal just after a play, or with no play, after the leftovers are given.

    `settled` has the categories that were settled by just this moment, each with its side.
    `before` and `table` are the cards that surely lay there, and the open tables have the rest.
    """

    play: Play | None
    number: int
    round: int | None
    seat: int | None
    before: CardSet
    table: CardSet
    scopa: bool
    piles: tuple[CardSet, ...]
    scope: tuple[int, ...]
    settled: list[tuple[str, int]]
    open_before: OpenTable
    open_after: OpenTable


def moments(game: Transcript, deal: DealReport) -> Iterator[Moment]:
    played, sides = deal.replay, len(game.seating.sides)
    if played is None:
        return
    piles, scope = [0] * sides, [0] * sides
    marked: set[tuple[str, int]] = set()
    can_settle = deal.status not in ("impossible", "redeal") and deal.record.first_play == 1

    def newly_settled(now: Sequence[CardSet]) -> list[tuple[str, int]]:
        settled = settled_points(now, game.rules) if can_settle and not played.table_open else []
        new = [point for point in settled if point not in marked]
        marked.update(new)
        return new

    tables = open_tables(game, deal.record, played)
    for index, play in enumerate(deal.record.plays):
        number, seat, move = deal.play_number(index), played.seat_at(index), play.move
        scopa = index in played.scopa_plays
        if seat is not None and move.takes:
            side = game.seating.side_of[seat]
            piles[side] |= move.takes | (0 if move.card is None else ALONE[move.card])
            if scopa:
                scope[side] += 1
        before, after = tables[index : index + 2]
        in_round = _round(game, deal, number)
        state = tuple(piles), tuple(scope), newly_settled(piles), before, after
        yield Moment(play, number, in_round, seat, before.surely, after.surely, scopa, *state)
    if played.leftovers and played.leftovers_to is not None and not played.seats_open:
        state = played.piles, played.scope, newly_settled(played.piles), tables[-1], OpenTable(0)
        yield Moment(None, 0, None, deal.dealer, played.leftovers, 0, False, *state)


def hands_before(
    game: Transcript, timeline: Sequence[Moment], index: int
) -> list[list[Card | None]]:
    """What each seat holds before a moment: the cards it has yet to play in that round."""
    hands: list[list[Card | None]] = [[] for _ in game.seating.players]
    for moment in timeline[index:]:
        if moment.play and moment.seat is not None and moment.round == timeline[index].round:
            hands[moment.seat].append(moment.play.move.card)
    return [sorted(hand, key=lambda card: card or 0) for hand in hands]


def hands_after(
    game: Transcript, timeline: Sequence[Moment], index: int
) -> list[list[Card | None]]:
    hands, moment = hands_before(game, timeline, index), timeline[index]
    if moment.play and moment.seat is not None:
        hands[moment.seat].remove(moment.play.move.card)
    return hands


def other_choices(
    game: Transcript, deal: DealReport, timeline: Sequence[Moment], index: int
) -> list[Move]:
    """The legal plays that the player passed over; none unless the whole deal is known."""
    moment = timeline[index]
    if not (deal.replay and deal.replay.whole and moment.play and moment.seat is not None):
        return []
    hand = (card for card in hands_before(game, timeline, index)[moment.seat] if card is not None)
    moves = (
        Move(card, takes)
        for card in hand
        for takes in islice(legal_takes(moment.before, card, game.rules), 20)
    )
    return [move for move in moves if move[:2] != moment.play.move[:2]]


def _round(game: Transcript, deal: DealReport, number: int) -> int | None:
    players = len(game.seating.players)
    if deal.record.first_play is None:
        return None
    return min(game.rules.round_of(number, players), game.rules.rounds(players))
