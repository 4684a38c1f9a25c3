"""What each reply is taken for, and which question follows it. Bars part the lines typed."""

import pytest

from scopa_cli.dialogue.hearing import opening
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.dialogue.topics.topic import NotUnderstood
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.findings import Unreadable
from scopa_cli.render.language.voice import Voice
from scopa_cli.settle.case import Impossible, Matter
from scopa_cli.settle.dispute import Dispute
from scopa_cli.transcript.jottings.answers import target_in
from scopa_cli.transcript.notation.arguments import Spelling
from tests.making import TWO

TWO_SIDES, THREE_SIDES = "Anna, Bruno|0|2", "Anna, Bruno, Carla|0|2"
# The answers that lead to each question.
AT_CARDS = f"{TWO_SIDES}|0|Anna"
AT_PRIMIERA = f"{AT_CARDS}|22"
AT_DENARI = f"{AT_PRIMIERA}|Anna"


def at_the_players(rules):
    return topic_of(opening(rules, Voice(), knows_target=True), Matter("argument")).answered("1")


def capture(lines, rules=STANDARD, pack=None):
    case = opening(rules, Voice(pack=pack))
    for text in ("2", *lines.split("|")):
        case = topic_of(case, case.next_matter()).answered(text)
    return case


def told(lines, rules=STANDARD):
    return asked(lines, rules)[0]


def asked(lines, rules=STANDARD):
    """The dispute after these answers, and the questions that they answered, with the next."""
    dispute, questions = at_the_players(rules), []
    for text in lines.split("|"):
        questions.append(dispute.next_matter())
        dispute = topic_of(dispute, questions[-1]).answered(text)
    return dispute, [*questions, dispute.next_matter()]


def points(dispute, category):
    return dispute.report.deals[0].scored.counted[category]


@pytest.mark.parametrize("word", ["none", "nothing", "0", "zero", "nessuno", "niente", "ei yhtään"])
def test_no_denari_is_a_count_and_not_a_tie(word):
    dispute = told(f"Anna, Bruno|9-9|2|0|Bruno|21|Bruno|{word}")
    assert (dispute.counts[0].coins, points(dispute, "coins")) == (0, (0, 1))
    assert (dispute.report.standing.totals, dispute.report.standing.winner) == ((10, 12), 1)


@pytest.mark.parametrize("word", ["none", "nothing", "nulla", "ei mitään"])
def test_no_primiera_is_a_missing_suit_and_not_a_tie(word):
    dispute = told(f"{AT_PRIMIERA}|{word}|70")
    assert [side.lacks_suit for side in dispute.counts] == [True, False]
    assert points(dispute, "primiera") == (0, 1)


@pytest.mark.parametrize("word", ["tie", "pari", "tasan", "nobody", "neither"])
@pytest.mark.parametrize(("rule", "expected"), [("nobody", (0, 0)), ("each", (1, 1))])
def test_a_tie_scores_as_the_rules_say(word, rule, expected):
    dispute = told(f"{AT_PRIMIERA}|{word}|{word}", Rules(category_tie=rule))
    assert dispute.deal.score == {"primiera": expected, "coins": expected}


def test_nobody_had_most_sevens():
    dispute = told(f"{AT_PRIMIERA}|none", Rules(primiera="sevens"))
    assert dispute.deal.score == {"primiera": (0, 0)}


