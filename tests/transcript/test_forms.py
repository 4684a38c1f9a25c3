"""Notes, sheets and loose YAML say the same as the transcripts that they stand for."""

import io
import json

import jsonschema
import pytest
import yaml
from hypothesis import given, settings

from scopa_cli import check_path, check_text, legal_captures, score_piles
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.rules import STANDARD
from scopa_cli.engine.scoring import add_up
from scopa_cli.simulate.games import play_game, written_down
from scopa_cli.transcript.documents import documents_in
from scopa_cli.transcript.schema import schema_bytes
from scopa_cli.transcript.yaml_format.writer import as_yaml, rules_line
from tests.making import FIXTURES, TWO, check, codes, found, seeds, setups


def notes(text):
    return check_text(text, form="notes")[0]


def sheet(text):
    return check_text(text, form="sheet")[0]


def gist(report):
    points = [deal["points"] for deal in report["deals"]]
    return report["verdict"], found(report), points, report["totals"], report["winner"]


def as_notes(game, rng):
    seating = game.seating
    lines = [" vs ".join(" e ".join(seating.members(s)) for s in range(len(seating.sides)))]
    lines.append(rules_line(game.rules))
    for number, (deal, claims) in enumerate(zip(game.deals, game.claims, strict=True), 1):
        lines += [f"jako {number}", f"mazziere {seating.players[deal.dealer]}"]
        lines += [f"table {' '.join(names_in(deal.table))}"] * bool(deal.table)
        for count, play in enumerate(deal.plays, 1):
            lead = rng.choice(["", "- ", f"{count}. ", f"{count} "])
            name = seating.players[play.seat] + rng.choice([" ", ": "])
            takes = f" prende {' e '.join(names_in(play.takes))}" if play.takes else ""
            lines.append(f"{lead}{name}{name_of(play.card)}{takes}{'!' * play.scopa}")
        points = (f"{name} {'-'.join(map(str, each))}" for name, each in claims.items())
        lines.append(f"score {', '.join(points)}" if deal.plays else "redeal")
    if game.winner is not None:
        lines.append(f"result {seating.sides[game.winner]}")
    return "\n".join(lines)


@settings(max_examples=25)
@given(setups(), seeds)
def test_a_game_audits_the_same_as_notes(setup, rng):
    game = play_game(*setup, rng, fault_rate=0.5)
    assert gist(notes(as_notes(game, rng))) == gist(check(as_yaml(written_down(game))))


@settings(max_examples=25)
@given(seeds)
def test_a_score_sheet_audits_the_same_in_every_form(rng):
    game = play_game(TWO, STANDARD, rng)
    scores = [add_up(*claims.values()) for claims in game.claims if claims]
    total = add_up(*scores)
    deals = ", ".join(f"{{score: {{Anna: {a}, Bruno: {b}}}}}" for a, b in scores)
    right = gist(check(f"deals: [{deals}]"))
    rows = [
        ("deal", "Anna", "Bruno"),
        *((n, *s) for n, s in enumerate(scores, 1)),
        ("totale", *total),
    ]
    for grid in (rows, zip(*rows, strict=True)):
        gap = rng.choice(",;\t")
        assert gist(sheet("\n".join(gap.join(map(str, row)) for row in grid))) == right
    bare = [f"{a}-{b}" for a, b in scores]
    assert gist(notes("\n".join(["Anna vs Bruno", *bare]))) == right
    assert gist(check(f"players: Anna ja Bruno\njaot: [{', '.join(bare)}]")) == right
    assert gist(sheet(f"Anna,{total[0]},Bruno,{total[1]}"))[3:] == right[3:]


def assert_converts(scopa, text, form):
    run = scopa("convert", "-", "--as", form, stdin=text)
    assert gist(check_text(run.out)[0]) == gist(check_text(text, form=form)[0])
    for game in yaml.safe_load_all(run.out):
        jsonschema.validate(game, json.loads(schema_bytes("transcript")))
    return run


@settings(max_examples=10)
@given(setup=setups(), rng=seeds)
def test_convert_keeps_the_verdict_of_any_game(scopa, setup, rng):
    assert_converts(scopa, as_notes(play_game(*setup, rng, fault_rate=0.7), rng), "notes")


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.*")), ids=lambda path: path.name)
def test_convert_keeps_the_verdict_of_each_example(scopa, path):
    form = {".txt": "notes", ".csv": "sheet"}.get(path.suffix, "yaml")
    run = assert_converts(scopa, path.read_text("utf-8"), form)
    assert ("comments" in run.err) == (form != "sheet")


