"""What a played card may take."""

from collections.abc import Iterator
from functools import lru_cache

from scopa_cli.engine.cards import (
    ACE,
    ALONE,
    OF_VALUE,
    PACK,
    Card,
    CardSet,
    cards_in,
    set_of,
    total_of,
    value_of,
)
from scopa_cli.engine.rules import CHOICES, Rules
from scopa_cli.kinds import CaptureCode

# The nine lowest cards add up to 15, which is more than any capture needs.
MOST_TAKEN = 8
_UP_TO = [set_of(card for card in PACK if value_of(card) <= most) for most in range(15)]
_SUM_WANTED = {
    capture: [15 - value_of(card) if capture == "fifteen" else value_of(card) for card in PACK]
    for capture in CHOICES["capture"]
}


def sum_wanted(card: Card, rules: Rules) -> int:
    """What the taken cards must add up to."""
    return _SUM_WANTED[rules.capture][card]


def takes_own_value(rules: Rules) -> bool:
    """Whether a card takes its own value, as against making 15."""
    return rules.capture != "fifteen"


def faults_possible(rules: Rules) -> list[CaptureCode]:
    """The ways in which a play of cards that are on the table can break these rules."""
    possible: dict[CaptureCode, bool] = {
        "wrong-sum": True,
        "sum-over-match": rules.capture in ("standard", "fewest"),
        "not-fewest": rules.capture == "fewest",
        "missed-capture": True,
        "ace-must-take-all": rules.ace_takes_all,
    }
    return [code for code, is_possible in possible.items() if is_possible]


def ace_rule_applies(card: Card, rules: Rules) -> bool:
    return rules.ace_takes_all and value_of(card) == ACE


def capture_fault(table: CardSet, card: Card, takes: CardSet, rules: Rules) -> CaptureCode | None:
    """The code of the first rule that this play breaks, if it breaks any."""
    if takes & table != takes:
        return "card-not-on-table"
    if rules.ace_takes_all and ace_rule_applies(card, rules):
        return None if takes in (_ace_captures(table, rules) or [0]) else "ace-must-take-all"
    wanted = _SUM_WANTED[rules.capture][card]
    if not takes:
        return "missed-capture" if _totals_within(table & _UP_TO[wanted]) >> wanted & 1 else None
    if total_of(takes) != wanted:
        return "wrong-sum"
    size = takes.bit_count()
    if size == 1 or rules.capture in ("free", "fifteen"):
        return None
    if table & OF_VALUE[wanted]:
        return "sum-over-match"
    return None if size in _legal_sizes(table, wanted, rules) else "not-fewest"


def no_sum_fits(card: Card | None, takes: CardSet, more: int, rules: Rules) -> bool:
    """Whether a capture has the wrong sum whatever its unknown card, and `more` taken ones,
    were."""

    def fits(played: Card) -> bool:
        lacking = sum_wanted(played, rules) - total_of(takes)
        return ace_rule_applies(played, rules) or (lacking >= more if more else lacking == 0)

    return not any(map(fits, PACK if card is None else [card]))


def legal_captures(table: CardSet, card: Card, rules: Rules) -> Iterator[CardSet]:
    """Each set that the card may take, fewest cards first; none if it must stay.

    Lazy, because a faulty record can leave a table with thousands of them.
    """
    if ace_rule_applies(card, rules):
        yield from _ace_captures(table, rules)
        return
    wanted = sum_wanted(card, rules)
    if _totals_within(table & _UP_TO[wanted]) >> wanted & 1:
        for size in _legal_sizes(table, wanted, rules):
            yield from _sums(cards_in(table), wanted, size)


def legal_takes(table: CardSet, card: Card, rules: Rules) -> Iterator[CardSet]:
    """Every legal way to play the card: its captures, or else taking nothing."""
    captures = legal_captures(table, card, rules)
    yield next(captures, 0)
    yield from captures


def count_captures(table: CardSet, card: Card, rules: Rules) -> int:
    """How many captures are legal, without listing them."""
    if ace_rule_applies(card, rules):
        return len(_ace_captures(table, rules))
    wanted = sum_wanted(card, rules)
    ways = _ways_by_size(table, wanted)
    return sum(ways[size] for size in _legal_sizes(table, wanted, rules))


def table_after(table: CardSet, card: Card, takes: CardSet) -> CardSet:
    """The table once the play is made as stated, legal or not."""
    return table & ~takes if takes else table | ALONE[card]


def last_play_can_sweep(rules: Rules) -> bool:
    """The pack adds up to 220, which captures of 15 never use up."""
    return takes_own_value(rules) or rules.ace_takes_all


def last_play_can_score(rules: Rules) -> bool:
    return rules.last_play_scopa


def sweep_scores(card: Card, takes: CardSet, rules: Rules, *, last_play: bool) -> bool:
    """Whether a capture that emptied the table is a scopa."""
    if last_play and not last_play_can_score(rules):
        return False
    if not ace_rule_applies(card, rules) or rules.ace_scopa:
        return True
    return total_of(takes) == ACE


def _ace_captures(table: CardSet, rules: Rules) -> list[CardSet]:
    aces = table & OF_VALUE[ACE]
    if aces and rules.ace_takes_ace:
        return [1 << ace for ace in cards_in(aces)]
    return [table] if table else []


def _legal_sizes(table: CardSet, wanted: int, rules: Rules) -> range:
    """How many cards a capture may have."""
    if rules.capture in ("standard", "fewest") and table & OF_VALUE[wanted]:
        return range(1, 2)
    if rules.capture == "fewest":
        ways = _ways_by_size(table, wanted)
        fewest = next((size for size, count in enumerate(ways) if count), 1)
        return range(fewest, fewest + 1)
    return range(1, min(MOST_TAKEN, table.bit_count()) + 1)


@lru_cache(maxsize=4096)
def _totals_within(cards: CardSet) -> int:
    """The sums that some of these cards make, as a number with bit n set for the sum n."""
    totals = 1
    for card in cards_in(cards):
        totals |= totals << value_of(card)
    return totals


def _ways_by_size(table: CardSet, wanted: int) -> list[int]:
    """How many sets of 0, 1, 2... table cards add up to `wanted`."""
    ways = [[0] * (wanted + 1) for _ in range(MOST_TAKEN + 1)]
    ways[0][0] = 1
    for value in map(value_of, cards_in(table)):
        for size in range(MOST_TAKEN, 0, -1):
            for total in range(value, wanted + 1):
                ways[size][total] += ways[size - 1][total - value]
    return [by_total[wanted] for by_total in ways]


def _sums(ascending: list[Card], wanted: int, size: int) -> Iterator[CardSet]:
    for index, card in enumerate(ascending):
        value = value_of(card)
        if value * size > wanted:
            return
        if size > 1:
            for others in _sums(ascending[index + 1 :], wanted - value, size - 1):
                yield others | 1 << card
        elif value == wanted:
            yield 1 << card
