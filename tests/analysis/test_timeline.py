"""A deal moment by moment, and what hung on a fault, in positions made by hand."""

from random import Random

import pytest

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.timeline import hands_after, hands_before, moments, other_choices
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.transcript.notation.faces import CANONICAL
from tests import oracle
from tests.analysis.review.test_review import hand_of, table_after
from tests.audit.plays.test_replay import snippet
from tests.making import Written, cards, check


def timeline_of(text):
    report = audit_text(text if "players" in text else f"players: [A, B]\ndeals: [{{{text}}}]")
    return report.game, report.deals[0], list(moments(report.game, report.deals[0]))


ENDING = "dealer: B, from: end, table: 7d 2c, plays: [9s x 7d 2c, 5c, 5s x 5c, 3b]"


def test_the_last_plays_of_a_deal():
    _, _, timeline = timeline_of(ENDING)
    first, both = cards("9s 7d 2c"), cards("9s 7d 2c 5s 5c")
    assert [moment[1:-2] for moment in timeline] == [
        (33, 6, 0, cards("7d 2c"), 0, True, (first, 0), (1, 0), []),
        (34, 6, 1, 0, cards("5c"), False, (first, 0), (1, 0), []),
        (35, 6, 0, cards("5c"), 0, True, (both, 0), (2, 0), []),
        (36, 6, 1, 0, cards("3b"), False, (both, 0), (2, 0), []),
        (0, None, 1, cards("3b"), 0, False, (both | cards("3b"), 0), (2, 0), []),
    ]
    assert [moment.play is None for moment in timeline] == [False] * 4 + [True]


def test_the_hands_are_the_cards_still_to_be_played():
    game, _, timeline = timeline_of(ENDING)

    def spelt(hands):
        return [" ".join(map(name_of, hand)) for hand in hands]

    assert spelt(hands_before(game, timeline, 0)) == ["5s 9s", "3b 5c"]
    assert spelt(hands_after(game, timeline, 1)) == ["5s", "3b"]
    assert spelt(hands_after(game, timeline, 4)) == ["", ""]


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        ("score: 3-1", []),
        ("table: 7d 2c 3s 9b, plays: [7s x 7d]", [(1, 0, "7d 7s", [("settebello", 0)])]),
        ("table: 7d 2c 3s 9b, plays: [7s x 7d], redeal: true", [(1, 0, "7d 7s", [])]),
        ("table: 7d 2c 3s 9b, plays: [9b x 7d 2c]", [(1, 0, "2c 7d 9b", [])]),
        ("table: 7d 2c 3s 9b, plays: ['?? x 7d']", [(1, 0, "7d", [])]),
        ("from: unknown, table: 7d, plays: ['B: 7s x 7d']", [(None, 1, "", [])]),
        ("from: unknown, table: 7d, plays: [7s x 7d]", [(None, None, "", [])]),
        ("from: end, table: 7d 2c, plays: [7s x 7d]", [(6, None, "", [])]),
        (
            "from: {play: 36}, table: 2c, plays: ['B: 9s', 'A: 8s']",
            [(6, 1, "", []), (6, 0, "", [])],
        ),
    ],
)
def test_the_round_the_seat_the_first_pile_and_what_is_settled(deal, expected):
    assert [
        (moment.round, moment.seat, " ".join(names_in(moment.piles[0])), moment.settled)
        for moment in timeline_of(deal)[2]
    ] == expected


def test_the_other_choices_are_the_legal_plays_that_were_not_made():
    written = Written(Random(1))
    game, deal, timeline = timeline_of(written.text())
    for index, (_, played, takes) in enumerate(written.plays):
        table = table_after(written, written.plays[:index])
        legal = {
            (card, some)
            for card in hand_of(written, written.plays[:index], index)
            for some in oracle.captures(table, card, written.rules) or [frozenset()]
        }
        others = other_choices(game, deal, timeline, index)
        assert {(CANONICAL.card(m.card), frozenset(names_in(m.takes))) for m in others} == legal - {
            (played, frozenset(takes))
        }
    assert other_choices(*timeline_of(ENDING), 0) == []


THREE = "players: [Anna, Bruno, Carla]\n"


@pytest.mark.parametrize(
    ("head", "table", "play", "piles", "at_stake"),
    [
        ("", "7d 2c 9s", "Bruno: 9c x 7d 2c", "Bruno: 9c 7d 2c", ["settebello"]),
        ("", "2s 2c", "Anna: 9c x 2s 2c scopa", "Anna: 9c 2s 2c", ["scope"]),
        ("", "2s 2c 8b", "Anna: 9c x 2s 2c", "Anna: 9c 2s 2c", []),
        # Five denari each, of which Anna's 2d was wrongly taken.
        ("", "2d 8b", "Anna: 3d x 2d", "Anna: 1d 2d 3d 4d 5d", ["coins"]),
        # With the 1d, Bruno would draw level with Carla's 4 and take her point away.
        (
            THREE,
            "1d 8b",
            "Anna: 2d x 1d",
            "Anna: 1d 2d 3d, Bruno: 4d 5d 6d, Carla: rest",
            ["coins"],
        ),
        ("", "2s 8b", "Anna: 2c", "Anna: 2s 2c", None),
        ("", "2s 8b", "3c x 2s", "Anna: 2s 3c", None),
    ],
)
def test_the_points_that_hang_on_the_cards_taken(head, table, play, piles, at_stake):
    stakes = snippet(table, play, head=head, more=f"piles: {{{piles}}}")["findings"][0].get(
        "stakes"
    )
    assert (stakes and stakes["at_stake"]) == at_stake
    if stakes:
        assert {*stakes["safe"]} == {"cards", "coins", "settebello", "primiera"} - {*at_stake}


def test_without_the_piles_nothing_is_said_to_be_at_stake():
    assert "stakes" not in snippet("2s 8b", "Anna: 3c x 2s")["findings"][0]


def test_each_table_of_kings_gives_the_match_without_that_deal_alone():
    kings = "{table: Rd Rc Rs 2b, score: %s}"
    report = audit_text(f"players: A, B\ndeals: [{kings % '4-0'}, 1-2, {kings % '0-3'}]")
    assert {n: s.totals for n, s in report.if_thrown_in.items()} == {1: (1, 5), 3: (5, 2)}
    assert not check("deals: [{table: Rd Rc Rs 2b}]")["cut_short"]
