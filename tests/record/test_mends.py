"""Mending a deal while it is recorded."""

from random import Random

import pytest
import yaml
from hypothesis import given, settings

from scopa_cli import check_path
from tests import oracle
from tests.making import Written, codes, seeds
from tests.record.test_following import illegal_in

START = ["Anna, Bruno", "", "7d 3c 4b 9s"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.yaml"


def record(scopa, path, *lines):
    return scopa("record", path, stdin="".join(f"{line}\n" for line in lines))


def plays_in(path):
    plays = yaml.safe_load(path.read_bytes())["deals"][-1].get("plays") or []
    return [f"{name}: {move}" for play in plays for name, move in play.items()]


def typed(card, takes):
    return f"{card} x {' '.join(takes)}" if takes else f"{card} stays"


def model_fixed(table, plays, at, card):
    """With `card` laid at play `at`, and taken by the capture that is left without its card."""
    (was, took), mended = plays[at], [*plays[:at], (card, []), *plays[at + 1 :]]
    lying = set(table)
    for index, (played, takes) in enumerate([] if took else mended):
        if index > at and was in set(takes) - lying:
            followed = mended[:]
            followed[index] = played, sorted({*takes} - {was} | {card})
            spoilt = illegal_in(table, followed) - illegal_in(table, plays)
            is_harmless = spoilt <= illegal_in(table, mended) - {index}
            return followed if card in lying - set(takes) and is_harmless else mended
        lying = lying - set(takes) if takes else lying | {played}
    return mended


@settings(max_examples=12)
@given(rng=seeds)
def test_any_plays_mends_and_undos_leave_the_file_as_a_model_has_it(scopa, tmp_path_factory, rng):
    path, written = tmp_path_factory.mktemp("mends") / "game.yaml", Written(rng)
    true = [(card, sorted(takes)) for _, card, takes in written.plays]
    states, lines = (
        [true[:8]],
        [*START[:2], " ".join(written.table), *(typed(*p) for p in true[:8])],
    )
    for _ in range(7):
        model = states[-1][:]
        at, card = rng.randrange(len(model)), rng.choice(oracle.PACK)
        match rng.choice(["play", "fix", "insert", "delete", "undo"]):
            case "undo" if len(states) > 1:
                count = rng.randrange(1, len(states))
                lines.append(f"undo {count}")
                model = states[-count - 1]
                del states[-count - 1 :]
            case "fix":
                lines.append(f"fix {at + 1} {card} stays")
                model = model_fixed(written.table, model, at, card)
            case "insert":
                lines.append(f"insert {at + 1} {card} stays")
                model.insert(at, (card, []))
            case "delete":
                lines.append(f"delete {at + 1}")
                del model[at]
            case _:
                # The second line keeps the play if it is challenged, and is refused if it is not.
                lines += [f"{card} stays", "yes"]
                model.append((card, []))
        states.append(model)
        path.unlink(missing_ok=True)
        record(scopa, path, *lines)
        words = [line.removesuffix(" scopa").split() for line in plays_in(path)]
        assert [(w[1], sorted(w[3:])) for w in words] == model
        assert [w[0] for w in words] == [("Anna:", "Bruno:")[n % 2] for n in range(len(model))]
        assert check_path(path)[0]["verdict"] != "unreadable"


def test_a_repeated_card_offers_the_fix_and_is_then_played(scopa, path):
    run = record(scopa, path, *START, "5s", "5b", "2c", "5s", "korjaa 1 5d")
    assert "it was play 1: 5s" in run.words
    assert "fix 1 5d / fix 1 5c" in run.words
    assert plays_in(path) == ["Anna: 5d", "Bruno: 5b x 5d", "Anna: 2c", "Bruno: 5s x 2c 3c"]


def test_a_mend_shows_the_play_that_it_makes_illegal_and_keeps_comments(scopa, path):
    path.write_text(
        "players: [A, B]\ndeals:\n- table: 7d 3c 4b 9s  # t\n  plays:\n  - A: 5s  # hm\n  - B: 2c\n"
    )
    run = record(scopa, path, "fix 1 2d", "fix table 7c 3c 4b 9s", "elenco")
    assert "play 2: B left 2c on the table" in run.words
    assert "1 A: 2d 2 B: 2c" in run.words
    assert all(text in path.read_text() for text in ("# hm", "# t", "7c"))


def test_a_play_that_nobody_saw_and_resuming_after_it(scopa, path):
    run = record(scopa, path, *START, "??", "1d 2d", "7d 3c 4b 9s 5c", "??", "9s 5c 7d")
    assert "One play adds one card" in run.words
    record(scopa, path, "9d")
    assert plays_in(path) == ["Anna: 5c", "Bruno: ?? x 3c 4b", "Anna: 9d x 9s"]


def test_undo_says_what_went_and_redo_brings_it_back(scopa, path):
    run = record(scopa, path, *START, "5s", "2c", "1d", "undo 2", "redo")
    assert "taken back: play 3: 1d" in run.words
    assert plays_in(path) == ["Anna: 5s", "Bruno: 2c"]


def test_the_score_is_judged_as_it_is_called(scopa, path):
    written = Written(Random(3))
    right = "-".join(str(side["total"]) for side in written.points)
    plays = (typed(card, takes) for _, card, takes in written.plays)
    run = record(
        scopa,
        path,
        *START[:2],
        " ".join(written.table),
        *plays,
        "score 9-9",
        f"punti {right}",
        "adjust Anna -1",
    )
    assert run.words.index("wrong-total") < run.words.index("it is right")
    assert run.words.count("everyone has a new hand") == 6
    [game] = check_path(path)
    assert (codes(game), game["totals"][0]) == ([], written.points[0]["total"] - 1)


def test_nothing_is_passed_over_in_silence(scopa, path):
    run = record(
        scopa, path, "A e C contro B e D", "german", "", "7d 7c 3c 4b", "7s", "2d", "7c", "fix 9 1d"
    )
    assert "A & C; B & D" in run.words
    assert all(
        words in run.words
        for words in ("Type italian", "not one of the choices", "last play is number 1")
    )
    assert plays_in(path) == ["A: 7s x 7c"]
