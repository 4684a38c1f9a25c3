"""Who won the match in one row of a list, and by what figures."""

from typing import NamedTuple

from scopa_cli.engine.scoring import sole_leader
from scopa_cli.transcript.jottings.finished import is_finished
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.sheets.rows import figure_of
from scopa_cli.transcript.notation.competition import side_key
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Node, Scalar, Seq, in_place_of, start_of


class Outcome(NamedTuple):
    """There is a figure for each name, or none. `forfeit` is the cell that says so."""

    names: list[Scalar]
    figures: list[Scalar]
    winner: Scalar | None
    forfeit: Scalar | None

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(int(figure.value) for figure in self.figures)

    def with_winner_named(self, listing: Listing) -> "Outcome":
        if self.winner:
            return self._replace(winner=self._side_meant_by(self.winner, listing))
        return self._replace(winner=self._side_awarded()) if self.forfeit else self

    def is_winner_first(self, listing: Listing) -> bool:
        """Whether the second side won, in a list whose scores all start with the winner's."""
        if not (listing.is_winner_first and self.winner and self.figures):
            return False
        is_second = fold_name(self.winner.value) == fold_name(self.names[1].value)
        return is_second and self.totals[0] > self.totals[1]

    def fields(self) -> dict[str, Node]:
        """The game's `result`; nothing for a match that is still to be played."""
        result: dict[str, Node] = {"winner": self.winner} if self.winner else {}
        if self.figures:
            result["totals"] = Seq.at(self.figures[0], self.figures)
        # Figures that give it to neither side are only a match without a winner.
        if self.forfeit and (self.winner or not self.figures):
            result["forfeit"] = in_place_of(self.forfeit, "true")
        return result

    def _side_awarded(self) -> Scalar | None:
        """1-0 and 11-0 are awards. At 3-9, either side may have given up."""
        leader = sole_leader(self.totals)
        is_award = leader is not None and (0 in self.totals or is_finished(self.totals))
        return self.names[leader or 0] if is_award else None

    def _side_meant_by(self, winner: Scalar, listing: Listing) -> Scalar:
        """A winner may be `A` or `2`, the first name of a pair, or `X` for a draw."""
        if fold_name(winner.value) in (fold_name(name.value) for name in self.names):
            return winner
        key = side_key(str(figure_of(winner.value) or winner.value))
        for name in self.names:
            if start_of(winner) == start_of(name) or key == side_key(name.value):
                return in_place_of(winner, name.value)
        is_numbered = "numbered side" in listing.roles
        for number, (name, letter) in enumerate(zip(self.names, "abc", strict=False), 1):
            if key == letter or (key == str(number) and not is_numbered):
                return in_place_of(winner, name.value)
        return in_place_of(winner, "draw") if key == "x" else winner
