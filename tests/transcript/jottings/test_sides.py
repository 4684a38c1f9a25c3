"""The sides are closed: no word becomes one unless it is written as they are."""

import pytest

from scopa_cli.transcript.notation.spelling import is_one_slip_from
from tests.transcript.jottings.reading import games, messages, notes, said, sheet


def totals_of(report):
    return dict(zip(report["sides"], report["totals"], strict=True))


@pytest.mark.parametrize(
    ("read", "text", "totals"),
    [
        (
            notes,
            "Anna/Bruno|carte nulle|ori Anna|7bello Anna|primiera Bruno",
            {"Anna": 2, "Bruno": 1},
        ),
        (
            notes,
            "Anna/Bruno|carte Anna|ori Anna|7bello Anna|primiera Anna",
            {"Anna": 4, "Bruno": 0},
        ),
        (
            notes,
            "Ada vs Ugo|Ada +1 (cards)|Ugo +1 (coins)|Ugo +1 (settebello)|Ugo +1 (primiera)",
            {"Ada": 1, "Ugo": 3},
        ),
        (
            notes,
            "Ada vs Ugo|Ada 22 cards, Ugo 18|coins 4-6|settebello Ugo|"
            "Ada primiera 70, Ugo 78|Ada 2 scope, Ugo 1",
            {"Ada": 3, "Ugo": 4},
        ),
        (notes, "La Nonna 3 Ugo 1|La Nonna 1 Ugo 4", {"La Nonna": 4, "Ugo": 5}),
        (notes, "La Nonna: 3 1|Ugo: 1 4", {"La Nonna": 4, "Ugo": 5}),
        (notes, "Ada 3 Ugo 1 Minutes 9|Ada 1 Ugo 4 Minutes 7", {"Ada": 4, "Ugo": 5}),
        (notes, "Mario 3 Maria 1|Mario 1 Maria 4", {"Mario": 4, "Maria": 5}),
        (notes, "Mario: 3 1|Maria: 1 2|Ugo: 0 2", {"Mario": 4, "Maria": 3, "Ugo": 2}),
        (notes, "Ada Ugo|3 1|1 4|total 4-5, more next week", {"Ada": 4, "Ugo": 5}),
        (notes, "Mökki, pe 12.7.|Ada 3, Ugo 1|Ada 1, Ugo 4", {"Ada": 4, "Ugo": 5}),
        (notes, "Ada 1 Ugo 1 Eva 2|Ada 2 Ugo 1 Eva 1", {"Ada": 3, "Ugo": 2, "Eva": 3}),
        (notes, "Ada Ugo|hand 1 was 3-1|hand 2 was 1-4", {"Ada": 4, "Ugo": 5}),
        (notes, "Ada Ugo|3 1|1 4|final score was 4-5", {"Ada": 4, "Ugo": 5}),
        (notes, "Ada Ugo|total was 1-4|3 1", {"Ada": 4, "Ugo": 5}),
        (notes, "Ada Ugo|3 1|1 4|rematch Sunday?", {"Ada": 4, "Ugo": 5}),
        (notes, "rematch!|rematch at last|deal 1: Ada 3 Ugo 1", {"Ada": 3, "Ugo": 1}),
        (notes, "Ada Ugo|3 1|1 4|rematch", {"Ada": 4, "Ugo": 5}),
        (notes, "Ada Ugo|3 1|Game 2: 1 4", {"Ada": 4, "Ugo": 5}),
        (notes, "Ada Ugo|Ada paga|3 1|1 4", {"Ada": 4, "Ugo": 5}),
        (
            notes,
            "Ada: 3 (1 scopa)|Ugo: 1|Eva: 1|Ada: 1|Ugo: 0|Eva: 3",
            {"Ada": 4, "Ugo": 1, "Eva": 4},
        ),
        (notes, "Ada and Ugo - Puglia|3-1 Ada|4-0 Ugo|3-2 Ada|3-1 Ugo", {"Ada": 7, "Ugo": 10}),
        (notes, "Cena, Ada e Ugo|carte Ada|ori Ugo|7bello Ada|primiera Ada", {"Ada": 3, "Ugo": 1}),
        (notes, "Ada-Ugo, punti di ogni mano: 1-3, 2-2, 4-1", {"Ada": 7, "Ugo": 6}),
        (sheet, "Carte;Ori;Settebello;Primiera|pattate;Anna;Anna;Bruno", {"Anna": 2, "Bruno": 1}),
        (sheet, "N.;Punti Ada;Punti Sala|1;3;1|2;1;4", {"Ada": 4, "Sala": 5}),
        (sheet, "Hand,Ada,Ugo,Minutes|1,3,1,9|2,1,4,7", {"Ada": 4, "Ugo": 5}),
        (sheet, "Hand,Ada,Ugo,Euro|1,3,1,2|2,1,4,1", {"Ada": 4, "Ugo": 5}),
        (sheet, "Mano;Ada;Ugo;Birre|1;3;1;0|2;1;4;1", {"Ada": 4, "Ugo": 5}),
        (sheet, "Hand,**Ada**,Ugo:|1,3,1|2,1,4", {"Ada": 4, "Ugo": 5}),
        (sheet, "Ada,Ugo,,|3,1,,2 beers each|1,4,,", {"Ada": 4, "Ugo": 5}),
        (sheet, "Ada,Ugo,,Ada total,Ugo total|3,1,,3,1|1,4,,4,5", {"Ada": 4, "Ugo": 5}),
    ],
)
def test_who_played(read, text, totals):
    report = read(text)
    assert (totals_of(report), report["verdict"]) == (totals, "valid")


