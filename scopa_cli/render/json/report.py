"""A report as JSON values. `results` has their types, and the report schema their meaning."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from scopa_cli.audit.report import DealReport, Deduction, Repair, Report
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.scoring import Figures
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Finding
from scopa_cli.kinds import CAPTURE_CODES
from scopa_cli.render.findings.messages import NO_SEATING, help_for, message, seating_of
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.notation.faces import CANONICAL
from scopa_cli.transcript.source import Source

REPORT_VERSION = 1
MOST_READINGS = 100


def game_json(report: Report, voice: Voice) -> dict[str, Any]:
    game = report.transcript
    seating, rules = seating_of(report), game.rules if game else STANDARD
    last_totals = game.deals[-1].totals if game and game.deals else None
    return {
        "report": REPORT_VERSION,
        "file": report.source.file,
        "game": report.number,
        "id": report.about.get("id"),
        "title": report.about.get("title"),
        "verdict": report.verdict,
        "sides": list(seating.sides),
        "rules": rules.house_rules(),
        "findings": [
            finding_json(finding, voice, seating, rules) | _cell(finding, report.source)
            for finding in report.findings
        ],
        "deals": [deal_json(deal) for deal in report.deals],
        **_outcome(report.standing.totals, report.standing.winner, seating),
        "drawn": report.standing.is_drawn,
        "totals_at_most": _at_most(report.standing),
        "claimed": _outcome(
            (game.totals if game else None) or last_totals, game.winner if game else None, seating
        ),
        "as_scored": _outcome(report.scored_totals, report.scored_winner, seating),
        "cleared_by": [change.setting for change in report.cleared_by],
        "cut_short": report.cut_short,
        **({"ignored": list(report.ignored)} if report.ignored else {}),
        **({"read_as": report.source.read_as} if report.source.read_as else {}),
        **({} if report.source.worksheet is None else {"worksheet": report.source.worksheet}),
    }


def _cell(finding: Finding, source: Source) -> dict[str, str]:
    return {"cell": cell} if (cell := source.cell_at(finding.place)) else {}


def finding_json(
    finding: Finding, voice: Voice, seating: Seating = NO_SEATING, rules: Rules = STANDARD
) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "code": finding.code,
        "severity": finding.severity,
        "message": message(finding, voice, seating),
        "help": help_for(finding, voice, rules),
        "line": finding.place.line,
        "column": finding.place.column,
        "deal": finding.deal,
        "play": finding.play,
        "player": finding.player,
        "follows": finding.follows,
        "explained_by": list(finding.explained_by),
    }
    if finding.code in CAPTURE_CODES:
        fields |= legal_json(finding.facts["legal"], finding.facts["legal_count"])
    if finding.miscount:
        fields["slip"] = finding.miscount.name
    if finding.stakes:
        fields["stakes"] = {"at_stake": [*finding.stakes.at_stake], "safe": [*finding.stakes.safe]}
    return fields


def legal_json(listed: Sequence[int], count: int) -> dict[str, Any]:
    truncated = {"legal_truncated": True} if count > len(listed) else {}
    return {"legal": [names_in(takes) for takes in listed], **truncated}


def deal_json(deal: DealReport) -> dict[str, Any]:
    points = deal.scored.points
    by_side = points and [
        dict(zip(points, side, strict=True)) for side in zip(*points.values(), strict=True)
    ]
    if by_side and "primiera" not in by_side[0]:
        # The field is promised, so a primiera that is not played is 0.
        by_side = [side | {"primiera": 0} for side in by_side]
    fields: dict[str, Any] = {
        "status": deal.status,
        "evidence": deal.evidence,
        "points": by_side,
        "primiera": list(deal.primiera or [None] * len(by_side)) if by_side else None,
        "repairs": [_repair(repair, deal) for repair in deal.repairs],
        "trusted": list(deal.scored.trusted),
    }
    if deal.status == "incomplete" and deal.scored.adds is None:
        fields["open"] = list(deal.scored.open_categories)
    if deal.more_repairs:
        fields["repairs_truncated"] = True
    if found := deal.deduction:
        fields["deduced" if found.is_unique else "candidates"] = list(_gaps(found, deal))
        fields["search_complete"] = found.search_complete
    return fields


def _outcome(totals: Figures | None, winner: int | None, seating: Seating) -> dict[str, Any]:
    return {
        "totals": list(totals) if totals else None,
        "winner": None if winner is None else seating.sides[winner],
    }


def _at_most(standing: Standing) -> list[int] | None:
    if not standing.bounds or not standing.has_limit:
        return None
    return [int(side.most) for side in standing.bounds]


def _repair(repair: Repair, deal: DealReport) -> dict[str, Any]:
    also = {} if repair.also is None else {"also": deal.play_number(repair.also)}
    if repair.was is not None and repair.card is not None:
        return {"edit": "table", "was": name_of(repair.was), "card": name_of(repair.card), **also}
    fields: dict[str, Any] = {"edit": repair.edit, "play": deal.play_number(repair.at), **also}
    if repair.card is not None:
        fields |= {"card": name_of(repair.card), "takes": names_in(repair.takes)}
    return fields


def _gaps(found: Deduction, deal: DealReport) -> Iterator[dict[str, Any]]:
    if found.tables:
        yield _gap(None, found.tables, CANONICAL.cards)
    for index, moves in found.moves.items():
        yield _gap(deal.play_number(index), moves, CANONICAL.move)


def _gap(play: int | None, readings: Sequence[Any], spell: Callable[[Any], str]) -> dict[str, Any]:
    truncated = {"readings_truncated": True} if len(readings) > MOST_READINGS else {}
    return {"play": play, "readings": list(map(spell, readings[:MOST_READINGS])), **truncated}
