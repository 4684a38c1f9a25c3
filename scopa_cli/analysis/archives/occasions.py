"""The occasions on which a rule decides something. An archive without one says nothing of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal, TypeAlias, get_args

from scopa_cli.analysis.archives.scales import Exchanged, moves_the_point, neighbours
from scopa_cli.audit.report import DealReport, Replay, Report
from scopa_cli.engine.captures import (
    ace_rule_applies,
    last_play_can_sweep,
    legal_captures,
    takes_own_value,
)
from scopa_cli.engine.cards import KING, OF_VALUE, Card, CardSet
from scopa_cli.engine.categories import award_piles, categories_of, primiera_of
from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import CHOICES, Rules
from scopa_cli.transcript.model import Transcript

RuleAtStake: TypeAlias = Literal[
    "equal-beside-sum",
    "choice-of-equals",
    "choice-of-sums",
    "round-end-sweep",
    "last-play-sweep",
    "three-kings",
    "four-kings",
    "leftovers",
    "tied-cards",
    "tied-coins",
    "tied-primiera",
    "missing-suit",
    "exactly-at-target",
    "tie-at-target",
    "both-past-target",
]
# An exchange stands for the order of two neighbouring primiera values.
Occasion: TypeAlias = RuleAtStake | Exchanged

AT_THE_TARGET: tuple[RuleAtStake, ...] = ("exactly-at-target", "tie-at-target", "both-past-target")
KINGS_DEALT: dict[Occasion, int] = {"three-kings": 3, "four-kings": 4}
_TIES: dict[str, RuleAtStake] = {
    "cards": "tied-cards",
    "coins": "tied-coins",
    "primiera": "tied-primiera",
}
# Four equals and two sums are enough to see every kind of choice, and a table may offer thousands.
_CAPTURES_LOOKED_AT = 6


class Coverage:
    """How often each occasion came up, of those that could under the archive's rules."""

    def __init__(self) -> None:
        self.times: Counter[Occasion] = Counter()

    def add(self, report: Report) -> None:
        if report.transcript:
            possible = possible_under(report.game.rules, len(report.game.seating.players))
            self.times.update(dict.fromkeys(possible, 0))
            self.times.update(occasions_in(report))

    def merge(self, other: "Coverage") -> None:
        self.times.update(other.times)


@lru_cache(maxsize=16)
def possible_under(rules: Rules, players: int) -> tuple[Occasion, ...]:
    has_equals = takes_own_value(rules)
    conditions: dict[Occasion, bool] = {
        "equal-beside-sum": has_equals,
        # A card is never laid beside its equal, so two equals can only have been dealt there.
        "choice-of-equals": rules.table_size >= 2 or not has_equals,
        "round-end-sweep": rules.rounds(players) > 1,
        "last-play-sweep": last_play_can_sweep(rules),
        **{occasion: rules.table_size >= count for occasion, count in KINGS_DEALT.items()},
        "tied-primiera": primiera_of(rules).can_be_tied,
        "missing-suit": primiera_of(rules).has_totals,
        **dict.fromkeys(AT_THE_TARGET, rules.ends_at(rules.target or 0)),
    }
    possible = (rule for rule in get_args(RuleAtStake) if conditions.get(rule, True))
    return (*possible, *neighbours(rules))


def occasions_in(report: Report) -> Iterator[Occasion]:
    """A rule of scoring counts only where the record shows what its writer made of it."""
    game = report.game
    for deal, row in zip(report.deals, report.sheet, strict=True):
        is_scored = bool(deal.record.score or deal.record.totals or game.totals)
        if not deal.record.mid_deal:
            kings = (deal.record.opening_table & OF_VALUE[KING]).bit_count()
            yield from (occasion for occasion, count in KINGS_DEALT.items() if count == kings)
        if deal.replay and not deal.replay.table_open and deal.status != "impossible":
            yield from _in_the_plays(deal, deal.replay, game, is_scored)
        if is_scored:
            yield from _in_the_count(deal, game.rules)
        shows_what_came_next = deal is not report.deals[-1] or game.has_result
        if row.counted and deal.status == "scored" and shows_what_came_next:
            yield from _at_the_target(row.standing, game.rules)


