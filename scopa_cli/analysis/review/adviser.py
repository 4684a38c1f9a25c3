"""Weighs the choices in a two-handed game, from nothing but what the player could see.

It deals the other hand from the unseen cards many times, plays each out to the end of the round,
and there estimates the categories. In the last round there is one such hand, and no estimate.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from math import comb, inf
from random import Random
from typing import NamedTuple

from scopa_cli.analysis.review.options import EngineCache, Option
from scopa_cli.analysis.review.sight import Sight, chance_of_holding
from scopa_cli.engine.cards import (
    ALONE,
    SETTEBELLO,
    WHOLE_PACK,
    Card,
    CardSet,
    cards_in,
    holds,
    set_of,
)
from scopa_cli.engine.categories import award_piles
from scopa_cli.engine.deal import leftovers_go_to
from scopa_cli.engine.inference.prospects import prospects_of

SAMPLES = 48
# The plays looked ahead: a round of the usual hands, or less where hands are large.
DEPTH, DEPTH_OF_LARGE_HANDS = 6, 3
# Outside the last round, a reply is one of the most promising few.
SPARE_REPLIES = 4
# The settebello brings a denaro and a seven with it.
_SETTEBELLO_WORTH = 1.2


class _Line(NamedTuple):
    """A position in the look-ahead. Side 0 is the player's, and `scope` is that side's lead."""

    number: int
    side: int
    table: CardSet
    mine: CardSet
    theirs: CardSet
    held: CardSet
    capturer: int | None
    scope: int

    def after(self, option: Option) -> "_Line":
        number, side, _, mine, theirs, held, capturer, scope = self
        card, takes, banked, table, made = option
        if side:
            theirs, scope = theirs | banked, scope - made
        else:
            mine, scope = mine | banked, scope + made
        return _Line(
            number + 1,
            1 - side,
            table,
            mine,
            theirs,
            held ^ ALONE[card],
            side if takes else capturer,
            scope,
        )


class Adviser:
    def __init__(self, engine: EngineCache) -> None:
        self.engine, self.rules = engine, engine.rules
        self.prospects = prospects_of(self.rules)
        self._piles_edge = lru_cache(1 << 15)(self._sum_of_prospects)

    def is_exact(self, sight: Sight) -> bool:
        return self._horizon(sight) > self.rules.plays_per_deal

    def weigh(self, sight: Sight, options: Sequence[Option]) -> list[float]:
        """The points that each option can be expected to gain on the other side."""
        totals, horizon = [0.0] * len(options), self._horizon(sight)
        deals = list(self._deals(sight))
        for line in deals:
            for index, option in enumerate(options):
                totals[index] += self._search(line.after(option), sight.hand, horizon, -inf, inf)
        return [total / len(deals) for total in totals]

    def itemise(self, sight: Sight, option: Option) -> dict[str, float]:
        """The points that one option can be expected to gain, category by category."""
        parts: defaultdict[str, float] = defaultdict(float)
        deals, horizon = list(self._deals(sight)), self._horizon(sight)
        for start in deals:
            line = start.after(option)
            while line.number < horizon:
                lines = [line.after(reply) for reply in self._options(line, sight.hand)]
                worths = [self._search(each, sight.hand, horizon, -inf, inf) for each in lines]
                line = lines[worths.index((min if line.side else max)(worths))]
            for name, part in self._parts(line).items():
                parts[name] += part / len(deals)
        return parts

    def _horizon(self, sight: Sight) -> int:
        """The number of the first play that is not looked at."""
        size = self.rules.plays_per_round(sight.players)
        left = size - (sight.number - 1) % size
        return sight.number + (left if left <= DEPTH else DEPTH_OF_LARGE_HANDS)

    def _deals(self, sight: Sight) -> Iterator[_Line]:
        unseen = cards_in(sight.unseen)
        size = sight.hand.bit_count() - (sight.number - 1) % 2
        hands: Iterable[Sequence[Card]] = combinations(unseen, size)
        if comb(len(unseen), size) > SAMPLES:
            hands = islice(
                _shuffled_hands(unseen, size, Random(sight.unseen ^ sight.table << 40)), SAMPLES
            )
        for hand in hands:
            yield _Line(
                sight.number,
                0,
                sight.table,
                *sight.piles,
                sight.hand | set_of(hand),
                sight.capturer,
                0,
            )

    def _options(self, line: _Line, own: CardSet) -> list[Option]:
        hand = line.held & ~own if line.side else line.held & own
        options = self.engine.options(line.table, hand, line.number == self.rules.plays_per_deal)
        is_near_end = line.number + DEPTH > self.rules.plays_per_deal
        return options if is_near_end else options[: hand.bit_count() + SPARE_REPLIES]

    def _search(self, line: _Line, own: CardSet, horizon: int, least: float, most: float) -> float:
        if line.number == horizon:
            return self._worth(line)
        for option in self._options(line, own):
            worth = self._search(line.after(option), own, horizon, least, most)
            if line.side:
                most = min(most, worth)
            else:
                least = max(least, worth)
            if least >= most:
                break
        return most if line.side else least

    def _worth(self, line: _Line) -> float:
        if line.number > self.rules.plays_per_deal:
            return line.scope + self.engine.margin(*self._final_piles(line))
        sweep, settebello = self._threats(line)
        return line.scope + sweep + settebello + self._piles_edge(line.mine, line.theirs)

    def _parts(self, line: _Line) -> dict[str, float]:
        if line.number > self.rules.plays_per_deal:
            awards = award_piles(self._final_piles(line), self.rules)
            return {name: a - b for name, (a, b) in awards.items()} | {"scope": line.scope}
        parts = {name: edge(line.mine, line.theirs) for name, edge in self.prospects.items()}
        sweep, settebello = self._threats(line)
        return parts | {"scope": line.scope + sweep, "settebello": parts["settebello"] + settebello}

    def _threats(self, line: _Line) -> tuple[float, float]:
        """What the next player, with a hand from the cards still out, may make of the table."""
        out = WHOLE_PACK ^ (line.table | line.mine | line.theirs)
        sweepers = self.engine.sweepers(line.table, False) & out
        takers = (
            self.engine.settebello_takers(line.table) & out if holds(line.table, SETTEBELLO) else 0
        )
        if not sweepers and not takers:
            return 0, 0
        sign, size = -1 if line.side else 1, min(self.rules.hand_size, out.bit_count())
        sweep, settebello = (
            chance_of_holding(c.bit_count(), out.bit_count(), size) for c in (sweepers, takers)
        )
        return sign * sweep, sign * settebello * _SETTEBELLO_WORTH

    def _final_piles(self, line: _Line) -> tuple[CardSet, CardSet]:
        # The dealer made the last play.
        side = leftovers_go_to(1 - line.side, line.capturer, self.rules)
        return line.mine | (line.table if side == 0 else 0), line.theirs | (
            line.table if side == 1 else 0
        )

    def _sum_of_prospects(self, mine: CardSet, theirs: CardSet) -> float:
        return sum([edge(mine, theirs) for edge in self.prospects.values()])


def _shuffled_hands(unseen: list[Card], size: int, rng: Random) -> Iterator[list[Card]]:
    """Endless hands, dealt from whole shuffles so that every card turns up about as often."""
    while True:
        rng.shuffle(unseen)
        yield from (unseen[at : at + size] for at in range(0, len(unseen) - size + 1, size))
