import pytest

from scopa_cli.engine.match import can_end_at, standing_after, standing_at
from scopa_cli.engine.rules import PRESETS, STANDARD, Rules
from scopa_cli.engine.seating import seat_players, seat_teams, seats_due
from tests.making import cards

COUNT_OUT = Rules(tie="count-out")


@pytest.mark.parametrize(
    ("totals", "target", "state", "winner"),
    [
        ((10, 9), 11, "open", None),
        ((11, 10), 11, "won", 0),
        ((12, 13), 11, "won", 1),
        ((12, 12), 11, "level", None),
        ((11, 11, 3), 11, "level", None),
        ((11, 11, 12), 11, "won", 2),
        ((15, 3), 16, "open", None),
        ((99, 3), None, "open", None),
    ],
)
def test_who_has_won(totals, target, state, winner):
    standing = standing_at(totals, Rules(target=target))
    assert (standing.state, standing.winner) == (state, winner)


@pytest.mark.parametrize(
    ("totals", "rules", "state", "winner"),
    [
        ((11, 9), Rules(lead=2), "won", 0),
        ((11, 10), Rules(lead=2), "too-close", None),
        ((10, 3), Rules(lead=2), "open", None),
        ((12, 12), Rules(lead=2), "level", None),
        ((3, 12, 14), Rules(lead=3), "too-close", None),
        ((3, 11, 14), Rules(lead=3), "won", 2),
        ((11, 11), Rules(tie="draw"), "drawn", None),
        ((10, 10), Rules(tie="draw"), "open", None),
        ((12, 11), Rules(tie="draw"), "won", 0),
        ((11, 11, 12), Rules(tie="draw"), "won", 2),
        ((12, 11), Rules(tie="draw", lead=2), "too-close", None),
        ((8, 8), Rules(deals=4, tie="draw").after(4), "drawn", None),
        ((12, 12), Rules(deals=4, tie="draw").after(3), "open", None),
        ((8, 7), Rules(deals=4, lead=2).after(4), "won", 0),
    ],
)
def test_a_lead_and_a_draw(totals, rules, state, winner):
    standing = standing_at(totals, rules)
    assert (standing.state, standing.winner) == (state, winner)
    assert standing.is_over is (state in ("won", "drawn"))


@pytest.mark.parametrize(
    ("totals", "rules", "can"),
    [
        # A deal is worth at most 4 points and 18 scope.
        ((52, 30), STANDARD, True),
        ((53, 30), STANDARD, False),
        ((53, 30), Rules(lead=2), True),
        ((54, 30), Rules(lead=2), False),
        ((32, 30), Rules(tie="draw"), True),
        ((33, 30), Rules(tie="draw"), False),
        ((33, 30), Rules(tie="draw", lead=2), True),
    ],
)
def test_the_totals_that_a_match_can_end_at(totals, rules, can):
    assert can_end_at(totals, rules) is can


def test_a_preset_leaves_the_end_of_the_match_as_it_is():
    club = Rules(target=21, lead=2, tie="draw", napola=True)
    assert club.played_as(PRESETS["scopone"]) == Rules(21, hand_size=9, lead=2, tie="draw")


def test_a_tie_is_counted_out_in_order():
    points = {"scope": (0, 1), "primiera": (0, 1), "coins": (1, 0), "cards": (1, 0)}
    standing = standing_after((9, 9), (2, 2), points, COUNT_OUT)
    assert (standing.state, standing.winner, standing.totals) == ("counted-out", 0, (11, 11))
    assert standing.counting == (("cards", (10, 9)), ("coins", (11, 9)))
    assert standing_after((9, 9), (2, 2), points, STANDARD).state == "level"


def test_only_the_leaders_are_counted_out():
    points = {"cards": (1, 0, 0), "coins": (0, 0, 1), "primiera": (0, 0, 1), "scope": (0, 2, 0)}
    assert standing_after((10, 10, 10), (1, 2, 2), points, COUNT_OUT).winner == 2


def test_a_count_out_can_stay_level():
    standing = standing_after((10, 10), (2, 2), {"cards": (0, 0), "scope": (2, 2)}, COUNT_OUT)
    assert (standing.state, standing.winner, len(standing.counting)) == ("level", None, 2)


