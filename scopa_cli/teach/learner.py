"""What the drills remember of somebody. A page keeps it between visits."""

from typing import NamedTuple


class Learner(NamedTuple):
    """The situations that somebody has `met`, the latest last, and those they last got wrong."""

    met: tuple[str, ...] = ()
    weak: frozenset[str] = frozenset()
