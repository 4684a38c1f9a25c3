"""Judges `piles`: against the plays, or else as the evidence."""

from collections.abc import Sequence

from scopa_cli.audit.log import Log
from scopa_cli.engine.cards import WHOLE_PACK, CardSet, total_of, union_of
from scopa_cli.engine.scoring import cards_left, is_odd_pile
from scopa_cli.transcript.notation.cards import Cards


def fill_piles(listed: Sequence[Cards | None]) -> tuple[CardSet, ...]:
    """The piles, with the unlisted cards in the one pile that has room for them."""
    piles = [pile.known if pile else 0 for pile in listed]
    open_sides = [side for side, pile in enumerate(listed) if pile is None or pile.gaps]
    if len(open_sides) == 1:
        piles[open_sides[0]] |= cards_left(piles)
    return tuple(piles)


def are_whole(piles: Sequence[CardSet]) -> bool:
    return union_of(piles) == WHOLE_PACK


def repeated_in(listed: Sequence[Cards | None]) -> CardSet:
    seen = repeated = 0
    for pile in filter(None, listed):
        repeated |= pile.repeated | seen & pile.known
        seen |= pile.known
    return repeated


def check_against_plays(
    listed: Sequence[Cards | None], captured: Sequence[CardSet], whole: bool, log: Log
) -> None:
    """One finding for the deal, since a misplaced card makes two piles wrong."""
    piles = fill_piles(listed)
    for side, pile in enumerate(piles):
        allowed = captured[side] | (0 if whole else cards_left(captured))
        if strays := pile & ~allowed:
            log.at_claim("piles", side, "", "wrong-pile", cards=strays)
            return
    for side, written in enumerate(listed):
        if written and not written.gaps and (lacking := captured[side] & ~piles[side]):
            log.at_claim("piles", side, "", "wrong-pile:lacking", cards=lacking)
            return
    if whole and (repeated := repeated_in(listed)):
        log.at("piles", "wrong-pile:twice", cards=repeated)


def check_parity(piles: Sequence[CardSet], log: Log) -> None:
    odd = [side for side, pile in enumerate(piles) if is_odd_pile(pile, log.game.rules)]
    if odd and not log.has("wrong-sum"):
        log.at_claim("piles", odd[0], "", "odd-pile", sum=total_of(piles[odd[0]]))
