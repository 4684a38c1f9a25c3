"""What the rows above a list of results say of every row in it."""

from typing import NamedTuple

from scopa_cli.findings import Finding


class Listing(NamedTuple):
    """It goes with each row to whichever process reads that, so it holds no node.

    `roles` says, for each column, what it holds; one without a role is known by its cell.
    `names` are the sides of a row that has only figures, and `pairing` is the warning that is due
    if no such row follows. `group` is that of a row that names none; a column that names each
    group only once, in its first row, is the `group_column`.
    """

    headings: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    title: str = ""
    settings: tuple[tuple[str, str], ...] = ()
    names: tuple[str, ...] = ()
    pairing: Finding | None = None
    is_winner_first: bool = False
    group: str = ""
    group_column: int | None = None
    # About the rows above, to be given with this row's game.
    warnings: tuple[Finding, ...] = ()


class Layout(NamedTuple):
    """A sheet's delimiter, or none for notes; and its listing, if each row is a game."""

    delimiter: str
    listing: Listing | None = None
