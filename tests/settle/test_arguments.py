"""The opening of `scopa settle`, its three arguments, and the rules. Bars part the lines typed."""

import pytest

from tests.settle.test_settle import settle

# A has the settebello and the primiera, and B the cards and the denari.
TWO_EACH = "1|7d 7c 7s 7b|0|"
STANDARD_TO = "assumed: the match goes to {}, with the standard rules"


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        *((text, "Who is playing?") for text in ("1", "1.", "(1)", "who won?", "chi ha vinto")),
        *((text, "Who is playing?") for text in ("4", "keep score", "segnare i punti")),
        *((text, "lay on the table") for text in ("2", "was that capture legal", "una presa")),
        *((text, "best card") for text in ("3", "who won the primiera", "primierasta")),
        *((text, "Type 1, 2, 3 or 4") for text in ("0", "5", "hello")),
        *((text, "Type 1, 2, 3 or 4") for text in ("Vince Bruno", "Anna, Bruno", "?", "")),
        ("he swept the table with the last card and wants a scopa", "lay on the table"),
    ],
)
def test_the_first_answer_chooses_the_questions(scopa, typed, asked):
    assert asked in settle(scopa, typed).words


def test_keeping_score_is_told_from_who_won_by_its_words(scopa):
    assert "Who had most cards?" in settle(scopa, "keep score||").words
    assert "score before this deal" in settle(scopa, "the score||").words


@pytest.mark.parametrize(
    ("typed", "target"),
    [("", 11), ("?", 11), ("16", 16), ("31", 31), ("ventuno", 21), ("we play to 21", 21)],
)
def test_the_target_is_asked_and_the_ruling_says_it(scopa, typed, target):
    start = f"{target - 2}-{target - 3}"
    words = settle(scopa, f"1|A, B|{typed}|{start}|{TWO_EACH}").words
    assert f"Ruling: A wins {target}-{target - 1}." in words
    assert words.endswith(STANDARD_TO.format(target))


@pytest.mark.parametrize("typed", ["0", "-5", "4 deals", "11 or 21"])
def test_what_is_no_target(scopa, typed):
    assert "Type the number of points that wins" in settle(scopa, f"1||{typed}").words


@pytest.mark.parametrize(
    ("lines", "options"),
    [("1|A, B", ["--rule", "target=11"]), ("to 11|1|A, B", []), ("rules|1|11|1|A, B", [])],
)
def test_a_target_that_is_known_is_not_asked_for(scopa, lines, options):
    words = settle(scopa, f"{lines}|9-8|{TWO_EACH}", *options).words
    assert "What does the match go to" not in words and "Ruling: A wins 11-10." in words


@pytest.mark.parametrize(
    "typed",
    [
        "to 21",
        "a 21",
        "si gioca a 21",
        "giochiamo ai 21 punti",
        "21 pisteeseen",
        "21:een",
        "target 21",
    ],
)
def test_the_target_can_be_set_at_any_question(scopa, typed):
    words = settle(scopa, f"1|Ada, B||19-18|{typed}|19-18|{TWO_EACH}").words
    assert "If you play to more than 11" in words and "Ruling: Ada wins 21-20." in words


@pytest.mark.parametrize(
    ("lines", "ruling"),
    [
        ("1|A, B||0|2|0|B|A 12", "cards 12-28"),
        ("1|A, B||0|2|0|B|a 21", "cards 21-19"),
        ("1|Ada, Eva||0|2|0|Eva|22|61 points|78", "primiera 61-78"),
    ],
)
def test_an_answer_is_not_taken_for_a_target(scopa, lines, ruling):
    words = settle(scopa, lines).words
    assert ruling in words and words.endswith(STANDARD_TO.format(11))


def test_an_ace_and_a_seven_are_not_taken_for_a_target(scopa):
    assert "legal, and a scopa: 8 x 1 7" in settle(scopa, "2|a 7|8 takes all|no").words


