"""A teacher's file: what each position asks, what is refused and where, and the handout."""

import json
import re
from random import Random

import pytest
import yaml
from jsonschema import Draft202012Validator

from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.render.layout.terminal import as_text
from scopa_cli.render.teaching.handout import handout_blocks
from scopa_cli.render.teaching.lessons import fault_notice
from scopa_cli.render.teaching.marking import answer_in_words
from scopa_cli.resources import EXAMPLE_LESSON
from scopa_cli.teach.course import COURSE, TOPICS
from scopa_cli.teach.lessons.reader import is_lesson, read_lessons
from tests.making import FIXTURES
from tests.oracle import PACK
from tests.teach.judging import assert_as_the_oracle, piles_of

SEVENS = "{Marta: 7d 7c 7s Rb, Luca: 6d 6c 6s 7b}"
# Marta has 6 cards, 3 denari, the settebello and 73. Luca has 75.
PILES = "piles: {Marta: 7d 7c 7s Rb 1d 2d, Luca: rest}"
COUNTED_OUT = "score: 'cards Luca, coins Luca, settebello Marta, primiera Marta'"
PARTS = [
    *(
        PILES,
        COUNTED_OUT,
        f"best: {SEVENS}",
        "best: {Marta: 7 7 6 1}",
        "cards: 20-20",
        "coins: 6-4",
    ),
    *("primiera: 76-78", "counts: {Marta: {cards: 22, primiera: none}}", "scope: 1-0", "card: Fs"),
    *("totals: 11-11", "table: 3c 4b, play: 7s", "table: 3 4, play: {Luca: 7 x 3 4}", "last: true"),
    *("table: 4c 7d, plays: [Luca: 4s x 4c, 2b]", "hand: 2d", "answer: Marta", "ask: primiera"),
    *("player: Luca", "players: [A, B, C]", "table: Rd Rc Rs 2b", "ask: scopa", "ask: score"),
]
STRAYS = ["", "0", "99", "??", "rest", "none", "[]", "{}", "[[7d]]", "{a: b}", "7d", "Qh", "x", "~"]
HEADS = ["", "", "players: [Marta, Luca]", "rules: {primiera: none}", "rules: {tie: count-out}"]
HEADS += ["rules: chkobba", "rules: {deals: 2, napola: true}", "rules: scientifico"]


def read(position, head=""):
    return read_lessons(f"title: T\n{head}\nquestions:\n  - {{{position}}}\n".encode(), "l.yaml")


