"""Who dealt and who was due, where the record leaves it to be worked out."""

from random import Random

import pytest

from tests.audit.score.test_evidence import THREE
from tests.making import SEATINGS, Written, check, codes, found

ANNA_DEALT = "deals:\n  - {dealer: Anna, score: {Anna: 3, Bruno: 1}}\n"
BRUNO_DEALT = ANNA_DEALT.replace("dealer: Anna", "dealer: Bruno")


def test_an_absent_dealer_sits_before_the_leader():
    # Bruno leads, so Anna dealt, and the next deal is Bruno's.
    deals = "deals: [{table: 7d 3c 4b 9s, plays: ['Bruno: 2c']}, {dealer: %s}]"
    assert "wrong-dealer" not in codes(check(THREE + deals % "Bruno"))
    assert "wrong-dealer" in codes(check(THREE + deals % "Anna"))


@pytest.mark.parametrize("seating", SEATINGS[:3])
def test_a_dropped_line_does_not_excuse_the_wrong_leader(seating):
    written = Written(Random(1), seating)
    written.dealer = "Anna"
    del written.plays[10]
    assert "missing-play" not in codes(written.check())


def test_a_dropped_line_is_judged_from_the_dealer_who_was_due():
    written = Written(Random(1))
    written.dealer = None
    del written.plays[10]
    text = written.text()
    # Anna leads in this deal, which is right only if Bruno deals it.
    assert found(check(text.replace("deals:\n", ANNA_DEALT))) == [("missing-play", 2, 11)]
    assert "missing-play" not in codes(check(text.replace("deals:\n", BRUNO_DEALT)))


def test_a_dropped_line_is_not_looked_for_under_a_table_of_the_wrong_size():
    written = Written(Random(1))
    at = next(index for index, (_, _, takes) in enumerate(written.plays) if not takes)
    written.table.append(written.plays.pop(at)[1])
    report = written.check()
    assert codes(report)[0] == "wrong-deal-size" and "missing-play" not in codes(report)


def test_the_leftovers_are_not_judged_before_the_last_play():
    written = Written(Random(1))
    del written.plays[-1]
    for side in ("Anna", "Bruno"):
        assert codes(written.check(f"leftovers: {side}")) == ["incomplete-deal"]
