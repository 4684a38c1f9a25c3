import errno
import json
import os
import subprocess
import sys
from random import Random

import pytest
import yaml

from scopa_cli import check_path
from scopa_cli.cli.saving import sole_writer
from scopa_cli.engine.captures import legal_takes
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.rules import PRESETS, STANDARD
from scopa_cli.record.edits import NextPlay
from scopa_cli.record.splice import CannotSplice, Draft
from scopa_cli.simulate.games import play_game
from scopa_cli.transcript.model import Play
from scopa_cli.transcript.notation.cards import Move
from tests.making import ROOT, SEATINGS, TWO, card, codes, totals
from tests.record.test_game import spliced
from tests.transcript.test_schemas import TRANSCRIPT

START = "Anna, Bruno\n\n7d 7c 3c 4b\n"
BEGUN = """\
# Väinö's notes
players: [Väinö, Bruno]  # the usual two
deals:
- table: 7d 7c 3c 4b
  plays:
  - Väinö: 9s  # hm
  # a long pause
  note: slow
title: Last
"""


def keystrokes(game):
    lines = [", ".join(game.seating.players), "italian"]
    for deal in game.deals:
        lines += [" ".join(names_in(deal.table))] * bool(deal.table)
        for play in deal.plays:
            options = list(legal_takes(play.table, play.card, game.rules))
            lines += [
                name_of(play.card),
                *[str(options.index(play.takes) + 1)] * (len(options) > 1),
            ]
    return lines


def plays_in(path):
    return yaml.safe_load(path.read_bytes())["deals"][-1].get("plays") or []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.yaml"


@pytest.mark.parametrize(("seating", "preset"), [(TWO, "standard"), (SEATINGS[2], "scientifico")])
def test_a_whole_match_from_one_card_a_play(scopa, path, seating, preset):
    game = play_game(seating, PRESETS[preset]._replace(target=6), Random(5))
    run = scopa(
        "record", path, "--rules", preset, "--rule", "target=6", stdin="\n".join(keystrokes(game))
    )
    [report] = check_path(path)
    assert (run.status, report["findings"], report["winner"]) == (0, [], seating.sides[game.winner])
    assert [totals(deal) for deal in report["deals"]] == [
        list(map(sum, zip(*d.points.values(), strict=True))) or None for d in game.deals
    ]
    verb = "win" if "&" in report["winner"] else "wins"
    assert f"valid: {report['winner']} {verb} " in run.words
    TRANSCRIPT.validate(yaml.safe_load(path.read_bytes()))


def test_a_choice_a_challenge_and_undo(scopa, path):
    run = scopa(
        "record", path, stdin=START + "7s\n9\n2\n7b x 3c 4b\nno\n11d\n3s stays\nyes\n9d\nundo\n"
    )
    assert "1) 7s x 7d 2) 7s x 7c" in run.words and "error[sum-over-match]: Bruno" in run.words
    assert plays_in(path) == [{"Anna": "7s x 7c"}, {"Bruno": "3s"}]


def test_a_play_out_of_turn_is_challenged(scopa, path):
    assert "turn of Anna" in scopa("record", path, stdin=START + "Bruno: 9s\nyes\n9d\n").words
    assert plays_in(path) == [{"Bruno": "9s"}, {"Anna": "9d x 9s"}]


def test_three_kings_are_thrown_in_unless_kept(scopa, path):
    scopa("record", path, stdin="Anna Bruno\n\nRd Rc Rs 3b\nRd Rc Rs 2b\nkeep\n5s\n")
    [report] = check_path(path)
    assert (len(report["deals"]), codes(report)) == (
        1,
        ["redeal-required", "incomplete-deal"],
    )


def test_a_french_pack_is_read_and_answered_in_french(scopa, path):
    assert "K♠ x K♣" in scopa("record", path, stdin="A, B\nfrench\nKc 3h 4d 2s\nKs\n").out
    assert plays_in(path) == [{"A": "Ks x Kc"}]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_resuming_keeps_comments_encoding_and_line_ends(scopa, path, encoding, ending):
    def saved(text):
        return ("players: [A, B]\ndeals: []\n---\n" + text).replace("\n", ending).encode(encoding)

    path.write_bytes(saved(BEGUN))
    assert scopa("record", path, stdin="9d\n3s\n").status == 0
    assert path.read_bytes() == saved(
        BEGUN.replace("pause\n", "pause\n  - Bruno: 9d x 9s\n  - Väinö: 3s x 3c\n")
    )


def test_undo_reaches_back_before_the_file_was_reopened(scopa, path):
    path.write_text(BEGUN, "utf-8")
    scopa("record", path, stdin="undo\n2s\n")
    assert plays_in(path) == [{"Väinö": "2s"}] and "# hm" in path.read_text("utf-8")


def test_a_new_deal_follows_one_that_was_scored_otherwise(scopa, path):
    path.write_text("players: [A, B]\ndeals:\n  - score: {A: 3, B: 1}")
    scopa("record", path, stdin="7d 7c 3c 4b\n9s\n")
    assert plays_in(path) == [{"B": "9s"}]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(yaml.safe_load(BEGUN)),
        "players: [A, B]\ndeals:\n- {table: 7d 7c 3c 4b, plays: [9s]}",
    ],
)
def test_a_file_that_cannot_be_spliced_is_left_alone_and_carried_over(scopa, path, text):
    path.write_text(text)
    assert scopa("record", path, stdin="no\n").status == 2
    assert os.listdir(path.parent) == [path.name]
    assert scopa("record", path, stdin="yes\n9d\n").status == 0
    assert path.read_text() == text
    assert list(plays_in(path.with_name("game-2.yaml"))[1].values()) == ["9d x 9s"]


