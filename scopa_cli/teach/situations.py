"""The situations that the drills ask about: each trap of the rules, and its ordinary neighbours.

Without the neighbours, every sweep would be the last and every count a tie.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from scopa_cli.analysis.questions import temptations
from scopa_cli.engine.captures import faults_possible
from scopa_cli.engine.cards import KING, OF_SUIT, OF_VALUE, WHOLE_PACK, CardSet, cards_in, set_of
from scopa_cli.engine.categories import categories_of, primiera_of
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.primiera import BEST_FIRST
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import add_up, is_odd_pile, sole_leader
from scopa_cli.engine.seating import fewest_players, seat_players
from scopa_cli.simulate.deals import PlayedCard, PlayedDeal, play_deal
from scopa_cli.simulate.games import NAMES
from scopa_cli.teach.puzzles import Puzzle, only_scope
from scopa_cli.transcript.notation.cards import Move

PLAYS_SHOWN = 5
# Under house rules a trap may never come up, and the last try then stands.
_MOST_TRIES = 400
_SEVENS, _SIXES = (OF_VALUE[value] for value in BEST_FIRST[:2])
_COURTS = OF_VALUE[8] | OF_VALUE[9] | OF_VALUE[10]


class Draw(NamedTuple):
    """A puzzle, and whether it is the situation that was wanted."""

    puzzle: Puzzle
    fits: bool = True


class Dealer:
    """Plays deals, and takes positions from them."""

    def __init__(self, rules: Rules, rng: Random) -> None:
        self.rules, self.rng = rules, rng
        self.seating = seat_players(NAMES[: fewest_players(rules)])
        self.puzzle = partial(Puzzle, rules=rules, seating=self.seating)

    def deal(self, fault: str | None = None) -> PlayedDeal:
        dealer = self.rng.randrange(len(self.seating.players))
        while not (deal := play_deal(self.seating, self.rules, dealer, self.rng, fault)).plays:
            pass
        return deal

    def _of_a_play(self, kind: str, wanted: Callable[[PlayedCard], object]) -> Draw:
        """A play other than the last. Only the question on a scopa shows what it took."""
        plays = self.deal().plays[:-1]
        fitting = [play for play in plays if play.table and wanted(play)]
        play = self.rng.choice(fitting or plays)
        move = Move(play.card, play.takes if kind == "scopa" else 0)
        puzzle = self.puzzle(kind, table=play.table, moves=(move,), seat=play.seat)
        return Draw(puzzle, bool(fitting))

    def capture(self) -> Draw:
        return self._of_a_play("capture", lambda play: True)

    def equal_card(self) -> Draw:
        def is_tempted(play: PlayedCard) -> bool:
            tempting = temptations(play.table, play.card, self.rules)
            return any(fault.code == "sum-over-match" for fault in tempting)

        return self._of_a_play("capture", is_tempted)

    def long_sum(self) -> Draw:
        return self._of_a_play("capture", lambda play: play.takes.bit_count() > 2)

    def laying(self) -> Draw:
        return self._of_a_play("legal", lambda play: not play.takes)

    def forced_capture(self) -> Draw:
        return self._of_a_play("legal", lambda play: play.takes)

    def sweep(self) -> Draw:
        return self._of_a_play("scopa", lambda play: play.takes == play.table)

    def last_sweep(self) -> Draw:
        play = self.deal().plays[-1]
        move = Move(play.card, play.takes)
        puzzle = self.puzzle("scopa", table=play.table, moves=(move,), seat=play.seat, last=True)
        return Draw(puzzle, 0 < play.takes == play.table)

    def _of_plays(self, kind: str, plays: Sequence[PlayedCard]) -> Puzzle:
        moves = tuple(Move(play.card, play.takes) for play in plays)
        return self.puzzle(kind, table=plays[0].table, moves=moves, seat=plays[0].seat)

    def leftovers(self) -> Draw:
        plays = self.deal().plays
        capture = max((index for index, play in enumerate(plays) if play.takes), default=0)
        puzzle = self._of_plays("leftovers", plays[min(capture, len(plays) - 2) :])
        return Draw(puzzle, len(puzzle.moves) <= 3 and not plays[-1].takes)

    def legal_plays(self) -> Draw:
        plays = self.deal().plays
        first = self.rng.randrange(max(len(plays) - PLAYS_SHOWN, 1))
        return Draw(self._of_plays("illegal-play", plays[first : first + PLAYS_SHOWN]))

    def illegal_play(self) -> Draw:
        deal = self.deal(self.rng.choice(faults_possible(self.rules)))
        first = max((deal.faulty_play or 0) - self.rng.randint(1, PLAYS_SHOWN), 0)
        puzzle = self._of_plays("illegal-play", deal.plays[first : first + PLAYS_SHOWN])
        return Draw(puzzle, deal.faulty_play is not None)

    def opening_table(self, kings: int) -> Draw:
        chosen = self.rng.sample(cards_in(OF_VALUE[KING]), kings)
        others = cards_in(WHOLE_PACK ^ OF_VALUE[KING])
        chosen += self.rng.sample(others, min(self.rules.table_size - kings, len(others)))
        return Draw(self.puzzle("redeal", table=set_of(chosen)))

    def count(self, name: str, is_level: bool) -> Draw:
        """Level, or else close."""
        award = categories_of(self.rules)[name].award(self.deal().piles)
        counts = tuple(Counts(**{name: count}) for count in award.measures)
        second, best = sorted(award.measures)[-2:]
        puzzle = self.puzzle("point", counts=counts, category=name)
        return Draw(puzzle, best == second if is_level else 0 < best - second <= 2)

    def _of_a_primiera(self, piles: Sequence[CardSet]) -> Puzzle:
        return self.puzzle("point", piles=tuple(piles), category="primiera")

    def primiera(self) -> Draw:
        return Draw(self._of_a_primiera(self.deal().piles))

    def tied_primiera(self) -> Draw:
        piles = self.deal().piles
        is_tied = len(primiera_of(self.rules).award(piles).leaders) > 1
        return Draw(self._of_a_primiera(piles), is_tied)

    def missing_suit(self) -> Draw:
        """Play very seldom gives this or the next, so cards are moved between the piles."""
        piles, (side, rival), suit = self.deal().piles, self._two_sides(), self.rng.choice(OF_SUIT)
        piles = _moved(piles, suit, rival)
        has_sevens = (piles[side] & _SEVENS).bit_count() >= 2
        return Draw(self._of_a_primiera(piles), has_sevens and self._can_be(piles))

    def sevens_lose(self) -> Draw:
        piles, (side, rival), suit = self.deal().piles, self._two_sides(), self.rng.choice(OF_SUIT)
        piles = _moved(_moved(piles, _SEVENS, side), _SIXES | suit & ~_COURTS, rival)
        award = primiera_of(self.rules).award(piles)
        fits = bool(piles[side] & suit) and award.leaders == [rival] and self._can_be(piles)
        return Draw(self._of_a_primiera(piles), fits)

    def _two_sides(self) -> list[int]:
        return self.rng.sample(range(len(self.seating.sides)), 2)

    def _can_be(self, piles: Sequence[CardSet]) -> bool:
        return not any(is_odd_pile(pile, self.rules) for pile in piles)

    def score(self, with_a_tie: bool = False) -> Draw:
        deal = self.deal()
        has_a_tie = any(
            category.can_be_tied and len(category.award(deal.piles).leaders) > 1
            for category in categories_of(self.rules).values()
        )
        scope = only_scope(deal.points["scope"])
        puzzle = self.puzzle("score", piles=tuple(deal.piles), counts=scope)
        return Draw(puzzle, has_a_tie or not with_a_tie)

    def totals(self, is_level: bool) -> Draw:
        deal, target = self.deal(), self.rules.target or 0
        before = [max(target - self.rng.randint(1, 3), 0) for _ in deal.piles]
        totals = add_up(before, *deal.points.values())
        last_deal = deal.points if self.rules.counts_out else None
        puzzle = self.puzzle("winner", totals=totals, last_deal=last_deal)
        are_level = sole_leader(totals) is None and max(totals) >= target
        return Draw(puzzle, are_level == is_level)


def _moved(piles: Sequence[CardSet], cards: CardSet, to: int) -> list[CardSet]:
    return [pile | cards if side == to else pile & ~cards for side, pile in enumerate(piles)]


class Situation(NamedTuple):
    """It belongs to these `drills`, under any rules for which it `can_arise`."""

    drills: tuple[str, ...]
    draw: Callable[[Dealer], Draw]
    can_arise: Callable[[Rules], bool] = lambda rules: True


def _has_primiera(rules: Rules) -> bool:
    return "primiera" in categories_of(rules)


def _has_totals(rules: Rules) -> bool:
    return primiera_of(rules).has_totals


def _has_end(rules: Rules) -> bool:
    return rules.has_end


def _has_room_for_kings(rules: Rules) -> bool:
    return rules.table_size >= 3


_CAPTURES, _PRIMIERA, _SCORE, _TIES, _ERRORS = DRILLS = (
    "captures",
    "primiera",
    "score",
    "ties",
    "spot-the-error",
)
TRAPS = {
    "equal-card": Situation(
        (_CAPTURES,), Dealer.equal_card, lambda rules: "sum-over-match" in faults_possible(rules)
    ),
    "long-sum": Situation((_CAPTURES,), Dealer.long_sum),
    "forced-capture": Situation((_CAPTURES,), Dealer.forced_capture),
    "last-sweep": Situation((_CAPTURES,), Dealer.last_sweep),
    "missing-suit": Situation((_PRIMIERA,), Dealer.missing_suit, _has_primiera),
    "sevens-lose": Situation((_PRIMIERA,), Dealer.sevens_lose, _has_totals),
    "tied-primiera": Situation((_PRIMIERA, _TIES), Dealer.tied_primiera, _has_primiera),
    "leftovers": Situation((_SCORE,), Dealer.leftovers),
    "tied-score": Situation((_SCORE,), partial(Dealer.score, with_a_tie=True)),
    "level-cards": Situation((_TIES,), partial(Dealer.count, name="cards", is_level=True)),
    "level-coins": Situation((_TIES,), partial(Dealer.count, name="coins", is_level=True)),
    "level-totals": Situation((_TIES,), partial(Dealer.totals, is_level=True), _has_end),
    "illegal-play": Situation((_ERRORS,), Dealer.illegal_play),
    "three-kings": Situation(
        (_ERRORS,), partial(Dealer.opening_table, kings=3), _has_room_for_kings
    ),
}
ORDINARY = {
    "capture": Situation((_CAPTURES,), Dealer.capture),
    "laying": Situation((_CAPTURES,), Dealer.laying),
    "sweep": Situation((_CAPTURES,), Dealer.sweep),
    "primiera": Situation((_PRIMIERA,), Dealer.primiera, _has_primiera),
    "score": Situation((_SCORE,), Dealer.score),
    "close-cards": Situation((_TIES,), partial(Dealer.count, name="cards", is_level=False)),
    "close-coins": Situation((_TIES,), partial(Dealer.count, name="coins", is_level=False)),
    "totals": Situation((_TIES,), partial(Dealer.totals, is_level=False), _has_end),
    "legal-plays": Situation((_ERRORS,), Dealer.legal_plays),
    "two-kings": Situation((_ERRORS,), partial(Dealer.opening_table, kings=2), _has_room_for_kings),
}
SITUATIONS = TRAPS | ORDINARY


def puzzle_of(situation: str, rules: Rules, rng: Random) -> Puzzle:
    dealer = Dealer(rules, rng)
    for _ in range(_MOST_TRIES):
        puzzle, fits = SITUATIONS[situation].draw(dealer)
        if fits:
            break
    return puzzle._replace(situation=situation)
