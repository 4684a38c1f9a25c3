"""Whether points include the scope that are written beside them."""

from scopa_cli.engine.categories import most_points
from scopa_cli.engine.rules import Rules
from scopa_cli.transcript.jottings.building.deal import JottedDeal, figures_of
from scopa_cli.transcript.jottings.building.sorting import JottedMatch
from scopa_cli.transcript.jottings.entries import (
    A_SCOPA,
    BESIDE,
    PACK_POINTS,
    PLAIN,
    RUNNING,
    SCORE,
    TOTAL,
    Entry,
)
from scopa_cli.transcript.tree.nodes import start_of


def settle_scope(match: JottedMatch, rules: Rules) -> None:
    """They do if they are ever more than a pack has. Otherwise only a total can tell."""
    own = {deal: deal.own_measure for deal in match.deals if deal.own_measure in (PLAIN, SCORE)}
    points = [sum(figures_of(deal.column(m or ""), match.sides)) for deal, m in own.items()]
    beside = [entry for deal in own for entry in _scope_beside_points(match, deal)]
    if not beside or max(points) > most_points(rules, match.sides):
        return
    scope = sum(deal.scope_of(side) for deal in own for side in range(match.sides))
    written = _written_in_all(match)
    if sum(points) + scope in written:
        for deal, measure in own.items():
            deal.put(PACK_POINTS, deal.pop(measure or ""))
    elif sum(points) not in written:
        match.jotted.refuse("bad-structure:scope-in-points", beside[0].node)


def _scope_beside_points(match: JottedMatch, deal: JottedDeal) -> list[Entry]:
    """In notes, a line of scope by itself is a part of the score, as it is in a transcript."""
    lines = {start_of(entry.node)[0] for entry in deal.column(deal.own_measure or "").values()}
    made = (
        entry for entry in (deal.column("scope") | deal.column(A_SCOPA)).values() if entry.figure
    )
    return [entry for entry in made if match.is_sheet or start_of(entry.node)[0] in lines]


def _written_in_all(match: JottedMatch) -> set[int]:
    """What the totals say that all the deals gave, whether they run or are each deal's own."""
    start = sum(figures_of(match.start, match.sides))
    in_all = {sum(figures_of(match.result, match.sides)) - start}
    for measure in (RUNNING, TOTAL, BESIDE):
        sums = [sum(figures_of(deal.column(measure), match.sides)) for deal in match.deals]
        in_all |= {sums[-1] - start, sum(sums)}
    return in_all
