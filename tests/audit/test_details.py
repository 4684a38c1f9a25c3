"""Where each finding points, and the facts that it gives."""

import pytest

from scopa_cli import check_text
from scopa_cli.teach.course import sample_of
from tests.audit.score.test_evidence import PILES, THREE
from tests.making import check


def pointed_at(text, finding):
    return text.splitlines()[finding["line"] - 1][finding["column"] - 1 :]


@pytest.mark.parametrize(
    ("code", "place", "player", "facts"),
    [
        ("ace-must-take-all", "1s", "Anna", "Anna played an ace"),
        ("not-fewest", "7s x 1d", "Anna", "took 1d 2c 4b when 7s"),
        ("duplicate-card", "3s", "Bruno", "3s has already"),
        ("extra-play", "5b", None, "which is play 36"),
        ("card-not-in-hand", "5b", "Anna", "played 5b from a hand recorded as 2d 6s 10c"),
        ("out-of-turn", "2s", "Anna", "the turn of Bruno"),
        ("false-scopa", "3s x 3c", "Anna", "but 9d stayed"),
        ("last-play-scopa", "3s x 3c", "Bruno", "last play"),
        ("redeal-required", "10d 10c", None, "new deal"),
        ("needless-redeal", "true", None, "thrown in"),
        (
            "wrong-dealer",
            "Bruno, score: {Anna: 2",
            None,
            "Bruno dealt when it was the turn of Anna",
        ),
        ("wrong-deal-size", "7d 3c 4b", None, "is 3, not 4"),
        ("wrong-leftovers", "Bruno", None, "went to Bruno, but Anna captured last"),
        ("wrong-pile", "9d 9b", None, "pile of Anna has 9d,"),
        ("wrong-count", "6}}", None, "the count of denari for Anna is 5, not 6"),
        ("impossible-count", "counts", None, "the cards that were counted add up to 41"),
        ("impossible-score", "score", None, "can score Anna 0, Bruno 0"),
        ("odd-pile", "7d 7c 7s", None, "Anna adds up to 21"),
        ("wrong-cards", "1}}", None, "cards went to Anna, but should go to Bruno"),
        ("wrong-coins", "1}}", None, "denari went to Anna, but should go to nobody"),
        ("wrong-scope", "2}}", None, "should be Anna 1, Bruno 0, but are written as Anna 2"),
        ("wrong-napola", "4}}", None, "should be Anna 3, Bruno 0, but is written as Anna 4"),
        ("wrong-total", "3}}", None, "written as 3, but its parts make 2"),
        ("match-already-over", "score", None, "Anna had won (Anna 11, Bruno 9)"),
        (
            "wrong-match-total",
            "6, Bruno",
            None,
            "Anna is written as having 6, but the deals make 5",
        ),
        ("wrong-winner", "Anna}", None, "nobody has won (Anna 11, Bruno 11)"),
        ("looks-cumulative", "score: {Anna: 6", None, "never fall"),
        ("incomplete-deal", "5c]", None, "has 2 of the deal's 36"),
        (
            "idle-setting",
            "true}",
            None,
            "ace_scopa has no effect, given the value of ace_takes_all",
        ),
    ],
)
def test_the_sample_of_each_code(code, place, player, facts):
    text = sample_of(code).text
    [finding] = (finding for finding in check(text)["findings"] if finding["code"] == code)
    assert pointed_at(text, finding).startswith(place)
    assert finding["player"] == player and facts in finding["message"]


SWEEP = "from: unknown, table: 7d, plays: ['Anna: 7s x 7d', 3c]"
OPEN = "counts: {Anna: {cards: 22, coins: 6, settebello: true, scope: 1}}"


