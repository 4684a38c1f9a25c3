import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.findings import Unreadable
from scopa_cli.transcript.notation.cards import parse_cards, parse_move
from tests import oracle
from tests.making import Written, check, codes, seeds, setups

ITALIAN = "asso due tre quattro cinque sei sette fante cavallo re".split()
ENGLISH = "ace two three four five six seven jack queen king".split()
FINNISH = "ässä kaksi kolme neljä viisi kuusi seitsemän jätkä rouva kuningas".split()


def by_suit(words, suit):
    return words.split()["dcsb".index(suit)]


SPELLINGS = [
    lambda v, s: f"{'A234567FCR'[v - 1]}{by_suit('o c s b', s)}",
    lambda v, s: f"{s}{v}",
    lambda v, s: f"{'A234567JQK'[v - 1]}{by_suit('d h s c', s)}",
    lambda v, s: f"{'A234567JQK'[v - 1]}{by_suit('♦ ♥ ♠ ♣', s)}",
    lambda v, s: f"{v}{by_suit('♦ ♥ ♠ ♣', s)}\ufe0f",
    lambda v, s: f"{ITALIAN[v - 1]} di {by_suit('denari coppe spade bastoni', s)}",
    lambda v, s: f"{v} di {by_suit('quadri cuori picche fiori', s)}",
    lambda v, s: f"{ENGLISH[v - 1]} of {by_suit('coins cups swords batons', s)}",
    lambda v, s: f"{ENGLISH[v - 1]} of {by_suit('diamonds hearts spades clubs', s)}",
    lambda v, s: f"{by_suit('ruutu hertta pata risti', s)}{FINNISH[v - 1]}",
    lambda v, s: f"{by_suit('kolikot maljat miekat sauvat', s)} {v}",
]


@given(seeds, setups(), st.sampled_from(SPELLINGS), st.sampled_from([str.upper, str.lower, str]))
def test_any_spelling_audits_the_same(rng, table, spell, case):
    seating, rules = table
    written = Written(
        rng, seating, rules._replace(courts="jack-8"), rng.choice([None, "wrong-sum"])
    )
    clean = written.check()

    def typed(cards):
        return case(
            rng.choice([" ", ", ", "+", " ; "]).join(spell(oracle.value(c), c[-1]) for c in cards)
        )

    written.table = [typed(written.table)]
    for play in written.plays:
        sign = case(rng.choice(["x", " x ", "×", " takes ", " prende ", " -> ", "→"]))
        play[:] = case(play[0]), typed([play[1]]) + (sign + typed(play[2])) * bool(play[2]), []
    loose = written.check()
    assert (codes(loose), loose["deals"]) == (codes(clean), clean["deals"])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("settebello", "7d"),
        ("sette d'oro, re bello", "7d 10d"),
        ("knight of cups regina di coppe", "9c 9c"),
        ("donna di cuori", "9c"),
        ("Cc C7 cd", "9c 7c 9d"),
        ("ruutu 7 pata 4", "7d 4s"),
        ("7 denari 4 spade", "7d 4s"),
        ("7♦3♣", "7d 3b"),
        ("six of cups", "6c"),
    ],
)
def test_cards_in_words(text, cards):
    assert " ".join(name_of(token.card) for token in parse_cards(text, None)) == cards


@pytest.mark.parametrize("mark", [" scopa", " SCOPA!", " (scopa)", "!", " !", "#"])
def test_scopa_marks(mark):
    move = parse_move(f"5s x 3c 2c{mark}", None)
    assert (name_of(move.card), names_in(move.takes), move.marked) == ("5s", ["2c", "3c"], True)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *(
            (text, "bad-card")
            for text in ("7", "7z", "0d", "14d", "tens", "red", "7d3c", "7d maybe", "???")
        ),
        *((text, "bad-play") for text in ("", "7d x", "x 7d", "7d 3c", "7d x 3c x 4b", "scopa 7d")),
        ("11d", "bad-card:spanish"),
        ("12 di coppe", "bad-card:spanish"),
        ("donna di denari", "bad-card:donna"),
    ],
)
def test_what_is_not_understood_is_refused(text, kind):
    with pytest.raises(Unreadable) as refusal:
        parse_move(text, None)
    assert [finding.kind for finding in refusal.value.findings] == [kind]


@pytest.mark.parametrize(
    ("head", "table", "takes"),
    [
        ("", "7c 2d", "7c"),
        ("pack: french\n", "7c 2d", "7b"),
        ("", "7c 2h", "7b"),
        ("", "7c 2♦", "7b"),
        ("", "7c, 2 of diamonds", "7b"),
        ("", "7c 2♦ 3b", "7c"),
        ("pack: italian\n", "7c 2♦", "7c"),
    ],
)
def test_the_pack_decides_what_c_means(head, table, takes):
    report = check(f"{head}deals: [{{from: unknown, table: '{table}', plays: [7s]}}]")
    assert report["findings"][0]["legal"] == [[takes]]


def test_the_rarer_of_h_and_b_is_the_mistake():
    [finding] = check("deals: [{table: 7h 6h 3b 2d}]")["findings"]
    assert finding["message"].startswith('"3b" has the Italian suit b')
    [finding] = check("deals: [{table: 7b 6b 3h 2d}]")["findings"]
    assert finding["message"].startswith('"3h" has the French suit h')