def choices_in(table: CardSet, card: Card, rules: Rules) -> Iterator[Occasion]:
    """What the rules of capture have to decide about this card."""
    legal = _sizes_of_captures(table, card, rules)
    if not legal or ace_rule_applies(card, rules):
        return
    if legal.count(1) > 1:
        yield "choice-of-equals"
    any_sum = _sizes_of_captures(table, card, with_free_capture(rules))
    sums = len(any_sum) - any_sum.count(1)
    if 1 in legal and sums and takes_own_value(rules):
        yield "equal-beside-sum"
    elif sums > 1:
        yield "choice-of-sums"


@lru_cache(maxsize=16)
def with_free_capture(rules: Rules) -> Rules:
    """The rules under which a card takes whatever adds up."""
    return rules.changed({"capture": "free"}) if takes_own_value(rules) else rules


def decides_the_primiera(occasion: Occasion, piles: Sequence[CardSet], rules: Rules) -> bool:
    """Whether the point turns on two neighbouring values, or else on a missing suit."""
    if isinstance(occasion, Exchanged):
        return moves_the_point(occasion, piles, rules)
    either_way = (rules.changed({"missing_suit": way}) for way in CHOICES["missing_suit"])
    return len({primiera_of(way).award(piles).points for way in either_way}) > 1


def would_change_points(piles: Sequence[CardSet], cards: CardSet, rules: Rules) -> list[bool]:
    """For each side that lacks these cards and then for nobody, whether it matters who has them."""
    without, awards = [pile & ~cards for pile in piles], award_piles(piles, rules)
    elsewhere = [
        [pile | cards if side == taker else pile for side, pile in enumerate(without)]
        for taker in range(len(piles))
        if not piles[taker] & cards
    ]
    return [award_piles(other, rules) != awards for other in (*elsewhere, without)]


def _sizes_of_captures(table: CardSet, card: Card, rules: Rules) -> list[int]:
    captures = islice(legal_captures(table, card, rules), _CAPTURES_LOOKED_AT)
    return [takes.bit_count() for takes in captures]


def _in_the_plays(
    deal: DealReport, played: Replay, game: Transcript, is_scored: bool
) -> Iterator[Occasion]:
    rules = game.rules
    per_round = rules.plays_per_round(len(game.seating.players))
    for index, (_, move, *_) in enumerate(deal.record.plays):
        if move.card is not None:
            yield from choices_in(played.table_before(index), move.card, rules)
        ends_a_round = deal.record.first_play and deal.play_number(index) % per_round == 0
        if ends_a_round and not played.tables[index] and (is_scored or move.marked):
            is_last = deal.play_number(index) == rules.plays_per_deal
            yield "last-play-sweep" if is_last else "round-end-sweep"
    has_leftovers = is_scored and played.whole and played.leftovers
    if has_leftovers and any(would_change_points(played.piles, played.leftovers, rules)):
        yield "leftovers"


def _in_the_count(deal: DealReport, rules: Rules) -> Iterator[Occasion]:
    for name, category in categories_of(rules).items():
        if name in _TIES and (award := deal.award(category, rules)) and len(award.leaders) > 1:
            yield _TIES[name]
    if piles := deal.piles:
        in_question: tuple[Occasion, ...] = ("missing-suit", *neighbours(rules))
        yield from (each for each in in_question if decides_the_primiera(each, piles, rules))


def _at_the_target(standing: Standing, rules: Rules) -> Iterator[Occasion]:
    past = [total for total in standing.totals if rules.ends_at(total)]
    if not past or not standing.is_exact:
        return
    if len(standing.leaders) > 1:
        yield "tie-at-target"
    elif len(past) > 1:
        yield "both-past-target"
    elif past == [rules.target]:
        yield "exactly-at-target"
