"""Judges `piles`: against the plays, or else as the evidence."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from scopa_cli.audit.log import Log
from scopa_cli.engine.cards import (
    PACK,
    WHOLE_PACK,
    Cards,
    CardSet,
    cards_in,
    set_of,
    total_of,
    union_of,
)
from scopa_cli.engine.scoring import cards_left, is_odd_pile
from scopa_cli.engine.splits.facts import Tally


def fill_piles(listed: Sequence[Cards | None]) -> tuple[CardSet, ...]:
    """The piles, with the unlisted cards in one of them if that is the only place for them."""
    piles = [pile.known if pile else 0 for pile in listed]
    with_room = [side for side, pile in enumerate(listed) if pile is None or pile.gaps]
    if len(with_room) == 1:
        pile, rest = listed[with_room[0]], cards_left(piles)
        if pile is None or pile.gaps == rest.bit_count():
            piles[with_room[0]] |= rest
    return tuple(piles)


def with_captured(piles: Sequence[CardSet], captured: Sequence[CardSet]) -> tuple[CardSet, ...]:
    """Parts of piles, with what some plays give each side. The plays are the stronger."""
    taken = union_of(captured)
    return tuple(sure | pile & ~taken for sure, pile in zip(captured, piles, strict=True))


def pile_sizes(listed: Sequence[Cards | None]) -> list[Tally]:
    """How many cards each listed pile has, unless the lists forget some and any may be short."""
    if None not in listed and sum(pile.size for pile in listed if pile) < len(PACK):
        return []
    return [Tally(side, "cards", pile.size) for side, pile in enumerate(listed) if pile]


def pile_readings(listed: Sequence[Cards | None]) -> Iterator[tuple[Cards | None, ...]]:
    """Each way to name the `??`, each of which is one card, if that makes the piles whole."""
    piles = list(listed)
    gappy = next(((side, pile) for side, pile in enumerate(piles) if pile and pile.gaps), None)
    if gappy is None:
        yield tuple(piles)
    elif piles.count(None) <= 1 and pile_sizes(piles):
        side, pile = gappy
        unlisted = cards_left([other.known for other in piles if other])
        for added in map(set_of, combinations(cards_in(unlisted), pile.gaps)):
            piles[side] = pile._replace(known=pile.known | added, gaps=0)
            yield from pile_readings(piles)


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
    """Report piles that differ from the plays, once, as one stray card spoils two piles."""
    piles = fill_piles(listed)
    for side, pile in enumerate(piles):
        allowed = captured[side] | (0 if whole else cards_left(captured))
        if strays := pile & ~allowed:
            log.at_claim("piles", side, "", "wrong-pile", cards=strays)
            return
    for side, written in enumerate(listed):
        lacking = captured[side] & ~piles[side]
        if written and lacking.bit_count() > written.gaps:
            log.at_claim("piles", side, "", "wrong-pile:lacking", cards=lacking)
            return
    if whole and (repeated := repeated_in(listed)):
        log.at("piles", "wrong-pile:twice", cards=repeated)


def check_parity(piles: Sequence[CardSet], log: Log) -> None:
    odd = [side for side, pile in enumerate(piles) if is_odd_pile(pile, log.game.rules)]
    if odd and not log.has("wrong-sum"):
        log.at_claim("piles", odd[0], "", "odd-pile", sum=total_of(piles[odd[0]]))