def test_a_count_out_needs_the_categories():
    standing = standing_after((9, 9), (2, 2), {"cards": (None, None)}, COUNT_OUT)
    assert (standing.state, standing.is_certain) == ("cannot-count", False)


@pytest.mark.parametrize(
    ("table", "redeal", "expected"),
    [
        ("10d 10c 10s 3b", "kings", True),
        ("10d 10c 10s 10b", "kings-or-low", True),
        ("10d 10c 9s 9b", "kings", False),
        ("10d 10c 10s 3b", "never", False),
        ("1d 2c 3s 4b", "kings", False),
        ("1d 2c 3s 4b", "kings-or-low", True),
        ("1d 2c 3s 5b", "kings-or-low", False),
        ("", "kings-or-low", False),
    ],
)
def test_which_tables_are_thrown_in(table, redeal, expected):
    assert Rules(redeal=redeal).calls_for_redeal(cards(table)) is expected


def test_rounds_and_sizes():
    assert [STANDARD.rounds(players) for players in (2, 3, 4, 6)] == [6, 4, 3, 2]
    assert [STANDARD.round_of(play, 2) for play in (1, 6, 7, 36)] == [1, 1, 2, 6]
    assert (STANDARD.most_scope, Rules(table_size=1).most_scope) == (18, 20)
    assert PRESETS["scopone"].rounds(4) == PRESETS["scientifico"].rounds(4) == 1
    assert not PRESETS["scopone"].deals_evenly(3)


def test_presets_have_their_settings():
    assert {name: rules.house_rules() for name, rules in PRESETS.items()} == {
        "standard": {},
        "scopone": {"hand_size": 9},
        "scientifico": {"hand_size": 10, "table_size": 0},
        "quindici": {"capture": "fifteen"},
        "asso-piglia-tutto": {"ace_takes_all": True},
        "chkobba": {"courts": "queen-8", "primiera": "sevens-sixes"},
        "bga": {"capture": "fewest", "missing_suit": "zero"},
    }


@pytest.mark.parametrize(
    ("rules", "idle"),
    [
        (Rules(ace_scopa=True), [("ace_scopa", "ace_takes_all")]),
        (Rules(ace_takes_ace=False), [("ace_takes_ace", "ace_takes_all")]),
        (Rules(ace_takes_all=True, ace_scopa=True, tie="count-out", missing_suit="zero"), []),
        (Rules(tie="count-out", target=None), [("tie", "target")]),
        (Rules(missing_suit="zero", primiera="most-sevens"), [("missing_suit", "primiera")]),
        (Rules(deals=4, lead=2, tie="count-out"), [("lead", "deals"), ("tie", "deals")]),
        (Rules(deals=4, tie="draw", napoleone=True), []),
        (Rules(target=None, lead=2, napoleone=True), [("lead", "target"), ("napoleone", "target")]),
        (Rules(target=None, primiera="most-sevens"), []),
    ],
)
def test_settings_that_do_nothing(rules, idle):
    assert list(rules.idle_settings()) == idle


def test_sides():
    assert seat_players("ABC").sides == ("A", "B", "C")
    assert seat_players("ABCD").sides == ("A & C", "B & D")
    assert seat_players("ABCDEF").sides == ("A & C & E", "B & D & F")
    named = seat_teams("ABCD", [("Sud", [3, 1]), ("Nord", [2, 0])])
    assert (named.sides, named.side_of, named.partners_alternate) == (
        ("Nord", "Sud"),
        (0, 1, 0, 1),
        True,
    )
    assert not seat_teams("ABCD", [("X", [0, 1]), ("Y", [2, 3])]).partners_alternate
    assert not seat_teams("ABC", [("X", [0, 2]), ("Y", [1])]).partners_alternate


def test_the_player_due_has_played_the_fewest():
    assert seats_due([None] * 4, leader=2, players=3) == [2, 0, 1, 2]
    assert seats_due([1, 0, 2, None, 0, None], leader=1, players=3) == [1, 2, 2, 1, 2, 2]


def test_teams_are_ordered_by_their_first_player_and_not_by_name():
    assert seat_teams("ABCD", [("Est", [1, 3]), ("Ovest", [2, 0])]).sides == ("Ovest", "Est")
