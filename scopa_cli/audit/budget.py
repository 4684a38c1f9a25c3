"""What one game's searches may spend between them. Steps, so that every machine agrees."""

from scopa_cli.transcript.model import Deal, Transcript

GAME_STEPS = 1_000_000
_STEPS_TO_SPLIT = 50


class Budget:
    """The steps that a game has left. A step is about the work of judging one play."""

    def __init__(self, steps: int = GAME_STEPS) -> None:
        self.left = steps
        self.ran_out = False

    def afford(self, steps: int) -> bool:
        """Spend the steps if there are that many left."""
        if steps > self.left:
            self.ran_out = True
            return False
        self.left -= steps
        return True


def steps_to_audit(game: Transcript, deal: Deal) -> int:
    sides = len(game.seating.sides)
    # Counts, and parts of piles, are held against the pack once for each side.
    splitting = _STEPS_TO_SPLIT * sides if deal.counts or (deal.piles and sides > 2) else 0
    return 15 * sides * sides + 3 * len(deal.plays) + splitting
