"""The ruling as Markdown, which has the same words as the page."""

import re

import pytest

from scopa_cli.engine.rules import CHOICES, Rules
from scopa_cli.kinds import CODES
from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.render.layout.markdown import as_markdown
from scopa_cli.render.ruling.document import ruling_blocks
from scopa_cli.render.views.check import voice_for
from scopa_cli.teach.course import sample_of
from tests.making import FIXTURES, fixture

PHONE_NOTE = (FIXTURES / "phone-note.txt").read_text("utf-8")
FOR_PROGRAMS = re.compile(
    "|".join(
        [
            r"\b(?:\d+|[AFCRJQK])[dcsb♦♥♠♣](?![\w'])| x |\?\?|[{}]|\w=\w|--\w",
            r"(?i:yaml|\.txt|\.csv|utf-8)",
            *CODES,
            *(key for key in Rules._fields if "_" in key),
            *(v for values in CHOICES.values() for v in values if isinstance(v, str) and "-" in v),
        ]
    )
)


@pytest.fixture
def ruling(scopa):
    def lines_of(text, *options):
        players = "" if re.search("players| vs ", text) else "players: [Anna, Bruno]\n"
        run = scopa("check", "-", "--format", "markdown", *options, stdin=players + text)
        return [" ".join(line.split()) for line in run.out.splitlines() if line]

    return lines_of


def section(lines, heading):
    rest = lines[lines.index(f"## {heading}") + 1 :]
    return rest[: next(n for n, line in enumerate(rest) if line.startswith(("## ", "Arbiter")))]


def a_play(table, play, rules="{}"):
    return f"rules: {rules}\ndeals: [{{from: unknown, table: '{table}', plays: [Anna: '{play}']}}]"


def test_an_illegal_capture_is_told_in_words_and_in_cards(ruling):
    lines = ruling(fixture("sum-over-match"))
    assert lines[1] == (
        "**Nobody has won yet: the score is Anna 0, Bruno 4, and it stands although Bruno made an "
        "illegal capture.**"
    )
    told = section(lines, "What was wrong")
    assert told[:5] == [
        "**Deal 1, play 8. Bruno played the 7 of coppe and took the 2 and the 5 of coppe, but had "
        "to take the 7 of denari, the settebello.**",
        "- On the table: the 7 and the Fante of denari, the 2 and the 5 of coppe and the 4 of "
        "bastoni",
        "- Card played: the 7 of coppe",
        "- Taken: the 2 and the 5 of coppe",
        "- Had to take: the 7 of denari",
    ]
    assert told[-3] == "An illegal play stands as it was played. Any penalty is for the arbiter."
    assert told[-1:] == [
        "*If you agreed that a card may take a sum even beside its equal, there was no fault; if "
        "not, the ruling stands.*",
    ]


def test_a_dispute_over_a_pile_shows_the_count_that_decides(ruling):
    lines = ruling(PHONE_NOTE, "--as", "notes")
    assert lines[1] == (
        "**Nobody has won yet: the score is Marco 11, Giulia 11, and not Marco 12, Giulia 10 as "
        "the players had it. A deal's total is wrong.**"
    )
    assert "scored as Marco 3, Giulia 2, but it gives Marco 2, Giulia 3" in lines[3]
    count = section(lines, "The count of deal 1")
    assert [count[0], *count[2:8]] == [
        "| | Marco - Giulia | Goes to | Written as |",
        "| cards | 12-28 | Giulia | |",
        "| denari | 6-4 | Marco | |",
        "| settebello | | Marco | |",
        "| primiera | 75-76 | Giulia | |",
        "| scope | 0-1 | Giulia 1 | |",
        "| total | 2-3 | | 3-2 |",
    ]
    assert count[8] == (
        "- Primiera of Marco (75): the 7 of denari (21) + the 7 of coppe (21) + the 5 of spade "
        "(15) + the 6 of bastoni (18)"
    )
    assert count[10].startswith("- Pile of Marco (cards: 12): the 4, the 5, the 6, the 7, the Cav")
    assert count[11].startswith("- Pile of Giulia (all the other cards: 28): the ace, the 2")
    assert section(lines, "Taken on the players' word") == [
        "- The score at the start: Marco 9, Giulia 8.",
        "- Deal 1: the cards in the piles; the number of scope.",
        "- Assumed: the match goes to 11, with the standard rules.",
    ]


