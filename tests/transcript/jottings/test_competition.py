"""Groups, byes, forfeits and matches to come, as lists and sheets have them."""

import json
from io import BytesIO

import pytest

from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.engine.rules import STANDARD
from scopa_cli.transcript.documents import documents_in
from scopa_cli.transcript.notation.competition import group_in, group_name

UNUSUAL_ROWS = """B,4,Orsi-Testa,11,Bassi-Sala,2,annullata
B,4,Villa-Monti,6,Orsi-Testa,4,in corso
B,5,Villa-Monti,,Bassi-Sala,,double forfeit
B,6,Orsi-Testa,7,Bassi-Sala,9,
B,6,Orsi-Testa,7,Bassi-Sala,9,
"""


def read(text, form):
    stream = BytesIO(text.replace("|", "\n").encode())
    return [r for document in documents_in(stream, "-", form) for r in examine(document, Brief())]


def in_short(report):
    if report.transcript is None:
        return f"refused {report.findings[0].kind.partition(':')[2]}"
    game, standing = report.game, report.standing
    parts = [" v ".join(game.seating.sides)]
    parts += ["-".join(map(str, game.totals))] if game.totals else []
    parts += [f"{game.seating.sides[standing.winner]} by forfeit"] if game.forfeit else []
    parts += (
        [game.seating.sides[game.winner]] if game.winner is not None and not game.forfeit else []
    )
    return " ".join(
        [
            *parts,
            *["drawn"] * game.drawn,
            *filter(None, [game.status]),
            *(finding.code for finding in report.findings),
        ]
    )


@pytest.mark.parametrize(
    ("form", "text", "groups"),
    [
        ("sheet", "Girone,Coppia,Punti,Coppia,Punti|A,P,11,Q,7|A,P,11,R,7|,P,11,S,3", "A A -"),
        (
            "sheet",
            "Lohko,Koti,Vieras,Tulos|A,P,Q,11-7|,P,R,11-7|B,,,|,S,T,11-3|,S,U,11-3",
            "A A B B",
        ),
        ("sheet", "Group,Home,Away,Score|A,P,Q,11-7|Round 2,,,|,P,R,11-7", "A A"),
        ("sheet", "Home,Away,Score,Pool|P,Q,11-7,North|S,T,11-3,South", "North South"),
        ("sheet", "Girone 1,P,11,Q,7|Girone 2,S,11,T,3", "1 2"),
        ("sheet", "Group A,11,Group B,7|Group C,11,Group A,3", "- -"),
        (
            "sheet",
            "Cup - Group A|Pia,11,Ugo,7|A-lohko|Pia,11,Rea,7|2° girone|Sam,11,Tea,3",
            "A A 2",
        ),
        (
            "sheet",
            "Girone A,Punti,Ospiti,Punti|P,11,Q,7|Girone B,Punti,Ospiti,Punti|S,11,T,3",
            "A B",
        ),
        (
            "sheet",
            "Girone Rosso|Turno,Casa,Ospiti,Punti|1,P,Q,11-7|Finale,P,S,11-3",
            "Rosso Finale",
        ),
        ("sheet", "Girone,Casa,Ospiti,Punti|andata,P,Q,11-7|ritorno,Q,P,11-3", "- -"),
        (
            "notes",
            "Group A|Pia - Ugo 11-7|Final round|Pia - Rea 11-7|Final|Pia - Tea 11-3",
            "A A Final",
        ),
        ("notes", "Pia - Ugo 11-7|Final|Rea - Tea 11-3", "- -"),
        ("notes", "Girone A: Pia - Ugo 11-7|Girone B: Rea - Tea 11-3", "A B"),
        ("notes", "Girone A, tavolo 3|Pia vs Ugo|3-1", "A"),
        ("notes", "lohko: Etelä|Pia vs Ugo|3-1", "Etelä"),
        ("notes", "Church Group Night|Pia vs Ugo|3-1", "-"),
        ("sheet", "Group B|deal,Pia,Ugo|1,3,1", "B"),
    ],
)
def test_the_group_of_each_match(form, text, groups):
    reports = read(text, form)
    assert [
        group_name(report.about.get("group", "")) or "-" for report in reports
    ] == groups.split()
    assert [report.findings for report in reports] == [()] * len(reports)