def test_a_lower_target_asks_again_for_a_score_that_it_has_ended(scopa):
    words = settle(scopa, f"1|A, B|21|12-3|to 11|9-8|{TWO_EACH}").words
    assert words.count("score before this deal") == 2 and "Ruling: A wins 11-10." in words


@pytest.mark.parametrize(
    ("lines", "ruling"),
    [
        ("1|A, B|4|5-4", "Ruling: A wins 7-6."),
        ("1|A, B|3|5-4", "Ruling: A leads 7-6."),
        ("1|A, B|4|5-5", "level at 7: another deal"),
        ("1|A, B|?|5-4", "Ruling: this deal gives A 2, B 2."),
        ("1|A, B|1|0-0", "assumed: this is deal 1"),
    ],
)
def test_a_match_of_so_many_deals(scopa, lines, ruling):
    words = settle(scopa, f"{lines}|{TWO_EACH}", "--rule", "deals=4").words
    assert ruling in words and "assumed: the number of deals in a match is 4, with the" in words


@pytest.mark.parametrize(
    ("lines", "status", "said"),
    [
        ("3 4 7|7|3 and 4", 1, "right under a house rule: a card may take a sum even beside"),
        ("3 4 7|7|took the 3 and the 4", 1, "illegal: 7 x 3 4"),
        ("3 4 7|7|7 takes 7", 0, "legal: 7 x 7"),
        ("3 4 7|7|a 7", 0, "legal: 7 x 7"),
        ("3 4 7|7|nothing", 1, "missed-capture"),
        ("3 4 7|7|0", 1, "missed-capture"),
        ("3 4|9 stays", 0, "legal: 9 "),
        ("3 4|7|both", 0, "a scopa, unless it was the deal's very last play"),
        ("nothing|7|nothing", 0, "legal: 7 "),
        ("3c 4b 7d|7s|3 4", 1, "illegal: 7 x 3 4"),
        ("1 2 3 4 9|7|1 2 4", 0, "legal: 7 x 1 2 4 - assumed: the standard rules"),
        ("3 4|7|both|no", 0, "legal, and a scopa: 7 x 3 4"),
        ("3 4|7|both|yes", 0, "legal, but no scopa: 7 x 3 4 - A sweep on the very last play"),
        ("3 4|7 x 3 4 scopa|yes", 1, "legal, but no scopa: 7 x 3 4"),
        ("3 4|7|both|?", 0, "a scopa, unless it was the deal's very last play"),
        ("3 4|7|both|maybe", 0, "Type yes or no"),
        ("on the table|3 4 7|he played|7|it|7", 0, "legal: 7 x 7"),
        ("the table was empty|7 stays", 0, "legal: 7 "),
        ("3c 7d|7d|7s|7d", 0, "given twice"),
        # Half a play is never taken for a card that was laid.
        ("3 4 7|7", 0, "nothing to rule on. - allowed: 7 x 7"),
        ("3 4 7|7|?", 0, "nothing to rule on. - allowed: 7 x 7"),
        ("3 4 7", 0, "nothing to rule on. - table: 3 4 7"),
    ],
)
def test_a_capture(scopa, lines, status, said):
    run = settle(scopa, f"2|{lines}")
    assert (run.status, said in run.words) == (status, True)
    assert "playing" not in run.words and "score before" not in run.words


def test_a_sweep_is_a_scopa_for_certain_where_the_last_play_may_be_one(scopa):
    words = settle(scopa, "2|3 4|7 x 3 4", "--rule", "last_play_scopa=true").words
    assert "legal, and a scopa" in words and "unless" not in words