@pytest.mark.parametrize(
    ("game", "first"),
    [
        ("start: 9-8\ndeals: [3-1]", "Anna has won: the score is Anna 12, Bruno 9, and no fault"),
        ("deals: [3-1]\nresult: {winner: Anna}", "and the win given to Anna does not stand"),
        ("deals: [3-1]\nresult: draw", "and the draw that was written does not stand"),
        ("rules: {deals: 1, tie: draw}\ndeals: [2-2]", "The match is drawn: the score is Anna 2"),
        ("rules: {target: none}\ndeals: [3-1]", "This series has no target, so nobody wins it"),
        ("result: {winner: Bruno, forfeit: true}", "Bruno has won by forfeit: the record gives no"),
        ("deals: []", "This match has not been played yet."),
        (
            "deals: [{dealer: Anna, score: 3-1}, {dealer: Anna, score: 3-1}]",
            "Anna 6, Bruno 2, and it stands although the wrong player dealt",
        ),
        (
            "start: 9-5\ndeals: [{counts: {Anna: {primiera: 84}}}]",
            "Anna has won: the record shows only that the score is Anna 11 to 13, Bruno 5 to 7.",
        ),
        (a_play("7d 3c 4b", "7s x 3c 4b"), "**Anna made an illegal capture.**"),
        (a_play("7d 3c 4b", "7s x 7c"), "**A deal is impossible as recorded.**"),
        (a_play("7d 3c 4b", "7s x 7d"), "**The record shows no fault, and gives no score.**"),
        (fixture("mistyped-card"), "If the written score of an impossible deal is accepted"),
        (fixture("wrong-primiera"), "Bruno has won: the score is Anna 10, Bruno 11, and not Anna"),
        (fixture("pairs-match"), "Bruno & Dario have won"),
    ],
    ids=lambda text: text[:30],
)
def test_the_first_sentence_says_who_won_and_what_stands(ruling, game, first):
    opening = ruling(game)[1]
    assert first in opening.partition(". ")[0]


@pytest.mark.parametrize(
    ("table", "play", "told"),
    [
        ("3c 4b 9s", "7s", "took nothing, but had to take the 3 of coppe and the 4 of bastoni."),
        ("7c 7b 9s", "7s", "but had to take either the 7 of coppe, or the 7 of bastoni."),
        ("7d 7c 7b", "7s", "but had to make one of 3 captures, such as the 7 of denari."),
        ("3c 5b", "7s x 3c 5b", "had to stay on the table. What was taken makes 8, not 7."),
        ("3c 5b", "7s x 7c", "took the 7 of coppe. Anna took what was not on the table: the 7 of"),
        ("10s 1c", "2s x Rs ??", "took the Re of spade and a card that was not noted. Anna took"),
    ],
)
def test_each_kind_of_faulty_capture_states_the_play_and_what_was_due(ruling, table, play, told):
    assert told in section(ruling(a_play(table, play)), "What was wrong")[0]


def test_a_capture_that_was_told_by_values_has_no_settebello(scopa, tmp_path):
    scopa("settle", "--save", tmp_path / "case.yaml", stdin="2\n3 4 7\n7 takes 3 and 4\n")
    words = scopa("check", tmp_path / "case.yaml", "--format", "markdown").words
    assert "Someone made an illegal capture" in words and "the suits are made up" in words
    assert "had to take the 7 of bastoni.**" in words and "settebello" not in words


def test_a_table_with_a_gap_is_not_passed_off_as_whole(ruling):
    told = section(ruling(a_play("3c 4b ??", "7s")), "What was wrong")
    assert "- Surely on the table: the 3 of coppe and the 4 of bastoni" in told
    assert not [line for line in told if "had to take" in line.lower()]
    twice = "deals: [{from: unknown, table: '3c 9b %s', plays: [Anna: 3c]}]"
    assert "- Surely on the table: the 3 of coppe and the Cavallo of bastoni" in ruling(
        twice % "??"
    )
    assert "- On the table: the 3 of coppe and the Cavallo of bastoni" in ruling(twice % "")


