"""How far a mend follows a miswritten card into the capture that copied it."""

import pytest
from hypothesis import given, settings

from scopa_cli.analysis.questions import audit_text
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.rules import STANDARD
from scopa_cli.record.mends import fixed, origins_of, spliced, spoilt_plays, with_table
from scopa_cli.transcript.notation.cards import Move, parse_move
from scopa_cli.transcript.notation.faces import CANONICAL
from tests import oracle
from tests.making import Written, card, cards, seeds


def game_of(table, plays):
    game = audit_text(f"players: [A, B]\ndeals: [{{table: {table}, plays: [{plays}]}}]").game
    return game, game.deals[0]


def spelt(mended):
    return ", ".join(CANONICAL.move(play.move) for play in mended.plays)


@pytest.mark.parametrize(
    ("plays", "number", "move", "expected", "spoilt"),
    [
        # The same physical card.
        ("8s, 1c, 8d x 8s", 1, "8b", "8b, 1c, 8d x 8b", ()),
        ("8s, 8d x 8s, 8s, 8c x 8s", 1, "8b", "8b, 8d x 8b, 8s, 8c x 8s", ()),
        ("8s, 8d x 8s, 8s, 8c x 8s", 3, "8b", "8s, 8d x 8s, 8b, 8c x 8b", ()),
        ("8s, 6d x 8s", 1, "6c", "6c, 6d x 6c", ()),
        ("2s, 2s, 4d x 2s 2s", 1, "2b", "2b, 2s, 4d x 2s 2b", ()),
        # Another card of that name is there to be taken.
        ("8s, 8s, 8d x 8s", 1, "6c", "6c, 8s, 8d x 8s", ()),
        ("8s, 8s, 8d x 8s", 2, "6c", "8s, 6c, 8d x 8s", ()),
        ("8s, 8s, 8d x 8s, 6d x 8s", 1, "6c", "6c, 8s, 8d x 8s, 6d x 6c", ()),
        # Following it would write a capture that is illegal.
        ("8s, 8d x 8s", 1, "6c", "6c, 8d x 8s", (1,)),
        # The new card has been taken already, or is being taken.
        ("8s, 8c x 8b, 8d x 8s", 1, "8b", "8b, 8c x 8b, 8d x 8s", (2,)),
        ("2s, 4d x 2s 2b", 1, "2b", "2b, 4d x 2s 2b", ()),
        # It would take away the card that a later, legal capture takes.
        ("8s, 8b, 8d x 8s, 8c x 8b", 1, "8b", "8b, 8b, 8d x 8s, 8c x 8b", (2,)),
        # A card that captured never lay on the table.
        ("9s x 9b, 9d x 9s", 1, "8b", "8b, 9d x 9s", ()),
        ("8s, 8d x 8s", 1, "9s x 9b", "9s x 9b, 8d x 8s", (1,)),
        # The play that is mended is the user's own choice, and is not called spoilt.
        ("8s, 1c", 1, "9d", "9d, 1c", ()),
    ],
)
def test_a_fix_worked_by_hand(plays, number, move, expected, spoilt):
    game, deal = game_of("10c 9b 5c 7b", plays)
    mended = fixed(game, deal, number - 1, parse_move(move, None))
    assert (spelt(mended), tuple(spoilt_plays(game, deal, mended))) == (expected, spoilt)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("10c 9s 5c 7b", "9d x 9s"),
        ("10c 8s 5c 7b", "9d x 9b"),
        # With two cards changed, nothing says which became which.
        ("10c 9s 5d 7b", "9d x 9b"),
        ("10s 9b 5c 7b", "9d x 9b"),
    ],
)
def test_a_new_opening_table(table, expected):
    mended = with_table(*game_of("10c 9b 5c 7b", "9d x 9b"), cards(table))
    assert (spelt(mended), mended.opening_table) == (expected, cards(table))


