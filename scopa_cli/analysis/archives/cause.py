"""Finds the one change that clears most of an archive's faulty games, and spoils no clean one.

Trying every change on every game would take many times as long as the check. So a sample of the
faulty games gives a few suspects, and only those are tried on all.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scopa_cli.analysis.archives.exhibits import SAMPLE_SIZE, Exhibit, reports_on, sample_of
from scopa_cli.analysis.archives.suspects import (
    OtherSetting,
    Suspect,
    is_clean_under,
    suspects_from,
)
from scopa_cli.analysis.examine import Brief
from scopa_cli.audit.report import Report

# A cause clears this many more games than it leaves faulty. Two slips are often alike by chance.
LEAST_LEAD = 3
MOST_ALTERNATIVES = 3


class LikelyCause(NamedTuple):
    """It `clears` so many of the `faulty` games, and leaves all the `clean` ones so.

    There are several `changes` where the games do not tell them apart.
    """

    changes: tuple[Suspect, ...]
    clears: int
    faulty: int
    clean: int


class Hearing:
    """How many games each suspect has `cleared`, and those suspects that `spoiled` one."""

    def __init__(self) -> None:
        self.cleared: Counter[Suspect] = Counter()
        self.spoiled: set[Suspect] = set()

    def add(self, report: Report, suspects: Iterable[Suspect], ignore: frozenset[str]) -> None:
        if report.transcript is None:
            return
        for suspect in self.still_standing(suspects):
            is_clean = is_clean_under(suspect, report, ignore)
            if report.faults:
                self.cleared[suspect] += is_clean
            elif not is_clean:
                self.spoiled.add(suspect)

    def merge(self, other: "Hearing") -> None:
        self.cleared.update(other.cleared)
        self.spoiled |= other.spoiled

    def still_standing(self, suspects: Iterable[Suspect]) -> list[Suspect]:
        return [suspect for suspect in suspects if suspect not in self.spoiled]


class Census:
    """How many readable games are `faulty` and `clean`, with a `sample` of the faulty ones."""

    def __init__(self) -> None:
        self.faulty = self.clean = 0
        self.sample: list[Exhibit] = []

    def add(self, exhibit: Exhibit, report: Report) -> None:
        if report.transcript is None:
            return
        if not report.faults:
            self.clean += 1
            return
        self.faulty += 1
        self.sample.append(exhibit)
        if len(self.sample) > 2 * SAMPLE_SIZE:
            self.sample = sample_of(self.sample)

    def merge(self, other: "Census") -> None:
        self.faulty += other.faulty
        self.clean += other.clean
        self.sample = sample_of([*self.sample, *other.sample])

    @property
    def may_have_a_cause(self) -> bool:
        return self.faulty >= LEAST_LEAD

    def suspects(self, brief: Brief) -> list[Suspect]:
        if not self.may_have_a_cause:
            return []
        return suspects_from(reports_on(self.sample, brief._replace(suggest=False)), brief.ignore)


def likely_cause(
    suspects: Sequence[Suspect], hearing: Hearing, census: Census
) -> LikelyCause | None:
    """The best of the suspects, once each has been tried on every game."""
    standing = hearing.still_standing(suspects)
    clears = max((hearing.cleared[suspect] for suspect in standing), default=0)
    best = [suspect for suspect in standing if hearing.cleared[suspect] == clears]
    # A rule that people play by is likelier than a wrong value that does no more.
    best = [suspect for suspect in best if isinstance(suspect, OtherSetting)] or best
    left_faulty = census.faulty - clears
    if clears - left_faulty < LEAST_LEAD or len(best) > MOST_ALTERNATIVES:
        return None
    return LikelyCause(tuple(best), clears, census.faulty, census.clean)


def put_down_to(cause: LikelyCause | None, report: Report, ignore: frozenset[str]) -> Report:
    """A game that the cause clears, without the other guesses at what went wrong in it."""
    if not cause or not report.transcript or not is_clean_under(cause.changes[0], report, ignore):
        return report
    findings = (finding._replace(explained_by=(), miscount=None) for finding in report.findings)
    return report._replace(findings=tuple(findings), cleared_by=())
