from random import Random

import pytest

from scopa_cli.engine.cards import names_in
from scopa_cli.engine.rules import Rules
from tests import oracle
from tests.making import SEATINGS, Written, check, codes, errors, found

FOUR = "players: [Anna, Bruno, Carla, Dario]\n"


def snippet(table, *plays, start="unknown", head="", more=""):
    return check(f"{head}deals: [{{from: {start}, table: {table}, plays: {list(plays)}, {more}}}]")


def written(seed=1, **options):
    return Written(Random(seed), **options)


def test_a_capture_finding_has_its_place_and_what_was_legal():
    text = (
        "deals:\n  - from: unknown\n    table: 7d 7c 3c 4b\n    plays:\n      - Bruno: 7s x 3c 4b\n"
    )
    finding = check(text)["findings"][0]
    assert {key: finding[key] for key in ("code", "line", "column", "player", "legal")} == {
        "code": "sum-over-match",
        "line": 6,
        "column": 16,
        "player": "Bruno",
        "legal": [["7d"], ["7c"]],
    }
    assert "legal_truncated" not in finding


def test_an_illegal_play_stands_and_the_audit_goes_on():
    report = snippet("7d 3c 4b", "7s x 3c 4b", "7c x 7d", "5d", "5c")
    assert found(report)[:-1] == [("sum-over-match", 1, 1), ("missed-capture", 1, 4)]


def test_an_illegal_sweep_is_a_scopa():
    report = snippet("3c 5b", "Anna: 7s x 3c 5b scopa", "2d", more="score: {Anna: {scope: 0}}")
    assert errors(report) == ["wrong-sum", "wrong-scope"]


@pytest.mark.parametrize(
    ("table", "play", "words"),
    [
        ("3c 9d", "6s x 3c 3c", "took 3c twice"),
        ("3c 9d", "7s x 3c 4b", "was not on the table: 4b"),
        ("3c 9d", "7s x 3c 9d", "that makes 12, not 7"),
        ("3c 9d", "3c", "3c has already appeared"),
        ("3c 3c", "5s", "opening table lists 3c twice"),
        ("3c 9d", "3s x 3c scopa", "but 9d stayed"),
        ("3c 9d", "5s scopa", "took nothing"),
    ],
)
def test_a_fault_is_described_by_its_cause(table, play, words):
    assert words in snippet(table, play)["findings"][0]["message"]


def test_errors_after_an_impossible_play_follow_and_claims_are_not_judged():
    report = snippet(
        "3c 4b 9d", "7s", "5d x 5c", "9c", more="score: {Anna: 3, Bruno: 1}, leftovers: Anna"
    )
    assert [(f["code"], f["follows"]) for f in report["findings"]] == [
        ("missed-capture", False),
        ("card-not-on-table", False),
        ("missed-capture", True),
    ]
    [deal] = report["deals"]
    assert (deal["status"], deal["evidence"], deal["points"]) == ("impossible", "plays", None)
    assert (deal["trusted"], report["totals"]) == (["total"], [3, 1])


def test_an_impossible_deal_adds_no_impossible_score():
    report = snippet("3c", "5d x 5c", more="score: {Anna: 30, Bruno: 1}")
    assert (codes(report), report["totals"], report["deals"][0]["trusted"]) == (
        ["card-not-on-table"],
        [0, 0],
        [],
    )


@pytest.mark.parametrize(
    ("rules", "play", "start", "expected"),
    [
        ("standard", "3s x 3c scopa", "end", ["last-play-scopa"]),
        ("standard", "3s x 3c scopa", "{play: 35}", []),
        ("standard", "3s x 3c scopa", "unknown", []),
        ("{last_play_scopa: true}", "3s x 3c scopa", "end", []),
        ("asso-piglia-tutto", "1s x 3c scopa", "unknown", ["false-scopa"]),
        ("{ace_takes_all: true, last_play_scopa: true}", "1s x 3c scopa", "end", ["false-scopa"]),
    ],
)
def test_scopa_marks(rules, play, start, expected):
    assert errors(snippet("3c", play, start=start, head=f"rules: {rules}\n")) == expected


