import csv
import io
import json

import pytest

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.stats import Stats
from tests.audit.score.test_evidence import PILES

ARCHIVE = f"""
players: [Anna, Bruno]
start: {{Anna: 8}}
deals:
  - {{{PILES}, score: {{Anna: {{coins: 1, scope: 1}}}}}}
---
players: [ANNA, "=1+1"]
deals:
  - from: unknown
    table: 7c 3b 4b
    plays: ['=1+1: 7s x 3b 4b', 'Anna: 2c']
    piles: {{"=1+1": 7s 3b 4b}}
---
players: [Anna, Bruno]
deals: [{{score: {{Anna: 3, Bruno: 1}}}}]
---
players: [Anna, Bruno]
deals: [{{}}]
---
players: [Anna]
"""


def test_standings_count_computed_scores_only(scopa):
    run = scopa("stats", "-", "--format", "json", stdin=ARCHIVE)
    data = json.loads(run.out)
    assert (run.status, data["games"]) == (2, 2)
    assert data["left_out"] == {"unreadable": 1, "unscored": 1, "on_trust": 1}
    assert data["ties"] == {"cards": 0, "coins": 0.5, "settebello": 0, "primiera": 0}
    assert data["players"][0] == {
        "player": "Anna",
        "matches": 2,
        "wins": 1,
        "draws": 0,
        "deals": 2,
        "points_per_deal": 3.5,
        "scope": 1,
        "illegal_plays": 0,
        "wrongly_claimed": 1,
        "shares": {"cards": 0.5, "coins": 0.5, "settebello": 1, "primiera": 1},
    }
    assert [(p["player"], p["illegal_plays"]) for p in data["players"][1:]] == [
        ("Bruno", 0),
        ("=1+1", 1),
    ]


def test_a_name_stays_text_in_csv(scopa):
    run = scopa("stats", "-", "--format", "csv", stdin=ARCHIVE)
    assert [row["player"] for row in csv.DictReader(io.StringIO(run.out))] == [
        "Anna",
        "Bruno",
        "'=1+1",
    ]
    assert "Games left out: 3" in run.err


def test_csv_has_decimal_commas_only_on_request(scopa):
    plain, for_excel = (
        scopa("stats", "-", "--format", "csv", *option, stdin=ARCHIVE).out
        for option in ([], ["--semicolons"])
    )
    assert plain.splitlines()[1] == '"Anna",2,1,2,3.5,1,0,1,0.5,0.5,1.0,1.0'
    assert for_excel.splitlines()[1] == '"Anna";2;1;2;3,5;1;0;1;0,5;0,5;1,0;1,0'
    assert (plain[0], for_excel[0]) == ('"', "\ufeff")


def tally(*games):
    stats = Stats()
    for game in games:
        stats.add(audit_text(game if "players" in game else f"players: Anna, Bruno\n{game}"))
    return stats


def record_of(name, *games):
    return dict(tally(*games).ranked())[name]


# Anna has the settebello and the primiera, Bruno the cards, and the denari are level.
DEAL = f"{PILES}, scope: 0-0"


@pytest.mark.parametrize(
    ("score", "anna", "bruno"),
    [
        ("2-1", 0, 0),
        ("4-0", 2, 0),
        ("{Anna: {cards: 1, coins: 1, primiera: 0}, Bruno: {cards: 0}}", 2, 0),
        ("{Anna: {cards: 1, total: 5}}", 3, 0),
        ("{Bruno: {scope: 2, napola: 3, total: 2}}", 0, 5),
    ],
)
def test_the_points_that_were_wrongly_claimed(score, anna, bruno):
    game = f"deals: [{{{DEAL}, score: {score}}}]"
    claimed = [record_of(name, game, game)["wrongly_claimed"] for name in ("Anna", "Bruno")]
    assert claimed == [2 * anna, 2 * bruno]


def test_a_napola_is_won_once_and_partners_share_their_sides_points():
    game = (
        "players: Anna, Bruno, Carla, Dario\nrules: {napola: true, target: 14}\n"
        f"deals: [{{redeal: true}}, {{{PILES}, scope: 2-0}}, {{{PILES}, scope: 2-0}}, {{{DEAL}}}]"
    )
    stats = tally(game, game)
    carla = dict(stats.ranked())["Carla"]
    # The match is over after two deals of 7, so the third does not count.
    assert [carla[key] for key in ("wins", "deals", "total", "scope", "napola")] == [2, 4, 28, 8, 4]
    assert (carla["cards"], carla["cards_contested"]) == (0, 4)
    assert +stats.tied == {"coins": 4}
    assert stats.contested == dict.fromkeys(
        ("cards", "coins", "settebello", "primiera", "napola"), 4
    )


@pytest.mark.parametrize(
    ("plays", "illegal"),
    [
        ("'Anna: 7s x 3b 4b', 'Bruno: 9s', 'Anna: 7b'", 2),
        # One play with two faults.
        ("'Bruno: 9s', 'Anna: 8s', 'Anna: 7s x 3b 4b'", 1),
        ("'Anna: 7s x 7c scopa'", 0),
    ],
)
def test_the_illegal_plays(plays, illegal):
    piles = "piles: {Anna: 7s 7c 3b 4b}"
    game = f"deals: [{{from: unknown, table: 7c 3b 4b, plays: [{plays}], {piles}}}]"
    assert record_of("Anna", game, game)["illegal_plays"] == 2 * illegal


def test_a_scopa_marked_on_the_last_play_is_no_illegal_play():
    game = "deals: [{from: end, table: 7c, plays: ['Anna: 7s x 7c scopa'], piles: {Anna: 7s 7c}}]"
    assert record_of("Anna", game)["illegal_plays"] == 0


def test_the_order_is_by_wins_then_points_a_deal_then_name():
    piles = "piles: {%s: 7d 7c 7s 7b}"
    games = [
        f"players: Zeno, Yara\nstart: 10-0\ndeals: [{{{piles % 'Zeno'}}}]",
        f"players: Bea, Ada\ndeals: [{{{piles % 'Bea'}}}, {{{piles % 'Bea'}}}]",
        f"players: Ugo, Vera\ndeals: [{{{piles % 'Ugo'}, scope: 0-1}}]",
    ]
    assert [name for name, _ in tally(*games).ranked()] == "Zeno Vera Ada Bea Ugo Yara".split()


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ("deals: []", "unscored"),
        ("deals: [{redeal: true}]", "unscored"),
        (f"deals: [{{{DEAL}}}, {{}}]", "unscored"),
        (f"deals: [{{{DEAL}}}, 3-1]", "on_trust"),
        ("deals: [{totals: 3-1}]", "on_trust"),
    ],
)
def test_why_a_game_is_left_out(game, reason):
    assert tally(game, game).left_out == {reason: 2}


@pytest.mark.parametrize("cut", [1, 2, 4])
def test_parts_that_are_tallied_apart_add_up_to_the_whole(cut):
    games = ARCHIVE.split("---\n") * 2
    first = tally(*games[:cut])
    first.merge(tally(*games[cut:]))
    assert vars(first) == vars(tally(*games))
