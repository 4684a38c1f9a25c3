"""One deal in progress."""

from scopa_cli.engine.captures import sweep_scores, table_after
from scopa_cli.engine.cards import ALONE, Card, CardSet
from scopa_cli.engine.rules import Rules


class DealState:
    """Moves the cards as it is told. Whether a play was legal is a separate question."""

    __slots__ = ("last_capturer", "piles", "rules", "seen", "table")

    def __init__(self, rules: Rules, sides: int, table: CardSet) -> None:
        self.rules = rules
        self.table = table
        self.seen = table
        self.piles: list[CardSet] = [0] * sides
        self.last_capturer: int | None = None

    def play(self, side: int, card: Card, takes: CardSet, last_play: bool) -> bool:
        """Make a play, and say whether it is a scopa."""
        self.seen |= ALONE[card]
        self.table = table_after(self.table, card, takes)
        if not takes:
            return False
        self.piles[side] |= takes | ALONE[card]
        self.last_capturer = side
        return not self.table and sweep_scores(card, takes, self.rules, last_play=last_play)

    def give_leftovers(self, dealer_side: int) -> int | None:
        """Clear the table after the last play, and say which side got the cards."""
        side = leftovers_go_to(dealer_side, self.last_capturer, self.rules)
        if side is not None:
            self.piles[side] |= self.table
            self.table = 0
        return side


def leftovers_go_to(dealer_side: int, last_capturer: int | None, rules: Rules) -> int | None:
    return dealer_side if rules.dealer_gets_leftovers else last_capturer
