"""Who has won after an open deal, judged by bounds alone, against every score that it allows."""

from itertools import product

import pytest
from hypothesis import given, settings

from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.inference.open_match import Match
from scopa_cli.engine.inference.open_scores import OpenScore
from scopa_cli.engine.match import standing_at
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.splits.outcomes import Outcomes
from tests import oracle
from tests.making import seeds


def apart(categories, sides):
    return Outcomes.independent(categories, room=(20,) * sides)


def after(start, score, rules=STANDARD, *, may_list):
    return Match.at(standing_at(start, rules)).after_open([score], rules, lambda _: may_list)


@settings(max_examples=300)
@given(seeds)
def test_bounds_name_the_winner_that_every_score_gives_and_no_other(rng):
    sides = rng.choice([2, 3, 4])
    start = tuple(rng.randint(6, 10) for _ in range(sides))
    outcomes = [tuple(int(side == winner) for side in range(sides)) for winner in range(sides + 1)]
    categories = {name: rng.sample(outcomes, rng.choice([1, 1, 2, 3])) for name in "abcd"}
    scope = tuple(Bounds(n, n + rng.choice([0, 0, 1])) for n in rng.choices([0, 1], k=sides))
    winners = set()
    for made in product(*(range(least, most + 1) for least, most in scope)):
        for parts in product(*categories.values()):
            totals = [sum(side) for side in zip(start, made, *parts, strict=True)]
            is_won = max(totals) >= 11 and totals.count(max(totals)) == 1
            winners.add(totals.index(max(totals)) if is_won else None)
    for may_list in (True, False):
        standing = after(
            start, OpenScore(apart(categories, sides), scope, (None,) * sides), may_list=may_list
        ).standing
        assert standing.winner == (next(iter(winners)) if len(winners) == 1 else None)
        contenders = {side for side in range(sides) if standing.may_have_won(side)}
        assert contenders >= winners - {None}
        assert contenders == winners - {None} or (sides > 2 and not may_list)


@settings(max_examples=400)
@given(seeds)
def test_an_end_is_named_only_if_every_score_of_two_open_deals_gives_it(rng):
    sides = rng.choice([2, 2, 3])
    rules = Rules(lead=rng.choice([1, 2, 3]), tie=rng.choice(["play-on", "draw", "draw"]))
    start = tuple(rng.randint(8, 10) for _ in range(sides))
    gains = [
        tuple(Bounds(n, n + rng.choice([0, 0, 1])) for n in rng.choices([0, 1, 2, 2], k=sides))
        for _ in range(rng.choice([1, 2]))
    ]
    ways = product(*(product(*(side.figures() for side in gain)) for gain in gains))
    ends = {
        oracle.ending(start, [([{"total": n} for n in deal], ()) for deal in way], rules)[0]
        for way in ways
    }
    for may_list in (True, False):
        match = Match.at(standing_at(start, rules))
        for gain in gains:
            if not match.is_over:
                score = OpenScore(apart({}, sides), gain, (None,) * sides)
                match = match.after_open([score], rules, lambda _, may=may_list: may)
        standing = match.standing
        allowed = {*standing.possible_winners, *["draw"] * standing.may_be_drawn}
        allowed |= set() if match.is_over else {None}
        # With one deal, of two sides, bounds say all that there is to say of who may have won.
        is_sharp = may_list or (len(gains), sides) == (1, 2)
        assert allowed >= ends
        assert allowed - {None} == ends - {None} or not is_sharp
        assert allowed == ends or not (may_list or (is_sharp and rules.lead == 1))
        assert standing.is_over is (len(allowed - {None}) == len(allowed) == 1)
        assert standing.is_drawn is (allowed == {"draw"})


@pytest.mark.parametrize(("tie", "contenders"), [("play-on", {0}), ("count-out", {0, 1})])
def test_a_side_that_can_only_draw_level_may_win_only_by_counting_out(tie, contenders):
    score = OpenScore(apart({}, 2), (Bounds(1, 1), Bounds(0, 1)), (None, None))
    assert after((10, 10), score, Rules(tie=tie), may_list=False).standing.contenders == contenders


def test_the_scope_of_four_sides_are_not_listed():
    spent = []
    score = OpenScore(apart({}, 4), (Bounds(0, 18),) * 4, (None,) * 4)
    assert (score.scores(STANDARD, spent.append), spent) == (None, [])
