"""Counts and claims, held against going through every split of the cards that are not listed."""

from itertools import product
from random import Random

import pytest

from scopa_cli.engine.rules import CHOICES, STANDARD
from scopa_cli.engine.seating import seat_players
from scopa_cli.simulate.games import NAMES
from tests import oracle
from tests.making import check, errors, header_lines

SCORING = ("primiera", "missing_suit", "category_tie", "napola", "re_bello")
UNLISTED = {2: 9, 3: 6, 4: 5}
# These decide most, so they are the likeliest to be left out.
TELLING = [card for card in oracle.PACK if card[-1] == "d" or oracle.value(card) in (7, 6, 1)]


class Puzzle:
    """Parts of piles, and counts that come from one split or, now and then, from another."""

    def __init__(self, seed, sides):
        self.rng = rng = Random(seed)
        house = {key: rng.choice(CHOICES[key]) for key in SCORING if rng.random() < 0.4}
        self.rules, self.sides = STANDARD.changed(house).without_idle(), range(sides)
        unlisted = rng.sample(rng.choice([TELLING, oracle.PACK]), UNLISTED[sides])
        self.listed = [[] for _ in self.sides]
        # Each suit leans to a side, so that piles lack suits and have napolas.
        leaning = {suit: [rng.choice([1, 1, 12]) for _ in self.sides] for suit in "dcsb"}
        for card in (card for card in oracle.PACK if card not in unlisted):
            self.listed[rng.choices(self.sides, leaning[card[-1]])[0]].append(card)
        self.every = [
            [[*pile, *(c for c, to in zip(unlisted, way, strict=True) if to == side)]
             for side, pile in enumerate(self.listed)]
            for way in product(self.sides, repeat=len(unlisted))
        ]  # fmt: skip
        true = rng.choice(self.every)
        self.scope = [rng.randint(0, min(len(pile) // 2, 18 // sides)) for pile in true]
        self.counts = [
            {
                name: self.figure(
                    name, (true if rng.random() < 0.5 else rng.choice(self.every))[side]
                )
                for name in ("cards", "coins", "settebello", rng.choice(["total", "best"]))
                if rng.random() < 0.9 / sides
            }
            for side in self.sides
        ]
        self.fitting = [piles for piles in self.every if self.fits(piles)]

    def figure(self, name, pile):
        if name == "total":
            total = oracle.primiera(pile, self.rules)
            return "none" if total is None and self.has_totals else total
        if name == "best":
            ranked = sorted(pile, key=lambda card: (self.worth(card), card))
            return " ".join(sorted({card[-1]: card for card in ranked}.values()))
        coins = sum(card[-1] == "d" for card in pile)
        return {"cards": len(pile), "coins": coins, "settebello": "7d" in pile}[name]

    @property
    def has_totals(self):
        return self.rules.primiera in ("standard", "graded-courts", "zero-courts")

    def worth(self, card):
        scale = self.rules.primiera if self.has_totals else "standard"
        return oracle.primiera([card], STANDARD._replace(primiera=scale, missing_suit="zero"))

    def fits(self, piles):
        return all(
            len(pile) >= 2 * scope and all(self.gives(*count, pile) for count in counts.items())
            for pile, scope, counts in zip(piles, self.scope, self.counts, strict=True)
        )

    def gives(self, name, figure, pile):
        if name == "total" and not self.has_totals:
            return True
        if name != "best":
            return self.figure(name, pile) == figure
        best = {card[-1]: card for card in figure.split()}
        unnamed = -1 if self.rules.missing_suit == "loses" else 0
        return set(best.values()) <= set(pile) and all(
            self.worth(card) <= (self.worth(best[card[-1]]) if card[-1] in best else unnamed)
            for card in pile
            if self.has_totals or card[-1] in best
        )

    def scores(self):
        return [oracle.points(piles, self.scope, self.rules) for piles in self.fitting]

    def report(self, start=None, score=None):
        def by_side(values):
            return "{" + ", ".join(f"{NAMES[s]}: {v}" for s, v in enumerate(values)) + "}"

        def mapping(figures):
            return "{" + ", ".join(f"{key}: {value}" for key, value in figures.items()) + "}"

        def written(counts, scope):
            primiera = counts.get("best") or (counts.get("total") if self.has_totals else None)
            others = {key: n for key, n in counts.items() if key not in ("best", "total")}
            return mapping(
                others | {"scope": scope} | ({} if primiera is None else {"primiera": primiera})
            )

        deal = {
            "piles": by_side(f"[{', '.join(pile)}]" for pile in self.listed),
            "counts": by_side(map(written, self.counts, self.scope)),
            **({"score": by_side(map(mapping, score))} if score else {}),
        }
        seating = seat_players(NAMES[: len(self.sides)], len(self.sides))
        head = [*header_lines(seating, self.rules)]
        head += [f"start: {by_side(start)}"] if start else []
        return check("\n".join([*head, f"deals: [{mapping(deal)}]"]))


def categories(report):
    return [name for name in report["deals"][0]["points"][0] if name not in ("scope", "total")]


def outcomes(scores, name):
    return {tuple(own[name] for own in score) for score in scores}


def winner(start, score, rules):
    side, _ = oracle.ending(start, [(score, [])], rules)
    return None if side is None else NAMES[side]


@pytest.mark.parametrize("seed", range(150))
def test_two_sides_get_exactly_what_every_split_gives(seed):
    puzzle = Puzzle(seed, 2)
    start = [max(puzzle.rng.randint(7, 10) - scope, 0) for scope in puzzle.scope]
    report, scores = puzzle.report(start), puzzle.scores()
    if not scores:
        assert set(errors(report)) in ({"impossible-count"}, {"wrong-count"})
        return
    assert errors(report) == []
    for name in categories(report):
        [only, *others] = outcomes(scores, name)
        named = tuple(side[name] for side in report["deals"][0]["points"])
        assert named == ((None, None) if others else only), name
    totals = [
        [first + score[side]["total"] for score in scores] for side, first in enumerate(start)
    ]
    assert report["totals"] == [*map(min, totals)]
    assert report["totals_at_most"] == [*map(max, totals)]
    [only, *others] = {winner(start, score, puzzle.rules) for score in scores}
    assert report["winner"] == (None if others else only)


@pytest.mark.parametrize("seed", range(150, 250))
def test_two_sides_claims_stand_exactly_if_some_split_gives_them_all(seed):
    puzzle = Puzzle(seed, 2)
    rng, scores = puzzle.rng, puzzle.scores()
    if not scores:
        return
    names = rng.sample([*categories(puzzle.report()), "total"], 3)
    claims = {name: rng.choice(sorted(outcomes(scores, name))) for name in names}
    report = puzzle.report(score=[{n: claims[n][side] for n in names} for side in puzzle.sides])

    def is_given(names):
        return any(all(outcomes([score], n) == {claims[n]} for n in names) for score in scores)

    expected = [] if is_given(names) else ["wrong-total"]
    assert errors(report) == (
        expected if is_given(set(names) - {"total"}) else ["impossible-score"]
    )


@pytest.mark.parametrize("seed", range(60))
def test_more_sides_never_get_what_some_split_does_not_give(seed):
    puzzle = Puzzle(seed, 3 + seed % 2)
    scores = puzzle.scores()
    if not scores:
        return
    report, true = puzzle.report(), puzzle.rng.choice(scores)
    assert errors(report) == []
    for side, named in enumerate(report["deals"][0]["points"]):
        assert all(n in (None, score[side][name]) for name, n in named.items() for score in scores)
    names = puzzle.rng.sample([*categories(report), "total"], 3)
    claimed = puzzle.report(score=[{name: own[name] for name in names} for own in true])
    assert errors(claimed) == []
    bounds = zip(claimed["totals"], true, claimed["totals_at_most"], strict=True)
    assert all(least <= own["total"] <= most for least, own, most in bounds)


def test_the_puzzles_are_of_every_kind():
    puzzles = [Puzzle(seed, 2) for seed in range(40)]
    assert sum(not puzzle.fitting for puzzle in puzzles) >= 3
    assert sum(0 < len(puzzle.fitting) < len(puzzle.every) for puzzle in puzzles) >= 15