@pytest.mark.parametrize(
    "lines",
    [
        # Among three, a tie does not say who was level.
        f"{THREE_SIDES}|0|Anna|tie",
        f"{AT_DENARI}|stays",
        f"{AT_DENARI}|play on",
        f"{AT_DENARI}|-3",
        f"{AT_DENARI}|Anna lots",
        f"{TWO_SIDES}|resta",
        f"{TWO_SIDES}|1",
        "Anna, Bruno|Anna",
        "Anna, Bruno|0|3",
        f"{TWO_SIDES}|1-0-0",
        f"{TWO_SIDES}|1 for Anna 2",
        f"{TWO_SIDES}|1 for Anna and 2 for Anna",
        f"{TWO_SIDES}|Anna 1, Bruno lots",
        f"{TWO_SIDES}|0|22",
        "Anna, Bruno|9",
        "Anna, Bruno|Anna 9",
        "Anna, Bruno|stays",
        "Anna, Bruno|0|4",
        "Anna, Bruno|0|1 or 2",
        "Anna, Bruno|10-0|2|0|Anna|perhaps",
    ],
)
def test_what_is_not_understood(lines):
    told(lines.rpartition("|")[0])
    with pytest.raises(NotUnderstood):
        told(lines)


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("Anna, Bruno|11-3", "match-already-over"),
        (f"{TWO_SIDES}|10-9", "impossible-count"),
        (f"{TWO_SIDES}|0|nobody", "impossible-score"),
        (f"{AT_CARDS}|22-19", "impossible-count"),
        (f"{AT_DENARI}|zero", "impossible-count"),
    ],
)
def test_what_cannot_be(lines, code):
    with pytest.raises(Impossible) as raised:
        told(lines)
    assert raised.value.finding.code == code


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        *((text, (9, 8)) for text in ("9-8", "9 8", "9, 8", "9 a 8", "Bruno 8, Anna 9")),
        *((text, (0, 0)) for text in ("0", "none", "no", "nobody", "0-0")),
        *((text, (9, 8)) for text in ("we were 9-8", "nove a otto", "9 a 8 per Anna")),
        *((text, (8, 9)) for text in ("9-8 Brunolle", "Bruno leads 9-8", "8-9 to Bruno")),
        ("10 tasan", (10, 10)),
        ("pari|7", (7, 7)),
        ("tasan|0", (0, 0)),
        ("a tie|level|10", (10, 10)),
        ("pari|3-5", (3, 5)),
        ("pari|?", None),
        ("?", None),
    ],
)
def test_the_score_before_the_deal(typed, start):
    dispute = told(f"Anna, Bruno|{typed}")
    assert (dispute.start, dispute.next_matter()) == (start, Matter("basis"))


@pytest.mark.parametrize(
    ("typed", "scope"),
    [
        ("2-1", [2, 1]),
        ("Bruno 2", [0, 2]),
        ("una a testa", [1, 1]),
        ("Bruno got two", [0, 2]),
        ("una per Bruno", [0, 1]),
        ("2 for Bruno and 1 for Anna", [1, 2]),
        *((text, [0, 0]) for text in ("nobody", "we had none", "nessuna scopa", "ei tullut")),
        ("pari|2", [2, 2]),
        ("?", [None] * 2),
    ],
)
def test_the_scope(typed, scope):
    counts = told(f"{TWO_SIDES}|{typed}").counts
    assert [side.scope for side in counts] == scope
    assert [side.scope_unknown for side in counts] == [figure is None for figure in scope]


def test_level_is_asked_about_where_it_was_said():
    assert asked(f"{THREE_SIDES}|pari")[1][-1] == Matter("scope", asks_level=True)
    assert [side.scope for side in told(f"{THREE_SIDES}|pari|1").counts] == [1, 1, 1]
    assert told(f"{AT_DENARI}|6|tie|2").scored == (2, 2)


