"""What is still certain about the table when a `??` could not be deduced."""

from scopa_cli.engine.cards import WHOLE_PACK, CardSet, set_of
from scopa_cli.engine.deal import DealState
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.notation.cards import Move


def unplaced_cards(deal: Deal) -> CardSet:
    """The cards that the record neither lays on the opening table nor plays."""
    played = set_of(play.move.card for play in deal.plays if play.move.card is not None)
    return WHOLE_PACK & ~played & ~deal.opening_table


class UncertainTable:
    """Keeps on the state's table only the cards that are surely there.

    A capture that is illegal on that table is illegal on any larger one, so the usual
    judgement then finds just the errors that hold whatever the unknown cards were.
    """

    def __init__(self, deal: Deal) -> None:
        self.unplaced = unplaced_cards(deal)
        self.perhaps_there = self.unplaced if deal.table and deal.table.gaps else 0

    def before(self, state: DealState, move: Move) -> None:
        """Give the record the benefit of the doubt about the cards that this play takes."""
        state.table |= move.takes & self.perhaps_there
        self.perhaps_there &= ~move.takes
        self.unplaced &= ~move.takes

    def play(self, state: DealState, side: int, move: Move) -> None:
        """Make a play that has a gap."""
        card = 0 if move.card is None else 1 << move.card
        state.seen |= card
        state.piles[side] |= card | move.takes
        state.table &= ~move.takes
        if move.is_unnoted:
            self.perhaps_there |= self.unplaced
        if move.more or not move.takes:
            self.perhaps_there |= state.table
            state.table = 0
