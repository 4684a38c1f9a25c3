import re

import pytest

from tests.making import FIXTURES, fixture
from tests.views import every_view

HOSTILE = '"\\e[31m|<b>*\\n# x\\u202e李"'


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("level-counts", "cards 20-20: nobody scores - denari 5-5: nobody scores"),
        ("missing-suit", "Bruno has no spade, and so cannot win primiera"),
        ("tie-at-eleven", "deal 1: level at 11: another deal"),
        ("tie-at-eleven", "both reached 11, and 14 beats 13: Bruno wins"),
        ("three-players", "the highest are level"),
        ("last-play-sweep", "the last play swept the table, which is no scopa"),
        ("wrong-primiera", "primiera 0 (written: 1) 1 (written: 0)"),
        ("wrong-primiera", "(as scored: Anna 11-10; correctly: Bruno 11-10)"),
        ("counts-dispute", "Anna 7d = 21 7c = 21 7s = 21 Rb = 10 73"),
        ("score-sheet", "is taken on trust"),
        ("unknown-cards", "deduced: in deal 1, play 5 was"),
        ("mistyped-card", "invalid: a deal is impossible"),
    ],
)
def test_the_score_shows_its_working(scopa, name, words):
    assert words in scopa("score", "-", stdin=fixture(name)).words


def test_a_count_out_is_shown_step_by_step(scopa):
    score = "{A: {settebello: 1, primiera: 1}, B: {cards: 1, coins: 1}}"
    text = "players: [A, B]\nrules: {tie: count-out}\nstart: {A: 9, B: 9}\n"
    text += f"deals: [{{score: {score}}}]"
    words = "after cards: A 9, B 10 - after denari: A 9, B 11 - B is the first to be at 11"
    assert words in scopa("score", "-", stdin=text).words


def test_a_total_that_implies_a_scopa_says_so(scopa):
    text = "players: [A, B]\ndeals: [{piles: {A: 7d 7c}, score: {A: 2}}]"
    assert "right if A made 1 scopa" in scopa("check", "-", stdin=text).words


def test_a_replay_has_each_finding_where_it_happens(scopa):
    out = scopa("replay", "-", stdin=fixture("sum-over-match")).out
    order = [
        "Round 2",
        "  8  Bruno",
        "error[sum-over-match]",
        "  9  Anna",
        "settled:",
        "the leftovers",
        "Score sheet",
    ]
    assert [out.index(part) for part in order] == sorted(out.index(part) for part in order)


@pytest.mark.parametrize("command", ["check", "score", "replay"])
def test_a_french_pack_is_answered_in_french_cards(scopa, command):
    out = scopa(command, "-", "--pack", "french", stdin=fixture("wrong-primiera")).out
    assert "7♣" in out and not re.search(r"\b\d+[dcsb]\b|denari", out)


@pytest.mark.parametrize("language", ["en", "it", "fi"])
def test_every_view_of_every_fixture_fits_a_terminal(language):
    assert all(every_view(path.read_bytes(), language) for path in FIXTURES.glob("*.yaml"))


def test_long_and_hostile_names_stay_text_and_fit():
    text = fixture("sum-over-match").replace("Anna", HOSTILE).replace("Bruno", "李" * 90)
    assert every_view(f"{text}note: {HOSTILE}".encode())[0]["verdict"] == "invalid"


def test_no_name_breaks_a_markdown_table(scopa):
    out = scopa(
        "score",
        "-",
        "--format",
        "markdown",
        stdin=fixture("wrong-primiera").replace("Anna", HOSTILE),
    ).out
    for table in re.findall(r"(?m)(?:^\|.*\n)+", out):
        assert len({len(re.findall(r"(?<!\\)\|", row)) for row in table.splitlines()}) == 1
    assert "<b>" not in out and "\x1b" not in out and "\n# x" not in out


@pytest.mark.parametrize(
    ("score", "words"),
    [
        ("{A: 2, B: 2}", "the record does not give those points by category"),
        (
            "{A: {cards: 0, coins: 0, settebello: 1, primiera: 0, scope: 2},"
            " B: {cards: 0, coins: 0, settebello: 0, primiera: 1, scope: 2}}",
            "after scope: A 12, B 12 - none of them gets ahead at the target: another deal",
        ),
    ],
)
def test_a_count_out_that_names_no_winner_says_why(scopa, score, words):
    text = "players: [A, B]\nrules: {tie: count-out}\nstart: {A: 9, B: 9}\n"
    assert words in scopa("score", "-", stdin=f"{text}deals: [{{score: {score}}}]").words


def test_the_help_under_a_finding_follows_the_rule_in_force(scopa):
    text = "players: [A, B]\ndeals: [{piles: {A: 7d 7c 7s 3d}, score: {B: {primiera: 1}}}]"
    words = scopa("check", "-", "--rule", "primiera=most-sevens", stdin=text).words
    assert "The side with most sevens scores 1." in words and "every suit" not in words


def test_the_verdict_comes_first_and_a_rule_once(scopa):
    run = scopa("check", "-", stdin=fixture("house-rule"))
    assert run.out.startswith("invalid: ")
    assert run.words.count("may not take a sum") == run.words.count("capture=free") == 1


def test_among_many_games_only_the_faulty_are_listed(scopa):
    games = "\n---\n".join([fixture("clean-match")] * 3)
    assert (
        scopa("check", "-", stdin=games).out
        == "3 games: 3 valid, 0 incomplete, 0 invalid, 0 unreadable\n"
    )
    assert scopa("check", "-", "--verbose", stdin=games).out.count("valid: ") == 3


def test_a_bare_sheet_is_one_table(scopa):
    out = scopa("score", "-", stdin="players: A, B\ndeals: [3-1, 0-0, 1-3]").out
    assert out.count("Points") == 1
    assert "deal 2: error[impossible-score]" in out


def test_a_date_does_not_become_a_list_in_markdown(scopa):
    game = "players: A, B\ndate: 24. joulukuuta\ndeals: []"
    assert "- 24\\. joulukuuta" in scopa("score", "-", "--format", "markdown", stdin=game).out
