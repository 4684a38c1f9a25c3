"""What `settle` offers, shows and saves at each step. Bars part the lines typed."""

import pytest
from hypothesis import given, settings

from scopa_cli import check_text
from scopa_cli.dialogue.hearing import opening, settle
from scopa_cli.dialogue.questions import Question
from scopa_cli.dialogue.steps import Save, Show
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.terminal import as_text
from scopa_cli.settle.dispute import Dispute
from tests import oracle
from tests.dialogue.tapping import hold
from tests.making import Written, card, seeds, setups
from tests.settle.witness import true_answer

KEEPING = "4|Ada, Eva|11"
DEAL = "1|1|1|2|1-0"
EACH = Rules(category_tie="each")


def after(lines, rules=STANDARD, voice=Voice()):  # noqa: B008 - a named tuple is immutable
    """What follows the last answer: the words shown, the transcripts saved, and the question."""
    left = iter(lines.split("|"))
    steps = [*hold(settle(opening(rules, voice), voice), lambda _: next(left, None)).steps]
    *_, last, end = (at for at, (step, _) in enumerate(steps) if isinstance(step, Question))
    between = [step for step, _ in steps[last + 1 : end]]
    shown = " ".join(as_text(s.blocks) for s in between if isinstance(s, Show))
    return " ".join(shown.split()), [s.data for s in between if isinstance(s, Save)], steps[end][0]


def labels(lines, rules=STANDARD):
    return [choice.label for choice in after(lines, rules)[2].choices]


@settings(max_examples=40)
@given(setups(), seeds)
def test_the_true_count_and_best_cards_are_among_those_offered(setup, rng):
    seating, rules = setup[0], setup[1].without_end()
    written, dispute = Written(rng, seating, rules), Dispute(rules=rules, seating=seating)
    while matter := dispute.next_matter():
        form, pile = (
            topic_of(dispute, matter).question(Voice()).form,
            written.piles[matter.side],
        )
        text = {"start": "0", "basis": "2"}.get(matter.topic) or true_answer(
            matter, written, (), rng
        )
        if matter.topic == "count":
            assert form is None or form.bounds[0].holds(0 if text == "none" else int(text))
        if matter.topic == "scope":
            assert all(map(Bounds.holds, form.bounds, written.scope))
        if matter.topic == "primiera" and len({card[-1] for card in pile}) == 4:
            ranked = sorted(pile, key=lambda c: oracle.PRIME.get(oracle.value(c), oracle.value(c)))
            best = {card[-1]: card for card in ranked}.values()
            offered = (
                {card for spread in form.spreads for card in spread.cards.values()}
                if form
                else best
            )
            assert set(best) <= set(offered)
            text = " ".join(best)
        dispute = topic_of(dispute, matter).answered(text)


def test_a_count_is_offered_as_far_as_the_other_answers_allow():
    assert after("1|A, B||0|2|0|?")[2].form.bounds == (Bounds(0, 40),)
    # A scopa takes two cards at least.
    assert after("1|A, B||0|2|2-1|A")[2].form.bounds == (Bounds(4, 38),)
    assert after(f"{KEEPING}|6-34|2|2|2")[2].form.bounds == (Bounds(0, 3), Bounds(0, 17))


def test_best_cards_are_offered_as_far_as_the_other_sides_allow():
    def offered(lines):
        return [" ".join(spread.cards.values()) for spread in after(lines)[2].form.spreads]

    assert offered("1|A, B||0|2|0|A|22|7d 7c 6s 5b")[2:] == ["7s", "7b"]
    assert offered("1|A, B||0|2|0|A|22")[0] == "7d"
    assert offered("1|A, B, C||0|2|0|A|A|7d 7c 6s 5b")[1].count("c") == 9


def test_a_tie_is_one_choice_unless_it_matters_who_was_level():
    assert labels(KEEPING, EACH) == ["Ada", "Eva", "count", "a pile", "a tie", "I do not know"]
    among_three = ["A", "B", "C", "count", "a pile"]
    assert labels("4|A, B, C|11") == [*among_three, "a tie", "I do not know"]
    # Forty cards do not go into three equal piles.
    assert labels("4|A, B, C|11", EACH) == [*among_three, "A, B", "A, C", "B, C", "I do not know"]


def test_a_correction_lists_the_deal_as_it_stands():
    assert labels(f"{KEEPING}|{DEAL}|fix 1") == [
        *("cards Ada", "denari Ada", "settebello Ada", "primiera Eva", "scope 1-0"),
        *("all of it", "it was not played: take it out"),
    ]


