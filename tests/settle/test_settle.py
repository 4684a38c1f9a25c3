"""`scopa settle`, against the oracle and as a conversation. Bars part the lines typed."""

import pytest
from hypothesis import given, settings

from scopa_cli import check_path
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.settle.opening import Opening
from tests.making import Written, codes, seeds, setups
from tests.settle.witness import true_answer


@settings(max_examples=40)
@given(setups(), seeds)
def test_true_answers_never_get_a_wrong_ruling(setup, rng):
    seating, rules = setup[0], setup[1].without_end()._replace(target=11, tie="play-on")
    written, start = Written(rng, seating, rules), [rng.randint(6, 10) for _ in seating.sides]
    dispute, doubt = Opening(rules=rules, seating=seating), rng.choice([0, 0.3])
    while question := dispute.next_matter():
        forgets = rng.random() < doubt and question.topic not in ("argument", "players", "start")
        text = "?" if forgets else true_answer(question, written, start, rng)
        dispute = topic_of(dispute, question).answered(text)
    totals = [before + own["total"] for before, own in zip(start, written.points, strict=True)]
    standing, best = dispute.report.standing, max(totals)
    winner = totals.index(best) if best >= 11 and totals.count(best) == 1 else None
    assert standing.winner == winner or not standing.is_certain
    assert all(bounds.holds(total) for bounds, total in zip(standing.bounds, totals, strict=True))
    assert dispute.report_as_scored.verdict != "invalid"


def settle(scopa, lines, *options):
    return scopa("settle", *options, stdin=lines.replace("|", "\n") + "\n")


@pytest.mark.parametrize(
    ("lines", "ruling"),
    [
        ("1|Anna, Bruno||9-9|2|0|Bruno|21|Bruno|none", "Bruno wins 12-10."),
        ("1|Anna, Bruno||pari|9|2|0|Bruno|21|Anna|6", "Anna wins 12-10."),
        ("1|Anna, Bruno||9-5|2|0|?|?|?|7d 7c 7s 7b|no", "Anna wins (Anna 11 to 13, Bruno 5 to 7)."),
        ("1|Anna, Bruno||9-6|counts|0|Anna|22|no", "Anna wins (Anna 11 to 13, Bruno 6 to 8)."),
        (
            "1|A, B||9-8|1|7d 7c 7s 7b|non so",
            "no winner can be named (A 11 or more, B 10 or more).",
        ),
        ("1|A, B||?|1|7d 7c 7s 7b|0-1", "this deal gives A 2, B 3."),
        (
            "1|A vs B vs C vs D||9-9-9-9|2|?|?|?|?|?|?|78|76",
            "no winner can be named (A 9 or more, B 9 or more, C 9 or more, D 9 or more).",
        ),
    ],
)
def test_rulings_worked_by_hand(scopa, lines, ruling):
    assert f"Ruling: {ruling} " in settle(scopa, lines).words


def test_it_asks_at_what_the_sides_were_level(scopa):
    run = settle(scopa, "1|Anna, Bruno||pari|lots|undo|9-8")
    assert run.words.count("Level at what?") == 2
    assert run.words.count("score before this deal") == 2
    assert "Type the figure that each side had" in run.words


@pytest.mark.parametrize("name", ["Q", "U", "Basta", "Help"])
def test_a_name_wins_over_a_command_where_a_name_is_asked_for(scopa, name):
    run = settle(scopa, f"1|Anna, {name}||0|2|0|{name}")
    assert f"settebello: {name} has 7d" in run.words


def test_a_bad_answer_is_challenged_or_asked_again_and_undo_goes_back(scopa):
    run = settle(scopa, "undo|1|A, B||lots|12-3|1-1|undo|9-8|2|help|0|A|41|quit|22")
    assert "nothing that can be taken back" in run.words
    assert "as in: 9-8 or A 9, B 8" in run.words
    assert "the match was over" in run.words
    assert "the pack has 40" in run.words
    assert run.words.count("score before this deal") == 4
    assert "22-18" not in run.words


def test_the_players_score_is_judged_and_the_case_is_saved(scopa, tmp_path):
    path = tmp_path / "case.yaml"
    run = settle(scopa, "1|A, B||0|1|7d 7c 7s 7b|0|3-1", "--save", path)
    assert (run.status, "3-1 is wrong" in run.words) == (1, True)
    [game] = check_path(path)
    assert (codes(game), game["totals"]) == (["wrong-total"], [2, 2])
    run = settle(scopa, "1|A, B||0|1|7d 7c 7s 7b|0|2-2")
    assert (run.status, "2-2 is right" in run.words) == (0, True)


@pytest.mark.parametrize(("language", "second"), [("en", "2"), ("it", "presa"), ("fi", "kaappaus")])
def test_one_capture(scopa, language, second):
    for table, status in (("3 4 7", 1), ("3 4 9", 0)):
        assert settle(scopa, f"{second}|{table}|7 x 3 4", "--lang", language).status == status
