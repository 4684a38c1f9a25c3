"""The words of a game's screens: how it stands, who had what, and what is wrong."""

from collections.abc import Iterator

from scopa_cli.audit.report import DealReport, Report
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.rules import Rules
from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import (
    Voice,
    capitalised,
    figures,
    named_figures,
    sentence,
    signed,
)
from scopa_cli.render.layout.blocks import Block, Panel, Paragraph
from scopa_cli.render.ruling.decision import result_of
from scopa_cli.render.ruling.faults import fault_told, play_told
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.scoring.settings import rules_assumed
from scopa_cli.render.views.recording import how_it_stands
from scopa_cli.settle.kept_deal import KeptDeal


def verdict(game: Game, voice: Voice) -> Iterator[Block]:
    standing, (seating, rules, *_) = game.report.standing, game.transcript
    if game.is_over:
        result = sentence(result_of(standing, seating.sides, rules, voice))
        yield Panel("verdict", [Paragraph(result, "good")])
    elif not (standing.is_certain or game.open_deal):
        template = "The match may be over, but some points are not known."
        yield Paragraph(voice.say(template), "warning")


def how_far(game: Game, voice: Voice) -> str:
    """In mid-deal, the play that is due and the score before that deal."""
    report, deal = game.report, game.open_deal
    if deal is None:
        return how_it_stands(report, voice)
    moment = voice.say("deal {deal}, play {play}", deal=deal.number, play=game.play_number)
    before = report.sheet[-2].standing.bounds if deal.number > 1 else None
    if before or any(report.game.start):
        moment += f" · {'-'.join(voice.spans(before)) if before else figures(report.game.start)}"
    return capitalised(moment)


def assumed_rules(rules: Rules, voice: Voice, *, of_match: bool = True) -> Block:
    return Paragraph(sentence(rules_assumed(rules, voice, of_match=of_match)), "lesser")


def hauls_in(deal: DealReport, game: Game, voice: Voice) -> Iterator[str]:
    """For each side that scored, its points in the deal and what they were for."""
    (seating, rules, *_), counted = game.transcript, deal.scored.counted or {}
    if not game.report.sheet[deal.number - 1].counted:
        yield voice.say("after the match")
    if deal is game.open_deal or deal.scored.bounds is None:
        yield how_far(game, voice) if deal is game.open_deal else basis(deal, voice)
        return
    names = [name for name in (*categories_of(rules), "scope") if name in counted]
    for side, gained in enumerate(voice.spans(deal.scored.bounds)):
        had = [
            voice.category(name) + (f" {points}" if points > 1 or name == "scope" else "")
            for name in names
            if (points := counted[name][side])
        ]
        had += (
            [signed([deal.record.adjust[side]])]
            if deal.record.adjust and deal.record.adjust[side]
            else []
        )
        yield f"{seating.sides[side]} {gained}" + (f": {', '.join(had)}" if had else "")


def what_was_counted(told: KeptDeal, category: str, *, with_points: bool) -> str:
    """The sides' counts for a point, such as `22-18`; or else, if asked for, what they scored."""
    counts = [getattr(own, category) for own in told.counts] if category in _COUNTED else [None]
    if any(count is not None for count in counts):
        return "-".join("?" if count is None else str(count) for count in counts)
    points = told.points_of(category)
    return figures(points) if with_points and None not in points else ""


_COUNTED = ("cards", "coins", "primiera")


def calls_in(deal: DealReport, game: Game, voice: Voice) -> Iterator[tuple[str, str]]:
    """What the players wrote beside a deal, each with the edit that changes it."""
    sides, record = game.transcript.seating.sides, deal.record
    if total := (record.score or {}).get("total"):
        yield "score", voice.say("called: {figures}", figures=named_figures(sides, total))
    if record.totals:
        yield (
            "totals",
            voice.say("totals written: {figures}", figures=named_figures(sides, record.totals)),
        )
    if record.adjust:
        yield "adjust", f"{voice.say('adjustment')}: {signed(record.adjust)}"


def faults_in(deal: DealReport | None, report: Report, voice: Voice) -> Iterator[Block]:
    """With no deal, those of the match."""
    for finding in report.findings:
        if finding.is_error and not finding.follows and finding.deal == (deal and deal.number):
            yield Paragraph(fault_told(finding, report, voice), "error")


def why_thrown_in(game: Game, voice: Voice) -> Iterator[Block]:
    if game.was_just_thrown_in:
        table = game.transcript.deals[-1].opening_table
        if game.transcript.rules.redeal_reason(table) == "low":
            template = "That table is too low, and calls for a new deal."
        else:
            template = "That table has three kings or more, and calls for a new deal."
        yield Paragraph(voice.say(template), "warning")


def play_in_words(deal: DealReport, index: int, game: Game, voice: Voice) -> str:
    plays, seating = deal.record.plays, game.transcript.seating
    if not (plays[index:] and deal.replay):
        return ""
    told = play_told(
        plays[index].move, voice.player(deal.replay.seat_at(index), seating.players), voice
    )
    return sentence(voice.say("play {number}: {text}", number=index + 1, text=told))


def last_play(deal: DealReport, game: Game, voice: Voice) -> Iterator[Block]:
    last = len(deal.record.plays) - 1
    if deal.replay and last >= 0:
        told = play_in_words(deal, last, game, voice)
        if last in deal.replay.scopa_plays:
            yield Panel("last", [Paragraph(f"Scopa! {told}", "good")])
        else:
            yield Panel(
                "last", [Paragraph(told, "error" if last in deal.replay.illegal_plays else "")]
            )
