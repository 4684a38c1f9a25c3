"""A lead, a draw, a napoleone and a forfeit, from the record to the words."""

import json

import pytest
from hypothesis import given, settings

from scopa_cli.engine.cards import names_in
from scopa_cli.engine.rules import Rules
from scopa_cli.simulate.games import play_game, transcript_of
from tests import oracle
from tests.making import SEATINGS, TWO, Written, check, codes, errors, found, header_lines, seeds

COINS = " ".join(f"{value}d" for value in range(1, 11))
# Anna has the denari and the settebello, and Bruno the cards. Each lacks a suit.
ALL_COINS = f"piles: {{Anna: {COINS} 1c, Bruno: rest}}"
NAPOLEONE = "rules: {napoleone: true}\nstart: 2-10\n"


def end_of(report):
    return "draw" if report["drawn"] else report["winner"]


def some_ending(rng):
    length = rng.choice([{"target": 5}, {"target": 9}, {"deals": 2}])
    tie = rng.choice(["play-on", "count-out", "draw", "draw"])
    return Rules(
        **length, tie=tie, lead=rng.choice([1, 2, 3]), napoleone=rng.random() < 0.6
    ).without_idle()


def dealt_piles(rng, sides):
    """Any piles will do, and one deal in five has all the denari in one."""
    piles = [[] for _ in range(sides)]
    taker = rng.randrange(sides) if rng.random() < 0.2 else None
    for card in oracle.PACK:
        piles[taker if taker is not None and card[-1] == "d" else rng.randrange(sides)].append(card)
    return piles


def as_deal(piles, scope, rules):
    coins = [sum(card[-1] == "d" for card in pile) for pile in piles]
    return oracle.points(piles, scope, rules), coins


@settings(max_examples=150)
@given(seeds)
def test_a_match_ends_when_and_as_the_oracle_says(rng):
    seating, rules = rng.choice(SEATINGS[:2]), some_ending(rng)
    sides = len(seating.sides)
    deals = [(dealt_piles(rng, sides), rng.choices([0, 0, 1], k=sides)) for _ in range(5)]
    lines = [*header_lines(seating, rules), "deals:"]
    for piles, scope in deals:
        listed = dict(zip(seating.sides, piles, strict=True))
        lines.append(f"  - {json.dumps({'piles': listed, 'scope': scope})}")
    end, played = oracle.ending([0] * sides, [as_deal(*deal, rules) for deal in deals], rules)
    report = check("\n".join(lines), suggest=False)
    assert end_of(report) == (end if end in (None, "draw") else seating.sides[end])
    too_many = [deal for code, deal, _ in found(report) if code == "match-already-over"]
    assert too_many == [played + 1] * (played < len(deals))


@given(seeds)
def test_a_simulated_match_stops_at_its_end_and_says_so(rng):
    rules = some_ending(rng)
    game = play_game(TWO, rules, rng)
    deals = [
        as_deal([names_in(pile) for pile in deal.piles], deal.points["scope"], rules)
        for deal in game.deals
        if deal.plays
    ]
    assert oracle.ending((0, 0), deals, rules) == (
        "draw" if game.drawn else game.winner,
        len(deals),
    )
    report = check(transcript_of(game))
    assert (report["verdict"], report["drawn"]) == ("valid", game.drawn)


def test_a_simulated_napoleone_ends_the_match(scopa):
    run = scopa("simulate", "--games", 40, "--rule", "napoleone=true", "--rule", "target=31")
    assert "with all ten denari" in scopa("check", "-", "-v", stdin=run.out).words
    assert scopa("check", "-", stdin=run.out).status == 0


