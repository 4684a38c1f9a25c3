import re
from random import Random

import pytest

from scopa_cli.analysis import repairs
from scopa_cli.analysis.questions import audit_text
from scopa_cli.audit.report import Repair
from tests.audit.plays.test_replay import snippet
from tests.making import SEATINGS, Written, card, cards, check, found
from tests.slips import KINDS, slip


@pytest.mark.parametrize("kind", KINDS)
def test_the_true_edit_is_suggested_with_the_true_score(scopa, kind):
    impossible = first = 0
    for seed in range(200):
        written = Written(rng := Random(seed), SEATINGS[seed % 3])
        true = slip(written, kind, rng)
        [deal] = written.check()["deals"]
        if deal["status"] == "impossible":
            impossible += 1
            assert true in deal["repairs"]
            if deal["repairs"][0] == true:
                first += 1
                score = "-".join(str(side["total"]) for side in written.points)
                assert (
                    f"scores {score})"
                    in scopa("check", "-", stdin=written.text()).words.split(" = ")[0]
                )
        if impossible == 8:
            break
    assert first >= 6


def test_every_place_is_named_where_an_unnamed_line_may_have_been_dropped(scopa):
    beyond_the_five = 0
    for seed in range(40):
        written = Written(rng := Random(seed))
        for play in written.plays:
            play[0] = None
        true = slip(written, "dropped line", rng)
        [deal] = written.check()["deals"]
        if deal["status"] == "impossible" and true not in deal["repairs"]:
            beyond_the_five += 1
            assert deal["repairs_truncated"]
            words = scopa("check", "-", stdin=written.text()).words
            places = re.findall(r"put in as (?:one of plays|play) ([\d, ]*\d)", words)
            assert str(true["play"]) in ", ".join(places).split(", ")
    assert beyond_the_five >= 3


def test_edits_beyond_the_five_are_counted(scopa):
    # Any of the 38 unseen cards may be the second line: it stays, or takes what it can.
    game = "{players: [A, B], deals: [{table: 9d, from: unknown, plays: [5s, 5s]}]}"
    [deal] = check(game)["deals"]
    assert (len(deal["repairs"]), deal["repairs_truncated"]) == (5, True)
    # So may any be the first, but the three fives, which the 5s would have to take.
    # Either line may also be deleted.
    unlisted = 38 + (38 - 3) + 2 - 5
    assert f"{unlisted} more edits fit" in scopa("check", "-", stdin=game).words


def test_a_card_twice_on_the_opening_table():
    written = Written(Random(4))
    lost, written.table[0] = written.table[0], written.table[1]
    [deal] = written.check()["deals"]
    assert deal["repairs"] == [{"edit": "table", "was": written.table[1], "card": lost}]
    assert "repairs_truncated" not in deal


def test_a_card_taken_twice_in_one_play():
    suggested = snippet("3c 9d", "3s x 3c 3c")["deals"][0]["repairs"]
    assert suggested[0] == {"edit": "replace", "play": 1, "card": "3s", "takes": ["3c"]}


def test_the_last_two_lines_swapped():
    suggested = snippet("9d", "5s x 5c", "5c")["deals"][0]["repairs"]
    assert suggested[0] == {"edit": "swap", "play": 1}


def test_no_repair_plays_a_card_twice():
    # One of the two 5s was the 5b, which the capture after it then copied.
    assert snippet("9d", "5s", "5c x 5s", "5s", "5d x 5s")["deals"][0]["repairs"] == [
        {"edit": "replace", "play": play, "also": play + 1, "card": "5b", "takes": []}
        for play in (1, 3)
    ]


@pytest.mark.parametrize(
    ("first_dealer", "written_dealer", "expected"),
    [("Anna", None, []), ("Anna", "Bruno", []), ("Bruno", "Bruno", ["wrong-dealer"])],
)
def test_a_dropped_first_line_of_a_later_deal(first_dealer, written_dealer, expected):
    written = Written(Random(1))
    written.dealer = written_dealer
    del written.plays[0]
    before = f"deals:\n  - {{dealer: {first_dealer}, score: {{Anna: 3, Bruno: 1}}}}\n"
    report = check(written.text().replace("deals:\n", before))
    assert found(report) == [*((code, 2, None) for code in expected), ("missing-play", 2, 1)]


LINES = "[5s, 5s, 9c x 9d, 7s x 3c 4b, 1d]"


@pytest.mark.parametrize(
    ("repair", "changed", "position"),
    [
        (Repair("swap", 2), 0, 2),
        (Repair("table", card=card("2d"), was=card("9d")), 1, -1),
        (Repair("insert", 2, card("2d")), 1, 2),
        (Repair("insert", 2, card("7d"), cards("3c 4b")), 3, 2),
        (Repair("replace", 2, card("9s"), cards("9d")), 1, 2),
        (Repair("replace", 3, card("7s"), cards("3c 4s")), 1, 3),
        (Repair("replace", 3, card("7s"), cards("3c 2s 2b")), 2, 3),
        (Repair("replace", 3, card("7d"), cards("7c")), 3, 3),
        (Repair("delete", 3), 3, 3),
        (Repair("delete", 4), 1, 4),
        # A doubled line costs nothing, and its second copy is the likelier slip.
        (Repair("delete", 0), 0, 2),
        (Repair("delete", 1), 0, 1),
    ],
)
def test_the_size_and_the_place_by_which_edits_are_ranked(repair, changed, position):
    [deal] = audit_text(
        f"players: A, B\ndeals: [{{table: 9d 3c 4b 1c, plays: {LINES}}}]"
    ).game.deals
    assert (repairs._cards_changed(deal, repair), repairs._position(deal, repair)) == (
        changed,
        position,
    )


def edits_for(written, *more):
    [deal] = audit_text(written.text(*more)).deals
    return {repair.edit for repair in (*deal.repairs, *deal.more_repairs)}


def test_the_number_of_lines_says_which_edits_can_help():
    written = Written(Random(1))
    written.plays.insert(3, written.plays[3])
    assert edits_for(written) == {"delete"}
    written.plays.insert(3, written.plays[3])
    assert edits_for(written) == set()
    # With all 36 lines there, one that is taken out would be missed.
    del written.plays[3], written.plays[-1]
    assert edits_for(written) == set()
    # Unless the record does not say where it starts.
    assert edits_for(written, "from: unknown") == {"delete"}


def test_a_deal_with_an_open_gap_gets_no_repairs():
    assert snippet("9d", "5s x 5c", "??", "??")["deals"][0]["repairs"] == []


def test_a_card_on_the_table_and_in_a_play_is_named_as_doubled(scopa):
    game = "{players: [A, B], deals: [{table: 9d 5s, from: unknown, plays: [5s]}]}"
    assert "5s appears twice" in scopa("check", "-", stdin=game).words