@pytest.mark.parametrize(
    ("read", "text", "line", "words"),
    [
        (notes, "Anna/Bruno|carte boh|ori Anna|7bello Anna|primiera Bruno", 2, "carte boh"),
        (notes, "carte boh|ori Anna|7bello Anna|primiera Bruno", 1, "carte boh"),
        (notes, "carte Annna|ori Anna|7bello Anna|primiera Bruno", 1, 'mean "Anna"'),
        (notes, "carte Anna|ori Annna|7bello Anna|primiera Anna", 1, "who played"),
        (notes, "Anna 3 Bruno 1|Anna 0 - Bruuno 4|Anna 2 Bruno 2", 2, 'mean "Bruno"'),
        (notes, "Anna 3|Bruno 1|Annna 2|Bruno 2|Anna 4|Bruno 0", 3, 'mean "Anna"'),
        (notes, "Anna|cards|Bruno|coins, 7b|Annna|coins|Bruno|7b|Anna|7b", 5, 'mean "Anna"'),
        (notes, "Eggs 2|Milk 1|Bread 1", 1, "who played"),
        (notes, "Spesa|Pane 2|Latte 1|Uova|Burro", 1, "who played"),
        (sheet, "Anna vs Bruno|Hand,Anna,Bruno,Nuts|1,3,1,1|2,1,3,2", 2, '"Nuts"'),
        (sheet, "Player,1,2,Total,Nuts|Ada,3,1,4,2|Ugo,1,4,5,1", 1, '"Nuts"'),
        (sheet, "Player,1,2,Nuts|Ada,3,1,2|Ugo,1,4,1", 1, '"Nuts"'),
        (sheet, "Hand,Anna pts,Bruno pts,Nuts|1,3,1,1|2,1,3,2", 1, '"Nuts"'),
    ],
)
def test_a_stranger_is_refused(read, text, line, words):
    report = read(text)
    assert (said(report)[0], words in messages(report)) == (("bad-structure", line), True)


@pytest.mark.parametrize("gap", [",,", ","])
def test_tables_side_by_side_are_games_apart(gap):
    rows = ["Deal,Ada,Ugo|Deal,Eva,Pia", "1,4,1|1,1,4", "2,1,3|2,2,2", "3,3,1|,,"]
    text = "|".join(["Cup to 16", *(row.replace("|", gap) for row in rows)])
    reports = games(text, "sheet")
    assert list(map(totals_of, reports)) == [{"Ada": 8, "Ugo": 5}, {"Eva": 3, "Pia": 6}]
    assert [report["rules"] for report in reports] == [{"target": 16}] * 2


def test_a_fault_in_the_second_table_is_found_at_its_own_cell():
    _, second = games("Ada,Ugo,,Eva,Pia|4,1,,1,4|1,3,,2,2?", "sheet")
    assert [(f["line"], f["column"]) for f in second["findings"]] == [(3, 8)]


@pytest.mark.parametrize(
    ("one", "other", "is_slip"),
    [
        *((word, "anna", True) for word in ("annna", "ana", "anja", "anan", "nana", "annas")),
        *((word, "anna", False) for word in ("anna", "an", "nonna", "anna2x", "enne")),
        ("ada", "ida", False),
        ("team 1", "team 2", False),
    ],
)
def test_a_slip_of_one_letter(one, other, is_slip):
    assert is_one_slip_from(one, other) is is_one_slip_from(other, one) is is_slip


LEAGUE = "Ada beat Ugo 11-3|Eva beat Leo 11-4|Ada - Eva 11-5|"


