"""A review as JSON values."""

from collections.abc import Iterable
from typing import Any

from scopa_cli.analysis.review.deal import DealReview, PlayReview, WayToPlay
from scopa_cli.analysis.review.options import Option
from scopa_cli.audit.report import Report
from scopa_cli.engine.cards import name_of, names_in
from scopa_cli.render.findings.messages import seating_of
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.advice import reason_sentence
from scopa_cli.render.views.review import lack_sentence
from scopa_cli.transcript.model import Transcript


def review_json(
    report: Report, reviews: Iterable[DealReview], seat: int | None, voice: Voice
) -> dict[str, Any]:
    return {
        "file": report.source.file,
        "game": report.number,
        "verdict": report.verdict,
        "sides": list(seating_of(report).sides),
        "deals": [_deal(review, report.game, seat, voice) for review in reviews],
    }


def _deal(review: DealReview, game: Transcript, seat: int | None, voice: Voice) -> dict[str, Any]:
    return {
        "deal": review.deal.number,
        "plays": [_play(play, game, voice) for play in review.plays if seat in (None, play.seat)],
        "worth": None if review.worth is None else [review.worth, -review.worth],
        "lacks": review.lack,
        "why": lack_sentence(review, game, voice) if review.lack else None,
    }


def _play(play: PlayReview, game: Transcript, voice: Voice) -> dict[str, Any]:
    advice = play.advice
    return {
        "play": play.sight.number,
        "player": game.seating.players[play.seat],
        **_choice(play.played),
        "legal": play.is_legal,
        **({} if play.is_legal else {"gained": play.gained}),
        "options": list(map(_choice, play.choices)),
        "advice": advice
        and {
            **_option(advice.option),
            "gain": round(advice.gain, 2),
            "exact": advice.is_exact,
            "reason": reason_sentence(play, advice, game, voice),
            "kind": advice.reason,
        },
    }


def _choice(choice: WayToPlay) -> dict[str, Any]:
    return {
        **_option(choice.option),
        "value": choice.value,
        "sweep_risk": round(choice.risks.sweep, 4),
        "settebello_risk": round(choice.risks.settebello, 4),
    }


def _option(option: Option) -> dict[str, Any]:
    return {"card": name_of(option.card), "takes": names_in(option.takes)}