@pytest.mark.parametrize(
    ("rules", "deal", "winner"),
    [
        ("", ALL_COINS, "Anna"),
        ("", f"piles: {{Anna: {COINS}}}", "Anna"),
        ("", "counts: {Anna: {coins: 10}}", "Anna"),
        ("", "counts: {Bruno: {coins: 0}}, score: 2-2", "Anna"),
        ("", "counts: {Anna: {coins: 9}}, score: 2-2", "Bruno"),
        ("", "score: 2-2", "Bruno"),
        ("", f"piles: {{Anna: {COINS[3:]} 2c, Bruno: rest}}", "Bruno"),
        ("napola: true, target: 31,", "score: {Anna: {napola: 10, total: 12}, Bruno: 2}", "Anna"),
        ("napola: true, target: 31,", "score: {Anna: {napola: 9, total: 11}, Bruno: 2}", None),
        ("deals: 4,", ALL_COINS, "Anna"),
        ("target: none,", ALL_COINS, None),
        # The unnoted card may be the ace of denari, or another.
        ("", f"piles: {{Anna: {COINS[3:]} 1c ??, Bruno: rest}}", None),
    ],
)
def test_a_napoleone_counts_only_where_the_record_shows_it(rules, deal, winner):
    report = check(
        f"rules: {{{rules} napoleone: true}}\nstart: 2-10\ndeals:\n  - {{{deal}}}".replace(
            "??", "unknown"
        )
    )
    assert (report["winner"], errors(report)) == (winner, [])


def test_the_plays_outweigh_a_count_of_ten():
    deal = "{table: 3d 9c 8c 8s, plays: [{Bruno: 3c x 3d}], counts: {Anna: {coins: 10}}}"
    report = check(f"{NAPOLEONE}deals: [{deal}]")
    assert ("wrong-count" in codes(report), report["winner"] == "Anna") == (True, False)


@given(seeds)
def test_whole_plays_show_a_napoleone_or_none(rng):
    rules = Rules(napoleone=True, target=99)
    deal = Written(rng, rules=rules)
    end, _ = oracle.ending((0, 0), [as_deal(deal.piles, deal.scope, rules)], rules)
    assert deal.check()["winner"] == (end if end is None else TWO.sides[end])


@pytest.mark.parametrize(
    ("deal", "end"),
    [
        (
            "counts: {Anna: {cards: 22, coins: 4, settebello: true, primiera: 70}, "
            "Bruno: {primiera: 76}}",
            "draw",
        ),
        # The primiera is open, so Anna has won or it is a draw.
        ("counts: {Anna: {cards: 22, coins: 4, settebello: true}}", None),
    ],
)
def test_a_draw_is_named_only_if_every_reading_gives_it(deal, end):
    game = f"rules: {{tie: draw}}\nstart: 9-9\ndeals: [{{{deal}}}]\n"
    assert end_of(check(game)) == end
    assert errors(check(game + "result: draw")) == []
    assert errors(check(game + "result: Anna")) == ["wrong-winner"] * bool(end)
    assert errors(check(game + "result: Bruno")) == ["wrong-winner"]


@pytest.mark.parametrize(
    ("game", "setting"),
    [
        ("start: 9-9\ndeals: [2-1, 3-1]", "lead=2"),
        ("rules: {lead: 2}\nresult: Anna 11-10", "lead=1"),
        ("start: 9-9\ndeals: [2-2]\nresult: draw", "tie=draw"),
        ("rules: {tie: draw}\nstart: 9-9\ndeals: [2-2, 3-1]", "tie=play-on"),
        (f"start: 2-10\ndeals: [{{{ALL_COINS}}}]\nresult: Anna", "napoleone=true"),
    ],
)
def test_an_ending_explains_a_finding(game, setting):
    [error] = (f for f in check(game)["findings"] if f["severity"] == "error")
    assert setting in error["explained_by"]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("rules: {lead: 2}\nstart: 9-9\ndeals: [2-1]", "11 to 10 is no lead of 2: play on"),
        ("rules: {lead: 2}\nstart: 9-9\ndeals: [2-1, 3-1]", "deal 1: Anna has reached 11, but"),
        (
            "rules: {lead: 2}\nstart: 9-9\ndeals: [3-1]",
            "12 to 10 is a lead of 2 or more: Anna wins",
        ),
        (
            "rules: {tie: draw}\nstart: 9-9\ndeals: [2-2]",
            "level at 11 at the end: the match is drawn",
        ),
        ("rules: {tie: draw, deals: 1}\ndeals: [2-2, 3-1]", "over before this deal: it was drawn"),
        ("rules: {tie: draw}\nresult: {winner: Anna, totals: 11-11}", "but the match was drawn"),
        (
            "rules: {tie: draw}\nresult: {drawn: true, totals: 11-9}",
            "as scored: a draw, 11-9; correctly: Anna 11-9",
        ),
        ("rules: {tie: draw}\nresult: draw", "valid: a draw"),
        ("result: {drawn: true, totals: 11-11}", "these rules have no draws"),
        ("rules: {tie: draw}\nstart: 9-9\ndeals: [{score: 2-2, totals: 12-12}]", "the draw stands"),
        (
            f"{NAPOLEONE}deals: [{{{ALL_COINS}}}]",
            "Anna wins with all ten denari (Anna 4, Bruno 11)",
        ),
        (f"{NAPOLEONE}deals: [{{{ALL_COINS}}}]\nresult: Bruno", "but Anna won by taking all ten"),
        (f"{NAPOLEONE}deals: [{{{ALL_COINS}}}, 3-1]", "Anna had won by taking all ten"),
        (f"{NAPOLEONE}deals: [{{{ALL_COINS}, score: 2-9}}]\nresult: 4-20", "the winner stands"),
        ("result: {winner: Bruno, forfeit: true}", "valid: Bruno wins by forfeit"),
        ("deals: [3-1]\nresult: {winner: Bruno, forfeit: true}", "valid: Bruno wins by forfeit"),
        ("deals: [9-1, 3-1]\nresult: {winner: Bruno, forfeit: true}", "but Anna won"),
        ("result: {forfeit: true}", "does not say who won"),
        ("result: {winner: Anna, drawn: true}", "has a winner, and is also drawn"),
        ("deals: []", "valid: not played yet"),
    ],
)
def test_the_working(scopa, game, words):
    assert words in scopa("score", "-", stdin=f"players: Anna, Bruno\n{game}").words


