"""The review against the oracle: plain minimax, and counts over every possible hand."""

import json
import re
from functools import partial
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import settings as how_often
from hypothesis import strategies as st

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.review.deal import review_deal, seen_plays
from scopa_cli.analysis.review.options import EngineCache
from scopa_cli.analysis.review.solver import Solver
from scopa_cli.cli.reviewing import reviews_of
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.rules import STANDARD
from tests import oracle
from tests.making import SEATINGS, TWO, Written, cards, fixture, seeds, settings

two_sided = st.sampled_from([TWO, SEATINGS[2], SEATINGS[4]])


def reviewed(written, steps=3000):
    report = audit_text(written.text())
    return review_deal(report.game, report.deals[0], steps=steps)


def by_side(written):
    seating = written.seating
    return [
        (seating.side_of[seating.players.index(name)], card, takes)
        for name, card, takes in written.plays
    ]


def table_after(written, plays):
    table = set(written.table)
    for _, card, takes in plays:
        table = table - set(takes) if takes else table | {card}
    return sorted(table)


def hand_of(written, made, index):
    players = len(written.seating.players)
    size = written.rules.hand_size * players
    start = index - index % size
    dealt = {card for _, card, _ in written.plays[start + index % players : start + size : players]}
    return sorted(dealt - {card for _, card, _ in made})


def minimax(written, made):
    """The first side's final margin."""
    if len(made) == 36:
        a, b = oracle.points(*oracle.play_out(written.table, made, 2, written.rules), written.rules)
        return a["total"] - b["total"]
    side, table = len(made) % 2, table_after(written, made)
    values = [
        minimax(written, [*made, (side, card, list(takes))])
        for card in hand_of(written, made, len(made))
        for takes in oracle.captures(table, card, written.rules) or [()]
    ]
    return min(values) if side else max(values)


@how_often(max_examples=15)
@given(seeds, two_sided, settings, st.sampled_from([None, "missed-capture", "wrong-sum"]))
def test_values_are_those_of_plain_minimax(rng, seating, rules, fault):
    written = Written(rng, seating, rules.without_idle(), fault)
    plays, review = by_side(written), reviewed(written)
    for index in range(29, 36):
        play, side = review.plays[index], index % 2
        for choice in (play.played, *play.choices):
            made = [
                *plays[:index],
                (side, name_of(choice.option.card), names_in(choice.option.takes)),
            ]
            assert choice.value == minimax(written, made) * (-1 if side else 1)
    first, second = (side["total"] for side in written.points)
    assert review.plays[-1].played.value == second - first


@how_often(max_examples=12)
@given(seeds, st.sampled_from(SEATINGS[:3]), settings)
def test_a_risk_is_a_count_over_every_possible_hand(rng, seating, rules):
    written = Written(rng, seating, rules := rules.without_idle())
    plays, report = by_side(written), audit_text(written.text())
    seen = list(seen_plays(report.game, report.deals[0], EngineCache(rules)))
    for index in rng.sample(range(12, 35), 5):
        made, table = plays[: index + 1], table_after(written, plays[: index + 1])
        known = {*written.table, *(card for _, card, _ in made), *hand_of(written, made, index)}
        unseen = [card for card in oracle.PACK if card not in known]
        captures = {card: oracle.captures(table, card, rules) for card in unseen}
        more = [(0, "2d", [])] * (index < 34)
        sweeps = {
            card
            for card in unseen
            if frozenset(table) in captures[card]
            and oracle.play_out(table, [(0, card, table), *more], 1, rules)[1][0]
        }
        takers = {card for card in unseen if any("7d" in takes for takes in captures[card])}
        hands = list(combinations(unseen, len(hand_of(written, made, index + 1))))
        counted = [
            sum(bool(cards.intersection(h)) for h in hands) / len(hands)
            for cards in (sweeps, takers)
        ]
        assert seen[index].played.risks == pytest.approx(counted)


@how_often(max_examples=4)
@given(seeds)
def test_advice_is_the_same_however_the_unseen_cards_lay(rng):
    written = Written(rng)
    original = reviewed(written, steps=0).plays
    index = next((i for i, play in enumerate(original[:28]) if play.advice), 6)
    made = by_side(written)[: index + 1]
    held = hand_of(written, made, index)
    unseen = [card for _, card, _ in written.plays[index + 1 :] if card not in held]
    rng.shuffle(unseen)
    for later in range(index + 1, 36):
        card = held.pop() if held and (later - index) % 2 == 0 else unseen.pop()
        table = table_after(written, written.plays[:later])
        written.plays[later][1:] = (
            card,
            sorted(min(map(sorted, oracle.captures(table, card, STANDARD)), default=[])),
        )
    assert reviewed(written, steps=0).plays[index].advice == original[index].advice