@pytest.mark.parametrize("title", ["Girone di andata", "Girone Ritorno", "Group stage"])
def test_words_that_name_no_group(title):
    assert group_in(title) is None


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Cy,,Di,,,", "Cy v Di"),
        ("Cy,-,Di,-,,", "Cy v Di"),
        ("Cy,rinviata,Di,,,", "Cy v Di"),
        ("Cy,,Di,,Di,", "Cy v Di"),
        ("Cy,,Di,,Di,a tavolino", "Cy v Di Di by forfeit"),
        ("Cy,w/o,Di,,Di,", "Cy v Di Di by forfeit"),
        ("Cy,,Di,,Di (forfeit),", "Cy v Di Di by forfeit"),
        ("Cy,0,Di,1,,luovutus", "Cy v Di 0-1 Di by forfeit"),
        ("Cy,11,Di (no show),3,,", "Cy v Di 11-3 Cy by forfeit"),
        ("Cy,3,Di,9,Cy,Di forfeited", "Cy v Di 3-9 Cy by forfeit"),
        ("Cy,3,Di,9,,Di forfeited", "Cy v Di 3-9 Cy by forfeit"),
        ("Cy,3,Di,9,,forfeit", "Cy v Di 3-9"),
        ("Cy,3,Di,11,,Di absent next week", "Cy v Di 3-11"),
        ("Cy,11,Di,0,,annullata", "Cy v Di 11-0 void"),
        ("Cy,11,Di,0,Cy,non valida", "Cy v Di 11-0 void"),
        ("Cy,6,Di,4,,in corso", "Cy v Di 6-4 under-way"),
        ("Cy,9,Di,9,,draw", "Cy v Di 9-9 drawn"),
        ("Cy,,Di,,tasapeli,", "Cy v Di drawn"),
        ("Cy,13,Di,11,,carte pari", "Cy v Di 13-11 unread-text"),
        ("Cy,13,Di,11,draw,", "Cy v Di 13-11 drawn wrong-winner"),
        ("Cy.,11,Di!,7,,", "Cy v Di 11-7"),
        ("Cy,#REF!,Di,7,,", "refused cell-error"),
        ("Cy,0,Di,0,,double forfeit", "Cy v Di 0-0 double-forfeit"),
        ("Cy,,Di,,Di forfeits,", "Cy v Di Cy by forfeit"),
        ("Cy,,Di,,,forfeit", "refused forfeit"),
        ("Cy,11,Di,7,,played w/o a break", "Cy v Di 11-7"),
        ("Cy,11,Di,7,,tavolino 3", "Cy v Di 11-7 unread-text"),
        ("Cy,12,Di,12,pareggio,", "Cy v Di 12-12 drawn"),
        ("Cy,12,Di,12,X,", "Cy v Di 12-12 drawn"),
        ("Cy & Ed,11,Di,7,Ed-Cy,", "Cy & Ed v Di 11-7 Cy & Ed"),
        ("Cy,11,Di,,,", "refused result-row"),
    ],
)
def test_a_row_under_headings_first_or_last(row, expected):
    head, plain = "side,points,side,points,winner,note", "Ann,11,Bob,7,Ann,|Bob,11,Ann,7,Bob,"
    assert in_short(read(f"{head}|{row}|{plain}", "sheet")[0]) == expected
    assert in_short(read(f"{head}|{plain}|{row}", "sheet")[-1]) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Ann - Di", "Ann v Di"),
        ("Ann vs Di", "Ann v Di"),
        ("Ann beat Di by forfeit", "Ann v Di Ann by forfeit"),
        ("Ann batte Di a tavolino", "Ann v Di Ann by forfeit"),
        ("Ann - Di 0-11 w/o", "Ann v Di 0-11 Di by forfeit"),
        ("Ann - Di 11-0, luovutus", "Ann v Di 11-0 Ann by forfeit"),
        ("Ann - Di: Di wins by forfeit", "Ann v Di Di by forfeit"),
        ("Ann - Di: vince Ann a tavolino", "Ann v Di Ann by forfeit"),
        ("Ann - Di: Di lost by forfeit", "Ann v Di Ann by forfeit"),
        ("Ann - Di: Di forfeits", "Ann v Di Ann by forfeit"),
        ("Ann vs Di - Ann wins by forfeit", "Ann v Di Ann by forfeit"),
        ("Ann vince a tavolino su Di", "Ann v Di Ann by forfeit"),
        ("Ann vs Di, double forfeit", "Ann v Di double-forfeit"),
        ("Ann - Di annullata", "Ann v Di void"),
        ("Ann 6 Di 4 in corso", "Ann v Di 6-4 under-way"),
        ("Ann drew with Di", "Ann v Di drawn"),
        ("Ann 11 - 11 Di draw", "Ann v Di 11-11 drawn"),
        ("Ann 9 Di 9 (draw)", "Ann v Di 9-9 drawn"),
        ("Ann - Di 9 pari", "Ann v Di 9-9 drawn"),
        ("Ann eleven Di seven", "Ann v Di 11-7"),
        ("11 to Ann, 7 to Di", "Ann v Di 11-7"),
        ("Ann beat Di", "Ann v Di Ann"),
        ("Ann won 11-8 against Di", "Ann v Di 11-8 Ann"),
        ("Ann ha perso contro Di 9 a 11", "Ann v Di 9-11 Di"),
        ("Ann - Di 11-7 (Di won)", "Ann v Di 7-11 Di"),
        ("Ann - Di 11-7 8-11 12-10", "Ann v Di 2-1"),
        ("Ann - Di 11-7, 5-3", "refused result-row"),
        ("Ann 11 Di 7 (3-1 last hand)", "Ann v Di 11-7 unread-text"),
        ("Ann 11, Di 7; Cy 11, Bob 2", "refused result-row"),
        ("Ann 11 - 7 Di lol", "Ann v Di 11-7"),
        ("and then Ann 11 Di 7", "Ann v Di 11-7"),
        ("Pub - Ann 11 Di 7", "Ann v Di 11-7"),
        ("Settebello 11 Lupi 7", "Settebello v Lupi 11-7"),
        ("La Nonna 11 la Zia 7", "La Nonna v la Zia 11-7"),
        ("Rossi - Neri 11 Gallo - Riva 7", "Rossi - Neri v Gallo - Riva 11-7"),
        ("Anna-Liisa 11-7 Pekka", "Anna-Liisa v Pekka 11-7"),
        ("Cy voitti Annin 11-7", "Cy v Ann 11-7 Cy"),
        ("Cy voitti Jussin 11-7", "refused result-row"),
        ("Ann - bye", "Ann v bye"),
        ("Ann w/o Di", "refused forfeit"),
        ("Ann - Di 11-7 vince Ann", "Ann v Di 11-7 Ann"),
        ("Ann drew with Di 12-12", "Ann v Di 12-12 drawn"),
        ("Ann - Di 7-11 Di", "Ann v Di 7-11"),
    ],
)
def test_a_line_first_or_last(line, expected):
    plain = "Ann - Bob 11-7|Cy - Bob 11-7|Cy - Ann 11-2"
    assert in_short(read(f"Friday - Bar Sport|{line}|{plain}", "notes")[0]) == expected
    assert in_short(read(f"{plain}|{line}", "notes")[-1]) == expected


