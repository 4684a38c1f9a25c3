"""What a deal and an illegal play were worth, with the sign that says for whom."""

import json
from itertools import product
from random import Random

import pytest

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.review import solver
from scopa_cli.analysis.review.deal import PlayReview, WayToPlay, review_deal
from scopa_cli.analysis.review.options import option_of
from scopa_cli.analysis.review.sight import Risks
from scopa_cli.engine.cards import names_in
from scopa_cli.engine.rules import STANDARD, Rules
from tests import oracle
from tests.analysis.review.test_review import by_side, hand_of, minimax, reviewed, table_after
from tests.making import SEATINGS, TWO, Written, card, cards, fixture

# With one card in the hand there are so few choices that the oracle can solve a whole deal.
ONE_CARD = Rules(hand_size=1)


def review_of(text, **options):
    report = audit_text(text)
    return review_deal(report.game, report.deals[0], **options)


@pytest.mark.parametrize(
    ("played", "same_card", "gained"),
    [(1, [-2, 3], -2), (1, [-3, -2], 3), (0, [0, 1], -1), (None, [2], None), (2, [None], None)],
)
def test_a_play_is_held_against_the_best_legal_one_of_the_same_card(played, same_card, gained):
    def choice(name, value):
        return WayToPlay(option_of(0, card(name), 0, STANDARD, False), Risks(0, 0), value)

    choices = (choice("3c", 9), *(choice("7s", value) for value in same_card))
    assert PlayReview(0, None, choice("7s", played), choices, False).gained == gained


def test_the_worth_of_a_deal_is_the_first_sides_whoever_leads():
    worths = []
    for seed in range(4):
        written = Written(Random(seed), TWO, ONE_CARD)
        worths.append(minimax(written, []))
        assert review_of(written.text()).worth == worths[-1]
        seats_swapped = written.text().replace("[Anna, Bruno]", "[Bruno, Anna]")
        assert review_of(seats_swapped).worth == -worths[-1]
    assert min(worths) < 0 < max(worths)


def test_the_worth_is_that_of_the_best_first_play():
    review = review_of(fixture("last-play-sweep"))
    values = [choice.value for choice in review.plays[0].choices]
    assert review.worth == max(values) > min(values)


def test_what_an_illegal_play_gained_or_cost(scopa):
    gains = []
    for seed, fault in product(range(4), ["missed-capture", "wrong-sum"]):
        written = Written(Random(seed), TWO, ONE_CARD, fault)
        if not written.deal.faulty_play:
            continue
        plays, at = by_side(written), written.deal.faulty_play - 1
        side, played, _ = plays[at]
        sign, table = -1 if side else 1, table_after(written, plays[:at])
        rightful = max(
            sign * minimax(written, [*plays[:at], (side, played, list(takes))])
            for takes in oracle.captures(table, played, ONE_CARD) or [()]
        )
        gains.append(sign * minimax(written, plays[: at + 1]) - rightful)
        run = scopa("review", "-", "--format", "json", stdin=written.text())
        [deal] = json.loads(run.out)["games"][0]["deals"]
        illegal = [(play["play"], play["gained"]) for play in deal["plays"] if not play["legal"]]
        assert illegal == [(at + 1, gains[-1])]
        name, words = written.plays[at][0], scopa("review", "-", stdin=written.text()).words
        assert (f"it cost {name} {-gains[-1]} point" in words) == (gains[-1] < 0)
        assert (f"it gained {gains[-1]} point" in words) == (gains[-1] > 0)
    assert min(gains) < 0 < max(gains)


def test_the_leftovers_go_to_the_dealer_in_the_search_too():
    for seed in range(3):
        written = Written(Random(seed), TWO, ONE_CARD._replace(leftovers="dealer"))
        assert review_of(written.text()).worth == minimax(written, [])


def test_a_memory_that_is_emptied_changes_no_value(monkeypatch):
    text = Written(Random(1), TWO, ONE_CARD).text()
    expected = review_of(text)
    monkeypatch.setattr(solver, "MOST_REMEMBERED", 3)
    assert review_of(text) == expected