@pytest.fixture
def saved(tmp_path):
    def save(text, name="lesson.yaml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    ("position", "kind", "answer"),
    [
        ("card: cavallo di coppe", "value", "9"),
        ("card: As, ask: primiera-value", "primiera-value", "16"),
        ("ask: rounds, players: [A, B, C]", "rounds", "4"),
        ("table: Rd Rc Rs 2b", "redeal", "yes"),
        ("table: Rd Rc 2s 2b", "redeal", "no"),
        ("table: 3c 4b 7d, play: 7s", "capture", "7d"),
        ("table: [3c, 4b, 2s, 5s], card: settebello", "capture", "2s 5s / 3c 4b"),
        ("table: 3 4 7, play: 7 takes 3 and 4", "legal", "no"),
        ("table: 3c 4b 9d, play: 7s x 3c 4b", "legal", "yes"),
        ("table: 3c 4b, play: 7s takes nothing", "legal", "no"),
        ("table: 3c 4b, play: 7s, ask: legal", "legal", "no"),
        ("table: 3c 4b, play: 5s, hand: 7d", "legal", "yes"),
        ("table: 3c 4b, play: 8s x 3c 4b", "legal", "no"),
        ("table: 3c 4b, play: 7s x 3c 4b", "scopa", "yes"),
        ("table: 3c 4b 9d, play: 7s x 3c 4b scopa", "scopa", "no"),
        ("table: 3c 4b, play: 7s x 3c 4b, last: true", "scopa", "no"),
        ("table: 3c 4b, play: {Marta: 7s}, last: yes", "scopa", "no"),
        ("table: 3c 4b, play: 7s, last: no", "capture", "3c 4b"),
        ("table: 4c 7d, plays: [4s x 4c, 7b]", "illegal-play", "play 2"),
        ("table: 4c 7d, plays: [4s x 4c, 2b]", "illegal-play", "all legal"),
        ("table: 4c 7d, plays: [Luca: 4s x 4c, Marta: 2b], last: true", "leftovers", "Luca"),
        ("table: 4c 7d, plays: [2b, 4s x 4c], last: true", "leftovers", "Bruno"),
        (f"best: {SEVENS}", "point", "Luca"),
        (f"piles: {SEVENS}", "point", "Luca"),
        (f"migliori: {SEVENS}, chiedi: settebello", "point", "Marta"),
        ("primiera: {Marta: 7 7 7 R, Luca: 7 6 6 6}", "point", "Luca"),
        ("best: {Marta: three sevens and no clubs, Luca: 7 2 2 2}", "point", "Luca"),
        ("best: {Marta: 7d 7c 1s 6b}", "primiera-total", "76"),
        ("primiera: 76-78", "point", "Bruno"),
        ("cards: 20-20", "point", "nobody"),
        ("denari: {Marta: 4}", "point", "Anna"),
        ("counts: {Marta: {cards: 21}, Luca: {cards: 19}}", "point", "Marta"),
        (PILES, "score", "Marta 1, Luca 3"),
        (f"{PILES}, scope: 2-0", "score", "Marta 3, Luca 3"),
        (f"{PILES}, ask: coins", "point", "Luca"),
        ("totals: 11-11", "winner", "nobody yet"),
        ("totals: {Marta: 12, Luca: 13}", "winner", "Luca"),
    ],
)
def test_a_position_poses_its_question_and_the_engine_answers_it(position, kind, answer):
    for written in (position, f"{position}, answer: '{answer.split(' / ')[0]}'"):
        [lesson], faults = read(written)
        [puzzle] = lesson.questions
        assert (puzzle.kind, answer_in_words(puzzle, Voice()), faults) == (kind, answer, ())
        assert_as_the_oracle(puzzle)


def test_counts_of_several_things_are_scored():
    counts = f"cards: 22-18, coins: 5-5, best: {SEVENS}, scope: 0-2"
    assert answer_in_words(read(counts).lessons[0].questions[0], Voice()) == "Marta 2, Luca 3"


@pytest.mark.parametrize(
    ("head", "position", "answer"),
    [
        ("rules: {last_play_scopa: true}", "table: 6d, play: 6c x 6d, last: true", "yes"),
        ("rules: quindici", "table: 3c 4b 8d, play: 7s", "8d"),
        ("rules: {category_tie: each}", "cards: 20-20", "a tie"),
        ("rules: {target: 21}", "totals: 12-9", "nobody yet"),
        ("rules: {tie: draw}", "totals: 11-11", "a draw"),
        (
            "rules: {tie: count-out}\nplayers: [Marta, Luca]",
            f"totals: 11-11, {COUNTED_OUT}",
            "Luca",
        ),
        ("rules: {leftovers: dealer}", "table: 4c 7d, plays: [4s x 4c, 2b], last: true", "Bruno"),
        ("rules: {courts: queen-8}", "table: 3h 5s 9d, play: Qh", "3c 5s"),
        ("", "table: 3h 5c 9d, play: Jh", "3c 5b"),
        ("teams: {Nord: [A, C], Sud: [B, D]}", "cards: {B: 21}", "Sud"),
    ],
)
def test_a_lesson_has_its_own_rules_pack_and_sides(head, position, answer):
    [puzzle] = read(position, head).lessons[0].questions
    assert answer_in_words(puzzle, Voice()) == answer
    assert_as_the_oracle(puzzle)


