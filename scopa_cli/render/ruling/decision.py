"""The sentence that a ruling starts with: who has won, and what stands."""

from scopa_cli.audit.report import Report
from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import Rules
from scopa_cli.kinds import STANDING_CODES
from scopa_cli.render.language.voice import Voice, named_figures, sentence
from scopa_cli.render.layout.blocks import Paragraph
from scopa_cli.render.scoring.outcome import named_spans, standing_in_short
from scopa_cli.render.views.check import TONES


def decision(report: Report, voice: Voice) -> Paragraph:
    return Paragraph(sentence(_decided(report, voice)), TONES[report.verdict])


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


def gives_a_score(report: Report) -> bool:
    standing = report.standing
    return any(standing.totals) or (standing.has_limit and not standing.is_over)


def _decided(report: Report, voice: Voice) -> str:
    if report.transcript is None:
        return voice.say("no ruling can be given, because the record cannot be read")
    game, standing = report.game, report.standing
    sides = game.seating.sides
    if game.is_unplayed:
        return voice.say("this match has not been played yet")
    if report.both_ways:
        points, running = (standing_in_short(w, sides, game.rules, voice) for w in report.both_ways)
        template = (
            "no winner can be named: if the figures are running totals, {running}, but if they "
            "are each deal's points, {outcome}"
        )
        return voice.say(template, running=running, outcome=points)
    result = result_of(standing, sides, game.rules, voice)
    if not gives_a_score(report):
        return _without_a_score(report, result, voice)
    return _with_what_stands(report, result, voice)


def _without_a_score(report: Report, result: str, voice: Voice) -> str:
    if player := _only_offender(report):
        template = (
            "{result}: the record gives no score, but it shows that {player} played illegally"
        )
    elif any(finding.code in STANDING_CODES for finding in report.findings):
        template = "{result}: the record gives no score, but it does show an illegal play"
    elif report.verdict == "invalid":
        template = "{result}: the record gives no score, but it does show a fault"
    else:
        template = "{result}: the record gives no score, and shows no fault"
    return voice.say(template, result=result, player=player)


def _only_offender(report: Report) -> str | None:
    """The player who made the illegal captures, if there is no other error and no other player."""
    errors = [finding for finding in report.findings if finding.is_error]
    players = {f.player if f.code in STANDING_CODES else None for f in errors}
    return players.pop() if len(players) == 1 else None


def _with_what_stands(report: Report, result: str, voice: Voice) -> str:
    sides, standing = report.game.seating.sides, report.standing
    written, given_to, _ = report.as_scored
    is_faulty, player = report.verdict == "invalid", _only_offender(report)
    if any(deal.status == "impossible" and deal.scored.adds for deal in report.deals):
        template = (
            "a deal is impossible as recorded, but if its written score is accepted, {result}: "
            "the score is then {score}"
        )
    elif not standing.is_exact and is_faulty:
        template = "{result}: there is a fault, and the record shows only that the score is {score}"
    elif not standing.is_exact:
        template = "{result}: the record shows only that the score is {score}"
    elif not is_faulty:
        template = "{result}: the score is {score}, and no fault was found"
    elif any(
        theirs not in (None, true) for theirs, true in zip(written, standing.totals, strict=True)
    ):
        template = "{result}: the score is {score}, and not {written} as the players had it"
    elif given_to not in (None, standing.winner):
        template = "{result}: the score is {score}, and the win given to {side} does not stand"
    elif report.scored_as_drawn and not standing.is_drawn:
        template = "{result}: the score is {score}, and the draw that was written does not stand"
    elif player:
        template = (
            "{result}: the score is {score}, and it stands although {player} played illegally"
        )
    else:
        template = "{result}: the score is {score}, and it stands in spite of what was wrong"
    return voice.say(
        template,
        result=result,
        score=named_spans(standing, sides, voice),
        written=named_figures(sides, written),
        side=sides[given_to or 0],
        player=player,
    )
