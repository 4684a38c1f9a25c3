"""Counts and claims are judged together, against the one pack: cases worked by hand."""

import pytest
from hypothesis import given

from tests import oracle
from tests.audit.score.test_evidence import THREE, deal
from tests.making import Written, check, errors, seeds, setups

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
        ("", "Anna: {primiera: 6d 7c 7s 7b}", "settebello", [0, 1]),
        ("", "Anna: {primiera: '6d 7c 7s ??'}", "settebello", [0, 1]),
        # Here the gap may be a better denaro.
        ("", "Anna: {primiera: '6d ??'}", "settebello", OPEN),
        # The 2 and three courts are four cards a suit, and sixteen in all.
        ("", "Anna: {primiera: 2d 2c 2s 2b}", "cards", [0, 1]),
        ("", "Anna: {primiera: 3d 3c 3s 3b}", "cards", OPEN),
        # A Re is no better than a Fante, so she may hold both.
        ("re_bello: true", "Anna: {primiera: Fd 7c 7s 7b}", "re_bello", OPEN),
        (
            "re_bello: true, primiera: graded-courts",
            "Anna: {primiera: Fd 7c 7s 7b}",
            "re_bello",
            [0, 1],
        ),
        ("", "Anna: {cards: 31}", "primiera", OPEN),
        ("", "Anna: {cards: 37}", "primiera", [1, 0]),
        ("", "Anna: {coins: 9}", "settebello", OPEN),
        ("", "Anna: {primiera: 1d 2d 3d 4d 5d 6d}", "coins", [1, 0]),
        ("", "Anna: {primiera: 1d 2d 3d 4d 5d}", "coins", OPEN),
        ("primiera: sevens", "Anna: {primiera: 7d 7c 7s}", "settebello", [1, 0]),
        ("primiera: sevens", "Anna: {primiera: 7d 7c 7s}", "primiera", [1, 0]),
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


THREE_SEVENS_LEFT = (
    "players: [Anna, Bruno]\nstart: 9-9\ndeals:\n"
    "- counts: {Anna: {cards: 18, coins: 5, primiera: 7d 4c 6s 1b}}\n"
    "  score: {primiera: Anna}\n"
)


def test_the_sevens_that_one_side_lacks_win_the_primiera_for_the_other():
    report = check(THREE_SEVENS_LEFT)
    assert (errors(report), report["winner"], report["totals"]) == (
        ["wrong-primiera"],
        "Bruno",
        [10, 11],
    )


@pytest.mark.parametrize("command", [["check"], ["score"], ["check", "--format", "markdown"]])
def test_every_view_says_why(scopa, command):
    words = scopa(*command, "-", stdin=THREE_SEVENS_LEFT).words
    assert "Anna's best coppe is the 4, so Bruno has the 7 of coppe" in words
    # Without a denaro, his three sevens would lose. With a court of denari they would make 73,
    # but five denari include a 3 or better.
    assert "Anna has 5 of the denari, so Bruno has the other 5" in words
    assert "Anna 69, Bruno at least 76, so it goes to Bruno" in words
    assert "of the cards" not in words


def test_a_point_that_follows_from_a_claim_has_its_row_and_no_step_is_said_twice(scopa):
    # Bruno has 20 cards without the settebello, and three sevens.
    piles = (
        "{Anna: '1d 2d 3d 5d 6d 8d 3c 6c 10c 4s 6s 4b 5b 6b 8b 9b ??',"
        " Bruno: 4d 9d 10d 1c 2c 4c 5c 7c 8c 9c 2s 3s 5s 7s 8s 9s 10s 3b 7b 10b}"
    )
    text = f"players: [Anna, Bruno]\ndeals: [{{piles: {piles}, score: {{settebello: Bruno}}}}]"
    words = scopa("score", "-", stdin=text).words
    assert "cards 0 1 denari 1 0 settebello 0 1 primiera 0 1 total 1 3" in words
    assert words.count("Bruno has the 3, the 7 and the Re of bastoni") == 1


def test_a_settebello_that_is_shown_needs_no_reason(scopa):
    words = scopa("score", "-", stdin=THREE_SEVENS_LEFT).words
    assert "nobody scores - settebello: Anna has 7d, and scores" in words


