"""What several readings of a deal agree on: an error that each has, and a point that each gives."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from scopa_cli.audit.log import Log
from scopa_cli.audit.reading import Judged
from scopa_cli.audit.report import DealPoints
from scopa_cli.engine.bounds import exactly
from scopa_cli.engine.inference.open_scores import OpenScore
from scopa_cli.engine.scoring import Figures, agreed_figures
from scopa_cli.engine.splits.outcomes import Outcomes
from scopa_cli.findings import Finding
from scopa_cli.kinds import Code

_Identity: TypeAlias = tuple[Code, int | None, str | None]


def identity(finding: Finding) -> _Identity:
    return finding.code, finding.play, finding.facts.get("category")


def shared_findings(readings: Sequence[Judged], log: Log) -> list[Finding]:
    """The findings of every reading, and one more if each has a fault of its own besides."""
    each = [{identity(f): f for f in reversed(reading.findings)} for reading in readings]
    common = set.intersection(*map(set, each))
    shared = [_agreed([own[key] for own in each]) for key in reversed(each[0]) if key in common]
    others = [[f for key, f in own.items() if key not in common and f.is_error] for own in each]
    if not all(others):
        return shared
    codes = set.intersection(*({finding.code for finding in own} for own in others))
    if code := next((finding.code for finding in others[0] if finding.code in codes), None):
        return [*shared, _agreed([next(f for f in own if f.code == code) for own in others])]
    log.add("no-legal-reading")
    return [*shared, log.findings.pop()]


def soundest(readings: Sequence[Judged]) -> list[Judged]:
    """The readings with the fewest errors."""
    errors = [sum(finding.is_error for finding in reading.findings) for reading in readings]
    return [
        reading for reading, count in zip(readings, errors, strict=True) if count == min(errors)
    ]


def agreed_points(readings: Sequence[DealPoints]) -> DealPoints:
    first = readings[0]
    if all(reading == first for reading in readings):
        return first
    adds = first.adds if all(reading.adds == first.adds for reading in readings) else None
    is_bounded = all(reading.bounds for reading in readings)
    scores = {repr(score): score for reading in readings for score in _open_scores(reading)}
    return first._replace(
        as_scored=agreed_figures([reading.as_scored for reading in readings]),
        points=_agreed_by_category([reading.points for reading in readings]),
        counted=_agreed_by_category([reading.counted for reading in readings]),
        adds=adds,
        inferred=tuple(
            s
            for s in first.inferred
            if len({(r.counted or {})["scope"][s] for r in readings if r.counted}) == 1
        ),
        readings=tuple(scores.values()) if is_bounded and not adds else (),
        disputed=any(reading.disputed for reading in readings),
        all_coins=first.all_coins.union(*(reading.all_coins for reading in readings)),
    )


def _agreed(versions: Sequence[Finding]) -> Finding:
    finding = versions[0]
    if any(other.player != finding.player for other in versions):
        finding = finding._replace(player=None)
    if any(other.facts != finding.facts for other in versions):
        finding = finding._replace(facts=finding.facts | {"of_one_reading": True})
    return finding


def _agreed_by_category(
    versions: Sequence[Mapping[str, Figures] | None],
) -> dict[str, Figures] | None:
    known = [version for version in versions if version]
    if len(known) < len(versions):
        return None
    return {name: agreed_figures([version[name] for version in known]) for name in known[0]}


def _open_scores(scored: DealPoints) -> tuple[OpenScore, ...]:
    if scored.adds is None:
        return scored.readings
    nothing, counted = (0,) * len(scored.adds), scored.counted or {}
    parts = {name: [tuple(point or 0 for point in figures)] for name, figures in counted.items()}
    fixed = scored.adds if scored.open_categories or not counted else (None,) * len(nothing)
    [scope] = parts.pop("scope", [nothing])
    return (OpenScore(Outcomes.independent(parts, scope), exactly(scope), fixed),)
