"""Random games at random tables, against the oracle."""

from hypothesis import given
from hypothesis import strategies as st

from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.simulate.games import play_game, transcript_of
from tests import oracle
from tests.making import Written, check, codes, errors, found, seeds, setups


def flow(mapping):
    return "{" + ", ".join(f"{key}: {value}" for key, value in mapping.items()) + "}"


def counts_of(written, side):
    pile = written.piles[side]
    summed = oracle.primiera(
        pile, written.rules._replace(primiera="standard", missing_suit="loses")
    )
    total = oracle.primiera(pile, written.rules)
    return {
        "cards": len(pile),
        "coins": sum(card[-1] == "d" for card in pile),
        "settebello": "7d" in pile,
        "scope": written.scope[side],
        "primiera": total if isinstance(total, int) else summed or "none",
    }


@given(seeds, setups())
def test_a_legal_game_has_no_finding(rng, table):
    game = play_game(*table, rng)
    report = check(transcript_of(game))
    assert (report["verdict"], report["findings"]) == ("valid", [])
    assert report["winner"] == (None if game.winner is None else table[0].sides[game.winner])


@given(seeds, setups())
def test_a_deal_scores_as_the_oracle_says(rng, table):
    written = Written(rng, *table)
    for play in written.plays:
        play[0] = rng.choice([play[0], None])
    report = written.check()
    assert report["findings"] == []
    assert report["deals"][0]["points"] == written.points


@given(seeds, setups())
def test_one_fault_gives_exactly_that_finding(rng, table):
    game = play_game(*table, rng, fault_rate=1)
    assert found(check(transcript_of(game), suggest=False)) == [tuple(game.fault)]
    if game.fault.play:
        play = game.deals[game.fault.deal - 1].plays[game.fault.play - 1]
        position = names_in(play.table), name_of(play.card), names_in(play.takes)
        assert oracle.fault(*position, table[1]) == game.fault.code


@given(seeds, setups())
def test_true_piles_and_totals_give_the_true_score(rng, table):
    written = Written(rng, *table)
    piles = [f"[{', '.join(pile)}]" for pile in written.piles]
    piles[rng.randrange(len(piles))] = "rest"
    claimed = written.by_side(rng.choice(["score", "totals"]), [p["total"] for p in written.points])
    report = written.only(written.by_side("piles", piles), claimed)
    assert report["findings"] == []
    assert report["deals"][0]["points"] == written.points


@given(seeds, setups(), st.floats(0.2, 1))
def test_nothing_true_is_ever_called_wrong(rng, table, kept):
    """Any mixture of true evidence and true claims has no error, and gives no false figure."""
    written = Written(rng, *table)
    sides = range(len(written.piles))

    def some(mapping, always=""):
        return flow({key: v for key, v in mapping.items() if key == always or rng.random() < kept})

    records = [
        written.by_side("counts", [some(counts_of(written, side)) for side in sides]),
        written.by_side(
            "piles",
            [
                pile if rng.random() < kept or not pile else [*pile[1:], "??"]
                for pile in written.piles
            ],
        ),
        written.by_side("totals", [side["total"] for side in written.points]),
    ]
    score = written.by_side("score", [some(side, always="scope") for side in written.points])
    del written.plays[rng.choice([0, rng.randrange(1, 35), 99]) :]
    report = written.check(score, *(record for record in records if rng.random() < 0.5))
    assert errors(report) == []
    for reported, true in zip(report["deals"][0]["points"] or (), written.points, strict=False):
        assert all(figure in (None, true[category]) for category, figure in reported.items())


@given(seeds, setups())
def test_full_counts_decide_the_usual_categories(rng, table):
    seating, rules = table
    written = Written(
        rng, seating, rules._replace(napola=False, re_bello=False, primiera="standard")
    )
    counts = [flow(counts_of(written, side)) for side in range(len(seating.sides))]
    report = written.only(written.by_side("counts", counts))
    assert (report["findings"], report["deals"][0]["points"]) == ([], written.points)


@given(seeds, setups(), st.integers(1, 3))
def test_gaps_are_never_guessed_and_never_blamed(rng, table, gaps):
    written = Written(rng, *table)
    true = {}
    for index in rng.sample(range(len(written.plays)), gaps):
        play = written.plays[index]
        true[index + 1] = " ".join([play[1], *["x"] * bool(play[2]), *play[2]])
        play[1:] = rng.choice([["??", play[2]], ["??", []], [play[1], ["??"] * bool(play[2])]])
    if written.table and rng.random() < 0.3:
        written.table[0] = "??"
    report = written.check()
    [deal] = report["deals"]
    if "candidates" in deal:
        assert (codes(report), deal["status"]) == (["incomplete-deal"], "incomplete")
        for named, right in zip(deal["points"] or (), written.points, strict=False):
            assert all(figure in (None, right[category]) for category, figure in named.items())
    else:
        assert (codes(report), deal["points"]) == ([], written.points)
    for gap in deal.get("deduced", []) + deal.get("candidates", []):
        readings = [reading.removesuffix(" scopa") for reading in gap["readings"]]
        assert gap["play"] is None or true[gap["play"]] in readings or "readings_truncated" in gap
