"""What the lines above have said, for the line that comes next."""

from collections import Counter

from scopa_cli.transcript.jottings.entries import (
    FIGURE_MEASURES,
    PLAIN,
    POINTS,
    RUNNING,
    START,
    Entry,
    Implied,
)
from scopa_cli.transcript.jottings.phrases.categories import last_counted
from scopa_cli.transcript.jottings.phrases.shares import lone_figure
from scopa_cli.transcript.jottings.phrases.statements import Statement

# These head all the lines below them. Any other measure heads one figure for each side.
_LASTING = (RUNNING, POINTS)


class Above:
    def __init__(self, sides: int, has_order: bool) -> None:
        self.sides = sides
        self.heading = Implied(order=tuple(range(sides)) if has_order else ())
        self.has_labels = False
        self._under_heading: set[int | None] = set()
        # The sides in the order of their first figures, and how many lone figures each has had.
        self._scored: dict[int, None] = {}
        self._lone_figures: Counter[int | None] = Counter()

    def head(self, **changes: object) -> None:
        self.heading = self.heading._replace(**changes)  # type: ignore[arg-type]
        self._under_heading = set()

    def follow(self, statement: Statement) -> list[Entry]:
        """Take note of a line that has a score, and give its entries."""
        entries = statement.entries
        self.has_labels |= any(entry.is_label for entry in entries)
        self._note_order(entries)
        self.heading = self.heading._replace(counted=last_counted(entries))
        self._under_heading |= {entry.side for entry in entries} - {None}
        if self.heading.measure not in _LASTING and len(self._under_heading) == self.sides:
            self.head(measure=None)
        is_in_column = lone_figure.name in statement.phrases and entries[0].measure == PLAIN
        if not is_in_column or self.has_labels:
            return entries
        # Figures under a name, one to a line, are that side's deals.
        self._lone_figures[entries[0].side] += 1
        number = self._lone_figures[entries[0].side]
        return [Entry("deal", entries[0].node, figure=number, is_implied=True), *entries]

    def _note_order(self, entries: list[Entry]) -> None:
        """Where no line names the sides, the order in which their figures came is theirs."""
        for entry in entries:
            if entry.side is not None and entry.measure in (START, *FIGURE_MEASURES):
                self._scored[entry.side] = None
        if not self.heading.order and len(self._scored) == self.sides:
            self.heading = self.heading._replace(order=tuple(self._scored))
