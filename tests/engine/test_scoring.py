from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import WHOLE_PACK, union_of
from scopa_cli.engine.categories import award_piles, categories_of, category_named, napola_points
from scopa_cli.engine.deal import DealState
from scopa_cli.engine.inference.outcomes import outcomes_left, settled_points
from scopa_cli.engine.primiera import primiera_total
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import PILE_CATEGORIES, is_odd_pile
from tests import oracle
from tests.making import Written, cards, seeds, settings, setups


@given(seeds, st.sampled_from([2, 3, 4, 6]), settings)
def test_piles_score_as_the_oracle_says(rng, sides, rules):
    weights = [rng.random() for _ in range(sides)]
    owners = rng.choices(range(sides), weights, k=40)
    piles = [
        [c for c, owner in zip(oracle.PACK, owners, strict=True) if owner == s]
        for s in range(sides)
    ]
    expected = oracle.points(piles, [0] * sides, rules)
    awards = award_piles([cards(pile) for pile in piles], rules)
    assert awards.keys() | {"primiera"} == expected[0].keys() - {"scope", "total"}
    for category, points in awards.items():
        assert list(points) == [side[category] for side in expected]


@pytest.mark.parametrize(
    ("pile", "rules", "total"),
    [
        ("7d 7c 7s 7b", STANDARD, 84),
        ("7d 7c 7s 10b", STANDARD, 73),
        ("6d 1c 5s 4b", STANDARD, 63),
        ("3d 2c 8s 9b 10d", STANDARD, 45),
        ("7d 7c 7s 6s", STANDARD, None),
        ("7d 7c 7s 6s", Rules(missing_suit="zero"), 63),
        ("8d 9c 10s 8b 9b", Rules(primiera="graded-courts"), 36),
        ("8d 9c 10s 2b", Rules(primiera="zero-courts"), 12),
        ("7d 7c 7s 7b", Rules(primiera="most-sevens"), None),
    ],
)
def test_primiera_totals(pile, rules, total):
    assert primiera_total(cards(pile), rules) == total


@pytest.mark.parametrize("length", range(11))
def test_napola_is_the_unbroken_run_from_three_up(length):
    pile = [f"{value}d" for value in range(1, 11) if value != length + 1]
    assert napola_points(cards(pile)) == (length if length >= 3 else 0)


@given(seeds, setups())
def test_all_forty_cards_are_always_accounted_for(rng, table):
    seating, rules = table
    deal = Written(rng, seating, rules).deal
    state = DealState(rules, len(seating.sides), deal.table)
    for index, play in enumerate(deal.plays):
        state.play(seating.side_of[play.seat], play.card, play.takes, False)
        places = [state.table, *state.piles, *(1 << p.card for p in deal.plays[index + 1 :])]
        assert union_of(places) == sum(places) == WHOLE_PACK
    assert state.give_leftovers(seating.side_of[deal.dealer]) is not None
    assert (sum(state.piles), state.table) == (WHOLE_PACK, 0)
    assert not any(is_odd_pile(pile, rules) for pile in state.piles)


def test_without_a_capture_the_leftovers_go_to_nobody():
    state = DealState(STANDARD, 2, cards("7d"))
    assert (state.give_leftovers(1), state.piles) == (None, [0, 0])


@given(seeds, setups())
def test_the_true_outcome_is_never_ruled_out(rng, table):
    written = Written(rng, *table)
    share = rng.random()
    parts = [cards([card for card in pile if rng.random() < share]) for pile in written.piles]
    for category, outcomes in outcomes_left(parts, written.rules).items():
        assert tuple(side[category] for side in written.points) in outcomes


@pytest.mark.parametrize(
    ("pile", "settled"),
    [
        (oracle.PACK[:20], {}),
        ([*oracle.PACK[:20], "10b"], {"cards": 1}),
        ("1d 2d 3d 4d 5d 6d".split(), {"coins": 1}),
        (["7d"], {"settebello": 1}),
        (["7c", "7s", "7b", "6d"], {"primiera": 1}),
        (["7c", "7s", "7b", "2d"], {}),
        (["7c", "7s", "7b", "3d"], {"primiera": 1}),
    ],
)
def test_a_point_is_settled_as_soon_as_it_cannot_be_lost(pile, settled):
    assert dict(settled_points([0, cards(pile)], STANDARD)) == settled


@pytest.mark.parametrize("whole", [7, 8, 10])
@pytest.mark.parametrize("sides", [2, 3, 4])
def test_outcomes_of_shares_equal_brute_force(sides, whole):
    category = categories_of(STANDARD)["cards"]._replace(cards=cards(oracle.PACK[:whole]))
    splits = [shares for shares in product(range(whole + 1), repeat=sides) if sum(shares) == whole]
    rng = Random(sides * whole)
    for _ in range(150):
        # Each share of a true split is known exactly, known to be at least something, or unknown.
        known = [
            rng.choice([Bounds(n, n), Bounds(rng.randint(0, n)), Bounds(0)])
            for n in rng.choice(splits)
        ]
        expected = {
            tuple(int(n == max(shares) and shares.count(n) == 1) for n in shares)
            for shares in splits
            if all(least <= n <= most for n, (least, most) in zip(shares, known, strict=True))
        }
        assert sorted(category.outcomes_of_shares(known)) == sorted(expected), known


def test_single_cards_always_go_to_someone():
    outcomes = {name: category_named(name, STANDARD).outcomes(2) for name in PILE_CATEGORIES}
    assert outcomes["settebello"] == outcomes["re_bello"] == [(1, 0), (0, 1)]
    assert {max(outcome) for outcome in outcomes["napola"]} == {0, *range(3, 11)}
