"""Whether some notes are a list of results, with a finished match on each line."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from scopa_cli.findings import Unreadable
from scopa_cli.transcript.jottings.entries import ENDINGS, FORFEIT, STATUSES, WINNER
from scopa_cli.transcript.jottings.finished import falls, is_finished
from scopa_cli.transcript.jottings.lists.cells import meanings_in
from scopa_cli.transcript.jottings.lists.listing import Listing, Top
from scopa_cli.transcript.jottings.lists.results import ListedResult
from scopa_cli.transcript.jottings.lists.rows import cut_line, shape_of
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.other_kinds import refuse_other_kinds
from scopa_cli.transcript.jottings.sides.of_notes import find_players
from scopa_cli.transcript.jottings.sides.of_results import Regulars
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import group_in, is_bye, is_knockout, side_key
from scopa_cli.transcript.notation.figures import has_versus
from scopa_cli.transcript.notation.spelling import is_one_slip_from
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar

_FEWEST_IN_A_LEAGUE = 3
_OF_ONE_MATCH = ("deal", "start", "earlier", "running", "total", "totals", "score", "after")
# Stand-ins for the sides of a line that has only figures, until it is known who they are.
_ANYBODY = ("\N{DAGGER}", "\N{DOUBLE DAGGER}")


class Glimpse(NamedTuple):
    """What a line says of a match. It `is_decided` if words say how that ended."""

    names: tuple[str, ...]
    figures: tuple[int, ...]
    is_decided: bool
    is_a_game: bool

    @property
    def is_pairing(self) -> bool:
        return not (self.figures or self.is_decided)


def glimpse_of(source: Source, listing: Listing, line: Scalar) -> Glimpse | None:
    """None for a line that is no result, and no match to come."""
    row, regulars = cut_line(line, listing), listing.regulars
    # A line of figures alone has its sides from above.
    names = tuple(
        n.value for n in row.names if n.value in line.value or n.value not in listing.names
    )
    if _is_of_one_match(line.value, regulars) or not all(map(regulars.could_include, names)):
        return None
    try:
        result = ListedResult(source, row, listing)
    except Unreadable:
        return None
    scores = sorted(result.scores[: len(row.names)], key=lambda entry: entry.side or 0)
    if not (scores or _is_a_match(result, names, line.value, regulars)):
        return None
    is_a_game = any("game" in meanings_in(p.text.value) for p in row.pieces if p.role == "title")
    figures = tuple(entry.figure or 0 for entry in scores)
    return Glimpse(names, figures, result.has(WINNER, *ENDINGS), is_a_game)


def _is_of_one_match(text: str, regulars: Regulars) -> bool:
    """`total Anna 11 Bruno 7` or `cards: Anna 22 Bruno 18`, but not a side called Settebello."""
    tokens = tokenize(text)
    if len(tokens) < 2 or regulars.include(tokens[0].text):
        return False
    first, *others = tokens
    is_name = (
        first.text.istitle() and not others[0].sign and not all(t.is_digits for t in others[:2])
    )
    return first.means(*_OF_ONE_MATCH) or (bool(first.category) and not is_name)


def _is_a_match(result: ListedResult, names: Sequence[str], text: str, regulars: Regulars) -> bool:
    """Without figures: not `Girone A - andata`, `Thanks Al, Ivo` or `Anna wins the bottle`."""
    if not names or any(group_in(name) or is_knockout(name) for name in names):
        return False
    known = sum(regulars.include(name) or is_bye(name) for name in names)
    if known < len(names) and any(name.islower() and " " in name for name in names):
        # `ada lost her glasses`
        return False
    if result.has(FORFEIT, *STATUSES) or has_versus(text) or _has_verb(text):
        return True
    is_in_a_league = known > 0 or len(regulars.keys) >= _FEWEST_IN_A_LEAGUE
    if result.has(*ENDINGS):
        return is_in_a_league
    return "," not in text and (known == 2 or (is_in_a_league and " - " in text))


def _has_verb(text: str) -> bool:
    return any(token.means("beats", "loses", "verb with a case") for token in tokenize(text)[1:-1])


def _has_scores(text: str) -> bool:
    tokens = tokenize(text)
    scores = sum(
        token.is_digits or bool(token.category) for token in tokens if not token.means("the game")
    )
    return scores > 1 or any(token.category for token in tokens[:1])


def notes_listing(source: Source, lines: Sequence[Scalar]) -> Top | None:
    """Given the first lines. What is plainly no notes at all is Unreadable."""
    refuse_other_kinds(source, lines)
    keys = filter(None, map(KeyLine.of, lines))
    if any(key.shows_cards or key.key in ("deal", "start") for key in keys):
        return None
    scored = [line for line in lines if _has_scores(line.value) or _has_verb(line.value)]
    regulars = Regulars.among(n.value for line in scored for n in cut_line(line, Listing()).names)
    shapes = frozenset(shape_of(line.value) for line in scored if regulars.count_in(line.value))
    listing = Listing(regulars=regulars, names=_ANYBODY, shapes=shapes)
    seen = {line: each for line in lines if (each := glimpse_of(source, listing, line))}
    results = [line for line in seen if not seen[line].is_pairing]
    if not results or not _are_matches(list(seen.values())):
        return None
    at = lines.index(results[0])
    unread = [line for line in scored if line not in seen and not _has_verb(line.value)]
    # One of those above the first result may be the title.
    if len(results) < len(unread) or len(results) <= sum(line in lines[at:] for line in unread):
        return None
    names = () if seen[results[0]].names else find_players(source, lines[: at + 1]).sides.names
    if len(regulars.keys) >= _FEWEST_IN_A_LEAGUE and not names:
        # A match to come is no title, nor is a first result that cannot be read.
        matches = (line for line in (*seen, *scored) if regulars.count_in(line.value))
        at = min([at, *map(lines.index, matches)])
    return Top(listing._replace(names=names), lines[:at], lines[at])


def _are_matches(seen: list[Glimpse]) -> bool:
    """Whether lines are whole matches, as against the deals or the running totals of one."""
    if sum(not each.names for each in seen) * 2 > len(seen):
        # Among one pair's bare figures, a line with names of its own may be any remark.
        seen = [each for each in seen if each.is_pairing or not each.names]
    results = [each for each in seen if not each.is_pairing]
    played = [each for each in results if each.figures]
    finished = sum(is_finished(each.figures) for each in played)
    if played[1:] and all(e.names[2:] and e.figures[0] == n for n, e in enumerate(played, 1)):
        # `Spiel 1 Anna 11 Bruno 8` has no three sides, and the guards of one match will say so.
        return False
    if len(_meetings(seen)) > 1:
        # In one match the sides never change, but a nickname or a remark may look as if they did.
        is_league = len(_meetings(played)) >= _FEWEST_IN_A_LEAGUE
        return is_league or finished * 2 > len(played) or all(each.is_decided for each in results)
    if len(results) == 1:
        # `Anna beat Bruno by forfeit` has no deal to be noted.
        return bool(results[0].names) and results[0].is_decided and len(seen) == 1
    if finished < len(played):
        return False
    first = played[0].names[:1] if played else ()
    rows = [e.figures if all(map(_is_same, e.names, first)) else e.figures[::-1] for e in played]
    is_series = len(seen) - len(results) > 1 and not first
    return is_series or falls(rows) or all(each.is_decided or each.is_a_game for each in results)


def _meetings(seen: list[Glimpse]) -> list[tuple[str, ...]]:
    """The different sets of sides that meet."""
    meetings: list[tuple[str, ...]] = []
    for names in (each.names for each in seen if each.names):
        if not any(all(any(_is_same(a, b) for b in other) for a in names) for other in meetings):
            meetings.append(names)
    return meetings


def _is_same(one: str, other: str) -> bool:
    """In one match, a name may be misspelt, cut short, or have words before it."""
    short, long = sorted((side_key(_without_small_words(name)) for name in (one, other)), key=len)
    return long.startswith(short) or long.endswith(f" {short}") or is_one_slip_from(short, long)


def _without_small_words(name: str) -> str:
    return " ".join(dropwhile(str.islower, name.split())) or name
