"""Finds the setting under which the matches without a winner would count."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import mode
from typing import NamedTuple, TypeAlias

from scopa_cli.analysis.standings.results import Mention
from scopa_cli.engine.match import standing_at
from scopa_cli.engine.rules import CHOICES, Setting

Settings: TypeAlias = Mapping[str, Setting]

# A bare result does not say how many deals it took.
USUAL_DEALS = 4


class Hint(NamedTuple):
    """Under these `settings`, so many of the matches `without_winner` would count."""

    settings: Settings
    would_count: int
    without_winner: int


def hint_for(left_out: Sequence[Mention]) -> Hint | None:
    without_winner = [match for match in left_out if match.left_out == "no-winner"]
    matches = [match for match in without_winner if match.standing.is_exact]
    if not matches:
        return None
    hints = (
        Hint(settings, sum(_would_count(match, settings) for match in matches), len(without_winner))
        for settings in _candidates(matches)
    )
    best = max(hints, key=lambda hint: hint.would_count)
    return best if best.would_count else None


def _candidates(matches: Sequence[Mention]) -> Iterator[Settings]:
    """The smallest change first, which so wins among equals."""
    yield {"tie": "draw"}
    yield {"lead": 1}
    totals = [match.standing.totals for match in matches]
    usual = (target for target in reversed(CHOICES["target"]) if isinstance(target, int))
    for target in (*usual, mode(map(max, totals))):
        # In a match to a target, the loser seldom reaches it too.
        if sum(min(both) >= target for both in totals) * 4 < len(totals):
            yield {"target": target}
    deals = mode([match.deals for match in matches if match.deals] or [USUAL_DEALS])
    yield {"deals": deals}
    yield {"deals": deals, "tie": "draw"}


def _would_count(match: Mention, settings: Settings) -> bool:
    rules, totals = match.rules.changed(settings), match.standing.totals
    # Every deal gives out the settebello at least, so 2-1 is no result of four deals.
    return standing_at(totals, rules.after(match.deals or sum(totals))).is_over