def test_an_unreadable_file_is_left_alone(scopa, path):
    path.write_text("shopping: [eggs")
    run = scopa("record", path, stdin="yes\n" + START)
    assert "bad-yaml" in run.err and path.read_text() == "shopping: [eggs"
    assert codes(check_path(path.with_name("game-2.yaml"))[0]) == ["incomplete-deal"]


def test_a_full_disk_loses_nothing(scopa, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    scopa("record", path, stdin=START + "9s\n")
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    run = scopa("record", path, stdin="9d\n")
    assert (run.status, path.read_bytes(), os.listdir(path.parent)) == (3, before, [path.name])


def test_killed_in_mid_deal_it_resumes(scopa, path):
    game = play_game(TWO, STANDARD, Random(2))
    lines = keystrokes(game)
    cut = next(index for index in range(20, 40) if not lines[index].isdigit())
    command = [sys.executable, "-m", "scopa_cli", "record", path]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdin.write("".join(f"{line}\n" for line in lines[:cut]).encode())
        process.stdin.flush()
        entered = sum(not line.isdigit() for line in lines[3:cut])
        seen = b""
        while f"Play {entered + 1},".encode() not in seen:
            seen += (chunk := process.stdout.read1())
            assert chunk
        process.kill()
    assert len(plays_in(path)) == entered
    scopa("record", path, stdin="\n".join(lines[cut:]))
    [report] = check_path(path)
    assert (report["findings"], report["winner"]) == ([], TWO.sides[game.winner])


def test_an_edit_that_reads_back_as_another_game_is_refused():
    # Both deals share one list of plays, so a line added to it would change them both.
    text = b"players: [A, B]\ndeals:\n- &same\n  table: 7d 7c 3c 4b\n  plays:\n  - 9s\n- *same\n"
    with pytest.raises(CannotSplice):
        spliced(Draft.of(text, "game.yaml"), NextPlay(Play(0, Move(card("2d")))))


def test_an_edit_that_does_not_read_back_at_all_is_refused():
    text = b"players: [A, B]\ndeals:\n- table: 7d 7c 3c 4b\n  plays: [\n  ]\n"
    with pytest.raises(CannotSplice):
        spliced(Draft.of(text, "game.yaml"), NextPlay(Play(0, Move(card("2d")))))


BY_HAND = (
    "players: [A, B]\ndeals:\n  - table: Rd Rc Rs 3b\n    redeal: true\n    note: a cut\n "
    "   x-photo: a.jpg\n"
)


def test_keep_and_undo_lose_nothing_that_was_typed_by_hand(scopa, path):
    path.write_text(BY_HAND)
    scopa("record", path, stdin="keep\n")
    assert path.read_text() == BY_HAND.replace("    redeal: true\n", "")
    scopa("record", path, stdin="undo\n")
    assert yaml.safe_load(path.read_text())["deals"] == []
    assert "#     note: a cut\n#     x-photo: a.jpg" in path.read_text()


def test_a_pack_given_on_resuming_is_written_down(scopa, path):
    path.write_text("players: [A, B]\ndeals:\n  - table: 7d 3c Ks 5s\n")
    scopa("record", path, "--pack", "french", stdin="3d\n")
    assert "3♦ x 3♣" in scopa("replay", path).out


def test_a_second_recorder_is_refused(scopa, path):
    with sole_writer(path):
        run = scopa("record", path, stdin=START)
    assert (run.status, path.exists()) == (2, False) and "being recorded already" in run.words


@pytest.mark.parametrize("failures", [1, 4])
def test_a_save_that_fails_for_a_while_costs_no_entry(scopa, path, monkeypatch, failures):
    scopa("record", path, stdin=START)
    left = [PermissionError(errno.EACCES, "in use")] * failures

    def busy(_):
        if left:
            raise left.pop()

    monkeypatch.setattr(os, "fsync", busy)
    assert scopa("record", path, stdin="9s\n2d\n").status == 0
    assert plays_in(path) == [{"Anna": "9s"}, {"Bruno": "2d"}]


def test_odd_files_get_a_plain_refusal(scopa, tmp_path):
    (empty := tmp_path / "a.jsonl").touch()
    (loop := tmp_path / "loop.yaml").symlink_to(loop)
    for arguments in (("record", empty), ("record", loop), ("replay", "-", "--html", "/")):
        assert scopa(*arguments, stdin=BEGUN).status == 2


def test_a_capture_that_is_chosen_by_its_cards_is_that_one(scopa, tmp_path):
    for taken in ("3c 4b", "3c 4d"):
        path = tmp_path / f"{taken}.yaml"
        scopa("record", path, stdin=f"Anna, Bruno\n\n3c 4d 4b 9s\n7s\n{taken}\n")
        assert f"7s x {taken}\n" in path.read_text("utf-8")
