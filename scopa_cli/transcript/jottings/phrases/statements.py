"""Reads one line or cell by the phrases, and judges what they leave over."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from scopa_cli.findings import Unreadable
from scopa_cli.kinds import Kind
from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    DEAL_LABELS,
    FIGURE_MEASURES,
    HAUL,
    WINNER,
    Entry,
    Heading,
)
from scopa_cli.transcript.jottings.phrases import hauls, labels, scores
from scopa_cli.transcript.jottings.phrases.reading import Reading
from scopa_cli.transcript.jottings.words.token import (
    ASIDE,
    CATEGORIES,
    FIGURE,
    NAME,
    SMUDGE,
    UNKNOWN,
    Token,
)
from scopa_cli.transcript.tree.nodes import Scalar, part_of

# At each token, the first of these that fits is taken.
PHRASES = (
    labels.target,
    labels.house_rules,
    labels.dealer,
    scores.winner_first,
    scores.result_with_winner,
    scores.winner_last,
    scores.winner_marked,
    labels.label,
    scores.start_beside_names,
    hauls.category_shared,
    hauls.haul,
    hauls.no_scope,
    scores.row_of_deals,
    scores.figures_shared,
    labels.line_of_names,
)
SETTINGS = ("target", "preset")
_HARMLESS = ("filler", "and", "to", "versus", "v", "player", "players", "number", "heading")


class Statement(NamedTuple):
    """What one line or cell says. `leading` and `trailing` are the tokens that no phrase took,
    before and after the last figure that one did."""

    text: Scalar
    tokens: Sequence[Token]
    entries: list[Entry]
    heading: Heading
    phrases: list[str]
    leading: list[Token]
    trailing: list[Token]
    fault: Kind | None = None

    @property
    def is_understood(self) -> bool:
        return not (self.leading or self.trailing or self.fault)

    @property
    def has_score(self) -> bool:
        return any(map(is_score, self.entries))

    @property
    def settings(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.measure in SETTINGS]

    @property
    def left_over(self) -> Scalar:
        left = self.leading + self.trailing
        return part_of(self.text, left[0].start, left[-1].end) if left else self.text

    @property
    def leaves_what_matters(self) -> bool:
        return self.has_score or bool(self.fault) or any(map(matters, self.leading + self.trailing))

    def standing(self, sides: int) -> Literal["whole", "with a remark", "doubtful", "unread"]:
        """How far the score in it can be trusted, given the words that are left over."""
        if self.is_understood:
            return "whole"
        inside = [token for token in self.leading if not token.in_brackets]
        is_labelled = labels.label.name in self.phrases
        if self.fault or any(matters(token) or token.means(NAME) for token in inside):
            return "unread"
        if inside and not is_labelled:
            return "unread"
        words = [token for token in self.trailing if token.means(UNKNOWN)]
        outside = [token for token in self.trailing if not token.in_brackets]
        is_apart = not outside or outside[0].is_set_apart
        scored = {entry.side for entry in self.entries if entry.figure is not None}
        is_complete = len(scored - {None}) == sides
        if any(map(matters, self.leading + self.trailing)):
            has_loose_figure = outside and outside[0].means(FIGURE, SMUDGE, *CATEGORIES)
            is_remark = not outside or (
                words and not has_loose_figure and (is_apart or is_complete)
            )
            return "doubtful" if is_remark else "unread"
        if not words and any(token.means(NAME) for token in outside):
            return "unread" if not is_apart or len(outside) == 1 else "with a remark"
        has_haul = any(entry.measure == HAUL for entry in self.entries)
        if inside or (has_haul and is_apart and outside):
            return "doubtful"
        return "with a remark" if is_apart or (is_complete and not has_haul) else "unread"


def matters(token: Token) -> bool:
    """Whether leaving this out could change a verdict. `Scopa` may be just the game's name."""
    if token.means(*CATEGORIES):
        return token.text.lower() != "scopa"
    return token.is_digits or token.means(SMUDGE, "rule talk")


def is_score(entry: Entry) -> bool:
    return not entry.is_verbatim and entry.measure not in (*DEAL_LABELS, WINNER)


def read_statement(
    text: Scalar, tokens: Sequence[Token], heading: Heading, sides: int
) -> Statement:
    line = Reading(text, _without_asides(tokens), heading, sides)
    leading: list[Token] = []
    trailing: list[Token] = []
    try:
        while not line.is_done:
            made = len(line.entries)
            if not line.first_of(PHRASES):
                token = line.peek()
                trailing += [token] if matters(token) or not token.means(*_HARMLESS) else []
                line.at += 1
            elif any(map(is_score, line.entries[made:])):
                leading, trailing = leading + trailing, []
    except Unreadable as error:
        return Statement(text, tokens, [], heading, [], [], [], error.findings[0].kind)
    entries = _with_repeats_sorted(line.entries, sides)
    return Statement(text, tokens, entries, line.heading, line.phrases, leading, trailing)


def _without_asides(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if not token.means(ASIDE)]


def _with_repeats_sorted(entries: list[Entry], sides: int) -> list[Entry]:
    """Two scores on a line are a deal's points and the totals. Three or more are deals."""
    if sum(entry.measure in DEAL_LABELS for entry in entries) > 1:
        return entries
    measure = next((each.measure for each in entries if each.measure in FIGURE_MEASURES), None)
    at = [index for index, entry in enumerate(entries) if entry.measure == measure]
    if len(at) == 2 * sides:
        return [e._replace(measure=BESIDE) if i in at[sides:] else e for i, e in enumerate(entries)]
    if len(at) % sides:
        return entries
    starts = set(at[sides::sides])
    return [
        each
        for index, entry in enumerate(entries)
        for each in ([Entry("deal", entry.node), entry] if index in starts else [entry])
    ]
