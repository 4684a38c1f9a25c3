"""An error only if every reading has one, a winner if every reading agrees, and the rest open."""

import json
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import settings as how_often

from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.rules import STANDARD
from scopa_cli.simulate.games import play_game
from tests import oracle
from tests.audit.score.test_evidence import THREE, deal
from tests.making import Written, check, codes, errors, found, header_lines, seeds, setups

FOUR_POINTS = "counts: {Anna: {cards: 22, coins: 6, settebello: true, scope: 1}}"


def thinned(played, seating, rules, totals, rng):
    """A random part of what is true of one deal, with its scope always stated."""
    sides, keep = seating.sides, rng.random()
    if not played.plays:
        return {"redeal": True, "table": names_in(played.table)}
    piles = [names_in(pile) for pile in played.piles]
    points = oracle.points(piles, played.points["scope"], rules)

    def some(mapping):
        return {key: value for key, value in mapping.items() if rng.random() < keep}

    def hidden(cards):
        return ["??" if rng.random() < 0.04 else card for card in cards]

    def counts(pile):
        total = oracle.primiera(pile, rules)
        counted = {
            "cards": len(pile),
            "coins": sum(c[-1] == "d" for c in pile),
            "settebello": "7d" in pile,
        }
        return some(counted | ({"primiera": total} if isinstance(total, int) else {}))

    def line(play):
        card, *takes = hidden([name_of(play.card), *names_in(play.takes)])
        name = {"player": seating.players[play.seat]} if rng.random() < keep / 2 else {}
        return {**name, "card": card, "takes": takes}

    last = len(played.plays)
    start, end = sorted(rng.choice([0, last, rng.randrange(last)]) for _ in range(2))
    record = {
        "dealer": seating.players[played.dealer],
        "piles": {side: hidden(pile) for side, pile in zip(sides[1:], piles[1:], strict=True)},
        "score": {side: some(own) for side, own in zip(sides, points, strict=True)},
        "totals": some(dict(zip(sides, totals, strict=True))),
    }
    record = {key: value for key, value in record.items() if rng.random() < 0.35}
    record["counts"] = {
        side: counts(pile) | {"scope": own["scope"] if rng.random() < 0.9 else "unknown"}
        for side, pile, own in zip(sides, piles, points, strict=True)
    }
    if start < end:
        record["table"] = hidden(names_in(played.plays[start].table))
        record["plays"] = [line(play) for play in played.plays[start:end]]
        starts = [{"play": start + 1}, "unknown", *(["end"] if end == last else [])]
        record |= {"from": rng.choice(starts)} if start else {}
    return record


@how_often(max_examples=120)
@given(seeds, setups())
def test_a_true_match_is_never_accused_and_nothing_false_is_named(rng, setup):
    seating, rules = setup
    game, totals, records = play_game(seating, rules, rng), [0] * len(seating.sides), []
    for played in game.deals:
        totals = [sum(side) for side in zip(totals, *played.points.values(), strict=True)]
        records.append(thinned(played, seating, rules, totals, rng))
    winner = None if game.winner is None else seating.sides[game.winner]
    result = {"winner": winner, "totals": dict(zip(seating.sides, totals, strict=True))}
    lines = [
        *header_lines(seating, rules),
        f"deals: {json.dumps(records)}",
        f"result: {json.dumps(result)}",
    ]
    report = check("\n".join(lines), suggest=False)
    assert errors(report) == []
    assert report["winner"] in (None, winner)
    most = report["totals_at_most"] or totals
    assert all(a <= b <= c for a, b, c in zip(report["totals"], totals, most, strict=True))
    for played, audited in zip(game.deals, report["deals"], strict=True):
        true = (
            {"primiera": [0] * len(totals)}
            | played.points
            | {"total": [sum(side) for side in zip(*played.points.values(), strict=True)]}
        )
        for side, named in enumerate(audited["points"] or ()):
            assert all(figure in (None, true[name][side]) for name, figure in named.items())


def assert_names_what_is_agreed(report, readings, start):
    """`readings` are the oracle's points for each way to fill the record in."""
    for side, named in enumerate(report["deals"][0]["points"]):
        for name, figure in named.items():
            each = {reading[side][name] for reading in readings}
            assert figure == (each.pop() if len(each) == 1 else None), name
    ends = [[was + own["total"] for was, own in zip(start, r, strict=True)] for r in readings]
    winners = {e.index(max(e)) if max(e) >= 11 and e.count(max(e)) == 1 else None for e in ends}
    winner = winners.pop() if len(winners) == 1 else None
    assert report["winner"] == (None if winner is None else report["sides"][winner])
    assert report["totals"] == [min(side) for side in zip(*ends, strict=True)]
    assert report["totals_at_most"] == [max(side) for side in zip(*ends, strict=True)]


