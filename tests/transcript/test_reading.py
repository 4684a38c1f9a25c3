import io
import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from scopa_cli import check_path, check_text
from scopa_cli.transcript import split
from scopa_cli.transcript.yaml_format import parser
from tests.making import FIXTURES, check, codes, fixture, seeds
from tests.views import every_view

GAME = fixture("anna-scores-four")
SHORT = "players: [Anna, Bruno]\ndeals: []\n"
PLAYS = "deals:\n  - table: 7d 3c 4b 9s\n    plays:\n"


def outcome(reports):
    return [(r["verdict"], r["sides"], r["deals"], codes(r)) for r in reports]


def read(tmp_path, data, name="game.yaml"):
    (tmp_path / name).write_bytes(data)
    return check_path(tmp_path / name)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: f"%YAML 1.2\n---\n{text}...\n".encode(),
        lambda text: f"----------\n{text}".encode(),
        lambda text: (
            text.replace("plays:", "PLAYS:")
            .replace("coins", "Denari")
            .replace("cards:", "carte:")
            .encode()
        ),
        lambda text: (
            text.replace("- Bruno: ", "- Bruno:").replace("title", "note:\nx-club").encode()
        ),
        lambda text: json.dumps(yaml.safe_load(text), separators=(",", ":")).encode(),
        lambda text: json.dumps(
            [yaml.safe_load(text) | {"event": "😀", "result": None}], indent=2
        ).encode(),
        lambda text: yaml.safe_dump(
            yaml.safe_load(text), default_flow_style=True, width=20
        ).encode(),
    ],
)
def test_however_it_was_saved_it_reads_the_same(tmp_path, saved):
    text = GAME.replace("Anna", "Niccolò")
    assert outcome(read(tmp_path, saved(text))) == outcome(check_text(text))


def test_windows_1252_is_read_with_a_warning(tmp_path):
    [report] = read(tmp_path, SHORT.replace("Bruno", "Väinö").encode("cp1252"))
    [warning] = report["findings"]
    assert (report["verdict"], report["sides"][1]) == ("valid", "Väinö")
    assert (warning["code"], warning["line"], warning["column"]) == ("legacy-encoding", 1, 18)


@pytest.mark.parametrize(
    "name", ["No", "007", "1e3", "null", "11:9", "X-Men", "Note", "card", "李明"]
)
def test_a_name_is_always_text(name):
    report = check(GAME.replace("Anna", name))
    assert (report["verdict"], report["sides"][0], report["totals"]) == ("valid", name, [4, 1])


def test_names_match_whatever_their_case_and_normal_form():
    report = check("players: [Niccolò, Bo]\ndeals: [{score: {NICCOLO\u0300: 010, ' bo ': 1}}]")
    assert (report["verdict"], report["totals"]) == ("valid", [10, 1])


def test_false_line_breaks_and_escaped_emoji_keep_their_text_and_lines():
    report = check('title: "a\u2028b\x85c \\ud83d\\ude00"\nid: \\ud83d\ndeals: []\nsocre:')
    assert (report["title"], report["id"]) == ("a\u2028b\x85c 😀", "\\ud83d")
    assert report["findings"][0]["line"] == 5


def test_keywords_in_full_width_letters():
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in "rest")
    assert check(f"deals: [{{piles: {{Anna: 7d 7c, Bruno: {wide}}}}}]")["totals"] == [1, 3]


def test_anchors_and_merge_keys():
    text = (
        "x-a: &a {target: 21, napola: true}\nrules: {Target: 16, <<: [*a, {napola: no}]}\ndeals: []"
    )
    assert check(text)["rules"] == {"target": 16, "napola": True}