@pytest.mark.parametrize(
    ("game", "trusted"),
    [
        ("deals: [3-1, 1-3]", "Deals 1-2: the points that were written, with no cards to check"),
        ("deals: [{totals: 3-1}]", "Deal 1: the running totals, with no cards"),
        ("result: 11-7", "The result itself."),
        ("deals: [{piles: {Anna: 7d 1c}}]", "piles; that a side with no scope written made none."),
        ("deals: [{score: 3-1, adjust: {Anna: -1}}]", "the adjustment of the totals (-1, 0)"),
        (
            "deals: [{counts: {Anna: {cards: 22, scope: 1}}, score: {primiera: Anna}}]",
            "the point for the primiera",
        ),
        ("rules: {napola: true}\ndeals: [3-1]", "with house rules: a run of denari from the ace"),
    ],
)
def test_what_was_taken_on_trust_is_said(ruling, game, trusted):
    assert trusted in " ".join(section(ruling(game), "Taken on the players' word"))


def test_plays_are_trusted_once_and_their_turns_only_without_names(ruling):
    def trusted(game):
        return section(ruling(game), "Taken on the players' word")[1]

    assert trusted(fixture("sum-over-match")) == "- Deal 1: the plays, as they were written down."
    assert trusted("deals: [{table: 7d 3c 4b 9s, plays: [7s x 7d], score: 3-1}]") == (
        "- Deal 1: the plays, as they were written down; the points that were written, with no "
        "cards to check them by; that the plays without a name were made in turn."
    )


def test_a_rule_and_a_likely_slip_are_given_once(ruling):
    before, after = " ".join(ruling(fixture("house-rule"))).split("may not take a sum")
    assert "play 12" in before and "play 16" in after
    told = section(ruling(fixture("mistyped-card")), "What was wrong")
    assert [line for line in told if "if play 14 was the 5 of spade" in line] == [told[-2]]


def test_a_warning_is_noted_apart_from_the_faults(ruling):
    lines = ruling("deals: [{piles: {Anna: 7d 2c}, scope: 0-0, score: 2-2}]")
    [noted] = section(lines, "Also to be noted")
    assert noted.startswith("- Deal 1. The pile of Anna adds up to 9, an odd number. Each capture")
    assert "odd" not in " ".join(section(lines, "What was wrong"))


def test_a_count_says_what_is_not_known(ruling):
    count = section(
        ruling("deals: [{counts: {Anna: {cards: 22, coins: 5}}}]"), "The count of deal 1"
    )
    assert count[2:] == [
        "| cards | 22-18 | Anna |",
        "| denari | 5-5 | nobody |",
        "| settebello | | not known |",
        "| primiera | | not known |",
        "| scope | 0-0 | nobody |",
        "| total | 1 to 3, 0 to 2 | |",
    ]


def test_a_pile_is_written_suit_by_suit_with_what_was_not_noted(ruling):
    lines = ruling("deals: [{piles: {Anna: 7d 3d 2c}}]")
    assert "- Pile of Anna (cards: 3): the 3 and the 7 of denari; the 2 of coppe" in lines
    lines = ruling("deals: [{piles: {Anna: '7d ??'}}]")
    assert "- Pile of Anna (cards: 2): the 7 of denari and a card that was not noted" in lines


def test_the_deals_that_are_counted_are_the_disputed_or_else_the_last(ruling):
    def counted(game):
        return [line[-1] for line in ruling(game) if line.startswith("## The count")]

    pile = "{piles: {Anna: 7d 1c}, scope: 0-0, score: %s}"
    assert counted(f"deals: [{pile % '1-3'}, {pile % '1-3'}]") == ["2"]
    assert counted(f"deals: [{pile % '2-2'}, {pile % '1-3'}]") == ["1"]
    assert counted("deals: [3-1, 1-3]") == []


def test_a_missing_suit_and_a_primiera_by_sevens_are_shown(ruling):
    assert "| primiera | lacks a suit - 81 | Bruno |" in ruling("deals: [{piles: {Anna: 7d 1c}}]")
    lines = ruling("rules: {primiera: sevens}\ndeals: [{piles: {Anna: 7d 1c}}]")
    assert "Primiera, cards of value 7 1-3: Bruno scores." in lines


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", [None, "french"])
def test_no_ruling_has_shorthand_a_code_a_file_or_a_setting(scopa, language, pack):
    reports = [sample_of(code).report for code in CODES if code != "wrong-answer"]
    voice = Voice(language, pack, courts="FCR")
    texts = [as_markdown(ruling_blocks(report, voice_for(report, voice))) for report in reports]
    options = "--format", "markdown", "--lang", language, *(["--pack", pack] if pack else [])
    texts += (scopa("check", path, *options).out for path in FIXTURES.glob("*.*"))
    for text in texts:
        assert FOR_PROGRAMS.findall(text) == [], text


