"""What the rows above a list of results say of every row in it."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.findings import Finding
from scopa_cli.transcript.jottings.sides.of_results import Regulars
from scopa_cli.transcript.tree.nodes import Scalar


class Listing(NamedTuple):
    """It goes with each row to whichever process reads that, so it holds no node.

    `roles` says what each column holds. `names` are the sides of a line that has only figures, and
    `shapes` the ways in which the regulars' results are written.
    `group` and `round` are those of a row that names none, and `day` tells one evening's round from
    another's. A column that names each group only once, in its first row, is the `group_column`.
    """

    headings: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    title: str = ""
    settings: tuple[tuple[str, str], ...] = ()
    regulars: Regulars = Regulars()
    names: tuple[str, ...] = ()
    shapes: frozenset[str] = frozenset()
    is_winner_first: bool = False
    are_scores_crossed: bool = False
    group: str = ""
    group_column: int | None = None
    round: str = ""
    day: str = ""


class Layout(NamedTuple):
    """A sheet's delimiter, or none for notes; and its listing, if each row is a game."""

    delimiter: str
    listing: Listing | None = None


class Top(NamedTuple):
    """What a list's first rows show. Its results begin in the row of `first`."""

    listing: Listing
    titles: Sequence[Scalar]
    first: Scalar
    warnings: Sequence[Finding] = ()
