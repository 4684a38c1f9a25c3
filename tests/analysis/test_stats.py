import csv
import io
import json
from itertools import combinations

import pytest

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.stats import Stats
from scopa_cli.render.views.stats import stats_json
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


def test_each_figure_is_counted_from_the_games_that_show_it(scopa):
    run = scopa("stats", "-", "--format", "json", stdin=ARCHIVE)
    data, categories = json.loads(run.out), ("cards", "coins", "settebello", "primiera")
    assert (run.status, data["games"]) == (2, 3)
    assert data["left_out"] == {"unreadable": 1, "unscored": 1, "on_trust": 0, "not_played": 0}
    assert data["games_showing"] == {"wins": 1, "points": 3, "illegal_plays": 1} | dict.fromkeys(
        ("scope", "wrongly_claimed", *categories), 2
    )
    assert data["ties"] == {"cards": 0, "coins": 0.5, "settebello": 0, "primiera": 0}
    assert data["players"][0] == {
        "player": "Anna",
        "matches": 3,
        "wins": 1,
        "draws": 0,
        "losses": 0,
        "deals": 3,
        "points_per_deal": 3.3333,
        "scope": 1,
        "illegal_plays": 0,
        "wrongly_claimed": 1,
        "shares": {"cards": 0.5, "coins": 0.5, "settebello": 1, "primiera": 1},
        "deals_showing": dict.fromkeys(("scope", *categories), 2),
    }
    # No game of Bruno's has plays, so nobody knows whether he made an illegal one.
    assert [(p["player"], p["illegal_plays"]) for p in data["players"][1:]] == [
        ("Bruno", None),
        ("=1+1", 1),
    ]


def test_a_season_of_bare_results(scopa, tmp_path):
    # Each of twelve beats all who come later in the alphabet.
    names = "Ada Bea Ciro Dina Eva Fio Gino Ida Leo Mia Nino Ugo".split()
    season = tmp_path / "season.txt"
    season.write_text("".join(f"{b} 7 {a} 11\n" for a, b in combinations(names, 2)))
    data = json.loads(scopa("stats", season, "--format", "json").out)
    assert data["games"] == data["games_showing"]["wins"] == len(data["head_to_head"]) == 66
    assert [(p["player"], p["wins"], p["losses"]) for p in data["players"]] == [
        (name, 11 - place, place) for place, name in enumerate(names)
    ]
    assert {(p["scope"], p["points_per_deal"]) for p in data["players"]} == {(None, None)}
    assert {(each["wins"], each["losses"]) for each in data["head_to_head"]} == {(1, 0)}
    said = scopa("stats", season).words
    assert "Bea 11 10 1" in said and "66 games: the winner" in said and "Scope" not in said


def test_a_kept_score_says_who_takes_which_point(scopa):
    deal = "{score: {cards: %s, coins: Anna, settebello: Bruno, primiera: Bruno, scope: 0-%d}}"
    deals = [deal % ("Anna", 2), deal % ("Anna", 0), deal % ("Bruno", 1), "3-1"]
    said = scopa("stats", "-", stdin=f"players: Anna, Bruno\ndeals: [{', '.join(deals)}]").words
    assert "Bruno 1 1 0 4 2.75 3 Anna 1 0 1 4 2.00 0" in said
    assert "Anna 67% of 3 100% of 3 0% of 3 0% of 3" in said and "Illegal" not in said


def test_a_name_stays_text_in_csv(scopa):
    run = scopa("stats", "-", "--format", "csv", stdin=ARCHIVE)
    assert [row["player"] for row in csv.DictReader(io.StringIO(run.out))] == [
        "Anna",
        "Bruno",
        "'=1+1",
    ]
    assert "Games left out: 2" in run.err


