"""Reads one line or cell by the phrases, and judges what they leave over."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from scopa_cli.findings import Unreadable
from scopa_cli.kinds import Kind
from scopa_cli.transcript.jottings.entries import (
    BESIDE,
    DEAL_LABELS,
    ENDINGS,
    FIGURE_MEASURES,
    HAUL,
    PLAIN,
    TOTAL,
    WINNER,
    Entry,
    Implied,
)
from scopa_cli.transcript.jottings.phrases import (
    categories,
    hauls,
    labels,
    scores,
    settings,
    winners,
)
from scopa_cli.transcript.jottings.phrases.cursor import Cursor
from scopa_cli.transcript.jottings.phrases.endings import endings_apart
from scopa_cli.transcript.jottings.words.asides import things_counted
from scopa_cli.transcript.jottings.words.token import (
    ASIDE,
    CATEGORIES,
    FIGURE,
    MISSPELT,
    NAME,
    SMUDGE,
    UNKNOWN,
    Token,
)
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.tree.nodes import Scalar, part_of

# At each token, the first of these that fits is taken.
PHRASES = (
    settings.target,
    settings.lead,
    settings.number_of_deals,
    settings.another_game,
    settings.house_rules,
    settings.optional_point,
    settings.dealer,
    winners.winner_first,
    winners.winner_with_figures,
    winners.loser_first,
    winners.result_with_winner,
    winners.winner_last,
    winners.winner_marked,
    winners.leading,
    categories.point_awarded,
    labels.next_deal,
    labels.label,
    scores.start_beside_names,
    categories.counted_level,
    categories.counted_by_name,
    categories.category_shared,
    hauls.haul,
    categories.no_scope,
    scores.row_of_deals_with_totals,
    scores.row_of_deals,
    scores.figures_shared,
    labels.line_of_names,
)
# Each miss may look at the whole rest of the line, and a line with this many is no score.
_MOST_MISSES = 25
_HARMLESS = (
    "filler",
    "and",
    "to",
    "versus",
    "v",
    "player",
    "players",
    "number",
    "heading",
    "tie",
    "tick",
)

Trust: TypeAlias = Literal["whole", "with a remark", "doubtful", "unread"]


class Statement(NamedTuple):
    """What one line or cell says. `leading` and `trailing` are the tokens that no phrase took,
    before and after the last figure that one did."""

    text: Scalar
    tokens: Sequence[Token]
    entries: list[Entry]
    heading: Implied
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
    def is_bare(self) -> bool:
        """Whether it is figures with no name and no label, as a date or a time might be."""
        has_name = any(token.means(NAME) for token in self.tokens)
        return not has_name and all(entry.measure == PLAIN for entry in self.entries)

    @property
    def settings(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.measure in settings.SETTINGS]

    @property
    def left(self) -> list[Token]:
        return self.leading + self.trailing

    @property
    def left_over(self) -> Scalar:
        left = self.left
        return part_of(self.text, left[0].start, left[-1].end) if left else self.text

    @property
    def leaves_what_matters(self) -> bool:
        return self.has_score or bool(self.fault) or any(map(matters, self.left))

    @property
    def tells_of_another_day(self) -> bool:
        return any(means(token.text, "another day") for token in self.tokens)

    @property
    def counts_something_else(self) -> bool:
        """`hands won 2-1`, `3-1 twice`, `2-1 in games`."""
        before = (token for token in self.leading if not token.in_brackets)
        after = (b for a, b in pairwise(self.tokens) if a.is_digits and not b.sign)
        counts_matches = bool(self.left) and all(t.means("many matches") for t in self.left)
        return counts_matches or any(token.means("other figures") for token in (*before, *after))

    def standing(self, sides: int) -> Trust:
        """How far the score in it can be trusted, given the words that are left over."""
        if self.is_understood:
            return "whole"
        inside = [token for token in self.leading if not token.in_brackets]
        has_more = any(matters(token) or token.means(NAME) for token in inside)
        is_explained = labels.label.name in self.phrases and not has_more
        is_misspelt = any(t.means(MISSPELT) and not t.in_brackets for t in self.left)
        if self.fault or is_misspelt or self.counts_something_else or (inside and not is_explained):
            return "unread"
        standing = self._standing_by_trailing_words(sides)
        is_doubtful = inside or any(map(matters, self.leading))
        return "doubtful" if is_doubtful and standing != "unread" else standing

    def _standing_by_trailing_words(self, sides: int) -> Trust:
        """After `Anna 3 Bruno 1` they are a remark, but `Anna 2 beers` is no score, and the last
        word of a haul may be a category misspelt."""
        outside = [token for token in self.trailing if not token.in_brackets]
        what_matters: Trust = "doubtful" if any(map(matters, self.trailing)) else "with a remark"
        if not outside:
            return what_matters
        has_words = any(token.means(UNKNOWN) for token in outside)
        is_apart = outside[0].is_set_apart
        scored = {entry.side for entry in self.entries if entry.figure is not None} - {None}
        if _has_a_stray_figure(outside, is_whole=len(scored) == sides):
            return "unread"
        if outside[0].means(NAME) and not has_words and not (is_apart and outside[1:]):
            return "doubtful" if ")" in outside[0].sign else "unread"
        if any(entry.measure == HAUL for entry in self.entries):
            return "doubtful" if is_apart else "unread"
        return what_matters if is_apart or len(scored) == sides else "unread"


def _has_a_stray_figure(words: list[Token], is_whole: bool) -> bool:
    """After a whole score, only the next word may be one more figure of it, and not if that counts
    something else. Where a side still lacks its figure, any that follows may be it."""
    counts_a_noun = words[1:] and words[1].text.islower() and not words[1].sign
    suspects = words if not is_whole else [] if counts_a_noun else words[:1]
    return any(token.is_digits or token.means(SMUDGE) for token in suspects)


def matters(token: Token) -> bool:
    """Whether leaving this out could change a verdict."""
    return token.is_digits or token.means(
        SMUDGE, "rule talk", "taken back", "void", "clear points", "deals each", *CATEGORIES
    )


def is_score(entry: Entry) -> bool:
    return not entry.is_verbatim and entry.measure not in (*DEAL_LABELS, WINNER, *ENDINGS)


def read_statement(
    text: Scalar, tokens: Sequence[Token], heading: Implied, sides: int
) -> Statement:
    things = things_counted(tokens)
    words = [token for token in tokens if not (token.means(ASIDE) or token in things)]
    endings, words = endings_apart(text, words, heading)
    line = Cursor(text, _with_lone_seven(words), heading, sides)
    leading: list[Token] = []
    trailing: list[Token] = []
    misses = 0
    try:
        while not line.is_done:
            made = len(line.entries)
            if misses > _MOST_MISSES or not line.first_of(PHRASES):
                token = line.peek()
                trailing += [token] if matters(token) or not token.means(*_HARMLESS) else []
                line.at, misses = line.at + 1, misses + 1
            elif any(map(is_score, line.entries[made:])):
                leading, trailing = leading + trailing, []
    except Unreadable as error:
        return Statement(text, tokens, [], heading, [], [], [], error.findings[0].kind)
    entries = _with_repeats_sorted(line.entries, sides) + endings
    trailing = sorted(trailing + things, key=lambda token: token.start)
    return Statement(text, tokens, entries, line.heading, line.phrases, leading, trailing)


def _with_lone_seven(tokens: list[Token]) -> list[Token]:
    return [
        token._replace(meanings=frozenset(["settebello"]))
        if token.means(FIGURE)
        and token.number == 7
        and _is_the_card(tokens[:at][-2:], token, tokens[at + 1 : at + 3])
        else token
        for at, token in enumerate(tokens)
    ]


def _is_the_card(before: list[Token], seven: Token, after: list[Token]) -> bool:
    """`7: Anna`, `Anna: cards, 7, prime`, `Anna: 7, prime`, `cards Anna, 7 Bruno`."""
    if not before:
        return len(after) == 1 and after[0].means(NAME) and bool(after[0].sign)
    if after and after[0].means(NAME) and not after[0].sign:
        return seven.sign == "," and bool(before[0].category) and before[-1].means(NAME, "tie")
    ends_item = not after or after[0].sign in (",", "+") or after[0].means("and")
    is_listed = seven.sign in (",", "+") and before[-1].category
    heads_list = before[-1].means(NAME) and seven.sign and after and after[0].category
    return ends_item and bool(is_listed or heads_list)


def _with_repeats_sorted(entries: list[Entry], sides: int) -> list[Entry]:
    """Two scores on a line are a deal's points and the totals. Three or more are deals, and so
    are two that have a total after them."""
    if sum(entry.is_label for entry in entries) > 1:
        return entries
    measure = next((each.measure for each in entries if each.measure in FIGURE_MEASURES), None)
    at = [index for index, entry in enumerate(entries) if entry.measure == measure]
    is_summed_up = measure != TOTAL and any(entry.measure == TOTAL for entry in entries)
    if len(at) == 2 * sides and not is_summed_up:
        return [e._replace(measure=BESIDE) if i in at[sides:] else e for i, e in enumerate(entries)]
    if len(at) % sides:
        return entries
    starts = set(at[sides::sides])
    return [
        each
        for index, entry in enumerate(entries)
        for each in ([Entry("deal", entry.node), entry] if index in starts else [entry])
    ]
