"""Judges `counts`: against stronger evidence, or else for being possible at all."""

from collections.abc import Iterator, Sequence
from typing import Any

from scopa_cli.audit.log import Log
from scopa_cli.engine.cards import (
    OF_VALUE,
    PACK,
    SETTEBELLO,
    SUITS,
    VALUES,
    CardSet,
    holds,
    union_of,
)
from scopa_cli.engine.counting import PrimieraClaim, primiere_can_coexist, suit_options
from scopa_cli.engine.outcomes import any_outcome, outcomes_of_shares
from scopa_cli.engine.primiera import BEST_FIRST, best_cards, primiera_total
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import (
    Figures,
    Points,
    cards_left,
    count_coins,
    pile_categories,
    point_for_most,
)
from scopa_cli.transcript.model import Counts

_WHOLE = {"cards": len(PACK), "coins": len(VALUES), "settebello": 1}


def complete_counts(counts: Sequence[Counts]) -> tuple[Counts, ...]:
    """Fill in the cards, denari and settebello that follow from the other sides' counts."""
    filled = list(counts)
    for name, whole in _WHOLE.items():
        shares = _shares(counts, name)
        rest = whole - sum(share or 0 for share in shares)
        if rest == 0 or (rest > 0 and shares.count(None) == 1):
            change: dict[str, Any] = {name: bool(rest) if name == "settebello" else rest}
            for side in (side for side, share in enumerate(shares) if share is None):
                filled[side] = filled[side]._replace(**change)
    return tuple(filled)


def counted_primiera(counts: Counts, rules: Rules) -> int | None:
    if counts.best and not counts.best.gaps:
        return primiera_total(counts.best.known, rules)
    return None if rules.primiera == "most-sevens" else counts.primiera


def outcomes_of_counts(counts: Sequence[Counts], rules: Rules) -> dict[str, list[Points]]:
    """For each category, the outcomes that these counts allow."""
    outcomes = {category: any_outcome(category, len(counts)) for category in pile_categories(rules)}
    for name, whole in _WHOLE.items():
        allowed = outcomes_of_shares(_shares(counts, name), whole)
        outcomes[name] = [outcome for outcome in outcomes[name] if outcome in allowed]
    if rules.primiera == "most-sevens":
        return outcomes
    totals = [counted_primiera(side, rules) for side in counts]
    out = [_cannot_compete(side, rules) for side in counts]
    if all(total is not None or lost for total, lost in zip(totals, out, strict=True)):
        outcomes["primiera"] = [point_for_most(totals)]
    else:
        outcomes["primiera"] = [
            outcome
            for outcome in outcomes["primiera"]
            if not any(point and lost for point, lost in zip(outcome, out, strict=True))
        ]
    return outcomes


def check_possible(counts: Sequence[Counts], rules: Rules, log: Log) -> bool:
    """Report the first thing about the counts that no deal could give."""
    for case, args in _impossibilities(counts, rules):
        log.at("counts", f"impossible-count:{case}", **args)
        return False
    return True


def check_against(
    counts: Sequence[Counts], piles: Sequence[CardSet], scope: Points, whole_scope: bool, log: Log
) -> None:
    """Hold counts against piles, or parts of piles. A category gets one finding."""
    rest = cards_left(piles)
    wrong = set()
    for side, (claimed, pile) in enumerate(zip(counts, piles, strict=True)):
        ranges: dict[str, tuple[int, int]] = {
            "cards": (pile.bit_count(), (pile | rest).bit_count()),
            "coins": (count_coins(pile), count_coins(pile | rest)),
            "settebello": (holds(pile, SETTEBELLO), holds(pile | rest, SETTEBELLO)),
            "scope": (scope[side], scope[side] if whole_scope else len(PACK)),
        }
        for category, (least, most) in ranges.items():
            figure = getattr(claimed, category)
            if figure is not None and not least <= figure <= most and category not in wrong:
                wrong.add(category)
                case = "" if least == most else ":too-few" if figure < least else ":too-many"
                right = least if figure < least else most
                args = {"category": category, "claim": int(figure), "right": int(right)}
                log.at_claim("counts", side, category, f"wrong-count{case}", **args)
        if "primiera" not in wrong and not _primiera_fits(claimed, pile, rest, log.game.rules):
            wrong.add("primiera")
            best = union_of(1 << card for card in best_cards(pile) if card is not None)
            log.at_claim(
                "counts", side, "primiera", "wrong-count:primiera", category="primiera", cards=best
            )


def _primiera_fits(claimed: Counts, pile: CardSet, rest: CardSet, rules: Rules) -> bool:
    if rules.primiera == "most-sevens":
        return True
    if claimed.lacks_suit:
        return None in best_cards(pile)
    if claimed.best:
        named = claimed.best.known
        summed = rules._replace(missing_suit="zero")
        is_best = primiera_total(pile | named, summed) == primiera_total(named, summed)
        return not named & ~(pile | rest) and (is_best or claimed.best.gaps > 0)
    if claimed.primiera is None:
        return True
    # Where a missing suit loses, a total means all four: at worst a Fante of each.
    padding = OF_VALUE[BEST_FIRST[-1]] if rules.missing_suit == "loses" else 0
    least, most = primiera_total(pile | padding, rules), primiera_total(pile | rest, rules)
    return most is not None and (least or 0) <= claimed.primiera <= most


def _cannot_compete(counts: Counts, rules: Rules) -> bool:
    if counts.best and not counts.best.gaps:
        return primiera_total(counts.best.known, rules) is None
    return counts.lacks_suit and rules.missing_suit == "loses"


def _shares(counts: Sequence[Counts], name: str) -> Figures:
    return tuple(getattr(side, name) for side in counts)


def _impossibilities(
    counts: Sequence[Counts], rules: Rules
) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, whole in _WHOLE.items():
        shares = _shares(counts, name)
        total = sum(share or 0 for share in shares)
        if total > whole or (total < whole and None not in shares):
            yield "sum", {"category": name, "count": total, "right": whole}
    if (scope := sum(side.scope or 0 for side in counts)) > rules.most_scope:
        yield "scope", {"count": scope, "right": rules.most_scope}
    for side, counted in enumerate(counts):
        if counted.settebello and counted.coins == 0:
            yield "settebello", {"side": side}
        if not _pile_can_hold(counted, rules):
            yield "pile", {"side": side}
    if rules.primiera != "most-sevens":
        claims = [_primiera_claim(side) for side in counts]
        repeats = any(side.best and side.best.repeated for side in counts)
        if repeats or not primiere_can_coexist(claims, rules):
            yield "primiera", {}


def _pile_can_hold(counts: Counts, rules: Rules) -> bool:
    if counts.cards is None:
        return True
    other_suits = len(PACK) - len(VALUES)
    four_suits = counts.primiera is not None and rules.missing_suit == "loses"
    named = max(counts.best.size if counts.best else 0, len(SUITS) * four_suits)
    fewest = max(named, 2 * (counts.scope or 0), bool(counts.settebello))
    most = other_suits if counts.lacks_suit else len(PACK)
    if counts.coins is not None:
        fewest = max(fewest, counts.coins + (len(SUITS) - 1) * four_suits)
        most = min(most, counts.coins + other_suits)
    return fewest <= counts.cards <= most


def _primiera_claim(counts: Counts) -> PrimieraClaim:
    best = best_cards(counts.best.known) if counts.best and not counts.best.gaps else None
    options = suit_options(best, counts.coins, counts.settebello)
    return PrimieraClaim(options, counts.primiera, counts.lacks_suit)