def test_convert_keeps_what_is_the_users_own(scopa):
    text = 'title: "No #1"\nx-club: [a, 2]\nplayers: A, B\ndeals: [{note: late, score: 3-1}]'
    run = scopa("convert", "-", stdin=text)
    game = yaml.safe_load(run.out)
    assert (game["title"], game["x-club"], game["deals"][0]["note"], run.err) == (
        "No #1",
        ["a", 2],
        "late",
        "",
    )


@pytest.mark.parametrize(
    ("loose", "plain"),
    [
        (
            "start: 9:8\ndeals: [3 a 1]",
            "start: {Anna: 9, Bruno: 8}\ndeals: [score: {Anna: 3, Bruno: 1}]",
        ),
        ("result: Bruno 11-7", "result: {winner: Bruno, totals: {Anna: 7, Bruno: 11}}"),
        ("result: Anna 7, Bruno 11", "result: {totals: {Anna: 7, Bruno: 11}}"),
        (
            "deals: [score: {carte: Anna, diamonds: ei kukaan}]",
            "deals: [score: {Anna: {cards: 1, coins: 0}, Bruno: {cards: 0, coins: 0}}]",
        ),
        (
            "deals: [{piles: {Anna: {denari: 7 R, coppe: [5]}}, scope: 1-0}]",
            "deals: [{piles: {Anna: 7d Rd 5c}, counts: {Anna: {scope: 1}, Bruno: {scope: 0}}}]",
        ),
        (
            "deals: [{table: 7q 3c 4f Kp, plays: [7p x (3c+4f).]}]",
            "deals: [{table: 7d 3c 4b Rs, plays: [7s x 3c 4b]}]",
        ),
        ("pack: french\ndeals: [piles: {Anna: 7q 7c}]", "deals: [piles: {Anna: 7d 7c}]"),
        ("start: 10 all\ndeals: [2 pari]", "start: [10, 10]\ndeals: [score: [2, 2]]"),
        ("deals: [piles: {Anna: 2 3 4 di denari}]", "deals: [piles: {Anna: 2d 3d 4d}]"),
        ("$schema: x.json\n\t\ndeals: []\n```", "deals: []"),
    ],
)
def test_a_loose_form_is_the_plain_one(loose, plain):
    assert gist(check(loose)) == gist(check(plain))
    assert check(plain)["verdict"] != "unreadable"


def test_notes_as_people_put_them():
    report = notes(
        "Final: A vs B\nrules quindici\ntarget 9\ndeal 1: 3-2\njako 2 1-4\n3: A 2, B 3\nB wins 9-6"
    )
    assert (report["verdict"], report["title"], report["totals"]) == ("valid", "Final", [6, 9])
    assert report["rules"] == {"target": 9, "capture": "fifteen"}


def test_a_name_wins_over_a_keyword():
    report = check(
        "players: Carte e Nota\ndeals: "
        "[{table: 1d 2d 3d 4d, plays: [Nota: 9s], score: {Carte: 3, Nota: 1}}]"
    )
    assert report["totals"] == [3, 1]
    assert (
        notes("Score vs Table\ntavolo 1d 2d 3d 4d\nScore 9s x 2d 3d 4d\nTable 1c")["findings"][0][
            "player"
        ]
        == "Table"
    )


def test_a_game_may_follow_an_end_marker_and_json_may_have_tabs():
    game = '{"players": ["A", "B"], "deals": []}'
    assert [g["verdict"] for g in check_text(f"\t{game}\t\n...\nplayers: C, D\ndeals: []")] == [
        "valid"
    ] * 2