@pytest.mark.parametrize(
    ("lines", "totals"),
    [
        (KEEPING, [[0, 0]]),
        (f"{KEEPING}|1", []),
        (f"{KEEPING}|{DEAL}", [[4, 1]]),
        (f"{KEEPING}|{DEAL}|fix 1 cards", []),
        (f"{KEEPING}|{DEAL}|fix 1 cards|2", [[3, 2]]),
        (f"{KEEPING}|{DEAL}|undo", [[0, 0]]),
        (f"{KEEPING}|{DEAL}|to 16", [[4, 1]]),
    ],
)
def test_a_kept_match_is_saved_at_once_and_only_when_its_sheet_changes(lines, totals):
    assert [check_text(data.decode())[0]["totals"] for data in after(lines)[1]] == totals


def test_scope_that_nobody_knows_are_not_saved_as_none():
    [saved] = after(f"{KEEPING}|1|1|1|2|?")[1]
    assert b"scope: unknown" in saved


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        (f"{KEEPING}|1", ""),
        (f"{KEEPING}|1|1|1", ""),
        (f"{KEEPING}|22-18", "cards 22-18: Ada scores"),
        (f"{KEEPING}|22-18|help|undo", ""),
        (f"{KEEPING}|1|1|1|3|7 7 6 1", "Ada: 7 (21) + 7 (21) + 6 (18) + 1 (16) = 76"),
        (f"{KEEPING}|{DEAL}|fix 1 cards", "Back to deal 1"),
        (f"{KEEPING}|{DEAL}|fix 1|6|1", ""),
        (f"{KEEPING}|{DEAL}|fix 1|", "Deal 2"),
        ("1|A, B|21", ""),
        ("1|A, B|21|to 16", "assumed: the match goes to 16, with the standard rules"),
        ("1|A, B||0|1|7d 7c 7s 7b", ""),
        ("1|A, B||0|1|7d 7c 7s 6b|0", ""),
    ],
)
def test_what_is_shown_after_an_answer(lines, shown):
    assert after(lines)[0] == shown


def test_a_pile_shows_its_working_and_warns_if_it_is_odd():
    shown = after(f"{KEEPING}|4|7d 7c 7s 7b")[0]
    assert shown.startswith("cards 4-36: Eva scores denari 1-9") and "odd" not in shown
    assert "adds up to 27, an odd number" in after("1|A, B||0|1|7d 7c 7s 6b")[0]


@pytest.mark.parametrize(
    ("lines", "listed"),
    [(DEAL, [2]), ("fix 1 cards|1", [1]), (f"{DEAL}|fix 2 cards|2", [2]), (f"{DEAL}|delete 1", [])],
)
def test_only_the_deals_that_changed_are_spelt_out_above_the_sheet(lines, listed):
    shown = after(f"{KEEPING}|2|2|2|2||{lines}")[0]
    assert [n for n in (1, 2) if f"- deal {n}:" in shown] == listed and "Score sheet" in shown


def test_examples_are_in_the_pack_in_use_and_name_a_tie_only_where_it_needs_naming():
    assert "as in: 7d 3c Rb" in after("1|A, B||0|1|help")[0]
    assert "as in: 7d 3h Kc" in after("1|A, B||0|1|help", voice=Voice(pack="french"))[0]
    assert "as in: 1-1-0." in after("4|A, B, C|11|help", EACH)[0]
    assert "For a tie" not in after(f"{KEEPING}|help", EACH)[0]


@pytest.mark.parametrize(
    ("lines", "rules", "asked"),
    [
        ("1|A, B|rules napola=true", STANDARD, "What does the match go to"),
        ("1|A, B|rules target=none", STANDARD, "What was the score before"),
        ("1|Anna,Bruno|", STANDARD, "What was the score before this deal (Anna - Bruno)"),
        ("1|Mr Win, Bruno|", STANDARD, "What was the score before this deal (Mr Win - Bruno)"),
        ("3|7 7 6 1|7 7 6 5|yes", STANDARD, "Side 3: what is the best card"),
        (f"{KEEPING}|0", EACH, "Who had most denari?"),
        (f"{KEEPING}|4|?|?|4", STANDARD, "Which cards are in the pile of Ada?"),
        ("4|A, B, C|11|5|?|7d 7c", STANDARD, "Which cards are in the pile of C?"),
        (f"{KEEPING}|{DEAL}|{DEAL}|fix 1|6|fix 2 scope|0", STANDARD, "Who had most cards?"),
        ("1|A, B||10-0|2|0|A", Rules(napoleone=True), "How many denari were taken by A?"),
        ("1|A, B||0|2|0|A|to 0", STANDARD, "How many cards were taken by A?"),
    ],
)
def test_the_question_that_follows(lines, rules, asked):
    assert after(lines, rules)[2].prompt.startswith(asked)


