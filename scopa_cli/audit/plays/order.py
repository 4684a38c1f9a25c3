"""Who dealt and who led, and whether a line was dropped or doubled."""

from typing import NamedTuple

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.log import Log
from scopa_cli.audit.plays.edits import Edits, edited
from scopa_cli.audit.report import Due, Repair
from scopa_cli.engine.seating import in_turn, seats_due
from scopa_cli.transcript.model import Deal, Transcript


class Order(NamedTuple):
    """Who dealt a deal, and who was due at its first recorded play.

    `wrong_leader` is the player who should have led, where another did. With `is_open`, nothing
    says who made the plays, and this is only one of the ways.
    """

    dealer: int
    leader: int
    wrong_leader: int | None = None
    dealer_known: bool = True
    is_open: bool = False

    def readings(self, game: Transcript) -> list["Order"]:
        after = game.seating.after
        steps = range(len(game.seating.players) if self.is_open else 1)
        return [
            self._replace(dealer=after(self.dealer, n), leader=after(self.leader, n)) for n in steps
        ]

    def turns(self, game: Transcript, deal: Deal) -> tuple[list[int], list[int]]:
        """Who was due at each play, and who made it."""
        named = [play.seat for play in deal.plays]
        due = seats_due(named, self.leader, len(game.seating.players))
        pairs = zip(named, due, strict=True)
        seats = due[:] if named == due else [turn if seat is None else seat for seat, turn in pairs]
        if self.wrong_leader is not None:
            due[0] = self.wrong_leader
        return due, seats


def find_order(game: Transcript, deal: Deal, due: Due | None) -> Order:
    seating = game.seating
    first = deal.plays[0].seat if deal.plays else None
    if first is None and (deal.mid_deal or (deal.dealer is None and due and not due.known)):
        first = _counted_back(game, deal)
    dealer = deal.dealer
    if dealer is None and first is not None and deal.first_play is not None:
        dealer = seating.after(first, -deal.first_play)
    known = True
    if dealer is None:
        dealer, known = due or (seating.first_dealer, bool(deal.plays) and not deal.mid_deal)
    leader = seating.after(dealer, deal.first_play or 1)
    if first is None:
        is_open = deal.first_play is None or (deal.first_play > 1 and not known)
        return Order(dealer, leader, None, known, is_open and bool(deal.plays))
    if first == leader or deal.mid_deal:
        return Order(dealer, first, None, known)
    if runs_in_turn(game, deal, first):
        return Order(dealer, first, wrong_leader=leader)
    return Order(dealer, leader)


def _counted_back(game: Transcript, deal: Deal) -> int | None:
    """Who made the first play, going by the first one that is named."""
    named = ((index, play.seat) for index, play in enumerate(deal.plays) if play.seat is not None)
    return next((game.seating.after(seat, -index) for index, seat in named), None)


def check_dealer(deal: Deal, order: Order, due: Due | None, log: Log) -> bool:
    """Say whether the deal passed to the right player."""
    if deal.mid_deal or due is None or not due.known or due.seat == order.dealer:
        return True
    log.at("dealer", "wrong-dealer", dealer=order.dealer, due=due.seat)
    return False


def runs_in_turn(game: Transcript, deal: Deal, leader: int) -> bool:
    return in_turn([play.seat for play in deal.plays], leader, len(game.seating.players))


def rightful_leader(game: Transcript, deal: Deal, due: Due | None) -> int:
    """Who should make the first play, trusting that play itself only if nothing else tells."""
    dealer = due.seat if deal.dealer is None and due and due.known else deal.dealer
    if dealer is not None and not deal.mid_deal:
        return game.seating.after(dealer)
    first = _counted_back(game, deal)
    return find_order(game, deal, due).leader if first is None else first


def keeps_turn(game: Transcript, deal: Deal, due: Due | None) -> bool:
    return runs_in_turn(game, deal, rightful_leader(game, deal, due))


def find_line_slip(game: Transcript, deal: Deal, due: Due | None, budget: Budget) -> Repair | None:
    """The one play whose insertion or deletion makes every play legal and in turn."""
    surplus = len(deal.plays) - game.rules.plays_per_deal
    if abs(surplus) != 1 or deal.mid_deal or deal.redeal or deal.has_gaps:
        return None
    if deal.table is None or deal.table.size != game.rules.table_size:
        return None
    edits = Edits(deal, game.rules)
    if edits.is_legal and keeps_turn(game, deal, due):
        return None
    if not budget.afford(len(deal.plays) * (edits.unplaced.bit_count() + 10) * 5):
        return None
    # Of a doubled line's two copies, the second is the extra one.
    candidates = edits.insertions() if surplus < 0 else reversed(list(edits.deletions()))
    return next((edit for edit in candidates if keeps_turn(game, edited(deal, edit), due)), None)