@pytest.mark.parametrize(
    ("form", "text", "line", "column", "words"),
    [
        ("notes", "A vs B\n3-1\nthen 5 or 6", 3, 1, "put # before it"),
        ("notes", "A vs B\ntable 1d 2d 3d 4d\n2. A 7z", 3, 6, "bastoni (b)"),
        ("notes", "A vs B\n3-1-0", 2, 1, "Write a deal as A 3, B 1"),
        ("notes", "A vs B\nresult A 7-11", 2, 1, "lower figure"),
        ("notes", "3-1\n2-2", 1, 1, "who played"),
        ("notes", "A vs B\ndeal 1\n3-1\ndeal 3\n1-3", 4, 1, "next deal"),
        ("notes", "A vs B\n3-1\n" + "deal " * 5000, 3, 1, "not a score"),
        ("notes", "Marco vs B\ntable 1d 2d 3d 4d\nMarc 9s", 3, 1, 'Did you mean "Marco"'),
        ("yaml", "players: A, B\ndeals:\n- table: 1d 2d 3d 4d\n  plays:\n  - ?", 5, 5, "write ??"),
        ("sheet", "A,B\n3,2\n1,4\n,\n4,6", 5, 1, "a deal or the total"),
        ("sheet", ",A,B\n1,3,2\nlater,1,4", 3, 1, "the deal's number"),
        ("notes", "A e C vs B", 1, 1, "not of one size"),
        ("notes", "A vs B\n" + "so 5 or 6\n" * 9, 2, 1, "most of these lines"),
        ("notes", "[25/12/26, 21:03] A: A vs B\n[25/12/26, 21:04] B: 3-2", 1, 1, "a chat"),
        ("yaml", "25/12/2026, 21:03 - A: we won: yes", 1, 1, "a chat"),
        ("yaml", '{"level": 1, "msg": "x", "pid": 3, "time": 4}', 1, 1, "not a game"),
        ("yaml", "players: A, B\ndeals: []\ntarget: 16", 3, 1, "under rules"),
        ("yaml", "players: A, B\ndeals: [{table: 7q 3d 4d 5s}]", 2, 17, "two sets of suit"),
        ("yaml", "players: A, B\ndeals: []\nzzz: 1", 3, 1, "x-"),
        ("sheet", "PK\x03\x04", 1, 1, "workbook"),
        ("sheet", "A,B\n3,1\n2,3?", 3, 3, "not a figure"),
        ("sheet", "A,B\n4,1\n7,3", 1, 1, "running totals"),
        ("sheet", "A,B,C\n1,3,1", 1, 1, "could be a side"),
        ("sheet", "deal,A,B\n1,3,1\n3,1,3", 3, 1, "next deal"),
        ("sheet", "3,1\n1,3", 1, 1, "name above"),
        ("sheet", "A,B,11,\nA,C,11,7\nB,C,11,2", 1, 1, "two names and two figures"),
        ("sheet", "1,A,11,B,7", 1, 1, "two names and two figures"),
    ],
)
def test_a_refusal_is_one_finding_at_its_place(form, text, line, column, words):
    [finding] = check_text(text, form=form)[0]["findings"]
    assert (finding["line"], finding["column"]) == (line, column)
    assert words in finding["message"]


@pytest.mark.parametrize(
    ("text", "totals", "read_as"),
    [
        ("A;B\n3,0;1,0\n7,0;2,0\n11,0;3,0", [11, 3], "totals"),
        ("deal,A,B\n1,3,1\n2,5,3\ntotal,5,3", [5, 3], "totals"),
        ("deal,A,B\n1,2,1\n2,3,1\ntotal,5,2", [5, 2], None),
        ("A,B\n2,1\n3,1", [5, 2], "score"),
        ("Cup, final;;\n;;\n;A;B\n;3;-\n;;4", [3, 4], None),
        ('sep=;\nmano;A;B;note\n1;3;1;"late,\nagain"\n2;1;3;', [4, 4], None),
        ("partita,A,B\n1,3,1\n2,1,2\n3,,", [4, 3], None),
        ("A,3,1,2\nB,1,4,2", [6, 7], None),
        ("Deal,A,B\n1st,3,2\n2nd,1,4", [4, 6], None),
        ("A,B,deal\n3,1,1\n1,3,2\n4,4,total", [4, 4], None),
        ("deal,A,B,status\n1,3,1,checked\n2,1,3,", [4, 4], None),
        ("side,points,side,points,status\nA,11,B,\uff17,checked", [11, 7], None),
    ],
)
def test_what_a_sheet_is_taken_to_say(text, totals, read_as):
    report = sheet(text)
    assert (report["sides"], report["totals"], report.get("read_as")) == (
        ["A", "B"],
        totals,
        read_as,
    )


def test_a_finding_points_at_the_cell():
    [finding] = sheet("deal,A,B\n1,3,1\n2,0,0\n")["findings"]
    assert (finding["code"], finding["line"]) == ("impossible-score", 3)


def test_a_list_of_results_is_read_as_it_comes():
    stream = io.BytesIO(b"Falchi,11,Lupi,7\n" * 100_000)
    next(documents_in(stream, "season.csv"))
    assert stream.tell() < 200_000


