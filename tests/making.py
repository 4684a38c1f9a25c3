"""Ways to make games for tests, and to read what the referee says of them."""

from pathlib import Path
from random import Random

from hypothesis import strategies as st

from scopa_cli import check_text
from scopa_cli.engine.cards import PACK, name_of, names_in, set_of
from scopa_cli.engine.rules import CHOICES, STANDARD
from scopa_cli.engine.seating import seat_players
from scopa_cli.simulate.deals import play_deal
from scopa_cli.simulate.games import NAMES
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.yaml_format.writer import Writer
from tests import oracle

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "fixtures"
TWO = seat_players(NAMES[:2])
SEATINGS = [
    seat_players(NAMES[:players], sides)
    for players, sides in ((2, 2), (3, 3), (4, 2), (4, 4), (6, 2), (6, 3), (6, 6))
]
_BY_NAME = {name_of(card): card for card in PACK}

seeds = st.integers(0, 2**32).map(Random)
settings = st.fixed_dictionaries(
    {key: st.sampled_from(values) for key, values in CHOICES.items()}
).map(STANDARD.changed)


@st.composite
def setups(draw):
    """A seating, and rules that suit it."""
    seating = draw(st.sampled_from(SEATINGS))
    hand, table = draw(st.sampled_from([(3, 4), (3, 4), (9, 4), (10, 0), (1, 4)]))
    rules = draw(settings)._replace(target=draw(st.sampled_from([1, 5, 11, None])))
    sized = rules._replace(hand_size=hand, table_size=table)
    rules = sized if sized.deals_evenly(len(seating.players)) else rules
    return seating, rules.changed({key: getattr(STANDARD, key) for key, _ in rules.idle_settings()})


def header_lines(seating, rules):
    return Writer(Transcript(seating, rules, (), ())).header_lines()


def card(name):
    return _BY_NAME[name]


def cards(names):
    return set_of(map(card, names.split() if isinstance(names, str) else names))


def fixture(name):
    return (FIXTURES / f"{name}.yaml").read_text("utf-8")


def check(text, **options):
    """The report of one game, between Anna and Bruno unless it says otherwise."""
    players = "" if "players" in text.lower() else "players: [Anna, Bruno]\n"
    [report] = check_text(players + text, **options)
    return report


def found(report):
    """Every finding that does not just follow, as code, deal and play."""
    return [(f["code"], f["deal"], f["play"]) for f in report["findings"] if not f["follows"]]


def codes(report):
    return [code for code, _, _ in found(report)]


def errors(report):
    return [f["code"] for f in report["findings"] if f["severity"] == "error" and not f["follows"]]


def totals(deal):
    return deal["points"] and [side["total"] for side in deal["points"]]


class Written:
    """One legal deal as plain strings, to be changed at will and then checked."""

    def __init__(self, rng, seating=TWO, rules=STANDARD, fault=None):
        dealer = seating.first_dealer
        while not (deal := play_deal(seating, rules, dealer, rng, fault)).plays:
            pass
        self.seating, self.rules, self.deal = seating, rules, deal
        self.dealer = seating.players[dealer]
        self.table = names_in(deal.table)
        self.plays = [
            [seating.players[p.seat], name_of(p.card), names_in(p.takes)] for p in deal.plays
        ]
        by_side = [
            (seating.side_of[p.seat], name_of(p.card), names_in(p.takes)) for p in deal.plays
        ]
        self.piles, self.scope = oracle.play_out(self.table, by_side, len(seating.sides), rules)
        self.points = oracle.points(self.piles, self.scope, rules)

    def text(self, *more, head=()):
        lines = [*header_lines(self.seating, self.rules), *head, "deals:", "  - note: a test"]
        lines += [f"    dealer: {self.dealer}"] * bool(self.dealer)
        lines += [f"    table: {' '.join(self.table) or '[]'}", "    plays:"]
        for name, played, takes in self.plays:
            move = " ".join([played, *["x"] * bool(takes), *takes])
            lines.append(f"      - {name}: {move}" if name else f"      - {move}")
        return "\n".join([*lines, *(f"    {line}" for line in more)]) + "\n"

    def check(self, *more, **options):
        return check(self.text(*more), **options)

    def by_side(self, key, values):
        entries = (
            f"{side}: {value}" for side, value in zip(self.seating.sides, values, strict=True)
        )
        return f"{key}: {{{', '.join(entries)}}}"

    def only(self, *lines):
        """The report of the deal from these lines alone, without its plays."""
        return check(
            "\n".join([*header_lines(self.seating, self.rules), f"deals: [{{{', '.join(lines)}}}]"])
        )
