"""Seeded properties of a game's edits, made by taps."""

import json
from pathlib import Path
from random import Random

import pytest

from scopa_cli.dialogue.game.commands import command_in, edit_meant
from scopa_cli.dialogue.game.table import EDITS, USAGES
from scopa_cli.record.game import Game
from scopa_cli.transcript.fair_copies import read_back
from tests.making import Written, check
from tests.web.tapping import Page
from tests.web.test_games import FOUR_ONE, chosen, keeping, recording, totals

STORED = json.loads(Path(__file__).with_name("stored-by-71ac5c4.json").read_text("utf-8"))
GAMES = [json.loads(game) for key, game in STORED["storage"].items() if ".game." in key]
POINTS = {"cards": "cards", "coins": "denari", "settebello": "settebello", "primiera": "primiera"}


def mixed_game():
    """A kept deal, and a recorded one that is under way."""
    page = keeping().answer(*FOUR_ONE).tap("record its plays")
    return page.answer("7d, 3c, 4b, 9s", "7s", "2c", "9d")


@pytest.mark.parametrize("seed", range(12))
def test_any_edit_undone_gives_the_same_transcript(seed):
    rng, page = Random(seed), [keeping, recording, mixed_game][seed % 3]()
    changes = 0
    for _ in range(40):
        before, move = page.transcript, page.move_at_random(rng, commands=0.4)
        if move is None or move.keys() & {"undoes", "redoes"}:
            continue
        if (after := page.send(**move).transcript) != before:
            changes += 1
            assert check(after)["verdict"] != "unreadable"
            assert page.undo().transcript == before
            assert page.tap("redo").transcript == after
    assert changes > 4


@pytest.mark.parametrize("seed", range(6))
def test_a_score_kept_with_mistaps_and_corrections_is_the_one_kept_rightly(seed):
    rng, right, clumsy, wrong = Random(seed), keeping("target=99"), keeping("target=99"), []
    for deal in range(1, 4):
        taps = [f"{name}: {rng.choice(['Anna', 'Bruno'])}" for name in POINTS.values()]
        taps.append(f"scope: {rng.choice(['none', 'Anna 1', 'Bruno 2'])}")
        right.tap(*taps)
        for tap in rng.sample(taps, len(taps)):
            others = [name for name in clumsy.taps(".point-row > div") if name[:4] == tap[:4]]
            clumsy.tap(slip := rng.choice(others) if rng.random() < 0.4 else tap)
            wrong += [(deal, tap)] * (slip != tap)
    for deal, tap in rng.sample(wrong, len(wrong)):
        clumsy.tap(f"Deal {deal}", tap)
        clumsy.tap("Back to the game")
    assert wrong and clumsy.transcript == right.transcript


@pytest.mark.parametrize("seed", range(6))
def test_a_deal_recorded_with_mistaps_and_corrections_is_the_one_recorded_rightly(seed):
    rng = Random(seed)
    written = Written(rng)
    table = ", ".join(written.table)
    right, clumsy = recording(table), recording(table)
    for number, (_, card, taken) in enumerate(written.plays[:20], 1):
        play = f"{card} x {' '.join(taken)}" if taken else card
        right.answer(play)
        if rng.random() < 0.3:
            clumsy.answer(f"{rng.choice(written.plays[number:])[1]} stays")
            clumsy.answer(*["yes"] * (clumsy.prompt == "Keep it as played?"))
            clumsy.tap(f"Play {number}:").answer(card)
            clumsy.tap(*["Cancel"] * ("Cancel" in clumsy.taps()))
            clumsy.tap(f"Play {number}:").answer(play if taken else f"{card} stays")
        else:
            clumsy.answer(play)
    assert clumsy.transcript == right.transcript


def test_each_edit_has_a_button_and_a_command():
    pages = [keeping(), keeping().answer("1"), mixed_game(), mixed_game().tap("Play 1")]
    pages += [keeping().answer(*FOUR_ONE).tap("Deal 1")]
    pages += [Page("score", written={"text": "Ada vs Ugo\n3-1 (3-1)\nAda wins"}) for _ in "ab"]
    pages[-1].tap("Deal 1")
    tapped = {move["spot"]["edit"] for page in pages for move in page.moves() if "spot" in move}
    # A page has all of a deal's points in view, and so need not ask which is wrong, or is next.
    assert set(EDITS) - tapped == {"correction", "tally", "play"}
    game, typed = Game(read_back(mixed_game().transcript.encode())), set()
    for usage, _ in USAGES:
        if command := command_in(usage, ("Anna", "Bruno")):
            typed.add(edit_meant(command, game, 1, by_plays=True)[0].edit)
    # These are answers, or are reached through one.
    assert set(EDITS) - typed == {"table", "play", "illegal", "unseen", "point", "unknown"}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["title"])
def test_a_game_that_the_release_stored_opens_whole(game):
    page = Page(game["job"], transcript=game["transcript"], talk=game["talk"])
    assert page.transcript == game["transcript"]
    assert [page.screen["kept"][key] for key in ("title", "summary")] == [
        game["title"],
        game["summary"],
    ]


def test_a_deal_that_the_release_stored_half_told_goes_on():
    [game] = [game for game in GAMES if game["title"] == "Carla - Dario"]
    page = Page(game["job"], transcript=game["transcript"], talk=game["talk"])
    assert chosen(page) == ["cards: Carla", "denari: Dario"] and "cards: 23-?" in page.taps()
    assert totals(page.tap("settebello: Dario", "primiera: Dario", "scope: none")) == ["5", "4"]
