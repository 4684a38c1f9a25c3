"""Tells rows of finished matches from the deals or the running totals of one."""

from collections.abc import Sequence
from itertools import pairwise

from scopa_cli.engine.rules import STANDARD


def is_finished(figures: Sequence[int]) -> bool:
    return len(figures) > 1 and STANDARD.ends_at(max(figures))


def falls(rows: Sequence[Sequence[int]]) -> bool:
    """Running totals may all be past the usual target too, but they never fall."""
    pairs = (zip(before, after, strict=False) for before, after in pairwise(rows))
    return any(earlier > later for pair in pairs for earlier, later in pair)
