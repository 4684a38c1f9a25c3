"""Judges `counts`: against stronger evidence, or else for being possible at all."""

from collections.abc import Sequence

from scopa_cli.audit.log import Log
from scopa_cli.engine.bounds import Bounds, spanning
from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.inference.counts import SHARES_COUNTED, Counts
from scopa_cli.engine.primiera import only_the_best
from scopa_cli.engine.splits.facts import facts_counted, primiera_facts
from scopa_cli.engine.splits.splits import Splits
from scopa_cli.kinds import Kind


def check_possible(counts: Sequence[Counts], splits: Splits, log: Log) -> bool:
    """Report counts that no deal gives. `splits` are those that fit them."""
    rules = log.game.rules
    for name in SHARES_COUNTED:
        shares = [getattr(side, name) for side in counts]
        total, whole = sum(filter(None, shares)), categories_of(rules)[name].cards.bit_count()
        if total > whole or (total < whole and None not in shares):
            log.at("counts", "impossible-count:sum", category=name, count=total, right=whole)
            return False
    if (scope := sum(side.scope or 0 for side in counts)) > rules.most_scope:
        log.at("counts", "impossible-count:scope", count=scope, right=rules.most_scope)
    elif twice := next((s.best.repeated for s in counts if s.best and s.best.repeated), 0):
        log.at("counts", "impossible-count:twice", cards=twice)
    elif not splits.is_possible:
        log.at("counts", "impossible-count", splits=splits)
    else:
        return True
    return False


def check_against(
    counts: Sequence[Counts],
    shown: Splits,
    piles: Sequence[CardSet],
    scope: Sequence[Bounds],
    log: Log,
) -> None:
    """Hold counts against what piles, or parts of piles, have `shown`.

    A category gets one finding, and figures that are wrong only together get one between them.
    """
    rules, wrong = log.game.rules, set()
    for side, claimed in enumerate(counts):
        for name in (*SHARES_COUNTED, "scope"):
            if (figure := getattr(claimed, name)) is None or name in wrong:
                continue
            possible = scope[side] if name == "scope" else spanning(shown.shares(side, name))
            if not possible.holds(figure):
                wrong.add(name)
                _report_count(side, name, int(figure), possible, log)
        primiera = shown.given(primiera_facts(side, claimed, rules))
        if "primiera" not in wrong and not primiera.is_possible:
            wrong.add("primiera")
            best = only_the_best(piles[side])
            log.at_claim(
                "counts", side, "primiera", "wrong-count:primiera", category="primiera", cards=best
            )
    if not wrong and not shown.is_whole:
        together = shown.given(facts_counted(counts, rules))
        if not together.is_possible:
            log.at("counts", "wrong-count:together", splits=together)


def _report_count(side: int, name: str, claim: int, possible: Bounds, log: Log) -> None:
    is_too_few = claim < possible.least
    right = possible.least if is_too_few else int(possible.most)
    kind: Kind = "wrong-count:too-few" if is_too_few else "wrong-count:too-many"
    if possible.exact is not None:
        kind = "wrong-count"
    log.at_claim("counts", side, name, kind, category=name, claim=claim, right=right)