@pytest.mark.parametrize(
    ("line", "totals", "winner"),
    [
        ("Ugo - Eva (11-5)", {"Ugo": 11, "Eva": 5}, "Ugo"),
        ("Ugo beat Eva (11-5)", {"Ugo": 11, "Eva": 5}, "Ugo"),
        ("Ugo beat Eva (was 5-9)", {"Ugo": 0, "Eva": 0}, "Ugo"),
        ("Ugo - Eva; Eva 11-9", {"Ugo": 9, "Eva": 11}, "Eva"),
        ("Ugo - Eva, Eva won 11-3", {"Ugo": 3, "Eva": 11}, "Eva"),
        ("Ugo - Eva, Eva withdrew", {"Ugo": 0, "Eva": 0}, "Ugo"),
        ("Ugo - Eva (Ugo withdrew)", {"Ugo": 0, "Eva": 0}, "Eva"),
        ("Ugo - Eva 11-7 per Eva", {"Ugo": 7, "Eva": 11}, "Eva"),
        ("Ugo vs Eva, 11-7 to Ugo", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("Ugo (11) beat Eva (7)", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("May 3 - Ugo 11 Eva 7", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("2 Jan Ugo beat Eva 11-7", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("May 11 Ugo 7 Eva 3", {"May": 11, "Ugo": 7, "Eva": 3}, "May"),
        ("Ugo - Eva 11-7 (Eva won yesterday)", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("Ugo vs Eva - Ugo wins by forfeit", {"Ugo": 0, "Eva": 0}, "Ugo"),
        ("Night 2: Ugo 11, Eva 7", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("day 2 - Ugo 11 Eva 7", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("T4 Ugo - Eva 11-7", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("A1 Ugo - B2 Eva 11-7", {"A1 Ugo": 11, "B2 Eva": 7}, "A1 Ugo"),
        ("Mon 2 Jan: 11-7 Ugo vs Eva", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("Ugo 11-7 Eva ✓", {"Ugo": 11, "Eva": 7}, "Ugo"),
        ("Ugo - Zoe, final score 11-7", {"Ugo": 11, "Zoe": 7}, "Ugo"),
        ("Then Eva beat Ugo 11-0", {"Eva": 11, "Ugo": 0}, "Eva"),
        ("Rematch, Eva - Ugo 11-0", {"Eva": 11, "Ugo": 0}, "Eva"),
        ("Eva - Ugo Rematch 11-0", {"Eva": 11, "Ugo": 0}, "Eva"),
        ("Eva - Ugo (jr) 11-0", {"Eva": 11, "Ugo (jr)": 0}, "Eva"),
        ("Eva, Sr - Ugo, Sr 11-0", {"Eva, Sr": 11, "Ugo, Sr": 0}, "Eva, Sr"),
    ],
)
def test_words_beside_a_regular_make_no_newcomer(line, totals, winner):
    report = games(LEAGUE + line, "notes")[-1]
    assert (totals_of(report), report["winner"]) == (totals, winner)


@pytest.mark.parametrize(
    "line",
    [
        "Ugo - Eva, Great Game 11-5",
        "Ugo - Eva (ref Ada) 11-9",
        "Ugo - Eva (Wow 11-5)",
        "Ugo (W) 11-7 Eva",
    ],
)
def test_a_result_with_a_remark_inside_a_name_is_refused(line):
    assert [report["verdict"] for report in games(LEAGUE + line, "notes")][2:] == [
        "valid",
        "unreadable",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Partita Ada contro Ugo",
        "Scopa night Ada vs Ugo",
        "it was Ada vs Ugo",
        "1. Ada vs Ugo",
        "Tonight Ada vs Ugo again",
        "Ada plays against Ugo",
        "Ada vs Ugo after dinner",
        "Ada vs Ugo in Rome",
        "Ada vs Ugo Game 2",
        "Ada vs Ugo best of 3",
    ],
)
def test_the_words_around_two_names_are_no_part_of_them(line):
    assert totals_of(notes(f"{line}|3-1|1-4")) == {"Ada": 4, "Ugo": 5}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("zio Pino", "nonna Maria"),
        ("la Nonna", "Leo da Vinci"),
        ("Marco", "Marco jr"),
        ("Ada piccola", "Eva grande"),
    ],
)
def test_small_words_that_belong_to_a_name_stay(first, second):
    assert notes(f"{first} vs {second}|3-1|1-4")["sides"] == [first, second]


def test_a_name_that_comes_again_is_whole():
    report = notes("Scopa Kings vs Ugo|Scopa Kings 3 Ugo 1")
    assert totals_of(report) == {"Scopa Kings": 3, "Ugo": 1}


@pytest.mark.parametrize(
    "text",
    [
        "Ada (3) - Ugo (1)|Ada (1) - Ugo (4)",
        "Ada & Ugo beat Eva & Leo 2-1|Ada & Ugo beat Eva & Leo 3-0",
        "Ada vs Ugo|3-1|2-2|1-4 Eva vs Leo",
        "Ada vs Ugo|cards Ada|scope 3 (Ada 2, Ugo 1)",
        "Ada vs Ugo|cards Ada ✗ Ugo ✓",
        "Ada vs Ugo|3-1|1-4|next game|2-2",
        "Ada 6 Ugo 1|Ada 5 Ugo 2|rivincita|Ada 2 Ugo 2",
        "Ada 6 Ugo 1|Ada 5 Ugo 2|second game|Ada 2 Ugo 2",
        "Spiel 1: Ada 3, Ugo 1|Spiel 2: Ada 1, Ugo 4",
        "Spiel 1 Ada 11 Ugo 8|Spiel 2 Ada 3 Ugo 12",
        "Ada vs Ugo|3-1|2-2 (wrong)|1-3",
        "Ada Ugo|1) 4 - wow|2) 2 3|3) 1 3",
        "Ada vs Ugo|cards - Ada 23 - 2 misdeals|coins tied|settebello Ugo|prime Ada",
        "Ada vs Ugo|lowest score wins|3-1",
        "Ada 3 Ugo 1|Ada 2 Ugo 2|Ada 4 Ugo 0|oops hand 2 was 1-3",
        "Ada vs Ugo|3-1|1-4|score was 4-5",
        "Go 1|Ada 3|Ugo 1|Go 2|Ada 1|Ugo 4",
        "Ada vs Ugo|Ada: 22 cards|Ugo: 18",
        "Ada vs Ugo|3-1|1-4|4-2|hands won 2-1",
        "Ada 3 Ugo 1|Ada 1 Ugo 4|Ada 3+1=4|Ugo 1+4=5",
    ],
)
def test_a_line_is_not_dropped_nor_given_to_other_sides(text):
    assert notes(text)["verdict"] == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        "ada vs ugo|3-2|4-6|gate 12, buy 2 lemons|9-7",
        "gate 12, buy 2 lemons|ada beat ugo 11-6|eva beat ada 12-10|ugo beat eva 11-3",
        "ada beat ugo 11-6|gate 12, buy 2 lemons|eva beat ada 12-10|ugo beat eva 11-3",
    ],
)
def test_a_remark_with_two_figures_is_no_result(text):
    assert {side for game in games(text, "notes") for side in game["sides"]} <= {
        "ada",
        "ugo",
        "eva",
    }


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("notes", "to 21|ada vs ugo|9-7|11-10|12-14|16-15|22-18|pizza 12, wine 8"),
        ("notes", "ada beat ugo 11-6|ugo lost his hat|eva beat ada 12-10|ugo beat eva 11-3"),
        ("notes", "start Ada 7 Ugo 9|Ada|sauna klo 19|24 cards|6 coins|Ugo|16 cards|4 coins"),
        ("notes", "chi perde paga|ada beat ugo 11-6|eva beat ada 12-10|ugo beat eva 11-3"),
        ("notes", "Ada 9 Ugo 7 before|Ada: 7b → 10|Ugo: cards, coins → 9 (2 phone calls)"),
        ("sheet", "Round,Dealer,Ada,Ugo,Temp|1,Ada,1,3,22|2,Ugo,4,1,20|3,Ada,2,2,21"),
        ("sheet", "Category,Ada,Ugo,Temp|Cards,0,1,20|Coins,0,0,19|Primiera,0,1,23"),
    ],
)
def test_clutter_makes_no_side(form, text):
    sides = {side.lower() for game in games(text, form) for side in game["sides"]}
    assert sides <= {"ada", "ugo", "eva"}


def test_a_third_side_is_there_more_than_half_as_often():
    assert notes("Ada 3 Ugo 1 Eva 2|Ada 1 Ugo 4")["sides"] == ["Ada", "Ugo"]
    assert notes("Ada 3 Ugo 1 Eva 2|Ada 1 Ugo 4 Eva 0")["sides"] == ["Ada", "Ugo", "Eva"]


def test_one_odd_line_below_the_deals_makes_no_list():
    deals = "Ada vs Ugo|1. carte A, ori U, 7b A, prim A|2. carte U, ori U, 7b A, prim A"
    assert "pizza" not in notes(f"{deals}|pizza 12, wine 8")["sides"]


@pytest.mark.parametrize(("least", "verdict"), [(3, "valid"), (4, "unreadable")])
def test_a_column_with_a_packs_points_in_every_deal_is_no_side(least, verdict):
    assert sheet(f"Hand,Ada,Ugo,Nuts|1,3,1,5|2,1,3,{least}")["verdict"] == verdict


def test_a_deal_that_its_note_calls_void_is_asked_about():
    report = sheet("Hand,Ada,Ugo,Notes|1,3,1,|2,1,4,non conta")
    assert said(report) == [("bad-structure", 3)]


def test_a_winner_may_be_given_by_its_columns_initial():
    reports = games("Home,Away,Winner|Eva,Ugo,H|Eva,Leo,A", "sheet")
    assert [report["winner"] for report in reports] == ["Eva", "Leo"]


def test_the_users_own_column_takes_nothing_back():
    report = sheet("Hand,Ada,Ugo,x-mine|1,3,1,ignore")
    assert (totals_of(report), said(report)) == ({"Ada": 3, "Ugo": 1}, [])


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        # Ada and Ugo have 4, 4, 3 and 5 by themselves, which is all that four packs give.
        ("3,1,3|1,3,3|2,1,2|2,3,3", "unreadable"),
        ("3,1,3|1,3,3|2,1,2|1,3,3", "valid"),
        ("3,1,3|1,3,3|1,1,2|3,3,3", "valid"),
        # Whether the third is a side or not, Ugo has won.
        ("1,3,1|0,4,0|0,4,1", "valid"),
    ],
)
def test_a_third_column_wins_only_if_it_has_some_of_the_packs_points(rows, verdict):
    assert sheet(f"Ada,Ugo,Mood|{rows}")["verdict"] == verdict


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (notes, "Ada (dealer) vs Ugo|3-1|1-4"),
        (notes, "*Ada* vs *Ugo*|3-1|1-4"),
        (notes, "__Ada__ contro **Ugo**|3-1|1-4"),
        (notes, "cards against Ugo|Ada 3 Ugo 1|Ada 1 Ugo 4"),
        (sheet, "Hand,Ada (dealer),Ugo|1,3,1|2,1,4"),
        (sheet, "Ada (mazziere),Ugo (mazziere)|3,1|1,4"),
    ],
)
def test_marks_beside_a_name_are_no_part_of_it(read, text):
    assert totals_of(read(text)) == {"Ada": 4, "Ugo": 5}


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("notes", "Ada (dealer) beat Ugo 11-3|Eva - Ada (dealer) 5-11"),
        ("notes", "*Ada* beat Ugo 11-3|Eva - *Ada* 5-11"),
        ("notes", "T1 11-3 Ada - Ugo|T2 5-11 Eva vs Ada"),
        ("sheet", "Ada (dealer),Ugo,11,3|Eva,Ada (dealer),5,11"),
    ],
)
def test_marks_in_a_list_make_no_newcomer(form, text):
    totals = list(map(totals_of, games(text, form)))
    assert totals == [{"Ada": 11, "Ugo": 3}, {"Eva": 5, "Ada": 11}]


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("pizza 12, wine 8", []),
        ("Bar 11-7 Ada - Leo", []),
        ("zoe 11 pia 8", ["zoe", "pia"]),
        ("zoe 11 pia 8 (close)", ["zoe", "pia"]),
        ("zoe vs pia 11-8", ["zoe", "pia"]),
    ],
)
def test_newcomers_are_written_as_the_regulars_are(line, sides):
    *_, last = games(f"ada 11 ugo 3|eva 11 leo 4|ada 11 eva 5|leo 11 ugo 9|{line}", "notes")
    assert last["sides"] == sides


def test_words_before_a_name_make_no_league_of_one_match():
    text = "early on Ada 3 Ugo 2|halfway Ada 4 Ugo 6|near midnight Ada 8 Ugo 7"
    assert len(games(text, "notes")) == 1


def test_a_month_that_plays_is_no_date():
    first, *_ = games("May 7 Ada 11 Ugo 4|Ada 11 May 2 Ugo 3|Ugo 11 Ada 2 May 5", "notes")
    assert totals_of(first) == {"May": 7, "Ada": 11, "Ugo": 4}


@pytest.mark.parametrize(("name", "findings"), [("Ugo", []), ("Eva", [("unread-text", 4)])])
def test_a_winner_among_other_words_is_named_if_the_figures_differ(name, findings):
    assert said(games(f"{LEAGUE}Ugo - Eva 11-7, {name} won this time", "notes")[-1]) == findings