def test_an_unmarked_sweep_that_may_be_the_last_play_proves_no_scopa():
    claim = "score: {Anna: {scope: 0}}"
    assert errors(snippet("3c", "Anna: 3s x 3c", more=claim)) == []
    assert errors(snippet("3c", "Anna: 3s x 3c scopa", more=claim)) == ["wrong-scope"]
    assert errors(snippet("3c", "Anna: 3s x 3c", "5b", more=claim)) == ["wrong-scope"]
    assert errors(snippet("3c", "Anna: 3s x 3c", more=claim, start="{play: 3}")) == ["wrong-scope"]


def test_two_swapped_turns_are_one_fault_and_later_ones_follow():
    report = snippet("10b", "Anna: 1d", "Carla: 2d", "Bruno: 4d", "Dario: 8d", head=FOUR)
    assert found(report)[:-1] == [("out-of-turn", 1, 2)]
    assert report["findings"][0]["message"] == "Carla played when it was the turn of Bruno"
    report = snippet("10b", "Anna: 1d", "Anna: 2d", "Anna: 4d")
    assert [f["follows"] for f in report["findings"]] == [False, True, False]


@pytest.mark.parametrize(
    ("before", "dealer", "expected"),
    [
        ("", "Anna", [("out-of-turn", 1, 1)]),
        ("", None, []),
        ("{dealer: Bruno, score: {Anna: 3, Bruno: 1}}", "Anna", [("out-of-turn", 2, 1)]),
        ("{dealer: Bruno, score: {Anna: 3, Bruno: 1}}", "Bruno", [("wrong-dealer", 2, None)]),
        ("{score: {Anna: 3, Bruno: 1}}", None, []),
        ("{dealer: Anna, score: {Anna: 3, Bruno: 1}}", "Anna", [("wrong-dealer", 2, None)]),
        ("{dealer: Anna, score: {Anna: 3, Bruno: 1}}", None, []),
        ("{dealer: Bruno, redeal: true}", "Bruno", []),
    ],
)
def test_a_deal_in_good_order_from_anna(before, dealer, expected):
    deal = written()
    deal.dealer = dealer
    report = check(
        deal.text().replace("deals:\n", f"deals:\n  - {before}\n" if before else "deals:\n")
    )
    assert [(f["code"], f["deal"], f["play"]) for f in report["findings"]] == expected
    assert report["deals"][-1]["points"] == deal.points


def test_the_deal_passes_to_the_leader_and_on_from_a_wrong_dealer():
    deals = [
        f"{{dealer: {name}, score: {{Anna: 1, Bruno: 2}}}}"
        for name in ("Dario", "Anna", "Carla", "Dario")
    ]
    assert found(check(f"{FOUR}deals: [{', '.join(deals)}]")) == [("wrong-dealer", 3, None)]


@pytest.mark.parametrize("dealer", ["Dario", None])
@pytest.mark.parametrize("index", [0, 1, 17, 34])
def test_a_dropped_line_is_one_finding_that_blames_nobody(index, dealer):
    deal = written(seating=SEATINGS[2])
    deal.dealer = dealer
    del deal.plays[index]
    later = "  - {dealer: Anna, score: {Anna: 3, Bruno: 1}}\n"
    report = check(deal.text() + later)
    [finding] = report["findings"]
    assert (finding["code"], finding["play"], finding["player"]) == (
        "missing-play",
        index + 1,
        None,
    )


@pytest.mark.parametrize("index", [0, 17, 35])
def test_a_doubled_line_is_one_finding_at_its_second_copy(index):
    deal = written()
    deal.plays.insert(index, deal.plays[index])
    [finding] = deal.check()["findings"]
    assert (finding["code"], finding["play"], finding["player"]) == ("extra-play", index + 2, None)
    assert finding["line"] == 9 + index


def test_a_deal_that_lacks_its_last_play_is_incomplete():
    deal = written()
    deal.plays.pop()
    report = deal.check()
    assert (report["verdict"], codes(report)) == ("incomplete", ["incomplete-deal"])
    assert "35 of the deal's 36" in report["findings"][0]["message"]
    assert (report["deals"][0]["evidence"], report["deals"][0]["points"]) == (None, None)


