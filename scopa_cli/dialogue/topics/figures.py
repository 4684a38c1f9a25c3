"""Replies that give a figure for each side."""

from abc import abstractmethod

from scopa_cli.dialogue.topics.topic import Kind, NotUnderstood, Topic
from scopa_cli.engine.scoring import Figures, Points
from scopa_cli.engine.seating import Seating
from scopa_cli.render.language.catalogues import templates
from scopa_cli.settle.case import Case
from scopa_cli.transcript.jottings.answers import figures_answered, says_none
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.replies import NO, NONE, TIE, plain_reply
from scopa_cli.transcript.tree.claims import read_totals
from scopa_cli.transcript.tree.names import NameReader
from scopa_cli.transcript.tree.nodes import text_node

# More may be typed, but no match goes so far.
MOST_POINTS = 999
_LEVEL = templates(("Level at what?", "Type the figure that each side had."))


class FigureEach(Topic[Kind]):
    """`level` is an answer too, and then the one figure is asked for."""

    # What is counted, if that is scope or a napola. A side that is not mentioned then made none.
    counted = ""

    @property
    def templates(self) -> tuple[str, str]:
        return _LEVEL if self.matter.asks_level else self.wording

    @property
    def labels(self) -> tuple[str, ...]:
        return ("",) if self.matter.asks_level else self.case.seating.sides

    def hear(self, text: str) -> Case:
        if plain_reply(text) in TIE:
            return self.followed_by(self.matter._replace(asks_level=True))
        typed, seating = figures_in(text, typed=True), self.case.seating
        if typed and len(typed) == 1 and self.matter.asks_level:
            text = "-".join(map(str, typed * len(seating.sides)))
        return self.take(figure_for_each(text, seating, self.counted))

    @abstractmethod
    def take(self, figures: Points) -> Case:
        """The case with these figures in it."""


def figure_for_each(text: str, seating: Seating, counted: str = "") -> Points:
    """From `9-8` or `Anna 9, Bruno 8`, or from `0`."""
    is_none = plain_reply(text) in NONE + NO or says_none(text, seating, counted)
    if is_none or figures_in(text, typed=True) == [0]:
        return (0,) * len(seating.sides)
    figures = figures_given(text, seating, counted)
    if None in figures and not counted:
        raise NotUnderstood
    return tuple(figure or 0 for figure in figures)


def figures_given(text: str, seating: Seating, counted: str) -> Figures:
    """Each side's figure, or None for a side that is not mentioned."""
    typed = figures_in(text, typed=True, sides=len(seating.sides))
    reader = NameReader.seated(seating)
    figures = read_totals(reader, text_node("-".join(map(str, typed)) if typed else text), "")
    if reader.findings or set(figures or ()) == {None}:
        figures = None if typed else figures_answered(text, seating, counted)
    if not figures or set(figures) == {None}:
        raise NotUnderstood
    return figures
