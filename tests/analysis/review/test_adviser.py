"""The adviser's figures, against a plain search over every hand that the other player may hold."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random
from statistics import mean

import pytest

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.review import adviser as advising
from scopa_cli.analysis.review.adviser import Adviser
from scopa_cli.analysis.review.deal import seen_plays
from scopa_cli.analysis.review.options import EngineCache
from scopa_cli.analysis.review.sight import Sight
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.inference.prospects import prospects_of
from scopa_cli.engine.rules import STANDARD, Rules
from tests import oracle
from tests.making import TWO, Written, cards


class PlainSearch:
    """Side 0 is the player's. It looks `depth` plays ahead, and then estimates."""

    def __init__(self, sight, rules, depth):
        self.sight, self.rules, self.end = sight, rules, sight.number + depth
        self.prospects = prospects_of(rules)

    def worth_of(self, option):
        sight = self.sight
        size = sight.hand.bit_count() - (sight.number - 1) % 2
        start = set(names_in(sight.table)), [set(names_in(pile)) for pile in sight.piles]
        first = name_of(option.card), names_in(option.takes)
        return mean(
            self.after(
                sight.number, 0, *first, [names_in(sight.hand), hand], *start, sight.capturer
            )
            for hand in combinations(names_in(sight.unseen), size)
        )

    def after(self, number, side, card, takes, hands, table, piles, taker):
        table, piles = table - set(takes) if takes else table | {card}, piles[:]
        if takes:
            piles[side], taker = piles[side] | {card, *takes}, side
        hands = [[other for other in hand if other != card] for hand in hands]
        scopa = 0 if table or number == 36 else -1 if side else 1
        number, side = number + 1, 1 - side
        if number == self.end:
            return scopa + self.estimate(number, side, table, piles, taker)
        return scopa + (min if side else max)(
            self.after(number, side, card, takes, hands, table, piles, taker)
            for card in hands[side]
            for takes in oracle.captures(sorted(table), card, self.rules) or [()]
        )

    def estimate(self, number, side, table, piles, taker):
        if number > 36:
            piles[1 - side if self.rules.leftovers == "dealer" else taker] |= table
            mine, theirs = oracle.points(piles, [0, 0], self.rules)
            return mine["total"] - theirs["total"]
        out = set(oracle.PACK) - table - piles[0] - piles[1]
        captures = [oracle.captures(sorted(table), card, self.rules) for card in out]
        size = min(self.rules.hand_size, len(out))

        def chance(wanted):
            return 1 - comb(len(out) - wanted, size) / comb(len(out), size)

        sweep = chance(sum(table in own for own in captures))
        settebello = chance(sum(any("7d" in takes for takes in own) for own in captures))
        lead = sum(edge(*map(cards, piles)) for edge in self.prospects.values())
        return lead + (-1 if side else 1) * (sweep + 1.2 * settebello)


def plays_of(seed, rules):
    report = audit_text(Written(Random(seed), TWO, rules).text())
    return list(seen_plays(report.game, report.deals[0], EngineCache(rules)))


def assert_agrees(sight, rules, depth):
    adviser, plain = Adviser(EngineCache(rules)), PlainSearch(sight, rules, depth)
    options = adviser.engine.options(sight.table, sight.hand, sight.number == 36)
    expected = [plain.worth_of(option) for option in options]
    assert adviser.weigh(sight, options) == pytest.approx(expected)
    assert sum(adviser.itemise(sight, options[0]).values()) == pytest.approx(expected[0])
    assert adviser.is_exact(sight) == (sight.number + depth > 36)


@pytest.mark.parametrize("number", [23, 24, 27, 28, 29, 30, 31, 32, 34, 35, 36])
@pytest.mark.parametrize(("seed", "rules"), [(1, STANDARD), (2, Rules(leftovers="dealer"))])
def test_it_looks_to_the_end_of_the_round(seed, rules, number):
    assert_agrees(plays_of(seed, rules)[number - 1].sight, rules, depth=6 - (number - 1) % 6)


@pytest.mark.parametrize(("number", "depth"), [(29, 3), (30, 3), (31, 6)])
def test_with_large_hands_it_looks_three_plays_ahead_until_the_last_six(number, depth):
    rules = Rules(hand_size=9)
    assert_agrees(plays_of(1, rules)[number - 1].sight, rules, depth)


