"""Searches for single edits that make all the plays of a deal legal."""

from collections.abc import Iterator, Sequence
from itertools import islice

from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import Repair
from scopa_cli.engine.captures import capture_fault, legal_takes, table_after
from scopa_cli.engine.cards import ALONE, Card, Cards, CardSet, cards_in, holds
from scopa_cli.engine.rules import Rules
from scopa_cli.transcript.model import Deal, Play
from scopa_cli.transcript.notation.cards import Move

# A legal table offers a card far fewer captures; one given under `from` may not.
MOST_CAPTURES_TRIED = 100


class Edits:
    """The single edits that make all of a deal's plays legal.

    No edit can come after the first illegal play, so each starts from a legal position.
    """

    def __init__(self, deal: Deal, rules: Rules) -> None:
        self.rules = rules
        self.opening = deal.table or Cards()
        self.moves = [play.move for play in deal.plays]
        self.unplaced = unplaced_cards(deal)
        known = self.opening.known
        # The table and the cards seen before each play, up to the first illegal one.
        self.positions = [] if self.opening.repeated else list(self._walk(known, known, self.moves))

    @property
    def is_legal(self) -> bool:
        return len(self.positions) > len(self.moves)

    def insertions(self) -> Iterator[Repair]:
        for index, (table, seen) in enumerate(self.positions):
            for card, takes in self._plays(table, self.unplaced & ~seen):
                if self._works(table, seen, [Move(card, takes), *self.moves[index:]]):
                    yield Repair("insert", index, card, takes)

    def deletions(self) -> Iterator[Repair]:
        for index, (table, seen) in enumerate(self.positions[: len(self.moves)]):
            if self._works(table, seen, self.moves[index + 1 :]):
                yield Repair("delete", index)

    def swaps(self) -> Iterator[Repair]:
        for index, (table, seen) in enumerate(self.positions[: max(len(self.moves) - 1, 0)]):
            first, second, *rest = self.moves[index:]
            if self._works(table, seen, [second, first, *rest]):
                yield Repair("swap", index)

    def replacements(self) -> Iterator[Repair]:
        for index, (move, (table, seen)) in enumerate(
            zip(self.moves, self.positions, strict=False)
        ):
            written = 0 if move.card is None else 1 << move.card
            for card, takes in self._plays(table, (self.unplaced | written) & ~seen):
                changed = Move(card, takes)
                is_new = (card, takes) != (move.card, move.takes) or move.repeated
                if is_new and self._works(table, seen, [changed, *self.moves[index + 1 :]]):
                    yield Repair("replace", index, card, takes)
                elif is_new and not takes and not move.takes and move.card is not None:
                    for also, moves in self._carried(move.card, card, index + 1):
                        if self._works(table, seen, [changed, *moves]):
                            yield Repair("replace", index, card, also=also)

    def table_changes(self) -> Iterator[Repair]:
        for was in cards_in(self.opening.known):
            for card in cards_in(self.unplaced):
                table = _exchange(self.opening, was, card)
                for also, moves in [(None, self.moves), *self._carried(was, card, 0)]:
                    if not table.repeated and self._works(table.known, table.known, moves):
                        yield Repair("table", card=card, was=was, also=also)

    def _carried(self, was: Card, card: Card, start: int) -> Iterator[tuple[int, list[Move]]]:
        """Each later capture that may have copied a miswritten card, and the plays with it
        mended."""
        for also in range(start, len(self.moves)):
            if holds(self.moves[also].takes, was):
                mended = taking_instead(self.moves[also], was, card)
                yield also, [*self.moves[start:also], mended, *self.moves[also + 1 :]]

    def _plays(self, table: CardSet, cards: CardSet) -> Iterator[tuple[Card, CardSet]]:
        for card in cards_in(cards):
            for takes in islice(legal_takes(table, card, self.rules), MOST_CAPTURES_TRIED):
                yield card, takes

    def _works(self, table: CardSet, seen: CardSet, moves: Sequence[Move]) -> bool:
        return sum(1 for _ in self._walk(table, seen, moves)) > len(moves)

    def _walk(
        self, table: CardSet, seen: CardSet, moves: Sequence[Move]
    ) -> Iterator[tuple[CardSet, CardSet]]:
        yield table, seen
        for move in moves:
            card = move.card
            if card is None or move.repeated or holds(seen, card):
                return
            if capture_fault(table, card, move.takes, self.rules):
                return
            table, seen = table_after(table, card, move.takes), seen | 1 << card
            yield table, seen


def edited(deal: Deal, repair: Repair) -> Deal:
    plays, index = list(deal.plays), repair.at
    if repair.also is not None and repair.card is not None:
        was = plays[index].move.card if repair.was is None else repair.was
        taker = plays[repair.also]
        plays[repair.also] = taker._replace(
            move=taking_instead(taker.move, Card(was or 0), repair.card)
        )
    if repair.was is not None and repair.card is not None:
        return deal._replace(
            table=_exchange(deal.table or Cards(), repair.was, repair.card), plays=tuple(plays)
        )
    if repair.edit == "insert":
        plays.insert(index, Play(None, Move(repair.card, repair.takes)))
    elif repair.edit == "delete":
        del plays[index]
    elif repair.edit == "swap":
        plays[index : index + 2] = plays[index + 1], plays[index]
    else:
        move = Move(repair.card, repair.takes, plays[index].move.marked)
        plays[index] = plays[index]._replace(move=move)
    return deal._replace(plays=tuple(plays))


def taking_instead(move: Move, was: Card, card: Card) -> Move:
    if holds(move.repeated, was):
        return move._replace(takes=move.takes | ALONE[card], repeated=move.repeated ^ ALONE[was])
    return move._replace(takes=move.takes ^ ALONE[was] | ALONE[card])


def _exchange(table: Cards, was: Card, card: Card) -> Cards:
    if holds(table.repeated, was):
        return table._replace(known=table.known | 1 << card, repeated=table.repeated ^ 1 << was)
    return table._replace(known=table.known ^ 1 << was | 1 << card)