@pytest.mark.parametrize(
    ("typed", "field", "expected"),
    [
        (f"{AT_CARDS}|22", "cards", [22, None]),
        (f"{AT_CARDS}|22 carte", "cards", [22, None]),
        (f"{AT_CARDS}|22 korttia", "cards", [22, None]),
        (f"{TWO_SIDES}|0|ce l'ha Bruno", "settebello", [None, True]),
        (f"{TWO_SIDES}|0|Annalla", "settebello", [True, None]),
        (f"{AT_CARDS}|?|22", "cards", [None, 22]),
        (f"{AT_CARDS}|22 18", "cards", [22, 18]),
        (f"{AT_CARDS}|Bruno 22, Anna 18", "cards", [18, 22]),
        (f"{TWO_SIDES}|0|Bruno", "settebello", [None, True]),
        (f"{AT_PRIMIERA}|76", "primiera", [76, None]),
        (f"{AT_CARDS}|ne ha 22", "cards", [22, None]),
        (f"{AT_CARDS}|Bruno had 22", "cards", [None, 22]),
        (f"{AT_PRIMIERA}|76 punti", "primiera", [76, None]),
        (f"{AT_PRIMIERA}|7 7 6 1", "primiera", [76, None]),
        (f"{AT_PRIMIERA}|sette, sette, sei e re", "primiera", [70, None]),
        (f"{AT_PRIMIERA}|7 7 6", "lacks_suit", [True, False]),
        (f"{AT_PRIMIERA}|Bruno 75, Anna 76", "primiera", [76, 75]),
        (f"{TWO_SIDES}|0|2", "settebello", [None, True]),
        (f"{TWO_SIDES}|0|b", "settebello", [None, True]),
        (f"{TWO_SIDES}|0|Anna had it", "settebello", [True, None]),
        (f"{TWO_SIDES}|0|l'ha preso Bruno", "settebello", [None, True]),
        (f"{AT_PRIMIERA}|76-75", "primiera", [76, 75]),
        (f"{AT_PRIMIERA}|?|none", "lacks_suit", [False, True]),
    ],
)
def test_a_count_goes_to_its_side(typed, field, expected):
    dispute = told(typed)
    assert ([getattr(side, field) for side in dispute.counts], dispute.deal.score) == (
        expected,
        None,
    )


def test_a_name_in_place_of_a_count_is_taken_on_trust():
    dispute = told(f"{THREE_SIDES}|0|Anna|Carla|Bruno")
    assert dispute.deal.score == {"cards": (0, 0, 1), "primiera": (0, 1, 0)}


@pytest.mark.parametrize("name", ["None", "Pari", "Boh", "Nobody"])
def test_a_name_wins_over_any_other_meaning(name):
    assert told(f"Anna, {name}|0|2|0|{name}|{name}").deal.score == {"cards": (0, 1)}


def test_cards_are_read_in_the_pack_that_an_earlier_answer_showed():
    dispute = told(f"{TWO_SIDES}|0|?|22|6d 7h 7s Kc|7d 6h Ks 7c")
    assert [names_in(side.best.known) for side in dispute.counts] == [
        ["6d", "7c", "7s", "10b"],
        ["6c", "7d", "7b", "10s"],
    ]
    assert dispute.transcript.pack == "french"
    assert told(f"{AT_PRIMIERA}|7d 7c 7s Kb").transcript.wrote_jqk


def test_the_queen_is_read_as_the_rules_have_it():
    rules = Rules(courts="queen-8")
    assert names_in(told("A, B|0|1|Qd", rules).deal.piles[0].known) == ["8d"]
    [deal] = capture("Qd 3s|Qs x Qd", rules).transcript.deals
    assert names_in(deal.table.known) == ["3s", "8d"]
    assert names_in(deal.plays[0].move.takes) == ["8d"]
    assert not capture("Q 8|Q x 8", rules).is_faulty


def test_a_capture_in_values_alone():
    dispute = capture("3 4 7|7 x 3 4")
    assert dispute.spelling == Spelling(has_suits=False, in_figures=True)
    [fault] = dispute.judged.faults
    assert (fault.code, fault.explained_by) == ("sum-over-match", ("capture=free",))
    assert (dispute.transcript.rules, dispute.transcript.deals[0].counts) == (STANDARD, None)