@pytest.mark.parametrize(
    ("position", "kind", "at"),
    [
        ("cards: 20-20, answer: Anna", "wrong-answer", "Anna"),
        (f"{PILES}, answer: [2, 2]", "wrong-answer", "[2"),
        ("table: 3c 4b 7d, play: 7s, answer: 3 4", "wrong-answer", "3 4"),
        ("table: 6d, play: 6c x 6d, last: true, answer: yes", "wrong-answer", "yes"),
        ("totals: 11-9, answer: 3", "bad-structure:answer", "3"),
        ("cards: 21-20", "impossible-count:sum", "21"),
        ("best: {Marta: 7d 7c 7s Rb, Luca: 6d 6c 6s 6b}", "impossible-count", "best"),
        ("best: {Marta: 7d 7c 7s Rb, Luca: 7d 6c 6s 7b}", "bad-card:repeated", "best"),
        ("best: {Marta: 7 7 7 6, Luca: 7 7 6 6}", "bad-card:fifth", "best"),
        (f"{PILES}, scope: 9-0", "impossible-count", "piles"),
        ("piles: {Marta: 1d 2d 3d 4d 5d, Luca: 6d 7d}", "bad-structure:cards-missing", "piles"),
        ("cards: 22-18, coins: 6-4", "bad-structure:undecided", "22"),
        ("best: {Marta: 7d 7c 7s}", "bad-structure:no-total", "best"),
        ("totals: 40-3", "impossible-score:result", "40"),
        ("totals: {Marta: 11}", "bad-structure:figures", "totals"),
        ("table: 3c 4b, play: 3c", "bad-card:repeated", "3c}"),
        ("play: 7s, table: 3x", "bad-card", "3x"),
        ("table: 3c ??, play: 7s", "bad-card:gap", "3c"),
        ("table: 3c 4b, play: 7s x 7d", "card-not-on-table", "7s"),
        ("table: 3c 4b 7d, play: 7s x 3c 4b, ask: scopa", "sum-over-match", "7s"),
        ("table: 3c, play: 7s, hand: 1d 2d 4d", "wrong-deal-size:hand", "7s"),
        ("table: 3c, play: 7s, hand: 3c", "bad-card:repeated", "3c}"),
        ("table: 3c, play: 7s, hand: 1d, last: true", "bad-structure:two-positions", "1d"),
        ("table: 4c, plays: [2b, 9s], last: true", "bad-structure:no-leftovers", "9s"),
        ("table: 4c, plays: [2b, 2b]", "bad-card:repeated", "2b]"),
        ("table: 4c 5d, plays: [A: 2b, B: 10s, B: 8d]", "bad-structure:plays-in-turn", "[A"),
        ("table: 3c 4b", "bad-structure:required", "3c"),
        ("play: 7s", "bad-structure:required", "7s"),
        ("tabel: 3c, play: 7s", "bad-structure:unknown-key", "tabel"),
        ("cards: 20-20, totals: 3-2", "bad-structure:two-positions", "3-2"),
        ("cards: 20-20, ask: scopa", "bad-structure:cannot-ask", "scopa"),
        ("question: Who wins?", "bad-structure:no-position", "{q"),
    ],
)
def test_what_is_wrong_is_one_finding_at_its_place_and_nothing_is_taught(position, kind, at):
    lessons, [fault] = read(position)
    line, column, _ = fault.finding.place
    assert (lessons, fault.finding.kind, line) == ((), kind, 4)
    assert f"  - {{{position}}}"[column - 1 :].startswith(at)


def test_a_tie_that_is_counted_out_needs_its_deal():
    [fault] = read("totals: 11-11", "rules: {tie: count-out}").faults
    assert fault.finding.kind == "bad-structure:needs-score"


def test_rounds_are_not_counted_for_players_to_whom_the_cards_do_not_go_round():
    [fault] = read("ask: rounds", "rules: {hand_size: 4}").faults
    assert fault.finding.kind == "bad-structure:uneven"


def test_names_are_checked_once_the_players_are_listed():
    [fault] = read("cards: {Matra: 21}", "players: [Marta, Luca]").faults
    assert (fault.finding.code, fault.finding.facts["near"]) == ("unknown-player", "Marta")


def test_a_pile_that_legal_play_cannot_give_is_warned_of_and_still_taught():
    lessons, [fault] = read("piles: {Marta: 7d 7c 7s Rb 2d, Luca: rest}")
    assert (len(lessons), fault.finding.code) == (1, "odd-pile")


def test_a_wrong_answer_is_shown_with_the_right_one_and_its_working(scopa, saved):
    path = saved(f"questions:\n  - best: {SEVENS}\n    answer: Marta\n  - cards: 20-20\n")
    run = scopa("learn", "--from", path)
    assert (run.status, run.out) == (1, "")
    assert ":3:13" in run.err and "Answer: Luca" in run.err and "primiera 73-75" in run.err
    assert scopa("learn", "--from", saved("questions: [{cards: x}]")).status == 2


