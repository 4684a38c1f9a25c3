"""How one play or one primiera would be ruled on at a table with one other house rule."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from scopa_cli.analysis.rule_changes import single_changes
from scopa_cli.audit.plays.faults import judge_play
from scopa_cli.engine.cards import CardSet
from scopa_cli.engine.categories import Award, primiera_of
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Points
from scopa_cli.findings import Unreadable
from scopa_cli.transcript.notation.positions import Position


def overturning_rules(
    read: Callable[[Rules], Position], rules: Rules, *, last_play: bool
) -> tuple[str, ...]:
    """The settings that would allow this illegal play, or forbid this legal one.

    The position is `read` again under each, since a queen's value depends on the rules.
    """

    def is_legal(under: Rules) -> bool:
        table, move, *_ = read(under)
        return move is not None and not judge_play(table, move, under, last_play=last_play)[0]

    as_ruled, settings = is_legal(rules), []
    for setting, changed in single_changes(rules):
        with suppress(Unreadable):
            if is_legal(changed) != as_ruled:
                settings.append(setting)
    return tuple(settings)


def other_primieras(
    read: Callable[[Rules], Sequence[CardSet]], rules: Rules
) -> dict[Points, list[str]]:
    """Each other way in which the point would go, with the settings that would make it so."""
    as_ruled, others = primiera_of(rules).award(read(rules)), defaultdict(list)
    for setting, changed in single_changes(rules):
        with suppress(Unreadable):
            award = primiera_of(changed).award(read(changed))
            if award.points != as_ruled.points and _is_shown_by_same_cards(award, as_ruled):
                others[award.points].append(setting)
    return dict(others)


def _is_shown_by_same_cards(award: Award, as_ruled: Award) -> bool:
    """Whether the cards that the one rule asks for are enough to rule by the other.

    The best card of each suit shows every seven, but a six may hide behind its seven.
    """
    if award.category.contest != "ranks":
        return award.category.contest == as_ruled.category.contest
    counted = [rank for rank, _ in award.rank_by_rank()]
    return set(counted) <= {counted[0], *as_ruled.category.ranks}
