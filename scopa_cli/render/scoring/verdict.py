"""The first line on a game: the verdict, its cause, and what it means for the match."""

from scopa_cli.audit.report import Report
from scopa_cli.audit.verdict import Effect, causes_of, effect_of
from scopa_cli.findings import Finding
from scopa_cli.kinds import CATEGORY_CODES, IMPOSSIBLE_CODES, STANDING_CODES, Code
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.outcome import (
    outcome,
    outcome_as_scored,
    standing_in_short,
    status_in_words,
)

_CAUSES: dict[Code, str] = templates(
    {
        "missed-capture": "{player} missed a forced capture",
        "card-not-in-hand": "{player} played a card that was not in the hand",
        "out-of-turn": "{player} played out of turn",
        "false-scopa": "a play was wrongly marked as a scopa",
        "last-play-scopa": "the sweep on the last play was legal, but no scopa",
        "redeal-required": "the cards should have been dealt again",
        "wrong-dealer": "the wrong player dealt",
        "wrong-deal-size": "the wrong number of cards was dealt",
        "wrong-leftovers": "the leftovers went to the wrong side",
        "no-legal-reading": "a deal cannot have been played legally",
        "wrong-seating": "the partners did not sit alternately",
        "wrong-pile": "a pile does not fit the plays",
        "wrong-count": "a count is wrong",
        "impossible-count": "the counts are impossible",
        "impossible-score": "the score that is written is impossible",
        "wrong-scope": "the scope were scored wrongly",
        "wrong-total": "a deal's total is wrong",
        "wrong-match-total": "a running total is wrong",
        "match-already-over": "play went on after the match was over",
        "wrong-winner": "the result that is written is wrong",
    }
)
_CHANGES: dict[Effect, str] = templates(
    {
        "winner-changes": "the winner changes (as scored: {scored}; correctly: {correct})",
        "result-changes": "the result changes (as scored: {scored}; correctly: {correct})",
        "winner-stands": "the winner stands (as scored: {scored}; correctly: {correct})",
        "draw-stands": "the draw stands (as scored: {scored}; correctly: {correct})",
        "no-winner-yet": "no winner yet (as scored: {scored}; correctly: {correct})",
    }
)


def verdict_line(report: Report, voice: Voice) -> str:
    line = _verdict(report, voice)
    if not report.ignored:
        return line
    return voice.say("{verdict}; ignored: {codes}", verdict=line, codes=", ".join(report.ignored))


def cause_in_short(report: Report, voice: Voice) -> str:
    """What was wrong, in a few words; nothing if there is no error."""
    errors = causes_of(report)
    causes = list(dict.fromkeys(_cause(finding, voice) for finding in errors))
    if len(causes) > 2:
        template = "{cause}, and there are {count} more faults"
        return voice.say(template, cause=causes[0], count=len(errors) - 1)
    if len(causes) == 2:
        return voice.say("{cause}, and {other}", cause=causes[0], other=causes[1])
    return "".join(causes)


def both_ways(report: Report, voice: Voice) -> dict[str, str]:
    """The match if its scores are `running` totals, and its `outcome` if they are points."""
    sides, rules = report.game.seating.sides, report.game.rules
    told = (standing_in_short(way, sides, rules, voice) for way in report.both_ways or ())
    return dict(zip(("outcome", "running"), told, strict=True))


def _verdict(report: Report, voice: Voice) -> str:
    effect = effect_of(report)
    if effect == "unreadable":
        errors = sum(finding.is_error for finding in report.findings)
        return voice.say_count(
            "unreadable: {count} place to mend", "unreadable: {count} places to mend", errors
        )
    if effect == "two-ways":
        template = (
            "unclear: if the figures are running totals, {running}; if they are each "
            "deal's, {outcome}"
        )
        return voice.say(template, **both_ways(report, voice))
    if report.verdict == "valid":
        return voice.say("valid: {outcome}", outcome=_for_the_match(effect, report, voice))
    if report.verdict == "incomplete":
        return voice.say("incomplete: {outcome}", outcome=_for_the_match(effect, report, voice))
    told = cause_in_short(report, voice)
    if effect != "no-score":
        told += f"; {_for_the_match(effect, report, voice)}"
    return voice.say("invalid: {outcome}", outcome=told)


def _for_the_match(effect: Effect, report: Report, voice: Voice) -> str:
    sides, rules, standing = report.game.seating.sides, report.game.rules, report.standing
    truly = standing_in_short(standing, sides, rules, voice)
    match effect:
        case "unplayed":
            return voice.say("not played yet")
        case "has-status":
            return status_in_words(report.game.status, voice)
        case "no-score":
            return voice.say("the record gives no score")
        case "on-trust":
            return voice.say("taken as written, {outcome}", outcome=truly)
        case "stands":
            return voice.say("the score stands as played ({outcome})", outcome=truly)
        case "open" | "no-fault":
            return truly
    if standing.state not in ("drawn", "napoleone"):
        truly = outcome(standing.totals, standing.winner, sides, rules, voice)
    scored = outcome_as_scored(report.as_scored, sides, rules, voice)
    return voice.say(_CHANGES[effect], scored=scored, correct=truly)


def _cause(finding: Finding, voice: Voice) -> str:
    player = finding.player or voice.say("someone")
    if template := _CAUSES.get(finding.code):
        return voice.say(template, player=player)
    if finding.code in STANDING_CODES:
        return voice.say("{player} made an illegal capture", player=player)
    if finding.code in IMPOSSIBLE_CODES:
        return voice.say("a deal is impossible as recorded")
    category = next(name for name, code in CATEGORY_CODES.items() if code == finding.code)
    return voice.say("{point} was given wrongly", point=voice.point(category))