def test_plays_after_the_last_are_extra():
    deal = written()
    deal.plays += deal.plays[:2]
    assert found(deal.check()) == [("extra-play", 1, 37)]


def test_a_short_table_leaves_the_deal_unscored():
    deal = written()
    taken = {card for _, _, takes in deal.plays for card in takes}
    deal.table.remove(next(card for card in deal.table if card in taken))
    assert codes(deal.check()) == ["wrong-deal-size", "card-not-on-table"]


def hands_of(deal, seat):
    played = [card for name, card, _ in deal.plays if name == deal.seating.players[seat]]
    return [" ".join(played[start : start + 3]) for start in range(0, len(played), 3)]


def test_hands_are_held_against_the_plays_of_their_round():
    deal = written()
    hands = hands_of(deal, 1)
    assert (
        deal.check(f"hands: {{Anna: {hands_of(deal, 0)}, Bruno: {' '.join(hands)}}}")["findings"]
        == []
    )
    assert deal.check(f"hands: {{Bruno: {hands[:2]}}}")["findings"] == []
    hands[1], hands[2] = hands[2], hands[1]
    assert found(deal.check(f"hands: {{Bruno: {hands}}}")) == [
        ("card-not-in-hand", 1, n) for n in range(8, 19, 2)
    ]


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (lambda true: [true[0].rsplit(" ", 1)[0], *true[1:]], ["wrong-deal-size"]),
        (lambda true: [true[0] + " " + true[1].split()[0]], ["wrong-deal-size"]),
        (lambda true: [*true, true[0]], ["wrong-deal-size"]),
        (lambda true: [true[0].rsplit(" ", 1)[0] + " ??"], []),
    ],
)
def test_a_hand_of_the_wrong_size_is_one_fault(hands, expected):
    deal = written()
    assert codes(deal.check(f"hands: {{Anna: {hands(hands_of(deal, 0))}}}")) == expected


@pytest.mark.parametrize("first_hand", [0, 2])
def test_hands_in_mid_deal_start_with_that_round_or_the_first(first_hand):
    deal = written()
    hands = [hands_of(deal, seat)[first_hand:] for seat in (0, 1)]
    deal.table = [
        card for card in oracle.PACK if deal.deal.plays[15].table >> oracle.PACK.index(card) & 1
    ]
    del deal.plays[:15]
    assert errors(deal.check("from: {play: 16}", deal.by_side("hands", hands))) == []
    assert found(deal.check("from: end", deal.by_side("hands", hands[::-1])))[0] == (
        "card-not-in-hand",
        1,
        16,
    )


def test_hands_at_an_unknown_point():
    assert errors(snippet("9d", "Anna: 5b", more="hands: {Anna: [5b 2c]}")) == []
    assert errors(snippet("9d", "Anna: 5b", more="hands: {Anna: [5d 2c]}")) == ["card-not-in-hand"]


def test_plays_keep_their_true_numbers():
    assert found(snippet("3c", "3s", start="{round: 2}"))[0] == ("missed-capture", 1, 7)
    assert found(snippet("3c", "3s", start="{round: 2}", head=FOUR))[0] == ("missed-capture", 1, 13)
    assert found(snippet("3c", "3s", "9d", start="end"))[0] == ("missed-capture", 1, 35)
    for dealer, player in (("dealer: Dario", "Bruno"), ("", None)):
        report = snippet("3c", "3s", start="{play: 14}", head=FOUR, more=dealer)
        assert report["findings"][0]["player"] == player


def test_in_mid_deal_the_dealer_is_counted_back_and_not_judged():
    first = "{dealer: Anna, score: {Anna: 3, Bruno: 1}}"
    middle = "{from: {play: 14}, table: Rd Rc Rs, plays: ['Anna: 3s']}"
    assert errors(check(f"{FOUR}deals: [{first}, {middle}, {{dealer: Dario}}]")) == []
    assert errors(check(f"{FOUR}deals: [{first}, {middle}, {{dealer: Carla}}]")) == ["wrong-dealer"]


