import pytest

from scopa_cli.engine.rules import PRESETS, Rules
from scopa_cli.kinds import CODES
from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.render.teaching.marking import spell_answer
from scopa_cli.teach.course import lessons, topics
from scopa_cli.teach.puzzles import right_answers
from tests.teach.judging import assert_as_the_oracle

# Each lesson's right answers and wrong ones, worked out from the rules.
ANSWERS = {
    "values": (["10", "1"], ["4", "11"]),
    "dealing": (["3", "yes"], ["6", "no"]),
    "leftovers": (["vince Bruno", "Anna"], ["Anna", "Bruno"]),
    # Cards 21-19, denari 6-4, Bruno's settebello, and primiera 76-76.
    "whole-deal": (["Anna", "Anna", "Bruno", "pareggio", "2 a 2"], ["b", "b", "a", "a", "3-1"]),
    "captures": (["4s 1c", "7s x 7d"], ["nothing", "3c 4b"]),
    "must-capture": (["yes", "no"], ["no", "yes"]),
    "scopa": (["y", "n"], ["n", "y"]),
    "majorities": (["Bruno", "nobody", "tie"], ["Anna", "Anna", "b"]),
    "primiera-values": (["10", "65"], ["0", "16"]),
    "primiera": (["bruno", "anna"], ["anna", "nobody"]),
    "missing-suit": (["Bruno"], ["Anna"]),
    "scoring": (["1-3"], ["1 1"]),
    "winning": (["Bruno", "play on"], ["nobody", "Anna"]),
}


@pytest.mark.parametrize("name", lessons())
def test_every_lesson_with_right_and_with_wrong_answers(scopa, name):
    right, wrong = ANSWERS[name]
    assert (
        f"Right answers: {len(right)} of {len(right)}."
        in scopa("learn", name, stdin="\n".join(right)).out
    )
    run = scopa("learn", name, stdin="\n".join(wrong))
    assert (run.status, run.out.count("Not quite.")) == (0, len(wrong))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", ["italian", "french"])
def test_the_answers_that_are_shown_are_accepted(scopa, language, pack):
    puzzles = [puzzle for lesson in lessons().values() for puzzle in lesson.questions]
    answers = [spell_answer(p, right_answers(p)[0], Voice(language, pack)) for p in puzzles]
    run = scopa("learn", "--lang", language, "--pack", pack, stdin="\n".join(answers))
    assert run.out.splitlines()[-1].count(str(len(puzzles))) == 2


@pytest.mark.parametrize(
    ("lesson", "answers", "slip"),
    [
        ("primiera", "Anna", "capture values added"),
        ("missing-suit", "Anna", "a missing suit ignored"),
        ("primiera-values", "10\n16", "capture values added"),
        ("scoring", "1-1", "the scope forgotten"),
        ("scoring", "2-3", "a point given for a tie"),
        ("captures", "1c 4s\n3c 4b", "may not take a sum"),
    ],
)
def test_a_usual_slip_is_named(scopa, lesson, answers, slip):
    assert slip in scopa("learn", lesson, stdin=answers).words


def test_an_unclear_answer_is_asked_again(scopa):
    run = scopa("learn", "captures", stdin="\nbanana\n9d\n6s x 6d\n1c 4s\n")
    assert (run.status, run.out.count("not clear")) == (
        0,
        4,
    ) and "Right answers: 1 of 1." in run.out


@pytest.mark.parametrize("name", [*topics(), *CODES])
def test_every_topic_and_code_is_listed_and_has_a_worked_example(scopa, name):
    run = scopa("explain", name)
    assert name in scopa("explain").out
    assert run.status == 0 and (f"[{name}]" if name in CODES else "Answer: ") in run.out


def test_a_hint_keeps_the_question_open_and_a_skip_is_not_marked(scopa):
    run = scopa("learn", "primiera-values", stdin="hint\n10 pistettä\nskip\n")
    assert "21 18 16 15" in run.words
    assert "Answer: 65" in run.out
    assert "Right answers: 1 of 1." in run.out


def test_the_example_of_a_missing_suit_needs_its_rule():
    example = lessons()["missing-suit"].examples[0]
    assert right_answers(example) != right_answers(example._replace(rules=PRESETS["bga"]))


def test_a_worksheet_has_the_values_and_room_to_answer(scopa):
    run = scopa("quiz", "primiera", "--worksheet", "--count", 2)
    assert "21 18 16 15" in run.words and "no card of some suit cannot win" in run.words
    assert run.out.count("Your answer: ___") == 2


