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
        ("last-play-sweep", "with the deal's last play: legal, but no scopa"),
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


@pytest.mark.parametrize(
    ("game", "first"),
    [
        ("deals: [{table: 7d 3c 4b Rs, plays: [7s x 3c 4b]}]", "Anna made an illegal capture"),
        (
            "deals: [{from: end, table: 3c 4b, plays: [7s x 3c 4b scopa]}]",
            "the sweep on the last play was legal, but no scopa",
        ),
        (
            "deals: [{score: 3-1, totals: 4-1}]",
            "a running total is wrong; no winner yet (as scored: Anna leads 4-1; correctly: Anna "
            "leads 3-1)",
        ),
        (
            "deals: [{dealer: Anna, score: 3-1}, {dealer: Anna, score: 3-1, table: Rd Rc Rs 2b}]",
            "the wrong player dealt, and the cards should have been dealt again; the score stands "
            "as played (Anna leads 6-2)",
        ),
        (
            "deals: [{dealer: Anna, score: 3-1}, {dealer: Anna, score: 3-1, table: Rd Rc Rs 2b}, "
            "0-0]",
            "the wrong player dealt, and there are 2 more faults; no winner can be named (Anna 6 "
            "or more, Bruno 2 or more)",
        ),
    ],
)
def test_the_first_line_gives_the_cause(scopa, game, first):
    out = scopa("check", "-", stdin=f"players: [Anna, Bruno]\n{game}").out
    assert " ".join(out.partition("\n\n")[0].split()) == f"invalid: {first}"


def test_a_wrong_primiera_gets_one_house_rule(scopa):
    words = scopa("check", "-", stdin=fixture("wrong-primiera")).words
    assert words.count("house rule") == words.count("(primiera=") == 1


def test_a_second_target_is_a_sentence_and_the_standard_one_is_no_house_rule(scopa):
    game = "players: [A, B]\nstart: 9-8\ndeals: [3-1, 2-2]"
    assert (
        "there is no error either if the match goes to 21" in scopa("check", "-", stdin=game).words
    )
    game = "players: [A, B]\nrules: {target: 21}\nresult: A 11-7"
    assert (
        "no error under the standard rule: the match goes to 11"
        in scopa("check", "-", stdin=game).words
    )


def test_only_a_record_says_that_an_illegal_sweep_counts(scopa):
    game = "players: [A, B]\ndeals: [{from: {play: 5}, table: 4c 5b, plays: [8s x 4c 5b]}]"
    assert "counts as a scopa" in scopa("check", "-", stdin=game).words
    assert "scopa" not in scopa("captures", "4 5", "jack takes 4 and 5").words
    assert "counts as" not in scopa("settle", stdin="2\n4 5\njack takes 4 and 5\n").words


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["7 10 8 1", "8+1=9"], 0, "legal: 9 x 1 8"),
        (["3 4 9", "7 x 3 4", "--rule", "target=21"], 0, "legal: 7 x 3 4"),
        (
            ["3 4", "7 x 3 4", "--last"],
            0,
            "legal, but no scopa: 7 x 3 4 - A sweep on the very last play of a deal scores "
            "nothing.",
        ),
    ],
)
def test_a_legal_capture_gets_its_answer_and_nothing_more(scopa, arguments, status, said):
    run = scopa("captures", *arguments)
    assert (run.status, run.words) == (status, said)


def test_the_standard_rule_is_never_called_a_house_rule(scopa):
    words = scopa("captures", "3 4 9", "7 x 3 4", "--rules", "quindici").words
    assert "right under the standard rule" in words and "under a house rule" not in words
    words = scopa("primiera", "7 7 7", "7 2 2 2", "--rule", "missing_suit=zero").words
    assert "would go to Side 2 under the standard rule" in words
