"""What a note or a sheet says, as entries with their places."""

from copy import copy
from typing import NamedTuple, Unpack

from scopa_cli.findings import Facts, Finding, Place, refusal
from scopa_cli.kinds import Kind
from scopa_cli.transcript import limits
from scopa_cli.transcript.jottings.sides.roster import Sides
from scopa_cli.transcript.model import Guess
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Node, Scalar, part_of, place_of

# An entry's measure is a category, a key of the transcript, or one of these.
POINTS, RUNNING, PACK_POINTS = "points of the deal", "running total", "points before scope"
START, RESULT = "score before", "final score"
# These may be either a deal's points or running totals. The later, the likelier a total.
PLAIN, BESIDE, SCORE, SUM, TOTAL = VAGUE = ("plain", "beside", "scored", "sum", "in all")
FIGURE_MEASURES = (POINTS, PACK_POINTS, *VAGUE, RUNNING)
# `scopa Anna`, which may be said again and again in one deal.
A_SCOPA = "a scopa"
# That a side's points are listed, so that it has no others. The figure is how many are.
HAUL = "haul"
# The labels that begin a deal. Their figure is its number, if it has one.
DEAL_LABELS = ("deal", "round", "game")
# The keys whose value is by side, and may be written one side to a line.
BY_SIDE = ("piles", "hands", "counts")
WINNER, REMARK, RULED_LINE = "winner", "remark", "ruled line"
# A line that names a side or a category, and was not read. It leaves its deal open.
UNREAD = "unread"
# How a match ended, other than by its figures. A forfeit's side, if it has one, gave up.
DRAWN, FORFEIT, NOT_PLAYED = "drawn", "forfeit", "not played"
STATUSES = VOID, UNDER_WAY, DOUBLE_FORFEIT = "void", "under-way", "double-forfeit"
ENDINGS = (DRAWN, FORFEIT, NOT_PLAYED, *STATUSES)

# A deal can give this many in all, but only with nine scope.
TOO_MANY_FOR_A_DEAL = 13


class Entry(NamedTuple):
    """One thing said. A category without a side is tied, and a blank cell has no figure."""

    measure: str
    node: Node
    side: int | None = None
    figure: int | None = None
    # The measure is a key, and the node is its value as the transcript would have it.
    is_verbatim: bool = False
    # A deal's number, or a point's category, that is not written but follows from its place.
    is_implied: bool = False

    @property
    def is_label(self) -> bool:
        return self.measure in DEAL_LABELS and not self.is_verbatim

    @property
    def is_blank(self) -> bool:
        return self.figure is None and self.side is not None and self.measure != WINNER


class Implied(NamedTuple):
    """What a line or a cell need not say, since it has been said above or beside it."""

    measure: str | None = None
    side: int | None = None
    # The order of the sides, if it is written anywhere.
    order: tuple[int, ...] = ()
    # It is a row of a list, and tells of a whole match.
    is_a_result: bool = False
    # The category that was counted last, which `point to Anna` is about.
    counted: str | None = None


class Jotted:
    """The entries of one game, row by row, with what was guessed and what could not be used.

    A row of a list `is_a_result`: its figures are those of a whole match.
    """

    def __init__(self, source: Source, sides: Sides, *, is_a_result: bool = False) -> None:
        self.source, self.sides, self.is_a_result = source, sides, is_a_result
        self.rows: list[list[Entry]] = []
        self.title: list[Scalar] = []
        # People write `Score` over running totals too, so this is less than a label on each line.
        self.is_headed_points = False
        # The lines of figures that have no label and no name, by their numbers.
        self.bare_lines: dict[int, Scalar] = {}
        self.guesses: list[Guess] = []
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []

    def copy(self) -> "Jotted":
        """One to build from, which leaves this as it was read."""
        twin = copy(self)
        twin.title, twin.guesses = [*self.title], [*self.guesses]
        twin.faults, twin.warnings = [*self.faults], [*self.warnings]
        return twin

    def guess(self, kind: Kind, node: Node, number: int = 0, *, is_close: bool = False) -> None:
        _, place, facts, *_ = self.finding(kind, node)
        self.guesses.append(Guess(kind, place, facts["word"], number, is_close))

    def refuse(self, kind: Kind, node: Node, **facts: Unpack[Facts]) -> None:
        if len(self.faults) == limits.UNREADABLE_PLACES:
            raise refusal("bad-structure:not-notes", Place(self.source.line))
        self.faults.append(self.finding(kind, node, **facts))

    def refuse_unread(self, kind: Kind, text: Scalar) -> None:
        """At the name in it that is misspelt, if there is one."""
        for token in self.sides.tokenize(text.value):
            if near := self.sides.near(token):
                word = part_of(text, token.start, token.end)
                self.refuse("bad-structure:misspelt", word, near=near)
                return
        self.refuse(kind, text, choices=self.sides.names)

    def warn(self, kind: Kind, node: Node, **facts: Unpack[Facts]) -> None:
        if len(self.warnings) < limits.UNREADABLE_PLACES and not self.has_warned_of(node):
            self.warnings.append(self.finding(kind, node, **facts))

    def has_warned_of(self, node: Node) -> bool:
        return place_of(node, self.source) in (
            w.place for w in self.warnings if w.code == "unread-text"
        )

    def finding(self, kind: Kind, node: Node, **facts: Unpack[Facts]) -> Finding:
        word = node.value if isinstance(node, Scalar) else ""
        return Finding(
            kind, place_of(node, self.source), {"word": word, "example": self.sides.names, **facts}
        )