@pytest.mark.parametrize(
    ("head", "deal", "place", "facts"),
    [
        ("", "hands: {Bruno: [2d 3d]}", "hands", "Bruno has a hand of 2, not of 3"),
        (
            "rules: scopone\n",
            "hands: {Anna: ['', '', '']}",
            "hands",
            "Anna has 3 hands in a deal of 2",
        ),
        ("rules: quindici\n", "from: end, table: 7d, plays: [7s x 7d]", "7s", "do not make 15"),
        (
            "rules: {leftovers: dealer}\n",
            "dealer: Bruno, from: end, table: 7d, plays: [2s], leftovers: Anna",
            "Anna",
            "but Bruno dealt",
        ),
        ("", "piles: {Anna: 7d 7c, Bruno: 6d 6c}", "piles", "leave out 1d 1c"),
        (THREE, "piles: {Anna: 2d 2d 7d, Bruno: 3d 3d, Carla: 7d}", "piles", "list 2d 3d 7d twice"),
        (THREE, "piles: {Anna: 2d, Bruno: 3d}", "3d", "Bruno adds up to 3"),
        ("", f"{SWEEP}, piles: {{Anna: 7d, Bruno: 2d}}", "7d, Bruno", "Anna lacks 7s"),
        ("", f"{SWEEP}, counts: {{Anna: {{scope: 0}}}}", "0", "Anna is at least 1, not 0"),
        (
            "",
            f"{SWEEP}, counts: {{Bruno: {{coins: 10}}}}",
            "10",
            "Bruno is at most 9, not 10",
        ),
        ("", f"{SWEEP}, counts: {{Anna: {{primiera: 60}}}}", "60", "fit the cards 7d 7s"),
        ("", f"{SWEEP}, score: {{Anna: 1, Bruno: 3}}", "1, Bruno", "gives Anna the 1 written"),
        (
            "",
            f"{PILES}, score: {{Anna: {{primiera: 0}}}}",
            "0",
            "went to nobody, but should go to Anna",
        ),
        ("", f"{PILES}, score: {{Anna: {{scope: 2, total: 3}}}}", "3}", "its parts make 4"),
        ("", f"{PILES}, totals: {{Bruno: 0}}", "0}", "of Bruno changes by 0"),
        ("", f"{OPEN}, score: {{Anna: 4, Bruno: 0}}", "counts", "do not decide: primiera"),
        ("", f"{OPEN}, score: {{Bruno: 1, Anna: 6}}", "6}", "gives Anna the 6 written"),
        (
            "",
            "counts: {Anna: {primiera: none}}, score: {Anna: {primiera: 1}}",
            "1}",
            "written as Anna 1, which",
        ),
        ("", "score: {Anna: {cards: 1}, Bruno: {cards: 1}}", "score", "cards as Anna 1, Bruno 1"),
        ("", "score: {Anna: {scope: 19}}", "score", "19 scope are more than the 18"),
        ("", "totals: {Anna: 30, Bruno: 0}", "totals", "can score Anna 30, Bruno 0"),
        ("", "note: a, counts: {Anna: {cards: 41}}", "counts", "add up to 41"),
        ("", "note: a, counts: {Anna: {cards: 30}}", "counts", "do not decide: denari"),
        ("", f"{PILES}, score: {{Bruno: {{cards: 0}}, Anna: {{cards: 1}}}}", "1}", "went to Anna"),
        ("", "table: 7d 3c 4b 9s, plays: [2c]", "2c", "has 1 of the deal's 36"),
        ("", "table: 7d 7d 2c 3c", "7d 7d", "lists 7d twice"),
        ("", "from: end, table: 7d 7c, plays: [2c, '7s x ??']", "'7s", "in 2 legal ways"),
    ],
)
def test_the_cases_of_a_code(head, deal, place, facts):
    text = "players: [Anna, Bruno]\n" * ("players" not in head) + f"{head}deals: [{{{deal}}}]"
    finding = check_text(text)[0]["findings"][0]
    assert pointed_at(text, finding).startswith(place) and facts in finding["message"]


@pytest.mark.parametrize(
    ("code", "table"),
    [
        ("sum-over-match", "3c 4b 7d"),
        ("duplicate-card", "Cd"),
        ("card-not-in-hand", "3c Cd"),
        ("out-of-turn", "3c 5b Cd"),
        ("false-scopa", "3c Cd"),
        ("redeal-required", "3b Rd Rc Rs"),
        ("needless-redeal", "3b 7s Rd Rc"),
    ],
)
def test_the_text_shows_the_table_at_that_moment(scopa, code, table):
    assert f"= table: {table}\n" in scopa("check", "-", stdin=sample_of(code).text).out


@pytest.mark.parametrize("play", ["7s", "9s x 9d scopa"])
def test_a_table_with_unknown_cards_is_shown_as_such(scopa, play):
    text = f"players: [A, B]\ndeals: [{{from: unknown, table: '7d 9d ?? ??', plays: [{play}]}}]"
    out = scopa("check", "-", stdin=text).out
    assert "= table, as far as it is known: 7d Cd" in out and "allowed" not in out


def test_a_cumulative_sheet_is_marked_at_its_last_score():
    scores = "".join(f"  - {{note: a, score: {{A: {2 * n}, B: {n}}}}}\n" for n in (1, 2, 3))
    text = f"players: [A, B]\nrules: {{target: 21}}\ndeals:\n{scores}"
    [finding] = check(text)["findings"]
    assert pointed_at(text, finding).startswith("score: {A: 6")


def test_each_game_has_its_number_and_title_even_if_unreadable():
    good = "players: [A, B]\ndeals: [{score: {A: 3, B: 1}}]\n"
    reports = check_text(f"{good}---\ntitle: Lost\n{good}scroe: 1\n---\n{good}")
    assert [(r["game"], r["title"], r["verdict"]) for r in reports] == [
        (1, None, "valid"),
        (2, "Lost", "unreadable"),
        (3, None, "valid"),
    ]
