"""Whether a deal's record shows that one side took all ten denari. Like a scopa, it is never
supposed."""

from collections.abc import Mapping

from scopa_cli.audit.report import Replay
from scopa_cli.audit.score.evidence import Evidence
from scopa_cli.audit.score.piles import fill_piles, with_captured
from scopa_cli.engine.cards import DENARI, OF_SUIT, union_of
from scopa_cli.engine.match import holder_of_all_coins
from scopa_cli.engine.scoring import Figures
from scopa_cli.transcript.model import Deal

_COINS = OF_SUIT[DENARI]


def all_coins_shown(
    deal: Deal, evidence: Evidence, played: Replay | None, points: Mapping[str, Figures]
) -> int | None:
    """The side that has them by the cards, or failing those by a count or a napola of ten."""
    captured = played.piles if played else (0,) * len(evidence.scope)
    seen = with_captured(fill_piles(deal.piles), captured) if deal.piles else captured
    piles = evidence.piles or seen
    if union_of(piles) & _COINS == _COINS:
        return holder_of_all_coins(piles)
    counted = [side.coins for side in evidence.counts or ()]
    for figures in (counted, points.get("napola", ())):
        for side, figure in enumerate(figures):
            is_contradicted = union_of(piles) & ~piles[side] & _COINS
            if figure == _COINS.bit_count() and not is_contradicted:
                return side
    return None
