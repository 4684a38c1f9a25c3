"""Where a lost deal turned."""

from random import Random

import pytest

from scopa_cli.analysis.review import deal
from tests.analysis.review.test_review import by_side, minimax
from tests.analysis.review.test_values import ONE_CARD, review_of
from tests.making import SEATINGS, TWO, Written, fixture


def test_a_deal_without_choices_was_lost_as_it_was_dealt():
    losers = set()
    for seed in range(8):
        written = Written(Random(seed), TWO, ONE_CARD)
        plays, turn = by_side(written), review_of(written.text(), wanted="illegal-plays").turn
        margins = [minimax(written, plays[:made]) for made in (0, 36)]
        assert margins[1] or turn is None
        if turn and turn.play == 0:
            assert (turn.before, turn.after) == (None, -abs(margins[0]))
            losers.add((turn.loser, margins[0] < 0))
    assert losers == {(0, True), (1, False)}


@pytest.mark.parametrize("seed", range(8))
def test_the_turn_is_the_last_play_before_which_the_loser_could_have_held_level(seed):
    review = review_of(Written(Random(seed)).text())
    first, second = review.deal.scored.adds
    loser = int(first > second)
    is_advised = any(play.advice for play in review.plays if play.seat == loser)
    if first == second or is_advised:
        assert review.turn is None
        return
    # The values of the plays are held against the oracle elsewhere.
    margins = [-review.worth if loser else review.worth]
    margins += [p.played.value if p.seat == loser else -p.played.value for p in review.plays]
    play = max((n + 1 for n, margin in enumerate(margins) if margin >= 0), default=0)
    assert review.turn == (loser, play, margins[play - 1] if play else None, margins[play])
    assert play == 0 or review.plays[play - 1].seat == loser


def test_a_search_that_runs_out_says_only_how_far_it_got(scopa, monkeypatch):
    monkeypatch.setattr(deal, "TURN_STEPS", 50)
    text = Written(Random(1), SEATINGS[2]).text()
    turn = review_of(text, wanted="illegal-plays").turn
    assert 18 < turn.play < 36 and turn.before is None and turn.after < 0
    assert f"After play {turn.play}, best play" in scopa("review", "-", stdin=text).words


def test_a_review_with_no_clear_mistake_says_where_it_turned_as_hindsight(scopa):
    # Deal 1 is worth 1 to Anna, and her first play is worth -4. Bruno loses the other two.
    words = scopa("review", "-", stdin=fixture("clean-match")).words
    assert "Where it turned, in hindsight" in words and "Deal 1, play 1: Anna played" in words
    assert "would have put Anna ahead by 1. After it, behind by 4." in words
    assert "does not show that the play was a mistake" in words
    assert words.count("It never turned") == 2 and "leaves Bruno behind by 3" in words
    annas = scopa("review", "-", "--player", "Anna", stdin=fixture("clean-match")).words
    assert "Deal 1, play 1" in annas and "never turned" not in annas


def test_a_side_that_lost_by_a_play_that_can_be_faulted_gets_no_hindsight_for_it():
    text = fixture("sum-over-match")
    assert review_of(text, wanted="illegal-plays").turn is None
