"""Whether an entry can still belong to the deal in hand, or begins another."""

from scopa_cli.transcript.jottings.building.deal import (
    CATEGORY_MEASURES,
    COUNTED,
    SCORE_MEASURES,
    JottedDeal,
)
from scopa_cli.transcript.jottings.entries import (
    A_SCOPA,
    BY_SIDE,
    HAUL,
    PLAIN,
    POINTS,
    RUNNING,
    SCORE,
    START,
    SUM,
    TOTAL,
    Entry,
)
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Map, Node, Scalar, Seq

_OWN_POINTS = (PLAIN, POINTS, SCORE)
_TOTALS = (RUNNING, TOTAL)
# The measures that say what a key of the transcript would.
_SAME_AS_KEY = {
    "score": tuple(m for m in SCORE_MEASURES if m not in (*_TOTALS, "scope", A_SCOPA)),
    "totals": _TOTALS,
    "scope": ("scope", A_SCOPA),
}


def is_filled(deal: JottedDeal, entry: Entry) -> bool:
    """Whether the deal has already been told this."""
    measure = entry.measure
    if entry.is_verbatim:
        return deal.has(*_SAME_AS_KEY.get(measure, ())) or _is_field_filled(deal, entry)
    if any(measure in same and key in deal.fields for key, same in _SAME_AS_KEY.items()):
        return True
    is_tied = (measure, None) in deal.slots
    if entry.side is None:
        return is_tied or any(other.figure for other in deal.column(measure).values())
    is_repeated = measure not in (A_SCOPA, HAUL) and (measure, entry.side) in deal.slots
    return is_repeated or (is_tied and bool(entry.figure))


def comes_too_late(
    deal: JottedDeal, entry: Entry, hauls_in_a_deal: int | None, is_sheet: bool
) -> bool:
    """Whether the deal has gone past the point at which this is written.

    `hauls_in_a_deal` is None where each line gives just one point, so that a side may have many.
    """
    measure, side = entry.measure, entry.side
    if entry.is_verbatim:
        return _key_comes_too_late(deal, measure)
    own = {other for other, whose in deal.slots if whose == side}
    if measure == START:
        return bool(own) or deal.has_cards
    if measure in _OWN_POINTS and own.intersection(_OWN_POINTS):
        return not (measure == SCORE and deal.label)
    if measure in (*_OWN_POINTS, *CATEGORY_MEASURES) and own.intersection(_TOTALS):
        return not deal.has_cards and not (measure in _OWN_POINTS and deal.is_detailed)
    if measure == HAUL:
        # Every deal gives the settebello, so one that lacks it is not over.
        is_over = deal.has("settebello") and len(deal.column(HAUL)) == hauls_in_a_deal
        return is_over and bool(entry.figure)
    return not (deal.label or entry.is_implied or is_sheet) and _is_decided(deal, entry, own)


def _key_comes_too_late(deal: JottedDeal, key: str) -> bool:
    if key in ("dealer", "table") and "plays" in deal.fields:
        return True
    is_scored = deal.has(*_OWN_POINTS, SUM, *_TOTALS) or deal.fields.keys() & {"score", "totals"}
    return key in ("dealer", "table", "plays", "piles") and bool(is_scored)


def _is_decided(deal: JottedDeal, entry: Entry, own: set[str]) -> bool:
    """Two sides that each claim a point in their first hauls are a mistake, and one deal."""
    for category, count in COUNTED.items():
        if {entry.measure} | own >= {category, count} and entry.measure in (category, count):
            return True
    is_point = entry.measure in (*COUNTED, "settebello") and entry.figure == 1
    return is_point and bool(own) and any(e.figure for e in deal.column(entry.measure).values())


def _is_field_filled(deal: JottedDeal, entry: Entry) -> bool:
    old, new = deal.fields.get(entry.measure), entry.node
    if entry.measure in BY_SIDE and isinstance(old, Map) and isinstance(new, Map):
        return bool(_sides_in(old) & _sides_in(new))
    return old is not None and not _are_plays(entry.measure, old, new)


def _are_plays(key: str, old: Node, new: Node) -> bool:
    return key == "plays" and type(old) is type(new) is Seq


def _sides_in(mapping: Map) -> set[str]:
    return {fold_name(key.value) for key in mapping[:20:2] if isinstance(key, Scalar)}