@given(seeds)
def test_what_every_filling_of_a_pile_agrees_on_is_named(rng):
    written, start = Written(rng), [rng.randint(6, 10), rng.randint(6, 10)]
    known = rng.sample(written.piles[0], len(written.piles[0]) - 1)
    unlisted = [card for card in oracle.PACK if card not in known]
    readings = [
        oracle.points([[*known, card], [c for c in unlisted if c != card]], [0, 0], STANDARD)
        for card in unlisted
    ]
    report = deal(
        f"piles: {{Anna: '{' '.join(known)} ??'}}", head=written.by_side("start", start) + "\n"
    )
    assert_names_what_is_agreed(report, readings, start)


@given(seeds)
def test_what_every_legal_filling_of_the_plays_agrees_on_is_named(rng):
    written, start = Written(rng), [rng.randint(6, 10), rng.randint(6, 10)]
    gaps, readings = rng.sample(range(36), 3), []
    for cards in permutations(written.plays[at][1] for at in gaps):
        chosen, table, plays = dict(zip(gaps, cards, strict=True)), list(written.table), []
        for at, (_, card, takes) in enumerate(written.plays):
            card = chosen.get(at, card)
            legal = oracle.captures(table, card, STANDARD) or {frozenset()}
            if at in gaps and not takes and legal != {frozenset()}:
                # A bare ?? may have captured; such deals are left to the other properties.
                return
            if frozenset(takes) not in legal:
                break
            table = [c for c in table if c not in takes] if takes else [*table, card]
            plays.append((at % 2, card, takes))
        else:
            readings.append(
                oracle.points(*oracle.play_out(written.table, plays, 2, STANDARD), STANDARD)
            )
    for at in gaps:
        written.plays[at][1] = "??"
    assert_names_what_is_agreed(
        check(written.text(head=[written.by_side("start", start)])), readings, start
    )


@pytest.mark.parametrize(
    ("start", "winner", "least", "most"),
    [("8, Bruno: 6", "Anna", [12, 6], [13, 7]), ("6, Bruno: 10", None, [10, 10], [11, 11])],
)
def test_a_winner_is_named_when_the_primiera_cannot_matter(start, winner, least, most):
    report = deal(FOUR_POINTS, head=f"start: {{Anna: {start}}}\nresult: {{winner: Bruno}}\n")
    assert (report["winner"], report["totals"], report["totals_at_most"]) == (winner, least, most)
    assert errors(report) == (["wrong-winner"] if winner else [])


def test_unknown_scope_are_open_and_unstated_ones_are_none():
    counts = "counts: {Anna: {cards: 22, coins: 6, settebello: true, primiera: 84}, Bruno: {%s}}"
    head = "start: {Anna: 8, Bruno: 6}\n"
    assert deal(counts % "", head=head)["winner"] == "Anna"
    assert deal(counts % "scope: unknown", head=head)["winner"] is None


@pytest.mark.parametrize(
    ("record", "head", "expected"),
    [
        ("table: 6d 3c Rs 5b, plays: ['2s x Rs ??']", "", ["wrong-sum"]),
        ("table: 6d 3c Rs 5b, plays: ['?? x Rs 3c']", "", ["wrong-sum"]),
        ("table: 6d 3c Rs 5b, plays: ['2s x ??']", "", ["no-legal-reading"]),
        ("table: 'Rd Rc Rs ??'", "", ["redeal-required"]),
        ("table: 'Rd Rc ?? ??'", "", []),
        ("table: unknown, plays: [7s x 7d]", "", []),
        ("from: unknown, table: '??', plays: [7s x 3d 4d, 9s x 9d]", "", []),
        ("from: unknown, table: 6d 3c, plays: [6s x 6d], piles: {Bruno: 6d 6s}", "", []),
        (
            "from: unknown, table: 6d 3c, plays: [6s x 6d], piles: {Bruno: 6d 2s}",
            "",
            ["wrong-pile"],
        ),
        (
            "counts: {Anna: {primiera: 60}, Bruno: {primiera: 78}}, score: {Anna: {primiera: 1}}",
            THREE,
            ["wrong-primiera"],
        ),
    ],
)
def test_an_error_is_reported_just_when_every_reading_has_one(record, head, expected):
    assert errors(deal(record, head=head)) == expected


def test_a_total_that_was_found_wrong_wins_nothing():
    report = deal("score: {Anna: {cards: 1, total: 40}, Bruno: 1}")
    assert (errors(report), report["winner"], report["totals"]) == (["wrong-total"], None, [1, 1])