def test_plays_in_every_form():
    plays = [
        "{player: Anna, card: 7s, takes: [7d], scopa: false, note: quick}",
        "{card: 2c}",
        '"Anna: 9d x 9s"',
        "{Bruno: 5s x 3c 2c, note: hm, x-time: 3}",
        "{card: 4d, takes: 4b, scopa: yes}",
    ]
    assert codes(check(PLAYS + "".join(f"      - {play}\n" for play in plays))) == [
        "incomplete-deal"
    ]


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "words"),
    [
        ("deals:\n  - socre:", "bad-structure", 3, 5, 'Did you mean "score"?'),
        ("deals: []\nDeals: []", "bad-structure", 3, 1, "given twice"),
        ("deals: []\nscopa: 2\nnew: 1", "bad-structure", 3, 8, "format 2"),
        ("title: x", "bad-structure", 1, 1, "deals is missing"),
        ("deals: 3", "bad-structure", 2, 8, "Write it as in: deals: [{score:"),
        ("deals: [3]", "bad-structure", 2, 9, "Write it as in: deals: [{score:"),
        ("deals: [{dealer: Burno}]", "unknown-player", 2, 18, 'Did you mean "Bruno"?'),
        ("deals: [{table: 7d 3c sette di denarri}]", "bad-card", 2, 23, '"sette di denari"?'),
        ("deals: [{table: 7d x 3c}]", "bad-card", 2, 17, "not just cards"),
        ("deals: [{score: {Anna: {cards: 22}}}]", "bad-structure", 2, 32, "belongs under counts"),
        ("deals: [{score: {Anna: -1}}]", "bad-structure", 2, 24, "at least 0"),
        ("deals: [{score: {Anna: 1:0}}]", "bad-structure", 2, 24, "one word"),
        ("deals: [{score: {Anna: 1, anna: 2}}]", "bad-structure", 2, 27, "already has"),
        ("deals: [{piles: {Anna: 7d, 3c}}]", "bad-structure", 2, 28, "the comma ends the value"),
        ("deals: [{piles: {Anna: rest, Bruno: rest}}]", "bad-structure", 2, 37, "only one pile"),
        ("deals: [{plays: [7d]}]", "bad-structure", 2, 10, "without the table"),
        ("deals: [{redeal: maybe}]", "bad-structure", 2, 18, "true or false"),
        ("deals: [{redeal: true, score: {Anna: 1}}]", "bad-structure", 2, 24, "thrown in"),
        ("deals: [{from: {round: 7}}]", "bad-structure", 2, 24, "at most 6"),
        (
            "deals: [{from: {round: 1, play: 1}}]",
            "bad-structure",
            2,
            16,
            "either a round or a play",
        ),
        ("deals: []\nrules: {target:16}", "bad-structure", 3, 9, "space after the colon"),
        ("deals: []\nrules: {target: eleven}", "bad-structure", 3, 17, "whole number"),
        ("deals: []\nrules: {capture: fre}", "bad-structure", 3, 18, 'Did you mean "free"?'),
        ("deals: []\nrules: {hand_size: 5}", "bad-structure", 3, 8, "do not deal out"),
        ("deals: []\nteams: {X: [Anna]}", "bad-structure", 3, 8, "share out"),
        ("deals: []\nteams: {Anna: [Bruno], Y: [Anna]}", "bad-structure", 3, 9, "used twice"),
        ("players: [A, B, C, D, E]\ndeals: []", "bad-structure", 1, 10, "2, 3, 4 or 6"),
        ("players: [Anna, ANNA]\ndeals: []", "bad-structure", 1, 17, "used twice"),
        (PLAYS + "      7s x 7d\n      5c", "bad-structure", 5, 7, "run together"),
        (PLAYS + "      - 7s x 3c\n        4b", "bad-structure", 5, 9, "run together"),
        (PLAYS + "      - Anna: 7s x 3c\n          4b", "bad-structure", 5, 15, "run together"),
        (PLAYS + "      - Anna: 7s x 7d\n        Bruno: 5c", "bad-structure", 6, 9, "run together"),
        (PLAYS + "      - {card: 7s, takes: 3c, 4b}", "bad-structure", 5, 31, "comma"),
        (PLAYS + "      - [Anna, 7s]", "bad-play", 5, 9, "not a play"),
        (PLAYS + "      - Anna:", "bad-play", 5, 14, "not a play"),
        (PLAYS + "      - {card: 7s 7c}", "bad-play", 5, 16, "exactly one card"),
        ("deals:\n\t- {}", "bad-yaml", 3, 1, "Indent with spaces"),
        ("deals:\n  - table: [7d, ??, 3c]", "bad-yaml", 3, None, "in quotes"),
        ("deals:\n  - table: [7d, 3c\n    dealer: Anna", "bad-yaml", 3, 12, "never closed"),
        ("title: Final: the rematch", "bad-yaml", 2, 13, "second colon"),
        ("pack:french\ndeals: []", "bad-yaml", 2, 1, "space after the colon"),
        ("title: a\x1b[31m", "bad-yaml", 2, 9, "control character"),
        ("deals: !!python/object:os.system []", "bad-yaml", 2, 8, "no YAML tags"),
        ("deals: []\n ```", "bad-yaml", 3, 2, "code fence"),
        ("deals: *gone", "bad-yaml", 2, 8, "no anchor"),
        ("deals: [{plays: [" + "7d, " * 101 + "], table: []}]", "too-large", 2, 418, "over 100"),
        ("deals: [" + "{}," * 1001 + "]", "too-large", 2, 3009, "over 1000"),
        ("x-a: " + "[" * 20 + "]" * 20, "too-large", 2, 25, "over 20 deep"),
        ("x-a: &a [*a]", "too-large", 2, 10, "over 20 deep"),
    ],
)
def test_a_refusal_has_its_place_its_cause_and_its_mend(text, code, line, column, words):
    report = check(text)
    [finding] = report["findings"]
    assert (report["verdict"], finding["code"], finding["line"]) == ("unreadable", code, line)
    assert column in (None, finding["column"]) and words in finding["message"]