def test_a_lesson_is_taught_with_its_text_its_examples_and_then_its_questions(scopa):
    run = scopa("learn", "--from", EXAMPLE_LESSON, stdin="tie\nyes\nplay on\n")
    places = [*map(run.out.index, ["Most arguments", "Answer: Luca", "Question 1 of 3", "2 of 3."])]
    assert places == sorted(places) and run.out.count("Not quite.") == 1
    asked = scopa("quiz", "--from", EXAMPLE_LESSON, "--count", 2, stdin="nobody\nno\n").out
    assert "Most arguments" not in asked and "Right answers: 2 of 2." in asked


def test_the_course_is_such_a_file(scopa):
    assert (
        scopa("learn", "--from", COURSE, "--lang", "it").out == scopa("learn", "--lang", "it").out
    )
    assert scopa("learn", "--from", COURSE, "--list").out == scopa("learn", "--list").out


def test_one_of_several_lessons_is_chosen_by_its_id_or_its_number(scopa, saved):
    path = saved("text: First.\n---\nid: Last Play\ntext: Second.\n")
    first, second = (scopa("learn", "--from", path, name).out for name in ("1", "last-play"))
    assert "First." in first and "Second." not in first and "2/2 Lesson last-play" in second


@pytest.mark.parametrize(
    ("style", "new_page"), [("text", "\f"), ("markdown", "break-before"), ("html", '"new-page"')]
)
def test_a_handout_has_its_parts_in_order_and_the_key_on_a_page_of_its_own(scopa, style, new_page):
    run = scopa("quiz", "--from", EXAMPLE_LESSON, "--worksheet", "--format", style)
    sheet, key = run.out.split(new_page)
    places = [*map(sheet.index, ["Most arguments", "Answer: Luca", "Question 1", "Question 3"])]
    assert places == sorted(places) and sheet.count("Answer:") == 1
    assert key.count("Answer:") == 3 and "very last play" in key and "another deal" in key


def test_a_teachers_text_and_names_stay_text(scopa, saved):
    text = "{0} {denari} <b>x</b> *y* \x1b[31m"
    lesson = {"title": text, "text": text, "questions": [{"text": text, "cards": {"<i>": 21}}]}
    path = saved(json.dumps(lesson), "lesson.json")
    plain, markdown, html = (
        scopa("quiz", "--from", path, "--worksheet", "--format", style, "--lang", "it").out
        for style in ("text", "markdown", "html")
    )
    assert plain.count(r"{0} {denari} <b>x</b> *y* \x1b[31m") == 3 and "\x1b" not in plain
    assert markdown.count(r"\<b\>x\</b\> \*y\*") == 3
    assert "<b>" not in html and "<i>" not in html and "&lt;i&gt;" in html


@pytest.mark.parametrize("name", ["Skip", "Q", "Nobody", "Tie", "7"])
def test_a_name_wins_over_a_word_that_it_looks_like(scopa, saved, name):
    path = saved(f"questions: [{{cards: {{'{name}': 21, Luca: 19}}}}]")
    assert f"Right: {name}." in scopa("learn", "--from", path, stdin=name).out


@pytest.mark.parametrize(
    ("name", "encoding"), [("l.txt", "utf-8-sig"), ("l.yaml", "utf-16"), ("l.csv", "cp1252")]
)
def test_a_lesson_is_known_by_what_it_holds_however_it_was_saved(scopa, saved, name, encoding):
    text = "titolo: Parità\r\ndomande:\r\n  # una\r\n  - carte: 20-20\r\n"
    run = scopa("quiz", "--from", saved(text, name, encoding), "--worksheet")
    assert run.out.startswith("Parità\n") and "Answer: nobody" in run.out


def test_no_game_is_taken_for_a_lesson():
    assert not any(is_lesson(path.read_bytes()) for path in FIXTURES.iterdir())
    assert not is_lesson(b"Anna vs Bruno\n3-1\nQuestion: who won?\nQuestions:\n- was it legal?")