def test_a_scopa_mark_comes_and_goes_with_its_sweep():
    game, deal = game_of("1c 1d 2c 2d", "6s x 1c 1d 2c 2d scopa, 9b, 9c x 9b")
    assert spelt(fixed(game, deal, 1, parse_move("9d", None))) == (
        "6s x 1d 1c 2d 2c scopa, 9d, 9c x 9d"
    )
    longer = spliced(game, deal, 0, Move(card("10b")), leader=0)
    assert spelt(longer) == "10b, 6s x 1d 1c 2d 2c, 9b, 9c x 9b"
    assert spelt(spliced(game, longer, 0, None, leader=0)) == (
        "6s x 1d 1c 2d 2c scopa, 9b, 9c x 9b scopa"
    )
    swept = spliced(game, deal, 2, parse_move("9s x 9b", None), leader=0)
    assert spelt(swept) == "6s x 1d 1c 2d 2c scopa, 9b, 9s x 9b scopa, 9c x 9b"
    assert origins_of(deal.plays, swept.plays) == [0, 1, None, 2]
    assert spoilt_plays(game, deal, swept) == [3]
    assert [play.seat for play in swept.plays] == [None, None, 0, 1]


def illegal_in(table, plays):
    """The index of each play that the oracle refuses."""
    table, illegal = set(table), set()
    for index, (played, takes) in enumerate(plays):
        if not oracle.is_legal(sorted(table), played, takes, STANDARD):
            illegal.add(index)
        table = table - set(takes) if takes else table | {played}
    return illegal


def as_strings(deal):
    return [(name_of(play.move.card), set(names_in(play.move.takes))) for play in deal.plays]


@settings(max_examples=100)
@given(seeds)
def test_a_mend_rewrites_only_the_capture_of_that_very_card_and_never_spoils_it(rng):
    """A true deal has one laid card miswritten, also where it was taken, and is then mended."""
    written = Written(rng)
    true = [(played, set(takes)) for _, played, takes in written.plays[:20]]
    at = rng.choice([index for index, (_, takes) in enumerate(true) if not takes])
    laid = true[at][0]
    same_value = [other for other in oracle.PACK if other[:-1] == laid[:-1]]
    slip, mend = (rng.choice(rng.choice([same_value, oracle.PACK])) for _ in range(2))
    mend = rng.choice([laid, mend])
    taker = next((index for index, (_, takes) in enumerate(true) if laid in takes), None)
    for play in written.plays:
        play[1:] = slip if play[1] == laid else play[1], [slip if c == laid else c for c in play[2]]
    del written.plays[20:]
    game = audit_text(written.text()).game
    before = as_strings(game.deals[0])
    after = as_strings(fixed(game, game.deals[0], at, Move(card(mend))))
    rewritten = {index for index in range(20) if index != at and before[index] != after[index]}
    assert not rewritten & illegal_in(written.table, after) - illegal_in(written.table, before)
    # Cards of one name cannot be told apart, so either one's capture may be taken to be the copy.
    copies = {index for index, (_, takes) in enumerate(true) if takes & {laid, slip}}
    assert len(rewritten) <= 1 and rewritten <= copies
    if mend == laid and slip not in {*written.table, *(played for played, _ in true)}:
        assert after == true and rewritten == {taker} - {None}


def test_a_right_capture_is_left_alone_at_the_table(scopa, tmp_path):
    typed = "Anna, Bruno||10c 9b 5c 7b|8s|8s|yes|8d|fix 1 6c|list"
    run = scopa("record", tmp_path / "a.yaml", stdin=typed.replace("|", "\n"))
    assert "1 Anna: 6c 2 Bruno: Fs 3 Anna: Fd x Fs" in run.words
    assert "was legal before" not in run.words


def test_a_play_that_a_mend_spoils_is_named(scopa, tmp_path):
    typed = "Anna, Bruno||10c 9b 5c 7b|8s|8d|fix 1 6c|list"
    run = scopa("record", tmp_path / "a.yaml", stdin=typed.replace("|", "\n"))
    assert "Play 2 was legal before this mend" in run.words
    assert "1 Anna: 6c 2 Bruno: Fd x Fs" in run.words
