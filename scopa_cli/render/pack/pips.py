"""Where the suit signs go on a card of 60 by 96, whose top left corner has its value.

The corner has no suit sign, since at 40 px that is counted as one more pip.
"""

from typing import NamedTuple

from scopa_cli.engine.cards import BASTONI, COPPE, SPADE


class Pip(NamedTuple):
    """A suit sign by its centre. `turn` is in degrees."""

    x: float
    y: float
    scale: float
    turn: int = 0


def _rows(scale: float, gap: float, counts_by_height: dict[float, int]) -> list[Pip]:
    """Centred rows, with `gap` between the centres of neighbours."""
    return [
        Pip(30 + gap * (place - (count - 1) / 2), y, scale)
        for y, count in counts_by_height.items()
        for place in range(count)
    ]


# From the ace to the seven, as on the packs of southern Italy.
_COINS = (
    [Pip(30, 50, 2.3)],
    _rows(1.55, 0, {35: 1, 73: 1}),
    _rows(1.25, 0, {24: 1, 50: 1, 76: 1}),
    _rows(1.25, 27, {38: 2, 73: 2}),
    _rows(1.1, 30, {33: 2, 56: 1, 79: 2}),
    _rows(1.1, 27, {32: 2, 56: 2, 80: 2}),
    _rows(0.95, 32, {30: 2, 43: 1, 57: 2, 81: 2}),
)
_CUPS = (
    [Pip(30, 50, 2.2)],
    _rows(1.45, 0, {36: 1, 74: 1}),
    _rows(1.1, 0, {25: 1, 52: 1, 79: 1}),
    _rows(1.15, 27, {38: 2, 73: 2}),
    _rows(0.98, 32, {32: 2, 56: 1, 80: 2}),
    _rows(1, 27, {32: 2, 56: 2, 80: 2}),
    _rows(0.88, 18, {32: 2, 56: 3, 80: 2}),
)
_SWORDS_AND_BATONS = (
    [Pip(32, 46, 1.9)],
    _rows(1.5, 25, {57: 2}),
    [Pip(14, 65, 1.15, -5), Pip(46, 65, 1.15, 5), Pip(31, 37, 1.15)],
    _rows(0.86, 24, {38: 2, 75: 2}),
    _rows(0.86, 34, {38: 2, 56.5: 1, 75: 2}),
    _rows(0.86, 17.5, {38: 3, 75: 3}),
    [*_rows(0.72, 17.5, {35: 3, 78: 3}), Pip(30, 56.5, 0.8, 90)],
)
_FRENCH = (
    [Pip(30, 52, 2)],
    _rows(1.2, 0, {33: 1, 75: 1}),
    _rows(1.1, 0, {28: 1, 54: 1, 80: 1}),
    _rows(1.1, 26, {35: 2, 77: 2}),
    _rows(1.05, 28, {33: 2, 56: 1, 79: 2}),
    _rows(1, 26, {32: 2, 56: 2, 80: 2}),
    _rows(0.9, 32, {31: 2, 43.5: 1, 56: 2, 81: 2}),
)


def pips_of(pack: str, suit: int) -> tuple[list[Pip], ...]:
    """The signs on each card from the ace to the seven."""
    if pack == "french":
        return _FRENCH
    if suit in (SPADE, BASTONI):
        return _SWORDS_AND_BATONS
    return _CUPS if suit == COPPE else _COINS


def sign_in_hand(pack: str, suit: int) -> Pip:
    """The sign that a court card holds up."""
    if pack == "italian" and suit in (SPADE, BASTONI):
        return Pip(48, 28.5, 1.2)
    return Pip(47.5, 32.5, 1.05)
