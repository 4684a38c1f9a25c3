"""Judges the points that were written down for a deal."""

from scopa_cli.audit.log import Log
from scopa_cli.audit.score.claims import Claims, agrees, known_sum
from scopa_cli.audit.score.evidence import no_evidence
from scopa_cli.engine.categories import category_named
from scopa_cli.engine.scoring import PILE_CATEGORIES, Points
from scopa_cli.engine.splits.facts import Fact, Tally, Went
from scopa_cli.findings import Facts
from scopa_cli.kinds import CATEGORY_CODES, Kind


def judge_score(claims: Claims, log: Log) -> list[int] | None:
    """Report what is wrong. Give the sides whose totals are, or None if no deal could score so."""
    claimed = (category for category in PILE_CATEGORIES if category in claims.score)
    possible = [_judge_category(category, claims, log) for category in claimed]
    if not all(possible) or not _judge_scope(claims, log):
        return None
    if not claims.together.is_possible:
        log.at("score", "impossible-score:together", splits=claims.together)
        return None
    return _judge_totals(claims, log)


def _judge_category(category: str, claims: Claims, log: Log) -> bool:
    claim, sides = claims.of(category), len(claims.sides)
    # A category that these rules do not score is worth nothing to anyone.
    outcomes = claims.claimable.by_category.get(category, [(0,) * sides])
    if any(agrees(claim, outcome) for outcome in outcomes):
        return True
    contested = category_named(category, log.game.rules)
    conceivable = tuple(outcome for outcome in contested.outcomes(sides) if agrees(claim, outcome))
    if category in claims.evidence.open and not conceivable:
        kind: Kind = "impossible-score:run" if contested.contest == "run" else "impossible-score"
        log.at("score", kind, category=category, claims=claim)
        return False
    right = outcomes[0] if len(outcomes) == 1 else None
    as_claimed = Went(category, conceivable) if category in claims.evidence.open else None
    _report_wrong_point(category, right, claims, log, as_claimed)
    return True


def _judge_scope(claims: Claims, log: Log) -> bool:
    least = claims.evidence.least_scope
    right = tuple(claims.settled_scope(side) or least[side] for side in claims.sides)
    if sum(right) > claims.most_scope:
        log.at("score", "impossible-score:scope", count=sum(right), right=claims.most_scope)
        return False
    if crowded := claims.without_room():
        too_many = Tally(crowded[0], "scope", right[crowded[0]])
        _report_wrong_point("scope", None, claims, log, too_many)
        return False
    if not agrees(claims.of("scope"), right):
        _report_wrong_point("scope", right, claims, log)
    return True


def _report_wrong_point(
    category: str, right: Points | None, claims: Claims, log: Log, ruled_out: Fact | None = None
) -> None:
    """Point at the side that claimed most, of those whose figure is wrong.

    Where the evidence does not decide the category, the claim is a fact that it has `ruled_out`.
    """
    claim = claims.of(category)
    claiming = [side for side in claims.sides if claim[side] is not None]
    wrong = [side for side in claiming if right is None or claim[side] != right[side]]
    side = max(wrong, key=lambda side: claim[side] or 0)
    facts: Facts = {"category": category, "claims": claim, "points": right}
    if ruled_out:
        side = ruled_out.side if isinstance(ruled_out, Tally) else side
        facts["splits"] = claims.claimable.given([ruled_out])
    log.at_claim("score", side, category, CATEGORY_CODES[category], **facts)


def _judge_totals(claims: Claims, log: Log) -> list[int] | None:
    """Report the totals that are wrong, and give their sides; None if no deal scores so.

    A total is wrong if no outcome gives it, each part being as claimed where it is.
    """
    claiming = [side for side in claims.sides if claims.totals[side] is not None]
    if claims.can_add_up(claiming):
        return []
    wrong = [side for side in claiming if not claims.can_add_up([side])]
    side = (wrong or claiming)[0]
    key = "totals" if claims.of("total")[side] is None else "score"
    is_bare = claims.evidence.kind is None and claims.score.keys() <= {"total"}
    without_plays = Claims(no_evidence(log.game), {}, claims.totals, log.game.rules)
    if is_bare and not without_plays.can_add_up(claiming):
        log.at(key, "impossible-score:totals", claims=claims.totals)
        return None
    rights = tuple(_sum_of_parts(s, claims) if s in wrong else None for s in claims.sides)
    written = tuple(claims.totals[s] if s in (wrong or claiming) else None for s in claims.sides)
    kind: Kind
    if len(wrong or claiming) > 1:
        kind = "wrong-match-total:gains" if key == "totals" else "wrong-total:several"
    elif key == "totals":
        kind = "wrong-match-total:gain"
    else:
        kind = "wrong-total:no-outcome" if rights[side] is None else "wrong-total"
    log.at_claim(key, side, "total", kind, claim=written[side], right=rights[side], claims=written)
    return wrong or claiming


def _sum_of_parts(side: int, claims: Claims) -> int | None:
    parts, stated = claims.sum_as_claimed(side), claims.stated_scope(side)
    return known_sum([parts, claims.evidence.least_scope[side] if stated is None else stated])
