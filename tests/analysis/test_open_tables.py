"""What may lie on the table, against the table that really lay there."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopa_cli.analysis.open_tables import open_tables
from scopa_cli.analysis.questions import audit_text
from scopa_cli.engine.cards import names_in
from tests.making import Written, cards, fixture, seeds


def tables_of(text):
    report = audit_text(text if "players" in text else f"players: [A, B]\ndeals: [{{{text}}}]")
    [deal] = report.deals
    return open_tables(report.game, deal.record, deal.replay)


def in_short(table):
    surely, perhaps = (" ".join(names_in(some)) for some in (table.surely, table.perhaps))
    return surely, perhaps, tuple(table.unnamed), table.captured


@given(seeds, st.sampled_from([None, "missed-capture", "sum-over-match"]), st.integers(1, 5))
def test_the_true_table_is_always_within_what_is_shown(rng, fault, gaps):
    written = Written(rng, fault=fault)
    length = rng.choice([8, 20, 36])
    del written.plays[length:]
    true = [cards(written.table)]
    for _, card, takes in written.plays:
        true.append(true[-1] & ~cards(takes) if takes else true[-1] | cards([card]))
    captured = [None, *(bool(takes) for _, _, takes in written.plays)]
    faulty = audit_text(written.text()).deals[0].replay.illegal_plays
    # Only legal plays are hidden, and none before a fault, which that could pass off as legal.
    legal = range(max(faulty, default=-1) + 1, length)
    for index in rng.sample(legal, min(gaps, len(legal))):
        written.plays[index][1:] = "??", []
    for number, (table, shown) in enumerate(zip(true, tables_of(written.text()), strict=True)):
        assert shown.surely & ~table == 0
        assert shown.unnamed.holds((table & ~shown.surely & ~shown.perhaps).bit_count())
        assert shown.captured in (None, captured[number])


def test_every_reading_of_this_play_is_a_capture():
    tables = tables_of("table: 1c 2s 5b 6d, plays: ['??', 6c, 9d]")
    assert list(map(in_short, tables)) == [
        ("1c 2s 5b 6d", "", (0, 0), None),
        ("5b", "2s", (0, 0), True),
        ("5b 6c", "2s", (0, 0), False),
        ("5b 6c 9d", "2s", (0, 0), False),
    ]


def test_a_card_that_must_have_been_laid_is_there_without_a_name():
    tables = tables_of("from: unknown, table: 10d, plays: ['??', 10c x 10d]")
    assert in_short(tables[2]) == ("", "", (1, 1), True)


def test_a_later_scopa_shows_that_nothing_else_was_left():
    start = "from: unknown, table: 2c 9s, plays: ['??', 9d x 9s%s, 10b]"
    assert in_short(tables_of(start % "")[1]) == ("9s", "2c", (0, 1), None)
    assert in_short(tables_of(start % " scopa")[1]) == ("9s", "", (0, 0), True)


def test_an_illegal_play_does_not_hide_what_the_others_show():
    game = fixture("sum-over-match").replace("9b x 9s", "??").replace("9d x 9c", "??")
    tables = tables_of(game)
    assert in_short(tables[1]) == ("4d 5c 6d", "", (0, 0), True)
    assert in_short(tables[32]) == ("", "", (0, 0), True)


@pytest.mark.parametrize(
    ("plays", "last"),
    [
        ("2d", ("2d", "", (0, 1), None)),
        ("2d, '??'", ("", "2d", (0, 2), None)),
        ("2d, '??', 5c x 5s", ("", "2d", (0, 1), None)),
        ("2d, '??', 2c x 2d", ("", "", (0, 2), None)),
        ("2d, '??', 5c x 5s scopa", ("", "", (0, 0), True)),
    ],
)
def test_with_no_reading_a_card_may_be_there_until_it_is_taken_or_swept(plays, last):
    assert in_short(tables_of(f"from: unknown, table: '??', plays: [{plays}]")[-1]) == last


def test_the_terminal_says_what_is_perhaps_there(scopa):
    game = "players: [A, B]\ndeals: [{table: 1c 2s 5b 6d, plays: ['??', 6c, 9d]}]"
    assert "2 B 6c table: 5b 6c, and perhaps 2s" in scopa("replay", "-", stdin=game).words
