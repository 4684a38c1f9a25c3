"""What a recording makes of each entry, and the exact text that it leaves in the file."""

from random import Random

import pytest

from scopa_cli import check_text
from scopa_cli.dialogue.game.commands import TypedCommand, command_in
from scopa_cli.engine.rules import STANDARD
from scopa_cli.record.edits import NewTable, NextPlay, PlayedOn, edited, last_entry_undone
from scopa_cli.record.file_lines import FileLines
from scopa_cli.record.game import Game, new_game
from scopa_cli.record.history import History
from scopa_cli.record.mends import first_appearance, unseen_play
from scopa_cli.record.splice import CannotSplice, Draft
from scopa_cli.transcript.model import Play
from scopa_cli.transcript.notation.cards import Move, parse_move
from tests.making import TWO, Written, card, cards

HEAD = "players: [A, B]\ndeals:\n"
TABLE = "- table: 7d 3c 4b 9s\n"


def draft_of(deals, head=HEAD):
    return Draft.of((head + deals).encode(), "game.yaml")


def game_of(deals, head=HEAD):
    return Game(draft_of(deals, head).report.game)


def spliced(draft, edit):
    return draft.with_game(edit.applied_to(draft.report.game))


@pytest.fixture
def typed(scopa, tmp_path):
    """What is left under `deals` once these lines, parted by bars, are typed at this file."""

    def run(deals, lines, head=HEAD):
        (path := tmp_path / "game.yaml").write_text(head + deals)
        scopa("record", path, stdin=lines.replace("|", "\n"))
        return path.read_text().removeprefix(head)

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("LIST", TypedCommand("list", "")),
        ("fix  10   3d", TypedCommand("fix", "10 3d")),
        ("score: 3-1", TypedCommand("score", "3-1")),
        ("Lista: 7s", None),
        ("Lista: 7s x d: 7", None),
        ("lista", TypedCommand("list", "")),
        (":list", None),
        ("7s", None),
    ],
)
def test_a_command_unless_it_is_a_players_name(text, expected):
    assert command_in(text, ["Anna", "Lista"]) == expected


@pytest.mark.parametrize(
    ("before", "start", "after"),
    [
        (b"a", 1, b"a\nx\n"),
        (b"a\r", 1, b"a\rx\r"),
        # A new line ends as the one that it goes in front of.
        (b"a\nb\r\nc\n", 1, b"a\nx\r\nb\r\nc\n"),
        (b"a\r\nb", 2, b"a\r\nb\r\nx\r\n"),
    ],
)
def test_the_end_of_a_new_line(before, start, after):
    assert FileLines(before, "utf-8").spliced(start, start, ["x"]) == after


@pytest.mark.parametrize(
    ("deals", "can_go_on"),
    [
        (TABLE + "  plays: ['?? x 7d']\n", True),
        (TABLE + "  plays: ['??']\n", False),
        (TABLE + "  plays: ['Rs x ??', '??']\n", False),
        ("- table: 1d 1c 2b 2s\n  plays: ['3s x ??']\n", False),
        ("- table: 7d 3c 4b ??\n", False),
        (TABLE + "  from: unknown\n", False),
        ("- score: 3-1\n", True),
    ],
)
def test_a_deal_goes_on_only_from_a_known_table(deals, can_go_on):
    game = game_of(deals)
    assert game.is_resumable == can_go_on
    assert bool(game.mendable(0)) == (can_go_on and "table" in deals)


@pytest.mark.parametrize(
    ("now", "move"),
    [
        ("7d 3c 5s", Move(card("5s"))),
        ("3c", Move(None, cards("7d"))),
        ("7d 3c", None),
        ("7d 5s", None),
        ("7d 3c 5s 6s", None),
    ],
)
def test_the_play_between_two_tables(now, move):
    assert unseen_play(cards("7d 3c"), cards(now)) == move


def test_where_a_card_first_appeared():
    deal = game_of(TABLE + "  plays: [5s, 2c]\n").mendable(0)
    assert [first_appearance(deal, card(name)) for name in ("7d", "5s", "2c")] == [None, 0, 1]