def test_a_search_that_runs_out_gives_the_last_plays_and_no_worth():
    text = Written(Random(1), SEATINGS[2]).text()
    review = review_of(text, steps=500)
    is_valued = [play.played.value is not None for play in review.plays]
    assert is_valued == sorted(is_valued)
    assert (review.worth, 4 < sum(is_valued) < 36) == (None, True)


def test_three_sides_get_choices_but_no_values_and_only_two_players_get_advice():
    three = reviewed(Written(Random(1), SEATINGS[1]))
    assert (len(three.plays), three.lack, three.deal.number) == (36, None, 1)
    assert not any(play.advice or play.played.value is not None for play in three.plays)
    assert not any(play.advice for play in reviewed(Written(Random(1), SEATINGS[2])).plays)


@pytest.mark.parametrize("seating", SEATINGS[:3])
def test_what_a_player_sees(seating):
    written = Written(Random(2), seating)
    plays, piles, taker = by_side(written), [set() for _ in seating.sides], None
    for index, play in enumerate(reviewed(written, steps=0).plays):
        side, played, takes = plays[index]
        sight = play.sight
        assert (sight.number, play.seat) == (index + 1, index % len(seating.players))
        assert sorted(names_in(sight.hand)) == hand_of(written, plays[:index], index)
        assert sight.piles == (cards(piles[side]), cards(set().union(*piles) - piles[side]))
        assert sight.capturer == (None if taker is None else int(taker != side))
        if takes:
            piles[side] |= {played, *takes}
            taker = side


def without_names(written):
    for play in written.plays:
        play[0] = None


@pytest.mark.parametrize(
    ("change", "more", "lack"),
    [
        (lambda written: None, [], None),
        (without_names, [], None),
        (lambda written: None, ["redeal: true"], "redeal"),
        (lambda written: written.plays.clear(), [], "no-plays"),
        (lambda written: written.plays.pop(), [], "some-plays"),
        (lambda written: written.plays.insert(3, written.plays[3]), [], "impossible"),
        (lambda written: written.plays[0].__setitem__(0, "Bruno"), [], "out-of-turn"),
        (lambda written: written.table.__setitem__(slice(None), ["??"]), [], "gaps"),
        (lambda written: None, ["from: unknown"], "some-plays"),
    ],
)
def test_what_keeps_a_deal_from_being_reviewed(change, more, lack):
    written = Written(Random(1), TWO, ONE_CARD)
    change(written)
    if lack == "gaps":
        del written.plays[5:]
    review = review_of(written.text(*more), steps=0)
    assert (review.lack, bool(review.plays), review.deal.number) == (lack, lack is None, 1)


def test_each_play_is_reviewed_as_it_was_made():
    report = audit_text(fixture("last-play-sweep"))
    plays = review_deal(report.game, report.deals[0], steps=300).plays
    recorded = [play.move[:2] for play in report.game.deals[0].plays]
    assert [play.played.option[:2] for play in plays] == recorded
    # The last play sweeps the table, which is no scopa.
    assert [choice.option[3:] for choice in (plays[-1].played, *plays[-1].choices)] == [(0, 0)] * 2


def test_only_a_capture_changes_who_captured_last():
    start = solver.SolverState(0, cards("7d"), cards("7s 2c"), 0, 0)
    laying, taking = (
        option_of(start.table, card(name), cards(takes), STANDARD, False)
        for name, takes in (("2c", ""), ("7s", "7d"))
    )
    assert start.after(laying, 1) == (1, cards("7d 2c"), cards("7s"), 0, 0)
    assert start.after(taking, 1) == (1, 0, cards("2c"), 0, 1)
    assert start.after(taking, 0).pile == cards("7d 7s")


def test_the_search_gives_no_scopa_for_a_sweep_by_the_last_play():
    report = audit_text(fixture("last-play-sweep"))
    first, second = report.deals[0].scored.adds
    plays = review_deal(report.game, report.deals[0], steps=300).plays
    assert plays[34].played.value == first - second
