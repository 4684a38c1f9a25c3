"""A deal's value play by play, as a small chart."""

from collections.abc import Iterator

from scopa_cli.render.language.voice import Voice, signed
from scopa_cli.render.layout.markup import Html, joined, tag
from scopa_cli.render.page.links import marks_on
from scopa_cli.render.page.steps import SteppedDeal
from scopa_cli.transcript.model import Transcript

_LEFT, _STEP, _HEIGHT = 26, 8, 110
_NUMBERED_EVERY = 3


def value_chart(stepped: SteppedDeal, game: Transcript, voice: Voice) -> Html:
    """Up is the first side's. A play that the search did not reach has no point."""
    review = stepped.review
    if review is None:
        return Html()
    values = {
        play.sight.number: -value if game.seating.side_of[play.seat] else value
        for play in review.plays
        if (value := play.played.value) is not None
    }
    if not values:
        return Html()
    if review.worth is not None:
        values = {0: review.worth, **values}
    first, second = game.seating.sides
    template = (
        "The final margin after each play, numbered below, had both sides seen every card and "
        "played their best from there. It is hindsight. Up is {first}, down is {second}."
    )
    caption = voice.say(template, first=first, second=second)
    box = f"0 0 {_across(len(review.plays)) + 8} {_HEIGHT + 12}"
    drawing = joined(_shapes(stepped, values, len(review.plays)))
    chart = tag("svg", drawing, viewBox=box, role="img", aria_label=caption)
    return tag("figure", chart + tag("figcaption", caption), class_="chart")


def _across(number: int) -> int:
    return _LEFT + _STEP * number


def _shapes(stepped: SteppedDeal, values: dict[int, int], plays: int) -> Iterator[Html]:
    top, bottom = max(1, *values.values()), min(-1, *values.values())

    def height(value: int) -> float:
        return round(8 + (top - value) * (_HEIGHT - 16) / (top - bottom), 1)

    for value in (top, 0, bottom):
        yield tag("text", signed([value]), x=_LEFT - 5, y=height(value) + 3, class_="margin")
    for number in (1, *range(_NUMBERED_EVERY, plays + 1, _NUMBERED_EVERY)):
        x = _across(number)
        yield tag("line", x1=x, x2=x, y1=4, y2=_HEIGHT - 2, class_="rule")
        yield tag("text", str(number), x=x, y=_HEIGHT + 8, class_="number")
    yield tag("line", x1=_LEFT, x2=_across(plays), y1=height(0), y2=height(0))
    yield tag(
        "polyline", "", points=" ".join(f"{_across(n)},{height(v)}" for n, v in values.items())
    )
    for number, value in values.items():
        # A reviewed deal is whole, so its steps are the start and then its plays.
        step = stepped.steps[number]
        marks = " ".join(marks_on(step))
        title = tag("title", f"{number}: {signed([value])}")
        at = {"cx": _across(number), "cy": height(value), "r": 3.2 if marks else 1.8}
        yield tag("circle", title, **at, class_=marks, data_at=step.name)