@pytest.mark.parametrize(
    ("form", "text", "expected"),
    [
        (
            "sheet",
            "Coppia A;Coppia B;Punti A;Punti B|1;2;11;7|3;1;;|3;2;4;12",
            "1 v 2 11-7|3 v 1|3 v 2 4-12",
        ),
        (
            "sheet",
            "Table,Pair,Pair,Score,Winner|1,2,1,9-7,2|2,3,4,7-11,4",
            "2 v 1 9-7 2 wrong-winner|3 v 4 7-11 4",
        ),
        (
            "sheet",
            "P1,P2,Score,Winner|A,B,11-7,A|C,D,9-9,D|A,D,11-2,A",
            "A v B 11-7 A|C v D 9-9 D wrong-winner|A v D 11-2 A",
        ),
        ("notes", "Ann beat Bob by forfeit", "Ann v Bob Ann by forfeit"),
        ("notes", "Friday|Ann - Bob 0-11 a tavolino", "Ann v Bob 0-11 Bob by forfeit"),
        ("notes", "Ann - Bob 11-7|Cy beat Di by forfeit", "Ann v Bob 11-7|Cy v Di Cy by forfeit"),
        (
            "notes",
            "Ann - Bob 11-7|Thanks Al, Ivo|half-time|Cy - Di 11-2|Ann-Cy|Eva - Ugo",
            "Ann v Bob 11-7|Cy v Di 11-2 unread-text unread-text|Ann v Cy|Eva v Ugo",
        ),
        ("notes", "Ann - Bob 11-7|Ann - Cy", "Ann v Bob 11-7|Ann v Cy"),
        ("notes", "Ann - Bob 11-7|Cy vs Di", "Ann v Bob 11-7|Cy v Di"),
        ("notes", "Ann vs Bob|3-1|4-0|Bob wins by forfeit", "Ann v Bob Bob by forfeit"),
        ("notes", "Ann vs Bob|3-1|4-0|Bob forfeited", "Ann v Bob Ann by forfeit"),
        ("notes", "Ann vs Bob|3-1|4-0|nearly a forfeit", "Ann v Bob unread-text"),
        ("notes", "Ann vs Bob|3-1|4-0 # nearly a forfeit", "Ann v Bob"),
        ("sheet", "deal,Ann,Bob|1,3,1|Bob wins by forfeit", "Ann v Bob Bob by forfeit"),
        (
            "sheet",
            "Pair A,Pair B,Score A,Score B|Settebello,Denari,11,7",
            "Settebello v Denari 11-7",
        ),
        (
            "sheet",
            "Giocatore,Compagno,Punti,Giocatore,Compagno,Punti|A,B,11,C,D,7",
            "A & B v C & D 11-7",
        ),
        (
            "sheet",
            "Player 1,Player 2,Player 3,Player 4,Score 1-2,Score 3-4|A,B,C,D,9,11",
            "A & B v C & D 9-11",
        ),
        (
            "sheet",
            "pair,pair,game 1,game 2,game 3|P,Q,11-7,8-11,9-12|R,S,11-3,11-9,",
            "P v Q 1-2|R v S 2-0",
        ),
        ("sheet", "pair,pair,games|P,Q,11-7 8-11 9-12|R,S,11-3 11-9", "P v Q 1-2|R v S 2-0"),
        ("sheet", "Winner,Loser|Ann,Bob|Cy,Ann", "Ann v Bob Ann|Cy v Ann Cy"),
        (
            "sheet",
            "Ann,Bob,11,7,|Cy,Di,9,11,,2 games each",
            "Ann v Bob 11-7|Cy v Di 9-11 unread-text",
        ),
        (
            "sheet",
            "Ann,11,Bob,7,,Cy,11,Di,3|Bob,11,Eva,7,,Di,11,Flo,3",
            "Ann v Bob 11-7|Bob v Eva 11-7|Cy v Di 11-3|Di v Flo 11-3",
        ),
        ("notes", "Ann beat Bob by forfeit|Cy 11 Di 9", "Ann v Bob Ann by forfeit|Cy v Di 11-9"),
        (
            "notes",
            "Ann 11 Bob 7|Ann 8 Bob 12|Ann beat Bob by forfeit",
            "Ann v Bob 11-7|Ann v Bob 8-12|Ann v Bob Ann by forfeit",
        ),
        (
            "notes",
            "Ann 11 Bob 7|Cy 11 Di 9|Raffle won by Cy",
            "Ann v Bob 11-7|Cy v Di 11-9 unread-text",
        ),
        (
            "notes",
            "Ann 11 Bob 7|Cy 11 Di 9|Ann thumped Di",
            "Ann v Bob 11-7|Cy v Di 11-9|refused result-row",
        ),
        ("notes", "Briscola|Ann 11 Bob 7|Cy 11 Di 9", "refused not-scopa|refused not-scopa"),
        ("sheet", "Pair,Pair,Score,Points|1,2,11-7,|3,4,5-11,", "1 v 2 11-7|3 v 4 5-11"),
        ("sheet", "Winner,Loser,Score|3,7,11-4|7,12,11-9", "3 v 7 11-4 3|7 v 12 11-9 7"),
        (
            "sheet",
            "Ann,11,Bob,7,Ann|Cy,,Di,,Di forfeit|Cy,11,Ann,2",
            "Ann v Bob 11-7 Ann|refused forfeit|Cy v Ann 11-2",
        ),
        (
            "sheet",
            "Home,Away,Score,Forfeit|Ann,Bob,11-0,x|Cy,Di,11-0,no",
            "Ann v Bob 11-0 Ann by forfeit|Cy v Di 11-0",
        ),
        (
            "sheet",
            "9/3/2024,Team 1,,Team 2,|9/3/2024,Team 1,11,Team 3,5|9/3/2024,Team 2,11,Team 3,5",
            "Team 1 v Team 2|Team 1 v Team 3 11-5|Team 2 v Team 3 11-5",
        ),
        (
            "notes",
            "Team 1 - Team 2 9-7|Team 3 - Team 4 8-8|Team 1 - Team 3 5-6",
            "Team 1 v Team 2 9-7|Team 3 v Team 4 8-8|Team 1 v Team 3 5-6",
        ),
        (
            "sheet",
            "Home,Away,Result|Ann,Bob,11-7|Di,Cy,P-P|Di,Ann,11-0 (w/o)",
            "Ann v Bob 11-7|Di v Cy|Di v Ann 11-0 Di by forfeit",
        ),
        (
            "sheet",
            "Home,Away,Score,Match points|Ann,Bob,11-7,3-0|Di,Cy,4-11,0-3",
            "Ann v Bob 11-7 unread-text|Di v Cy 4-11",
        ),
        ("sheet", "Home,Away,Match points|Ann,Bob,11-7|Di,Cy,4-11", "Ann v Bob 11-7|Di v Cy 4-11"),
        ("sheet", "Round,Home,Away,Score|1,Ann,Bob,|1,Cy,Di,", "Ann v Bob|Cy v Di"),
        ("sheet", "Round,Table,Home,Away,Score|1,1,Ann,Bob,11-7|1,2,,,", "Ann v Bob 11-7"),
        (
            "notes",
            "Ann - Bob 2-1|Round 2 - Friday|Cy - Di 0-2|Ann - Cy 2-0",
            "Ann v Bob 2-1|Cy v Di 0-2|Ann v Cy 2-0",
        ),
        (
            "notes",
            "Ann vs Bob|11-7|Cy vs Di|Ann vs Cy|11-3|Bob vs Di",
            "Ann v Bob 11-7|Ann v Cy 11-3 unread-text unread-text",
        ),
        ("sheet", "Pos,Coppia,Giocate,Vinte,Perse|1,Rossi,3,3,0|2,Neri,3,2,1", "refused standings"),
    ],
)
def test_a_whole_list(form, text, expected):
    assert [in_short(report) for report in read(text, form)] == expected.split("|")


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("sheet", "Team A,Team B,Score|3,1,3-1|1,4,4-5"),
        ("sheet", "Team A,Team B,Total A,Total B|3,1,5,3|1,4,6,7"),
        ("notes", "Anna 11 Bruno 7|Bruno - unlucky"),
        ("notes", "Anna 11 Bruno 7|Bar Sport - Torino"),
        ("notes", "Anna 3 Bruno 1|A 2 B 2|Ann 1 Bru 3"),
    ],
)
def test_the_deals_of_one_match_are_no_list(form, text):
    assert len(read(text, form)) == 1