def test_the_deal_passes_on_unless_it_is_thrown_in():
    game = Game(new_game(TWO, STANDARD, "italian"))
    assert (game.open_deal, game.next_dealer, game.was_just_thrown_in) == (None, 1, False)
    game = edited(game, NewTable(0, 1, cards("10d 10c 10s 2b")))
    assert (game.open_deal, game.next_dealer, game.was_just_thrown_in) == (None, 1, True)
    game = edited(game, PlayedOn(0))
    assert (game.table, game.next_dealer, game.seat_due) == (cards("10d 10c 10s 2b"), 0, 0)
    assert not game.was_just_thrown_in


def test_the_next_table_takes_the_place_of_one_that_was_thrown_in(typed):
    assert typed("  []\n", "Rd Rc Rs 2b|7d 3c 4b 9s") == (
        '  - dealer: B\n    table: 3c 4b 7d 9s\n    note: "thrown in first: 2b Rd Rc Rs"\n'
    )


@pytest.mark.parametrize(
    ("deals", "dealer"),
    [("- 3-1\n", 0), ("- 3-1\n- 2-2\n", 1), ("- {dealer: A, score: 3-1}\n- 2-2\n", 0)],
)
def test_the_deal_goes_round_in_a_kept_score(deals, dealer):
    assert game_of(deals).next_dealer == dealer


@pytest.mark.parametrize("deals", ["- redeal: true\n", TABLE + "  redeal: true\n  plays: [5s]\n"])
def test_only_a_bare_table_can_be_played_on(deals):
    assert not game_of(deals).was_just_thrown_in


def test_an_entry_is_read_in_the_games_pack_and_under_its_rules(typed):
    head = "pack: french\nrules: chkobba\n" + HEAD
    after = typed("- table: Qc 3h 4d 2s\n", "Zeno: 5s|Qs|3c x 3h", head)
    assert after.endswith("    - A: Qs x Qc\n    - B: 3c x 3h\n")


@pytest.mark.parametrize(
    ("text", "play"),
    [
        *(("1d", "1d x 1c"), ("5s", "5s x 1c 4b")),
        *(("1d stays|yes", "1d"), ("1d niente|yes", "1d"), ("1c|yes", "1c")),
    ],
)
def test_a_card_takes_what_it_must_unless_it_stays_or_was_seen(typed, text, play):
    assert typed("- table: 1c 4b 9s 10s\n", text).endswith(f"- A: {play}\n")


def test_a_tie_is_no_word_for_a_card_that_stays_or_an_empty_table(typed):
    assert typed(TABLE, "7s pari|??|resta|undo") == TABLE


@pytest.mark.parametrize(("made", "is_scopa"), [(34, True), (35, False)])
def test_a_sweep_is_a_scopa_on_any_play_but_the_last(made, is_scopa):
    written = Written(Random(2))
    last_card = card(written.plays[35][1])
    del written.plays[made:]
    game = game_of(written.text(), head="")
    assert game.table and game.judge(made % 2, Move(last_card, game.table))[1] == is_scopa


def test_undo_and_redo_go_only_as_far_as_there_is_a_history():
    history = History(1).then(2).then(2).then(3)
    assert (history, history.redo()) == (History(3, (1, 2)), None)
    first = history.undo().undo()
    assert (first, first.undo(), first.undo(0).now) == (History(1, (), (3, 2)), None, 0)
    assert (first.redo().redo(), first.then(4).redo()) == (history, None)


@pytest.mark.parametrize("deals", ["  []\n", "- score: 3-1\n", "- table: 7d ?? 4b 9s\n" + TABLE])
def test_undo_takes_back_no_score_and_uncovers_no_unknown_table(deals):
    assert last_entry_undone(game_of(deals)) is None


@pytest.mark.parametrize(
    ("deals", "head"),
    [
        ("  [3-1]\n", HEAD),
        ("- {table: 7d 3c 4b 9s}\n", HEAD),
        ("", "{players: [A, B], deals: []}"),
        ("", "players: [A, B]\nresult: 3-1"),
    ],
)
def test_a_layout_that_cannot_be_added_to_is_found_before_anything_is_typed(typed, deals, head):
    assert typed(deals, "7d 3c 4b 9s|5s", head) == deals


def test_a_finished_match_needs_no_room_for_another_deal(scopa, tmp_path):
    (path := tmp_path / "game.yaml").write_text(f"start: 9-0\n{HEAD}  [3-1]\n")
    assert "Press Enter to finish" in scopa("record", path, stdin="\n").out


PLAYS = TABLE + "  plays:\n  - A: 5s\n  - B: 2c\n"


