"""How one play or one primiera would be ruled on at a table with one other rule."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from scopa_cli.analysis.rule_changes import likeliest_first, single_changes
from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.categories import Award, primiera_of
from scopa_cli.engine.rules import Rules
from scopa_cli.findings import Unreadable
from scopa_cli.transcript.notation.positions import Position


class OtherPrimiera(NamedTuple):
    """A setting, and the sides that would then score."""

    setting: str
    scorers: list[int]


def clearing_rules(
    read: Callable[[Rules], Position], rules: Rules, *, last_play: bool
) -> Iterator[str]:
    """The settings under which a faulty play has no fault.

    The position is `read` again under each, since a queen's value depends on the rules.
    """
    for setting, changed in single_changes(rules):
        with suppress(Unreadable):
            table, move, *_ = read(changed)
            if move and not judge_play(table, move, changed, last_play=last_play)[0]:
                yield setting


def other_primiera(
    read: Callable[[Rules], Sequence[CardSet]], rules: Rules
) -> OtherPrimiera | None:
    """The likeliest rule by which a side that did not get the point would have it."""
    as_ruled, changes = primiera_of(rules).award(read(rules)), dict(single_changes(rules))
    for setting in likeliest_first(changes):
        with suppress(Unreadable):
            award = primiera_of(changes[setting]).award(read(changes[setting]))
            clears_a_side = set(award.scorers) - set(as_ruled.scorers)
            if clears_a_side and _is_shown_by_same_cards(award, as_ruled):
                return OtherPrimiera(setting, award.scorers)
    return None


def _is_shown_by_same_cards(award: Award, as_ruled: Award) -> bool:
    """Whether the cards that the one rule asks for are enough to rule by the other.

    The best card of each suit shows every seven, but a six may hide behind its seven.
    """
    if award.category.contest != "ranks":
        return award.category.contest == as_ruled.category.contest
    counted = [rank for rank, _ in award.rank_by_rank()]
    return set(counted) <= {counted[0], *as_ruled.category.ranks}
