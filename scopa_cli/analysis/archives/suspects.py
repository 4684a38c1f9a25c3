"""The single changes that might be behind an archive's faults, and how one is tried on a game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from scopa_cli.analysis.archives.scales import ScaleChange, as_if_meant, scale_changes
from scopa_cli.analysis.examine import Brief, report_on
from scopa_cli.analysis.house_rules import explaining, plainly_stands
from scopa_cli.analysis.rule_changes import MATCH_LENGTHS, targets_that_fit
from scopa_cli.audit.budget import Budget
from scopa_cli.audit.report import Report
from scopa_cli.engine.rules import Rules, Setting, spell_setting
from scopa_cli.findings import Finding
from scopa_cli.transcript.courts import under_rules
from scopa_cli.transcript.model import ReadGame, Transcript

# Hardly a deal gives more, but an adjustment can be of any size.
_MOST_TARGETS = 20
_MOVED_BY_THE_PRIMIERA = (
    "wrong-primiera",
    "wrong-count",
    "wrong-total",
    "wrong-match-total",
    "wrong-winner",
    "match-already-over",
)


class OtherSetting(NamedTuple):
    key: str
    value: Setting

    @property
    def spelt(self) -> str:
        return f"{self.key}={spell_setting(self.value)}"

    def made_to(self, rules: Rules) -> Rules:
        return rules.changed({self.key: self.value})


Suspect: TypeAlias = OtherSetting | ScaleChange


def is_clean_under(suspect: Suspect, report: Report, ignore: frozenset[str]) -> bool:
    """Whether the game has no fault under the change, and is judged as fully as before."""
    game = _as_if(suspect, report)
    if game is None:
        return False
    if game == report.game:
        return not report.faults
    other = report_on(ReadGame.built(game), Brief(suggest=False, ignore=ignore))
    return not other.faults and (other.is_judged_as_fully_as(report) or not report.faults)


def suspects_from(sample: Sequence[Report], ignore: frozenset[str]) -> list[Suspect]:
    """The changes that clear over a third of these faulty games, and so may clear most of all."""
    cleared: dict[Suspect, set[int]] = {}
    for index, report in enumerate(sample):
        # A search is costly, so it is for a game that no change so far accounts for.
        if not any(index in games for games in cleared.values()):
            for suspect in _clearing(report, ignore):
                cleared[suspect] = {
                    number
                    for number, other in enumerate(sample)
                    if other is report or is_clean_under(suspect, other, ignore)
                }
    counts = {suspect: len(games) for suspect, games in cleared.items()}
    likely = (suspect for suspect, count in counts.items() if 3 * count > len(sample))
    return [suspect for suspect in likely if not _is_outdone(suspect, counts)]


def _is_outdone(suspect: Suspect, counts: dict[Suspect, int]) -> bool:
    """Most games fit several lengths of match, of which only the best is worth a trial."""
    lengths = {s: n for s, n in counts.items() if _is_a_length(s)}
    return suspect in lengths and lengths[suspect] < max(lengths.values())


def _is_a_length(suspect: Suspect) -> bool:
    return isinstance(suspect, OtherSetting) and suspect.key in MATCH_LENGTHS


def _clearing(report: Report, ignore: frozenset[str]) -> Iterable[Suspect]:
    tried = dict.fromkeys(_worth_trying(report, report.faults[0]))
    return (suspect for suspect in tried if is_clean_under(suspect, report, ignore))


def _worth_trying(report: Report, first: Finding) -> Iterator[Suspect]:
    """Only what can account for a game's first fault can clear the game."""
    for change in explaining(first, report, Budget()):
        key = change.setting.partition("=")[0]
        yield OtherSetting(key, getattr(change.rules, key))
    yield from (
        OtherSetting("target", target) for target in targets_that_fit(report)[-_MOST_TARGETS:]
    )
    if first.code in _MOVED_BY_THE_PRIMIERA:
        yield from scale_changes(report.game.rules)


def _as_if(suspect: Suspect, report: Report) -> Transcript | None:
    """The game as it is under the change, or None if a fault is plain without judging it."""
    if not isinstance(suspect, OtherSetting):
        return as_if_meant(suspect, report)
    rules = suspect.made_to(report.game.rules)
    if any(plainly_stands(fault, report, rules) for fault in report.faults):
        return None
    return under_rules(report.game, rules)
