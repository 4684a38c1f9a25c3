"""Works out a deal's true points, and the points as the players had them."""

from collections.abc import Mapping, Sequence

from scopa_cli.audit.log import Log
from scopa_cli.audit.report import DealPoints
from scopa_cli.audit.score.claims import Claims, known_sum
from scopa_cli.audit.score.evidence import Evidence
from scopa_cli.audit.score.judging import judge_score
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.inference.open_scores import OpenScore
from scopa_cli.engine.scoring import PILE_CATEGORIES, Figures, add_up


def deal_points(
    evidence: Evidence, score: Mapping[str, Figures], gained: Figures, log: Log
) -> DealPoints:
    """Judge a deal's score, and work out its points.

    `gained` is how much each side's written running total grew in this deal.
    """
    if evidence.kind == "plays":
        # Whole plays and a score that matches them are most of an archive.
        computed = evidence.decided | {"scope": evidence.least_scope}
        total = add_up(*computed.values())
        points: dict[str, Figures] = {**computed, "total": total}
        if score.items() <= points.items():
            return DealPoints(total, points, total, computed)
    claims = Claims(evidence, score, gained, log.game.rules)
    faults = len(log.findings)
    doubted = judge_score(claims, log)
    if doubted is not None:
        return _points_of(claims, doubted)._replace(disputed=len(log.findings) > faults)
    crowded = claims.without_room()
    # An impossible score adds nothing to what the evidence gives by itself.
    evidence = evidence._replace(open_scope=(*evidence.open_scope, *crowded))
    alone = _points_of(Claims(evidence, {}, claims.unclaimed, log.game.rules), [])
    return alone._replace(as_scored=claims.totals, impossible=True, disputed=True)


def _points_of(claims: Claims, doubted: Sequence[int]) -> DealPoints:
    """A deal's points, once its claims have been judged.

    `doubted` are the sides whose claimed totals were found wrong, and so are not trusted.
    """
    inferred = _inferred_scope(claims)
    counted = {category: claims.agreed(category) for category in claims.counted.by_category}
    counted["scope"] = scope = tuple(_true_scope(side, claims, inferred) for side in claims.sides)
    totals = tuple(_true_total(side, claims, counted, side not in doubted) for side in claims.sides)
    known = tuple(total for total in totals if total is not None)
    points = _reported_points(claims, counted, totals)
    is_open = len(known) < len(totals) and (points is not None or claims.evidence.kind is not None)
    unstated = (s for s in claims.sides if claims.settled_scope(s) is None and s not in inferred)
    return DealPoints(
        as_scored=tuple(_scored_total(side, claims, scope) for side in claims.sides),
        points=points,
        adds=known if len(known) == len(totals) else None,
        counted=counted,
        trusted=_trusted(claims, totals),
        inferred=tuple(side for side, count in inferred.items() if count),
        readings=(_open_score(claims, counted, totals),) if is_open else (),
        assumed=tuple(side for side in unstated if scope[side] is not None and (known or is_open)),
        splits=claims.counted,
    )


def _open_score(claims: Claims, counted: Mapping[str, Figures], totals: Figures) -> OpenScore:
    scope = counted["scope"]
    least = tuple(
        n if n is not None else claims.evidence.least_scope[s] for s, n in enumerate(scope)
    )
    room = max(claims.most_scope - sum(least), 0)
    is_open = [scope[side] is None and totals[side] is None for side in claims.sides]
    bounds = tuple(Bounds(n, n + room if is_open[side] else n) for side, n in enumerate(least))
    by_parts = [known_sum([figures[side] for figures in counted.values()]) for side in claims.sides]
    fixed = tuple(t if parts is None else None for t, parts in zip(totals, by_parts, strict=True))
    return OpenScore(claims.counted.outcomes, bounds, fixed)


def _inferred_scope(claims: Claims) -> dict[int, int]:
    """What a claimed total leaves over, for each side whose scope nobody stated."""
    inferred = {}
    for side, total in enumerate(claims.totals):
        parts = claims.sum_as_claimed(side)
        if claims.stated_scope(side) is None and total is not None and parts is not None:
            inferred[side] = total - parts
    inferred = {side: n for side, n in inferred.items() if n >= claims.evidence.least_scope[side]}
    settled = sum(claims.settled_scope(side) or 0 for side in claims.sides)
    if settled + sum(inferred.values()) > claims.most_scope:
        return {}
    return {side: n for side, n in inferred.items() if n <= claims.counted.most_scope(side)}


def _true_scope(side: int, claims: Claims, inferred: dict[int, int]) -> int | None:
    if (settled := claims.settled_scope(side)) is not None:
        return settled
    if claims.totals[side] is not None and claims.sum_as_claimed(side) is None:
        return None
    unstated = None if side in claims.evidence.open_scope else claims.evidence.least_scope[side]
    return inferred.get(side, unstated)


def _true_total(
    side: int, claims: Claims, counted: Mapping[str, Figures], trusted: bool
) -> int | None:
    """The sum of the parts; failing that the claimed total, corrected for its wrong parts."""
    total = known_sum([figures[side] for figures in counted.values()])
    if total is not None or not trusted or (total := claims.totals[side]) is None:
        return total
    for category in claims.score.keys() - {"total"}:
        claim = claims.of(category)[side]
        right = counted[category][side] if category in counted else 0
        if claim is not None and right is not None:
            total += right - claim
    return max(total, 0)


def _scored_total(side: int, claims: Claims, true_scope: Figures) -> int | None:
    if claims.totals[side] is not None:
        return claims.totals[side]
    claim = claims.of("scope")[side]
    return known_sum([claims.sum_as_claimed(side), true_scope[side] if claim is None else claim])


def _reported_points(
    claims: Claims, counted: Mapping[str, Figures], totals: Figures
) -> dict[str, Figures] | None:
    """The computed figures, or the written ones if those are the evidence."""
    evidence, unknown = claims.evidence, claims.unclaimed
    if evidence.kind is None:
        is_usable = claims.score or claims.totals != unknown or evidence.decided
        return {**counted, "total": totals} if is_usable else None
    if not evidence.decided and evidence.scope == unknown:
        return None
    scored = (category for category in PILE_CATEGORIES if category in counted)
    points: dict[str, Figures] = {c: evidence.decided.get(c, unknown) for c in scored}
    return points | {"scope": counted["scope"], "total": unknown if evidence.open else totals}


def _trusted(claims: Claims, totals: Figures) -> tuple[str, ...]:
    if claims.evidence.kind == "plays":
        return ()
    undecided = claims.evidence.open
    trusted = [category for category in undecided if category in claims.score]
    if claims.evidence.kind or "scope" in claims.score:
        trusted.append("scope")
    is_added = any(None not in pair for pair in zip(claims.totals, totals, strict=True))
    if set(undecided) - claims.score.keys() and is_added:
        trusted.append("total")
    return tuple(trusted)
