"""Whether some notes are a list of results."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from scopa_cli.findings import Unreadable
from scopa_cli.transcript.jottings.finished import falls, is_finished
from scopa_cli.transcript.jottings.lists.columns import meanings_in
from scopa_cli.transcript.jottings.lists.headings import with_title
from scopa_cli.transcript.jottings.lists.lines import Result, result_in
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.notes.keys import KeyLine
from scopa_cli.transcript.jottings.notes.other_kinds import is_standings
from scopa_cli.transcript.jottings.notes.players import find_players
from scopa_cli.transcript.jottings.words.tokenizer import tokenize
from scopa_cli.transcript.notation.competition import side_key
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, place_of

_TWO_FIGURES = re.compile(r"\d\D+\d")
_FEWEST_IN_A_LEAGUE = 3
_KEYS_OF_ONE_MATCH = ("deal", "start", "score")


def notes_listing(source: Source, lines: Sequence[Scalar]) -> tuple[Listing, int] | None:
    """The listing, and the line at which the results begin, given the first lines."""
    keys = filter(None, map(KeyLine.of, lines))
    if any(key.shows_cards or key.key in _KEYS_OF_ONE_MATCH for key in keys) or is_standings(lines):
        return None
    read = [result_or_none(line) for line in lines]
    results = {at: result for at, result in enumerate(read) if result and result.figures}
    forfeits = [at for at, result in enumerate(read) if result and result.is_forfeit]
    first = min(results or forfeits, default=0)
    others = sum(bool(_TWO_FIGURES.search(line.value)) for line in lines[first:]) - len(results)
    pairings = sum(result.has_verb for result in read if result and not result.figures)
    has_many = len(results) > max(1, others) and _are_matches(list(results.values()), pairings)
    if not has_many and (others > 0 or not _is_short_list(list(filter(None, read)))):
        return None
    has_names = first not in results or results[first].names
    try:
        names = () if has_names else find_players(source, lines[: first + 1]).sides.names
    except Unreadable:
        return None
    listing = Listing(names=names)
    # A first result that cannot be read is no title, nor is a match without figures.
    sides = {side_key(name.value) for result in results.values() for name in result.names}
    above = zip(lines[:first], read, strict=False)
    are_matches = (_has_score(line) or _has_side(result, sides) for line, result in above)
    first = next((at for at, is_match in enumerate(are_matches) if is_match), first)
    for line in lines[:first]:
        listing = with_title(listing, line.value, place_of(line, source).line)
    return listing, place_of(lines[first], source).line


def result_or_none(line: Scalar) -> Result | None:
    with suppress(Unreadable):
        return result_in(line)
    return None


def _has_score(line: Scalar) -> bool:
    pairs = pairwise(tokenize(line.value))
    return any(a.is_digits and b.is_digits and b.sign == "-" for a, b in pairs)


def _has_side(result: Result | None, sides: set[str]) -> bool:
    """Beside one of the sides that play below, as against `Anna vs Bruno` over a series."""
    if result is None or len(sides) < _FEWEST_IN_A_LEAGUE:
        return False
    return result.is_forfeit or any(side_key(name.value) in sides for name in result.names)


def _is_short_list(lines: list[Result]) -> bool:
    """One finished match at most, beside a forfeit or above a match to come."""
    played = [line for line in lines if line.figures and not line.is_forfeit]
    if len(played) > 1 or not all(
        line.names and is_finished(_figures_of(line, [])) for line in played
    ):
        return False
    if any(line.is_forfeit and line.is_pairing for line in lines):
        return True
    if not played:
        return False
    sides = {side_key(name.value) for name in played[0].names}
    return any(_is_match_to_come(line, sides) for line in lines[lines.index(played[0]) + 1 :])


def _is_match_to_come(line: Result, sides: set[str]) -> bool:
    """As against a remark on the match between these sides, such as `Anna - unlucky`."""
    if not line.is_pairing or not all(name.value[0].isupper() for name in line.names):
        return False
    shared = sum(side_key(name.value) in sides for name in line.names)
    return shared == 1 or (shared == 0 and line.has_verb)


def _is_league(results: list[Result]) -> bool:
    """Whether the sides change from line to line, as they never do from deal to deal.

    In one match, a name may have a word before it, or be cut short, so only the start of its last
    word is compared.
    """
    pairings = {
        frozenset(fold_name(name.value).split()[-1][:1] for name in result.names)
        for result in results
        if result.names
    }
    return len(pairings) >= _FEWEST_IN_A_LEAGUE


def _are_matches(results: list[Result], pairings: int) -> bool:
    """`pairings` counts the lines such as `Anna vs Bruno`."""
    sides = results[0].names
    figures = [_figures_of(result, sides) for result in results]
    finished = sum(map(is_finished, figures))
    known = set().union(*map(_words, sides))
    if sides and any(_words(name).isdisjoint(known) for result in results for name in result.names):
        has_verbs = all(result.has_verb for result in results)
        return finished * 2 > len(results) or has_verbs or _is_league(results)
    is_each_a_game = all(
        r.winner or (r.label and "game" in meanings_in(r.label.value)) for r in results
    )
    is_series = is_each_a_game or (pairings > 1 and not sides) or falls(figures)
    return finished == len(results) and is_series


def _figures_of(result: Result, sides: list[Scalar]) -> list[int]:
    """In the order of these sides, if they are the result's."""
    figures = [figure for _, figure in result.figures]
    is_turned = result.names and sides and _words(result.names[0]) != _words(sides[0])
    return figures[::-1] if is_turned else figures


def _words(name: Scalar) -> set[str]:
    """Those that tell it from another side: of `Coppia 1`, the number."""
    folded = fold_name(name.value)
    kind, _, mark = folded.partition(" ")
    if mark and means(kind, "side", "player"):
        return {mark}
    return set(re.findall(r"\w\w+|^\w$", folded))
