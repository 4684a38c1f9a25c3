"""`scopa settle`, against the oracle and as a conversation."""

import pytest
from hypothesis import given, settings

from scopa_cli import check_path
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.replies import answered
from tests import oracle
from tests.making import Written, codes, seeds, setups


def truth(question, written, start, rng):
    piles, side = written.piles, question.side
    points = [own.get(question.category) for own in written.points]
    match question.topic:
        case "players":
            sides = range(len(piles))
            return " vs ".join(" & ".join(written.seating.members(each)) for each in sides)
        case "start":
            return "-".join(map(str, start))
        case "basis":
            return rng.choice("12")
        case "pile":
            return " ".join(piles[side])
        case "scope":
            return "-".join(map(str, written.scope))
        case "count":
            return str(sum(question.category == "cards" or card[-1] == "d" for card in piles[side]))
        case "primiera":
            total = oracle.primiera(piles[side], written.rules)
            return "none" if total is None else str(total)
        case "holder" if sum(points) == 1:
            return written.seating.sides[points.index(1)]
        case "points":
            return "-".join(map(str, points))
        case "go-on":
            return rng.choice(["yes", "no"])
    return "?"


@settings(max_examples=40)
@given(setups(), seeds)
def test_true_answers_never_get_a_wrong_ruling(setup, rng):
    seating, rules = setup[0], setup[1].without_end()._replace(target=11, tie="play-on")
    written, start = Written(rng, seating, rules), [rng.randint(6, 10) for _ in seating.sides]
    dispute, doubt = Dispute(rules, seating), rng.choice([0, 0.3])
    while question := dispute.next_question():
        forgets = rng.random() < doubt and question.topic not in ("players", "start")
        dispute = answered(
            dispute, question, "?" if forgets else truth(question, written, start, rng)
        )
    totals = [before + own["total"] for before, own in zip(start, written.points, strict=True)]
    standing = dispute.report().standing
    best = max(totals)
    winner = totals.index(best) if best >= 11 and totals.count(best) == 1 else None
    assert standing.winner == winner or not standing.is_certain
    assert all(bounds.holds(total) for bounds, total in zip(standing.bounds, totals, strict=True))


def settle(scopa, *answers, options=()):
    return scopa("settle", *options, stdin="".join(f"{answer}\n" for answer in answers))


def test_it_works_out_what_follows_and_stops_when_certain(scopa):
    run = settle(scopa, "Marco e Giulia", "9-6", "counts", "0", "Marco", "22", "no", "")
    assert "cards 22-18" in run.words
    assert "Ruling: Marco wins" in run.words
    assert "primiera of" not in run.words


def test_scope_that_nobody_knows_are_not_taken_for_none(scopa):
    run = settle(scopa, "Marco, Giulia", "9-8", "1", "7d 7c 7s 7b", "non so", "")
    assert "no winner can be named" in run.words


def test_a_bad_answer_is_challenged_or_asked_again_and_undo_goes_back(scopa):
    run = settle(
        scopa, "A, B", "lots", "12-3", "1-1", "undo", "9-8", "2", "help", "0", "A", "41", "quit"
    )
    assert "as in: 9-8" in run.words
    assert "the match was over" in run.words
    assert "the pack has 40" in run.words
    assert run.words.count("score before this deal") == 4


def test_the_players_score_is_judged_and_the_case_is_saved(scopa, tmp_path):
    path = tmp_path / "case.yaml"
    run = settle(scopa, "A, B", "0", "1", "7d 7c 7s 7b", "0", "3-1", options=["--save", path])
    assert (run.status, "3-1 is wrong" in run.words) == (1, True)
    [game] = check_path(path)
    assert (codes(game), game["totals"]) == (["wrong-total"], [2, 2])


def test_another_file_is_not_written_over(scopa, tmp_path):
    (path := tmp_path / "old.yaml").write_text("players: [A, B]\ndeals: []")
    assert settle(scopa, options=["--save", path]).status == 2


@pytest.mark.parametrize(("language", "third"), [("en", "3"), ("it", "presa"), ("fi", "kaappaus")])
def test_one_capture(scopa, language, third):
    for table, status in (("3 4 7", 1), ("3 4 9", 0)):
        run = settle(scopa, "?", "?", third, table, "7 x 3 4", options=["--lang", language])
        assert run.status == status