def test_every_unreadable_place_is_reported_at_once():
    report = check(f"rules: fast\n{PLAYS}      - Ana: 7s\n      - 11d x 12c\n    scor: 1")
    assert [(f["code"], f["line"]) for f in report["findings"]] == [
        ("bad-structure", 2),
        ("unknown-player", 6),
        ("bad-card", 7),
        ("bad-card", 7),
        ("bad-structure", 8),
    ]


@pytest.mark.parametrize(
    "bomb",
    [
        "x-0: &x0 [a, a, a, a]\n"
        + "".join(f"x-{n + 1}: &x{n + 1} [{f'*x{n}, ' * 9}]\n" for n in range(12)),
        "x-0: &a " + "a" * 500_000 + "\nx-1: [" + "*a, " * 100 + "]",
        "x-0: [" + "a," * 200_001 + "]",
        "x-0: " + "[" * 500_000,
        "note: " + "a" * (1 << 20),
    ],
    ids=["aliases", "aliased text", "nodes", "nesting", "size"],
)
def test_a_game_over_a_limit_spoils_only_itself(bomb):
    reports = check_text(f"{SHORT}---\n{SHORT}{bomb}\n---\n{SHORT}oops: 1")
    assert [codes(report) for report in reports] == [[], ["too-large"], ["bad-structure"]]
    assert reports[2]["findings"][0]["line"] == 10 + bomb.count("\n")


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "bad-structure"),
        (b"# only\n---\n", "bad-structure"),
        (b"\x89PNG\0\0", "cannot-read"),
        (b"a: \x81", "cannot-read"),
    ],
)
def test_a_file_without_a_game_is_refused(tmp_path, data, code):
    assert [codes(report) for report in read(tmp_path, data)] == [[code]]


def test_games_are_numbered_through_lists_and_past_empty_documents():
    one = json.dumps(yaml.safe_load(SHORT))
    text = f"# a\n---\n---\n{SHORT}\ufeff--- [{one}, 5, {one}]\n---\na: [\n--- {one}\n---\n[]"
    reports = check_text(text)
    assert [(r["game"], r["verdict"] == "valid") for r in reports] == list(
        enumerate([True, True, False, True, False, True], 1)
    )
    assert reports[4]["findings"][0]["line"] == 8


@pytest.mark.parametrize("name", ["games.jsonl", "piped"])
def test_json_lines(name):
    one = json.dumps(yaml.safe_load(SHORT))
    reports = check_text(f"{one}\n\n{one}\n{{broken\n{one}", name=name)
    assert [r["verdict"] for r in reports] == ["valid", "valid", "unreadable", "valid"]
    assert reports[2]["findings"][0]["line"] == 4


def test_anchors_do_not_cross_games():
    reports = check_text(f"{SHORT}x-a: &a 21\n---\n{SHORT}rules: {{target: *a}}")
    assert [codes(report) for report in reports] == [[], ["bad-yaml"]]