@pytest.mark.parametrize("name", [*PRESETS, *Rules._fields, "presa", "kaappaus"])
def test_every_preset_and_setting_is_explained(scopa, name):
    assert (name if name in (*PRESETS, *Rules._fields) else "Capturing") in scopa(
        "explain", name
    ).out


@pytest.mark.parametrize(("lesson", "word"), [("captures", "pari"), ("majorities", "stays")])
def test_a_word_that_answers_another_question_is_asked_again(scopa, lesson, word):
    run = scopa("learn", lesson, stdin=word)
    assert "That answer is not clear" in run.out
    assert "Right answers: 0 of 0" in run.out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("fante, FANTE, fanti", "stands on foot, without a crown"),
        ("cavallo, knight, horse, ratsu", "on horseback. It captures as 9"),
        ("re, king, kuningas", "with a crown. It captures as 10"),
        ("re bello, rebello, re_bello, re di denari, denarikuningas", "re_bello=true"),
        ("jack, queen, donna, jätkä, rouva", "courts=queen-8"),
        ("ace, asso, ässä", "it is worth 16"),
        ("sette bello, settebello", "The side with the seven of denari"),
        ("suits, semi, maat, coppe, spade, bastoni, cups, cuori, hertta", "coppe (cups)"),
        ("denari, ori, diamonds, ruutu", "Most denari"),
        ("denari, ori, diamonds, ruutu", "denari (coins)"),
    ],
)
def test_explain_knows_the_words_that_a_pupil_meets(scopa, words, said):
    for word in words.split(", "):
        assert said in scopa("explain", word).words, word
        assert said in scopa("explain", *word.split()).words, word


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("spariglio", "leaves an odd number"),
        ("mulinello", "run of captures"),
        ("ballare", "without capturing"),
        ("cartaro", "deals next"),
        ("tallone", "gets three more"),
        ("settanta", "best card of each suit"),
        ("scopa d'assi", "An ace takes the whole table"),
        ("sbarazzino", "An ace takes the whole table"),
        ("napoletana", "a run of denari"),
        ("ratsu", "on horseback"),
    ],
)
def test_the_words_of_an_italian_table_are_explained(scopa, word, said):
    assert said in scopa("explain", *word.split()).words


def test_every_answer_of_the_course_and_the_topics_is_the_oracles():
    everything = [*lessons().values(), *topics().values()]
    assert (len(lessons()), len(topics())) == (13, 20)
    for lesson in everything:
        for puzzle in (*lesson.examples, *lesson.questions):
            assert_as_the_oracle(puzzle)


def test_the_first_lesson_names_the_suits_and_the_courts_and_what_a_french_pack_loses(scopa):
    italian, french = (scopa("learn", "values", "--pack", p).words for p in ("italian", "french"))
    assert "Fante (F) = 8, Cavallo (C) = 9, Re (R) = 10" in italian and "coppe (c)" in italian
    assert "jack (J) = 8, queen (Q) = 9, king (K) = 10" in french and "hearts (h)" in french
    assert "take out the eights, nines and tens" in french


def test_a_marking_repeats_the_answer_and_names_the_sides(scopa):
    wrong, right = (
        scopa("learn", "scoring", stdin=text).words for text in ("3-1", "Bruno 3, Anna 1")
    )
    assert "Not quite. You answered: Anna 3, Bruno 1. Answer: Anna 1, Bruno 3" in wrong
    assert "Right: Anna 1, Bruno 3." in right


def test_the_hint_for_a_whole_deal_has_the_values_and_the_rule_on_a_missing_suit(scopa):
    hinted = scopa("learn", "scoring", stdin="hint").words
    assert "21 18 16 15" in hinted and "no card of some suit cannot win" in hinted
    other = scopa("quiz", "primiera", "--rules", "bga", stdin="hint").words
    assert "no card counts 0" in other and "cannot win" not in other


def test_a_lesson_and_a_drill_say_which_rules_they_go_by(scopa):
    assert "This goes by the standard rules." in scopa("learn", "scopa").out
    assert "This goes by the standard rules." in scopa("quiz").out
    assert "This goes by house rules" in scopa("quiz", "--rule", "napola=true").out


def test_a_capture_may_be_answered_by_values_alone(scopa):
    run = scopa("learn", "captures", stdin="4 and 2\n4 and 1\n3 4")
    assert run.out.count("not clear") == 1 and "Right answers: 1 of 2." in run.out
