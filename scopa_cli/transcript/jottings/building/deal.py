"""One deal's entries, each in its slot."""

from typing import TypeAlias

from scopa_cli.engine.categories import most_points
from scopa_cli.engine.rules import STANDARD
from scopa_cli.engine.scoring import PILE_CATEGORIES
from scopa_cli.transcript.jottings.entries import (
    A_SCOPA,
    FIGURE_MEASURES,
    HAUL,
    PACK_POINTS,
    PLAIN,
    POINTS,
    RUNNING,
    SCORE,
    START,
    SUM,
    TOTAL,
    Entry,
)
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.tree.nodes import Node, Scalar

# One measure's entries, by side.
Column: TypeAlias = dict[int, Entry]

# A figure above 1 for one of these is a count, and has a slot apart from the point.
COUNTED = {name: f"count of {name}" for name in ("cards", "coins", "primiera")}
CATEGORY_MEASURES = (*CATEGORIES, *COUNTED.values(), A_SCOPA, HAUL)
SCORE_MEASURES = (*FIGURE_MEASURES, *CATEGORY_MEASURES)


class JottedDeal:
    """`fields` are the deal's keys that were written as a transcript has them."""

    def __init__(self, node: Node, label: Entry | None = None) -> None:
        self.node, self.label = node, label
        self.slots: dict[tuple[str, int | None], Entry] = {}
        self.fields: dict[str, Node] = {}
        self.remarks: list[Scalar] = []
        # With any of these, nothing is taken to be 0 or tied for not being written.
        self.unread: list[Node] = []
        self.is_ruled_off = False

    @property
    def measures(self) -> set[str]:
        return {measure for measure, _ in self.slots}

    @property
    def has_cards(self) -> bool:
        return not self.fields.keys() <= {"dealer", "adjust"}

    @property
    def is_detailed(self) -> bool:
        """Whether it says where its points came from."""
        return self.has_cards or self.has(*PILE_CATEGORIES, *COUNTED.values())

    @property
    def has_score(self) -> bool:
        return self.has_cards or any(measure != START for measure, _ in self.slots)

    @property
    def has_only_totals(self) -> bool:
        return not self.fields and self.measures in ({RUNNING}, {TOTAL})

    @property
    def own_measure(self) -> str | None:
        """That of the figures which are all that it has to show for its points, if they are."""
        if self.is_detailed or self.has(POINTS, PACK_POINTS):
            return None
        return next((measure for measure in (PLAIN, SCORE, SUM) if self.has(measure)), None)

    @property
    def is_numbered(self) -> bool:
        """Whether the writer said that it is a deal."""
        return self.label is not None and not self.label.is_implied

    @property
    def is_before_any(self) -> bool:
        """Whether it may be no deal, but where a pad begins: unnumbered, or number 0."""
        is_first = self.is_numbered and self.label is not None and self.label.figure != 0
        return self.measures == {PLAIN} and not (self.fields or is_first)

    def is_labelled_as(self, kind: str) -> bool:
        return self.label is not None and self.label.measure == kind

    def has(self, *measures: str) -> bool:
        return any(measure in measures for measure, _ in self.slots)

    def column(self, measure: str) -> Column:
        return {s: e for (m, s), e in self.slots.items() if m == measure and s is not None}

    def written(self, measure: str) -> Column:
        """The column without its blank cells."""
        return {s: entry for s, entry in self.column(measure).items() if entry.figure is not None}

    def pop(self, measure: str) -> Column:
        column = self.column(measure)
        for side in column:
            del self.slots[measure, side]
        return column

    def put(self, measure: str, column: Column) -> None:
        self.slots |= {(measure, side): entry for side, entry in column.items()}

    def scope_of(self, side: int) -> int:
        entries = (self.slots.get((measure, side)) for measure in ("scope", A_SCOPA))
        return sum(entry.figure or 0 for entry in entries if entry)

    def own_figures(self, sides: int) -> tuple[int, ...]:
        """What is written as its points, with a label or without."""
        return figures_of(self.column(self.own_measure or POINTS), sides)

    def estimate(self, sides: int) -> list[float]:
        """About what each side made. It serves only to tell a deal's points from totals."""
        if self.has(POINTS):
            return list(figures_of(self.column(POINTS), sides))
        given = [figures_of(self.column(each), sides) for each in (*PILE_CATEGORIES, PACK_POINTS)]
        made = [sum(figures) for figures in zip(*given, strict=True)]
        lacks_some = self.is_detailed and not (
            self.has(HAUL) or self.measures >= {*COUNTED, "settebello"}
        )
        is_open = self.has_cards or self.has(*COUNTED.values()) or lacks_some
        still_open = max(0, most_points(STANDARD, sides) - sum(made)) if is_open else 0
        return [made[side] + self.scope_of(side) + still_open / sides for side in range(sides)]


def figures_of(column: Column, sides: int) -> tuple[int, ...]:
    """With 0 for a blank."""
    return tuple((column[side].figure or 0) if side in column else 0 for side in range(sides))


def row_of(column: Column, sides: int) -> tuple[int | None, ...]:
    return tuple(column[side].figure if side in column else None for side in range(sides))


def first_node(column: Column) -> Node:
    return next(iter(column.values())).node
