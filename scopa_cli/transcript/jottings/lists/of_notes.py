"""Whether some notes are a list of results, with a finished match on each line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scopa_cli.findings import Unreadable
from scopa_cli.transcript.jottings.entries import ENDINGS, RESULT, WINNER
from scopa_cli.transcript.jottings.finished import falls, is_finished
from scopa_cli.transcript.jottings.lists.columns import meanings_in
from scopa_cli.transcript.jottings.lists.lines import cut_line
from scopa_cli.transcript.jottings.lists.listing import Listing, Top
from scopa_cli.transcript.jottings.lists.results import jotted_result
from scopa_cli.transcript.jottings.lists.rows import ResultRow
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.other_kinds import is_standings
from scopa_cli.transcript.jottings.sides.of_notes import find_players
from scopa_cli.transcript.jottings.sides.of_results import Regulars
from scopa_cli.transcript.jottings.words.token import CATEGORIES
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import group_in, is_knockout, side_key
from scopa_cli.transcript.notation.figures import has_versus
from scopa_cli.transcript.notation.spelling import is_one_slip_from
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar

_TWO_FIGURES = re.compile(r"\d\D+\d")
_A_SCORE = re.compile(r"\d ?[-–] ?\d")
_FEWEST_IN_A_LEAGUE = 3
_KEYS_OF_ONE_MATCH = ("deal", "start", "score")
# Stand-ins for the sides of a line that has only figures, until it is known who they are.
_ANYBODY = ("\N{DAGGER}", "\N{DOUBLE DAGGER}")


class Glimpse(NamedTuple):
    """What a line says of a match, if it is read as one. It has no `names` if it gives none."""

    names: tuple[str, ...]
    figures: tuple[int, ...]
    has_winner: bool
    has_ending: bool
    is_a_game: bool

    @property
    def is_pairing(self) -> bool:
        return not (self.figures or self.has_winner or self.has_ending)


def glimpse_of(source: Source, listing: Listing, line: Scalar) -> Glimpse | None:
    try:
        row = ResultRow.of_line(source, listing, line)
        [entries] = jotted_result(row).rows
    except Unreadable:
        return None
    names, measures = tuple(name.value for name in row.names), {e.measure for e in entries}
    scores = sorted(
        [e for e in entries if e.measure == RESULT][: len(names)], key=lambda e: e.side or 0
    )
    glimpse = Glimpse(
        names if any(name in line.value for name in names) else (),
        tuple(entry.figure or 0 for entry in scores),
        WINNER in measures,
        not measures.isdisjoint(ENDINGS),
        "game" in meanings_in(" ".join(row.labels[1:])),
    )
    if not (glimpse.names or glimpse.figures) or not all(
        map(listing.regulars.could_include, glimpse.names)
    ):
        return None
    return (
        glimpse if glimpse.figures or _is_a_match(glimpse, line.value, listing.regulars) else None
    )


def _is_a_match(glimpse: Glimpse, text: str, regulars: Regulars) -> bool:
    """`Anna - Bruno`, as against `Round 2 - Friday`, `Girone A - andata` or `Thanks Al, Ivo`."""
    if any(group_in(name) or is_knockout(name) for name in glimpse.names):
        return False
    known = sum(map(regulars.include, glimpse.names))
    if glimpse.has_ending or has_versus(text):
        return True
    if glimpse.has_winner:
        # `Anna wins the bottle`
        return known == 2 or _has_verb(text)
    are_alike = len({name[0].islower() for name in glimpse.names}) == 1
    return "," not in text and are_alike and (known == 2 or (known == 1 and " - " in text))


def notes_listing(source: Source, lines: Sequence[Scalar]) -> Top | None:
    """Given the first lines."""
    keys = filter(None, map(KeyLine.of, lines))
    if any(key.shows_cards or key.key in _KEYS_OF_ONE_MATCH for key in keys) or is_standings(lines):
        return None
    scored = (line for line in lines if _TWO_FIGURES.search(line.value) or _has_verb(line.value))
    pairs = (cut_line(line, Regulars()).names for line in scored)
    regulars = Regulars.among(name.value for names in pairs if names[1:] for name in names)
    seen = [glimpse_of(source, Listing(regulars=regulars, names=_ANYBODY), line) for line in lines]
    matches = {at: each for at, each in enumerate(seen) if each and not each.is_pairing}
    if not matches:
        return None
    first = min(matches)
    unread = (
        line.value for line, each in zip(lines[first:], seen[first:], strict=True) if not each
    )
    if not _are_matches(
        list(filter(None, seen)), sum(_has_scores(text) and not _has_verb(text) for text in unread)
    ):
        return None
    try:
        names = () if matches[first].names else find_players(source, lines[: first + 1]).sides.names
    except Unreadable:
        return None
    # A first result that cannot be read is no title, nor is a match to come.
    is_league = len(regulars.keys) >= _FEWEST_IN_A_LEAGUE and not names
    are_matches = (
        (_A_SCORE.search(line.value) and not _is_dated(line))
        or (is_league and each and any(map(regulars.include, each.names)))
        for line, each in zip(lines[:first], seen, strict=False)
    )
    first = next((at for at, is_match in enumerate(are_matches) if is_match), first)
    return Top(Listing(regulars=regulars, names=names), lines[:first], lines[first])


def _has_verb(text: str) -> bool:
    return any(token.means("beats", "loses", "verb with a case") for token in tokenize(text)[1:-1])


def _is_dated(line: Scalar) -> bool:
    return sum(token.is_digits for token in tokenize(line.value)) < 2


def _has_scores(text: str) -> bool:
    """Whether a line that is no result may be of the deals of one match."""
    tokens = tokenize(text)
    return sum(token.is_digits for token in tokens) > 1 or bool(
        tokens and tokens[0].means(*CATEGORIES)
    )


def _are_matches(seen: list[Glimpse], others: int) -> bool:
    """Whether lines are whole matches, as against the deals or the running totals of one.

    `others` counts the lines that have scores, and are no result.
    """
    played = [each for each in seen if each.figures]
    decided = [each for each in seen if each.names and not each.is_pairing and not each.figures]
    finished = sum(is_finished(each.figures) for each in played)
    meetings = _meetings(seen)
    if len(played) + len(decided) <= others:
        return False
    if len(meetings) > 1:
        # In one match the sides never change, but a remark or a nickname may look as if they did.
        has_verbs = all(each.has_winner or each.has_ending for each in played)
        return (
            finished * 2 > len(played) or has_verbs or len(_meetings(played)) >= _FEWEST_IN_A_LEAGUE
        )
    results = [*played, *decided]
    if len(results) == 1:
        return bool(results[0].names) and results[0].has_ending and not others
    is_each_a_game = all(each.has_winner or each.has_ending or each.is_a_game for each in results)
    order = played[0].names if played else ()
    rows = [
        e.figures[::-1] if e.names and order and not _is_same(e.names[0], order[0]) else e.figures
        for e in played
    ]
    has_several_pairings = sum(each.is_pairing for each in seen) > 1 and not order
    return finished == len(played) and (is_each_a_game or has_several_pairings or falls(rows))


def _meetings(seen: list[Glimpse]) -> list[tuple[str, ...]]:
    """The different sets of sides that meet."""
    meetings: list[tuple[str, ...]] = []
    for names in (each.names for each in seen if each.names):
        if not any(all(any(_is_same(a, b) for b in other) for a in names) for other in meetings):
            meetings.append(names)
    return meetings


def _is_same(one: str, other: str) -> bool:
    """In one match, a name may be misspelt, cut short, or have a word before it."""
    short, long = sorted((side_key(one), side_key(other)), key=len)
    return long.startswith(short) or long.endswith(f" {short}") or is_one_slip_from(short, long)
