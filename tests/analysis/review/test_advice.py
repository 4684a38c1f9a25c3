"""When a better play is pointed out, and the reason that is given, in positions made by hand."""

import pytest

from scopa_cli.analysis.review.advice import advice_on
from scopa_cli.analysis.review.options import EngineCache, option_of
from scopa_cli.analysis.review.sight import Sight
from scopa_cli.engine.cards import names_in
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.transcript.notation.cards import parse_move
from tests import oracle
from tests.making import cards

CATEGORIES = ("cards", "coins", "settebello", "primiera", "scope")


class Opinion:
    """An adviser who holds that one play is better than any other by these amounts."""

    def __init__(self, better, gains, rules):
        self.better, self.gains, self.rules, self.engine = better, gains, rules, EngineCache(rules)

    def weigh(self, sight, options):
        return [sum(self.itemise(sight, option).values()) for option in options]

    def itemise(self, sight, option):
        gains = self.gains if option == self.better else {}
        return {name: 1 + gains.get(name, 0) for name in CATEGORIES}

    def is_exact(self, sight):
        return sight.number > 30


def advised(table, hand, played, better, gains, number=1, rules=STANDARD, gone=""):
    table, hand = cards(table), cards(hand)
    played, better = (
        option_of(table, *parse_move(text, None)[:2], rules, False) for text in (played, better)
    )
    adviser = Opinion(better, gains, rules)
    sight = Sight(number, 2, table, hand, (cards(gone), 0), None)
    advice = advice_on(played, adviser.engine.options(table, hand, False), sight, adviser)
    assert advice is None or advice.option == better
    return advice


LATER = "later-in-the-round", ""


@pytest.mark.parametrize(
    ("table", "hand", "played", "better", "category", "expected"),
    [
        ("3c 4b", "7s 3s", "3s x 3c", "7s x 3c 4b", "scope", ("scopa-missed", "")),
        ("3c", "3s 3b", "3s x 3c", "3b x 3c", "scope", LATER),
        ("3c", "2s 9s", "2s", "9s", "scope", ("scopa-left-open", "2s 3c")),
        ("3c", "2s 9s", "9s", "2s", "scope", LATER),
        ("3c", "2s 5s", "2s", "5s", "scope", LATER),
        ("3c", "2s 9s", "2s", "9s", "cards", LATER),
        ("7d 2c 9b", "7s 2s", "2s x 2c", "7s x 7d", "settebello", ("settebello-missed", "")),
        ("7d 9b", "7s 7c", "7c x 7d", "7s x 7d", "settebello", LATER),
        ("9b", "7d 5s", "7d", "5s", "settebello", ("settebello-left-open", "")),
        ("9b", "7d 5s", "5s", "7d", "settebello", LATER),
        ("7d 9b", "4s 5s", "4s", "5s", "settebello", LATER),
        ("9b", "7d 5s", "7d", "5s", "coins", LATER),
        ("7c 6c 2c", "7s 6s", "6s x 6c", "7s x 7c", "primiera", ("primiera-card", "7c 7s")),
        ("6c 2c 9b", "6s 2s", "2s x 2c", "6s x 6c", "primiera", ("primiera-card", "6c 6s")),
        ("1c 2c 9b", "1s 2s", "2s x 2c", "1s x 1c", "primiera", LATER),
        ("7d 2c 9b", "7s 2s", "2s x 2c", "7s x 7d", "coins", ("denari", "7d")),
        ("5d 5c 9b", "5s", "5s x 5c", "5s x 5d", "coins", ("denari", "5d")),
        ("5d 2d 9b", "5s 2s", "2s x 2d", "5s x 5d", "coins", LATER),
        ("2c 3c 9b", "5s 2s", "2s x 2c", "5s x 2c 3c", "cards", ("cards", "2c 3c 5s")),
        ("5d 2c 9b", "5s 2s", "2s x 2c", "5s x 5d", "cards", LATER),
        ("9b 10b", "4s 4c 5s", "5s", "4s", "cards", ("twin", "4c")),
        ("9b 10b", "4s 4c", "4c", "4s", "cards", LATER),
        ("9b 10b", "4s 4c 9s", "9s x 9b", "4s", "cards", LATER),
    ],
)
def test_the_reason(table, hand, played, better, category, expected):
    advice = advised(table, hand, played, better, {category: 1})
    assert (advice.reason, " ".join(names_in(advice.cards))) == expected
    assert (advice.gain, advice.categories, advice.is_exact) == (1, (category,), False)


@pytest.mark.parametrize(
    ("number", "hand", "category", "rules", "reason"),
    [
        (33, "9s 4s", "cards", STANDARD, "last-capture"),
        (32, "9s 4s", "cards", STANDARD, "later-in-the-round"),
        (33, "9s 4s", "scope", STANDARD, "later-in-the-round"),
        (33, "9s 4s", "cards", Rules(leftovers="dealer"), "later-in-the-round"),
    ],
)
def test_keeping_a_card_for_the_last_capture(number, hand, category, rules, reason):
    advice = advised("9b 10b 8b", hand, "9s x 9b", "4s", {category: 1}, number, rules)
    assert (advice.reason, advice.is_exact) == (reason, True)
    assert names_in(advice.cards) == (["9s"] if reason == "last-capture" else [])


def test_the_last_capture_is_no_reason_if_nothing_is_given_up_or_kept_for_it():
    assert advised("9b 8b", "5s 4s", "5s", "4s", {"cards": 1}, 33).reason == LATER[0]
    assert advised("9b 8b", "9s 8s", "9s x 9b", "8s x 8b", {"cards": 1}, 33).reason == LATER[0]


def test_the_categories_are_those_that_gain_the_most_first():
    position = "7d 2c 9b", "7s 2s", "2s x 2c", "7s x 7d"
    advice = advised(*position, {"coins": 0.25, "settebello": 1, "cards": 0.125, "scope": -0.5})
    assert (advice.categories, advice.gain) == (("settebello", "coins"), 0.875)
    slight = dict.fromkeys(CATEGORIES, 0.125) | {"coins": 0.14}
    assert advised(*position, slight)[3:5] == ("denari", ("coins",))


@pytest.mark.parametrize(("gain", "is_given"), [(0.5, True), (0.4375, False), (-1, False)])
def test_only_half_a_point_or_more_is_worth_saying(gain, is_given):
    assert bool(advised("9b", "4s 5s", "4s", "5s", {"cards": gain})) == is_given


def test_no_advice_on_an_illegal_play_or_a_crowded_table():
    assert advised("4b 9b", "4s 5s", "4s", "5s", {"cards": 1}) is None
    for size, is_given in ((13, True), (14, False)):
        table = oracle.PACK[-size:]
        assert bool(advised(table, "1s 2s", "1s", "2s", {"cards": 1})) == is_given