@pytest.mark.parametrize("size", [4, 5, 7, 64])
def test_cuts_do_not_depend_on_where_a_block_ends(tmp_path, monkeypatch, size):
    text = f"{SHORT}---\n{SHORT}oops: 1\n\ufeff---\n{SHORT}".replace("\n", "\r\n")
    expected = read(tmp_path, text.encode())
    monkeypatch.setattr(split, "BLOCK_BYTES", size)
    assert read(tmp_path, text.encode()) == read(tmp_path, text.encode("utf-16")) == expected
    assert len(expected) == 3


def test_without_libyaml_the_fixtures_read_the_same(monkeypatch):
    expected = check_path(FIXTURES)
    monkeypatch.setattr(parser, "Parser", yaml.BaseLoader)
    assert check_path(FIXTURES) == expected


@pytest.mark.parametrize(
    "text",
    [
        "players:\t[Anna,\tBruno]\t# two\ndeals:\n  - score:\t3-1\t\n",
        "title: a\tb\nnote: 'c\td'\nplayers: [Anna,\n \tBruno]\ndeals: []\n",
        "players: Anna, Bruno\ndeals:\n\t- score: 3-1\n",
        "players: Anna, Bruno\ndeals:\n  -\tscore: 3-1\n",
    ],
)
@pytest.mark.skipif(not yaml.__with_libyaml__, reason="libyaml is the measure")
def test_without_libyaml_tabs_are_taken_where_it_takes_them(monkeypatch, text):
    expected = check(text)
    monkeypatch.setattr(parser, "Parser", yaml.BaseLoader)
    assert check(text) == expected


FRAGMENTS = [
    *b"\n :,-[]{}#&*!?'\"\t\0\xff7dx",
    b"??",
    b"---",
    b"null",
    b"rest",
    b"\\e",
    b"from: end\n",
]


@given(seeds, st.sampled_from(sorted(FIXTURES.glob("*.yaml"))), st.sampled_from(["en", "it", "fi"]))
def test_a_mutated_file_never_gives_a_traceback(rng, path, language):
    lines = path.read_bytes().split(b"\n")
    for _ in range(rng.randint(1, 3)):
        at, fragment = rng.randrange(len(lines)), rng.choice(FRAGMENTS)
        line, cut = lines[at], rng.randint(0, len(lines[at]))
        changed = (
            line[:cut]
            + (bytes([fragment]) if isinstance(fragment, int) else fragment)
            + line[cut + rng.randint(0, 2) :]
        )
        lines[at : at + 1] = rng.choice(
            [[changed], [changed], [], [line, line], [rng.choice(lines)]]
        )
    assert every_view(b"\n".join(lines), language)


def test_an_oversize_document_is_refused_before_it_has_been_read():
    stream = io.BytesIO(b"note: " + b"a" * (8 << 20) + b"\n---\n" + SHORT.encode())
    documents = split.split_documents(split.blocks_of(stream), "game.yaml")
    assert next(documents) == (1, None) and stream.tell() < 2 << 20
    assert list(documents) == [(2, b"---\n" + SHORT.encode())]


@pytest.mark.parametrize("name", ["Väinö", "Niccolò", "Šárka", "€", "Zoë’s", "ÅÄÖ ÅÄÖ ÅÄÖ ¤¤¤§§§"])
def test_each_document_has_its_own_encoding(tmp_path, name):
    text = "---\n" + SHORT.replace("Bruno", name)
    reports = read(tmp_path, text.encode() + text.encode("cp1252"))
    assert [(r["sides"][1], codes(r)) for r in reports] == [(name, []), (name, ["legacy-encoding"])]


def test_half_a_character_spoils_only_its_own_game(tmp_path):
    text = f"{SHORT}title: \ud83d\n---\n{SHORT}"
    reports = read(tmp_path, text.encode("utf-16", "surrogatepass"))
    assert [codes(report) for report in reports] == [["cannot-read"], []]


@pytest.mark.parametrize("data", [b"\x81\x8d", "Łódź żółć ść".encode("cp1250")[:-2] + b"\x8f"])
def test_an_encoding_that_could_only_be_guessed_is_refused_quietly(tmp_path, capsys, data):
    [report] = read(tmp_path, SHORT.encode() + b"title: " + data)
    assert (codes(report), capsys.readouterr().err) == (["cannot-read"], "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_alone_is_a_file_without_a_game(tmp_path, encoding):
    assert read(tmp_path, "".encode(encoding)) == read(tmp_path, b"")
