"""A card that the counts show belongs to that side in every category."""

import pytest
from hypothesis import given

from tests import oracle
from tests.audit.score.test_evidence import THREE, deal
from tests.making import Written, errors, seeds, setups

OPEN = [None, None]


def points(report, category):
    return [side[category] for side in report["deals"][0]["points"]]


@pytest.mark.parametrize("primiera", ["7d 7c 7s 7b", "84"])
def test_four_sevens_win_from_nine_five(primiera):
    counts = f"counts: {{Anna: {{primiera: {primiera}, scope: 0}}, Bruno: {{scope: 0}}}}"
    report = deal(counts, head="start: 9-5\n")
    assert (report["winner"], report["totals"]) == ("Anna", [11, 5])
    assert report["deals"][0]["open"] == ["cards", "coins"]


@pytest.mark.parametrize(
    ("rules", "counts", "category", "expected"),
    [
        ("", "Bruno: {primiera: 7d 2c 2s 2b}", "settebello", [0, 1]),
        ("", "Bruno: {primiera: '7d ?? ?? ??'}", "settebello", [0, 1]),
        ("", "Anna: {primiera: 81}", "settebello", OPEN),
        ("", "Anna: {coins: 9}", "settebello", OPEN),
        ("", "Anna: {primiera: 1d 2d 3d 4d 5d 6d}", "coins", [1, 0]),
        ("", "Anna: {primiera: 1d 2d 3d 4d 5d}", "coins", OPEN),
        ("primiera: sevens", "Anna: {primiera: 7d 7c 7s}", "settebello", [1, 0]),
        ("primiera: sevens", "Anna: {primiera: 7d 7c 7s}", "primiera", OPEN),
        ("primiera: sevens", "Anna: {primiera: 84}", "settebello", OPEN),
        ("re_bello: true", "Anna: {primiera: Rd 7c 7s 7b}", "re_bello", [1, 0]),
        ("re_bello: true", "Anna: {primiera: 7d 7c 7s 7b}", "re_bello", OPEN),
        (
            "napola: true",
            "Anna: {primiera: 1d 7c 7s 7b}, Bruno: {primiera: 7d 2d}",
            "napola",
            [0, 0],
        ),
        ("napola: true", "Anna: {primiera: 1d 7c 7s 7b}", "napola", OPEN),
        (
            "napola: true",
            "Anna: {primiera: '1d 2d 3d ??'}, Bruno: {primiera: '4d ??'}",
            "napola",
            [3, 0],
        ),
    ],
)
def test_what_the_cards_shown_decide(rules, counts, category, expected):
    report = deal(f"counts: {{{counts}}}, scope: 0-0", head=f"rules: {{{rules}}}\n")
    assert (errors(report), points(report, category)) == ([], expected)


def test_five_denari_win_once_each_rival_shows_one():
    one_shows = "Anna: {coins: 5, scope: 0}, Bruno: {settebello: true}"
    assert points(deal(f"counts: {{{one_shows}}}", head=THREE), "coins") == [None] * 3
    both_show = deal(f"counts: {{{one_shows}, Carla: {{primiera: 6d 7c 7s 7b}}}}", head=THREE)
    assert points(both_show, "coins") == [1, 0, 0]


@pytest.mark.parametrize(
    ("head", "counts"),
    [
        ("rules: {primiera: sevens}\n", "Anna: {primiera: 7c}, Bruno: {primiera: 7c}"),
        ("rules: {primiera: sevens}\n", "Anna: {primiera: 7d}, Bruno: {settebello: true}"),
        ("", "Anna: {primiera: '7d ?? ?? ??', settebello: false}"),
        ("", "Anna: {primiera: 7d 6d, coins: 1}"),
        (THREE, "Anna: {coins: 9}, Bruno: {settebello: true}, Carla: {primiera: '6d ??'}"),
    ],
)
def test_counts_that_contradict_a_card_shown_are_impossible(head, counts):
    assert errors(deal(f"counts: {{{counts}}}", head=head)) == ["impossible-count"]


def test_a_point_that_is_claimed_against_a_card_shown_is_wrong():
    report = deal("counts: {Anna: {primiera: 84}}", "score: {settebello: Bruno}")
    assert errors(report) == ["wrong-settebello"]


@given(seeds, setups())
def test_true_best_cards_decide_nothing_falsely(rng, setup):
    written = Written(rng, *setup)

    def best(pile):
        by_worth = sorted(pile, key=lambda c: oracle.PRIME.get(oracle.value(c), oracle.value(c)))
        return list({card[-1]: card for card in by_worth}.values())

    shown = [best(pile) if rng.random() < 0.7 else [] for pile in written.piles]
    counts = (
        f"{{scope: {scope}, primiera: {' '.join(cards)}}}"
        for scope, cards in zip(written.scope, shown, strict=True)
    )
    report = written.only(written.by_side("counts", counts))
    assert errors(report) == []
    for named, true, cards in zip(report["deals"][0]["points"], written.points, shown, strict=True):
        assert all(figure in (None, true[name]) for name, figure in named.items())
        assert named["settebello"] == 1 or "7d" not in cards