def topics(lines, rules=STANDARD):
    """The questions after the first three, such as `count:cards`, with a tick for a later side."""
    questions = asked(lines, rules)[1][3:]
    return [q and ":".join(filter(None, (q.topic, q.category, q.side * "'"))) for q in questions]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            f"{TWO_SIDES}|?|?|?|?|?|?|?|?|?",
            "scope holder:settebello count:cards count:cards:' primiera:primiera "
            "primiera:primiera:' count:coins count:coins:' scored None",
        ),
        # What follows from an answer is not asked.
        (
            f"{TWO_SIDES}|0|Anna|22|84|6",
            "scope holder:settebello count:cards primiera:primiera count:coins scored",
        ),
        (
            f"{THREE_SIDES}|0|Anna|14|13",
            "scope holder:settebello count:cards count:cards:' primiera:primiera",
        ),
        ("A, B|0|1|7d 7c|0", "pile scope scored"),
        ("A, B|0|1|?|7d 7c|0", "pile pile:' scope scored"),
        ("A, B|0|1|?|?|0", "pile pile:' scope holder:settebello"),
        # Once the winner is certain, the rest is asked only if wanted.
        ("A, B|10-0|2|0|A|no", "scope holder:settebello go-on scored"),
        ("A, B|10-0|2|0|A|?", "scope holder:settebello go-on scored"),
        ("A, B|10-0|2|0|A|yes|22", "scope holder:settebello go-on count:cards primiera:primiera"),
        ("A, B|?|2|10-0|A", "scope holder:settebello count:cards"),
        # Eleven scope are most of the cards.
        ("A, B|?|2|11-0|A", "scope holder:settebello primiera:primiera"),
    ],
)
def test_the_order_of_the_questions(lines, expected):
    assert list(map(str, topics(lines))) == expected.split()


def test_the_extra_categories_are_asked_about_when_they_are_played():
    rules = Rules(napola=True, re_bello=True, primiera="none")
    lines = f"{TWO_SIDES}|0|0-3|Anna|Bruno|22"
    assert topics(lines, rules) == [
        *("scope", "points:napola", "holder:settebello", "holder:re_bello"),
        *("count:cards", "count:coins"),
    ]
    assert told(lines, rules).deal.score == {"napola": (0, 3), "re_bello": (0, 1)}


def test_the_players_score_is_judged_and_never_used_as_evidence():
    dispute = told(f"{AT_PRIMIERA}|Bruno|?|?|3-1")
    assert dispute.transcript.deals[0].score == {"primiera": (0, 1), "total": (3, 1)}
    assert (dispute.report.standing.totals, dispute.report_as_scored.standing.totals) == (
        (2, 1),
        (3, 1),
    )
    assert told(f"{AT_PRIMIERA}|Bruno|?|?|1-3").report_as_scored.verdict == "invalid"


def test_without_the_score_before_it_a_deal_wins_no_match():
    alone = told("Anna, Bruno|?|2|12-0")
    assert (alone.report.standing.totals, alone.report.standing.winner) == ((13, 0), None)
    assert alone.transcript.pack == "italian"
    assert told("Anna, Bruno|0|2|12-0").report.standing.winner == 0


def test_a_pack_that_was_asked_for_is_used_where_the_cards_do_not_say():
    french = Dispute(rules=STANDARD, seating=TWO, spelling=Spelling("french"))
    pile = topic_of(french, Matter("pile")).answered("7c").deal.piles[0]
    table = capture("7c 2d", pack="french")
    play = topic_of(table, Matter("play")).answered("9c x 7c 2d").position.move
    assert [names_in(pile.known), names_in(play.takes)] == [["7b"], ["2d", "7b"]]
    assert table.position.table == play.takes


def test_a_doubtful_capture_may_come_from_anywhere_in_the_deal():
    assert capture("7d|7c x 7d").transcript.deals[0].first_play is None


def test_a_winner_who_is_certain_only_after_the_last_question_ends_the_questions():
    lines = "A, B|8-0|2|0|A|22|?|?|?|4"
    assert topics(lines)[-2:] == ["count:coins:'", "scored"]


def test_another_sides_count_leaves_this_ones_still_to_ask():
    assert topics(f"{THREE_SIDES}|0|Anna|Bruno 14")[-2:] == ["count:cards", "count:cards"]


@pytest.mark.parametrize(("names", "typed"), [("Pekka, Matti", "Matilla"), ("He, Me", "meillä")])
def test_a_finnish_name_is_known_when_its_stem_changes(names, typed):
    assert told(f"{names}|0|2|0|{typed}").counts[1].settebello