def test_what_cannot_be_read_gets_no_ruling_and_its_mend_goes_aside(scopa):
    run = scopa("check", "-", "--format", "markdown", stdin="players: A, B\ndeals: [{table: 7z}]")
    assert run.out.split("\n\n") == [
        "# Ruling",
        "**No ruling can be given, because the record cannot be read.**",
        "Look again at line 2.\n",
    ]
    assert run.status == 2 and ":2:17: bad-card" in run.err


def test_the_winner_is_said_to_change_only_if_there_is_one_either_way(scopa):
    assert "the result changes" in scopa("check", "-", "--as", "notes", stdin=PHONE_NOTE).words
    assert "the winner changes" in scopa("check", "-", stdin=fixture("wrong-primiera")).words


@pytest.mark.parametrize("game", [fixture("sum-over-match"), a_play("7d 3c 4b", "7s x 3c 4b")])
def test_a_fault_that_is_ignored_is_not_denied(ruling, scopa, game):
    opening = ruling(game, "--ignore", "sum-over-match,wrong-sum")[1]
    assert "no fault" not in opening and opening.endswith("on request: sum-over-match.**")
    assert "left out" not in ruling(game, "--ignore", "wrong-sum")[1]


def test_the_verdict_the_tally_and_the_json_say_what_was_ignored(scopa):
    def checked(*options, games=1):
        text = "---\n".join([fixture("sum-over-match")] * games)
        return scopa("check", "-", "--ignore", "sum-over-match", *options, stdin=text).words

    assert checked().startswith("valid: Bruno leads 4-0; ignored: sum-over-match")
    assert checked(games=2).count("ignored: sum-over-match") == 2
    assert '"ignored": ["sum-over-match"]' in checked("--format", "jsonl")


def test_whether_a_play_mattered_has_the_reviews_answer_and_no_other(ruling, scopa):
    game, answer = fixture("wrong-sum"), "Did it matter? Yes: as the cards lay, it gained 2 points"
    told = " ".join(section(ruling(game), "What was wrong"))
    assert answer in told and "supposes that both sides saw every card" in told
    assert answer in scopa("review", "-", stdin=game).words
    for words in (
        told,
        scopa("check", "-", stdin=game).words,
        scopa("replay", "-", stdin=game).words,
    ):
        assert "every other card" not in words and "change hands" not in words


def test_without_a_review_the_stakes_say_what_they_suppose_and_who_would_gain(ruling):
    game = (
        "deals: [{from: unknown, table: 7d 2c 9s, plays: [Anna: 9c x 7d 2c], "
        "piles: {Anna: 9c 7d 2c}}]"
    )
    assert (
        "If Bruno had got the 7 of denari and the 2 of coppe and every other card had gone as it "
        "did, the point for the settebello would have gone to Bruno."
    ) in " ".join(ruling(game))


def test_a_sweep_on_the_last_play_is_explained(ruling):
    told = "Bruno swept the table with the deal's last play: legal, but no scopa."
    assert told in ruling(fixture("last-play-sweep"))
    assert told not in ruling(fixture("last-play-sweep"), "--rule", "last_play_scopa=true")


def test_a_ruling_guesses_at_no_cause(ruling, scopa):
    game = "players: [A, B]\ndeals: [{piles: {A: 7d 7c 7s 7b}, counts: {A: {primiera: 28}}}]"
    assert "usual slip" in scopa("check", "-", stdin=game).words
    assert "slip" not in " ".join(ruling(game))


def test_the_target_is_named_only_where_there_is_a_score(ruling):
    assert "- Assumed: the standard rules." in ruling(
        a_play("7d 3c 4b", "7s x 3c 4b", "{target: 21}")
    )
    trusted = section(ruling("deals: [3-1]"), "Taken on the players' word")
    assert trusted[0] == "- The score at the start: Anna 0, Bruno 0."
    assert trusted[-1] == "- Assumed: the match goes to 11, with the standard rules."


def test_the_arbiter_is_named_on_the_line_to_sign(ruling):
    assert any(
        line.startswith("Arbiter (Rossi): ") for line in ruling("arbiter: Rossi\ndeals: [3-1]")
    )


def test_an_unclear_score_with_one_winner_does_not_deny_the_winner(ruling):
    assert ruling("deals: [3-1, 7-2, 11-3]")[1].startswith("**The score is unclear: if the")
    assert ruling("deals: [3-1, 5-4, 8-6]")[1].startswith("**No winner can be named: if the")
