"""Whether a deal's record shows that one side took all ten denari. Like a scopa, it is never
supposed."""

from collections.abc import Mapping

from scopa_cli.audit.report import Replay
from scopa_cli.audit.score.evidence import Evidence
from scopa_cli.audit.score.piles import fill_piles
from scopa_cli.engine.cards import DENARI, OF_SUIT, CardSet, union_of
from scopa_cli.engine.match import holder_of_all_coins
from scopa_cli.engine.scoring import Figures
from scopa_cli.transcript.model import Deal

_COINS = OF_SUIT[DENARI]


def all_coins_shown(
    deal: Deal, evidence: Evidence, played: Replay | None, points: Mapping[str, Figures]
) -> int | None:
    """The side that has them by the cards, or failing those by a count or a napola of ten."""
    piles = evidence.piles or _cards_seen(deal, played, sides=len(evidence.scope))
    if union_of(piles) & _COINS == _COINS:
        return holder_of_all_coins(piles)
    counted = [side.coins for side in evidence.counts or ()]
    for figures in (counted, points.get("napola", ())):
        for side, figure in enumerate(figures):
            is_contradicted = union_of(piles) & ~piles[side] & _COINS
            if figure == _COINS.bit_count() and not is_contradicted:
                return side
    return None


def _cards_seen(deal: Deal, played: Replay | None, sides: int) -> tuple[CardSet, ...]:
    """What some plays and parts of piles give each side. The plays are the stronger."""
    captured = played.piles if played else (0,) * sides
    listed = fill_piles(deal.piles) if deal.piles else captured
    taken = union_of(captured)
    return tuple(sure | pile & ~taken for sure, pile in zip(captured, listed, strict=True))