@pytest.mark.parametrize(
    ("rules", "right", "wrong"),
    [("standard", "Anna", "Bruno"), ("{leftovers: dealer}", "Bruno", "Anna")],
)
def test_leftovers(rules, right, wrong):
    def given_to(side, start="end"):
        plays = "Anna: 3s x 3c", "Bruno: 5b"
        return snippet(
            "3c 9d", *plays, start=start, head=f"rules: {rules}\n", more=f"leftovers: {side}"
        )

    assert (errors(given_to(right)), errors(given_to(wrong))) == ([], ["wrong-leftovers"])
    assert given_to(wrong)["findings"][0]["message"].startswith(
        f"the leftovers went to {wrong}, but {right}"
    )
    assert errors(given_to(wrong, "{play: 33}")) == errors(given_to(wrong, "unknown")) == []


def test_a_table_of_kings_that_was_played_is_scored_as_played():
    deal = next(
        d
        for seed in range(3000)
        if oracle.value((d := written(seed, rules=Rules(redeal="never"))).table[1]) == 10
    )
    report = deal.check(rules={"redeal": "kings"})
    assert (codes(report), report["deals"][0]["points"]) == (["redeal-required"], deal.points)


def test_thrown_in_deals():
    report = check(
        "deals: [{table: Rd Rc Rs 3b, redeal: true}, {table: Rd Rc 2s 3b, redeal: true}]"
    )
    assert (report["verdict"], found(report)) == ("valid", [("needless-redeal", 2, None)])
    assert [(d["status"], d["evidence"], d["points"]) for d in report["deals"]] == [
        ("redeal", None, None)
    ] * 2
    assert check("deals: [{table: 'Rd Rc ?? 3b', redeal: true}]")["findings"] == []


def test_thirty_cards_on_the_table_list_a_hundred_captures():
    report = snippet(" ".join(oracle.PACK[1:31]), "1d", head="rules: quindici\n")
    finding = report["findings"][0]
    assert (len(finding["legal"]), finding["legal_truncated"]) == (100, True)
    assert list(map(len, finding["legal"])) == sorted(map(len, finding["legal"]))


def test_an_illegal_sweep_is_said_to_count(scopa):
    text = "players: [A, B]\ndeals: [{from: {play: 9}, table: 3c 5b, plays: [7s x 3c 5b]}]"
    assert "its sweep counts as a scopa" in scopa("check", "-", stdin=text).words
    assert "its sweep" not in scopa("check", "-", stdin=text.replace("table: ", "table: 9d ")).words


def test_an_ace_that_takes_a_lone_ace_makes_a_scopa():
    assert errors(snippet("1c", "1s x 1c scopa", head="rules: asso-piglia-tutto\n")) == []


def test_hands_that_do_not_cover_all_the_plays_prove_nothing():
    plays = (
        "Anna: 10b",
        "Bruno: 10c x 10b",
        "Anna: 9b",
        "Bruno: 9c x 9b",
        "Anna: 8b",
        "Bruno: 8c x 8b",
    )
    hands = "hands: {Anna: [9b 8b 7b]}"
    assert errors(snippet("1d", *plays, "Anna: 7b", more=hands)) == []
    assert errors(snippet("1d", *plays, more=hands)) == ["card-not-in-hand"]


def test_two_swapped_first_turns_are_one_fault():
    report = check(
        f"{FOUR}deals: [{{dealer: Dario, table: Rd Rc Cd Cc, plays: [Bruno: 1d, Anna: 2d, 4d]}}]"
    )
    assert found(report)[:-1] == [("out-of-turn", 1, 1)]


def test_a_line_is_not_missing_from_plays_that_start_late():
    deal = written()
    deal.table = names_in(deal.deal.plays[1].table)
    del deal.plays[0]
    assert codes(deal.check("from: end")) == ["incomplete-deal"]
    deal = written()
    del deal.plays[17]
    assert "missing-play" not in codes(deal.check("from: unknown"))