def test_a_bad_card_is_blamed_and_not_the_table_before_it(scopa):
    words = settle(scopa, "2|3 4 7|banana|7 takes 7").words
    assert '"banana" is not a card' in words and "legal: 7 x 7" in words


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("7 7 6 1|7 7 6 5|", "the primiera goes to Side 1. - primiera 76-75"),
        ("7 7 6 1 vs 7 7 6 5|no", "the primiera goes to Side 1. - primiera 76-75"),
        ("Ada: 7 7 6 5|Eva: 7 7 6 1", "the primiera goes to Eva."),
        ("7 7 6 5|7 7 6 5|", "nobody scores the primiera. - primiera 75-75"),
        ("7 6 5 4|7 6 5 3|7 7 6 2|", "the primiera goes to Side 3. - primiera 68-67-72"),
        ("7 6 5 4|7 6 5 3|yes|7 7 6 2|", "the primiera goes to Side 3. - primiera 68-67-72"),
        ("7d 7c 7s|rest|", "only Side 2 has all four suits"),
        ("none|7 7 7 7|", "only Side 2 has all four suits"),
        ("7 7 7|7 2 2 2|", "would go to Side 1 under a house rule: a missing"),
        ("7 7 7|7 2 2 2|", "a missing suit counts 0"),
        ("7 6 5 4|7 6 5 3|", "fewer than four sevens are listed"),
        ("7 7 6 1", "too little to rule on. - Side 1: 7 (21) + 7 (21) + 6 (18) + 1 (16) = 76"),
        ("?|7 7 6 5", "too little to rule on. - Side 2: 7 (21)"),
        ("7 7 7 1|7 7 6 5|7 6 6 6|", 'more than four of "7"'),
    ],
)
def test_a_primiera(scopa, lines, said):
    run = settle(scopa, f"3|{lines}")
    assert (run.status, said in run.words) == (0, True)


def test_four_sevens_get_no_warning_and_hidden_sixes_no_ruling(scopa):
    words = settle(scopa, "3|7 7 6 1|7 7 5 5|").words
    assert "four sevens" not in words and "then sixes" not in words
    assert "house rule:" not in words


def test_rules_that_do_not_deal_to_so_many_sides_ask_for_them_again(scopa, tmp_path):
    lines = "3|7|7|7|7|6|rules preset=scopone|7 7 6 1|7 7 6 5|"
    assert (
        "goes to Side 1. - primiera 76-75"
        in settle(scopa, lines, "--save", tmp_path / "a.yaml").words
    )


def test_a_primiera_by_sevens_asks_for_those_afresh(scopa):
    words = settle(scopa, "3|7 7 6 1|rules primiera=sevens-sixes|7 7 6|7 7 6 6 6|").words
    assert "which cards of these values were taken: 7, 6?" in words
    assert "the primiera goes to Side 2." in words


@pytest.mark.parametrize(
    ("typed", "language"),
    [
        ("rules|3|3", "en"),
        ("rules|a card may take a sum even beside its equal", "en"),
        ("rules a sum beside its equal|3", "en"),
        ("rules capture=free", "en"),
        ("rules|nonsense|help|capture=lots|3|9|3", "en"),
        ("regole|3|3", "it"),
        ("säännöt|3|3", "fi"),
    ],
)
def test_a_rule_is_changed_by_its_number_or_its_description(scopa, typed, language):
    run = settle(scopa, f"2|3 4 7|7|{typed}|3 4", "--lang", language)
    assert (run.status, "(capture=free)" in run.words) == (0, True)


@pytest.mark.parametrize("typed", ["rules|", "rules|?", "rules|3|undo", "rules capture=free|undo"])
def test_the_rules_can_be_left_as_they_are(scopa, typed):
    assert settle(scopa, f"2|3 4 7|7|{typed}|3 4").status == 1


def test_the_rules_in_force_are_listed_in_words_without_those_that_are_idle(scopa):
    words = settle(scopa, "rules", "--rule", "napola=true").words
    assert "a run of denari from the ace scores" in words and "an ace's sweep" not in words
    assert "an ace's sweep" in settle(scopa, "rules", "--rules", "asso-piglia-tutto").words