def test_csv_has_decimal_commas_only_on_request(scopa):
    plain, for_excel = (
        scopa("stats", "-", "--format", "csv", *option, stdin=ARCHIVE).out
        for option in ([], ["--semicolons"])
    )
    assert plain.splitlines()[1] == '"Anna",3,1,3,3.3333,1,0,1,0.5,0.5,1.0,1.0,0'
    assert for_excel.splitlines()[1] == '"Anna";3;1;3;3,3333;1;0;1;0,5;0,5;1,0;1,0;0'
    assert (plain[0], for_excel[0]) == ('"', "\ufeff")


def tally(*games):
    stats = Stats()
    for game in games:
        stats.add(audit_text(game if "players" in game else f"players: Anna, Bruno\n{game}"))
    return stats


def record_of(name, *games):
    return next(record for record in tally(*games).ranked() if record.name == name).sums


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
    carla = stats.players["carla"]
    # The match is over after two deals of 7, so the third does not count.
    assert [carla.sums[key] for key in ("wins", "points", "scope", "napola")] == [2, 28, 8, 4]
    assert (carla.sums["cards"], carla.shown["cards"], carla.shown["points"]) == (0, 4, 4)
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
    assert [each.name for each in tally(*games).ranked()] == "Zeno Vera Ada Bea Ugo Yara".split()


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ("deals: []", "unscored"),
        ("deals: [{redeal: true}]", "unscored"),
        ("deals: [{}]", "unscored"),
        ("result: {totals: 9-7}", "unscored"),
        ("deals: [3-1, 5-3, 8-4, 9-7]", "on_trust"),
        (f"deals: [{{{DEAL}}}]\nresult: {{status: void}}", "not_played"),
        ("players: [Anna, bye]\nresult: {totals: 11-0}", "not_played"),
    ],
)
def test_why_a_game_is_left_out(game, reason):
    assert tally(game, game).left_out == {reason: 2}


@pytest.mark.parametrize("cut", [1, 2, 4])
def test_parts_that_are_tallied_apart_add_up_to_the_whole(cut):
    games = ARCHIVE.split("---\n") * 2
    first = tally(*games[:cut])
    first.merge(tally(*games[cut:]))
    assert stats_json(first) == stats_json(tally(*games))


def test_a_deal_that_is_half_known_shows_its_known_points_alone():
    [anna, _] = tally("deals: [{counts: {Anna: {cards: 23}}}]").ranked()
    assert (anna.shown, anna.sums) == ({"cards": 1}, {"cards": 1})


def test_scores_that_may_be_running_totals_show_only_a_winner_that_both_readings_give():
    [anna, _] = tally("deals: [3-1, 6-2, 9-3, 12-4]").ranked()
    assert (anna.sum_of("wins"), anna.sum_of("points")) == (1, None)


def result(players, totals, rules="standard"):
    return f"players: [{players}]\nrules: {rules}\nresult: {{totals: {totals}}}"


def test_the_record_between_any_two_opponents():
    stats = tally(
        result("Anna, Bruno", "11-3"),
        result("bruno, anna", "5-12"),
        result("Bruno, Anna", "11-9"),
        result("Anna, Bruno", "11-11", "{tie: draw}"),
        # Anna and Carla are partners, and beat Bruno and Dario.
        result("Anna, Bruno, Carla, Dario", "11-2"),
        result("Anna, Bruno, Eva", "4-6-11"),
        result("Anna, Bruno, Eva", "11-4-11", "{tie: draw}"),
        "deals: [3-1]",
    )
    assert [tuple(each) for each in stats.head_to_head()] == [
        ("Anna", "Bruno", 7, 3, 1, 1),
        ("Anna", "Eva", 2, 0, 1, 1),
        ("Anna", "Dario", 1, 1, 0, 0),
        ("Bruno", "Eva", 2, 0, 1, 0),
        ("Bruno", "Carla", 1, 0, 1, 0),
        ("Carla", "Dario", 1, 1, 0, 0),
    ]
    bruno = stats.players["bruno"]
    assert (bruno.matches, *(bruno.sums[end] for end in ("wins", "draws", "losses"))) == (
        8,
        1,
        1,
        5,
    )
    assert stats.against_each(bruno)[0] == ("Bruno", "Anna", 7, 1, 3, 1)