def test_a_correction_that_is_left_for_another_changes_nothing():
    assert "deal 1 stands as it was" in after(f"{KEEPING}|{DEAL}|{DEAL}|fix 1|6|fix 2 scope")[0]


def test_the_ruling_shows_the_sum_of_values_until_that_answer_is_dropped():
    def ruling(lines):
        left = iter(lines.split("|"))
        return hold(
            settle(opening(STANDARD, Voice()), Voice()), lambda _: next(left, None)
        ).last_shown

    told, summed = "1|A, B||0|2|0|A|22|7 7 6 1", "A: 7 (21) + 7 (21) + 6 (18) + 1 (16) = 76"
    assert ruling(told).count(summed) == 1 and f"and scores - {summed} - primiera" in ruling(told)
    assert "(21)" not in ruling(f"{told}|rules primiera=zero-courts")


def test_the_usual_scope_are_one_answer_each_by_name():
    def usual(lines):
        return {c.text: c.label for c in after(lines)[2].choices if c.points}

    offered = usual(f"{KEEPING}|1|1|1|1")
    assert sorted(offered) == [f"{a}-{b}" for a in range(3) for b in range(3)]
    assert [offered[text] for text in ("0-0", "0-1", "2-1")] == ["none", "Eva 1", "Ada 2, Eva 1"]
    # Three cards have room for one.
    assert sorted(usual(f"{KEEPING}|3-37|2|2|2")) == [
        f"{a}-{b}" for a in range(2) for b in range(3)
    ]
    assert [*usual("4|A, B, C||1|1|1|1").values()] == ["none", "A 1", "B 1", "C 1"]


def test_a_question_whose_answer_follows_is_not_asked_and_the_reason_is_given():
    shown, _, question = after("1|A, B||0|2|0|?|18|6d 4c 6s 1b")
    assert "A's best denari is the 6, so B has the 7 of denari" in shown
    assert "primiera: A 66, B 84, so it goes to B" in shown
    assert question.prompt == "How many denari were taken by A?"
    # Without denari, Ada has neither the settebello nor the primiera.
    assert labels(f"{KEEPING}|1|0-10") == ["Eva", "count", "a pile", "a tie", "I do not know"]


def test_a_napola_that_the_other_points_rule_out_is_not_offered():
    # Ada has most denari and Eva the settebello, so Eva's run is 3 at most and Ada's 6.
    offered = labels(f"{KEEPING}|1|1|2|1", Rules(napola=True))
    assert set(offered) == {
        *(f"Ada {n}" for n in (3, 4, 5, 6)),
        "Eva 3",
        "nobody",
        "I do not know",
    }


def test_counts_with_a_gap_among_them_are_offered_one_by_one():
    # Twenty-nine cards without a suit are no denari, or nearly all of three suits.
    question = after("1|A, B||0|2|0|?|29|none")[2]
    assert question.form is None
    assert [c.text for c in question.choices if c.text.isdigit()] == ["0", "9", "10"]


def test_best_cards_must_leave_room_for_the_cards_that_were_counted():
    pick = after("1|A, B||0|2|0|A|36")[2].form
    # Beside a 4, a suit has its 3, its 2 and three courts: six cards, where 36 can spare four.
    assert [*pick.spreads[1].cards.values()] == ["1c", "4c", "5c", "6c", "7c"]
    assert (pick.least_weight, pick.weights[card("4c")], pick.weights[card("7d")]) == (36, 6, 10)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("1|A, B||0|2|0|A|22|6d 7c 7s 7b", "A's best denari is the 6, so B has the 7 of denari"),
        ("1|A, B||0|2|0|B|21|A|0", "A has 0 of the denari, so B has the other 10"),
        ("1|A, B||0|2|0|A|22|7 7 6 1|7 7 7 3", "the sevens of all the sides come to 5"),
        ("1|A, B||0|2|0|A|22|7 7 6 1|7 6 6 6", "the sevens of all the sides come to 3"),
        (
            "3|1 2 3 4 vs 1 2 3 4 vs 1 2 3 4 vs 5 6 7 8|7 6 5 9 vs 7 6 5 9 vs 7 6 5 9",
            "makes 7 sides",
        ),
    ],
)
def test_an_answer_that_cannot_be_is_refused_with_its_reason(lines, reason):
    left = iter(lines.split("|"))
    [refusal] = hold(
        settle(opening(STANDARD, Voice()), Voice()), lambda _: next(left, None)
    ).refusals
    assert reason in refusal


def test_a_point_that_other_points_decide_is_corrected_with_its_whole_deal():
    lines = "4|Ada, Eva|21|1|1|1|1|7-0|0|fix 1 settebello"
    assert after(lines, Rules(napola=True, target=21))[2].prompt == "Who had most cards?"