@pytest.mark.parametrize(
    ("totals", "at_fault"),
    [(["3-0", "5-2", "6-5"], 1), (["3-0", "5-1", "6-4"], 1), (["3-1", "6-2", "6-5"], 2)],
)
def test_one_slip_in_a_running_total_invents_no_scopa(totals, at_fault):
    # The piles give 2-1, so the three deals make 6-5 without any scopa.
    evidence = [
        "score: {Anna: 3, Bruno: 1}",
        "piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b}",
        "score: {Anna: 1, Bruno: 3}",
    ]
    deals = (
        f"{{{e}, totals: {{Anna: {t[0]}, Bruno: {t[2]}}}}}"
        for e, t in zip(evidence, totals, strict=True)
    )
    report = check(f"deals: [{', '.join(deals)}]")
    assert (found(report), report["totals"]) == ([("wrong-match-total", at_fault, None)], [6, 5])


@pytest.mark.parametrize(
    ("result", "expected", "totals", "winner"),
    [
        ("totals: {Anna: 7, Bruno: 12}", [], [7, 12], "Bruno"),
        ("winner: Anna", [], [0, 0], "Anna"),
        ("winner: Anna, totals: {Anna: 7, Bruno: 12}", ["wrong-winner"], [7, 12], "Bruno"),
        ("winner: Anna, totals: {Anna: 7, Bruno: 3}", ["wrong-winner"], [7, 3], None),
        ("totals: {Anna: 40, Bruno: 1}", ["impossible-score"], [0, 0], None),
    ],
)
def test_a_bare_result_is_trusted_as_far_as_it_is_possible(result, expected, totals, winner):
    report = check(f"result: {{{result}}}")
    assert (codes(report), report["totals"], report["winner"]) == (expected, totals, winner)


SHEET = "".join(
    f"{{score: {{Anna: {a}, Bruno: {b}}}}}, " for a, b in ((2, 2), (4, 5), (8, 7), (12, 9))
)


@pytest.mark.parametrize(
    ("text", "has", "lacks"),
    [
        (f"deals: [{SHEET}]", "running totals, Anna wins 12-9", "valid:"),
        ("deals: [{table: 1c 2s 3b 4d, plays: [Rs x 1c 2s 3b 4d, 6s x 6d]}]", "6d", "as a scopa"),
        (
            "deals: [{table: 7d 3c 4b 9s, plays: ['??', '??', '??', '??']}]",
            "budget",
            "may have been",
        ),
        ("deals: [{table: 7d 3c, plays: [7s x 7d]}]", "from: unknown", "valid: Anna"),
        (
            "rules: {napola: true}\ndeals: [{score: {Anna: {napola: 2}}}]",
            "from 3 to 10",
            "settebello",
        ),
        (
            "deals: [{score: {Anna: 3, Bruno: 1}, totals: {Anna: 4, Bruno: 2}}]",
            "Anna 4, Bruno 2, but the deals make Anna 3, Bruno 1",
            "valid: Anna",
        ),
        (
            "start: {Anna: 8, Bruno: 8}\nresult: {winner: Bruno}\ndeals: "
            "[{score: {Anna: 2, Bruno: 2}}]",
            "10-10, with the win given to Bruno",
            "Bruno 10-10",
        ),
        (
            "deals: [{score: {Anna: {cards: 1, settebello: 1, primiera: 1}}}]",
            "coins: nobody",
            "valid:",
        ),
        (
            "rules: {missing_suit: zero}\n"
            "deals: [{piles: {Anna: 7d 7c 7s 3d}, score: {Anna: {primiera: 1}}}]",
            "rules: {primiera: most-sevens}",
            "missing_suit: zero}",
        ),
    ],
)
def test_the_help_does_not_mislead(scopa, text, has, lacks):
    words = scopa("check", "-", stdin=f"players: [Anna, Bruno]\n{text}").words.replace(
        "invalid:", ""
    )
    assert has in words and lacks not in words


def test_ignoring_a_code_drops_what_follows_from_it(scopa):
    text = "players: [A, B]\ndeals: [{from: unknown, table: 3c 4b 9d, plays: [7s, 5d x 5c, 9c]}]"
    run = scopa("check", "-", "--ignore", "card-not-on-table", "--format", "jsonl", stdin=text)
    assert [(f["code"], f["play"]) for f in json.loads(run.out)["findings"]] == [
        ("missed-capture", 1)
    ]


def test_a_games_searches_share_one_budget():
    report = check("deals:\n" + "- {table: 7d 3c 4b 9s, plays: ['??', '??', '??', '??']}\n" * 14)
    assert report["cut_short"] and not any(deal["candidates"] for deal in report["deals"])