@pytest.mark.parametrize(
    ("before", "lines", "after"),
    [
        # New lines follow the file's own indents, and go after its comments.
        ("  []\n", "7d 3c 4b 9s", "  - dealer: B\n    table: 3c 4b 7d 9s\n"),
        ("    - 3-1\n", "7d 3c 4b 9s", "    - 3-1\n    - dealer: A\n      table: 3c 4b 7d 9s\n"),
        (TABLE + "  # cut\n# end\n", "5s", TABLE + "  # cut\n  plays:\n    - A: 5s\n# end\n"),
        (TABLE + "  plays:\n  note: x\n", "5s", TABLE + "  plays:\n    - A: 5s\n  note: x\n"),
        (TABLE + "  plays: []  # []\n", "5s", TABLE + "  plays:\n    - A: 5s\n  # []\n"),
        (TABLE, "insert 1 5s", TABLE + "  plays:\n    - A: 5s\n"),
        (
            "- dealer: A\n  table: 7d 3c 4b 9s\n",
            "insert 1 5s",
            "- dealer: A\n  table: 7d 3c 4b 9s\n  plays:\n    - B: 5s\n",
        ),
        (
            "- table: 1d 1c 2b 2s\n",
            "6s",
            "- table: 1d 1c 2b 2s\n  plays:\n    - A: 6s x 1d 1c 2s 2b scopa\n",
        ),
        # Playing on from a table of kings.
        (
            "- table: Rd Rc Rs 2b\n  redeal: true  # kings \n",
            "keep",
            "- table: Rd Rc Rs 2b\n  # kings \n",
        ),
        ("- redeal: true\n  table: Rd Rc Rs 2b\n", "keep", "-\n  table: Rd Rc Rs 2b\n"),
        # What is taken back or out stays as a comment if it held anything typed by hand.
        (PLAYS, "undo", TABLE + "  plays:\n  - A: 5s\n"),
        (PLAYS + "  - A: 1d  # hm\n  note: x\n", "undo", PLAYS + "  # - A: 1d  # hm\n  note: x\n"),
        (
            PLAYS + "  - {card: 1d, note: hm}\n  note: x\n",
            "undo",
            PLAYS + "  # - {card: 1d, note: hm}\n  note: x\n",
        ),
        (PLAYS + "  - {card: 1d, x-hm: 1}\n", "undo", PLAYS + "  # - {card: 1d, x-hm: 1}\n"),
        ("- 3-1\n- dealer: A\n  table: Rd Rc Rs 2b\n  redeal: true\n", "undo", "- 3-1\n"),
        (TABLE, "undo", "  []\n"),
        (PLAYS, "delete 2", TABLE + "  plays:\n  - A: 5s\n"),
        (PLAYS + "  - A: 1d  # hm\n", "delete 3", PLAYS + "  # - A: 1d  # hm\n"),
        (PLAYS + "  - {card: 1d, note: hm}\n", "delete 3", PLAYS + "  # - {card: 1d, note: hm}\n"),
        # Only what changes is written again.
        (
            PLAYS + "  - 1d # hm\n  # so\n# end\n",
            "fix 3 1c",
            PLAYS + "  - 1c\n    # hm\n    # so\n# end\n",
        ),
        (
            PLAYS + "# end\n",
            "fix table 7c 3c 4b 9s",
            PLAYS.replace("7d 3c 4b", "3c 4b 7c") + "# end\n",
        ),
        (
            "- dealer: B\n  table:\n  - 7d 3c 4b 9s\n",
            "fix table 7c 3c 4b 9s",
            "- dealer: B\n  table: 3c 4b 7c 9s\n",
        ),
        # What a play took, and who made it.
        (PLAYS, "fix 2 x 3c", PLAYS.replace("2c", "2c x 3c")),
        (PLAYS, "fix 2 A", PLAYS.replace("B: 2c", "A: 2c")),
        # Another card takes what a foul took, but what it must after a legal play.
        (PLAYS + "  - A: 7s x 3c 4b\n", "fix 3 7c", PLAYS + "  - A: 7c x 3c 4b\n"),
        (PLAYS, "fix 2 3s", PLAYS.replace("2c", "3s x 3c")),
        # A deal is taken out, with its comments kept.
        ("- 3-1\n- 2-2  # hm\n- 1-3\n", "delete deal 2", "- 3-1\n# - 2-2  # hm\n- 1-3\n"),
        # A score adds to the one written, and an adjustment to the last.
        (
            "- score: 3-1\n  # ok\n# end\n",
            "adjust A -1",
            "- score: 3-1\n  # ok\n  adjust: {A: -1}\n# end\n",
        ),
        (
            "- 2-2\n- score: 3-1\n",
            "adjust A -1|adjust B 2",
            "- 2-2\n- score: 3-1\n  adjust: {A: -1, B: 2}\n",
        ),
        ("- score: 3-1\n", "adjust A -1|adjust A 1", "- score: 3-1\n"),
        (
            "- score: 3-1\n  note: x\n",
            "score cards A",
            "- score:\n    A: {total: 3, cards: 1}\n    B: {total: 1, cards: 0}\n  note: x\n",
        ),
    ],
)
def test_the_text_that_is_left(typed, before, lines, after):
    assert typed(before, lines) == after


