"""The changes of one setting under which a finding is tried again."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from scopa_cli.audit.report import Change, Report
from scopa_cli.engine.rules import CHOICES, STANDARD, Rules, Setting, spell_setting
from scopa_cli.engine.scoring import add_up

MATCH_LENGTHS = ("target", "deals")
USUAL_DEALS = (None, 2, 4, 6)
_OF_THE_PRIMIERA = ("primiera", "missing_suit", "category_tie")


@lru_cache(maxsize=16)
def single_changes(rules: Rules) -> tuple[Change, ...]:
    """Each `key=value` that differs from these rules, and the rules that it gives."""
    return tuple(
        _change(rules, key, value)
        for key, values in CHOICES.items()
        for value in values
        if value != getattr(rules, key)
    )


def is_standard(setting: str) -> bool:
    key = setting.partition("=")[0]
    return setting == _change(STANDARD, key, getattr(STANDARD, key)).setting


def likeliest_first(settings: Iterable[str]) -> list[str]:
    """From the likeliest to have been the other player's rule: the standard one, and then that on
    a missing suit, which matters only where one is missing."""
    return sorted(settings, key=lambda s: (not is_standard(s), not s.startswith("missing_suit")))


def worth_naming(settings: Iterable[str]) -> list[str]:
    """The likeliest first, and only one of the many ways to count the primiera."""
    named = likeliest_first(settings)
    of_primiera = [setting for setting in named if setting.partition("=")[0] in _OF_THE_PRIMIERA]
    return [setting for setting in named if setting not in of_primiera[1:]]


def settings_to_choose(rules: Rules) -> dict[str, list[str]]:
    """Each setting in force, as `key=value`, with the usual ones that may take its place.

    One that would have no effect under these rules is left out.
    """
    choices = {}
    # The two ways to end a match come first. CHOICES has the targets, but no numbers of deals.
    for key, values in ({"target": (), "deals": USUAL_DEALS} | CHOICES).items():
        changes = (_change(rules, key, value) for value in values)
        effective = [new for new, under in changes if key not in dict(under.idle_settings())]
        if len(effective) > 1:
            choices[_change(rules, key, getattr(rules, key)).setting] = effective
    return choices


def implied_changes(report: Report) -> Iterator[Change]:
    """The target and the number of deals that would end the match where its record ends."""
    if not _ends_wrongly(report):
        return
    rules = report.game.rules
    if target := _implied_target(report):
        yield _change(rules, "target", target)
    deals = report.deals_played
    if deals and deals != rules.deals:
        yield _change(rules, "deals", deals)


def targets_that_fit(report: Report) -> range:
    """For a match that ends wrongly, the targets that are first reached with its last deal."""
    leading = _leading_totals(report) if _ends_wrongly(report) else []
    if len(leading) < 2:
        return range(0)
    *_, before, last = leading
    return range(max(min(before + 1, last), 1), last + 1)


def _ends_wrongly(report: Report) -> bool:
    return any(f.code in ("match-already-over", "wrong-winner") for f in report.findings)


def _implied_target(report: Report) -> int | None:
    """One that fits, unless a usual target does."""
    fitting = targets_that_fit(report)
    if any(usual in fitting for usual in (*CHOICES["target"], report.game.rules.target) if usual):
        return None
    # Targets mostly end in 1.
    return max(fitting, key=lambda total: (total % 10 == 1, total), default=None)


def _leading_totals(report: Report) -> list[int]:
    """The leader's total at the start and after each deal; none if some deal's score is open."""
    game = report.game
    if game.is_bare_result:
        return [max(report.standing.totals) - 1, max(report.standing.totals)]
    gains = []
    for deal in report.deals:
        if deal.scored.adds:
            gains.append(add_up(deal.scored.adds, deal.record.adjust or (0,) * len(game.start)))
        elif deal.status != "redeal":
            return []
    return [max(totals) for totals in accumulate(gains, add_up, initial=game.start)]


def _change(rules: Rules, key: str, value: Setting) -> Change:
    return Change(f"{key}={spell_setting(value)}", rules.changed({key: value}))