def test_initials_that_two_sides_share_name_nobody():
    with pytest.raises(NotUnderstood):
        told("Marco, Maria|0|2|0|mar")
    assert told("Marco, Maria|0|2|0|mari").counts[1].settebello
    with pytest.raises(NotUnderstood):
        told("Marco, Nora|0|2|0|no")
    assert told("Marco, Nora|0|2|0|n").counts[1].settebello


def test_a_side_that_is_not_mentioned_had_no_napola():
    assert told(f"{TWO_SIDES}|0|Bruno 4", Rules(napola=True)).deal.score == {"napola": (0, 4)}


@pytest.mark.parametrize(
    ("typed", "number"),
    [("3", 3), ("the second", 2), ("3 of 4", 3), ("l'ultima", 4), ("kolmas", 3), ("?", None)],
)
def test_which_deal_it_is(typed, number):
    assert told(f"|{typed}", Rules(deals=4)).deal_number == number


@pytest.mark.parametrize("typed", ["0", "3 of 5", "soon", "2-1", "last but one"])
def test_what_is_no_deal(typed):
    with pytest.raises(NotUnderstood):
        told(f"|{typed}", Rules(deals=4))


@pytest.mark.parametrize(
    ("names", "text", "scope"),
    [
        ("Anna, Bruno", "Bruno", [0, 1]),
        ("Anna, Bruno", "Anna no", [0, 0]),
        ("Anna, Bruno", "Anna ne ha fatta una", [1, 0]),
        ("Noi, Loro", "una noi, loro nessuna", [1, 0]),
        ("Noi, Loro", "nessuna noi, loro due", [0, 2]),
    ],
)
def test_scope_by_name(names, text, scope):
    assert [side.scope for side in told(f"{names}|0|2|{text}").counts] == scope


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, (0, 0)) for text in ("nulle", "pattate", "patta", "carte nulle")),
        *((text, (1, 0)) for text in ("punto a Enzo", "point to Enzo")),
        ("piste Markulle", (0, 1)),
    ],
)
def test_who_had_a_point_in_other_words(text, expected):
    assert points(told(f"Enzo, Markku|0|2|0|Enzo|{text}"), "cards") == expected


@pytest.mark.parametrize(
    "text",
    [
        "three sevens and no clubs",
        "tre sette, senza coppe",
        "kolme seiskaa eikä ristiä",
        "no clubs",
    ],
)
def test_a_missing_suit_that_is_named(text):
    assert told(f"{AT_PRIMIERA}|{text}").counts[0].lacks_suit


@pytest.mark.parametrize("text", ["7 7 7 6 and no clubs", "7 7 and no clubs"])
def test_cards_that_do_not_go_with_the_missing_suit(text):
    with pytest.raises(Unreadable):
        told(f"{AT_PRIMIERA}|{text}")


@pytest.mark.parametrize(("text", "target"), [("yhteentoista", 11), ("pelataan kuuteentoista", 16)])
def test_a_target_in_a_finnish_word(text, target):
    assert target_in(text, TWO) == target


@pytest.mark.parametrize(
    ("text", "card", "taken"),
    [
        ("otin jätkällä kolmosen ja viitosen", "8b", ["3b", "5b"]),
        ("otin 3 ja 5 jätkällä", "8b", ["3b", "5b"]),
        ("hän otti 8:lla 3 ja 5", "8b", ["3b", "5b"]),
        ("ratsu ottaa 4 ja 5", "9b", ["4b", "5b"]),
    ],
)
def test_a_capture_in_finnish(text, card, taken):
    move = capture(f"3 4 5|{text}").judged.move
    assert (name_of(move.card), names_in(move.takes)) == (card, taken)


def test_a_figure_is_a_count_even_where_a_player_is_called_so():
    assert told("Anna, 22|0|2|0|Anna|22").deal.counts[0].cards == 22