def test_a_tie_that_is_called_scores_as_the_games_rules_say(typed):
    after = typed(
        "- counts: {A: {coins: 5}}\n", "score denari pari", "rules: {category_tie: each}\n" + HEAD
    )
    assert after.endswith("A: {coins: 1}\n    B: {coins: 1}\n")


def test_a_play_put_in_first_goes_to_the_leader_who_is_due(typed):
    before = "- {dealer: B, score: 3-1}\n" + TABLE + "  plays:\n  - 5s\n"
    assert typed(before, "insert 1 2c").endswith("  - B: 2c\n  - A: 5s\n")


def test_a_pack_that_only_an_option_gave_is_written_above_the_deals():
    text = "  players: [A, B]\n  title: x\n  deals:\n  - table: 7d 3c Ks 5s\n"
    stated = Draft.of(text.encode(), "game.yaml", "french").with_pack_stated()
    assert stated.data.decode() == text.replace("  deals", "  pack: french\n  deals")


@pytest.mark.parametrize("written", ["5c", "5s x 3c"])
def test_an_edit_that_reads_back_as_other_cards_is_refused(monkeypatch, written):
    monkeypatch.setattr("scopa_cli.record.splice.Writer.play", lambda *_: f"A: {written}")
    with pytest.raises(CannotSplice):
        spliced(draft_of(TABLE), NextPlay(Play(0, parse_move("5s", None))))


def test_an_edit_that_reads_back_as_another_table_is_refused(monkeypatch):
    monkeypatch.setattr("scopa_cli.record.splice.Writer.cards", lambda *_: "1d 2d 3d 4d")
    with pytest.raises(CannotSplice):
        spliced(draft_of("  []\n"), NewTable(0, 1, cards("7d 3c 4b 9s")))


def test_a_deal_without_a_table_starts_with_its_first_play():
    game = game_of("  []\n", "rules: scientifico\n" + HEAD)
    assert (game.play_number, game.seat_due) == (1, 0)
    assert game.judge(0, parse_move("1d", None)) == ([], False)


@pytest.mark.parametrize(
    ("lines", "old", "new"),
    [
        ("start 7-5", "deals:", "start: {A: 7, B: 5}\ndeals:"),
        ("rules to 16", "deals:", "rules: {target: 16}\ndeals:"),
        ("rename A|Ada", "A", "Ada"),
        ("start 7-5|rename A|Ada|undo 2", "", ""),
    ],
)
def test_an_edit_of_the_match_keeps_the_files_comments(scopa, tmp_path, lines, old, new):
    text = f"# mine\n{HEAD}{PLAYS}  # hm\n"
    (path := tmp_path / "game.yaml").write_text(text)
    scopa("record", path, stdin=lines.replace("|", "\n"))
    assert path.read_text().replace("    # hm", "  # hm") == text.replace(old, new)


def test_a_recording_may_have_a_deal_whose_points_are_only_told(typed):
    after = typed("  []\n", "tally|1|1|1|2|1-0|record|7d 3c 4b 9s")
    [report] = check_text(HEAD + after)
    assert report["deals"][0]["points"][0]["total"] == 4
    assert after.endswith("  - dealer: A\n    table: 3c 4b 7d 9s\n")


def test_the_next_dealer_follows_from_who_led_where_no_dealer_is_written():
    # B led, so A dealt, and the deal passes to B.
    assert game_of("- score: 3-1\n" * 2 + TABLE + "  plays:\n  - B: 7s x 7d\n").next_dealer == 1