def last_of_the_round(table, hand, out):
    """Play 30, after which the other side leads from three of the six cards still `out`."""
    rest = sorted(set(oracle.PACK) - {*table.split(), hand, *out.split()})
    return Sight(30, 2, cards(table), cards(hand), (cards(rest[::2]), cards(rest[1::2])), 0)


def test_what_the_next_player_may_take_is_charged_to_its_category():
    # Of the 20 hands, 10 hold the 9s, which sweeps. 16 hold it or the 7c, which take the 7d.
    sight = last_of_the_round("7d", "2c", "9s 7c 10s 10c 5s 5c")
    adviser = Adviser(EngineCache(STANDARD))
    [option] = adviser.engine.options(sight.table, sight.hand, False)
    parts = adviser.itemise(sight, option)
    assert (parts["scope"], parts["settebello"]) == pytest.approx((-10 / 20, -1.2 * 16 / 20))
    assert_agrees(sight, STANDARD, depth=1)


def test_a_scopa_and_the_chances_that_follow_it_count_for_whoever_has_them():
    # With large hands the look-ahead ends on either side's turn.
    rules = Rules(hand_size=9)
    table, hand, out = "7d 2c", "9s 5c 3s 7s", "9c 5s 3c"
    rest = sorted(set(oracle.PACK) - set(f"{table} {hand} {out}".split()))
    sight = Sight(30, 2, cards(table), cards(hand), (cards(rest[::2]), cards(rest[1::2])), 1)
    assert_agrees(sight, rules, depth=3)


def test_the_samples_take_every_unseen_card_about_as_often(monkeypatch):
    sight, hands = plays_of(1, STANDARD)[0].sight, []

    def note_the_hand(self, line, *_):
        hands.append(names_in(line.held & ~sight.hand))
        return len(hands)

    monkeypatch.setattr(Adviser, "_search", note_the_hand)
    adviser = Adviser(EngineCache(STANDARD))
    [worth] = adviser.weigh(sight, adviser.engine.options(sight.table, sight.hand, False)[:1])
    assert (worth, {len(hand) for hand in hands}) == ((advising.SAMPLES + 1) / 2, {3})
    # 48 hands of three are four whole shuffles of the 33 cards, and part of a fifth.
    times = Counter(card for hand in hands for card in hand)
    assert (set(times), set(times.values())) == (set(names_in(sight.unseen)), {4, 5})
    assert len(set(map(tuple, hands))) > 40


@pytest.mark.parametrize(
    ("leftovers", "capturer", "worth"),
    [("last-capturer", 0, 4), ("last-capturer", 1, -1), ("dealer", 0, -1)],
)
def test_the_leftovers_go_as_the_rules_say_when_the_last_plays_take_nothing(
    leftovers, capturer, worth
):
    # The player has 18 cards, five denari and three sevens, and the 7d, 2c and 3s are left over.
    # With them she has all four points. Without, she has the primiera against cards and settebello.
    theirs = cards("1d 2d 3d 4d") | cards([card for card in oracle.PACK if card[-1] in "cs"])
    theirs &= ~cards("2c 3s 7c 7s 1c")
    mine = cards(oracle.PACK) & ~theirs & ~cards("7d 2c 3s")
    sight = Sight(35, 2, cards("7d"), cards("2c"), (mine, theirs), capturer)
    adviser = Adviser(EngineCache(Rules(leftovers=leftovers)))
    [option] = adviser.engine.options(sight.table, sight.hand, False)
    assert adviser.weigh(sight, [option]) == [worth]
    assert adviser.itemise(sight, option)["scope"] == 0


@pytest.mark.parametrize(("number", "replies"), [(30, 1 + 4), (31, 6)])
def test_only_the_likeliest_replies_are_tried_until_the_last_round(number, replies):
    # A five has six ways to take from this table.
    line = advising._Line(number, 1, cards("1c 1s 4c 4s 4b"), 0, 0, cards("5d 9b"), None, 0)
    assert len(Adviser(EngineCache(STANDARD))._options(line, cards("9b"))) == replies


def test_the_same_position_gets_the_same_samples():
    sight = plays_of(1, STANDARD)[4].sight
    options = EngineCache(STANDARD).options(sight.table, sight.hand, False)
    first, second = (Adviser(EngineCache(STANDARD)).weigh(sight, options) for _ in range(2))
    assert first == second