@pytest.mark.parametrize(
    ("words", "setting"),
    [
        ("with napoleone", {"napoleone": True}),
        ("win by 2", {"lead": 2}),
        ("due punti di scarto", {"lead": 2}),
        ("kahden pisteen erolla", {"lead": 2}),
        ("4 deals each", {"deals": 4}),
        ("to 15", {"target": 15}),
        ("peli 16 pisteeseen", {"target": 16}),
    ],
)
def test_an_ending_in_a_title_is_applied(words, setting):
    for text in ("Pia vs Ugo|3-1", "Pia 16 Ugo 3|Pia 16 Eva 9"):
        report = read(f"Friday, {words}|{text}", "notes")[-1]
        assert (report.game.rules, report.findings) == (STANDARD.changed(setting), ())


def test_a_list_converts_to_transcripts_that_give_the_same_table(scopa):
    sheet, rules = (
        scopa("example", "winter-cup").out + UNUSUAL_ROWS,
        ("--rule", "deals=4", "--rule", "tie=draw"),
    )
    games = scopa("convert", "-", "--as", "sheet", stdin=sheet).out
    tables = (
        json.loads(
            scopa("standings", "-", "--as", form, *rules, "--format", "json", stdin=text).out
        )
        for form, text in (("sheet", sheet), ("yaml", games))
    )
    assert next(tables) == next(tables)