@pytest.mark.parametrize(
    "result", ["{totals: {A: 11, B: 11}, drawn: true}", "{winner: B, forfeit: true}"]
)
def test_a_draw_and_a_forfeit_are_written_back(scopa, result):
    game = f"players: A, B\nrules: {{tie: draw}}\nresult: {result}"
    assert f"result: {result}" in scopa("convert", "-", stdin=game).out


def test_a_side_may_be_called_draw():
    assert end_of(check("players: Draw, Bruno\nrules: {tie: draw}\nresult: draw")) == "Draw"


def test_figures_that_are_a_draw_only_as_running_totals_name_no_end():
    report = check("rules: {tie: draw}\ndeals: [3-1, 5-6, 11-11]\nresult: draw")
    assert (end_of(report), codes(report)) == (None, ["looks-cumulative"])


def test_stats_count_draws_in_a_column_of_their_own(scopa):
    piles = f"players: Anna, Bruno\nrules: {{tie: draw}}\nstart: 9-10\ndeals: [{{{ALL_COINS}}}]"
    players = json.loads(scopa("stats", "-", "--format", "json", stdin=piles).out)["players"]
    assert [(p["wins"], p["draws"]) for p in players] == [(0, 1), (0, 1)]
    assert "Draws" in scopa("stats", "-", stdin=piles).out
    assert '_share","draws",' in scopa("stats", "-", "--format", "csv", stdin=piles).out
    assert "Draws" not in scopa("stats", "-", stdin=piles.replace("9-10", "9-9")).out


def test_record_asks_for_no_deal_after_a_draw(scopa, tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(
        "players: Anna, Bruno\nrules: {tie: draw}\nstart: 9-9\ndeals:\n  - score: 2-2\n"
    )
    words = scopa("record", file, stdin="\n").words
    assert ("a draw, 11-11" in words, "The table:" in words) == (True, False)


def test_settle_counts_the_denari_before_it_names_a_winner(scopa):
    answers = ["1", "Anna, Bruno", "", "2-10", "2", "0-3", "10", "", "", "", ""]
    run = scopa("settle", "--rule", "napoleone=true", stdin="\n".join(answers))
    assert "Ruling: Anna wins with all ten denari" in run.words


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("lead", "must be 2 points ahead"),
        ("draw", "have drawn"),
        ("napoleone", "win the match"),
        ("winning", "napoleone=true"),
    ],
)
def test_each_ending_is_explained(scopa, topic, words):
    assert words in scopa("explain", topic).words
    assert words in scopa("rules").words