@pytest.mark.parametrize(
    ("head", "records", "said"),
    [
        (
            "",
            "counts: {Anna: {primiera: 2d 2c 2s 2b}}",
            "cards: Anna at most 16, Bruno at least 24, so it goes to Bruno",
        ),
        (
            "",
            "counts: {Anna: {primiera: 50}}",
            "if Anna has the 7 of denari, the primiera of Anna is 51 to 84, not 50",
        ),
        ("", "counts: {Anna: {cards: 37}}", "Anna at least 75, Bruno lacks a suit, so it goes to"),
        (
            "rules: {napola: true}\n",
            "score: {napola: 7-0}",
            "the score for the napola is Anna 7, Bruno 0 - denari: Anna at least 7, Bruno at most "
            "3, so it goes to Anna - settebello: whatever is not recorded, it goes to Anna",
        ),
        (
            THREE,
            "counts: {Anna: {primiera: 6d 7c 7s 7b}, Bruno: {settebello: false}}",
            "Anna's best denari is the 6, so other sides have the 7 of denari - Bruno does not "
            "have the 7 of denari - settebello: Carla has 7d",
        ),
        (
            "pack: french\nplayers: [Anna, Bruno, Carla, Dario]\n",
            "counts: {Anna: {primiera: 6d 7h 7s 7c}}",
            "Anna & Carla's best card in diamonds is the 6, so Bruno & Dario have the 7 of",
        ),
    ],
)
def test_the_reasons(scopa, head, records, said):
    players = "" if "players" in head else "players: [Anna, Bruno]\n"
    assert said in scopa("score", "-", stdin=f"{players}{head}deals: [{{{records}}}]").words


@pytest.mark.parametrize(
    ("head", "records", "expected"),
    [
        (
            "rules: {napola: true}\n",
            "score: {napola: 7-0, settebello: Bruno}",
            ["impossible-score"],
        ),
        ("rules: {napola: true}\n", "score: {napola: 6-0, settebello: Bruno}", []),
        ("rules: {napola: true}\n", "score: {napola: 6-0, coins: Bruno}", ["impossible-score"]),
        (
            f"{THREE}rules: {{napola: true}}\n",
            "score: {napola: 5-0-0, coins: Bruno}",
            ["impossible-score"],
        ),
        (f"{THREE}rules: {{napola: true}}\n", "score: {napola: 4-0-0, coins: Bruno}", []),
        # Ten scope take twenty cards, which leaves the other side no majority.
        ("", "score: {scope: 10-0, cards: Bruno}", ["impossible-score"]),
        ("", "score: {scope: 9-0, cards: Bruno}", []),
        (THREE, "score: {scope: 10-0-0, cards: Bruno}", ["impossible-score"]),
        ("", "counts: {Anna: {cards: 9}}, score: {scope: 5-0}", ["wrong-scope"]),
        ("", "counts: {Anna: {cards: 10}}, score: {scope: 5-0}", []),
        ("", "counts: {Anna: {coins: 0}}, score: {primiera: Anna}", ["wrong-primiera"]),
        # Four sevens are two points.
        ("", "counts: {Anna: {primiera: 84}}, scope: 0-0, score: 1-3", ["wrong-total"]),
    ],
)
def test_claims_are_judged_together(head, records, expected):
    assert errors(deal(records, head=head)) == expected


def test_a_point_that_follows_from_a_claim_counts_but_is_not_called_computed():
    report = deal(
        "counts: {Anna: {scope: 0}}, score: {napola: 7-0}", head="rules: {napola: true}\n"
    )
    assert (report["totals"], points(report, "settebello")) == ([9, 0], OPEN)


def test_a_rivals_total_takes_sevens_that_a_third_side_cannot_also_have():
    # Carla's 76 needs two sevens, and the settebello is Anna's, so Bruno has 75 at most.
    counts = "counts: {Anna: {settebello: true, primiera: 67}, Carla: {primiera: 76}}"
    assert points(deal(counts, head=THREE), "primiera") == [0, 0, 1]


def test_two_sides_that_have_all_the_sevens_tie_whatever_a_third_has():
    report = deal("counts: {Anna: {primiera: 78}, Bruno: {primiera: 78}}", head=THREE)
    assert points(report, "primiera") == [0, 0, 0]


def test_scope_that_nobody_knows_have_the_room_of_the_largest_pile():
    report = deal("counts: {Anna: {settebello: true, scope: 0}, Bruno: {scope: unknown}}")
    assert report["totals_at_most"] == [4, 3 + 18]


def test_a_scopa_that_the_plays_show_is_not_lost_to_a_count():
    plays = "from: {play: 5}, table: 3c 4b, plays: [Anna: 7s x 3c 4b]"
    for evidence in (
        "piles: {Anna: 7s 3c 4b}, counts: {Anna: {scope: 0}}",
        "counts: {Anna: {cards: 9, scope: 0}}",
    ):
        report = deal(plays, evidence)
        assert (errors(report), points(report, "scope")) == (["wrong-count"], [1, 0])


def test_figures_that_fit_the_known_cards_only_one_by_one(scopa):
    plays = "from: unknown, table: 3c 4b 9s, plays: [Anna: 7s x 3c 4b]"
    assert errors(deal(plays, "counts: {Anna: {cards: 5, coins: 2}}")) == []
    assert errors(deal(plays, "counts: {Anna: {cards: 5, coins: 3}}")) == ["wrong-count"]
