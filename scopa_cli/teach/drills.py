"""Endless questions from played deals, weighted toward the usual traps."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from random import Random

from scopa_cli.analysis.questions import temptations
from scopa_cli.engine.captures import faults_possible
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.primiera import BEST_FIRST, best_cards, count_ranks
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import add_up, sole_leader, winner_of
from scopa_cli.engine.seating import fewest_players, seat_players
from scopa_cli.simulate.deals import PlayedDeal, play_deal
from scopa_cli.simulate.games import NAMES
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.transcript.notation.cards import Move

DRILLS = ("captures", "primiera", "score", "ties", "spot-the-error")
TRAP_SHARE = 0.7
TRIES_FOR_A_TRAP = 40
PLAYS_SHOWN = 5

# A puzzle, and whether it holds a trap.
Draw = tuple[Puzzle, bool]


def drills_under(rules: Rules) -> list[str]:
    is_possible = {"ties": rules.has_end, "primiera": "primiera" in categories_of(rules)}
    return [kind for kind in DRILLS if is_possible.get(kind, True)]


def drill(kinds: Sequence[str], rules: Rules, rng: Random) -> Iterator[Puzzle]:
    dealer = _Dealer(rules, rng)
    draws: dict[str, Callable[[], Draw]] = {
        "captures": dealer.captures,
        "primiera": dealer.primiera,
        "score": dealer.score,
        "ties": dealer.ties,
        "spot-the-error": dealer.spot_the_error,
    }
    for kind in cycle(kinds):
        for _ in range(TRIES_FOR_A_TRAP if rng.random() < TRAP_SHARE else 1):
            puzzle, is_trap = draws[kind]()
            if is_trap:
                break
        yield puzzle


class _Dealer:
    def __init__(self, rules: Rules, rng: Random) -> None:
        self.rules, self.rng = rules, rng
        self.seating = seat_players(NAMES[: fewest_players(rules)])

    def deal(self, fault: str | None = None) -> PlayedDeal:
        while not (deal := play_deal(self.seating, self.rules, 0, self.rng, fault)).plays:
            pass
        return deal

    def captures(self) -> Draw:
        """The trap is a sum that is not allowed, or a long one that is easily missed."""
        plays = self.deal().plays
        play = self.rng.choice([play for play in plays if play.table] or plays)
        tempted = any(f.facts["takes"] for f in temptations(play.table, play.card, self.rules))
        puzzle = Puzzle("captures", self.rules, play.table, (Move(play.card),))
        return puzzle, tempted or play.takes.bit_count() > 2

    def primiera(self) -> Draw:
        """The trap is a point that does not go with the sevens, or a missing suit."""
        deal = self.deal()
        by_sevens = sole_leader([count_ranks(pile, BEST_FIRST[:1]) for pile in deal.piles])
        lacks_suit = any(None in best_cards(pile) for pile in deal.piles)
        is_trap = lacks_suit or by_sevens not in (None, winner_of(deal.points["primiera"]))
        return Puzzle("primiera", self.rules, piles=tuple(deal.piles)), is_trap

    def score(self) -> Draw:
        """The trap is a category that no one side wins."""
        deal = self.deal()
        is_trap = any(
            len(category.award(deal.piles).leaders) != 1
            for category in categories_of(self.rules).values()
            if category.contest in ("most", "totals", "ranks")
        )
        return Puzzle(
            "score", self.rules, piles=tuple(deal.piles), figures=deal.points["scope"]
        ), is_trap

    def ties(self) -> Draw:
        """The trap is more than one side at the target."""
        deal, target = self.deal(), self.rules.target or 0
        before = [max(target - self.rng.randint(1, 3), 0) for _ in deal.piles]
        totals = add_up(before, *deal.points.values())
        last_deal = deal.points if self.rules.counts_out else None
        puzzle = Puzzle("ties", self.rules, figures=totals, last_deal=last_deal)
        return puzzle, sorted(totals)[-2] >= target

    def spot_the_error(self) -> Draw:
        """The trap is that there is an error; now and then there is none."""
        faults = faults_possible(self.rules)
        deal = self.deal(self.rng.choice([*faults, None]))
        last = deal.faulty_play or self.rng.randint(1, len(deal.plays))
        first = max(last - self.rng.randint(1, PLAYS_SHOWN), 0)
        plays = deal.plays[first : first + PLAYS_SHOWN]
        moves = tuple(Move(play.card, play.takes) for play in plays)
        return Puzzle("spot-the-error", self.rules, plays[0].table, moves), bool(deal.faulty_play)
