"""A deal's value play by play, as a small chart."""

from typing import TYPE_CHECKING

from scopa_cli.render.language.voice import Voice, signed
from scopa_cli.render.layout.html import escape, tag
from scopa_cli.transcript.model import Transcript

if TYPE_CHECKING:
    from scopa_cli.analysis.review.deal import DealReview

_LEFT, _STEP, _HEIGHT = 26, 8, 110


def value_chart(review: "DealReview", game: Transcript, voice: Voice) -> str:
    """The deal's value play by play, as SVG.

    Up is the first side's. A play that the search did not reach has no point.
    """
    values = {
        play.sight.number: -value if game.seating.side_of[play.seat] else value
        for play in review.plays
        if (value := play.played.value) is not None
    }
    if not values:
        return ""
    if review.worth is not None:
        values = {0: review.worth, **values}
    top, bottom = max(1, *values.values()), min(-1, *values.values())
    right = _LEFT + _STEP * len(review.plays)

    def height(value: int) -> float:
        return round(8 + (top - value) * (_HEIGHT - 16) / (top - bottom), 1)

    drawn = [
        *(
            tag("text", signed([value]), x=_LEFT - 5, y=height(value) + 4)
            for value in (top, 0, bottom)
        ),
        tag("line", "", x1=_LEFT, x2=right, y1=height(0), y2=height(0)),
        tag(
            "polyline",
            "",
            points=" ".join(f"{_LEFT + _STEP * n},{height(v)}" for n, v in values.items()),
        ),
        *(
            tag(
                "circle",
                tag("title", f"{n}: {signed([v])}"),
                cx=_LEFT + _STEP * n,
                cy=height(v),
                r=2,
                data_at=f"play-{n}" if n else "start",
            )
            for n, v in values.items()
        ),
    ]
    first, second = game.seating.sides
    template = (
        "Hindsight: the final margin after each play, if both sides saw every card and played "
        "their best from there. Up is {first}, down is {second}."
    )
    caption = voice.say(template, first=first, second=second)
    chart = tag(
        "svg", "".join(drawn), viewBox=f"0 0 {right + 6} {_HEIGHT}", role="img", aria_label=caption
    )
    return tag("figure", chart + tag("figcaption", escape(caption)), class_="chart")
