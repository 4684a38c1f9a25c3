"""Judges `counts`: against stronger evidence, or else for being possible at all."""

from collections.abc import Sequence

from scopa_cli.audit.log import Log
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import PACK, CardSet, set_of
from scopa_cli.engine.inference.counting import (
    Excess,
    counted_categories,
    impossibilities,
    primiera_fits,
)
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.primiera import best_cards
from scopa_cli.engine.scoring import Points, cards_left
from scopa_cli.kinds import Kind


def check_possible(counts: Sequence[Counts], log: Log) -> bool:
    """Report the first thing about the counts that no deal could give."""
    match next(impossibilities(counts, log.game.rules), None):
        case None:
            return True
        case Excess("sum", _, category, count, right):
            log.at("counts", "impossible-count:sum", category=category, count=count, right=right)
        case Excess("scope", counted=count, right=right):
            log.at("counts", "impossible-count:scope", count=count, right=right)
        case Excess("settebello", side):
            log.at("counts", "impossible-count:settebello", side=side)
        case Excess("pile", side):
            log.at("counts", "impossible-count:pile", side=side)
        case _:
            log.at("counts", "impossible-count:primiera")
    return False


def check_against(
    counts: Sequence[Counts], piles: Sequence[CardSet], scope: Points, whole_scope: bool, log: Log
) -> None:
    """Hold counts against piles, or parts of piles. A category gets one finding."""
    rest, rules = cards_left(piles), log.game.rules
    wrong = set()
    for side, (claimed, pile) in enumerate(zip(counts, piles, strict=True)):
        ranges = {
            category.name: Bounds(
                (pile & category.cards).bit_count(),
                ((pile | rest) & category.cards).bit_count(),
            )
            for category in counted_categories(rules)
        }
        ranges["scope"] = Bounds(scope[side], scope[side] if whole_scope else len(PACK))
        for name, possible in ranges.items():
            figure = getattr(claimed, name)
            if figure is not None and not possible.holds(figure) and name not in wrong:
                wrong.add(name)
                _report_count(side, name, int(figure), possible, log)
        if "primiera" not in wrong and not primiera_fits(claimed, pile, rest, rules):
            wrong.add("primiera")
            best = set_of(card for card in best_cards(pile) if card is not None)
            log.at_claim(
                "counts", side, "primiera", "wrong-count:primiera", category="primiera", cards=best
            )


def _report_count(side: int, name: str, claim: int, possible: Bounds, log: Log) -> None:
    is_too_few = claim < possible.least
    right = possible.least if is_too_few else int(possible.most)
    kind: Kind = "wrong-count:too-few" if is_too_few else "wrong-count:too-many"
    if possible.exact is not None:
        kind = "wrong-count"
    log.at_claim("counts", side, name, kind, category=name, claim=claim, right=right)
