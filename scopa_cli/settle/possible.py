"""Which answers about a deal can still be given."""

from collections.abc import Sequence

from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.splits.facts import Tally
from scopa_cli.findings import Unreadable
from scopa_cli.settle.case import Impossible, Matter, NotUnderstood
from scopa_cli.settle.told_deal import ToldDeal


def is_possible(told: ToldDeal, matter: Matter, text: str) -> bool:
    try:
        told.answered(matter, text)
    except (NotUnderstood, Impossible, Unreadable):
        return False
    return True


def counts(told: ToldDeal, matter: Matter) -> Sequence[int]:
    """How many cards or denari the side can have."""
    shares = told.splits.shares(matter.side, matter.category)

    def fits(share: int) -> bool:
        return told.splits.given([Tally(matter.side, matter.category, share)]).is_possible

    # With more than two sides, a share at either end may leave too little for another side.
    least, most = (next(filter(fits, some), -1) for some in (shares, reversed(shares)))
    return [share for share in shares if least <= share <= most]


def scope_bounds(told: ToldDeal) -> tuple[Bounds, ...]:
    """The scope that each side can have made, whatever the others did."""
    most = told.rules.most_scope
    return tuple(Bounds(0, min(told.splits.most_scope(side), most)) for side in told.sides)