def test_a_lesson_and_a_game_are_each_sent_to_the_right_command(scopa):
    assert "scopa learn --from" in scopa("check", EXAMPLE_LESSON).words
    run = scopa("learn", "--from", FIXTURES / "clean-match.yaml")
    assert run.status == 2 and "scopa quiz --from" in " ".join(run.err.split())


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["learn", "--from", "-"], "save this as a file"),
        (["quiz", "--from", "-"], "save this as a file"),
        (["learn", "--from", FIXTURES], "is a folder"),
        (["learn", "--from", "no-such.yaml"], "no such file"),
        (["quiz", "--from", EXAMPLE_LESSON, "--player", "Marta"], "--player is for"),
        (["quiz", "ties", "--from", EXAMPLE_LESSON], "are for the drills"),
        (["quiz", "--from", TOPICS], "has no questions"),
    ],
)
def test_a_mistake_in_the_command_is_named(scopa, arguments, said):
    run = scopa(*arguments)
    assert run.status == 2 and said in " ".join(run.err.split())


def test_the_schema_stands_alone_and_fits_the_lessons_that_are_shipped(scopa):
    schema = json.loads(scopa("schema", "lesson").out)
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    for text in (scopa("example", "lesson").out, COURSE.read_text("utf-8"), TOPICS.read_bytes()):
        validator.validate(yaml.safe_load(text))
    for wrong in ({"tabel": "3c"}, {"table": "3x"}, {"ask": "who"}, {"cards": "many"}):
        assert not validator.is_valid({"questions": [wrong]})


@pytest.mark.parametrize("seed", range(4))
def test_a_garbled_lesson_is_refused_in_words_or_else_printed(seed):
    rng, voice = Random(seed), Voice(LANGUAGES[seed % 3])
    for _ in range(150):
        pairs = [rng.choice(PARTS) for _ in range(rng.randint(1, 2))]
        words = re.split(r"(\W)", ", ".join(pairs))
        for _ in range(rng.randint(0, 2)):
            words[rng.randrange(0, len(words), 2)] = rng.choice(STRAYS)
        lessons, faults = read("".join(words), rng.choice(HEADS))
        assert lessons or any(fault.finding.is_error for fault in faults)
        as_text([*(fault_notice(each, voice) for each in faults), *handout_blocks(lessons, voice)])


def test_the_names_of_a_lesson_without_players_follow_its_positions():
    positions = ["cards: {Ada: 21, Ugo: 19}", "totals: {Ugo: 11, Ada: 9}", "coins: {Eva: 6}"]
    positions += ["totals: 3-2", "cards: {Leo: 20, Pia: 10, Rita: 10}"]
    [lesson], _ = read("}\n  - {".join(positions))
    sides = [" ".join(puzzle.sides) for puzzle in lesson.questions]
    assert sides == ["Ada Ugo", "Ada Ugo", "Eva Ada", "Ada Ugo", "Leo Pia Rita"]
    assert lesson.questions[1].totals == (9, 11)


def test_the_courts_of_a_pile_are_those_of_the_lessons_rules():
    best = "best: {Marta: 7d 7h 7s Qc}"
    for head, card in (("", "9b"), ("rules: {courts: queen-8}", "8b")):
        assert card in piles_of(read(best, head).lessons[0].questions[0])[0]


def test_whole_piles_stay_whole_when_the_primiera_is_asked():
    piles = f"piles: {{A: {' '.join(PACK[:20])}, B: {' '.join(PACK[20:])}}}"
    assert len(read(f"{piles}, ask: primiera").lessons[0].questions[0].piles) == 2


def test_a_wrong_score_names_the_miscount_of_the_primiera_that_gives_it(scopa, saved):
    # Marta has three sevens and no bastoni, which beat 7, 2, 2 and 2 only if that is ignored.
    piles = "{Marta: 7d 7c 7s 6d 6c 6s 1d 1c 1s 5d 5c 5s 4d 4c 4s 3d 3c 3s, Luca: rest}"
    path = saved(f"questions: [{{piles: {piles}}}]")
    assert "a missing suit ignored" in scopa("learn", "--from", path, stdin="3-1").words
    assert "a usual slip" not in scopa("learn", "--from", path, stdin="9-9").words