@pytest.mark.parametrize("form", ["notes", "sheet"])
def test_the_limits_hold_for_every_form(form):
    head, line = ("A vs B\n", "3-1\n") if form == "notes" else ("A,B\n", "3,1\n1,3\n")
    for lines in (1001, 300_000):
        assert codes(check_text(head + line * lines, form=form)[0]) == ["too-large"]


def test_the_examples_of_each_form():
    [note] = check_path(FIXTURES / "phone-note.txt")
    assert (codes(note), note["totals"]) == (["wrong-total", "wrong-winner"], [11, 11])
    assert check_path(FIXTURES / "club-sheet.csv")[0]["winner"] == "Marco"
    results = check_path(FIXTURES / "evening-results.csv")
    assert [game["totals"] for game in results[:2]] == [[11, 7], [9, 12]]


@pytest.mark.parametrize("name", ["game.txt", "game.csv"])
def test_yaml_is_yaml_under_any_name(name):
    assert check_text("players: [A, B]\ndeals:\n- score: {A: 3, B: 1}", name=name)[0]["totals"] == [
        3,
        1,
    ]


@pytest.mark.parametrize(
    "call",
    [
        lambda: check_text(b"deals"),
        lambda: check_text("", form="csv"),
        lambda: check_text("", rules=3),
        lambda: check_path(None),
        lambda: legal_captures([7], "7s"),
        lambda: legal_captures(["7d"], 7),
        lambda: score_piles(None),
        lambda: score_piles([["7d"]], scope=["1", "0"]),
    ],
)
def test_an_argument_of_the_wrong_type_is_a_value_error(call):
    with pytest.raises(ValueError, match="must be"):
        call()


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["captures", "3 4 7", "7 x 3 4"], 1, "allowed: 7 x 7"),
        (["captures", "7 10 8 1", "8+1=9"], 0, "legal: 9 x 1 8"),
        (["captures", "3 2 5", "5=3+2"], 1, "allowed: 5 x 5"),
        (["captures", "3 4 R", "7x3+4"], 0, "legal: 7 x 3 4"),
        (["captures", "7 7 7 7", "7"], 2, "four of each"),
        (["captures", "Kd 3c", "Ks"], 0, "Ks x Kd"),
        (["captures", "7 of coins, 3 of clubs", "10s"], 0, "3b 7d"),
        (["captures", "7h 3z"], 2, "hearts (h)"),
        (["captures", "12d"], 2, "Spanish 10 is worth 8"),
        (["captures", "?"], 2, '"??"'),
        (["primiera", "Marco: 7d 7c 7s Rb", "Giulia: 7b 6d 6c 6s"], 0, "Giulia scores"),
        (["score", "--pile", "Marco: 7d 7c 7s 7b", "--start", "9-8"], 0, "Marco wins 11-10"),
    ],
)
def test_a_quick_question_as_people_ask_it(scopa, arguments, status, words):
    run = scopa(*arguments)
    assert run.status == status
    assert words in run.words


@pytest.mark.parametrize(
    ("players", "sides"),
    [
        ("Anna vs Ed Smith", ["Anna", "Ed Smith"]),
        ("Anna - Bruno", ["Anna", "Bruno"]),
        ("Anna e Carla, Bruno e Dario", ["Anna & Carla", "Bruno & Dario"]),
        ("Anna ed Elena", ["Anna", "Elena"]),
        ("ANNA, BRUNO, E CARLA", ["ANNA", "BRUNO", "CARLA"]),
    ],
)
def test_a_name_wins_over_a_joiner(players, sides):
    assert check(f"players: {players}\ndeals: []")["sides"] == sides


@pytest.mark.parametrize(
    ("head", "score", "expected"),
    [
        ("", "coins: pari", [0, 0]),
        ("rules: {category_tie: each}", "coins: tie", [1, 1]),
        ("rules: {category_tie: each}", "coins: nobody", "impossible-score"),
        ("players: A, B, C", "coins: tasan", [0, 0, 0]),
        ("players: A, B, C\nrules: {category_tie: each}", "coins: tie", "bad-structure"),
        ("players: Anna, Pari", "coins: Pari", [0, 1]),
        ("", "scope: none", [0, 0]),
        ("", "scope: pari", "bad-structure"),
    ],
)
def test_a_tie_is_not_the_same_as_nobody(head, score, expected):
    report = check(f"{head}\ndeals: [{{score: {{{score}}}}}]")
    if isinstance(expected, str):
        assert codes(report)[0] == expected
    else:
        assert [side[score.split(":")[0]] for side in report["deals"][0]["points"]] == expected