@pytest.mark.parametrize(
    ("typed", "assumed"),
    [
        ("rules|1|31", "the match goes to 31, with the standard"),
        ("rules|to 16", "the match goes to 16, with the standard"),
        ("rules|2|4", "the number of deals in a match is 4, with the standard"),
        ("rules|2|3", "the number of deals in a match is 3, with the standard"),
        ("rules deals=3|rules|1|0", "the match goes to 11, with the standard"),
        ("rules deals=3|rules target=16", "the match goes to 16, with the standard"),
        ("rules|0|99|napola|2", "the match goes to 11, with house rules: a run of denari"),
        ("rules ace takes all|2", "the match goes to 11, with house rules: an ace takes the whole"),
    ],
)
def test_a_rule_that_is_a_number_is_chosen_by_that_number(scopa, typed, assumed):
    assert assumed in settle(scopa, f"1|{typed}").words.rpartition("assumed: ")[2]


def test_a_rule_that_would_not_deal_to_these_players_is_refused(scopa):
    assert "do not deal out" in settle(scopa, "1|A, B, C||rules hand_size=9").words


def test_a_queen_that_was_typed_is_read_again_under_the_new_rule(scopa):
    assert settle(scopa, "2|3 5|Q|3 5").status == 1
    assert settle(scopa, "2|3 5|Q|rules courts=queen-8|3 5").status == 0
    assert settle(scopa, "2|Qd 8d|rules courts=queen-8|3 5|8 takes 3 and 5").status == 0


def test_a_new_rule_asks_for_what_it_opens_and_drops_what_it_closes(scopa):
    words = settle(scopa, "1|A, B||0|2|0|A|rules napola=true|B 3|22|A|6|").words
    assert "Ruling: A leads 4-3." in words
    words = settle(
        scopa, "1|A, B||0|2|0|0-3|rules napola=false|A|22|A|6|", "--rule", "napola=true"
    ).words
    assert "Ruling: A leads 4-0." in words


def test_a_tie_and_a_total_are_asked_again_when_their_rule_changes(scopa):
    words = settle(scopa, "1|A, B||0|2|0|A|tie|rules category_tie=each|tie|A|6|").words
    assert "Ruling: A leads 4-1." in words
    lines = "1|A, B||0|2|0|A|22|7 7 6 R|rules primiera=zero-courts|7 7 6 R|7 7 R R|6|"
    assert "primiera 60-42" in settle(scopa, lines).words
    lines = "1|A, B||0|2|0|A|22|7 7 7|rules missing_suit=zero|7 7 7|7 2 2 2|6|"
    assert "primiera 63-57" in settle(scopa, lines).words


def test_undo_goes_back_through_the_opening(scopa):
    words = settle(scopa, "1|A, B|21|undo|undo|undo|3|7 7 6 1|7 7 6 5|").words
    assert "the primiera goes to Side 1" in words and words.endswith("assumed: the standard rules")


@pytest.mark.parametrize(
    ("start", "said"), [("9-8", "A 9, B 8"), ("0", "A 0, B 0"), ("?", "not known")]
)
def test_a_ruling_on_who_won_states_the_score_before_the_deal(scopa, start, said):
    assert f"- before this deal: {said} " in settle(scopa, f"1|A, B||{start}|{TWO_EACH}").words


def test_a_last_sweep_is_saved_as_the_last_play(scopa, tmp_path):
    settle(scopa, "2|3 4|7 x 3 4|yes", "--save", tmp_path / "case.yaml")
    ruling = scopa("check", tmp_path / "case.yaml", "--format", "markdown").words
    assert "last play: legal, but no scopa" in ruling


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        ("2|3 4 9|7 x 3 4", []),
        ("2|3 4|8 x 3 4", []),
        ("2|3 4|7 x 3 4", ["--rule", "last_play_scopa=true"]),
    ],
)
def test_the_last_play_is_asked_about_only_where_it_matters(scopa, lines, options):
    assert "Was that the very last play" not in settle(scopa, lines, *options).words