@how_often(max_examples=6)
@given(seeds, settings)
def test_in_the_last_round_advice_is_exact(rng, rules):
    for play in reviewed(Written(rng, TWO, rules.without_idle())).plays[30:]:
        lost = max(choice.value for choice in play.choices) - play.played.value
        assert (play.advice.gain if play.advice else 0) == lost


def test_an_illegal_play_is_told_in_order_and_called_hindsight(scopa):
    run = scopa("review", "-", "--all", stdin=fixture("sum-over-match"))
    marks = [
        "Bruno played the 7 of coppe and took the 2 and the 5 of coppe",
        "What moved? The 2 and the 5 of coppe went to the pile",
        "The 7 of denari stayed on the table",
        "Did it matter? No:",
        "It was better to play the Re of bastoni taking the Re of spade, by 1 point.",
        "neither a penalty",
        "Scopa risk",
    ]
    assert (run.status, run.words.count("is hindsight")) == (1, 1)
    assert [run.words.index(mark) for mark in marks] == sorted(map(run.words.index, marks))
    assert "scopa review" in scopa("check", "-", stdin=fixture("sum-over-match")).words


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pile-dispute", "plays are not recorded"),
        ("mistyped-card", "impossible as recorded"),
        ("french-notes", "needs all 36 plays"),
    ],
)
def test_a_deal_says_what_it_lacks(scopa, name, words):
    assert words in scopa("review", "-", stdin=fixture(name)).words


def test_three_sides_are_told_why_there_are_no_values(scopa):
    assert (
        "more than two sides" in scopa("review", "-", "--all", stdin=fixture("three-players")).words
    )


def valued(review):
    return {
        (play.sight.number, name_of(choice.option.card), choice.option.takes): choice.value
        for play in review.plays
        for choice in (play.played, *play.choices)
        if choice.value is not None
    }


def test_unasked_only_the_card_of_an_illegal_play_is_valued():
    report = audit_text(fixture("sum-over-match"))
    reviewing = partial(review_deal, report.game, report.deals[0])
    every, some = reviewing(), reviewing(wanted="illegal-plays")
    keys = {(8, "7c", cards("2c 5c")), (8, "7c", cards("7d"))}
    assert valued(some) == {key: valued(every)[key] for key in keys}
    assert (some.worth, [p.advice for p in some.plays]) == (None, [p.advice for p in every.plays])
    assert valued(reviewing(wanted="illegal-plays", seat=1)) == valued(some)
    assert valued(reviewing(wanted="illegal-plays", seat=0)) == {}
    assert valued(reviewing(wanted="no-plays")) == {}


@pytest.mark.parametrize(
    ("options", "searches"), [([], False), (["--all"], True), (["--format", "json"], True)]
)
def test_a_deal_that_was_won_is_searched_only_for_all_or_json(
    scopa, monkeypatch, options, searches
):
    calls = []
    monkeypatch.setattr(Solver, "value", lambda *arguments: calls.append(1) or 0)
    won_by = ["--deal", 1, "--player", "Bruno"]
    run = scopa("review", "-", *won_by, *options, stdin=fixture("pairs-match"))
    assert (run.status, bool(calls)) == (0, searches)
    assert ("is hindsight" in run.words) == (options == ["--all"])


def test_one_long_search_moves_the_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr("scopa_cli.cli.batch.progress.DELAY_SECONDS", 0)
    monkeypatch.setattr("scopa_cli.cli.batch.progress.REDRAW_SECONDS", 0)
    monkeypatch.setattr("scopa_cli.analysis.review.solver.REPORT_EVERY", 200)
    monkeypatch.setattr(
        "scopa_cli.analysis.review.deal.review_deal", partial(review_deal, steps=1000)
    )
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    report = audit_text(fixture("sum-over-match"))
    reviews_of(report, report.deals * 2, "illegal-plays")
    shares = [int(share) for share in re.findall(r"(\d+)%", capsys.readouterr().err)]
    # Each search runs out of its steps, having reported at every fifth of them.
    assert shares == [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]


def test_one_player_and_a_stranger(scopa):
    game = fixture("last-play-sweep")
    [deal] = json.loads(
        scopa("review", "-", "--player", "anna", "--format", "json", stdin=game).out
    )["games"][0]["deals"]
    assert [play["player"] for play in deal["plays"]] == ["Anna"] * 18
    assert scopa("review", "-", "--player", "Zeno", stdin=game).status == 2


def test_a_table_too_crowded_to_list_gets_no_value_and_no_advice(monkeypatch):
    monkeypatch.setattr("scopa_cli.analysis.review.options.MOST_CAPTURES", 10)
    cards = Random(1).sample(oracle.PACK, 40)
    plays = ", ".join(cards[4:])
    report = audit_text(
        "players: A, B\nrules: quindici\ndeals: "
        f"[{{table: {' '.join(cards[:4])}, plays: [{plays}]}}]"
    )
    review = review_deal(report.game, report.deals[0])
    assert review.worth is None
    assert not any(play.advice for play in review.plays[12:])
