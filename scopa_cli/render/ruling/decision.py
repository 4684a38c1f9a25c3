"""The sentence that a ruling starts with: who has won, and what stands."""

from collections.abc import Iterator

from scopa_cli.audit.report import Report
from scopa_cli.audit.verdict import Effect, effect_of, gives_a_score, has_other_totals
from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import Rules
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, named_figures, sentence
from scopa_cli.render.layout.blocks import Paragraph
from scopa_cli.render.scoring.outcome import named_spans, status_in_words
from scopa_cli.render.scoring.verdict import both_ways, cause_in_short
from scopa_cli.render.views.check import TONES

_DECISIONS = templates(
    {
        "unplayed": "this match has not been played yet",
        "two-ways": "no winner can be named: if the figures are running totals, {running}, but if "
        "they are each deal's points, {outcome}",
        "two-ways:one-result": "the score is unclear: if the figures are running totals, "
        "{running}, but if they are each deal's points, {outcome}",
        "no-score": "the record shows no fault, and gives no score",
        "no-score:ignoring": "the record gives no score",
        "no-figures": "{result}: the record gives no score",
        "on-trust": "if the written score of an impossible deal is accepted, {result}: the score "
        "is then {score}",
        "open": "{result}: the record shows only that the score is {score}",
        "no-fault": "{result}: the score is {score}, and no fault was found",
        "just-the-score": "{result}: the score is {score}",
        "stands": "{result}: the score is {score}, and it stands although {cause}",
        "other-totals": "{result}: the score is {score}, and not {written} as the players had it",
        "no-win": "{result}: the score is {score}, and the win given to {side} does not stand",
        "no-draw": "{result}: the score is {score}, and the draw that was written does not stand",
    }
)


def decision(report: Report, voice: Voice) -> Paragraph:
    said = (sentence(part) for part in _decided(report, voice) if part)
    return Paragraph(" ".join(said), TONES[report.verdict])


def result_of(standing: Standing, sides: tuple[str, ...], rules: Rules, voice: Voice) -> str:
    winner = sides[standing.winner or 0]
    if standing.state == "forfeit":
        return voice.say("{side} has won by forfeit", side=winner)
    if standing.state == "napoleone":
        return voice.say("{side} has won by taking all ten {denari}", side=winner)
    if standing.winner is not None:
        return voice.say("{side} has won", side=winner)
    if standing.is_drawn:
        return voice.say("the match is drawn")
    if not rules.has_end:
        return voice.say("this series has no target, so nobody wins it")
    if standing.is_certain:
        return voice.say("nobody has won yet")
    return voice.say("no winner can be named")


def _decided(report: Report, voice: Voice) -> Iterator[str]:
    effect = effect_of(report)
    if effect == "unreadable":
        yield voice.say("no ruling can be given, because the record cannot be read")
        return
    cause = cause_in_short(report, voice)
    if effect == "no-score" and cause:
        yield cause
    else:
        yield _for_the_match(effect, cause, report, voice)
        yield "" if effect == "stands" else cause
    if report.ignored:
        template = "findings of these kinds were left out on request: {codes}"
        yield voice.say(template, codes=", ".join(report.ignored))


def _for_the_match(effect: Effect, cause: str, report: Report, voice: Voice) -> str:
    if effect == "has-status":
        return status_in_words(report.game.status, voice)
    sides, standing = report.game.seating.sides, report.standing
    values = {
        "result": result_of(standing, sides, report.game.rules, voice),
        "score": named_spans(standing, sides, voice),
        "written": named_figures(sides, report.scored_totals),
        "side": sides[report.scored_winner or 0],
        "cause": cause,
        **(both_ways(report, voice) if report.both_ways else {}),
    }
    return voice.say(_DECISIONS[_wording(effect, report)], **values)


def _wording(effect: Effect, report: Report) -> str:
    """The effect, or one of the ways to tell it."""
    if effect in ("no-score", "no-fault") and report.ignored:
        return "no-score:ignoring" if effect == "no-score" else "just-the-score"
    if effect == "two-ways" and report.standing.is_certain:
        return "two-ways:one-result"
    if report.standing.is_over and not gives_a_score(report):
        return "no-figures"
    if effect in _DECISIONS:
        return effect
    if has_other_totals(report):
        return "other-totals"
    if report.scored_as_drawn:
        return "no-draw"
    return "no-win" if report.scored_winner is not None else "just-the-score"
